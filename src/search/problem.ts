/** A search problem as every textbook algorithm sees it. Grids, mazes, graphs and state spaces each pose one. */
import { describe, WayfastError } from '../core/errors.js';
import type { Workspace } from '../core/frontier.js';
import type { Limits } from '../core/search.js';
import type { Listener } from '../core/trace.js';
import type { Algorithm } from '../core/types.js';

/** A node's neighbours. One list is filled again and again, so that expanding allocates nothing. */
export class Steps {
  count = 0;
  readonly nodes: number[] = [];
  readonly costs: number[] = [];

  add(node: number, cost: number): void {
    this.nodes[this.count] = node;
    this.costs[this.count] = cost;
    this.count += 1;
  }

  /** The cost of the cheapest step to a node; Infinity if there is none. */
  costTo(node: number): number {
    let least = Infinity;
    for (let step = 0; step < this.count; step++)
      if (this.nodes[step] === node) least = Math.min(least, this.costs[step]);
    return least;
  }
}

export interface Problem {
  readonly workspace: Workspace;
  readonly start: number;
  /** True when h never falls by more than a step costs. A weighted search then keeps its bound without reopening. */
  readonly isConsistent: boolean;
  isGoal(node: number): boolean;
  /** 0 or more; Infinity where no goal can be reached. */
  estimate(node: number): number;
  /** Adds the steps out of a node to an empty list, in the order in which they are to be tried. */
  successors(node: number, steps: Steps): void;
  /** The problem seen from its goals, for `bidirectional`. Throws where steps cannot be followed backwards. */
  reversed(): ReversedProblem;
}

export interface ReversedProblem {
  readonly goals: readonly number[];
  /** Of the cost from the start to this node. */
  estimate(node: number): number;
  /** Adds the steps into a node: where each comes from, and what it costs going forwards. */
  predecessors(node: number, steps: Steps): void;
}

/** The algorithms that work on any `Problem`. */
export type TextbookAlgorithm = Exclude<Algorithm, 'auto' | 'jps' | 'any-angle'>;

export interface Method extends Limits {
  readonly algorithm: TextbookAlgorithm;
  readonly weight: number;
  readonly pathmax: boolean;
  /** Visit all that lies within `maxCost`, even where the estimate shows that the goal does not. */
  readonly exhaustive: boolean;
  /** The caller follows an ending of `'max-cost'` with an exact search, so this one need not reopen to be sure. */
  readonly isRetried?: boolean;
  readonly listener: Listener | undefined;
}

/** Checks what a user's heuristic returned. */
export function checkedEstimate(estimate: unknown, node: unknown): number {
  if (typeof estimate === 'number' && estimate >= 0) return estimate;
  const { x, y } = Object(node);
  const place = typeof x === 'number' && typeof y === 'number' ? `(${x}, ${y})` : describe(node);
  throw new WayfastError(
    'invalid-option',
    `The heuristic returned ${describe(estimate)} for ${place}. It must return a number, 0 or more.`,
    { details: { option: 'heuristic', value: estimate } },
  );
}
