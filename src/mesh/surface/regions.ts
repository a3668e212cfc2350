/** Which polygons are connected, and which lie in dead ends that a search need not enter. */
import { WALL } from '../build/faces.js';
import type { Polygons } from './polygons.js';

export class Regions {
  /** Two polygons have the same label if there is a route between them. */
  readonly labels: Int32Array;
  /** For a polygon in a dead end, the edge that leads out of it. Otherwise `WALL`. */
  readonly exits: Int32Array;
  /** Polygons are ranked so that those behind an exit follow its own, and number `sizes` with it. */
  private readonly ranks: Int32Array;
  private readonly sizes: Int32Array;

  constructor(polygons: Polygons) {
    const { count, twins, owners } = polygons;
    this.labels = labelRegions(polygons);
    this.exits = new Int32Array(count).fill(WALL);
    this.ranks = new Int32Array(count);
    this.sizes = new Int32Array(count).fill(1);
    const { exits, ranks, sizes } = this;
    const peeled = peelDeadEnds(polygons, exits);
    for (const polygon of peeled) sizes[owners[twins[exits[polygon]]]] += sizes[polygon];
    const lastRanks = new Int32Array(count);
    let rank = 0;
    for (let polygon = 0; polygon < count; polygon++) {
      if (exits[polygon] !== WALL) continue;
      ranks[polygon] = lastRanks[polygon] = rank;
      rank += sizes[polygon];
    }
    for (const polygon of peeled.reverse()) {
      const outside = owners[twins[exits[polygon]]];
      ranks[polygon] = lastRanks[polygon] = lastRanks[outside] + 1;
      lastRanks[outside] += sizes[polygon];
    }
  }

  /** Whether a polygon is in the dead end that begins at `mouth`. */
  isBehind(mouth: number, polygon: number): boolean {
    const depth = this.ranks[polygon] - this.ranks[mouth];
    return depth >= 0 && depth < this.sizes[mouth];
  }
}

function labelRegions({ count, starts, twins, owners }: Polygons): Int32Array {
  const labels = new Int32Array(count).fill(-1);
  const stack: number[] = [];
  for (let first = 0; first < count; first++) {
    if (labels[first] >= 0) continue;
    labels[first] = first;
    for (let polygon: number | undefined = first; polygon !== undefined; polygon = stack.pop()) {
      for (let edge = starts[polygon]; edge < starts[polygon + 1]; edge++) {
        if (twins[edge] === WALL || labels[owners[twins[edge]]] >= 0) continue;
        labels[owners[twins[edge]]] = first;
        stack.push(owners[twins[edge]]);
      }
    }
  }
  return labels;
}

/** Takes away polygons with one way out until there are none, and lists them in that order. */
function peelDeadEnds({ count, starts, twins, owners }: Polygons, exits: Int32Array): number[] {
  const ways = new Int32Array(count);
  for (let edge = 0; edge < starts[count]; edge++) if (twins[edge] !== WALL) ways[owners[edge]] += 1;
  const peeled: number[] = [];
  for (let first = 0; first < count; first++) {
    for (let polygon = first; ways[polygon] === 1; ) {
      let exit = starts[polygon];
      while (twins[exit] === WALL || ways[owners[twins[exit]]] === 0) exit += 1;
      exits[polygon] = exit;
      ways[polygon] = 0;
      peeled.push(polygon);
      polygon = owners[twins[exit]];
      ways[polygon] -= 1;
    }
  }
  return peeled;
}
