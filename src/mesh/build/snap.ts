/**
 * Makes segments meet only at their ends, as a triangulation needs. What nearly touches is made to touch, so that
 * rounding never opens a gap between two obstacles.
 */
import { WayfastError } from '../../core/errors.js';
import type { Point } from '../../core/types.js';
import {
  BoxIndex,
  between,
  boxOf,
  comparePoints,
  distanceToSegment,
  type Ring,
  segmentsCross,
  shareAlong,
  shareAtLine,
  TOLERANCE,
  toUnits,
} from '../geometry.js';
import { checkCount } from '../limits.js';

/** Small enough that a crossing, once rounded and welded, still touches both of its segments. */
const WELD = TOLERANCE / 2;
const MOST_ROUNDS = 64;

export interface Segment {
  readonly from: number;
  readonly to: number;
  /** How many more rings cover its left than its right. */
  readonly winding: number;
  /** Whether it blocks the way even where both sides are walkable. */
  readonly isWall: boolean;
}

/** Segments between numbered points. Of points that are welded together, the first stays where it is. */
export class Drawing {
  readonly points: Point[] = [];
  segments: Segment[] = [];

  addRing(ring: Ring, winding: number = 1): this {
    const first = this.points.length;
    for (const [index, point] of ring.entries()) {
      this.points.push(point);
      this.segments.push({ from: first + index, to: first + ((index + 1) % ring.length), winding, isWall: false });
    }
    return this;
  }

  addSegment(a: Point, b: Point, winding: number, isWall: boolean): void {
    const from = this.points.push(a, b) - 2;
    this.segments.push({ from, to: from + 1, winding, isWall });
  }
}

/** Where two segments cross, rounded. Their directions do not affect it. */
export function crossingOf(a: Point, b: Point, c: Point, d: Point): Point {
  if (comparePoints(a, b) > 0) return crossingOf(b, a, c, d);
  if (comparePoints(c, d) > 0) return crossingOf(a, b, d, c);
  return toUnits(between(a, b, shareAtLine(a, b, c, d)), 1);
}

export function snap(drawing: Drawing): void {
  const { points } = drawing;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const index = BoxIndex.ofPoints(points);
    const welded = weld(points, index, WELD);
    const pieces: Segment[] = [];
    for (const { from, to, winding, isWall } of drawing.segments) {
      let last = welded[from];
      if (last === welded[to]) continue;
      const stops = pointsAlong(points, index, last, welded[to]).filter((point) => welded[point] === point);
      for (const stop of [...stops, welded[to]]) {
        pieces.push({ from: last, to: stop, winding, isWall });
        last = stop;
      }
    }
    drawing.segments = withoutRepeats(pieces, points.length);
    const crossings = crossingsIn(drawing);
    if (crossings.length === 0 && !hasPointOnSegment(drawing, index, welded)) return;
    for (const crossing of crossings) points.push(crossing);
  }
  const fix = 'Remove details that are smaller than a billionth of its width.';
  throw new WayfastError('invalid-map', `Edges of this mesh cross too close together to be told apart. ${fix}`);
}

/** For each point, the first that is within reach of it and passes the test. */
export function weld(
  points: Ring,
  index: BoxIndex,
  reach: number,
  mayJoin: (a: number, b: number) => boolean = () => true,
): Int32Array {
  const welded = new Int32Array(points.length).fill(-1);
  for (let point = 0; point < points.length; point++) {
    if (welded[point] >= 0) continue;
    for (const other of index.around(points[point], reach)) {
      if (welded[other] < 0 && mayJoin(point, other)) welded[other] = point;
    }
  }
  return welded;
}

/** The points that touch a segment between its ends, in order. */
export function pointsAlong(
  points: Ring,
  index: BoxIndex,
  from: number,
  to: number,
  reach: number = TOLERANCE,
): number[] {
  const [a, b] = [points[from], points[to]];
  const shareOf = (point: number): number => shareAlong(a, b, points[point]);
  return index
    .overlapping(boxOf([a, b], reach))
    .filter((point) => shareOf(point) > 0 && shareOf(point) < 1 && distanceToSegment(a, b, points[point]) <= reach)
    .sort((one, other) => shareOf(one) - shareOf(other));
}

function withoutRepeats(segments: readonly Segment[], pointCount: number): Segment[] {
  const byEnds = new Map<number, Segment>();
  for (const segment of segments) {
    const { from, to, winding, isWall } = segment;
    const key = Math.min(from, to) * pointCount + Math.max(from, to);
    const known = byEnds.get(key);
    if (!known) byEnds.set(key, segment);
    else {
      const sum = winding + (known.from === from ? known.winding : -known.winding);
      byEnds.set(key, { from, to, winding: sum, isWall: isWall || known.isWall });
    }
  }
  return [...byEnds.values()].filter(({ winding, isWall }) => winding !== 0 || isWall);
}

/** Splitting bends a segment a little, which may bring it onto another point. */
function hasPointOnSegment({ points, segments }: Drawing, index: BoxIndex, welded: Int32Array): boolean {
  return segments.some(({ from, to }) =>
    pointsAlong(points, index, from, to, 1).some((point) => welded[point] === point),
  );
}

function crossingsIn({ points, segments }: Drawing): Point[] {
  const boxes = segments.map(({ from, to }) => boxOf([points[from], points[to]]));
  const index = new BoxIndex(boxes.length, (item) => boxes[item]);
  const crossings: Point[] = [];
  for (const [item, { from, to }] of segments.entries()) {
    for (const other of index.overlapping(boxes[item])) {
      const c = points[segments[other].from];
      const d = points[segments[other].to];
      if (other > item && segmentsCross(points[from], points[to], c, d)) {
        crossings.push(crossingOf(points[from], points[to], c, d));
      }
    }
    checkCount(crossings.length, 'crossings of edges, or more');
  }
  return crossings;
}
