import { describe, WayfastError } from '../../core/errors.js';
import type { QueryOptions } from '../../core/types.js';
import { Steps } from '../../search/problem.js';
import { firstOf, opposite, PORTALS, UP_LEFT } from '../map/directions.js';
import type { PortalEnds } from '../map/portals.js';
import type { Shape } from '../map/shape.js';
import type { MovementCache } from './movement-cache.js';

const FEW_CELLS = 8;
const EVERY_WAY = 0x1ff;

/** The map as one query sees it: without the cells that it avoids, and with one-way cells and extra costs applied. */
export class QueryView {
  readonly shape: Shape;
  private cellsAsked = 0;

  /** `avoided` lists the positions in which the unit may not stand, and is never empty. */
  constructor(
    readonly movement: MovementCache,
    readonly avoided?: readonly number[],
    readonly extraCost?: QueryOptions['extraCost'],
  ) {
    this.shape = movement.shape;
  }

  /** From a user's options. Cells to avoid are ignored under the unit at `start`. */
  static of(movement: MovementCache, { avoid, extraCost }: QueryOptions, start: number): QueryView {
    const { shape, size } = movement;
    const cells: number[] = [];
    for (const point of avoid ?? []) {
      const cell = shape.checkedPoint(point, 'cell to avoid');
      if (cell !== start) cells.push(cell);
    }
    const avoided = size === 1 || cells.length === 0 ? cells : positionsOver(shape, cells, size, start);
    return new QueryView(movement, avoided.length > 0 ? avoided : undefined, extraCost);
  }

  /** Whether the map has links, which are the moves that do not lead next door: portals, and steps across a seam. */
  get hasLinks(): boolean {
    return this.shape.wrap !== undefined || this.movement.terrain.portals !== undefined;
  }

  /** The ways in which links may leave or enter a cell: `PORTALS`, and the directions that cross a seam. */
  linksAt(cell: number): number {
    const { portals } = this.movement.terrain;
    return this.shape.seamAt(cell) | (portals?.exits.has(cell) || portals?.entrances.has(cell) ? PORTALS : 0);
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

  /**
   * Replaces the list's contents by each cell that one move leads to from this one, and what the move costs. `ways` has a
   * bit for each direction to try, and `PORTALS`.
   */
  stepsFrom(cell: number, steps: Steps, ways: number = EVERY_WAY): void {
    const { early, terrain } = this.movement;
    steps.count = 0;
    for (let rest = this.exits(cell) & ways; rest !== 0; ) {
      const direction = firstOf(rest & early || rest);
      const next = this.shape.neighbour(cell, direction);
      steps.add(next, this.costOfEntering(next, direction));
      rest ^= 1 << direction;
    }
    if (terrain.portals !== undefined && ways >= PORTALS) this.addPortals(cell, terrain.portals.exits, steps);
    if (this.extraCost !== undefined) this.addExtras(cell, steps, true);
  }

  /** Likewise, each cell from which one move leads to this one. */
  stepsInto(cell: number, steps: Steps, ways: number = EVERY_WAY): void {
    const { portals } = this.movement.terrain;
    steps.count = 0;
    for (let rest = this.entrances(cell) & ways; rest !== 0; rest &= rest - 1) {
      steps.add(this.shape.neighbour(cell, firstOf(rest)), this.costOfEntering(cell, firstOf(rest)));
    }
    if (portals !== undefined && ways >= PORTALS) this.addPortals(cell, portals.entrances, steps);
    if (this.extraCost !== undefined) this.addExtras(cell, steps, false);
  }

  /** A bit for each direction in which a cell may be left. Only for hot loops and geometry: others use `stepsFrom`. */
  exits(cell: number): number {
    let exits = this.adjacent(cell);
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
    return this.adjacent(cell) & ~(((barred & 0x33) << 2) | ((barred & 0xcc) >> 2));
  }

  /** What a step in this direction into this cell costs. */
  costOfEntering(cell: number, direction: number): number {
    return this.movement.terrain.costAt(cell) * this.movement.lengthOf(direction);
  }

  /** What the query adds to a move. */
  extraFor(from: number, to: number): number {
    const { extraCost, shape } = this;
    if (extraCost === undefined) return 0;
    const value = extraCost(shape.pointOf(from), shape.pointOf(to));
    if (typeof value === 'number' && value >= 0) return value;
    const message = `extraCost returned ${describe(value)} for a move to (${shape.xOf(to)}, ${shape.yOf(to)}). It must return a number, 0 or more.`;
    throw new WayfastError('invalid-cost', message, {
      details: { option: 'extraCost', value },
    });
  }

  /** The cost of the one move between two cells in any of these ways; Infinity if there is none. */
  costOfMove(from: number, to: number, ways?: number): number {
    const steps = new Steps();
    this.stepsFrom(from, steps, ways);
    return steps.costTo(to);
  }

  /** The cost of the straight run of steps from one cell to another; Infinity if it is blocked, misses or meets a seam. */
  costOfRun(from: number, to: number): number {
    const direction = this.shape.directionBetween(from, to);
    let cost = 0;
    for (let cell = from; cell !== to; ) {
      if ((((this.exits(cell) & ~this.shape.seamAt(cell)) >> direction) & 1) === 0) return Infinity;
      cell = this.shape.neighbour(cell, direction);
      cost += this.costOfEntering(cell, direction);
    }
    return cost;
  }

  /** A portal that runs beside a step is merged with it, so that two cells are joined by the cheaper move alone. */
  private addPortals(cell: number, ends: PortalEnds, steps: Steps): void {
    const stepCount = steps.count;
    for (const [far, cost] of ends.get(cell) ?? []) {
      if (!this.isOpen(cell) || !this.isOpen(far)) continue;
      let step = 0;
      while (step < stepCount && steps.nodes[step] !== far) step += 1;
      if (step < stepCount) steps.costs[step] = Math.min(steps.costs[step], cost);
      else steps.add(far, cost);
    }
  }

  /** Drops the steps that the query forbids. */
  private addExtras(cell: number, steps: Steps, isLeaving: boolean): void {
    const { count, nodes, costs } = steps;
    steps.count = 0;
    for (let step = 0; step < count; step++) {
      const cost = costs[step] + (isLeaving ? this.extraFor(cell, nodes[step]) : this.extraFor(nodes[step], cell));
      if (cost < Infinity) steps.add(nodes[step], cost);
    }
  }

  private adjacent(cell: number): number {
    const { moves } = this.movement;
    const hidden = this.hiddenFrom(cell);
    return hidden === 0 ? moves.legal[cell] : moves.compute(cell, hidden);
  }
}

/** The positions in which a large unit would cover one of these cells, leaving out the cells under it at `start`. */
function positionsOver(shape: Shape, cells: readonly number[], size: number, start: number): number[] {
  const positions = new Set<number>();
  const covered = new Set<number>();
  const corner = shape.pointOf(start);
  shape.forEachIn(corner.x, corner.x + size - 1, corner.y, corner.y + size - 1, (cell) => covered.add(cell));
  for (const cell of cells) {
    const { x, y } = shape.pointOf(cell);
    if (!covered.has(cell)) shape.forEachIn(x - size + 1, x, y - size + 1, y, (position) => positions.add(position));
  }
  return [...positions];
}
