import { BestFirstSearch } from '../../core/best-first.js';
import type { Search } from '../../core/search.js';
import { traced } from '../../core/trace.js';
import type { TextbookAlgorithm } from '../../search/problem.js';
import { beginSearch } from '../../search/solve.js';
import { type Leg, legsOf, linkBetween } from '../path/legs.js';
import { AnyAngleExpander } from './any-angle-expander.js';
import type { CellExpander } from './cell-expander.js';
import { JumpExpander } from './jump-expander.js';
import { KernelSearch } from './kernel-search.js';
import { chooseMethod, type Method, type Need } from './method.js';
import { CellProblem, HeadingProblem } from './problems.js';
import type { SearchRequest } from './request.js';
import { StepExpander } from './step-expander.js';

const EXPANDERS = { jumps: JumpExpander, steps: StepExpander, segments: AnyAngleExpander };

/** One search for a query. It hides which kind of search it is. */
export class Attempt {
  readonly method: Method;
  readonly search: Search;
  readonly problem: CellProblem;
  /** Undefined for the textbook algorithms. */
  readonly expander: CellExpander | undefined;
  /** The entry at which a partial path ends; -1 for the search's own route. */
  partialEnd = -1;
  /** Whether it has been carried on across edits, so that its route must be checked. */
  isRepaired = false;
  private found: number[] | undefined = undefined;

  constructor(
    readonly request: SearchRequest,
    readonly need: Need,
  ) {
    const { view, settings, limits, trace } = request;
    const { weight, pathmax, turnCost } = settings;
    const method = chooseMethod(request, need);
    const problem = new (turnCost > 0 ? HeadingProblem : CellProblem)(request);
    const listener = trace && { onEvent: trace, nameOf: (node: number) => view.shape.pointOf(problem.cellOf(node)) };
    const algorithm = method.algorithm as TextbookAlgorithm;
    this.method = method;
    this.problem = problem;
    if (method.expander === 'textbook') {
      this.expander = undefined;
      this.search = beginSearch(problem, { algorithm, weight, pathmax, ...limits, isRetried: !listener, listener });
      return;
    }
    const { tables } = view.movement;
    const suitsKernel =
      method.expander === 'jumps' &&
      request.isBlocking &&
      request.goal >= 0 &&
      request.estimator.isUsual &&
      !limits.exhaustive;
    // Asked for first, so that new tables are built in the kernel's memory and need not move.
    if (suitsKernel) tables.requestKernel();
    const expander = new EXPANDERS[method.expander](request);
    tables.reserve();
    this.expander = expander;
    this.search =
      suitsKernel && tables.kernel && expander.bucketWidth > 0
        ? new KernelSearch(request, expander as JumpExpander)
        : new BestFirstSearch(problem.workspace.frontier(), traced(expander, listener), limits);
  }

  /** After this many expansions another attempt would do better. */
  get allowance(): number {
    return this.search instanceof KernelSearch && !this.search.kernel ? 0 : (this.method.allowance ?? Infinity);
  }

  /** The nodes of the route, once the search has ended. */
  get route(): number[] {
    const { search, partialEnd } = this;
    this.found ??= partialEnd >= 0 && search.frontier ? search.frontier.routeTo(partialEnd) : search.route();
    return this.found;
  }

  /** The route, cut at its links. Each cell is joined to the next by a straight run of steps or, at any angle, a segment. */
  legs(): Leg[] {
    const { expander, problem, route } = this;
    const cells = expander ? route : route.map((node) => problem.cellOf(node));
    const legs = this.request.view.hasLinks ? legsOf(cells, (index) => this.linkTo(index)) : [{ link: 0, cells }];
    if (expander) for (const leg of legs) leg.cells = expander.cornersOf(leg.cells);
    return legs;
  }

  private linkTo(index: number): number {
    const { expander, route } = this;
    const [from, to] = [route[index - 1], route[index]];
    const costOnFoot = expander?.costOnFoot?.bind(expander, from, to);
    return costOnFoot ? linkBetween(this.request.view, from, to, costOnFoot) : this.problem.linkBetween(from, to);
  }
}
