/**
 * The default search: A* straight on the adjacency arrays. It aims at the box around the targets, which costs the same
 * however many there are, and for one target is the straight line.
 */
import type { Expander } from '../core/best-first.js';
import type { Frontier } from '../core/frontier.js';
import type { Adjacency } from './network.js';
import type { GraphProblem } from './problem.js';

const COSTS_SAMPLED = 15;
const BUCKETS_PER_EDGE = 4;
const FREE_REOPENINGS = 64;

export class ArcExpander implements Expander {
  readonly goal: number;
  readonly priorityPerCost = 1;
  /** Set once buckets have proved too coarse for this graph. The search then stops, and must be begun again with a heap. */
  hasGivenUp = false;
  private reopenings = 0;
  private readonly arcs: Adjacency;
  private readonly positions: Float64Array | undefined;
  private readonly left: number = Infinity;
  private readonly right: number = -Infinity;
  private readonly top: number = Infinity;
  private readonly bottom: number = -Infinity;

  constructor(
    private readonly problem: GraphProblem,
    private readonly rate: number,
    private readonly triesBuckets: boolean = false,
  ) {
    const { network, endpoints, end } = problem;
    const { targets } = endpoints;
    this.goal = end < 0 && targets.length === 1 ? targets[0].node : end;
    this.arcs = network.outgoing;
    this.positions = rate > 0 && targets.length > 0 ? network.positions : undefined;
    if (!this.positions) return;
    for (const { node } of targets) {
      this.left = Math.min(this.left, this.positions[2 * node]);
      this.right = Math.max(this.right, this.positions[2 * node]);
      this.top = Math.min(this.top, this.positions[2 * node + 1]);
      this.bottom = Math.max(this.bottom, this.positions[2 * node + 1]);
    }
  }

  isGoal(node: number): boolean {
    return this.problem.isGoal(node);
  }

  seed(frontier: Frontier): void {
    const { endpoints, network, start } = this.problem;
    const width = this.triesBuckets ? typicalCost(network.costs) / BUCKETS_PER_EDGE : 0;
    if (width > 1e-100 && width < 1e100) frontier.useBuckets(width, this.estimate(start));
    for (const { node, cost } of endpoints.sources) this.offer(frontier, node, -1, cost);
  }

  expand(frontier: Frontier, entry: number): void {
    if (this.hasGivenUp) return;
    const { offsets, neighbours, costs } = this.arcs;
    const node = frontier.nodes[entry];
    const costSoFar = frontier.costs[entry];
    for (let arc = offsets[node], last = offsets[node + 1]; arc < last; arc++) {
      this.offer(frontier, neighbours[arc], entry, costSoFar + costs[arc]);
    }
    const { end, finalCosts } = this.problem;
    if (end < 0) return;
    const total = costSoFar + (finalCosts.get(node) ?? Infinity);
    if (total < Infinity && frontier.improves(end, total)) frontier.add(end, entry, total, total);
  }

  private offer(frontier: Frontier, node: number, parent: number, cost: number): void {
    if (!frontier.improves(node, cost) || cost === Infinity) return;
    if (frontier.isClosed(node) && ++this.reopenings > FREE_REOPENINGS + (frontier.count >> 3)) {
      this.hasGivenUp = !frontier.isSorted;
    }
    frontier.add(node, parent, cost, cost + this.estimate(node));
  }

  private estimate(node: number): number {
    const { positions } = this;
    if (positions === undefined) return 0;
    const x = positions[2 * node];
    const y = positions[2 * node + 1];
    const across = x < this.left ? this.left - x : x > this.right ? x - this.right : 0;
    const down = y < this.top ? this.top - y : y > this.bottom ? y - this.bottom : 0;
    return this.rate * Math.sqrt(across * across + down * down);
  }
}

/** The median of a few edges. */
function typicalCost(costs: Float64Array): number {
  const sample = new Float64Array(COSTS_SAMPLED).map(
    (_, place) => costs[Math.floor((place * costs.length) / COSTS_SAMPLED)],
  );
  return sample.sort()[COSTS_SAMPLED >> 1];
}
