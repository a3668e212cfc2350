/** Builds a mesh from each kind of source. */
import { badValue } from '../../core/errors.js';
import { ANY_VALUE, checkOptions, isObject, type Rules } from '../../core/options.js';
import type { Grid } from '../../grid/grid.js';
import { type Box, BoxIndex, boxOf, scaleFor, side, TOLERANCE, toUnits } from '../geometry.js';
import { checkedRings, checkedTriangles, type Spot } from '../input.js';
import { checkCount, isCoordinate } from '../limits.js';
import { Relief } from '../surface/relief.js';
import type { BuiltMesh } from '../surface/surface.js';
import type { MeshPolygons, Triangles } from '../types.js';
import { areaWithin, facesBetween, shrink } from './areas.js';
import { trimmedToUnits } from './clip.js';
import { checkGrid, drawGrid } from './draw-grid.js';
import type { Faces } from './faces.js';
import { joinPolygons } from './join.js';
import { weld } from './snap.js';
import { convexFaces } from './triangulate.js';

export const MESH_RULES: Rules = { radius: [(value) => isCoordinate(value) && value >= 0, 'a number from 0 to 1e12'] };
/** A few steps of a 32-bit number, which is what most 3D tools store. */
const FLOAT_NOISE = 2 ** -21;

/** `facesAt` makes the faces for a scale. */
export function buildFlat(box: Box, radius: number, facesAt: (scale: number) => Faces): BuiltMesh {
  const scale = scaleFor([box[0] - radius, box[1] - radius, box[2] + radius, box[3] + radius]);
  return { faces: shrink(facesAt(scale), radius * scale), scale, radius: radius * scale };
}

export function buildFromPolygons(polygons: MeshPolygons, radius: number): BuiltMesh {
  if (!isObject(polygons) || Array.isArray(polygons)) {
    throw badValue('invalid-map', 'The polygons are', polygons, 'Give { walkable, obstacles }.');
  }
  checkOptions(polygons, { walkable: ANY_VALUE, obstacles: ANY_VALUE }, 'NavMesh.fromPolygons');
  checkCount(vertexCount(polygons.walkable) + vertexCount(polygons.obstacles), 'vertices');
  const walkable = checkedRings(polygons.walkable, 'walkable');
  const obstacles = checkedRings(polygons.obstacles ?? [], 'obstacles');
  return buildFlat(boxOf(walkable.flat()), radius, (scale) => {
    const rings = walkable.map((ring) => ring.map((point) => toUnits(point, scale)));
    const box = boxOf(rings.flat());
    const trimmed = obstacles.map((ring) => trimmedToUnits(ring, scale, box, 0));
    return facesBetween(rings.flatMap(areaWithin), trimmed.flatMap(areaWithin));
  });
}

/** Of rings that are not yet checked. */
function vertexCount(rings: unknown): number {
  return Array.isArray(rings) ? rings.reduce((sum, ring) => sum + (Array.isArray(ring) ? ring.length : 0), 0) : 0;
}

export function buildFromGrid(grid: Grid, radius: number): BuiltMesh {
  checkGrid(grid);
  return buildFlat([0, 0, grid.width, grid.height], radius, (scale) =>
    convexFaces(drawGrid(grid, (cell) => toUnits(cell, scale))),
  );
}

export function buildFromTriangles(triangles: Triangles): BuiltMesh {
  const { positions, indices } = checkedTriangles(triangles);
  const box = boxOf(spotsOf(positions));
  const scale = scaleFor(box);
  const points = spotsOf(positions).map((spot) => spotInUnits(spot, scale));
  const heights = points.map(({ height }) => height);
  const reach = Math.max(TOLERANCE, FLOAT_NOISE * scale * Math.max(...box.map(Math.abs)));
  const welded = weld(points, BoxIndex.ofPoints(points), reach, (a, b) => Math.abs(heights[a] - heights[b]) <= reach);
  const elevation = (corners: readonly number[]): number =>
    heights[corners[0]] + heights[corners[1]] + heights[corners[2]];
  const polygons = Array.from({ length: indices.length / 3 }, (_, at) =>
    [0, 1, 2].map((k) => welded[indices[3 * at + k]]),
  )
    .filter(([a, b, c]) => side(points[a], points[b], points[c]) !== 0)
    // Where a ramp leaves a floor that goes on beneath it, the way leads up the ramp.
    .sort((one, other) => elevation(other) - elevation(one));
  const { faces, sources } = joinPolygons({ points, polygons, heights, reach });
  const relief = Relief.of(sources.map((group) => group.flatMap((source) => polygons[source].map((at) => points[at]))));
  return { faces, scale, radius: 0, relief };
}

export function spotsOf(positions: ArrayLike<number>): Spot[] {
  return Array.from({ length: positions.length / 3 }, (_, at) => ({
    x: positions[3 * at],
    y: positions[3 * at + 2],
    height: positions[3 * at + 1],
  }));
}

export function spotInUnits(spot: Spot, scale: number): Spot {
  const { x, y } = toUnits(spot, scale);
  return { x, y, height: Math.round(spot.height * scale) };
}
