/** The 8-puzzle's board, as the user handles it. */
import type { PuzzleOptions } from 'wayfast';
import { hasTrait } from '../../../src/core/names.js';
import type { PuzzleSettings } from './scene.js';

export const PUZZLE_SIDE = 3;
export const TILE_COUNT = PUZZLE_SIDE ** 2;
export const IN_ORDER = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/** The exercise that many textbooks set. */
export const TEXTBOOK_PUZZLE = { tiles: [2, 8, 3, 1, 6, 4, 7, 0, 5], goal: [1, 2, 3, 8, 0, 4, 7, 6, 5] };
const SHUFFLE_MOVES = 40;
/** More than the 181,440 boards that can be reached, so only IDA*, which repeats itself, can be stopped by it. */
const DEEPENING_LIMIT = 200_000;

export function puzzleOptions({ goal, algorithm, heuristic }: PuzzleSettings): PuzzleOptions {
  return {
    ...(goal && { goal }),
    algorithm,
    ...(hasTrait(algorithm, 'heuristic') && { heuristic }),
    ...(algorithm === 'idastar' && { maxExpansions: DEEPENING_LIMIT }),
  };
}

export function placeOf(tiles: readonly number[], tile: number): { column: number; row: number } {
  const index = tiles.indexOf(tile);
  return { column: index % PUZZLE_SIDE, row: Math.floor(index / PUZZLE_SIDE) };
}

export function canSlide(tiles: readonly number[], tile: number): boolean {
  const [from, to] = [placeOf(tiles, tile), placeOf(tiles, 0)];
  return Math.abs(from.column - to.column) + Math.abs(from.row - to.row) === 1;
}

export function slide(tiles: readonly number[], tile: number): number[] {
  return tiles.map((other) => (other === tile ? 0 : other === 0 ? tile : other));
}

/** Made by legal moves, so it can always be solved. */
export function shuffled(goal: readonly number[]): readonly number[] {
  let tiles = goal;
  let last = 0;
  for (let move = 0; move < SHUFFLE_MOVES; move++) {
    const choices = tiles.filter((tile) => tile !== last && canSlide(tiles, tile));
    last = choices[Math.floor(Math.random() * choices.length)];
    tiles = slide(tiles, last);
  }
  return tiles;
}

export function boardAt(boards: Uint8Array, node: number): number[] {
  return [...boards.subarray(node * TILE_COUNT, (node + 1) * TILE_COUNT)];
}

/** Row by row, such as `123/456/78_`. */
export function boardName(tiles: readonly number[]): string {
  return tiles.map((tile, index) => (index > 0 && index % PUZZLE_SIDE === 0 ? '/' : '') + (tile || '_')).join('');
}

/** Row by row, with 0, `_` or `x` for the blank and anything between the tiles. Undefined unless each is there once. */
export function readBoard(text: string): number[] | undefined {
  const tiles = (text.replace(/[_xb*□]/gi, '0').match(/\d/g) ?? []).map(Number);
  return tiles.length === TILE_COUNT && IN_ORDER.every((tile) => tiles.includes(tile)) ? tiles : undefined;
}
