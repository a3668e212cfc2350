import { BinaryHeap } from '../core/binary-heap.js';
import { Steps } from '../search/problem.js';
import type { AgentMap } from './map.js';

/** Beyond a doorway at some distance, cells count as this many times as far, and this much more. */
const DOORWAY_FACTOR = 3;
const DOORWAY_DISTANCE = 32;
/** A gap right beside the start counts as this far. It is a corridor that holds the start, and not a way out. */
export const DOORWAY_AT_HAND = 11;

export interface SpreadOptions {
  /** A room fills before the cells outside its door. */
  readonly roomsFirst?: boolean;
  /** Ground that costs more than the seeds' counts as that many times as far. */
  readonly byCost?: boolean;
}

const steps = new Steps();

/**
 * The order in which a crowd fills the cells round some others: the shortest walk comes first. It grows as far as it is
 * asked to. This is Dijkstra's algorithm on the shared heap, and not a `BestFirstSearch`, because each of many crowds
 * keeps its own half done, and that must take memory in proportion to the crowd and not to the map.
 */
export class Spread {
  /** The cells filled so far, in order. */
  readonly cells: number[] = [];
  /** Each cell that has been reached: how far it is, the narrowest gap on the way, and its place in `cells`. */
  readonly reached = new Map<number, { distance: number; width: number; place: number }>();
  /** It holds indexes into `queued`, since a cell's number may be too large for it. */
  private readonly queue = new BinaryHeap();
  private readonly queued: number[] = [];
  private readonly seedCost: number = 0;

  constructor(
    private readonly map: AgentMap,
    seeds: readonly number[],
    private readonly options: SpreadOptions = {},
  ) {
    for (const seed of seeds) {
      if (!map.view.isOpen(seed)) continue;
      this.seedCost = Math.max(this.seedCost, map.costAt(seed));
      this.reach(seed, 0, Infinity);
    }
  }

  /** The length of the walk from a cell; Infinity unless it is among the first `count` to be filled. */
  distanceOf(cell: number, count: number): number {
    while (this.cells.length < count && (this.reached.get(cell)?.place ?? Infinity) === Infinity && this.fillNext());
    const entry = this.reached.get(cell);
    return entry && entry.place < count ? entry.distance : Infinity;
  }

  /** Says whether any cell was left to fill. */
  fillNext(): boolean {
    const { map, queue, reached } = this;
    const { roomsFirst, byCost } = this.options;
    while (queue.size > 0) {
      const cell = this.queued[queue.pop()];
      const entry = reached.get(cell);
      if (!entry || entry.place < Infinity) continue;
      entry.place = this.cells.push(cell) - 1;
      map.view.stepsInto(cell, steps);
      for (let step = 0; step < steps.count; step++) {
        const beside = steps.nodes[step];
        const known = reached.get(beside)?.distance ?? Infinity;
        const price = byCost ? Math.max(1, map.costAt(beside) / this.seedCost) : 1;
        const distance = entry.distance + price * map.stepLength(beside, cell);
        if (distance >= known) continue;
        const width = roomsFirst ? Math.min(entry.width, map.stepWidth(cell, beside)) : Infinity;
        const beyondDoorway = entry.distance === 0 ? DOORWAY_AT_HAND : DOORWAY_FACTOR * distance + DOORWAY_DISTANCE;
        const counted = width < entry.width ? Math.max(distance, beyondDoorway) : distance;
        if (counted < known) this.reach(beside, counted, width);
      }
      return true;
    }
    return false;
  }

  private reach(cell: number, distance: number, width: number): void {
    this.reached.set(cell, { distance, width, place: Infinity });
    this.queue.push(this.queued.push(cell) - 1, distance);
  }
}
