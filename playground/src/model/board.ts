/** The map being edited, as one array that is cheap to draw, undo, save and send to a worker. */
import { Grid, type Layout, Maze, type MazeSide, type Point, WayfastError } from 'wayfast';
import { type CellGeometry, cellGeometry, type Links } from '../../../src/render/index.js';

/** A browser's canvas, which holds the map at up to two pixels a cell, sets both limits. */
export const MAX_SIDE = 2 ** 13;
export const MAX_CELLS = 2 ** 24;

/** A text map writes a cost as one digit. */
export const MAX_COST_IN_TEXT = 9;

const MOST_CELLS_OF_A_SMALL_MAP = 2 ** 15;

export const WALL_BITS: Readonly<Record<MazeSide, number>> = { up: 1, right: 2, down: 4, left: 8 };
export const MAZE_SIDES = Object.keys(WALL_BITS) as readonly MazeSide[];
export const OPPOSITE: Readonly<Record<MazeSide, MazeSide>> = { up: 'down', right: 'left', down: 'up', left: 'right' };
export const STEPS: Readonly<Record<MazeSide, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export interface BoardData {
  readonly kind: 'grid' | 'maze';
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
  /** Row by row: a grid's costs, or the sum of a maze cell's `WALL_BITS`. */
  readonly cells: Float64Array;
}

export class Board implements BoardData {
  readonly kind: BoardData['kind'];
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
  readonly cells: Float64Array;
  readonly geometry: CellGeometry;
  /** Every cell changed so far. Whatever keeps a copy of the map remembers how far it has read. */
  readonly edits: number[] = [];

  constructor(readonly data: BoardData) {
    this.kind = data.kind;
    this.width = data.width;
    this.height = data.height;
    this.layout = data.layout;
    this.cells = data.cells;
    this.geometry = cellGeometry(data);
  }

  get isLarge(): boolean {
    return this.cells.length > MOST_CELLS_OF_A_SMALL_MAP;
  }

  get isHex(): boolean {
    return this.geometry.sides.length === 6;
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cellOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  costOf(cell: number): number {
    return this.kind === 'maze' ? 1 : this.cells[cell];
  }

  hasWall(point: Point, side: MazeSide): boolean {
    return (this.cells[this.cellOf(point)] & WALL_BITS[side]) !== 0;
  }

  set(cell: number, value: number): void {
    this.cells[cell] = value;
    this.edits.push(cell);
  }
}

export function samePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

export function beyond({ x, y }: Point, side: MazeSide): Point {
  return { x: x + STEPS[side].x, y: y + STEPS[side].y };
}

export function checkBoardSize(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_CELLS) return;
  const limit = `The playground shows up to ${MAX_CELLS} cells, and ${MAX_SIDE} on a side.`;
  throw new WayfastError('too-large', `The map is ${width} x ${height}. ${limit} Use wayfast solve for a larger one.`);
}

/** The cells alone. Portals and wrap are a scene's `links`. */
export function dataOf(map: Grid | Maze): BoardData {
  const { width, height } = map;
  checkBoardSize(width, height);
  const cells = new Float64Array(width * height);
  const wallsAt = (maze: Maze, x: number, y: number): number =>
    MAZE_SIDES.reduce((bits, side) => bits + (maze.hasWall(x, y, side) ? WALL_BITS[side] : 0), 0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = map instanceof Maze ? wallsAt(map, x, y) : map.costAt(x, y);
  }
  return map instanceof Maze
    ? { kind: 'maze', width, height, layout: 'square', cells }
    : { kind: 'grid', width, height, layout: map.layout, cells };
}

export function mapOf({ kind, width, height, layout, cells }: BoardData, links?: Links): Grid | Maze {
  const map = kind === 'maze' ? new Maze(width, height) : new Grid(width, height, { layout, wrap: links?.wrap });
  for (let cell = 0; cell < cells.length; cell++) writeCell(map, cell, cells[cell]);
  if (map instanceof Grid) for (const { from, to, cost } of links?.portals ?? []) map.addPortal(from, to, { cost });
  return map;
}

export function writeCell(map: Grid | Maze, cell: number, value: number): void {
  const x = cell % map.width;
  const y = Math.floor(cell / map.width);
  if (map instanceof Grid) map.setCost(x, y, value);
  else for (const side of MAZE_SIDES) map.setWall(x, y, side, (value & WALL_BITS[side]) !== 0);
}

/** Whether each cell is a wall or costs a whole number up to `maxCost`, which is all that a text format can hold. */
export function hasWholeCosts({ cells }: BoardData, maxCost: number): boolean {
  return cells.every((cost) => cost === Infinity || (Number.isInteger(cost) && cost <= maxCost));
}
