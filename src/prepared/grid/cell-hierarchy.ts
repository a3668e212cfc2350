/** A contraction hierarchy over a grid's subgoals, or over all its cells. */
import type { Task } from '../../core/engine.js';
import { SearchTask } from '../../core/search.js';
import type { PathResult, Point, QueryOptions, SearchStats } from '../../core/types.js';
import { buildHierarchy } from '../../graph/hierarchy/build.js';
import type { Hierarchy, Progress } from '../../graph/hierarchy/hierarchy.js';
import { buildLabels } from '../../graph/hierarchy/labels.js';
import { HierarchySearch } from '../../graph/hierarchy/search.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { pathOfRuns } from '../../grid/path/output.js';
import type { SavedFile, Sections } from '../saved-file.js';
import { hierarchySections, readHierarchy } from '../saved-hierarchy.js';
import { AccessNodes, type Joins } from './access-nodes.js';
import { type CellGraph, graphOfCells, graphOfSubgoals, placesOf } from './cell-graph.js';
import { type CellRoutes, CellSearch } from './cell-search.js';
import { Legs } from './legs.js';
import { suitsSubgoals } from './subgoals.js';
import type { GridIndex } from './trials.js';

type Name = 'subgoals' | 'hierarchy';

/** These keep preparation under a minute, with time left for landmarks, and its output under 100 MB. */
const MOST_EDGES = 1_200_000;
const MOST_WORK = 5e9;
const MOST_BYTES = 88e6;
const BYTES_PER_HUB = 14;
/** Measured against the grid's own engine, paths included. */
const READS_PER_NODE_GENERATED = 24;
const EFFORT_OF_A_LEG = 2;
/** Unpacking a route of subgoals multiplies a query's time by about this. */
const UNPACKING = 1.35;
/** Up to this many nodes, there is room for all their labels. */
const MOST_WITHOUT_CORE = 20_000;
const LARGEST_CORE_BESIDE_LABELS = 1800;

export class CellHierarchy implements GridIndex {
  private readonly routes: CellRoutes;
  private readonly view: QueryView;

  private constructor(
    readonly name: Name,
    movement: MovementCache,
    cells: Int32Array,
    ends: Int32Array,
    hierarchy: Hierarchy,
  ) {
    const cellOfRank = hierarchy.nodeOfRank.map((node) => cells[node]);
    const joins = name === 'subgoals' ? new Legs(movement, cellOfRank, 'forced') : ownNodes(movement, cellOfRank);
    const search = new HierarchySearch(hierarchy);
    const [startAccess, goalAccess] = [new AccessNodes(joins, cellOfRank), new AccessNodes(joins, cellOfRank)];
    this.routes = { search, joins, cells, cellOfRank, ends, startAccess, goalAccess };
    this.view = new QueryView(movement);
  }

  /** Undefined where it would take too long or too much room. */
  static build(movement: MovementCache, progress: Progress): CellHierarchy | undefined {
    const name = suitsSubgoals(movement) ? 'subgoals' : 'hierarchy';
    const graph = name === 'subgoals' ? graphOfSubgoals(movement, MOST_EDGES) : graphOfCells(movement, MOST_EDGES);
    if (!graph) return undefined;
    const { cells, tails, heads, directed } = graph;
    const effort = { coreSize: coreSizeFor(graph), work: MOST_WORK };
    const hierarchy = buildHierarchy(cells.length, graph, effort, (share) => progress(0.85 * share));
    if (!hierarchy) return undefined;
    const ends = new Int32Array(2 * tails.length).map((_, step) => cells[(step & 1 ? tails : heads)[step >> 1]]);
    const arrays = [cells, ends, ...Object.values(hierarchySections(hierarchy))];
    const room = arrays.reduce((left, values) => left - values.byteLength, MOST_BYTES - 8 * cells.length);
    if (room < 0) return undefined;
    const onLabel: Progress = (share) => progress(0.85 + 0.15 * share);
    const labels = directed ? undefined : buildLabels(hierarchy, room / BYTES_PER_HUB, onLabel);
    return new CellHierarchy(name, movement, cells, ends, { ...hierarchy, labels });
  }

  /** Undefined if the file holds none. */
  static read(movement: MovementCache, file: SavedFile): CellHierarchy | undefined {
    const name = (['subgoals', 'hierarchy'] as const).find((kind) => file.has(`${kind}.cells`));
    if (!name) return undefined;
    if (name === 'subgoals' && !suitsSubgoals(movement)) throw file.damaged('subgoals.cells');
    const [cells, ends] = [`${name}.cells`, `${name}.ends`].map((section) => {
      const values = file.int32(section);
      if (values.some((cell) => movement.terrain.open[cell] !== 1)) throw file.damaged(section);
      return values;
    });
    return new CellHierarchy(name, movement, cells, ends, readHierarchy(file, cells.length, ends.length >> 1));
  }

  effortOf({ expanded, generated }: SearchStats): number {
    const { up, labels } = this.routes.search.hierarchy;
    const { costs, offsets } = labels ?? up;
    const readsPerNode = ((labels ? 2 : 1) * costs.length) / offsets.length;
    const climbing = (expanded * readsPerNode) / READS_PER_NODE_GENERATED;
    if (this.name === 'subgoals') return (climbing + generated * EFFORT_OF_A_LEG) * UNPACKING;
    const pairsInCore = ((generated - expanded) / 2) ** 2;
    return climbing + pairsInCore / READS_PER_NODE_GENERATED;
  }

  sections(): Sections {
    const { cells, ends, search } = this.routes;
    return { [`${this.name}.cells`]: cells, [`${this.name}.ends`]: ends, ...hierarchySections(search.hierarchy) };
  }

  begin(from: Point, goals: readonly Point[], query: QueryOptions): Task<PathResult> | undefined {
    const { view } = this;
    const { shape } = view;
    const { output = 'cells', maxCost = Infinity, trace } = query;
    if (trace || (output === 'smooth' && !shape.isSquare)) return undefined;
    const start = shape.checkedPoint(from, 'start');
    const openGoals = goals.map((goal) => shape.checkedPoint(goal, 'goal')).filter((goal) => view.isOpen(goal));
    if (!view.isOpen(start) || openGoals.length === 0) return undefined;
    const search = new CellSearch(this.routes, start, openGoals, maxCost);
    return new SearchTask(search, (corners) => pathOfRuns(view, corners, output, true));
  }
}

/** Labels beat the core's table, so there is a core only where they are ruled out or too large, as loops make them. */
function coreSizeFor({ cells, costs, directed }: CellGraph): number {
  if (directed) return Math.ceil(3 * Math.sqrt(cells.length));
  const loops = cells.length > MOST_WITHOUT_CORE ? Math.max(0, costs.length - cells.length) : 0;
  return Math.min(Math.ceil(loops / 100), LARGEST_CORE_BESIDE_LABELS);
}

function ownNodes({ shape }: MovementCache, cellOfRank: Int32Array): Joins {
  const rankAt = placesOf(cellOfRank, shape.cellCount);
  return {
    connect: (cell, steps) => steps.add(rankAt[cell], 0),
    costBetween: () => Infinity,
    leastBetween: () => 0,
    cornerBetween: (from) => from,
  };
}
