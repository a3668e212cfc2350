/** What a search that skips cones must know of its goals: the corners that see them, and their distances from landmarks. */
import { lengthOf } from '../geometry.js';
import type { Place } from '../surface/places.js';
import type { Polygons } from '../surface/polygons.js';
import type { Sightlines } from '../surface/sightlines.js';

export class GoalView {
  /** The index of the nearest goal that each corner sees. */
  readonly goalsSeen = new Map<number, number>();
  /** The landmarks that reach every goal, with the middle and half the width of the range of those distances. */
  private readonly usable: number[] = [];
  private readonly middles: number[] = [];
  private readonly spreads: number[] = [];
  private readonly rows: Int32Array;
  private readonly distances: Float64Array;

  /** `views` lists the corners that each goal sees. */
  constructor({ xs, ys }: Polygons, { landmarks }: Sightlines, goals: readonly Place[], views: readonly number[][]) {
    const { distances, rows } = landmarks;
    const count = landmarks.corners.length;
    this.rows = rows;
    this.distances = distances;
    const gap = (corner: number, goal: number): number =>
      lengthOf(xs[corner] - goals[goal].x, ys[corner] - goals[goal].y);
    const fromLandmarks = views.map((corners, goal) => {
      const least = landmarks.corners.map(() => Infinity);
      for (const corner of corners) {
        const length = gap(corner, goal);
        const row = rows[corner];
        const rival = this.goalsSeen.get(corner);
        if (rival === undefined || length < gap(corner, rival)) this.goalsSeen.set(corner, goal);
        for (let landmark = 0; landmark < count; landmark++) {
          const total = distances[row + landmark] + length;
          if (total < least[landmark]) least[landmark] = total;
        }
      }
      return least;
    });
    for (let landmark = 0; landmark < count; landmark++) {
      let least = Infinity;
      let most = 0;
      for (const lengths of fromLandmarks) {
        least = Math.min(least, lengths[landmark]);
        most = Math.max(most, lengths[landmark]);
      }
      if (most === Infinity) continue;
      this.usable.push(landmark);
      this.middles.push((most + least) / 2);
      this.spreads.push((most - least) / 2);
    }
  }

  /** No goal is nearer to this corner. */
  boundAt(corner: number): number {
    const { usable, middles, spreads, distances } = this;
    const row = this.rows[corner];
    let bound = 0;
    for (let at = 0; at < usable.length; at++) {
      const gap = Math.abs(distances[row + usable[at]] - middles[at]) - spreads[at];
      if (gap > bound) bound = gap;
    }
    return bound;
  }
}
