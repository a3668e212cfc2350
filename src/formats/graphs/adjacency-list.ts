/** Adjacency lists: each line is a node and then its neighbours, as in `a: b, c` or `1 2 3`. Every edge costs 1. */
import { describe } from '../../core/errors.js';
import { keepsReading } from '../options.js';
import { oncePerFile, type Source } from '../source.js';
import { unquoted } from '../table.js';
import type { Reading } from '../types.js';
import { GraphBuilder } from './builder.js';

const LONGEST_ROW = 2 ** 16;
const COMMENT = /^(#|%|\/\/)/;
const POINTER = /:|->|→|=>/;
const NAME = /^[\p{L}\d_][\p{L}\p{M}\w .'-]*$/u;

interface List {
  readonly node: string;
  readonly neighbours: readonly string[];
  /** Whether a colon or an arrow follows the node. */
  readonly points: boolean;
}

/** Undefined for a line that is no such list, as one with costs is not. */
function listIn(text: string): List | undefined {
  const parts = text.length > LONGEST_ROW ? [] : text.split(POINTER);
  const rest = parts.at(-1)?.replace(/^\s*[[{]|[\]}],?$/g, '') ?? '';
  const names = [...parts.slice(0, -1), ...rest.split(/[,;\t]/.test(rest.trim()) ? /[,;\t]/ : ' ')]
    .map(unquoted)
    .filter(Boolean);
  const [node, ...neighbours] = names;
  const isNumber = (name: string): boolean => /^[\d.]+$/.test(name);
  const hasCost = (name: string): boolean =>
    isNumber(name) !== isNumber(node) || (/ \d/.test(name) && !/ \d/.test(node));
  if (!node || parts.length > 2 || !names.every((name) => NAME.test(name)) || neighbours.some(hasCost))
    return undefined;
  return { node, neighbours, points: parts.length > 1 };
}

/** The lists, if each line is one, no node has two, and none is its own neighbour or has one twice. */
const listsOf = /* @__PURE__ */ oncePerFile((source): { lists: List[]; isClosed: boolean } => {
  const lists = new Map<string, List>();
  const none = { lists: [], isClosed: false };
  if (keepsReading(source.options) || source.options.endsAre === 'cells') return none;
  for (const { text } of source.filledLines()) {
    if (COMMENT.test(text)) continue;
    const list = listIn(text);
    if (!list || lists.has(list.node) || new Set([list.node, ...list.neighbours]).size <= list.neighbours.length)
      return none;
    lists.set(list.node, list);
  }
  const all = [...lists.values()];
  return { lists: all, isClosed: all.every(({ neighbours }) => neighbours.every((name) => lists.has(name))) };
});

export function listsNeighbours(source: Source): boolean {
  const { lists, isClosed } = listsOf(source);
  const lines = source.firstLines.filter((line) => !COMMENT.test(line));
  // Lists with costs count too, so that they are refused as such.
  if (lines.length > 1 && lines.every((line) => /^\w+: +\S+[ (:]+\d/.test(line) && !listIn(line)))
    return !keepsReading(source.options);
  if (lists.length < 2) return false;
  const sizes = new Set(lists.map(({ neighbours }) => neighbours.length));
  const hasColons = lines.every((line) => line.includes(':'));
  if (hasColons) return true;
  const hasSeveral = [...sizes].some((size) => size > 1);
  const areNumbers = /^\d+$/.test(lists[0].node);
  return hasSeveral && isClosed && lists.length > 2 && (!areNumbers || sizes.size > 1);
}

/** Three numbers in each row, of which the third is always a node too. */
export function mayListTwoNeighbours(source: Source): boolean {
  const { lists, isClosed } = listsOf(source);
  const isGraph = source.options.endsAre === 'nodes' || source.options.directed === false || lists[0]?.points;
  return Boolean(isGraph) && isClosed && lists.length > 2 && lists.every(({ neighbours }) => neighbours.length === 2);
}

export function readAdjacencyList(source: Source): Reading {
  const graph = new GraphBuilder(source);
  const pairs = new Set<string>();
  for (const { text, line } of source.filledLines()) {
    if (COMMENT.test(text)) continue;
    const list = listIn(text);
    if (!list) {
      const fix = 'Write it as a: b, c. For costs, save an edge list with the header from,to,cost.';
      throw source.error(`${describe(text)} is not a node and its neighbours. ${fix}`, { line, value: text });
    }
    graph.addNode(list.node, { line });
    for (const neighbour of list.neighbours) {
      graph.addEdge(list.node, neighbour, 1, false, { line });
      if (!pairs.delete(`${neighbour}\n${list.node}`)) pairs.add(`${list.node}\n${neighbour}`);
    }
  }
  if (graph.edgeCount === 0) throw source.error('no node has a neighbour. Write each line as a: b, c.');
  source.notes.push('Each line was read as a node and its neighbours, so every edge costs 1.');
  if (pairs.size > 0) graph.noteOneWay();
  return { map: graph.build() };
}
