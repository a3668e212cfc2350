import { grown } from './arrays.js';

/** Multiplying by this and subtracting back (Veltkamp's split) rounds away a number's last 12 bits. */
const SPLITTER = 2 ** 12 + 1;
const LARGEST_SPLITTABLE = 1e300;

/** Sums that are equal on paper differ in their last bits. Rounding makes them tie, so that the tie rule applies. */
export function withoutRoundingNoise(priority: number): number {
  const scaled = priority * SPLITTER;
  return priority < LARGEST_SPLITTABLE ? scaled - (scaled - priority) : priority;
}

/**
 * Whole numbers, the lowest priority first. Where the caller passes `ties`, indexed by item, a tie goes to the larger
 * value there and then to the larger item. With a search's entries and their costs, that is the textbook's order.
 */
export class BinaryHeap {
  size = 0;
  private priorities = new Float64Array(16);
  private items = new Int32Array(16);

  get lowestPriority(): number {
    return this.size > 0 ? this.priorities[0] : Infinity;
  }

  push(item: number, priority: number, ties?: Float64Array): void {
    if (this.size === this.items.length) {
      this.priorities = grown(this.priorities, this.size * 2);
      this.items = grown(this.items, this.size * 2);
    }
    this.raise(this.size++, item, priority, ties);
  }

  /** The first item, or -1. The hole sinks to the bottom and the last item rises from there, which saves branches. */
  pop(ties?: Float64Array): number {
    if (this.size === 0) return -1;
    const { priorities, items } = this;
    const first = items[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      const isTie = ties !== undefined && priorities[child + 1] === priorities[child];
      child += isTie ? +winsTie(items[child + 1], items[child], ties) : +(priorities[child + 1] < priorities[child]);
      priorities[hole] = priorities[child];
      items[hole] = items[child];
      hole = child;
    }
    this.raise(hole, items[last], priorities[last], ties);
    return first;
  }

  private raise(from: number, item: number, priority: number, ties: Float64Array | undefined): void {
    const { priorities, items } = this;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      const above = priorities[parent];
      if (above < priority || (above === priority && (ties === undefined || winsTie(items[parent], item, ties)))) break;
      priorities[hole] = above;
      items[hole] = items[parent];
      hole = parent;
    }
    priorities[hole] = priority;
    items[hole] = item;
  }
}

function winsTie(item: number, rival: number, ties: Float64Array): boolean {
  return ties[item] > ties[rival] || (ties[item] === ties[rival] && item > rival);
}
