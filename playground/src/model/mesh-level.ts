/** The Mesh view's level: a floor, the obstacles drawn on it, two ends and a body's radius. */
import type { Point } from 'wayfast';
import { clamp } from './numbers.js';

export type Ring = readonly Point[];

export interface MeshSettings {
  readonly obstacles: readonly Ring[];
  readonly ends: readonly [start: Point, goal: Point];
  readonly radius: number;
}

export const FLOOR_SIZE = { width: 60, height: 40 };
export const FLOOR = boxBetween({ x: 0, y: 0 }, { x: FLOOR_SIZE.width, y: FLOOR_SIZE.height });
export const MAX_OBSTACLES = 60;
export const MAX_CORNERS = 16;
export const MAX_RADIUS = 3;

/** A small body fits the gap in the long wall, and a large one must go round. */
export const EXAMPLE_LEVEL: MeshSettings = {
  obstacles: [
    '28,0 31,0 31,17 28,17',
    '28,20 31,20 31,32 28,32',
    '10,13 19,13 19,29 10,29 10,26 16,26 16,16 10,16',
    '8,4 17,3 14,8',
    '21,6 24,8 23,12 20,10',
    '37,14 42,11 46,15 44,21 38,20',
    '37,27 48,25 49,28 38,30',
    '50,16 56,19 51,22',
    '39,2 47,2 47,6 39,6',
    '3,34 9,34 10,38 4,37',
  ].map((ring) =>
    ring.split(' ').map((corner) => {
      const [x, y] = corner.split(',').map(Number);
      return { x, y };
    }),
  ),
  ends: [
    { x: 5, y: 21 },
    { x: 55, y: 11 },
  ],
  radius: 0.8,
};

export function boxBetween(one: Point, other: Point): Ring {
  return [one, { x: other.x, y: one.y }, other, { x: one.x, y: other.y }];
}

/** The nearest point of the floor in tenths, which keeps links and code short. */
export function onFloor({ x, y }: Point): Point {
  const within = (value: number, most: number): number => Math.round(clamp(value, 0, most) * 10) / 10;
  return { x: within(x, FLOOR_SIZE.width), y: within(y, FLOOR_SIZE.height) };
}

/** Moves a ring as far as the floor lets it. */
export function shifted(ring: Ring, by: Point): Ring {
  const within = (axis: 'x' | 'y', most: number): number => {
    const values = ring.map((corner) => corner[axis]);
    return Math.round(10 * clamp(by[axis], -Math.min(...values), most - Math.max(...values))) / 10;
  };
  const [across, down] = [within('x', FLOOR_SIZE.width), within('y', FLOOR_SIZE.height)];
  return ring.map(({ x, y }) => onFloor({ x: x + across, y: y + down }));
}

/** Whether the corners are not all in one line. */
export function hasArea(ring: Ring): boolean {
  const [{ x, y }] = ring;
  return ring.some((a) => ring.some((b) => (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x) > 1e-6));
}

/** Whether a point is inside a ring, or within reach of its outline. */
export function isOn(ring: Ring, { x, y }: Point, reach: number): boolean {
  let winding = 0;
  for (const [index, a] of ring.entries()) {
    const b = ring[(index + 1) % ring.length];
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
    if (Math.hypot(a.x + share * dx - x, a.y + share * dy - y) <= reach) return true;
    if (a.y > y !== b.y > y && x < a.x + (dx * (y - a.y)) / dy) winding += Math.sign(dy);
  }
  return winding !== 0;
}
