/** Works out which columns of an edge list hold the two nodes and the cost, and where its edges begin. */
import { describe } from '../../core/errors.js';
import { isNumeric } from '../numbers.js';
import type { Source } from '../source.js';
import { type Row, type Rows, sampleOf } from '../table.js';
import {
  COST,
  costFieldOf,
  headingOf,
  isNamedLikeCost,
  MEASURE,
  mayBeCost,
  noteUnusedEstimates,
  otherFields,
} from './cost-field.js';

const FROM = /^((from|source|src|start|origin|tail)(node|id|nodeid)?|u|node[1a])$/;
const TO = /^((to|target|dst|dest|destination|end|head)(node|id|nodeid)?|v|node[2b])$/;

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
}

export function isEdgeHeader({ cells }: Row): boolean {
  const headings = cells.slice(0, 999).map(headingOf);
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
  const headings = header.cells.map(headingOf);
  const from = headings.findIndex((heading) => FROM.test(heading));
  const to = headings.findIndex((heading) => TO.test(heading));
  const names = header.cells.filter((cell, column) => cell && column !== from && column !== to);
  const likely = names.filter(mayBeCost);
  const name = costFieldOf(source, { kind: 'column', names, likely, line: header.line });
  const cost = header.cells.findIndex((cell, column) => cell === name && column !== from && column !== to);
  const others = likely.filter((other) => other !== name && isNamedLikeCost(other));
  if (name !== undefined && (!COST.test(headings[cost]) || others.some((other) => COST.test(headingOf(other))))) {
    source.notes.push(`The column ${describe(name)} is the cost.${otherFields(source, others)}`);
  }
  noteUnusedEstimates(
    source,
    'column',
    names.filter((other) => other !== name),
  );
  return { from, to, cost, firstLine: header.line + 1, count: headings.length, header };
}
