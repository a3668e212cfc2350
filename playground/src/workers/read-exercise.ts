/** Makes an exercise of a typed list of edges and table of estimates. */
import { Graph, type NodeId, WayfastError } from 'wayfast';
import { readEstimateTable, readMapLazily } from '../../../src/formats/lazy.js';
import { describe } from '../../../src/render/index.js';
import { type Exercise, type ExerciseEdge, MAX_EDGES, MAX_NAME_LENGTH, MAX_NODES, onSheet } from '../model/exercise.js';
import { FIELD_LABELS } from '../model/reader-fields.js';
import { wordTypedRefusal } from '../model/refusals.js';
import { formatList } from '../model/words.js';
import { placeNodes, withNewcomers } from './place-nodes.js';

export const MAX_TYPED_LENGTH = 100_000;
/** A graph that keeps this share of another's nodes and edges is a revision of it. */
const REVISION_SHARE = 0.75;
const HOW = 'Give an edge on each line, such as S, A, 3.';

export interface TypedExercise {
  readonly edges: string;
  /** Blank makes every h 0. */
  readonly estimates: string;
  readonly isTwoWay: boolean;
}

export type ExerciseReading =
  | { readonly exercise: Exercise; readonly notes: readonly string[] }
  | { readonly field: 'edges' | 'estimates'; readonly problem: string };

/** A revision of `earlier` keeps its nodes' places and its ends. */
export async function readExercise(typed: TypedExercise, earlier: Exercise): Promise<ExerciseReading> {
  let field: 'edges' | 'estimates' = 'edges';
  try {
    const { graph, notes } = await readGraph(typed);
    field = 'estimates';
    const { ids, estimates } = readNodes(typed.estimates, graph);
    const exercise = exerciseOf(graph, ids, estimates, earlier);
    const lone = ids.slice(graph.nodeCount).map(describe);
    const unjoined = lone.length > 0 ? [`No edge leads to or from ${formatList(lone)}.`] : [];
    const hasLoops = exercise.edges.length < graph.edgeCount;
    const omitted = hasLoops ? ['Edges that are blocked, or join a node to itself, were left out.'] : [];
    return { exercise, notes: [...notes, ...omitted, ...unjoined] };
  } catch (error) {
    if (!(error instanceof WayfastError)) throw error;
    return { field, problem: wordTypedRefusal(error) };
  }
}

function checkLength({ length }: string, name: string): void {
  if (length > MAX_TYPED_LENGTH) throw tooLarge(`${name}: this is past the limit of ${MAX_TYPED_LENGTH} characters.`);
}

function tooLarge(problem: string): WayfastError {
  return new WayfastError('too-large', problem);
}

async function readGraph({ edges, isTwoWay }: TypedExercise): Promise<{ graph: Graph; notes: string[] }> {
  if (!edges.trim()) throw new WayfastError('invalid-file', `Edges: there are none. ${HOW}`);
  checkLength(edges, 'Edges');
  const options = { name: 'Edges', labels: FIELD_LABELS, endsAre: 'nodes' } as const;
  // The direction is set afterwards, because a reader of grids would refuse the option.
  const detected = await readMapLazily(edges, options).catch((error: WayfastError) => {
    // A few short lines can look like a map of cells.
    if (!['format', 'walls', 'open'].includes(error.details?.option ?? '')) throw error;
  });
  const isGraph = detected?.map instanceof Graph;
  const { map, notes } = await readMapLazily(edges, {
    ...options,
    directed: !isTwoWay,
    format: isGraph ? undefined : 'edges',
  });
  const graph = map as Graph;
  checkFit(graph.nodes(), graph.edgeCount, 'Edges');
  return { graph, notes };
}

/** The graph's nodes, and after them any that only the table of estimates names. */
function readNodes(text: string, graph: Graph): { ids: NodeId[]; estimates?: ReadonlyMap<NodeId, number> } {
  const options = { name: 'Estimates' };
  checkLength(text, options.name);
  if (!text.trim()) return { ids: graph.nodes() };
  const { strangers } = readEstimateTable(text, graph, options);
  const ids = [...graph.nodes(), ...new Set(strangers.filter(Boolean))];
  checkFit(ids, graph.edgeCount, options.name);
  return { ids, estimates: readEstimateTable(text, Graph.fromEdges<NodeId>([], { nodes: ids }), options).values };
}

function checkFit(ids: readonly NodeId[], edgeCount: number, name: string): void {
  if (ids.length > MAX_NODES || edgeCount > MAX_EDGES) {
    const limit = `${MAX_NODES} nodes and ${MAX_EDGES} edges`;
    throw tooLarge(`${name}: this view draws up to ${limit}. For more, use wayfast solve --estimates.`);
  }
  const unfit = ids.find((id) => `${id}`.length > MAX_NAME_LENGTH || id === '');
  if (unfit !== undefined)
    throw tooLarge(`${name}: a name has 1 to ${MAX_NAME_LENGTH} characters, unlike ${describe(unfit)}.`);
}

function exerciseOf(
  graph: Graph,
  ids: readonly NodeId[],
  estimates: ReadonlyMap<NodeId, number> | undefined,
  earlier: Exercise,
): Exercise {
  const names = ids.map(String);
  const edges = Array.from({ length: graph.edgeCount }, (_, edge) => graph.edgeAt(edge))
    .filter(({ from, to, cost }) => from !== to && cost < Infinity)
    .map(({ from, to, cost }) => ({ from: ids.indexOf(from), to: ids.indexOf(to), cost }));
  const known = names.map((name) => earlier.nodes.find((node) => node.name === name));
  const isRevision = revises(earlier, names, edges);
  const placed = isRevision ? { width: earlier.width, places: known } : placeNodes(graph);
  const { width, places } = withNewcomers(
    ids.map((_, node) => placed.places[node]),
    placed.width,
  );
  const nodes = ids.map((id, node) => ({
    ...onSheet(width, places[node]),
    name: names[node],
    h: estimates?.get(id) ?? 0,
  }));

  const kept = (ends: readonly number[]): number[] =>
    isRevision ? ends.map((end) => names.indexOf(earlier.nodes[end].name)).filter((node) => node >= 0) : [];
  const matching = (test: (node: number) => boolean): number[] => [...names.keys()].filter(test);
  const [start = 0] = [...kept([earlier.start]), ...matching((node) => /^(s|start)$/i.test(names[node]))];
  const atZero = matching((node) => nodes[node].h === 0 && node !== start);
  // An alphabet of nodes has a G that is no goal, and a new estimate above 0 gives that away.
  const likelyGoals = [
    kept(earlier.goals).filter((node) => nodes[node].h === 0 || nodes[node].h === known[node]?.h),
    atZero.filter((node) => /^(g\d?|goal)$/i.test(names[node])),
    atZero.filter((node) => node < graph.nodeCount).slice(-1),
    atZero.slice(-1),
  ];
  const goals = likelyGoals.find(({ length }) => length > 0) ?? [graph.nodeCount - 1];
  return { name: 'My graph', width, nodes, edges, directed: graph.directed, start, goals };
}

/** Different exercises often use the same letters, so the edges must agree too. */
function revises(earlier: Exercise, names: readonly string[], edges: readonly ExerciseEdge[]): boolean {
  const now = earlier.nodes.map(({ name }) => names.indexOf(name));
  const keptNodes = now.filter((node) => node >= 0);
  const keptEdges = earlier.edges.filter((old) =>
    edges.some(({ from, to }) => [from, to].every((end) => end === now[old.from] || end === now[old.to])),
  );
  return (
    keptNodes.length >= REVISION_SHARE * Math.max(names.length, now.length) &&
    keptEdges.length >= REVISION_SHARE * earlier.edges.length
  );
}
