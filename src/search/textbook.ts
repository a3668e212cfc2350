/** The best-first family as textbooks give it. Its members differ only in how they order OPEN and when they revisit. */
import { CHEAPER, type Frontier } from '../core/frontier.js';
import { hasTrait } from '../core/names.js';
import type { TraceableExpander } from '../core/trace.js';
import { type Method, type Problem, Steps } from './problem.js';

export class TextbookExpander implements TraceableExpander {
  readonly goal = -1;
  readonly priorityPerCost: number;
  private readonly isInformed: boolean;
  /** Local searches put only the newest children, sorted, at the front of OPEN. */
  private readonly isLocal: boolean;
  /** Searches that count steps keep the first way that they find to a node. */
  private readonly countsSteps: boolean;
  private readonly reopens: boolean;
  private readonly steps = new Steps();
  /** For each entry: its h or, where the search counts steps, its depth. */
  private readonly measures: number[] = [];
  private frontOfOpen = 0;

  constructor(
    private readonly problem: Problem,
    private readonly method: Method,
  ) {
    const { algorithm, weight, maxCost } = method;
    this.isInformed = hasTrait(algorithm, 'heuristic');
    this.isLocal = algorithm === 'dfs' || algorithm === 'cheapest-dfs' || algorithm === 'local-best-first';
    this.countsSteps = algorithm === 'bfs' || algorithm === 'dfs';
    const isExact = algorithm === 'astar' || algorithm === 'dijkstra';
    // Under a cost limit, a node first met by an expensive way must get another chance, or a route within it may be missed.
    this.reopens = (maxCost < Infinity && !method.isRetried) || (isExact && !(weight > 1 && problem.isConsistent));
    this.priorityPerCost = isExact && !method.exhaustive ? weight : Infinity;
  }

  isGoal(node: number): boolean {
    return this.problem.isGoal(node);
  }

  seed(frontier: Frontier): void {
    const { start } = this.problem;
    const measure = this.isInformed ? this.problem.estimate(start) : 0;
    frontier.makeRoomFor(start);
    this.measures[frontier.add(start, -1, 0, this.isLocal ? 0 : this.judge(0, measure))] = measure;
  }

  expand(frontier: Frontier, entry: number): void {
    const { steps } = this;
    steps.count = 0;
    this.problem.successors(frontier.nodes[entry], steps);
    if (this.isLocal) {
      this.putChildrenFirst(frontier, entry);
      return;
    }
    for (let step = 0; step < steps.count; step++) {
      const node = steps.nodes[step];
      const cost = frontier.costs[entry] + steps.costs[step];
      if (!this.admits(frontier, node, cost)) continue;
      const measure = this.measureOf(node, entry, steps.costs[step]);
      // Entries are numbered as they are added, which makes OPEN a plain queue for breadth-first search.
      const priority = this.countsSteps ? frontier.count : this.judge(cost, measure);
      this.measures[frontier.add(node, entry, cost, priority)] = measure;
    }
  }

  scoresOf(frontier: Frontier, entry: number): { h: number; f: number } {
    const measure = this.measures[entry];
    return { h: this.isInformed ? measure : 0, f: this.judge(frontier.costs[entry], measure) };
  }

  private putChildrenFirst(frontier: Frontier, entry: number): void {
    const { steps } = this;
    const children = [];
    for (let step = 0; step < steps.count; step++) {
      const node = steps.nodes[step];
      const cost = frontier.costs[entry] + steps.costs[step];
      if (!this.admits(frontier, node, cost)) continue;
      const measure = this.measureOf(node, entry, steps.costs[step]);
      children.push({ node, cost, measure, score: this.judge(cost, measure), priority: 0 });
    }
    for (const child of children.toSorted((one, other) => one.score - other.score).reverse()) {
      child.priority = --this.frontOfOpen;
    }
    for (const { node, cost, measure, priority } of children) {
      // Asked again, because two steps may lead to one node.
      if (this.admits(frontier, node, cost)) this.measures[frontier.add(node, entry, cost, priority)] = measure;
    }
  }

  private admits(frontier: Frontier, node: number, cost: number): boolean {
    frontier.makeRoomFor(node);
    const known = frontier.entryOf(node);
    if (known < 0) return true;
    if (cost >= frontier.costs[known] * CHEAPER) return false;
    return this.reopens || (!this.countsSteps && frontier.closed[known] === 0);
  }

  private measureOf(node: number, parent: number, stepCost: number): number {
    if (this.countsSteps) return this.measures[parent] + 1;
    if (!this.isInformed) return 0;
    const estimate = this.problem.estimate(node);
    return this.method.pathmax ? Math.max(estimate, this.measures[parent] - stepCost) : estimate;
  }

  /** The node's f. */
  private judge(cost: number, measure: number): number {
    return this.countsSteps || this.method.algorithm === 'greedy' ? measure : cost + this.method.weight * measure;
  }
}
