/** The tests that tell an adjacency matrix from a square grid or a short list of edges. */
import { isValue, nodeOfRow, type Square, squareOf, valuesIn } from '../graphs/square.js';
import { namesValues } from '../legend.js';
import { isNumeric } from '../numbers.js';
import { isChosen } from '../options.js';
import type { Source } from '../source.js';
import { most } from './most.js';
import { holdsIds } from './rows.js';

/** The square of a table that may be an adjacency matrix, because nothing says that it is a grid or a list. */
function possibleSquare(source: Source): Square | undefined {
  const { tableAs, endsAre } = source.options;
  const square = tableAs || endsAre === 'cells' ? undefined : squareOf(source);
  return square && square.size > 1 ? square : undefined;
}

function valuesOf(square: Square): number[][] {
  const numberIn = (cell: string): number => (/\d/.test(cell) ? Number(cell.replace(',', '.')) : 0);
  return square.rows.map((row, index) => valuesIn(square, row, index).map(numberIn));
}

function hasEmptyDiagonal(square: Square): boolean {
  return valuesOf(square).every((row, index) => row[nodeOfRow(square, index)] === 0);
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
  if (square.triangle && square.hasLabels) return true;
  if (square.size < 4 && !(square.size === 3 && hasEmptyDiagonal(square) && (square.names || !holdsIds(source))))
    return false;
  if (source.options.endsAre === 'nodes' || source.options.directed === false) return true;
  if (square.triangle) return square.triangle.gap === 0;
  const values = valuesOf(square);
  // Without a 0 or a dash, or with nothing above 1, the same numbers are a grid.
  const isNoGrid =
    /^(0|0\.0+|-)$/.test(square.rows[0].cells[square.left]) && values.some((row) => row.some((value) => value > 1));
  return isMirrored(values) && isNoGrid && hasEmptyDiagonal(square);
}

/** The options say only whether a number such as 999 is an edge, and leave a 0 unexplained, as no grid could. */
export function decidesStandIn(source: Source): boolean {
  const { options } = source;
  const namesStandIn = isChosen(options, 'walls') && options.walls?.every((value) => Number(value) >= 99);
  if (!(namesStandIn || (options.asCosts && !namesValues(options)))) return false;
  const isAdjacent = namesRowsAsColumns(source) || looksAdjacent(source);
  return isAdjacent && (options.endsAre === 'nodes' || hasEmptyDiagonal(squareOf(source) as Square));
}

/** In a list such as `1 - 2 5`, every row has its dash in the same place. */
export function hasDashesForNoEdge(source: Source): boolean {
  const rows = squareOf(source)?.rows ?? [];
  return (
    rows.length > 2 &&
    rows.some(({ cells }) => !/^[-–—]+$/.test(cells[1])) &&
    rows.every(({ cells }) => cells.slice(1).every(isValue))
  );
}

/** Three rows of three numbers with 0 down the diagonal are as likely an adjacency matrix as three edges. */
export function mayBeThreeNodes(source: Source): boolean {
  const square = source.options.endsAre === 'nodes' ? possibleSquare(source) : undefined;
  return square?.size === 3 && hasEmptyDiagonal(square);
}

/** A square of values that is mirrored in its diagonal, or has no edge along it. Many grids are so too. */
export function mayBeAdjacency(source: Source): boolean {
  const square = possibleSquare(source);
  if (!square || square.size < 3) return false;
  const { rows, left, size } = square;
  if (!rows.every(({ cells }) => cells.slice(left, left + size).every(isValue))) return false;
  const values = valuesOf(square);
  const isUniform = new Set(values.flat()).size === 1;
  return (
    !isUniform &&
    (hasEmptyDiagonal(square) || (isMirrored(values) && values.every((row, at) => row[at] === values[0][0])))
  );
}

function isMirrored(values: readonly number[][]): boolean {
  return values.every((row, y) => values.every((other, x) => row[x] === other[y]));
}
