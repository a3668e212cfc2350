/**
 * Makes the graph that is searched. An edge is a turn and the lane that it leads onto. Lanes from which all turns are
 * alike end at one node for their junction. Any other lane ends at a node of its own, and at one more for each
 * restriction that it may be part-way through. So any search obeys the restrictions and pays for the turns.
 */

import { groupIndexes, integers } from '../../graph/columns.js';
import { Graph } from '../../graph/graph.js';
import type { NodeId } from '../../graph/ids.js';
import { checkGraphSize } from '../../graph/limits.js';
import { RADIANS_PER_DEGREE } from '../geo.js';
import { priceEdges } from './edge-costs.js';
import type { JoinedLinks } from './join-links.js';
import type { Links } from './links.js';
import { type Approach, allowsTurn, Restrictions } from './restrictions.js';
import type { RoadSegments } from './segments.js';
import type { Turns } from './turns.js';

export interface Junctions {
  readonly graph: Graph;
  /** Where the edges onto each lane begin. */
  readonly firstEdges: Int32Array;
  /** The node that a route reaches if it starts on a lane; -1 for a closed lane. */
  readonly laneEnds: Int32Array;
  /** The point at which each node stands. */
  readonly nodePoints: Int32Array;
  /** As in edge-costs.ts. */
  readonly zonePenalty: number;
}

export function buildJunctions(
  segments: RoadSegments,
  { links, lanesByArc }: JoinedLinks,
  turns: Turns,
): Junctions & { readonly nodeLanes: Int32Array } {
  const restrictions = new Restrictions(segments.restrictions, lanesByArc);
  const paysForTurns = turns.delays.length > 0 && links.arrays.costs === links.arrays.durations;
  const [nodePoints, nodeLanes, nodeJunctions] = [integers(), integers(), integers()];
  const approaches: (readonly Approach[])[] = [];
  const addNode = (lane: number, isShared: boolean, active: readonly Approach[]): number => {
    nodePoints.push(links.startOf(lane ^ 1));
    nodeLanes.push(isShared ? -1 : lane);
    nodeJunctions.push(turns.junctions[lane ^ 1]);
    return approaches.push(active) - 1;
  };
  const sharedNodes = new Int32Array(turns.junctionCount).fill(-1);
  const laneEnds = turns.junctions.map((_, lane) => {
    if (!links.isOpen(lane)) return -1;
    const active = restrictions.after([], lane);
    if (paysForTurns || active.length > 0 || links.isLocal(lane)) return addNode(lane, false, active);
    const junction = turns.junctions[lane ^ 1];
    if (sharedNodes[junction] < 0) sharedNodes[junction] = addNode(lane, true, active);
    return sharedNodes[junction];
  });

  const nodesByApproach = new Map<Approach, number>();
  const nodeAfter = (node: number, lane: number): number => {
    if (approaches[node].length === 0) return laneEnds[lane];
    const active = restrictions.after(approaches[node], lane);
    // The longest approach ends with all the others, so it stands for them.
    const [longest] = active;
    if (!longest || longest.length === 1) return laneEnds[lane];
    const next = nodesByApproach.get(longest) ?? addNode(lane, false, active);
    nodesByApproach.set(longest, next);
    return next;
  };
  const [tails, heads, lanes] = [integers(), integers(), integers()];
  for (let node = 0; node < approaches.length; node++) {
    for (const lane of turns.leaving(nodeJunctions.at(node))) {
      if (laneEnds[lane] < 0 || !allowsTurn(approaches[node], lane)) continue;
      // Turning round twice on a via way would defeat any restriction through it.
      if (lane === (nodeLanes.at(node) ^ 1) && approaches[node][0]?.length > 1) continue;
      tails.push(node);
      heads.push(nodeAfter(node, lane));
      lanes.push(lane);
    }
    checkGraphSize(approaches.length, tails.length);
  }

  const { starts: firstEdges, members: order } = groupIndexes(lanes.values, laneEnds.length);
  const edges = { tails: order.map((edge) => tails.at(edge)), heads: order.map((edge) => heads.at(edge)) };
  const { costs, zonePenalty } = priceEdges(links, turns, nodeLanes.values, firstEdges, edges.tails);
  const graph = Graph.fromArrays<NodeId>({
    ids: { first: 0, count: nodePoints.length },
    ...edges,
    costs,
    directed: true,
    positions: projected(links, nodePoints.values),
  });
  const nodes = { nodePoints: nodePoints.values.slice(), nodeLanes: nodeLanes.values.slice() };
  return { graph, firstEdges, laneEnds, zonePenalty, ...nodes };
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
