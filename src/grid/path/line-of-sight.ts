/**
 * The one test of whether a straight segment between cell centres can be walked. It follows the cells that the segment
 * crosses in whole numbers, so it is exact, and treats each crossing as a step: over an edge, or diagonally where the
 * segment passes right through a corner. Walls, the corner rule, size, thin walls and one-way cells all follow from that.
 */

import type { QueryView } from '../derived/query-view.js';
import { DOWN, directionOf, LEFT, RIGHT, UP } from '../map/directions.js';

/**
 * The segment's length weighted by the cells it crosses, with the extra cost of each crossing, or Infinity if it is blocked. The cells that it enters are
 * added to `crossed`.
 */
export function costOfSegment(view: QueryView, from: number, to: number, crossed?: number[]): number {
  const { shape, movement } = view;
  const { terrain } = movement;
  const dx = shape.xOf(to) - shape.xOf(from);
  const dy = shape.yOf(to) - shape.yOf(from);
  const horizontal = dx < 0 ? LEFT : RIGHT;
  const vertical = dy < 0 ? UP : DOWN;
  const diagonal = directionOf(dx, dy);
  // Progress runs from 0 to `whole`, in units that put every crossing on a whole number.
  const perColumn = 2 * (Math.abs(dy) || 1);
  const perRow = 2 * (Math.abs(dx) || 1);
  const whole = (perColumn * perRow) / 2;
  let nextColumn = dx === 0 ? whole : perColumn / 2;
  let nextRow = dy === 0 ? whole : perRow / 2;
  let progress = 0;
  let weighted = 0;
  let extra = 0;
  let cell = from;
  while (cell !== to) {
    const direction = nextColumn < nextRow ? horizontal : nextRow < nextColumn ? vertical : diagonal;
    if (
      ((view.exits(cell) >> direction) & 1) === 0 &&
      !(direction >= 4 && passesCorner(view, cell, horizontal, vertical))
    ) {
      return Infinity;
    }
    const crossing = Math.min(nextColumn, nextRow);
    weighted += (crossing - progress) * terrain.costAt(cell);
    progress = crossing;
    if (nextColumn === crossing) nextColumn += perColumn;
    if (nextRow === crossing) nextRow += perRow;
    const next = cell + shape.offsets[direction];
    if (direction >= 4 && movement.diagonal === 'never') {
      const byRow = cell + shape.offsets[horizontal];
      const byColumn = cell + shape.offsets[vertical];
      extra += Math.max(
        view.extraFor(cell, byRow) + view.extraFor(byRow, next),
        view.extraFor(cell, byColumn) + view.extraFor(byColumn, next),
      );
      crossed?.push(byRow);
    } else extra += view.extraFor(cell, next);
    cell = next;
    crossed?.push(cell);
  }
  weighted += (whole - progress) * terrain.costAt(cell);
  return (weighted / whole) * Math.sqrt(dx * dx + dy * dy) + extra;
}

/** A unit without diagonal steps passes a corner if it could step round it either way. */
function passesCorner(view: QueryView, cell: number, horizontal: number, vertical: number): boolean {
  const { offsets } = view.shape;
  const exits = view.exits(cell);
  const byRow = (exits >> horizontal) & (view.exits(cell + offsets[horizontal]) >> vertical);
  const byColumn = (exits >> vertical) & (view.exits(cell + offsets[vertical]) >> horizontal);
  return view.movement.diagonal === 'never' && (byRow & byColumn & 1) === 1;
}
