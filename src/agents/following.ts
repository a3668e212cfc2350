/** How a follower keeps pace with a walking leader, instead of catching it up and waiting by turns. */
import { TOUCHING } from './crowd/avoidance.js';
import { shorterWay } from './map.js';
import type { Walker } from './walker.js';

/** It keeps this far inside its range. */
const SLACK = 0.5;
/** It would make up its distance from there in this long. */
const SECONDS_TO_CLOSE = 0.3;
/** Rather than go slower than this, it stands. */
export const SLOWEST_PACE = 0.1;
/** Its route leads this much nearer than it means to come, so that it never gets to the end. */
export const ROUTE_TO_SPARE = 1.25;

/** From the middle of one body to the middle of another. */
export function wayBetween({ body, map }: Walker, { body: other }: Walker): { dx: number; dy: number; length: number } {
  const shift = other.map.middle - map.middle;
  const dx = shorterWay(other.x + shift - body.x, map.geometry.periodX);
  const dy = shorterWay(other.y + shift - body.y, map.geometry.periodY);
  return { dx, dy, length: Math.sqrt(dx * dx + dy * dy) };
}

/** The speed that holds a follower's distance. It is negative if the leader comes towards it. */
export function paceBehind(follower: Walker, leader: Walker, reach: number): number {
  const { dx, dy, length } = wayBetween(follower, leader);
  const { x, y } = leader.velocity;
  const retreat = length > 0 ? (x * dx + y * dy) / length : 0;
  const wanted = Math.max(reach - SLACK, follower.map.radius + leader.map.radius + TOUCHING);
  return retreat + (length - wanted) / SECONDS_TO_CLOSE;
}
