import type { Searchable } from '../core/engine.js';
import { badValue, WayfastError } from '../core/errors.js';
import { BOOLEAN, checkOptions, MOVEMENT_RULES, type Rules } from '../core/options.js';
import { BUDGET_RULES, runWithin } from '../core/slices.js';
import type { Budget, Point } from '../core/types.js';
import { Crowd } from './crowd.js';
import { gridMapFactory } from './grid/grid-map.js';
import type { AgentMap, MapFactory } from './map.js';
import { Planner } from './planner.js';
import type { Agent, AgentOptions, Agents, AgentsOptions, FrameReport } from './types.js';
import { SPEED, Unit } from './unit.js';

const DEFAULT_BUDGET: Budget = { milliseconds: 2 };
const DEFAULT_SPEED = 4;

/** A long frame is taken in steps short enough, in time and in cells, for units to notice each other. */
const FEWEST_STEPS_A_SECOND = 50;
const MOST_STEPS_A_SECOND = 240;
const LONGEST_STEP = 0.3;
/** A game that wakes from an hour's sleep must not freeze while it catches up. */
const LONGEST_FRAME = 10;

/** Makes a group of units that move over a map of square cells. */
export function createAgents(map: Searchable<Point>, options: AgentsOptions = {}): Agents {
  const rules: Rules = { budget: [(value) => typeof value === 'object', 'an object such as { milliseconds: 2 }'] };
  checkOptions(options, rules, 'createAgents');
  return new Simulation(gridMapFactory(map), options.budget ?? DEFAULT_BUDGET);
}

class Simulation implements Agents {
  private readonly added = new Set<Unit>();
  /** Lists of the units, made again when next needed after any comes or goes. */
  private listed: Unit[] | undefined;
  private smallestFirst: Unit[] | undefined;
  private readonly maps = new Map<string, AgentMap>();
  private readonly planner = new Planner();
  private readonly crowd = new Crowd();
  private currentBudget = DEFAULT_BUDGET;

  constructor(
    private readonly createMap: MapFactory,
    budget: Budget,
  ) {
    this.budget = budget;
  }

  get units(): readonly Agent[] {
    this.listed ??= [...this.added];
    return this.listed;
  }

  get budget(): Budget {
    return this.currentBudget;
  }

  set budget(budget: Budget) {
    checkOptions(budget, BUDGET_RULES, 'the budget');
    this.currentBudget = { ...budget };
  }

  add(position: Point, options: AgentOptions = {}): Agent {
    const rules = { speed: SPEED, size: MOVEMENT_RULES.size, costs: MOVEMENT_RULES.costs, slowedByCost: BOOLEAN };
    checkOptions(options, rules, 'add');
    const { speed = DEFAULT_SPEED, size = 1, costs = {}, slowedByCost = false } = options;
    const key = `${size} ${Object.entries(costs)}`;
    const map = this.maps.get(key) ?? this.createMap(size, costs);
    const body = map.placeBody(position);
    if (!body) {
      const fault = `A unit of size ${size} cannot stand at (${position.x}, ${position.y}).`;
      const fix = 'Choose a place where every cell that it covers is open to it.';
      throw new WayfastError('invalid-point', `${fault} ${fix}`, { details: { value: position } });
    }
    body.escapeWalls();
    const unit = new Unit(body, this.planner, speed, slowedByCost);
    this.maps.set(key, map);
    this.added.add(unit);
    this.listed = this.smallestFirst = undefined;
    return unit;
  }

  remove(unit: Agent): boolean {
    if (!(unit instanceof Unit && this.added.delete(unit))) return false;
    unit.stop();
    unit.isRemoved = true;
    this.listed = this.smallestFirst = undefined;
    return true;
  }

  update(seconds: number): FrameReport {
    if (!(Number.isFinite(seconds) && seconds >= 0)) {
      throw badValue(
        'invalid-option',
        'update was given',
        seconds,
        'Give the seconds since the last frame, such as 1 / 60.',
      );
    }
    this.smallestFirst ??= [...this.added].sort((one, other) => one.size - other.size);
    const planning = this.plan(this.smallestFirst);
    const noRoute = this.planner.withoutRoute.splice(0);
    const arrived = this.advance(this.smallestFirst, Math.min(seconds, LONGEST_FRAME));
    return { arrived, noRoute, planning };
  }

  private plan(units: readonly Unit[]): FrameReport['planning'] {
    const { planner } = this;
    const { spent } = planner;
    const began = performance.now();
    for (const map of this.maps.values()) {
      if (!map.collectEdits()) continue;
      for (const unit of units) if (unit.body.map === map) unit.followEdits();
    }
    const { milliseconds, expansions } = this.currentBudget;
    const timeLeft = milliseconds && Math.max(0, milliseconds - (performance.now() - began));
    runWithin({ milliseconds: timeLeft, expansions }, planner);
    return { milliseconds: performance.now() - began, expansions: planner.spent - spent };
  }

  /** Moves the units, and returns those that arrive. */
  private advance(units: readonly Unit[], seconds: number): Unit[] {
    const arrived: Unit[] = [];
    const members = units.map((unit) => unit.member);
    const fastest = units.reduce((most, unit) => Math.max(most, unit.topSpeed), 0);
    const stepsASecond = Math.min(Math.max(FEWEST_STEPS_A_SECOND, fastest / LONGEST_STEP), MOST_STEPS_A_SECOND);
    const steps = Math.ceil(seconds * stepsASecond);
    for (let step = 0, isAnyMoving = true; step < steps && isAnyMoving; step++) {
      isAnyMoving = false;
      for (const unit of units) unit.prepareMove(seconds / steps);
      this.crowd.meetNeighbours(members);
      for (const unit of units) {
        if (unit.move(seconds / steps)) isAnyMoving = true;
        if (unit.status !== 'moving' || !unit.hasReachedTarget) continue;
        unit.halt('arrived');
        arrived.push(unit);
      }
    }
    return arrived;
  }
}
