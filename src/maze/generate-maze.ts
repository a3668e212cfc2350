import { checkOptions, oneOf, type Rules, wholeFrom } from '../core/options.js';
import type { Point } from '../core/types.js';
import { Maze } from './maze.js';
import { MAZE_ALGORITHMS } from './names.js';
import { type MazeAlgorithm, randomTree } from './passages.js';
import { Random } from './random.js';

/** A generated map, with two cells that a route joins. */
export interface GeneratedMap<Kind> {
  /** The new map. */
  readonly map: Kind;
  /** An open cell to start from. */
  readonly start: Point;
  /** An open cell that the start can reach. */
  readonly goal: Point;
}

/** The options of every generator. */
export interface GeneratorOptions {
  /** A whole number, 0 or more. The same seed gives the same map. Default 1. */
  readonly seed?: number | undefined;
}

/** The options of `generateMaze`. */
export interface MazeGeneratorOptions extends GeneratorOptions {
  /** How the passages are carved. Default `'backtracker'`. */
  readonly algorithm?: MazeAlgorithm | undefined;
  /** The share of the inner walls to take down afterwards, from 0 (the default: one route between any two cells) to 1. */
  readonly loops?: number | undefined;
}

export const GENERATOR_RULES: Rules = { seed: /* @__PURE__ */ wholeFrom(0, Number.MAX_SAFE_INTEGER) };

/** Makes a maze in which every cell can be reached. The start is at the bottom left and the goal at the top right. */
export function generateMaze(width: number, height: number, options: MazeGeneratorOptions = {}): GeneratedMap<Maze> {
  checkOptions(
    options,
    {
      algorithm: oneOf(MAZE_ALGORITHMS),
      loops: [(value) => typeof value === 'number' && value >= 0 && value <= 1, 'a number from 0 to 1, such as 0.1'],
      ...GENERATOR_RULES,
    },
    'generateMaze',
  );
  const { algorithm = 'backtracker', loops = 0, seed = 1 } = options;
  const map = new Maze(width, height);
  const random = new Random(seed);
  let wallsLeft = (width - 1) * (height - 1);
  // Rounded up, so that even a small maze gets a loop when any are asked for.
  let toTakeDown = Math.ceil(wallsLeft * loops * (1 - Number.EPSILON));
  randomTree(width, height, algorithm, random).forEachPair((x, y, side, isJoined) => {
    if (isJoined) return;
    if (random.below(wallsLeft--) < toTakeDown) toTakeDown -= 1;
    else map.setWall(x, y, side);
  });
  return { map, start: { x: 0, y: height - 1 }, goal: { x: width - 1, y: 0 } };
}
