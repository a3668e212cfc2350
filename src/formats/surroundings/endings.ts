/** What stands below the last row: a line that ends the input, or remarks. */
import { isProse } from '../text/title.js';
import { type Cut, END_LENGTH, lineAt, wordsOf } from './lines.js';

/** DOS ends a file with Ctrl-Z. */
const ENDING =
  /^[ \t]{0,99}"?(?:END|EOF|THE\sEND|(?:END\sOF|[Ee]nd\sof)\s(?:INPUT|FILE|DATA|input|file|data)|\cZ)"?[ \t,;.]*$/m;
const DRAWN_ROW = /^(?:\d+|[^,;\t>:]*(?:#|\.(?!\d)|%|--\+|[^\p{L}\0-\x7f])[^,;\t>:]*)$/u;
const LONGEST_ROW = 200;

export function cutEnding(text: string): Cut | undefined {
  const at = text.search(ENDING);
  if (at < 0) return undefined;
  const below = /\n\s*\S/.test(text.slice(at, at + END_LENGTH)) ? ' and all below it were' : ' was';
  return { text: text.slice(0, at), note: `Line ${lineAt(text, at)} ends the input, so it${below} skipped.` };
}

/** Words right below a drawing, or below a blank line under rows of numbers. */
export function cutRemarks(text: string): Cut | undefined {
  const filled = text.trimEnd();
  const lines = filled.slice(-END_LENGTH).split('\n');
  const isBlank = (line: string): boolean => wordsOf(line).length === 0;
  const isRemark = (line: string): boolean =>
    /^\d{1,6}$/.test(line) || (isProse(line) && (/[:=]/.test(line) || !/\d[\s,;]*$/.test(line)));
  const last = lines.findLastIndex((line) => !isBlank(line) && !isRemark(line));
  const [row, remarks] = [lines[last]?.trim().slice(-LONGEST_ROW), lines.slice(last + 1)];
  if (row === undefined || remarks.every(isBlank) || /[:=>]/.test(row)) return undefined;
  const isApart = isBlank(remarks[0]);
  const isDrawn = DRAWN_ROW.test(row) && !isProse(row) && !/\w[ |]+\w[ |]+\w/.test(row);
  const mayBeRow = (line: string): boolean =>
    isDrawn
      ? line.length === lines[last].length && !/[:=]|\w \w/.test(line)
      : wordsOf(line).length === wordsOf(row).length;
  const follows = isDrawn
    ? isApart || /[\s:]/.test(remarks[0].trim())
    : isApart && /\d/.test(row) && remarks.some(isProse);
  if (!follows || remarks.some(mayBeRow)) return undefined;
  const end = filled.length - remarks.join('\n').length - 1;
  return { text: text.slice(0, end + 1), note: `The text below line ${lineAt(text, end)} was skipped.` };
}
