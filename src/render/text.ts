/** Keeps users' text as text wherever it is written, and lays it out in columns. */
import { describe, printable } from '../core/errors.js';

export { describe, printable };

const DECIMAL_PLACES = 4;
const SIGNIFICANT_DIGITS = 4;

function entityFor(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

export function escapeXml(text: string): string {
  // XML has no way to write the two non-characters.
  return printable(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"']/g, entityFor);
}

export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_~$[\]|<>&]/g, '\\$&');
}

/** For the inside of a quoted label. Graphviz reads entities and backslash sequences there. */
export function escapeDot(text: string): string {
  return printable(text).replace(/&/g, entityFor).replace(/["\\]/g, '\\$&');
}

/** A cost as people read it: rounded, but never to zero. */
export function formatNumber(value: number): string {
  if (value === Infinity) return '∞';
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(SIGNIFICANT_DIGITS) : value.toFixed(DECIMAL_PLACES)));
}

export type Alignment = 'left' | 'right';

/** How many columns a text takes in a terminal. */
export type WidthOf = (text: string) => number;

const lengthOf: WidthOf = (text) => text.length;

export function padColumns(
  row: readonly string[],
  widths: readonly number[],
  alignments: readonly Alignment[],
  widthOf = lengthOf,
): string {
  const pad = (cell: string, column: number): string => {
    const length = widths[column] + cell.length - widthOf(cell);
    return alignments[column] === 'right' ? cell.padStart(length) : cell.padEnd(length);
  };
  return row.map(pad).join('  ').trimEnd();
}

export function columnWidths(rows: Iterable<readonly string[]>, widthOf = lengthOf): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  return widths;
}

export function alignColumns(rows: readonly (readonly string[])[], alignments: readonly Alignment[] = []): string[] {
  const widths = columnWidths(rows);
  return rows.map((row) => padColumns(row, widths, alignments));
}

/** Joins items with spaces into lines of at most `width`, never splitting an item. */
export function wrapItems(items: Iterable<string>, width: number, widthOf = lengthOf): string[] {
  const lines: string[] = [];
  let line = '';
  for (const item of items) {
    if (line && widthOf(`${line} ${item}`) > width) {
      lines.push(line);
      line = '';
    }
    line += line ? ` ${item}` : item;
  }
  return [...lines, line];
}
