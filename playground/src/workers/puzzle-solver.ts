import { type PuzzleResult, solvePuzzle } from 'wayfast';
import { puzzleOptions, TILE_COUNT } from '../model/puzzle.js';
import type { PuzzleSettings } from '../model/scene.js';
import { Recorder, type Trace } from '../model/trace.js';

export interface PuzzleAnswer {
  readonly result: PuzzleResult;
  readonly trace: Trace;
  /** The tiles of each of the trace's nodes, one board after another. */
  readonly boards: Uint8Array;
}

export function tracePuzzle(settings: PuzzleSettings): PuzzleAnswer {
  const numbers = new Map<string, number>();
  const tiles: number[] = [];
  const recorder = new Recorder<number[]>((board) => {
    const key = board.join('');
    if (!numbers.has(key)) numbers.set(key, tiles.push(...board) / TILE_COUNT - 1);
    return numbers.get(key) as number;
  });
  const result = solvePuzzle(settings.tiles, { ...puzzleOptions(settings), trace: recorder.record });
  return { result, trace: recorder.finish(numbers.size), boards: Uint8Array.from(tiles) };
}
