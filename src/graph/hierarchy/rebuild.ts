/**
 * Makes a hierarchy for new costs on the same directed edges. It keeps the old order of nodes, and adds the old shortcuts
 * without asking whether they are still needed. That spares the two slow parts: judging nodes, and searches that fail.
 */
import type { EdgeArrays } from '../network.js';
import { finishHierarchy } from './build.js';
import { Contraction } from './contraction.js';
import type { Hierarchy } from './hierarchy.js';

export function rebuildHierarchy(old: Hierarchy, edges: EdgeArrays): Hierarchy | undefined {
  const { nodeOfRank, halves, edgeCount, core } = old;
  const stepCount = edgeCount + halves.length / 2;
  const [tails, heads] = [new Int32Array(stepCount), new Int32Array(stepCount)];
  tails.set(edges.tails);
  heads.set(edges.heads);
  const contraction = new Contraction(nodeOfRank.length, edges, false);
  // Shortcuts are numbered in the order in which the nodes that they pass were contracted.
  let shortcut = edgeCount;
  for (const node of nodeOfRank.subarray(0, nodeOfRank.length - core.size)) {
    const first = shortcut;
    for (let half = 2 * (first - edgeCount); shortcut < stepCount && heads[halves[half] >> 1] === node; half += 2) {
      tails[shortcut] = tails[halves[half] >> 1];
      heads[shortcut++] = heads[halves[half + 1] >> 1];
    }
    contraction.contractAgain(node, tails, heads, first, shortcut);
  }
  return finishHierarchy(contraction, edges, false, () => {});
}
