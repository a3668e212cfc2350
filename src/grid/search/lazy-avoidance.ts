import { QueryView } from '../derived/query-view.js';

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
    const points = avoided.map((cell) => shape.pointOf(cell));
    const touched: number[] = [];
    for (let index = 1, from = shape.pointOf(corners[0]); index < corners.length; index++) {
      const to = shape.pointOf(corners[index]);
      const left = Math.min(from.x, to.x);
      const right = Math.max(from.x, to.x);
      const top = Math.min(from.y, to.y);
      const bottom = Math.max(from.y, to.y);
      for (let place = 0; place < points.length; place++) {
        const { x, y } = points[place];
        if (((x - left) | (right - x) | (y - top) | (bottom - y)) < 0) continue;
        // A diagonal run touches the cells whose corners it passes.
        const aside = (x - from.x) * Math.sign(to.y - from.y) - (y - from.y) * Math.sign(to.x - from.x);
        if (Math.abs(aside) <= 1) touched.push(avoided[place]);
      }
      from = to;
    }
    const known = this.view.avoided;
    if (touched.every((cell) => known?.includes(cell))) return true;
    this.view = known ? whole : new QueryView(whole.movement, touched);
    return false;
  }
}
