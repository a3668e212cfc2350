/** Rows of cells, from delimited text as spreadsheets save it or from an array pasted from a program. */
import Papa from 'papaparse';
import { describe } from '../core/errors.js';
import { type Line, linesOf } from '../grid/map/text.js';
import { filledPart, findSeparator, splitLine } from '../io/csv.js';
import { markdownTableOf } from './markdown.js';
import { oncePerFile, type Source } from './source.js';

export interface Row {
  /** Trimmed, and without their quotes. */
  readonly cells: readonly string[];
  readonly line: number;
}

/** `whole` still has the empty cells at its ends. */
type SampleRow = Row & { readonly whole: Row };

/** Rows are parsed again on each walk, so that a large table is never held as strings. */
export interface Rows {
  /** A space stands for any run of white space, and the empty string for a cell in each character. */
  readonly separator: string;
  /** Visits the rows, blank ones too, until `visit` returns false. */
  walk(visit: (row: Row) => unknown): void;
}

export interface Table extends Rows {
  /** Counts the rows that hold anything, from a line on, without splitting them into cells. */
  countRows(firstLine: number): number;
}

const SAMPLE_ROWS = 40;
const SAMPLE_CELLS = 2 ** 20;
const SAMPLE_WIDTH = 2 ** 16;
const LONGEST_ROW = 2 ** 24;
const ARRAY_START = /[[{]\s*[[{]/;
const STRINGS_AND_COMMENTS = /"[^"\n]*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

export const tableOf: (source: Source) => Table = /* @__PURE__ */ oncePerFile((source) => {
  const markdown = markdownTableOf(source.text);
  if (markdown) source.notes.push(`The Markdown table on line ${1 + markdown.search(/[^\n]/)} was read.`);
  const text = (markdown ?? source.text).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const code = !markdown && (text.includes('[') || text.includes('{')) ? tuplesAsLists(withoutComments(text)) : '';
  const start = code.search(ARRAY_START);
  const isArray = start >= 0 && !opensCell(code.slice(code.lastIndexOf('\n', start) + 1, start));
  if (!isArray) for (const row of source.filledLines()) checkLength(source, row.text, row.line);
  const separator = isArray ? ',' : markdown ? '|' : separatorOf(source);
  const rows = (): Iterable<Line> => (isArray ? arrayRows(source, code, start) : linesOf(text));
  const walk: Rows['walk'] = (visit) => {
    if (!isArray && separator !== ' ' && separator !== '' && text.includes('"'))
      return walkQuoted(source, text, separator, visit);
    for (const { text: row, line } of rows()) {
      const cells = cellsOf(row, isArray && !row.includes(',') ? ' ' : separator);
      if (visit({ cells: cells.map(unquoted), line }) === false) return;
    }
  };
  const countRows = (firstLine: number): number => {
    let count = 0;
    for (const { text: row, line } of rows()) if (line >= firstLine && /[^\s,;|"']/.test(row)) count += 1;
    return count;
  };
  return { separator, walk, countRows };
});

/** Whether brackets after this much of a line are the content of a cell: a separator comes before any declaration. */
function opensCell(before: string): boolean {
  return (
    /\S[,;\t]"?$/.test(before.slice(-3)) || (/\S[,;\t]/.test(before.split(/[{[(:]/, 1)[0]) && !before.includes('='))
  );
}

/** The first rows that hold anything, each without the empty cells around it. */
export function sampleOf(table: Rows): SampleRow[] {
  const sample: SampleRow[] = [];
  let size = 0;
  table.walk((row) => {
    const cells = filledPart(row.cells);
    size += cells.length;
    return (
      cells.length === 0 || (sample.push({ cells, line: row.line, whole: row }) < SAMPLE_ROWS && size < SAMPLE_CELLS)
    );
  });
  return sample;
}

/** As in the files of KONECT and MATLAB. */
export function isPercentComment(line: string): boolean {
  return /^%+(\s|$)/.test(line);
}

function separatorOf(source: Source): string {
  const heads = source.firstLines.filter((line) => !isPercentComment(line)).map((line) => line.slice(0, SAMPLE_WIDTH));
  const lines = heads.map((line) => line.replace(/"[^"]*"|\[,\d+\]|\[\d+,\]/g, '0').replace(/([,;|])\s+/g, '$1'));
  const isPlain = (line: string): boolean => !/[\t;|,]/.test(line);
  const packed = lines.filter((line) => /^[0134seg]{2,}$/i.test(line)).length;
  if (packed > lines.length / 2 && lines.some((line) => isPlain(line) && line.includes('0'))) return '';
  return findSeparator(lines, (line, mark) => line.includes(mark) && (mark !== ' ' || isPlain(line)), 0.5) ?? ' ';
}

function withoutComments(code: string): string {
  return code.replace(STRINGS_AND_COMMENTS, (part) => (part[0] === '"' ? part : part.replace(/.+/g, '')));
}

function tuplesAsLists(code: string): string {
  return /\[\s*\(/.test(code) ? code.replace(/(?<!\w)\(([^()]*)\)/g, '[$1]') : code;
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

function walkQuoted(source: Source, given: string, delimiter: string, visit: (row: Row) => unknown): void {
  let line = 1;
  let cursor = 0;
  // Papa Parse sees a quote only at the very start of a cell.
  const quotedCell = new RegExp(`(?<=^|[${delimiter}]) *(?:"[^"]*"){1,9999}`, 'gm');
  const text = given.includes(' "') ? given.replace(quotedCell, (cell) => cell.trimStart()) : given;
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

function cellsOf(row: string, separator: string): string[] {
  if (separator !== '') return splitLine(row, separator);
  // A title above packed rows stays whole.
  return /[^\d\sseg]/i.test(row) ? [row] : [...row.trim()];
}

/** Reads `{{3, 1}, {0, 4}}` or `[[3, 1], [0, 4]]`, whatever declaration stands around it. */
function* arrayRows(source: Source, code: string, start: number): Generator<Line> {
  const nextRow = /([\s,]*(?:#.*\s*){0,99})(?:[[{]([^[\]{}]*)[\]}]|([\]}]))?/y;
  nextRow.lastIndex = start + 1;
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
    yield { text: row, line };
    line += lineBreaksIn(row);
  }
}
