import type { Frontier } from '../../core/frontier.js';
import type { Reason } from '../../core/search.js';
import type { QueryOptions } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { regionsReachableFrom } from '../derived/reachable-regions.js';
import { LOOKS_BETWEEN_PAUSES, type Looking, NearestReached, nearestOnMap } from './closest.js';
import type { CellProblem } from './problems.js';
import { cellsWithin } from './within.js';

/** Looking at a cell in a ring is about this many times as quick as expanding one. */
const LOOKS_PER_EXPANSION = 8;
/** Even the smallest slice may look this much, so that a goal near the edge of a wall never takes a second one. */
const FREE_LOOKS = 1024;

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
  /** With `closest`, a choice of targets that ran out of its slice. Until `resume` finishes it, there are none. */
  unfinished: Looking<readonly number[]> | undefined = undefined;
  private looksLeft = 0;
  private reached: NearestReached | undefined = undefined;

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

  beginSlice(expansions: number): void {
    this.looksLeft = FREE_LOOKS + expansions * LOOKS_PER_EXPANSION;
  }

  /**
   * The cells to search for on the map as it is now; with none, the query is answered or the choice is `unfinished`.
   * With `mayGuess`, cells to settle for are taken even from labels that could be wrong about their being within reach.
   */
  targets(mayGuess: boolean): readonly number[] {
    const { view } = this;
    this.isSettled = false;
    this.unfinished = undefined;
    this.reason = 'start-blocked';
    if (!view.isOpen(this.start)) return [];
    const { within } = this.options;
    const ends = within ? cellsWithin(view, this.goals, within, this.start) : this.goals;
    const openGoals = ends.filter((goal) => view.isOpen(goal));
    this.reason = openGoals.length > 0 ? undefined : 'goal-blocked';
    if (!this.reason && !this.areWalledOff(openGoals)) return openGoals;
    if (!this.options.closest) return [];
    this.unfinished = this.closestTargets(openGoals, mayGuess);
    return this.resume();
  }

  /** Goes on choosing the targets, for what is left of the slice. */
  resume(): readonly number[] {
    while (this.unfinished && this.looksLeft > 0) {
      const { done, value } = this.unfinished.next();
      if (done) {
        this.unfinished = undefined;
        return value;
      }
      this.looksLeft -= LOOKS_BETWEEN_PAUSES;
    }
    return [];
  }

  /** Call it after each slice of a search, so that the last slice need not read all that the search reached. */
  observe(frontier: Frontier, problem: CellProblem): NearestReached {
    if (this.reached?.problem !== problem) this.reached = new NearestReached(this.view.shape, this.goals, problem);
    this.reached.read(frontier, this.options.maxCost ?? Infinity);
    return this.reached;
  }

  /** The cells nearest a goal among those that a search reached for no more than `maxCost`, and the cheapest entry. */
  nearestReached(frontier: Frontier, problem: CellProblem, ending: Reason): [number[], number] {
    if (ending !== 'no-route' || !this.reason) this.reason = ending;
    const { cells, cheapestEntry } = this.observe(frontier, problem);
    return [cells, cheapestEntry];
  }

  private *closestTargets(openGoals: number[], mayGuess: boolean): Looking<readonly number[]> {
    const { view, start, goals } = this;
    const isOpen = (cell: number): boolean => view.isOpen(cell);
    const candidates =
      (openGoals.length === 0 && (yield* nearestOnMap(view.shape, goals, isOpen, Infinity))) || openGoals;
    if (!this.areWalledOff(candidates)) return candidates;
    const { regions, terrain } = view.movement;
    const isCertain = !regions.isStale && terrain.oneWayCount === 0 && !this.options.avoid && !view.extraCost;
    let home = regionsReachableFrom(view, start);
    let { generation } = regions;
    const isHome = (cell: number): boolean => {
      // Another query may rebuild the labels between slices.
      if (generation !== regions.generation) home = regionsReachableFrom(view, start);
      generation = regions.generation;
      return isOpen(cell) && home.has(regions.regionOf(cell));
    };
    const mostLooks = [...home].reduce((sum, region) => sum + regions.sizeOf(region), 0) * LOOKS_PER_EXPANSION;
    // Otherwise the search for the unreachable cells floods the region, which shows the nearest too.
    return ((isCertain || mayGuess) && (yield* nearestOnMap(view.shape, goals, isHome, mostLooks))) || candidates;
  }

  /** Whether the region labels show that none of these cells can be reached. If so, it records the reason. */
  private areWalledOff(cells: readonly number[]): boolean {
    if (!this.usesRegions) return false;
    const { regions } = this.view.movement;
    this.labelsSeen = regions.generation;
    const home = regions.regionOf(this.start);
    if (cells.some((cell) => regions.regionOf(cell) === home)) return false;
    const reachable = regionsReachableFrom(this.view, this.start);
    if (cells.some((cell) => reachable.has(regions.regionOf(cell)))) return false;
    this.reason ??= 'no-route';
    return true;
  }
}
