/**
 * Decides whether a unit is where it was sent. The same rules say when it arrives and, a little more loosely, whether it
 * may stay. So `'arrived'` stays true, and a unit at the limit does not start and stop.
 */
import { TOUCHING } from './crowd/avoidance.js';
import type { Crowd } from './crowd/crowd.js';
import { AVOIDANCE_RANGE } from './crowd/neighbours.js';
import { wayBetween } from './following.js';
import type { Gathering } from './gathering.js';
import { AT_CENTRE } from './map.js';
import type { Walker, WalkerOwner } from './walker.js';

/** A unit that catches up, or goes back, comes this far into its range. */
export const RANGE_MARGIN = 0.25;
/** A follower that touched its leader stays while the gap is no wider than this. */
const STILL_TOUCHING = 0.35;
/** The first of a crowd may be jostled this far from the target, for each cell of its size. */
const JOSTLE = 0.75;

export interface ArrivingUnit extends WalkerOwner {
  readonly walker: Walker<ArrivingUnit>;
  readonly gathering: Gathering | undefined;
  /** The unit that it follows, and how near it must be. */
  readonly leader: ArrivingUnit | undefined;
  readonly reach: number;
  /** Its leader, or a unit that stands on its target. */
  readonly host: ArrivingUnit | undefined;
}

/** Whether it is at its target or in range, with `margin` to spare. A unit that stays needs none. */
export function isThere(unit: ArrivingUnit, gathering: Gathering, margin: number): boolean {
  const { leader, walker } = unit;
  const { body, cell } = walker;
  if (leader) {
    if (isNearLeader(unit, leader, gathering, margin)) return true;
    if (leader.walker.isWalking) return false;
  } else if (gathering.within > 0 && body.distanceTo(gathering.centre) <= gathering.within - margin) return true;
  return body.distanceTo(cell) < AT_CENTRE && gathering.isGoal(body);
}

/** Touching the crowd is not enough to join it, or a queue would stop where it stood. The room nearer in must be full. */
export function mayJoinCrowd(unit: ArrivingUnit, gathering: Gathering, crowd: Crowd<Walker<ArrivingUnit>>): boolean {
  const { map, openCell: cell } = unit.walker.body;
  const room = gathering.roomOn(map, unit.host?.walker.map.size ?? 0);
  return room > 0 && gathering.hasRoomAt(map, cell, room) && isSupported(unit, gathering, crowd, room, STILL_TOUCHING);
}

export function mayStayInCrowd(unit: ArrivingUnit, gathering: Gathering, crowd: Crowd<Walker<ArrivingUnit>>): boolean {
  if (gathering.arrivals < 2 && !unit.host) return false;
  const { body } = unit.walker;
  const { map, openCell: cell } = body;
  const room = gathering.roomOn(map, unit.host?.walker.map.size ?? 0);
  if (room === 0 || gathering.isOutside(map, cell, room)) return false;
  if (gathering.arrivals > 1 && !unit.leader) {
    const depth = gathering.depthAt(map, cell, room);
    if (depth === 0 || (depth < 2 * map.size && body.distanceTo(gathering.centre) < JOSTLE * map.size)) return true;
  }
  return isSupported(unit, gathering, crowd, room, AVOIDANCE_RANGE);
}

/** Whether a unit nearer the target stands beside it. That one needs the same, so the crowd reaches all the way. */
function isSupported(
  unit: ArrivingUnit,
  gathering: Gathering,
  crowd: Crowd<Walker<ArrivingUnit>>,
  room: number,
  gap: number,
): boolean {
  const { walker } = unit;
  const depth = gathering.depthAt(walker.map, walker.body.openCell, room);
  if (depth === Infinity) return false;
  return crowd.someNear(walker.slot, gap, (other) => {
    if (other.owner === unit.host) return !unit.leader;
    if (!other.isArrived || other.owner.gathering !== gathering) return false;
    const otherDepth = other.isBlocking ? -1 : gathering.depthAt(other.map, other.body.openCell, room);
    if (otherDepth !== depth) return otherDepth < depth;
    return other.body.distanceTo(gathering.centre) < walker.body.distanceTo(gathering.centre);
  });
}

function isNearLeader(unit: ArrivingUnit, leader: ArrivingUnit, gathering: Gathering, margin: number): boolean {
  const { map, cell } = unit.walker;
  const other = leader.walker;
  const distance = wayBetween(unit.walker, other).length;
  if (unit.reach > 0 && distance <= unit.reach - margin) return true;
  if (distance > map.radius + other.map.radius + (margin > 0 ? TOUCHING : STILL_TOUCHING)) return false;
  // Two units may touch across a thin wall. One that blocks is a wall itself, and has passed this test already.
  if (unit.walker.isBlocking && unit.walker.isArrived) return true;
  return (
    unit.walker.body.sees?.(other.body) ??
    gathering.depthAt(map, cell, gathering.roomOn(map, other.map.size)) < Infinity
  );
}
