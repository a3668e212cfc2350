/** Finds the map inside a sheet: below any title, beside any row labels, and within any empty margin. */
import { checkSize } from '../../grid/map/shape.js';
import { filledPart } from '../../io/csv.js';
import { isMark } from '../marks.js';
import { isNumeric } from '../numbers.js';
import type { Source } from '../source.js';
import { type Row, sampleOf, type Table } from '../table.js';
import { counted } from '../wording.js';

export const WALL_SIGN = /^(#|x|wall|[⬛■█]\uFE0F?)$/i;
export const OPEN_SIGN = /^[.·⬜□]\uFE0F?$/;
/** What stands above a column of row labels. */
const CORNER = /^(|y|rows?|index|(y|rows?) ?[\\/] ?(x|col\w*)|(x|col\w*) ?[\\/] ?(y|rows?))$/i;
/** No map's own first row counts up from 0 for this long. */
const SURELY_NUMBERING = 10;

export function isCellLike(cell: string): boolean {
  return (
    isNumeric(cell) || isMark(cell) || WALL_SIGN.test(cell) || OPEN_SIGN.test(cell) || /^(true|false)$/i.test(cell)
  );
}

export interface Frame {
  readonly firstLine: number;
  readonly left: number;
  readonly width: number;
  /** The rows that hold anything, and those among them that hold only separators. */
  readonly filledRows: number;
  readonly emptyRows: number;
  /** Whether a filled row has an empty cell. */
  readonly hasBlanks: boolean;
  /** Whether an empty column stands at either side, or a row of separators at the bottom. */
  readonly hasMargin: boolean;
}

export function frameOf(source: Source, table: Table, isNamed: (cell: string) => boolean): Frame {
  const sample = sampleOf(table);
  const recurring = recurringIn(sample);
  const isValue = (cell: string): boolean =>
    isCellLike(cell) || isNamed(cell) || source.says.legend?.has(cell) || recurring.has(cell);
  const { firstLine, labels } = headOf(source, table, isValue, numberingLine(sample, isNamed));
  // Splitting every row into cells takes seconds, so a table that is clearly too large is refused before that.
  const leastWidth = Math.max(0, ...sample.map(({ cells, line }) => (line < firstLine ? 0 : cells.length - labels)));
  if (leastWidth > 0) checkSize(leastWidth, Math.max(table.countRows(firstLine), 1));
  let left = Infinity;
  let right = 0;
  let filledRows = 0;
  let emptyRows = 0;
  let filledCells = 0;
  let endsEmpty = false;
  let shortest: Row | undefined;
  let longest: Row | undefined;
  table.walk((row) => {
    if (row.line < firstLine) return;
    const cells = labels ? row.cells.with(0, '') : row.cells;
    const end = cells.findLastIndex(Boolean) + 1;
    if (end === 0) {
      if (cells.length > 1) [emptyRows, endsEmpty] = [emptyRows + 1, true];
      return;
    }
    left = Math.min(left, cells.findIndex(Boolean));
    if (end > right) [right, longest] = [end, row];
    if (!shortest || cells.length < shortest.cells.length) shortest = row;
    filledRows += 1;
    endsEmpty = false;
    source.at(row, () => checkSize(right - left, filledRows));
    for (const cell of cells) if (cell) filledCells += 1;
  });
  if (!shortest || !longest) {
    const problem = 'no row holds the cells of a matrix, such as 0 for open and 1 for a wall,';
    throw source.error(`${problem} and no header names the columns from and to of an edge list.`);
  }
  if (shortest.cells.length < right) {
    const sizeOf = (row: Row): number => (row === longest ? right - left : filledPart(row.cells).length - labels);
    const [earlier, later] = shortest.line < longest.line ? [shortest, longest] : [longest, shortest];
    const problem = `this row has ${counted(sizeOf(later), 'cell')} but line ${earlier.line} has ${sizeOf(earlier)}.`;
    throw source.error(`${problem} Make every row the same length.`, later);
  }
  const width = right - left;
  const hasBlanks = filledCells < width * filledRows;
  const hasMargin = endsEmpty || left > labels || shortest.cells.length > right;
  return { firstLine, left, width, filledRows, emptyRows, hasBlanks, hasMargin };
}

/** `labels` is the number of columns that hold row labels. */
function headOf(
  source: Source,
  table: Table,
  isValue: (cell: string) => boolean,
  skippedLine: number | undefined,
): { firstLine: number; labels: number } {
  let heading: Row | undefined;
  let first: Row | undefined;
  table.walk((row) => {
    const filled = row.cells.filter(Boolean);
    if (filled.length === 0) return true;
    const isTitle = !isValue(filled[0]) && filled.filter(isValue).length <= filled.length / 2;
    const headings = row.cells[0] ? filled.slice(1) : filled;
    const namesColumns = CORNER.test(row.cells[0]) && headings.length > 2 && countsUp(headings);
    if (isTitle || namesColumns || row.line === skippedLine) heading = row;
    else first = row;
    return !first;
  });
  if (!first) return { firstLine: Infinity, labels: 0 };
  if (!heading) return { firstLine: first.line, labels: 0 };
  const hasCorner =
    CORNER.test(heading.cells[0]) && heading.cells[1] !== '' && heading.cells.length === first.cells.length;
  const labels = hasCorner && first.cells[0] !== '' ? 1 : 0;
  const skipped = `The map begins on line ${first.line}; the text above it was skipped`;
  source.notes.push(labels ? `${skipped}, and so was the column of row labels.` : `${skipped}.`);
  return { firstLine: first.line, labels };
}

/** The line of a first row that only numbers the columns from 0, as pandas writes above a table with no headings. */
function numberingLine([first, ...rest]: readonly Row[], isNamed: (cell: string) => boolean): number | undefined {
  if (rest.length === 0 || first.cells.length < 4 || first.cells[0] !== '0' || !countsUp(first.cells)) return undefined;
  // An array on one line has no line to skip.
  if (rest[0].line === first.line) return undefined;
  const isBinary = rest.every(({ cells }) => cells.every((cell) => !(Number(cell) > 1)));
  const isOutOfPlace = isBinary && !first.cells.slice(2).some(isNamed);
  return isOutOfPlace || first.cells.length >= SURELY_NUMBERING ? first.line : undefined;
}

/** Words that come in several rows, or twice in a row of full width, are the map's own, such as grass, and no title. */
function recurringIn(sample: readonly Row[]): Set<string> {
  const seen = new Set<string>();
  const recurring = new Set<string>();
  for (const { cells } of sample) {
    const words = cells.slice(0, 999);
    const isFull = cells.length === sample.at(-1)?.cells.length;
    for (const cell of isFull ? words : new Set(words)) (seen.has(cell) ? recurring : seen).add(cell);
  }
  return recurring;
}

function countsUp(cells: readonly string[]): boolean {
  return (cells[0] === '0' || cells[0] === '1') && cells.every((cell, index) => cell === `${Number(cells[0]) + index}`);
}
