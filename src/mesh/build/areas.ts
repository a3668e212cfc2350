/**
 * Unions, differences and margins. An area is a list of rings, each with the inside on its left. All are done by counting
 * windings over a triangulation. The clipper2-ts package misreads some rings that double back along an edge.
 */
import type { Point } from '../../core/types.js';
import { boxOf, distance, isConvex, type Ring, side, TOLERANCE, twiceArea } from '../geometry.js';
import { type Faces, wallRings } from './faces.js';
import { Drawing } from './snap.js';
import { convexFaces, triangulate } from './triangulate.js';

export type Area = readonly Ring[];

/** A rounded corner turns by at most this at each vertex, and so stands at most 2% of the radius outside its circle. */
const LARGEST_TURN = Math.PI / 8;
const ROUNDING_NOISE = 1e-3;

/** All that a ring winds round, either way. */
export function areaWithin(ring: Ring): Area {
  if (ring.length < 3) return [];
  const [left, top, right, bottom] = boxOf(ring);
  // Rounding may have given a flat ring a little area, which snapping takes away again.
  const isThick = Math.abs(twiceArea(ring)) > 4 * TOLERANCE * (right - left + bottom - top);
  const convex = isThick && [ring, ring.toReversed()].find(isConvex);
  return convex ? [convex] : wallRings(triangulate(drawingOf([ring]), (winding) => winding !== 0));
}

export function facesBetween(walkable: Area, obstacles: Area): Faces {
  const drawing = drawingOf(walkable);
  // One obstacle outweighs all the walkable rings.
  for (const ring of obstacles) drawing.addRing(ring, -walkable.length);
  if (walkable.length === 1) return convexFaces(drawing);
  // Where walkable rings meet they leave vertices that would only slow a search.
  return convexFaces(drawingOf(wallRings(triangulate(drawing)).map(withoutStraightCorners)));
}

/** What is at least this far from every wall. */
export function shrink(faces: Faces, radius: number): Faces {
  if (radius === 0) return faces;
  return convexFaces(drawingOf(wallRings(faces).map((ring) => shiftLeft(ring, radius))));
}

export function grow(area: Area, radius: number): Area {
  if (radius === 0) return area;
  const rings = area.map((ring) => shiftLeft(ring.toReversed(), radius).reverse());
  return rings.every(isConvex) ? rings : wallRings(triangulate(drawingOf(rings)));
}

function drawingOf(area: Area): Drawing {
  const drawing = new Drawing();
  for (const ring of area) drawing.addRing(ring);
  return drawing;
}

function withoutStraightCorners(ring: Ring): Ring {
  return ring.filter((point, index) => side(ring.at(index - 1) as Point, point, ring[(index + 1) % ring.length]) !== 0);
}

/**
 * Winds once less round a strip beside each edge, and round a fan at each right turn. The fan stands outside its
 * circle, so that a body does not scrape the corner.
 */
function shiftLeft(ring: Ring, radius: number): Point[] {
  const shifted: Point[] = [];
  const outwards = (length: number): number => Math.sign(length) * Math.ceil(Math.abs(length) - ROUNDING_NOISE);
  for (const [index, point] of ring.entries()) {
    const before = ring.at(index - 1) as Point;
    const after = ring[(index + 1) % ring.length];
    const [first, last] = [leftOf(before, point), leftOf(point, after)];
    const add = (x: number, y: number): void => {
      shifted.push({ x: point.x + outwards(x * radius), y: point.y + outwards(y * radius) });
    };
    const turn = Math.atan2(Math.abs(first.x * last.y - first.y * last.x), first.x * last.x + first.y * last.y);
    if (side(before, point, after) > 0) {
      add(first.x, first.y);
      add(0, 0);
      add(last.x, last.y);
      continue;
    }
    const count = Math.max(Math.ceil(turn / LARGEST_TURN - ROUNDING_NOISE), 1);
    const reach = 1 / Math.cos(turn / count / 2);
    for (let step = 0; step < count; step++) {
      const angle = (turn * (step + 0.5)) / count;
      const [cos, sin] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      add(first.x * cos + first.y * sin, first.y * cos - first.x * sin);
    }
  }
  return shifted;
}

function leftOf(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
}
