/** Tells the spaces that only separate a text map's cells from those that are its floor. */
import { asciiCells, linesOf } from '../../grid/map/text.js';
import type { Source } from '../source.js';

const LIGHT = /[·∙⋅・⬜□▢◻◽▫☐○◦⚪░_oO0-]/u;

/** Spaces can be separators only where no two cells touch, and the floor is drawn with something else. */
export function withoutSeparators(source: Source, text: string): string {
  const rows: string[] = [];
  for (const { text: row } of linesOf(text)) {
    const cells = asciiCells(row).trimEnd();
    if (/\S\S/.test(cells)) return text;
    if (cells) rows.push(cells);
  }
  if (!rows.some((row) => /\S +\S/.test(row))) return text;
  const hasSingleGaps = (row: string): boolean => !/\S {2}/.test(row);
  const [pattern, ...patterns] = rows.map((row) => row.replace(/\S/g, '#'));
  const cellsIn = (row: string): number => row.replaceAll(' ', '').length;
  const isRectangle = patterns.every((other) => cellsIn(other) === cellsIn(pattern));
  const isAligned = patterns.length > 0 && patterns.every((other) => other === pattern);
  const isFlush = rows.every((row) => row.search(/\S/) === rows[0].search(/\S/));
  const singles = rows.filter(hasSingleGaps).length;
  // A light character with no other beside it draws the walls.
  const light = LIGHT.exec(text)?.[0];
  const drawsFloor = text.includes('.') || (light && /[^\sseg\p{M}]/iu.test(text.replaceAll(light, '')));
  const isSpaced = drawsFloor
    ? isAligned || (isRectangle && singles > rows.length / 2) || (isFlush && singles === rows.length)
    : /\d/.test(text) && isAligned && singles === rows.length;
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
