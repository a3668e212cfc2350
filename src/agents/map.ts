/**
 * All that units need from a map. Orders, planning and avoidance see nothing else of it, so another kind of map needs only
 * its own `Level`. A cell is a whole number that the map chooses, for a patch of ground with room for one unit. Lengths
 * and positions are in a plane where neighbouring cells lie 1 apart.
 */
import type { MovementOptions, Point } from '../core/types.js';
import type { Steps } from '../search/problem.js';
import type { EditHistory, Edits } from './edits.js';
import type { Leg } from './leg.js';

export const NO_CELL = -1;
/** A body this near a point is on it. */
export const AT_CENTRE = 1e-6;

/** A map that is no grid makes its own `Level`, so that only the programs that use it hold the code. */
export const CREATE_LEVEL: unique symbol = Symbol('createLevel');

/** What a blocking unit shuts, in numbers that the map chooses. */
export type Footprint = readonly number[];

/** The user's map. */
export interface Level {
  readonly geometry: Geometry;
  createMap(size: number, costs: MovementOptions['costs']): AgentMap;
}

/** Where a unit is sent. */
export interface Target {
  readonly cell: number;
  /** Units whose targets have the same key gather as one crowd. It is never negative. */
  readonly key: number;
  /** The very place, in the user's coordinates. Undefined for the centre of the cell. */
  readonly point?: Point;
}

/** Where the cells lie. */
export interface Geometry {
  /** The length of 1 in the user's terms. */
  readonly cellLength: number;
  /** The distance after which the plane repeats; Infinity if it does not wrap. */
  readonly periodX: number;
  readonly periodY: number;
  /** Whether bodies may stand above one another. */
  readonly hasFloors: boolean;
  /** A cell's centre in the user's coordinates. */
  pointOf(cell: number): Point;
  /** Between cells, the shorter way round. */
  squaredDistance(from: number, to: number): number;
  /** It throws for a point that is not valid, and `role` is what the message calls the point. */
  targetAt(point: Point, role: string): Target;
  centreOf(cell: number): Target;
  /** What lies some way from a target, on the same floor. */
  targetBeside(target: Target, offset: Point): Target;
  /** The nearest point of the plane at which a unit may be sent to stand. */
  snap(point: Point): Point;
  /** Whether a unit at a cell's centre is clear of those at its neighbours'. */
  hasRoomAt(cell: number): boolean;
  /** The cells, open or not, that are at most this far from a cell. */
  cellsWithin(cell: number, distance: number): number[];
}

/** A map as it is for units of one size and one table of costs. Cells under a blocking unit count as walls. */
export interface AgentMap {
  readonly geometry: Geometry;
  /** The units' width, in cells. */
  readonly size: number;
  readonly radius: number;
  /** In the user's terms. */
  readonly userRadius: number;
  /** How far the middle of a unit's disc lies from its position, across and down. */
  readonly middle: number;
  /** The moves between cells. */
  readonly view: {
    isOpen(cell: number): boolean;
    stepsInto(cell: number, steps: Steps): void;
  };
  /** No way costs less than this for each cell of straight distance. */
  readonly leastPrice: number;
  /** Whether its searches find their own way to the side of blocking units that cover a goal. */
  readonly searchesBesideBlockers: boolean;
  /** What `collectEdits` has found. */
  readonly history: EditHistory;
  /** Undefined if the map has no flow fields. */
  readonly fields?: { readonly cellCount: number; create(goals: readonly number[]): SharedRoute };
  /** Catches up with the user's map, and returns what has changed for these units since the last call. */
  collectEdits(): Edits | undefined;
  costAt(cell: number): number;
  /** The length of the step from a cell to its neighbour; Infinity if it cannot be walked. */
  stepLength(from: number, to: number): number;
  /** The width of the gap that a step goes through, in cells. Infinity in the open. */
  stepWidth(from: number, to: number): number;
  /** The cells that a unit covers when it stands at this one. */
  cellsUnder(cell: number): number[];
  /** Where a unit would stand over another's body, in an open cell if there is one. */
  targetOver(body: Body): Target;
  /** The open cells that are nearest a cell. */
  openCellsNear(cell: number): number[];
  /** Adds a blocking unit's footprint, or with -1 takes it away. */
  block(footprint: Footprint, change: 1 | -1): void;
  /** Does some work with these footprints open. A search begun meanwhile sees them open to its end. This is not an edit. */
  without<Result>(footprints: readonly Footprint[], work: () => Result): Result;
  /** The open cells round the blocking units that stand on a cell. None if it is open, or a real wall. */
  cellsAroundBlockers(cell: number): number[];
  /** It throws where a unit cannot stand. */
  placeBody(position: Point): Body;
  /** `from` is the body's cell, or a way out from among blocking units. */
  beginSearch(body: Body, from: number, goals: readonly number[], options: SearchOptions): PathSearch;
  /** The way to the centre of a body's own cell, if that needs no search. */
  routeToCentre(body: Body): Route | undefined;
}

export interface SearchOptions {
  readonly within: number;
  readonly closest: boolean;
}

/**
 * A unit's position in the plane, which the map keeps out of walls. To a body, the centre of a cell that holds one of its
 * targets is that target's very place.
 */
export interface Body {
  x: number;
  y: number;
  readonly height: number;
  readonly map: AgentMap;
  readonly cell: number;
  /** Its cell or, if it stands in a free part of a cell that is not open, one beside that. */
  readonly openCell: number;
  /** The position in the user's coordinates. */
  readonly userX: number;
  readonly userY: number;
  readonly userZ?: number | undefined;
  /** What it would block. */
  readonly footprint: Footprint;
  /** Whether it is clear of walls and blocking units. */
  readonly isFree: boolean;
  /** Whether no wall is beside it, so that it may swerve. */
  readonly hasRoom: boolean;
  /** The place that it has in the shape of a group. */
  readonly place: Point;
  /** How far it is from the place that `targetOver` gives for it. */
  readonly offCentre: number;
  setTargets(targets: readonly Target[]): void;
  /** Stops it following a route. It is then pushed into no cell that costs more than a limit. */
  rest(costLimit: number): void;
  /** Moves as far as the walls allow, sliding along them. Says whether one was in the way. */
  slide(dx: number, dy: number): boolean;
  /** Writes the left, right, top and bottom of a box in which the middle of its disc can move with no need to `slide`. */
  writeFreeBox(boxes: Float64Array, at: number): void;
  jumpTo(cell: number): void;
  /** A copy that passes through blocking units. */
  ghost(): Body;
  /** Steps clear of walls that have appeared: if need be to the nearest open place, where the map has one. */
  escapeWalls(andBlockers: boolean): void;
  /** To the centre of a cell. */
  distanceTo(cell: number): number;
  /** From the centre of its own cell to that of another. */
  distanceFromCentreTo(cell: number): number;
  /** Whether a body that rests in a cell leaves no room for this one at its centre. */
  isKeptFrom(cell: number, occupant: Body): boolean;
  /** Whether no wall lies between it and a body nearby. Undefined where the steps between cells tell that. */
  sees?(other: Body): boolean;
}

/** One search, run a slice at a time. */
export interface PathSearch {
  readonly expanded: number;
  run(expansions: number): boolean;
  /** Undefined if there is no route. */
  finish(): Answer | undefined;
}

export interface Answer {
  readonly route: Route;
  /** Where it ends. It may be `NO_CELL` if there is just one target, which is reached. */
  readonly end: number;
  /** The target that it reaches, where a cell may hold several. */
  readonly target?: Target | undefined;
  /** It reaches no target, even if it ends in the cell of one. */
  readonly isShort?: boolean;
}

/** The way to a goal. It may lag behind edits to the map, so each leg is checked before it is walked. */
export interface Route {
  /** The number of units and jobs that use it. */
  users: number;
  /** Infinity where the way is not known. */
  costFrom(body: Body): number;
  /** Likewise. A route that does not go from cell to cell knows it for none. */
  costAt(cell: number): number;
  /** Replaces a leg by the next. A unit that insists takes one from which nothing can keep it. */
  steer(body: Body, leg: Leg, isInsisting: boolean): void;
  /** The exit of the portal that it takes from a cell, or `NO_CELL`. */
  portalAt(cell: number): number;
  isAtEnd(body: Body): boolean;
  /** Is called with each cell that a follower enters. */
  visit(cell: number): void;
  /** Finds the way on from the cell visited last, if that is off the route. */
  rejoin(): void;
  /** Whether these edits leave it no worse than it was. */
  survives(edits: Edits, body: Body): boolean;
}

/** A route from every cell, for units with the same order. */
export interface SharedRoute extends Route {
  readonly map: AgentMap;
  readonly field: Field;
  setGoals(goals: readonly number[]): void;
  /** The goal to which it leads from a cell, or `NO_CELL`. */
  endFrom(cell: number): number;
}

/** The work behind a shared route, which is done a slice at a time. */
export interface Field {
  readonly expanded: number;
  /** Whether no work that is still queued can change this cell. */
  isSettled(cell: number): boolean;
  /** Queues the work that the map's latest edits call for. */
  catchUp(): void;
  run(expansions: number): void;
}

/** Whether two targets are the very same place. */
export function isSameTarget(one: Target, other: Target): boolean {
  const [a, b]: ((Point & { z?: number }) | undefined)[] = [one.point, other.point];
  return one.key === other.key && a?.x === b?.x && a?.y === b?.y && a?.z === b?.z;
}

/** A difference of coordinates, taken the shorter way round a plane that repeats. */
export function shorterWay(difference: number, period: number): number {
  return Math.abs(difference) * 2 > period ? difference - period * Math.round(difference / period) : difference;
}
