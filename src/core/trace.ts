/** Tracing wraps an expander and reports the entries that it adds, so an untraced search pays nothing for it. */
import { grown } from './arrays.js';
import type { Expander } from './best-first.js';
import { withoutRoundingNoise } from './binary-heap.js';
import type { Frontier } from './frontier.js';
import type { TraceEvent } from './types.js';

/** A user's listener, and how to name a node for it. */
export interface Listener<Node = unknown> {
  onEvent(event: TraceEvent<Node>): void;
  nameOf(node: number): Node;
}

export interface TraceableExpander extends Expander {
  scoresOf(frontier: Frontier, entry: number): { readonly h: number; readonly f: number };
}

/** What adding a node means, by where the node was before. */
const ADDITIONS = ['generate', 'improve', 'reopen'] as const;
const IN_OPEN = 1;
const IN_CLOSED = 2;

class Tracer implements Expander {
  readonly goal: number;
  readonly priorityPerCost: number;
  private places = new Uint8Array(0);
  private reported = 0;

  constructor(
    private readonly inner: TraceableExpander,
    private readonly listener: Listener,
  ) {
    this.goal = inner.goal;
    this.priorityPerCost = inner.priorityPerCost;
  }

  isGoal(node: number): boolean {
    return this.inner.isGoal(node);
  }

  seed(frontier: Frontier): void {
    this.inner.seed(frontier);
    this.reportAdditions(frontier);
  }

  expand(frontier: Frontier, entry: number): void {
    this.places[frontier.nodes[entry]] = IN_CLOSED;
    this.report('expand', frontier, entry);
    this.inner.expand(frontier, entry);
    this.reportAdditions(frontier);
  }

  arrive(frontier: Frontier, entry: number): void {
    this.report('goal', frontier, entry);
  }

  private reportAdditions(frontier: Frontier): void {
    while (this.reported < frontier.count) {
      const entry = this.reported++;
      const node = frontier.nodes[entry];
      if (node >= this.places.length) this.places = grown(this.places, node * 2 + 1);
      const type = ADDITIONS[this.places[node]];
      this.places[node] = IN_OPEN;
      this.report(type, frontier, entry);
    }
  }

  private report(type: TraceEvent['type'], frontier: Frontier, entry: number): void {
    const { listener } = this;
    const parent = frontier.parents[entry];
    const { h, f } = this.inner.scoresOf(frontier, entry);
    listener.onEvent({
      type,
      node: listener.nameOf(frontier.nodes[entry]),
      parent: parent < 0 ? undefined : listener.nameOf(frontier.nodes[parent]),
      g: frontier.costs[entry],
      h,
      f,
      priority: withoutRoundingNoise(frontier.priorities[entry]),
    });
  }
}

export function traced(expander: TraceableExpander, listener: Listener | undefined): Expander {
  return listener ? new Tracer(expander, listener) : expander;
}
