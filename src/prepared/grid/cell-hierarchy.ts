/** A contraction hierarchy over a grid's subgoals, or over all its cells. */
import type { Task } from '../../core/engine.js';
import { SearchTask } from '../../core/search.js';
import type { PathResult, Point, QueryOptions, SearchStats } from '../../core/types.js';
import { buildHierarchy } from '../../graph/hierarchy/build.js';
import type { Hierarchy, Progress } from '../../graph/hierarchy/hierarchy.js';
import { buildLabels } from '../../graph/hierarchy/labels.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { pathOfRuns } from '../../grid/path/output.js';
import type { SavedFile, Sections } from '../saved-file.js';
import { hierarchySections, readHierarchy } from '../saved-hierarchy.js';
import { type CellGraph, graphOfCells, graphOfSubgoals } from './cell-graph.js';
import { type CellRouter, CellSearch } from './cell-search.js';
import { EveryCellRouter } from './every-cell-router.js';
import { bearingsOfSteps } from './onward-hubs.js';
import { SubgoalRouter } from './subgoal-router.js';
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
const MOST_WITHOUT_CORE = 200_000;
const LARGEST_CORE_BESIDE_LABELS = 1800;

/**
 * What the sections of each kind of graph are named after. Release 1 saved `subgoals`, which has more edges than
 * `corners` and is searched in the same way. It needs those edges, so it must not take the one for the other.
 */
const GRAPHS = { corners: 'subgoals', subgoals: 'subgoals', hierarchy: 'hierarchy' } as const;
type GraphKind = keyof typeof GRAPHS;

export class CellHierarchy implements GridIndex {
  readonly name: Name;
  private readonly router: CellRouter;
  private readonly view: QueryView;

  /** `cells` has the cell of each node, and `ends` the cell at which each step along an edge arrives. */
  private constructor(
    private readonly kind: GraphKind,
    movement: MovementCache,
    private readonly cells: Int32Array,
    private readonly ends: Int32Array,
    private readonly hierarchy: Hierarchy,
  ) {
    this.name = GRAPHS[kind];
    this.router = new (kind === 'hierarchy' ? EveryCellRouter : SubgoalRouter)(movement, cells, ends, hierarchy);
    this.view = new QueryView(movement);
  }

  /** Undefined where it would take too long or too much room. */
  static build(movement: MovementCache, progress: Progress): CellHierarchy | undefined {
    const kind = suitsSubgoals(movement) ? 'corners' : 'hierarchy';
    const graph = kind === 'corners' ? graphOfSubgoals(movement, MOST_EDGES) : graphOfCells(movement, MOST_EDGES);
    if (!graph) return undefined;
    const { cells, tails, heads, directed } = graph;
    const effort = { coreSize: coreSizeFor(graph), work: MOST_WORK, judgesQuickly: true };
    const hierarchy = buildHierarchy(cells.length, graph, effort, (share) => progress(0.85 * share));
    if (!hierarchy) return undefined;
    const ends = new Int32Array(2 * tails.length).map((_, step) => cells[(step & 1 ? tails : heads)[step >> 1]]);
    const arrays = [cells, ends, ...Object.values(hierarchySections(hierarchy))];
    const room = arrays.reduce((left, values) => left - values.byteLength, MOST_BYTES - 8 * cells.length);
    if (room < 0) return undefined;
    const onLabel: Progress = (share) => progress(0.85 + 0.15 * share);
    const order = kind === 'corners' ? bearingsOfSteps(movement, ends, hierarchy) : undefined;
    const labels = directed ? undefined : buildLabels(hierarchy, room / BYTES_PER_HUB, onLabel, order);
    return new CellHierarchy(kind, movement, cells, ends, { ...hierarchy, labels });
  }

  /** Undefined if the file holds none. */
  static read(movement: MovementCache, file: SavedFile): CellHierarchy | undefined {
    const kind = (Object.keys(GRAPHS) as GraphKind[]).find((each) => file.has(`${each}.cells`));
    if (!kind) return undefined;
    if (kind !== 'hierarchy' && !suitsSubgoals(movement)) throw file.damaged(`${kind}.cells`);
    const [cells, ends] = [`${kind}.cells`, `${kind}.ends`].map((section) => {
      const values = file.int32(section);
      if (values.some((cell) => movement.terrain.open[cell] !== 1)) throw file.damaged(section);
      return values;
    });
    return new CellHierarchy(kind, movement, cells, ends, readHierarchy(file, cells.length, ends.length >> 1));
  }

  effortOf({ expanded, generated }: SearchStats): number {
    const { up, labels } = this.hierarchy;
    const { costs, offsets } = labels ?? up;
    const readsPerNode = ((labels ? 2 : 1) * costs.length) / offsets.length;
    const climbing = (expanded * readsPerNode) / READS_PER_NODE_GENERATED;
    if (this.name === 'subgoals') return (climbing + generated * EFFORT_OF_A_LEG) * UNPACKING;
    const pairsInCore = ((generated - expanded) / 2) ** 2;
    return climbing + pairsInCore / READS_PER_NODE_GENERATED;
  }

  sections(): Sections {
    const { kind, cells, ends, hierarchy } = this;
    return { [`${kind}.cells`]: cells, [`${kind}.ends`]: ends, ...hierarchySections(hierarchy) };
  }

  begin(from: Point, goals: readonly Point[], query: QueryOptions): Task<PathResult> | undefined {
    const { view } = this;
    const { shape } = view;
    const { output = 'cells', maxCost = Infinity, trace } = query;
    if (trace || (output === 'smooth' && !shape.isSquare)) return undefined;
    const start = shape.checkedPoint(from, 'start');
    const openGoals = goals.map((goal) => shape.checkedPoint(goal, 'goal')).filter((goal) => view.isOpen(goal));
    if (!view.isOpen(start) || openGoals.length === 0) return undefined;
    const search = new CellSearch(this.router, start, openGoals, maxCost);
    return new SearchTask(search, (corners) => pathOfRuns(view, corners, output, true));
  }
}

/** Labels beat the core's table, so there is a core only where they are ruled out or too large, as loops make them. */
function coreSizeFor({ cells, costs, directed }: CellGraph): number {
  if (directed) return Math.ceil(3 * Math.sqrt(cells.length));
  const loops = cells.length > MOST_WITHOUT_CORE ? Math.max(0, costs.length - cells.length) : 0;
  return Math.min(Math.ceil(loops / 100), LARGEST_CORE_BESIDE_LABELS);
}
