/** Graphs whose nodes and edges carry named attributes: GraphML, DOT and node-link JSON. */
import { describe } from '../../core/errors.js';
import { named } from '../options.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { amountIn, amountReader } from './amounts.js';
import { GraphBuilder, invalidCost } from './builder.js';
import {
  COST,
  costFieldOf,
  type Fields,
  headingOf,
  isChosenField,
  isNamedLikeCost,
  mayBeCost,
  noteUnusedEstimates,
  otherFields,
  unclearCost,
} from './cost-field.js';

/** By name in lower case. */
export type Attributes = ReadonlyMap<string, string>;

export interface AttributedEdge {
  readonly from: string;
  readonly to: string;
  readonly isTwoWay: boolean;
  readonly attributes: Attributes;
  readonly line?: number | undefined;
}

const AXES = [
  ['x', 'y'],
  ['lon', 'lat'],
  ['lng', 'lat'],
  ['longitude', 'latitude'],
];
/** What drawing programs keep about an edge's look, in numbers that are no costs. */
const LOOK =
  /(colou?r|size|width|angle|opacity|port|tooltip|url|ref)$|^(label.+|same(head|tail)|minlen|constraint|decorate|layer|group|index|comment|description|title|thickness|[rgbz])$/;
const MOST_COPIED = 32;

export function givesPlace(name: string): boolean {
  return name === 'pos' || AXES.some((axes) => axes.includes(name));
}

/** Drawn graphs show their costs as labels, which the edge tables of the same programs do not. */
function isLikelyCost(name: string): boolean {
  return name === 'label' || (mayBeCost(name) && !LOOK.test(headingOf(name)) && !givesPlace(name));
}

/** Defaults are copied to each edge, so only those that may give its cost are kept. */
export function mayGiveCost(source: Source, name: string): boolean {
  return isLikelyCost(name) || isChosenField(source, name);
}

export function checkCopied(source: Source, count: number): void {
  if (count <= MOST_COPIED) return;
  throw source.error(`edges share more than ${MOST_COPIED} attributes that may be costs.`, {}, 'too-large');
}

export function attributedGraph(
  source: Source,
  nodes: ReadonlyMap<string, Attributes>,
  edges: readonly AttributedEdge[],
): Reading {
  if (nodes.size === 0 && edges.length === 0) throw source.error('the graph has no nodes and no edges.');
  const graph = new GraphBuilder(source);
  const names = new Set<string>();
  for (const [id, attributes] of nodes) {
    for (const name of attributes.keys()) names.add(name);
    graph.addNode(id);
    const pair = AXES.find((axes) => axes.every((axis) => attributes.has(axis)))?.map((axis) => attributes.get(axis));
    const [x, y] = pair ?? attributes.get('pos')?.match(/[^\s,()[\]!]+/g) ?? [];
    graph.place(id, Number(x || Number.NaN), Number(y || Number.NaN));
  }
  const costs = costsOf(source, edges);
  noteUnusedEstimates(source, 'attribute', names);
  for (const [index, { from, to, isTwoWay, line }] of edges.entries()) {
    graph.addEdge(from, to, costs[index], isTwoWay, { line });
  }
  return { map: graph.build() };
}

function costsOf(source: Source, edges: readonly AttributedEdge[]): number[] {
  const fields = fieldsOf(edges);
  const name = costFieldOf(source, fields);
  if (name === undefined) {
    if (source.options.costField === undefined)
      source.notes.push(`No attribute gives a cost, so every edge costs 1.${otherFields(source, fields.names)}`);
    return edges.map(() => 1);
  }
  const values = edges.map(({ attributes }) => attributes.get(name) || undefined);
  const lacking = edges.filter((_, index) => values[index] === undefined);
  const isGuess = source.options.costField === undefined;
  if (isGuess) {
    const rivals = fieldsOf(lacking).likely.filter((other) => other === 'label' || isNamedLikeCost(other));
    if (rivals.length > 0) throw unclearCost(source, fields, [name, ...rivals]);
  }
  const amountOf = amountReader(source, values);
  const fix = isGuess
    ? ` If ${describe(name)} is not the cost, give another name or none to ${named('costField')}.`
    : '';
  const costs = edges.map(({ from, to, line }, index) => {
    const value = values[index];
    // In all of these formats, an edge with no weight has the weight 1.
    if (value === undefined && name === 'weight') return 1;
    const position = { line, ...(!line && { part: `the edge from ${describe(from)} to ${describe(to)}` }) };
    const cost = amountOf(value, position);
    if (cost >= 0) return cost;
    throw invalidCost(source, value ?? '', position, COST.test(name) ? '' : fix);
  });
  const unweighted = lacking.length > 0 ? ' An edge without it costs 1.' : '';
  const others = fields.likely.filter((other) => other !== name);
  source.notes.push(`The attribute ${describe(name)} is the cost.${unweighted}${otherFields(source, others)}`);
  return costs;
}

function fieldsOf(edges: readonly AttributedEdge[]): Fields {
  const found = new Set<string>();
  for (const { attributes } of edges) {
    for (const [name, value] of attributes) {
      if (!found.has(name) && value && (COST.test(name) || amountIn(value))) found.add(name);
    }
  }
  const names = [...found];
  return { kind: 'attribute', names, likely: names.filter(isLikelyCost) };
}
