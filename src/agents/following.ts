/** How a follower keeps pace with a walking leader, instead of catching it up and waiting by turns. */
import { TOUCHING } from './crowd/avoidance.js';
import { shorterWay } from './map.js';
import type { Walker } from './walker.js';

/** It keeps this far inside its range. */
const SLACK = 0.5;
/** It would make up its distance from there in this long. */
const SECONDS_TO_CLOSE = 0.3;
/** Rather than go slower than this, it stands. */
const SLOWEST_PACE = 0.1;
/** Its route leads this much nearer than it means to come, so that it never gets to the end. */
const ROUTE_TO_SPARE = 1.25;
/** A follower that drops behind a walking leader is reported again only after this long out of range. */
const SECONDS_TO_FALL_BEHIND = 1;

/** One order to follow. */
export class Following<Leader extends { readonly walker: Walker }> {
  /** It walks on within reach of its leader. To the user, it has arrived. */
  isKeepingPace = false;
  lastNearAt = -Infinity;

  constructor(
    private readonly walker: Walker,
    readonly leader: Leader,
    readonly reach: number,
  ) {}

  /** How near the leader its route must end. */
  get routeReach(): number {
    return this.isKeepingPace ? this.reach - ROUTE_TO_SPARE : this.reach;
  }

  get mustKeepWalking(): boolean {
    return this.leader.walker.isWalking && this.pace > SLOWEST_PACE;
  }

  wasNear(now: number): boolean {
    return this.isKeepingPace || (now - this.lastNearAt < SECONDS_TO_FALL_BEHIND && this.leader.walker.isWalking);
  }

  /** Says whether it has just caught up. */
  keepPace(isNear: boolean, now: number): boolean {
    const hasCaughtUp = isNear && !this.wasNear(now);
    if (isNear) this.lastNearAt = now;
    this.isKeepingPace = isNear;
    this.walker.limitSpeed(isNear && this.leader.walker.isWalking ? Math.max(SLOWEST_PACE, this.pace) : Infinity);
    return hasCaughtUp;
  }

  /** The speed that holds its distance. It is negative if the leader comes towards it. */
  private get pace(): number {
    const { walker, reach } = this;
    const ahead = this.leader.walker;
    const { dx, dy, length } = wayBetween(walker, ahead);
    const { x, y } = ahead.velocity;
    const retreat = length > 0 ? (x * dx + y * dy) / length : 0;
    const wanted = Math.max(reach - SLACK, walker.map.radius + ahead.map.radius + TOUCHING);
    return retreat + (length - wanted) / SECONDS_TO_CLOSE;
  }
}

/** From the middle of one body to the middle of another. */
export function wayBetween({ body, map }: Walker, { body: other }: Walker): { dx: number; dy: number; length: number } {
  const shift = other.map.middle - map.middle;
  const dx = shorterWay(other.x + shift - body.x, map.geometry.periodX);
  const dy = shorterWay(other.y + shift - body.y, map.geometry.periodY);
  const rise = other.height - body.height;
  return { dx, dy, length: Math.sqrt(dx * dx + dy * dy + rise * rise) };
}
