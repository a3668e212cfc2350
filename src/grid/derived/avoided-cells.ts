import type { Tables } from '../kernel/tables.js';
import { DOWN, firstOf, LEFT, opposite, RIGHT, UP } from '../map/directions.js';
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
      tables.reserve({ hidden: cellCount, extents: 4 * Math.max(stride, cellCount / stride) });
      tables.arrays.extents.fill(NOWHERE);
    }
    this.write(this.marked, false);
    this.write(cells, true);
    this.marked = cells;
  }

  private write(cells: readonly number[], isAvoided: boolean): void {
    const { shape } = this;
    const { hidden, extents } = this.tables.arrays;
    const extend = (index: number, reach: number): void => {
      extents[index] = isAvoided ? Math.max(extents[index], reach) : NOWHERE;
    };
    for (const cell of cells) {
      for (let rest = shape.edges | shape.corners; rest !== 0; rest &= rest - 1) {
        const beside = shape.neighbour(cell, firstOf(rest));
        hidden[beside] = isAvoided ? hidden[beside] | (1 << opposite(firstOf(rest))) : 0;
      }
      const y = (cell / shape.stride) | 0;
      const x = cell - y * shape.stride;
      for (let aside = -1; aside <= 1; aside++) {
        extend(4 * (y + aside) + RIGHT, x + 1);
        extend(4 * (y + aside) + LEFT, 1 - x);
        extend(4 * (x + aside) + DOWN, y + 1);
        extend(4 * (x + aside) + UP, 1 - y);
      }
    }
  }
}
