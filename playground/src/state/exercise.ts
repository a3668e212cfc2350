/** The Graph view's exercise, the searches on it, and what the user is editing. */
import { batch, computed, signal } from '@preact/signals';
import type { Point } from 'wayfast';
import {
  type Exercise,
  edgeBetween,
  type GraphSettings,
  MAX_EDGES,
  MAX_NODES,
  type Part,
  withNode,
  without,
} from '../model/exercise.js';
import { FIRST_GRAPH } from '../model/exercise-examples.js';
import { reviewExercise, searchExercise } from '../model/exercise-search.js';
import { clearNotice, warn } from './notices.js';
import { seek } from './playback.js';
import { scrollToMap } from './scrolling.js';
import { adjust, commit, scene } from './store.js';

export type GraphTool = 'move' | 'draw';

export const graph = computed(() => scene.value.graph ?? FIRST_GRAPH);
export const graphTool = signal<GraphTool>('draw');
/** The edge that is being dragged out of a node. */
export const newEdge = signal<{ readonly from: number; readonly to: Point } | undefined>();

const textWithoutPlaces = computed(() =>
  JSON.stringify(graph.value, (key, value) => (key === 'x' || key === 'y' ? undefined : value)),
);

/** The exercise, for searches. Moving a node does not replace it, so its places may be out of date. */
const searched = computed(() => {
  void textWithoutPlaces.value;
  return graph.peek();
});

export const methods = computed(() => {
  const { mode, method, rival } = searched.value;
  return mode === 'compare' ? [method, rival] : [method];
});

export const graphOutcomes = computed(() => methods.value.map((method) => searchExercise(searched.value, method)));

export const review = computed(() => reviewExercise(searched.value));

export const leastCost = computed(
  () => searchExercise(searched.value, { algorithm: 'dijkstra', weight: 1 }).result.cost,
);

const chosen = signal<Part | undefined>();

/** Undo may take away what was chosen. */
export const selected = computed((): Part | undefined => {
  const { mode, nodes, edges } = graph.value;
  const part = mode === 'edit' ? chosen.value : undefined;
  return part && part.index < (part.kind === 'node' ? nodes : edges).length ? part : undefined;
});

export function select(part: Part | undefined): void {
  chosen.value = part;
}

/** Part of a drag, until `commit`. */
export function adjustGraph(patch: Partial<GraphSettings>): void {
  adjust({ graph: { ...graph.value, ...patch } });
}

export function changeGraph(patch: Partial<GraphSettings>): void {
  batch(() => {
    adjustGraph(patch);
    commit();
  });
}

export function setMode(mode: GraphSettings['mode']): void {
  if (mode !== graph.value.mode) changeGraph({ mode });
}

export function openExercise(exercise: Exercise, mode: GraphSettings['mode'] = graph.value.mode): void {
  batch(() => {
    changeGraph({ ...exercise, mode });
    select(undefined);
    clearNotice();
    seek(0);
  });
  scrollToMap();
}

/** Says whether there was room for it. */
export function addNode(place: Point): boolean {
  const { length } = graph.value.nodes;
  if (length === MAX_NODES) warn([`The graph has reached its limit of ${MAX_NODES} nodes.`]);
  else {
    adjustGraph(withNode(graph.value, place));
    select({ kind: 'node', index: length });
  }
  return length < MAX_NODES;
}

/** An edge that is there already is only selected. */
export function addEdge(from: number, to: number): void {
  const { edges } = graph.value;
  const known = edgeBetween(graph.value, from, to);
  if (known >= 0) select({ kind: 'edge', index: known });
  else if (edges.length === MAX_EDGES) warn([`The graph has reached its limit of ${MAX_EDGES} edges.`]);
  else {
    adjustGraph({ edges: [...edges, { from, to, cost: 1 }] });
    select({ kind: 'edge', index: edges.length });
  }
}

export function canRemove({ kind }: Part): boolean {
  return kind === 'edge' || graph.value.nodes.length > 1;
}

export function remove(part: Part): void {
  if (!canRemove(part)) return;
  batch(() => {
    changeGraph(without(graph.value, part));
    select(undefined);
  });
}
