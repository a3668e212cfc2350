/** A textbook's graph exercise: named nodes with estimates, and what the user can do to them. */
import type { Point } from 'wayfast';
import { clamp } from './numbers.js';
import type { Method } from './settings.js';

export const MAX_NODES = 80;
export const MAX_EDGES = 400;
export const MAX_NAME_LENGTH = 40;
export const GRAPH_MODES = ['steps', 'compare', 'edit'] as const;
export const GRAPH_ALGORITHMS = [
  'astar',
  'dijkstra',
  'greedy',
  'bfs',
  'dfs',
  'cheapest-dfs',
  'local-best-first',
  'idastar',
  'bidirectional',
] as const;

export const SHEET_WIDTHS = { least: 100, most: 1000 } as const;
/** In the sheet's units, as are a card's sizes. */
export const TEXT_SIZE = 3.1;
export const CARD_HEIGHT = 3 * TEXT_SIZE;
/** The sheet's height, as a share of its width. */
const SHEET_SHAPE = 0.62;
/** Keeps a node's card on the sheet. */
export const SHEET_MARGIN: Point = { x: 9, y: 7 };
const SPOT_SPACING = 4;

export interface ExerciseNode extends Point {
  readonly name: string;
  readonly h: number;
}

/** Nodes are given by their places in the list. */
export interface ExerciseEdge {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

export interface Exercise {
  readonly name: string;
  /** Of the sheet that the nodes lie on. */
  readonly width: number;
  readonly nodes: readonly ExerciseNode[];
  readonly edges: readonly ExerciseEdge[];
  readonly directed: boolean;
  readonly start: number;
  readonly goals: readonly number[];
}

export interface GraphMethod extends Pick<Method, 'weight'> {
  readonly algorithm: (typeof GRAPH_ALGORITHMS)[number];
}

export interface GraphSettings extends Exercise {
  readonly mode: (typeof GRAPH_MODES)[number];
  readonly method: GraphMethod;
  readonly rival: GraphMethod;
}

export interface Part {
  readonly kind: 'node' | 'edge';
  readonly index: number;
}

/** Has room for the name beside f, and for g beside h. */
export function cardWidth(name: string): number {
  return TEXT_SIZE * Math.max(4.9, name.length * 0.58 + 3.6);
}

export function sheetOf(width: number): { width: number; height: number } {
  return { width, height: width * SHEET_SHAPE };
}

export function onSheet(width: number, place: Point): Point {
  const within = (value: number, margin: number, extent: number): number =>
    Math.round(clamp(value, margin, extent - margin) * 10) / 10;
  return { x: within(place.x, SHEET_MARGIN.x, width), y: within(place.y, SHEET_MARGIN.y, sheetOf(width).height) };
}

/** Cards keep their size, so a wider sheet has room for more. */
export function resized(exercise: Exercise, width: number): Partial<Exercise> {
  const stretch = width / exercise.width;
  const nodes = exercise.nodes.map((node) => ({
    ...node,
    ...onSheet(width, { x: node.x * stretch, y: node.y * stretch }),
  }));
  return { width, nodes };
}

/** The place that is farthest from every node. */
export function freeSpot(width: number, nodes: readonly Point[]): Point {
  let best = { spot: SHEET_MARGIN, room: -1 };
  for (let y = 0; y < sheetOf(width).height; y += SPOT_SPACING) {
    for (let x = 0; x < width; x += SPOT_SPACING) {
      const spot = onSheet(width, { x, y });
      const room = Math.min(...nodes.map((node) => Math.hypot(node.x - spot.x, node.y - spot.y)));
      if (room > best.room) best = { spot, room };
    }
  }
  return best.spot;
}

/** The new node is the last. It is named by the first free letter, or failing that A2, B2 and so on. */
export function withNode({ nodes, width }: Exercise, place: Point): Partial<Exercise> {
  const names = Array.from(
    { length: nodes.length + 1 },
    (_, count) => String.fromCharCode(65 + (count % 26)) + (count < 26 ? '' : Math.floor(count / 26) + 1),
  );
  const name = names.find((free) => !nodes.some((node) => node.name === free)) as string;
  return { nodes: [...nodes, { name, h: 0, ...onSheet(width, place) }] };
}

export function withNodeChanged({ nodes }: Exercise, index: number, patch: Partial<ExerciseNode>): Partial<Exercise> {
  return { nodes: nodes.with(index, { ...nodes[index], ...patch }) };
}

export function withEdgeChanged({ edges }: Exercise, index: number, patch: Partial<ExerciseEdge>): Partial<Exercise> {
  return { edges: edges.with(index, { ...edges[index], ...patch }) };
}

/** An end that is removed passes to the first or the last node, so at least one must be left. */
export function without({ nodes, edges, start, goals }: Exercise, { kind, index }: Part): Partial<Exercise> {
  if (kind === 'edge') return { edges: edges.toSpliced(index, 1) };
  const renumbered = (node: number): number => (node > index ? node - 1 : node);
  const otherGoals = goals.filter((goal) => goal !== index).map(renumbered);
  return {
    nodes: nodes.toSpliced(index, 1),
    edges: edges
      .filter(({ from, to }) => from !== index && to !== index)
      .map(({ from, to, cost }) => ({ from: renumbered(from), to: renumbered(to), cost })),
    start: start === index ? 0 : renumbered(start),
    goals: otherGoals.length > 0 ? otherGoals : [nodes.length - 2],
  };
}

/** The cheapest edge that leads from one node to another, or -1. */
export function edgeBetween({ edges, directed }: Exercise, from: number, to: number): number {
  let best = -1;
  for (const [index, edge] of edges.entries()) {
    const joins = (edge.from === from && edge.to === to) || (!directed && edge.from === to && edge.to === from);
    if (joins && (best < 0 || edge.cost < edges[best].cost)) best = index;
  }
  return best;
}

export function partName({ nodes, edges, directed }: Exercise, { kind, index }: Part): string {
  if (kind === 'node') return nodes[index].name;
  return `${nodes[edges[index].from].name} ${directed ? '→' : '–'} ${nodes[edges[index].to].name}`;
}

/** What is wrong with an exercise whose fields each have the right shape. */
export function faultIn({ nodes, edges, start, goals }: Exercise): string | undefined {
  const named = [start, ...goals, ...edges.flatMap(({ from, to }) => [from, to])];
  if (named.some((node) => node >= nodes.length)) return 'its graph refers to a node that it lacks';
  if (edges.some(({ from, to }) => from === to)) return 'its graph joins a node to itself';
  return new Set(nodes.map(({ name }) => name)).size < nodes.length ? 'two nodes of its graph share a name' : undefined;
}
