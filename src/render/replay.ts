/** Rebuilds OPEN and CLOSED from a search's events. */
import type { Point, TraceEvent } from '../index.js';
import { SortedList } from './sorted-list.js';

export type KeyOf<Node> = (node: Node) => unknown;

/** Tells points, ids and arrays such as puzzle boards apart. */
export function defaultKey(node: unknown): unknown {
  if (typeof node !== 'object') return node;
  return Array.isArray(node) ? node.join() : `${(node as Point).x},${(node as Point).y}`;
}

interface Waiting<Node> {
  readonly event: TraceEvent<Node>;
  readonly arrival: number;
}

function orderInOpen<Node>(one: Waiting<Node>, other: Waiting<Node>): number {
  return one.event.priority - other.event.priority || other.event.g - one.event.g || other.arrival - one.arrival;
}

/** One search, or one half of a bidirectional one. */
class Lists<Node> {
  /** Kept sorted, so that a step reads the front of OPEN without looking at the rest. */
  readonly open = new SortedList<Waiting<Node>>(orderInOpen);
  /** In the order of closing. A node that has been reopened leaves a hole. */
  readonly closed: (TraceEvent<Node> | undefined)[] = [];
  readonly inOpen = new Map<unknown, Waiting<Node>>();
  readonly inClosed = new Map<unknown, number>();
  private arrivals = 0;

  onEvent(event: TraceEvent<Node>, key: unknown): void {
    const earlier = this.inOpen.get(key);
    if (earlier) this.open.remove(earlier);
    const closedAt = this.inClosed.get(key);
    if (closedAt !== undefined) this.closed[closedAt] = undefined;
    if (leavesOpen(event)) {
      this.inOpen.delete(key);
      this.inClosed.set(key, this.closed.push(event) - 1);
    } else {
      const waiting = { event, arrival: this.arrivals++ };
      this.inClosed.delete(key);
      this.inOpen.set(key, waiting);
      this.open.add(waiting);
    }
  }
}

export function leavesOpen({ type }: TraceEvent<unknown>): boolean {
  return type === 'expand' || type === 'goal';
}

export class TraceReplay<Node = Point> {
  private readonly halves = [new Lists<Node>(), new Lists<Node>()];

  constructor(private readonly keyOf: KeyOf<Node> = defaultKey) {}

  get openCount(): number {
    return this.halves[0].inOpen.size + this.halves[1].inOpen.size;
  }

  get closedCount(): number {
    return this.halves[0].inClosed.size + this.halves[1].inClosed.size;
  }

  onEvent(event: TraceEvent<Node>): void {
    const half = event.backward ? 1 : 0;
    if (startsPass(event) && this.halves[half].closed.length > 0) this.halves[half] = new Lists();
    this.halves[half].onEvent(event, this.keyOf(event.node));
  }

  /** The front of OPEN, the next to leave first. A backward half follows the forward one. */
  open(limit: number = Infinity): TraceEvent<Node>[] {
    return this.halves.flatMap(({ open }) => open.first(limit).map(({ event }) => event)).slice(0, limit);
  }

  /** The latest nodes of CLOSED, in the order of their closing. A backward half follows the forward one. */
  closed(limit: number = Infinity): TraceEvent<Node>[] {
    const latest: TraceEvent<Node>[] = [];
    for (const { closed } of this.halves.toReversed()) {
      for (let index = closed.length - 1; index >= 0 && latest.length < limit; index--) {
        const event = closed[index];
        if (event) latest.push(event);
      }
    }
    return latest.reverse();
  }
}

export function startsPass(event: TraceEvent<unknown>): boolean {
  return event.type === 'generate' && event.parent === undefined;
}

/** A node taken from OPEN, and the two lists as they stand after its expansion. */
export interface TraceStep<Node = Point> {
  /** From 1. */
  readonly step: number;
  /** From 1. Only IDA* makes more than one. */
  readonly pass: number;
  readonly taken: TraceEvent<Node>;
  /** The front of OPEN and the end of CLOSED, each of at most `listLimit` nodes. */
  readonly open: TraceEvent<Node>[];
  readonly closed: TraceEvent<Node>[];
  readonly openCount: number;
  readonly closedCount: number;
}

export interface StepOptions<Node> {
  /** Whole lists at every step grow with the square of the trace, so set this for a long one. */
  readonly listLimit?: number;
  readonly keyOf?: KeyOf<Node>;
}

export function* traceSteps<Node>(
  events: Iterable<TraceEvent<Node>>,
  { listLimit, keyOf }: StepOptions<Node> = {},
): Generator<TraceStep<Node>> {
  const replay = new TraceReplay(keyOf);
  let step = 0;
  let pass = 1;
  const stepFor = (taken: TraceEvent<Node>): TraceStep<Node> => ({
    step: ++step,
    pass,
    taken,
    open: replay.open(listLimit),
    closed: replay.closed(listLimit),
    openCount: replay.openCount,
    closedCount: replay.closedCount,
  });
  let taken: TraceEvent<Node> | undefined;
  for (const event of events) {
    if (leavesOpen(event) || startsPass(event)) {
      if (taken) yield stepFor(taken);
      if (taken && startsPass(event)) pass += 1;
      taken = leavesOpen(event) ? event : undefined;
    }
    replay.onEvent(event);
  }
  if (taken) yield stepFor(taken);
}
