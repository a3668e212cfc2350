/** The columns of an edge list that say which way each edge runs: pgRouting's `reverse_cost`, Gephi's `Type`, `oneway`. */
import { describe } from '../../core/errors.js';
import { keepsReading } from '../options.js';
import { SAMPLE_LINES, type Source } from '../source.js';
import type { Row, Rows } from '../table.js';
import { DIRECTION, headingOf, REVERSE_COST } from './cost-field.js';
import type { Columns } from './edge-columns.js';

export type Way = 'forward' | 'back' | 'both';

export interface Directions {
  readonly areGiven: boolean;
  /** The column of the cost of the way back, or -1. */
  readonly reverseCost: number;
  wayOf(row: Row): Way;
}

const WORDS: readonly (readonly [RegExp, Way])[] = [
  [/^(undirected|mutual|both|bidirectional|twoway|2way)$/, 'both'],
  [/^(directed|oneway|1way|forwards?)$/, 'forward'],
  [/^(reversed?|backwards?)$/, 'back'],
];
const TRUE = /^(true|t|yes|y|1)$/;
const FALSE = /^(false|f|no|n|0)$/;
/** The headings under which "true" means one way. Under the others it means both. */
const SAYS_ONE_WAY = /^(oneway|(is)?directed)$/;

const UNSAID: Directions = { areGiven: false, reverseCost: -1, wayOf: () => 'forward' };

export function directionsOf(source: Source, table: Rows, columns: Columns): Directions {
  const { header, arrow } = columns;
  if (arrow !== undefined) return { ...UNSAID, areGiven: true, wayOf: ({ cells }) => cells[arrow] as Way };
  if (!header) return UNSAID;
  const headings = header.cells.map(headingOf);
  const reverseCost = reverseColumnOf(source, headings, columns.cost);
  const isRead = (heading: string, column: number): boolean =>
    (DIRECTION.test(heading) || heading === 'type') &&
    firstValuesOf(table, header, column).some((cell) => wayIn(cell, heading));
  const column = reverseCost >= 0 ? reverseCost : headings.findIndex(isRead);
  const shown =
    column < 0 ? headings.findIndex((heading) => DIRECTION.test(heading) || REVERSE_COST.test(heading)) : column;
  if (shown < 0) return UNSAID;
  const subject = `The column ${describe(header.cells[shown])}`;
  if (column < 0 || (keepsReading(source.options) && !(reverseCost >= 0 && hasNegative(table, columns.cost)))) {
    const fix = column < 0 ? '' : ' To read it, leave the format out.';
    source.notes.push(`${subject} was not read: all edges are directed alike.${fix}`);
    return UNSAID;
  }
  if (reverseCost >= 0) {
    source.notes.push(`${subject} is the cost of the way back. A negative cost closes its direction.`);
    return { ...UNSAID, areGiven: true, reverseCost };
  }
  if (source.options.directed !== false) source.notes.push(`${subject} says which edges run both ways.`);
  const wayOf = ({ cells, line }: Row): Way => {
    const value = cells[column];
    // As in OpenStreetMap, a road that does not say that it is one-way is not.
    const way = value ? wayIn(value, headings[column]) : headings[column] === 'oneway' ? 'both' : 'forward';
    if (way) return way;
    const message = `${describe(value)} does not say which way the edge runs. Write directed or undirected.`;
    throw source.error(message, { line, column: column + 1, value });
  };
  return { ...UNSAID, areGiven: true, wayOf };
}

/** `reverse_cost` is not in the unit of a column that the user chose, which may have a twin such as `reverse_cost_s`. */
function reverseColumnOf(source: Source, headings: readonly string[], cost: number): number {
  const forward = source.options.costField === undefined ? 'cost' : headings[cost];
  return headings.findIndex((heading) => ['reverse', 'rev', 'r'].some((start) => heading === start + forward));
}

/** Blanks are passed over, because most roads leave `oneway` empty. */
function firstValuesOf(table: Rows, header: Row, column: number): string[] {
  const values: string[] = [];
  table.walk(({ cells, line }) => line <= header.line || !cells[column] || values.push(cells[column]) < SAMPLE_LINES);
  return values;
}

export function wayIn(cell: string, heading: string): Way | undefined {
  if (cell === '-1' && heading === 'oneway') return 'back';
  const word = cell.toLowerCase().replace(/[\s_-]/g, '');
  const way = WORDS.find(([pattern]) => pattern.test(word))?.[1];
  if (way || heading === 'type' || heading === 'direction' || !(TRUE.test(word) || FALSE.test(word))) return way;
  return TRUE.test(word) === SAYS_ONE_WAY.test(heading) ? 'forward' : 'both';
}

function hasNegative(table: Rows, column: number): boolean {
  let found = false;
  table.walk(({ cells }) => {
    found = cells[column]?.[0] === '-';
    return !found;
  });
  return found;
}
