import { unsupported } from '../../core/options.js';
import type { Steps } from '../../search/problem.js';
import { firstOf } from '../map/directions.js';
import type { Shape } from '../map/shape.js';
import type { MovementCache } from './movement-cache.js';

/** The map as one query sees it: without the cells that it avoids, and with one-way cells applied. */
export class QueryView {
  readonly shape: Shape;
  private readonly avoided: Set<number> | undefined = undefined;

  /** `avoid` lists cells of the map. Those under the unit at `start` are ignored. */
  constructor(
    readonly movement: MovementCache,
    avoid?: readonly number[],
    start: number = 0,
  ) {
    const { shape, size } = movement;
    this.shape = shape;
    if (!avoid?.length) return;
    this.avoided = new Set();
    const corner = shape.pointOf(start);
    for (const cell of avoid) {
      const { x, y } = shape.pointOf(cell);
      if (x >= corner.x && x < corner.x + size && y >= corner.y && y < corner.y + size) continue;
      for (let row = Math.max(0, y - size + 1); row <= y; row++) {
        for (let column = Math.max(0, x - size + 1); column <= x; column++) this.avoided.add(shape.cellAt(column, row));
      }
    }
  }

  /** What, if anything, breaks the symmetry between paths that pruning and jump points rely on. */
  get obstacleToPruning(): string | undefined {
    const { thinWallCount, oneWayCount } = this.movement.terrain;
    if (!this.shape.isSquare) return `the layout ${this.shape.layout}`;
    if (thinWallCount > 0) return 'thin walls';
    if (oneWayCount > 0) return 'one-way cells';
    return this.avoided && 'avoid';
  }

  /** Throws if the algorithm `'jps'` cannot be used. */
  checkPruning(): void {
    const obstacle = this.obstacleToPruning;
    const details = obstacle === 'avoid' ? { option: obstacle } : { option: 'algorithm', value: 'jps' };
    if (obstacle) throw unsupported('The algorithm jps', details, 'Use auto, which picks a method that can.', obstacle);
  }

  isOpen(cell: number): boolean {
    return this.movement.terrain.open[cell] === 1 && !this.avoided?.has(cell);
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
    const { avoided, shape } = this;
    const { moves } = this.movement;
    if (avoided === undefined) return moves.legal[cell];
    let hidden = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (avoided.has(shape.neighbour(cell, direction))) hidden |= 1 << direction;
    }
    return hidden === 0 ? moves.legal[cell] : moves.compute(cell, hidden);
  }
}
