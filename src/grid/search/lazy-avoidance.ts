import { QueryView } from '../derived/query-view.js';
import type { Shape } from '../map/shape.js';

/** Checking a route takes time for each avoided cell, and a long list is nearly sure to be in the way. */
const MOST_CELLS = 256;

/**
 * Every obstacle makes jumps shorter, yet most avoided cells lie nowhere near the route. So a query searches without
 * them first, then with those that its route touched, and only then with all. Fewer obstacles never raise the cost, so
 * the first route that touches none is a cheapest one.
 */
export class LazyAvoidance {
  /** What the next search is to see. */
  view: QueryView;

  constructor(private readonly whole: QueryView) {
    this.view = whole.avoided && whole.avoided.length <= MOST_CELLS ? new QueryView(whole.movement) : whole;
  }

  /** Whether a route of straight runs may stand. If not, `view` now avoids more. */
  accepts(corners: readonly number[]): boolean {
    const { whole } = this;
    const { shape, avoided = [] } = whole;
    const touched: number[] = [];
    for (let index = 1; index < corners.length; index++) {
      // Cells are numbered row by row, so all that a run touches lie between these two.
      const first = Math.min(corners[index - 1], corners[index]) - 1;
      const last = Math.max(corners[index - 1], corners[index]) + 1;
      for (let place = 0; place < avoided.length; place++) {
        const cell = avoided[place];
        if (((cell - first) | (last - cell)) >= 0 && touches(shape, first + 1, last - 1, cell)) touched.push(cell);
      }
    }
    const known = this.view.avoided;
    if (touched.every((cell) => known?.includes(cell))) return true;
    this.view = known ? whole : new QueryView(whole.movement, touched);
    return false;
  }
}

/** Whether a straight run enters a cell or, being diagonal, passes its corner. */
function touches(shape: Shape, from: number, to: number, cell: number): boolean {
  const across = shape.xOf(cell) - shape.xOf(from);
  const down = shape.yOf(cell) - shape.yOf(from);
  const width = shape.xOf(to) - shape.xOf(from);
  const height = shape.yOf(to) - shape.yOf(from);
  const isInBox = across * (across - width) <= 0 && down * (down - height) <= 0;
  return isInBox && (width * height === 0 || Math.abs(Math.abs(across) - Math.abs(down)) <= 1);
}
