import type { Searchable } from '../core/engine.js';
import { badValue } from '../core/errors.js';
import { BOOLEAN, checkOptions, isObject, MOVEMENT_RULES, type Rules, unsupported } from '../core/options.js';
import { BUDGET_RULES } from '../core/slices.js';
import type { Budget, Point } from '../core/types.js';
import { gridLevel } from './grid/grid-map.js';
import { Group } from './group.js';
import type { Journey } from './journey.js';
import { CREATE_LEVEL, type Level } from './map.js';
import type { Agent, AgentOptions, Agents, AgentsOptions, FrameReport, GroupOptions } from './types.js';
import { GROUP_RULES, journeyOf, SPEED, Unit } from './unit.js';
import { UnitKind } from './unit-kind.js';
import { World } from './world.js';

const DEFAULT_BUDGET: Budget = { milliseconds: 2 };
const DEFAULT_SPEED = 4;
const AGENTS_RULES: Rules = {
  budget: [(value) => typeof value === 'object', 'an object such as { milliseconds: 2 }'],
  radius: [(value) => Number.isFinite(value) && (value as number) > 0, 'a finite number above 0'],
};
const UNIT_RULES: Rules = {
  speed: SPEED,
  size: MOVEMENT_RULES.size,
  costs: MOVEMENT_RULES.costs,
  slowedByCost: BOOLEAN,
  immovable: BOOLEAN,
};

/** A long frame is taken in steps short enough for units to notice each other. */
const FEWEST_STEPS_A_SECOND = 50;
/** A game that wakes from an hour's sleep must not freeze while it catches up. */
const LONGEST_FRAME = 10;

/** A map that is no grid. */
interface LevelSource {
  [CREATE_LEVEL](radius: number | undefined): Level;
}

/** Makes a group of units that move over a maze, a grid of squares or hexagons, or a navigation mesh. */
export function createAgents<P extends Point = Point>(map: Searchable<P>, options: AgentsOptions = {}): Agents<P> {
  checkOptions(options, AGENTS_RULES, 'createAgents');
  const { radius, budget = DEFAULT_BUDGET } = options;
  const isGrid = !(isObject(map) && CREATE_LEVEL in map);
  if (isGrid && radius !== undefined) throw unsupported('A grid', 'radius', 'Give each unit a size.');
  const level = isGrid
    ? gridLevel(map as unknown as Searchable<Point>)
    : (map as unknown as LevelSource)[CREATE_LEVEL](radius);
  return new Simulation(level, budget) as unknown as Agents<P>;
}

class Simulation implements Agents {
  private readonly world: World<Journey>;
  private readonly added = new Set<Unit>();
  /** Made again when next needed, after any unit comes or goes. */
  private listed: Unit[] | undefined = undefined;
  private currentBudget = DEFAULT_BUDGET;

  constructor(
    private readonly level: Level,
    budget: Budget,
  ) {
    this.world = new World(level.geometry);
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
    checkOptions(options, UNIT_RULES, 'add');
    const { speed = DEFAULT_SPEED, size = 1, costs, slowedByCost = false, immovable = false } = options;
    const key = `${size} ${Object.entries(costs ?? {})}`;
    const { kinds, blockers } = this.world;
    const kind = kinds.get(key) ?? new UnitKind(key, this.level.createMap(size, costs));
    blockers.clearStaleWalls();
    if (kind.users === 0) blockers.copyTo(kind.map);
    const body = kind.map.placeBody(position);
    body.escapeWalls(!immovable && speed > 0);
    const unit = new Unit(this.world, kinds.join(kind), body, speed, slowedByCost);
    if (immovable) unit.immovable = true;
    this.added.add(unit);
    this.listed = undefined;
    return unit;
  }

  remove(unit: Agent): boolean {
    if (!(unit instanceof Unit && this.added.delete(unit))) return false;
    const kind = unit.retire();
    if (this.world.kinds.leave(kind)) kind.release(this.world.planner);
    this.listed = undefined;
    return true;
  }

  moveGroup(units: Iterable<Agent>, point: Point, options: GroupOptions = {}): void {
    const { world } = this;
    if (!(isObject(units) && Symbol.iterator in units)) {
      throw badValue('invalid-option', 'moveGroup was given', units, 'Give a list of units, and then a point.');
    }
    checkOptions(options, GROUP_RULES, 'moveGroup');
    const { closest = false, priority = 0 } = options;
    const members = [...new Set(Array.from(units, (unit) => journeyOf(unit, world, 'A member of the group is')))];
    const centre = world.geometry.targetAt(point, 'target');
    if (members.length === 0) return;
    let { group } = members[0];
    if (!group?.isOrder(members, centre)) {
      this.followEdits();
      group = new Group(world, members, centre);
    }
    for (const member of members) member.goTo([group.placeOf(member)], { within: 0, closest, priority }, group);
  }

  update(seconds: number): FrameReport {
    if (!(Number.isFinite(seconds) && seconds >= 0)) {
      const fix = 'Give the seconds since the last frame, such as 1 / 60.';
      throw badValue('invalid-option', 'update was given', seconds, fix);
    }
    const { world } = this;
    const began = performance.now();
    this.followEdits();
    for (const group of [...world.displacedGroups]) group.closeUp();
    for (const follower of world.followers) follower.track();
    const expansions = world.planner.run(this.currentBudget, began);
    // A blocking unit that has been given a route sets off in the same frame.
    if (world.blockers.hasChanges) this.followEdits();
    const planning = { milliseconds: performance.now() - began, expansions };
    this.advance(Math.min(seconds, LONGEST_FRAME));
    for (const follower of world.followers) follower.track();
    return { arrived: takeAgents(world.arrived), noRoute: takeAgents(world.withoutRoute), planning };
  }

  /** Gets units out of new walls at once. What edits mean for their routes is left to the planner, within its budget. */
  private followEdits(): void {
    const { planner, crowd, blockers, kinds } = this.world;
    blockers.place();
    for (const kind of kinds.values()) {
      const edits = kind.map.collectEdits();
      if (!edits) continue;
      const { cell } = crowd.members;
      const { mayOpen } = edits;
      for (let slot = 0; slot < crowd.walkers.length; slot++) {
        // A unit that is walled in looks for a way out after any opening.
        if (!edits.has(cell[slot]) && (!mayOpen || kind.map.view.isOpen(cell[slot]))) continue;
        const walker = crowd.walkers[slot];
        if (walker?.map === kind.map) walker.owner.escapeWalls();
      }
      kind.scheduleReview(edits, planner);
    }
  }

  private advance(seconds: number): void {
    const { crowd, gliding } = this.world;
    const end = crowd.now + seconds;
    const steps = Math.ceil(seconds * FEWEST_STEPS_A_SECOND);
    for (let step = 0; step < steps && crowd.step(seconds / steps); step++);
    crowd.now = end;
    // A unit that the last step pushed from its place must not be seen as arrived.
    crowd.wakeDue();
    for (const walker of gliding) if (!walker.glideFor(seconds)) gliding.delete(walker);
  }
}

function takeAgents(journeys: Set<Journey>): Agent[] {
  const agents = Array.from(journeys, ({ agent }) => agent);
  if (agents.length > 0) journeys.clear();
  return agents;
}
