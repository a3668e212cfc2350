/** The named heuristics, kept up to date move by move. `homes` gives each tile's cell on the goal board. */
import { distance } from './board.js';

/** An admissible estimate of the moves left, which is 0 on the goal board alone. */
export interface Estimator {
  /** Starts from scratch from a board, and returns its estimate. */
  reset(board: ArrayLike<number>): number;
  /** Follows one move, and returns the new estimate. */
  slide(tile: number, from: number, to: number): number;
}

/**
 * The estimates for a sliding puzzle, weakest first. Each is admissible. Linear conflict is the Manhattan distance,
 * plus two moves for each tile that must leave its own row or column to let others pass.
 */
export type PuzzleHeuristic = 'misplaced' | 'manhattan' | 'linear-conflict';

const MOST_CELLS = 16;

/** Scores each tile by its own cell alone. */
class TileSum implements Estimator {
  private readonly scores = new Uint8Array(MOST_CELLS * MOST_CELLS);
  private sum = 0;

  constructor(homes: readonly number[], score: (cell: number, home: number) => number) {
    for (let tile = 1; tile < homes.length; tile++) {
      for (let cell = 0; cell < homes.length; cell++) this.scores[tile * MOST_CELLS + cell] = score(cell, homes[tile]);
    }
  }

  reset(board: ArrayLike<number>): number {
    this.sum = 0;
    for (let cell = 0; cell < board.length; cell++) this.sum += this.scores[board[cell] * MOST_CELLS + cell];
    return this.sum;
  }

  slide(tile: number, from: number, to: number): number {
    this.sum += this.scores[tile * MOST_CELLS + to] - this.scores[tile * MOST_CELLS + from];
    return this.sum;
  }
}

/** A line's code has a digit for each cell: 0, or 1 more than the tile's home place if that lies in this line. */
const DIGIT_BITS = 3;
const LONGEST_LINE = 4;
let penaltiesByCode: Uint8Array | undefined;

/** Two moves for each tile that must leave its line so that the rest stand in order. */
function linePenalty(code: number): number {
  const longestRiseTo = [0, 0, 0, 0, 0, 0, 0, 0];
  let tiles = 0;
  for (let rest = code; rest > 0; rest >>= DIGIT_BITS) {
    const digit = rest & ((1 << DIGIT_BITS) - 1);
    if (digit === 0) continue;
    tiles += 1;
    longestRiseTo[digit] = Math.max(...longestRiseTo.slice(0, digit)) + 1;
  }
  return 2 * (tiles - Math.max(...longestRiseTo));
}

/** Manhattan distance, plus the detours of tiles that are in their own row or column but in each other's way. */
class LinearConflict implements Estimator {
  private readonly penalties: Uint8Array;
  /** For each cell, its row and its column as indexes into `codes`. */
  private readonly rows = new Uint8Array(MOST_CELLS);
  private readonly columns = new Uint8Array(MOST_CELLS);
  /** What each tile in each cell adds to the code of its row, and of its column. */
  private readonly rowTerms = new Int32Array(MOST_CELLS * MOST_CELLS);
  private readonly columnTerms = new Int32Array(MOST_CELLS * MOST_CELLS);
  private readonly codes = new Int32Array(2 * LONGEST_LINE);
  private penalty = 0;

  constructor(
    homes: readonly number[],
    private readonly manhattan: TileSum,
  ) {
    penaltiesByCode ??= new Uint8Array(1 << (DIGIT_BITS * LONGEST_LINE)).map((_, code) => linePenalty(code));
    this.penalties = penaltiesByCode;
    const side = Math.sqrt(homes.length);
    for (let cell = 0; cell < homes.length; cell++) {
      const [x, y] = [cell % side, Math.floor(cell / side)];
      this.rows[cell] = y;
      this.columns[cell] = LONGEST_LINE + x;
      for (let tile = 1; tile < homes.length; tile++) {
        const [homeX, homeY] = [homes[tile] % side, Math.floor(homes[tile] / side)];
        if (homeY === y) this.rowTerms[tile * MOST_CELLS + cell] = (homeX + 1) << (DIGIT_BITS * x);
        if (homeX === x) this.columnTerms[tile * MOST_CELLS + cell] = (homeY + 1) << (DIGIT_BITS * y);
      }
    }
  }

  reset(board: ArrayLike<number>): number {
    this.codes.fill(0);
    this.penalty = 0;
    for (let cell = 0; cell < board.length; cell++) this.count(board[cell], cell, 1);
    return this.manhattan.reset(board) + this.penalty;
  }

  slide(tile: number, from: number, to: number): number {
    this.count(tile, from, -1);
    this.count(tile, to, 1);
    return this.manhattan.slide(tile, from, to) + this.penalty;
  }

  private count(tile: number, cell: number, sign: number): void {
    this.recode(this.rows[cell], sign * this.rowTerms[tile * MOST_CELLS + cell]);
    this.recode(this.columns[cell], sign * this.columnTerms[tile * MOST_CELLS + cell]);
  }

  private recode(line: number, change: number): void {
    const before = this.codes[line];
    this.codes[line] = before + change;
    this.penalty += this.penalties[before + change] - this.penalties[before];
  }
}

export function namedEstimator(name: PuzzleHeuristic, homes: readonly number[]): Estimator {
  if (name === 'misplaced') return new TileSum(homes, (cell, home) => Number(cell !== home));
  const manhattan = new TileSum(homes, (cell, home) => distance(cell, home, Math.sqrt(homes.length)));
  return name === 'manhattan' ? manhattan : new LinearConflict(homes, manhattan);
}
