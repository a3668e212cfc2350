/** Node-link JSON, as networkx, D3 and graphology have it: a list of nodes, and a list of links or edges between their ids. */
import * as v from 'valibot';
import { describe } from '../../core/errors.js';
import { checked, parseJson } from '../documents.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { type Attributes, attributedGraph } from './attributes.js';
import { type Way, wayIn } from './directions.js';

const SIMPLE_ID = v.union([v.string(), v.number()]);
/** networkx writes a tuple, such as a cell of a grid graph, as a list. */
const ID = v.union([
  v.pipe(SIMPLE_ID, v.transform(String)),
  v.pipe(
    v.array(SIMPLE_ID),
    v.transform((parts) => `(${parts.join(', ')})`),
  ),
]);
const FIELDS = v.record(v.string(), v.unknown());
/** JSON Graph Format has a table from ids to nodes. */
const NODES = v.union([
  v.array(v.union([SIMPLE_ID, FIELDS])),
  v.pipe(
    v.record(v.string(), FIELDS),
    v.transform((nodes) => Object.entries(nodes).map(([id, node]) => ({ ...node, id }))),
  ),
]);
const GRAPH = v.looseObject({
  nodes: v.optional(NODES),
  vertices: v.optional(NODES),
  links: v.optional(v.array(FIELDS)),
  edges: v.optional(v.array(FIELDS), []),
});
const WAY_FIELDS = ['undirected', 'directed', 'isDirected', 'oneway', 'oneWay', 'bidirectional', 'type'];
const ENDS = ['source', 'target', 'from', 'to'];

type Fields = v.InferOutput<typeof FIELDS>;

export function readNodeLink(source: Source): Reading {
  const file = checked(source, FIELDS, parseJson(source), 'the graph');
  // JSON Graph Format and Cytoscape keep the lists one level down. networkx, graphology and vis.js keep settings there.
  const fields = merged([file.options, file.graph, file.elements], file);
  const graph = checked(source, GRAPH, fields, 'the graph');
  const links = (graph.links ?? graph.edges).map(flattened);
  const given = graph.nodes ??
    graph.vertices ?? [...new Set(links.flatMap(endsOf).map((end) => checked(source, ID, end, 'an end of a link')))];
  const listed = given.map((node): Fields => (typeof node === 'object' ? flattened(node) : { id: node }));
  const ids = listed.map(({ id, key, name }, index) => checked(source, ID, id ?? key ?? name ?? index, 'an id'));
  const nodes = new Map(listed.map((node, index) => [ids[index], attributesOf(node)]));
  if (nodes.size < ids.length) {
    const seen = new Set<string>();
    const value = ids.find((id) => seen.size === seen.add(id).size);
    throw source.error(`two nodes are called ${describe(value)}. Give each its own id.`, { value });
  }
  // Older files name each end by its place in the list of nodes.
  const ends = links.flatMap(endsOf);
  const areIndexes =
    ends.every((end) => typeof end === 'number' && end in ids) && ends.some((end) => !nodes.has(String(end)));
  if (areIndexes) source.notes.push('The ends of the links were read as places in the list of nodes, from 0.');
  const ofAll = v.is(FIELDS, file.options) && v.is(FIELDS, file.options.edges) ? file.options.edges : {};
  const usualWay =
    wayOf(fields) ?? wayOf(ofAll) ?? (fields.type === 'mixed' || source.options.directed ? 'forward' : undefined);
  // A directed graph of roads has an edge for each way, whatever their `oneway` says.
  const ways = links.map((link) => wayOf(usualWay === 'forward' ? { ...link, oneway: undefined } : link) ?? usualWay);
  if (source.options.directed !== false && [ofAll, ...links].some(arrowsOf))
    source.notes.push('An edge runs the way that its arrows point.');
  if (ways.includes(undefined) && source.options.directed === undefined) {
    const which = ways.some(Boolean) ? 'each edge that gives no direction' : 'each edge';
    source.notes.push(`The file does not say "directed": true, so ${which} runs both ways.`);
  }
  const edges = links.map((link, index) => {
    const [first, second] = endsOf(link).map((end) => {
      const value = areIndexes ? ids[end as number] : checked(source, ID, end, `an end of link ${index + 1}`);
      if (nodes.has(value)) return value;
      throw source.error(`link ${index + 1} names ${describe(value)}, which is no node.`, { value }, 'unknown-node');
    });
    const [from, to] = ways[index] === 'back' ? [second, first] : [first, second];
    return { from, to, isTwoWay: (ways[index] ?? 'both') === 'both', attributes: attributesOf(link) };
  });
  return attributedGraph(source, nodes, edges);
}

/** D3 replaces each end with its node once it has drawn the graph. */
function endsOf(link: Fields): unknown[] {
  return [link.source ?? link.from, link.target ?? link.to].map((end) =>
    v.is(FIELDS, end) && !Array.isArray(end) ? (end.id ?? end.name) : end,
  );
}

function wayOf(fields: Fields): Way | undefined {
  const said = WAY_FIELDS.map((name) => wayIn(String(fields[name]), name.toLowerCase())).find(Boolean);
  return said ?? arrowsOf(fields);
}

/** vis.js has `arrows: 'to, from'` or `{ to: { enabled: true } }`, and React Flow has a marker for each end. */
function arrowsOf({ arrows, markerStart, markerEnd }: Fields): Way | undefined {
  const has = (end: string): boolean => {
    if (typeof arrows === 'string') return arrows.toLowerCase().includes(end);
    const arrow = v.is(FIELDS, arrows) && arrows[end];
    return Boolean(v.is(FIELDS, arrow) ? arrow.enabled !== false : arrow);
  };
  const [pointsOn, pointsBack] = [
    has('to') || has('middle') || Boolean(markerEnd),
    has('from') || Boolean(markerStart),
  ];
  if (pointsOn) return pointsBack ? 'both' : 'forward';
  return pointsBack ? 'back' : undefined;
}

function merged(inner: readonly unknown[], fields: Fields): Fields {
  return Object.assign({}, ...inner.filter((part) => v.is(FIELDS, part)), fields);
}

/** Some libraries keep the fields one level down. */
function flattened(fields: Fields): Fields {
  return merged([fields.attributes, fields.properties, fields.metadata, fields.data, fields.position], fields);
}

function attributesOf(fields: Fields): Attributes {
  const isPlain = (value: unknown): boolean => v.is(SIMPLE_ID, value) || v.is(v.array(SIMPLE_ID), value);
  const plain = Object.entries(fields).filter(([name, value]) => isPlain(value) && !ENDS.includes(name));
  // Without the space, the list [1, 5] would pass for a number with a decimal comma.
  return new Map(plain.map(([name, value]) => [name.toLowerCase(), [value].flat().join(', ')]));
}
