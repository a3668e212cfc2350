/** A route is cut at each portal and seam, so that the legs between can be shaped as on any other map. */
import type { Point } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { PORTALS } from '../map/directions.js';

/** A stretch of a route on foot. */
export interface Leg {
  /** The link that leads to it: `PORTALS`, or directions across a seam. 0 for the first leg. */
  readonly link: number;
  cells: number[];
}

/** The link by which a route goes from one cell to the next, or 0 if walking is as cheap. By default that is a step. */
export function linkBetween(view: QueryView, from: number, to: number, costOnFoot?: () => number): number {
  const ways = view.linksAt(from);
  const cost = ways === 0 ? Infinity : view.costOfMove(from, to, ways);
  if (cost === Infinity || (costOnFoot?.() ?? view.costOfMove(from, to, 0xff & ~ways)) <= cost) return 0;
  return view.costOfMove(from, to, ways & 0xff) > cost ? PORTALS : ways & 0xff;
}

/** `linkTo` gives the link that leads to the cell at an index, or 0. */
export function legsOf(cells: readonly number[], linkTo: (index: number) => number): Leg[] {
  const legs: Leg[] = [];
  for (const [index, cell] of cells.entries()) {
    const link = index > 0 ? linkTo(index) : 0;
    if (index === 0 || link !== 0) legs.push({ link, cells: [] });
    legs[legs.length - 1].cells.push(cell);
  }
  return legs;
}

/** Joins the legs' paths, and adds the index of each portal's entrance to `portals`. */
export function joinLegs(legs: readonly Leg[], pathOf: (cells: number[]) => Point[], portals: number[]): Point[] {
  const path = pathOf(legs[0].cells);
  for (let leg = 1; leg < legs.length; leg++) {
    if (legs[leg].link === PORTALS) portals.push(path.length - 1);
    for (const point of pathOf(legs[leg].cells)) path.push(point);
  }
  return path;
}
