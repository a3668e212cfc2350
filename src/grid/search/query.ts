/**
 * One query on a grid, from its first slice to its answer. It may take several attempts: the map can be edited between
 * slices, fresh region labels can show the goal to be walled off, a short cut can fail, and `closest` can need a
 * second look.
 */
import { BestFirstSearch } from '../../core/best-first.js';
import type { Task } from '../../core/engine.js';
import { WayfastError } from '../../core/errors.js';
import { unsupported } from '../../core/options.js';
import { costCeiling, type Ending, failure, type Reason } from '../../core/search.js';
import type { Algorithm, PathResult, QueryOptions, SearchStats } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { costOfSegment } from '../path/line-of-sight.js';
import { pathOfRuns, pathOfSegments, turningPoints } from '../path/output.js';
import { Attempt, type Need } from './attempt.js';
import type { GoalSelector } from './goal-selector.js';
import { SearchRequest, type Settings } from './request.js';

/** Starting a fast search again is cheaper than mending a slow one, unless edits keep coming. */
const RESTARTS_BEFORE_MENDING = 2;
/** After this many, edits keep falling on the route itself, and slices double until the search outruns them. */
const RESTARTS_WITHIN_BUDGET = 8;
/** A heuristic or listener that edits the map restarts the search. One that always does would never let it end. */
const MOST_EDITS_FROM_WITHIN = 64;

/** Labelling a cell is about this many times as quick as expanding one. */
const LABELS_PER_EXPANSION = 16;
const INEXACT: readonly Algorithm[] = ['greedy', 'bfs', 'dfs', 'cheapest-dfs', 'local-best-first'];

export class GridQuery implements Task<PathResult> {
  private attempt: Attempt | undefined = undefined;
  /** The version of the map that the attempt knows, and whether it has been mended to get there. */
  private version = -1;
  private isMended = false;
  /** Whether a flood has shown the targets to be the nearest cells within reach. */
  private isSettling = false;
  private regionsGeneration = 0;
  private restarts = 0;
  private scale = Infinity;
  private earlierExpanded = 0;
  private earlierGenerated = 0;
  /** Why the goal is not reached, once that is known. */
  private reason: Reason | undefined = undefined;
  private answerCost = Infinity;
  /** The entry at which a partial path ends; -1 for the search's own route. */
  private settledFor = -1;

  constructor(
    private readonly view: QueryView,
    private settings: Settings,
    private readonly selector: GoalSelector,
    private readonly options: QueryOptions,
  ) {}

  get stats(): SearchStats {
    const search = this.attempt?.search;
    return { expanded: this.expanded, generated: this.earlierGenerated + (search?.generated ?? 0) };
  }

  private get expanded(): number {
    return this.earlierExpanded + (this.attempt?.search.expanded ?? 0);
  }

  run(expansions: number): boolean {
    const { movement } = this.view;
    const overdraft = Math.min(Math.max(0, this.restarts - RESTARTS_WITHIN_BUDGET), 30);
    const limit = this.expanded + expansions * (1 << overdraft);
    for (let editsFromWithin = 0; editsFromWithin < MOST_EDITS_FROM_WITHIN; ) {
      if (movement.sync() !== this.version) this.catchUp();
      const slice = limit - this.expanded;
      const untilRelabelling = this.reviewRegions(slice);
      const { attempt } = this;
      if (!attempt) return true;
      const { search } = attempt;
      const ending = search.run(Math.min(slice, untilRelabelling, attempt.allowance - search.expanded));
      if (movement.sync() !== this.version) {
        editsFromWithin += 1;
        this.restart();
      } else if (ending !== undefined) {
        if (this.conclude(attempt, ending === 'goal' && search.cost === Infinity ? 'no-route' : ending)) return true;
      } else if (search.expanded >= attempt.allowance) {
        this.dropWeight();
        this.begin('speed', attempt.request.targets);
      } else if (this.expanded >= limit) return false;
    }
    throw new WayfastError('invalid-option', 'A heuristic or trace keeps editing the map. Edit it between searches.');
  }

  result(): PathResult {
    const { attempt, view, settings, options, reason, stats, answerCost: cost } = this;
    if (!attempt) return failure(reason ?? 'no-route', stats);
    const corners = this.cornersOf(attempt);
    const straighten = !settings.textbook && !options.trace && settings.turnCost === 0;
    const path =
      settings.algorithm === 'any-angle'
        ? pathOfSegments(view, corners, options.output ?? 'waypoints')
        : pathOfRuns(view, corners, options.output ?? 'cells', straighten);
    this.abandon();
    return reason ? { status: 'partial', path, cost, reason, stats } : { status: 'found', path, cost, stats };
  }

  cost(): number {
    this.abandon();
    return this.answerCost;
  }

  private retarget(): readonly number[] {
    const targets = this.selector.targets(this.restarts > 0);
    this.reason = this.selector.reason;
    this.isSettling = false;
    return targets;
  }

  private begin(need: Need, targets: readonly number[]): void {
    const { view, settings, options, selector } = this;
    const { maxCost = Infinity, maxExpansions = Infinity, trace } = options;
    this.abandon();
    this.isMended = false;
    if (settings.algorithm === 'jps' && view.obstacleToPruning) {
      throw unsupported('The algorithm jps', view.obstacleToPruning, 'Use auto, which picks a method that can.');
    }
    if (targets.length === 0) return;
    // The scale only falls, and then with room to spare, so that a cell getting cheaper seldom restarts the search.
    const { cheapest } = view.movement.costRange;
    if (cheapest < this.scale) this.scale = this.scale === Infinity ? cheapest : cheapest / 2;
    if (selector.usesRegions) this.regionsGeneration = view.movement.regions.generation;
    const limits = {
      maxCost,
      maxExpansions: maxExpansions - this.earlierExpanded,
      exhaustive: selector.takesWhatItReaches,
    };
    this.attempt = new Attempt(
      new SearchRequest(view, settings, selector.start, targets, this.scale, limits, trace),
      need,
    );
  }

  /** A weight bounds the cost from above, so going without it is always allowed. */
  private dropWeight(): void {
    if (this.settings.weight > 1) this.settings = { ...this.settings, weight: 1 };
  }

  private restart(): void {
    this.restarts += 1;
    this.version = this.view.movement.sync();
    const mends = this.restarts >= RESTARTS_BEFORE_MENDING;
    if (mends) this.dropWeight();
    this.begin(mends ? 'mending' : 'first-try', this.retarget());
  }

  /**
   * A mended search has seen each step at the cheapest that it has been, so its answer is a lower bound for the map as
   * it is now, and is right if the route still costs that.
   */
  private catchUp(): void {
    const { attempt, version } = this;
    const { shape, terrain, costRange } = this.view.movement;
    this.version = terrain.edits.version;
    if (!attempt) {
      this.begin('first-try', this.retarget());
      return;
    }
    const nodes: number[] = [];
    const { search, problem, request } = attempt;
    const canMend = attempt.need === 'mending' && costRange.cheapest >= this.scale && request.aimsAt(this.retarget());
    const collect = (edited: number): void => {
      for (const cell of shape.blockAround(edited)) nodes.push(...problem.nodesAt(cell));
    };
    if (canMend && search instanceof BestFirstSearch && terrain.edits.replay(version, collect)) {
      search.revisit(nodes);
      this.isMended = true;
    } else this.restart();
  }

  /** Helps to renew stale labels once the search has grown long. Returns how many expansions may pass before that. */
  private reviewRegions(slice: number): number {
    const { attempt } = this;
    if (!attempt || !this.selector.usesRegions) return Infinity;
    const { regions } = this.view.movement;
    const patienceLeft = regions.isStale ? regions.patience - attempt.search.expanded : Infinity;
    if (patienceLeft <= 0) regions.relabel(slice * LABELS_PER_EXPANSION);
    if (regions.generation === this.regionsGeneration || this.isSettling) {
      return patienceLeft > 0 ? patienceLeft : Infinity;
    }
    this.regionsGeneration = regions.generation;
    const targets = this.retarget();
    if (!attempt.request.aimsAt(targets)) {
      regions.noteUseful();
      this.begin(attempt.need === 'mending' ? 'mending' : 'first-try', targets);
    }
    return Infinity;
  }

  /** Takes the answer from a search that has ended, or begins another and returns false. */
  private conclude(attempt: Attempt, ending: Ending): boolean {
    const { settings, selector } = this;
    const { search, request, problem } = attempt;
    const { frontier } = search;
    const isInexact = INEXACT.includes(settings.algorithm);
    if (ending === 'max-cost' && (isInexact || settings.weight > 1) && !request.trace) {
      // It kept the first way that it found to each cell, so it may have missed a route within the limit.
      this.settings = { ...settings, weight: 1, algorithm: isInexact ? 'astar' : settings.algorithm };
      this.begin(attempt.need, request.targets);
      return false;
    }
    if (ending === 'goal') {
      this.settledFor = -1;
      this.answerCost = search.cost;
    } else if (!this.options.closest) {
      this.reason = ending;
      this.abandon();
      return true;
    } else if (frontier && (attempt.visitsEveryCell || ending === 'max-expansions')) {
      const ceiling = Math.min(costCeiling(request.limits.maxCost), Number.MAX_VALUE);
      const [cells, entry] = selector.nearestReached(frontier, problem.cellOf.bind(problem), ceiling);
      if (ending !== 'no-route' || !this.reason) this.reason = ending;
      if (selector.usesRegions && this.restarts === 0 && !this.isSettling) {
        // The same search that fresh labels would have led to, so that the path is the same.
        this.begin('first-try', cells);
        this.isSettling = true;
        return false;
      }
      this.settledFor = entry;
      this.answerCost = frontier.costs[entry];
    } else {
      this.begin('every-cell', request.targets);
      return false;
    }
    return !this.isMended || this.confirm(attempt);
  }

  /** Checks a mended search's route against the map as it is now. */
  private confirm(attempt: Attempt): boolean {
    const { view, settings } = this;
    const turns = turningPoints(view.shape, this.cornersOf(attempt));
    let cost = Math.max(0, turns.length - 2) * settings.turnCost;
    for (let index = 1; index < turns.length; index++) {
      const [from, to] = [turns[index - 1], turns[index]];
      cost += settings.algorithm === 'any-angle' ? costOfSegment(view, from, to) : view.costOfRun(from, to);
    }
    const holds = cost <= costCeiling(this.answerCost);
    this.answerCost = holds ? cost : Infinity;
    if (!holds) this.restart();
    return holds;
  }

  private cornersOf(attempt: Attempt): number[] {
    const { search } = attempt;
    return attempt.cornersOf(
      this.settledFor >= 0 && search.frontier ? search.frontier.routeTo(this.settledFor) : search.route(),
    );
  }

  private abandon(): void {
    const { attempt } = this;
    if (!attempt) return;
    const { search, expander } = attempt;
    if (expander && !this.options.trace) this.view.movement.specimens.set(expander.constructor, [this, attempt]);
    this.earlierExpanded += search.expanded;
    this.earlierGenerated += search.generated;
    search.release();
    this.attempt = undefined;
  }
}
