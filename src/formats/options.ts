/** The options of `readMap`: their rules, and how messages name them. */
import { BOOLEAN, FUNCTION, isCostTable, oneOf, type Rule, type Rules, TEXT } from '../core/options.js';
import { DECIMAL_MARKS, type FormatOption, MAP_FORMATS, OPTION_FLAGS, TABLE_KINDS } from './names.js';
import type { ReadMapOptions } from './types.js';

const VALUES: Rule = [
  (values) => Array.isArray(values) && values.every((value) => typeof value === 'string' || Number.isFinite(value)),
  "a list of numbers, ranges and names, such as [1, '10-20', 'water']",
];

export const READ_RULES: Rules = {
  name: TEXT,
  readFile: FUNCTION,
  format: oneOf(MAP_FORMATS),
  tableAs: oneOf(TABLE_KINDS),
  endsAre: oneOf(['cells', 'nodes']),
  ownEnds: oneOf(['start', 'goal', 'both']),
  query: [Array.isArray, 'a list'],
  startIn: FUNCTION,
  labels: [(labels) => typeof labels === 'object', 'a table from options to their labels'],
  layers: [(names) => Array.isArray(names) && names.every(TEXT[0]), "a list of names, such as ['Walls']"],
  level: TEXT,
  walls: VALUES,
  open: VALUES,
  tileCosts: [isCostTable, 'a table from values to costs above 0, such as { 3: 2.5, water: 4 }'],
  asCosts: BOOLEAN,
  portals: TEXT,
  costField: TEXT,
  decimal: oneOf(DECIMAL_MARKS),
  directed: BOOLEAN,
};

/** How a message names an option, so that it reads well both in a shell and in a program. */
export function named(option: FormatOption, { labels }: ReadMapOptions = {}): string {
  return labels ? `“${labels[option]}”` : `${OPTION_FLAGS[option]} (the option ${option})`;
}

/** A command line may pass empty lists and switches left at their default. These choose nothing. */
export function isChosen(options: ReadMapOptions, option: FormatOption): boolean {
  const value = options[option];
  if (typeof value === 'object') return Object.keys(value).length > 0;
  return value !== undefined && value !== (option === 'directed');
}

/** Whether the caller has said what the file is, so that it is read literally wherever that gives a map. */
export function keepsReading({ format, tableAs }: ReadMapOptions): boolean {
  return format !== undefined || tableAs !== undefined;
}

/** Whether the caller will take this end from the file. */
export function wantsEnd({ ownEnds }: ReadMapOptions, end: 'start' | 'goal'): boolean {
  return ownEnds !== end && ownEnds !== 'both';
}
