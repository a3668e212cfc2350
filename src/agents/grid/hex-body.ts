import type { Point } from '../../core/types.js';
import type { QueryView } from '../../grid/derived/query-view.js';
import { RIGHT } from '../../grid/map/directions.js';
import type { Shape } from '../../grid/map/shape.js';
import { BRUSH, CellBody, GRAZE, passesWithin } from './cell-body.js';
import { MAX_OFFSET } from './geometry.js';

/** A passage one hexagon wide narrows to the length of a side, which is 0.577. */
export const HEX_RADIUS = 0.27;
const HALF_SIDE = 1 / Math.sqrt(12);
/** In a corner, each side pushes the body a little into the other. What is left shrinks to a quarter each time. */
const MOST_PUSHES = 40;
const ROUNDING = 1e-12;

/** The six directions in clockwise order, and then the first two again. */
const POINTY_SIDES = [0, 4, 5, 2, 6, 7, 0, 4];
const FLAT_SIDES = [4, 1, 5, 6, 3, 7, 4, 1];

function sidesOf(shape: Shape): readonly number[] {
  return (shape.edges >> RIGHT) & 1 ? POINTY_SIDES : FLAT_SIDES;
}

/** Whether a cell's open sides lie in separate groups, with walls between them. */
export function isHexDoorway(legal: number, shape: Shape): boolean {
  const sides = sidesOf(shape);
  let groups = 0;
  for (let side = 0; side < 6; side++) groups += ~(legal >> sides[side]) & (legal >> sides[side + 1]) & 1;
  return groups > 1;
}

/** A side is solid if no step crosses it, and a corner if any of the three sides that meet there is. */
export class HexBody extends CellBody {
  /** The way out from the solid part that `measureGap` found. */
  private awayX = 0;
  private awayY = 0;

  get userX(): number {
    return this.userPoint.x;
  }

  get userY(): number {
    return this.userPoint.y;
  }

  private get userPoint(): Point {
    const { open } = this.unitGrid.withoutBlockers.movement.terrain;
    return this.geometry.pointNear(this.cell, this.x - this.centreX, this.y - this.centreY, open);
  }

  get footprint(): number[] {
    return [this.cell];
  }

  writeFreeBox(boxes: Float64Array, at: number): void {
    const half = Math.max(0, this.measureGap(this.view)) / Math.SQRT2;
    boxes[at] = this.x - half;
    boxes[at + 1] = this.x + half;
    boxes[at + 2] = this.y - half;
    boxes[at + 3] = this.y + half;
  }

  costOfWalkingTo(goal: number): number {
    const { view } = this;
    const { shape, stepX, stepY } = this.geometry;
    const sides = sidesOf(shape);
    const dx = this.aimX(goal) - this.x;
    const dy = this.aimY(goal) - this.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    let toCentreX = this.centreX - this.x;
    let toCentreY = this.centreY - this.y;
    let { cell } = this;
    let walked = 0;
    let weighted = 0;
    this.highestCostCrossed = 0;
    for (;;) {
      let leaving = length;
      let exit = 0;
      for (let side = 0; side < 6; side++) {
        const direction = sides[side];
        const cornerX = toCentreX + (stepX[direction] + stepX[sides[side + 1]]) / 3;
        const cornerY = toCentreY + (stepY[direction] + stepY[sides[side + 1]]) / 3;
        if (passesWithin(HEX_RADIUS - GRAZE, cornerX, cornerY, dx, dy) && this.isCornerSolid(view, cell, side)) {
          return Infinity;
        }
        const approach = dx * stepX[direction] + dy * stepY[direction];
        const crossing = (length * (0.5 + toCentreX * stepX[direction] + toCentreY * stepY[direction])) / approach;
        if (approach <= ROUNDING || crossing >= leaving) continue;
        leaving = crossing;
        exit = direction;
      }
      const cost = view.movement.terrain.costAt(cell);
      weighted += Math.max(0, leaving - walked) * cost;
      if (leaving - walked > BRUSH) this.highestCostCrossed = Math.max(this.highestCostCrossed, cost);
      if (leaving === length) return weighted;
      if (((this.twoWayExits(view, cell) >> exit) & 1) === 0) return Infinity;
      walked = Math.max(walked, leaving);
      cell = shape.neighbour(cell, exit);
      toCentreX += stepX[exit];
      toCentreY += stepY[exit];
    }
  }

  protected copy(): CellBody {
    return new HexBody(this.map, this.geometry, this.unitGrid, this.cell, this.x, this.y);
  }

  protected crossEdges(): void {
    const { shape, stepX, stepY } = this.geometry;
    const sides = sidesOf(shape);
    // Just past a corner, the first step may lead to the wrong one of two neighbours, and the second puts that right.
    for (let side = 0, steps = 0; side < 6 && steps < 2; side++) {
      const direction = sides[side];
      const offset = (this.x - this.centreX) * stepX[direction] + (this.y - this.centreY) * stepY[direction];
      if (offset <= 0.5 || !this.step(direction)) continue;
      steps += 1;
      side = -1;
    }
  }

  protected keepOffWalls(view: QueryView): boolean {
    const { centreX, centreY } = this;
    // A body that comes from afar is first drawn in, or it might be pushed out on the wrong side of a wall.
    const offset = this.distanceTo(this.cell);
    if (offset > 0.5 && this.isBeyondSolidSide(view)) {
      this.x = centreX + ((this.x - centreX) * HALF_SIDE) / offset;
      this.y = centreY + ((this.y - centreY) * HALF_SIDE) / offset;
    }
    for (let pushes = 0; pushes < MOST_PUSHES; pushes++) {
      const gap = this.measureGap(view);
      if (gap > -ROUNDING) return pushes > 0;
      this.x -= this.awayX * gap;
      this.y -= this.awayY * gap;
    }
    this.x = centreX;
    this.y = centreY;
    return true;
  }

  private isBeyondSolidSide(view: QueryView): boolean {
    const { shape, stepX, stepY } = this.geometry;
    const legal = view.movement.moves.legal[this.cell];
    return sidesOf(shape).some((direction) => {
      const offset = (this.x - this.centreX) * stepX[direction] + (this.y - this.centreY) * stepY[direction];
      return offset > ((legal >> direction) & 1 ? 1 : 0.5);
    });
  }

  /** How far the centre may move before it leaves its cell or the disc meets anything solid. Negative if it has. */
  private measureGap(view: QueryView): number {
    const { shape, stepX, stepY } = this.geometry;
    const sides = sidesOf(shape);
    const legal = view.movement.moves.legal[this.cell];
    const x = this.x - this.centreX;
    const y = this.y - this.centreY;
    let least = Infinity;
    for (let side = 0; side < 6; side++) {
      const normalX = stepX[sides[side]];
      const normalY = stepY[sides[side]];
      const isSolid = ((legal >> sides[side]) & 1) === 0 && Math.abs(x * normalY - y * normalX) <= HALF_SIDE;
      const toSide = (isSolid ? 0.5 - HEX_RADIUS : MAX_OFFSET) - x * normalX - y * normalY;
      if (toSide < least) {
        least = toSide;
        this.awayX = -normalX;
        this.awayY = -normalY;
      }
      const fromCornerX = x - (normalX + stepX[sides[side + 1]]) / 3;
      const fromCornerY = y - (normalY + stepY[sides[side + 1]]) / 3;
      const distance = Math.sqrt(fromCornerX * fromCornerX + fromCornerY * fromCornerY);
      if (distance === 0 || distance - HEX_RADIUS >= least || !this.isCornerSolid(view, this.cell, side)) continue;
      least = distance - HEX_RADIUS;
      this.awayX = fromCornerX / distance;
      this.awayY = fromCornerY / distance;
    }
    return least;
  }

  /** The corner between a side and the next. */
  private isCornerSolid(view: QueryView, cell: number, side: number): boolean {
    const { shape, moves } = view.movement;
    const sides = sidesOf(shape);
    const beyond = moves.legal[shape.neighbour(cell, sides[side])] >> sides[side + 2];
    return ((moves.legal[cell] >> sides[side]) & (moves.legal[cell] >> sides[side + 1]) & beyond & 1) === 0;
  }
}
