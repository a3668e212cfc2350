/** Turns a route's steps into straight lines: a unit walks at the furthest cell of its route that costs no more. */
import { type AgentMap, type Body, NO_CELL } from './map.js';
import { isPortal, type Route } from './routes.js';

const STEPS_LOOKED_AHEAD = 32;
/** Among walls, most of a long look is wasted. So a unit looks this many times as far as it could see last time. */
const LOOK_GROWTH = 3;
const FEWEST_STEPS_LOOKED_AHEAD = 4;
/** Lets a line replace steps that lie on it, whatever the rounding. */
const ROUNDING_MARGIN = 1 + 1e-9;
/** From anywhere in its cell, a unit is about this much further along or behind than the cell's cost says. */
const SPAN_OF_CELL = 1.25;

/** One straight walk. */
export class Leg {
  /** The cell to walk at; `NO_CELL` if the way is not known. */
  waypoint = NO_CELL;
  /** What the walk costs, and its most expensive cell. */
  cost = 0;
  highestCost = 0;
}

/** The stretch of route being looked at: its cells, and the cost of walking to each by the route. */
const cellsAhead = new Int32Array(STEPS_LOOKED_AHEAD + 1);
const costsAhead = new Float64Array(STEPS_LOOKED_AHEAD + 1);

/** The next step of the route alone. Nothing can keep a unit from taking it. */
export function chooseStep(body: Body, route: Route, leg: Leg): void {
  const { map, cell } = body;
  route.rejoin();
  const next = route.nextOf(cell);
  const price = map.costAt(cell);
  leg.highestCost = price;
  leg.cost = body.distanceTo(cell) * price;
  body.allowStepTo(NO_CELL);
  if (route.endsAt(cell) || (next !== NO_CELL && isPortal(map, cell, next))) leg.waypoint = cell;
  else if (next === NO_CELL || map.stepLength(cell, next) === Infinity) leg.waypoint = NO_CELL;
  else {
    leg.waypoint = next;
    leg.highestCost = Math.max(price, map.costAt(next));
    leg.cost += costBetween(map, cell, next);
    body.allowStepTo(next);
  }
}

/**
 * Replaces a leg by the next. Its waypoint is given up only if the route offers better, or a unit could be turned back
 * and forth between two cells whose routes part.
 */
export function chooseLeg(body: Body, route: Route, leg: Leg): void {
  const { map, cell } = body;
  const last = leg.waypoint;
  const seen = last === NO_CELL ? STEPS_LOOKED_AHEAD : body.distanceTo(last);
  const steps = Math.min(FEWEST_STEPS_LOOKED_AHEAD + LOOK_GROWTH * seen, STEPS_LOOKED_AHEAD);
  body.allowStepTo(NO_CELL);
  if (last !== NO_CELL && last !== cell && !route.endsAt(cell)) {
    const cost = body.costOfWalkingTo(last);
    const byLast = cost + map.costAt(last) / 2 + route.costAt(last);
    if (byLast < Infinity && byLast <= route.costAt(cell) + SPAN_OF_CELL * map.costAt(cell)) {
      leg.cost = cost;
      leg.highestCost = body.highestCostCrossed;
      lengthen(body, route, leg, steps);
      return;
    }
  }
  chooseStep(body, route, leg);
  const next = leg.waypoint;
  if (next === NO_CELL || next === cell) return;
  leg.cost = Math.min(leg.cost, body.costOfWalkingTo(next));
  lengthen(body, route, leg, steps);
  if (leg.waypoint !== next) body.allowStepTo(NO_CELL);
}

/** Tries the cell this many steps further along the route, and then those half as far, until one is in sight. */
function lengthen(body: Body, route: Route, leg: Leg, mostSteps: number): void {
  const { map } = body;
  let count = 0;
  for (let { waypoint: cell, cost } = leg; count + 1 <= mostSteps; ) {
    const next = route.nextOf(cell);
    if (next === NO_CELL || isPortal(map, cell, next)) break;
    cost += costBetween(map, cell, next);
    if (cost === Infinity) break;
    cell = next;
    count += 1;
    cellsAhead[count] = cell;
    costsAhead[count] = cost;
  }
  for (; count > 0; count >>= 1) {
    const cost = body.costOfWalkingTo(cellsAhead[count]);
    if (cost > costsAhead[count] * ROUNDING_MARGIN) continue;
    leg.waypoint = cellsAhead[count];
    leg.cost = cost;
    leg.highestCost = body.highestCostCrossed;
    return;
  }
}

/** A step's cost as lines are measured: half of it lies in each cell. Infinity if an edit has broken it. */
function costBetween(map: AgentMap, cell: number, next: number): number {
  return ((map.costAt(cell) + map.costAt(next)) / 2) * map.stepLength(cell, next);
}
