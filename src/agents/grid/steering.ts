/** Turns a route's steps into straight lines: a unit walks at the furthest cell of its route that costs no more. */
import type { Edits } from '../edits.js';
import type { Leg } from '../leg.js';
import { AT_CENTRE, type Body, NO_CELL, type Route } from '../map.js';
import { isPortal, type StepMap, type SteppingBody } from './stepping.js';

const STEPS_LOOKED_AHEAD = 32;
/** Among walls, most of a long look is wasted. So a unit looks this many times as far as it could see last time. */
const LOOK_GROWTH = 3;
const FEWEST_STEPS_LOOKED_AHEAD = 4;
/** Lets a line replace steps that lie on it, whatever the rounding. */
const ROUNDING_MARGIN = 1 + 1e-9;
/** From anywhere in its cell, a unit is about this much further along or behind than the cell's cost says. */
const SPAN_OF_CELL = 1.25;
/** Nothing pushes a walking unit onto ground that costs more than this many times what its line crosses. */
const WALKING_COST_LIMIT = 2;
/** A route of steps is at most about this many times as long as the straight line. */
const ZIGZAG = 1.09;

/** A straight walk that is being considered. */
class Line {
  /** The cell to walk at; `NO_CELL` if the way is not known. */
  waypoint = NO_CELL;
  /** What the walk costs, and its most expensive cell. */
  cost = 0;
  highestCost = 0;
}

const chosen = new Line();

/** The stretch of route being looked at: its cells, and the cost of walking to each by the route. */
const cellsAhead = new Int32Array(STEPS_LOOKED_AHEAD + 1);
const costsAhead = new Float64Array(STEPS_LOOKED_AHEAD + 1);

/** A route that goes from cell to cell. */
export abstract class CellRoute implements Route {
  users = 0;

  constructor(readonly map: StepMap) {}

  /** `NO_CELL` at an end, and where the way is not known. */
  abstract nextOf(cell: number): number;
  abstract costAt(cell: number): number;
  abstract endsAt(cell: number): boolean;
  abstract visit(cell: number): void;
  abstract rejoin(): void;
  abstract survives(edits: Edits): boolean;

  costFrom({ cell }: Body): number {
    return this.costAt(cell);
  }

  portalAt(cell: number): number {
    const next = this.nextOf(cell);
    return next !== NO_CELL && isPortal(this.map, cell, next) ? next : NO_CELL;
  }

  isAtEnd(body: Body): boolean {
    return this.endsAt(body.cell) && body.distanceTo(body.cell) < AT_CENTRE;
  }

  steer(body: SteppingBody, leg: Leg, isInsisting: boolean): void {
    const { map } = this;
    chosen.waypoint = leg.waypoint;
    if (isInsisting) chooseStep(body, this, chosen);
    else chooseLine(body, this, chosen);
    const { waypoint } = chosen;
    leg.waypoint = waypoint;
    leg.isLost = waypoint === NO_CELL;
    if (leg.isLost) return;
    const distance = body.distanceTo(waypoint);
    leg.aimX = body.aimX(waypoint);
    leg.aimY = body.aimY(waypoint);
    leg.costBeyond = this.costAt(waypoint);
    leg.isLong = !isInsisting && map.geometry.squaredDistance(body.cell, waypoint) > 2;
    leg.isLast = this.endsAt(waypoint);
    // The route's own costs rank units alike, whichever waypoints they chose. Off a path they are too high, or unknown.
    const byRoute = (this.costAt(body.cell) - leg.costBeyond) / distance;
    const byLine = leg.isLong ? chosen.cost / distance : map.costAt(waypoint);
    leg.price = leg.isLong && byRoute > byLine ? Math.min(byRoute, ZIGZAG * byLine) : byLine;
    body.costLimit = isInsisting ? 0 : WALKING_COST_LIMIT * chosen.highestCost;
  }
}

/** The next step of the route alone. Nothing can keep a unit from taking it. */
function chooseStep(body: SteppingBody, route: CellRoute, line: Line): void {
  const { map, cell } = body;
  route.rejoin();
  const next = route.nextOf(cell);
  const price = map.costAt(cell);
  line.highestCost = price;
  line.cost = body.distanceTo(cell) * price;
  body.allowStepTo(NO_CELL);
  if (route.endsAt(cell) || (next !== NO_CELL && isPortal(map, cell, next))) line.waypoint = cell;
  else if (next === NO_CELL || map.stepLength(cell, next) === Infinity) line.waypoint = NO_CELL;
  else {
    line.waypoint = next;
    line.highestCost = Math.max(price, map.costAt(next));
    line.cost += costBetween(map, cell, next);
    body.allowStepTo(next);
  }
}

/**
 * Replaces a line by the next. Its waypoint is given up only if the route offers better, or a unit could be turned back
 * and forth between two cells whose routes part.
 */
function chooseLine(body: SteppingBody, route: CellRoute, line: Line): void {
  const { map, cell } = body;
  const last = line.waypoint;
  const seen = last === NO_CELL ? STEPS_LOOKED_AHEAD : body.distanceTo(last);
  const steps = Math.min(FEWEST_STEPS_LOOKED_AHEAD + LOOK_GROWTH * seen, STEPS_LOOKED_AHEAD);
  body.allowStepTo(NO_CELL);
  if (last !== NO_CELL && last !== cell && !route.endsAt(cell)) {
    const cost = body.costOfWalkingTo(last);
    const byLast = cost + map.costAt(last) / 2 + route.costAt(last);
    if (byLast < Infinity && byLast <= route.costAt(cell) + SPAN_OF_CELL * map.costAt(cell)) {
      line.cost = cost;
      line.highestCost = body.highestCostCrossed;
      lengthen(body, route, line, steps);
      return;
    }
  }
  chooseStep(body, route, line);
  const next = line.waypoint;
  if (next === NO_CELL || next === cell) return;
  line.cost = Math.min(line.cost, body.costOfWalkingTo(next));
  lengthen(body, route, line, steps);
  if (line.waypoint !== next) body.allowStepTo(NO_CELL);
}

/** Tries the cell this many steps further along the route, and then those half as far, until one is in sight. */
function lengthen(body: SteppingBody, route: CellRoute, line: Line, mostSteps: number): void {
  const { map } = body;
  let count = 0;
  for (let { waypoint: cell, cost } = line; count + 1 <= mostSteps; ) {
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
    line.waypoint = cellsAhead[count];
    line.cost = cost;
    line.highestCost = body.highestCostCrossed;
    return;
  }
}

/** A step's cost as lines are measured: half of it lies in each cell. Infinity if an edit has broken it. */
function costBetween(map: StepMap, cell: number, next: number): number {
  return ((map.costAt(cell) + map.costAt(next)) / 2) * map.stepLength(cell, next);
}
