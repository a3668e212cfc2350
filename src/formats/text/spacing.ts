/** Tells the spaces and blank lines that only separate a text map's cells from those that are its floor. */
import { asciiCells, type Line, linesOf } from '../../grid/map/text.js';
import type { Source } from '../source.js';
import { charactersIn, mayBe } from './characters.js';

/** How the cells of a map lie, when no two of them touch. */
type Sign =
  /** Something other than a space is the floor. */
  | 'floor'
  | 'digits'
  /** Every row has its cells in the same columns. */
  | 'aligned'
  /** Every row has as many cells. */
  | 'rectangle'
  /** Every row begins in the same column. */
  | 'flush'
  | 'single gaps'
  | 'mostly single gaps';

/** The spaces are separators if the map shows all the signs in one of these rows. */
const SPACED: readonly (readonly Sign[])[] = [
  ['floor', 'aligned'],
  ['floor', 'rectangle', 'mostly single gaps'],
  ['floor', 'flush', 'single gaps'],
  ['digits', 'aligned', 'single gaps'],
];

export function withoutSeparators(source: Source, text: string): string {
  const rows: string[] = [];
  for (const { text: row } of linesOf(text)) {
    const cells = asciiCells(row).trimEnd();
    if (/\S\S/.test(cells)) return text;
    if (cells) rows.push(cells);
  }
  if (!rows.some((row) => /\S +\S/.test(row))) return text;
  const signs = signsOf(text, rows);
  const isSpaced = SPACED.some((needed) => needed.every((sign) => signs[sign]));
  if (isSpaced && source.options.format === undefined) {
    source.notes.push('The spaces between the cells were read as separators, not as floor.');
    return text.replace(/\p{Zs}+/gu, '');
  }
  if (isSpaced || (rows.length > 2 && rows.every((row) => !/\S/.test(row.replace(/.(.?)/g, '$1'))))) {
    const fix = isSpaced ? 'leave the format out' : 'draw the floor with "."';
    source.notes.push(`The spaces between the cells were read as floor. If they only separate the cells, ${fix}.`);
  }
  return text;
}

function signsOf(text: string, rows: readonly string[]): Record<Sign, boolean> {
  const [pattern, ...patterns] = rows.map((row) => row.replace(/\S/g, '#'));
  const cellsIn = (row: string): number => row.replaceAll(' ', '').length;
  const singles = rows.filter((row) => !/\S {2}/.test(row)).length;
  return {
    floor: drawsFloor(text),
    digits: /\d/.test(text),
    aligned: patterns.length > 0 && patterns.every((other) => other === pattern),
    rectangle: patterns.every((other) => cellsIn(other) === cellsIn(pattern)),
    flush: rows.every((row) => row.search(/\S/) === rows[0].search(/\S/)),
    'single gaps': singles === rows.length,
    'mostly single gaps': singles > rows.length / 2,
  };
}

/** A light character with no other beside it draws the walls, and one F is a finish. */
function drawsFloor(text: string): boolean {
  const isEnd = (character: string): boolean =>
    mayBe(character, 'goal') && text.indexOf(character) === text.lastIndexOf(character);
  const light = charactersIn(text, 'dot', 'light').find((character) => !isEnd(character));
  return text.includes('.') || (light !== undefined && /[^\sseg\p{M}]/iu.test(text.replaceAll(light, '')));
}

/** Drops the blank lines if as many stand between all the rows. `lineOf` gives a line's number in the file. */
export function singleSpaced(
  source: Source,
  text: string,
  leastRows = 2,
): { text: string; lineOf: (line: number) => number } {
  const asItIs = { text, lineOf: (line: number): number => line };
  if (source.options.format !== undefined) return asItIs;
  const showsFloor = text.includes('.');
  const rows: Line[] = [];
  for (const row of linesOf(text)) {
    // Spaces as wide as the row above them are a row too.
    const isStray = showsFloor && row.text.length !== rows.at(-1)?.text.length;
    if (!(isStray ? row.text.trim() : row.text)) continue;
    const step = row.line - (rows.at(-1)?.line ?? Number.NaN);
    if (step === 1 || (rows.length > 1 && step !== rows[1].line - rows[0].line)) return asItIs;
    rows.push(row);
  }
  if (rows.length < Math.max(leastRows, showsFloor ? 2 : 3)) return asItIs;
  source.notes.push('The blank lines between the rows were skipped.');
  return { text: rows.map((row) => row.text).join('\n'), lineOf: (line) => rows[line - 1].line };
}
