/** The names that the maze generator accepts. The command line and the playground list them from here. */
import type { MazeAlgorithm } from './passages.js';

export const MAZE_ALGORITHMS: readonly MazeAlgorithm[] = ['backtracker', 'prim', 'kruskal', 'wilson'];
