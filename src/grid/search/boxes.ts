import type { Point } from '../../core/types.js';

/** A rectangle on the lattice, and no more than it costs to go on from there to a goal. */
export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly rest: number;
}

export function boxAround(points: readonly Point[], rest: number): Box {
  const box = { left: Infinity, right: 0, top: Infinity, bottom: 0, rest };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** Halves the goals along their longer side until each box holds one or there are `most` boxes. */
export function boxesAround(goals: Point[], most: number): Box[] {
  const box = boxAround(goals, 0);
  if (most === 1 || goals.length === 1) return [box];
  const axis = box.right - box.left > box.bottom - box.top ? 'x' : 'y';
  goals.sort((one, other) => one[axis] - other[axis]);
  return [goals.splice(goals.length >> 1), goals].flatMap((half) => boxesAround(half, most / 2));
}
