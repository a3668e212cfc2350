import { grown } from '../../core/arrays.js';
import type { Frontier } from '../../core/frontier.js';
import { GoalView } from './goal-view.js';

const FIRST_CAPACITY = 64;
const conesByFrontier = /* @__PURE__ */ new WeakMap<Frontier, Cones>();

/** What a mesh search keeps for each entry of its frontier. It is reused with that frontier. */
export class Cones {
  /** For a cone, the edge that it enters by. For a corner, the edge that starts there. For an end, its index. */
  edges = new Int32Array(FIRST_CAPACITY);
  /** Four numbers an entry: the direction of a cone's right side, and that of its left. */
  sides = new Float64Array(4 * FIRST_CAPACITY);

  /** For each corner, the cheapest way to it so far, whether or not a path could bend there. */
  cornerCosts = new Float64Array(0);
  readonly goalView = new GoalView();
  /** V8 discards the compiled search if a full collection finds none of its objects, so the latest are kept. */
  latestTask: object | undefined = undefined;
  private readonly reached: number[] = [];

  static of(frontier: Frontier): Cones {
    if (!conesByFrontier.has(frontier)) conesByFrontier.set(frontier, new Cones());
    return conesByFrontier.get(frontier) as Cones;
  }

  forgetCorners(count: number): void {
    if (this.cornerCosts.length < count) this.cornerCosts = new Float64Array(Math.ceil(1.1 * count)).fill(Infinity);
    else for (const corner of this.reached) this.cornerCosts[corner] = Infinity;
    this.reached.length = 0;
  }

  /** Call it before a corner's cost is first set, so that it is forgotten again. */
  remember(corner: number): void {
    this.reached.push(corner);
  }

  setEdge(entry: number, edge: number): void {
    if (entry === this.edges.length) {
      this.edges = grown(this.edges, 2 * entry);
      this.sides = grown(this.sides, 8 * entry);
    }
    this.edges[entry] = edge;
  }
}
