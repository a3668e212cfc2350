/**
 * What a search that skips cones must know of its goals: the corners that see them, and their distances from landmarks.
 * No processor could predict which landmark wins a comparison, so the loops over them have no branches.
 */
import { lengthOf } from '../geometry.js';
import { MOST_LANDMARKS } from '../surface/landmarks.js';
import type { Place } from '../surface/places.js';
import type { Polygons } from '../surface/polygons.js';
import type { Sightlines } from '../surface/sightlines.js';

export const NO_GOAL = -1;

const larger = (a: number, b: number): number => (a + b + Math.abs(a - b)) / 2;

/** It is reused from search to search. */
export class GoalView {
  /** The index of the nearest goal that each corner sees, or `NO_GOAL`. */
  goalsSeen = new Int32Array(0);
  private readonly cornersSeeing: number[] = [];
  /** For each landmark, its distance to the nearest goal and to the furthest. */
  private readonly nearest = new Float64Array(MOST_LANDMARKS);
  private readonly furthest = new Float64Array(MOST_LANDMARKS);
  /** Each landmark's distance to the goal in hand. Longer ways are written to the second half, and never read. */
  private readonly inHand = new Float64Array(2 * MOST_LANDMARKS);
  private hasBounds = false;
  private rows = new Int32Array(0);
  private distances = new Float64Array(0);

  /** False if the goals see too much. */
  look(polygons: Polygons, sightlines: Sightlines, goals: readonly Place[]): boolean {
    const { landmarks } = sightlines;
    this.forget(polygons.edgeCount);
    this.rows = landmarks.rows;
    this.distances = landmarks.distances;
    for (let goal = 0; goal < goals.length; goal++) {
      if (!sightlines.lookFrom(goals[goal], goal === 0)) return false;
      this.markCorners(polygons, sightlines, goals, goal);
      // No way from a corner leads to a goal that sees none.
      if (landmarks.corners.length > 0 && sightlines.seenCount > 0) this.measure(polygons, sightlines, goals[goal]);
    }
    return true;
  }

  /** No goal is nearer to this corner. */
  boundAt(corner: number): number {
    if (!this.hasBounds) return 0;
    const { nearest, furthest, distances } = this;
    const row = this.rows[corner];
    let short = 0;
    let past = 0;
    for (let at = 0; at < MOST_LANDMARKS; at += 2) {
      const one = distances[row + at];
      const other = distances[row + at + 1];
      short = larger(short, larger(nearest[at] - one, nearest[at + 1] - other));
      past = larger(past, larger(one - furthest[at], other - furthest[at + 1]));
    }
    return larger(short, past);
  }

  private forget(edgeCount: number): void {
    const { cornersSeeing } = this;
    if (this.goalsSeen.length < edgeCount) this.goalsSeen = new Int32Array(Math.ceil(1.1 * edgeCount)).fill(NO_GOAL);
    while (cornersSeeing.length > 0) this.goalsSeen[cornersSeeing.pop() as number] = NO_GOAL;
    this.hasBounds = false;
  }

  private markCorners(
    { xs, ys, corners }: Polygons,
    { seen, seenCount }: Sightlines,
    goals: readonly Place[],
    goal: number,
  ): void {
    const { goalsSeen } = this;
    const gap = (corner: number, { x, y }: Place): number => lengthOf(xs[corner] - x, ys[corner] - y);
    for (let at = 0; at < seenCount; at++) {
      const corner = corners[seen[at]];
      const rival = goalsSeen[corner];
      if (rival === NO_GOAL) this.cornersSeeing.push(corner);
      if (rival === NO_GOAL || gap(corner, goals[goal]) < gap(corner, goals[rival])) goalsSeen[corner] = goal;
    }
  }

  private measure({ xs, ys, corners }: Polygons, { seen, seenCount }: Sightlines, { x, y }: Place): void {
    const { inHand, nearest, furthest, rows, distances, hasBounds } = this;
    inHand.fill(Infinity);
    for (let at = 0; at < seenCount; at++) {
      const corner = corners[seen[at]];
      const length = lengthOf(xs[corner] - x, ys[corner] - y);
      const row = rows[corner];
      for (let landmark = 0; landmark < MOST_LANDMARKS; landmark++) {
        const total = distances[row + landmark] + length;
        inHand[landmark + MOST_LANDMARKS * +(total >= inHand[landmark])] = total;
      }
    }
    for (let landmark = 0; landmark < MOST_LANDMARKS; landmark++) {
      nearest[landmark] = hasBounds ? Math.min(nearest[landmark], inHand[landmark]) : inHand[landmark];
      furthest[landmark] = hasBounds ? Math.max(furthest[landmark], inHand[landmark]) : inHand[landmark];
    }
    this.hasBounds = true;
  }
}
