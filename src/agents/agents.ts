import type { Searchable } from '../core/engine.js';
import { describe, WayfastError } from '../core/errors.js';
import { BOOLEAN, checkOptions, MOVEMENT_RULES, type Rules, unsupported } from '../core/options.js';
import { BUDGET_RULES, runWithin } from '../core/slices.js';
import type { Budget, Point } from '../core/types.js';
import type { Terrain } from '../grid/map/terrain.js';
import { terrainOf } from '../grid/path/walkable.js';
import { Body } from './body.js';
import { Crowd } from './crowd.js';
import { Kind } from './kind.js';
import { Planner } from './planner.js';
import type { Agent, AgentOptions, Agents, AgentsOptions, FrameReport } from './types.js';
import { nearestCell, SPEED, Unit } from './unit.js';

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
  const terrain = terrainOf(map, 'createAgents');
  const { isSquare, layout } = terrain.shape;
  if (!isSquare)
    throw unsupported(
      'createAgents',
      { option: 'layout', value: layout },
      'Move units by flowField or findPath there.',
    );
  return new Simulation(terrain, options.budget ?? DEFAULT_BUDGET);
}

class Simulation implements Agents {
  private readonly members = new Set<Unit>();
  /** Lists of the members, made again when next needed after any comes or goes. */
  private listed: Unit[] | undefined;
  private smallestFirst: Unit[] | undefined;
  private readonly kinds = new Map<string, Kind>();
  private readonly planner = new Planner();
  private readonly crowd = new Crowd();
  private allowance = DEFAULT_BUDGET;

  constructor(
    private readonly terrain: Terrain,
    budget: Budget,
  ) {
    this.budget = budget;
  }

  get units(): readonly Agent[] {
    this.listed ??= [...this.members];
    return this.listed;
  }

  get budget(): Budget {
    return this.allowance;
  }

  set budget(budget: Budget) {
    checkOptions(budget, BUDGET_RULES, 'the budget');
    this.allowance = { ...budget };
  }

  add(position: Point, options: AgentOptions = {}): Agent {
    const rules = { speed: SPEED, size: MOVEMENT_RULES.size, costs: MOVEMENT_RULES.costs, slowedByCost: BOOLEAN };
    checkOptions(options, rules, 'add');
    const { speed = DEFAULT_SPEED, size = 1, costs = {}, slowedByCost = false } = options;
    const cell = nearestCell(this.terrain.shape, position, 'position');
    const key = `${size} ${Object.entries(costs)}`;
    const kind = this.kinds.get(key) ?? new Kind(this.terrain, size, costs);
    kind.sync();
    if (!kind.view.isOpen(cell)) {
      const fault = `A unit of size ${size} cannot stand at (${position.x}, ${position.y}).`;
      throw new WayfastError('invalid-point', `${fault} Choose a place where every cell that it covers is open to it.`);
    }
    const unit = new Unit(new Body(kind, position.x, position.y), this.planner, speed, slowedByCost);
    unit.body.escapeWalls();
    this.kinds.set(key, kind);
    this.members.add(unit);
    this.listed = this.smallestFirst = undefined;
    return unit;
  }

  remove(unit: Agent): boolean {
    if (!(unit instanceof Unit && this.members.delete(unit))) return false;
    unit.stop();
    unit.isRemoved = true;
    this.listed = this.smallestFirst = undefined;
    return true;
  }

  update(seconds: number): FrameReport {
    if (!(Number.isFinite(seconds) && seconds >= 0)) {
      const fault = `update was given ${describe(seconds)}.`;
      throw new WayfastError('invalid-option', `${fault} Give the seconds since the last frame, such as 1 / 60.`);
    }
    this.smallestFirst ??= [...this.members].sort((one, other) => one.size - other.size);
    const planning = this.plan(this.smallestFirst);
    const noRoute = this.planner.stranded.splice(0);
    const arrived = this.advance(this.smallestFirst, Math.min(seconds, LONGEST_FRAME));
    return { arrived, noRoute, planning };
  }

  private plan(units: readonly Unit[]): FrameReport['planning'] {
    const { planner } = this;
    const { spent } = planner;
    const began = performance.now();
    for (const kind of this.kinds.values()) {
      if (!kind.collectEdits()) continue;
      for (const unit of units) if (unit.body.kind === kind) unit.noticeEdits();
    }
    const { milliseconds, expansions } = this.allowance;
    const timeLeft = milliseconds && Math.max(0, milliseconds - (performance.now() - began));
    runWithin({ milliseconds: timeLeft, expansions }, planner);
    return { milliseconds: performance.now() - began, expansions: planner.spent - spent };
  }

  /** Moves the units, and returns those that arrive. */
  private advance(units: readonly Unit[], seconds: number): Unit[] {
    const arrived: Unit[] = [];
    const walkers = units.map((unit) => unit.walker);
    const fastest = units.reduce((most, unit) => Math.max(most, unit.topSpeed), 0);
    const stepsASecond = Math.min(Math.max(FEWEST_STEPS_A_SECOND, fastest / LONGEST_STEP), MOST_STEPS_A_SECOND);
    const steps = Math.ceil(seconds * stepsASecond);
    for (let step = 0, isAstir = true; step < steps && isAstir; step++) {
      isAstir = false;
      for (const unit of units) unit.intend(seconds / steps);
      this.crowd.mingle(walkers);
      for (const unit of units) {
        if (unit.move(seconds / steps)) isAstir = true;
        if (unit.status !== 'moving' || !unit.isThere) continue;
        unit.halt('arrived');
        arrived.push(unit);
      }
    }
    return arrived;
  }
}
