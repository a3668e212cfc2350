/** A result in words. */
import { Graph, Grid, Maze, type PathResult, type Point } from '../../index.js';
import { arrowFor, defaultName, formatNumber, printable } from '../../render/index.js';
import type { EndFlags, Node, Problem } from '../search/problem.js';
import type { SearchFlags } from '../search/search-flags.js';
import { formatCount, formatDuration } from './figures.js';
import { facts, paint } from './output.js';

/** Enough for any contest maze. Longer lists would only push the figures off the screen. */
const MOST_LISTED = 1024;

const REASONS: Readonly<Record<NonNullable<PathResult['reason']>, string>> = {
  'start-blocked': 'the start is blocked',
  'goal-blocked': 'the goal is blocked',
  'no-route': 'nothing joins the start to the goal',
  'max-cost': 'no route is within --max-cost',
  'max-expansions': 'the search reached its limit of expansions',
};

/** A mesh has no `map`. */
type Described = Pick<Problem, 'from' | 'to' | 'shown'> & Partial<Pick<Problem, 'map'>>;

function namesOn({ shown }: Described): (node: Node) => string {
  return (node) => printable(defaultName(shown(node)));
}

/** The line that says how a search ended. */
export function verdict(problem: Described, { status, reason, path }: PathResult<Node>, within: number = 0): string {
  const name = namesOn(problem);
  const [from, end] = [problem.from, path.at(-1) ?? problem.from].map(name);
  const goal = problem.to.length > 1 ? `any of ${formatCount(problem.to.length)} goals` : name(problem.to[0]);
  const to = within > 0 ? `within ${within} of ${goal}` : goal;
  if (!reason) return `${paint('green', 'Found')} a route from ${from} to ${end}${within > 0 ? `, ${to}` : ''}.`;
  if (status === 'partial')
    return `${paint('yellow', 'Closest')} route from ${from} ends at ${end}: ${REASONS[reason]}.`;
  const outcome = status === 'stopped' ? `${paint('yellow', 'Stopped')} on the way` : paint('red', 'No route');
  return `${outcome} from ${from} to ${to}: ${REASONS[reason]}.`;
}

/** Names the items of a list, or its two ends when it is very long. */
export function listed<Item>(items: readonly Item[], name: (item: Item) => string): string[] {
  if (items.length <= MOST_LISTED) return items.map(name);
  const kept = 20;
  const gap = `[${formatCount(items.length - 2 * kept)} more: see --json]`;
  return [...items.slice(0, kept).map(name), gap, ...items.slice(-kept).map(name)];
}

type Flags = EndFlags & SearchFlags;

/** `estimates` is the verdict on a table of them. */
export function summary(
  problem: Described,
  result: PathResult<Node>,
  milliseconds: number,
  flags: Flags,
  estimates?: string,
): string[] {
  return [
    verdict(problem, result, flags.within),
    ...facts({
      ...(result.path.length > 0 && pathFacts(problem, result, flags)),
      Estimates: estimates,
      Expanded: formatCount(result.stats.expanded, 'node'),
      Time: formatDuration(milliseconds),
    }),
  ];
}

/** What there is to say of a path that is not empty. A grid's cells are listed only where a drawing would not do. */
export function pathFacts(
  problem: Described,
  { path, cost, portals }: PathResult<Node>,
  flags: Flags,
  isUndrawn: boolean = false,
): Parameters<typeof facts>[0] {
  const { map } = problem;
  const name = namesOn(problem);
  const { output = flags.algorithm === 'any-angle' ? 'waypoints' : 'cells' } = flags;
  const hasSteps = output === 'cells';
  const isListed = isUndrawn || !(map instanceof Grid) || !hasSteps || flags.coords !== undefined;
  const moves = (): string[] => path.slice(1).map((next, index) => arrowFor(path[index] as Point, next as Point));
  // An id may hold spaces, so ids need something more between them.
  const link = (text: string, index: number): string => (index > 0 && map instanceof Graph ? `→ ${text}` : text);
  return {
    Moves: hasSteps && path.length > 1 && map instanceof Maze ? listed(moves(), String) : undefined,
    Path: isListed ? listed(path, name).map(link) : undefined,
    Portals: portals && listed(portals, (index) => `${name(path[index])}→${name(path[index + 1])}`),
    Cost: paint('bold', formatNumber(cost)),
    [hasSteps ? 'Steps' : 'Segments']: formatCount(path.length - 1),
  };
}
