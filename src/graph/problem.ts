/**
 * A route on a graph, posed for the textbook algorithms. Where terminals have costs, or there are several sources,
 * an extra node before the sources and another after the targets turn those costs into ordinary steps.
 */
import type { Workspace } from '../core/frontier.js';
import type { Problem, ReversedProblem, Steps } from '../search/problem.js';
import type { Adjacency, Network } from './network.js';
import type { Terminal } from './router.js';

export interface Endpoints {
  readonly sources: readonly Terminal[];
  readonly targets: readonly Terminal[];
  readonly avoided?: ReadonlySet<number> | undefined;
}

export interface Heuristic {
  readonly isConsistent: boolean;
  /** Set when it knows only the way to the goals, so that a search from them must do without. */
  readonly isForwardOnly?: boolean;
  between(from: number, to: number): number;
  /** The least estimate from a node to any of these, without measuring to each. */
  toNearest?(targets: readonly Terminal[]): (from: number) => number;
}

/** Up to this many targets, measuring to each is quicker than a tree. */
const MOST_MEASURED_SINGLY = 16;

export class GraphProblem implements Problem {
  readonly workspace: Workspace;
  readonly start: number;
  readonly isConsistent: boolean;
  /** The node after the targets; -1 where they are the goals themselves. */
  readonly end: number;
  readonly finalCosts: ReadonlyMap<number, number>;
  private toNearest: ((from: number) => number) | undefined = undefined;

  constructor(
    readonly network: Network,
    readonly endpoints: Endpoints,
    private readonly heuristic: Heuristic,
  ) {
    const { sources, targets } = endpoints;
    this.workspace = network.workspace;
    this.isConsistent = heuristic.isConsistent;
    this.start = sources.length === 1 && sources[0].cost === 0 ? sources[0].node : network.nodeCount;
    this.end = targets.every(({ cost }) => cost === 0) ? -1 : network.nodeCount + 1;
    this.finalCosts = cheapestByNode(targets);
  }

  isGoal(node: number): boolean {
    return this.end < 0 ? this.finalCosts.has(node) : node === this.end;
  }

  estimate(node: number): number {
    const { targets } = this.endpoints;
    if (this.end < 0 && targets.length > MOST_MEASURED_SINGLY) this.toNearest ??= this.heuristic.toNearest?.(targets);
    return this.toNearest ? this.toNearest(node) : this.estimateTo(targets, node, false);
  }

  successors(node: number, steps: Steps): void {
    if (node === this.network.nodeCount) addTerminals(this.endpoints.sources, steps);
    else this.addArcs(this.network.outgoing, node, steps);
    const finalCost = this.end < 0 ? undefined : this.finalCosts.get(node);
    if (finalCost !== undefined) steps.add(this.end, finalCost);
  }

  reversed(): ReversedProblem {
    const { network, endpoints, start, end } = this;
    const initialCosts = start === network.nodeCount ? cheapestByNode(endpoints.sources) : undefined;
    return {
      goals: end < 0 ? [...this.finalCosts.keys()] : [end],
      estimate: (node) => (this.heuristic.isForwardOnly ? 0 : this.estimateTo(endpoints.sources, node, true)),
      predecessors: (node, steps) => {
        if (node === end) addTerminals(endpoints.targets, steps);
        else this.addArcs(network.incoming, node, steps);
        const initialCost = initialCosts?.get(node);
        if (initialCost !== undefined) steps.add(start, initialCost);
      },
    };
  }

  /** The lowest estimate from a node to any of the terminals, or with `isBackward` from any of them to the node. */
  private estimateTo(terminals: readonly Terminal[], node: number, isBackward: boolean): number {
    if (node >= this.network.nodeCount) return 0;
    let least = Infinity;
    for (const { node: end, cost } of terminals) {
      least = Math.min(least, cost + this.heuristic.between(isBackward ? end : node, isBackward ? node : end));
    }
    return least;
  }

  /** Parallel arcs make one step, at the cheapest cost, even for the algorithms that keep the first way they find. */
  private addArcs({ offsets, neighbours, costs }: Adjacency, node: number, steps: Steps): void {
    if (node >= this.network.nodeCount) return;
    const { stepTo } = this.network;
    for (let arc = offsets[node]; arc < offsets[node + 1]; arc++) {
      const neighbour = neighbours[arc];
      if (costs[arc] === Infinity || this.endpoints.avoided?.has(neighbour)) continue;
      const step = stepTo[neighbour];
      if (step < steps.count && steps.nodes[step] === neighbour) {
        steps.costs[step] = Math.min(steps.costs[step], costs[arc]);
      } else {
        stepTo[neighbour] = steps.count;
        steps.add(neighbour, costs[arc]);
      }
    }
  }
}

function addTerminals(terminals: readonly Terminal[], steps: Steps): void {
  for (const { node, cost } of terminals) if (cost < Infinity) steps.add(node, cost);
}

function cheapestByNode(terminals: readonly Terminal[]): Map<number, number> {
  const costs = new Map<number, number>();
  for (const { node, cost } of terminals) if (cost < (costs.get(node) ?? Infinity)) costs.set(node, cost);
  return costs;
}
