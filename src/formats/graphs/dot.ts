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
import { type AttributedEdge, type Attributes, attributedGraph, checkDefaults, isUsed } from './attributes.js';

/** The parser takes about 200 bytes of memory for each that it reads. */
const MAX_DOT_BYTES = 2 ** 21;
/** After a syntax error, the parser takes twice as long for each subgraph that is open. */
const MAX_DOT_DEPTH = 8;
/** `{a b c} -> {d e f}` makes many edges from little text. */
const MAX_DOT_EDGES = 2 ** 20;

export function readDot(source: Source): Reading {
  const graph = parsed(source).children.find((child) => child.type === 'Graph');
  if (!graph) throw source.error('this DOT file holds no graph. Begin it with "graph {" or "digraph {".');
  const nodes = new Map<string, Attributes>();
  const edges: AttributedEdge[] = [];
  const addEdges = ({ targets, children, location }: EdgeASTNode, defaults: Attributes): void => {
    const line = location?.start.line;
    const attributes = withAttributes(defaults, children);
    const direction = attributes.get('dir') ?? (graph.directed ? 'forward' : 'none');
    const isTwoWay = !graph.directed || direction === 'none' || direction === 'both';
    const groups = targets.map((target) => idsOf(source, target));
    for (const id of groups.flat()) if (!nodes.has(id)) nodes.set(id, new Map());
    for (let step = 1; step < groups.length; step++) {
      const [tails, heads] = direction === 'back' ? [groups[step], groups[step - 1]] : groups.slice(step - 1);
      if (edges.length + tails.length * heads.length > MAX_DOT_EDGES) {
        throw source.error(`this is past the limit of ${MAX_DOT_EDGES} edges for DOT.`, { line }, 'too-large');
      }
      for (const from of tails) for (const to of heads) edges.push({ from, to, isTwoWay, attributes, line });
    }
  };
  const add = (statements: readonly ClusterStatementASTNode[], inherited: Attributes): void => {
    let defaults = inherited;
    for (const statement of statements) {
      if (statement.type === 'Subgraph') add(statement.children, defaults);
      else if (statement.type === 'Edge') addEdges(statement, defaults);
      else if (statement.type === 'Node') {
        nodes.set(statement.id.value, withAttributes(nodes.get(statement.id.value), statement.children));
      } else if (statement.type === 'AttributeList' && statement.kind === 'Edge') {
        defaults = withAttributes(defaults, statement.children);
        checkDefaults(source, defaults.size);
      }
    }
  };
  add(graph.children, new Map());
  return attributedGraph(source, nodes, graph.strict ? merged(edges, graph.directed) : edges);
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

function withAttributes(base: Attributes | undefined, list: EdgeASTNode['children']): Attributes {
  const attributes = new Map(base);
  for (const item of list) {
    if (item.type !== 'Attribute') continue;
    const name = item.key.value.toLowerCase();
    if (isUsed(name)) attributes.set(name, item.value.value);
  }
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

/** In a strict graph, a second statement of an edge changes the first. */
function merged(edges: readonly AttributedEdge[], isDirected: boolean): AttributedEdge[] {
  const byEnds = new Map<string, AttributedEdge>();
  for (const edge of edges) {
    const key = JSON.stringify(isDirected ? [edge.from, edge.to] : [edge.from, edge.to].sort());
    byEnds.set(key, { ...edge, attributes: new Map([...(byEnds.get(key)?.attributes ?? []), ...edge.attributes]) });
  }
  return [...byEnds.values()];
}
