import { findPath, Graph, type NodeId, type Point, type TraceEvent } from 'wayfast';
import { leavesOpen } from '../../../src/render/index.js';
import { untangle } from './untangle.js';

const MOST_NODES_UNTANGLED = 80;

/**
 * Places the nodes of a graph that has no positions. A few are untangled. Many are placed by their costs from two
 * pairs of far-apart nodes, which brings back the rough shape of anything like a road map.
 */
export function layOut(graph: Graph, nodes: readonly NodeId[]): Map<NodeId, Point> {
  if (nodes.length <= MOST_NODES_UNTANGLED) return untangle(graph, nodes);
  const onRing = (index: number, radius: number): Point => {
    const angle = (2 * Math.PI * index) / nodes.length;
    return { x: -radius * Math.cos(angle), y: radius * Math.sin(angle) };
  };

  const nowhere = `${nodes.reduce((longest: string, node) => (`${node}`.length > longest.length ? `${node}` : longest), '')}?`;
  const edges = Array.from({ length: graph.edgeCount }, (_, edge) => graph.edgeAt(edge));
  const bothWays = Graph.fromEdges<NodeId>(
    edges.map(({ from, to, cost }) => [from, to, cost]),
    { directed: false, nodes: [...nodes, nowhere] },
  );
  // A search for a node that no edge reaches visits all the others, the nearest first.
  function costsFrom(source: NodeId): Map<NodeId, number> {
    const costs = new Map<NodeId, number>();
    const trace = (event: TraceEvent<NodeId>): unknown => leavesOpen(event) && costs.set(event.node, event.g);
    findPath(bothWays, source, nowhere, { algorithm: 'dijkstra', trace });
    return costs;
  }
  function farthestFrom(...sources: Map<NodeId, number>[]): Map<NodeId, number> {
    const away = (node: NodeId): number => Math.min(...sources.map((costs) => costs.get(node) ?? -1));
    return costsFrom(nodes.reduce((farthest, node) => (away(node) > away(farthest) ? node : farthest)));
  }
  const west = farthestFrom(costsFrom(edges[edges.length >> 1].from));
  const east = farthestFrom(west);
  const south = farthestFrom(west, east);
  const north = farthestFrom(west, east, south);
  const radius = [...west.values()].at(-1) || 1;
  return new Map(
    nodes.map((node, index) => {
      const [w, e, s, n] = [west, east, south, north].map((costs) => costs.get(node) ?? Number.NaN);
      if (Number.isNaN(w)) return [node, onRing(index, radius * 1.1)];
      // The nudge separates nodes that are equally far from all four.
      const nudge = onRing(index * 7919, (radius * 0.5) / Math.sqrt(nodes.length));
      return [node, { x: w - e + nudge.x, y: s - n + nudge.y }];
    }),
  );
}
