/** A search on a mesh ends at a point, so a range is searched for by points at which a unit could come into it. */
import { distance } from '../geometry.js';
import { gapBetween, nearestWithin } from '../surface/places.js';
import type { BodyMap } from './mesh-body.js';
import type { Position } from './plane.js';

/** These and their turns by right angles. They have no sines in them, whose last bits differ between machines. */
const RIM_DIRECTIONS = [
  [1, 0],
  [12 / 13, 5 / 13],
  [21 / 29, 20 / 29],
  [5 / 13, 12 / 13],
].flatMap(([x, y]) => [
  { x, y },
  { x: -y, y: x },
  { x: -x, y: -y },
  { x: y, y: -x },
]);
/** The rim lies this far inside the range, since a unit that catches up must come a little way in. */
const RIM_MARGIN = 0.3;
const TOUCH = 0.01;

/** Enough to reach past one blocking unit, and past a block of several hundred. */
const BESIDE_ONE = 0.8;
const BESIDE_MANY = 16;

/** The nearest points that can be reached beside the blocking units that cover a goal, with no real wall between. */
export function waysBeside(map: BodyMap, start: Position, goal: Position): Position[] {
  const { bare } = map.geometry;
  for (let within = BESIDE_ONE; within < BESIDE_MANY; within *= 1.5) {
    const ways = waysIntoRange(map, start, goal, within).filter((point) => bare.isInSight(goal, point));
    const touching = ways.filter((point) => touchesBlocker(map, point));
    if (touching.length > 0) return touching;
  }
  return [];
}

function touchesBlocker({ blocked }: BodyMap, point: Position): boolean {
  return blocked.around(blocked.polygonAt(point.face, point), point, TOUCH).hasWall;
}

/**
 * Points in range that can be reached from a start: some round the rim, and in each polygon that crosses the rim, the one
 * nearest the middle. So a way in that is narrower than the gaps round the rim is not missed.
 */
export function waysIntoRange(
  { blocked, geometry }: BodyMap,
  start: Position,
  middle: Position,
  within: number,
): Position[] {
  const reach = Math.max(0, within - RIM_MARGIN);
  if (gapBetween(start, middle) <= reach) return [start];
  const { surface, plane } = blocked;
  const rim = RIM_DIRECTIONS.flatMap(
    ({ x, y }) => geometry.onFloor({ ...middle, x: middle.x + x * reach, y: middle.y + y * reach }) ?? [],
  );
  const inUnits = plane.toUnits(middle);
  const nearest = surface.index.around(inUnits, within * plane.unitsPerCell).flatMap((face) =>
    surface.polygonsOf(face).flatMap((polygon) => {
      const ring = surface.polygons.ringOf(polygon);
      const point = plane.fromUnits(nearestWithin(ring, inUnits));
      // A slope may come into range from above or below, anywhere.
      const mayCross =
        geometry.hasFloors || ring.some((corner) => distance(corner, inUnits) > reach * plane.unitsPerCell);
      return mayCross && distance(point, middle) <= within ? [blocked.positionIn(polygon, point)] : [];
    }),
  );
  const regionOf = (point: Position): number | undefined =>
    surface.regions.labels[blocked.polygonAt(point.face, point)];
  const region = regionOf(start);
  return [...rim, ...nearest].filter((point) => gapBetween(point, middle) <= within && regionOf(point) === region);
}
