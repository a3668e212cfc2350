import type { Frontier } from '../../core/frontier.js';
import { costCeiling, type Reason } from '../../core/search.js';
import type { QueryOptions } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { Nearest, nearestByRings } from './closest.js';
import type { CellProblem } from './problems.js';

/** Looking at a cell in a ring is about this many times as quick as expanding one. */
const LOOKS_PER_EXPANSION = 8;

/**
 * What a query searches for: its goals or, with `closest`, the cells to settle for. Region labels only ever spare it
 * a flood that would have led to the same cells, so its path does not depend on how up to date they are.
 */
export class GoalSelector {
  /** Why the goal is not reached, once that is known. */
  reason: Reason | undefined = undefined;
  /** With `closest` under a limit, the answer is the nearest of whatever the search reaches. */
  readonly isExhaustive: boolean;
  /** Not when tracing: someone who watches a search wants to see it fail for itself. */
  readonly usesRegions: boolean;
  /** Whether a search that visited every cell has shown the targets to be the nearest within reach. */
  private isSettled = false;
  private labelsSeen = 0;

  constructor(
    private readonly view: QueryView,
    readonly start: number,
    private readonly goals: readonly number[],
    private readonly options: QueryOptions,
  ) {
    const { closest = false, maxCost = Infinity, maxExpansions = Infinity, trace } = options;
    this.isExhaustive = closest && (maxCost < Infinity || maxExpansions < Infinity);
    this.usesRegions = !trace && !this.isExhaustive;
  }

  /** Whether the region labels have been rebuilt since the targets were chosen. */
  get hasNewLabels(): boolean {
    return !this.isSettled && this.labelsSeen !== this.view.movement.regions.generation;
  }

  /** Says whether the nearest cells reached should be searched for once more, which is so only the first time. */
  settle(): boolean {
    const isFirst = this.usesRegions && !this.isSettled;
    this.isSettled = true;
    return isFirst;
  }

  /**
   * The cells to search for on the map as it is now; with none, the query is answered. With `mayGuess`, cells to
   * settle for are taken even from labels that could be wrong about their being within reach.
   */
  targets(mayGuess: boolean): readonly number[] {
    const { view, start, goals, options } = this;
    this.isSettled = false;
    this.reason = 'start-blocked';
    if (!view.isOpen(start)) return [];
    const openGoals = goals.filter((goal) => view.isOpen(goal));
    this.reason = openGoals.length > 0 ? undefined : 'goal-blocked';
    const candidates = this.reason && options.closest ? this.nearest(() => true, Infinity) : openGoals;
    if (!candidates?.length || !this.usesRegions) return candidates ?? [];

    const { regions, terrain } = view.movement;
    this.labelsSeen = regions.generation;
    const home = regions.regionOf(start);
    const isHome = (cell: number): boolean => regions.regionOf(cell) === home;
    if (candidates.some(isHome)) return candidates;
    this.reason ??= 'no-route';
    if (!options.closest) return [];
    const isCertain = !regions.isStale && terrain.oneWayCount === 0 && !options.avoid;
    // Otherwise the search for the unreachable cells floods the region, which shows the nearest too.
    return ((isCertain || mayGuess) && this.nearest(isHome, regions.sizeOf(start) * LOOKS_PER_EXPANSION)) || candidates;
  }

  /** The cells nearest a goal among those that a search reached for no more than `maxCost`, and the cheapest entry. */
  nearestReached(frontier: Frontier, problem: CellProblem, ending: Reason): [number[], number] {
    const maxCost = Math.min(costCeiling(this.options.maxCost ?? Infinity), Number.MAX_VALUE);
    if (ending !== 'no-route' || !this.reason) this.reason = ending;
    const { nodes, costs, count } = frontier;
    const nearest = new Nearest(this.view.shape);
    // A goal still in OPEN is left out: the way to it is not yet known to be the best.
    const goals = new Set(this.goals);
    for (let entry = 0; entry < count; entry++) {
      const cell = problem.cellOf(nodes[entry]);
      if (costs[entry] <= maxCost && !goals.has(cell)) for (const goal of goals) nearest.consider(cell, goal);
    }
    const cells = new Set(nearest.cells);
    let best = -1;
    for (let entry = 0; entry < count; entry++) {
      if (cells.has(problem.cellOf(nodes[entry])) && (best < 0 || costs[entry] < costs[best])) best = entry;
    }
    return [[...cells], best];
  }

  private nearest(accepts: (cell: number) => boolean, mostLooks: number): number[] | undefined {
    const { view } = this;
    return nearestByRings(view.shape, this.goals, (cell) => view.isOpen(cell) && accepts(cell), mostLooks);
  }
}
