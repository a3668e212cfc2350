/** The names that `solvePuzzle` accepts. The command line lists them from here. */
import type { PuzzleHeuristic } from './heuristics.js';

export const PUZZLE_HEURISTICS: readonly PuzzleHeuristic[] = ['misplaced', 'manhattan', 'linear-conflict'];
