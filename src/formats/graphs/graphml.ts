/** GraphML, as networkx, OSMnx, igraph, Gephi and yEd write it. Nested graphs are read as one. */
import { describe } from '../../core/errors.js';
import { parseXml, tagOf, within, type XmlElement } from '../documents.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { amountIn } from './amounts.js';
import {
  type AttributedEdge,
  type Attributes,
  attributedGraph,
  checkCopied,
  givesPlace,
  mayGiveCost,
} from './attributes.js';

export function readGraphml(source: Source): Reading {
  const root = parseXml(source);
  const graphs = within(root, 'graph');
  if (tagOf(root) !== 'graphml' || graphs.length === 0) {
    throw source.error('this is not GraphML: it has no <graph> inside a <graphml>.');
  }
  if (graphs.length > 1) source.notes.push(`The first of the file's ${graphs.length} graphs was read.`);
  const attributesOf = attributeReader(source, root);
  const required = (element: XmlElement, name: string): string => {
    const value = element.attributes[name];
    if (value) return value;
    throw source.error(`this <${tagOf(element)}> has no ${name}. Save the graph again.`, element);
  };
  const nodes = new Map<string, Attributes>();
  const edges: AttributedEdge[] = [];
  const add = (graph: XmlElement): void => {
    const [hyperedge] = within(graph, 'hyperedge');
    if (hyperedge) throw source.error('a hyperedge cannot be read. Give an edge for each pair of nodes.', hyperedge);
    for (const node of within(graph, 'node')) {
      nodes.set(required(node, 'id'), attributesOf(node));
      for (const inner of within(node, 'graph')) add(inner);
    }
    for (const edge of within(graph, 'edge')) {
      const { directed = `${graph.attributes.edgedefault !== 'undirected'}` } = edge.attributes;
      const [from, to] = [required(edge, 'source'), required(edge, 'target')];
      const arrows = inside(edge, 'Arrows')?.attributes;
      // yEd calls every edge directed, and shows what is meant by its arrowheads.
      const [pointsBack, pointsOn] = [arrows?.source, arrows?.target].map((head) => head !== 'none');
      const isTwoWay = arrows ? pointsBack === pointsOn : /^(false|0)$/.test(directed);
      const ends = arrows && pointsBack && !pointsOn ? { from: to, to: from } : { from, to };
      edges.push({ ...ends, isTwoWay, attributes: attributesOf(edge), line: edge.line });
    }
  };
  add(graphs[0]);
  for (const { from, to, line } of edges) {
    const value = [from, to].find((id) => !nodes.has(id));
    if (value === undefined || nodes.size === 0) continue;
    throw source.error(`there is no node ${describe(value)}.`, { line, value }, 'unknown-node');
  }
  return attributedGraph(source, nodes, edges);
}

/** An element's data by the names of their keys, over the keys' defaults, with what yEd keeps in its drawings. */
function attributeReader(source: Source, root: XmlElement): (element: XmlElement) => Attributes {
  const keys = within(root, 'key').map((key) => {
    const { id = '', 'attr.name': name = id, for: owner = 'all' } = key.attributes;
    return { id, name: name.toLowerCase(), owner, usual: within(key, 'default').map(textOf)[0] };
  });
  const names = new Map(keys.map(({ id, name }) => [id, name]));
  const defaults = keys.filter(
    ({ name, owner, usual }) =>
      usual && (givesPlace(name) || (owner !== 'node' && mayGiveCost(source, name) && amountIn(usual))),
  );
  checkCopied(source, defaults.length);
  return (element) => {
    const attributes = new Map<string, string>();
    for (const { name, owner, usual } of defaults) {
      if (owner === 'all' || owner === tagOf(element)) attributes.set(name, usual);
    }
    const label = inside(element, 'EdgeLabel');
    if (label) attributes.set('label', textOf(label));
    const { x, y, width = 0, height = 0 } = inside(element, 'Geometry')?.attributes ?? {};
    if (x && y) attributes.set('pos', `${Number(x) + Number(width) / 2},${Number(y) + Number(height) / 2}`);
    for (const data of within(element, 'data')) {
      const { key = '' } = data.attributes;
      if (textOf(data)) attributes.set(names.get(key) ?? key.toLowerCase(), textOf(data));
    }
    return attributes;
  };
}

function textOf({ text }: XmlElement): string {
  return text.join('').trim();
}

/** At any depth, but not in a nested graph. */
function inside(element: XmlElement, tag: string): XmlElement | undefined {
  for (const child of element.children) {
    const found = tagOf(child) === tag ? child : tagOf(child) === 'graph' ? undefined : inside(child, tag);
    if (found) return found;
  }
  return undefined;
}
