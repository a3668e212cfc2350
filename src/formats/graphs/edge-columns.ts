/** Works out which columns of an edge list hold the two nodes and the cost, and where its edges begin. */
import { describe } from '../../core/errors.js';
import { isNumeric } from '../numbers.js';
import type { Source } from '../source.js';
import { type Row, type Rows, sampleOf } from '../table.js';
import { listOf } from '../wording.js';

const FROM = /^((from|source|src|start|origin|tail)(node|id|nodeid)?|u|node[1a])$/;
const TO = /^((to|target|dst|dest|destination|end|head)(node|id|nodeid)?|v|node[2b])$/;
export const COST = /^(cost|weight|w)$/;
export const MEASURE = /^(cost|weight|length|dist|time|duration|minutes|seconds|km|miles|price)/;
const NO_COST = /(id|name|label|type|key|speed|capacity|lanes|geometry|stamp|district)$/;
export const DIRECTION = /^(oneway|(un)?directed|direction|bidirectional|twoway)$/;
export const REVERSE_COST = /^(reverse|rev|r)cost$/;

export interface Columns {
  readonly from: number;
  readonly to: number;
  /** -1 when every edge costs 1. */
  readonly cost: number;
  /** The edges begin on this line. */
  readonly firstLine: number;
  readonly count: number;
  readonly header?: Row;
  /** The column that an arrow was turned into. */
  readonly arrow?: number;
  /** Whether a row above the edges counted them. */
  readonly hasCounts?: boolean;
}

export function headingsOf(cells: readonly string[]): string[] {
  return cells.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
}

export function isEdgeHeader({ cells }: Row): boolean {
  const headings = headingsOf(cells.slice(0, 999));
  return headings.some((heading) => FROM.test(heading)) && headings.some((heading) => TO.test(heading));
}

export function columnsOf(source: Source, table: Rows): Columns {
  const sample = sampleOf(table);
  const header = sample.find((row) => isEdgeHeader(row) && !row.cells.some(isNumeric));
  if (header) return namedColumns(source, header.whole);
  const widths = sample.map((row) => row.cells.length).sort((a, b) => a - b);
  const width = widths[widths.length >> 1];
  if (width !== 2 && width !== 3) {
    const problem = 'an edge list has the columns from, to and cost, in that order.';
    const fix = 'Quote any name that holds the separator. For any other layout, add a header with those three names.';
    throw source.ambiguity(`${problem} ${fix}`, sample[0]);
  }
  // An edge with a mistyped cost must be reported, not skipped as a header: its nodes give it away.
  const edges = sample.filter((row) => row.cells.length >= width && (width === 2 || isNumeric(row.cells[2])));
  const nodes = new Set(edges.flatMap((row) => row.cells.slice(0, 2)));
  const isEdge = ({ cells }: Row): boolean => {
    // A name that holds the separator pushes the second node along.
    const ends = [cells[0], cells[1], isNumeric(cells[cells.length - 1]) ? cells[cells.length - 2] : ''];
    return cells.length > 1 && ends.some((end) => nodes.has(end)) && !MEASURE.test(cells[2]?.toLowerCase() ?? '');
  };
  const first = sample.find(isEdge) ?? sample[0];
  if (first !== sample[0]) source.notes.push(`The edges begin on line ${first.line}; the text above them was skipped.`);
  const from = sample[sample.length - 1].whole.cells.findIndex(Boolean);
  return { from, to: from + 1, cost: width === 3 ? from + 2 : -1, firstLine: first.line, count: from + width };
}

export function namedColumns(source: Source, header: Row): Columns {
  const headings = headingsOf(header.cells);
  const from = headings.findIndex((heading) => FROM.test(heading));
  const to = headings.findIndex((heading) => TO.test(heading));
  const others = [...headings.keys()].filter(
    (column) =>
      column !== from &&
      column !== to &&
      header.cells[column] &&
      !NO_COST.test(headings[column]) &&
      !DIRECTION.test(headings[column]) &&
      !REVERSE_COST.test(headings[column]),
  );
  const [cost = -1, rival] =
    [COST, MEASURE]
      .map((pattern) => others.filter((column) => pattern.test(headings[column])))
      .find((columns) => columns.length > 0) ?? others;
  if (rival !== undefined) {
    const choices = others.map((column) => header.cells[column]);
    throw source.ambiguity(`any of the columns ${listOf(choices)} may be the cost. Rename the right one "cost".`, {
      ...header,
      choices,
    });
  }
  if (cost >= 0 && !COST.test(headings[cost]))
    source.notes.push(`The column ${describe(header.cells[cost])} is the cost.`);
  return { from, to, cost, firstLine: header.line + 1, count: headings.length, header };
}
