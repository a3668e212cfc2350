import { BestFirstSearch, type Expander } from '../core/best-first.js';
import type { Frontier } from '../core/frontier.js';
import { Steps } from '../search/problem.js';
import type { Space } from './space.js';

/**
 * The cost from each state to the goals, by Dijkstra's algorithm run backwards. It is grown only as far as it is asked
 * to, so a short query on a large map stays small. As an estimate it is consistent, and exact where it has reached.
 */
export class GoalTree implements Expander {
  readonly goal = -1;
  readonly priorityPerCost = 1;
  readonly search: BestFirstSearch;
  /** No state that is yet to be expanded is nearer the goals than this. */
  private radius = 0;
  private readonly frontier: Frontier;
  private readonly steps = new Steps();

  /** It holds the map's index of nodes until `release`, so other searches meanwhile borrow a second one. */
  constructor(
    private readonly space: Space,
    maxCost: number,
  ) {
    this.frontier = space.workspace.frontier();
    this.search = new BestFirstSearch(this.frontier, this, { maxCost, maxExpansions: Infinity });
    this.frontier.resume();
  }

  get hasReachedStart(): boolean {
    return this.radius === Infinity || this.frontier.isClosed(this.space.start);
  }

  /** Never more than the cost from this state to a goal, unless both are over `maxCost`. */
  estimate(state: number): number {
    const entry = this.frontier.entryOf(state);
    return entry < 0 ? this.radius : Math.min(this.frontier.costs[entry], this.radius);
  }

  grow(expansions: number): void {
    if (this.radius === Infinity) return;
    this.frontier.pause();
    if (this.search.run(expansions) !== undefined) this.radius = Infinity;
    this.frontier.resume();
  }

  release(): void {
    this.frontier.pause();
    this.search.release();
  }

  isGoal(): boolean {
    return false;
  }

  seed(frontier: Frontier): void {
    for (const goal of this.space.goals) if (frontier.improves(goal, 0)) frontier.add(goal, -1, 0, 0);
  }

  expand(frontier: Frontier, entry: number): void {
    const { space, steps } = this;
    this.radius = frontier.costs[entry];
    // No path comes back to the start.
    if (frontier.nodes[entry] === space.start) return;
    steps.count = 0;
    space.predecessors(frontier.nodes[entry], steps);
    for (let step = 0; step < steps.count; step++) {
      const cost = this.radius + steps.costs[step];
      if (cost < Infinity && frontier.improves(steps.nodes[step], cost)) {
        frontier.add(steps.nodes[step], entry, cost, cost);
      }
    }
  }
}
