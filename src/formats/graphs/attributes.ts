/** Graphs whose nodes and edges carry named attributes: GraphML, DOT and node-link JSON. */
import { describe } from '../../core/errors.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { listOf } from '../wording.js';
import { GraphBuilder, invalidCost } from './builder.js';
import { COST, MEASURE } from './edge-columns.js';

/** By name in lower case. */
export type Attributes = ReadonlyMap<string, string>;

export interface AttributedEdge {
  readonly from: string;
  readonly to: string;
  readonly isTwoWay: boolean;
  readonly attributes: Attributes;
  readonly line?: number | undefined;
}

/** The attributes that may be the cost, the likeliest first. */
const COST_NAMES = [COST, MEASURE, /^(len|value)$/, /^label$/];
const AXES = [
  ['x', 'y'],
  ['lon', 'lat'],
  ['lng', 'lat'],
  ['longitude', 'latitude'],
];
const MOST_DEFAULTS = 32;
/** A label may give a unit after its number. */
const NUMBER = /^\s*([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)(?: ?[a-z]{1,7})?\s*$/i;

/** Whether an attribute can give a cost, a position or a direction. Defaults are copied to each edge, so only these are kept. */
export function isUsed(name: string): boolean {
  return COST_NAMES.some((pattern) => pattern.test(name)) || ['pos', 'dir', ...AXES.flat()].includes(name);
}

export function checkDefaults(source: Source, count: number): void {
  if (count <= MOST_DEFAULTS) return;
  throw source.error(`more than ${MOST_DEFAULTS} attributes that may be costs have defaults.`, {}, 'too-large');
}

function numberIn(text: string | undefined): number {
  return /^inf(inity)?$/i.test(text ?? '') ? Infinity : Number(NUMBER.exec(text ?? '')?.[1]);
}

export function attributedGraph(
  source: Source,
  nodes: ReadonlyMap<string, Attributes>,
  edges: readonly AttributedEdge[],
): Reading {
  if (nodes.size === 0 && edges.length === 0) throw source.error('the graph has no nodes and no edges.');
  const graph = new GraphBuilder(source);
  for (const [id, attributes] of nodes) {
    graph.addNode(id);
    const pair = AXES.find((axes) => axes.every((axis) => attributes.has(axis)))?.map((axis) => attributes.get(axis));
    const [x, y] = pair ?? attributes.get('pos')?.match(/[^\s,()[\]!]+/g) ?? [];
    graph.place(id, numberIn(x), numberIn(y));
  }
  const name = costNameOf(source, edges);
  let unweighted = 0;
  for (const { from, to, isTwoWay, attributes, line } of edges) {
    const label = attributes.get('label');
    const value = name && (attributes.get(name) ?? (Number.isNaN(numberIn(label)) ? undefined : label));
    // In all of these formats, an edge with no weight has the weight 1.
    const isUnweighted = value === undefined && (name === undefined || name === 'weight');
    const cost = isUnweighted ? 1 : numberIn(value);
    if (!(cost >= 0)) {
      const part = `the edge from ${describe(from)} to ${describe(to)}`;
      throw invalidCost(source, value ?? '', { line, ...(!line && { part }) });
    }
    if (isUnweighted) unweighted += 1;
    graph.addEdge(from, to, cost, isTwoWay, { line });
  }
  const others = unweighted > 0 ? ' An edge without it costs 1.' : '';
  source.notes.push(
    name
      ? `The attribute ${describe(name)} is the cost.${others}`
      : 'No attribute gives a cost, so every edge costs 1.',
  );
  return { map: graph.build() };
}

function costNameOf(source: Source, edges: readonly AttributedEdge[]): string | undefined {
  const names = new Set<string>();
  for (const { attributes } of edges) {
    for (const [name, value] of attributes) if (COST.test(name) || !Number.isNaN(numberIn(value))) names.add(name);
  }
  const choices = COST_NAMES.map((pattern) => [...names].filter((name) => pattern.test(name))).find(
    ({ length }) => length > 0,
  );
  if (!choices || choices.length === 1) return choices?.[0];
  if (choices.includes('cost')) return 'cost';
  throw source.ambiguity(`any of the attributes ${listOf(choices)} may be the cost. Rename the right one "cost".`, {
    choices,
  });
}
