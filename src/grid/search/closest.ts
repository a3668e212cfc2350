/** Finds the cells to settle for when the goals cannot be reached. */
import type { Frontier } from '../../core/frontier.js';
import { PointTree } from '../../core/point-tree.js';
import { costCeiling } from '../../core/search.js';
import type { Shape } from '../map/shape.js';
import type { CellProblem } from './problems.js';

export const LOOKS_BETWEEN_PAUSES = 64;

/** Work that pauses after looking at about `LOOKS_BETWEEN_PAUSES` cells. */
export type Looking<Result> = Generator<void, Result>;

/** Keeps those of the cells shown to it that lie nearest a goal. */
export class Nearest {
  /** The squared distance of the cells kept. */
  least = Infinity;
  private readonly kept = new Set<number>();
  private tree: PointTree | undefined = undefined;

  constructor(
    private readonly shape: Shape,
    private readonly goals: readonly number[],
  ) {}

  /** In a fixed order, whatever the order in which they were met. */
  get cells(): number[] {
    return [...this.kept].sort((one, other) => one - other);
  }

  /** The squared distance to the nearest goal. It is exact only where it is no more than `least`. */
  measure(cell: number): number {
    const { shape } = this;
    this.tree ??= new PointTree(
      this.goals.map((goal) => shape.latticePointOf(goal)),
      (across, down, width, height) =>
        shape.squaredSpan(shape.shorterAcross(across, width), shape.shorterDown(down, height)),
    );
    return this.tree.distanceFrom(shape.latticeX(cell), shape.latticeY(cell), this.least + 1);
  }

  consider(cell: number, distance: number): void {
    if (distance > this.least) return;
    if (distance < this.least) this.kept.clear();
    this.kept.add(cell);
    this.least = distance;
  }
}

/** The cells nearest a goal among those that one search has reached. */
export class NearestReached extends Nearest {
  cheapestEntry = -1;
  private entriesRead = 0;

  constructor(
    shape: Shape,
    goals: readonly number[],
    readonly problem: CellProblem,
  ) {
    super(shape, goals);
  }

  /** Reads the entries added since the last call. */
  read({ nodes, costs, count }: Frontier, maxCost: number): void {
    const ceiling = Math.min(costCeiling(maxCost), Number.MAX_VALUE);
    for (let entry = this.entriesRead; entry < count; entry++) {
      if (costs[entry] > ceiling) continue;
      const cell = this.problem.cellOf(nodes[entry]);
      const distance = this.measure(cell);
      // A goal still in OPEN is left out: the way to it is not yet known to be the best.
      if (distance === 0 || distance > this.least) continue;
      if (distance < this.least || costs[entry] < costs[this.cheapestEntry]) this.cheapestEntry = entry;
      this.consider(cell, distance);
    }
    this.entriesRead = count;
  }
}

/**
 * The acceptable cells nearest a goal. There must be one. They are usually close by, so it looks in widening rings
 * around each goal. The rings of many goals overlap, so once they have cost as much as reading the whole map, it does
 * that instead. Undefined if `mostLooks` runs out before then.
 */
export function* nearestOnMap(
  shape: Shape,
  goals: readonly number[],
  accepts: (cell: number) => boolean,
  mostLooks: number,
): Looking<number[] | undefined> {
  const { cellCount } = shape;
  const nearest = new Nearest(shape, goals);
  let looks = 0;
  let nextPause = LOOKS_BETWEEN_PAUSES;
  const lookAlong = (goal: number, left: number, right: number, top: number, bottom: number): void =>
    shape.forEachIn(left, right, top, bottom, (cell) => {
      looks += 1;
      if (accepts(cell)) nearest.consider(cell, shape.squaredDistance(cell, goal));
    });
  for (let ring = 0; ring * ring * shape.squaredSpacing <= nearest.least; ring++) {
    for (const goal of goals) {
      if (looks > cellCount) {
        for (let cell = 0; cell < cellCount; cell++) {
          if (accepts(cell)) nearest.consider(cell, nearest.measure(cell));
          if (cell % LOOKS_BETWEEN_PAUSES === 0) yield;
        }
        return nearest.cells;
      }
      if (looks > mostLooks) return undefined;
      looks += 1;
      const { x: centreX, y: centreY } = shape.pointOf(goal);
      for (const side of [-ring, ring]) {
        lookAlong(goal, centreX - ring, centreX + ring, centreY + side, centreY + side);
        lookAlong(goal, centreX + side, centreX + side, centreY - ring + 1, centreY + ring - 1);
      }
      for (; nextPause < looks; nextPause += LOOKS_BETWEEN_PAUSES) yield;
    }
  }
  return nearest.cells;
}
