import type { Point } from './types.js';

/** The distance to a box, from the gap to it each way and its size. No point in the box may be nearer. */
type Metric = (across: number, down: number, width: number, height: number) => number;

/**
 * Finds the distance to the nearest of many points without measuring to each: a k-d tree. A box is split only when a
 * search first enters it, so points that are never near cost almost nothing.
 */
export class PointTree {
  private readonly left: number = Infinity;
  private readonly right: number = -Infinity;
  private readonly top: number = Infinity;
  private readonly bottom: number = -Infinity;
  private halves: PointTree[] | undefined = undefined;

  constructor(
    private readonly points: readonly Point[],
    private readonly metric: Metric,
  ) {
    for (const { x, y } of points) {
      this.left = Math.min(this.left, x);
      this.right = Math.max(this.right, x);
      this.top = Math.min(this.top, y);
      this.bottom = Math.max(this.bottom, y);
    }
  }

  /** The distance to the nearest point, if that is less than `limit`. Otherwise, `limit` or more. */
  distanceFrom(x: number, y: number, limit: number): number {
    const { left, right, top, bottom, points, metric } = this;
    const toBox = metric(
      Math.max(0, left - x, x - right),
      Math.max(0, top - y, y - bottom),
      right - left,
      bottom - top,
    );
    if (toBox >= limit || (left >= right && top >= bottom)) return toBox;
    this.halves ??= [0, 1].map(
      (half) =>
        new PointTree(
          points.filter((point) => this.halfAt(point.x, point.y) === half),
          metric,
        ),
    );
    const nearer = this.halfAt(x, y);
    const distance = this.halves[nearer].distanceFrom(x, y, limit);
    return Math.min(distance, this.halves[1 - nearer].distanceFrom(x, y, Math.min(limit, distance)));
  }

  /** Splits the longer side. Comparing the gaps, unlike a rounded midpoint, never leaves a half empty. */
  private halfAt(x: number, y: number): number {
    const { left, right, top, bottom } = this;
    return +(right - left > bottom - top ? x - left > right - x : y - top > bottom - y);
  }
}
