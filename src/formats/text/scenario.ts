/** The query files of the Moving AI benchmarks. */
import Papa from 'papaparse';
import { describe } from '../../core/errors.js';
import { checkOptions, TEXT } from '../../core/options.js';
import type { Point } from '../../core/types.js';
import { filledPart } from '../../io/csv.js';
import { Source } from '../source.js';
import { unquoted } from '../table.js';
import { counted } from '../wording.js';

/** One row of a scenario file. */
export interface ScenarioQuery {
  /** The row's line in the file, from 1. */
  readonly line: number;
  /** The map's path as the file gives it, which is seldom where the map is. */
  readonly map: string;
  /** The map's width, as the file gives it. */
  readonly width: number;
  /** The map's height, as the file gives it. */
  readonly height: number;
  /** The start. */
  readonly from: Point;
  /** The goal. */
  readonly to: Point;
  /** The published optimum; `Infinity` for no route. */
  readonly length: number;
}

const NUMBERS = ['map width', 'map height', 'start x', 'start y', 'goal x', 'goal y', 'length'];
const MAX_QUERIES = 2 ** 22;
const LONGEST_ROW = 4096;

/**
 * Reads a Moving AI `.scen` file, gzipped or not, of at most 2^22 queries. Points are cells, unless the row's map is a
 * `.mesh` file.
 */
export function readScenario(
  input: Uint8Array | ArrayBuffer | string,
  options: {
    /** The file's name, for messages. */
    readonly name?: string | undefined;
  } = {},
): ScenarioQuery[] {
  checkOptions(options, { name: TEXT }, 'readScenario');
  const source = new Source(input, options);
  const queries: ScenarioQuery[] = [];
  for (const { text, line } of source.filledLines()) {
    if (/^("?version\b|#|[,;\s]*$)/i.test(text)) continue;
    if (queries.push(queryOf(source, text, line)) > MAX_QUERIES) {
      throw source.error(`this is past the limit of ${MAX_QUERIES} queries. Split the file.`, { line }, 'too-large');
    }
  }
  if (queries.length === 0) throw source.error('the scenario has no queries.');
  return queries;
}

/** A spreadsheet saves the fields between commas or semicolons, and may quote them. */
function fieldsOf(text: string): readonly string[] {
  const spaced = text.split(/\s+/, LONGEST_ROW);
  const delimiter = [';', ','].find((mark) => text.split(mark, LONGEST_ROW).length >= 2 + NUMBERS.length);
  if (!delimiter) return spaced.map(unquoted);
  return filledPart(Papa.parse<string[]>(text, { delimiter }).data[0].map(unquoted));
}

function queryOf(source: Source, text: string, line: number): ScenarioQuery {
  const fields = fieldsOf(text);
  if (fields.length < 2 + NUMBERS.length) {
    const problem = `this row has ${counted(fields.length, 'field')}, but a query has 9, between tabs, spaces or commas:`;
    throw source.error(`${problem} bucket, map, ${NUMBERS.join(', ')}.`, { line });
  }
  // Counting from the end lets the map's path hold spaces.
  const map = fields.slice(1, -NUMBERS.length).join(' ');
  const isOnMesh = /\.mesh$/i.test(map);
  const [width, height, startX, startY, goalX, goalY, length] = fields.slice(-NUMBERS.length).map((field, index) => {
    const isLength = NUMBERS[index] === 'length';
    const isCoordinate = isOnMesh && /^(start|goal)/.test(NUMBERS[index]);
    const digits = isCoordinate ? field.replace(/^-/, '') : field;
    if ((isLength || isCoordinate ? /^\d+([.,]\d*)?(e[-+]?\d+)?$/i : /^\d+$/).test(digits))
      return Number(field.replace(',', '.'));
    const expected = isLength || isCoordinate ? 'a number such as 3.41' : 'a whole number';
    const message = `the ${NUMBERS[index]} is ${describe(field)}. It must be ${expected}${isCoordinate ? '' : ', 0 or more'}.`;
    throw source.error(message, { line, value: field });
  });
  const staysPut = startX === goalX && startY === goalY;
  return {
    line,
    map,
    width,
    height,
    from: { x: startX, y: startY },
    to: { x: goalX, y: goalY },
    length: length === 0 && !staysPut ? Infinity : length,
  };
}
