/** Finds the cells to settle for when the goals cannot be reached. */
import type { Shape } from '../map/shape.js';

/** Keeps those of the cells shown to it that lie nearest a goal. */
export class Nearest {
  /** The squared distance of the cells kept. */
  least = Infinity;
  private readonly kept = new Set<number>();

  constructor(private readonly shape: Shape) {}

  /** In a fixed order, whatever the order in which they were met. */
  get cells(): number[] {
    return [...this.kept].sort((one, other) => one - other);
  }

  consider(cell: number, goal: number): void {
    const distance = this.shape.squaredDistance(cell, goal);
    if (distance > this.least) return;
    if (distance < this.least) this.kept.clear();
    this.kept.add(cell);
    this.least = distance;
  }
}

/**
 * The acceptable cells nearest a goal, found by looking in widening rings around each. There must be one. Undefined
 * if that takes more than `mostLooks`.
 */
export function nearestByRings(
  shape: Shape,
  goals: readonly number[],
  accepts: (cell: number) => boolean,
  mostLooks: number,
): number[] | undefined {
  // No layout packs its rows or columns closer than the square root of a half.
  const squaredSpacing = shape.isSquare ? 1 : 0.5;
  const nearest = new Nearest(shape);
  let looks = 0;
  const lookAlong = (goal: number, left: number, right: number, top: number, bottom: number): void => {
    if (right < 0 || left >= shape.width) return;
    for (let y = Math.max(0, top); y <= bottom && y < shape.height; y++) {
      for (let x = Math.max(0, left); x <= right && x < shape.width; x++, looks++) {
        if (accepts(shape.cellAt(x, y))) nearest.consider(shape.cellAt(x, y), goal);
      }
    }
  };
  for (let ring = 0; ring * ring * squaredSpacing <= nearest.least; ring++) {
    for (const goal of goals) {
      const { x: centreX, y: centreY } = shape.pointOf(goal);
      for (const side of [-ring, ring]) {
        lookAlong(goal, centreX - ring, centreX + ring, centreY + side, centreY + side);
        lookAlong(goal, centreX + side, centreX + side, centreY - ring + 1, centreY + ring - 1);
      }
      if (looks > mostLooks) return undefined;
    }
  }
  return nearest.cells;
}
