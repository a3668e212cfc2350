import type { Expander } from '../core/best-first.js';
import { CHEAPER, type Frontier } from '../core/frontier.js';
import { Steps } from '../search/problem.js';
import type { GoalTree } from './goal-tree.js';
import type { Route, Space } from './space.js';

/** A route, and the paths that are left to find among those that begin as it does. */
export interface Branch {
  readonly route: Route;
  /** The index of the state at which it left the route that it came from. No detour leaves it earlier. */
  readonly fork: number;
  /** The moves that other branches have already made from that state. */
  readonly taken: readonly number[];
}

/** A* for the cheapest path that follows a branch as far as one state, the spur, and then makes a new move. */
export class SpurExpander implements Expander {
  readonly goal = -1;
  readonly priorityPerCost = 1;
  private spur = 0;
  private taken: ReadonlySet<number> = new Set();
  /** The index on the route of each of its places. */
  private readonly indexes = new Map<number, number>();
  private readonly steps = new Steps();

  constructor(
    private readonly space: Space,
    private readonly tree: GoalTree,
    private readonly branch: Branch,
  ) {
    for (const [index, state] of branch.route.states.entries()) this.indexes.set(space.placeOf(state), index);
  }

  moveTo(spur: number): void {
    const { route, fork, taken } = this.branch;
    this.spur = spur;
    this.taken = new Set(spur === fork ? taken : []).add(route.moves[spur]);
  }

  /** No path from the spur costs less than this. */
  lowerBound(): number {
    const { steps, spur } = this;
    const { states, costs } = this.branch.route;
    this.listSteps(states[spur]);
    let least = Infinity;
    for (let step = 0; step < steps.count; step++) {
      least = Math.min(least, costs[spur] + steps.costs[step] + this.tree.estimate(steps.nodes[step]));
    }
    return least;
  }

  /** The branch made by a search's states, which begin at the spur. */
  branchAlong(states: readonly number[]): Branch | undefined {
    const { space, spur, taken } = this;
    const { route } = this.branch;
    const root = {
      states: route.states.slice(0, spur + 1),
      moves: route.moves.slice(0, spur),
      costs: route.costs.slice(0, spur + 1),
    };
    const places = states.map((state) => space.placeOf(state));
    return extend(space, root, places, taken) ? { route: root, fork: spur, taken: [...taken] } : undefined;
  }

  isGoal(state: number): boolean {
    return this.space.isGoal(state);
  }

  seed(frontier: Frontier): void {
    const { states, costs } = this.branch.route;
    frontier.add(states[this.spur], -1, costs[this.spur], costs[this.spur]);
  }

  expand(frontier: Frontier, entry: number): void {
    const { steps, tree } = this;
    const least = frontier.priorities[entry];
    this.listSteps(frontier.nodes[entry]);
    for (let step = 0; step < steps.count; step++) {
      const next = steps.nodes[step];
      const cost = frontier.costs[entry] + steps.costs[step];
      const total = cost + tree.estimate(next);
      if (total === Infinity || !frontier.improves(next, cost)) continue;
      // Along the tree the total does not change. Its rounding must not either, or every tied route would be explored.
      frontier.add(next, entry, cost, total * CHEAPER <= least ? least : total);
    }
  }

  /** The steps that go back to the route before the spur, or repeat a move from it, cost Infinity. */
  private listSteps(state: number): void {
    const { space, steps, spur } = this;
    const isSpur = state === this.branch.route.states[spur];
    steps.count = 0;
    space.successors(state, steps);
    for (let step = 0; step < steps.count; step++) {
      const isBehind = (this.indexes.get(space.placeOf(steps.nodes[step])) ?? Infinity) <= spur;
      if (isBehind || (isSpur && this.taken.has(space.moveOf(state, steps, step)))) steps.costs[step] = Infinity;
    }
  }
}

/**
 * Carries a route on through these places, from the one where it ends, by the cheapest moves and as far as the first
 * goal. Loops are left out, and the first move is none of those `taken`. Says whether it reached a goal.
 */
export function extend(space: Space, route: Route, places: readonly number[], taken?: ReadonlySet<number>): boolean {
  const { states, moves, costs } = route;
  const lastVisits = new Map<number, number>();
  for (const [index, place] of places.entries()) lastVisits.set(place, index);
  const steps = new Steps();
  for (let index = 0; !space.isGoal(states[moves.length]); index++) {
    const state = states[moves.length];
    const barred = index === 0 ? taken : undefined;
    index = lastVisits.get(places[index]) as number;
    steps.count = 0;
    space.successors(state, steps);
    let best = -1;
    for (let step = 0; step < steps.count; step++) {
      if (space.placeOf(steps.nodes[step]) !== places[index + 1]) continue;
      if (barred?.has(space.moveOf(state, steps, step))) continue;
      if (steps.costs[step] < (best < 0 ? Infinity : steps.costs[best])) best = step;
    }
    // Only an `extraCost` that changes its answers can take away a step that a search made.
    if (best < 0) return false;
    states.push(steps.nodes[best]);
    costs.push(costs[moves.length] + steps.costs[best]);
    moves.push(space.moveOf(state, steps, best));
  }
  return true;
}
