/**
 * Moves all units on by a step. Right of way makes most crowds flow, and patience makes sure of it: a unit that comes no
 * nearer its target for long enough insists. It then walks its route cell by cell, and nothing slows or pushes it, until
 * it is nearer than it has ever been. So every unit gains half a cell within a fixed time, whatever the others do.
 */
import { shorterWay } from '../map.js';
import { Avoidance, STILL, TOUCHING } from './avoidance.js';
import {
  BLOCKING,
  EMPTY,
  HEMMED_IN,
  IMMOVABLE,
  INSISTING,
  Members,
  NOBODY,
  POSTED,
  RETURNING,
  WATCHED,
} from './members.js';
import { AVOIDANCE_RANGE, Neighbours } from './neighbours.js';

/** A quick unit takes several strides in a step, each short enough for it to notice others. */
const LONGEST_STRIDE = 0.3;
const MOST_STRIDES = 16;
/** Looking round takes most of the time. A hindered unit keeps its velocity for this long and this far, and others twice. */
const SECONDS_BETWEEN_LOOKS = 1 / 29;
const FURTHEST_BETWEEN_LOOKS = 0.28;
const LEEWAY_BY_OUTLOOK = Uint8Array.of(0, 1, 1, 2);
const MOST_STEPS_A_LOOK = 8;
const SECONDS_AVERAGED = 0.1;
/** A unit insists once it could have walked this many cells since it last made progress. */
const PATIENCE = 40;
/** Patience runs out this many times as fast for one that is stuck with nobody to wait for. */
const IMPATIENCE = 8;
const STUCK_PACE = 0.15;
const PROGRESS = 0.5;

/** What a unit does when the arrays are not enough. */
export interface CrowdMember {
  /** Its time is due. */
  wake(): void;
  /** Makes a move that leaves its free box. */
  slide(dx: number, dy: number): void;
  /** It has made a move while it is watched, or has met the crowd at its target. */
  checkProgress(hasMetCrowd: boolean): void;
  /** Its patience has run out, or it has made progress since. */
  insist(isInsisting: boolean): void;
}

export class Crowd<Member extends CrowdMember = CrowdMember> {
  members = new Members(16);
  /** By slot. */
  readonly walkers: (Member | undefined)[] = [];
  /** The seconds that have passed. */
  now = 0;
  /** Set it when a unit jumps, so that the others find it in the next step. */
  hasNewPlaces = false;
  private hasStaleHosts = false;
  private stepCount = 0;
  /** The length of the step or stride under way. */
  private seconds = 0;
  private readonly emptySlots: number[] = [];
  private readonly neighbours: Neighbours;
  private readonly avoidance: Avoidance;

  constructor(
    private readonly periodX: number,
    private readonly periodY: number,
    hasFloors: boolean,
  ) {
    this.neighbours = new Neighbours(periodX, periodY, hasFloors);
    this.avoidance = new Avoidance(this.neighbours);
  }

  /** Returns its slot. */
  add(walker: Member, radius: number): number {
    if (this.hasStaleHosts) this.forgetRemovedHosts();
    const slot = this.emptySlots.pop() ?? this.walkers.length;
    if (slot === this.members.capacity) this.members = new Members(2 * slot, this.members);
    const { members } = this;
    this.walkers[slot] = walker;
    this.neighbours.register(radius, 1);
    this.hasNewPlaces = true;
    members.radius[slot] = radius;
    members.host[slot] = NOBODY;
    members.due[slot] = Infinity;
    members.velocityX[slot] = 0;
    members.velocityY[slot] = 0;
    return slot;
  }

  remove(slot: number): void {
    this.neighbours.register(this.members.radius[slot], -1);
    this.members.role[slot] = EMPTY;
    this.walkers[slot] = undefined;
    this.emptySlots.push(slot);
    this.hasStaleHosts = true;
    this.hasNewPlaces = true;
  }

  /** Whether a unit that passes a test is less than a gap from this one. */
  someNear(slot: number, gap: number, test: (other: Member) => boolean): boolean {
    const { neighbours, walkers } = this;
    neighbours.find(this.members, slot, gap);
    for (let index = 0; index < neighbours.count; index++) {
      const other = walkers[neighbours.found[index]];
      if (other && test(other)) return true;
    }
    return false;
  }

  /** Says whether any unit is still moving. */
  step(seconds: number): boolean {
    const { members, walkers } = this;
    const { role, speed, outlook, flags, distance } = members;
    const slotCount = walkers.length;
    this.now += seconds;
    this.stepCount = (this.stepCount + 1) & 0xffff;
    const { stepCount } = this;
    let stepsALook = 1;
    while (2 * stepsALook * seconds <= SECONDS_BETWEEN_LOOKS && stepsALook < MOST_STEPS_A_LOOK) stepsALook *= 2;
    if (this.hasNewPlaces || (stepCount & (stepsALook - 1)) === 0) this.survey();
    this.wakeDue();
    let isAnyMoving = false;
    this.seconds = seconds;
    for (let slot = 0; slot < slotCount; slot++) {
      if (role[slot] >= POSTED) {
        if (role[slot] !== BLOCKING && this.stand(slot)) isAnyMoving = true;
      } else if (role[slot] !== EMPTY) {
        isAnyMoving = true;
        const stride = speed[slot] * seconds;
        // Units take turns to look round, so that every step takes about as long.
        const leeway = LEEWAY_BY_OUTLOOK[outlook[slot]];
        let steps = stepsALook * leeway;
        while (steps > 1 && stride * steps > FURTHEST_BETWEEN_LOOKS * leeway) steps >>= 1;
        const isNearAim = (flags[slot] & WATCHED) !== 0 || distance[slot] < stride * (steps + stepsALook);
        if (stride > LONGEST_STRIDE) this.run(slot);
        else if (steps <= 1 || isNearAim) {
          this.face(slot);
          this.walk(slot, 1);
        } else if (((stepCount + slot) & (steps - 1)) === 0) this.walk(slot, steps);
        else this.move(slot);
      }
    }
    return isAnyMoving;
  }

  wakeDue(): void {
    const { walkers, now } = this;
    const { due } = this.members;
    for (let slot = 0; slot < walkers.length; slot++) if (due[slot] <= now) walkers[slot]?.wake();
  }

  /** Turns a unit to the point that it walks at. */
  face(slot: number): void {
    const { members } = this;
    const dx = members.aimX[slot] - members.x[slot];
    const dy = members.aimY[slot] - members.y[slot];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const scale = distance > 0 ? 1 / distance : 0;
    members.headingX[slot] = dx * scale;
    members.headingY[slot] = dy * scale;
    members.distance[slot] = distance;
    members.costLeft[slot] = members.costBeyond[slot] + distance * members.price[slot];
  }

  /** A slot is about to be used again, and its new unit is nobody's host. */
  private forgetRemovedHosts(): void {
    const { host, role } = this.members;
    this.hasStaleHosts = false;
    for (let slot = 0; slot < this.walkers.length; slot++) {
      if (host[slot] !== NOBODY && role[host[slot]] === EMPTY) host[slot] = NOBODY;
    }
  }

  /** Notes where all units are, and how far each has to go. */
  private survey(): void {
    const { members, walkers } = this;
    const { role } = members;
    this.hasNewPlaces = false;
    this.neighbours.rebuild(members, walkers.length);
    for (let slot = 0; slot < walkers.length; slot++) if (role[slot] < POSTED && role[slot] !== EMPTY) this.face(slot);
  }

  private run(slot: number): void {
    const { members, seconds } = this;
    const strides = Math.min(Math.ceil((members.speed[slot] * seconds) / LONGEST_STRIDE), MOST_STRIDES);
    this.seconds = seconds / strides;
    for (let stride = 0; stride < strides; stride++) {
      if (members.due[slot] <= this.now) this.walkers[slot]?.wake();
      if (members.role[slot] >= POSTED) break;
      this.face(slot);
      this.walk(slot, 1);
    }
    this.seconds = seconds;
  }

  /** Looks round, chooses a velocity for this many steps, and takes the first. */
  private walk(slot: number, steps: number): void {
    const { members, avoidance } = this;
    // A unit that is hemmed in has no use for a longer look.
    this.neighbours.find(members, slot, members.outlook[slot] === HEMMED_IN ? TOUCHING : AVOIDANCE_RANGE);
    avoidance.seconds = this.seconds;
    avoidance.walk(members, slot);
    members.outlook[slot] = avoidance.outlook;
    members.chosenX[slot] = avoidance.velocityX;
    members.chosenY[slot] = avoidance.velocityY;
    this.spendPatience(slot, steps);
    this.move(slot);
    const { hasMetCrowd } = avoidance;
    if (hasMetCrowd || (members.flags[slot] & WATCHED) !== 0) this.walkers[slot]?.checkProgress(hasMetCrowd);
  }

  /** Says whether the unit is still moving. */
  private stand(slot: number): boolean {
    const { members, avoidance, neighbours } = this;
    const { velocityX, velocityY } = members;
    if ((members.flags[slot] & IMMOVABLE) === 0) neighbours.find(members, slot, TOUCHING);
    else neighbours.count = 0;
    avoidance.seconds = this.seconds;
    avoidance.stand(members, slot);
    members.chosenX[slot] = avoidance.velocityX;
    members.chosenY[slot] = avoidance.velocityY;
    const isPushed = avoidance.velocityX !== 0 || avoidance.velocityY !== 0;
    if (isPushed && (members.flags[slot] & WATCHED) !== 0) members.due[slot] = 0;
    if (isPushed || velocityX[slot] !== 0 || velocityY[slot] !== 0) this.move(slot);
    if (Math.abs(velocityX[slot]) + Math.abs(velocityY[slot]) > (isPushed ? 1e-9 : STILL)) return true;
    velocityX[slot] = 0;
    velocityY[slot] = 0;
    return false;
  }

  private spendPatience(slot: number, steps: number): void {
    const { members, avoidance } = this;
    const { stall, leastCostLeft, costLeft, role } = members;
    if (costLeft[slot] < leastCostLeft[slot] - PROGRESS * members.price[slot] || members.distance[slot] === 0) {
      leastCostLeft[slot] = costLeft[slot];
      stall[slot] = 0;
      if (role[slot] === INSISTING) this.walkers[slot]?.insist(false);
      return;
    }
    const speed = members.speed[slot];
    const pace = members.velocityX[slot] * members.headingX[slot] + members.velocityY[slot] * members.headingY[slot];
    stall[slot] += speed * steps * this.seconds * (avoidance.isHeldUp || pace > STUCK_PACE * speed ? 1 : IMPATIENCE);
    if (stall[slot] > PATIENCE && role[slot] !== INSISTING) this.walkers[slot]?.insist(true);
  }

  /** Moves at the velocity chosen, as far as the walls allow. */
  private move(slot: number): void {
    const { members, seconds } = this;
    const { x, y, freeBox, velocityX, velocityY } = members;
    const fromX = x[slot];
    const fromY = y[slot];
    let dx = members.chosenX[slot] * seconds;
    let dy = members.chosenY[slot] * seconds;
    const toX = fromX + dx;
    const toY = fromY + dy;
    const box = 4 * slot;
    if (toX >= freeBox[box] && toX <= freeBox[box + 1] && toY >= freeBox[box + 2] && toY <= freeBox[box + 3]) {
      x[slot] = toX;
      y[slot] = toY;
    } else {
      this.walkers[slot]?.slide(dx, dy);
      dx = shorterWay(x[slot] - fromX, this.periodX);
      dy = shorterWay(y[slot] - fromY, this.periodY);
    }
    const weight = 1 / (SECONDS_AVERAGED + seconds);
    velocityX[slot] = (velocityX[slot] * SECONDS_AVERAGED + dx) * weight;
    velocityY[slot] = (velocityY[slot] * SECONDS_AVERAGED + dy) * weight;
    if (members.role[slot] < RETURNING) return;
    members.pushedX[slot] = shorterWay(members.pushedX[slot] + dx, this.periodX);
    members.pushedY[slot] = shorterWay(members.pushedY[slot] + dy, this.periodY);
  }
}
