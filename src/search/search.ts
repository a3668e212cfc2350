import { MAP_ONLY_ALGORITHMS } from '../core/names.js';
import { checkAlgorithm, checkOptions, FINDER_RULES, QUERY_RULES, type Rules, unsupported } from '../core/options.js';
import { failure, SearchTask } from '../core/search.js';
import type { FinderOptions, PathResult, QueryOptions } from '../core/types.js';
import type { TextbookAlgorithm } from './problem.js';
import { beginSearch } from './solve.js';
import { DEFAULT_MAX_STATES, MAX_STATES_RULE, MOST_STATES, NumberedSpace, type StateSpace } from './state-space.js';

/** The options of `search`. The default algorithm is A*. */
export interface SearchOptions<State>
  extends Pick<FinderOptions<State>, 'algorithm' | 'weight' | 'pathmax'>,
    Pick<QueryOptions<State>, 'maxCost' | 'maxExpansions' | 'trace'> {
  /**
   * The most states to hold. Past it, the search stops with the reason `'max-expansions'`. Default 1,000,000, or the
   * most allowed (16,000,000) when `maxExpansions` is above 1,000,000.
   *
   * The search also stops if one state has more successors than this, or if it has added to OPEN ten times as often.
   * For these two checks, the limit counts as at least 1,000,000.
   */
  readonly maxStates?: number | undefined;
}

/** Each cheaper way to a known state takes memory too, so there is a limit on those as well. */
const WAYS_PER_STATE = 10;

/** A function, because reading the shared rules at the top level would keep them in every bundle. */
export function searchRules(): Rules {
  const { algorithm, weight, pathmax } = FINDER_RULES;
  const { maxCost, maxExpansions, trace } = QUERY_RULES;
  return { algorithm, weight, pathmax, maxCost, maxExpansions, maxStates: MAX_STATES_RULE, trace };
}

/** The algorithm to run. It refuses what no state space can honour; `subject` is what a message calls the space. */
export function checkedAlgorithm<State>(options: SearchOptions<State>, subject: string): TextbookAlgorithm {
  const { algorithm = 'auto', weight, pathmax } = options;
  if (MAP_ONLY_ALGORITHMS.includes(algorithm)) {
    throw unsupported(subject, { option: 'algorithm', value: algorithm }, 'Use astar.');
  }
  checkAlgorithm({ algorithm, weight, pathmax });
  return algorithm === 'auto' ? 'astar' : (algorithm as TextbookAlgorithm);
}

/** Finds a way from the start to a goal in any state space. The path is a list of states. */
export function search<State>(
  space: StateSpace<State>,
  options: SearchOptions<NoInfer<State>> = {},
): PathResult<State> {
  checkOptions(options, searchRules(), 'search');
  const { weight = 1, pathmax = false, maxCost = Infinity, maxExpansions, trace } = options;
  const algorithm = checkedAlgorithm(options, 'A state space');
  const { maxStates = (maxExpansions ?? 0) > DEFAULT_MAX_STATES ? MOST_STATES : DEFAULT_MAX_STATES } = options;
  const problem = new NumberedSpace(space, maxStates);
  const nameOf = (node: number): State => problem.states[node];
  const running = beginSearch(problem, {
    algorithm,
    weight,
    pathmax,
    maxCost,
    maxExpansions: maxExpansions ?? Infinity,
    exhaustive: false,
    listener: trace && { onEvent: trace, nameOf },
  });
  const task = new SearchTask(running, (route) => route.map(nameOf));
  const maxGenerated = WAYS_PER_STATE * Math.max(maxStates, DEFAULT_MAX_STATES);
  // A search that has had to leave a step out can no longer vouch for any answer, so it is checked after each node.
  for (;;) {
    const isDone = task.run(1);
    if (problem.isFull || running.generated > maxGenerated) return failure('max-expansions', task.stats);
    if (isDone) return task.result();
  }
}
