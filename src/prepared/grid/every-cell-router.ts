/** Routes on a hierarchy in which every open cell is a node. */
import type { Hierarchy } from '../../graph/hierarchy/hierarchy.js';
import { HierarchySearch } from '../../graph/hierarchy/search.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { placesOf } from './cell-graph.js';
import type { CellRouter } from './cell-search.js';

export class EveryCellRouter implements CellRouter {
  expanded = 0;
  generated = 0;
  private readonly search: HierarchySearch;
  private readonly rankAt: Int32Array;

  constructor(
    { shape }: MovementCache,
    cells: Int32Array,
    private readonly ends: Int32Array,
    hierarchy: Hierarchy,
  ) {
    this.search = new HierarchySearch(hierarchy);
    const cellOfRank = hierarchy.nodeOfRank.map((node) => cells[node]);
    this.rankAt = placesOf(cellOfRank, shape.cellCount);
  }

  cost(start: number, goals: readonly number[]): number {
    const { search, rankAt } = this;
    const { forward, backward } = search;
    forward.clear();
    backward.clear();
    forward.offer(rankAt[start], -1, 0);
    for (const goal of goals) backward.offer(rankAt[goal], -1, 0);
    forward.run();
    backward.run();
    ({ expanded: this.expanded, generated: this.generated } = search.stats);
    return search.join();
  }

  route(start: number): number[] {
    const route = [start];
    for (const step of this.search.unpack().steps) route.push(this.ends[step]);
    return route;
  }
}
