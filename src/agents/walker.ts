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
import { Leg } from './leg.js';
import { type AgentMap, AT_CENTRE, type Body, NO_CELL, type Route } from './map.js';

/** A unit that rubs along a wall steers again this often. */
const SECONDS_BETWEEN_STEERING = 0.2;
/** It also steers again when it is this far from the line that it chose. */
const FURTHEST_ASTRAY = 1;
/** Nothing pushes a standing unit onto ground that would make it more than this many times as slow. */
const STANDING_COST_LIMIT = 8;
/** A unit enters another cell, and so is looked at again, within about this distance. */
const CELL_DIAGONAL = 1.5;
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
    this.publishPlace();
    this.stand();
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
    const byRoute = this.route?.costFrom(this.body) ?? Infinity;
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
    const exit = this.leg.waypoint === cell ? route.portalAt(cell) : NO_CELL;
    if (exit !== NO_CELL && this.body.distanceTo(cell) < PORTAL_REACH) {
      this.glide = undefined;
      this.jumpTo(exit);
    } else if (this.isNearTurn(AT_CENTRE)) this.wakeIn(0);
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
    const { body, slot, isWalking } = this;
    const { members } = this.crowd;
    const cost = body.map.costAt(body.cell);
    let flags = (this.isImmovable || this.fullSpeed === 0 ? IMMOVABLE : 0) | (this.isArrived ? ARRIVED : 0);
    if (isWalking && body.hasRoom) flags |= HAS_ROOM;
    if (isWalking && (this.leg.waypoint === body.cell || this.isNearTurn(CELL_DIAGONAL))) flags |= WATCHED;
    if (isWalking && this.hasRange && this.owner.isNearRange) flags |= WATCHED;
    if (this.isArrived && (this.isPosted || this.hasRange)) flags |= WATCHED;
    if (!isWalking) body.rest(this.slowedByCost ? STANDING_COST_LIMIT * cost : Infinity);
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

  private isNearTurn(margin: number): boolean {
    const { leg } = this;
    if (leg.turnsWithin < 0) return false;
    const { x, y } = this.body;
    return Math.sqrt((leg.aimX - x) * (leg.aimX - x) + (leg.aimY - y) * (leg.aimY - y)) <= leg.turnsWithin + margin;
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
    members.height[slot] = body.height;
    body.writeFreeBox(members.freeBox, 4 * slot);
  }

  private enterCell(mustSteer: boolean): void {
    const { route, cell, slot } = this;
    const { aimX, aimY, x, y, due, line } = this.crowd.members;
    route?.visit(cell);
    this.cellsEntered?.push(cell);
    if (!route || this.leg.isLast) this.owner.enteredCell();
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
    route.steer(body, leg, this.isInsisting);
    this.steeredAt = crowd.now;
    this.refresh();
    if (leg.isLost) this.owner.requestRoute();
    if (leg.waypoint === NO_CELL) return;
    members.aimX[slot] = leg.aimX + body.map.middle;
    members.aimY[slot] = leg.aimY + body.map.middle;
    members.costBeyond[slot] = leg.costBeyond;
    members.price[slot] = leg.price;
    crowd.face(slot);
    if (!wasWalking) members.leastCostLeft[slot] = members.costLeft[slot];
    members.line[3 * slot] = members.headingX[slot];
    members.line[3 * slot + 1] = members.headingY[slot];
    members.line[3 * slot + 2] = leg.isLong ? members.distance[slot] / 2 : Infinity;
    members.outlook[slot] = UNKNOWN;
    if (this.leg.isLast) this.owner.enteredCell();
  }
}
