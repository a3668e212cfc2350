import { type Point, WayfastError } from '../../index.js';
import { checkedPoint } from '../points.js';
import { Requests } from './requests.js';
import { type Direction, Rules } from './rules.js';

/** Finds paths over a grid of tiles, a little in each call of `calculate`. */
export class js {
  private readonly rules = new Rules();
  private readonly requests = new Requests(this.rules);
  private isSync = false;
  private iterations = Infinity;

  /** Makes an instance. Call `setGrid` and `setAcceptableTiles` before `findPath`. */
  constructor() {
    // The original's methods work apart from their object, as in `setInterval(easystar.calculate, 16)`.
    const methods = this as unknown as Record<string, () => unknown>;
    for (const name of Object.getOwnPropertyNames(js.prototype)) {
      if (name !== 'constructor') methods[name] = methods[name].bind(this);
    }
  }

  /** `grid[y][x]` is held by reference, so later writes to it take effect. */
  setGrid(grid: ArrayLike<ArrayLike<number>>): void {
    if (typeof grid?.length !== 'number' || Array.from(grid).some((row) => typeof row?.length !== 'number')) {
      throw new WayfastError('invalid-map', 'setGrid takes an array of rows of tiles, such as [[0, 1], [0, 0]].');
    }
    this.rules.tiles = grid;
  }

  /** The tiles that can be walked on. */
  setAcceptableTiles(tiles: readonly number[] | number): void {
    this.rules.acceptable = Array.isArray(tiles) ? tiles : [tiles];
  }

  /** What it costs to enter a tile of this type. The default is 1. */
  setTileCost(tileType: number, cost: number): void {
    this.rules.setTileCost(tileType, cost);
  }

  /** What it costs to enter one cell, in place of its tile's cost. */
  setAdditionalPointCost(x: number, y: number, cost: number): void {
    this.rules.setPointCost(x, y, cost);
  }

  /** Gives a cell its tile's cost again. */
  removeAdditionalPointCost(x: number, y: number): void {
    this.rules.setPoint(this.rules.pointCosts, x, y, undefined);
  }

  /** Gives every cell its tile's cost again. */
  removeAllAdditionalPointCosts(): void {
    this.rules.clear(this.rules.pointCosts);
  }

  /** Keeps paths out of a cell, whatever its tile. */
  avoidAdditionalPoint(x: number, y: number): void {
    this.rules.setPoint(this.rules.avoided, x, y, true);
  }

  /** Lets paths enter an avoided cell again. */
  stopAvoidingAdditionalPoint(x: number, y: number): void {
    this.rules.setPoint(this.rules.avoided, x, y, undefined);
  }

  /** Lets paths enter every avoided cell again. */
  stopAvoidingAllAdditionalPoints(): void {
    this.rules.clear(this.rules.avoided);
  }

  /** Lets a cell be entered only from these sides: with `[TOP]`, only by walking down into it. */
  setDirectionalCondition(x: number, y: number, allowedDirections: readonly Direction[]): void {
    this.rules.setPoint(this.rules.conditions, x, y, allowedDirections ? [...allowedDirections] : undefined);
  }

  /** Lets every cell be entered from any side again. */
  removeAllDirectionalConditions(): void {
    this.rules.clear(this.rules.conditions);
  }

  /** Allows diagonal steps. */
  enableDiagonals(): void {
    this.rules.diagonals = true;
  }

  /** The default: no diagonal steps. */
  disableDiagonals(): void {
    this.rules.diagonals = false;
  }

  /** The default: a diagonal step may pass between any two cells. */
  enableCornerCutting(): void {
    this.rules.cornerCutting = true;
  }

  /** Allows a diagonal step only if both cells that it passes between can be entered. */
  disableCornerCutting(): void {
    this.rules.cornerCutting = false;
  }

  /** Makes `calculate` finish every path and call its callback before returning. */
  enableSync(): void {
    this.isSync = true;
  }

  /** The default: callbacks are called later, from a timer. */
  disableSync(): void {
    this.isSync = false;
  }

  /** The most nodes that one call of `calculate` expands. The default is no limit. */
  setIterationsPerCalculation(iterations: number): void {
    this.iterations = Math.ceil(iterations);
  }

  /**
   * Asks for a path, and returns an id for `cancelPath`. The callback gets every cell, `null` with no route, or `[]`
   * when the start is the goal. An answer known at once needs no `calculate` and has no id. As in the original's
   * types, neither `null` nor the missing id is declared, so that programs written against those still compile.
   */
  findPath(
    startX: number,
    startY: number,
    endX: number,
    endY: number,
    callback: (path: { x: number; y: number }[]) => void,
  ): number {
    const { tiles, acceptable, width, height } = this.rules;
    if (!acceptable) throw new WayfastError('invalid-map', 'No tile is acceptable. Call setAcceptableTiles() first.');
    if (width === 0) throw new WayfastError('invalid-map', 'There is no grid. Call setGrid() with its rows first.');
    const start = checkedPoint('start', startX, startY, width, height);
    const goal = checkedPoint('goal', endX, endY, width, height);
    const deliver = (path: Point[] | null): void => {
      if (this.isSync) callback(path as Point[]);
      else setTimeout(() => callback(path as Point[]));
    };
    if (start.x === goal.x && start.y === goal.y) deliver([]);
    else if (!acceptable.includes(tiles[goal.y][goal.x])) deliver(null);
    else return this.requests.add({ start, goal, deliver });
    return undefined as never;
  }

  /** Drops a path that is not yet worked out, and says whether there was one. */
  cancelPath(instanceId: number): boolean {
    return this.requests.cancel(instanceId);
  }

  /** Works on the paths asked for, in order. */
  calculate(): void {
    this.requests.advance(this.isSync ? Infinity : this.iterations);
  }
}
