import type { Point } from '../../core/types.js';
import type { Steps } from '../../search/problem.js';
import { firstOf, opposite, UP_LEFT } from '../map/directions.js';
import type { Shape } from '../map/shape.js';
import type { MovementCache } from './movement-cache.js';

const FEW_CELLS = 8;

/** The map as one query sees it: without the cells that it avoids, and with one-way cells applied. */
export class QueryView {
  readonly shape: Shape;
  private cellsAsked = 0;

  /** `avoided` lists the positions in which the unit may not stand, and is never empty. */
  constructor(
    readonly movement: MovementCache,
    readonly avoided?: readonly number[],
  ) {
    this.shape = movement.shape;
  }

  /** From a user's points. Those under the unit at `start` are ignored. */
  static avoiding(movement: MovementCache, points: Iterable<Point> | undefined, start: number): QueryView {
    const { shape, size } = movement;
    const cells: number[] = [];
    for (const point of points ?? []) {
      const cell = shape.checkedPoint(point, 'cell to avoid');
      if (cell !== start) cells.push(cell);
    }
    const avoided = size === 1 ? cells : positionsOver(shape, cells, size, start);
    return new QueryView(movement, avoided.length > 0 ? avoided : undefined);
  }

  /** Whether every step is allowed just where the walls allow it, so that steps can be pruned by walls alone. */
  get isRegular(): boolean {
    const { thinWallCount, oneWayCount } = this.movement.terrain;
    return thinWallCount === 0 && oneWayCount === 0 && !this.avoided;
  }

  /** Makes the map's marks of avoided cells this query's, and says whether it has any. */
  markAvoided(): boolean {
    if (this.avoided === undefined) return false;
    this.movement.avoided.mark(this.avoided);
    return true;
  }

  /** The directions in which a cell's neighbour is avoided. */
  hiddenFrom(cell: number): number {
    return this.markAvoided() ? this.movement.tables.arrays.hidden[cell] : 0;
  }

  isOpen(cell: number): boolean {
    if (this.movement.terrain.open[cell] !== 1) return false;
    const { avoided } = this;
    if (avoided === undefined) return true;
    // A query that asks only about its ends is spared the marking.
    if (this.cellsAsked++ < FEW_CELLS) return !avoided.includes(cell);
    return (this.hiddenFrom(this.shape.neighbour(cell, UP_LEFT)) & (1 << opposite(UP_LEFT))) === 0;
  }

  /** Replaces the list's contents by each cell that one move leads to from this one, and what the move costs. */
  stepsFrom(cell: number, steps: Steps): void {
    steps.count = 0;
    for (let rest = this.exits(cell); rest !== 0; rest &= rest - 1) {
      const next = this.shape.neighbour(cell, firstOf(rest));
      steps.add(next, this.costOfEntering(next, firstOf(rest)));
    }
  }

  /** Likewise, each cell from which one move leads to this one. */
  stepsInto(cell: number, steps: Steps): void {
    steps.count = 0;
    for (let rest = this.entrances(cell); rest !== 0; rest &= rest - 1) {
      steps.add(this.shape.neighbour(cell, firstOf(rest)), this.costOfEntering(cell, firstOf(rest)));
    }
  }

  /** A bit for each direction in which a cell may be left. Only for hot loops and geometry: others use `stepsFrom`. */
  exits(cell: number): number {
    let exits = this.links(cell);
    const { barred } = this.movement.terrain;
    if (barred === undefined) return exits;
    for (let rest = exits; rest !== 0; rest &= rest - 1) {
      const direction = firstOf(rest);
      exits &= ~(barred[this.shape.neighbour(cell, direction)] & (1 << direction));
    }
    return exits;
  }

  /** The directions in which lie the neighbours from which a cell may be entered. */
  entrances(cell: number): number {
    const barred = this.movement.terrain.barred?.[cell] ?? 0;
    // Swaps each direction's bit with its opposite's.
    return this.links(cell) & ~(((barred & 0x33) << 2) | ((barred & 0xcc) >> 2));
  }

  /** What a step in this direction into this cell costs. */
  costOfEntering(cell: number, direction: number): number {
    return this.movement.terrain.costAt(cell) * this.shape.lengthOf(direction);
  }

  /** The cost of the straight run of steps from one cell to another; Infinity if it is blocked or misses. */
  costOfRun(from: number, to: number): number {
    const direction = this.shape.directionBetween(from, to);
    let cost = 0;
    for (let cell = from; cell !== to; ) {
      if (((this.exits(cell) >> direction) & 1) === 0) return Infinity;
      cell = this.shape.neighbour(cell, direction);
      cost += this.costOfEntering(cell, direction);
    }
    return cost;
  }

  private links(cell: number): number {
    const { moves } = this.movement;
    const hidden = this.hiddenFrom(cell);
    return hidden === 0 ? moves.legal[cell] : moves.compute(cell, hidden);
  }
}

/** The positions in which a large unit would cover one of these cells, leaving out the cells under it at `start`. */
function positionsOver(shape: Shape, cells: readonly number[], size: number, start: number): number[] {
  const positions = new Set<number>();
  const corner = shape.pointOf(start);
  for (const cell of cells) {
    const { x, y } = shape.pointOf(cell);
    if (x >= corner.x && x < corner.x + size && y >= corner.y && y < corner.y + size) continue;
    for (let row = Math.max(0, y - size + 1); row <= y; row++) {
      for (let column = Math.max(0, x - size + 1); column <= x; column++) positions.add(shape.cellAt(column, row));
    }
  }
  return [...positions];
}
