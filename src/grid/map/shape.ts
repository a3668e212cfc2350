/**
 * Where a grid's cells lie and which of them touch. A cell is one number, its index in arrays that have a border of
 * walls around the map, so that no neighbour needs a bounds test.
 */
import { badValue, describe, WayfastError } from '../../core/errors.js';
import { unsupported } from '../../core/options.js';
import type { Point } from '../../core/types.js';
import { type Layout, MAX_CELLS, type Wrap } from '../names.js';
import { CellPoint } from './cell-point.js';
import { DOWN, directionOf, firstOf, LEFT, RIGHT, SLANTED, STEP_X, STEP_Y, UP, UPRIGHT } from './directions.js';

export class Shape {
  readonly isSquare: boolean;
  readonly isHex: boolean;
  /** Whether each neighbour always lies at the same offset: squares that do not wrap. */
  readonly isPlain: boolean;
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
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
  /** On a map that wraps, each cell's directions that cross a seam. */
  private readonly seams: Uint8Array | undefined = undefined;
  private readonly shiftsRows: boolean;
  private readonly shiftedParity: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly layout: Layout,
    readonly wrap?: Wrap,
  ) {
    checkSize(width, height);
    this.isSquare = layout === 'square';
    this.isHex = /^(pointy|flat)/.test(layout);
    this.isPlain = this.isSquare && !wrap;
    this.wrapsX = wrap === 'x' || wrap === 'both';
    this.wrapsY = wrap === 'y' || wrap === 'both';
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
    if (wrap) this.seams = this.findSeams();
  }

  /** No two rows or columns lie closer together than the square root of this. */
  get squaredSpacing(): number {
    return this.isSquare ? 1 : 0.5;
  }

  cellAt(x: number, y: number): number {
    return (y + this.border) * this.stride + x + this.border;
  }

  /** As `cellAt`, for coordinates that may lie beyond a seam. */
  wrappedCellAt(x: number, y: number): number {
    return this.cellAt(this.wrapsX ? modulo(x, this.width) : x, this.wrapsY ? modulo(y, this.height) : y);
  }

  /** Visits each cell of a rectangle once. It goes on across a seam, and is cut off at other edges. */
  forEachIn(left: number, right: number, top: number, bottom: number, visit: (cell: number) => void): void {
    const firstX = this.wrapsX ? left : Math.max(0, left);
    const firstY = this.wrapsY ? top : Math.max(0, top);
    const lastX = Math.min(right, (this.wrapsX ? left : 0) + this.width - 1);
    const lastY = Math.min(bottom, (this.wrapsY ? top : 0) + this.height - 1);
    for (let y = firstY; y <= lastY && firstX <= lastX; y++) {
      for (let x = firstX; x <= lastX; x++) visit(this.wrappedCellAt(x, y));
    }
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
    return this.isPlain ? cell + this.offsets[direction] : this.anyNeighbour(cell, direction);
  }

  /** The directions in which a step from this cell crosses a seam. */
  seamAt(cell: number): number {
    return this.seams === undefined ? 0 : this.seams[cell];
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

  /** x in units that make every cell's centre a whole number: half cells along shifted lines. */
  latticeX(cell: number): number {
    return this.isSquare || !this.shiftsRows ? this.xOf(cell) : 2 * this.xOf(cell) + this.shiftOf(cell);
  }

  latticeY(cell: number): number {
    return this.isSquare || this.shiftsRows ? this.yOf(cell) : 2 * this.yOf(cell) + this.shiftOf(cell);
  }

  latticePointOf(cell: number): Point {
    return new CellPoint(this.latticeX(cell), this.latticeY(cell));
  }

  /** The shorter way round to a box on the lattice, given the gap to it within the map and the box's width. */
  shorterAcross(gap: number, width: number): number {
    const period = this.isSquare || !this.shiftsRows ? this.width : 2 * this.width;
    return this.wrapsX ? Math.min(gap, period - gap - width) : gap;
  }

  shorterDown(gap: number, height: number): number {
    const period = this.isSquare || this.shiftsRows ? this.height : 2 * this.height;
    return this.wrapsY ? Math.min(gap, period - gap - height) : gap;
  }

  /** The square of the straight distance between two centres, the shorter way round. It is exact, so ties are ties. */
  squaredDistance(from: number, to: number): number {
    return this.squaredSpan(
      this.shorterAcross(Math.abs(this.latticeX(from) - this.latticeX(to)), 0),
      this.shorterDown(Math.abs(this.latticeY(from) - this.latticeY(to)), 0),
    );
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

  private anyNeighbour(cell: number, direction: number): number {
    const next = cell + this.offsets[this.isSquare ? direction : this.shiftOf(cell) * 8 + direction];
    return (this.seamAt(cell) >> direction) & 1 ? this.wrappedCellAt(this.xOf(next), this.yOf(next)) : next;
  }

  private findSeams(): Uint8Array {
    const { width, height, shiftsRows, border } = this;
    if (!this.isSquare && (shiftsRows ? this.wrapsY && height % 2 : this.wrapsX && width % 2)) {
      throw unsupported(`The layout ${this.layout}`, 'wrap', `Make the ${shiftsRows ? 'height' : 'width'} even.`);
    }
    const seams = new Uint8Array(this.cellCount);
    const mark = (cell: number): void => {
      for (let rest = this.edges | this.corners; rest !== 0; rest &= rest - 1) {
        const next = this.neighbour(cell, firstOf(rest));
        if (next !== this.wrappedCellAt(this.xOf(next), this.yOf(next))) seams[cell] |= 1 << firstOf(rest);
      }
    };
    if (this.wrapsX) this.forEachIn(-border, border - 1, 0, height, mark);
    if (this.wrapsY) this.forEachIn(0, width, -border, border - 1, mark);
    return seams;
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

function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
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
