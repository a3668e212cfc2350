import { type DiagonalRule, WayfastError } from '../../index.js';

/** When a diagonal step is allowed, by the two cells that it passes between. */
export enum DiagonalMovement {
  /** Even between two walls. */
  Always = 1,
  /** Only steps along rows and columns. */
  Never = 2,
  /** Past one wall, but not between two. */
  IfAtMostOneObstacle = 3,
  /** Only if both cells are walkable. */
  OnlyWhenNoObstacles = 4,
}

const RULES: Readonly<Record<DiagonalMovement, DiagonalRule>> = {
  [DiagonalMovement.Always]: 'always',
  [DiagonalMovement.Never]: 'never',
  [DiagonalMovement.IfAtMostOneObstacle]: 'at-most-one',
  [DiagonalMovement.OnlyWhenNoObstacles]: 'no-obstacles',
};

export function ruleOf(movement: DiagonalMovement): DiagonalRule {
  if (Object.hasOwn(RULES, movement)) return RULES[movement];
  const fault = `The diagonalMovement is ${JSON.stringify(movement)}.`;
  const message = `${fault} Use one of DiagonalMovement, such as DiagonalMovement.Never.`;
  throw new WayfastError('invalid-option', message, { details: { option: 'diagonalMovement', value: movement } });
}

/** The part of a finder's options that chooses its estimate. */
export interface Heuristic {
  /** Estimates the distance left from how many columns and rows lie between a cell and the goal. */
  heuristic?: ((dx: number, dy: number) => number) | undefined;
}

/** The built-in estimates. */
export const Heuristic = {
  /** Exact on an open grid without diagonal steps. */
  manhattan: (dx: number, dy: number): number => dx + dy,
  /** The straight-line distance. */
  euclidean: (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy),
  /** Exact on an open grid with diagonal steps. */
  octile: (dx: number, dy: number): number => (Math.SQRT2 - 1) * Math.min(dx, dy) + Math.max(dx, dy),
  /** Counts a diagonal step as 1. */
  chebyshev: (dx: number, dy: number): number => Math.max(dx, dy),
};
