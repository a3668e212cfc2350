/** Turns a route's steps into straight lines: a unit walks at the furthest cell of its route that costs no more. */
import { type AgentMap, type Body, NO_CELL } from './map.js';
import type { Route } from './routes.js';

const STEPS_LOOKED_AHEAD = 32;
/** Lets a line replace steps that lie on it, whatever the rounding. */
const ROUNDING_MARGIN = 1 + 1e-9;
/** A diagonal step that would cut into an expensive cell beside it is begun from about this near the cell's centre. */
const CENTRE_TOLERANCE = 0.1;

interface Candidate {
  readonly cell: number;
  /** The cost of walking there. */
  readonly cost: number;
}

/** The cell that follows on the route; `NO_CELL` at its end, and where an edit has broken it. */
export function cellAfter(map: AgentMap, route: Route, cell: number): number {
  const next = route.nextOf(cell);
  return next !== NO_CELL && map.canStep(cell, next) ? next : NO_CELL;
}

/**
 * The cell to walk at, or `NO_CELL`. The last one is given up only for a better, or a unit could be turned back and
 * forth between two cells whose routes part.
 */
export function chooseWaypoint(body: Body, route: Route, lastWaypoint: number): number {
  const { map } = body;
  body.allowStepTo(NO_CELL);
  if (body.cell === route.target) return body.cell;
  const costVia = ({ cell, cost }: Candidate): number => cost + route.costAt(cell) + map.costAt(cell) / 2;
  const next = cellAfter(map, route, body.cell);
  let best: Candidate | undefined;
  let direct = 0;
  let byCentre = 0;
  if (next !== NO_CELL) {
    direct = body.costOfWalkingTo(next);
    byCentre = body.distanceTo(body.cell) * map.costAt(body.cell) + costBetween(map, body.cell, next);
    best = furthestFrom(body, route, { cell: next, cost: Math.min(direct, byCentre) });
  }
  if (lastWaypoint !== NO_CELL && lastWaypoint !== body.cell && lastWaypoint !== best?.cell) {
    const last = { cell: lastWaypoint, cost: body.costOfWalkingTo(lastWaypoint) };
    if (costVia(last) < (best ? costVia(best) : Infinity)) {
      return body.distanceTo(lastWaypoint) < STEPS_LOOKED_AHEAD ? furthestFrom(body, route, last).cell : lastWaypoint;
    }
  }
  if (best?.cell !== next) return best?.cell ?? NO_CELL;
  if (direct === Infinity) body.allowStepTo(next);
  else if (direct > byCentre + CENTRE_TOLERANCE * map.costAt(body.cell)) return body.cell;
  return next;
}

/** Tries the cells 1, 2, 4 and so on steps further along the route, and its last. */
function furthestFrom(body: Body, route: Route, first: Candidate): Candidate {
  const { map } = body;
  let furthest = first;
  let { cell, cost: byRoute } = first;
  let next = cellAfter(map, route, cell);
  for (let steps = 1; next !== NO_CELL && steps <= STEPS_LOOKED_AHEAD; steps++) {
    byRoute += costBetween(map, cell, next);
    cell = next;
    next = cellAfter(map, route, cell);
    if ((steps & (steps - 1)) !== 0 && next !== NO_CELL) continue;
    const cost = body.costOfWalkingTo(cell);
    if (cost > byRoute * ROUNDING_MARGIN) continue;
    furthest = { cell, cost };
    byRoute = cost;
  }
  return furthest;
}

/** A step's cost as lines are measured: half of it lies in each cell. */
function costBetween(map: AgentMap, cell: number, next: number): number {
  return ((map.costAt(cell) + map.costAt(next)) / 2) * map.stepLength(cell, next);
}
