import type { Budget, MovementOptions, Point } from '../core/types.js';

/** The options of `createAgents`, which hold for the whole group. */
export interface AgentsOptions {
  /** What all units together may spend on planning in one `update`. Default `{ milliseconds: 2 }`. `{}` is no limit. */
  readonly budget?: Budget | undefined;
  /** On a mesh, the radius by which units keep apart. Default the mesh's own, or 0.35 if it has none. */
  readonly radius?: number | undefined;
}

/** The options of `add`, which hold for one unit. */
export interface AgentOptions extends Pick<MovementOptions, 'size' | 'costs'> {
  /** In cells a second, or on a mesh in its units of length: finite, 0 or more. Default 4. */
  readonly speed?: number | undefined;
  /** Divides the speed by the cost of the cell under the unit, so that the cheapest route is the quickest. Default false. */
  readonly slowedByCost?: boolean | undefined;
  /** Nothing pushes the unit, and others walk round it. See {@link Agent.immovable}. Default false. */
  readonly immovable?: boolean | undefined;
}

/** The options of `moveGroup`. */
export interface GroupOptions {
  /** If there is no route, go as near as possible and arrive there. The unit goes on if a way opens. Default false. */
  readonly closest?: boolean | undefined;
  /** An order of higher priority is planned first, ahead of any search under way. Any finite number. Default 0. */
  readonly priority?: number | undefined;
}

/** The options of `moveTo`. */
export interface MoveOptions extends GroupOptions {
  /** Arrive at most this many cells from the target, in a straight line. The target may then be a wall. Default 0. */
  readonly within?: number | undefined;
}

/** The options of `follow`. */
export interface FollowOptions extends Pick<GroupOptions, 'priority'> {
  /** The furthest that the middles of the two units may be apart, in cells. By default they must touch. */
  readonly within?: number | undefined;
}

/**
 * What a unit is doing.
 *
 * - `'idle'`: it has no target.
 * - `'planning'`: it stands and waits for a route.
 * - `'moving'`: it follows a route. While a new one is planned, it keeps to the old one.
 * - `'arrived'`: it is at the target, in range, or in the crowd there. If that ceases to be so, it walks back.
 * - `'no-route'`: the target is a wall or cut off. It keeps its target, and sets off if a way opens.
 */
export type AgentStatus = 'idle' | 'planning' | 'moving' | 'arrived' | 'no-route';

/**
 * One unit. On a grid, its `x` and `y` are fractional; when they are whole numbers, it stands at the centre of that cell.
 * On a mesh it is a point of the mesh, and every length is in the mesh's units instead of cells.
 */
export interface Agent<P extends Point = Point> extends Point {
  /** Only on a 3D mesh, where `y` is the height of the floor. */
  readonly z: (P & { readonly [axis: string]: number | undefined })['z'];
  /** The unit covers `size` x `size` cells, and `x` and `y` are those of the top left one. */
  readonly size: number;
  /** The body is a disc of this radius, in the middle of its cells: `size / 2 - 0.15`, or 0.27 on hexagons. On a mesh, see {@link AgentsOptions.radius}. */
  readonly radius: number;
  /** In cells a second. It may be changed at any time. At 0, the unit keeps its order and is as if immovable. */
  speed: number;
  /**
   * Whether nothing pushes the unit. It still obeys orders. While it stands, others plan round it as round a wall, so it
   * can shut a way. It may be changed at any time.
   */
  immovable: boolean;
  /** In cells a second, averaged over about a tenth of a second so that a sprite can face by it. In 3D, its `y` is 0. */
  readonly velocity: P;
  /** What the unit is doing. */
  readonly status: AgentStatus;
  /** The cell, or point of a mesh, to which the unit was last sent; of several, the one chosen. Undefined while it is idle. */
  readonly target: P | undefined;
  /**
   * Sends the unit to a point (on a grid, the nearest cell), or to the cheapest to reach of several. If another unit rests there, it
   * stops beside that one. Repeating an order changes nothing.
   */
  moveTo(target: P | readonly P[], options?: MoveOptions): void;
  /** Keeps near another unit until the next order. It is `'arrived'` while near enough, and idle once that one is removed. */
  follow(leader: Agent<P>, options?: FollowOptions): void;
  /** Puts the unit somewhere else at once. It keeps its order. It throws `'invalid-point'` where `add` would. */
  teleport(position: P): void;
  /** Halts the unit and forgets its target. */
  stop(): void;
}

/** What happened in one `update`. */
export interface FrameReport<P extends Point = Point> {
  /** The units that reached their target or the crowd around it. One that walks back after a push is left out. */
  readonly arrived: Agent<P>[];
  /** The units that were found to have no route. */
  readonly noRoute: Agent<P>[];
  /** What was spent on following edits and finding routes. */
  readonly planning: {
    /** The time taken. */
    readonly milliseconds: number;
    /** The nodes expanded. */
    readonly expansions: number;
  };
}

/** Units on one map, which plan within one budget and keep apart from each other. */
export interface Agents<P extends Point = Point> {
  /** In the order in which they were added. Adding and removing leave a list that was read earlier as it was. */
  readonly units: readonly Agent<P>[];
  /** What all units together may spend on planning in one `update`. It may be changed at any time. */
  budget: Budget;
  /** Adds an idle unit. It throws `'invalid-point'` if the position is off the map, or the unit would cover a wall. */
  add(position: P, options?: AgentOptions): Agent<P>;
  /** Removes a unit, and says whether it was there to remove. */
  remove(unit: Agent<P>): boolean;
  /**
   * Sends each unit to a cell of its own round a point. The group keeps its shape where that fits, and a scattered group
   * closes up. Repeating the order changes nothing.
   */
  moveGroup(units: Iterable<Agent<P>>, point: P, options?: GroupOptions): void;
  /** Plans within the budget, then moves every unit on by this much time, up to ten seconds. */
  update(seconds: number): FrameReport<P>;
}
