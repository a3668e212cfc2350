/** A search's events in typed columns: bounded in size, and handed from a worker without copying. */
import type { TraceEvent } from 'wayfast';

/** At 45 bytes an event and 4 a step, a trace stays near 100 MB. */
export const MAX_EVENTS = 2 ** 21;

export const EVENT_TYPES = ['generate', 'improve', 'reopen', 'expand', 'goal'] as const;
export const TYPE_MASK = 7;
export const FIRST_EXPANSION_TYPE = EVENT_TYPES.indexOf('expand');
export const BACKWARD = 8;
export const NO_EVENT = -1;
const NO_PARENT = -1;
const SCORES = 4;
const FIRST_CAPACITY = 2 ** 10;

export interface Trace {
  /** Nodes are numbered from 0 to just under this. */
  readonly nodeCount: number;
  /** For each event: its place in `EVENT_TYPES`, plus `BACKWARD` in the half that runs from the goal. */
  readonly kinds: Uint8Array;
  readonly nodes: Int32Array;
  readonly parents: Int32Array;
  /** g, h, f and priority for each event. */
  readonly scores: Float64Array;
  /** The event before this one for the same node and half, which makes playing backwards as cheap as forwards. */
  readonly earlier: Int32Array;
  /** The events that take a node from OPEN. Each begins a step. */
  readonly takings: Int32Array;
  /** The events at which the search begins: one, or one for each pass of IDA*. */
  readonly passes: readonly number[];
  /** IDA*'s bound on f, for the events that carry one. */
  readonly bounds: ReadonlyMap<number, number>;
  /** Whether the search went on past the last event. */
  readonly isCut: boolean;
}

export function isExpansion(trace: Pick<Trace, 'kinds'>, event: number): boolean {
  return (trace.kinds[event] & TYPE_MASK) >= FIRST_EXPANSION_TYPE;
}

/** 1 in the half of a bidirectional search that runs from the goal, and otherwise 0. */
export function halfOf(trace: Pick<Trace, 'kinds'>, event: number): number {
  return trace.kinds[event] & BACKWARD ? 1 : 0;
}

/** Each node has two slots, as the halves of a bidirectional search may both hold it. */
export function slotOf(trace: Pick<Trace, 'kinds' | 'nodes'>, event: number): number {
  return trace.nodes[event] * 2 + halfOf(trace, event);
}

export function eventAt({ kinds, nodes, parents, scores, bounds }: Trace, event: number): TraceEvent<number> {
  const [g, h, f, priority] = scores.subarray(event * SCORES, (event + 1) * SCORES);
  const parent = parents[event] === NO_PARENT ? undefined : parents[event];
  const half = kinds[event] & BACKWARD ? { backward: true as const } : {};
  const pass = bounds.has(event) ? { bound: bounds.get(event) } : {};
  return {
    type: EVENT_TYPES[kinds[event] & TYPE_MASK],
    node: nodes[event],
    parent,
    g,
    h,
    f,
    priority,
    ...half,
    ...pass,
  };
}

/** Negative if the first event's node leaves OPEN before the second's. */
export function orderInOpen({ scores }: Trace, one: number, other: number): number {
  return (
    scores[one * SCORES + 3] - scores[other * SCORES + 3] ||
    scores[other * SCORES] - scores[one * SCORES] ||
    other - one
  );
}

export function buffersOf({ kinds, nodes, parents, scores, earlier, takings }: Trace): ArrayBufferLike[] {
  return [kinds, nodes, parents, scores, earlier, takings].map((column) => column.buffer);
}

function doubled<Column extends Uint8Array | Int32Array | Float64Array>(column: Column): Column {
  const larger = new (column.constructor as new (length: number) => Column)(column.length * 2);
  larger.set(column);
  return larger;
}

export class Recorder<Node> {
  isFull = false;
  private count = 0;
  private kinds = new Uint8Array(FIRST_CAPACITY);
  private nodes = new Int32Array(FIRST_CAPACITY);
  private parents = new Int32Array(FIRST_CAPACITY);
  private scores = new Float64Array(FIRST_CAPACITY * SCORES);
  private readonly takings: number[] = [];
  private readonly passes: number[] = [];
  private readonly bounds = new Map<number, number>();

  constructor(
    private readonly numberOf: (node: Node) => number,
    private readonly limit: number = MAX_EVENTS,
  ) {}

  readonly record = ({ type, node, parent, g, h, f, priority, backward, bound }: TraceEvent<Node>): void => {
    this.isFull = this.count === this.limit;
    if (this.isFull) return;
    if (this.count === this.kinds.length) this.grow();
    const event = this.count++;
    const kind = EVENT_TYPES.indexOf(type);
    this.kinds[event] = kind + (backward ? BACKWARD : 0);
    this.nodes[event] = this.numberOf(node);
    this.parents[event] = parent === undefined ? NO_PARENT : this.numberOf(parent);
    this.scores[event * SCORES] = g;
    this.scores[event * SCORES + 1] = h;
    this.scores[event * SCORES + 2] = f;
    this.scores[event * SCORES + 3] = priority;
    if (bound !== undefined) this.bounds.set(event, bound);
    if (kind >= FIRST_EXPANSION_TYPE) this.takings.push(event);
    else if (parent === undefined && !backward) this.passes.push(event);
  };

  finish(nodeCount: number): Trace {
    const { count, passes, bounds } = this;
    const trace: Trace = {
      nodeCount,
      kinds: this.kinds.subarray(0, count),
      nodes: this.nodes.subarray(0, count),
      parents: this.parents.subarray(0, count),
      scores: this.scores.subarray(0, count * SCORES),
      earlier: new Int32Array(count),
      takings: Int32Array.from(this.takings),
      passes,
      bounds,
      isCut: this.isFull,
    };
    const eventsBefore = new Int32Array(nodeCount * 2);
    for (let event = 0; event < count; event++) {
      const slot = slotOf(trace, event);
      trace.earlier[event] = eventsBefore[slot] - 1;
      eventsBefore[slot] = event + 1;
    }
    return trace;
  }

  private grow(): void {
    this.kinds = doubled(this.kinds);
    this.nodes = doubled(this.nodes);
    this.parents = doubled(this.parents);
    this.scores = doubled(this.scores);
  }
}
