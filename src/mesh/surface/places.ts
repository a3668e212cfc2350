/** Finds the polygons at a point, or nearest to it. */
import type { Point } from '../../core/types.js';
import { ringOf } from '../build/faces.js';
import { between, distance, lengthOf, type Ring, shareAlong, side, TOLERANCE, toSixtyFourths } from '../geometry.js';
import { type Spot, spotOf } from '../input.js';
import type { Point3 } from '../types.js';
import type { Relief } from './relief.js';
import type { Surface } from './surface.js';

/** A point that is exactly within a polygon, or on its boundary. In units. */
export interface Place extends Spot {
  readonly polygon: number;
}

/** Enough to outweigh the rounding of a point on an edge. */
const STEP_INSIDE = 1 / 16;
/** The share of a place's height by which floors may differ and still be the same floor. */
const HEIGHT_NOISE = 1e-6;
/** The share of a gap that rounding may lose. Far from the mesh, that is more than `TOLERANCE`. */
const GAP_NOISE = 4 * Number.EPSILON;

/** A user's point, checked and in units. */
export function spotOn({ ground }: Surface, point: unknown, role: string): Spot {
  const { x, y, height } = spotOf(point, ground.relief !== undefined, role);
  const { scale } = ground;
  return { x: toSixtyFourths(x * scale), y: toSixtyFourths(y * scale), height: height * scale };
}

/** A point for a user. Where `given` is the user's own for this spot, it is not rounded. */
export function pointFor({ ground }: Surface, spot: Spot, given?: Point): Point | Point3 {
  const x = Math.round(spot.x) / ground.scale + 0;
  const y = Math.round(spot.y) / ground.scale + 0;
  if (!ground.relief) return { x: given?.x ?? x, y: given?.y ?? y };
  return { x: given?.x ?? x, y: Math.round(spot.height) / ground.scale + 0, z: (given as Point3 | undefined)?.z ?? y };
}

export function heightIn(surface: Surface, polygon: number, point: Point): number {
  return surface.ground.relief?.heightAt(surface.polygons.faces[polygon], point) ?? 0;
}

/** A place in each polygon that touches a spot, on the floor nearest in height. */
export function placesAt(surface: Surface, spot: Spot): Place[] {
  const { polygons } = surface;
  const faces = surface.index.around(spot, TOLERANCE);
  const places: Place[] = [];
  for (const face of faces) {
    for (const polygon of surface.polygonsOf(face)) {
      if (polygons.isFarFrom(polygon, spot)) continue;
      const place = placeIn(surface, polygon, spot);
      if (distance(place, spot) <= TOLERANCE) places.push(place);
    }
  }
  const { relief } = surface.ground;
  return relief && faces.length > 1 ? onNearestFloor(surface, relief, faces, places, spot) : places;
}

/** A floor counts even where an obstacle covers it, or a spot in a crate would drop to the floor below. */
function onNearestFloor(
  surface: Surface,
  relief: Relief,
  faces: readonly number[],
  places: readonly Place[],
  spot: Spot,
): Place[] {
  const { polygons, ground, obstacles } = surface;
  const heights = places.map(({ height }) => height);
  for (const face of obstacles.size > 0 ? faces : []) {
    if (places.some(({ polygon }) => polygons.faces[polygon] === face)) continue;
    if (nearestWithin(ringOf(ground.faces, face), spot) === spot) heights.push(relief.heightAt(face, spot));
  }
  const nearest = heights.reduce((a, b) => (Math.abs(b - spot.height) < Math.abs(a - spot.height) ? b : a), Infinity);
  const noise = 16 * TOLERANCE + HEIGHT_NOISE * Math.abs(nearest);
  const floor = new Set(places.filter(({ height }) => Math.abs(height - nearest) <= noise));
  // On a baked mesh, two faces may differ in height along the edge that they share.
  for (const { polygon } of floor) {
    const neighbours = polygons.edgesOf(polygon).map((edge) => polygons.owners[polygons.twins[edge]]);
    for (const place of places) if (neighbours.includes(place.polygon)) floor.add(place);
  }
  return [...floor];
}

/** The places nearest to any of these spots, among the polygons accepted. Several may tie. */
export function placesNear(surface: Surface, spots: readonly Spot[], accepts: (polygon: number) => boolean): Place[] {
  const candidates = spots.flatMap((spot) => {
    const measure = (face: number): { place: Place; gap: number }[] =>
      surface
        .polygonsOf(face)
        .filter(accepts)
        .map((polygon) => placeIn(surface, polygon, spot))
        .map((place) => ({ place, gap: gapBetween(place, spot) }));
    const first = surface.index.nearest(spot, (face) => surface.polygonsOf(face).some(accepts));
    if (first === undefined) return [];
    return surface.index.around(spot, measure(first)[0].gap * (1 + GAP_NOISE) + TOLERANCE).flatMap(measure);
  });
  const least = candidates.reduce((smallest, { gap }) => Math.min(smallest, gap), Infinity);
  return candidates.filter(({ gap }) => gap <= least + TOLERANCE).map(({ place }) => place);
}

export function gapBetween(a: Spot, b: Spot): number {
  return lengthOf(distance(a, b), a.height - b.height);
}

/** The point itself if it is in a convex ring, and otherwise the nearest point of the ring's boundary. */
export function nearestWithin(ring: Ring, point: Point): Point {
  let nearest = point;
  let least = Infinity;
  for (let index = 0; index < ring.length; index++) {
    const a = ring[index];
    const b = ring[(index + 1) % ring.length];
    if (side(a, b, point) >= 0) continue;
    const onEdge = between(a, b, shareAlong(a, b, point));
    if (distance(onEdge, point) >= least) continue;
    nearest = onEdge;
    least = distance(onEdge, point);
  }
  return nearest;
}

function placeIn(surface: Surface, polygon: number, spot: Spot): Place {
  const { polygons } = surface;
  const { x, y } = polygons.surrounds(polygon, spot) ? spot : exactlyWithin(polygons.ringOf(polygon), spot);
  return { x, y, height: heightIn(surface, polygon, { x, y }), polygon };
}

/** As `nearestWithin`, whose point may be rounded to just outside, where a search would see the wrong side of a wall. */
function exactlyWithin(ring: Ring, spot: Point): Point {
  const point = nearestWithin(ring, spot);
  if (point === spot) return spot;
  const rounded = (x: number, y: number): Point => ({ x: toSixtyFourths(x), y: toSixtyFourths(y) });
  for (const dx of [0, STEP_INSIDE, -STEP_INSIDE]) {
    for (const dy of [0, STEP_INSIDE, -STEP_INSIDE]) {
      const moved = rounded(point.x + dx, point.y + dy);
      if (nearestWithin(ring, moved) === moved) return moved;
    }
  }
  return ring.reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
}
