/** A heuristic for a graph, given as a table of each node and its h. */
import { badValue, describe } from '../../core/errors.js';
import { checkOptions } from '../../core/options.js';
import { Graph } from '../../graph/graph.js';
import type { NodeId } from '../../graph/ids.js';
import { isNumeric, numberReader } from '../numbers.js';
import { READ_RULES } from '../options.js';
import { checkFileSize, Source } from '../source.js';
import type { ReadMapOptions } from '../types.js';
import { listOf } from '../wording.js';
import { WHOLE_ID } from './builder.js';
import { headingOf, isEstimateName } from './cost-field.js';
import { type Cell, columnsOf, countNodes, estimateRows } from './estimate-rows.js';

const MAX_TABLE_BYTES = 2 ** 24;
const NODE_HEADING = /^(node|vertex|state|city|name|id|n)(id|name)?$/;
const HOW = 'Give each node and its h in a row, such as A,7.';

/** What `readEstimates` found. */
export interface Estimates<Id extends NodeId = NodeId> {
  /** Each node's h: 0 or more, and `Infinity` for a dead end. */
  readonly values: Map<Id, number>;
  /** Sentences for the user on what was left out. */
  readonly notes: string[];
}

type Row = readonly (Cell | undefined)[];

/**
 * Reads a table of each node's estimated cost to the goal. It throws if the table lacks a node of the graph.
 * @param input - The file's content, at most 16 MiB.
 * @param graph - The graph whose nodes the table names.
 * @param options - The file's name for messages, and its decimal mark.
 */
export function readEstimates<Id extends NodeId>(
  input: Uint8Array | ArrayBuffer | string,
  graph: Graph<Id>,
  options: Pick<ReadMapOptions, 'name' | 'decimal'> = {},
): Estimates<Id> {
  checkOptions(options, { name: READ_RULES.name, decimal: READ_RULES.decimal }, 'readEstimates');
  if (!(graph instanceof Graph)) throw badValue('invalid-map', 'Estimates are for a Graph, not', graph);
  const { values, strangers } = readEstimateTable(input, graph, options);
  return { values, notes: wordStrangers(strangers).map((lack) => `${lack} Only its own nodes' estimates are used.`) };
}

/** `strangers` are the names that have an estimate in the table, but are not nodes of the graph. */
export function readEstimateTable<Id extends NodeId>(
  input: Uint8Array | ArrayBuffer | string,
  graph: Graph<Id>,
  options: Pick<ReadMapOptions, 'name' | 'decimal'>,
): { values: Map<Id, number>; strangers: string[] } {
  const source = new Source(input, options);
  source.at({}, () => checkFileSize(source.bytes?.length ?? source.text.length, MAX_TABLE_BYTES));
  const isNode = (name: string): boolean => nodeNamed(graph, name) !== undefined;
  const { rows, table } = estimateRows(source, isNode);
  const { body, nodeColumn, valueColumn } = layoutOf(source, rows, isNode);
  const numberOf = numberReader(source, table);
  const values = new Map<Id, number>();
  const strangers: string[] = [];
  for (const row of body) {
    const { text: name = '', line } = row[nodeColumn] ?? {};
    const text = row[valueColumn]?.text ?? '';
    const node = nodeNamed(graph, name);
    if (node === undefined) {
      if (isNumeric(text)) strangers.push(name);
      continue;
    }
    const position = { line: row[valueColumn]?.line ?? line };
    const value = numberOf(text, position);
    if (!(value >= 0)) {
      const problem = `the estimate for ${describe(name)} is ${text ? describe(text) : 'missing'}.`;
      throw source.error(`${problem} It must be a number, 0 or more.`, { ...position, value: text }, 'invalid-cost');
    }
    if ((values.get(node) ?? value) !== value) {
      const problem = `${describe(name)} has two estimates, ${values.get(node)} and ${value}. Keep one.`;
      throw source.ambiguity(problem, { ...position, value: name });
    }
    values.set(node, value);
  }
  if (values.size < graph.nodeCount) {
    const missing = graph.nodes().filter((node) => !values.has(node));
    const sentences = [
      `there is no estimate for ${listOf(missing)}.`,
      ...wordStrangers(strangers),
      'Every node needs one.',
    ];
    throw source.error(sentences.join(' '), { value: missing[0] });
  }
  return { values, strangers };
}

function wordStrangers(strangers: readonly string[]): string[] {
  return strangers.length > 0 ? [`The graph has no node ${listOf(strangers)}.`] : [];
}

/** A number may be spelled as a spreadsheet does, and an accent stored with its letter or apart from it. */
function nodeNamed<Id extends NodeId>(graph: Graph<Id>, name: string): Id | undefined {
  if (graph.hasNode(name as Id)) return name as Id;
  const spellings = WHOLE_ID.test(name) ? [Number.parseInt(name, 10)] : [name.normalize('NFC'), name.normalize('NFD')];
  return (spellings as Id[]).find((id) => graph.hasNode(id));
}

function layoutOf(
  source: Source,
  rows: readonly (readonly Cell[])[],
  isNode: (name: string) => boolean,
): { body: readonly Row[]; nodeColumn: number; valueColumn: number } {
  const firstNumbers = rows.findIndex((row) => row.some(({ text }) => isNumeric(text)) && countNodes(row, isNode) > 0);
  const headerAt = rows
    .slice(0, Math.max(firstNumbers, 0))
    .findLastIndex((row) => row.filter(({ text }) => text).length > 1 && row.some(({ text }) => isEstimateName(text)));
  const header: Row = rows[headerAt] ?? [];
  const headingAt = (column: number): string => header[column]?.text ?? '';
  // Files joined end to end repeat their header.
  const isHeader = (row: Row): boolean => row.every((cell, column) => cell?.text === headingAt(column));
  const body = rows.slice(headerAt + 1).filter((row) => !isHeader(row));
  const columns = columnsOf(body);
  const counts = columns.map((cells, column) => (isEstimateName(headingAt(column)) ? 0 : countNodes(cells, isNode)));
  const most = counts.reduce((highest, count) => Math.max(highest, count), 0);
  if (most === 0) throw source.error(`no row names a node of the graph. Capitals must match. ${HOW}`);
  const named = counts.findIndex((count, column) => count > 0 && NODE_HEADING.test(headingOf(headingAt(column))));
  const nodeColumn = named >= 0 ? named : counts.indexOf(most);

  const isOfNode = (row: number): boolean => isNode(body[row][nodeColumn]?.text ?? '');
  const holdsValues = (column: number): boolean =>
    column !== nodeColumn && columns[column].some(({ text }, row) => isNumeric(text) && isOfNode(row));
  // A number past the header's end may be the rest of an estimate, cut at its decimal comma.
  const mayBeEstimates = (column: number): boolean =>
    headerAt < 0 || column >= header.length || isEstimateName(headingAt(column));
  const [valueColumn, rival] = [...columns.keys()].filter((column) => mayBeEstimates(column) && holdsValues(column));
  if (valueColumn === undefined) throw source.error(`no column holds the estimates as numbers. ${HOW}`);
  if (rival !== undefined) {
    const { line } = columns[rival].find((cell, row) => cell && isNumeric(cell.text) && isOfNode(row)) as Cell;
    const fix = 'Keep one column of estimates and head it h. Quote any value that holds the separator.';
    throw source.ambiguity(`more than one number may be the estimate. ${fix}`, { line });
  }
  return { body, nodeColumn, valueColumn };
}
