/** Turns a guide's steps into straight lines: a unit walks at the furthest cell of its route that costs no more. */
import { NO_DIRECTION } from '../grid/fields/cost-field.js';
import type { Body } from './body.js';
import type { Guide } from './guides.js';

export const NO_CELL = -1;

const STEPS_LOOKED_AHEAD = 32;
/** Lets a line replace steps that lie on it, whatever the rounding. */
const NO_DEARER = 1 + 1e-9;
/** A diagonal step that would cut into dear ground beside it is begun from about this near the cell's centre. */
const LEEWAY = 0.1;

interface Sighting {
  readonly cell: number;
  /** The cost of walking there. */
  readonly cost: number;
}

/** The cell that follows on the route; `NO_CELL` at its end, and where an edit has broken it. */
export function cellAfter(body: Body, guide: Guide, cell: number): number {
  const { view } = body.kind;
  const direction = guide.directionAt(cell);
  if (direction === NO_DIRECTION || ((view.exits(cell) >> direction) & 1) === 0) return NO_CELL;
  const next = cell + view.shape.offsets[direction];
  return guide.costAt(next) <= guide.costAt(cell) ? next : NO_CELL;
}

/**
 * The cell to walk at, or `NO_CELL`. The last one is given up only for a better, or a unit could be turned back and
 * forth between two cells whose routes part.
 */
export function chooseAim(body: Body, guide: Guide, lastAim: number): number {
  const { terrain } = body.kind.movement;
  body.gate = NO_DIRECTION;
  if (body.cell === guide.target) return body.cell;
  const costVia = ({ cell, cost }: Sighting): number => cost + guide.costAt(cell) + terrain.costAt(cell) / 2;
  const next = cellAfter(body, guide, body.cell);
  let best: Sighting | undefined;
  let direct = 0;
  let byCentre = 0;
  if (next !== NO_CELL) {
    direct = body.costOfWalkingTo(next);
    byCentre = body.distanceTo(body.cell) * terrain.costAt(body.cell) + costBetween(body, body.cell, next);
    best = furthestFrom(body, guide, { cell: next, cost: Math.min(direct, byCentre) });
  }
  if (lastAim !== NO_CELL && lastAim !== body.cell && lastAim !== best?.cell) {
    const last = { cell: lastAim, cost: body.costOfWalkingTo(lastAim) };
    if (costVia(last) < (best ? costVia(best) : Infinity)) {
      return body.distanceTo(lastAim) < STEPS_LOOKED_AHEAD ? furthestFrom(body, guide, last).cell : lastAim;
    }
  }
  if (best?.cell !== next) return best?.cell ?? NO_CELL;
  if (direct === Infinity) body.gate = guide.directionAt(body.cell);
  else if (direct > byCentre + LEEWAY * terrain.costAt(body.cell)) return body.cell;
  return next;
}

/** Tries the cells 1, 2, 4 and so on steps further along the route, and its last. */
function furthestFrom(body: Body, guide: Guide, first: Sighting): Sighting {
  let furthest = first;
  let { cell, cost: byRoute } = first;
  let next = cellAfter(body, guide, cell);
  for (let steps = 1; next !== NO_CELL && steps <= STEPS_LOOKED_AHEAD; steps++) {
    byRoute += costBetween(body, cell, next);
    cell = next;
    next = cellAfter(body, guide, cell);
    if ((steps & (steps - 1)) !== 0 && next !== NO_CELL) continue;
    const cost = body.costOfWalkingTo(cell);
    if (cost > byRoute * NO_DEARER) continue;
    furthest = { cell, cost };
    byRoute = cost;
  }
  return furthest;
}

/** A step's cost as lines are measured: half of it lies in each cell. */
function costBetween(body: Body, cell: number, next: number): number {
  const { terrain, shape } = body.kind.movement;
  const apart = Math.abs(next - cell);
  const length = apart === 1 || apart === shape.stride ? 1 : Math.SQRT2;
  return ((terrain.costAt(cell) + terrain.costAt(next)) / 2) * length;
}
