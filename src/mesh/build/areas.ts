/** Unions, differences and margins. An area is a list of rings, each with the inside on its left. */
import { Clipper, FillRule, type Paths64 } from 'clipper2-ts';
import type { Point } from '../../core/types.js';
import { distance, isConvex, type Ring, side } from '../geometry.js';
import { type Faces, wallRings } from './faces.js';
import { Drawing } from './snap.js';
import { convexFaces } from './triangulate.js';

export type Area = readonly Ring[];

/** A rounded corner turns by at most this at each vertex, and so stands at most 2% of the radius outside its circle. */
const LARGEST_TURN = Math.PI / 8;
const ROUNDING_NOISE = 1e-3;

/** All that a ring winds round, either way. */
export function areaWithin(ring: Ring): Area {
  const convex = [ring, ring.toReversed()].find(isConvex);
  return convex ? [convex] : Clipper.union([ring] as Paths64, FillRule.NonZero);
}

export function facesBetween(walkable: Area, obstacles: Area): Faces {
  return facesOf(Clipper.difference(walkable as Paths64, obstacles as Paths64, FillRule.Positive));
}

/** What is at least this far from every wall. */
export function shrink(faces: Faces, radius: number): Faces {
  if (radius === 0) return faces;
  const rings = wallRings(faces).map((ring) => shiftLeft(ring, radius));
  return facesBetween(rings, []);
}

export function grow(area: Area, radius: number): Area {
  if (radius === 0) return area;
  const rings = area.map((ring) => shiftLeft(ring.toReversed(), radius).reverse());
  return Clipper.union(rings, FillRule.Positive);
}

function facesOf(area: Area): Faces {
  const drawing = new Drawing();
  for (const ring of area) drawing.addRing(ring);
  return convexFaces(drawing);
}

/**
 * Winds once less round a strip beside each edge, and round a fan at each right turn. Clipper's own offsetting puts
 * its arcs inside the circle, where a body would scrape the corner.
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
