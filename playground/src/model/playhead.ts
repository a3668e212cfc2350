/** OPEN and CLOSED at any step of a trace. Moving either way costs only the events passed over. */
import type { TraceEvent } from 'wayfast';
import { eventAt, halfOf, isExpansion, NO_EVENT, orderInOpen, slotOf, type Trace } from './trace.js';

/** Each node is given by its latest event. */
export interface Lists {
  /** OPEN in the order of leaving: the start's, then the goal's in a bidirectional search. */
  readonly open: readonly [forward: number[], backward: number[]];
  /** CLOSED, the latest first. */
  readonly closed: number[];
  /** The node of OPEN that a bidirectional search expands next, or `NO_EVENT`. */
  readonly next: number;
  /** How many nodes a bidirectional search has dropped from OPEN, because they cannot beat the best meeting. */
  readonly dropped: number;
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

  /** The events of this step that put a node in OPEN begin here. */
  get firstAddition(): number {
    return this.step > 0 ? this.trace.takings[this.step - 1] + 1 : 0;
  }

  /** What this step put in OPEN. */
  get additions(): TraceEvent<number>[] {
    const from = this.firstAddition;
    return Array.from({ length: this.end - from }, (_, index) => eventAt(this.trace, from + index));
  }

  /** The highest f that this pass of IDA* allows. */
  get bound(): number | undefined {
    return this.trace.bounds.get(this.first);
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

  lists(): Lists {
    const { trace, latest } = this;
    const open: [number[], number[]] = [[], []];
    const closed: number[] = [];
    let dropped = 0;
    const isTwoSided = trace.nodes.length > 1 && halfOf(trace, 1) === 1;
    // A drop has no event. It shows in a later expansion of a node that stood behind it in the same half.
    const rearmost = [NO_EVENT, NO_EVENT];
    const isPassedOver = (added: number): boolean =>
      rearmost[halfOf(trace, added)] !== NO_EVENT && orderInOpen(trace, added, rearmost[halfOf(trace, added)]) < 0;
    const noteTaking = (taking: number | undefined): number => {
      if (!isTwoSided || taking === undefined || eventAt(trace, taking).type === 'goal') return NO_EVENT;
      const added = trace.earlier[taking];
      if (!isPassedOver(added)) rearmost[halfOf(trace, added)] = added;
      return added;
    };
    const next = noteTaking(trace.takings[this.step]);
    for (let event = this.end - 1; event >= this.first; event--) {
      if (isExpansion(trace, event)) noteTaking(event);
      if (latest[slotOf(trace, event)] !== event + 1) continue;
      if (isExpansion(trace, event)) closed.push(event);
      else if (isPassedOver(event)) dropped++;
      else open[halfOf(trace, event)].push(event);
    }
    for (const half of open) half.sort((one, other) => orderInOpen(trace, one, other));
    return { open, closed, next, dropped };
  }
}
