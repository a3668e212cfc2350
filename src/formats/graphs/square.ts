/** Finds the values of an adjacency matrix in a table: below any title, beside any names, and whole or as a triangle. */
import { isNumeric } from '../numbers.js';
import { oncePerFile, type Source } from '../source.js';
import { type Row, sampleOf, tableOf } from '../table.js';

/** A title, a count and a header may stand above the rows. */
const MOST_ROWS_ABOVE = 6;
export const NO_EDGE = /^(|[-–—.x_*/]|--+|oo|-1|null|none|nil|nan|n\/?a)$/i;

export interface Square {
  readonly size: number;
  /** The first rows. */
  readonly rows: readonly Row[];
  /** The column of the first value. */
  readonly left: number;
  /** Whether each row has a name just before its values. */
  readonly hasLabels: boolean;
  /** From the header. */
  readonly names: readonly string[] | undefined;
  readonly skipsRows: boolean;
  /** Where rows are cut short at the diagonal. `gap` is 1 if that is left out too, so that one node has no row. */
  readonly triangle?: { readonly side: 'lower' | 'upper'; readonly gap: number };
}

type Sample = ReturnType<typeof sampleOf>;

export const isValue = (cell: string): boolean => isNumeric(cell) || NO_EDGE.test(cell);
const isZero = (cell: string): boolean => NO_EDGE.test(cell) || /^0([.,]0*)?$/.test(cell);

/** Judged by the first rows. Undefined if the values make no square. */
export const squareOf: (source: Source) => Square | undefined = /* @__PURE__ */ oncePerFile((source) => {
  const table = tableOf(source);
  const sample = sampleOf(table);
  const widest = Math.max(...sample.map(({ whole }) => whole.cells.length));
  if (widest < sample.length - MOST_ROWS_ABOVE) return undefined;
  const total = table.countRows(1);
  const [squares, triangles] = [squareFrom, triangleFrom].map((find) =>
    sample.slice(0, MOST_ROWS_ABOVE + 1).flatMap((_, first) => find(sample, first, total - first) ?? []),
  );
  // Under an empty corner, numbered rows and columns would also pass for values.
  return squares.find(({ names, hasLabels }) => names && hasLabels) ?? squares[0] ?? triangles[0];
});

/** One for each node, from the row with this index. Those that a triangle leaves out are blank. */
export function valuesIn({ left, size, triangle }: Square, { cells }: Row, index: number): string[] {
  const before = triangle?.side === 'upper' ? index + triangle.gap : 0;
  return Array.from({ length: size }, (_, to) => (to < before ? '' : (cells[left + to - before] ?? '')));
}

/** The node of the row with this index, if the rows are in order. */
export function nodeOfRow({ triangle }: Square, index: number): number {
  return index + (triangle?.side === 'lower' ? triangle.gap : 0);
}

function squareFrom(sample: Sample, first: number, size: number): Square | undefined {
  const rows = sample.slice(first).map(({ whole }) => whole);
  const above = sample[first - 1]?.cells ?? [];
  const hasHeader = above.length === size || (above.length === size + 1 && !isNumeric(above[0]));
  const names = hasHeader ? above.slice(-size) : undefined;
  const margin = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  const isLabel = ({ cells }: Row, index: number): boolean => {
    const cell = cells[margin];
    // R and pandas number the rows of a table whose columns have names.
    const isNumbering = names && cells.length > margin + size && Number(cell) - index === Number(rows[0].cells[margin]);
    return Boolean(cell && (names?.includes(cell) || !isValue(cell) || (isNumbering && !names.some(isValue))));
  };
  const fits = (left: number): boolean =>
    rows.every(({ cells }) => cells.length >= left + size && cells.findLastIndex(Boolean) < left + size);
  const left = [...(rows.every(isLabel) ? [margin + 1] : []), 0, margin].find(fits);
  if (left === undefined || rows[0].cells.slice(left, left + size).filter(isValue).length <= size / 2) return undefined;
  const hasLabels = left > margin;
  // Where blanks are values, an empty row or column may be a node, and dropping it would renumber the others.
  const hasBlanks = rows.some(({ cells }) => cells.slice(left, left + size).includes(''));
  if (!hasLabels && !names && hasBlanks && rows[0].cells.length > size) return undefined;
  // Rows that are numbered under an empty corner have a header, even if it is a faulty one.
  const countsUp = rows.every(({ cells }, at) =>
    at === 0 ? cells[0] === '' : cells[0] === `${Number(rows[1].cells[0]) + at - 1}`,
  );
  if (!hasLabels && !names && size > 3 && countsUp && Number(rows[1].cells[0]) < 2) return undefined;
  // A row of plain numbers is a header only if it numbers the nodes. Otherwise the table is not square.
  const isNumbering = names?.every((name, index) => Number(name) === Number(names[0]) + index && Number(names[0]) < 2);
  if (names && (new Set(names).size < size || (!hasLabels && names.every(isValue) && !isNumbering))) return undefined;
  // In a symmetric square with dashes down its diagonal, the first row and column look like names.
  const isOwnCorner = above.length > size && NO_EDGE.test(above[0]) && rows[0].cells[left] === above[0] && !isNumbering;
  if (names?.every(isValue) && (isOwnCorner || names.some((name) => NO_EDGE.test(name)))) return undefined;
  // A mileage chart has no row for its first town, and no column for its last.
  if (
    names &&
    hasLabels &&
    size > 2 &&
    rows.slice(0, size - 1).every(({ cells }, at) => cells[margin] === names[at + 1])
  )
    if (!rows[0].cells.slice(left + 1).some(Boolean)) return undefined;
  const skipped = sample.slice(0, names ? first - 1 : first);
  if (skipped.some(({ cells }) => cells.length >= Math.max(size, 2) && cells.slice(1).every(isValue))) return undefined;
  if (skipped.some(({ whole }) => whole.cells[0] === '' && whole.cells.every(isValue))) return undefined;
  return { size, rows, left, hasLabels, names, skipsRows: skipped.length > 0 };
}

/** Each row has one value more than the row above it, or one fewer. */
function triangleFrom(sample: Sample, first: number, count: number): Square | undefined {
  const rows = sample.slice(first);
  if (rows.length < 3) return undefined;
  const hasLabels = rows.every(({ cells }) => !isValue(cells[0]) || /^x$/i.test(cells[0]));
  const left = Number(hasLabels);
  const values = rows.map(({ cells }) => cells.slice(left));
  const side = values[0].length < values[1].length ? 'lower' : 'upper';
  const shortest = side === 'lower' ? values[0].length : values[0].length - count + 1;
  const isStep = (row: readonly string[], at: number): boolean =>
    row.length === values[0].length + (side === 'lower' ? at : -at) && row.every(isValue);
  if (shortest < 0 || shortest > 1 || !values.every(isStep)) return undefined;
  const hasDiagonal = shortest === 1 && values.every((row) => isZero(row.at(side === 'lower' ? -1 : 0) as string));
  const gap = Number(shortest === 1 && !hasDiagonal);
  const above = sample[first - 1]?.cells ?? [];
  const header = above.length >= count - 1 && above.length <= count + 1 && !above.every(isValue) ? above : undefined;
  const size = count + gap;
  const skipped = sample.slice(0, header ? first - 1 : first);
  if (skipped.some(({ cells }) => cells.every(isValue) && cells.some((cell) => Number(cell) !== size)))
    return undefined;
  if ((side === 'upper' && shortest === 0) || (gap > 0 && hasLabels && !header)) return undefined;
  const names = hasLabels && gap === 0 ? undefined : header?.slice(-size);
  if (names && !hasLabels && names.length < size) return undefined;
  return { size, rows, left, hasLabels, names, skipsRows: skipped.length > 0, triangle: { side, gap } };
}
