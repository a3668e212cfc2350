import type { FinderOptions, HeuristicName, Point } from '../../core/types.js';
import { checkedEstimate } from '../../search/problem.js';
import type { Landmarks } from '../landmarks/landmarks.js';
import { RIGHT } from '../map/directions.js';
import type { Shape } from '../map/shape.js';

/** `'hex'` counts steps between hexagons. It is their default, and has no name for users. */
export type Heuristic = NonNullable<FinderOptions['heuristic']> | 'hex';

/** More goals than this are gathered into this many boxes, so that an estimate stays quick. */
const MOST_BOXES = 16;
const MOST_GOALS_FOR_LANDMARKS = 16;

/** Each of these distances is the longer side plus a share of the shorter one. */
const SHARE_OF_SHORTER: Partial<Record<HeuristicName | 'hex', number>> = {
  manhattan: 1,
  octile: Math.SQRT2 - 1,
  chebyshev: 0,
};

/** Estimates the cost from a cell to the nearest goal. */
export class Estimator {
  private readonly goalX: number;
  private readonly goalY: number;
  readonly perSum: number;
  readonly perDifference: number;
  /** Whether the estimate is the usual one, which the kernel can work out too. */
  readonly isUsual: boolean;
  readonly landmarks: Landmarks | undefined;
  /** For all but the usual case, which is one goal on squares and is worked out in line. */
  private readonly general: ((cell: number) => number) | undefined = undefined;

  /** A named heuristic is multiplied by `scale`, the map's cheapest cost. */
  constructor(
    private readonly shape: Shape,
    goals: readonly number[],
    heuristic: Heuristic,
    scale: number,
    landmarks?: Landmarks,
  ) {
    const share = typeof heuristic === 'string' ? SHARE_OF_SHORTER[heuristic] : undefined;
    this.goalX = shape.xOf(goals[0]);
    this.goalY = shape.yOf(goals[0]);
    this.perSum = share === undefined ? 0 : scale * ((1 + share) / 2);
    this.perDifference = share === undefined ? 0 : scale * ((1 - share) / 2);
    if (typeof heuristic === 'function') this.general = byFunction(shape, goals, heuristic);
    else if (heuristic !== 'zero' && (share === undefined || goals.length > 1 || !shape.isSquare)) {
      this.general = byName(shape, goals, heuristic, scale);
    }
    this.isUsual = this.general === undefined;
    this.landmarks = goals.length <= MOST_GOALS_FOR_LANDMARKS ? landmarks : undefined;
    if (this.landmarks)
      this.general = byLandmarks(this.landmarks, goals, new Estimator(shape, goals, heuristic, scale));
  }

  at(x: number, y: number): number {
    if (this.general !== undefined) return this.general(this.shape.cellAt(x, y));
    const across = Math.abs(x - this.goalX);
    const down = Math.abs(y - this.goalY);
    // The longer side and a share of the shorter, without the unpredictable branch that asking which is which takes.
    return (across + down) * this.perSum + Math.abs(across - down) * this.perDifference;
  }

  atCell(cell: number): number {
    return this.general ? this.general(cell) : this.at(this.shape.xOf(cell), this.shape.yOf(cell));
  }
}

function byLandmarks(landmarks: Landmarks, goals: readonly number[], direct: Estimator): (cell: number) => number {
  return (cell) => {
    let least = Infinity;
    for (const goal of goals) least = Math.min(least, landmarks.between(cell, goal));
    return Math.max(least, direct.atCell(cell));
  };
}

function byFunction(
  shape: Shape,
  goals: readonly number[],
  heuristic: Exclude<Heuristic, string>,
): (cell: number) => number {
  const points = goals.map((goal) => shape.pointOf(goal));
  return (cell) => {
    const point = shape.pointOf(cell);
    let least = Infinity;
    for (const goal of points) {
      least = Math.min(least, checkedEstimate(heuristic(point, goal), point));
    }
    return least;
  };
}

function byName(
  shape: Shape,
  goals: readonly number[],
  name: HeuristicName | 'hex',
  scale: number,
): (cell: number) => number {
  const boxes = boxesAround(
    goals.map((goal) => ({ x: shape.latticeX(goal), y: shape.latticeY(goal) })),
    MOST_BOXES,
  );
  const distance = metric(shape, name);
  return (cell) => {
    const x = shape.latticeX(cell);
    const y = shape.latticeY(cell);
    let least = Infinity;
    for (const { left, right, top, bottom } of boxes) {
      least = Math.min(least, distance(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom)));
    }
    return least * scale;
  };
}

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Halves the points along their longer side until each box holds one point or there are `most` boxes. */
function boxesAround(points: Point[], most: number): Box[] {
  const box = { left: Infinity, right: 0, top: Infinity, bottom: 0 };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  if (most === 1 || points.length === 1) return [box];
  const axis = box.right - box.left > box.bottom - box.top ? 'x' : 'y';
  points.sort((one, other) => one[axis] - other[axis]);
  return [points.splice(points.length >> 1), points].flatMap((half) => boxesAround(half, most / 2));
}

/** The distance across a box of this width and height on the shape's lattice. */
function metric(shape: Shape, name: HeuristicName | 'hex'): (across: number, down: number) => number {
  if (name === 'euclidean') return (across, down) => Math.sqrt(shape.squaredSpan(across, down));
  if (name === 'hex') {
    const isPointy = (shape.edges >> RIGHT) & 1;
    return (across, down) => Math.max(isPointy ? down : across, (across + down) / 2);
  }
  const share = SHARE_OF_SHORTER[name] ?? 0;
  if (shape.isSquare) return (across, down) => Math.max(across, down) + share * Math.min(across, down);
  // Staggered diamonds are squares turned by 45 degrees.
  return (across, down) => (across + down + share * Math.abs(across - down)) / 2;
}
