/** Traces the walls of a grid. */
import { badValue, WayfastError } from '../../core/errors.js';
import type { Point } from '../../core/types.js';
import { Grid } from '../../grid/grid.js';
import { checkCount } from '../limits.js';
import { Drawing } from './snap.js';

const THIN_WALL = 2;

export function checkGrid(grid: Grid): void {
  if (!(grid instanceof Grid)) throw badValue('invalid-map', 'NavMesh.fromGrid takes a Grid, not', grid);
  const features = {
    [`the layout ${grid.layout}`]: grid.layout !== 'square',
    wrap: grid.wrap,
    portals: grid.terrain.portals,
    'one-way cells': grid.terrain.oneWayCount,
  };
  const refused = Object.keys(features).find((feature) => features[feature]);
  if (!refused) return;
  const message = `A mesh cannot be made from a grid with ${refused}. Search the grid itself.`;
  throw new WayfastError('invalid-map', message, { details: { value: refused } });
}

/** `cornerAt` gives the top-left corner of a cell, in units. */
export function drawGrid(grid: Grid, cornerAt: (cell: Point) => Point): Drawing {
  const { width, height, terrain } = grid;
  const drawing = new Drawing();
  const open = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < width && y < height ? terrain.open[terrain.shape.cellAt(x, y)] : 0;
  /** Draws the runs along a line between cells. A step's kind is its winding, or `THIN_WALL`. */
  const trace = (x: number, y: number, dx: number, dy: number, steps: number): void => {
    let runStart = 0;
    let runKind = 0;
    for (let step = 0; step <= steps; step++) {
      const cellX = x + step * dx;
      const cellY = y + step * dy;
      const here = open(cellX, cellY);
      const beyond = open(cellX - dy, cellY - dx);
      const isThin = here && beyond && terrain.thinWallCount && grid.hasThinWall(cellX, cellY, dx ? 'up' : 'left');
      const kind = isThin ? THIN_WALL : (here - beyond) * (dx - dy);
      if (kind === runKind) continue;
      if (runKind !== 0) {
        const from = cornerAt({ x: x + runStart * dx, y: y + runStart * dy });
        const isWall = runKind === THIN_WALL;
        drawing.addSegment(from, cornerAt({ x: cellX, y: cellY }), isWall ? 0 : runKind, isWall);
        checkCount(drawing.segments.length, 'vertices');
      }
      runStart = step;
      runKind = kind;
    }
  };
  for (let y = 0; y <= height; y++) trace(0, y, 1, 0, width);
  for (let x = 0; x <= width; x++) trace(x, 0, 0, 1, height);
  return drawing;
}
