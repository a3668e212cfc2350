/**
 * A Wayfast grid that follows an EasyStar program's tiles. Writes to those arrays give no notice, and reading them all
 * for each query would cost more than most searches. So a search runs on the tiles as last seen, and afterwards only
 * the part of the map that could hold a route as cheap is read again: if nothing there has changed, the answer stands.
 */
import { createFinder, type DiagonalRule, Grid, type PathResult, type Point, type SearchRun } from '../../index.js';
import { cheapestOf, type Rules } from './rules.js';

export class Mirror {
  private readonly grid: Grid;
  private readonly seenTiles: unknown[][];
  private readonly costsByTile: Map<unknown, number>;
  private readonly cheapestTile: number;
  private diagonal: DiagonalRule | undefined;
  /** A unit may always leave the cell it stands on, so that one is kept open. */
  private start: Point = { x: 0, y: 0 };
  /** Whether the grid has been edited since the search began. */
  private isEdited = false;

  private readonly isAcceptable = (x: number, y: number): boolean => this.costsByTile.has(this.seenTiles[y]?.[x]);

  constructor(private readonly rules: Rules) {
    const { width, height } = rules;
    this.grid = new Grid(width, height);
    this.seenTiles = Array.from({ length: height }, (_, y) => Array.from(rules.tiles[y]));
    this.costsByTile = rules.costsByTile();
    this.cheapestTile = cheapestOf(this.costsByTile);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.paint(x, y);
  }

  /** False once the program's grid has another size, or its tiles other costs. */
  get fits(): boolean {
    const { grid, rules } = this;
    const costsByTile = rules.costsByTile();
    if (grid.width !== rules.width || grid.height !== rules.height || costsByTile.size !== this.costsByTile.size)
      return false;
    return [...costsByTile].every(([tile, cost]) => this.costsByTile.get(tile) === cost);
  }

  begin(start: Point, goal: Point): SearchRun {
    const formerStart = this.start;
    this.start = start;
    this.followRules();
    for (const { x, y } of [formerStart, start]) this.paint(x, y);
    this.isEdited = false;
    return createFinder(this.grid, { diagonal: this.diagonal }).start(start, goal);
  }

  /** Whether the answer of the search begun last is right for the tiles and rules as they are now. */
  confirms({ cost }: PathResult, goal: Point): boolean {
    if (!this.fits) return false;
    this.followRules();
    const { start, grid } = this;
    const mostSteps = cost < Infinity ? cost / Math.min(this.cheapestTile, this.rules.cheapestPoint) : Infinity;
    const span = (from: number, to: number, size: number): [number, number] => [
      Math.max(0, Math.floor((from + to - mostSteps) / 2) - 1),
      Math.min(size, Math.ceil((from + to + mostSteps) / 2) + 2),
    ];
    const [left, right] = span(start.x, goal.x, grid.width);
    const [top, bottom] = span(start.y, goal.y, grid.height);
    for (let y = top; y < bottom; y++) this.followRow(y, left, right);
    return !this.isEdited;
  }

  private followRow(y: number, left: number, right: number): void {
    const row = this.rules.tiles[y];
    const seen = this.seenTiles[y];
    for (let x = left; x < right; x++) {
      if (row[x] === seen[x]) continue;
      seen[x] = row[x];
      this.paintAround(x, y);
    }
  }

  private followRules(): void {
    const { rules } = this;
    if (rules.diagonal !== this.diagonal) {
      this.diagonal = rules.diagonal;
      this.isEdited = true;
      for (const table of [rules.avoided, rules.conditions, rules.pointCosts]) rules.touch(table);
    }
    for (const [x, y] of rules.touched.cells()) this.paintAround(x, y);
    rules.touched.clear();
  }

  /** A cell has a say in which corners of its neighbours may be passed. */
  private paintAround(x: number, y: number): void {
    if (!Number.isInteger(x) || !Number.isInteger(y)) return;
    for (let row = Math.max(0, y - 1); row < Math.min(this.grid.height, y + 2); row++) {
      for (let column = Math.max(0, x - 1); column < Math.min(this.grid.width, x + 2); column++)
        this.paint(column, row);
    }
  }

  private paint(x: number, y: number): void {
    const { grid, rules, start } = this;
    let cost = rules.costAt(x, y, this.costsByTile.get(this.seenTiles[y][x]));
    // Any cost would do for the start; a tile's own keeps a uniform map uniform, and so fast.
    if (cost === Infinity && x === start.x && y === start.y) cost = this.cheapestTile;
    const sides = rules.sidesAt(x, y, this.isAcceptable);
    const formerSides = grid.oneWayAt(x, y);
    if (cost !== grid.costAt(x, y)) {
      grid.setCost(x, y, cost);
      this.isEdited = true;
    }
    if (sides || formerSides) {
      grid.setOneWay(x, y, sides);
      this.isEdited ||= grid.oneWayAt(x, y)?.join() !== formerSides?.join();
    }
  }
}
