/**
 * The state of a best-first search. Each way found to a node is appended as an entry and never changed, so a search
 * owns memory only for what it has touched, and any entry's chain of parents is a path of exactly its cost.
 * The one array as large as the map, from node to latest entry, is borrowed from a `Workspace` while the search runs.
 */
import { grown } from './arrays.js';
import { BinaryHeap, withoutRoundingNoise } from './binary-heap.js';
import { BucketQueue } from './bucket-queue.js';

/** A cost must fall below this share of the old one to count as cheaper, or rounding noise would reopen nodes. */
export const CHEAPER = 1 - 2 ** -44;

const FIRST_CAPACITY = 32;
const LARGEST_SPARE = 2 ** 21;
const MOST_REFILLED = 1024;
const LAST_BASE = 2 ** 29;
const NO_SLOTS = new Int32Array(0);

/** What all searches of one map share. */
export class Workspace {
  /** For each node, its latest entry plus the holder's base. Each holder's base is higher, so nothing is cleared. */
  slots: Int32Array = NO_SLOTS;
  holder: Frontier | undefined = undefined;
  nextBase = 1;
  busy = false;
  private second: Workspace | undefined = undefined;
  private readonly spares: Frontier[] = [];

  constructor(readonly nodeCount: number) {}

  /** An empty frontier. Give it back with `release` when done; one that is merely dropped is collected. */
  frontier(): Frontier {
    return this.spares.pop() ?? new Frontier(this);
  }

  keep(frontier: Frontier): void {
    if (this.spares.length < 2) this.spares.push(frontier);
  }

  /** This one, unless a search is running in it: the other half of a bidirectional one, or one that called back. */
  idle(): Workspace {
    if (!this.busy) return this;
    this.second ??= new Workspace(this.nodeCount);
    return this.second.idle();
  }
}

export class Frontier {
  count = 0;
  nodes = new Int32Array(FIRST_CAPACITY);
  /** The entry that each entry was reached from, or -1. */
  parents = new Int32Array(FIRST_CAPACITY);
  costs = new Float64Array(FIRST_CAPACITY);
  priorities = new Float64Array(FIRST_CAPACITY);
  /** 1 once the entry has left OPEN. */
  closed = new Uint8Array(FIRST_CAPACITY);
  /** A byte for the expander's own use, such as the direction of arrival. */
  tags = new Uint8Array(FIRST_CAPACITY);
  /**
   * Entries from this one on join the queue only when it is next read. That keeps `add` small enough for V8 to inline
   * into every expander; a call would box its costs.
   */
  private queued = 0;
  private slots: Int32Array = NO_SLOTS;
  private base = 0;
  private lender: Workspace;
  /** Refilling on every slice would take quadratic time, so a search about as large as the index gets its own. */
  private own: Workspace | undefined = undefined;
  private links = new Int32Array(FIRST_CAPACITY);
  private readonly heap = new BinaryHeap();
  private buckets: BucketQueue | undefined = undefined;
  private spareBuckets: BucketQueue | undefined = undefined;

  constructor(private readonly home: Workspace) {
    this.lender = home;
  }

  /** Whether entries leave OPEN strictly by priority. */
  get isSorted(): boolean {
    return this.buckets === undefined;
  }

  /** No entry in OPEN has a priority below this. */
  get lowestPriority(): number {
    this.enqueue();
    return (this.buckets ?? this.heap).lowestPriority;
  }

  /** Sorts OPEN into buckets of this width instead of a heap. Call it before adding anything. */
  useBuckets(width: number, firstPriority: number, defersFarEntries: boolean = false): void {
    this.spareBuckets ??= new BucketQueue();
    this.buckets = this.spareBuckets;
    this.buckets.reset(width, firstPriority, defersFarEntries);
  }

  /** Borrows the node index, and refills it if another search has used it since. Pair it with `pause`. */
  resume(): void {
    let lender = this.own ?? this.home.idle();
    if (lender.holder === this && lender === this.lender) {
      lender.busy = true;
      return;
    }
    if (this.count > MOST_REFILLED + (lender.nodeCount >> 4)) {
      this.own = new Workspace(lender.nodeCount);
      lender = this.own;
    }
    lender.busy = true;
    const length = Math.max(lender.nodeCount, this.slots.length);
    if (lender.slots.length < length) lender.slots = new Int32Array(length);
    if (lender.nextBase > LAST_BASE) {
      // The bases are about to overflow, and starting them again would make old slots look new.
      lender.slots.fill(0);
      lender.nextBase = 1;
    }
    lender.holder = this;
    this.lender = lender;
    this.slots = lender.slots;
    this.base = lender.nextBase;
    const { slots, nodes, base } = this;
    for (let entry = 0; entry < this.count; entry++) slots[nodes[entry]] = base + entry;
  }

  pause(): void {
    this.lender.busy = false;
    this.lender.nextBase = this.base + this.count;
  }

  release(): void {
    if (this.lender.holder === this) this.lender.holder = undefined;
    this.lender = this.home;
    if (this.home.holder === this) this.home.holder = undefined;
    this.own = undefined;
    this.slots = NO_SLOTS;
    this.closed.fill(0, 0, this.count);
    this.count = 0;
    this.queued = 0;
    this.heap.size = 0;
    this.buckets = undefined;
    // One huge search should not tie up its memory for good.
    if (this.nodes.length > LARGEST_SPARE) Object.assign(this, new Frontier(this.home));
    this.home.keep(this);
  }

  /** For spaces that number their nodes as they meet them. */
  makeRoomFor(node: number): void {
    if (node < this.slots.length) return;
    this.slots = grown(this.slots, node * 2 + FIRST_CAPACITY);
    this.lender.slots = this.slots;
  }

  /** The latest entry for a node; negative when the search has not met it. */
  entryOf(node: number): number {
    return this.slots[node] - this.base;
  }

  isClosed(node: number): boolean {
    const entry = this.entryOf(node);
    return entry >= 0 && this.closed[entry] === 1;
  }

  improves(node: number, cost: number): boolean {
    const entry = this.slots[node] - this.base;
    return entry < 0 || cost < this.costs[entry] * CHEAPER;
  }

  /** Puts a node in OPEN, in place of any earlier entry for it, and returns the new entry. */
  add(node: number, parent: number, cost: number, priority: number): number {
    const entry = this.count++;
    if (entry === this.nodes.length) this.grow();
    this.slots[node] = this.base + entry;
    this.nodes[entry] = node;
    this.parents[entry] = parent;
    this.costs[entry] = cost;
    this.priorities[entry] = priority;
    return entry;
  }

  /** Moves the next entry from OPEN to CLOSED and returns it, or -1 when OPEN is empty. */
  pop(): number {
    this.enqueue();
    for (;;) {
      const entry =
        this.buckets === undefined ? this.heap.pop(this.costs) : this.buckets.pop(this.priorities, this.links);
      if (entry < 0) return -1;
      // A replaced entry is skipped here, which is cheaper than finding it in the queue.
      if (this.slots[this.nodes[entry]] - this.base === entry) {
        this.closed[entry] = 1;
        return entry;
      }
    }
  }

  /** The nodes from the start to this entry. */
  routeTo(last: number): number[] {
    const route: number[] = [];
    for (let entry = last; entry >= 0; entry = this.parents[entry]) route.push(this.nodes[entry]);
    return route.reverse();
  }

  private enqueue(): void {
    const { buckets, count, priorities } = this;
    if (buckets !== undefined) {
      if (count > this.links.length) this.links = grown(this.links, priorities.length);
      for (let entry = this.queued; entry < count; entry++) buckets.push(entry, priorities, this.links);
    } else {
      for (let entry = this.queued; entry < count; entry++) {
        this.heap.push(entry, withoutRoundingNoise(priorities[entry]), this.costs);
      }
    }
    this.queued = count;
  }

  private grow(): void {
    const capacity = this.nodes.length * 2;
    this.nodes = grown(this.nodes, capacity);
    this.parents = grown(this.parents, capacity);
    this.costs = grown(this.costs, capacity);
    this.priorities = grown(this.priorities, capacity);
    this.closed = grown(this.closed, capacity);
    this.tags = grown(this.tags, capacity);
  }
}
