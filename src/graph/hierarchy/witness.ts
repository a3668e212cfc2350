/**
 * Dijkstra's algorithm on what is left of a graph being contracted. Contraction runs millions of these, most of a few
 * nodes, so it keeps one cost for each node instead of a frontier's entries.
 */
import { BinaryHeap } from '../../core/binary-heap.js';
import type { ArcLists } from './arc-lists.js';

/** Queueing a node takes about as long as reading this many arcs. */
const WORK_OF_QUEUEING = 24;
/** A search with a budget does not go on through a hub with more arcs than this. */
const LONGEST_READ = 1024;

export class WitnessSearch {
  /** The cheapest way found to each node. It is below 0 for a node that may not be entered. */
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  /** For each node being looked for, a cost that is good enough; -1 for the others. */
  readonly wanted: Float64Array;
  /** The effort of all runs so far, in arcs read. */
  work = 0;
  private readonly expandedAt: Float64Array;
  private readonly touched: Int32Array;
  private touchedCount = 0;
  private wasCutShort = false;
  private readonly heap = new BinaryHeap();

  constructor(
    private readonly arcs: ArcLists,
    private readonly arcsIn: ArcLists,
  ) {
    const nodeCount = arcs.counts.length;
    this.costs = new Float64Array(nodeCount).fill(Infinity);
    this.parents = new Int32Array(nodeCount);
    this.wanted = new Float64Array(nodeCount).fill(-1);
    this.expandedAt = new Float64Array(nodeCount).fill(-1);
    this.touched = new Int32Array(nodeCount);
  }

  /** Ends when `waiting` nodes have been reached cheaply enough, at `maxCost`, or after reading `budget` arcs. */
  run(source: number, waiting: number, maxCost: number, budget: number): void {
    const { costs, parents, wanted, expandedAt, touched, heap } = this;
    const { starts, counts, neighbours, costs: arcCosts } = this.arcs;
    let read = 0;
    let touchedCount = 0;
    touched[touchedCount++] = source;
    costs[source] = 0;
    heap.size = 0;
    for (let node = source; node >= 0 && waiting > 0 && read <= budget; node = heap.pop()) {
      const costSoFar = costs[node];
      if (expandedAt[node] === costSoFar) continue;
      expandedAt[node] = costSoFar;
      if (counts[node] > LONGEST_READ && budget < Infinity) continue;
      read += counts[node];
      for (let arc = starts[node], last = arc + counts[node]; arc < last; arc++) {
        const neighbour = neighbours[arc];
        const cost = costSoFar + arcCosts[arc];
        const known = costs[neighbour];
        if (cost >= known || cost > maxCost) continue;
        if (known === Infinity) touched[touchedCount++] = neighbour;
        if (cost <= wanted[neighbour] && known > wanted[neighbour]) waiting -= 1;
        costs[neighbour] = cost;
        parents[neighbour] = node;
        if (read > budget) continue;
        heap.push(neighbour, cost);
        this.work += WORK_OF_QUEUEING;
      }
    }
    this.touchedCount = touchedCount;
    this.wasCutShort = read > budget;
    this.work += read + touchedCount;
  }

  /** Whether a node that was looked for is reached cheaply enough, by the search or by one arc beyond it. */
  hasReached(node: number, budget: number): boolean {
    const { costs } = this;
    const goodEnough = this.wanted[node];
    if (costs[node] <= goodEnough) return true;
    if (!this.wasCutShort) return false;
    const { starts, counts, neighbours, costs: arcCosts } = this.arcsIn;
    for (let arc = starts[node], last = arc + Math.min(counts[node], budget); arc < last; arc++) {
      const cost = costs[neighbours[arc]];
      this.work += 1;
      if (cost >= 0 && cost + arcCosts[arc] <= goodEnough) return true;
    }
    return false;
  }

  /** Forgets the last run. */
  clear(): void {
    for (let place = 0; place < this.touchedCount; place++) {
      this.costs[this.touched[place]] = Infinity;
      this.expandedAt[this.touched[place]] = -1;
    }
  }
}
