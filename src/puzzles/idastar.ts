/**
 * IDA* for sliding tiles. The general IDA* makes a new board for each node, and hard 15-puzzles have millions. This one
 * moves one board in place and undoes the moves, so it allocates nothing for each node.
 * It keeps no table of boards: short cycles are rare here, and refusing to undo the last move is enough.
 */
import type { Ending, Limits } from '../core/search.js';
import { DIRECTION_COUNT, neighboursOn } from './board.js';
import type { Estimator } from './heuristics.js';

/** No solvable board needs more moves than this, so no pass goes deeper. */
const LONGEST_SOLUTION = 80;

export class TileIdaStar {
  expanded = 0;
  generated = 1;
  /** After `'goal'`: the blank's cell after each move. */
  route: number[] = [];
  /** No solution is shorter. It is kept when `run` is called again with a better estimator. */
  private bound = 0;
  private readonly neighbours: Int8Array;

  /** The board must be solvable. */
  constructor(private readonly start: readonly number[]) {
    this.neighbours = neighboursOn(Math.sqrt(start.length));
  }

  run(estimator: Estimator, { maxCost, maxExpansions }: Limits): Ending {
    const estimate = estimator.reset(this.start);
    if (estimate === 0) return 'goal';
    for (this.bound = Math.max(this.bound, estimate); this.bound <= maxCost; ) {
      const ending = this.pass(estimator, maxExpansions);
      if (ending) return ending;
    }
    return 'max-cost';
  }

  /** Without an ending, it leaves the estimator as it was and raises the bound to the lowest f that it cut off. */
  private pass(estimator: Estimator, maxExpansions: number): Ending | undefined {
    if (this.expanded >= maxExpansions) return 'max-expansions';
    this.expanded += 1;
    const { neighbours, bound } = this;
    const board = Uint8Array.from(this.start);
    // For each depth: where the blank was, and which way it went.
    const blanks = new Int8Array(LONGEST_SOLUTION + 1);
    const directions = new Uint8Array(LONGEST_SOLUTION + 1);
    let nextBound = LONGEST_SOLUTION;
    let blank = board.indexOf(0);
    let previous = -1;
    let depth = 0;
    for (let direction = 0; direction < DIRECTION_COUNT || depth > 0; direction++) {
      if (direction === DIRECTION_COUNT) {
        board[blank] = board[previous];
        estimator.slide(board[blank], previous, blank);
        blank = previous;
        depth -= 1;
        direction = directions[depth];
        previous = depth > 0 ? blanks[depth - 1] : -1;
        continue;
      }
      const cell = neighbours[blank * DIRECTION_COUNT + direction];
      if (cell < 0 || cell === previous) continue;
      const tile = board[cell];
      const estimate = estimator.slide(tile, cell, blank);
      const f = depth + 1 + estimate;
      this.generated += 1;
      if (f > bound) {
        if (f < nextBound) nextBound = f;
        estimator.slide(tile, blank, cell);
        continue;
      }
      blanks[depth] = blank;
      directions[depth] = direction;
      depth += 1;
      if (estimate === 0) {
        this.route = [...blanks.subarray(1, depth), cell];
        return 'goal';
      }
      if (this.expanded >= maxExpansions) return 'max-expansions';
      this.expanded += 1;
      board[blank] = tile;
      previous = blank;
      blank = cell;
      direction = -1;
    }
    this.bound = nextBound;
    return undefined;
  }
}
