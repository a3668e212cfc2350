/** Boards are lists of tiles, row by row, with 0 for the blank. */
import { describe, WayfastError } from '../core/errors.js';

/** The directions in which the blank is tried: right, down, left, up. */
export const DIRECTION_COUNT = 4;

/** A copy of a user's board. `role` is what a message calls it. */
export function checkedBoard(tiles: ArrayLike<number>, role: 'board' | 'goal'): number[] {
  const details = role === 'goal' ? { option: role, value: tiles } : { value: tiles };
  const invalid = (fault: string): Error => new WayfastError('invalid-map', `The ${role} ${fault}`, { details });
  if (typeof tiles !== 'object' || (tiles?.length !== 9 && tiles?.length !== 16)) {
    const fault =
      typeof tiles === 'object' && tiles?.length >= 0 ? `has ${tiles.length} tiles` : `is ${describe(tiles)}`;
    throw invalid(`${fault}. Give one list of 9 or 16 numbers, row by row, with 0 for the blank.`);
  }
  const board = Array.from(tiles);
  const fix = `Use each number from 0 to ${board.length - 1} once, with 0 for the blank.`;
  for (const [cell, tile] of board.entries()) {
    if (!Number.isInteger(tile) || tile < 0 || tile >= board.length) {
      throw invalid(`has ${describe(tile)} in place ${cell + 1}. ${fix}`);
    }
    if (board.indexOf(tile) < cell) {
      const missing = board.findIndex((_, other) => !board.includes(other));
      throw invalid(`has ${tile} in places ${board.indexOf(tile) + 1} and ${cell + 1}, and no ${missing}. ${fix}`);
    }
  }
  return board;
}

/** For each tile, its cell. */
export function cellsOf(board: readonly number[]): number[] {
  return board.map((_, tile) => board.indexOf(tile));
}

/** The number of steps between two cells. */
export function distance(from: number, to: number, side: number): number {
  return Math.abs((from % side) - (to % side)) + Math.abs(Math.floor(from / side) - Math.floor(to / side));
}

/** At `cell * DIRECTION_COUNT + direction`: the neighbouring cell, or -1 at the edge. */
export function neighboursOn(side: number): Int8Array {
  const neighbours = new Int8Array(side * side * DIRECTION_COUNT);
  for (let cell = 0; cell < side * side; cell++) {
    for (const [direction, next] of [cell + 1, cell + side, cell - 1, cell - side].entries()) {
      const isOnBoard = next >= 0 && next < side * side && distance(cell, next, side) === 1;
      neighbours[cell * DIRECTION_COUNT + direction] = isOnBoard ? next : -1;
    }
  }
  return neighbours;
}

/** The board after the tile in a cell has slid into the blank. */
export function afterSliding(board: readonly number[], cell: number): number[] {
  const next = board.slice();
  next[board.indexOf(0)] = board[cell];
  next[cell] = 0;
  return next;
}

/** Each move is one swap and one step of the blank, so the two counts must be both odd or both even. */
export function isSolvable(board: readonly number[], homes: readonly number[]): boolean {
  let parity = distance(board.indexOf(0), homes[0], Math.sqrt(board.length));
  for (let later = 1; later < board.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) if (homes[board[earlier]] > homes[board[later]]) parity += 1;
  }
  return parity % 2 === 0;
}
