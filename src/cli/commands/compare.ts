import { Command, InvalidArgumentError } from 'commander';
import { ALGORITHMS } from '../../core/names.js';
import { type Algorithm, createFinder } from '../../index.js';
import { alignColumns, formatNumber, toJson } from '../../render/index.js';
import { readMapOrExample } from '../files/example.js';
import { addReaderFlags, type ReaderFlags } from '../files/maps.js';
import { nameOf } from '../files/read.js';
import { commaList, numberFrom } from '../flags.js';
import { type EstimateFlags, estimatesFlag, readTableHeuristic } from '../search/estimates.js';
import { addEndFlags, type EndFlags, problemOn } from '../search/problem.js';
import {
  addLimitFlags,
  addTuningFlags,
  finderOptions,
  queryOptions,
  type SearchFlags,
} from '../search/search-flags.js';
import { contenderFor, measure, type Row } from '../search/trials.js';
import { formatCount, formatDuration } from '../terminal/figures.js';
import { paint, print } from '../terminal/output.js';
import { verdict } from '../terminal/summary.js';

const USUAL_SECONDS = 2;
/** Any-angle search is not limited to the others' moves, so it would seem to beat the optimum. */
const USUAL_ALGORITHMS = ALGORITHMS.filter((name) => name !== 'any-angle');

interface Flags extends EndFlags, EstimateFlags, SearchFlags, ReaderFlags {
  readonly algorithms?: readonly Algorithm[];
  readonly seconds: number;
  readonly json?: boolean;
}

function algorithmList(text: string, earlier?: readonly string[]): string[] {
  const names = commaList(text, earlier);
  if (names.every((name) => ALGORITHMS.includes(name as Algorithm))) return names;
  throw new InvalidArgumentError(`Allowed choices are ${ALGORITHMS.join(', ')}.`);
}

export const EXAMPLES = {
  'wayfast compare maze.txt': 'every algorithm on one maze',
  'wayfast compare arena.map --from 1,11 --to 40,35 --algorithms astar,jps,greedy': 'only some of them',
  'wayfast compare --heuristic euclidean --weight 2': 'tune those that use a heuristic',
  'wayfast compare edges.csv --estimates h.csv --from S --to G': 'a graph with a table of h values',
};

export function command(): Command {
  const compareCommand = new Command('compare')
    .summary('run the algorithms on one problem, side by side')
    .description("Tabulate each algorithm's cost, excess over the optimum, expansions, peak OPEN size and time.")
    .argument('[file]', 'the map, or - for standard input; by default a built-in example')
    .option('--algorithms <names>', 'by default all that suit the map, except any-angle', algorithmList)
    .option('--seconds <limit>', 'how long to wait for each', numberFrom(0), USUAL_SECONDS)
    .option('--json', 'print a list of the rows');
  return addReaderFlags(addLimitFlags(addTuningFlags(addEndFlags(compareCommand)).addOption(estimatesFlag()))).action(
    compare,
  );
}

async function compare(file: string | undefined, flags: Flags): Promise<void> {
  const loaded = await readMapOrExample(file, flags);
  const problem = problemOn(loaded, flags, nameOf(file ?? ''));
  const { searchable, from, to, avoid } = problem;
  const estimates = await readTableHeuristic(problem, file, flags);
  const options = { ...finderOptions(flags, loaded.diagonal), heuristic: estimates?.heuristic ?? flags.heuristic };
  const exact = { ...options, heuristic: undefined, weight: undefined, pathmax: undefined };
  const best = createFinder(searchable, exact).find(from, to, { avoid, within: flags.within, maxCost: flags.maxCost });

  const isNamed = flags.algorithms !== undefined;
  const contenders = (flags.algorithms ?? USUAL_ALGORITHMS).flatMap(
    (name) => contenderFor(name, problem, options, { isNamed, within: flags.within }) ?? [],
  );
  const query = { ...queryOptions(flags), avoid };
  const rows = measure(contenders, problem, { query, optimum: best.cost, milliseconds: flags.seconds * 1000 });
  const heading = [
    verdict(problem, best, flags.within),
    ...(estimates ? [`The estimates are ${estimates.verdict}.`] : []),
  ];
  await print(flags.json ? toJson(rows) : [...heading, '', ...table(rows)]);
  if (!rows.some(({ status }) => status === 'found')) process.exitCode = 1;
}

function table(rows: readonly Row[]): string[] {
  const outcomes = { unreachable: 'no route', stopped: 'stopped', partial: 'partial', 'timed-out': 'gave up' };
  const cells = rows.map(({ algorithm, status, cost, excess, expanded, peakOpen, milliseconds, ignored }) => [
    algorithm,
    status === 'found' ? formatNumber(cost) : outcomes[status],
    excess === null ? '-' : excess === 0 ? '0%' : `${excess > 0 ? '+' : ''}${(excess * 100).toFixed(1)}%`,
    formatCount(expanded),
    peakOpen === null ? '-' : formatCount(peakOpen),
    formatDuration(milliseconds),
    ignored.length > 0 ? `without ${ignored.map((name) => `--${name}`).join(', ')}` : '',
  ]);
  const [heading, ...lines] = alignColumns(
    [['Algorithm', 'Cost', 'Excess', 'Expanded', 'Peak OPEN', 'Time'], ...cells],
    ['left', 'right', 'right', 'right', 'right', 'right'],
  );
  return [paint('bold', heading), ...lines];
}
