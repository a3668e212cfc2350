/**
 * All that units need from a map. Orders, planning, steering and avoidance see nothing else of it, so another kind of
 * map needs only its own `AgentMap` and `Body`. A cell is a whole number that the map chooses.
 */
import type { Task } from '../core/engine.js';
import type { MovementOptions, PathResult, Point } from '../core/types.js';
import type { Steps } from '../search/problem.js';

export const NO_CELL = -1;
/** The room on each side of a unit in a passage as wide as its size. */
export const CLEARANCE = 0.15;

export type MapFactory = (size: number, costs: NonNullable<MovementOptions['costs']>) => AgentMap;

/** A map as it is for units of one size and one table of costs. */
export interface AgentMap {
  /** The units' width, in cells. */
  readonly size: number;
  /** Where the centres of the cells lie. */
  readonly shape: {
    readonly cellCount: number;
    xOf(cell: number): number;
    yOf(cell: number): number;
    pointOf(cell: number): Point;
    squaredDistance(from: number, to: number): number;
  };
  /** The moves between cells. */
  readonly view: {
    isOpen(cell: number): boolean;
    stepsFrom(cell: number, steps: Steps): void;
    stepsInto(cell: number, steps: Steps): void;
  };
  readonly lowestCost: number;
  /** Changes whenever `collectEdits` finds any. */
  readonly version: number;
  /** The cells at and around the edits collected last; undefined if there were too many to list. */
  readonly edited: ReadonlySet<number> | undefined;
  /** Catches up with the user's map, and says whether it has changed for these units since the last call. */
  collectEdits(): boolean;
  costAt(cell: number): number;
  /** Whether a step that a route once took is still open. Steering asks many times a frame. */
  canStep(from: number, to: number): boolean;
  /** The length of that step: 1 across an edge, and more across a corner. */
  stepLength(from: number, to: number): number;
  /** The cell nearest a user's point. It throws for one off the map, and `role` is what the message calls the point. */
  cellNear(point: Point, role: string): number;
  /** Undefined where a unit cannot stand. */
  placeBody(position: Point): Body | undefined;
  createField(target: number): Field;
  beginSearch(from: number, to: number): Task<PathResult>;
}

/** A unit's position, which the map keeps out of walls. */
export interface Body extends Point {
  readonly map: AgentMap;
  readonly cell: number;
  /** Whether no wall is beside it, so that it may swerve. */
  readonly hasRoom: boolean;
  /** Moves as far as the walls allow, sliding along them. */
  slide(dx: number, dy: number): void;
  snapToCentre(): void;
  /** Steps clear of walls that have appeared: if need be into the nearest open cell, where the map has one. */
  escapeWalls(): void;
  /** Lets it take the step into this cell, even a one-way step, until it leaves its own. `NO_CELL` cancels that. */
  allowStepTo(cell: number): void;
  /** The length of the straight walk to a cell's centre, weighted by the cells crossed; Infinity if it is not clear. */
  costOfWalkingTo(cell: number): number;
  distanceTo(cell: number): number;
}

/** The cheapest way from every cell to a target, built and repaired a slice at a time. */
export interface Field {
  readonly expanded: number;
  /** It may be read only while `isCleared`. */
  readonly costs: ArrayLike<number>;
  readonly isCleared: boolean;
  nextOf(cell: number): number;
  /** Whether no work that is still queued can change this cell. */
  isSettled(cell: number): boolean;
  restart(targets: readonly number[]): void;
  /** Queues the work that the map's latest edits call for. */
  catchUp(): void;
  run(expansions: number): void;
}
