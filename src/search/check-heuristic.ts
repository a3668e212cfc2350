import { BestFirstSearch } from '../core/best-first.js';
import { Workspace } from '../core/frontier.js';
import { checkOptions } from '../core/options.js';
import { Steps } from './problem.js';
import { DEFAULT_MAX_STATES, MAX_STATES_RULE, NumberedSpace, type StateSpace } from './state-space.js';

/** What `checkHeuristic` found. A counter-example is always real; a pass is proof only when `complete` is true. */
export interface HeuristicReport<State> {
  /** No estimate is above the cost from its state to the cheapest goal. */
  readonly admissible: boolean;
  /** No estimate falls by more than a step costs, and every goal's is 0. */
  readonly consistent: boolean;
  /** False when a limit left part of the space unexplored. */
  readonly complete: boolean;
  /** How many states were checked. */
  readonly states: number;
  /** A state whose estimate is too high, with a path from it to a goal that costs less. */
  readonly overestimate?: {
    /** The state. */
    readonly state: State;
    /** The heuristic's value for it. */
    readonly estimate: number;
    /** The cost of `path`. */
    readonly cost: number;
    /** A path from the state to a goal. */
    readonly path: State[];
  };
  /** A step over which the estimate falls by more than the step costs. */
  readonly inconsistency?: {
    /** The state before the step. */
    readonly from: State;
    /** The state after it. */
    readonly to: State;
    /** The step's cost. */
    readonly cost: number;
    /** The heuristic's value for `from`. */
    readonly fromEstimate: number;
    /** The heuristic's value for `to`. */
    readonly toEstimate: number;
  };
}

/** The explored steps, as a linked list of those into each node. */
interface StepsInto {
  readonly first: number[];
  readonly next: number[];
  readonly sources: number[];
  readonly costs: number[];
}

const MOST_STEPS = 16_000_000;
/** Sums that are equal on paper may differ by this share. */
const ROUNDING = 1e-12;

/** Explores the states that the start can reach, nearest first and up to `maxStates` (default 1,000,000) of them. */
export function checkHeuristic<State>(
  space: StateSpace<State>,
  options: { readonly maxStates?: number | undefined } = {},
): HeuristicReport<State> {
  checkOptions(options, { maxStates: MAX_STATES_RULE }, 'checkHeuristic');
  const problem = new NumberedSpace(space, options.maxStates ?? DEFAULT_MAX_STATES);
  const { states } = problem;
  const estimates = [problem.estimate(0)];
  const into: StepsInto = { first: [-1], next: [], sources: [], costs: [] };
  const steps = new Steps();
  let inconsistency: HeuristicReport<State>['inconsistency'];
  let from = 0;
  for (; from < states.length && !problem.isFull && into.next.length < MOST_STEPS; from++) {
    steps.count = 0;
    problem.successors(from, steps);
    while (estimates.length < states.length) {
      estimates.push(problem.estimate(estimates.length));
      into.first.push(-1);
    }
    for (let step = 0; step < steps.count; step++) {
      const to = steps.nodes[step];
      const cost = steps.costs[step];
      into.first[to] = into.next.push(into.first[to]) - 1;
      into.sources.push(from);
      into.costs.push(cost);
      if (!inconsistency && exceeds(estimates[from], cost + estimates[to])) {
        const [fromEstimate, toEstimate] = [estimates[from], estimates[to]];
        inconsistency = { from: states[from], to: states[to], cost, fromEstimate, toEstimate };
      }
    }
  }
  const overestimate = findOverestimate(problem, into, estimates);
  return {
    admissible: !overestimate,
    consistent: !overestimate && !inconsistency,
    complete: from === states.length && !problem.isFull,
    states: states.length,
    ...(overestimate && { overestimate }),
    ...(inconsistency && { inconsistency }),
  };
}

/** Dijkstra's algorithm backwards from the goals, which stops at the first state whose true cost is overestimated. */
function findOverestimate<State>(
  problem: NumberedSpace<State>,
  into: StepsInto,
  estimates: readonly number[],
): HeuristicReport<State>['overestimate'] {
  const frontier = new Workspace(estimates.length).frontier();
  const backwards = new BestFirstSearch(
    frontier,
    {
      goal: -1,
      priorityPerCost: 1,
      isGoal: (node) => exceeds(estimates[node], frontier.costs[frontier.entryOf(node)]),
      seed(): void {
        for (let node = 0; node < estimates.length; node++) if (problem.isGoal(node)) frontier.add(node, -1, 0, 0);
      },
      expand(_, entry): void {
        for (let step = into.first[frontier.nodes[entry]]; step >= 0; step = into.next[step]) {
          const cost = frontier.costs[entry] + into.costs[step];
          if (frontier.improves(into.sources[step], cost)) frontier.add(into.sources[step], entry, cost, cost);
        }
      },
    },
    { maxCost: Infinity, maxExpansions: Infinity },
  );
  if (backwards.run(Infinity) !== 'goal') return undefined;
  const route = backwards.route().reverse();
  const path = route.map((node) => problem.states[node]);
  return { state: path[0], estimate: estimates[route[0]], cost: backwards.cost, path };
}

function exceeds(estimate: number, cost: number): boolean {
  return estimate > cost * (1 + ROUNDING);
}
