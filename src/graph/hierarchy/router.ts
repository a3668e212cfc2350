/** Answers a `Router`'s questions from a graph's hierarchy. */
import type { TraceEvent } from '../../core/types.js';
import type { Route, RouteOptions, Router, Terminal } from '../router.js';
import type { GraphSearches } from '../searches.js';
import type { Hierarchy } from './hierarchy.js';
import { HierarchySearch } from './search.js';
import { Unpacker } from './unpacker.js';
import type { UpwardSearch } from './upward-search.js';

/** Room for written-out shortcuts. A road network needs about two steps for each edge. */
const STORED_PER_EDGE = 3;

export class HierarchyRouter implements Router {
  readonly search: HierarchySearch;
  /** Whether some edge costs nothing, or so little that sums lose it. */
  private readonly mayLoop: boolean;
  /** Made for the first path, since costs alone need none. */
  private unpacker: Unpacker | undefined = undefined;

  constructor(
    private readonly plain: GraphSearches,
    readonly hierarchy: Hierarchy,
  ) {
    this.search = new HierarchySearch(hierarchy);
    const { costs } = plain.network;
    let least = Infinity;
    let total = 0;
    for (const cost of costs) {
      least = Math.min(least, cost);
      if (cost < Infinity) total += cost;
    }
    this.mayLoop = least <= total * 1e-12;
  }

  cost(sources: readonly Terminal[], targets: readonly Terminal[]): number {
    this.searchUp(this.search.forward, sources);
    this.searchUp(this.search.backward, targets);
    return this.search.join();
  }

  route(sources: readonly Terminal[], targets: readonly Terminal[], options: RouteOptions = {}): Route {
    const { algorithm = 'auto', trace } = options;
    if (algorithm !== 'auto') return this.plain.route(sources, targets, options);
    const route = this.routeFound(this.cost(sources, targets));
    // The events are gathered first, because the listener may begin another search.
    if (trace) for (const event of this.events(route)) trace(event);
    return route;
  }

  matrix(sources: readonly (readonly Terminal[])[], targets: readonly (readonly Terminal[])[]): Float64Array {
    const { forward, backward, lowestInCore } = this.search;
    const { size, costs: table } = this.hierarchy.core;
    const descents = targets.map((terminals) => {
      this.searchUp(backward, terminals);
      const ranks = Int32Array.from(backward.reached.slice(0, backward.count));
      return { ranks, costs: Float64Array.from(ranks, (rank) => backward.costs[rank]) };
    });
    const matrix = new Float64Array(sources.length * targets.length);
    const toCore = new Float64Array(size);
    for (const [row, terminals] of sources.entries()) {
      this.searchUp(forward, terminals);
      toCore.fill(Infinity);
      for (const exit of forward.reached.slice(forward.firstEntrance, forward.count)) {
        const start = (exit - lowestInCore) * size;
        for (let to = 0; to < size; to++) toCore[to] = Math.min(toCore[to], forward.costs[exit] + table[start + to]);
      }
      for (const [column, { ranks, costs }] of descents.entries()) {
        let best = Infinity;
        for (let place = 0; place < ranks.length; place++) {
          const rank = ranks[place];
          const cost = (rank < lowestInCore ? forward.costs[rank] : toCore[rank - lowestInCore]) + costs[place];
          if (cost < best) best = cost;
        }
        matrix[row * targets.length + column] = best;
      }
    }
    return matrix;
  }

  /** The route whose cost was the last one asked for. */
  routeFound(cost: number): Route {
    const { stats } = this.search;
    if (cost === Infinity) return { cost, nodes: [], edges: [], source: -1, target: -1, stats };
    const { source, target, first, steps: packed } = this.search.packed();
    const { tails, heads } = this.plain.network;
    this.unpacker ??= new Unpacker(this.hierarchy, STORED_PER_EDGE * this.hierarchy.edgeCount);
    const count = this.unpacker.unpack(packed);
    const { steps } = this.unpacker;
    const nodes = new Array<number>(count + 1);
    const edges = new Array<number>(count);
    nodes[0] = first;
    for (let place = 0; place < count; place++) {
      const edge = steps[place] >> 1;
      edges[place] = edge;
      nodes[place + 1] = steps[place] & 1 ? tails[edge] : heads[edge];
    }
    if (this.mayLoop) return { cost, source, target, stats, ...withoutLoops(nodes, edges) };
    return { cost, source, target, stats, nodes, edges };
  }

  private searchUp(upward: UpwardSearch, terminals: readonly Terminal[]): void {
    upward.clear();
    for (let place = 0; place < terminals.length; place++) {
      upward.offer(this.hierarchy.rankOfNode[terminals[place].node], ~place, terminals[place].cost);
    }
    upward.run();
  }

  /** Each search's nodes in the order in which they were settled, then the goal. */
  private events({ cost, nodes }: Route): TraceEvent<number>[] {
    const { nodeOfRank } = this.hierarchy;
    const events: TraceEvent<number>[] = [];
    for (const upward of [this.search.forward, this.search.backward]) {
      const half = upward === this.search.backward ? ({ backward: true } as const) : {};
      for (const [place, rank] of upward.reached.slice(0, upward.count).entries()) {
        const g = upward.costs[rank];
        const parent = upward.parents[rank] < 0 ? undefined : nodeOfRank[upward.parents[rank]];
        const event = { node: nodeOfRank[rank], parent, g, h: 0, f: g, priority: rank, ...half };
        events.push({ type: 'generate', ...event });
        if (place < upward.firstEntrance) events.push({ type: 'expand', ...event });
      }
    }
    const node = nodes.at(-1);
    if (node !== undefined) {
      events.push({ type: 'goal', node, parent: nodes.at(-2), g: cost, h: 0, f: cost, priority: nodeOfRank.length });
    }
    return events;
  }
}

/** A loop that costs nothing ties with leaving it out, so a hierarchy may keep one. */
function withoutLoops(walk: readonly number[], taken: readonly number[]): Pick<Route, 'nodes' | 'edges'> {
  const lastVisits = new Map<number, number>();
  for (let place = 0; place < walk.length; place++) lastVisits.set(walk[place], place);
  const nodes: number[] = [];
  const edges: number[] = [];
  for (let place = 0; place < walk.length; place++) {
    nodes.push(walk[place]);
    place = lastVisits.get(walk[place]) ?? place;
    if (place < taken.length) edges.push(taken[place]);
  }
  return { nodes, edges };
}
