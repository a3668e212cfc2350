/**
 * The one best-first loop. It takes an entry from OPEN and makes one call to expand it; the expander owns the loop
 * over neighbours, which is where kinds of map and algorithms differ. A blocking search is one with no budget.
 */
import { CHEAPER, type Frontier } from './frontier.js';
import { costCeiling, type Ending, type Limits, type Search } from './search.js';

export interface Expander {
  /** The only goal, which spares a call for each node; or -1 to have `isGoal` asked. */
  readonly goal: number;
  /** No route through an entry costs less than its priority divided by this. Infinity where priorities say nothing. */
  readonly priorityPerCost: number;
  isGoal(node: number): boolean;
  /** Puts the start in OPEN. */
  seed(frontier: Frontier): void;
  expand(frontier: Frontier, entry: number): void;
  /** Called with the goal as it leaves OPEN. */
  arrive?(frontier: Frontier, entry: number): void;
}

export class BestFirstSearch implements Search {
  expanded = 0;
  /** The entry at which the route ends. */
  last = -1;
  /** An entry that left OPEN just as the budget ran out. */
  private waiting = -1;
  private hitMaxCost = false;
  /** Entries at this priority or above cannot lead to a route worth having. */
  private cutoff: number;
  private readonly maxCost: number;
  private readonly maxExpansions: number;

  constructor(
    readonly frontier: Frontier,
    readonly expander: Expander,
    limits: Limits,
  ) {
    this.maxCost = costCeiling(limits.maxCost);
    this.maxExpansions = limits.maxExpansions;
    this.cutoff = this.maxCost * expander.priorityPerCost;
  }

  get generated(): number {
    return this.frontier.count;
  }

  get cost(): number {
    return this.frontier.costs[this.last];
  }

  run(expansions: number): Ending | undefined {
    this.frontier.resume();
    try {
      if (this.frontier.count === 0) this.expander.seed(this.frontier);
      return this.expandUntil(Math.min(this.expanded + expansions, this.maxExpansions));
    } finally {
      this.frontier.pause();
    }
  }

  /** Expands these nodes again, if they are CLOSED, because the steps out of them may have become cheaper. */
  revisit(nodes: readonly number[]): void {
    const { frontier } = this;
    frontier.resume();
    try {
      for (const node of nodes) if (frontier.isClosed(node)) this.expander.expand(frontier, frontier.entryOf(node));
    } finally {
      frontier.pause();
    }
  }

  route(): number[] {
    return this.frontier.routeTo(this.last);
  }

  release(): void {
    this.frontier.release();
  }

  private expandUntil(limit: number): Ending | undefined {
    const { frontier, expander, maxCost } = this;
    // Looked up once, because with many kinds of expander in use V8 would search for the method on every call.
    const { goal, expand } = expander;
    let entry = this.waiting >= 0 ? this.waiting : frontier.pop();
    for (; entry >= 0; entry = frontier.pop()) {
      if (frontier.priorities[entry] > this.cutoff || frontier.costs[entry] > maxCost) {
        this.hitMaxCost = true;
        if (frontier.lowestPriority > this.cutoff) break;
      } else if (goal >= 0 ? frontier.nodes[entry] === goal : expander.isGoal(frontier.nodes[entry])) {
        this.last = entry;
        if (frontier.isSorted) break;
        // The rest of the goal's bucket may still hold a cheaper way.
        this.cutoff = frontier.priorities[entry] * CHEAPER;
      } else if (this.expanded < limit) {
        this.expanded += 1;
        expand.call(expander, frontier, entry);
      } else {
        this.waiting = entry;
        return this.expanded < this.maxExpansions ? undefined : 'max-expansions';
      }
    }
    if (this.last < 0) return this.hitMaxCost ? 'max-cost' : 'no-route';
    expander.arrive?.(frontier, this.last);
    return 'goal';
  }
}
