/**
 * Crosses a core that is too large for a table, by A* with landmarks (Bauer and others, 2010). It begins at every node
 * where one upward search entered the core, and ends at any where the other did. The graph must be undirected.
 */
import { BinaryHeap } from '../../core/binary-heap.js';
import { CHEAPER } from '../../core/frontier.js';
import { CORE_LANDMARKS, type CoreLandmarks, type Hierarchy } from './hierarchy.js';
import type { UpwardSearch } from './upward-search.js';

// V8 compiles a module's own constants into the code, but looks an import up each time.
const LANDMARKS = CORE_LANDMARKS;
const { imul } = Math;
/** Each landmark gives two lower bounds, as it lies behind a node or beyond the goal. A query uses only its best few. */
const BOUNDS = 2 * LANDMARKS;
const BOUNDS_USED = 6;
const OUT_OF_REACH = 2 ** 24;
/** In place of the cost of a node that has been expanded, so that nothing improves on it. */
const CLOSED = -1;

export class CoreSearch {
  expanded = 0;
  generated = 0;
  /** The rank at which the cheapest route leaves the core. */
  last = -1;
  /** These count nodes from the core's lowest rank. */
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  private readonly touched: Int32Array;
  /** The arcs of the node being expanded that lead somewhere more cheaply. */
  private readonly improving: Int32Array;
  private readonly heap = new BinaryHeap();
  private readonly lowestInCore: number;
  /** Three numbers for each bound in use: a landmark, 1 or -1 to multiply a node's distance from it by, and an offset. */
  private readonly used = new Int32Array(3 * BOUNDS_USED);
  private readonly gaps = new Int32Array(BOUNDS);

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly landmarks: CoreLandmarks,
  ) {
    const { size } = hierarchy.core;
    this.lowestInCore = hierarchy.rankOfNode.length - size;
    this.costs = new Float64Array(size).fill(Infinity);
    this.parents = new Int32Array(size);
    this.touched = new Int32Array(size + 1);
    this.improving = new Int32Array(longestList(hierarchy.up.offsets) + 1);
  }

  /** The cost of the cheapest route across the core, or `toBeat` if none is cheaper than that. */
  cross(forward: UpwardSearch, backward: UpwardSearch, toBeat: number): number {
    const { costs, parents, touched, heap, lowestInCore } = this;
    for (let place = 0; place < this.generated; place++) costs[touched[place]] = Infinity;
    this.expanded = this.generated = heap.size = 0;
    if (forward.firstEntrance === forward.count || backward.firstEntrance === backward.count) return toBeat;
    this.chooseBounds(forward, backward);
    for (let place = forward.firstEntrance; place < forward.count; place++) {
      const node = forward.reached[place] - lowestInCore;
      touched[this.generated++] = node;
      costs[node] = forward.costs[node + lowestInCore];
      parents[node] = -1;
      heap.push(node, costs[node] + this.landmarks.unit * this.estimate(node));
    }
    let best = toBeat;
    while (heap.lowestPriority < best) {
      const node = heap.pop();
      if (costs[node] === CLOSED) continue;
      if (costs[node] + backward.costs[node + lowestInCore] < best) {
        best = costs[node] + backward.costs[node + lowestInCore];
        this.last = node + lowestInCore;
      }
      this.expand(node);
    }
    return best;
  }

  /** The rank before this one on the route, or -1 where it entered the core. */
  before(rank: number): number {
    const parent = this.parents[rank - this.lowestInCore];
    return parent < 0 ? -1 : parent + this.lowestInCore;
  }

  /** It lists the arcs that improve on anything and then follows them, so that listing has no branch to mispredict. */
  private expand(node: number): void {
    const { costs, parents, touched, improving, heap, lowestInCore } = this;
    const { offsets, neighbours, costs: arcCosts } = this.hierarchy.up;
    const { unit } = this.landmarks;
    const costSoFar = costs[node];
    // Routes tie often, and rounding must not make one of them look better.
    const withMargin = costSoFar / CHEAPER;
    costs[node] = CLOSED;
    this.expanded += 1;
    let count = 0;
    for (let arc = offsets[node + lowestInCore], last = offsets[node + lowestInCore + 1]; arc < last; arc++) {
      improving[count] = arc;
      count += +(withMargin + arcCosts[arc] < costs[neighbours[arc] - lowestInCore]);
    }
    for (let place = 0; place < count; place++) {
      const next = neighbours[improving[place]] - lowestInCore;
      touched[this.generated] = next;
      this.generated += +(costs[next] === Infinity);
      costs[next] = costSoFar + arcCosts[improving[place]];
      parents[next] = node;
      heap.push(next, costs[next] + unit * this.estimate(next));
    }
  }

  /** In the landmarks' units. */
  private estimate(node: number): number {
    const { used } = this;
    const { distances } = this.landmarks;
    const row = imul(LANDMARKS, node);
    let estimate = 0;
    for (let place = 0; place < 3 * BOUNDS_USED; place += 3) {
      const excess = (imul(distances[(row + used[place]) | 0], used[place + 1]) + used[place + 2] - estimate) | 0;
      // The larger of the two, with no branch to mispredict.
      estimate = (estimate + (excess & ~(excess >> 31))) | 0;
    }
    return estimate;
  }

  /** Takes the bounds that are tightest between one entrance of each search, and works out their offsets. */
  private chooseBounds(forward: UpwardSearch, backward: UpwardSearch): void {
    const { gaps, used, lowestInCore } = this;
    const { distances, unit } = this.landmarks;
    const from = LANDMARKS * (nearestEntrance(forward) - lowestInCore);
    const to = LANDMARKS * (nearestEntrance(backward) - lowestInCore);
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      gaps[2 * landmark] = distances[from + landmark] - distances[to + landmark];
      gaps[2 * landmark + 1] = distances[to + landmark] - distances[from + landmark];
    }
    for (let place = 0; place < BOUNDS_USED; place++) {
      let bound = 0;
      for (let other = 1; other < BOUNDS; other++) if (gaps[other] > gaps[bound]) bound = other;
      gaps[bound] = -OUT_OF_REACH;
      const perDistance = bound & 1 ? unit : -unit;
      let least = OUT_OF_REACH * unit;
      for (let entrance = backward.firstEntrance; entrance < backward.count; entrance++) {
        const rank = backward.reached[entrance];
        const cost = backward.costs[rank] + perDistance * distances[LANDMARKS * (rank - lowestInCore) + (bound >> 1)];
        if (cost < least) least = cost;
      }
      used[3 * place] = bound >> 1;
      used[3 * place + 1] = bound & 1 ? -1 : 1;
      used[3 * place + 2] = Math.floor(least / unit);
    }
  }
}

function nearestEntrance({ reached, costs, firstEntrance, count }: UpwardSearch): number {
  let nearest = reached[firstEntrance];
  for (let place = firstEntrance + 1; place < count; place++)
    if (costs[reached[place]] < costs[nearest]) nearest = reached[place];
  return nearest;
}

function longestList(offsets: Int32Array): number {
  return offsets.reduce((longest, offset, list) => Math.max(longest, offset - offsets[Math.max(list - 1, 0)]), 0);
}
