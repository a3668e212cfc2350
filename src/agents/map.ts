/**
 * All that units need from a map. Orders, planning, steering and avoidance see nothing else of it, so another kind of
 * map needs only its own `Level`. A cell is a whole number that the map chooses. Lengths and positions are in a plane
 * where neighbouring cells lie 1 apart.
 */
import type { MovementOptions, Point } from '../core/types.js';
import type { Steps } from '../search/problem.js';

export const NO_CELL = -1;

/** What a blocking unit shuts, in numbers that the map chooses. */
export type Footprint = readonly number[];

/** The user's map. */
export interface Level {
  readonly geometry: Geometry;
  createMap(size: number, costs: NonNullable<MovementOptions['costs']>): AgentMap;
}

/** Where the cells lie. */
export interface Geometry {
  readonly cellCount: number;
  /** The distance after which the plane repeats; Infinity if it does not wrap. */
  readonly periodX: number;
  readonly periodY: number;
  /** A cell in the user's coordinates. */
  pointOf(cell: number): Point;
  /** Between centres, the shorter way round. */
  squaredDistance(from: number, to: number): number;
  /** The cell nearest a user's point. It throws for one off the map, and `role` is what the message calls the point. */
  cellNear(point: Point, role: string): number;
  /** Where a cell's centre lies in the plane. */
  xOf(cell: number): number;
  yOf(cell: number): number;
  /** The cell that holds a place in the plane, or the nearest one on the map. */
  cellAt(x: number, y: number): number;
  /** Every cell, open or not, whose centre is at most this far from a cell's. */
  cellsWithin(cell: number, distance: number): number[];
}

/** What has changed on an `AgentMap`. */
export class Edits {
  /** The cells whose moves may have changed. */
  readonly cells = new Set<number>();
  /** The cells at which a way may have opened or become cheaper. */
  readonly openings = new Set<number>();
  /** There were too many to list, so any cell may have changed. */
  isEverywhere = false;
  /** The lowest and highest of `cells`, which rule most cells out without a look-up. */
  first = Infinity;
  last = -Infinity;

  get mayOpen(): boolean {
    return this.isEverywhere || this.openings.size > 0;
  }

  add(cell: number): void {
    this.cells.add(cell);
    this.first = Math.min(this.first, cell);
    this.last = Math.max(this.last, cell);
  }

  has(cell: number): boolean {
    return this.isEverywhere || (cell >= this.first && cell <= this.last && this.cells.has(cell));
  }

  /** Whether an edited cell is among some others, and passes a test. */
  touches(others: ReadonlyMap<number, unknown>, test: (cell: number) => boolean = () => true): boolean {
    if (this.isEverywhere) return true;
    const [fewer, more] = this.cells.size < others.size ? [this.cells, others] : [others, this.cells];
    for (const cell of fewer.keys()) if (more.has(cell) && test(cell)) return true;
    return false;
  }

  include(later: Edits): void {
    for (const cell of later.cells) this.add(cell);
    for (const cell of later.openings) this.openings.add(cell);
    this.isEverywhere ||= later.isEverywhere;
  }
}

/** A map as it is for units of one size and one table of costs. Cells under a blocking unit count as walls. */
export interface AgentMap {
  readonly geometry: Geometry;
  /** The units' width, in cells. */
  readonly size: number;
  readonly radius: number;
  /** How far the middle of a unit's disc lies from its position, across and down. */
  readonly middle: number;
  /** The moves between cells, portals among them. */
  readonly view: {
    isOpen(cell: number): boolean;
    stepsFrom(cell: number, steps: Steps): void;
    stepsInto(cell: number, steps: Steps): void;
  };
  /** No way costs less than this for each cell of straight distance. */
  readonly leastPrice: number;
  /** Counts the times that `collectEdits` has found any. */
  readonly version: number;
  /** Catches up with the user's map, and returns what has changed for these units since the last call. */
  collectEdits(): Edits | undefined;
  /** Whether the edits collected since a version may have changed any of these cells. */
  isEditedSince(version: number, cells: ReadonlyMap<number, unknown>): boolean;
  costAt(cell: number): number;
  /** The length of the step from a cell to its neighbour; Infinity if it cannot be walked. */
  stepLength(from: number, to: number): number;
  /** The width of the gap that a step goes through, in cells. Infinity in the open. */
  stepWidth(from: number, to: number): number;
  /** Infinity if no open portal leads from one to the other. */
  portalCost(from: number, to: number): number;
  /** The cells that a unit covers when it stands at this one. */
  cellsUnder(cell: number): number[];
  /** The cell, open if one is, at which a unit would stand over another's body. */
  cellOver(body: Body): number;
  /** Adds a blocking unit's footprint, or with -1 takes it away. */
  block(footprint: Footprint, change: 1 | -1): void;
  /** Does some work with these footprints open. A search begun meanwhile sees them open to its end. This is not an edit. */
  without<Result>(footprints: readonly Footprint[], work: () => Result): Result;
  /** The open cells round the blocking units that stand on a cell. None if it is open, or a real wall. */
  cellsAroundBlockers(cell: number): number[];
  /** Undefined where a wall is in the way. */
  placeBody(position: Point): Body | undefined;
  createField(goals: readonly number[]): Field;
  beginSearch(from: number, goals: readonly number[], options: { within: number; closest: boolean }): PathSearch;
}

/** A unit's position in the plane, which the map keeps out of walls. */
export interface Body {
  x: number;
  y: number;
  readonly map: AgentMap;
  readonly cell: number;
  /** The position in the user's coordinates. */
  readonly userX: number;
  readonly userY: number;
  /** What it would block. */
  readonly footprint: Footprint;
  /** Whether no wall is beside it, so that it may swerve. */
  readonly hasRoom: boolean;
  /** It enters no cell that costs more than this, except by the step that `allowStepTo` names. */
  costLimit: number;
  /** The highest cost among the cells that the last `costOfWalkingTo` did more than brush. */
  readonly highestCostCrossed: number;
  /** Moves as far as the walls allow, sliding along them. Says whether one was in the way. */
  slide(dx: number, dy: number): boolean;
  /** Writes the left, right, top and bottom of a box in which the middle of its disc can move with no need to `slide`. */
  writeFreeBox(boxes: Float64Array, at: number): void;
  jumpTo(cell: number): void;
  /** A copy that passes through blocking units. */
  ghost(): Body;
  /** Steps clear of walls that have appeared: if need be into the nearest open cell, where the map has one. */
  escapeWalls(andBlockers: boolean): void;
  /** Lets it take the step into this cell, even a one-way step, until it leaves its own. `NO_CELL` cancels that. */
  allowStepTo(cell: number): void;
  /** The centre of a cell as this body should head for it: beyond the edge of the map, if the way crosses a seam. */
  aimX(cell: number): number;
  aimY(cell: number): number;
  /** The length of the straight walk to a cell's centre, weighted by the cells crossed; Infinity if it is not clear. */
  costOfWalkingTo(cell: number): number;
  distanceTo(cell: number): number;
}

/** One search, run a slice at a time. */
export interface PathSearch {
  readonly expanded: number;
  run(expansions: number): boolean;
  /** Every cell of the path; none if there is no route. */
  finish(): number[];
}

/** The cheapest way from every cell to the goals, built and repaired a slice at a time. */
export interface Field {
  readonly expanded: number;
  /** It may be read only while `isCleared`. */
  readonly costs: ArrayLike<number>;
  readonly isCleared: boolean;
  nextOf(cell: number): number;
  /** Whether no work that is still queued can change this cell. */
  isSettled(cell: number): boolean;
  restart(goals: readonly number[]): void;
  /** Queues the work that the map's latest edits call for. */
  catchUp(): void;
  run(expansions: number): void;
}

/** A difference of coordinates, taken the shorter way round a plane that repeats. */
export function shorterWay(difference: number, period: number): number {
  return Math.abs(difference) * 2 > period ? difference - period * Math.round(difference / period) : difference;
}
