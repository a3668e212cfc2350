/** OPEN and CLOSED at any step of a trace. Moving either way costs only the events passed over. */
import type { TraceEvent } from 'wayfast';
import { eventAt, isExpansion, leavesBefore, NO_EVENT, slotOf, type Trace } from './trace.js';

export interface Lists {
  /** The front of OPEN, starting with the next node to leave. */
  readonly open: TraceEvent<number>[];
  /** The end of CLOSED, the latest first. */
  readonly closed: TraceEvent<number>[];
  readonly openCount: number;
  readonly closedCount: number;
}

export class Playhead {
  /** How many nodes have been taken from OPEN. */
  step = 0;
  /** The current events run from `first` up to, but not including, `end`. */
  first = 0;
  end = 0;
  /** One more than each slot's latest event, so that a large map's untouched slots need no filling. */
  private readonly latest: Int32Array;

  constructor(readonly trace: Trace) {
    this.latest = new Int32Array(trace.nodeCount * 2);
  }

  get length(): number {
    return this.trace.takings.length;
  }

  /** The event that began this step. */
  get taken(): TraceEvent<number> | undefined {
    return this.step > 0 ? eventAt(this.trace, this.trace.takings[this.step - 1]) : undefined;
  }

  /** What this step put in OPEN. */
  get additions(): TraceEvent<number>[] {
    const from = this.step > 0 ? this.trace.takings[this.step - 1] + 1 : 0;
    return Array.from({ length: this.end - from }, (_, index) => eventAt(this.trace, from + index));
  }

  /** Whether IDA* has just begun again. */
  get beginsPass(): boolean {
    return this.first > 0 && this.trace.takings[this.step - 1] === this.first + 1;
  }

  seek(step: number): this {
    const { trace, latest } = this;
    this.step = Math.min(step, this.length);
    const nextExpansion = trace.takings[this.step] ?? trace.nodes.length;
    // The start of a new pass belongs to the step after it, or it would wipe this one.
    const end = this.step > 0 && trace.passes.includes(nextExpansion - 1) ? nextExpansion - 1 : nextExpansion;
    for (let event = this.end; event < end; event++) latest[slotOf(trace, event)] = event + 1;
    for (let event = this.end - 1; event >= end; event--) latest[slotOf(trace, event)] = trace.earlier[event] + 1;
    this.end = end;
    this.first = trace.passes.findLast((pass) => pass < end) ?? 0;
    return this;
  }

  /** The latest event for a node, or `NO_EVENT`. */
  eventOf(node: number): number {
    const event = Math.max(this.latest[node * 2], this.latest[node * 2 + 1]) - 1;
    return event >= this.first ? event : NO_EVENT;
  }

  /** The path to the node just taken, from where its half of the search began. */
  pathToTaken(): number[] {
    const { trace, latest, taken } = this;
    if (!taken) return [];
    const way = [taken.node];
    const half = taken.backward ? 1 : 0;
    // The length is checked because IDA* may reach a node again by way of its own descendant.
    for (let node = taken.parent ?? -1; node >= 0 && way.length <= this.step; ) {
      way.push(node);
      node = trace.parents[latest[node * 2 + half] - 1];
    }
    return way.reverse();
  }

  lists(limit: number): Lists {
    const { trace, latest } = this;
    const open: number[] = [];
    const closed: number[] = [];
    let openCount = 0;
    let closedCount = 0;
    for (let event = this.end - 1; event >= this.first; event--) {
      if (latest[slotOf(trace, event)] !== event + 1) continue;
      if (isExpansion(trace, event)) {
        if (closedCount++ < limit) closed.push(event);
        continue;
      }
      openCount++;
      let place = open.length;
      while (place > 0 && leavesBefore(trace, event, open[place - 1])) place--;
      if (place < limit) open.splice(place, 0, event);
      if (open.length > limit) open.pop();
    }
    const whole = (event: number): TraceEvent<number> => eventAt(trace, event);
    return { open: open.map(whole), closed: closed.map(whole), openCount, closedCount };
  }
}
