/** A grid's own sections. They hold a value for each cell, row by row. */
import { DIAGONAL_RULES } from '../../core/names.js';
import type { DiagonalRule } from '../../core/types.js';
import { Grid } from '../../grid/grid.js';
import type { Shape } from '../../grid/map/shape.js';
import { LAYOUTS, type Wrap } from '../../grid/names.js';
import { Maze } from '../../maze/maze.js';
import { jsonSection, type SavedFile, type Sections } from '../saved-file.js';

export type CellMap = Grid | Maze;

export function gridSections(map: CellMap, diagonal: DiagonalRule): Sections {
  const { terrain } = map;
  const { shape, thinWalls, barred } = terrain;
  const { width, height, layout } = shape;
  const costs = rowByRow(shape, Float64Array, (cell) => terrain.costAt(cell));
  const fitsBytes = costs.every((cost) => cost === Infinity || (Number.isInteger(cost) && cost < 256));
  return {
    grid: jsonSection({ width, height, layout, diagonal, maze: map instanceof Maze }),
    // As a byte, Infinity becomes 0.
    ...(fitsBytes ? { 'grid.byteCosts': new Uint8Array(costs) } : { 'grid.costs': costs }),
    ...(thinWalls && { 'grid.thinWalls': rowByRow(shape, Uint8Array, (cell) => thinWalls[cell]) }),
    ...(barred && { 'grid.barred': rowByRow(shape, Uint8Array, (cell) => barred[cell]) }),
  };
}

/** A file never wraps, because `prepare` refuses that. A pool passes `wrap` beside the file. */
export function readGrid(file: SavedFile, wrap?: Wrap): { map: CellMap; diagonal: DiagonalRule } {
  const { width, height, layout, diagonal, maze } = Object(file.json('grid'));
  const isSide = (length: unknown): boolean => Number.isInteger(length) && (length as number) > 0;
  if (!(isSide(width) && isSide(height) && LAYOUTS.includes(layout) && DIAGONAL_RULES.includes(diagonal))) {
    throw file.damaged('grid');
  }
  const count = width * height;
  const inBytes = file.has('grid.byteCosts');
  const costs = inBytes ? file.bytes('grid.byteCosts', count) : file.costs('grid.costs', count);
  const thinWalls = file.has('grid.thinWalls') ? file.bytes('grid.thinWalls', count) : undefined;
  const barred = file.has('grid.barred') ? file.bytes('grid.barred', count) : undefined;
  const map = maze === true ? new Maze(width, height) : new Grid(width, height, { layout, wrap });
  const { terrain } = map;
  const { shape } = terrain;
  if ((shape.isHex || map instanceof Maze) && diagonal !== 'never') throw file.damaged('grid');
  for (let y = 0, place = 0; y < height; y++) {
    for (let cell = shape.cellAt(0, y), end = cell + width; cell < end; cell++, place++) {
      terrain.setCost(cell, costs[place] || Infinity);
      if (barred) terrain.setBarred(cell, barred[place] & (shape.edges | shape.corners));
      if (!thinWalls) continue;
      for (let side = 0; side < 8; side++) {
        if ((shape.edges >> side) & 1) terrain.setThinWall(cell, side, ((thinWalls[place] >> side) & 1) === 1);
      }
    }
  }
  return { map, diagonal };
}

function rowByRow<Values extends Uint8Array | Float64Array>(
  shape: Shape,
  type: new (length: number) => Values,
  valueAt: (cell: number) => number,
): Values {
  const values = new type(shape.width * shape.height);
  for (let y = 0; y < shape.height; y++) {
    for (let x = 0; x < shape.width; x++) values[y * shape.width + x] = valueAt(shape.cellAt(x, y));
  }
  return values;
}
