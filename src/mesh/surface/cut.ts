/** Cuts obstacles out of one face. Each face is cut alone, so an obstacle costs only as much as the faces under it. */
import type { Point } from '../../core/types.js';
import type { Area } from '../build/areas.js';
import type { Faces } from '../build/faces.js';
import { crossingOf, Drawing } from '../build/snap.js';
import { convexFaces } from '../build/triangulate.js';
import { comparePoints, distance, endsTouch, type Ring, segmentsCross, side, TOLERANCE } from '../geometry.js';

export function cutFace(outline: Ring, obstacles: Area): Faces {
  const drawing = new Drawing().addRing(outline);
  for (const ring of obstacles) drawing.addRing(ring, -1);
  // The face beyond an edge must split it at the very same points, so these depend on nothing but edge and obstacle.
  const crossings: Point[] = [];
  for (const [a, b] of sidesOf(outline)) {
    for (const [c, d] of obstacles.flatMap(sidesOf)) {
      if (segmentsCross(a, b, c, d) && !endsTouch(a, b, c, d)) crossings.push(crossingOf(a, b, c, d));
    }
  }
  for (const crossing of crossings.sort(comparePoints)) drawing.points.push(crossing);
  return convexFaces(drawing);
}

/** False only if an edge of the face has the whole area well outside it. */
export function mayTouch(outline: Ring, area: Area): boolean {
  return sidesOf(outline).every(([a, b]) => {
    const least = -2 * TOLERANCE * distance(a, b);
    return area.some((ring) => ring.some((point) => side(a, b, point) >= least));
  });
}

function sidesOf(ring: Ring): [Point, Point][] {
  return ring.map((point, index) => [point, ring[(index + 1) % ring.length]]);
}
