/** A grid's index `'hierarchy'`, in which every open cell is a node. */
import type { PathResult } from '../../core/types.js';
import type { Progress } from '../../graph/hierarchy/hierarchy.js';
import { HierarchySearch } from '../../graph/hierarchy/search.js';
import { Unpacker } from '../../graph/hierarchy/unpacker.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import type { SavedFile } from '../saved-file.js';
import { graphOfCells, openCells, placesOf } from './cell-graph.js';
import {
  type CellHierarchy,
  cellHierarchySections,
  cellsByRank,
  contractCells,
  readCellHierarchy,
} from './cell-hierarchy.js';
import { type CellRouter, HierarchyIndex } from './hierarchy-index.js';
import { limitsForCells, mostEdges } from './limits.js';
import { hierarchyEffort } from './trials.js';

const NAME = 'hierarchy';

/** Undefined where it would take too long or too much room. */
export function buildEveryCellIndex(movement: MovementCache, progress: Progress): HierarchyIndex | undefined {
  const cells = openCells(movement);
  const limits = limitsForCells(movement, cells.length);
  const graph = graphOfCells(movement, cells, mostEdges(cells.length, limits));
  const built = graph && contractCells(graph, limits, progress);
  return built && indexOf(movement, built);
}

/** Undefined if the file holds none. */
export function readEveryCellIndex(movement: MovementCache, file: SavedFile): HierarchyIndex | undefined {
  return file.has(`${NAME}.cells`) ? indexOf(movement, readCellHierarchy(NAME, movement, file)) : undefined;
}

function indexOf(movement: MovementCache, built: CellHierarchy): HierarchyIndex {
  return new HierarchyIndex(NAME, movement, new EveryCellRouter(movement, built), cellHierarchySections(NAME, built));
}

class EveryCellRouter implements CellRouter {
  expanded = 0;
  generated = 0;
  private readonly search: HierarchySearch;
  private readonly unpacker: Unpacker;
  private readonly rankAt: Int32Array;
  private readonly ends: Int32Array;

  constructor({ shape }: MovementCache, built: CellHierarchy) {
    this.search = new HierarchySearch(built.hierarchy);
    this.unpacker = new Unpacker(built.hierarchy, 0);
    this.rankAt = placesOf(cellsByRank(built), shape.cellCount);
    this.ends = built.ends;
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
    const count = this.unpacker.unpack(this.search.packed().steps);
    for (let place = 0; place < count; place++) route.push(this.ends[this.unpacker.steps[place]]);
    return route;
  }

  effortOf({ stats, path }: PathResult): number {
    return hierarchyEffort(this.search.hierarchy, stats, path.length);
  }
}
