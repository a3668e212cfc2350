/** The rows of a table of estimates, with a node in each, however the table is laid out. */
import { filledPart } from '../../io/csv.js';
import { isNumeric } from '../numbers.js';
import type { Source } from '../source.js';
import { type Rows, tableOf, unquoted } from '../table.js';

export interface Cell {
  readonly text: string;
  readonly line: number;
}

export interface EstimateRows {
  readonly rows: readonly (readonly Cell[])[];
  /** The same cells, for settling the decimal mark. */
  readonly table: Rows;
}

const COMMENT = /^(#|%|\/\/)(\s|$)/;
const ASSIGNS_NUMBER = /[:=]\s*([-+.]?\d|∞|inf)/i;
/** A comma belongs to the value unless it begins the next pair, as in `1:5,2:3`. */
const ASSIGNMENT =
  /("[^"]{1,200}"|'[^']{1,200}'|[^\s{},;:=][^{},;:=]{0,200})\s*[:=]\s*([^\s,;{}]+(?:,\d+(?![^,;]{0,200}[:=]))?)/g;

export function estimateRows(source: Source, isNode: (name: string) => boolean): EstimateRows {
  const table = assignsEstimates(source) ? assignments(source, isNode) : tableOf(source);
  const rows: Cell[][] = [];
  table.walk(({ cells, line }) => {
    const [first] = filledPart(cells);
    if (!first || (COMMENT.test(first) && !isNode(first))) return;
    const texts = table.separator === ' ' ? withWholeName(cells, isNode) : cells;
    rows.push(texts.map((text) => ({ text, line })));
  });
  const mostNodes = (lines: readonly (readonly Cell[])[]): number =>
    lines.reduce((most, cells) => Math.max(most, countNodes(cells, isNode)), 0);
  const mostInRow = mostNodes(rows);
  // Textbooks often print the nodes across the top, with h beneath.
  const across = rows.filter((cells) => filledPart(cells.map(({ text }) => text)).length >= mostInRow);
  const runsAcross = mostInRow > Math.max(mostNodes(columnsOf(rows)), 1);
  return { rows: runsAcross ? columnsOf(across) : rows, table };
}

export function countNodes(cells: readonly Cell[], isNode: (name: string) => boolean): number {
  return new Set(cells.map(({ text }) => text).filter(isNode)).size;
}

/** A row that is too short leaves a hole in the later columns. */
export function columnsOf(rows: readonly (readonly Cell[])[]): Cell[][] {
  const columns: Cell[][] = [];
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      columns[column] ??= [];
      columns[column][row] = cell;
    }
  }
  return columns;
}

function assignsEstimates({ firstLines }: Source): boolean {
  const lines = firstLines.filter((line) => /\d|∞/.test(line) && !COMMENT.test(line));
  return lines.filter((line) => ASSIGNS_NUMBER.test(line)).length > lines.length / 2;
}

/** Reads `A: 7`, `h(A) = 7` and `{"A": 7, "B": 6}`. */
function assignments(source: Source, isNode: (name: string) => boolean): Rows {
  const walk: Rows['walk'] = (visit) => {
    for (const { text, line } of source.filledLines()) {
      if (COMMENT.test(text)) continue;
      for (const [, left, value] of text.matchAll(ASSIGNMENT)) {
        const whole = unquoted(left);
        const name = isNode(whole) ? whole : unquoted(whole.replace(/^h\s*[([](.*)[)\]]$/i, '$1'));
        visit({ cells: [name, unquoted(value)], line });
      }
    }
  };
  return { separator: ':', walk };
}

/** Between spaces, a name such as Rimnicu Vilcea falls into two cells. */
function withWholeName(cells: readonly string[], isNode: (name: string) => boolean): readonly string[] {
  const [name, last] = [cells.slice(0, -1).join(' '), cells[cells.length - 1]];
  return cells.length > 2 && isNumeric(last) && isNode(name) ? [name, last] : cells;
}
