/**
 * Lists loop-free paths in order of cost, by Yen's method with Lawler's partition. A tree of costs to the goals gives
 * each spur a lower bound, so most are never searched, and leads the rest almost straight to a goal.
 */
import { BestFirstSearch } from '../core/best-first.js';
import { BinaryHeap } from '../core/binary-heap.js';
import { WayfastError } from '../core/errors.js';
import { CHEAPER } from '../core/frontier.js';
import { costCeiling, type Limits } from '../core/search.js';
import type { SearchStats } from '../core/types.js';
import { GoalTree } from './goal-tree.js';
import { MOST_PATH_NODES } from './names.js';
import type { Route, Space } from './space.js';
import { type Branch, SpurExpander } from './spur.js';

const TREE_SLICE = 16;

interface Spur {
  readonly index: number;
  readonly bound: number;
}

interface Candidate extends Branch {
  /** Once it has been listed: the spurs that are yet to be searched, the most promising last. */
  spurs?: Spur[];
}

export class Ranking {
  /** Whether `maxExpansions` ran out. */
  isStopped = false;
  private readonly tree: GoalTree;
  private readonly candidates: (Candidate | undefined)[] = [];
  /** A candidate waits here at its own cost until it is listed, and then at the bound of its next spur. */
  private readonly waiting = new BinaryHeap();
  /** The cheapest `wanted` candidates so far, the most expensive first. */
  private readonly shortlist = new BinaryHeap();
  private nodesHeld = 0;
  private expanded = 0;
  private generated = 0;

  /** `wanted` is the most paths that will be asked for, after the first. */
  constructor(
    private readonly space: Space,
    private readonly wanted: number,
    private readonly limits: Limits,
  ) {
    this.tree = new GoalTree(space, limits.maxCost);
  }

  get stats(): SearchStats {
    const { search } = this.tree;
    return { expanded: this.expanded + search.expanded, generated: this.generated + search.generated };
  }

  /** Every other route, cheapest first. */
  *after(first: Route): Generator<Route> {
    const { tree, waiting, candidates } = this;
    // A start that is a goal has one path.
    if (first.moves.length === 0) return;
    while (!tree.hasReachedStart) {
      this.isStopped = this.expansionsLeft === 0;
      if (this.isStopped) return;
      tree.grow(Math.min(TREE_SLICE, this.expansionsLeft));
    }
    this.nodesHeld = first.states.length;
    waiting.push(candidates.push({ route: first, fork: 0, taken: [] }) - 1, 0);
    while (waiting.size > 0 && !this.isStopped) {
      const id = waiting.pop();
      const candidate = candidates[id];
      if (!candidate) continue;
      if (candidate.spurs) this.searchSpurs(candidate, candidate.spurs);
      else {
        if (id > 0) yield candidate.route;
        candidate.spurs = this.spursOf(candidate);
      }
      const next = candidate.spurs.at(-1);
      if (next && this.isWorthSearching(next.bound)) waiting.push(id, next.bound);
    }
  }

  release(): void {
    this.tree.release();
  }

  private get expansionsLeft(): number {
    return this.limits.maxExpansions - this.stats.expanded;
  }

  /** The most that a new path may cost and still be of use. */
  private get maxCost(): number {
    return this.shortlist.size < this.wanted ? this.limits.maxCost : -this.shortlist.lowestPriority;
  }

  /** Once the shortlist is full, a tie adds nothing. On a grid nearly every spur is one. */
  private isWorthSearching(bound: number): boolean {
    if (this.shortlist.size === this.wanted) return bound < this.maxCost * CHEAPER;
    return bound < Infinity && bound <= costCeiling(this.maxCost);
  }

  private spursOf(branch: Branch): Spur[] {
    const spurs: Spur[] = [];
    const expander = new SpurExpander(this.space, this.tree, branch);
    for (let index = branch.fork; index < branch.route.moves.length; index++) {
      expander.moveTo(index);
      const bound = expander.lowerBound();
      if (this.isWorthSearching(bound)) spurs.push({ index, bound });
    }
    return spurs.sort((one, other) => other.bound - one.bound);
  }

  /** Goes on until one gives a path, since making the expander takes as long as the route is. */
  private searchSpurs(branch: Branch, spurs: Spur[]): void {
    const { space, tree } = this;
    const expander = new SpurExpander(space, tree, branch);
    for (let spur = spurs.pop(); spur && this.isWorthSearching(spur.bound); spur = spurs.pop()) {
      expander.moveTo(spur.index);
      const limits = { maxCost: this.maxCost, maxExpansions: this.expansionsLeft };
      const search = new BestFirstSearch(space.workspace.frontier(), expander, limits);
      const ending = search.run(Infinity);
      const found = ending === 'goal' ? expander.branchAlong(search.route()) : undefined;
      this.expanded += search.expanded;
      this.generated += search.generated;
      search.release();
      this.isStopped = ending === 'max-expansions';
      if (this.isStopped) return;
      // A search that wandered may have done so beyond the tree, so the tree gets as much work again.
      const steps = found ? found.route.moves.length - spur.index : 0;
      tree.grow(Math.min(search.expanded - steps, this.expansionsLeft));
      if (found) {
        this.add(found);
        return;
      }
    }
  }

  private add(branch: Branch): void {
    const { candidates, shortlist } = this;
    const { states, costs } = branch.route;
    const cost = costs[costs.length - 1];
    const id = candidates.push(branch) - 1;
    // It goes before the spurs that could only tie with it.
    this.waiting.push(id, cost * CHEAPER);
    shortlist.push(id, -cost);
    this.nodesHeld += states.length;
    if (shortlist.size > this.wanted) {
      const dropped = shortlist.pop();
      this.nodesHeld -= (candidates[dropped] as Candidate).route.states.length;
      candidates[dropped] = undefined;
    }
    if (this.nodesHeld <= MOST_PATH_NODES) return;
    const message = `These paths have over ${MOST_PATH_NODES} nodes in all, which is the limit. Give a lower count.`;
    throw new WayfastError('too-large', message, { details: { option: 'count', value: this.wanted + 1 } });
  }
}
