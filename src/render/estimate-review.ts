/** Says whether a table of estimates is admissible and consistent on a graph, and where it is not. */
import { checkHeuristic, type Graph, type NodeId } from '../index.js';
import { formatNumber, printable } from './text.js';

const LONGEST_PATH_NAMED = 8;
/** A state that leads to every node, so that those which the start cannot reach are checked too. */
const ANYWHERE = Symbol();

export interface EstimateReview {
  /** Such as "admissible but not consistent". */
  readonly verdict: string;
  /** An example of each fault, in sentences. */
  readonly faults: readonly string[];
}

export function reviewEstimates(
  graph: Graph,
  goals: readonly NodeId[],
  estimates: ReadonlyMap<NodeId, number>,
): EstimateReview {
  const steps = stepsOf(graph);
  const ends = new Set<unknown>(goals);
  const { admissible, consistent, complete, overestimate, inconsistency } = checkHeuristic<NodeId | symbol>({
    start: ANYWHERE,
    isGoal: (node) => ends.has(node),
    successors: (node) => steps.get(node) ?? [],
    heuristic: (node) => estimates.get(node as NodeId) ?? 0,
  });
  const name = (node: NodeId | symbol): string => printable(String(node));
  const h = (node: NodeId | symbol, value: number): string => `h(${name(node)}) = ${formatNumber(value)}`;
  const faults: string[] = [];
  if (overestimate) {
    const { state, estimate, cost, path } = overestimate;
    const names = path.map(name);
    const way = names.length > LONGEST_PATH_NAMED ? names.toSpliced(3, names.length - 6, '…') : names;
    const truth = way.length > 1 ? `${way.join(' → ')} costs only ${formatNumber(cost)}` : `${way[0]} is a goal`;
    faults.push(
      `The estimates are not admissible: ${h(state, estimate)}, but ${truth}. A* may miss the cheapest path.`,
    );
  }
  if (inconsistency) {
    const { from, to, cost, fromEstimate, toEstimate } = inconsistency;
    const fall = `${h(from, fromEstimate)} and ${h(to, toEstimate)}`;
    const edge = `the edge ${name(from)} → ${name(to)} costs only ${formatNumber(cost)}`;
    faults.push(`The estimates are not consistent: ${fall}, but ${edge}. A* may have to reopen a closed node.`);
  }
  if (!admissible) return { verdict: 'neither admissible nor consistent', faults };
  if (!complete) return { verdict: consistent ? 'too many to check in full' : 'not consistent', faults };
  return { verdict: consistent ? 'admissible and consistent' : 'admissible but not consistent', faults };
}

type Step = readonly [node: NodeId, cost: number];

function stepsOf(graph: Graph): Map<NodeId | symbol, Step[]> {
  const nodes = graph.nodes();
  const steps = new Map<NodeId | symbol, Step[]>(nodes.map((node) => [node, []]));
  for (let edge = 0; edge < graph.edgeCount; edge++) {
    const { from, to, cost } = graph.edgeAt(edge);
    steps.get(from)?.push([to, cost]);
    if (!graph.directed) steps.get(to)?.push([from, cost]);
  }
  return steps.set(
    ANYWHERE,
    nodes.map((node) => [node, 0]),
  );
}
