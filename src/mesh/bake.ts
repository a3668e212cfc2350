/** Bakes a level's geometry with navcat, which follows Recast: it fills voxels, and traces those that a body can stand on. */
import type { PolyMesh, PolyMeshDetail } from 'navcat';
import { WayfastError } from '../core/errors.js';
import { checkOptions, finiteFrom, type Rule, type Rules } from '../core/options.js';
import { MESH_RULES, spotInUnits, spotsOf } from './build/built-mesh.js';
import { joinPolygons } from './build/join.js';
import { type Box, boxOf, scaleFor } from './geometry.js';
import { checkedTriangles, type Spot } from './input.js';
import { NavMesh } from './nav-mesh.js';
import { trainedSurface } from './search/train.js';
import { Relief } from './surface/relief.js';
import type { BuiltMesh } from './surface/surface.js';
import type { Point3, Triangles } from './types.js';

/** The body that a level is baked for. The defaults suit a person, in metres. */
export interface BakeOptions {
  /** How far the body keeps from walls and drops. It holds to within about a cell. Default 0. */
  readonly radius?: number | undefined;
  /** The headroom that the body needs. Default 2. */
  readonly height?: number | undefined;
  /** The highest step that it can take. Default a quarter of `height`. It is never less than a twentieth of `height`. */
  readonly climb?: number | undefined;
  /** The steepest slope that it can walk, in degrees, from 0 to below 90. Default 45. */
  readonly slope?: number | undefined;
  /**
   * The width of the cells in which the level is sampled. Smaller cells keep more detail, and take longer. A slope is
   * walkable only if it rises by at most `climb` over two cells. The default is from a fortieth to a tenth of `height`, to
   * suit `radius`, `climb` and `slope`, or more if the level would then have over 2^20 cells. The limit is 2^24 cells.
   */
  readonly cellSize?: number | undefined;
}

const ABOVE_ZERO: Rule = [(value) => Number.isFinite(value) && (value as number) > 0, 'a finite number above 0'];
const BAKE_RULES: Rules = {
  ...MESH_RULES,
  height: ABOVE_ZERO,
  climb: finiteFrom(0),
  slope: [(value) => typeof value === 'number' && value >= 0 && value < 90, 'a number of degrees from 0 to below 90'],
  cellSize: ABOVE_ZERO,
};
const USUAL_CELLS = 2 ** 20;
const MOST_CELLS = 2 ** 24;
/** navcat clamps heights to 13 bits. */
const MOST_LAYERS = 8000;
const ROUNDING_NOISE = 1e-6;

/**
 * Finds where a body can walk in a level: its floors, ramps and stairs. A floor's triangles must face up, which in three.js
 * is anticlockwise as seen from above. The baking code is loaded on the first call, and then runs without a pause.
 */
export async function bakeNavMesh(level: Triangles, options: BakeOptions = {}): Promise<NavMesh<Point3>> {
  checkOptions(options, BAKE_RULES, 'bakeNavMesh');
  const { positions, indices } = checkedTriangles(level);
  const { radius = 0, height = 2, climb = height / 4, slope = 45 } = options;
  const spots = spotsOf(positions);
  const box = boxOf(spots);
  const [lowest, , highest] = boxOf(spots.map((spot) => ({ x: spot.height, y: 0 })));
  const step = Math.max(climb, height / 20);
  // Recast takes a cell for a ledge if the cells on its two sides differ by more than a step.
  const finestNeeded = Math.max(step / (2 * Math.tan((slope * Math.PI) / 180)), height / 40);
  const usualSize = Math.min(Math.max(radius / 3, height / 20), height / 10, finestNeeded);
  const cellSize = cellSizeFor(box, usualSize, options.cellSize);
  const cellHeight = Math.max(Math.min(cellSize / 2, height / 200), (highest - lowest) / MOST_LAYERS);
  const { generateSoloNavMesh } = await import('navcat/blocks');
  const { polyMesh, polyMeshDetail } = generateSoloNavMesh(
    { positions, indices },
    {
      cellSize,
      cellHeight,
      walkableRadiusWorld: radius,
      walkableRadiusVoxels: Math.ceil(radius / cellSize - ROUNDING_NOISE),
      walkableHeightWorld: height,
      walkableHeightVoxels: Math.ceil(height / cellHeight - ROUNDING_NOISE),
      walkableClimbWorld: step,
      // Rounding to layers can make a step one layer higher.
      walkableClimbVoxels: Math.floor(step / cellHeight + ROUNDING_NOISE) + 1,
      // A slope at the very limit is walkable.
      walkableSlopeAngleDegrees: slope + 1e-3,
      borderSize: 0,
      minRegionArea: 8,
      mergeRegionArea: 400,
      maxSimplificationError: 1,
      maxEdgeLength: 0,
      maxVerticesPerPoly: 6,
      detailSampleDistance: 6 * cellSize,
      detailSampleMaxError: Math.max(2 * cellHeight, Math.min(cellSize, height / 20)),
    },
  ).intermediates;
  if (polyMesh.nPolys === 0) {
    const fix = 'Check that y is up, that its floors face up, and that radius and height are in its units.';
    throw new WayfastError('invalid-map', `The body can stand nowhere in this level. ${fix}`);
  }
  return new NavMesh(trainedSurface(builtMeshOf(polyMesh, polyMeshDetail, scaleFor(box), radius)));
}

function cellSizeFor([minX, minY, maxX, maxY]: Box, usual: number, given: number | undefined): number {
  const cellSize = given ?? Math.max(usual, Math.sqrt(((maxX - minX) * (maxY - minY)) / USUAL_CELLS));
  const cells = Math.ceil((maxX - minX) / cellSize + 1) * Math.ceil((maxY - minY) / cellSize + 1);
  if (cells <= MOST_CELLS) return cellSize;
  const message = `This level would have ${cells} cells, past the limit of ${MOST_CELLS}. Give a larger cellSize.`;
  throw new WayfastError('too-large', message, { details: { option: 'cellSize', value: cellSize } });
}

function builtMeshOf(outlines: PolyMesh, detail: PolyMeshDetail, scale: number, radius: number): BuiltMesh {
  const { bounds, cellSize, cellHeight, maxVerticesPerPoly: stride } = outlines;
  // With a whole number of units to a cell, vertices that are in line stay so.
  const step = Math.round(cellSize * scale);
  const [left, top] = [Math.round(bounds[0] * scale), Math.round(bounds[2] * scale)];
  const points = spotsOf(outlines.vertices).map(({ x, y, height }) => ({
    x: left + x * step,
    y: top + y * step,
    height: (bounds[1] + (height - 1) * cellHeight) * scale,
  }));
  const polygons = Array.from({ length: outlines.nPolys }, (_, polygon) =>
    outlines.polys.slice(polygon * stride, (polygon + 1) * stride).filter((corner) => points[corner]),
  );
  const { faces, sources } = joinPolygons({ points, polygons, heights: points.map(({ height }) => height) });
  // navcat rounds a floor up to the top of its voxel, and then adds another.
  const samples = spotsOf(detail.vertices).map(({ x, y, height }) =>
    spotInUnits({ x, y, height: height - 2 * cellHeight }, scale),
  );
  const trianglesOver = (polygon: number): Spot[] => {
    const [firstSample, , first, count] = detail.meshes.slice(4 * polygon, 4 * polygon + 4);
    // navcat may fail to sample a polygon. Its own corners then give its heights.
    if (!count)
      return polygons[polygon]
        .slice(2)
        .flatMap((corner, at) =>
          [polygons[polygon][0], polygons[polygon][at + 1], corner].map((index) => points[index]),
        );
    return detail.triangles
      .slice(4 * first, 4 * (first + count))
      .flatMap((sample, at) => (at % 4 === 3 ? [] : samples[firstSample + sample]));
  };
  return {
    faces,
    scale,
    radius: radius * scale,
    relief: Relief.of(sources.map((group) => group.flatMap(trianglesOver))),
  };
}
