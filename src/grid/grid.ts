import { CREATE_ENGINE, type Engine, type MAP_TYPES, type Searchable } from '../core/engine.js';
import { badValue, describe, WayfastError } from '../core/errors.js';
import { ANY_VALUE, BOOLEAN, checkOptions, FUNCTION, oneOf, type Rules } from '../core/options.js';
import type { FinderOptions, PathResult, Point } from '../core/types.js';
import { opposite } from './map/directions.js';
import { Shape } from './map/shape.js';
import { Terrain } from './map/terrain.js';
import { drawText } from './map/text.js';
import { LAYOUTS, type Layout, SIDES, type Side, WRAPS, type Wrap } from './names.js';
import { GridEngine } from './search/engine.js';

/** The options of `new Grid`, `Grid.fromText` and `Grid.fromRows`. */
export interface GridOptions {
  /** The shape of the cells. Default `'square'`. */
  readonly layout?: Layout | undefined;
  /**
   * Makes opposite edges neighbours, diagonally too. Shifted rows must be even in number to wrap in y, and shifted
   * columns to wrap in x. By default the map does not wrap.
   */
  readonly wrap?: Wrap | undefined;
}

/** The options of `addPortal`. */
export interface PortalOptions {
  /** What the move costs: a finite number, 0 or more. The cell entered adds nothing. Default 1. */
  readonly cost?: number | undefined;
  /** Adds the portal back as well. Default false. */
  readonly twoWay?: boolean | undefined;
}

/** One move between two cells, in one direction. */
export interface Portal {
  /** The entrance. */
  readonly from: Point;
  /** The exit. */
  readonly to: Point;
  /** What the move costs. */
  readonly cost: number;
}

const GRID_RULES: Rules = { layout: oneOf(LAYOUTS), wrap: oneOf(WRAPS) };
const PORTAL_RULES: Rules = { cost: ANY_VALUE, twoWay: BOOLEAN };
const ROWS_RULES: Rules = { ...GRID_RULES, cost: FUNCTION };

/** A tile map of up to 2^26 cells. It may be edited at any time; finders and flow fields see it as it is now. */
export class Grid implements Searchable<Point> {
  /** @hidden */
  declare readonly [MAP_TYPES]: { readonly node: Point; readonly result: PathResult };
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The shape of the cells. */
  readonly layout: Layout;
  /** Which opposite edges are neighbours, if any. */
  readonly wrap: Wrap | undefined;
  /** @internal */
  readonly terrain: Terrain;

  /** A map on which every cell costs 1. */
  constructor(width: number, height: number, options: GridOptions = {}) {
    checkOptions(options, GRID_RULES, 'Grid');
    this.width = width;
    this.height = height;
    this.layout = options.layout ?? 'square';
    this.wrap = options.wrap;
    this.terrain = new Terrain(new Shape(width, height, this.layout, this.wrap));
  }

  /**
   * `#` is a wall, `.` or a space costs 1, and a digit from 1 to 9 is its cost. A short row is open to its end. If the
   * text begins with a line break, as a template literal may, the indentation that its rows share is dropped.
   */
  static fromText(text: string, options: GridOptions = {}): Grid {
    if (typeof text !== 'string') {
      throw badValue('invalid-map', 'Grid.fromText takes a string, not', text);
    }
    return drawText(text, (width, height) => new Grid(width, height, options));
  }

  /**
   * Reads `rows[y][x]`. By default 0 is open and 1 is a wall. For other tiles, the option `cost` returns each one's
   * cost.
   */
  static fromRows<Tile>(
    rows: ArrayLike<ArrayLike<Tile>>,
    options: GridOptions & { readonly cost?: ((tile: Tile, x: number, y: number) => number) | undefined } = {},
  ): Grid {
    checkOptions(options, ROWS_RULES, 'Grid.fromRows');
    const { layout, wrap, cost = openOrWall } = options;
    const width = rows?.[0]?.length;
    if (!width || typeof rows === 'string') {
      throw new WayfastError('invalid-map', 'Grid.fromRows takes an array of rows of tiles, such as [[0, 1], [0, 0]].');
    }
    const grid = new Grid(width, rows.length, { layout, wrap });
    for (let y = 0; y < grid.height; y++) {
      const row = rows[y];
      if (row?.length !== width) {
        const message = `rows[${y}] has ${row?.length ?? 'no'} cells but rows[0] has ${width}. Make every row the same length.`;
        throw new WayfastError('invalid-map', message);
      }
      for (let x = 0; x < width; x++) {
        const price = cost(row[x], x, y);
        if (price !== 1) grid.setCost(x, y, price);
      }
    }
    return grid;
  }

  /** What it costs to enter a cell; `Infinity` for a wall. */
  costAt(x: number, y: number): number {
    return this.terrain.costAt(cellOfPoint(this.terrain, x, y));
  }

  /** Any cost above 0. `Infinity` makes a wall. */
  setCost(x: number, y: number, cost: number): void {
    const cell = cellOfPoint(this.terrain, x, y);
    if (typeof cost !== 'number' || !(cost > 0)) {
      throw badValue(
        'invalid-cost',
        `The cost of (${x}, ${y}) cannot be`,
        cost,
        'Use a number above 0, or Infinity for a wall.',
      );
    }
    this.terrain.setCost(cell, cost);
  }

  /** Whether there is a thin wall along this edge of the cell. */
  hasThinWall(x: number, y: number, side: Side): boolean {
    const cell = cellOfPoint(this.terrain, x, y);
    const direction = directionOf(side, this.terrain.shape.edges);
    return (((this.terrain.thinWalls?.[cell] ?? 0) >> direction) & 1) === 1;
  }

  /** Puts up or takes down a wall along one edge of a cell. It blocks both ways. */
  setThinWall(x: number, y: number, side: Side, present: boolean = true): void {
    this.terrain.setThinWall(
      cellOfPoint(this.terrain, x, y),
      directionOf(side, this.terrain.shape.edges),
      Boolean(present),
    );
  }

  /** The sides from which a one-way cell may be entered; undefined for an ordinary cell. */
  oneWayAt(x: number, y: number): Side[] | undefined {
    const cell = cellOfPoint(this.terrain, x, y);
    const { barred, shape } = this.terrain;
    if (!barred?.[cell]) return undefined;
    const allowed = (shape.edges | shape.corners) & ~barred[cell];
    return SIDES.filter((_, side) => (allowed >> opposite(side)) & 1);
  }

  /** Lets a cell be entered only from these sides, corners included. Undefined makes it ordinary again. */
  setOneWay(x: number, y: number, enterFrom: readonly Side[] | undefined): void {
    const cell = cellOfPoint(this.terrain, x, y);
    if (enterFrom !== undefined && !Array.isArray(enterFrom)) {
      throw badValue('invalid-option', 'The sides are', enterFrom, "Give a list, such as ['left'].");
    }
    const sides = this.terrain.shape.edges | this.terrain.shape.corners;
    let barred = enterFrom ? sides : 0;
    for (const side of enterFrom ?? []) barred &= ~(1 << opposite(directionOf(side, sides)));
    this.terrain.setBarred(cell, barred);
  }

  /**
   * Adds one move between any two cells, or changes its cost. It is shut while either end is a wall or avoided. A large
   * unit takes it with its top-left cell, and must fit at both ends.
   */
  addPortal(from: Point, to: Point, options: PortalOptions = {}): void {
    checkOptions(options, PORTAL_RULES, 'addPortal');
    const { cost = 1, twoWay } = options;
    const [entrance, exit] = endsOf(this.terrain, from, to);
    if (!(Number.isFinite(cost) && cost >= 0)) {
      throw badValue('invalid-cost', 'The cost of a portal cannot be', cost, 'Use a finite number, 0 or more.');
    }
    this.terrain.setPortal(entrance, exit, cost);
    if (twoWay) this.terrain.setPortal(exit, entrance, cost);
  }

  /** Removes the portal in this direction only, and says whether there was one. */
  removePortal(from: Point, to: Point): boolean {
    return this.terrain.setPortal(...endsOf(this.terrain, from, to));
  }

  /** Every portal, shut or open. A two-way portal is listed once for each direction. */
  portals(): Portal[] {
    const { portals, shape } = this.terrain;
    return (portals?.list ?? []).map(({ from, to, cost }) => ({
      from: shape.pointOf(from),
      to: shape.pointOf(to),
      cost,
    }));
  }

  /** A copy that can be edited apart. Searching never needs one. */
  clone(): Grid {
    const copy = new Grid(this.width, this.height, { layout: this.layout, wrap: this.wrap });
    copy.terrain.copy(this.terrain);
    return copy;
  }

  /** @internal */
  [CREATE_ENGINE](options: FinderOptions): Engine<Point> {
    return new GridEngine(this.terrain, options);
  }
}

function cellOfPoint({ shape }: Terrain, x: number, y: number): number {
  return shape.checkedCell(x, y, 'point');
}

function endsOf({ shape }: Terrain, from: Point, to: Point): [number, number] {
  return [shape.checkedPoint(from, 'entrance'), shape.checkedPoint(to, 'exit')];
}

function directionOf(side: Side, allowed: number): number {
  const direction = SIDES.indexOf(side);
  if (direction >= 0 && (allowed >> direction) & 1) return direction;
  const choices = SIDES.filter((_, other) => (allowed >> other) & 1);
  throw new WayfastError('invalid-option', `The side ${describe(side)} must be one of ${choices.join(', ')}.`, {
    details: { value: side, choices },
  });
}

function openOrWall(tile: unknown, x: number, y: number): number {
  if (tile === 0 || tile === 1) return tile === 0 ? 1 : Infinity;
  const message = `rows[${y}][${x}] is ${describe(tile)}, but only 0 (open) and 1 (wall) have a meaning. Price other tiles with { cost: (tile) => number }.`;
  throw new WayfastError('invalid-map', message);
}
