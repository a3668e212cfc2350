import { WayfastError } from '../core/errors.js';
import { hasTrait } from '../core/names.js';
import { checkOptions, oneOf, type Rule, unsupported } from '../core/options.js';
import { failure } from '../core/search.js';
import type { PathResult } from '../core/types.js';
import { checkedAlgorithm, type SearchOptions, search, searchRules } from '../search/search.js';
import type { StateSpace } from '../search/state-space.js';
import { afterSliding, cellsOf, checkedBoard, DIRECTION_COUNT, isSolvable, neighboursOn } from './board.js';
import { type Estimator, namedEstimator, type PuzzleHeuristic } from './heuristics.js';
import { TileIdaStar } from './idastar.js';
import { PUZZLE_HEURISTICS } from './names.js';
import { PatternEstimator } from './patterns.js';

/** The options of `solvePuzzle`. The default algorithm is a tuned IDA*; with `trace` or `weight` it is A*. */
export interface PuzzleOptions extends SearchOptions<number[]> {
  /** The board to reach, of the same size. Default 1, 2, 3 and so on, with the blank last. */
  readonly goal?: ArrayLike<number> | undefined;
  /** By default linear conflict, which the tuned IDA* changes for pattern databases when a 15-puzzle proves hard. */
  readonly heuristic?: PuzzleHeuristic | undefined;
}

/** A tile, and the way that it slides into the blank. */
export interface PuzzleMove {
  /** The number on the tile. */
  readonly tile: number;
  /** The way that the tile moves. The blank moves the opposite way. */
  readonly direction: 'right' | 'down' | 'left' | 'up';
}

/** `path` holds the boards from start to goal, and `cost` is the number of moves. */
export interface PuzzleResult extends PathResult<number[]> {
  /** The moves in order. Empty when no solution was found. */
  readonly moves: PuzzleMove[];
}

type Boards = PathResult<number[]>;

/** A board that needs more than this is worth building the pattern databases. An 8-puzzle never does. */
const EASY_EXPANSIONS = 200_000;
/** A weak heuristic could take years over a 15-puzzle. */
const NAMED_HEURISTIC_EXPANSIONS = 1_000_000_000;

const TILE_LIST: Rule = [(value) => typeof value === 'object', 'a list of tiles'];

/** Solves an 8-puzzle or a 15-puzzle, by default in the fewest moves. Tiles are given row by row; 0 is the blank. */
export function solvePuzzle(tiles: ArrayLike<number>, options: PuzzleOptions = {}): PuzzleResult {
  checkOptions(options, { goal: TILE_LIST, heuristic: oneOf(PUZZLE_HEURISTICS), ...searchRules() }, 'solvePuzzle');
  const start = checkedBoard(tiles, 'board');
  const { goal: wanted = start.map((_, cell) => (cell + 1) % start.length), heuristic, ...method } = options;
  const { algorithm = 'auto', weight = 1 } = method;
  checkedAlgorithm(method, 'A puzzle');
  if (heuristic && !hasTrait(algorithm, 'heuristic')) throw unsupported(`The algorithm ${algorithm}`, 'heuristic');
  const goal = checkedBoard(wanted, 'goal');
  if (goal.length !== start.length) {
    const message = `The board has ${start.length} tiles but the goal has ${goal.length}. Make them the same size.`;
    throw new WayfastError('invalid-map', message, { details: { option: 'goal', value: wanted } });
  }
  const homes = cellsOf(goal);
  if (!isSolvable(start, homes)) return { ...failure('no-route', { expanded: 0, generated: 0 }), moves: [] };
  const isTuned = (algorithm === 'auto' || algorithm === 'idastar') && weight === 1 && !method.trace;
  const estimator = namedEstimator(heuristic ?? 'linear-conflict', homes);
  const result = isTuned
    ? solveByIdaStar(start, homes, estimator, options)
    : search(boardSpace(start, homes, estimator), method);
  return { ...result, moves: result.path.slice(1).map((board, move) => moveBetween(result.path[move], board)) };
}

function solveByIdaStar(start: number[], homes: number[], estimator: Estimator, options: PuzzleOptions): Boards {
  const { heuristic, maxCost = Infinity, maxExpansions = heuristic ? NAMED_HEURISTIC_EXPANSIONS : Infinity } = options;
  const firstLimit = heuristic || start.length < 16 ? maxExpansions : Math.min(maxExpansions, EASY_EXPANSIONS);
  const idaStar = new TileIdaStar(start);
  let ending = idaStar.run(estimator, { maxCost, maxExpansions: firstLimit });
  if (ending === 'max-expansions' && firstLimit < maxExpansions) {
    ending = idaStar.run(new PatternEstimator(homes), { maxCost, maxExpansions });
  }
  const { expanded, generated, route } = idaStar;
  if (ending !== 'goal') return failure(ending, { expanded, generated });
  const path = [start];
  for (const cell of route) path.push(afterSliding(path[path.length - 1], cell));
  return { status: 'found', path, cost: route.length, stats: { expanded, generated } };
}

function boardSpace(start: number[], homes: readonly number[], estimator: Estimator): StateSpace<number[]> {
  const neighbours = neighboursOn(Math.sqrt(start.length));
  return {
    start,
    isGoal: (board) => board.every((tile, cell) => homes[tile] === cell),
    *successors(board): Iterable<[number[], number]> {
      const first = board.indexOf(0) * DIRECTION_COUNT;
      for (const cell of neighbours.subarray(first, first + DIRECTION_COUNT)) {
        if (cell >= 0) yield [afterSliding(board, cell), 1];
      }
    },
    heuristic: (board) => estimator.reset(board),
    key: (board) => String.fromCharCode(...board),
  };
}

function moveBetween(before: readonly number[], after: readonly number[]): PuzzleMove {
  const from = after.indexOf(0);
  const shift = before.indexOf(0) - from;
  const direction = shift === 1 ? 'right' : shift === -1 ? 'left' : shift > 0 ? 'down' : 'up';
  return { tile: before[from], direction };
}
