import type { Point } from '../../core/types.js';
import type { QueryView } from '../../grid/derived/query-view.js';
import { firstOf } from '../../grid/map/directions.js';
import { type Body, NO_CELL, shorterWay } from '../map.js';
import { type GridGeometry, NO_DIRECTION } from './geometry.js';
import type { StepMap, SteppingBody } from './stepping.js';
import type { UnitGrid } from './unit-grid.js';

/** A line may cut this far into a solid corner, since the body slides round it. */
export const GRAZE = 0.02;
/** A line that runs through a cell for less than this only brushes it. */
export const BRUSH = 0.1;
/** Less than the radius, so that no wall is stepped over. */
const LONGEST_STRIDE = 0.25;
const THIN_WALL_DETOUR = 3;

/**
 * What bodies on squares and on hexagons share. On its own `AgentMap` every unit is one cell wide, so its body is a small
 * disc. That can reach no further than the sides and corners of the cell that holds its centre, and the cell's legal
 * moves say which of those are solid.
 */
export abstract class CellBody implements SteppingBody {
  costLimit = Infinity;
  highestCostCrossed = 0;
  protected centreX: number;
  protected centreY: number;
  /** The direction given by `allowStepTo`, and the cell that it leads to. */
  protected allowedStep = NO_DIRECTION;
  private allowedCell = NO_CELL;
  private isGhost = false;

  constructor(
    readonly map: StepMap,
    protected readonly geometry: GridGeometry,
    protected readonly unitGrid: UnitGrid,
    public cell: number,
    public x: number,
    public y: number,
  ) {
    this.centreX = geometry.xOf(cell);
    this.centreY = geometry.yOf(cell);
  }

  abstract get userX(): number;
  abstract get userY(): number;
  abstract get footprint(): number[];
  abstract writeFreeBox(boxes: Float64Array, at: number): void;
  abstract costOfWalkingTo(cell: number): number;
  protected abstract copy(): CellBody;
  /** Enters the neighbour that the centre has moved into, if it may. */
  protected abstract crossEdges(): void;
  /** Brings the centre back into its cell, and clear of the solid sides and corners. Says whether it had to. */
  protected abstract keepOffWalls(view: QueryView): boolean;

  get height(): number {
    return 0;
  }

  get openCell(): number {
    return this.cell;
  }

  get isFree(): boolean {
    return this.unitGrid.view.isOpen(this.cell);
  }

  get place(): Point {
    return { x: this.centreX, y: this.centreY };
  }

  get offCentre(): number {
    return this.distanceTo(this.cell);
  }

  get hasRoom(): boolean {
    const { edges, corners } = this.geometry.shape;
    return this.twoWayExits(this.view, this.cell) === (edges | corners);
  }

  /** Blocking units are walls, except to a body that stands among them. */
  protected get view(): QueryView {
    const { unitGrid } = this;
    return unitGrid.terrain.open[this.cell] === 1 && !this.isGhost ? unitGrid.view : unitGrid.withoutBlockers;
  }

  /** A grid's targets are the centres of cells already. */
  setTargets(): void {}

  rest(costLimit: number): void {
    this.costLimit = costLimit;
    this.allowStepTo(NO_CELL);
  }

  allowStepTo(cell: number): void {
    const { geometry, view } = this;
    this.allowedStep =
      cell === NO_CELL ? NO_DIRECTION : geometry.directionOfStep(this.cell, cell, view.exits(this.cell));
    this.allowedCell = this.allowedStep === NO_DIRECTION ? NO_CELL : cell;
  }

  aimX(cell: number): number {
    const { geometry, centreX } = this;
    if (geometry.periodX === Infinity) return geometry.xOf(cell);
    if (cell === this.allowedCell) return centreX + geometry.stepX[this.allowedStep];
    return centreX + shorterWay(geometry.xOf(cell) - centreX, geometry.periodX);
  }

  aimY(cell: number): number {
    const { geometry, centreY } = this;
    if (geometry.periodY === Infinity) return geometry.yOf(cell);
    if (cell === this.allowedCell) return centreY + geometry.stepY[this.allowedStep];
    return centreY + shorterWay(geometry.yOf(cell) - centreY, geometry.periodY);
  }

  distanceTo(cell: number): number {
    return this.geometry.distanceFrom(this.x, this.y, cell);
  }

  distanceFromCentreTo(cell: number): number {
    return Math.sqrt(this.geometry.squaredDistance(this.cell, cell));
  }

  isKeptFrom(): boolean {
    return true;
  }

  slide(dx: number, dy: number): boolean {
    if (!this.view.isOpen(this.cell)) return true;
    const strides = Math.ceil(Math.sqrt(dx * dx + dy * dy) / LONGEST_STRIDE);
    let isObstructed = false;
    for (let stride = 0; stride < strides; stride++) {
      this.x += dx / strides;
      this.y += dy / strides;
      this.crossEdges();
      if (this.keepOffWalls(this.view)) isObstructed = true;
    }
    return isObstructed;
  }

  jumpTo(cell: number): void {
    this.enter(cell);
    this.x = this.centreX;
    this.y = this.centreY;
  }

  ghost(): Body {
    const ghost = this.copy();
    ghost.isGhost = true;
    return ghost;
  }

  escapeWalls(andBlockers: boolean): void {
    const { view, withoutBlockers } = this.unitGrid;
    if (!withoutBlockers.isOpen(this.cell)) this.enterNearest(this.nearbyOpenCells());
    if (andBlockers) this.enterNearest(this.map.cellsAroundBlockers(this.cell));
    if (andBlockers && view.isOpen(this.cell)) this.keepOffWalls(view);
    else if (withoutBlockers.isOpen(this.cell)) this.keepOffWalls(withoutBlockers);
  }

  /** The steps out of a cell that can be taken back. A unit that is pushed only along these never loses its route. */
  protected twoWayExits(view: QueryView, cell: number): number {
    const { terrain, moves } = view.movement;
    return terrain.oneWayCount === 0 ? moves.legal[cell] : view.exits(cell) & view.entrances(cell);
  }

  /** Says whether the step could be taken. */
  protected step(direction: number): boolean {
    const { view, cell, geometry } = this;
    const isAllowed = direction === this.allowedStep;
    if ((((isAllowed ? view.exits(cell) : this.twoWayExits(view, cell)) >> direction) & 1) === 0) return false;
    const next = geometry.shape.neighbour(cell, direction);
    if (!isAllowed && view.movement.terrain.costAt(next) > this.costLimit) return false;
    this.enterAcrossSeams(next);
    return true;
  }

  private enter(cell: number): void {
    this.cell = cell;
    this.centreX = this.geometry.xOf(cell);
    this.centreY = this.geometry.yOf(cell);
    this.allowedStep = NO_DIRECTION;
    this.allowedCell = NO_CELL;
  }

  private enterAcrossSeams(cell: number): void {
    const { shape, periodX, periodY } = this.geometry;
    this.enter(cell);
    if (shape.wrapsX) this.x = this.centreX + shorterWay(this.x - this.centreX, periodX);
    if (shape.wrapsY) this.y = this.centreY + shorterWay(this.y - this.centreY, periodY);
  }

  /** Looks in ever larger circles, and goes far enough past the first find to make up for thin walls. */
  private nearbyOpenCells(): number[] {
    const { geometry, unitGrid } = this;
    const openWithin = (distance: number): number[] =>
      geometry.cellsWithin(this.cell, distance).filter((cell) => unitGrid.withoutBlockers.isOpen(cell));
    for (let distance = 1; distance < 2 * (geometry.shape.width + geometry.shape.height); distance *= 2) {
      if (openWithin(distance).length > 0) return openWithin(distance + THIN_WALL_DETOUR);
    }
    return [];
  }

  /** A thin wall beside the unit counts as a detour, so that it stays on its own side. */
  private enterNearest(cells: readonly number[]): void {
    const { stepX, stepY } = this.geometry;
    const thinWalls = this.unitGrid.terrain.thinWalls?.[this.cell] ?? 0;
    let nearest = NO_CELL;
    let least = Infinity;
    for (const cell of cells) {
      let distance = this.distanceTo(cell);
      for (let rest = thinWalls; rest !== 0; rest &= rest - 1) {
        const side = firstOf(rest);
        const beyond = (this.aimX(cell) - this.centreX) * stepX[side] + (this.aimY(cell) - this.centreY) * stepY[side];
        if (beyond > 0.25) distance += THIN_WALL_DETOUR;
      }
      if (distance >= least) continue;
      least = distance;
      nearest = cell;
    }
    if (nearest !== NO_CELL) this.enterAcrossSeams(nearest);
  }
}

/** Whether a walk of (dx, dy) passes nearer than `radius` to a corner that lies at (x, y) from where it begins. */
export function passesWithin(radius: number, x: number, y: number, dx: number, dy: number): boolean {
  const squaredLength = dx * dx + dy * dy;
  const along = x * dx + y * dy;
  const aside = x * dy - y * dx;
  return along > 0 && along < squaredLength && aside * aside < radius * radius * squaredLength;
}
