/**
 * Makes a hierarchy for new costs on the same directed edges. It keeps the old order of nodes, and adds the old shortcuts
 * without asking whether they are still needed. Any other pair of arcs had a witness. That still stands if the arcs are
 * as they were, and no edge whose cost has risen is near enough to be on it. Only the rest are searched again.
 */
import { BinaryHeap } from '../../core/binary-heap.js';
import type { Adjacency, Network } from '../network.js';
import { finishHierarchy } from './build.js';
import { Contraction, type PairVerdict } from './contraction.js';
import type { Hierarchy } from './hierarchy.js';

/** Far more than rounding can add to a witness. */
const MARGIN = 1 + 1e-9;

export function rebuildHierarchy(old: Hierarchy, before: Network, after: Network): Hierarchy | undefined {
  const { nodeOfRank, halves, edgeCount, core } = old;
  const stepCount = edgeCount + halves.length / 2;
  const [tails, heads] = [new Int32Array(stepCount), new Int32Array(stepCount)];
  tails.set(before.tails);
  heads.set(before.heads);
  const hasRisen = (_: number, edge: number): boolean => after.costs[edge] > before.costs[edge];
  const toRise = costsFrom(before.tails.filter(hasRisen), before.incoming);
  const fromRise = costsFrom(before.heads.filter(hasRisen), before.outgoing);
  /** For each edge and new shortcut: whether the old hierarchy had an arc like it, that cost no more. */
  const isAsBefore = Array.from(after.costs, (cost, edge) => cost === before.costs[edge]);

  const contraction = new Contraction(nodeOfRank.length, after, false);
  // The old shortcuts past one node are those from `first` up to `end`. The heads of those from one tail are marked.
  let [first, end, markedTail, mark, keptCount] = [edgeCount, edgeCount, -1, 0, 0];
  const marks = new Int32Array(nodeOfRank.length);
  const judge = (tail: number, head: number, stepIn: number, stepOut: number, cost: number): PairVerdict => {
    if (tail !== markedTail) {
      markedTail = tail;
      mark += 1;
      for (let shortcut = first; shortcut < end; shortcut++)
        if (tails[shortcut] === tail) marks[heads[shortcut]] = mark;
    }
    if (marks[head] === mark) {
      keptCount += 1;
      return 'add';
    }
    const isOldPair = isAsBefore[stepIn >> 1] && isAsBefore[stepOut >> 1];
    return isOldPair && toRise[tail] + fromRise[head] > MARGIN * cost ? 'skip' : 'search';
  };
  for (const node of nodeOfRank.subarray(0, nodeOfRank.length - core.size)) {
    first = end;
    markedTail = -1;
    keptCount = 0;
    // Shortcuts are numbered in the order in which the nodes that they pass were contracted.
    for (let half = 2 * (first - edgeCount); end < stepCount && heads[halves[half] >> 1] === node; half += 2) {
      tails[end] = tails[halves[half] >> 1];
      heads[end++] = heads[halves[half + 1] >> 1];
    }
    contraction.contractAgain(node, judge);
    const { shortcutCount, halves: made } = contraction;
    for (let shortcut = isAsBefore.length - edgeCount; shortcut < shortcutCount; shortcut++) {
      const isKept = shortcut >= shortcutCount - keptCount;
      isAsBefore.push(isKept && isAsBefore[made[2 * shortcut] >> 1] && isAsBefore[made[2 * shortcut + 1] >> 1]);
    }
  }
  return finishHierarchy(contraction, after, false, () => {});
}

/** The cost from the nearest of some nodes to each node. */
function costsFrom(sources: Int32Array, { offsets, neighbours, costs: arcCosts }: Adjacency): Float64Array {
  const costs = new Float64Array(offsets.length - 1).fill(Infinity);
  const heap = new BinaryHeap();
  for (const node of sources) {
    costs[node] = 0;
    heap.push(node, 0);
  }
  while (heap.size > 0) {
    const costSoFar = heap.lowestPriority;
    const node = heap.pop();
    for (let arc = offsets[node]; costSoFar === costs[node] && arc < offsets[node + 1]; arc++) {
      if (costSoFar + arcCosts[arc] >= costs[neighbours[arc]]) continue;
      costs[neighbours[arc]] = costSoFar + arcCosts[arc];
      heap.push(neighbours[arc], costs[neighbours[arc]]);
    }
  }
  return costs;
}
