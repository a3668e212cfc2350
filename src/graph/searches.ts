/** Chooses the loop for a query on a graph, and answers a `Router`'s queries with no index. */
import { BestFirstSearch } from '../core/best-first.js';
import type { Limits, Search } from '../core/search.js';
import type { Listener } from '../core/trace.js';
import type { HeuristicName, TraceEvent } from '../core/types.js';
import type { Method, TextbookAlgorithm } from '../search/problem.js';
import { beginSearch } from '../search/solve.js';
import { Estimator } from './estimates.js';
import { ArcExpander } from './expander.js';
import type { Network } from './network.js';
import { type Endpoints, GraphProblem, type Heuristic } from './problem.js';
import type { Route, RouteOptions, Router, Terminal } from './router.js';

export interface GraphMethod extends Omit<Method, 'algorithm'> {
  readonly algorithm: TextbookAlgorithm | 'auto';
  readonly heuristic: HeuristicName | Heuristic;
}

const NO_LIMITS: Limits = { maxCost: Infinity, maxExpansions: Infinity };

export class GraphSearches implements Router {
  private readonly estimators: Partial<Record<HeuristicName, Estimator>> = {};

  constructor(readonly network: Network) {}

  estimator(name: HeuristicName): Estimator {
    this.estimators[name] ??= new Estimator(this.network, name);
    return this.estimators[name];
  }

  /** With `triesBuckets`, which needs a single source, see whether the expander `hasGivenUp` after each run. */
  begin(endpoints: Endpoints, method: GraphMethod, triesBuckets: boolean = false): Search {
    const { network } = this;
    const { algorithm, heuristic } = method;
    const problem = new GraphProblem(network, endpoints, this.heuristicFor(heuristic));
    const isPlain = !(method.listener || method.exhaustive || method.pathmax || method.weight > 1 || endpoints.avoided);
    if (algorithm === 'auto' && isPlain && (heuristic === 'euclidean' || heuristic === 'zero')) {
      const expander = new ArcExpander(problem, this.estimator(heuristic).rate, triesBuckets);
      return new BestFirstSearch(network.workspace.frontier(), expander, method);
    }
    return beginSearch(problem, { ...method, algorithm: algorithm === 'auto' ? 'astar' : algorithm });
  }

  route(sources: readonly Terminal[], targets: readonly Terminal[], options: RouteOptions = {}): Route {
    const { network } = this;
    const { algorithm = 'auto', trace } = options;
    const listener = trace && realNodesOnly(network.nodeCount, trace);
    const search = this.begin(
      { sources, targets },
      { ...NO_LIMITS, algorithm, heuristic: 'euclidean', weight: 1, pathmax: false, exhaustive: false, listener },
    );
    const isFound = search.run(Infinity) === 'goal';
    const nodes = isFound ? search.route().filter((node) => node < network.nodeCount) : [];
    const route = {
      cost: isFound ? search.cost : Infinity,
      nodes,
      edges: network.edgesAlong(nodes),
      source: terminalAt(sources, nodes[0]),
      target: terminalAt(targets, nodes.at(-1)),
      stats: { expanded: search.expanded, generated: search.generated },
    };
    search.release();
    return route;
  }

  matrix(sources: readonly (readonly Terminal[])[], targets: readonly (readonly Terminal[])[]): Float64Array {
    const { network } = this;
    const costs = new Float64Array(sources.length * targets.length).fill(Infinity);
    const wanted = new Set(targets.flat().map(({ node }) => node));
    for (const [row, terminals] of sources.entries()) {
      // Dijkstra's algorithm, which ends when the last of the wanted nodes leaves OPEN.
      const problem = new GraphProblem(network, { sources: terminals, targets: [] }, this.heuristicFor('zero'));
      const waiting = new Set(wanted);
      problem.isGoal = (node) => waiting.delete(node) && waiting.size === 0;
      const frontier = network.workspace.frontier();
      new BestFirstSearch(frontier, new ArcExpander(problem, 0), NO_LIMITS).run(Infinity);
      for (const [column, ends] of targets.entries()) {
        const place = row * targets.length + column;
        for (const { node, cost } of ends) {
          const entry = frontier.entryOf(node);
          if (entry >= 0) costs[place] = Math.min(costs[place], frontier.costs[entry] + cost);
        }
      }
      frontier.release();
    }
    return costs;
  }

  private heuristicFor(heuristic: HeuristicName | Heuristic): Heuristic {
    if (typeof heuristic !== 'string') return heuristic;
    const estimator = this.estimator(heuristic);
    const { rate } = estimator;
    return {
      isConsistent: true,
      between: (from, to) => rate * estimator.distance(from, to),
      toNearest(targets): (from: number) => number {
        const distanceFrom = estimator.toNearest(targets);
        return (from) => rate * distanceFrom(from);
      },
    };
  }
}

/** Hides the extra nodes that stand before the sources and after the targets. */
function realNodesOnly(nodeCount: number, trace: (event: TraceEvent<number>) => void): Listener<number> {
  return {
    nameOf: (node) => node,
    onEvent(event): void {
      const parent = event.parent !== undefined && event.parent < nodeCount ? event.parent : undefined;
      if (event.node < nodeCount) trace({ ...event, parent });
      else if (event.type === 'goal' && parent !== undefined) trace({ ...event, node: parent, parent: undefined });
    },
  };
}

/** The place in a list of the cheapest terminal at a node, or -1. */
function terminalAt(terminals: readonly Terminal[], node: number | undefined): number {
  let best = -1;
  for (const [place, terminal] of terminals.entries()) {
    if (terminal.node === node && (best < 0 || terminal.cost < terminals[best].cost)) best = place;
  }
  return best;
}
