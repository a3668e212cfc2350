/** Orders a graph's nodes, contracts all but the core, and fills in the core's table. */
import { BinaryHeap, withoutRoundingNoise } from '../../core/binary-heap.js';
import type { EdgeArrays } from '../network.js';
import { Contraction } from './contraction.js';
import { chooseLandmarks } from './core-landmarks.js';
import { type Core, type Hierarchy, LARGEST_CORE, type Progress } from './hierarchy.js';

/** A node this little behind the first is contracted all the same, to spare judging it again. */
const SLACK = 0.01;
const ROUGH_STEP = 0.5;
/** The pace of contraction is measured over this many nodes. */
const BATCH = 1024;
/**
 * The share of the nodes that are contracted grows about as the square root of the work. So if this first part of the
 * work takes out fewer than these, the rest would leave a core that is slower to search than the map.
 */
const TRIAL_WORK = 1 / 16;
const LEAST_THINNED = 0.3;
/** The most arcs that filling in the table may read. */
const MOST_TABLE_WORK = 2 ** 31;

export interface Effort {
  /** How many nodes to leave for the table. More are left if contracting them is too expensive. */
  readonly coreSize: number;
  /** The most arcs that contraction may read. It stands in for time, which would make the result vary. */
  readonly work: number;
  /** Orders nodes more roughly. On a grid that gives as good an order in under half the time. Default false. */
  readonly judgesQuickly?: boolean;
  /** Leaves the core, however large, to be searched and not tabulated. Only for an undirected graph. Default false. */
  readonly searchesCore?: boolean;
}

/** Undefined for a graph so densely or so randomly joined that it leaves too large a core. */
export function buildHierarchy(
  nodeCount: number,
  edges: EdgeArrays,
  effort: Effort,
  progress: Progress,
): Hierarchy | undefined {
  const contraction = new Contraction(nodeCount, edges, effort.judgesQuickly ?? false);
  if (!contractAllButCore(contraction, effort, (share) => progress(0.9 * share))) return undefined;
  return finishHierarchy(contraction, edges, effort.searchesCore ?? false, progress);
}

/** Makes the nodes that are left into the core. */
export function finishHierarchy(
  contraction: Contraction,
  edges: EdgeArrays,
  searchesCore: boolean,
  progress: Progress,
): Hierarchy | undefined {
  const { ranks, outgoing, incoming } = contraction;
  const nodeCount = ranks.length;
  const coreNodes = ranks.map((_, node) => node).filter((node) => ranks[node] < 0);
  for (const node of coreNodes) contraction.tidy(node);
  const coreArcs = coreNodes.reduce((sum, node) => sum + outgoing.counts[node], 0);
  const isSearched = searchesCore && coreNodes.length > 0;
  const fitsTable = coreNodes.length <= LARGEST_CORE && coreNodes.length * coreArcs <= MOST_TABLE_WORK;
  if (!isSearched && !fitsTable) return undefined;
  for (const node of coreNodes) ranks[node] = contraction.rankCount++;
  const nodeOfRank = new Int32Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) nodeOfRank[ranks[node]] = node;
  const up = outgoing.ranked(ranks, nodeOfRank);
  return {
    edgeCount: edges.costs.length,
    rankOfNode: ranks,
    nodeOfRank,
    up,
    down: edges.directed ? incoming.ranked(ranks, nodeOfRank) : up,
    halves: contraction.halves.slice(0, 2 * contraction.shortcutCount),
    core: (isSearched ? withLandmarks : tabulate)(coreNodes, contraction, (share) => progress(0.9 + 0.1 * share)),
  };
}

/**
 * A node is judged again only when it comes first, and waits once more if that puts it behind another. Returns false if
 * a core that is to be searched would not be worth it.
 */
function contractAllButCore(contraction: Contraction, effort: Effort, progress: Progress): boolean {
  const { coreSize, work, searchesCore, judgesQuickly } = effort;
  const { witness } = contraction;
  const nodeCount = contraction.ranks.length;
  const toContract = nodeCount - Math.min(coreSize, LARGEST_CORE);
  if (toContract <= 0) return true;
  const queue = new BinaryHeap();
  // Ties are scattered, or contraction would sweep along the nodes in the order of their numbers. Quick judging wants
  // that sweep within each step of priority: nodes that are numbered close together are then still in the cache.
  const ties = new Float64Array(nodeCount).map((_, node) => (judgesQuickly ? node : Math.imul(node, 0x9e3779b1)));
  const priorityOf = (node: number): number => {
    const priority = withoutRoundingNoise(contraction.judge(node));
    return judgesQuickly ? Math.floor(priority / ROUGH_STEP) * ROUGH_STEP : priority;
  };
  for (let node = 0; node < nodeCount; node++) {
    if (searchesCore && witness.work > TRIAL_WORK * work) return false;
    if (witness.work > work) return true;
    queue.push(node, priorityOf(node), ties);
    progress((0.1 * node) / nodeCount);
  }
  let workBefore = witness.work;
  while (contraction.rankCount < toContract && queue.lowestPriority < Infinity && witness.work <= work) {
    const node = queue.pop(ties);
    const priority = priorityOf(node);
    if (priority === Infinity || priority > queue.lowestPriority + SLACK) {
      queue.push(node, priority, ties);
      continue;
    }
    contraction.contract(node);
    const done = contraction.rankCount;
    // The last nodes take longest.
    const share = (done / toContract + (done / toContract) ** 16) / 2;
    progress(0.1 + 0.9 * (searchesCore ? Math.max(share, Math.min(witness.work / work, 1)) : share));
    if (searchesCore && witness.work > TRIAL_WORK * work && done < LEAST_THINNED * toContract) return false;
    if (searchesCore || done % BATCH !== 0) continue;
    // Nodes only grow more expensive, so there is no use going on if the rest would overrun even at this pace.
    const workPerNode = (witness.work - workBefore) / BATCH;
    if (witness.work + workPerNode * (nodeCount - done - LARGEST_CORE) > 2 * work) break;
    workBefore = witness.work;
  }
  return true;
}

function withLandmarks(nodes: Int32Array, contraction: Contraction, progress: Progress): Core {
  const landmarks = chooseLandmarks(nodes, contraction, progress);
  return { size: nodes.length, costs: new Float64Array(), previous: new Uint16Array(), landmarks };
}

function tabulate(nodes: Int32Array, { witness, ranks }: Contraction, progress: Progress): Core {
  const size = nodes.length;
  const lowestRank = ranks.length - size;
  const costs = new Float64Array(size * size);
  const previous = new Uint16Array(size * size);
  for (let from = 0; from < size; from++) {
    witness.run(nodes[from], size, Infinity, Infinity);
    for (let to = 0; to < size; to++) {
      const cost = witness.costs[nodes[to]];
      costs[from * size + to] = cost;
      if (to !== from && cost < Infinity) previous[from * size + to] = ranks[witness.parents[nodes[to]]] - lowestRank;
    }
    witness.clear();
    progress(from / size);
  }
  return { size, costs, previous };
}
