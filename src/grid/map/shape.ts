/**
 * Where a grid's cells lie and which of them touch. A cell is one number, its index in arrays that have a border of
 * walls around the map, so that no neighbour needs a bounds test.
 */
import { badValue, describe, WayfastError } from '../../core/errors.js';
import type { Point } from '../../core/types.js';
import { type Layout, MAX_CELLS } from '../names.js';
import { CellPoint } from './cell-point.js';
import { DOWN, directionOf, firstOf, LEFT, RIGHT, SLANTED, STEP_X, STEP_Y, UP, UPRIGHT } from './directions.js';

export class Shape {
  readonly isSquare: boolean;
  readonly isHex: boolean;
  readonly border: number;
  /** The width and height, with the border. */
  readonly stride: number;
  readonly rowCount: number;
  /** The length of an array that has a place for every cell and the border. */
  readonly cellCount: number;
  /** The directions in which a neighbour shares an edge, and those in which it shares only a corner. */
  readonly edges: number;
  readonly corners: number;
  /** What to add to a cell to reach each neighbour: eight for an unshifted cell, then eight for a shifted one. */
  readonly offsets = new Int32Array(16);
  private readonly shiftsRows: boolean;
  private readonly shiftedParity: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly layout: Layout,
  ) {
    checkSize(width, height);
    this.isSquare = layout === 'square';
    this.isHex = /^(pointy|flat)/.test(layout);
    this.shiftsRows = /pointy|rows/.test(layout);
    this.shiftedParity = layout.endsWith('odd') ? 1 : 0;
    this.border = this.isSquare || this.isHex ? 1 : 2;
    this.stride = width + 2 * this.border;
    this.rowCount = height + 2 * this.border;
    this.cellCount = this.stride * this.rowCount;
    const alongLines = this.shiftsRows ? (1 << LEFT) | (1 << RIGHT) : (1 << UP) | (1 << DOWN);
    this.edges = this.isSquare ? UPRIGHT : this.isHex ? SLANTED | alongLines : SLANTED;
    this.corners = this.isHex ? 0 : 0xff ^ this.edges;
    for (let index = 0; index < 16; index++) this.offsets[index] = this.offsetOf(index & 7, index >> 3);
  }

  cellAt(x: number, y: number): number {
    return (y + this.border) * this.stride + x + this.border;
  }

  xOf(cell: number): number {
    // A remainder is slower, and V8 shares this division with that of `yOf`.
    return cell - this.cellAt(0, this.yOf(cell));
  }

  yOf(cell: number): number {
    return ((cell / this.stride) | 0) - this.border;
  }

  pointOf(cell: number): Point {
    return new CellPoint(this.xOf(cell), this.yOf(cell));
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  neighbour(cell: number, direction: number): number {
    return cell + this.offsets[this.isSquare ? direction : this.shiftOf(cell) * 8 + direction];
  }

  /** A cell of the map and its neighbours: all whose moves an edit there can change. */
  blockAround(cell: number): number[] {
    const block = [cell];
    for (let rest = this.edges | this.corners; rest !== 0; rest &= rest - 1)
      block.push(this.neighbour(cell, firstOf(rest)));
    return block;
  }

  /** The direction of the straight run of steps from one cell to another. */
  directionBetween(from: number, to: number): number {
    return directionOf(this.latticeX(to) - this.latticeX(from), this.latticeY(to) - this.latticeY(from));
  }

  /** The length of a step: 1 across an edge, more across a corner. */
  lengthOf(direction: number): number {
    return (this.corners >> direction) & 1 ? Math.SQRT2 : 1;
  }

  /** x in units that make every cell's centre a whole number: half cells along shifted lines. */
  latticeX(cell: number): number {
    return this.isSquare || !this.shiftsRows ? this.xOf(cell) : 2 * this.xOf(cell) + this.shiftOf(cell);
  }

  latticeY(cell: number): number {
    return this.isSquare || this.shiftsRows ? this.yOf(cell) : 2 * this.yOf(cell) + this.shiftOf(cell);
  }

  /** The square of the straight distance between two centres. It is exact, so that ties are ties. */
  squaredDistance(from: number, to: number): number {
    return this.squaredSpan(this.latticeX(from) - this.latticeX(to), this.latticeY(from) - this.latticeY(to));
  }

  /** The squared length of a displacement on the lattice. */
  squaredSpan(across: number, down: number): number {
    if (!this.isHex) return (across * across + down * down) / (this.isSquare ? 1 : 2);
    return (this.shiftsRows ? across * across + 3 * down * down : 3 * across * across + down * down) / 4;
  }

  /** The cell at a user's coordinates. `role` is what a message calls it. */
  checkedCell(x: number, y: number, role: string): number {
    if (Number.isInteger(x) && Number.isInteger(y) && this.contains(x, y)) return this.cellAt(x | 0, y | 0);
    const fault =
      Number.isInteger(x) && Number.isInteger(y)
        ? `is off the map: x runs from 0 to ${this.width - 1}, and y from 0 to ${this.height - 1}.`
        : 'is not a cell: x and y must be whole numbers. From pixels, use Math.floor(pixel / tileSize).';
    throw new WayfastError('invalid-point', `The ${role} (${describe(x)}, ${describe(y)}) ${fault}`, {
      details: { value: { x, y } },
    });
  }

  checkedPoint(point: Point, role: string): number {
    if (point?.x !== undefined) return this.checkedCell(point.x, point.y, role);
    throw badValue('invalid-point', `The ${role} is`, point, 'Give a point such as { x: 2, y: 0 }.');
  }

  private shiftOf(cell: number): number {
    return ((this.shiftsRows ? this.yOf(cell) : this.xOf(cell)) & 1) === this.shiftedParity ? 1 : 0;
  }

  private offsetOf(direction: number, shift: number): number {
    const dx = STEP_X[direction];
    const dy = STEP_Y[direction];
    if (this.isSquare) return dy * this.stride + dx;
    // On the lattice a slanted step is one unit each way, and an upright one is two units.
    const units = direction < 4 ? 2 : 1;
    return this.shiftsRows
      ? dy * units * this.stride + ((dx * units + shift) >> 1)
      : ((dy * units + shift) >> 1) * this.stride + dx * units;
  }
}

export function checkSize(width: number, height: number): void {
  const size = `${describe(width)} x ${describe(height)}`;
  if (!(Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0)) {
    throw new WayfastError('invalid-map', `A map cannot be ${size}: its sides must be whole numbers, 1 or more.`);
  }
  if (width * height > MAX_CELLS) {
    throw new WayfastError('too-large', `A map of ${size} is past the limit of ${MAX_CELLS} cells (8192 x 8192).`);
  }
}
