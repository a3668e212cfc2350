/** Every name that the `pathfinding` package has. */
import { backtrace, biBacktrace, compressPath, expandPath, interpolate, pathLength, smoothenPath } from './util.js';

// Further names that the package's published types give to the same things.
export type {
  Finder as JPFAlwaysMoveDiagonally,
  Finder as JPFMoveDiagonallyIfAtMostOneObstacle,
  Finder as JPFMoveDiagonallyIfNoObstacles,
  Finder as JPFNeverMoveDiagonally,
  Finder as JumpPointFinderBase,
  FinderOptions as BiBreadthFirstFinderOptions,
  JumpPointFinderOptions as JumpPointFinderBaseOptions,
} from './finders.js';
export * from './finders.js';
export { Grid, type Matrix, Node } from './grid.js';
export { type Compare, Heap } from './heap.js';
export { DiagonalMovement, Heuristic } from './movement.js';
export type { LinkedNode } from './util.js';

/** Helpers for paths of `[x, y]` pairs. */
export const Util = {
  /** Follows a node's parents, and returns the path to it. */
  backtrace,
  /** Joins the paths of two searches that met. */
  biBacktrace,
  /** Keeps only the ends and turns. */
  compressPath,
  /** Fills in the cells between the points. */
  expandPath,
  /** Lists the cells along a straight line. */
  interpolate,
  /** Adds up the straight distances. */
  pathLength,
  /** Takes shortcuts that touch no wall. */
  smoothenPath,
};
