/** A Tiled map as a mesh, in pixels: its open tiles, less the true shapes of the objects that are walls. */
import type { Point } from '../../core/types.js';
import { readTiledShapes } from '../../formats/editors/tiled/read-tiled.js';
import type { Source } from '../../formats/source.js';
import { areaWithin } from '../build/areas.js';
import { buildFlat } from '../build/built-mesh.js';
import { trimmedToUnits } from '../build/clip.js';
import { checkGrid, drawGrid } from '../build/draw-grid.js';
import { convexFaces } from '../build/triangulate.js';
import { boxOf, toUnits } from '../geometry.js';
import { spotOf } from '../input.js';
import { checkCount } from '../limits.js';
import type { BuiltMesh } from '../surface/surface.js';

export function readTiledMesh(source: Source, radius: number): BuiltMesh {
  const { canvas, shapes } = readTiledShapes(source);
  const { grid, origin } = canvas;
  const { pitch } = canvas.geometry;
  checkGrid(grid);
  const pixelAt = ({ x, y }: Point): Point => ({ x: (x + origin.x) * pitch.x, y: (y + origin.y) * pitch.y });
  const corners = [pixelAt({ x: 0, y: 0 }), pixelAt({ x: grid.width, y: grid.height })];
  const points = [...corners, ...shapes.flatMap(({ outline }) => outline)];
  checkCount(points.length, 'vertices');
  for (const point of points) spotOf(point, false, 'A corner');
  return buildFlat(boxOf(corners), radius, (scale) => {
    const box = boxOf(corners.map((corner) => toUnits(corner, scale)));
    const drawing = drawGrid(grid, (cell) => toUnits(pixelAt(cell), scale));
    for (const { outline, isClosed } of shapes) {
      const line = trimmedToUnits(outline, scale, box, 0, isClosed);
      const area = isClosed ? areaWithin(line) : [];
      for (const ring of area) drawing.addRing(ring, -1);
      // A polyline, or a rectangle with no width, is a thin wall.
      for (let at = 1; at < line.length && area.length === 0; at++) drawing.addSegment(line[at - 1], line[at], 0, true);
    }
    return convexFaces(drawing);
  });
}
