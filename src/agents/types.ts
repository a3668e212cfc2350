import type { Budget, MovementOptions, Point } from '../core/types.js';

/** The options of `createAgents`, which hold for the whole group. */
export interface AgentsOptions {
  /** What all units together may spend on planning in one `update`. Default `{ milliseconds: 2 }`. `{}` is no limit. */
  readonly budget?: Budget | undefined;
}

/** The options of `add`, which hold for one unit. */
export interface AgentOptions extends Omit<MovementOptions, 'diagonal'> {
  /** In cells a second: finite, 0 or more. Default 4. */
  readonly speed?: number | undefined;
  /** Divides the speed by the cost of the cell under the unit, so that the cheapest route is the quickest. Default false. */
  readonly slowedByCost?: boolean | undefined;
}

/**
 * What a unit is doing.
 *
 * - `'idle'`: it has no target.
 * - `'planning'`: it stands and waits for a route.
 * - `'moving'`: it follows a route. While a new one is planned, it keeps to the old one.
 * - `'arrived'`: it reached the target, or the crowd there. Others may still nudge it.
 * - `'no-route'`: the target is a wall or cut off. It keeps its target, and sets off if a way opens.
 */
export type AgentStatus = 'idle' | 'planning' | 'moving' | 'arrived' | 'no-route';

/** One unit. Its `x` and `y` are fractional; when they are whole numbers, it stands at the centre of that cell. */
export interface Agent extends Point {
  /** The unit covers `size` x `size` cells, and `x` and `y` are those of the top left one. */
  readonly size: number;
  /** The body is a disc of this radius, in the middle of the unit's `size` x `size` cells. */
  readonly radius: number;
  /** In cells a second. It may be changed at any time. At 0, the unit stands still and keeps its order. */
  speed: number;
  /** In cells a second, averaged over about a tenth of a second so that a sprite can face by it. */
  readonly velocity: Point;
  /** What the unit is doing. */
  readonly status: AgentStatus;
  /** The cell to which the unit was last sent. Undefined while it is idle. */
  readonly target: Point | undefined;
  /** Sends the unit to the cell nearest a point, which may be another unit. Repeating an order changes nothing. */
  moveTo(target: Point): void;
  /** Halts the unit and forgets its target. */
  stop(): void;
}

/** What happened in one `update`. */
export interface FrameReport {
  /** The units that reached their target or the crowd around it. */
  readonly arrived: Agent[];
  /** The units that were found to have no route. */
  readonly noRoute: Agent[];
  /** What was spent on following edits and finding routes. */
  readonly planning: {
    /** The time taken. */
    readonly milliseconds: number;
    /** The nodes expanded. */
    readonly expansions: number;
  };
}

/** Units on one map, which plan within one budget and keep apart from each other. */
export interface Agents {
  /** In the order in which they were added. Adding and removing leave a list that was read earlier as it was. */
  readonly units: readonly Agent[];
  /** What all units together may spend on planning in one `update`. It may be changed at any time. */
  budget: Budget;
  /** Adds an idle unit. It throws `'invalid-point'` if the position is off the map, or the unit would cover a wall. */
  add(position: Point, options?: AgentOptions): Agent;
  /** Removes a unit, and says whether it was there to remove. */
  remove(unit: Agent): boolean;
  /** Plans within the budget, then moves every unit on by this much time, up to ten seconds. */
  update(seconds: number): FrameReport;
}
