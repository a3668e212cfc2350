/** Turns a search's route into the kind of path that was asked for. */
import type { Output } from '../../core/names.js';
import type { Point } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { firstOf } from '../map/directions.js';
import type { Shape } from '../map/shape.js';
import { costOfSegment } from './line-of-sight.js';
import { smooth } from './smooth.js';
import { cellsBetween } from './straighten.js';

/** From cells joined by straight runs of steps. */
export function pathOfRuns(view: QueryView, corners: number[], output: Output, straighten: boolean): Point[] {
  const { shape } = view;
  const turns = turningPoints(shape, corners);
  if (output === 'waypoints' && !passesForSeam(shape, turns)) return pointsOf(shape, turns);
  // Only squares are ever jumped over, so elsewhere the corners are already every cell.
  if (!shape.isSquare) return pointsOf(shape, corners);
  const path = cellsBetween(view, turns, straighten);
  if (output !== 'smooth') return path;
  const smoothed = smooth(
    view,
    path.map(({ x, y }) => shape.cellAt(x, y)),
  );
  return passesForSeam(shape, smoothed) ? path : pointsOf(shape, smoothed);
}

/** From cells joined by segments at any angle. */
export function pathOfSegments(view: QueryView, corners: number[], output: Output): Point[] {
  const turns = turningPoints(view.shape, corners);
  if (output !== 'cells' && !passesForSeam(view.shape, turns)) return pointsOf(view.shape, turns);
  const crossed = [corners[0]];
  for (let index = 1; index < corners.length; index++) costOfSegment(view, corners[index - 1], corners[index], crossed);
  return pointsOf(view.shape, crossed);
}

/** Whether a walk right across the map would be read as a step over the seam. Every cell must then be listed. */
export function passesForSeam(shape: Shape, turns: readonly number[]): boolean {
  for (let index = 1; shape.wrap && index < turns.length; index++) {
    for (let rest = shape.seamAt(turns[index]); rest !== 0; rest &= rest - 1) {
      if (shape.neighbour(turns[index], firstOf(rest)) === turns[index - 1]) return true;
    }
  }
  return false;
}

/** The ends, and the cells at which the heading changes. A cell that comes twice in a row counts once. */
export function turningPoints(shape: Shape, cells: readonly number[]): number[] {
  const turns = [cells[0]];
  let x = shape.latticeX(cells[0]);
  let y = shape.latticeY(cells[0]);
  let lastAcross = 0;
  let lastDown = 0;
  for (let index = 1; index < cells.length; index++) {
    if (cells[index] === cells[index - 1]) continue;
    const across = shape.latticeX(cells[index]) - x;
    const down = shape.latticeY(cells[index]) - y;
    const goesStraightOn = across * lastDown === down * lastAcross && across * lastAcross + down * lastDown > 0;
    turns[goesStraightOn ? turns.length - 1 : turns.length] = cells[index];
    x += across;
    y += down;
    lastAcross = across;
    lastDown = down;
  }
  return turns;
}

function pointsOf(shape: Shape, cells: readonly number[]): Point[] {
  return cells.map((cell) => shape.pointOf(cell));
}
