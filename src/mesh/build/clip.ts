import type { Point } from '../../core/types.js';
import { type Box, between, type Ring, toUnits } from '../geometry.js';

/**
 * A user's outline in units. What lies well outside a box of units is trimmed, so that it costs the mesh no precision.
 * `radius` is the margin that the outline will get.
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
  const points = outline.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const frame: Box = [left - margin, top - margin, right + margin, bottom + margin];
  return clipToBox(points, frame, isClosed).map((point) => toUnits(point, 1));
}

/** Lays what is outside a box along its sides (Sutherland and Hodgman). It winds round each point within as before. */
export function clipToBox(outline: Ring, [left, top, right, bottom]: Box, isClosed: boolean = true): Ring {
  let points = outline;
  for (const [axis, limit, outwards] of [
    ['x', left, -1],
    ['x', right, 1],
    ['y', top, -1],
    ['y', bottom, 1],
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
  return points;
}
