/** Rows of cells, from delimited text as spreadsheets save it or from an array pasted from a program. */
import Papa from 'papaparse';
import { describe } from '../core/errors.js';
import { linesOf } from '../grid/map/text.js';
import type { Source } from './source.js';

export interface Row {
  /** Trimmed, and without their quotes. */
  readonly cells: readonly string[];
  readonly line: number;
}

/** Rows are parsed afresh on each walk, so that a large table is never held as strings. */
export interface Rows {
  /** A space stands for any run of white space, and the empty string for a cell in each character. */
  readonly separator: string;
  /** Visits the rows, blank ones too, until `visit` returns false. */
  walk(visit: (row: Row) => unknown): void;
}

export interface Table extends Rows {
  /** Counts the rows that hold anything, from a line on, without parting them into cells. */
  countRows(firstLine: number): number;
}

/** In order of precedence: a file with semicolons may well have commas inside its numbers. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 40;
const SAMPLE_CELLS = 2 ** 20;
const SAMPLE_WIDTH = 2 ** 16;
const LONGEST_ROW = 2 ** 24;
const ARRAY_START = /[[{]\s*[[{]/;
const STRINGS_AND_COMMENTS = /"[^"\n]*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** Recognition and then a reader both ask, and finding the separator takes several passes over the text. */
const tables = /* @__PURE__ */ new WeakMap<Source, Table>();

export function tableOf(source: Source): Table {
  const table = tables.get(source) ?? newTable(source);
  tables.set(source, table);
  return table;
}

function newTable(source: Source): Table {
  const text = source.text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const code = text.includes('[') || text.includes('{') ? withoutComments(text) : '';
  const start = code.search(ARRAY_START);
  if (start >= 0 && !opensCell(code.slice(code.lastIndexOf('\n', start) + 1, start))) {
    return {
      separator: ',',
      walk: (visit) => walkArray(source, code, visit),
      countRows: (firstLine) => countArrayRows(code, start, firstLine),
    };
  }
  const sample: string[] = [];
  for (const { text: row, line } of source.filledLines()) {
    checkLength(source, row, line);
    if (sample.length < SAMPLE_ROWS) sample.push(row.slice(0, SAMPLE_WIDTH));
  }
  const separator = separatorOf(sample);
  const isQuoted = SEPARATORS.includes(separator) && text.includes('"');
  return {
    separator,
    walk: (visit) => (isQuoted ? walkQuoted(source, text, separator, visit) : walkLines(text, separator, visit)),
    countRows: (firstLine) => countLines(text, firstLine),
  };
}

/** Whether brackets after this much of a line are the content of a cell: a separator comes before any declaration. */
function opensCell(before: string): boolean {
  return (
    /\S[,;\t]"?$/.test(before.slice(-3)) || (/\S[,;\t]/.test(before.split(/[{[(:]/, 1)[0]) && !before.includes('='))
  );
}

function countLines(text: string, firstLine: number): number {
  let count = 0;
  for (const { text: row, line } of linesOf(text)) if (line >= firstLine && /[^\s,;|"']/.test(row)) count += 1;
  return count;
}

function countArrayRows(code: string, start: number, firstLine: number): number {
  const nextRow = /[\s,]*[[{]([^[\]{}]*)[\]}]/y;
  nextRow.lastIndex = start + 1;
  let line = 1 + lineBreaksIn(code.slice(0, start));
  let count = 0;
  for (let row = nextRow.exec(code); row; row = nextRow.exec(code)) {
    line += lineBreaksIn(row[0]);
    if (line >= firstLine && row[1].trim()) count += 1;
  }
  return count;
}

/** The first rows that hold anything, each without the empty cells around it. */
export function sampleOf(table: Rows): Row[] {
  const sample: Row[] = [];
  let size = 0;
  table.walk((row) => {
    const cells = filledPart(row.cells);
    size += cells.length;
    return cells.length === 0 || (sample.push({ cells, line: row.line }) < SAMPLE_ROWS && size < SAMPLE_CELLS);
  });
  return sample;
}

export function filledPart(cells: readonly string[]): readonly string[] {
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

/** The lines vote, so that the punctuation of a title does not decide. */
function separatorOf(sample: readonly string[]): string {
  const lines = sample.map((line) => line.replace(/"[^"]*"/g, '0').replace(/([,;|])\s+/g, '$1'));
  const votes = SEPARATORS.map((separator) => lines.filter((line) => line.includes(separator)).length);
  const plain = lines.filter((line) => !/[\t;|,]/.test(line));
  const packed = plain.filter((line) => /^[0134seg]{2,}$/i.test(line)).length;
  if (packed > lines.length / 2 && plain.some((line) => line.includes('0'))) return '';
  const most = Math.max(...votes, plain.filter((line) => line.includes(' ')).length);
  return SEPARATORS.find((_, index) => votes[index] > most / 2) ?? ' ';
}

function withoutComments(code: string): string {
  return code.replace(STRINGS_AND_COMMENTS, (part) => (part[0] === '"' ? part : part.replace(/.+/g, '')));
}

function checkLength(source: Source, row: string, line: number): void {
  if (row.length <= LONGEST_ROW) return;
  throw source.error(`this row is past the limit of ${LONGEST_ROW} characters.`, { line }, 'too-large');
}

function lineBreaksIn(text: string): number {
  let count = 0;
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) count += 1;
  return count;
}

export function unquoted(cell: string): string {
  const trimmed = cell.trim();
  const isQuoted = trimmed.length > 1 && (trimmed[0] === '"' || trimmed[0] === "'") && trimmed.endsWith(trimmed[0]);
  return isQuoted ? trimmed.slice(1, -1).trim() : trimmed;
}

function walkQuoted(source: Source, text: string, delimiter: string, visit: (row: Row) => unknown): void {
  let line = 1;
  let cursor = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      if (errors.length > 0) {
        throw source.error('a quote is not closed where its cell ends. Close it, and double any inside.', { line });
      }
      if (visit({ cells: data.map(unquoted), line }) === false) parser.abort();
      line += lineBreaksIn(text.slice(cursor, meta.cursor));
      cursor = meta.cursor;
    },
  });
}

function walkLines(text: string, separator: string, visit: (row: Row) => unknown): void {
  for (const { text: row, line } of linesOf(text)) {
    if (visit({ cells: cellsOf(row, separator).map(unquoted), line }) === false) return;
  }
}

function cellsOf(row: string, separator: string): string[] {
  if (separator === ' ') return row.match(/"[^"]*"|\S+/g) ?? [];
  // A title above packed rows stays whole.
  if (separator === '') return /[^\d\sseg]/i.test(row) ? [row] : [...row.trim()];
  return row.split(separator);
}

/** Reads `{{3, 1}, {0, 4}}` or `[[3, 1], [0, 4]]`, whatever declaration stands around it. */
function walkArray(source: Source, code: string, visit: (row: Row) => unknown): void {
  const nextRow = /([\s,]*)(?:[[{]([^[\]{}]*)[\]}]|([\]}]))?/y;
  nextRow.lastIndex = code.search(ARRAY_START) + 1;
  let line = 1 + lineBreaksIn(code.slice(0, nextRow.lastIndex));
  for (;;) {
    const [, gap, row, end] = nextRow.exec(code) ?? [''];
    line += lineBreaksIn(gap);
    const rest = code.slice(nextRow.lastIndex);
    if (end) {
      if (!ARRAY_START.test(rest)) return;
      throw source.ambiguity('another array follows the one that ends here. Keep only the map.', { line });
    }
    if (row === undefined) {
      const problem = rest ? `${describe(rest)} is not a row of values in brackets.` : 'the array is never closed.';
      throw source.error(`${problem} Write it as [[0, 1], [0, 0]].`, { line });
    }
    checkLength(source, row, line);
    const cells = cellsOf(row, row.includes(',') ? ',' : ' ');
    if (visit({ cells: cells.map(unquoted), line }) === false) return;
    line += lineBreaksIn(row);
  }
}
