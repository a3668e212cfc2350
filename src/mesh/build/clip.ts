/** Trims outlines that reach far past a mesh, so that they cost it no precision. */
import type { Point } from '../../core/types.js';
import { type Box, between, type Ring, toUnits } from '../geometry.js';

/**
 * A user's outline in units, with what lies well outside a box of units laid along a frame round it (Sutherland and
 * Hodgman). It winds round each point within the frame as before. `radius` is the margin that the outline will get.
 */
export function trimmedToUnits(
  outline: Ring,
  scale: number,
  [left, top, right, bottom]: Box,
  radius: number,
  isClosed: boolean = true,
): Point[] {
  if (left > right) return [];
  const margin = Math.max(right - left, bottom - top) + 2 * radius;
  let points = outline.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  for (const [axis, limit, outwards] of [
    ['x', left - margin, -1],
    ['x', right + margin, 1],
    ['y', top - margin, -1],
    ['y', bottom + margin, 1],
  ] as const) {
    const isOutside = (point: Point): boolean => outwards * (point[axis] - limit) > 0;
    if (!points.some(isOutside)) continue;
    points = points.flatMap((point, at, all) => {
      const before = at > 0 || isClosed ? (all.at(at - 1) as Point) : point;
      const [inner, outer] = isOutside(point) ? [before, point] : [point, before];
      const kept = isOutside(point) ? [] : [point];
      if (isOutside(point) === isOutside(before)) return kept;
      return [
        { ...between(inner, outer, (limit - inner[axis]) / (outer[axis] - inner[axis])), [axis]: limit },
        ...kept,
      ];
    });
  }
  return points.map((point) => toUnits(point, 1));
}
