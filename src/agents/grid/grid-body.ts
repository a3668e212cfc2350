/**
 * A unit against the walls. On its own `AgentMap` every unit is one cell wide, so its body is a small disc. That can reach
 * no further than the sides and corners of the cell that holds its centre, and the cell's legal moves say which of
 * those are solid: a side without a step across it, and a corner without a diagonal step through it.
 */

import type { QueryView } from '../../grid/derived/query-view.js';
import { DOWN, directionOf, LEFT, RIGHT, STEP_X, STEP_Y, UP } from '../../grid/map/directions.js';
import type { Shape } from '../../grid/map/shape.js';
import { type AgentMap, type Body, CLEARANCE, NO_CELL } from '../map.js';

const NO_DIRECTION = -1;
const RADIUS = 0.5 - CLEARANCE;
/** A line may graze a corner, since the body slides round it. */
const GRAZING_RADIUS = RADIUS - 0.02;
/** The furthest that a centre goes from the middle of its cell, so that rounding it always gives that cell. */
const MAX_OFFSET = 0.5 - 1e-6;
/** Less than the radius, so that no wall is stepped over. */
const LONGEST_STRIDE = 0.25;

export class GridBody implements Body {
  cell: number;
  /** The direction given by `allowStepTo`. */
  private allowedStep = NO_DIRECTION;
  private column: number;
  private row: number;

  constructor(
    readonly map: AgentMap,
    private readonly view: QueryView,
    public x: number,
    public y: number,
  ) {
    this.column = Math.round(x);
    this.row = Math.round(y);
    this.cell = view.shape.cellAt(this.column, this.row);
  }

  get hasRoom(): boolean {
    return this.twoWayExits(this.cell) === 0xff;
  }

  allowStepTo(cell: number): void {
    this.allowedStep = cell === NO_CELL ? NO_DIRECTION : directionOfStep(this.view.shape, this.cell, cell);
  }

  slide(dx: number, dy: number): void {
    const strides = Math.ceil(Math.sqrt(dx * dx + dy * dy) / LONGEST_STRIDE);
    for (let stride = 0; stride < strides; stride++) {
      this.x += dx / strides;
      this.y += dy / strides;
      const across = edgeCrossed(this.x - this.column);
      const down = edgeCrossed(this.y - this.row);
      if (across !== 0 || down !== 0) this.cross(across, down);
      this.keepOffWalls();
    }
  }

  snapToCentre(): void {
    this.x = this.column;
    this.y = this.row;
  }

  escapeWalls(): void {
    if (!this.view.isOpen(this.cell)) this.enterNearestOpenCell();
    if (this.view.isOpen(this.cell)) this.keepOffWalls();
  }

  costOfWalkingTo(goal: number): number {
    const { x, y } = this;
    const { shape, terrain, moves } = this.view.movement;
    const dx = shape.xOf(goal) - x;
    const dy = shape.yOf(goal) - y;
    const horizontal = dx < 0 ? LEFT : RIGHT;
    const vertical = dy < 0 ? UP : DOWN;
    let { cell, column, row } = this;
    let progress = 0;
    let weighted = 0;
    for (;;) {
      if (moves.legal[cell] < 0xf0 && hitsCorner(moves.legal[cell], column - x, row - y, dx, dy)) return Infinity;
      if (cell === goal) break;
      const nextColumn = dx === 0 ? Infinity : (column + STEP_X[horizontal] / 2 - x) / dx;
      const nextRow = dy === 0 ? Infinity : (row + STEP_Y[vertical] / 2 - y) / dy;
      const direction = nextColumn < nextRow ? horizontal : vertical;
      if (((this.twoWayExits(cell) >> direction) & 1) === 0) return Infinity;
      const crossing = Math.min(nextColumn, nextRow);
      weighted += (crossing - progress) * terrain.costAt(cell);
      progress = crossing;
      cell += shape.offsets[direction];
      column += STEP_X[direction];
      row += STEP_Y[direction];
    }
    return (weighted + (1 - progress) * terrain.costAt(goal)) * Math.sqrt(dx * dx + dy * dy);
  }

  distanceTo(cell: number): number {
    const { shape } = this.view;
    const dx = shape.xOf(cell) - this.x;
    const dy = shape.yOf(cell) - this.y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The steps out of a cell that can be taken back. A unit that is pushed only along these never loses its route. */
  private twoWayExits(cell: number): number {
    const { view } = this;
    const { terrain, moves } = view.movement;
    return terrain.oneWayCount === 0 ? moves.legal[cell] : view.exits(cell) & view.entrances(cell);
  }

  private cross(across: number, down: number): void {
    if (this.allowedStep >= 4 && this.view.movement.terrain.oneWayCount > 0) {
      // The cells on either side may be traps, so the centre waits at the edge until it can go through the corner.
      if (directionOf(across, down) === this.allowedStep) this.step(this.allowedStep);
      return;
    }
    if (across !== 0) this.step(directionOf(across, 0));
    if (down !== 0) this.step(directionOf(0, down));
  }

  private step(direction: number): void {
    const { view, cell } = this;
    const exits = direction === this.allowedStep ? view.exits(cell) : this.twoWayExits(cell);
    if ((exits >> direction) & 1) this.enter(this.column + STEP_X[direction], this.row + STEP_Y[direction]);
  }

  private enter(column: number, row: number): void {
    this.column = column;
    this.row = row;
    this.cell = this.view.shape.cellAt(column, row);
    this.allowedStep = NO_DIRECTION;
  }

  private keepOffWalls(): void {
    const legal = this.view.movement.moves.legal[this.cell];
    const signX = this.x < this.column ? -1 : 1;
    const signY = this.y < this.row ? -1 : 1;
    const roomAcross = (legal >> (signX < 0 ? LEFT : RIGHT)) & 1 ? MAX_OFFSET : CLEARANCE;
    const roomDown = (legal >> (signY < 0 ? UP : DOWN)) & 1 ? MAX_OFFSET : CLEARANCE;
    let fromCornerX = 0.5 - Math.min(Math.abs(this.x - this.column), roomAcross);
    let fromCornerY = 0.5 - Math.min(Math.abs(this.y - this.row), roomDown);
    if (((legal >> directionOf(signX, signY)) & 1) === 0) {
      const stretch = Math.max(1, RADIUS / Math.sqrt(fromCornerX * fromCornerX + fromCornerY * fromCornerY));
      fromCornerX *= stretch;
      fromCornerY *= stretch;
    }
    this.x = this.column + signX * (0.5 - fromCornerX);
    this.y = this.row + signY * (0.5 - fromCornerY);
  }

  /** Looks in ever larger rings. A thin wall beside the unit counts as a detour, so that it stays on its own side. */
  private enterNearestOpenCell(): void {
    const { column, row } = this;
    const { shape, terrain } = this.view.movement;
    const thinWalls = terrain.thinWalls?.[this.cell] ?? 0;
    const detour = (direction: number): number => (direction >= 0 && (thinWalls >> direction) & 1 ? 3 : 0);
    let least = Infinity;
    for (let ring = 1; ring - 0.5 < least && ring < Math.max(shape.width, shape.height); ring++) {
      for (let dy = Math.max(-ring, -row); dy <= ring && row + dy < shape.height; dy++) {
        for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
          const cell = shape.cellAt(column + dx, row + dy);
          if (!shape.contains(column + dx, row + dy) || terrain.open[cell] === 0) continue;
          const distance = this.distanceTo(cell) + detour(directionOf(dx, 0)) + detour(directionOf(0, dy));
          if (distance >= least) continue;
          least = distance;
          this.enter(column + dx, row + dy);
        }
      }
    }
  }
}

/** The direction from a cell to a neighbour, found without the divisions of `Shape.directionBetween`. */
export function directionOfStep({ stride }: Shape, from: number, to: number): number {
  const down = to > from + 1 ? 1 : to < from - 1 ? -1 : 0;
  return directionOf(to - from - down * stride, down);
}

function edgeCrossed(offset: number): number {
  return offset > 0.5 ? 1 : offset < -0.5 ? -1 : 0;
}

/** Whether a walk of (dx, dy) runs into a solid corner of a cell whose centre lies at (x, y) from where it begins. */
function hitsCorner(legal: number, x: number, y: number, dx: number, dy: number): boolean {
  const squaredLength = dx * dx + dy * dy;
  for (let corner = 4; corner < 8; corner++) {
    if ((legal >> corner) & 1) continue;
    const cornerX = x + STEP_X[corner] / 2;
    const cornerY = y + STEP_Y[corner] / 2;
    const along = cornerX * dx + cornerY * dy;
    const aside = cornerX * dy - cornerY * dx;
    const isPassed = along > 0 && along < squaredLength;
    if (isPassed && aside * aside < GRAZING_RADIUS * GRAZING_RADIUS * squaredLength) return true;
  }
  return false;
}
