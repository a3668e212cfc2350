import { WayfastError } from '../core/errors.js';
import { checkOptions, finiteFrom } from '../core/options.js';
import type { Point } from '../core/types.js';
import { NO_DIRECTION } from '../grid/fields/cost-field.js';
import type { Shape } from '../grid/map/shape.js';
import { type Body, CLEARANCE } from './body.js';
import type { Destination, Destinations } from './destination.js';
import type { Guide } from './guides.js';
import { cellAfter, chooseAim, NO_CELL } from './steering.js';
import type { Agent, AgentStatus } from './types.js';
import { Walker } from './walker.js';

export const SPEED = finiteFrom(0);

/** A unit also looks again whenever it comes to another cell. */
const SECONDS_BETWEEN_LOOKS = 0.2;
/** A target that moves by no more cells than this is left to the next look, which spares a chase most of its work. */
const SMALL_SHIFT = 2;
const ON_THE_SPOT = 1e-6;

/** Where units ask for routes. */
export interface Office {
  readonly destinations: Destinations<Unit>;
  request(unit: Unit): void;
  /** Takes the news that a unit has no route to a cell, which may no longer be its target. */
  strand(unit: Unit, target: number): void;
}

/** A unit's orders, and how far it has got with them. */
export class Unit implements Agent {
  readonly size: number;
  readonly radius: number;
  readonly walker: Walker;
  status: AgentStatus = 'idle';
  destination: Destination<Unit> | undefined;
  /** It leads to an earlier target until the route to the latest is ready. */
  guide: Guide | undefined;
  /** The cells entered since a search for this unit began. */
  footsteps: number[] | undefined;
  isRemoved = false;
  private aim = NO_CELL;
  /** The next cell on the route, and the cost from there on. */
  private milestone = NO_CELL;
  private costBeyond = 0;
  private untilLook = 0;

  constructor(
    readonly body: Body,
    private readonly office: Office,
    private fullSpeed: number,
    private readonly slowedByCost: boolean,
  ) {
    this.size = body.kind.size;
    this.radius = this.size / 2 - CLEARANCE;
    this.walker = new Walker(this.radius);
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

  /** Its speed on the cheapest ground. */
  get topSpeed(): number {
    return this.slowedByCost ? this.fullSpeed / this.body.kind.movement.costRange.lowest : this.fullSpeed;
  }

  get velocity(): Point {
    return { x: this.walker.velocityX, y: this.walker.velocityY };
  }

  get target(): Point | undefined {
    return this.destination && this.body.kind.movement.shape.pointOf(this.destination.cell);
  }

  get wantsRoute(): boolean {
    return this.destination !== undefined && this.status !== 'arrived';
  }

  /** Touching the crowd is not enough, or a queue would stop where it stood. The unit must be near enough too. */
  get isThere(): boolean {
    const { destination, walker, body } = this;
    if (this.isOnTarget) return true;
    return (
      walker.hasMetCrowd && destination !== undefined && this.office.destinations.isInCrowd(body.cell, destination)
    );
  }

  private get isOnTarget(): boolean {
    const { body } = this;
    return body.cell === this.destination?.cell && body.distanceTo(body.cell) < ON_THE_SPOT;
  }

  moveTo(target: Point): void {
    if (this.isRemoved) {
      throw new WayfastError('unknown-node', 'This unit has been removed, so it cannot move. Add a new one.');
    }
    const { kind } = this.body;
    const cell = nearestCell(kind.movement.shape, target, 'target');
    if (cell === this.destination?.cell) return;
    this.leaveDestination();
    this.destination = this.office.destinations.join(this, kind, cell);
    this.status = this.guide ? 'moving' : 'planning';
    this.office.request(this);
  }

  stop(): void {
    this.leaveDestination();
    this.halt('idle');
  }

  follow(guide: Guide): void {
    const shift = this.guide
      ? this.body.kind.movement.shape.squaredDistance(this.guide.target, guide.target)
      : Infinity;
    if (this.aim === NO_CELL || shift > SMALL_SHIFT * SMALL_SHIFT) this.untilLook = 0;
    this.setGuide(guide);
    this.status = 'moving';
  }

  halt(status: Exclude<AgentStatus, 'moving'>): void {
    this.setGuide(undefined);
    this.status = status;
    this.aim = NO_CELL;
    this.body.gate = NO_DIRECTION;
    if (status === 'arrived' && this.destination) this.destination.arrivals += 1;
  }

  /** Takes in its kind's latest edits. */
  noticeEdits(): void {
    const { body, guide } = this;
    const { cell } = body;
    const { edited } = body.kind;
    if (!edited || edited.has(cell) || !body.kind.view.isOpen(cell)) body.escapeWalls();
    if (body.cell !== cell) this.noticeCell();
    if (this.wantsRoute && (!guide || !edited || guide.isUpsetBy(edited))) this.office.request(this);
  }

  /** Tells the walker where the unit stands, and where it would go if it were alone. */
  intend(seconds: number): void {
    const { body, guide, walker } = this;
    const { shape, terrain } = body.kind.movement;
    this.untilLook -= seconds;
    if (guide && this.untilLook <= 0) this.look(guide);
    const middle = (this.size - 1) / 2;
    const speed = this.slowedByCost ? this.fullSpeed / terrain.costAt(body.cell) : this.fullSpeed;
    walker.stand(body.x + middle, body.y + middle, speed);
    walker.target = this.destination?.cell ?? NO_CELL;
    walker.hasArrived = this.status === 'arrived';
    if (this.aim === NO_CELL || speed === 0) return;
    const costLeft = this.costBeyond + body.distanceTo(this.milestone) * terrain.costAt(this.milestone);
    const hasRoom = body.kind.twoWayExits(body.cell) === 0xff;
    walker.walk(shape.xOf(this.aim) - body.x, shape.yOf(this.aim) - body.y, costLeft, hasRoom);
  }

  /** Makes the move that the crowd has left the walker, and says whether there was one. */
  move(seconds: number): boolean {
    const { body, walker } = this;
    const { x, y, cell } = body;
    walker.settleOnMove(seconds);
    if (body.kind.view.isOpen(cell)) body.slide(walker.moveX, walker.moveY);
    if (body.cell !== cell) this.noticeCell();
    if (this.isOnTarget) body.standSquarely();
    return walker.recordMove(body.x - x, body.y - y, seconds);
  }

  private noticeCell(): void {
    this.untilLook = 0;
    this.guide?.visit(this.body.cell);
    this.footsteps?.push(this.body.cell);
  }

  private look(guide: Guide): void {
    const { body } = this;
    const next = cellAfter(body, guide, body.cell);
    this.aim = chooseAim(body, guide, this.aim);
    this.milestone = next === NO_CELL ? this.aim : next;
    this.untilLook = this.aim === body.cell ? 0 : SECONDS_BETWEEN_LOOKS;
    if (this.aim === NO_CELL) this.office.request(this);
    else this.costBeyond = guide.costAt(this.milestone);
  }

  private setGuide(guide: Guide | undefined): void {
    if (this.guide) this.guide.followers -= 1;
    if (guide) guide.followers += 1;
    this.guide = guide;
  }

  private leaveDestination(): void {
    const { destination } = this;
    if (!destination) return;
    if (this.status === 'arrived') destination.arrivals -= 1;
    this.office.destinations.leave(this, destination);
    this.destination = undefined;
  }
}

/** The cell nearest a user's point, which need not be whole. */
export function nearestCell(shape: Shape, point: Point, role: string): number {
  if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) return shape.checkedPoint(point, role);
  return shape.checkedCell(Math.round(point.x), Math.round(point.y), role);
}
