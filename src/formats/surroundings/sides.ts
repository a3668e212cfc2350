/** What stands at the sides of every row: a frame, the rules of a table, brackets, row numbers or an indent. */
import { isProse } from '../text/title.js';
import { type Cut, filledLinesOf, firstLinesOf } from './lines.js';

const SAMPLE = 12;
const RULE = /^\s*(?:[+.]?-{2,}[+.']?|[┌└╭╰]─+[┐┘╮╯]|[╔╚]═+[╗╝])\s*$/;
const BARRED = /^\s*[|│║]([^|│║]*)[|│║]\s*$/;
const TABLE_RULE = /^\s*\+[-=]+\+[-=+]*[-=]\+\s*$/;
const BRACKETED = /^\s*[[(]([^()[\]{}]*[,\s][^()[\]{}]*)[\])],?\s*$/;
const NUMBERED = /^ {0,9}(\d{1,4})(?: *[:|] ?| )?([^\d,;\t]*)$/;
const RULER = /^\s+(?:[01] *[12][\d ]*|A *B[A-Z ]*)$/i;

/** The lines below any title, if the first of them passes. */
function rowsIf(text: string, opens: (line: string) => boolean): { above: string[]; rows: string[] } | undefined {
  const first = firstLinesOf(text, SAMPLE).find((row) => !isProse(row.text.slice(0, 200)));
  if (!first || !opens(first.text)) return undefined;
  const lines = text.trimEnd().split('\n');
  return { above: lines.slice(0, first.line - 1), rows: lines.slice(first.line - 1) };
}

export function cutFrame(text: string): Cut | undefined {
  const { above = [], rows = [] } = rowsIf(text, (line) => RULE.test(line)) ?? {};
  const inner = rows.slice(1, -1).map((row) => BARRED.exec(row)?.[1]);
  if (inner.length === 0 || inner.includes(undefined) || !RULE.test(rows[rows.length - 1])) return undefined;
  const inside = inner.join('\n');
  const isMazeCell = inner.length === 1 && /^[ .*]*[seg]?[ .*]*$/i.test(inside.slice(0, 200));
  // Box-drawing characters are walls, so such a frame misleads only where it hides that the spaces are no floor.
  const isWall = !rows[0].includes('-') && !(inside.includes('.') && inside.includes(' '));
  if (isMazeCell || isWall) return undefined;
  return {
    text: `${'\n'.repeat(above.length + 1)}${inside}\n`,
    note: 'The frame round the map was skipped, so (0, 0) is inside it.',
  };
}

/** Unlike a maze, a ruled table has no gap in its lines, and has more in its cells than marks. */
export function cutTableRules(text: string): Cut | undefined {
  const { above = [], rows = [] } = rowsIf(text, (line) => TABLE_RULE.test(line)) ?? {};
  const count = (rows[0]?.split('+').length ?? 0) - 2;
  const table = rows.map((row) => (TABLE_RULE.test(row) ? [] : row.split('|').slice(1, -1)));
  const isRuled = table.every((cells, index) => cells.length === count || TABLE_RULE.test(rows[index]));
  if (!isRuled || !table.some((cells) => cells.some((cell) => /[#.\dx█■⬛]/i.test(cell)))) return undefined;
  const lines = table.map((cells) => cells.map((cell) => cell.trim() || '.').join('|'));
  return { text: '\n'.repeat(above.length) + lines.join('\n'), note: 'The ruled lines were read as those of a table.' };
}

/** As a program prints one list or tuple on each line. */
export function cutBrackets(text: string): Cut | undefined {
  const isRow = (line: string): boolean => /^\s*[[(]/.test(line) && line.length < 2 ** 12 && BRACKETED.test(line);
  const { above = [], rows = [] } = rowsIf(text, isRow) ?? {};
  if (rows.length < 2 || /[[({]/.test(above.join()) || !rows.every((row) => !row || isRow(row))) return undefined;
  return { text: [...above, ...rows.map((row) => row.replace(BRACKETED, '$1'))].join('\n') };
}

/** Numbers down the side of a map with a visible floor, and perhaps along its top. */
export function cutRowNumbers(text: string): Cut | undefined {
  const { above = [], rows = [] } =
    rowsIf(text, (line) => RULER.test(line) || /^ *[01][ :|]/.test(line.slice(0, 12))) ?? {};
  const numbered = rows.slice(RULER.test(rows[0]) ? 1 : 0);
  const first = Number.parseInt(numbered[0], 10);
  const isNumbered = (row: string, y: number): boolean => Number(NUMBERED.exec(row)?.[1]) === first + y;
  if (numbered.length < 3 || !numbered.every(isNumbered)) return undefined;
  const map = numbered.map((row) => row.replace(NUMBERED, '$2')).join('\n');
  if (!map.includes('.') || map.split('\n').some(isProse)) return undefined;
  const note = 'The numbers beside the map were skipped, so (0, 0) is its top left cell.';
  return { text: '\n'.repeat(above.length + rows.length - numbered.length) + map, note };
}

/** Before rows with a floor of dots, spaces are no corridor down the side. */
export function cutIndent(text: string): Cut | undefined {
  const { above = [], rows = [] } = rowsIf(text, (line) => /^[ \t]+[#.\w]+\s*$/.test(line)) ?? {};
  const map = rows.join('\n');
  const indent = /^[ \t]*/.exec(map)?.[0] ?? '';
  if (!/#\.|\.[#.]/.test(map)) return undefined;
  for (const { text: row } of filledLinesOf(map))
    if (!row.startsWith(indent) || /\s/.test(row.trim())) return undefined;
  const lines = [...above, ...rows.map((row) => row.slice(indent.length))];
  return { text: lines.join('\n'), note: 'The indent of the rows was skipped.' };
}
