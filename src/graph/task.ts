/** One query on a graph. It may be paused, and the graph edited meanwhile; its answer is for the graph as it is then. */
import { BestFirstSearch } from '../core/best-first.js';
import type { Task } from '../core/engine.js';
import { costCeiling, failure, type Reason, type Search } from '../core/search.js';
import type { PathResult, SearchStats } from '../core/types.js';
import { ArcExpander } from './expander.js';
import type { Ids, NodeId } from './ids.js';
import type { Endpoints } from './problem.js';
import type { GraphMethod, GraphSearches } from './searches.js';

/** The answer on a graph. */
export interface GraphResult<Id extends NodeId = NodeId> extends PathResult<Id> {
  /** The edges used, by their places in the list given: `edges[i]` joins `path[i]` to `path[i + 1]`. */
  readonly edges: number[];
}

/** After this many restarts a search runs to its end, so that endless edits cannot keep it from an answer. */
const MOST_RESTARTS = 8;

export class GraphTask<Id extends NodeId> implements Task<GraphResult<Id>> {
  private search: Search;
  private ending: Reason | 'goal' = 'no-route';
  private version: number;
  private rate: number;
  private restarts = 0;
  private abandoned: SearchStats = { expanded: 0, generated: 0 };
  private readonly hasGoal: boolean;

  /** With `method.exhaustive`, a search that fails ends at the node closest to a target. */
  constructor(
    private readonly searches: GraphSearches,
    private readonly ids: Ids<Id>,
    private readonly endpoints: Endpoints,
    private readonly method: GraphMethod,
  ) {
    this.hasGoal = endpoints.targets.some(({ node }) => !endpoints.avoided?.has(node));
    this.version = searches.network.edits.version;
    this.rate = this.currentRate();
    this.search = searches.begin(endpoints, method, true);
  }

  get stats(): SearchStats {
    const { search, abandoned } = this;
    return { expanded: abandoned.expanded + search.expanded, generated: abandoned.generated + search.generated };
  }

  run(expansions: number): boolean {
    if (!this.hasGoal && !this.method.exhaustive) {
      this.ending = 'goal-blocked';
      return true;
    }
    const { version } = this.searches.network.edits;
    if (version !== this.version && this.isInvalidated()) this.restart();
    this.version = version;
    const limit = this.stats.expanded + (this.restarts < MOST_RESTARTS ? expansions : Infinity);
    let ending = this.search.run(limit - this.stats.expanded);
    if (hasGivenUp(this.search)) {
      this.restart();
      ending = this.search.run(limit - this.stats.expanded);
    }
    if (ending === undefined) return false;
    this.ending = ending === 'no-route' && !this.hasGoal ? 'goal-blocked' : ending;
    return true;
  }

  result(): GraphResult<Id> {
    const { search, stats, ending } = this;
    let result: GraphResult<Id>;
    if (ending === 'goal') {
      result = { status: 'found', ...this.along(search.route()), cost: search.cost, stats };
    } else if (this.method.exhaustive && search instanceof BestFirstSearch) {
      const entry = this.closestEntry(search);
      const cost = search.frontier.costs[entry];
      result = { status: 'partial', ...this.along(search.frontier.routeTo(entry)), cost, reason: ending, stats };
    } else {
      result = { ...failure(ending, stats), edges: [] };
    }
    search.release();
    return result;
  }

  cost(): number {
    if (this.ending !== 'goal') return this.result().cost;
    const { cost } = this.search;
    this.search.release();
    return cost;
  }

  private currentRate(): number {
    const { heuristic } = this.method;
    return typeof heuristic === 'string' ? this.searches.estimator(heuristic).rate : 0;
  }

  /** Whether an edit has changed an edge that the search may have read, or made its estimates too high. */
  private isInvalidated(): boolean {
    const { search } = this;
    if (!(search instanceof BestFirstSearch) || this.currentRate() < this.rate) return true;
    const { edits, tails, heads, directed } = this.searches.network;
    const { frontier } = search;
    let isTouched = false;
    frontier.resume();
    const isListed = edits.replay(this.version, (edge) => {
      isTouched ||= frontier.entryOf(tails[edge]) >= 0 || (!directed && frontier.entryOf(heads[edge]) >= 0);
    });
    frontier.pause();
    return isTouched || !isListed;
  }

  /** The new search keeps OPEN in a heap. */
  private restart(): void {
    this.abandoned = this.stats;
    this.restarts += 1;
    this.rate = this.currentRate();
    this.search.release();
    const maxExpansions = this.method.maxExpansions - this.abandoned.expanded;
    this.search = this.searches.begin(this.endpoints, { ...this.method, maxExpansions });
  }

  private along(route: number[]): { path: Id[]; edges: number[] } {
    return { path: route.map((node) => this.ids.idOf(node)), edges: this.searches.network.edgesAlong(route) };
  }

  private closestEntry({ frontier }: BestFirstSearch): number {
    const distanceFrom = this.searches.estimator('euclidean').toNearest(this.endpoints.targets);
    const maxCost = costCeiling(this.method.maxCost);
    let best = 0;
    let nearest = Infinity;
    for (let entry = 0; entry < frontier.count; entry++) {
      const cost = frontier.costs[entry];
      if (cost > maxCost) continue;
      const distance = distanceFrom(frontier.nodes[entry]);
      if (distance < nearest || (distance === nearest && cost < frontier.costs[best])) {
        best = entry;
        nearest = distance;
      }
    }
    return best;
  }
}

function hasGivenUp(search: Search): boolean {
  return search instanceof BestFirstSearch && search.expander instanceof ArcExpander && search.expander.hasGivenUp;
}
