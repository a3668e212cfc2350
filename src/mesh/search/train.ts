/**
 * Has a new mesh learn what it would otherwise learn from its first few hundred queries, so that those are not slow.
 * Sample queries put the landmarks where routes are, and have the search compiled before a game needs it.
 */
import type { Point } from '../../core/types.js';
import { startOf } from '../build/faces.js';
import { between } from '../geometry.js';
import { MOST_LANDMARKS } from '../surface/landmarks.js';
import { heightIn, pointFor } from '../surface/places.js';
import { type BuiltMesh, Surface } from '../surface/surface.js';
import { MeshTask } from './task.js';

/** A smaller mesh is quick as it is. A larger one would keep its user waiting, for parts that may never be searched. */
const FEWEST_EDGES = 2 ** 11;
const MOST_EDGES = 2 ** 15;
/** Where corners see much of the mesh, learning stops early. */
const POLYGONS_SEEN_PER_EDGE = 64;
const MOST_SAMPLES = 512;
/** Its multiples spread evenly over any range. */
const GOLDEN_RATIO = 0.618033988749895;

export function trainedSurface(built: BuiltMesh): Surface {
  const surface = new Surface(built);
  const { polygons } = surface;
  const { edgeCount, starts, count } = polygons;
  if (edgeCount < FEWEST_EDGES || edgeCount > MOST_EDGES) return surface;
  const { sightlines } = surface;
  sightlines.learnAll(POLYGONS_SEEN_PER_EDGE * edgeCount);
  const sample = (index: number): Point => {
    const polygon = Math.floor(((index * index * GOLDEN_RATIO) % 1) * count);
    const [a, b, c] = [0, 1, 2].map((at) => startOf(polygons, starts[polygon] + at));
    const point = between(between(a, b, 1 / 2), c, 1 / 3);
    return pointFor(surface, { x: point.x, y: point.y, height: heightIn(surface, polygon, point) });
  };
  for (let index = 0; index < MOST_SAMPLES && sightlines.landmarks.corners.length < MOST_LANDMARKS; index++) {
    const task = new MeshTask(surface, sample(2 * index), [sample(2 * index + 1)], {}, 1);
    task.run(Infinity);
    task.result();
  }
  return surface;
}
