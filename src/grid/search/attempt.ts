/** Chooses the search that serves a plan, and hides which one it is. */
import { BestFirstSearch } from '../../core/best-first.js';
import type { Search } from '../../core/search.js';
import { traced } from '../../core/trace.js';
import type { Algorithm } from '../../core/types.js';
import type { TextbookAlgorithm } from '../../search/problem.js';
import { beginSearch } from '../../search/solve.js';
import { AnyAngleExpander } from './any-angle-expander.js';
import type { CellExpander } from './cell-expander.js';
import { JumpExpander, MOST_GOALS_FOR_JUMPS } from './jump-expander.js';
import { CellProblem, HeadingProblem } from './problems.js';
import type { SearchRequest } from './request.js';
import { StepExpander } from './step-expander.js';

/** The algorithms that do not go out from the start a cell at a time. A* gives the same costs. */
const LEAPING: readonly Algorithm[] = ['jps', 'bidirectional', 'idastar'];

/** A goal this near is tried by A* first: it is usually found in a few steps, with no jump table to bring up to date. */
const NEAR = 15;
const EXPANSIONS_WHEN_NEAR = 64;

/** Where more than this share of the cells border another cost, jumps are too short to pay. */
const MOST_UNEVEN = 0.5;

/**
 * What a search is chosen for: to be the quickest, on a first try or after that ran out of its allowance; to leave behind
 * every cell that it could reach; or to be mended after edits, which takes that and a queue that any cost fits in.
 */
export type Need = 'first-try' | 'speed' | 'every-cell' | 'mending';

export class Attempt {
  readonly search: Search;
  /** Whether a search that ends without the goal has an entry for every cell that it could reach. */
  readonly visitsEveryCell: boolean;
  readonly problem: CellProblem;
  /** After this many expansions another attempt would do better. */
  readonly allowance: number = Infinity;
  /** Undefined for the textbook algorithms. */
  readonly expander: CellExpander | undefined;

  constructor(
    readonly request: SearchRequest,
    readonly need: Need,
  ) {
    const { view, settings, limits } = request;
    const { weight, pathmax, turnCost } = settings;
    const problem = new (turnCost > 0 ? HeadingProblem : CellProblem)(request);
    const isTextbook = settings.textbook || request.trace !== undefined || pathmax || turnCost > 0;
    let { algorithm } = settings;
    const mayLeap = need === 'first-try' || need === 'speed';
    if (algorithm === 'auto' && mayLeap && !isTextbook && mayJump(request)) {
      if (need === 'first-try' && isNear(request)) this.allowance = EXPANSIONS_WHEN_NEAR;
      else if (view.movement.jumps.unevenCount <= view.shape.cellCount * MOST_UNEVEN) algorithm = 'jps';
    }
    if (algorithm === 'auto' || (!mayLeap && LEAPING.includes(algorithm))) algorithm = 'astar';
    if (algorithm === 'jps' && request.targets.length > MOST_GOALS_FOR_JUMPS) algorithm = 'astar';
    this.problem = problem;
    this.visitsEveryCell = !LEAPING.includes(algorithm);

    const isTuned = !isTextbook && need !== 'mending' && view.shape.isSquare;
    let expander: CellExpander | undefined;
    if (algorithm === 'jps') expander = new JumpExpander(request);
    else if (algorithm === 'any-angle') expander = new AnyAngleExpander(request);
    else if (isTuned && (algorithm === 'astar' || algorithm === 'dijkstra')) expander = new StepExpander(request);
    this.expander = expander;
    if (algorithm === 'jps' && weight > 1 && !request.trace) {
      // Jumps must reopen, and a weighted search that does not head straight for its goal then does so endlessly.
      this.allowance =
        EXPANSIONS_WHEN_NEAR + 2 * Math.ceil(Math.sqrt(view.shape.squaredDistance(request.start, request.targets[0])));
    }

    const listener = request.trace && {
      hear: request.trace,
      nameOf: (node: number) => view.shape.pointOf(problem.cellOf(node)),
    };
    this.search = expander
      ? new BestFirstSearch(problem.workspace.frontier(), traced(expander, listener), limits)
      : beginSearch(problem, {
          algorithm: algorithm as TextbookAlgorithm,
          weight,
          pathmax,
          ...limits,
          isRetried: !listener,
          listener,
        });
  }

  /** A route of nodes as cells, each joined to the next by a straight run of steps or, at any angle, a segment. */
  cornersOf(route: number[]): number[] {
    const { expander, problem } = this;
    return expander instanceof JumpExpander ? expander.cornersOf(route) : route.map((node) => problem.cellOf(node));
  }
}

function mayJump({ view, targets, limits }: SearchRequest): boolean {
  return !limits.exhaustive && targets.length <= MOST_GOALS_FOR_JUMPS && !view.obstacleToPruning;
}

function isNear({ view, start, targets }: SearchRequest): boolean {
  return targets.some((target) => view.shape.squaredDistance(start, target) <= NEAR * NEAR);
}
