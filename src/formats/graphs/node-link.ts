/** Node-link JSON, as networkx, D3 and graphology have it: a list of nodes, and a list of links or edges between their ids. */
import * as v from 'valibot';
import { describe } from '../../core/errors.js';
import { checked, parseJson } from '../documents.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { type Attributes, attributedGraph } from './attributes.js';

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
const GRAPH = v.object({
  directed: v.optional(v.boolean()),
  /** graphology's `type` is directed, undirected or mixed. */
  options: v.optional(v.unknown()),
  nodes: v.array(v.union([SIMPLE_ID, FIELDS])),
  links: v.optional(v.array(FIELDS)),
  edges: v.optional(v.array(FIELDS), []),
});
const GRAPHOLOGY = v.object({ type: v.picklist(['directed', 'undirected', 'mixed']) });
const ENDS = ['source', 'target', 'from', 'to'];

type Fields = v.InferOutput<typeof FIELDS>;

export function readNodeLink(source: Source): Reading {
  const graph = checked(source, GRAPH, parseJson(source), 'the graph');
  const listed = graph.nodes.map((node) => (typeof node === 'object' ? flattened(node) : { id: node }));
  const ids = listed.map(({ id, key, name }, index) => checked(source, ID, id ?? key ?? name ?? index, 'an id'));
  const nodes = new Map(listed.map((node, index) => [ids[index], attributesOf(node)]));
  if (nodes.size < ids.length) {
    const seen = new Set<string>();
    const value = ids.find((id) => seen.size === seen.add(id).size);
    throw source.error(`two nodes are called ${describe(value)}. Give each its own id.`, { value });
  }
  const links = (graph.links ?? graph.edges).map(flattened);
  const endsOf = (link: Fields): unknown[] => [link.source ?? link.from, link.target ?? link.to];
  // Older files name each end by its place in the list of nodes.
  const ends = links.flatMap(endsOf);
  const areIndexes =
    ends.every((end) => typeof end === 'number' && end in ids) && ends.some((end) => !nodes.has(String(end)));
  if (areIndexes) source.notes.push('The ends of the links were read as places in the list of nodes, from 0.');
  const isDirected =
    graph.directed ?? (v.is(GRAPHOLOGY, graph.options) ? graph.options.type !== 'undirected' : source.options.directed);
  if (isDirected === undefined && links.some((link) => saysDirected(link) === undefined)) {
    const which = links.some(saysDirected) ? ' unless it says so itself' : '';
    source.notes.push(`The file does not say "directed": true, so each edge runs both ways${which}.`);
  }
  const edges = links.map((link, index) => {
    const [from, to] = endsOf(link).map((end) => {
      const value = areIndexes ? ids[end as number] : checked(source, ID, end, `an end of link ${index + 1}`);
      if (nodes.has(value)) return value;
      throw source.error(`link ${index + 1} names ${describe(value)}, which is no node.`, { value }, 'unknown-node');
    });
    return { from, to, isTwoWay: !(saysDirected(link) ?? isDirected), attributes: attributesOf(link) };
  });
  return attributedGraph(source, nodes, edges);
}

function saysDirected({ directed, undirected }: Fields): boolean | undefined {
  if (typeof undirected === 'boolean') return !undirected;
  return typeof directed === 'boolean' ? directed : undefined;
}

/** Some libraries keep the fields one level down. */
function flattened(fields: Fields): Fields {
  const inner = [fields.attributes, fields.data, fields.position].filter((part) => v.is(FIELDS, part));
  return Object.assign({}, ...inner, fields);
}

function attributesOf(fields: Fields): Attributes {
  const isPlain = (value: unknown): boolean => v.is(SIMPLE_ID, value) || v.is(v.array(SIMPLE_ID), value);
  const plain = Object.entries(fields).filter(([name, value]) => isPlain(value) && !ENDS.includes(name));
  // Without the space, the list [1, 5] would pass for a number with a decimal comma.
  return new Map(plain.map(([name, value]) => [name.toLowerCase(), [value].flat().join(', ')]));
}
