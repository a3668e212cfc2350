import { Command } from 'commander';
import { ALGORITHMS, MAP_ONLY_ALGORITHMS } from '../../core/names.js';
import { type PuzzleOptions, solvePuzzle, WayfastError } from '../../index.js';
import { PUZZLE_HEURISTICS } from '../../puzzles/names.js';
import { choice, numberFrom, wholeFrom } from '../flags.js';
import { addLimitFlags } from '../search/search-flags.js';
import { addTraceFlags, Recording, type TraceFlags } from '../search/tracing.js';
import { timed } from '../terminal/figures.js';
import { note } from '../terminal/output.js';
import { type Board, boardName, report } from '../terminal/puzzle-report.js';

const PUZZLE_ALGORITHMS = ALGORITHMS.filter((name) => !MAP_ONLY_ALGORITHMS.includes(name));
const BLANK = /^([_xbe*.#□-]|blank)$/i;

type Flags = TraceFlags & Omit<PuzzleOptions, 'goal' | 'trace'> & { readonly goal?: string | undefined };

export const EXAMPLES = {
  'wayfast puzzle "8 6 7 2 5 4 3 0 1"': 'one of the hardest 8-puzzles',
  'wayfast puzzle "2 8 3 1 6 4 7 0 5" --goal "1 2 3 8 0 4 7 6 5" --heuristic misplaced --trace': 'show each step',
  'wayfast puzzle "5 1 3 4 2 0 7 8 9 6 10 12 13 14 11 15" --json': 'a 15-puzzle, for a program',
};

export function command(): Command {
  const puzzle = new Command('puzzle')
    .summary('solve an 8- or 15-puzzle')
    .description('Solve a sliding puzzle in the fewest moves.')
    .argument('<tiles...>', '9 or 16 numbers, row by row, with 0 for the blank')
    .option('--goal <tiles>', 'by default the tiles in order, with the blank last')
    .option('--json', "print the library's result")
    .optionsGroup('Search:')
    .addOption(choice('--algorithm <name>', 'by default auto', PUZZLE_ALGORITHMS))
    .addOption(choice('--heuristic <name>', 'by default the strongest', PUZZLE_HEURISTICS))
    .option('--weight <w>', 'search faster, for at most w times the fewest moves', numberFrom(1))
    .option('--pathmax', 'never let f fall along a path')
    .option('--max-states <n>', 'give up when this many boards are held; by default a million', wholeFrom(1));
  return addTraceFlags(addLimitFlags(puzzle)).action(solve);
}

async function solve(tiles: readonly string[], flags: Flags): Promise<void> {
  const board = parseBoard(tiles.join(' '), 'The board');
  const goal = flags.goal === undefined ? undefined : parseBoard(flags.goal, 'The goal');
  const recording = new Recording<Board>(flags);
  const { algorithm, heuristic, weight, pathmax, maxCost, maxExpansions, maxStates } = flags;
  const options = { goal, algorithm, heuristic, weight, pathmax, maxCost, maxExpansions, maxStates };
  const trace = recording.isWanted ? recording.onEvent : undefined;
  const { value: result, milliseconds } = timed(() => solvePuzzle(board, { ...options, trace }));
  const target = goal ?? board.map((_, cell) => (cell + 1) % board.length);
  await recording.print(result, () => report(result, milliseconds, board, target), { name: boardName });
  if (result.status === 'unreachable' && !goal && board.length === 16) {
    // Putting the blank first flips a 15-puzzle's parity, so the board can always reach that goal.
    note(`It can reach the goal with the blank first, as Korf's boards do: --goal "${[...board.keys()].join(' ')}"`);
  }
  if (result.status !== 'found') process.exitCode = 1;
}

/** Takes any usual separators and brackets, a sign such as `x` for the blank, and an 8-puzzle's digits run together. */
function parseBoard(text: string, role: string): Board {
  const words = text.split(/[\s,;/|[\](){}]+/).filter(Boolean);
  const isRunTogether = /^(\S{9}|\S{3} \S{3} \S{3})$/.test(words.join(' '));
  return (isRunTogether ? [...words.join('')] : words).map((word) => {
    if (/^\d+$/.test(word)) return Number(word);
    if (BLANK.test(word)) return 0;
    const problem = `${role} holds ${JSON.stringify(word)}, which is not a tile.`;
    throw new WayfastError('invalid-map', `${problem} Give 9 or 16 whole numbers, with 0 for the blank.`);
  });
}
