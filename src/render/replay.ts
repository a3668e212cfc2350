/** Rebuilds OPEN and CLOSED from a search's events. */
import type { Point, TraceEvent } from '../index.js';
import { SortedList } from './sorted-list.js';

export type KeyOf<Node> = (node: Node) => unknown;

/** Tells points, ids and arrays such as puzzle boards apart. */
export function defaultKey(node: unknown): unknown {
  if (typeof node !== 'object') return node;
  return Array.isArray(node) ? node.join() : `${(node as Point).x},${(node as Point).y}`;
}

interface Listed<Node> {
  readonly event: TraceEvent<Node>;
  readonly key: unknown;
  readonly arrival: number;
}

function orderInOpen<Node>(one: Listed<Node>, other: Listed<Node>): number {
  return one.event.priority - other.event.priority || other.event.g - one.event.g || other.arrival - one.arrival;
}

/** One search, or one half of a bidirectional one. */
class Lists<Node> {
  /** Kept sorted, so that a step reads the front of OPEN without looking at the rest. */
  readonly open = new SortedList<Listed<Node>>(orderInOpen);
  /** In the order of closing. A node that has been reopened leaves a hole. */
  readonly closed: (Listed<Node> | undefined)[] = [];
  readonly inOpen = new Map<unknown, Listed<Node>>();
  readonly inClosed = new Map<unknown, number>();

  onEvent(listed: Listed<Node>): void {
    const { event, key } = listed;
    const earlier = this.inOpen.get(key);
    if (earlier) this.open.remove(earlier);
    const closedAt = this.inClosed.get(key);
    if (closedAt !== undefined) this.closed[closedAt] = undefined;
    if (leavesOpen(event)) {
      this.inOpen.delete(key);
      this.inClosed.set(key, this.closed.push(listed) - 1);
    } else {
      this.inClosed.delete(key);
      this.inOpen.set(key, listed);
      this.open.add(listed);
    }
  }

  dropAheadOf(key: unknown): void {
    const taken = this.inOpen.get(key);
    for (let [front] = this.open.first(1); taken && front !== taken; [front] = this.open.first(1)) {
      this.open.remove(front);
      this.inOpen.delete(front.key);
    }
  }
}

export function leavesOpen({ type }: TraceEvent<unknown>): boolean {
  return type === 'expand' || type === 'goal';
}

export class TraceReplay<Node = Point> {
  private readonly halves = [new Lists<Node>(), new Lists<Node>()];
  private arrivals = 0;
  private nextHalf = 0;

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
    this.expect(event);
    this.halves[half].onEvent({ event, key: this.keyOf(event.node), arrival: this.arrivals++ });
  }

  /**
   * Brings the node that is taken next to the front of OPEN. A bidirectional search does not report which half goes
   * next, or the nodes that it drops because they cannot beat the best meeting.
   */
  expect(next: TraceEvent<Node>): void {
    const { inOpen, inClosed } = this.halves[1];
    if (next.type !== 'expand' || inOpen.size + inClosed.size === 0) return;
    this.nextHalf = next.backward ? 1 : 0;
    this.halves[this.nextHalf].dropAheadOf(this.keyOf(next.node));
  }

  /** The front of OPEN, the next to leave first. The half that goes next comes before the other. */
  open(limit: number = Infinity): TraceEvent<Node>[] {
    const halves = this.nextHalf === 0 ? this.halves : this.halves.toReversed();
    return halves.flatMap(({ open }) => open.first(limit).map(({ event }) => event)).slice(0, limit);
  }

  /** The latest nodes of CLOSED, in the order of their closing. */
  closed(limit: number = Infinity): TraceEvent<Node>[] {
    const latest = this.halves.flatMap(({ closed }) => {
      const found: Listed<Node>[] = [];
      for (let index = closed.length - 1; index >= 0 && found.length < limit; index--) {
        const listed = closed[index];
        if (listed) found.push(listed);
      }
      return found;
    });
    latest.sort((one, other) => other.arrival - one.arrival);
    return latest
      .slice(0, limit)
      .map(({ event }) => event)
      .reverse();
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
      replay.expect(event);
      if (taken) yield stepFor(taken);
      if (taken && startsPass(event)) pass += 1;
      taken = leavesOpen(event) ? event : undefined;
    }
    replay.onEvent(event);
  }
  if (taken) yield stepFor(taken);
}
