/** The ids by which Posthoc joins a trace's events into a tree. They count from 1, because it takes 0 for no parent. */
import type { TraceEvent } from '../index.js';
import { type KeyOf, startsPass } from './replay.js';

export interface Link {
  readonly id: number;
  readonly pId: number | null;
}

/** Call the result with each event in order. Each half of a bidirectional search has its own ids. */
export function linker<Node>(
  events: readonly TraceEvent<Node>[],
  keyOf: KeyOf<Node>,
): (event: TraceEvent<Node>) => Link {
  const byParent = repeatsNodes(events, keyOf);
  const halves = [0, 1].map(() => ({ ids: new Map<unknown, Map<unknown, number>>(), expanding: 0 }));
  const parents: (number | null)[] = [null];
  return (event) => {
    const { type, node, parent, backward } = event;
    const half = halves[backward ? 1 : 0];
    const states = half.ids.get(keyOf(node)) ?? new Map<unknown, number>();
    const state = byParent && parent !== undefined ? keyOf(parent) : undefined;
    const known = states.get(state);
    const id = known ?? parents.push(null) - 1;
    half.ids.set(keyOf(node), states.set(state, id));
    if (type === 'expand') half.expanding = id;
    else if (type !== 'goal' || !known) parents[id] = parent === undefined ? null : half.expanding || null;
    return { id, pId: parents[id] };
  };
}

/** With a turn cost, a cell is a state for each heading, and so is generated once from each side. */
function repeatsNodes<Node>(events: readonly TraceEvent<Node>[], keyOf: KeyOf<Node>): boolean {
  const halves = [new Set<unknown>(), new Set<unknown>()];
  return events.some((event) => {
    const seen = halves[event.backward ? 1 : 0];
    if (startsPass(event)) seen.clear();
    return event.type === 'generate' && seen.size === seen.add(keyOf(event.node)).size;
  });
}
