import type { Searchable } from '../core/engine.js';
import { badValue } from '../core/errors.js';
import { findPath } from '../core/finder.js';
import { CHEAPER } from '../core/frontier.js';
import { hasTrait } from '../core/names.js';
import {
  checkAlgorithm,
  checkOptions,
  FINDER_RULES,
  QUERY_RULES,
  type Rules,
  unsupported,
  wholeFrom,
} from '../core/options.js';
import { failure } from '../core/search.js';
import type { FinderOptions, PathResult, Point, QueryOptions, SearchStats } from '../core/types.js';
import { Graph } from '../graph/graph.js';
import type { NodeId } from '../graph/ids.js';
import { Grid } from '../grid/grid.js';
import { Maze } from '../maze/maze.js';
import { PreparedMap } from '../prepared/prepared-map.js';
import { GraphSpace } from './graph-space.js';
import { checkTurning, GridSpace } from './grid-space.js';
import { MOST_PATHS } from './names.js';
import { Ranking } from './ranking.js';
import type { MapSpace, Route } from './space.js';
import { extend } from './spur.js';

type Options<Node> = FinderOptions<Node> & QueryOptions<Node>;

const RULES: Rules = { count: wholeFrom(1, MOST_PATHS), ...FINDER_RULES, ...QUERY_RULES };

/**
 * Finds the cheapest paths that visit no node twice, cheapest first. A path ends at the first goal that it reaches. On a
 * graph, paths that differ only in a parallel edge are different paths.
 *
 * The list is shorter than `count` if there are no more paths within `maxCost`, and empty if there is none.
 * `maxExpansions` limits the whole call; if it runs out, the list ends with a `'stopped'` result. Each result's `stats`
 * count all the work up to it.
 *
 * It refuses `trace`, an inexact `algorithm`, and `closest` with `maxExpansions`. The paths are exact whatever the
 * `weight` and `heuristic`.
 */
export function findPaths<Node, Result extends PathResult<Node>>(
  map: Searchable<Node, Result>,
  from: NoInfer<Node>,
  to: NoInfer<Node> | readonly NoInfer<Node>[],
  options: FinderOptions<NoInfer<Node>> &
    QueryOptions<NoInfer<Node>> & {
      /** The most paths to find, from 1 to 100,000. Together they may have up to 2^24 nodes. Default 1. */
      readonly count?: number | undefined;
    } = {},
): Result[] {
  checkOptions(options, RULES, 'findPaths');
  const { count = 1, ...given } = options;
  checkCombination(map, given);
  // An iterable may be good for one reading only. A weight or a heuristic could lead to a path that is not the cheapest.
  const query = { ...given, avoid: given.avoid && [...given.avoid], weight: undefined, heuristic: undefined };
  const best = findPath(map, from, to, { ...query, output: undefined });
  // A search of no steps, only for the map to refuse what the first search left out.
  if (given.output || given.heuristic) findPath(map, from, from, { ...query, heuristic: given.heuristic });
  if (best.path.length === 0) return best.reason === 'max-expansions' ? [best] : [];

  const isPartial = best.status === 'partial';
  const goals = isPartial ? best.path.slice(-1) : ([to].flat() as Node[]);
  const space = spaceOf(map, from, goals, isPartial ? { ...query, within: undefined } : query);
  const first: Route = { states: [space.start], moves: [], costs: [0] };
  const places = best.path.map((node) => space.placeAt(node));
  if (!extend(space, first, places)) {
    throw unsupported('findPaths', 'extraCost', 'Return the same cost each time.', 'an extraCost that changes');
  }
  const { status, reason } = best;
  const resultOf = (route: Route, cost: number, stats: SearchStats): Result =>
    ({ status, ...space.describe(route), cost, ...(reason && { reason }), stats }) as Result;
  const results = [resultOf(first, best.cost, best.stats)];
  if (count === 1) return results;

  const { maxCost = Infinity, maxExpansions = Infinity } = query;
  const ranking = new Ranking(space, count - 1, { maxCost, maxExpansions: maxExpansions - best.stats.expanded });
  const stats = (): SearchStats => ({
    expanded: best.stats.expanded + ranking.stats.expanded,
    generated: best.stats.generated + ranking.stats.generated,
  });
  try {
    for (const route of ranking.after(first)) {
      const cost = tiedWith(route.costs[route.moves.length], [best.cost, results[results.length - 1].cost]);
      results.push(resultOf(route, cost, stats()));
      if (results.length === count) break;
    }
    if (ranking.isStopped) {
      const nowhere = space.describe({ states: [], moves: [], costs: [] });
      results.push({ ...failure('max-expansions', stats()), ...nowhere } as Result);
    }
    return results;
  } finally {
    ranking.release();
  }
}

function checkCombination<Node>(map: unknown, options: Options<Node>): void {
  const { algorithm = 'auto', trace, closest, maxExpansions = Infinity } = options;
  if (!hasTrait(algorithm, 'exact')) {
    const fix = 'It does not rank paths by the cost of their steps. Use auto.';
    throw unsupported('findPaths', { option: 'algorithm', value: algorithm }, fix);
  }
  checkAlgorithm(options);
  if (options.turnCost && map instanceof Grid) checkTurning(map.terrain);
  if (trace) throw unsupported('findPaths', 'trace', 'It runs many searches. Trace findPath instead.');
  if (closest && maxExpansions < Infinity) {
    throw unsupported('findPaths', 'closest', undefined, 'closest with maxExpansions');
  }
}

/** Costs that are equal on paper are made equal, whatever the order in which their steps were added up. */
function tiedWith(cost: number, earlier: readonly number[]): number {
  return earlier.find((other) => cost * CHEAPER <= other && other * CHEAPER <= cost) ?? cost;
}

/** An index knows only cheapest paths, so the others are sought on the map itself. */
function spaceOf<Node>(
  map: unknown,
  from: Node,
  goals: readonly Node[],
  options: Options<Node> & { readonly avoid: readonly Node[] | undefined },
): MapSpace<Node> {
  if (map instanceof PreparedMap) {
    return spaceOf(map.map, from, goals, { ...options, diagonal: options.diagonal ?? map.diagonal });
  }
  let space: MapSpace<NodeId> | MapSpace<Point>;
  if (map instanceof Graph) {
    space = new GraphSpace(map, from as NodeId, goals as readonly NodeId[], options.avoid as NodeId[] | undefined);
  } else if (map instanceof Grid || map instanceof Maze) {
    space = new GridSpace(
      map.terrain,
      from as Point,
      goals as readonly Point[],
      options as Options<unknown> as Options<Point>,
    );
  } else {
    throw badValue('invalid-map', 'findPaths takes a Grid, Maze, Graph or prepared map, not', map);
  }
  return space as MapSpace<unknown> as MapSpace<Node>;
}
