import { type int, lowestBit, nearestInt } from './portable.js';

const BUCKETS: int = 1024;
const LAST_BUCKET = BUCKETS - 1;
const WORDS = BUCKETS / 32;
const REWIND = BUCKETS * 64;

/**
 * OPEN sorted only into buckets of nearly equal priority, each last in first out, so that nothing is compared.
 * The search stays exact by reopening improved nodes and by emptying the goal's bucket before it stops.
 */
export class BucketQueue {
  /** A ring of linked lists. A head means something only while its bit in `filled` is set. */
  private readonly heads: Int32Array = new Int32Array(BUCKETS);
  private readonly filled: Int32Array = new Int32Array(WORDS);
  private size: int = 0;
  private current: int = 0;
  private origin: number = 0.5;
  private bucketsPerUnit: number = 0.5;
  private defersFarEntries: boolean = false;
  private hasFarEntries: boolean = false;

  /** No entry in the queue has a priority below this. */
  get lowestPriority(): number {
    return this.origin + ((this.current as number) - 0.5) / this.bucketsPerUnit;
  }

  /**
   * An entry beyond the ring goes in its last bucket. From there it is taken early, which may cost a reopening but never
   * exactness. With `defersFarEntries` it goes round again instead, so priorities must not be very far apart.
   */
  reset(width: number, firstPriority: number, defersFarEntries: boolean): void {
    for (let word = 0; word < WORDS; word++) this.filled[word] = 0;
    this.size = 0;
    this.current = 0;
    // The middle of a bucket, so that rounding noise does not scatter the first priority's ties over two.
    this.origin = firstPriority;
    this.bucketsPerUnit = 1 / width;
    this.defersFarEntries = defersFarEntries;
    this.hasFarEntries = false;
  }

  /** `links` has a place for each entry, for the queue's own use. */
  // @inline
  push(entry: int, priorities: Float64Array, links: Int32Array): void {
    const heads = this.heads;
    const filled = this.filled;
    const place = (priorities[entry] - this.origin) * this.bucketsPerUnit;
    let bucket = this.current + LAST_BUCKET;
    if (place < bucket) bucket = Math.max(this.current, nearestInt(place));
    else this.hasFarEntries = this.defersFarEntries;
    bucket &= LAST_BUCKET;
    const word = filled[bucket >> 5];
    // -1 if the bucket was empty. Here and in `take`, arithmetic stands in for a branch that could not be predicted.
    links[entry] = heads[bucket] | (((word >> bucket) & 1) - 1);
    heads[bucket] = entry;
    filled[bucket >> 5] = word | (1 << bucket);
    this.size += 1;
  }

  /** An entry of the lowest bucket, or -1 when there is none. */
  // @inline
  pop(priorities: Float64Array, links: Int32Array): int {
    while (this.size > 0) {
      const entry = this.take(links);
      if (!this.hasFarEntries) return entry;
      if ((priorities[entry] - this.origin) * this.bucketsPerUnit < this.current + 1) return entry;
      this.push(entry, priorities, links);
    }
    return -1;
  }

  // @inline
  private take(links: Int32Array): int {
    const filled = this.filled;
    let current = this.current;
    let upcoming = filled[(current & LAST_BUCKET) >> 5] >> current;
    while (upcoming === 0) {
      current = (current | 31) + 1;
      upcoming = filled[(current & LAST_BUCKET) >> 5];
    }
    current += lowestBit(upcoming);
    if (current >= REWIND) {
      // Keeps the bucket number a small integer however long the path.
      this.origin += REWIND / this.bucketsPerUnit;
      current -= REWIND;
    }
    this.current = current;
    const bucket = current & LAST_BUCKET;
    const entry = this.heads[bucket];
    const next = links[entry];
    this.heads[bucket] = next;
    filled[bucket >> 5] &= ~((next >>> 31) << bucket);
    this.size -= 1;
    return entry;
  }
}
