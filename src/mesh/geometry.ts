/**
 * Inside a mesh, coordinates are multiplied by a power of ten and rounded, so decimals that touch on paper touch here.
 * Vertices are whole numbers of these units, and a query's ends are sixty-fourths. Sums and differences are then exact,
 * and so is every test of which side of a line a point is on.
 */
import Flatbush from 'flatbush';
import { orient2d } from 'robust-predicates';
import type { Point } from '../core/types.js';

export type Ring = readonly Point[];
export type Box = readonly [minX: number, minY: number, maxX: number, maxY: number];

/** Things this many units apart are touching. Rounding alone may have parted them. */
export const TOLERANCE = 4;
const UNITS_ACROSS = 1e11;
/** A few times this, in sixty-fourths, still fits a number's 53 bits. */
export const MOST_UNITS = 1e13;
const LARGEST_EXACT_POWER = 22;

/** The units in a length of 1, for a mesh within this box. */
export function scaleFor([minX, minY, maxX, maxY]: Box): number {
  if (minX > maxX) return 1;
  const across = Math.max(maxX - minX, maxY - minY);
  const farthest = Math.max(-minX, -minY, maxX, maxY);
  const power = Math.floor(Math.log10(Math.min(UNITS_ACROSS / across, MOST_UNITS / farthest)));
  return Number(`1e${Math.min(power, LARGEST_EXACT_POWER)}`);
}

/** Adding 0 turns -0 into 0. */
export function toUnits({ x, y }: Point, scale: number): Point {
  return { x: Math.round(x * scale) + 0, y: Math.round(y * scale) + 0 };
}

export function toSixtyFourths(units: number): number {
  return Math.round(units * 64) / 64;
}

/** Positive if b points to the left of a, with y up. Rounding keeps order, so only equal products need a closer look. */
export function cross(ax: number, ay: number, bx: number, by: number): number {
  const product = ax * by;
  const difference = product - ay * bx;
  if (difference !== 0 || product === 0 || (ax === bx && ay === by)) return difference;
  return orient2d(bx, by, ax, ay, 0, 0);
}

/** Positive if c is to the left of the line from a to b. */
export function side(a: Point, b: Point, c: Point): number {
  return cross(b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y);
}

/** Whether a walk from a through b to c turns left or goes straight on. */
export function isConvexAt(a: Point, b: Point, c: Point): boolean {
  const turn = side(a, b, c);
  return turn > 0 || (turn === 0 && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0);
}

/** Whether a ring is convex, has an area, and runs anticlockwise. */
export function isConvex(ring: Ring): boolean {
  return ring.every((point, index) => {
    const next = ring[(index + 1) % ring.length];
    // A star turns left at every corner too, but not as seen from its first.
    return isConvexAt(ring.at(index - 1) as Point, point, next) && side(ring[0], point, next) >= 0;
  });
}

/** Positive for an anticlockwise ring. */
export function twiceArea(ring: Ring): number {
  let sum = 0;
  for (let index = 2; index < ring.length; index++) sum += side(ring[0], ring[index - 1], ring[index]);
  return sum;
}

/** `Math.hypot` is many times slower. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** How far from a to b the nearest point of that segment is, from 0 to 1. */
export function shareAlong(a: Point, b: Point, point: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.min(Math.max(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy) || 0, 0), 1);
}

export function distanceToSegment(a: Point, b: Point, point: Point): number {
  return distance(between(a, b, shareAlong(a, b, point)), point);
}

/** How far from a to b the line through c and d cuts that segment. NaN unless a and b are on opposite sides of it. */
export function shareAtLine(a: Point, b: Point, c: Point, d: Point): number {
  const atStart = side(c, d, a);
  const atEnd = side(c, d, b);
  return atStart * atEnd < 0 ? atStart / (atStart - atEnd) : Number.NaN;
}

export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return side(c, d, a) * side(c, d, b) < 0 && side(a, b, c) * side(a, b, d) < 0;
}

/** Whether an end of either segment touches the other. */
export function endsTouch(a: Point, b: Point, c: Point, d: Point): boolean {
  return (
    distanceToSegment(a, b, c) <= TOLERANCE ||
    distanceToSegment(a, b, d) <= TOLERANCE ||
    distanceToSegment(c, d, a) <= TOLERANCE ||
    distanceToSegment(c, d, b) <= TOLERANCE
  );
}

/** The mean of a ring's corners. */
export function middleOf(ring: Ring): Point {
  const sum = ring.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  return { x: sum.x / ring.length, y: sum.y / ring.length };
}

export function comparePoints(a: Point, b: Point): number {
  return a.x - b.x || a.y - b.y;
}

export function boxOf(points: Ring, margin: number = 0): Box {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
  }
  return [minX - margin, minY - margin, maxX + margin, maxY + margin];
}

/** Finds items by their boxes. There may be none, which Flatbush does not allow. */
export class BoxIndex {
  private readonly tree: Flatbush | undefined;

  constructor(count: number, boxAt: (item: number) => Box) {
    const tree = count > 0 ? new Flatbush(count) : undefined;
    for (let item = 0; item < count; item++) tree?.add(...boxAt(item));
    tree?.finish();
    this.tree = tree;
  }

  static ofPoints(points: Ring): BoxIndex {
    return new BoxIndex(points.length, (item) => [points[item].x, points[item].y, points[item].x, points[item].y]);
  }

  /** The box round all the items. */
  get box(): Box {
    const { tree } = this;
    return tree ? [tree.minX, tree.minY, tree.maxX, tree.maxY] : boxOf([]);
  }

  overlapping(box: Box): number[] {
    return this.tree?.search(box[0], box[1], box[2], box[3]) ?? [];
  }

  around({ x, y }: Point, reach: number): number[] {
    return this.tree?.search(x - reach, y - reach, x + reach, y + reach) ?? [];
  }

  /** The accepted item whose box is nearest. */
  nearest({ x, y }: Point, accepts: (item: number) => boolean): number | undefined {
    return this.tree?.neighbors(x, y, 1, Infinity, accepts)[0];
  }
}
