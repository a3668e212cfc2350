import type { QueryView } from '../../grid/derived/query-view.js';
import { DOWN, directionOf, LEFT, RIGHT, STEP_X, STEP_Y, UP } from '../../grid/map/directions.js';
import { BRUSH, CellBody, GRAZE, passesWithin } from './cell-body.js';
import { MAX_OFFSET } from './geometry.js';

/** The room on each side of a unit in a passage as wide as its size. */
export const CLEARANCE = 0.15;
const RADIUS = 0.5 - CLEARANCE;
/** A unit within this distance of standing in the next cell blocks that one too. */
const OVERHANG = 0.2;
const ALL_CORNERS = 0xf0;

/** A side is solid if no step crosses it, and a corner if no diagonal step goes through it. */
export class SquareBody extends CellBody {
  get userX(): number {
    return this.x;
  }

  get userY(): number {
    return this.y;
  }

  get footprint(): number[] {
    const { x, y } = this;
    const far = this.map.size - 1 + OVERHANG;
    const [left, right, top, bottom] = [x - OVERHANG, x + far, y - OVERHANG, y + far].map(Math.round);
    const cells: number[] = [];
    this.geometry.shape.forEachIn(left, right, top, bottom, (cell) => cells.push(cell));
    return cells;
  }

  writeFreeBox(boxes: Float64Array, at: number): void {
    const legal = this.view.movement.moves.legal[this.cell];
    const { middle } = this.map;
    let open = legal;
    for (let corner = 4; corner < 8 && legal < ALL_CORNERS; corner++) {
      const across = STEP_X[corner] < 0 ? LEFT : RIGHT;
      const down = STEP_Y[corner] < 0 ? UP : DOWN;
      if ((legal >> corner) & 1 || ((open >> across) & (open >> down) & 1) === 0) continue;
      // A box cannot go round a corner, so it gives up the side that the body is further from.
      const isNearerAcross = (this.x - this.centreX) * STEP_X[corner] > (this.y - this.centreY) * STEP_Y[corner];
      open &= ~(1 << (isNearerAcross ? down : across));
    }
    boxes[at] = this.centreX + middle - roomTowards(LEFT, open);
    boxes[at + 1] = this.centreX + middle + roomTowards(RIGHT, open);
    boxes[at + 2] = this.centreY + middle - roomTowards(UP, open);
    boxes[at + 3] = this.centreY + middle + roomTowards(DOWN, open);
  }

  costOfWalkingTo(goal: number): number {
    const { x, y, view } = this;
    const { shape, terrain, moves } = view.movement;
    const dx = this.aimX(goal) - x;
    const dy = this.aimY(goal) - y;
    const length = Math.sqrt(dx * dx + dy * dy);
    const horizontal = dx < 0 ? LEFT : RIGHT;
    const vertical = dy < 0 ? UP : DOWN;
    // Distances along the line: between two edges of a kind, and to the next of each kind.
    const perColumn = dx === 0 ? Infinity : length / Math.abs(dx);
    const perRow = dy === 0 ? Infinity : length / Math.abs(dy);
    let toCentreX = this.centreX - x;
    let toCentreY = this.centreY - y;
    let nextColumn = dx === 0 ? Infinity : (0.5 + toCentreX * STEP_X[horizontal]) * perColumn;
    let nextRow = dy === 0 ? Infinity : (0.5 + toCentreY * STEP_Y[vertical]) * perRow;
    let { cell } = this;
    let walked = 0;
    let weighted = 0;
    let highest = 0;
    for (;;) {
      const legal = moves.legal[cell];
      if (legal < ALL_CORNERS && hitsCorner(legal, toCentreX, toCentreY, dx, dy)) return Infinity;
      const direction = nextColumn < nextRow ? horizontal : vertical;
      const leaving = Math.min(nextColumn, nextRow, length);
      const cost = terrain.costAt(cell);
      weighted += (leaving - walked) * cost;
      if (cost > highest && leaving - walked > BRUSH) highest = cost;
      if (leaving === length) break;
      if (((this.twoWayExits(view, cell) >> direction) & 1) === 0) return Infinity;
      walked = leaving;
      cell = shape.neighbour(cell, direction);
      toCentreX += STEP_X[direction];
      toCentreY += STEP_Y[direction];
      if (direction === horizontal) nextColumn += perColumn;
      else nextRow += perRow;
    }
    this.highestCostCrossed = highest;
    return weighted;
  }

  protected copy(): CellBody {
    return new SquareBody(this.map, this.geometry, this.unitGrid, this.cell, this.x, this.y);
  }

  protected crossEdges(): void {
    const across = edgeCrossed(this.x - this.centreX);
    const down = edgeCrossed(this.y - this.centreY);
    if (across !== 0 && down !== 0 && this.step(directionOf(across, down))) return;
    // The cells beside a diagonal step may be traps, so the centre waits at the edge until it can go through the corner.
    if (this.allowedStep >= 4 && this.view.movement.terrain.oneWayCount > 0) return;
    if (across !== 0) this.step(directionOf(across, 0));
    if (down !== 0) this.step(directionOf(0, down));
  }

  protected keepOffWalls(view: QueryView): boolean {
    const legal = view.movement.moves.legal[this.cell];
    const { centreX, centreY } = this;
    const signX = this.x < centreX ? -1 : 1;
    const signY = this.y < centreY ? -1 : 1;
    const offsetX = Math.abs(this.x - centreX);
    const offsetY = Math.abs(this.y - centreY);
    const allowedX = Math.min(offsetX, roomTowards(signX < 0 ? LEFT : RIGHT, legal));
    const allowedY = Math.min(offsetY, roomTowards(signY < 0 ? UP : DOWN, legal));
    const fromCornerX = 0.5 - allowedX;
    const fromCornerY = 0.5 - allowedY;
    const isSolid = ((legal >> directionOf(signX, signY)) & 1) === 0;
    const stretch = isSolid
      ? Math.max(1, RADIUS / Math.sqrt(fromCornerX * fromCornerX + fromCornerY * fromCornerY))
      : 1;
    if (stretch === 1 && allowedX === offsetX && allowedY === offsetY) return false;
    this.x = centreX + signX * (0.5 - fromCornerX * stretch);
    this.y = centreY + signY * (0.5 - fromCornerY * stretch);
    return true;
  }
}

function roomTowards(side: number, openSides: number): number {
  return (openSides >> side) & 1 ? MAX_OFFSET : CLEARANCE;
}

function edgeCrossed(offset: number): number {
  return offset > 0.5 ? 1 : offset < -0.5 ? -1 : 0;
}

/** Whether a walk of (dx, dy) runs into a solid corner of a cell whose centre lies at (x, y) from where it begins. */
function hitsCorner(legal: number, x: number, y: number, dx: number, dy: number): boolean {
  for (let corner = 4; corner < 8; corner++) {
    if ((legal >> corner) & 1) continue;
    if (passesWithin(RADIUS - GRAZE, x + STEP_X[corner] / 2, y + STEP_Y[corner] / 2, dx, dy)) return true;
  }
  return false;
}
