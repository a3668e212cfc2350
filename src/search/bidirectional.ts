/**
 * A* from both ends. The two halves meeting proves nothing: the search goes on until one of them has no node left
 * whose f is below the cheapest meeting so far, which is exact under any admissible heuristic. Under a consistent one,
 * each half also bounds the rest of the other's routes, so they do not run through each other.
 */
import type { Expander } from '../core/best-first.js';
import { CHEAPER, type Frontier } from '../core/frontier.js';
import { costCeiling, type Ending, type Search } from '../core/search.js';
import { type Listener, type TraceableExpander, traced } from '../core/trace.js';
import { type Method, type Problem, type ReversedProblem, Steps } from './problem.js';

class Half implements TraceableExpander {
  readonly goal = -1;
  readonly priorityPerCost = 1;
  private readonly steps = new Steps();

  constructor(
    private readonly origins: readonly number[],
    readonly estimate: (node: number) => number,
    private readonly neighbours: (node: number, steps: Steps) => void,
  ) {}

  isGoal(): boolean {
    return false;
  }

  seed(frontier: Frontier): void {
    for (const node of this.origins) if (frontier.improves(node, 0)) frontier.add(node, -1, 0, this.estimate(node));
  }

  expand(frontier: Frontier, entry: number): void {
    const { steps } = this;
    steps.count = 0;
    this.neighbours(frontier.nodes[entry], steps);
    for (let step = 0; step < steps.count; step++) {
      const node = steps.nodes[step];
      const cost = frontier.costs[entry] + steps.costs[step];
      if (frontier.improves(node, cost)) frontier.add(node, entry, cost, cost + this.estimate(node));
    }
  }

  scoresOf(frontier: Frontier, entry: number): { h: number; f: number } {
    return { h: this.estimate(frontier.nodes[entry]), f: frontier.priorities[entry] };
  }
}

class Side {
  readonly expander: Expander;
  expanded = 0;
  /** This side's entry for the node of the cheapest meeting. */
  meeting = -1;

  constructor(
    readonly frontier: Frontier,
    readonly half: Half,
    listener: Listener | undefined,
  ) {
    this.expander = traced(half, listener);
  }
}

/** The margin covers the heap's rounding of priorities. */
const AS_CHEAP = CHEAPER * (1 - 1e-12);

export class BidirectionalSearch implements Search {
  cost = Infinity;
  /** The entry that has left OPEN and is yet to be expanded, which may be in the next slice. */
  private waiting = -1;
  private readonly isConsistent: boolean;
  private readonly forward: Side;
  private readonly backward: Side;

  constructor(
    problem: Problem,
    reversed: ReversedProblem,
    private readonly method: Method,
  ) {
    const { listener } = method;
    this.isConsistent = problem.isConsistent;
    this.forward = new Side(
      problem.workspace.frontier(),
      new Half([problem.start], problem.estimate.bind(problem), problem.successors.bind(problem)),
      listener,
    );
    this.backward = new Side(
      problem.workspace.frontier(),
      new Half(reversed.goals, reversed.estimate.bind(reversed), reversed.predecessors.bind(reversed)),
      listener && {
        nameOf: (node) => listener.nameOf(node),
        onEvent: (event) => listener.onEvent({ ...event, backward: true }),
      },
    );
  }

  get frontier(): Frontier {
    return this.forward.frontier;
  }

  get expanded(): number {
    return this.forward.expanded + this.backward.expanded;
  }

  get generated(): number {
    return this.forward.frontier.count + this.backward.frontier.count;
  }

  run(expansions: number): Ending | undefined {
    const { forward, backward } = this;
    forward.frontier.resume();
    backward.frontier.resume();
    try {
      if (forward.frontier.count === 0) {
        forward.expander.seed(forward.frontier);
        backward.expander.seed(backward.frontier);
        this.noteMeetings(forward, backward, 0);
      }
      return this.expandUntil(Math.min(this.expanded + expansions, this.method.maxExpansions));
    } finally {
      forward.frontier.pause();
      backward.frontier.pause();
    }
  }

  route(): number[] {
    const { forward, backward } = this;
    const rest = backward.frontier.routeTo(backward.meeting).reverse();
    return forward.frontier.routeTo(forward.meeting).concat(rest.slice(1));
  }

  release(): void {
    this.forward.frontier.release();
    this.backward.frontier.release();
  }

  private expandUntil(limit: number): Ending | undefined {
    const { forward, backward } = this;
    for (;;) {
      const hasFewerOpen = forward.frontier.count - forward.expanded <= backward.frontier.count - backward.expanded;
      const side = hasFewerOpen ? forward : backward;
      const other = hasFewerOpen ? backward : forward;
      if (this.waiting < 0) {
        const ending = this.endingReached();
        if (ending !== undefined) return ending;
        const entry = side.frontier.pop();
        if (entry < 0 || this.isHopeless(side, other, entry)) continue;
        this.waiting = entry;
      }
      if (this.expanded >= limit) return this.expanded < this.method.maxExpansions ? undefined : 'max-expansions';
      const firstNew = side.frontier.count;
      side.expanded += 1;
      side.expander.expand(side.frontier, this.waiting);
      this.waiting = -1;
      this.noteMeetings(side, other, firstNew);
    }
  }

  private endingReached(): Ending | undefined {
    const { forward, backward, cost } = this;
    const maxCost = costCeiling(this.method.maxCost);
    const bound = Math.max(forward.frontier.lowestPriority, backward.frontier.lowestPriority);
    if (bound < cost * AS_CHEAP && bound <= maxCost) return undefined;
    if (cost === Infinity && bound === Infinity) return 'no-route';
    if (cost > maxCost) return 'max-cost';
    forward.expander.arrive?.(forward.frontier, forward.meeting);
    return 'goal';
  }

  /** From a node that the other half has yet to settle, its end is at least its lowest f away, less its own h there. */
  private isHopeless({ frontier }: Side, other: Side, entry: number): boolean {
    if (!this.isConsistent || this.cost === Infinity) return false;
    const leastRest = other.frontier.lowestPriority - other.half.estimate(frontier.nodes[entry]);
    return frontier.costs[entry] + leastRest >= this.cost * AS_CHEAP;
  }

  private noteMeetings(side: Side, other: Side, firstEntry: number): void {
    for (let entry = firstEntry; entry < side.frontier.count; entry++) {
      const opposite = other.frontier.entryOf(side.frontier.nodes[entry]);
      if (opposite < 0) continue;
      const cost = side.frontier.costs[entry] + other.frontier.costs[opposite];
      if (cost < this.cost) {
        this.cost = cost;
        side.meeting = entry;
        other.meeting = opposite;
      }
    }
  }
}
