/** The tests that recognition makes on a file's first lines, and on the first rows of a table. */
import { asciiCells } from '../grid/map/text.js';
import { type Square, squareOf } from './graphs/adjacency.js';
import { countedEdges } from './graphs/counts.js';
import { isEdgeHeader } from './graphs/edge-columns.js';
import { isMark } from './marks.js';
import { isNumeric } from './numbers.js';
import { sizeLineOf } from './size-line.js';
import { oncePerFile, SAMPLE_LINES, type Source } from './source.js';
import { isPercentComment, type Row, sampleOf, tableOf } from './table.js';
import { DAT_HEADER } from './text/map-dat.js';
import { isCellLike } from './text/matrix-frame.js';
import { isProse } from './text/title.js';

export const SAMPLE_WIDTH = 2000;
const TWO_NAMES = /^[\p{L}\d][\p{L}\p{M}\w.'-]*\s+[\p{L}\d][^\s#]*(\s|$)/u;

/** The beginnings of the first lines, and of those among them that lie below any title. */
const openingOf = /* @__PURE__ */ oncePerFile((source) => {
  const all = source.firstLines.map((line) => line.slice(0, SAMPLE_WIDTH));
  const firstRow = all.findIndex((line) => !isProse(line));
  return { all, body: all.slice(Math.max(firstRow, 0)) };
});

export const firstRows: (source: Source) => Row[] = /* @__PURE__ */ oncePerFile((source) =>
  sampleOf(tableOf(source)).filter(({ cells }) => !isPercentComment(cells[0])),
);

function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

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

/** Below a size come rows with no spaces, which as a map.dat would have no floor. */
export function sizesRowsOf(cells: RegExp, floor: string): (source: Source) => boolean {
  return (source) => {
    const rows = openingOf(source).all.slice(1);
    const isDrawn = rows.length > 1 && rows.every((row) => cells.test(row)) && rows.join().includes(floor);
    return isDrawn && source.extension !== 'dat' && sizeLineOf(source) !== undefined;
  };
}

/** Rows that a map.dat would refuse or misread: their number comes before their width, or they end at A and B. */
export function sizesMaze(source: Source): boolean {
  const [height, width] = (source.extension !== 'dat' && sizeLineOf(source)?.numbers) || [];
  const rows = source.firstLines.slice(1);
  const sample = rows.join('\n');
  if (!most(rows, (row) => !isRowOfCells(row)) || rows.some(({ length }) => length !== rows[0].length)) return false;
  const isTurned = width === rows[0].length && height !== width && Math.min(height, SAMPLE_LINES - 1) === rows.length;
  return (
    isTurned ||
    (width !== undefined && [/A/, /B/, /[#X%█]{2}/].every((part) => part.test(sample)) && !/s/i.test(sample))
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

export function hasEdgeHeader(source: Source): boolean {
  return firstRows(source).some((row) => isEdgeHeader(row) && !row.cells.every(isCellLike));
}

function numericRows(source: Source): Row[] {
  return firstRows(source).filter(({ cells }) => cells.some(isNumeric) && cells.length > 1);
}

export function namesNodes(source: Source): boolean {
  const rows = numericRows(source);
  return most(rows.length > 0 ? rows : firstRows(source), ({ cells }) => {
    const [from, to, cost] = cells;
    const hasName = [from, to].some((cell) => cell && !isCellLike(cell));
    if (cells.length === 2) return hasName && !cells.some(isNumeric);
    if (cells.length > 3) {
      // Names that hold the separator, or a comment after the cost. A matrix has at most one label in a row.
      const hasCost = isNumeric(cells[cells.length - 1]) || (isNumeric(cost) && cells[3].startsWith('#'));
      return hasCost && !isCellLike(from) && !isCellLike(to);
    }
    return cells.length === 3 && isNumeric(cost) && (hasName || (isMark(from) && isMark(to) && Number(cost) > 1));
  });
}

/** Whether there are two or three columns, of which the first two could be the ids of nodes. */
export function holdsIds(source: Source): boolean {
  const rows = numericRows(source);
  const isId = (cell: string): boolean => /^\d+(\.00?)?$/.test(cell);
  return rows.length > 0 && rows.every(({ cells }) => cells.length <= 3 && cells.slice(0, 2).every(isId));
}

export function isBinary(source: Source): boolean {
  return numericRows(source).every(({ cells }) => cells.every((cell) => cell === '0' || cell === '1'));
}

/** A row of counts stands above the edges, and is not also the size of a matrix. */
export function countsEdges(source: Source): boolean {
  const numbers = sizeLineOf(source)?.numbers ?? [];
  const width = firstRows(source).at(-1)?.cells.length ?? 0;
  const mayBeSize = numbers.includes(width) && source.options.endsAre !== 'nodes';
  return !mayBeSize && countedEdges(tableOf(source)) !== undefined;
}

/** The square of a table that may be an adjacency matrix, because nothing says that it is a grid or a list. */
function possibleSquare(source: Source): Square | undefined {
  const { tableAs, endsAre } = source.options;
  const square = tableAs || endsAre === 'cells' ? undefined : squareOf(source);
  return square && square.size > 1 ? square : undefined;
}

function valuesOf({ rows, left, size }: Square): number[][] {
  return rows.map(({ cells }) =>
    cells.slice(left, left + size).map((cell) => (/\d/.test(cell) ? Number(cell.replace(',', '.')) : 0)),
  );
}

function hasEmptyDiagonal(square: Square): boolean {
  return valuesOf(square).every((row, index) => row[index] === 0);
}

/** Names that are numbers could as well be a grid's coordinates, unless the ends are nodes. */
export function namesRowsAsColumns(source: Source): boolean {
  const square = possibleSquare(source);
  if (!square?.hasLabels || !square.names) return false;
  const names = new Set(square.names.map((name) => name.toLowerCase()));
  const isAlike = most(square.rows, ({ cells }) => names.has(cells[square.left - 1].toLowerCase()));
  return isAlike && (source.options.endsAre === 'nodes' || !square.names.every(isNumeric));
}

/** A square too wide for an edge list, in which the ends are nodes, or distances are mirrored in an empty diagonal. */
export function looksAdjacent(source: Source): boolean {
  const square = possibleSquare(source);
  if (!square) return false;
  if (/adjacen/i.test(source.name.split(/[\\/]/).at(-1) ?? '')) return true;
  if (square.size < 4 && !(square.size === 3 && hasEmptyDiagonal(square) && (square.names || !holdsIds(source))))
    return false;
  if (source.options.endsAre === 'nodes' || source.options.directed === false) return true;
  const values = valuesOf(square);
  const isMirrored = values.every((row, y) => values.every((other, x) => row[x] === other[y]));
  // Without a 0, or with nothing above 1, the same numbers are a grid.
  const isNoGrid = square.rows[0].cells[square.left] === '0' && values.some((row) => row.some((value) => value > 1));
  return isMirrored && isNoGrid && hasEmptyDiagonal(square);
}

/** Three rows of three numbers with 0 down the diagonal are as likely an adjacency matrix as three edges. */
export function mayBeAdjacent(source: Source): boolean {
  const square = source.options.endsAre === 'nodes' ? possibleSquare(source) : undefined;
  return square?.size === 3 && hasEmptyDiagonal(square);
}

/** As edges, the rows would be no more than two pairs, or would join a node to itself. */
export function makesOddGraph(source: Source): boolean {
  const rows = numericRows(source);
  return rows.some(({ cells }) => (rows.length < 3 && cells.length < 3) || cells[0] === cells[1]);
}
