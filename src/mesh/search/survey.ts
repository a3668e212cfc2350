/** Adds landmarks to a mesh that is searched often, one at a time, when searches have done more work than one takes. */
import { BestFirstSearch } from '../../core/best-first.js';
import { WALL } from '../build/faces.js';
import { MOST_LANDMARKS } from '../surface/landmarks.js';
import type { Place } from '../surface/places.js';
import type { Surface } from '../surface/surface.js';
import { Cones } from './cones.js';
import { MeshExpander } from './expander.js';

const NO_LIMITS = { maxCost: Infinity, maxExpansions: Infinity };

/** It goes in the region of this polygon. */
export function addLandmarkIfEarned(surface: Surface, polygon: number): void {
  const { polygons, sightlines } = surface;
  const { landmarks } = sightlines;
  // About as many nodes as a landmark's own search generates.
  const price = polygons.edgeCount;
  if (landmarks.corners.length === MOST_LANDMARKS || landmarks.credit < price) return;
  landmarks.credit -= price;
  const corner = furthestCorner(surface, polygon);
  if (corner === WALL) return;
  const [x, y] = [polygons.xs[corner], polygons.ys[corner]];
  const starts: Place[] = [];
  for (let spoke = corner; spoke !== WALL; spoke = polygons.twins[polygons.previous(spoke)]) {
    starts.push({ x, y, height: 0, polygon: polygons.owners[spoke] });
  }
  // The goal is in no polygon, so the search goes everywhere.
  const goals = [{ x, y, height: 0, polygon: -1 }];
  const frontier = surface.workspace.frontier();
  const problem = { polygons, starts, goals, weight: 1, isExhaustive: true, keepsEveryCone: false };
  new BestFirstSearch(frontier, new MeshExpander(frontier, problem), NO_LIMITS).run(Infinity);
  landmarks.add(corner, Cones.of(frontier).cornerCosts);
  frontier.release();
}

/** The corner of a polygon's region that is furthest from the landmarks. Where there are none, the one furthest left. */
function furthestCorner({ polygons, regions, sightlines }: Surface, polygon: number): number {
  const { corners, owners, xs, edgeCount } = polygons;
  const { landmarks } = sightlines;
  let best = WALL;
  let [bestDistance, bestX] = [0, Infinity];
  for (let edge = 0; edge < edgeCount; edge++) {
    if (corners[edge] !== edge || regions.labels[owners[edge]] !== regions.labels[polygon]) continue;
    const distance = landmarks.distanceToNearest(edge);
    if (distance < bestDistance || (distance === bestDistance && xs[edge] >= bestX)) continue;
    [best, bestDistance, bestX] = [edge, distance, xs[edge]];
  }
  return best;
}
