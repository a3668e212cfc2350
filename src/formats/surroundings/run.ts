/** The rows of one shape that follow a line of counts, and what stands below them. */
import { asciiCells, type Line } from '../../grid/map/text.js';
import { filledLinesOf, wordsOf } from './lines.js';

const NUMBERS = /^-?\d{1,9}(?:[\s,;x×]+-?\d{1,9}){0,4}[\s,;]*$/;
/** A part of a drawn row: no number, name or dash. */
const DRAWN_WORD = /^[^\w"]\D|\D[#%]$|^[^\w-]$/u;
export const TERMINATOR = /^\s*(0|-1)([\s,]+\1){1,2}\s*$/;
/** No query is this long, and splitting every long row would delay the refusal of a table that is too large. */
const LONGEST_SPLIT_ROW = 1000;
/** Enough to tell a count of nodes from one of edges. */
export const MOST_IDS = 2 ** 16;

export interface Shape {
  readonly isDrawn: boolean;
  readonly width: number;
  holds(line: string): boolean;
}

export interface Run {
  readonly first: Line;
  readonly last: Line;
  readonly length: number;
  /** The different values in the first two columns of a narrow table. */
  readonly ids: ReadonlySet<string>;
  readonly hasQuery: boolean;
}

export function holdsNumbers(line: string): boolean {
  return line.length < 100 && NUMBERS.test(line.trim());
}

/** The rows of a table have as many cells each. Those of a drawing are whatever is not a few numbers. */
export function shapeOf(first: string): Shape {
  const words = wordsOf(first);
  if (words.length > 1 && (/[,;|\t]/.test(first) || !words.some((word) => DRAWN_WORD.test(word))))
    return {
      isDrawn: false,
      width: words.length,
      holds: (line) => (line.length > LONGEST_SPLIT_ROW ? words.length > 3 : wordsOf(line).length === words.length),
    };
  const isSpaced = words.length > 1 && words.every((word) => asciiCells(word).length === 1) && first.includes('.');
  const isPacked = (line: string): boolean => /^\d+$/.test(line) && line.length === first.trim().length;
  return {
    isDrawn: true,
    width: isSpaced ? words.length : asciiCells(first.trim()).length,
    holds: (line) => !holdsNumbers(line) || isPacked(line.trim()),
  };
}

/** Undefined if more than a query follows the rows. */
export function runOf(text: string, first: Line, { isDrawn, width, holds }: Shape): Run | undefined {
  const ids = new Set<string>();
  let [last, length, hasQuery] = [first, 0, false];
  for (const row of filledLinesOf(text)) {
    if (row.line < first.line || /^[\s,;]*$/.test(row.text)) continue;
    if (!hasQuery && holds(row.text)) {
      [last, length] = [row, length + 1];
      if (width <= 3 && ids.size < MOST_IDS && !TERMINATOR.test(row.text))
        for (const id of wordsOf(row.text).slice(0, 2)) ids.add(id);
      continue;
    }
    const count = wordsOf(row.text).length;
    const isQuery = holdsNumbers(row.text) ? isDrawn || count !== width || count <= 2 : !isDrawn && count < width;
    if (!isQuery || count > 4) return undefined;
    hasQuery = true;
  }
  return { first, last, length, ids, hasQuery };
}
