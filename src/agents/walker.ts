/** Walks one unit along its route. It joins the unit's body, which knows the walls, to its slot in the crowd. */
import type { Point } from '../core/types.js';
import type { Crowd, CrowdMember } from './crowd/crowd.js';
import {
  ARRIVED,
  BLOCKING,
  HAS_ROOM,
  IMMOVABLE,
  INSISTING,
  POSTED,
  RETURNING,
  STANDING,
  UNKNOWN,
  WALKING,
  WALKING_IMMOVABLE,
  WATCHED,
} from './crowd/members.js';
import { Glide } from './glide.js';
import { type AgentMap, type Body, NO_CELL } from './map.js';
import { isPortal, type Route } from './routes.js';
import { chooseLeg, chooseStep, Leg } from './steering.js';

/** A unit that rubs along a wall steers again this often. */
const SECONDS_BETWEEN_STEERING = 0.2;
/** It also steers again when it is this far from the line that it chose. */
const FURTHEST_ASTRAY = 1;
/** Nothing pushes a walking unit onto ground that costs more than this many times what its line crosses. */
const WALKING_COST_LIMIT = 2;
/** Likewise for a standing unit that such ground would slow. */
const STANDING_COST_LIMIT = 8;
/** A route of steps is at most about this many times as long as the straight line. */
const ZIGZAG = 1.09;
/** A standing unit that is pressed against a wall would otherwise creep along it for ever. */
const LEAST_SLIDE = 1e-4;
/** A unit takes a portal from this near the middle of its entrance. */
const PORTAL_REACH = 0.3;

/** The share of its speed at which a unit moves while what the user sees catches up with it. */
const PACE_WHILE_GLIDING = 0.25;

/** What the walker's unit does about its orders. */
export interface WalkerOwner {
  /** Whether it may come in range before it enters another cell. */
  readonly isNearRange: boolean;
  /** Is called for each cell that it enters, unless it has a route and is not on the last leg. */
  enteredCell(): void;
  requestRoute(): void;
  /** Is called when its time is due, unless it has a route. */
  review(): void;
  checkArrival(hasMetCrowd: boolean): void;
}

export class Walker<Owner extends WalkerOwner = WalkerOwner> implements CrowdMember {
  readonly slot: number;
  route: Route | undefined = undefined;
  /** The cells entered since a search for this unit began. */
  cellsEntered: number[] | undefined = undefined;
  /** These decide its role in the crowd. Call `refresh` after changing one. */
  isImmovable = false;
  isBlocking = false;
  isArrived = false;
  isPosted = false;
  isReturning = false;
  /** Whether it may arrive short of its route's end. */
  hasRange = false;
  private speedLimit = Infinity;
  private isInsisting = false;
  private isOnLastLeg = false;
  private readonly leg = new Leg();
  private steeredAt = 0;
  private glide: Glide | undefined = undefined;

  constructor(
    private readonly crowd: Crowd<Walker<Owner>>,
    private ownBody: Body,
    readonly owner: Owner,
    public fullSpeed: number,
    private readonly slowedByCost: boolean,
  ) {
    this.slot = crowd.add(this, ownBody.map.radius);
    this.stand();
    this.publishPlace();
  }

  get map(): AgentMap {
    return this.ownBody.map;
  }

  get cell(): number {
    return this.ownBody.cell;
  }

  /** Most moves change only the crowd's arrays, so the body catches up when it is needed. */
  get body(): Body {
    const { ownBody: body, slot } = this;
    const { x, y } = this.crowd.members;
    const { middle } = body.map;
    if (x[slot] !== body.x + middle) body.x = x[slot] - middle;
    if (y[slot] !== body.y + middle) body.y = y[slot] - middle;
    return body;
  }

  /** Where the user sees it. */
  get shownBody(): Body {
    return this.glide?.shown ?? this.body;
  }

  get isWalking(): boolean {
    return this.leg.waypoint !== NO_CELL && this.fullSpeed > 0 && !this.isBlocking;
  }

  get velocity(): Point {
    const { velocityX, velocityY } = this.crowd.members;
    return { x: velocityX[this.slot], y: velocityY[this.slot] };
  }

  get costLeft(): number {
    const byRoute = this.route?.costAt(this.cell) ?? Infinity;
    return this.isWalking ? Math.min(byRoute, this.crowd.members.costLeft[this.slot]) : byRoute;
  }

  /** A waypoint that still suits the new route is kept, which spares a chase or a repaired field most of its steering. */
  follow(route: Route): void {
    const { members } = this.crowd;
    const { slot, leg } = this;
    if (this.route) this.route.users -= 1;
    else if (!this.isReturning) this.forgetPushes();
    route.users += 1;
    this.route = route;
    this.isArrived = false;
    this.isPosted = false;
    if (!this.isWalking) {
      members.due[slot] = 0;
      this.refresh();
      return;
    }
    const change = route.costAt(leg.waypoint) - members.costBeyond[slot];
    const excess = route.costAt(this.cell) - members.costLeft[slot] - change;
    if (Math.abs(excess) < 2 * members.price[slot] && members.distance[slot] > 1) {
      members.costBeyond[slot] += change;
      members.costLeft[slot] += change;
      members.leastCostLeft[slot] += change;
      return;
    }
    // Progress is measured again on the new route, but a unit that has been pushed back still has that to make up.
    const setback = members.costLeft[slot] - members.leastCostLeft[slot];
    this.steer(route);
    members.leastCostLeft[slot] = members.costLeft[slot] - (Number.isFinite(setback) ? setback : 0);
  }

  stand(): void {
    const { members } = this.crowd;
    if (this.route) this.route.users -= 1;
    this.route = undefined;
    this.leg.waypoint = NO_CELL;
    this.speedLimit = Infinity;
    this.isInsisting = false;
    this.isArrived = false;
    this.isPosted = false;
    this.ownBody.allowStepTo(NO_CELL);
    members.stall[this.slot] = 0;
    members.unrest[this.slot] = 0;
    this.forgetPushes();
    this.refresh();
  }

  /** It holds until the unit next stands. */
  limitSpeed(speedLimit: number): void {
    if (speedLimit === this.speedLimit) return;
    this.speedLimit = speedLimit;
    this.refresh();
  }

  setBlocking(isBlocking: boolean): void {
    const { velocityX, velocityY } = this.crowd.members;
    velocityX[this.slot] = 0;
    velocityY[this.slot] = 0;
    this.isBlocking = isBlocking;
    this.leg.waypoint = NO_CELL;
    this.refresh();
    this.wakeIn(0);
  }

  wakeIn(seconds: number): void {
    this.crowd.members.due[this.slot] = this.crowd.now + seconds;
  }

  wake(): void {
    this.crowd.members.due[this.slot] = Infinity;
    if (!this.route) this.owner.review();
    else if (!this.isBlocking) this.steer(this.route);
  }

  slide(dx: number, dy: number): void {
    const { body, slot } = this;
    const { cell, x, y } = body;
    const { due } = this.crowd.members;
    if (body.slide(dx, dy) && this.route) due[slot] = Math.min(due[slot], this.steeredAt + SECONDS_BETWEEN_STEERING);
    if (!this.route && body.cell === cell && Math.abs(body.x - x) + Math.abs(body.y - y) < LEAST_SLIDE) {
      body.x = x;
      body.y = y;
    }
    this.publishPlace();
    if (body.cell === cell) return;
    const hasCrossedSeam = Math.abs(body.x - x - dx) + Math.abs(body.y - y - dy) > 0.75;
    this.enterCell(hasCrossedSeam);
  }

  checkProgress(hasMetCrowd: boolean): void {
    const { route, cell } = this;
    if (!route) return;
    const next = this.leg.waypoint === cell ? route.nextOf(cell) : NO_CELL;
    if (next !== NO_CELL && this.body.distanceTo(cell) < PORTAL_REACH && isPortal(this.map, cell, next)) {
      this.glide = undefined;
      this.jumpTo(next);
    }
    this.owner.checkArrival(hasMetCrowd);
  }

  insist(isInsisting: boolean): void {
    this.isInsisting = isInsisting;
    this.wakeIn(0);
  }

  /** To the centre of a cell. */
  jumpTo(cell: number): void {
    const from = this.cell;
    this.ownBody.jumpTo(cell);
    this.publishPlace();
    if (cell === from) return;
    this.leg.waypoint = NO_CELL;
    this.enterCell(true);
    if (this.route) this.steer(this.route);
  }

  /** Jumps to the centre of a cell, and is shown to go there. */
  glideTo(cell: number): void {
    this.glide ??= new Glide(this.body.ghost());
    this.jumpTo(cell);
  }

  /** Says whether what the user sees still lags behind. */
  glideFor(seconds: number): boolean {
    if (seconds > 0 && this.glide?.advance(this.body, this.fullSpeed * seconds)) {
      this.glide = undefined;
      this.refresh();
    }
    return this.glide !== undefined;
  }

  /** Takes another body, placed elsewhere. It must have no route. */
  replaceBody(body: Body): void {
    const { velocityX, velocityY } = this.crowd.members;
    velocityX[this.slot] = 0;
    velocityY[this.slot] = 0;
    this.ownBody = body;
    this.glide = undefined;
    this.crowd.hasNewPlaces = true;
    this.publishPlace();
    this.enterCell(true);
  }

  /** Reacts to edits at or beside its cell, and says whether they moved it to another. */
  escapeWalls(andBlockers: boolean): boolean {
    const { body } = this;
    const { cell } = body;
    body.escapeWalls(false);
    this.glide?.shown.escapeWalls(false);
    if (andBlockers) {
      const ghost = body.ghost();
      body.escapeWalls(true);
      if (body.x !== ghost.x || body.y !== ghost.y) this.glide ??= new Glide(ghost);
    }
    this.publishPlace();
    if (body.cell !== cell) this.enterCell(true);
    else this.refresh();
    if (this.route) this.wakeIn(0);
    return body.cell !== cell;
  }

  /** Tells the crowd what part the unit plays now. */
  refresh(): void {
    const { ownBody: body, slot, isWalking } = this;
    const { members } = this.crowd;
    const cost = body.map.costAt(body.cell);
    let flags = (this.isImmovable || this.fullSpeed === 0 ? IMMOVABLE : 0) | (this.isArrived ? ARRIVED : 0);
    if (isWalking && body.hasRoom) flags |= HAS_ROOM;
    if (isWalking && (this.leg.waypoint === body.cell || (this.hasRange && this.owner.isNearRange))) flags |= WATCHED;
    if (this.isArrived && (this.isPosted || this.hasRange)) flags |= WATCHED;
    if (!isWalking) body.costLimit = this.slowedByCost ? STANDING_COST_LIMIT * cost : Infinity;
    members.flags[slot] = flags;
    members.role[slot] = this.role;
    const fullSpeed = this.glide ? PACE_WHILE_GLIDING * this.fullSpeed : this.fullSpeed;
    const speed = Math.min(this.slowedByCost ? fullSpeed / cost : fullSpeed, this.speedLimit);
    if (speed !== members.speed[slot]) members.outlook[slot] = UNKNOWN;
    members.speed[slot] = speed;
  }

  private get role(): number {
    if (this.isBlocking) return BLOCKING;
    if (!this.isWalking) return this.isPosted ? POSTED : STANDING;
    if (this.isInsisting) return INSISTING;
    return this.isImmovable ? WALKING_IMMOVABLE : this.isReturning ? RETURNING : WALKING;
  }

  private forgetPushes(): void {
    this.crowd.members.pushedX[this.slot] = 0;
    this.crowd.members.pushedY[this.slot] = 0;
    this.crowd.members.headway[this.slot] = 0;
  }

  private publishPlace(): void {
    const { ownBody: body, slot } = this;
    const { members } = this.crowd;
    members.x[slot] = body.x + body.map.middle;
    members.y[slot] = body.y + body.map.middle;
    members.cell[slot] = body.cell;
    body.writeFreeBox(members.freeBox, 4 * slot);
  }

  private enterCell(mustSteer: boolean): void {
    const { route, cell, slot } = this;
    const { aimX, aimY, x, y, due, line } = this.crowd.members;
    route?.visit(cell);
    this.cellsEntered?.push(cell);
    if (!route || this.isOnLastLeg) this.owner.enteredCell();
    this.refresh();
    if (!route) return;
    const dx = aimX[slot] - x[slot];
    const dy = aimY[slot] - y[slot];
    const isOnCourse =
      dx * line[3 * slot] + dy * line[3 * slot + 1] > line[3 * slot + 2] &&
      Math.abs(dx * line[3 * slot + 1] - dy * line[3 * slot]) < FURTHEST_ASTRAY;
    if (mustSteer || !isOnCourse || cell === this.leg.waypoint) due[slot] = 0;
  }

  private steer(route: Route): void {
    const { body, leg, slot, crowd } = this;
    const { members } = crowd;
    const wasWalking = members.role[slot] < POSTED;
    if (this.isInsisting) chooseStep(body, route, leg);
    else chooseLeg(body, route, leg);
    const { waypoint } = leg;
    this.steeredAt = crowd.now;
    this.refresh();
    if (waypoint === NO_CELL) {
      this.owner.requestRoute();
      return;
    }
    const { map } = body;
    const distance = body.distanceTo(waypoint);
    const isLong = !this.isInsisting && map.geometry.squaredDistance(body.cell, waypoint) > 2;
    // The route's own costs rank units alike, whichever waypoints they chose. Off a path they are too high, or unknown.
    const byRoute = (route.costAt(body.cell) - route.costAt(waypoint)) / distance;
    const byLine = isLong ? leg.cost / distance : map.costAt(waypoint);
    body.costLimit = this.isInsisting ? 0 : WALKING_COST_LIMIT * leg.highestCost;
    members.aimX[slot] = body.aimX(waypoint) + map.middle;
    members.aimY[slot] = body.aimY(waypoint) + map.middle;
    members.costBeyond[slot] = route.costAt(waypoint);
    members.price[slot] = isLong && byRoute > byLine ? Math.min(byRoute, ZIGZAG * byLine) : byLine;
    crowd.face(slot);
    if (!wasWalking) members.leastCostLeft[slot] = members.costLeft[slot];
    members.line[3 * slot] = members.headingX[slot];
    members.line[3 * slot + 1] = members.headingY[slot];
    members.line[3 * slot + 2] = isLong ? distance / 2 : Infinity;
    members.outlook[slot] = UNKNOWN;
    this.isOnLastLeg = route.endsAt(waypoint);
    if (this.isOnLastLeg) this.owner.enteredCell();
  }
}
