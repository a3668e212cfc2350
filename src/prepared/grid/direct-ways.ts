/** Whether one walk and one scan lead from a cell to another. Nothing can be cheaper. See subgoals.ts for the terms. */
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { directionOf } from '../../grid/map/directions.js';
import type { Shape } from '../../grid/map/shape.js';

const { abs, imul, min, sign } = Math;

/** The length noted for any run at least this long. */
const LONG_RUN = 255;

/** Where the walk ends and the scan begins. */
export function cornerOf(shape: Shape, isFourWay: boolean, from: number, to: number): number {
  const down = shape.yOf(to) - shape.yOf(from);
  if (isFourWay) return from + imul(down, shape.stride);
  const across = to - from - imul(down, shape.stride);
  return from + imul(min(abs(across), abs(down)), sign(down) * shape.stride + sign(across));
}

export class DirectWays {
  /** For each cell and direction, the steps that can be taken before a wall. */
  private readonly runs: Uint8Array;
  private readonly shape: Shape;
  private readonly isFourWay: boolean;
  private readonly scanCost: number;
  private readonly walkCost: number;

  constructor({ shape, diagonal, costRange, moves }: MovementCache) {
    this.shape = shape;
    this.isFourWay = diagonal === 'never';
    this.scanCost = costRange.lowest;
    this.walkCost = this.scanCost * (this.isFourWay ? 1 : Math.SQRT2);
    this.runs = new Uint8Array(8 * shape.cellCount);
    for (let direction = 0; direction < (this.isFourWay ? 4 : 8); direction++) this.measure(moves.legal, direction);
  }

  /** Infinity if a wall is in the way. */
  costBetween(from: number, to: number): number {
    const { shape, isFourWay } = this;
    const down = shape.yOf(to) - shape.yOf(from);
    const across = to - from - imul(down, shape.stride);
    const walked = isFourWay ? abs(down) : min(abs(across), abs(down));
    const isWide = isFourWay || abs(across) > abs(down);
    const scanned = abs(isWide ? across : down) - (isFourWay ? 0 : walked);
    const walk = directionOf(isFourWay ? 0 : across, down);
    if (!this.isClear(from, walk, walked)) return Infinity;
    const corner = walked === 0 ? from : from + imul(walked, shape.offsets[walk]);
    if (!this.isClear(corner, isWide ? directionOf(across, 0) : directionOf(0, down), scanned)) return Infinity;
    return walked * this.walkCost + scanned * this.scanCost;
  }

  cornerBetween(from: number, to: number): number {
    return cornerOf(this.shape, this.isFourWay, from, to);
  }

  private isClear(from: number, direction: number, length: number): boolean {
    for (let gone = 0; gone < length; gone += LONG_RUN) {
      const cell = from + imul(gone, this.shape.offsets[direction]);
      if (this.runs[8 * cell + direction] < min(length - gone, LONG_RUN)) return false;
    }
    return true;
  }

  private measure(legal: Uint8Array, direction: number): void {
    const { runs } = this;
    const offset = this.shape.offsets[direction];
    for (let place = 0; place < legal.length; place++) {
      const cell = offset < 0 ? place : legal.length - 1 - place;
      if ((legal[cell] >> direction) & 1)
        runs[8 * cell + direction] = min(runs[8 * (cell + offset) + direction] + 1, LONG_RUN);
    }
  }
}
