/**
 * The cells live in `Cells`. A row of `Node` objects is made only when a program asks for it. From then on those
 * nodes, which are plain data that it may write to or replace, are read back before each search or clone.
 */
import { type Point, WayfastError, type Grid as WayfastGrid } from '../../index.js';
import { checkedPoint } from '../points.js';
import { Cells } from './cells.js';
import { type DiagonalMovement, ruleOf } from './movement.js';

/** One cell of a grid. Writing to `walkable` edits the grid. */
export class Node {
  /** The column. */
  x: number;
  /** The row. */
  y: number;
  /** False for a wall. */
  walkable: boolean;

  /** Makes a node, by default walkable. */
  constructor(x: number, y: number, walkable: boolean = true) {
    this.x = x;
    this.y = y;
    this.walkable = walkable;
  }
}

/** `matrix[y][x]` is a wall when truthy. */
export type Matrix = ArrayLike<ArrayLike<unknown>>;

/** Clockwise from the top, and then from the top left. */
const STEP_X = [0, 1, 0, -1, -1, 1, 1, -1];
const STEP_Y = [-1, 0, 1, 0, -1, -1, 1, 1];
const OPEN_SIDES_NEEDED = { always: 0, 'at-most-one': 1, 'no-obstacles': 2, never: Infinity };

/** A map of walkable and blocked cells. Searches leave it as it is, so it needs no cloning. */
export class Grid {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  private sharedCells: Cells;
  private nodeRows: Node[][] | undefined;
  /** The rows of `nodeRows` that nobody has asked for yet. */
  private unmadeRows: Set<number> | undefined;

  /** Makes a grid from rows of cells, at most 2^26 cells in all. */
  constructor(matrix: Matrix);
  /** Makes a grid of this size. Without a matrix, every cell is walkable. */
  constructor(width: number, height: number, matrix?: Matrix);
  constructor(first: number | Matrix | Cells, height?: number, matrix?: Matrix) {
    if (first instanceof Cells) this.sharedCells = first;
    else if (typeof first === 'object') this.sharedCells = cellsOf(first?.[0]?.length, first?.length, first);
    else this.sharedCells = cellsOf(Number(first ?? 0), Number(height ?? 0), matrix);
    this.width = this.sharedCells.width;
    this.height = this.sharedCells.height;
  }

  /** `nodes[y][x]`. */
  get nodes(): Node[][] {
    this.nodeRows ??= this.lazyRows();
    return this.nodeRows;
  }

  /** Replaces every node. */
  set nodes(rows: Node[][]) {
    this.nodeRows = rows;
    this.unmadeRows = undefined;
  }

  /** The node of a cell. It throws for a row outside the grid. */
  getNodeAt(x: number, y: number): Node {
    // Past the end of a row the original gives undefined, and programs test for that.
    if (!this.nodes[y]) checkedPoint('point', x, y, this.width, this.height);
    return this.nodes[y][x];
  }

  /** Whether a point is on the grid. */
  isInside(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** False for a wall, and outside the grid. */
  isWalkableAt(x: number, y: number): boolean {
    if (!this.isInside(x, y)) return false;
    this.checkCell(x, y);
    const row = this.madeRow(Number(y));
    return row ? row[x].walkable : this.sharedCells.isWalkable(x, y);
  }

  /** Opens or blocks a cell. */
  setWalkableAt(x: number, y: number, walkable: boolean): void {
    this.checkCell(x, y);
    const row = this.madeRow(Number(y));
    if (row) row[x].walkable = walkable;
    else this.sharedCells.setWalkable(x, Number(y), Boolean(walkable));
  }

  /** The nodes one step away: clockwise from the top, then the diagonal ones clockwise from the top left. */
  getNeighbors(node: Node, diagonalMovement: DiagonalMovement): Node[] {
    const needed = OPEN_SIDES_NEEDED[ruleOf(diagonalMovement)];
    const opening = (dx: number, dy: number): number => (this.isWalkableAt(node.x + dx, node.y + dy) ? 1 : 0);
    return STEP_X.flatMap((dx, step) => {
      const dy = STEP_Y[step];
      const fits = dx === 0 || dy === 0 || opening(dx, 0) + opening(0, dy) >= needed;
      return fits && opening(dx, dy) ? [this.nodes[node.y + dy][node.x + dx]] : [];
    });
  }

  /** A grid that can be edited apart. Nothing is copied until one of the two is written to. */
  clone(): Grid {
    return new Grid(this.currentCells().copy() as unknown as Matrix);
  }

  /** The grid as plain data, for `JSON.stringify`. */
  toJSON(): {
    /** The number of columns. */
    width: number;
    /** The number of rows. */
    height: number;
    /** The nodes, as `nodes[y][x]`. */
    nodes: Node[][];
  } {
    return { width: this.width, height: this.height, nodes: this.nodes };
  }

  /** @internal */
  currentCells(): Cells {
    const { width, height } = this;
    if (width !== this.sharedCells.width || height !== this.sharedCells.height) {
      this.sharedCells = Cells.from(width, height, (x, y) => this.nodes[y]?.[x]?.walkable);
    } else if (this.nodeRows) {
      for (let y = 0; y < height; y++) {
        const row = this.madeRow(y);
        if (row) for (let x = 0; x < width; x++) this.sharedCells.setWalkable(x, y, Boolean(row[x].walkable));
      }
    }
    return this.sharedCells;
  }

  private checkCell(x: number, y: number): void {
    const isCell = Number.isInteger(x) && Number.isInteger(y) && this.isInside(x, y);
    if (!isCell) checkedPoint('point', x, y, this.width, this.height);
  }

  private madeRow(y: number): Node[] | undefined {
    return this.unmadeRows?.has(y) ? undefined : this.nodeRows?.[y];
  }

  private lazyRows(): Node[][] {
    const rows: Node[][] = [];
    const { width, height } = this.sharedCells;
    const unmade = new Set<number>();
    for (let y = 0; y < height; y++) {
      const set = (row: Node[]): Node[] => {
        unmade.delete(y);
        Object.defineProperty(rows, y, { value: row, writable: true });
        return row;
      };
      const get = (): Node[] =>
        set(Array.from({ length: width }, (_, x) => new Node(x, y, this.sharedCells.isWalkable(x, y))));
      Object.defineProperty(rows, y, { get, set, enumerable: true, configurable: true });
      unmade.add(y);
    }
    this.unmadeRows = unmade;
    return rows;
  }
}

const { isWalkableAt, getNeighbors } = Grid.prototype;

/** False for a grid whose program has put in rules of its own, which only its methods know. */
export function isPlain(grid: Grid): boolean {
  return grid.isWalkableAt === isWalkableAt && grid.getNeighbors === getNeighbors;
}

/** The grid as Wayfast searches it. A unit may always leave the cell it stands on, so that one is open. */
export function toWayfastGrid(grid: Grid, start: Point): WayfastGrid {
  const { width, height } = grid;
  const cells = isPlain(grid) ? grid.currentCells().copy() : Cells.from(width, height, grid.isWalkableAt.bind(grid));
  cells.setWalkable(start.x, start.y, true);
  return cells.toGrid();
}

function cellsOf(width: number, height: number, matrix: Matrix | undefined): Cells {
  if (matrix !== undefined && (width === undefined || matrix?.length !== height || matrix[0]?.length !== width)) {
    const found = `it has ${matrix?.length ?? 'no'} rows of ${matrix?.[0]?.length ?? 'no'} cells`;
    const fix = 'Give matrix[y][x], with as many rows as the height and as many cells in each as the width.';
    throw new WayfastError('invalid-map', `Matrix size does not fit: ${found}. ${fix}`);
  }
  return Cells.from(width, height, (x, y) => !matrix?.[y][x]);
}
