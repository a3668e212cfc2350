import { PointTree } from '../../core/point-tree.js';
import type { FinderOptions, HeuristicName } from '../../core/types.js';
import { checkedEstimate } from '../../search/problem.js';
import type { MovementCache } from '../derived/movement-cache.js';
import type { Landmarks } from '../landmarks/landmarks.js';
import { RIGHT } from '../map/directions.js';
import type { CellPortal } from '../map/portals.js';
import type { Shape } from '../map/shape.js';
import { findShortcuts, type Shortcut } from './shortcuts.js';

/** `'hex'` counts steps between hexagons. It is their default, and has no name for users. */
export type Heuristic = NonNullable<FinderOptions['heuristic']> | 'hex';

type Estimate = (cell: number) => number;

const MOST_GOALS_FOR_LANDMARKS = 16;
const NO_SHORTCUTS: readonly Shortcut[] = [];

/** Estimates the cost from a cell to the nearest goal. */
export class Estimator {
  private readonly shape: Shape;
  private readonly goalX: number;
  private readonly goalY: number;
  readonly perSum: number;
  readonly perDifference: number;
  /** Whether the estimate is the usual one, which the kernel can work out too. */
  readonly isUsual: boolean;
  readonly landmarks: Landmarks | undefined;
  readonly shortcuts: readonly Shortcut[] = NO_SHORTCUTS;
  /** For all but the usual case, which is one goal on squares and is worked out in line. */
  private readonly general: Estimate | undefined = undefined;

  /** A named heuristic is multiplied by `scale`, the map's cheapest cost. */
  constructor(
    { shape, diagonalCost }: MovementCache,
    goals: readonly number[],
    private readonly heuristic: Heuristic,
    private readonly scale: number,
    readonly portals: readonly CellPortal[] | undefined,
    landmarks?: Landmarks,
  ) {
    // Each of these distances is the longer side plus a share of the shorter one.
    const share =
      heuristic === 'octile' ? diagonalCost - 1 : heuristic === 'manhattan' ? 1 : heuristic === 'chebyshev' ? 0 : -1;
    this.shape = shape;
    this.goalX = shape.xOf(goals[0]);
    this.goalY = shape.yOf(goals[0]);
    this.perSum = share < 0 ? 0 : scale * ((1 + share) / 2);
    this.perDifference = share < 0 ? 0 : scale * ((1 - share) / 2);
    // A straight line is too long a guess where diagonal steps are cheap.
    if (heuristic === 'euclidean') this.scale *= Math.min(1, diagonalCost / Math.SQRT2);
    const isNamed = typeof heuristic === 'string' && heuristic !== 'zero';
    if (typeof heuristic === 'function') this.general = byFunction(shape, goals, heuristic);
    else if (isNamed && (share < 0 || goals.length > 1 || !shape.isPlain)) this.general = this.byNearestGoal(goals);
    this.isUsual = this.general === undefined;
    this.landmarks = goals.length <= MOST_GOALS_FOR_LANDMARKS ? landmarks : undefined;
    if (this.landmarks) this.general = byLandmarks(this.landmarks, goals, this.estimateSoFar());
    if (isNamed && portals) {
      this.shortcuts = this.shortcutsAmong(portals);
      if (this.shortcuts.length > 0) this.general = this.byShortcuts(this.estimateSoFar());
    }
  }

  at(x: number, y: number): number {
    if (this.general !== undefined) return this.general(this.shape.cellAt(x, y));
    return this.onSquares(Math.abs(x - this.goalX), Math.abs(y - this.goalY));
  }

  atCell(cell: number): number {
    return this.general ? this.general(cell) : this.at(this.shape.xOf(cell), this.shape.yOf(cell));
  }

  /** The longer side and a share of the shorter, without the unpredictable branch that asking which is which takes. */
  private onSquares(across: number, down: number): number {
    return (across + down) * this.perSum + Math.abs(across - down) * this.perDifference;
  }

  /** The estimate to a box on the lattice, from the gap to it each way and its size. */
  private toBox(gapAcross: number, gapDown: number, width: number, height: number): number {
    const { shape, heuristic, scale } = this;
    const across = shape.shorterAcross(gapAcross, width);
    const down = shape.shorterDown(gapDown, height);
    if (heuristic === 'euclidean') return Math.sqrt(shape.squaredSpan(across, down)) * scale;
    if (shape.isSquare) return this.onSquares(across, down);
    if (shape.isHex) return Math.max((shape.edges >> RIGHT) & 1 ? down : across, (across + down) / 2) * scale;
    // Staggered diamonds are squares turned by 45 degrees.
    return this.onSquares((across + down) / 2, Math.abs(across - down) / 2);
  }

  /** The estimate from a point of the lattice by way of a shortcut. */
  private via({ left, right, top, bottom, rest }: Shortcut, x: number, y: number): number {
    return (
      this.toBox(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom), right - left, bottom - top) + rest
    );
  }

  // The methods below make closures. In the constructor, that would cost every query an allocation.

  private estimateSoFar(): Estimate {
    const { shape, goalX, goalY } = this;
    return (
      this.general ?? ((cell) => this.onSquares(Math.abs(shape.xOf(cell) - goalX), Math.abs(shape.yOf(cell) - goalY)))
    );
  }

  private byNearestGoal(goals: readonly number[]): Estimate {
    const { shape } = this;
    const tree = new PointTree(
      goals.map((goal) => shape.latticePointOf(goal)),
      (across, down, width, height) => this.toBox(across, down, width, height),
    );
    return (cell) => tree.distanceFrom(shape.latticeX(cell), shape.latticeY(cell), Infinity);
  }

  private byShortcuts(onFoot: Estimate): Estimate {
    return (cell) => {
      const x = this.shape.latticeX(cell);
      const y = this.shape.latticeY(cell);
      let least = onFoot(cell);
      for (const shortcut of this.shortcuts) least = Math.min(least, this.via(shortcut, x, y));
      return least;
    };
  }

  private shortcutsAmong(portals: readonly CellPortal[]): Shortcut[] {
    const estimated = portals.map(({ from, to, cost }) => ({
      entrance: this.shape.latticePointOf(from),
      exit: this.shape.latticePointOf(to),
      cost,
      atEntrance: this.atCell(from),
      atExit: this.atCell(to),
    }));
    return findShortcuts(estimated, (shortcut, x, y) => this.via(shortcut, x, y));
  }
}

function byLandmarks(landmarks: Landmarks, goals: readonly number[], direct: Estimate): Estimate {
  return (cell) => {
    let least = Infinity;
    for (const goal of goals) least = Math.min(least, landmarks.between(cell, goal));
    return Math.max(least, direct(cell));
  };
}

function byFunction(
  shape: Shape,
  goals: readonly number[],
  heuristic: Exclude<Heuristic, HeuristicName | 'hex'>,
): Estimate {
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
