/** Text maps, for `Grid.fromText` and for the file readers. Only one line is held apart at a time. */
import { describe, WayfastError } from '../../core/errors.js';

/** What a text map is written into. */
interface Canvas {
  setCost(x: number, y: number, cost: number): void;
}

export interface Line {
  readonly text: string;
  /** From 1, as an editor counts. */
  readonly line: number;
}

/** Where a character stands in the map, and on which line of the text. */
interface Place {
  readonly x: number;
  readonly y: number;
  readonly line: number;
}

export function* linesOf(text: string): Generator<Line> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = lineEnd.exec(text)?.index;
    yield { text: text.slice(start, end), line };
    start = end === undefined ? text.length : lineEnd.lastIndex;
  }
}

/** One UTF-16 unit for each character that the eye sees, be it an emoji sequence or a letter with its accents. */
function unitCells(row: string): string {
  if (!/[\p{M}\p{Cf}\u{10000}-\u{10ffff}]/u.test(row)) return row;
  return row
    .replace(/[a-z]\p{M}/giu, '#')
    .replace(/\u200d.|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, '')
    .replace(/[\u{10000}-\u{10ffff}]/gu, '#');
}

/** One ASCII character for each cell: any kind of space is a space, and anything else outside ASCII is `#`. */
export function asciiCells(row: string): string {
  if (!/[^ -~]/.test(row)) return row;
  return unitCells(row)
    .replace(/[^\P{Zs} ]/gu, ' ')
    .replace(/[\x80-\uffff]+/g, (walls) => '#'.repeat(walls.length));
}

export function notACell(character: string): string {
  return `${describe(character)} is not a cell. Use # for a wall, . for open ground, or a cost from 1 to 9.`;
}

/**
 * Draws the lines on a grid that `create` makes to fit them. Lines that `trim` leaves empty are no rows when they come
 * first or last. `onOther` is called with each character that is neither ground nor wall.
 */
export function drawLines<Target extends Canvas>(
  text: string,
  trim: (row: string) => string,
  create: (width: number, height: number) => Target,
  onOther: (character: string, place: Place) => void,
): Target {
  let width = 0;
  let first = 0;
  let last = 0;
  for (const { text: row, line } of linesOf(text)) {
    const { length } = unitCells(trim(row));
    if (length === 0) continue;
    width = Math.max(width, length);
    first ||= line;
    last = line;
  }
  if (width === 0) throw new WayfastError('invalid-map', 'The map is empty. Give it at least one row.');
  const grid = create(width, last - first + 1);
  for (const { text: row, line } of linesOf(text)) {
    const cells = asciiCells(trim(row));
    const y = line - first;
    for (let x = 0; x < cells.length; x++) {
      const character = cells[x];
      if (character === '.' || character === ' ') continue;
      if (character === '#') grid.setCost(x, y, Infinity);
      else if (character >= '1' && character <= '9') grid.setCost(x, y, +character);
      else onOther(character, { x, y, line });
    }
  }
  return grid;
}

/** A text that opens with a line break, as a template literal does, loses the indentation that its rows share. */
export function drawText<Target extends Canvas>(
  text: string,
  create: (width: number, height: number) => Target,
): Target {
  const isIndented = /^[\r\n]/.test(text);
  const body = isIndented ? text.trimEnd() : text;
  let indent = isIndented ? Infinity : 0;
  for (const { text: row } of linesOf(body)) {
    const firstCell = row.search(/\S/);
    if (firstCell >= 0) indent = Math.min(indent, firstCell);
  }
  return drawLines(
    body,
    (row) => row.slice(indent),
    create,
    (character, { x, line }) => {
      if (/[seg]/i.test(character)) return;
      throw new WayfastError('invalid-map', `Line ${line}, column ${indent + x + 1}: ${notACell(character)}`, {
        details: { line, value: character },
      });
    },
  );
}
