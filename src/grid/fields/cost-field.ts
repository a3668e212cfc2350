/**
 * The cost from every cell to the cheapest goal, by Dijkstra's algorithm run backwards and kept up to date as in
 * Lifelong Planning A* (Koenig, Likhachev and Furcy 2004). A cell is queued while the best that its neighbours offer
 * differs from the cost that it last passed on. Building and repairing are thus one loop, which can stop anywhere.
 */

import { BinaryHeap } from '../../core/binary-heap.js';
import type { MovementCache } from '../derived/movement-cache.js';
import { QueryView } from '../derived/query-view.js';
import { firstOf, opposite } from '../map/directions.js';

export const NO_DIRECTION = -1;

/** Costs that differ by less than this share are equal, or rounding noise would carry a small repair across the map. */
const NOISE = 1 / 0x4000_0000_0000;
/** A step adds at least this share, so that costs fall strictly along a route even where cheap cells follow expensive ones. */
const LEAST_STEP = 4 * NOISE;
/** Clearing this many cells takes about as long as one expansion. */
const CELLS_CLEARED_PER_EXPANSION = 128;

export class CostField {
  expanded = 0;
  generated = 0;
  readonly view: QueryView;
  /** For each cell, the least of a step's cost plus what the neighbour has passed on. Final once it `isSettled`. */
  readonly costs: Float64Array;
  /** The step that gives that cost. */
  readonly directions: Int8Array;
  private readonly passedOn: Float64Array;
  private readonly queue = new BinaryHeap();
  private goals: ReadonlySet<number> = new Set();
  /** The arrays mean nothing below this cell. They are cleared in slices too, since the map may be huge. */
  private uncleared = 0;
  private version = 0;

  constructor(
    readonly movement: MovementCache,
    goals: readonly number[],
  ) {
    const { cellCount } = movement.shape;
    this.view = new QueryView(movement);
    this.costs = new Float64Array(cellCount);
    this.passedOn = new Float64Array(cellCount);
    this.directions = new Int8Array(cellCount);
    this.restart(goals);
  }

  /** Whether `costs` and `directions` may be read. */
  get isCleared(): boolean {
    return this.uncleared === 0;
  }

  /** Forgets everything but its memory. */
  restart(goals: Iterable<number>): void {
    this.goals = new Set(goals);
    this.uncleared = this.costs.length;
    this.queue.size = 0;
  }

  /** Queues the cells that the map's latest edits have put in doubt. */
  catchUp(): void {
    const version = this.movement.sync();
    if (version === this.version || !this.isCleared) return;
    this.reviewEdits();
    this.version = version;
  }

  /** Whether no work that is still queued can change this cell. */
  isSettled(cell: number): boolean {
    const { queue, costs } = this;
    if (!this.isCleared) return false;
    if (queue.size === 0 || !this.view.isOpen(cell)) return true;
    return costs[cell] === this.passedOn[cell] && costs[cell] < queue.lowestPriority;
  }

  /** The cell to step to from this one; -1 at a goal, and where no route is known. */
  nextOf(cell: number): number {
    const direction = this.isCleared ? this.directions[cell] : NO_DIRECTION;
    return direction === NO_DIRECTION ? -1 : this.movement.shape.neighbour(cell, direction);
  }

  /** Expands up to this many cells, and says whether the field is complete. */
  run(expansions: number): boolean {
    const { queue, costs, passedOn } = this;
    const limit = this.expanded + expansions;
    while (!this.isCleared && this.expanded < limit) this.clearSome();
    while (queue.size > 0 && this.expanded < limit) {
      const key = queue.lowestPriority;
      const cell = queue.pop();
      const cost = costs[cell];
      const before = passedOn[cell];
      // A replaced entry is skipped here, which is cheaper than finding it in the queue.
      if (cost === before || Math.min(cost, before) !== key) continue;
      this.expanded += 1;
      if (cost < before) this.passOn(cell);
      else this.withdraw(cell);
    }
    return this.isCleared && queue.size === 0;
  }

  /** Apart from `catchUp`, which every read calls, because a function that makes a closure allocates on each call. */
  private reviewEdits(): void {
    const { shape, terrain } = this.movement;
    const reviewAround = (edited: number): void => {
      for (const cell of shape.blockAround(edited)) this.review(cell);
    };
    // Edits beyond the cells that are ever asked about would otherwise pile up in the queue without end.
    const isClogged = this.queue.size > 4 * this.costs.length;
    if (isClogged || !terrain.edits.replay(this.version, reviewAround)) this.restart(this.goals);
  }

  private clearSome(): void {
    const end = this.uncleared;
    const start = Math.max(0, end - CELLS_CLEARED_PER_EXPANSION);
    this.costs.fill(Infinity, start, end);
    this.passedOn.fill(Infinity, start, end);
    this.directions.fill(NO_DIRECTION, start, end);
    this.uncleared = start;
    this.expanded += 1;
    if (start > 0) return;
    this.version = this.movement.sync();
    for (const goal of this.goals) this.review(goal);
  }

  /** Offers a cell's new, lower cost to the cells that can step into it. */
  private passOn(cell: number): void {
    const { costs, view } = this;
    const { shape, terrain } = this.movement;
    const cost = costs[cell];
    const price = terrain.costAt(cell);
    const overEdge = plusStep(cost, price);
    const overCorner = plusStep(cost, price * Math.SQRT2);
    this.passedOn[cell] = cost;
    for (let rest = view.entrances(cell); rest !== 0; rest &= rest - 1) {
      const side = firstOf(rest);
      const previous = shape.neighbour(cell, side);
      const offer = (shape.corners >> side) & 1 ? overCorner : overEdge;
      if (offer < costs[previous] * (1 - NOISE)) this.assign(previous, offer, opposite(side));
    }
  }

  /** Takes back a cost that has become too low, from the cells that relied on it. */
  private withdraw(cell: number): void {
    this.passedOn[cell] = Infinity;
    if (this.costs[cell] < Infinity) this.enqueue(cell, this.costs[cell]);
    for (let rest = this.view.entrances(cell); rest !== 0; rest &= rest - 1) {
      const side = firstOf(rest);
      const previous = this.movement.shape.neighbour(cell, side);
      if (this.directions[previous] === opposite(side)) this.review(previous);
    }
  }

  /** Works a cell's cost out again from its neighbours. */
  private review(cell: number): void {
    const { view, passedOn } = this;
    let least = this.goals.has(cell) && view.isOpen(cell) ? 0 : Infinity;
    let best = NO_DIRECTION;
    for (let rest = view.exits(cell); rest !== 0; rest &= rest - 1) {
      const direction = firstOf(rest);
      const next = view.shape.neighbour(cell, direction);
      const offer = plusStep(passedOn[next], view.costOfEntering(next, direction));
      if (offer < least) {
        least = offer;
        best = direction;
      }
    }
    if (least === this.costs[cell]) this.directions[cell] = best;
    else this.assign(cell, least, best);
  }

  private assign(cell: number, cost: number, direction: number): void {
    const before = this.passedOn[cell];
    const lower = Math.min(cost, before);
    const isUnchanged = cost === before || Math.abs(cost - before) <= lower * NOISE;
    this.costs[cell] = isUnchanged ? before : cost;
    this.directions[cell] = direction;
    if (!isUnchanged) this.enqueue(cell, lower);
  }

  private enqueue(cell: number, key: number): void {
    this.generated += 1;
    this.queue.push(cell, key);
  }
}

function plusStep(cost: number, step: number): number {
  return cost + Math.max(step, cost * LEAST_STEP);
}
