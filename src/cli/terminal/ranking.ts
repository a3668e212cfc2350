/** Several routes in words. */
import { Graph, type GraphResult, type PathResult } from '../../index.js';
import { formatNumber } from '../../render/index.js';
import type { EndFlags, Node, Problem } from '../search/problem.js';
import type { SearchFlags } from '../search/search-flags.js';
import { picture, sceneOf } from './drawing.js';
import { formatCount, formatDuration } from './figures.js';
import { facts, paint } from './output.js';
import { pathFacts, verdict } from './summary.js';

/** A drawing for each of more routes than this would bury the figures. The rest have their cells listed. */
const MOST_DRAWN = 5;

/** There is at least one route. */
export function* ranking(
  problem: Problem,
  results: readonly PathResult<Node>[],
  milliseconds: number,
  flags: EndFlags & SearchFlags & { readonly count: number },
): Generator<string> {
  const routes = results.filter(({ path }) => path.length > 0);
  const [best] = routes;
  const showsEdges = problem.map instanceof Graph && haveSameNodes(routes);
  for (const [rank, route] of routes.entries()) {
    const scene = rank < MOST_DRAWN ? sceneOf(problem, route, flags) : undefined;
    yield paint('bold', `Route ${formatCount(rank + 1)}`);
    if (scene) yield* picture(scene);
    yield* facts({
      ...pathFacts(problem, route, flags, !scene),
      Edges: showsEdges ? (route as GraphResult).edges.map(String) : undefined,
      Extra: rank > 0 ? `+${formatNumber(route.cost - best.cost)}` : undefined,
    });
    yield '';
  }
  const last = results[results.length - 1];
  yield best.reason
    ? verdict(problem, best, flags.within)
    : `${paint('green', 'Found')} ${formatCount(routes.length, 'route')}.`;
  if (last.status === 'stopped') yield `${paint('yellow', 'Stopped')} at --max-expansions, so there may be more.`;
  else if (routes.length < flags.count) {
    yield `There is no other without a loop${flags.maxCost === undefined ? '' : ' within --max-cost'}.`;
  }
  yield* facts({ Expanded: formatCount(last.stats.expanded, 'node'), Time: formatDuration(milliseconds) });
}

/** Only their parallel edges tell such routes apart. */
function haveSameNodes(routes: readonly PathResult<Node>[]): boolean {
  return new Set(routes.map(({ path }) => JSON.stringify(path))).size < routes.length;
}
