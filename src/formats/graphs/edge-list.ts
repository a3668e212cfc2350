/** Graphs as a table with an edge in each row: from, to and cost, or columns that a header names. */

import { describe, type WayfastError } from '../../core/errors.js';
import { doubles, integers } from '../../graph/columns.js';
import { Graph } from '../../graph/graph.js';
import { checkGraphSize, MAX_EDGES, MAX_NODES } from '../../graph/limits.js';
import { numberReader } from '../numbers.js';
import { named } from '../options.js';
import type { Position, Source } from '../source.js';
import { type Row, type Rows, tableOf } from '../table.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';
import { type Columns, columnsOf } from './edge-columns.js';
import { isNetworkx, networkxTable } from './networkx.js';

/** A data frame or a spreadsheet may write the id 7 as 7.0 or 7,00. */
const WHOLE_ID = /^(0|-?[1-9]\d{0,14})([.,]00?)?$/;

export function readEdgeList(source: Source): Reading {
  const { table, columns } = isNetworkx(source) ? networkxTable(source) : plainTable(source);
  const numberOf = numberReader(source, table);
  const indexes = new Map<string, number>();
  const [tails, heads, costs] = [integers(), integers(), doubles()];
  const nodeOf = ({ cells, line }: Row, column: number): number => {
    const id = cells[column];
    if (!id) throw source.error('a node is missing. An edge needs both of its ends.', { line, column: column + 1 });
    if (!indexes.has(id)) {
      if (indexes.size === MAX_NODES) source.at({ line }, () => checkGraphSize(MAX_NODES + 1, costs.length));
      indexes.set(id, indexes.size);
    }
    return indexes.get(id) as number;
  };
  const costOf = ({ cells, line }: Row): number => {
    const position = { line, column: columns.cost + 1 };
    const cell = cells[columns.cost] ?? '';
    const cost = numberOf(cell, position);
    if (cost >= 0) return cost;
    throw invalidCost(source, cell, position);
  };
  table.walk((row) => {
    const filled = row.cells.findLastIndex(Boolean) + 1;
    if (row.line < columns.firstLine || filled === 0 || /^#( |$)/.test(row.cells[0])) return;
    // Files joined end to end repeat their header.
    if (columns.header?.cells.every((cell, column) => cell === row.cells[column])) return;
    if (filled > columns.count) {
      const problem = `this row has ${counted(filled, 'cell')}, but the table has ${columns.count} columns.`;
      throw source.error(`${problem} Quote any value that holds the separator.`, row);
    }
    if (costs.length === MAX_EDGES) source.at(row, () => checkGraphSize(indexes.size, MAX_EDGES + 1));
    tails.push(nodeOf(row, columns.from));
    heads.push(nodeOf(row, columns.to));
    costs.push(columns.cost < 0 ? 1 : costOf(row));
  });
  const count = costs.length;
  if (count === 0) throw source.error('the table has no edges. Give a row for each: from, to, cost.');
  const { directed = true } = source.options;
  if (columns.cost < 0) source.notes.push('No column gives a cost, so every edge costs 1.');
  if (source.options.directed === undefined) {
    source.notes.push(`Each edge runs one way. For both ways, use ${named('directed', source.options)}.`);
  }
  const names = [...indexes.keys()];
  const edges = { tails: tails.values.slice(), heads: heads.values.slice(), costs: costs.values.slice() };
  const numbers = names.every((id) => WHOLE_ID.test(id)) ? numberedIds(names, [edges.tails, edges.heads]) : undefined;
  if (!numbers) noteLookalikes(source, names);
  if (numbers && !columns.header && columns.cost < 0) {
    const [nodeCount, edgeCount] = [numbers[edges.tails[0]], numbers[edges.heads[0]]];
    if (count > 2 && edgeCount === count - 1 && numbers.every((id) => id <= nodeCount || id === edgeCount)) {
      const problem = `this row may be an edge, or may count ${counted(nodeCount, 'node')} and ${edgeCount} edges.`;
      throw source.ambiguity(`${problem} Delete it, or put the header from,to above it.`, { line: columns.firstLine });
    }
  }
  return { map: Graph.fromArrays<string | number>({ ids: numbers ?? names, ...edges, directed }) };
}

export function invalidCost(source: Source, value: string, position: Position): WayfastError {
  const message = `the cost is ${value ? describe(value) : 'missing'}. It must be a number, 0 or more.`;
  return source.error(message, { ...position, value }, 'invalid-cost');
}

function plainTable(source: Source): { table: Rows; columns: Columns } {
  const whole = tableOf(source);
  const table = whole.separator === ' ' ? withoutComments(whole) : whole;
  return { table, columns: columnsOf(source, table) };
}

/** Between spaces, as in the files of graph tools, `#` begins a comment anywhere but in an id such as `#12`. */
function withoutComments({ separator, walk }: Rows): Rows {
  const cut = ({ cells, line }: Row): Row => {
    const comment = cells.findIndex((cell) => /^#(?!\d+$)/.test(cell));
    return { cells: comment < 0 ? cells : cells.slice(0, comment), line };
  };
  return { separator, walk: (visit) => walk((row) => visit(cut(row))) };
}

/** One place typed in two ways is two nodes, which would otherwise show only as a detour. */
function noteLookalikes(source: Source, names: readonly string[]): void {
  const seen = new Map<string, string>();
  for (const name of names) {
    const plain = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s|\.$/g, '')
      .replace(/^0+(?=\d)/, '');
    const twin = seen.get(plain);
    if (twin !== undefined) {
      source.notes.push(
        `${describe(twin)} and ${describe(name)} are different nodes. If they are one, spell them alike.`,
      );
      return;
    }
    seen.set(plain, name);
  }
}

/** Two spellings of one number become one node, so the edges' `ends` are renumbered in place. */
function numberedIds(names: readonly string[], ends: readonly Int32Array[]): number[] {
  const numbers = names.map((name) => Number.parseInt(name, 10));
  if (!names.some((name) => /[.,]/.test(name))) return numbers;
  const ids = [...new Set(numbers)];
  const indexes = new Map(ids.map((id, index) => [id, index]));
  for (const nodes of ends) nodes.set(nodes.map((node) => indexes.get(numbers[node]) as number));
  return ids;
}
