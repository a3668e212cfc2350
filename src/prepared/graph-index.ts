/** Prepares a graph, and answers its finders from the contraction hierarchy. */
import type { Task } from '../core/engine.js';
import { costCeiling, failure } from '../core/search.js';
import type { QueryOptions, SearchStats, TraceEvent } from '../core/types.js';
import type { Graph } from '../graph/graph.js';
import { buildHierarchy } from '../graph/hierarchy/build.js';
import { type Hierarchy, LARGEST_CORE, type Progress } from '../graph/hierarchy/hierarchy.js';
import { rebuildHierarchy } from '../graph/hierarchy/rebuild.js';
import { HierarchyRouter } from '../graph/hierarchy/router.js';
import { checkedNode, type Ids, type NodeId } from '../graph/ids.js';
import type { Route, Router, Terminal } from '../graph/router.js';
import type { GraphResult } from '../graph/task.js';
import type { Index, Preparation } from './preparation.js';
import type { SavedFile, Sections } from './saved-file.js';
import { graphSections } from './saved-graph.js';
import { hierarchySections, readHierarchy } from './saved-hierarchy.js';

type GraphPreparation = Preparation<NodeId, GraphResult>;

/** Road networks take less than a tenth of this. */
const WORK_PER_NODE = 50_000;
const LEAST_WORK = 1e9;
const NEGLIGIBLE_WORK = 1e7;

export function prepareGraph(graph: Graph, progress: Progress): GraphPreparation {
  const { nodeCount, edgeCount, network } = graph;
  const { version } = network.edits;
  // The table then takes ten bytes for each node.
  const coreSize = Math.ceil(Math.sqrt(nodeCount));
  // A small graph may be all core, so contracting it is worth no more than filling in its whole table.
  const work =
    nodeCount <= LARGEST_CORE ? NEGLIGIBLE_WORK + nodeCount * edgeCount : LEAST_WORK + WORK_PER_NODE * nodeCount;
  return preparationOf(graph, version, buildHierarchy(nodeCount, network, { coreSize, work }, progress));
}

/** For a graph with the same directed edges as one that is prepared, at other costs. */
export function prepareGraphAgain(
  graph: Graph,
  { router, map }: { readonly router: Router; readonly map: Graph },
): GraphPreparation {
  const hierarchy =
    router instanceof HierarchyRouter ? rebuildHierarchy(router.hierarchy, map.network, graph.network) : undefined;
  return preparationOf(graph, graph.network.edits.version, hierarchy);
}

export function readGraphPreparation(file: SavedFile, graph: Graph): GraphPreparation {
  const hierarchy = file.has('ranks') ? readHierarchy(file, graph.nodeCount, graph.edgeCount) : undefined;
  return preparationOf(graph, graph.network.edits.version, hierarchy);
}

function preparationOf(graph: Graph, version: number, hierarchy: Hierarchy | undefined): GraphPreparation {
  const router = hierarchy && new HierarchyRouter(graph.router, hierarchy);
  return {
    kind: 'graph',
    edits: graph.network.edits,
    version,
    index: router && new GraphIndex(graph.ids, router),
    router: router ?? graph.router,
    mapSections: () => graphSections(graph),
  };
}

class GraphIndex implements Index<NodeId, GraphResult> {
  readonly name = 'hierarchy';

  constructor(
    readonly ids: Ids<NodeId>,
    readonly router: HierarchyRouter,
  ) {}

  sections(): Sections {
    return hierarchySections(this.router.hierarchy);
  }

  begin(from: NodeId, goals: readonly NodeId[], query: QueryOptions<NodeId>): Task<GraphResult> | undefined {
    const { output = 'cells', maxCost = Infinity, trace } = query;
    if (output !== 'cells' || (trace && maxCost < Infinity)) return undefined;
    const sources = [{ node: checkedNode(this.ids, from, 'start'), cost: 0 }];
    const targets = goals.map((goal) => ({ node: checkedNode(this.ids, goal, 'goal'), cost: 0 }));
    return new HierarchyTask(this, sources, targets, maxCost, trace);
  }
}

/** It takes microseconds, so it ends in its first slice. */
class HierarchyTask implements Task<GraphResult> {
  stats: SearchStats = { expanded: 0, generated: 0 };
  private lowestCost = Infinity;
  private traced: Route | undefined;

  constructor(
    private readonly index: GraphIndex,
    private readonly sources: readonly Terminal[],
    private readonly targets: readonly Terminal[],
    private readonly maxCost: number,
    private readonly trace: QueryOptions<NodeId>['trace'],
  ) {}

  run(): boolean {
    const { sources, targets, trace } = this;
    const { router } = this.index;
    this.traced = trace && router.route(sources, targets, { trace: (event) => trace(this.named(event)) });
    this.lowestCost = this.traced?.cost ?? router.cost(sources, targets);
    this.stats = (this.traced ?? router.search).stats;
    return true;
  }

  result(): GraphResult {
    const { ids, router } = this.index;
    const { stats } = this;
    const cost = this.cost();
    if (cost === Infinity) return { ...failure(this.lowestCost < cost ? 'max-cost' : 'no-route', stats), edges: [] };
    const { nodes, edges } = this.traced ?? router.routeFound(cost);
    return { status: 'found', path: nodes.map((node) => ids.idOf(node)), edges, cost, stats };
  }

  cost(): number {
    return this.lowestCost <= costCeiling(this.maxCost) ? this.lowestCost : Infinity;
  }

  private named(event: TraceEvent<number>): TraceEvent<NodeId> {
    const { ids } = this.index;
    return {
      ...event,
      node: ids.idOf(event.node),
      parent: event.parent === undefined ? undefined : ids.idOf(event.parent),
    };
  }
}
