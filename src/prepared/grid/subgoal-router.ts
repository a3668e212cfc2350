/** Routes between any cells: a leg to a subgoal, the hierarchy, and a leg from a subgoal. */

import type { PathResult } from '../../core/types.js';
import type { Hierarchy, Labels } from '../../graph/hierarchy/hierarchy.js';
import type { LabelJoin, LabelParts } from '../../graph/hierarchy/label-join.js';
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

/** Rough figures for trials: the legs read in the time that the grid's own engine takes for a node, and a leg's length. */
const LEGS_PER_NODE = 2;
const CELLS_PER_LEG = 4;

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
  private readonly list = new LegList();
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
    const cost = this.onward ? this.costByLabels(this.onward, start, goals) : this.costBySearch(start, goals);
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
    if (this.onward) return stats.generated / LEGS_PER_NODE;
    return hierarchyEffort(this.search.hierarchy, stats, path.length / CELLS_PER_LEG);
  }

  private costByLabels(onward: OnwardHubs, start: number, goals: readonly number[]): number {
    const hubs = this.search.hubs as LabelJoin;
    hubs.forward.count = hubs.backward.count = 0;
    this.listLabels(onward, start, hubs.forward);
    for (let place = 0; place < goals.length; place++) this.listLabels(onward, goals[place], hubs.backward);
    return hubs.join();
  }

  private listLabels(onward: OnwardHubs, cell: number, parts: LabelParts): void {
    const { list } = this;
    list.count = 0;
    this.legs.leave(cell, list);
    onward.list(list, parts);
    this.expanded += 1;
    this.generated += list.count;
  }

  private packedByLabels(): [firstRank: number, packed: number[]] {
    const hubs = this.search.hubs as LabelJoin;
    const packed = hubs.stepsToHub(hubs.backward);
    for (let place = 0; place < packed.length; place++) packed[place] ^= 1;
    const ascent = hubs.stepsToHub(hubs.forward);
    for (let place = ascent.length - 1; place >= 0; place--) packed.push(ascent[place]);
    return [hubs.forward.ranks[hubs.forward.chosen], packed];
  }

  private costBySearch(start: number, goals: readonly number[]): number {
    const { search } = this;
    this.searchUp(search.forward, [start]);
    this.searchUp(search.backward, goals);
    ({ expanded: this.expanded, generated: this.generated } = search.stats);
    return search.join();
  }

  private searchUp(upward: UpwardSearch, cells: readonly number[]): void {
    const { list } = this;
    list.count = 0;
    for (const cell of cells) this.legs.leave(cell, list);
    upward.clear();
    for (let leg = 0; leg < list.count; leg++) upward.offer(list.subgoals[leg], -1, list.costs[leg]);
    upward.run();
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
