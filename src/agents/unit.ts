import { WayfastError } from '../core/errors.js';
import { checkOptions, finiteFrom } from '../core/options.js';
import type { Point } from '../core/types.js';
import { CrowdMember } from './crowd-member.js';
import type { Destination, Destinations } from './destination.js';
import { type Body, CLEARANCE, NO_CELL } from './map.js';
import type { Route } from './routes.js';
import { cellAfter, chooseWaypoint } from './steering.js';
import type { Agent, AgentStatus } from './types.js';

export const SPEED = finiteFrom(0);

/** A unit also steers again whenever it comes to another cell. */
const SECONDS_BETWEEN_STEERING = 0.2;
/** A target that moves by no more cells than this is left to the next steering, which spares a chase most of its work. */
const SMALL_SHIFT = 2;
const ARRIVAL_DISTANCE = 1e-6;

/** Where units ask for routes. */
export interface RouteService {
  readonly destinations: Destinations<Unit>;
  request(unit: Unit): void;
  /** Is called when a unit has no route to a cell, which may no longer be its target. */
  reportNoRoute(unit: Unit, target: number): void;
}

/** A unit's orders, and how far it has got with them. */
export class Unit implements Agent {
  readonly size: number;
  readonly radius: number;
  readonly member: CrowdMember;
  status: AgentStatus = 'idle';
  destination: Destination<Unit> | undefined;
  /** It leads to an earlier target until the route to the latest is ready. */
  route: Route | undefined;
  /** The cells entered since a search for this unit began. */
  cellsEntered: number[] | undefined;
  isRemoved = false;
  private waypoint = NO_CELL;
  /** The next cell on the route, and the cost from there on. */
  private nextCell = NO_CELL;
  private costBeyond = 0;
  private untilSteering = 0;

  constructor(
    readonly body: Body,
    private readonly planner: RouteService,
    private fullSpeed: number,
    private readonly slowedByCost: boolean,
  ) {
    this.size = body.map.size;
    this.radius = this.size / 2 - CLEARANCE;
    this.member = new CrowdMember(this.radius);
  }

  get x(): number {
    return this.body.x;
  }

  get y(): number {
    return this.body.y;
  }

  get speed(): number {
    return this.fullSpeed;
  }

  set speed(speed: number) {
    checkOptions({ speed: speed ?? null }, { speed: SPEED }, 'a unit');
    this.fullSpeed = speed;
  }

  /** Its speed on the cheapest cells. */
  get topSpeed(): number {
    return this.slowedByCost ? this.fullSpeed / this.body.map.lowestCost : this.fullSpeed;
  }

  get velocity(): Point {
    return { x: this.member.velocityX, y: this.member.velocityY };
  }

  get target(): Point | undefined {
    return this.destination && this.body.map.shape.pointOf(this.destination.cell);
  }

  get wantsRoute(): boolean {
    return this.destination !== undefined && this.status !== 'arrived';
  }

  /** Touching the crowd is not enough, or a queue would stop where it stood. The unit must be near enough too. */
  get hasReachedTarget(): boolean {
    const { destination, member, body } = this;
    if (this.isOnTarget) return true;
    return member.hasMetCrowd && !!destination && this.planner.destinations.isInCrowd(body.cell, destination);
  }

  private get isOnTarget(): boolean {
    const { body } = this;
    return body.cell === this.destination?.cell && body.distanceTo(body.cell) < ARRIVAL_DISTANCE;
  }

  moveTo(target: Point): void {
    if (this.isRemoved) {
      throw new WayfastError('unknown-node', 'This unit has been removed, so it cannot move. Add a new one.');
    }
    const { map } = this.body;
    const cell = map.cellNear(target, 'target');
    if (cell === this.destination?.cell) return;
    this.leaveDestination();
    this.destination = this.planner.destinations.join(this, map, cell);
    this.status = this.route ? 'moving' : 'planning';
    this.planner.request(this);
  }

  stop(): void {
    this.leaveDestination();
    this.halt('idle');
  }

  follow(route: Route): void {
    const shift = this.route ? this.body.map.shape.squaredDistance(this.route.target, route.target) : Infinity;
    if (this.waypoint === NO_CELL || shift > SMALL_SHIFT * SMALL_SHIFT) this.untilSteering = 0;
    this.setRoute(route);
    this.status = 'moving';
  }

  halt(status: Exclude<AgentStatus, 'moving'>): void {
    this.setRoute(undefined);
    this.status = status;
    this.waypoint = NO_CELL;
    this.body.allowStepTo(NO_CELL);
    if (status === 'arrived' && this.destination) this.destination.arrivals += 1;
  }

  /** Reacts to the edits that its map has just collected. */
  followEdits(): void {
    const { body, route } = this;
    const { cell } = body;
    const { edited } = body.map;
    if (!edited || edited.has(cell) || !body.map.view.isOpen(cell)) body.escapeWalls();
    if (body.cell !== cell) this.enterCell();
    if (this.wantsRoute && !(edited && route?.survives?.(edited))) this.planner.request(this);
  }

  /** Tells the crowd where the unit stands, and where it would go if it were alone. */
  prepareMove(seconds: number): void {
    const { body, route, member } = this;
    const { map } = body;
    this.untilSteering -= seconds;
    if (route && this.untilSteering <= 0) this.steer(route);
    const middle = (this.size - 1) / 2;
    const speed = this.slowedByCost ? this.fullSpeed / map.costAt(body.cell) : this.fullSpeed;
    member.stand(body.x + middle, body.y + middle, speed);
    member.target = this.destination?.cell ?? NO_CELL;
    member.hasArrived = this.status === 'arrived';
    if (this.waypoint === NO_CELL || speed === 0) return;
    const costLeft = this.costBeyond + body.distanceTo(this.nextCell) * map.costAt(this.nextCell);
    member.walk(map.shape.xOf(this.waypoint) - body.x, map.shape.yOf(this.waypoint) - body.y, costLeft, body.hasRoom);
  }

  /** Makes the move that the crowd allows, and says whether there was one. */
  move(seconds: number): boolean {
    const { body, member } = this;
    const { x, y, cell } = body;
    member.computeMove(seconds);
    if (body.map.view.isOpen(cell)) body.slide(member.moveX, member.moveY);
    if (body.cell !== cell) this.enterCell();
    if (this.isOnTarget) body.snapToCentre();
    return member.recordMove(body.x - x, body.y - y, seconds);
  }

  private enterCell(): void {
    this.untilSteering = 0;
    this.route?.visit?.(this.body.cell);
    this.cellsEntered?.push(this.body.cell);
  }

  private steer(route: Route): void {
    const { body } = this;
    const next = cellAfter(body.map, route, body.cell);
    this.waypoint = chooseWaypoint(body, route, this.waypoint);
    this.nextCell = next === NO_CELL ? this.waypoint : next;
    this.untilSteering = this.waypoint === body.cell ? 0 : SECONDS_BETWEEN_STEERING;
    if (this.waypoint === NO_CELL) this.planner.request(this);
    else this.costBeyond = route.costAt(this.nextCell);
  }

  private setRoute(route: Route | undefined): void {
    if (this.route) this.route.followers -= 1;
    if (route) route.followers += 1;
    this.route = route;
  }

  private leaveDestination(): void {
    const { destination } = this;
    if (!destination) return;
    if (this.status === 'arrived') destination.arrivals -= 1;
    this.planner.destinations.leave(this, destination);
    this.destination = undefined;
  }
}
