/** Where a body goes when an obstacle or a blocking unit comes down on it. */
import { distance } from '../geometry.js';
import { placesNear } from '../surface/places.js';
import type { Position } from './plane.js';
import type { Walkable } from './walkable.js';

/** A way out is looked for within this many cells, and then further. */
const NEAR = 2;
const FURTHEST = 128;

/** The nearest free point that no wall of the built mesh cuts off. Failing that, the nearest of all, if there is one. */
export function exitFromObstacles(ground: Walkable, from: Position): Position | undefined {
  for (let reach = NEAR; reach <= FURTHEST; reach *= 4) {
    const [nearest] = exitsWithin(ground, from, reach);
    if (nearest && distance(from, nearest) <= reach) return nearest;
  }
  const [place] = placesNear(ground.surface, [ground.plane.spotInUnits(from)], () => true);
  return place && ground.positionIn(place.polygon, ground.plane.fromUnits(place));
}

/** The nearest point outside the blocking units to which a straight walk leads, if one is near. */
export function exitFromBlockers(blocked: Walkable, bare: Walkable, from: Position): Position | undefined {
  return exitsWithin(blocked, from, NEAR).find((exit) => bare.isInSight(from, exit));
}

/** The nearest point of each polygon on the faces round about, nearest first. */
function exitsWithin(ground: Walkable, from: Position, reach: number): Position[] {
  return ground
    .facesAround(from.face, from, reach)
    .flatMap((face) => ground.surface.polygonsOf(face).map((polygon) => ground.positionIn(polygon, from)))
    .sort((one, other) => distance(from, one) - distance(from, other));
}
