/** Measures algorithms against one another on one problem. */
import {
  type Algorithm,
  createFinder,
  type Finder,
  type FinderOptions,
  type PathResult,
  type QueryOptions,
  type TraceEvent,
  WayfastError,
} from '../../index.js';
import { leavesOpen, startsPass } from '../../render/index.js';
import { timed } from '../terminal/figures.js';
import type { Node, Problem } from './problem.js';

/** Quick searches are repeated in rounds, so that the first one is not charged for compiling the code they share. */
const ROUNDS = 4;
const ROUND_MILLISECONDS = 8;
const SLOW_MILLISECONDS = 250;
const ROUNDING = 1e-9;
/** The sets of options to leave out, in order, until the algorithm accepts the rest. */
const TUNINGS = [
  [],
  ['pathmax'],
  ['weight'],
  ['weight', 'pathmax'],
  ['landmarks', 'pathmax'],
  ['heuristic', 'landmarks', 'weight', 'pathmax'],
] as const;

export interface Row {
  readonly algorithm: Algorithm;
  readonly status: PathResult['status'] | 'timed-out';
  readonly cost: number;
  /** The fraction by which the cost is over the optimum. */
  readonly excess: number | null;
  readonly expanded: number;
  peakOpen: number | null;
  milliseconds: number;
  /** The flags that this algorithm does not take. */
  readonly ignored: readonly string[];
}

interface Contender {
  readonly algorithm: Algorithm;
  readonly finder: Finder<Node>;
  readonly ignored: readonly string[];
}

/** An algorithm with as much of the tuning as it can use. One that does not suit the map is left out, unless named. */
export function contenderFor(
  algorithm: Algorithm,
  problem: Problem,
  options: FinderOptions<Node>,
  { isNamed, within }: { readonly isNamed: boolean; readonly within: number | undefined },
): Contender | undefined {
  for (const dropped of TUNINGS) {
    const without = Object.fromEntries(dropped.map((name) => [name, undefined]));
    try {
      const finder = createFinder(problem.searchable, { ...options, ...without, algorithm });
      // Some options are refused only when a query is made.
      finder.cost(problem.from, problem.to, { avoid: problem.avoid, within, maxExpansions: 0 });
      const given = dropped.filter((name) => options[name] !== undefined);
      // Only a table of estimates makes the heuristic a function.
      const ignored = given.map((name) => (typeof options[name] === 'function' ? 'estimates' : name));
      return { algorithm, finder, ignored };
    } catch (error) {
      const isRefusal = error instanceof WayfastError && error.code === 'unsupported-option';
      if (!isRefusal || (isNamed && dropped === TUNINGS.at(-1))) throw error;
    }
  }
  return undefined;
}

interface TrialOptions {
  readonly query: QueryOptions<Node>;
  readonly optimum: number;
  /** How long to wait for each search. */
  readonly milliseconds: number;
}

export function measure(contenders: readonly Contender[], { from, to }: Problem, options: TrialOptions): Row[] {
  const { query, optimum } = options;
  const rows = contenders.map(({ algorithm, finder, ignored }): Row => {
    const run = finder.start(from, to, query);
    const { value: result, milliseconds } = timed(() => run.advance({ milliseconds: options.milliseconds }));
    const { status = 'timed-out', cost = Infinity } = result ?? {};
    const excess = status !== 'found' ? null : Math.abs(cost - optimum) <= ROUNDING * optimum ? 0 : cost / optimum - 1;
    return { algorithm, status, cost, excess, expanded: run.stats.expanded, peakOpen: null, milliseconds, ignored };
  });
  const finished = rows.flatMap((row, index) => (row.status === 'timed-out' ? [] : { row, ...contenders[index] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { row, finder } of finished) {
      if (round > 0 && row.milliseconds > SLOW_MILLISECONDS) continue;
      for (const end = performance.now() + ROUND_MILLISECONDS; performance.now() < end; ) {
        row.milliseconds = Math.min(row.milliseconds, timed(() => finder.find(from, to, query)).milliseconds);
      }
    }
  }
  for (const { row, finder, algorithm } of finished) {
    // A traced auto would be textbook A*, and a traced search floods a map where the real one saw there was no route.
    const isAnotherSearch = algorithm === 'auto' || (row.status === 'unreachable' && row.expanded === 0);
    if (isAnotherSearch) continue;
    const { onEvent, peak } = openCounter();
    const isDone = finder.start(from, to, { ...query, trace: onEvent }).advance({ milliseconds: options.milliseconds });
    row.peakOpen = isDone ? peak() : null;
  }
  return rows;
}

function openCounter(): { onEvent(event: TraceEvent<Node>): void; peak(): number } {
  let open = 0;
  let peak = 0;
  let hasExpanded = false;
  return {
    onEvent(event): void {
      if (hasExpanded && startsPass(event)) open = 0;
      hasExpanded ||= leavesOpen(event);
      if (event.type !== 'improve') open += leavesOpen(event) ? -1 : 1;
      peak = Math.max(peak, open);
    },
    peak: () => peak,
  };
}
