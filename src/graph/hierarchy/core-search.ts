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
  /** A bound is a node's distance from a landmark, negated if the bound's number is odd, plus its offset. */
  private readonly offsets = new Int32Array(BOUNDS);
  private readonly atStart = new Int32Array(BOUNDS);
  private readonly used = new Int32Array(BOUNDS_USED);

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
    const { offsets, used } = this;
    const { distances } = this.landmarks;
    let estimate = 0;
    for (let place = 0; place < BOUNDS_USED; place++) {
      const bound = used[place];
      const sign = -(bound & 1);
      estimate = larger(estimate, (distances[LANDMARKS * node + (bound >> 1)] ^ sign) - sign + offsets[bound]);
    }
    return estimate;
  }

  private chooseBounds(forward: UpwardSearch, backward: UpwardSearch): void {
    const { offsets, atStart, used } = this;
    this.leastOverEntrances(backward, 1, offsets);
    this.leastOverEntrances(forward, 0, atStart);
    for (let bound = 0; bound < BOUNDS; bound++) atStart[bound] += offsets[bound];
    for (let place = 0; place < BOUNDS_USED; place++) {
      let tightest = 0;
      for (let bound = 1; bound < BOUNDS; bound++) if (atStart[bound] > atStart[tightest]) tightest = bound;
      used[place] = tightest;
      atStart[tightest] = -OUT_OF_REACH;
    }
  }

  /** For each landmark, the least of an entrance's cost plus its distance, and of that less it; with `swap`, the other way round. */
  private leastOverEntrances(upward: UpwardSearch, swap: number, least: Int32Array): void {
    const { distances, unit } = this.landmarks;
    least.fill(OUT_OF_REACH);
    for (let place = upward.firstEntrance; place < upward.count; place++) {
      const rank = upward.reached[place];
      const cost = Math.min(upward.costs[rank] / unit, OUT_OF_REACH) | 0;
      const row = LANDMARKS * (rank - this.lowestInCore);
      for (let landmark = 0; landmark < LANDMARKS; landmark++) {
        const distance = distances[row + landmark];
        const bound = 2 * landmark + swap;
        least[bound] = smaller(least[bound], cost + distance);
        least[bound ^ 1] = smaller(least[bound ^ 1], cost - distance);
      }
    }
  }
}

function longestList(offsets: Int32Array): number {
  return offsets.reduce((longest, offset, list) => Math.max(longest, offset - offsets[Math.max(list - 1, 0)]), 0);
}

/** These two have no branch to mispredict. */
function smaller(one: number, other: number): number {
  return other + ((one - other) & ((one - other) >> 31));
}

function larger(one: number, other: number): number {
  return one - ((one - other) & ((one - other) >> 31));
}
