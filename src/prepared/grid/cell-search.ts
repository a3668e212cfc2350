/** A query on a grid's hierarchy. It takes microseconds, so it ends in its first slice. */
import { costCeiling, type Ending, type Search } from '../../core/search.js';
import type { HierarchySearch } from '../../graph/hierarchy/search.js';
import type { AccessNodes, Joins } from './access-nodes.js';

/** With fewer access nodes than this, a first try at the likeliest pair costs more than it saves. */
const FEWEST_NODES_TO_PRUNE = 12;

/** What all the queries on one hierarchy share. */
export interface CellRoutes {
  readonly search: HierarchySearch;
  readonly joins: Joins;
  /** The cell of each node, by its number and by its rank. */
  readonly cells: Int32Array;
  readonly cellOfRank: Int32Array;
  /** The cell at which each step arrives: for each edge, its head and then its tail. */
  readonly ends: Int32Array;
  readonly startAccess: AccessNodes;
  readonly goalAccess: AccessNodes;
}

export class CellSearch implements Search {
  cost = Infinity;
  expanded = 0;
  generated = 0;
  /** The goal, if one leg leads straight to it; otherwise -1. */
  private goalInSight = -1;

  constructor(
    private readonly routes: CellRoutes,
    private readonly start: number,
    private readonly goals: readonly number[],
    private readonly maxCost: number,
  ) {}

  run(): Ending {
    const { start, goals } = this;
    const { joins } = this.routes;
    for (const goal of goals) {
      const cost = joins.costBetween(start, goal);
      if (cost < this.cost) {
        this.cost = cost;
        this.goalInSight = goal;
      }
    }
    if (this.goalInSight < 0 || goals.length > 1) {
      const cost = this.costByNodes();
      if (cost < this.cost) {
        this.cost = cost;
        this.goalInSight = -1;
      }
    }
    if (this.cost === Infinity) return 'no-route';
    return this.cost > costCeiling(this.maxCost) ? 'max-cost' : 'goal';
  }

  route(): number[] {
    const { search, joins, cells, ends } = this.routes;
    const corners = [this.start];
    let here = this.start;
    // A leg is known to be clear only in the shape that it has from the end at which it was found.
    const goTo = (cell: number, isFoundThere: boolean): void => {
      if (cell === here) return;
      const corner = isFoundThere ? joins.cornerBetween(cell, here) : joins.cornerBetween(here, cell);
      if (corner !== here && corner !== cell) corners.push(corner);
      corners.push(cell);
      here = cell;
    };
    if (this.goalInSight >= 0) {
      goTo(this.goalInSight, false);
      return corners;
    }
    const { first, steps, target } = search.unpack();
    goTo(cells[first], false);
    for (const step of steps) goTo(ends[step], (step & 1) === 1);
    goTo(this.goals[target], true);
    return corners;
  }

  release(): void {}

  private costByNodes(): number {
    const { start, goals } = this;
    const { startAccess, goalAccess } = this.routes;
    startAccess.count = 0;
    goalAccess.count = 0;
    startAccess.connect(start, 0);
    for (let place = 0; place < goals.length; place++) goalAccess.connect(goals[place], place);
    const accessCount = startAccess.count + goalAccess.count;
    const hasBoth = startAccess.count > 0 && goalAccess.count > 0;
    if (goals.length === 1 && hasBoth && accessCount >= FEWEST_NODES_TO_PRUNE) {
      startAccess.sortTowards(goals[0]);
      goalAccess.sortTowards(start);
      const likelyCost = this.costByAccessNodes(1, 1);
      startAccess.keepBelow(likelyCost);
      goalAccess.keepBelow(likelyCost);
      const keptCount = startAccess.count + goalAccess.count;
      this.generated += accessCount - keptCount;
      if (keptCount === 2) return likelyCost;
    }
    return this.costByAccessNodes(startAccess.count, goalAccess.count);
  }

  /** The cheapest route by the first so many access nodes of each end. */
  private costByAccessNodes(firstCount: number, lastCount: number): number {
    const { goals } = this;
    const { search, joins, cellOfRank, startAccess, goalAccess } = this.routes;
    const { forward, backward } = search;
    forward.clear();
    backward.clear();
    for (let access = 0; access < firstCount; access++) {
      const rank = startAccess.nodes[access];
      forward.offer(rank, -1, startAccess.costs[access]);
      // The way back from a goal may reach an access node of the start with no forced turn at all.
      for (let place = 0; place < goals.length; place++) {
        backward.offer(rank, ~place, joins.costBetween(goals[place], cellOfRank[rank]));
      }
    }
    for (let access = 0; access < lastCount; access++) {
      backward.offer(goalAccess.nodes[access], ~goalAccess.origins[access], goalAccess.costs[access]);
    }
    forward.run();
    backward.run();
    const { expanded, generated } = search.stats;
    this.expanded += expanded;
    this.generated += generated;
    return search.join();
  }
}
