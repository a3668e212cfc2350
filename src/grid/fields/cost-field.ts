/**
 * The cost from every cell to the cheapest goal, by Dijkstra's algorithm run backwards and kept up to date as in
 * Lifelong Planning A* (Koenig, Likhachev and Furcy 2004). A cell is queued while the best that its neighbours offer
 * differs from the cost that it last passed on. Building and repairing are thus one loop, which can stop anywhere.
 */

import { BinaryHeap } from '../../core/binary-heap.js';
import { Steps } from '../../search/problem.js';
import type { MovementCache } from '../derived/movement-cache.js';
import { QueryView } from '../derived/query-view.js';
import { firstOf, opposite, PORTAL, PORTALS } from '../map/directions.js';

export const NO_DIRECTION = -1;

/** Costs that differ by less than this share are equal, or rounding noise would carry a small repair across the map. */
const NOISE = 1 / 0x4000_0000_0000;
/** A move adds at least this share, so that costs fall strictly along a route, even over very cheap cells and free portals. */
const LEAST_STEP = 4 * NOISE;
/** What a free portal adds to a cost of 0, for the same reason. */
const FREE_MOVE = 1e-300;
/** Clearing this many cells takes about as long as one expansion. */
const CELLS_CLEARED_PER_EXPANSION = 128;

export class CostField {
  expanded = 0;
  generated = 0;
  readonly view: QueryView;
  /** For each cell, the least of a step's cost plus what the neighbour has passed on. Final once it `isSettled`. */
  readonly costs: Float64Array;
  /** The direction of the step that gives that cost, or `PORTAL`. */
  readonly directions: Int8Array;
  private readonly passedOn: Float64Array;
  private readonly queue = new BinaryHeap();
  private readonly portals = new Steps();
  /** Each goal's own cost. */
  private goals = new Map<number, number>();
  /** The arrays mean nothing below this cell. They are cleared in slices too, since the map may be huge. */
  private uncleared = 0;
  private version = 0;
  private hasFreePortals = false;

  constructor(
    readonly movement: MovementCache,
    goals: readonly number[],
    goalCosts?: readonly number[],
  ) {
    const { cellCount } = movement.shape;
    this.view = new QueryView(movement);
    this.costs = new Float64Array(cellCount);
    this.passedOn = new Float64Array(cellCount);
    this.directions = new Int8Array(cellCount);
    this.restart(goals, goalCosts);
  }

  /** Whether `costs` and `directions` may be read. */
  get isCleared(): boolean {
    return this.uncleared === 0;
  }

  /** Forgets everything but its memory. */
  restart(goals: readonly number[], goalCosts?: readonly number[]): void {
    this.goals = new Map();
    for (const [index, goal] of goals.entries()) {
      this.goals.set(goal, Math.min(goalCosts?.[index] ?? 0, this.goals.get(goal) ?? Infinity));
    }
    this.forget();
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

  /** A cell's cost, without the trace that free portals leave on it. */
  costOf(cell: number): number {
    const cost = this.costs[cell];
    if (!this.hasFreePortals) return cost;
    return Math.abs(cost) < 2 * FREE_MOVE ? 0 : Number(cost.toPrecision(12));
  }

  /** The cell to move to from this one; -1 at a goal, and where no route is known. */
  nextOf(cell: number): number {
    const direction = this.isCleared ? this.directions[cell] : NO_DIRECTION;
    if (direction === PORTAL) return this.bestPortalFrom(cell).exit;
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
    const { terrain } = this.movement;
    const reviewAround = (edited: number): void => {
      for (const cell of terrain.cellsAffectedBy(edited)) this.review(cell);
    };
    // Edits beyond the cells that are ever asked about would otherwise pile up in the queue without end.
    const isClogged = this.queue.size > 4 * this.costs.length;
    if (isClogged || !terrain.edits.replay(this.version, reviewAround)) this.forget();
  }

  private forget(): void {
    this.uncleared = this.costs.length;
    this.queue.size = 0;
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
    for (const goal of this.goals.keys()) this.review(goal);
  }

  /** Offers a cell's new, lower cost to the cells that can step into it. What is rare is kept out, so V8 inlines the rest. */
  private passOn(cell: number): void {
    const { costs } = this;
    const { shape, terrain, diagonalCost } = this.movement;
    const cost = costs[cell];
    const price = terrain.costAt(cell);
    const overEdge = plusStep(cost, price);
    const overCorner = plusStep(cost, price * diagonalCost);
    const entrances = this.view.entrances(cell);
    this.passedOn[cell] = cost;
    // The sides that gain are found first, with no branch to mispredict.
    let gaining = 0;
    for (let rest = entrances; rest !== 0; rest &= rest - 1) {
      const side = firstOf(rest);
      const offer = (shape.corners >> side) & 1 ? overCorner : overEdge;
      gaining |= +isLower(offer, costs[shape.neighbour(cell, side)]) << side;
    }
    for (let rest = gaining; rest !== 0; rest &= rest - 1) {
      const side = firstOf(rest);
      const previous = shape.neighbour(cell, side);
      const offer = (shape.corners >> side) & 1 ? overCorner : overEdge;
      // On a thin map that wraps, two sides may lead to one cell.
      if (isLower(offer, costs[previous])) this.assign(previous, offer, opposite(side));
    }
    if (diagonalCost === 1) this.breakTies(cell, entrances & shape.edges, overEdge);
    if (terrain.portals !== undefined) this.passThroughPortals(cell);
  }

  /** Where a diagonal costs no more, ties go to the other steps, or routes would zigzag. */
  private breakTies(cell: number, sides: number, offer: number): void {
    for (let rest = sides; rest !== 0; rest &= rest - 1) {
      const previous = this.movement.shape.neighbour(cell, firstOf(rest));
      if (offer === this.costs[previous] && this.directions[previous] >= 0)
        this.directions[previous] = opposite(firstOf(rest));
    }
  }

  private passThroughPortals(cell: number): void {
    const { costs, portals } = this;
    const cost = costs[cell];
    this.view.stepsInto(cell, portals, PORTALS);
    for (let portal = 0; portal < portals.count; portal++) {
      const offer = plusStep(cost, portals.costs[portal]);
      this.hasFreePortals ||= portals.costs[portal] === 0;
      if (isLower(offer, costs[portals.nodes[portal]])) this.assign(portals.nodes[portal], offer, PORTAL);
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
    for (const entrance of this.movement.terrain.portals?.entrances.get(cell)?.keys() ?? []) {
      if (this.directions[entrance] === PORTAL) this.review(entrance);
    }
  }

  /** Works a cell's cost out again from its neighbours. */
  private review(cell: number): void {
    const { view, passedOn } = this;
    let least = view.isOpen(cell) ? (this.goals.get(cell) ?? Infinity) : Infinity;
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
    const byPortal = this.movement.terrain.portals ? this.bestPortalFrom(cell).offer : Infinity;
    if (byPortal < least) {
      least = byPortal;
      best = PORTAL;
    }
    if (least === this.costs[cell]) this.directions[cell] = best;
    else this.assign(cell, least, best);
  }

  private bestPortalFrom(cell: number): { exit: number; offer: number } {
    const { portals } = this;
    let best = { exit: -1, offer: Infinity };
    this.view.stepsFrom(cell, portals, PORTALS);
    for (let portal = 0; portal < portals.count; portal++) {
      const offer = plusStep(this.passedOn[portals.nodes[portal]], portals.costs[portal]);
      this.hasFreePortals ||= portals.costs[portal] === 0;
      if (offer < best.offer) best = { exit: portals.nodes[portal], offer };
    }
    return best;
  }

  private assign(cell: number, cost: number, direction: number): void {
    const before = this.passedOn[cell];
    const lower = Math.min(cost, before);
    const isUnchanged = cost === before || Math.abs(cost - before) <= Math.abs(lower) * NOISE;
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
  const least = Math.abs(cost) * LEAST_STEP;
  return cost + (step > least ? step : least || FREE_MOVE);
}

function isLower(offer: number, cost: number): boolean {
  return offer + Math.abs(offer) * NOISE < cost;
}
