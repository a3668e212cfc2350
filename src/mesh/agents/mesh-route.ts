import type { Edits } from '../../agents/edits.js';
import type { Leg } from '../../agents/leg.js';
import { AT_CENTRE, NO_CELL, type Route } from '../../agents/map.js';
import { between, distance } from '../geometry.js';
import type { MeshBody } from './mesh-body.js';
import type { Position } from './plane.js';
import { NO_POLYGON } from './walkable.js';

const WAYPOINTS_LOOKED_AHEAD = 3;
/** A unit that is pushed back round a corner goes to that again, if it is this near. Otherwise it needs a new route. */
const FURTHEST_BACK = 3;
/** A unit aims up to this far past a corner, so that it need not slow down to land on it. */
const RUN_OUT = 0.3;
const AT_WAYPOINT = 10 * AT_CENTRE;
const LONG_LEG = 1.5;

/** Straight lines for one body, which walks at the furthest of the next few corners that it can see. */
export class MeshRoute implements Route {
  users = 0;
  /** The length of the route from each waypoint on. */
  private readonly costs: number[];
  private next = 1;
  private isNew = true;

  /** The first waypoint is the start. */
  constructor(private readonly waypoints: readonly Position[]) {
    this.costs = waypoints.map(() => 0);
    for (let at = waypoints.length - 2; at >= 0; at--) {
      this.costs[at] = this.costs[at + 1] + distance(waypoints[at], waypoints[at + 1]);
    }
  }

  costFrom(body: MeshBody): number {
    return distance(body, this.waypoints[this.next]) + this.costs[this.next];
  }

  costAt(): number {
    return Infinity;
  }

  steer(body: MeshBody, leg: Leg, isInsisting: boolean): void {
    const { waypoints } = this;
    const last = waypoints.length - 1;
    while (this.next < last && distance(body, waypoints[this.next]) < AT_WAYPOINT) this.next += 1;
    const seen = this.furthestInSight(body);
    // Asking again from the same place would only give the same route, without end.
    leg.isLost = seen === undefined && !this.isNew;
    this.isNew = false;
    this.next = seen ?? this.next;
    const waypoint = waypoints[this.next];
    const length = distance(body, waypoint);
    const mayRunOut = !isInsisting && seen !== undefined && this.next < last && length > RUN_OUT;
    const furthest = between(body, waypoint, mayRunOut ? 1 + RUN_OUT / length : 1);
    const clear = mayRunOut ? body.ground.walk(body.polygon, body, furthest).share * (length + RUN_OUT) : length;
    const runOut = Math.max(0, clear - length) / 2;
    const aim = runOut > 0 ? between(body, waypoint, 1 + runOut / length) : waypoint;
    // A unit that is lost walks on, since a new route comes soon. If it has got nowhere, it waits for that.
    leg.waypoint = leg.isLost && isInsisting ? NO_CELL : body.map.geometry.cellAt(waypoint.face, waypoint);
    leg.aimX = aim.x;
    leg.aimY = aim.y;
    leg.turnsWithin = runOut;
    leg.costBeyond = this.costs[this.next] - runOut;
    leg.price = 1;
    leg.isLong = length > LONG_LEG;
    leg.isLast = this.next === last;
  }

  portalAt(): number {
    return NO_CELL;
  }

  isAtEnd(body: MeshBody): boolean {
    return this.costFrom(body) < AT_CENTRE;
  }

  visit(): void {}

  rejoin(): void {}

  survives(_edits: Edits, body: MeshBody): boolean {
    const { waypoints } = this;
    const { ground } = body;
    let { polygon } = body;
    for (let at = this.next; at < waypoints.length; at++) {
      polygon = ground.walkTo(polygon, at === this.next ? body : waypoints[at - 1], waypoints[at]);
    }
    return polygon !== NO_POLYGON;
  }

  private furthestInSight(body: MeshBody): number | undefined {
    const { waypoints, next } = this;
    const { ground, polygon } = body;
    for (let at = Math.min(next + WAYPOINTS_LOOKED_AHEAD, waypoints.length - 1); at >= 0; at--) {
      const length = distance(body, waypoints[at]);
      if (at < next && (length > FURTHEST_BACK || length < AT_WAYPOINT)) break;
      if (ground.walkTo(polygon, body, waypoints[at]) !== NO_POLYGON) return at;
    }
    return undefined;
  }
}
