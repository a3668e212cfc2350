/** Searches on an exercise. It is small enough for them to run in the page, between frames. */
import { type FinderOptions, findPath, Graph, type NodeId, type PathResult } from 'wayfast';
import { hasTrait } from '../../../src/core/names.js';
import { type EstimateReview, reviewEstimates } from '../../../src/render/index.js';
import type { Exercise, GraphMethod } from './exercise.js';
import { weightOf } from './explain.js';
import { Playhead } from './playhead.js';
import { Recorder } from './trace.js';

/** IDA* repeats itself, and estimates can be made to force a node open again and again. */
const MOST_EXPANSIONS = 10_000;

export interface GraphOutcome {
  /** Nodes are given by their places in the exercise's list. */
  readonly result: PathResult<number>;
  readonly playhead: Playhead;
}

export function graphOptions(method: GraphMethod): Pick<FinderOptions, 'algorithm' | 'weight'> {
  return { algorithm: method.algorithm, ...(weightOf(method) > 1 && { weight: method.weight }) };
}

export function searchExercise({ nodes, edges, directed, start, goals }: Exercise, method: GraphMethod): GraphOutcome {
  const graph = Graph.fromEdges(
    edges.map(({ from, to, cost }) => [from, to, cost]),
    { directed, nodes: nodes.keys() },
  );
  const recorder = new Recorder<number>((node) => node);
  const result = findPath(graph, start, goals, {
    ...graphOptions(method),
    heuristic: hasTrait(method.algorithm, 'heuristic') ? (node) => nodes[node].h : undefined,
    maxExpansions: MOST_EXPANSIONS,
    trace: recorder.record,
  });
  return { result, playhead: new Playhead(recorder.finish(nodes.length)) };
}

export function reviewExercise({ nodes, edges, directed, goals }: Exercise): EstimateReview {
  const names = nodes.map(({ name }) => name);
  const graph = Graph.fromEdges<NodeId>(
    edges.map(({ from, to, cost }) => [names[from], names[to], cost]),
    { directed, nodes: names },
  );
  const estimates = new Map(nodes.map(({ name, h }) => [name, h]));
  return reviewEstimates(
    graph,
    goals.map((goal) => names[goal]),
    estimates,
  );
}
