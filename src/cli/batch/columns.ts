/** Works out, from the first lines of a file of queries, its separator and which columns hold the two ends. */
import { filledPart, findSeparator, SEPARATORS } from '../../io/csv.js';
import { cellsOf, type Line } from './records.js';

/** The names of an end's parts: x and y, lon and lat, or none for a graph's node. */
export type Axes = readonly [] | readonly [string, string];

export interface Columns {
  readonly separator: string;
  /** Without one, a row's filled cells are the ends and nothing else. */
  readonly header?: Header;
}

export interface Header {
  readonly line: number;
  readonly names: readonly string[];
  /** The start's columns and then the goal's: one each, or one for each axis. */
  readonly ends: readonly number[];
  /** The other named columns, which are passed through. */
  readonly others: readonly number[];
}

const END_NAMES = [
  ['from', 'start', 'source', 'src', 'origin', 's'],
  ['to', 'goal', 'end', 'target', 'destination', 'dest', 'dst', 'g', 't'],
];
/** As in x1, y1, x2, y2, or x0, y0, x1, y1. */
const END_NUMBERS = [
  [['1'], ['2']],
  [['0'], ['1']],
];
const AXIS_NAMES = [
  ['x', 'lon', 'lng', 'long', 'longitude', 'col', 'column'],
  ['y', 'lat', 'latitude', 'row'],
];
const WHOLE_NAMES = ['', 'id', 'node'];

/** A header that names both ends. What lies above it is a title. */
export function headerIn({ text, number }: Line, axes: Axes): Columns | undefined {
  for (const separator of SEPARATORS) {
    const names = cellsOf(text, separator) ?? [];
    const plain = names.map((name) => name.toLowerCase().replace(/\(.*\)|[^\p{L}\d]/gu, ''));
    const columnFor = (ends: readonly string[], parts: readonly string[]): number =>
      plain.findIndex((name) => ends.some((end) => parts.some((part) => name === end + part || name === part + end)));
    const byAxes = [END_NAMES, ...END_NUMBERS].map((pair) =>
      pair.flatMap((end) => AXIS_NAMES.map((axis) => columnFor(end, axis))),
    );
    // One letter would too easily be a graph's own node.
    const whole = END_NAMES.map((end) =>
      columnFor(
        end.filter((name) => name.length > 1),
        WHOLE_NAMES,
      ),
    );
    const ends = [...(axes.length > 0 ? byAxes : []), whole].find((columns) => !columns.includes(-1));
    // In a title such as "From home to work", these words are no columns.
    if (!ends || (separator === ' ' && ends === whole && names.length > 2)) continue;
    const others = names.flatMap((name, column) => (name && !ends.includes(column) ? [column] : []));
    return { separator, header: { line: number, names, ends, others } };
  }
  return undefined;
}

/** With no header: the separator that splits the most lines into the cells of two ends, and nothing more. */
export function withoutHeader(sample: readonly Line[], axes: Axes): Columns | undefined {
  const holdsTwoEnds = (text: string, separator: string): boolean => {
    const { length } = filledPart(cellsOf(text, separator) ?? []);
    return axes.length === 0 ? length === 2 : [2, 4].includes(length) && /\d/.test(text);
  };
  const lines = sample.map(({ text }) => text);
  const separator = findSeparator(lines, holdsTwoEnds);
  return separator ? { separator } : undefined;
}
