/** The tests that recognition makes on a file's first lines. */
import { asciiCells } from '../../grid/map/text.js';
import { isMark } from '../marks.js';
import { isNumeric } from '../numbers.js';
import { oncePerFile, type Source } from '../source.js';
import { DAT_HEADER } from '../text/map-dat.js';
import { isCellLike } from '../text/matrix-frame.js';
import { isProse } from '../text/title.js';
import { most } from './most.js';

const SAMPLE_WIDTH = 2000;
const LONGEST_COMMENTS = 2 ** 20;
/** One that is never closed runs to the end. */
const COMMENTS = /<!--[\s\S]*?(?:-->|(?![\s\S]))|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|^[ \t]*(?:#|%|\/\/).*[\r\n]*/gm;
const TWO_NAMES = /^[\p{L}\d][\p{L}\p{M}\w.'-]*\s+[\p{L}\d][^\s#]*(\s|$)/u;

/** The beginnings of the first lines, and of those among them that lie below any title. */
const openingOf = /* @__PURE__ */ oncePerFile((source) => {
  const all = source.firstLines.map((line) => line.slice(0, SAMPLE_WIDTH));
  const firstRow = all.findIndex((line) => !isProse(line));
  return { all, body: all.slice(Math.max(firstRow, 0)) };
});

/** How a document begins, apart from its comments, which may be long and may say anything. */
export const documentOpening: (source: Source) => string = /* @__PURE__ */ oncePerFile((source) =>
  source.text.slice(0, LONGEST_COMMENTS).replace(COMMENTS, '').trimStart().slice(0, SAMPLE_WIDTH),
);

/** Whether the lines begin with two names, as `a b` or `Oslo Bergen 463` do. A map draws its walls with one letter. */
export function listsNames(source: Source): boolean {
  const rows = openingOf(source).all.filter((line) => !/^#\s*\p{L}{2}/u.test(line));
  const lettersIn = (text: string): number => new Set(text.toLowerCase().match(/(?![segx])\p{L}/gu)).size;
  const named = rows.filter((row) => TWO_NAMES.test(row) && lettersIn(row) > 0);
  return named.length > rows.length / 2 && lettersIn(named.join()) > 1 && TWO_NAMES.test(rows[rows.length - 1]);
}

/** A mistyped header counts too, so that it is reported as one. */
export function hasSizeHeader(source: Source): boolean {
  const { all, body } = openingOf(source);
  const [first, ...rest] = body;
  const mistyped = source.extension === 'dat' ? /^[^,]*,[^,]*$/ : /^-?[\d.]+, *-?[\d.]+$/;
  const isRowUnderTitle = all.length > 1 && rest.length === 0;
  const rows = rest.filter((line) => !isProse(line));
  return !isRowUnderTitle && (DAT_HEADER.test(first) || mistyped.test(first)) && !most(rows, isRowOfCells);
}

/** Two numbers with a space between them may count the nodes and edges of a list. */
export function mayCountEdges(source: Source): boolean {
  return source.extension !== 'dat' && /^\d+\s+\d+$/.test(openingOf(source).body[0]);
}

/** Whether the lines are several names or numbers each, and so no rows of a drawing. */
export function holdsWords(source: Source): boolean {
  return most(
    openingOf(source).body,
    (line) => /^[\w.]+([\s,;]+[\w.-]+)+$/.test(line) && !/(^|\s)\.|\.(\s|$)/.test(line),
  );
}

export function commentsOnNumbers(source: Source): boolean {
  const { all } = openingOf(source);
  const rows = all.filter((line) => line[0] !== '%');
  return all[0][0] === '%' && rows.length > 0 && rows.every((line) => /^\w+[\s,;]+\w/.test(line) && /\d/.test(line));
}

/** Below a header come rows of walls, where a table would go on with more cells. */
function isRowOfCells(line: string): boolean {
  const cells = line.split(/[,;\s]+/);
  return cells.length > 1 && cells.every(isCellLike) && (/[,;]/.test(line) || cells.some(isNumeric));
}

/** Whether the lines are numbers with nothing or only spaces between them, which a text map could be taken for. */
export function holdsBareNumbers(source: Source): boolean {
  const { body } = openingOf(source);
  if (body.every((line) => /^[0134seg]+$/i.test(line)) && body.some((line) => line.includes('0'))) return true;
  const rows = body.map((line) => line.split(/\s+/));
  // Up to two rows of counts may stand above the others.
  const isAligned = [0, 1, 2].some(
    (first) =>
      rows.length > 2 * first && most(rows.slice(first), ({ length }) => length > 1 && length === rows[first].length),
  );
  const cells = rows.flat();
  return isAligned && cells.every((cell) => isNumeric(cell) || isMark(cell)) && most(cells, isNumeric);
}

export function holdsTextCells(source: Source): boolean {
  return most(openingOf(source).body, (line) => /^[#. 1-9seg]*$/i.test(asciiCells(line)));
}

export function holdsSeparators(source: Source): boolean {
  return most(openingOf(source).all, (line) => /[,;\t|[\]{}]|\s[-+]?\d/.test(line));
}
