import { badValue, WayfastError } from '../core/errors.js';
import { BOOLEAN, checkOptions, finiteFrom, LIMIT, type Rule, type Rules } from '../core/options.js';
import type { Point } from '../core/types.js';
import { Journey } from './journey.js';
import type { Kind } from './kind.js';
import type { AgentMap, Body } from './map.js';
import type { Agent, AgentStatus, FollowOptions, MoveOptions } from './types.js';
import type { World } from './world.js';

export const SPEED = finiteFrom(0);
const PRIORITY: Rule = [Number.isFinite, 'a finite number'];
export const GROUP_RULES: Rules = { closest: BOOLEAN, priority: PRIORITY };
const MOVE_RULES: Rules = { within: LIMIT, ...GROUP_RULES };
const FOLLOW_RULES: Rules = { within: LIMIT, priority: PRIORITY };
const NO_OPTIONS = {};

/** Throws where a unit cannot stand. */
export function placeBody(map: AgentMap, position: Point): Body {
  const body = map.placeBody(position);
  if (body) return body;
  const fault = `A unit of size ${map.size} cannot stand at (${position.x}, ${position.y}).`;
  const fix = 'Choose a place where every cell that it covers is open to it.';
  throw new WayfastError('invalid-point', `${fault} ${fix}`, { details: { value: position } });
}

/** Throws unless this is a unit of that world. `subject` begins the message. */
export function journeyOf(unit: unknown, world: World<Journey>, subject: string): Journey {
  if (unit instanceof Unit && unit.journey.world === world && !unit.journey.isRemoved) return unit.journey;
  throw badValue('unknown-node', subject, unit, 'Give a unit that was added to the same agents, and not removed.');
}

/** A unit as the user sees it. It checks each order, and passes it on. */
export class Unit implements Agent {
  readonly size: number;
  readonly radius: number;
  readonly journey: Journey;

  constructor(world: World<Journey>, kind: Kind, body: Body, speed: number, slowedByCost: boolean) {
    this.size = kind.map.size;
    this.radius = kind.map.radius;
    this.journey = new Journey(world, kind, this, body, speed, slowedByCost);
  }

  get x(): number {
    return this.journey.walker.body.userX;
  }

  get y(): number {
    return this.journey.walker.body.userY;
  }

  get status(): AgentStatus {
    return this.journey.status;
  }

  get speed(): number {
    return this.journey.walker.fullSpeed;
  }

  set speed(speed: number) {
    checkOptions({ speed: speed ?? null }, { speed: SPEED }, 'a unit');
    const { walker } = this.journey;
    const startsOrStops = (speed === 0) !== (walker.fullSpeed === 0);
    walker.fullSpeed = speed;
    this.refresh(startsOrStops);
  }

  get immovable(): boolean {
    return this.journey.walker.isImmovable;
  }

  set immovable(immovable: boolean) {
    checkOptions({ immovable: immovable ?? null }, { immovable: BOOLEAN }, 'a unit');
    const isChange = immovable !== this.immovable;
    this.journey.walker.isImmovable = immovable;
    this.refresh(isChange);
  }

  get velocity(): Point {
    const { world, walker, isRemoved } = this.journey;
    const { velocityX, velocityY } = world.crowd.members;
    return isRemoved ? { x: 0, y: 0 } : { x: velocityX[walker.slot], y: velocityY[walker.slot] };
  }

  get target(): Point | undefined {
    const { target, world } = this.journey;
    return target === undefined ? undefined : world.geometry.pointOf(target);
  }

  moveTo(target: Point | readonly Point[], options: MoveOptions = NO_OPTIONS): void {
    const journey = this.checkedJourney();
    if (options !== NO_OPTIONS) checkOptions(options, MOVE_RULES, 'moveTo');
    const { within = 0, closest = false, priority = 0 } = options;
    const points: readonly Point[] = Array.isArray(target) ? target : [target];
    if (points.length === 0) throw badValue('invalid-point', 'The target is', target, 'Give at least one point.');
    const cells = Array.from(points, (point) => journey.world.geometry.cellNear(point, 'target'));
    journey.goTo(cells, within, closest, priority);
  }

  follow(leader: Agent, options: FollowOptions = NO_OPTIONS): void {
    const journey = this.checkedJourney();
    checkOptions(options, FOLLOW_RULES, 'follow');
    const other = journeyOf(leader, journey.world, 'The unit to follow is');
    if (other === journey) {
      throw new WayfastError('unknown-node', 'A unit cannot follow itself. Give another.', {
        details: { value: leader },
      });
    }
    journey.follow(other, options.within ?? 0, options.priority ?? 0);
  }

  teleport(position: Point): void {
    const journey = this.checkedJourney();
    journey.teleport(placeBody(journey.kind.map, position));
  }

  stop(): void {
    if (!this.journey.isRemoved) this.journey.stop();
  }

  private refresh(mayBlock: boolean): void {
    const { journey } = this;
    if (journey.isRemoved) return;
    if (mayBlock) journey.world.changedBlockers.add(journey);
    journey.walker.refresh();
  }

  private checkedJourney(): Journey {
    if (!this.journey.isRemoved) return this.journey;
    throw new WayfastError('unknown-node', 'This unit has been removed, so it cannot move. Add a new one.');
  }
}
