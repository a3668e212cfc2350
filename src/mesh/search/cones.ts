import { grown } from '../../core/arrays.js';
import type { Frontier } from '../../core/frontier.js';

const FIRST_CAPACITY = 64;
const conesByFrontier = /* @__PURE__ */ new WeakMap<Frontier, Cones>();

/** What a mesh search keeps for each entry of its frontier. It is reused with that frontier. */
export class Cones {
  /** For a cone, the edge that it enters by. For a corner, the edge that starts there. For an end, its index. */
  edges = new Int32Array(FIRST_CAPACITY);
  /** Four numbers an entry: the direction of a cone's right side, and that of its left. */
  sides = new Float64Array(4 * FIRST_CAPACITY);

  static of(frontier: Frontier): Cones {
    if (!conesByFrontier.has(frontier)) conesByFrontier.set(frontier, new Cones());
    return conesByFrontier.get(frontier) as Cones;
  }

  setEdge(entry: number, edge: number): void {
    if (entry === this.edges.length) {
      this.edges = grown(this.edges, 2 * entry);
      this.sides = grown(this.sides, 8 * entry);
    }
    this.edges[entry] = edge;
  }
}
