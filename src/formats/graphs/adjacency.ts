/** Adjacency matrices: a row and a column for each node, with or without names. 0, a blank or an infinity is no edge. */
import { describe } from '../../core/errors.js';
import { filledPart } from '../../io/csv.js';
import { Legend } from '../legend.js';
import { numberReader } from '../numbers.js';
import { named } from '../options.js';
import type { Source } from '../source.js';
import { type Row, sampleOf, tableOf } from '../table.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';
import { GraphBuilder, invalidCost } from './builder.js';
import { NO_EDGE, nodeOfRow, type Square, squareOf, valuesIn } from './square.js';

const MAX_SIDE = 4096;
/** What R and pandas call columns that have no names. */
const UNNAMED = /^([VX]|\[,)\d+\]?$/;

/** Numbers that programs use for infinity, and how many times the next highest cost each must be to count as one. */
const STAND_INS: readonly (readonly [digits: RegExp, times: number])[] = [
  [/^(9{3,}|32767|65535|\d{10,}|.*e.*)$/, 2],
  [/^99$/, 5],
  [/^10{4,}$/, 100],
  [/^1000$/, Infinity],
];

export function readAdjacency(source: Source): Reading {
  const square = checkedSquare(source);
  const { size } = square;
  const walk = (visit: (row: Row, index: number) => void): void => {
    let index = 0;
    tableOf(source).walk((row) => {
      if (row.line < square.rows[0].line || !row.cells.some(Boolean)) return;
      visit(square.triangle ? { ...row, cells: filledPart(row.cells) } : row, index++);
    });
  };
  const labels: string[] = [];
  if (square.hasLabels) walk(({ cells }) => labels.push(cells[square.left - 1]));
  const { names, nodes } = namesOf(square, labels);
  const legend = new Legend(source);
  const numberOf = numberReader(source, tableOf(source));
  const costs = new Float64Array(size * size);
  const isRead = new Set<number>();
  /** The blanks above and below the diagonal. */
  const blanks = [0, 0];
  walk((row, index) => {
    const { cells, line } = row;
    const from = nodes?.[index] ?? nodeOfRow(square, index);
    if (from < 0 || isRead.has(from)) {
      throw source.error('this row is for no column, or for one that already has a row. Correct its name.', { line });
    }
    isRead.add(from);
    const length = lengthOfRow(square, index);
    if (cells.length < square.left + length || cells.findLastIndex(Boolean) >= square.left + length) {
      throw source.error(`the row of ${describe(names[from])} must have ${counted(length, 'value')}, one a node.`, {
        line,
      });
    }
    for (const [to, cell] of valuesIn(square, row, index).entries()) {
      const position = { line, column: square.left + to + 1 };
      if (cell === '' && to !== from) blanks[Number(to < from)] += 1;
      const cost = cell === '0' || NO_EDGE.test(cell) ? 0 : numberOf(cell, position);
      if (legend.costOf(cost, cell) === Infinity) continue;
      if (!(cost >= 0)) throw invalidCost(source, cell, position);
      if (cost < Infinity) costs[from * size + to] = cost;
    }
  });
  const numbered = square.names || square.hasLabels ? '' : ' The nodes are numbered from 0.';
  const skipped = square.skipsRows ? ' The text above it was skipped.' : '';
  source.notes.push(
    `Read as an adjacency matrix, from row to column; 0, -1, a blank or an infinity is no edge.${numbered}${skipped}`,
  );
  if (!legend.decidesWalls && !source.options.asCosts) dropStandIn(source, costs);
  // With blanks for no edge, an upper triangle is as likely a graph with no cycles.
  const [above, below] = blanks.map((count) => (2 * count) / (size * (size - 1)));
  const isHalf =
    size > 2 && (square.triangle !== undefined || (above === 1 && below < 1) || (below === 1 && above === 0));
  const mirrors = isHalf && source.options.directed !== true;
  if (mirrors) source.notes.push('Only one triangle is filled in, so each edge runs both ways.');
  return { map: graphOf(source, names, costs, mirrors) };
}

function checkedSquare(source: Source): Square {
  const table = tableOf(source);
  const square = squareOf(source);
  if (!square) {
    const [rows, width] = [table.countRows(1), sampleOf(table).at(-1)?.cells.length ?? 0];
    const problem = `an adjacency matrix has a row and a column for each node, but this has ${counted(rows, 'row')}`;
    throw source.error(`${problem} of about ${counted(width, 'cell')}. Make it square, with a 0 in any empty row.`);
  }
  if (square.size <= MAX_SIDE) return square;
  const problem = `an adjacency matrix of ${square.size} nodes is past the limit of ${MAX_SIDE}. Save it as an edge list.`;
  throw source.error(problem, { value: square.size }, 'too-large');
}

function lengthOfRow({ size, triangle, rows, left }: Square, index: number): number {
  return triangle ? rows[0].cells.length - left + (triangle.side === 'lower' ? index : -index) : size;
}

/** `nodes` has the node of each row, or -1, where the rows may be in another order than the columns. */
function namesOf(
  { size, names, triangle }: Square,
  labels: readonly string[],
): { names: readonly string[]; nodes?: number[] } {
  if (labels.length === 0) return { names: names ?? Array.from({ length: size }, (_, index) => `${index}`) };
  if (names && triangle)
    return { names: triangle.side === 'lower' ? [names[0], ...labels] : [...labels, names[names.length - 1]] };
  // R turns "New York" into "New.York" in a header.
  const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '.');
  const columns = new Map((names ?? labels).flatMap((name, index) => [[plain(name), index] as const]));
  for (const [index, name] of (names ?? labels).entries()) columns.set(`\n${name}`, index);
  const nodes = labels.map((label) => columns.get(`\n${label}`) ?? columns.get(plain(label)) ?? -1);
  if (names && nodes.every((node) => node < 0)) {
    if (names.every((name) => UNNAMED.test(name)))
      return { names: labels.map((label) => label.replace(/^\[(\d+),\]$/, '$1')) };
    if (labels.every((label) => /^\d+$/.test(label))) return { names };
  }
  const spelled = (name: string, node: number): string => (name.includes('.') && labels[nodes.indexOf(node)]) || name;
  return { names: (names ?? labels).map(spelled), nodes };
}

function dropStandIn(source: Source, costs: Float64Array): void {
  const highest = costs.reduce((most, cost) => Math.max(most, cost), 0);
  const next = costs.reduce((most, cost) => (cost < highest ? Math.max(most, cost) : most), 0);
  const [, times] = STAND_INS.find(([digits]) => digits.test(`${highest}`)) ?? [];
  if (times === undefined) return;
  const { options, notes } = source;
  if (next === 0 || highest < times * next) {
    notes.push(`${highest} was read as a cost. If it means no edge, name it in ${named('walls', options)}.`);
    return;
  }
  notes.push(`${highest} was read as no edge. To keep it as a cost, use ${named('asCosts', options)}.`);
  costs.forEach((cost, at) => {
    if (cost === highest) costs[at] = 0;
  });
}

function graphOf(source: Source, names: readonly string[], costs: Float64Array, mirrors: boolean): Reading['map'] {
  const size = names.length;
  const graph = new GraphBuilder(source);
  for (const name of names) graph.addNode(name);
  const isSymmetric = costs.every((cost, at) => cost === costs[(at % size) * size + Math.floor(at / size)]);
  for (let from = 0; from < size; from++) {
    for (let to = isSymmetric ? from : 0; to < size; to++) {
      const cost = costs[from * size + to];
      if (cost > 0) graph.addEdge(names[from], names[to], cost, isSymmetric || mirrors, {});
    }
  }
  if (!isSymmetric && !mirrors) graph.noteOneWay();
  return graph.build();
}
