/** What an EasyStar program has said about its tiles and points, and what that means for each cell of a Wayfast grid. */
import { type DiagonalRule, type Side, WayfastError } from '../../index.js';
import { PointTable } from './point-table.js';

/** The side from which a cell is entered. */
export type Direction = 'TOP' | 'TOP_RIGHT' | 'RIGHT' | 'BOTTOM_RIGHT' | 'BOTTOM' | 'BOTTOM_LEFT' | 'LEFT' | 'TOP_LEFT';

/** A side of a cell, by both its names, and where the neighbour on that side lies. */
interface WayIn {
  readonly direction: Direction;
  readonly side: Side;
  readonly dx: number;
  readonly dy: number;
}

type CellTest = (x: number, y: number) => boolean;

export const WAYS_IN: readonly WayIn[] = [
  { direction: 'TOP', side: 'up', dx: 0, dy: -1 },
  { direction: 'RIGHT', side: 'right', dx: 1, dy: 0 },
  { direction: 'BOTTOM', side: 'down', dx: 0, dy: 1 },
  { direction: 'LEFT', side: 'left', dx: -1, dy: 0 },
  { direction: 'TOP_RIGHT', side: 'up-right', dx: 1, dy: -1 },
  { direction: 'BOTTOM_RIGHT', side: 'down-right', dx: 1, dy: 1 },
  { direction: 'BOTTOM_LEFT', side: 'down-left', dx: -1, dy: 1 },
  { direction: 'TOP_LEFT', side: 'up-left', dx: -1, dy: -1 },
];

/** Stands for a cost of 0, which Wayfast does not have. */
const NEARLY_FREE = 1e-6;

export class Rules {
  /** The program's own arrays, which it may write to at any time. */
  tiles: ArrayLike<ArrayLike<unknown>> = [];
  acceptable: readonly unknown[] | undefined;
  diagonals = false;
  cornerCutting = true;
  readonly pointCosts = new PointTable<number>();
  readonly avoided = new PointTable<true>();
  readonly conditions = new PointTable<readonly Direction[]>();
  /** The cells whose point rules have changed since the grid was last painted. */
  readonly touched = new PointTable<true>();
  /** No point has ever cost less. */
  cheapestPoint = Infinity;
  private readonly tileCosts = new Map<string, number>();

  get width(): number {
    return this.tiles[0]?.length ?? 0;
  }

  get height(): number {
    return this.tiles.length;
  }

  get diagonal(): DiagonalRule {
    if (!this.diagonals) return 'never';
    return this.cornerCutting ? 'always' : 'no-obstacles';
  }

  setTileCost(tile: unknown, cost: number): void {
    this.tileCosts.set(String(tile), checkedCost(cost ?? 1, `tile ${tile}`) || NEARLY_FREE);
  }

  /** A cost of 0 leaves the tile's in force. */
  setPointCost(x: number, y: number, cost: number): void {
    const checked = checkedCost(cost ?? 0, `(${x}, ${y})`) || undefined;
    this.cheapestPoint = Math.min(this.cheapestPoint, checked ?? Infinity);
    this.setPoint(this.pointCosts, x, y, checked);
  }

  setPoint<Value>(table: PointTable<Value>, x: number, y: number, value: Value | undefined): void {
    table.set(Number(x), Number(y), value);
    this.touched.set(Number(x), Number(y), true);
  }

  clear<Value>(table: PointTable<Value>): void {
    this.touch(table);
    table.clear();
  }

  touch(table: PointTable<unknown>): void {
    for (const [x, y] of table.cells()) this.touched.set(x, y, true);
  }

  /** The cost of each tile that can be walked on. */
  costsByTile(): Map<unknown, number> {
    const costsByTile = this.acceptable?.map((tile): [unknown, number] => [
      tile,
      this.tileCosts.get(String(tile)) ?? 1,
    ]);
    return new Map(costsByTile?.filter(([, cost]) => cost < Infinity));
  }

  /** What a cell costs, given the cost of its tile if that is acceptable. */
  costAt(x: number, y: number, tileCost: number | undefined): number {
    if (tileCost === undefined || (this.isAvoided(x, y) && this.diagonal !== 'no-obstacles')) return Infinity;
    return this.isAvoided(x, y) ? tileCost : (this.pointCosts.get(x, y) ?? tileCost);
  }

  /** The sides from which a cell may be entered; undefined if nothing but walls limits them. */
  sidesAt(x: number, y: number, isAcceptable: CellTest): Side[] | undefined {
    const mindsCorners = this.diagonal === 'no-obstacles';
    // A step may pass the corner of an avoided point, so where walls forbid that, it is a cell with no way in instead.
    if (mindsCorners && this.isAvoided(x, y)) return [];
    if (this.conditions.isEmpty) return undefined;
    const isBeside = mindsCorners && WAYS_IN.some(({ dx, dy }) => this.conditions.get(x + dx, y + dy));
    if (!isBeside && !this.conditions.get(x, y)) return undefined;
    return WAYS_IN.filter((way) => this.allows(x, y, way, isAcceptable)).map(({ side }) => side);
  }

  /** Without corner cutting, a diagonal step must also be able to enter both cells that it passes between. */
  allows(x: number, y: number, { direction, dx, dy }: WayIn, isAcceptable: CellTest): boolean {
    if (!this.admits(x, y, direction)) return false;
    if (this.cornerCutting || dx === 0 || dy === 0) return true;
    return (
      isAcceptable(x + dx, y) &&
      isAcceptable(x, y + dy) &&
      this.admits(x + dx, y, dy < 0 ? 'TOP' : 'BOTTOM') &&
      this.admits(x, y + dy, dx < 0 ? 'LEFT' : 'RIGHT')
    );
  }

  /** A point that costs `Infinity` is as good as avoided. */
  isAvoided(x: number, y: number): boolean {
    return this.avoided.get(x, y) ?? this.pointCosts.get(x, y) === Infinity;
  }

  private admits(x: number, y: number, from: Direction): boolean {
    return this.conditions.get(x, y)?.includes(from) ?? true;
  }
}

/** With no tile to walk on, any cost will do. */
export function cheapestOf(costsByTile: Map<unknown, number>): number {
  return costsByTile.size === 0 ? 1 : [...costsByTile.values()].reduce((least, cost) => Math.min(least, cost));
}

function checkedCost(cost: number, subject: string): number {
  if (cost >= 0) return Number(cost);
  const message = `The cost of ${subject} cannot be ${cost}. Use a number, 0 or more.`;
  throw new WayfastError('invalid-cost', message, { details: { value: cost } });
}
