/** Text maps: `#` is a wall, `.` or a space is open, a digit is a cost, and S and E or G mark the ends. */
import { WayfastError } from '../../core/errors.js';
import { Grid } from '../../grid/index.js';
import { asciiCells, drawLines, linesOf, notACell } from '../../grid/map/text.js';
import { Marks } from '../marks.js';
import { named } from '../options.js';
import type { Source } from '../source.js';
import { filledLinesOf } from '../surroundings/lines.js';
import type { Ends, Reading } from '../types.js';
import { counted } from '../wording.js';
import { lettersFor, repeated } from '../writing.js';
import { inUsualCharacters } from './alphabet.js';
import { singleSpaced, withoutSeparators } from './spacing.js';
import { titleEndOf } from './title.js';

export function readTextMap(source: Source): Reading {
  const titleEnd = titleEndOf(source);
  const drawn = drawnPartOf(source, titleEnd);
  const { text, lineOf } = singleSpaced(source, inUsualCharacters(source, drawn));
  const marks = new Marks(source);
  // Where ground is drawn with something visible, spaces after a row are stray, not a corridor down the map's side.
  const groundShows = /[.1]/.test(text) || isCourseMaze(drawn);
  const map = drawLines(
    text,
    (row) => (groundShows ? row.trimEnd() : row),
    (width, height) => new Grid(width, height),
    (character, { x, y, line }) => {
      const position = { line: lineOf(line), column: x + 1 };
      if (!marks.take(character, x, y, position))
        throw source.error(
          `${notACell(character)} Or name it in ${named('walls', source.options)} or ${named('open', source.options)}.`,
          {
            ...position,
            option: 'walls',
            value: character,
          },
        );
    },
  );
  if (source.options.format === undefined) checkOuterRows(source, drawn, map.width);
  if (groundShows) noteShortRow(source, text.trimEnd(), map.width, lineOf);
  else if (source.notes.length === 0 && /^[\r\n]/.test(source.text))
    source.notes.push('The empty lines above the map were skipped.');
  return { map, ...marks.ends };
}

/** Lines that are no rows are emptied, not removed, so that messages count lines as an editor does. */
function drawnPartOf(source: Source, titleEnd: number): string {
  const isLiteral = source.options.format !== undefined;
  let text = source.text.replace(new RegExp(`^(.*(\\r\\n?|\\n)){${titleEnd}}`), '\n'.repeat(titleEnd));
  if (!isLiteral && text.includes('…')) {
    source.notes.push('Each "…" was read as three dots.');
    text = text.replaceAll('…', '...');
  }
  return withoutSeparators(source, text);
}

/** Numbers that count nothing here may belong to other maps in the file. */
function checkOuterRows(source: Source, text: string, width: number): void {
  if (width < 4 || !text.includes('#') || !/\d/.test(text)) return;
  const rows = [...filledLinesOf(text)];
  const odd = [rows[0], rows[rows.length - 1]].find(
    (row) => row.text.trimEnd().length < width && /^\d[\d ]*$/.test(row.text),
  );
  if (!odd || rows.some((row) => row.text.length === width && /\d/.test(row.text))) return;
  const problem = 'these numbers may be a row of costs, or may count or ask something.';
  const fix = 'Keep only one map in the file. If they are a row of it, add --format text (the option format).';
  throw source.ambiguity(`${problem} ${fix}`, { line: odd.line, option: 'format', choices: ['text'] });
}

function filledRowsOf(text: string): string[] {
  return Array.from(filledLinesOf(text), (row) => row.text.trim());
}

/** A maze with letters of its own, whose rows are all as long. Nothing outside its outer wall is part of it. */
function isCourseMaze(text: string): boolean {
  if (!/[ABP%X]/.test(text)) return false;
  const [first, ...rows] = filledRowsOf(text);
  return rows.every(({ length }) => length === first.length);
}

function noteShortRow(source: Source, text: string, width: number, lineOf: (line: number) => number): void {
  let begun = false;
  for (const { text: row, line } of linesOf(text)) {
    const { length } = asciiCells(row.trimEnd());
    begun ||= length > 0;
    if (!begun || length === width) continue;
    source.notes.push(
      `Line ${lineOf(line)} has ${counted(length, 'cell')} of ${width}. Short rows are open to their end.`,
    );
    return;
  }
}

export function* writeTextMap(grid: Grid, ends: Ends): Generator<string> {
  const letterAt = lettersFor(ends, grid.width);
  const characterAt = (x: number, y: number): string => {
    const cost = grid.costAt(x, y);
    const letter = letterAt(x, y);
    if (cost === 1) return letter ?? '.';
    if (letter) {
      const problem = `The mark on (${x}, ${y}) would hide that cell's cost of ${cost}.`;
      throw new WayfastError('invalid-point', `${problem} A text map can mark only cells that cost 1.`);
    }
    if (cost === Infinity) return '#';
    if (Number.isInteger(cost) && cost <= 9) return String(cost);
    const message = `(${x}, ${y}) costs ${cost}, but a text map holds only whole costs from 1 to 9.`;
    throw new WayfastError('invalid-cost', message, { details: { value: cost } });
  };
  for (let y = 0; y < grid.height; y++) yield repeated(grid.width, (x) => characterAt(x, y));
}
