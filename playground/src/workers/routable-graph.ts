import {
  findPath,
  type Graph,
  type NodeId,
  type PathResult,
  type Point,
  type PreparedMap,
  prepare,
  type TraceEvent,
} from 'wayfast';
import { leavesOpen } from '../../../src/render/index.js';
import { labelsOf } from './graph-labels.js';
import { layOut } from './lay-out.js';
import type { Line, Routable, RouteSearch } from './routable.js';

const MOST_NODES_LABELLED = 80;

export function routableGraph(graph: Graph, alreadyPrepared: PreparedMap<Graph> | undefined): Routable {
  let prepared = alreadyPrepared;
  const nodes = graph.nodes();
  const isSmall = nodes.length <= MOST_NODES_LABELLED;
  const layout = graph.positionOf(nodes[0]) ? undefined : layOut(graph, nodes);
  const positionOf = (node: NodeId): Point => (layout?.get(node) ?? graph.positionOf(node)) as Point;

  function nearestNode({ x, y }: Point): NodeId {
    const away = (node: NodeId): number => (positionOf(node).x - x) ** 2 + (positionOf(node).y - y) ** 2;
    return nodes.reduce((nearest, node) => (away(node) < away(nearest) ? node : nearest));
  }
  function pathTo({ parent, node }: TraceEvent<NodeId>): Point[] {
    return parent === undefined ? [] : [parent, node].map(positionOf);
  }

  return {
    kind: layout ? 'sketch' : 'graph',
    fixedProfile: undefined,
    prefer: 'custom',
    labels: isSmall ? labelsOf(graph, positionOf) : [],
    aspect: 1,
    get isPrepared(): boolean {
      return prepared !== undefined;
    },
    *lines(): Iterable<Line> {
      for (let edge = 0; edge < graph.edgeCount; edge++) {
        const { from, to } = graph.edgeAt(edge);
        yield { points: [from, to].map(positionOf), isHighway: isSmall };
      }
    },
    prepare(onProgress): void {
      prepared ??= prepare(graph, { onProgress });
    },
    snap: (points) => points.map((chosen) => ({ chosen, used: positionOf(nearestNode(chosen)) })),
    between(from, to): RouteSearch {
      const [start, goal] = [from, to].map(nearestNode);
      return (searchKind, onExpand) => {
        const trace = onExpand && ((event: TraceEvent<NodeId>) => leavesOpen(event) && onExpand(pathTo(event)));
        const { path, cost, stats } =
          searchKind === 'prepared'
            ? findPath<NodeId, PathResult<NodeId>>(prepared as PreparedMap<Graph>, start, goal, { trace })
            : findPath(graph, start, goal, { algorithm: searchKind, trace });
        return { path: path.map(positionOf), cost, expanded: stats.expanded, nodes: [start, goal] };
      };
    },
  };
}
