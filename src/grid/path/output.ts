/** Turns a search's route into the kind of path that was asked for. */
import type { Output } from '../../core/names.js';
import type { Point } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { CellPoint } from '../map/cell-point.js';
import type { Shape } from '../map/shape.js';
import { costOfSegment } from './line-of-sight.js';
import { smooth } from './smooth.js';
import { cellsBetween } from './straighten.js';

// 0 times a negative step is -0, and one such product makes V8 work in floating point.
const { imul } = Math;

/** From cells joined by straight runs of steps. */
export function pathOfRuns(view: QueryView, corners: number[], output: Output, straighten: boolean): Point[] {
  const { shape } = view;
  if (output === 'waypoints') return turningPoints(shape, corners);
  // Only squares are ever jumped over, so elsewhere the corners are already every cell.
  if (!shape.isSquare) return pointsOf(shape, corners);
  const path = cellsBetween(view, turningPoints(shape, corners), straighten);
  if (output === 'cells') return path;
  const cells = path.map(({ x, y }) => shape.cellAt(x, y));
  return pointsOf(shape, smooth(view, cells));
}

/** From cells joined by segments at any angle. */
export function pathOfSegments(view: QueryView, corners: number[], output: Output): Point[] {
  if (output !== 'cells') return turningPoints(view.shape, corners);
  const crossed = [corners[0]];
  for (let index = 1; index < corners.length; index++) costOfSegment(view, corners[index - 1], corners[index], crossed);
  return pointsOf(view.shape, crossed);
}

/** The ends, and the cells at which the heading changes. A cell that comes twice in a row counts once. */
export function turningPoints(shape: Shape, cells: readonly number[]): Point[] {
  const { isSquare, stride } = shape;
  const turns: Point[] = [];
  let last = cells[0];
  let x = shape.latticeX(last);
  let y = shape.latticeY(last);
  let lastAcross = 0;
  let lastDown = 0;
  for (let index = 1; index < cells.length; index++) {
    const cell = cells[index];
    if (cell === last) continue;
    // On squares one division does for both.
    const down = shape.latticeY(cell) - y;
    const across = isSquare ? cell - last - imul(down, stride) : shape.latticeX(cell) - x;
    const isTurn =
      imul(across, lastDown) !== imul(down, lastAcross) ||
      (across ^ lastAcross) < 0 ||
      (down ^ lastDown) < 0 ||
      turns.length === 0;
    if (isTurn) turns.push(isSquare ? new CellPoint(x, y) : shape.pointOf(last));
    last = cell;
    x += across;
    y += down;
    lastAcross = across;
    lastDown = down;
  }
  turns.push(shape.pointOf(last));
  return turns;
}

function pointsOf(shape: Shape, cells: readonly number[]): Point[] {
  return cells.map((cell) => shape.pointOf(cell));
}
