/**
 * Keeps units apart. Of any two, the one with the earlier role has right of way. Otherwise it is the one in front if they
 * go the same way at a like speed, and the one with less of its route left if not. The other holds back and is pushed aside. Where there
 * is no room to give way, bodies overlap instead.
 */
import {
  ARRIVED,
  BLOCKING,
  CLEAR,
  HAS_ROOM,
  HEMMED_IN,
  HINDERED,
  IMMOVABLE,
  INSISTING,
  type Members,
  POSTED,
  RETURNING,
  STANDING,
  UNKNOWN,
} from './members.js';
import { AVOIDANCE_RANGE, type Neighbours } from './neighbours.js';

/** Within this gap, units count as touching. */
export const TOUCHING = 0.2;
/** The gap that a unit keeps from one with right of way. */
const PREFERRED_GAP = 0.05;
/** The overlap at which one with right of way would stop. With none, it could never press a crowd aside. */
const MAX_OVERLAP = 0.2;
/** A unit closes a gap no faster than it would in this many seconds. */
const SECONDS_TO_CLOSE = 0.08;
/** An overlap is undone over this many seconds. Near the length of a step, a packed crowd would quiver. */
const SECONDS_TO_PART = 0.033;
/** The share of its speed that a unit with right of way keeps, whoever is in front. */
const LEAST_PACE = 0.2;
/** Two units go the same way if the square of their headings' sum is over this, which is within 26 degrees. */
const SAME_WAY = 3.8;
/** How hard a unit steers round one in its way, as a share of its speed. */
const SWERVE = 0.8;
/** A unit that stands is pushed no further than this, as along a corridor. After that it only steps aside. */
const FURTHEST_PUSHED = 3;
/** Slower than this, a unit that stands is at rest. */
export const STILL = 0.02;
/**
 * A standing unit stiffens, and at last stays put, once others that stand have pushed it about for this many seconds. So
 * even an overfull room comes to rest. A push that turns it back counts many times over.
 */
const LONGEST_UNREST = 60;
const SECONDS_TO_STIFFEN = 30;
const QUIVER_WEIGHT = 10;
/** It starts again each time that it gets this much further from where it stood, as in a heap that is spreading. */
const HEADWAY = 0.1;
/** Two on the very same spot have no direction between them, so they are given one of these, by their slots. */
const APART_X = Float64Array.of(1, 0.8, 0.6, 0, -0.6, -0.8, 0.28, -0.96);
const APART_Y = Float64Array.of(0, 0.6, 0.8, 1, 0.8, 0.6, 0.96, 0.28);

/** Works out one unit's velocity for a step. The results are fields, so that no number is boxed to be returned. */
export class Avoidance {
  /** How long the unit will keep to it. */
  seconds = 0;
  velocityX = 0;
  velocityY = 0;
  /** Whether it touches its host, or a unit that has arrived where it is going. */
  hasMetCrowd = false;
  /** Whether a unit with right of way holds it up. */
  isHeldUp = false;
  /** What it saw. */
  outlook = UNKNOWN;

  constructor(private readonly neighbours: Neighbours) {}

  /** For a unit that walks, once its neighbours have been found. */
  walk(members: Members, slot: number): void {
    const { role, radius, costLeft, host, velocityX, velocityY } = members;
    const { count, found, towardsX, towardsY } = this.neighbours;
    const ownRole = role[slot];
    const speed = members.speed[slot];
    const headingX = members.headingX[slot];
    const headingY = members.headingY[slot];
    const toAim = members.distance[slot];
    const flags = members.flags[slot];
    // The velocity wanted, less what would run into units with right of way.
    let goingX = headingX * speed;
    let goingY = headingY * speed;
    // The share of that which is left after slowing for the others.
    let pace = 1;
    // To the right of its heading, as a share of its speed.
    let swerve = 0;
    let isTouched = false;
    this.velocityX = 0;
    this.velocityY = 0;
    this.hasMetCrowd = false;
    this.isHeldUp = false;
    for (let index = 0; index < count; index++) {
      const other = found[index];
      const touch = radius[slot] + radius[other];
      const ahead = headingX * towardsX[index] + headingY * towardsY[index];
      const squared = towardsX[index] * towardsX[index] + towardsY[index] * towardsY[index];
      if (ahead <= 0 && squared > (touch + TOUCHING) * (touch + TOUCHING)) continue;
      const otherRole = role[other];
      const distance = this.normalise(index, slot);
      const gap = distance - touch;
      const isHost = host[slot] === other;
      if (gap <= TOUCHING) isTouched = true;
      if (gap <= TOUCHING && otherRole >= POSTED) {
        const isFellow = (members.flags[other] & ARRIVED) !== 0 && members.gathering[other] === members.gathering[slot];
        if (isHost || isFellow) this.hasMetCrowd = true;
      }
      if (otherRole === BLOCKING || ownRole === INSISTING || (ownRole === RETURNING && otherRole === POSTED)) continue;
      const dx = towardsX[index];
      const dy = towardsY[index];
      let givesWay = otherRole < ownRole;
      if (otherRole === ownRole) {
        const sumX = headingX + members.headingX[other];
        const sumY = headingY + members.headingY[other];
        const otherSpeed = members.speed[other];
        const isAlongside = sumX * sumX + sumY * sumY > SAME_WAY && speed <= 2 * otherSpeed && otherSpeed <= 2 * speed;
        const lead = isAlongside ? sumX * dx + sumY * dy : costLeft[slot] - costLeft[other];
        givesWay = lead > 0 || (lead === 0 && other < slot);
      }
      if (isHost && otherRole < POSTED && host[other] !== slot) givesWay = true;
      else if (host[other] === slot && !isHost) givesWay = false;

      const approach = goingX * dx + goingY * dy;
      const retreat = velocityX[other] * dx + velocityY[other] * dy;
      const room = givesWay ? gap - PREFERRED_GAP : gap + MAX_OVERLAP;
      const allowed = Math.max(0, retreat) + Math.max(0, room) * (1 / SECONDS_TO_CLOSE);
      if (approach > allowed) {
        if (givesWay) {
          goingX -= dx * (approach - allowed);
          goingY -= dy * (approach - allowed);
          this.isHeldUp = true;
        } else if (allowed < pace * approach) pace = allowed / approach;
      }
      if (givesWay && gap <= TOUCHING && (flags & IMMOVABLE) === 0) this.makeWay(members, slot, index, gap);

      const aside = Math.abs(headingX * dy - headingY * dx) * distance;
      const isInTheWay = ahead > 0 && aside < touch && distance < toAim;
      if (!isInTheWay || isHost || (flags & HAS_ROOM) === 0) continue;
      const lag = 1 - (velocityX[other] * headingX + velocityY[other] * headingY) / speed;
      if (lag < 0.1) continue;
      const urgency = Math.min(1, lag) * (gap > 0 ? 1 - gap / AVOIDANCE_RANGE : 1) * (1 - aside / touch);
      swerve += (headingX * dy - headingY * dx > 0 ? -SWERVE : SWERVE) * urgency;
    }
    this.outlook = isTouched ? HEMMED_IN : this.isHeldUp || pace < 1 ? HINDERED : CLEAR;
    const sideways = Math.max(-1, Math.min(1, swerve)) * speed;
    if (pace < LEAST_PACE) pace = LEAST_PACE;
    const walkX = goingX * pace - headingY * sideways;
    const walkY = goingY * pace + headingX * sideways;
    const share = shareWithin(walkX, walkY, Math.min(speed, toAim / this.seconds));
    const pushShare = shareWithin(this.velocityX, this.velocityY, radius[slot] / this.seconds);
    const x = this.velocityX * pushShare + walkX * share;
    const y = this.velocityY * pushShare + walkY * share;
    const capped = shareWithin(x, y, speed);
    this.velocityX = x * capped;
    this.velocityY = y * capped;
  }

  /** For a unit that stands, once its neighbours have been found. */
  stand(members: Members, slot: number): void {
    const { role, radius, host, unrest } = members;
    const { count, found, towardsX, towardsY } = this.neighbours;
    const isPosted = role[slot] === POSTED;
    let partX = 0;
    let partY = 0;
    this.velocityX = 0;
    this.velocityY = 0;
    for (let index = 0; index < count; index++) {
      const other = found[index];
      const otherRole = role[other];
      if (otherRole === BLOCKING || host[other] === slot) continue;
      if (isPosted && (otherRole >= RETURNING || members.gathering[other] === members.gathering[slot])) continue;
      const gap = this.normalise(index, slot) - radius[slot] - radius[other];
      if (otherRole < POSTED) {
        this.makeWay(members, slot, index, gap);
        unrest[slot] = 0;
      } else if (gap < 0) {
        const push = (gap * (otherRole === STANDING ? 0.75 : 1)) / SECONDS_TO_PART;
        partX += towardsX[index] * push;
        partY += towardsY[index] * push;
      }
    }
    const pushed = Math.abs(members.pushedX[slot]) + Math.abs(members.pushedY[slot]);
    if (pushed > members.headway[slot] + HEADWAY) {
      members.headway[slot] = pushed;
      unrest[slot] = 0;
    }
    const turnsBack = partX * members.chosenX[slot] + partY * members.chosenY[slot] < 0;
    const strain = turnsBack ? QUIVER_WEIGHT : 1;
    const isPressed = partX * partX + partY * partY >= STILL * STILL;
    unrest[slot] = Math.max(0, Math.min(unrest[slot] + (isPressed ? strain : -1) * this.seconds, LONGEST_UNREST));
    const mobility = Math.min(1, (LONGEST_UNREST - unrest[slot]) / SECONDS_TO_STIFFEN);
    const x = this.velocityX + partX * mobility;
    const y = this.velocityY + partY * mobility;
    const isStill = x * x + y * y < STILL * STILL;
    const share = isStill ? 0 : shareWithin(x, y, Math.min(members.speed[slot], radius[slot] / this.seconds));
    this.velocityX = x * share;
    this.velocityY = y * share;
  }

  /** Scales the way to a neighbour to length 1, and returns the distance. */
  private normalise(index: number, slot: number): number {
    const { found, towardsX, towardsY } = this.neighbours;
    const distance = Math.sqrt(towardsX[index] * towardsX[index] + towardsY[index] * towardsY[index]);
    if (distance > 0) {
      const scale = 1 / distance;
      towardsX[index] *= scale;
      towardsY[index] *= scale;
    } else {
      const sign = found[index] < slot ? -1 : 1;
      towardsX[index] = sign * APART_X[(found[index] + slot) & 7];
      towardsY[index] = sign * APART_Y[(found[index] + slot) & 7];
    }
    return distance;
  }

  /** Backs away from one with right of way, and steps out of its line so as not to be pushed along in front of it. */
  private makeWay(members: Members, slot: number, index: number, gap: number): void {
    const { found, towardsX, towardsY } = this.neighbours;
    const leader = found[index];
    const awayX = -towardsX[index];
    const awayY = -towardsY[index];
    const headingX = members.headingX[leader];
    const headingY = members.headingY[leader];
    const pushedX = members.pushedX[slot];
    const pushedY = members.pushedY[slot];
    this.isHeldUp = true;
    if (gap < 0 && pushedX * pushedX + pushedY * pushedY < FURTHEST_PUSHED * FURTHEST_PUSHED) {
      this.velocityX -= awayX * gap * (1 / SECONDS_TO_PART);
      this.velocityY -= awayY * gap * (1 / SECONDS_TO_PART);
    }
    const inFront = headingX * awayX + headingY * awayY;
    if (inFront <= 0) return;
    if (members.role[slot] < POSTED && members.headingX[slot] * headingX + members.headingY[slot] * headingY > 0)
      return;
    const side = headingX * awayY - headingY * awayX > 0 ? 1 : -1;
    const push = side * inFront * members.speed[leader] * (gap > 0 ? 1 - gap / TOUCHING : 1);
    this.velocityX -= headingY * push;
    this.velocityY += headingX * push;
  }
}

/** What a vector must be multiplied by to be no longer than a limit. */
function shareWithin(x: number, y: number, limit: number): number {
  const squared = x * x + y * y;
  return squared > limit * limit ? limit / Math.sqrt(squared) : 1;
}
