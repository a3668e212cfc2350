/**
 * Runs one query on a grid, from its first slice to its answer. It may take several attempts: the map can be edited
 * between slices, new region labels can show the goal to be walled off, a quick method can fail, and `closest` can
 * need a second search.
 */
import type { Task } from '../../core/engine.js';
import { WayfastError } from '../../core/errors.js';
import { hasTrait } from '../../core/names.js';
import { costCeiling, type Ending, failure } from '../../core/search.js';
import type { PathResult, Point, QueryOptions, SearchStats } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { Landmarks } from '../landmarks/landmarks.js';
import { joinLegs } from '../path/legs.js';
import { pathOfRuns, pathOfSegments } from '../path/output.js';
import { AnyAngleExpander } from './any-angle-expander.js';
import { Attempt } from './attempt.js';
import type { GoalSelector } from './goal-selector.js';
import { LazyAvoidance } from './lazy-avoidance.js';
import { isNear, type Need, SKIPS_CELLS } from './method.js';
import { currentCostOf, repairSearch } from './repair.js';
import { SearchRequest, type Settings } from './request.js';

/** Starting a fast search again is cheaper than repairing a slow one, unless edits keep coming. */
const RESTARTS_BEFORE_REPAIR = 2;
/** After this many, edits keep falling on the route itself, and slices double until the search outruns them. */
const RESTARTS_WITHIN_BUDGET = 8;
/** A heuristic or listener that edits the map restarts the search. One that always does would never let it end. */
const MOST_EDITS_FROM_WITHIN = 64;

export class GridQuery implements Task<PathResult> {
  private attempt: Attempt | undefined = undefined;
  /** The version of the map that the attempt knows. */
  private version = -1;
  private landmarksGeneration = 0;
  private isBlocking = false;
  private restarts = 0;
  private scale = Infinity;
  private earlierExpanded = 0;
  private earlierGenerated = 0;
  private answerCost = Infinity;
  private readonly avoidance: LazyAvoidance | undefined;

  constructor(
    private readonly view: QueryView,
    private settings: Settings,
    private readonly selector: GoalSelector,
    private readonly options: QueryOptions,
  ) {
    const isLazy =
      view.avoided && settings.algorithm === 'auto' && view.shape.isSquare && !settings.textbook && !view.extraCost;
    const isWatched = options.trace || options.closest || options.maxExpansions !== undefined;
    this.avoidance = isLazy && !isWatched ? new LazyAvoidance(view) : undefined;
  }

  get stats(): SearchStats {
    return { expanded: this.expanded, generated: this.earlierGenerated + (this.attempt?.search.generated ?? 0) };
  }

  private get expanded(): number {
    return this.earlierExpanded + (this.attempt?.search.expanded ?? 0);
  }

  private get need(): Need {
    return this.restarts >= RESTARTS_BEFORE_REPAIR ? 'repair' : 'first-try';
  }

  run(expansions: number): boolean {
    const { selector } = this;
    const { movement } = this.view;
    const doublings = Math.min(Math.max(0, this.restarts - RESTARTS_WITHIN_BUDGET), 30);
    const limit = this.expanded + expansions * (1 << doublings);
    selector.beginSlice(limit - this.expanded);
    this.isBlocking = expansions === Infinity;
    if (this.settings.landmarks) this.buildLandmarks(expansions);
    for (let editsFromWithin = 0; editsFromWithin < MOST_EDITS_FROM_WITHIN; ) {
      if (movement.sync() !== this.version) this.catchUp();
      if (selector.unfinished) this.begin(this.need, selector.resume());
      const slice = limit - this.expanded;
      const untilRelabelling = this.reviewRegions(slice);
      const { attempt } = this;
      if (!attempt) return !selector.unfinished;
      const { search, allowance } = attempt;
      const ending = search.run(Math.min(slice, untilRelabelling, allowance - search.expanded));
      if (movement.sync() !== this.version) {
        editsFromWithin += 1;
        this.restart();
      } else if (ending !== undefined) {
        if (this.conclude(attempt, ending === 'goal' && search.cost === Infinity ? 'no-route' : ending)) return true;
      } else if (search.expanded >= allowance) {
        this.dropWeight();
        this.begin('speed', attempt.request.targets);
      } else if (this.expanded >= limit) {
        if (this.options.closest && search.frontier) selector.observe(search.frontier, attempt.problem);
        return false;
      }
    }
    throw new WayfastError('invalid-option', 'A heuristic or trace keeps editing the map. Edit it between searches.');
  }

  result(): PathResult {
    const { attempt, view, settings, options, stats, answerCost: cost } = this;
    const { reason } = this.selector;
    if (!attempt) return failure(reason ?? 'no-route', stats);
    const straighten = !settings.textbook && !options.trace && settings.turnCost === 0 && !view.extraCost;
    const pathOf = (corners: number[]): Point[] =>
      settings.algorithm === 'any-angle'
        ? pathOfSegments(view, corners, options.output ?? 'waypoints')
        : pathOfRuns(view, corners, options.output ?? 'cells', straighten);
    const portals: number[] = [];
    const path = joinLegs(attempt.legs(), pathOf, portals);
    this.abandon();
    const result: PathResult = reason
      ? { status: 'partial', path, cost, reason, stats }
      : { status: 'found', path, cost, stats };
    return portals.length > 0 ? Object.assign(result, { portals }) : result;
  }

  cost(): number {
    this.abandon();
    return this.answerCost;
  }

  private begin(need: Need, targets: readonly number[]): void {
    // Among links only an exact search can jump, and that gains more than a weight does.
    if (this.view.hasLinks && this.settings.algorithm === 'auto' && !this.options.trace) this.dropWeight();
    const { settings, options, selector } = this;
    const view = (!this.view.hasLinks && this.avoidance?.view) || this.view;
    const { maxCost = Infinity, maxExpansions = Infinity, trace } = options;
    this.abandon();
    if (targets.length === 0) return;
    // The scale only falls, and then with room to spare, so that a cell getting cheaper seldom restarts the search.
    const { lowest } = view.movement.costRange;
    if (lowest < this.scale) this.scale = this.scale === Infinity ? lowest : lowest / 2;
    const limits = { maxCost, maxExpansions: maxExpansions - this.earlierExpanded, exhaustive: selector.isExhaustive };
    const landmarks = settings.landmarks && need !== 'repair' ? this.readyLandmarks(need, targets) : undefined;
    this.landmarksGeneration = landmarks?.generation ?? 0;
    this.attempt = new Attempt(
      new SearchRequest(view, settings, selector.start, targets, this.scale, limits, trace, this.isBlocking, landmarks),
      need,
    );
  }

  /** A blocking search waits for them, unless its goal is so near that it may need only a few steps. */
  private readyLandmarks(need: Need, targets: readonly number[]): Landmarks | undefined {
    const { view, selector, settings } = this;
    const isShort =
      settings.algorithm === 'auto' && need === 'first-try' && isNear(view.shape, selector.start, targets);
    const landmarks = Landmarks.of(view.movement);
    return landmarks.update(this.isBlocking && !isShort ? Infinity : 0) ? landmarks : undefined;
  }

  /** A sliced search goes without them until they are ready, and spends each slice's budget on them as well. */
  private buildLandmarks(expansions: number): void {
    const { attempt, view } = this;
    const landmarks = Landmarks.of(view.movement);
    view.movement.sync();
    if (!this.isBlocking) landmarks.update(expansions);
    if (attempt?.request.estimator.landmarks && landmarks.generation !== this.landmarksGeneration) {
      this.begin(attempt.need, attempt.request.targets);
    }
  }

  /** A weight bounds the cost from above, so going without it is always allowed. */
  private dropWeight(): void {
    if (this.settings.weight > 1) this.settings = { ...this.settings, weight: 1 };
  }

  private restart(): void {
    this.restarts += 1;
    this.answerCost = Infinity;
    this.version = this.view.movement.sync();
    if (this.need === 'repair') this.dropWeight();
    this.begin(this.need, this.selector.targets(true));
  }

  private catchUp(): void {
    const { attempt, version } = this;
    this.version = this.view.movement.sync();
    const targets = this.selector.targets(this.restarts > 0);
    if (version < 0) this.begin('first-try', targets);
    else if (!(attempt?.request.hasTargets(targets) && repairSearch(attempt, version))) this.restart();
  }

  /** Helps to rebuild stale region labels, and uses new ones. Returns how many expansions may pass before it is due. */
  private reviewRegions(slice: number): number {
    const { attempt, selector } = this;
    if (!attempt || !selector.usesRegions) return Infinity;
    const { regions } = this.view.movement;
    const untilDue = regions.relabelIfDue(attempt.search.expanded, slice);
    if (!selector.hasNewLabels) return untilDue;
    const targets = selector.targets(this.restarts > 0);
    if (!attempt.request.hasTargets(targets)) {
      regions.noteUseful();
      this.begin(attempt.need === 'repair' ? 'repair' : 'first-try', targets);
    }
    return Infinity;
  }

  /** Takes the answer from a search that has ended, or begins another and returns false. */
  private conclude(attempt: Attempt, ending: Ending): boolean {
    const { settings, selector } = this;
    const { search, request, method, expander } = attempt;
    const isInexact = !hasTrait(settings.algorithm, 'exact') && settings.algorithm !== 'any-angle';
    if (ending === 'max-cost' && (isInexact || settings.weight > 1) && !request.trace) {
      // It kept the first way that it found to each cell, so it may have missed a route within the limit.
      this.settings = { ...settings, weight: 1, algorithm: isInexact ? 'astar' : settings.algorithm };
      this.begin(attempt.need, request.targets);
      return false;
    }
    if (ending === 'goal') {
      if (request.view !== this.view && !this.avoidance?.accepts(attempt.legs()[0].cells)) {
        this.begin(attempt.need, request.targets);
        return false;
      }
      this.answerCost = search.cost;
      if (settings.landmarks) {
        Landmarks.of(this.view.movement).noteSearch(
          search.generated,
          search.cost,
          request.estimator.atCell(request.start),
        );
      }
    } else if (!this.options.closest) {
      selector.reason = ending;
      this.abandon();
      return true;
    } else if (search.frontier && (!SKIPS_CELLS.includes(method.algorithm) || ending === 'max-expansions')) {
      const [cells, entry] = selector.nearestReached(search.frontier, attempt.problem, ending);
      if (this.restarts === 0 && selector.settle()) {
        // The same search that new labels would have led to, so that the path is the same.
        this.begin('first-try', cells);
        return false;
      }
      attempt.partialEnd = entry;
      this.answerCost = search.frontier.costs[entry];
    } else {
      this.begin('every-cell', request.targets);
      return false;
    }
    const isSmoothed = expander instanceof AnyAngleExpander && expander.hasSplitSegments;
    if (!attempt.isRepaired && !isSmoothed) return true;
    const ceiling = costCeiling(this.answerCost);
    this.answerCost = currentCostOf(attempt);
    if (!attempt.isRepaired || this.answerCost <= ceiling) return true;
    this.restart();
    return false;
  }

  private abandon(): void {
    const { attempt } = this;
    if (!attempt) return;
    const { search, expander } = attempt;
    if (expander && !this.options.trace) this.view.movement.keptAlive.set(expander.constructor, [this, attempt]);
    this.earlierExpanded += search.expanded;
    this.earlierGenerated += search.generated;
    search.release();
    this.attempt = undefined;
  }
}
