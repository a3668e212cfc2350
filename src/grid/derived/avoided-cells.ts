import type { Tables } from '../kernel/tables.js';
import { firstOf, opposite } from '../map/directions.js';
import type { Shape } from '../map/shape.js';

/** The extent of a line with nothing on it. */
const NOWHERE = -(2 ** 30);

/**
 * Marks the cells that one query avoids. The marks are written again when another query takes its turn, so a query
 * costs time for its own list and none for the size of the map.
 *
 * `hidden` has, for each cell, the directions in which its neighbour is avoided. `extents` has, for each row or column
 * and each direction along it, how far the cells with such a neighbour reach: their highest x or y, or minus the lowest.
 */
export class AvoidedCells {
  private marked: readonly number[] = [];

  constructor(
    private readonly shape: Shape,
    private readonly tables: Tables,
  ) {}

  mark(cells: readonly number[]): void {
    if (cells === this.marked) return;
    const { shape, tables } = this;
    const { stride, cellCount } = shape;
    if (tables.arrays.hidden.length === 0) {
      tables.reserve({ hidden: cellCount, extents: 4 * Math.max(stride, shape.rowCount) });
      tables.arrays.extents.fill(NOWHERE);
    }
    this.write(this.marked, false);
    this.write(cells, true);
    this.marked = cells;
  }

  private write(cells: readonly number[], isAvoided: boolean): void {
    const { shape } = this;
    const { stride } = shape;
    const { hidden, extents } = this.tables.arrays;
    for (const cell of cells) {
      for (let rest = shape.edges | shape.corners; rest !== 0; rest &= rest - 1) {
        const beside = shape.neighbour(cell, firstOf(rest));
        hidden[beside] = isAvoided ? hidden[beside] | (1 << opposite(firstOf(rest))) : 0;
      }
      const y = (cell / stride) | 0;
      const x = cell - y * stride;
      for (let direction = 0; direction < 4; direction++) {
        const reach = 1 + (direction < 2 ? 1 : -1) * (direction & 1 ? y : x);
        const middle = 4 * (direction & 1 ? x : y) + direction;
        for (let line = middle - 4; line <= middle + 4; line += 4) {
          extents[line] = isAvoided ? Math.max(extents[line], reach) : NOWHERE;
        }
      }
    }
  }
}
