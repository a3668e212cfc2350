import type { Point } from '../../core/types.js';
import { directionOf, firstOf, STEP_X, STEP_Y } from '../../grid/map/directions.js';
import type { Shape } from '../../grid/map/shape.js';
import { type Geometry, shorterWay, type Target } from '../map.js';

export const NO_DIRECTION = -1;
/** The furthest that a centre goes from the middle of its cell towards a side, so that it never stands on the edge. */
export const MAX_OFFSET = 0.5 - 1e-6;
/** The distance between two lines of hexagons. */
const LINE_SPACING = Math.sqrt(3) / 2;

/**
 * Lays squares or regular hexagons out in the plane. For the user, a point between two lines of hexagons is shifted by a
 * blend of the two lines' shifts. So whole numbers are centres, and a unit's coordinates never jump.
 */
export class GridGeometry implements Geometry {
  readonly cellLength = 1;
  readonly hasFloors = false;
  readonly periodX: number;
  readonly periodY: number;
  /** The way to each neighbour. */
  readonly stepX = Float64Array.from(STEP_X);
  readonly stepY = Float64Array.from(STEP_Y);
  private readonly hasShiftedRows: boolean;
  private readonly hasShiftedColumns: boolean;
  private readonly columnWidth: number;
  private readonly rowHeight: number;

  constructor(readonly shape: Shape) {
    this.hasShiftedRows = shape.layout.startsWith('pointy');
    this.hasShiftedColumns = shape.layout.startsWith('flat');
    this.columnWidth = this.hasShiftedColumns ? LINE_SPACING : 1;
    this.rowHeight = this.hasShiftedRows ? LINE_SPACING : 1;
    this.periodX = shape.wrapsX ? shape.width * this.columnWidth : Infinity;
    this.periodY = shape.wrapsY ? shape.height * this.rowHeight : Infinity;
    for (let slanted = 4; slanted < 8; slanted++) {
      this.stepX[slanted] *= this.hasShiftedRows ? 0.5 : this.columnWidth;
      this.stepY[slanted] *= this.hasShiftedColumns ? 0.5 : this.rowHeight;
    }
  }

  pointOf(cell: number): Point {
    return this.shape.pointOf(cell);
  }

  squaredDistance(from: number, to: number): number {
    return this.shape.squaredDistance(from, to);
  }

  /** Where a cell's centre lies in the plane. */
  xOf(cell: number): number {
    return this.hasShiftedRows ? this.shape.latticeX(cell) / 2 : this.shape.xOf(cell) * this.columnWidth;
  }

  yOf(cell: number): number {
    return this.hasShiftedColumns ? this.shape.latticeY(cell) / 2 : this.shape.yOf(cell) * this.rowHeight;
  }

  targetAt(point: Point, role: string): Target {
    return this.centreOf(this.cellNear(point, role));
  }

  centreOf(cell: number): Target {
    return { cell, key: cell };
  }

  targetBeside({ cell }: Target, { x, y }: Point): Target {
    return this.centreOf(this.cellAt(this.xOf(cell) + x, this.yOf(cell) + y));
  }

  snap({ x, y }: Point): Point {
    const cell = this.cellAt(x, y);
    return { x: this.xOf(cell), y: this.yOf(cell) };
  }

  hasRoomAt(): boolean {
    return true;
  }

  cellNear(point: Point, role: string): number {
    const { shape } = this;
    if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) return shape.checkedPoint(point, role);
    const rounded = shape.checkedCell(Math.round(point.x), Math.round(point.y), role);
    if (shape.isSquare) return rounded;
    const { x, y } = this.placeOf(point, rounded);
    return this.cellAt(x, y);
  }

  /** Where a user's point lies in the plane, given a cell beside it. */
  placeOf({ x, y }: Point, cell: number): Point {
    const { shape } = this;
    if (shape.isSquare) return { x, y };
    const across = shorterWay(x - shape.xOf(cell), this.periodX / this.columnWidth);
    const down = shorterWay(y - shape.yOf(cell), this.periodY / this.rowHeight);
    return {
      x: this.xOf(cell) + across * this.columnWidth + this.skewX(cell, down),
      y: this.yOf(cell) + down * this.rowHeight + this.skewY(cell, across),
    };
  }

  /**
   * The user's point for a place that lies (dx, dy) from a cell's centre. In a gap between two walls, the point is moved a
   * little if it would round to one of them.
   */
  pointNear(cell: number, dx: number, dy: number, open: Uint8Array): Point {
    const { shape } = this;
    const { x, y } = shape.pointOf(cell);
    let across = dx / this.columnWidth - this.skewX(cell, dy / this.rowHeight);
    let down = dy / this.rowHeight - this.skewY(cell, dx / this.columnWidth);
    if (open[shape.wrappedCellAt(Math.round(x + across), Math.round(y + down))] !== 1) {
      across = Math.max(-MAX_OFFSET, Math.min(across, MAX_OFFSET));
      down = Math.max(-MAX_OFFSET, Math.min(down, MAX_OFFSET));
    }
    return { x: folded(x + across, shape.width), y: folded(y + down, shape.height) };
  }

  /** The cell that holds a place in the plane, or the nearest one on the map. */
  cellAt(x: number, y: number): number {
    const { shape } = this;
    const column = Math.round(x / this.columnWidth);
    const row = Math.round(y / this.rowHeight);
    let nearest = shape.wrappedCellAt(
      shape.wrapsX ? column : Math.max(0, Math.min(column, shape.width - 1)),
      shape.wrapsY ? row : Math.max(0, Math.min(row, shape.height - 1)),
    );
    if (shape.isSquare) return nearest;
    for (const cell of this.cellsWithin(nearest, 1)) {
      if (this.distanceFrom(x, y, cell) < this.distanceFrom(x, y, nearest)) nearest = cell;
    }
    return nearest;
  }

  distanceFrom(x: number, y: number, cell: number): number {
    const dx = shorterWay(this.xOf(cell) - x, this.periodX);
    const dy = shorterWay(this.yOf(cell) - y, this.periodY);
    return Math.sqrt(dx * dx + dy * dy);
  }

  cellsWithin(centre: number, distance: number): number[] {
    const { shape } = this;
    const { x, y } = shape.pointOf(centre);
    const reach = Math.min(Math.ceil(distance / LINE_SPACING), shape.width + shape.height);
    const cells: number[] = [];
    shape.forEachIn(x - reach, x + reach, y - reach, y + reach, (cell) => {
      if (this.isWithin(cell, centre, distance)) cells.push(cell);
    });
    return cells;
  }

  isWithin(cell: number, centre: number, distance: number): boolean {
    return Math.sqrt(this.shape.squaredDistance(cell, centre)) <= distance;
  }

  /** Which of these directions leads from one cell to another. */
  directionOfStep(from: number, to: number, directions: number): number {
    const { shape } = this;
    if (shape.isPlain) {
      // This avoids the divisions of `Shape.directionBetween`.
      const down = to > from + 1 ? 1 : to < from - 1 ? -1 : 0;
      const across = to - from - down * shape.stride;
      const direction = across > 1 || across < -1 ? NO_DIRECTION : directionOf(across, down);
      return direction !== NO_DIRECTION && (directions >> direction) & 1 ? direction : NO_DIRECTION;
    }
    for (let rest = directions; rest !== 0; rest &= rest - 1) {
      if (shape.neighbour(from, firstOf(rest)) === to) return firstOf(rest);
    }
    return NO_DIRECTION;
  }

  /** How much further a point is shifted than a cell is, when it lies this many rows away. */
  private skewX(cell: number, rows: number): number {
    return this.hasShiftedRows ? Math.abs(rows) * (this.shape.latticeX(cell) & 1 ? -0.5 : 0.5) : 0;
  }

  private skewY(cell: number, columns: number): number {
    return this.hasShiftedColumns ? Math.abs(columns) * (this.shape.latticeY(cell) & 1 ? -0.5 : 0.5) : 0;
  }
}

/** A coordinate brought back across a seam, so that it rounds to a cell of the map. */
function folded(coordinate: number, length: number): number {
  return coordinate < -0.5 ? coordinate + length : coordinate >= length - 0.5 ? coordinate - length : coordinate;
}
