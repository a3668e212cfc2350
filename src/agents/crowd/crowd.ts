/**
 * Moves all units on by a step. Right of way makes most crowds flow, and patience makes sure of it: a unit that comes no
 * nearer its target for long enough insists. It then walks its route cell by cell, and nothing slows or pushes it, until
 * it is nearer than it has ever been. So every unit gains half a cell within a fixed time, whatever the others do.
 */
import { shorterWay } from '../map.js';
import { Avoidance, STILL, TOUCHING } from './avoidance.js';
import { BLOCKING, EMPTY, IMMOVABLE, INSISTING, Members, NOBODY, POSTED, RETURNING, WATCHED } from './members.js';
import { AVOIDANCE_RANGE, Neighbours } from './neighbours.js';

/** A quick unit takes several strides in a step, each short enough for it to notice others. */
const LONGEST_STRIDE = 0.3;
const MOST_STRIDES = 16;
const SECONDS_AVERAGED = 0.1;
/** A unit insists once it could have walked this many cells since it last made progress. */
const PATIENCE = 40;
/** Patience runs out this many times as fast for one that is stuck with nobody to wait for. */
const IMPATIENCE = 8;
const STUCK_PACE = 0.15;
const PROGRESS = 0.5;

/** What a unit does when the arrays are not enough. */
export interface Listener {
  /** Its time is due. */
  wake(): void;
  /** Makes a move that leaves its free box. */
  slide(dx: number, dy: number): void;
  /** It has made a move while it is watched, or has met the crowd at its target. */
  checkProgress(hasMetCrowd: boolean): void;
  /** Its patience has run out, or it has made progress since. */
  insist(isInsisting: boolean): void;
}

export class Crowd<Member extends Listener = Listener> {
  members = new Members(16);
  /** By slot. */
  readonly listeners: (Member | undefined)[] = [];
  /** The seconds that have passed. */
  now = 0;
  private readonly emptySlots: number[] = [];
  private readonly neighbours: Neighbours;
  private readonly avoidance: Avoidance;

  constructor(
    private readonly periodX: number,
    private readonly periodY: number,
  ) {
    this.neighbours = new Neighbours(periodX, periodY);
    this.avoidance = new Avoidance(this.neighbours);
  }

  /** Returns its slot. */
  add(listener: Member, radius: number): number {
    const slot = this.emptySlots.pop() ?? this.listeners.length;
    if (slot === this.members.capacity) this.members = new Members(2 * slot, this.members);
    const { members } = this;
    this.listeners[slot] = listener;
    this.neighbours.register(radius, 1);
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
    this.listeners[slot] = undefined;
    this.emptySlots.push(slot);
  }

  /** Whether a unit that passes a test is less than a gap from this one. */
  someNear(slot: number, gap: number, test: (other: Member) => boolean): boolean {
    const { neighbours, listeners } = this;
    neighbours.find(this.members, slot, gap);
    for (let index = 0; index < neighbours.count; index++) {
      const other = listeners[neighbours.found[index]];
      if (other && test(other)) return true;
    }
    return false;
  }

  /** Says whether any unit is still moving. */
  step(seconds: number): boolean {
    const { members, listeners, avoidance } = this;
    const { role, due, speed } = members;
    this.now += seconds;
    const { now } = this;
    this.neighbours.rebuild(members, listeners.length);
    for (let slot = 0; slot < listeners.length; slot++) {
      if (role[slot] === EMPTY) continue;
      if (due[slot] <= now) listeners[slot]?.wake();
      if (role[slot] < POSTED) this.face(slot);
    }
    let isAnyMoving = false;
    for (let slot = 0; slot < listeners.length; slot++) {
      if (role[slot] === EMPTY || role[slot] === BLOCKING) continue;
      avoidance.seconds = seconds;
      if (role[slot] >= POSTED) {
        if (this.stand(slot)) isAnyMoving = true;
        continue;
      }
      isAnyMoving = true;
      if (speed[slot] * seconds <= LONGEST_STRIDE) this.walk(slot);
      else this.run(slot);
    }
    return isAnyMoving;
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

  private run(slot: number): void {
    const { members, avoidance } = this;
    const strides = Math.min(Math.ceil((members.speed[slot] * avoidance.seconds) / LONGEST_STRIDE), MOST_STRIDES);
    avoidance.seconds /= strides;
    for (let stride = 0; stride < strides; stride++) {
      if (members.due[slot] <= this.now) this.listeners[slot]?.wake();
      if (members.role[slot] >= POSTED) return;
      this.face(slot);
      this.walk(slot);
    }
  }

  private walk(slot: number): void {
    const { members, avoidance } = this;
    this.neighbours.find(members, slot, AVOIDANCE_RANGE);
    avoidance.walk(members, slot);
    this.spendPatience(slot);
    this.move(slot);
    const { hasMetCrowd } = avoidance;
    if (hasMetCrowd || (members.flags[slot] & WATCHED) !== 0) this.listeners[slot]?.checkProgress(hasMetCrowd);
  }

  /** Says whether the unit is still moving. */
  private stand(slot: number): boolean {
    const { members, avoidance, neighbours } = this;
    const { velocityX, velocityY } = members;
    if ((members.flags[slot] & IMMOVABLE) === 0) neighbours.find(members, slot, TOUCHING);
    else neighbours.count = 0;
    avoidance.stand(members, slot);
    const isPushed = avoidance.velocityX !== 0 || avoidance.velocityY !== 0;
    if (isPushed && members.role[slot] === POSTED) members.due[slot] = 0;
    if (isPushed || velocityX[slot] !== 0 || velocityY[slot] !== 0) this.move(slot);
    if (Math.abs(velocityX[slot]) + Math.abs(velocityY[slot]) > (isPushed ? 1e-9 : STILL)) return true;
    velocityX[slot] = 0;
    velocityY[slot] = 0;
    return false;
  }

  private spendPatience(slot: number): void {
    const { members, avoidance } = this;
    const { stall, leastCostLeft, costLeft, role } = members;
    if (costLeft[slot] < leastCostLeft[slot] - PROGRESS * members.price[slot] || members.distance[slot] === 0) {
      leastCostLeft[slot] = costLeft[slot];
      stall[slot] = 0;
      if (role[slot] === INSISTING) this.listeners[slot]?.insist(false);
      return;
    }
    const speed = members.speed[slot];
    const pace = members.velocityX[slot] * members.headingX[slot] + members.velocityY[slot] * members.headingY[slot];
    stall[slot] += speed * avoidance.seconds * (avoidance.isHeldUp || pace > STUCK_PACE * speed ? 1 : IMPATIENCE);
    if (stall[slot] > PATIENCE && role[slot] !== INSISTING) this.listeners[slot]?.insist(true);
  }

  /** Makes the move that avoidance has chosen, as far as the walls allow. */
  private move(slot: number): void {
    const { members, avoidance } = this;
    const { x, y, freeBox, velocityX, velocityY } = members;
    const { seconds } = avoidance;
    const fromX = x[slot];
    const fromY = y[slot];
    let dx = avoidance.velocityX * seconds;
    let dy = avoidance.velocityY * seconds;
    const toX = fromX + dx;
    const toY = fromY + dy;
    const box = 4 * slot;
    if (toX >= freeBox[box] && toX <= freeBox[box + 1] && toY >= freeBox[box + 2] && toY <= freeBox[box + 3]) {
      x[slot] = toX;
      y[slot] = toY;
    } else {
      this.listeners[slot]?.slide(dx, dy);
      dx = shorterWay(x[slot] - fromX, this.periodX);
      dy = shorterWay(y[slot] - fromY, this.periodY);
    }
    const weight = 1 / (SECONDS_AVERAGED + seconds);
    velocityX[slot] = (velocityX[slot] * SECONDS_AVERAGED + dx) * weight;
    velocityY[slot] = (velocityY[slot] * SECONDS_AVERAGED + dy) * weight;
    if (members.role[slot] < RETURNING) return;
    members.pushedX[slot] += dx;
    members.pushedY[slot] += dy;
  }
}
