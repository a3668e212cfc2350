/** Routes between any cells: a leg to a subgoal, the hierarchy, and a leg from a subgoal. */

import { costCeiling } from '../../core/search.js';
import type { PathResult } from '../../core/types.js';
import type { Hierarchy, Labels } from '../../graph/hierarchy/hierarchy.js';
import type { LabelJoin } from '../../graph/hierarchy/label-join.js';
import { HierarchySearch } from '../../graph/hierarchy/search.js';
import type { UpwardSearch } from '../../graph/hierarchy/upward-search.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import type { CellHierarchy } from './cell-hierarchy.js';
import { DirectWays } from './direct-ways.js';
import type { CellRouter } from './hierarchy-index.js';
import { LegSteps } from './leg-steps.js';
import { LegList, type Legs } from './legs.js';
import { OnwardHubs } from './onward-hubs.js';
import { headingsByMoves } from './subgoals.js';
import { hierarchyEffort } from './trials.js';

/** For trials: the legs and the entries read in the time that the grid's own engine takes for a node; a leg's length. */
const LEGS_PER_NODE = 6;
const ENTRIES_PER_NODE = 20;
const CELLS_PER_LEG = 4;

/** With fewer entries than this to read, a first try by the most direct legs costs more than it saves. */
const FEWEST_ENTRIES_TO_SIFT = 600;
/** That try takes the legs whose bounds are within this factor of the lowest. */
const NEARLY_DIRECT = 1.01;

/** Whether every node has a label, which also means that there is no core. */
export function isAllLabelled(hierarchy: Hierarchy): hierarchy is Hierarchy & { labels: Labels } {
  return hierarchy.labels?.offsets.length === 2 * hierarchy.rankOfNode.length + 1;
}

export class SubgoalRouter implements CellRouter {
  expanded = 0;
  generated = 0;
  private readonly direct: DirectWays;
  private readonly steps: LegSteps;
  private readonly search: HierarchySearch;
  /** Where every subgoal has a label, the ends' labels are joined with no search at all. */
  private readonly onward: OnwardHubs | undefined;
  private readonly startLegs = new LegList();
  private readonly goalLegs = new LegList();
  /** The goal of the latest route if one leg leads straight to it; otherwise -1. */
  private goalInSight = -1;

  /** `legs` numbers the subgoals by rank. `arrivals` goes with labels that have been pruned. */
  constructor(
    movement: MovementCache,
    private readonly legs: Legs,
    { ends, hierarchy }: CellHierarchy,
    arrivals: Uint8Array | undefined,
  ) {
    this.direct = new DirectWays(movement);
    this.steps = new LegSteps(this.direct, ends, hierarchy);
    this.search = new HierarchySearch(hierarchy);
    this.onward = isAllLabelled(hierarchy)
      ? new OnwardHubs(legs.cells.length, this.search.hubs as LabelJoin, arrivals, headingsByMoves(movement))
      : undefined;
  }

  cost(start: number, goals: readonly number[]): number {
    let best = Infinity;
    this.goalInSight = -1;
    this.expanded = this.generated = 0;
    for (let place = 0; place < goals.length; place++) {
      const cost = this.direct.costBetween(start, goals[place]);
      if (cost >= best) continue;
      best = cost;
      this.goalInSight = goals[place];
    }
    if (best < Infinity && goals.length === 1) return best;
    const { legs, startLegs, goalLegs } = this;
    startLegs.count = goalLegs.count = 0;
    legs.leave(start, startLegs);
    for (let place = 0; place < goals.length; place++) legs.leave(goals[place], goalLegs);
    const cost = this.onward ? this.costByLabels(this.onward, start, goals) : this.costBySearch();
    if (cost >= best) return best;
    this.goalInSight = -1;
    return cost;
  }

  route(start: number, goals: readonly number[]): number[] {
    const { direct, goalInSight } = this;
    if (goalInSight >= 0) return [start, direct.cornerBetween(start, goalInSight), goalInSight];
    const [firstRank, packed] = this.onward ? this.packedByLabels() : this.packedBySearch();
    const first = this.legs.cells[firstRank];
    const route = [start, direct.cornerBetween(start, first), first];
    this.steps.unpack(packed, route);
    const last = route[route.length - 1];
    const goal = goals.length === 1 ? goals[0] : this.nearestInSight(goals, last);
    route.push(direct.cornerBetween(goal, last), goal);
    return route;
  }

  effortOf({ stats, path }: PathResult): number {
    if (this.onward) return stats.expanded / LEGS_PER_NODE + stats.generated / ENTRIES_PER_NODE;
    return hierarchyEffort(this.search.hierarchy, stats, path.length / CELLS_PER_LEG);
  }

  /** It counts legs as expanded, and entries as generated. */
  private costByLabels(onward: OnwardHubs, start: number, goals: readonly number[]): number {
    const { legs, startLegs, goalLegs } = this;
    const hubs = this.search.hubs as LabelJoin;
    const listWithin = (limit: number): number =>
      onward.list(startLegs, limit, hubs.forward) + onward.list(goalLegs, limit, hubs.backward);
    this.expanded = startLegs.count + goalLegs.count;
    this.generated = listWithin(Infinity);
    if (this.generated < FEWEST_ENTRIES_TO_SIFT || goals.length > 1) return hubs.join();
    const limit = NEARLY_DIRECT * Math.max(legs.bound(startLegs, goals[0]), legs.bound(goalLegs, start));
    this.generated = listWithin(costCeiling(limit));
    const likelyCost = hubs.join();
    if (likelyCost <= limit) return likelyCost;
    this.generated += listWithin(costCeiling(likelyCost));
    return hubs.join();
  }

  private packedByLabels(): [firstRank: number, packed: number[]] {
    const hubs = this.search.hubs as LabelJoin;
    const packed = hubs.stepsToHub(hubs.backward);
    for (let place = 0; place < packed.length; place++) packed[place] ^= 1;
    const ascent = hubs.stepsToHub(hubs.forward);
    for (let place = ascent.length - 1; place >= 0; place--) packed.push(ascent[place]);
    return [hubs.forward.ranks[hubs.forward.chosen], packed];
  }

  private costBySearch(): number {
    const { search } = this;
    searchUp(search.forward, this.startLegs);
    searchUp(search.backward, this.goalLegs);
    const cost = search.join();
    ({ expanded: this.expanded, generated: this.generated } = search.stats);
    return cost;
  }

  private packedBySearch(): [firstRank: number, packed: number[]] {
    const { first, steps } = this.search.packed();
    return [this.search.hierarchy.rankOfNode[first], steps];
  }

  private nearestInSight(goals: readonly number[], cell: number): number {
    const costs = goals.map((goal) => this.direct.costBetween(goal, cell));
    return goals[costs.indexOf(costs.reduce((least, cost) => Math.min(least, cost)))];
  }
}

function searchUp(upward: UpwardSearch, { count, subgoals, costs }: LegList): void {
  upward.clear();
  for (let leg = 0; leg < count; leg++) upward.offer(subgoals[leg], -1, costs[leg]);
  upward.run();
}
