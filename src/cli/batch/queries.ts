/** Turns the rows of a file into queries. A row that makes none becomes a query that carries its own error. */
import { WayfastError } from '../../index.js';
import { filledPart } from '../../io/csv.js';
import { chunksOf, fileError } from '../files/read.js';
import { type Axes, type Columns, type Header, headerIn, withoutHeader } from './columns.js';
import { isP2p, p2pRow } from './p2p.js';
import { cellsOf, type Line, linesOf, type Row, RowSplitter } from './records.js';

/** How one kind of map names the ends of a query. */
export interface Ends {
  readonly axes: Axes;
  /** From a cell for each axis, or from one cell. It throws a `WayfastError` for cells that name no end. */
  parse(cells: readonly string[]): unknown;
}

export interface Query {
  readonly line: number;
  /** The cells of the columns that are passed through. */
  readonly others: readonly string[];
  readonly from: unknown;
  readonly to: unknown;
  readonly fault?: WayfastError;
}

interface QueryFile {
  readonly otherNames: readonly string[];
  readonly queries: AsyncIterable<Query>;
}

const SAMPLE_LINES = 20;
/** What the decoder leaves for bytes that are not UTF-8. A fatal one would lose every row for one bad byte. */
const UNDECODED = '\uFFFD';
const CODE_FENCE = '```';
const SAVE_AS_UTF8 = 'Save it as CSV in UTF-8.';

export function endNames({ axes }: Ends): string[] {
  return ['from', 'to'].flatMap((end) => (axes.length > 0 ? axes.map((axis) => `${end}_${axis}`) : [end]));
}

/** Reads as far as the header, or the first lines if there is none. `-` is standard input. */
export async function openQueries(path: string, ends: Ends): Promise<QueryFile> {
  const batches = linesOf(chunksOf(path), path);
  let opening: Line[] = [];
  let columns: Columns | undefined;
  while (!columns && opening.length < SAMPLE_LINES) {
    const next = await batches.next();
    if (next.done) break;
    // Blank lines are dropped only above the first that holds anything, since a quoted cell may have some.
    const filled = next.value.findIndex(({ text }) => opening.length > 0 || text.trim());
    if (filled >= 0) opening = opening.concat(next.value.slice(filled));
    for (const line of opening.slice(0, SAMPLE_LINES)) columns ??= headerIn(line, ends.axes);
  }
  const isDimacs = isP2p(path, opening);
  if (isDimacs) columns = { separator: ' ' };
  columns ??= withoutHeader(opening.slice(0, SAMPLE_LINES), ends.axes);
  const fault = faultInOpening(path, opening, columns, ends);
  if (!columns || fault) {
    await batches.return(undefined);
    const none = `no queries were found in its first lines. Give it the header ${endNames(ends)}, or only those columns.`;
    throw fault ?? fileError(path, undefined, none);
  }
  const { separator, header } = columns;
  async function* queries(): AsyncGenerator<Query> {
    const splitter = new RowSplitter(separator);
    const queriesIn = (lines?: readonly Line[]): Query[] =>
      [...splitter.rows(isDimacs ? lines?.map(p2pRow) : lines)].flatMap((row) => queryIn(row, header, ends) ?? []);
    yield* queriesIn(opening.filter(({ number }) => number > (header?.line ?? 0)));
    for await (const lines of batches) yield* queriesIn(lines);
    yield* queriesIn();
  }
  return { otherNames: header?.others.map((column) => header.names[column]) ?? [], queries: queries() };
}

/** What would have the rows misread in silence. */
function faultInOpening(
  path: string,
  opening: readonly Line[],
  columns: Columns | undefined,
  ends: Ends,
): Error | undefined {
  const garbled = opening.find(({ text }) => text.includes(UNDECODED));
  if (garbled) return fileError(path, garbled.number, `this is not UTF-8 text. ${SAVE_AS_UTF8}`);
  if (!columns || columns.header || ends.axes.length === 0) return undefined;
  const header = opening.slice(0, SAMPLE_LINES).find(({ text }) => {
    const cells = filledPart(cellsOf(text, columns.separator) ?? []);
    return cells.length === 4 && cells.every((cell) => /^\p{L}/u.test(cell));
  });
  return (
    header && fileError(path, header.number, `this header does not say which column is which. Use ${endNames(ends)}.`)
  );
}

/** Undefined for a row that is blank, a comment, or the header again. */
function queryIn({ line, cells }: Row, header: Header | undefined, ends: Ends): Query | undefined {
  if (cells?.every((cell) => !cell) || header?.ends.every((column) => cells?.[column] === header.names[column])) {
    return undefined;
  }
  const others = header?.others.map((column) => cells?.[column] ?? '') ?? [];
  try {
    if (!cells) throw badRow('A quote is not closed where its cell ends. Close it, and double any inside.');
    if (cells.some((cell) => cell.includes(UNDECODED))) throw badRow(`This row is not UTF-8 text. ${SAVE_AS_UTF8}`);
    if (header && cells.slice(header.names.length).some(Boolean)) {
      throw badRow(
        `This row has ${cells.length} cells but the header has ${header.names.length}. Quote any cell that holds the separator.`,
      );
    }
    const given = header ? header.ends.map((column) => cells[column] ?? '') : filledPart(cells);
    if (given.length !== 2 && (given.length !== 4 || ends.axes.length === 0)) {
      throw badRow(`This row has ${given.length} cell${given.length === 1 ? '' : 's'}. Give ${endNames(ends)}.`);
    }
    const half = given.length / 2;
    return { line, others, from: ends.parse(given.slice(0, half)), to: ends.parse(given.slice(half)) };
  } catch (fault) {
    if (!(fault instanceof WayfastError)) throw fault;
    const isComment = cells?.[0].startsWith(CODE_FENCE) || (cells?.[0].startsWith('#') && !header?.others.includes(0));
    return isComment ? undefined : { line, others, from: undefined, to: undefined, fault };
  }
}

function badRow(message: string): WayfastError {
  return new WayfastError('invalid-file', message);
}
