import type { DiagonalRule } from '../../core/types.js';
import { anticlockwiseOf, clockwiseOf, firstOf, opposite } from '../map/directions.js';
import type { Terrain } from '../map/terrain.js';

const CLEAR_WAYS_NEEDED: Readonly<Record<DiagonalRule, number>> = {
  always: 0,
  'at-most-one': 1,
  'no-obstacles': 2,
  never: 3,
};

/** Shared by every map of one rule and kind of cell, so that a small map costs little to set up. */
const tables = new Map<string, Uint8Array>();

/** A byte for each cell with the directions in which it may be left. One-way cells aside, every move can be undone. */
export class Moves {
  readonly legal: Uint8Array;
  private readonly clearWaysNeeded: number;
  /** The moves for each set of open neighbours, where there are no thin walls. */
  readonly byNeighbours: Uint8Array;

  constructor(
    private readonly terrain: Terrain,
    rule: DiagonalRule,
  ) {
    this.legal = new Uint8Array(terrain.shape.cellCount);
    this.clearWaysNeeded = CLEAR_WAYS_NEEDED[rule];
    const key = rule + terrain.shape.layout;
    this.byNeighbours =
      tables.get(key) ?? new Uint8Array(256).map((_, neighbours) => this.amid(neighbours, 0, undefined));
    tables.set(key, this.byNeighbours);
  }

  rebuild(): void {
    const { legal } = this;
    for (let cell = 0; cell < legal.length; cell++) legal[cell] = this.compute(cell, 0);
  }

  /** The moves from a cell if the neighbours in the directions `hidden` were walls. */
  compute(cell: number, hidden: number): number {
    const { open, shape, thinWalls, thinWallCount } = this.terrain;
    if (open[cell] === 0) return 0;
    let neighbours = 0;
    if (shape.isSquare && shape.seamAt(cell) === 0) {
      const below = cell + shape.stride;
      const above = cell - shape.stride;
      neighbours = open[cell + 1] | (open[below] << 1) | (open[cell - 1] << 2) | (open[above] << 3);
      neighbours |= (open[below + 1] << 4) | (open[below - 1] << 5) | (open[above - 1] << 6) | (open[above + 1] << 7);
    } else {
      for (let rest = shape.edges | shape.corners; rest !== 0; rest &= rest - 1) {
        neighbours |= open[shape.neighbour(cell, firstOf(rest))] << firstOf(rest);
      }
    }
    neighbours &= ~hidden;
    return thinWallCount === 0 ? this.byNeighbours[neighbours] : this.amid(neighbours, cell, thinWalls);
  }

  /** A diagonal step passes between two ways round its corner. No rule lets it through if thin walls bar both. */
  private amid(neighbours: number, cell: number, thinWalls: Uint8Array | undefined): number {
    const { shape } = this.terrain;
    const nearWalls = thinWalls?.[cell] ?? 0;
    let moves = neighbours & shape.edges & ~nearWalls;
    for (let rest = this.clearWaysNeeded > 2 ? 0 : neighbours & shape.corners; rest !== 0; rest &= rest - 1) {
      const diagonal = firstOf(rest);
      const farWalls = thinWalls?.[shape.neighbour(cell, diagonal)] ?? 0;
      const one = anticlockwiseOf(diagonal);
      const other = clockwiseOf(diagonal);
      const byOne = ~((nearWalls >> one) | (farWalls >> opposite(other))) & 1;
      const byOther = ~((nearWalls >> other) | (farWalls >> opposite(one))) & 1;
      const clearWays = (byOne & (neighbours >> one)) + (byOther & (neighbours >> other));
      if (byOne + byOther > 0 && clearWays >= this.clearWaysNeeded) moves |= 1 << diagonal;
    }
    return moves;
  }
}
