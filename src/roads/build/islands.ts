/** Finds which roads are connected, and which form islands so small that snapping prefers the main network. */
import { groupIndexes } from '../../graph/columns.js';
import type { Junctions } from './junctions.js';
import type { Links } from './links.js';
import type { Turns } from './turns.js';

/** A part is tiny when its roads add up to less than this many metres, and to less than this share of the largest's. */
const TINY_LENGTH = 5000;
const TINY_SHARE = 1 / 4;

export const TINY = 0;
/** In a large part where each road can be reached from each other. */
export const MAIN = 1;
/** A long one-way road that leads only in or only out, as at the edge of an extract. */
const ONE_WAY_SPUR = 2;

/** For each link, a number shared by all that are joined to it, one-way rules aside. */
export function findComponents({ junctions, junctionCount }: Turns): Int32Array {
  // Each link has a lane either way, open or not, so the strong components of the lanes ignore one-way rules.
  const laneHeads = junctions.map((_, lane) => junctions[lane ^ 1]);
  const components = strongComponents(junctionCount, junctions, laneHeads);
  return new Int32Array(junctions.length / 2).map((_, link) => components[junctions[2 * link]]);
}

/** For each link, `TINY`, `MAIN` or `ONE_WAY_SPUR`. */
export function findIslandKinds(links: Links, { graph, firstEdges }: Junctions): Uint8Array {
  const { nodeCount, tails, heads, costs } = graph.network;
  // A closed edge is turned into a loop, which joins nothing.
  const openHeads = heads.map((head, edge) => (costs[edge] < Infinity ? head : tails[edge]));
  const partsByNode = strongComponents(nodeCount, tails, openHeads);
  const parts = new Int32Array(links.count).fill(-1);
  const lengths = new Float64Array(links.count);
  const partLengths = new Float64Array(nodeCount);
  let largest = 0;
  for (let link = 0; link < links.count; link++) {
    // A harbour's water taxis would otherwise pass for a main network.
    lengths[link] = links.isFerry(link) ? 0 : links.lengthOf(links.section(2 * link));
    for (let edge = firstEdges[2 * link]; edge < firstEdges[2 * link + 2]; edge++) {
      if (costs[edge] < Infinity && partsByNode[tails[edge]] === partsByNode[heads[edge]])
        parts[link] = partsByNode[heads[edge]];
    }
    if (parts[link] < 0) continue;
    partLengths[parts[link]] += lengths[link];
    largest = Math.max(largest, partLengths[parts[link]]);
  }
  const tinyLength = Math.min(TINY_LENGTH, largest * TINY_SHARE);
  return new Uint8Array(links.count).map((_, link) => {
    if (parts[link] < 0) return lengths[link] < tinyLength ? TINY : ONE_WAY_SPUR;
    return partLengths[parts[link]] < tinyLength ? TINY : MAIN;
  });
}

/** Tarjan's algorithm, with a stack of its own because roads run deeper than the call stack. A part is named by its root. */
function strongComponents(nodeCount: number, tails: Int32Array, heads: Int32Array): Int32Array {
  const { starts, members: edges } = groupIndexes(tails, nodeCount);
  const nextEdges = starts.slice();
  const parts = new Int32Array(nodeCount).fill(-1);
  const visitOrder = new Int32Array(nodeCount);
  const earliestReached = new Int32Array(nodeCount);
  const path: number[] = [];
  const unplaced: number[] = [];
  let visits = 0;
  const visit = (node: number): void => {
    visits += 1;
    visitOrder[node] = visits;
    earliestReached[node] = visits;
    path.push(node);
    unplaced.push(node);
  };
  for (let root = 0; root < nodeCount; root++) {
    if (visitOrder[root] === 0) visit(root);
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (nextEdges[node] === starts[node + 1]) {
        path.pop();
        if (earliestReached[node] !== visitOrder[node]) continue;
        while (parts[node] < 0) parts[unplaced.pop() as number] = node;
        continue;
      }
      // An edge to a new node is looked at twice: to go down it, and again on the way back.
      const head = heads[edges[nextEdges[node]]];
      if (visitOrder[head] === 0) {
        visit(head);
      } else {
        if (parts[head] < 0) earliestReached[node] = Math.min(earliestReached[node], earliestReached[head]);
        nextEdges[node] += 1;
      }
    }
  }
  return parts;
}
