/** Words above a drawn map. */
import { linesOf } from '../../grid/map/text.js';
import type { Source } from '../source.js';

const MOST_TITLE_LINES = 20;
/** Walls, floor and ends that are all drawn with letters, as in `XXAXX` or `SFHF`. */
const LETTERED_ROW = /^(?:[XWOFHABPSEG#%. ]+|[xosegSEGAB#. ]+)$/;
const UNDERLINE = /^(={3,}|-{3,})\s*$/;
/** Two different letters outside ASCII. */
const OTHER_SCRIPT = /([^\P{L}a-zA-Z])(?!\1)[^\P{L}a-zA-Z]/u;

/** A row of a map may repeat one letter as its wall, and has S, E and G as marks, but it has no other two letters. */
export function isProse(line: string): boolean {
  if (LETTERED_ROW.test(line)) return false;
  return /[a-z]{3}/i.test(line) && new Set(line.toLowerCase().match(/(?![seg])[a-z]/g)).size > 1;
}

/** The last line of the title, or 0 for none. */
export function titleEndOf(source: Source): number {
  const lastRow =
    source.text
      .trimEnd()
      .slice(-200)
      .split(/[\r\n]/)
      .at(-1) ?? '';
  let end = 0;
  for (const { text, line } of linesOf(source.text)) {
    if (line > MOST_TITLE_LINES) return 0;
    const head = text.slice(0, 200);
    const isUnderline = end > 0 && end === line - 1 && UNDERLINE.test(head) && !lastRow.includes(head[0]);
    const isOtherScript = OTHER_SCRIPT.test(head) && !/[#.]{2}/.test(head) && /[#.]{2}/.test(lastRow);
    if (isProse(head) || isUnderline || (isOtherScript && !/[^\0-\x7f]/.test(lastRow))) end = line;
    else if (text.trim() !== '') {
      if (end > 0) source.notes.push(`The map begins on line ${line}; the text above it was skipped.`);
      return end;
    }
  }
  return 0;
}
