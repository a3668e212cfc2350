/** Graphviz's DOT language. Subgraphs are read as part of the one graph, and `dir` turns an edge as it does its arrow. */
import {
  type ClusterStatementASTNode,
  type DotASTNode,
  type EdgeASTNode,
  type EdgeTargetASTNode,
  parse,
} from '@ts-graphviz/ast';
import { printable } from '../../core/errors.js';
import { checkFileSize, type Position, type Source } from '../source.js';
import type { Reading } from '../types.js';
import {
  type AttributedEdge,
  type Attributes,
  attributedGraph,
  checkCopied,
  givesPlace,
  mayGiveCost,
} from './attributes.js';
import { isEstimateName } from './cost-field.js';

/** The parser takes about 200 bytes of memory for each that it reads. */
const MAX_DOT_BYTES = 2 ** 21;
/** After a syntax error, the parser takes twice as long for each subgraph that is open. */
const MAX_DOT_DEPTH = 8;
/** `{a b c} -> {d e f}` makes many edges from little text. */
const MAX_DOT_EDGES = 2 ** 20;

/** With its ends in the order written, whichever way it points. */
type WrittenEdge = Omit<AttributedEdge, 'isTwoWay'>;

export function readDot(source: Source): Reading {
  const graph = parsed(source).children.find((child) => child.type === 'Graph');
  if (!graph) throw source.error('this DOT file holds no graph. Begin it with "graph {" or "digraph {".');
  const nodes = new Map<string, Attributes>();
  const edges = new Map<string | number, WrittenEdge>();
  let count = 0;
  const addEdges = ({ targets, children, location }: EdgeASTNode, defaults: Attributes): void => {
    const line = location?.start.line;
    const own = edgeAttributes(source, children);
    const attributes = overlaid(source, defaults, own);
    const addEdge = (from: string, to: string): void => {
      // In a strict graph, a second statement of an edge changes only the attributes that it names.
      const key = graph.strict ? JSON.stringify(graph.directed ? [from, to] : [from, to].sort()) : edges.size;
      const first = edges.get(key);
      edges.set(key, { from, to, line, attributes: first ? overlaid(source, first.attributes, own) : attributes });
    };
    const groups = targets.map((target) => idsOf(source, target));
    for (const id of groups.flat()) if (!nodes.has(id)) nodes.set(id, new Map());
    for (let step = 1; step < groups.length; step++) {
      const [tails, heads] = [groups[step - 1], groups[step]];
      count += tails.length * heads.length;
      if (count > MAX_DOT_EDGES) {
        throw source.error(`this is past the limit of ${MAX_DOT_EDGES} edges for DOT.`, { line }, 'too-large');
      }
      for (const from of tails) for (const to of heads) addEdge(from, to);
    }
  };
  const add = (statements: readonly ClusterStatementASTNode[], inherited: Attributes): void => {
    let defaults = inherited;
    for (const statement of statements) {
      if (statement.type === 'Subgraph') add(statement.children, defaults);
      else if (statement.type === 'Edge') addEdges(statement, defaults);
      else if (statement.type === 'Node') {
        const kept = attributesIn(statement.children, (name) => givesPlace(name) || isEstimateName(name));
        nodes.set(statement.id.value, new Map([...(nodes.get(statement.id.value) ?? []), ...kept]));
      } else if (statement.type === 'AttributeList' && statement.kind === 'Edge') {
        defaults = overlaid(source, defaults, edgeAttributes(source, statement.children));
      }
    }
  };
  add(graph.children, new Map());
  return attributedGraph(
    source,
    nodes,
    Array.from(edges.values(), (edge) => pointed(edge, graph.directed)),
  );
}

function parsed(source: Source): DotASTNode {
  const { text } = source;
  source.at({}, () => checkFileSize(text.length, MAX_DOT_BYTES));
  try {
    return parse(text, { maxASTNodes: 0, maxNestingDepth: MAX_DOT_DEPTH });
  } catch (error) {
    const { message, cause } = error as Error & { cause?: { location?: { start: Position } } };
    const { line, column } = cause?.location?.start ?? {};
    throw source.error(`this DOT cannot be read (${printable(message.slice(0, 200))}).`, { line, column });
  }
}

function attributesIn(list: EdgeASTNode['children'], isKept: (name: string) => boolean): Attributes {
  const attributes = new Map<string, string>();
  for (const item of list) {
    if (item.type !== 'Attribute') continue;
    const name = item.key.value.toLowerCase();
    if (isKept(name)) attributes.set(name, item.value.value);
  }
  return attributes;
}

function edgeAttributes(source: Source, list: EdgeASTNode['children']): Attributes {
  return attributesIn(list, (name) => name === 'dir' || mayGiveCost(source, name));
}

function overlaid(source: Source, base: Attributes, own: Attributes): Attributes {
  const attributes = own.size === 0 ? base : new Map([...base, ...own]);
  checkCopied(source, attributes.size);
  return attributes;
}

function idsOf(source: Source, target: EdgeTargetASTNode): string[] {
  return (target.type === 'NodeRef' ? [target] : target.children).map(({ id, location }) => {
    // The parser takes this keyword for the name of a node.
    if (id.quoted || id.value.toLowerCase() !== 'subgraph') return id.value;
    const message = 'an edge to a named subgraph cannot be read. List its nodes instead, as in a -> {b c}.';
    throw source.error(message, { line: location?.start.line });
  });
}

function pointed(edge: WrittenEdge, isDirected: boolean): AttributedEdge {
  const direction = isDirected ? edge.attributes.get('dir') : 'none';
  const ends = direction === 'back' && { from: edge.to, to: edge.from };
  return { ...edge, ...ends, isTwoWay: direction === 'none' || direction === 'both' };
}
