/** Adjacency matrices: a row and a column for each node, with or without names. 0, a blank or an infinity is no edge. */
import { describe } from '../../core/errors.js';
import { isNumeric, numberReader } from '../numbers.js';
import { oncePerFile, type Source } from '../source.js';
import { type Row, sampleOf, tableOf } from '../table.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';
import { GraphBuilder, invalidCost } from './builder.js';

const MAX_SIDE = 4096;
/** A title, a count and a header may stand above the rows. */
const MOST_ROWS_ABOVE = 6;
const NO_EDGE = /^(|[-–—.x]|-1|null|none|nan|n\/?a)$/i;

export interface Square {
  readonly size: number;
  /** The first rows of values. */
  readonly rows: readonly Row[];
  /** The column of the first value. */
  readonly left: number;
  /** Whether each row has a name just before its values. */
  readonly hasLabels: boolean;
  /** From the header. */
  readonly names: readonly string[] | undefined;
  readonly skipsRows: boolean;
}

export const isValue = (cell: string): boolean => isNumeric(cell) || NO_EDGE.test(cell);

/** Where the values lie, judged by the first rows. Undefined if they make no square. */
export const squareOf: (source: Source) => Square | undefined = /* @__PURE__ */ oncePerFile((source) => {
  const table = tableOf(source);
  const sample = sampleOf(table);
  const widest = Math.max(...sample.map(({ whole }) => whole.cells.length));
  if (widest < sample.length - MOST_ROWS_ABOVE) return undefined;
  const total = table.countRows(1);
  const squares = sample
    .slice(0, MOST_ROWS_ABOVE + 1)
    .flatMap((_, first) => squareFrom(sample, first, total - first) ?? []);
  // Under an empty corner, numbered rows and columns would also pass for values.
  return squares.find(({ names, hasLabels }) => names && hasLabels) ?? squares[0];
});

function squareFrom(sample: ReturnType<typeof sampleOf>, first: number, size: number): Square | undefined {
  const rows = sample.slice(first).map(({ whole }) => whole);
  const above = sample[first - 1]?.cells ?? [];
  const hasHeader = above.length === size || (above.length === size + 1 && !isNumeric(above[0]));
  const names = hasHeader ? above.slice(-size) : undefined;
  const margin = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  const isLabel = (cell: string): boolean => Boolean(cell) && (names?.includes(cell) || !isValue(cell));
  const fits = (left: number): boolean =>
    rows.every(({ cells }) => cells.length >= left + size && cells.findLastIndex(Boolean) < left + size);
  const left = [...(rows.every(({ cells }) => isLabel(cells[margin])) ? [margin + 1] : []), 0, margin].find(fits);
  if (left === undefined || rows[0].cells.slice(left, left + size).filter(isValue).length <= size / 2) return undefined;
  const hasLabels = left > margin;
  // Where blanks are values, an empty row or column may be a node, and dropping it would renumber the others.
  const hasBlanks = rows.some(({ cells }) => cells.slice(left, left + size).includes(''));
  if (!hasLabels && !names && hasBlanks && rows[0].cells.length > size) return undefined;
  // A row of plain numbers is a header only if it numbers the nodes. Otherwise the table is not square.
  const isNumbering = names?.every((name, index) => Number(name) === Number(names[0]) + index && Number(names[0]) < 2);
  if (names && (new Set(names).size < size || (!hasLabels && names.every(isValue) && !isNumbering))) return undefined;
  const skipped = sample.slice(0, names ? first - 1 : first);
  if (skipped.some(({ cells }) => cells.length >= Math.max(size, 2) && cells.slice(1).every(isValue))) return undefined;
  return { size, rows, left, hasLabels, names, skipsRows: skipped.length > 0 };
}

export function readAdjacency(source: Source): Reading {
  const table = tableOf(source);
  const square = squareOf(source);
  if (!square) {
    const [rows, width] = [table.countRows(1), sampleOf(table).at(-1)?.cells.length ?? 0];
    const problem = `an adjacency matrix has a row and a column for each node, but this has ${counted(rows, 'row')}`;
    throw source.error(`${problem} of about ${counted(width, 'cell')}. Make it square, with a 0 in any empty row.`);
  }
  const { size, left, rows, hasLabels } = square;
  if (size > MAX_SIDE) {
    const problem = `an adjacency matrix of ${size} nodes is past the limit of ${MAX_SIDE}. Save it as an edge list.`;
    throw source.error(problem, { value: size }, 'too-large');
  }
  const walk = (visit: (row: Row) => void): void =>
    table.walk((row) => void (row.line >= rows[0].line && row.cells.some(Boolean) && visit(row)));
  const labels: string[] = [];
  if (hasLabels) walk(({ cells }) => labels.push(cells[left - 1]));
  const names = square.names ?? (hasLabels ? labels : Array.from({ length: size }, (_, index) => `${index}`));
  const unread = new Map(names.map((name, index) => [name, index]));
  const numberOf = numberReader(source, table);
  const costs = new Float64Array(size * size);
  let index = 0;
  walk(({ cells, line }) => {
    const label = hasLabels ? cells[left - 1] : names[index++];
    const name = unread.has(label)
      ? label
      : (names.find((other) => other.toLowerCase() === label.toLowerCase()) ?? label);
    const from = unread.get(name);
    if (from === undefined) {
      throw source.error('this row is for no column, or for one that already has a row. Correct its name.', { line });
    }
    unread.delete(name);
    if (cells.length < left + size || cells.findLastIndex(Boolean) >= left + size) {
      throw source.error(`the row of ${describe(name)} must have ${counted(size, 'value')}, one a node.`, { line });
    }
    for (let to = 0; to < size; to++) {
      const [cell, position] = [cells[left + to], { line, column: left + to + 1 }];
      const cost = cell === '0' || NO_EDGE.test(cell) ? 0 : numberOf(cell, position);
      if (!(cost >= 0)) throw invalidCost(source, cell, position);
      if (cost < Infinity) costs[from * size + to] = cost;
    }
  });
  const graph = new GraphBuilder(source);
  for (const name of names) graph.addNode(name);
  const isSymmetric = costs.every((cost, at) => cost === costs[(at % size) * size + Math.floor(at / size)]);
  for (let from = 0; from < size; from++) {
    for (let to = isSymmetric ? from : 0; to < size; to++) {
      if (costs[from * size + to] > 0) graph.addEdge(names[from], names[to], costs[from * size + to], isSymmetric, {});
    }
  }
  const numbered = square.names || hasLabels ? '' : ' The nodes are numbered from 0.';
  const skipped = square.skipsRows ? ' The text above it was skipped.' : '';
  source.notes.push(
    `Read as an adjacency matrix, from row to column; 0, -1, a blank or an infinity is no edge.${numbered}${skipped}`,
  );
  if (!isSymmetric) graph.noteOneWay();
  return { map: graph.build() };
}
