import { badValue, WayfastError } from '../core/errors.js';
import { BOOLEAN, checkOptions, finiteFrom, LIMIT, type Rule, type Rules } from '../core/options.js';
import type { Point } from '../core/types.js';
import { Journey } from './journey.js';
import type { Body, Target } from './map.js';
import type { Agent, AgentStatus, FollowOptions, MoveOptions } from './types.js';
import type { UnitKind } from './unit-kind.js';
import type { World } from './world.js';

export const SPEED = finiteFrom(0);
const PRIORITY: Rule = [Number.isFinite, 'a finite number'];
export const GROUP_RULES: Rules = { closest: BOOLEAN, priority: PRIORITY };
const MOVE_RULES: Rules = { within: LIMIT, ...GROUP_RULES };
const FOLLOW_RULES: Rules = { within: LIMIT, priority: PRIORITY };
const NO_OPTIONS = {};

/** Throws unless this is a unit of that world. `subject` begins the message. */
export function journeyOf(unit: unknown, world: World<Journey>, subject: string): Journey {
  if (unit instanceof Unit && unit.journey?.world === world) return unit.journey;
  throw badValue('unknown-node', subject, unit, 'Give a unit that was added to the same agents, and not removed.');
}

/** What is left of a removed unit. It holds no map, so a game may keep it for as long as it likes. */
interface Remains extends Point {
  readonly z?: number | undefined;
}

/** A unit as the user sees it. It checks each order, and passes it on. */
export class Unit implements Agent {
  readonly size: number;
  readonly radius: number;
  /** Undefined once it is removed. */
  journey: Journey | undefined;
  private remains: Remains | undefined = undefined;
  private isImmovable = false;
  private readonly cellLength: number;

  constructor(
    world: World<Journey>,
    kind: UnitKind,
    body: Body,
    private ownSpeed: number,
    slowedByCost: boolean,
  ) {
    this.size = kind.map.size;
    this.cellLength = world.geometry.cellLength;
    this.radius = kind.map.userRadius;
    this.journey = new Journey(world, kind, this, body, ownSpeed / this.cellLength, slowedByCost);
    kind.units.add(this.journey);
  }

  get x(): number {
    return this.remains?.x ?? this.checkedJourney().walker.shownBody.userX;
  }

  get y(): number {
    return this.remains?.y ?? this.checkedJourney().walker.shownBody.userY;
  }

  get z(): undefined {
    return (this.remains ? this.remains.z : this.checkedJourney().walker.shownBody.userZ) as undefined;
  }

  get status(): AgentStatus {
    return this.journey?.following?.isKeepingPace ? 'arrived' : (this.journey?.status ?? 'idle');
  }

  get speed(): number {
    return this.ownSpeed;
  }

  set speed(speed: number) {
    checkOptions({ speed: speed ?? null }, { speed: SPEED }, 'a unit');
    const startsOrStops = (speed === 0) !== (this.speed === 0);
    this.ownSpeed = speed;
    this.refresh(startsOrStops);
  }

  get immovable(): boolean {
    return this.isImmovable;
  }

  set immovable(immovable: boolean) {
    checkOptions({ immovable: immovable ?? null }, { immovable: BOOLEAN }, 'a unit');
    const isChange = immovable !== this.immovable;
    this.isImmovable = immovable;
    this.refresh(isChange);
  }

  get velocity(): Point {
    const { x, y } = this.journey?.walker.velocity ?? { x: 0, y: 0 };
    const { cellLength } = this;
    if (this.z === undefined) return { x: x * cellLength, y: y * cellLength };
    return { x: x * cellLength, y: 0, z: y * cellLength } as Point;
  }

  get target(): Point | undefined {
    return this.journey?.order.target;
  }

  moveTo(target: Point | readonly Point[], options: MoveOptions = NO_OPTIONS): void {
    const journey = this.checkedJourney();
    if (options !== NO_OPTIONS) checkOptions(options, MOVE_RULES, 'moveTo');
    const { within = 0, closest = false, priority = 0 } = options;
    const points: readonly Point[] = Array.isArray(target) ? target : [target];
    if (points.length === 0) throw badValue('invalid-point', 'The target is', target, 'Give at least one point.');
    const targets: Target[] = [];
    for (const point of points) targets.push(journey.world.geometry.targetAt(point, 'target'));
    journey.goTo(targets, { within: within / this.cellLength, closest, priority });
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
    journey.follow(other, (options.within ?? 0) / this.cellLength, options.priority ?? 0);
  }

  teleport(position: Point): void {
    const journey = this.checkedJourney();
    journey.world.blockers.clearStaleWalls();
    journey.teleport(journey.kind.map.placeBody(position));
  }

  stop(): void {
    this.journey?.stop();
  }

  /** Lets go of all that it shares with other units, and returns its kind. */
  retire(): UnitKind {
    const journey = this.checkedJourney();
    this.remains = { x: this.x, y: this.y, z: this.z };
    this.journey = undefined;
    journey.retire();
    return journey.kind;
  }

  private refresh(mayBlock: boolean): void {
    const { journey } = this;
    if (!journey) return;
    journey.walker.fullSpeed = this.ownSpeed / this.cellLength;
    journey.walker.isImmovable = this.isImmovable;
    if (mayBlock) journey.world.blockers.noteChange(journey);
    journey.walker.refresh();
  }

  private checkedJourney(): Journey {
    if (this.journey) return this.journey;
    throw new WayfastError('unknown-node', 'This unit has been removed, so it cannot move. Add a new one.');
  }
}
