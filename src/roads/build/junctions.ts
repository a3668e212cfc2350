/**
 * Makes the graph that is searched: a node for each junction, and an edge for each open lane. A lane whose turns are
 * restricted ends at a copy of its junction that has only the allowed ways out, so any search obeys the restrictions.
 */

import { doubles, groupIndexes, integers } from '../../graph/columns.js';
import { Graph } from '../../graph/graph.js';
import type { NodeId } from '../../graph/ids.js';
import { checkGraphSize } from '../../graph/limits.js';
import { RADIANS_PER_DEGREE } from '../geo.js';
import type { JoinedLinks } from './join-links.js';
import type { Links } from './links.js';
import type { Restriction, RoadSegments } from './segments.js';

export interface Junctions {
  readonly graph: Graph;
  /** Where each lane's edges begin. An open lane has one from its junction, and one from each copy that allows it. */
  readonly firstEdges: Int32Array;
  /** The point at which each node stands. */
  readonly nodePoints: Int32Array;
}

export function buildJunctions(segments: RoadSegments, { links, laneTails, lanesByArc }: JoinedLinks): Junctions {
  const nodePoints = integers();
  const addNode = (lane: number): number => {
    nodePoints.push(links.startOf(lane));
    return nodePoints.length - 1;
  };
  const nodesByVertex = new Int32Array(segments.lons.length).fill(-1);
  const laneStarts = laneTails.map((vertex, lane) => {
    if (nodesByVertex[vertex] < 0) nodesByVertex[vertex] = addNode(lane);
    return nodesByVertex[vertex];
  });
  const laneEnds = laneStarts.map((_, lane) => laneStarts[lane ^ 1]);

  const rulesByLane = new Map<number, Restriction[]>();
  for (const { kind, from, to } of segments.restrictions) {
    const lane = lanesByArc[from ^ 1] ^ 1;
    addTo(rulesByLane, lane, { kind, from: lane, to: to.map((arc) => lanesByArc[arc]) });
  }
  const { starts, members: leaving } = groupIndexes(laneStarts, nodePoints.length);
  const copiesByLane = new Map<number, number[]>();
  let edgeCount = 0;
  for (const [lane, rules] of rulesByLane) {
    const junction = laneEnds[lane];
    laneEnds[lane] = addNode(lane ^ 1);
    edgeCount += starts[junction + 1] - starts[junction];
    checkGraphSize(nodePoints.length, edgeCount);
    for (const next of leaving.subarray(starts[junction], starts[junction + 1])) {
      if (allows(rules, next)) addTo(copiesByLane, next, laneEnds[lane]);
    }
  }

  const [tails, heads, costs] = [integers(), integers(), doubles()];
  const firstEdges = new Int32Array(laneStarts.length + 1);
  for (let lane = 0; lane < laneStarts.length; lane++) {
    if (links.isOpen(lane)) {
      const cost = links.costOf(links.section(lane));
      for (const tail of [laneStarts[lane], ...(copiesByLane.get(lane) ?? [])]) {
        tails.push(tail);
        heads.push(laneEnds[lane]);
        costs.push(cost);
      }
    }
    firstEdges[lane + 1] = tails.length;
  }
  checkGraphSize(nodePoints.length, tails.length);
  const graph = Graph.fromArrays<NodeId>({
    ids: { first: 0, count: nodePoints.length },
    tails: tails.values.slice(),
    heads: heads.values.slice(),
    costs: costs.values.slice(),
    directed: true,
    positions: projected(links, nodePoints.values),
  });
  return { graph, firstEdges, nodePoints: nodePoints.values.slice() };
}

function addTo<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Two "only" signs on one approach can only mean that either turn is allowed. */
function allows(rules: readonly Restriction[], lane: number): boolean {
  const naming = rules.filter(({ to }) => to.includes(lane));
  return naming.length > 0 ? naming.every(({ kind }) => kind === 'only') : rules.every(({ kind }) => kind === 'no');
}

/** Positions on a plane, for A*. The graph scales its estimate to the costs, so distortion never makes it too high. */
function projected(links: Links, nodePoints: Int32Array): Float64Array {
  const { points } = links.arrays;
  const meanLat = nodePoints.reduce((sum, point) => sum + points[2 * point + 1], 0) / nodePoints.length;
  const lonScale = Math.cos(meanLat * RADIANS_PER_DEGREE);
  const positions = new Float64Array(2 * nodePoints.length);
  nodePoints.forEach((point, node) => {
    positions[2 * node] = points[2 * point] * lonScale;
    positions[2 * node + 1] = points[2 * point + 1];
  });
  return positions;
}
