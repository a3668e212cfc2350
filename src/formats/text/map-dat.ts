/** map.dat: `width,height`, then rows in which a space is open, s is the start, e the end, and the rest are walls. */
import { describe } from '../../core/errors.js';
import { Grid } from '../../grid/index.js';
import { asciiCells, type Line, linesOf } from '../../grid/map/text.js';
import { Marks } from '../marks.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';
import { singleSpaced } from './spacing.js';
import { titleEndOf } from './title.js';

export const DAT_HEADER = /^(\d+)(?:\s*[,;x×]\s*|\s+)(\d+)$/i;

export function readMapDat(source: Source): Reading {
  const header = headerOf(source);
  const size = DAT_HEADER.exec(header.text);
  if (!size) {
    const message = `${describe(header.text)} is not a header. Begin with width,height, such as 12,7.`;
    throw source.error(message, { ...header, value: header.text });
  }
  const map = source.at(header, () => new Grid(Number(size[1]), Number(size[2])));
  const marks = new Marks(source);
  let y = 0;
  // Blank lines are open rows wherever the header leaves room for them.
  const spaced = singleSpaced(source, source.text, map.height + 1);
  for (const { text, line: index } of linesOf(spaced.text)) {
    const line = spaced.lineOf(index);
    if (line <= header.line) continue;
    const row = asciiCells(text);
    const { length } = row.trimEnd();
    if (y === map.height) {
      if (length === 0) continue;
      const problem = `this row is past the ${counted(map.height, 'row')} that the header gives.`;
      throw source.error(`${problem} Remove it or correct the header.`, { line });
    }
    if (length > map.width) {
      const problem = `this row has ${length} cells but the header says ${map.width}.`;
      throw source.error(`${problem} Shorten the row or correct the header.`, { line });
    }
    for (let x = 0; x < Math.min(row.length, map.width); x++) {
      if (row[x] === ' ') continue;
      if ('seSE'.includes(row[x])) marks.take(row[x], x, y, { line, column: x + 1 });
      else map.setCost(x, y, Infinity);
    }
    y += 1;
  }
  if (y < map.height) {
    const problem = `the header says ${counted(map.height, 'row')} but the file has ${y}.`;
    throw source.error(`${problem} Add the rest (an empty line is an open row) or correct the header.`, header);
  }
  return { map, ...marks.ends };
}

function headerOf(source: Source): Line {
  const titleEnd = titleEndOf(source);
  for (const row of source.filledLines()) if (row.line > titleEnd) return row;
  return { text: '', line: 1 };
}
