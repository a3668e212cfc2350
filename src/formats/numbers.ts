/** Numbers as spreadsheets write them: with a decimal point or comma, and perhaps with their thousands grouped. */
import { describe } from '../core/errors.js';
import { DECIMAL_MARKS } from './names.js';
import { named } from './options.js';
import type { Position, Source } from './source.js';
import type { Rows } from './table.js';

type DecimalMark = (typeof DECIMAL_MARKS)[number];

const SPELLINGS = {
  point: /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:[,'’\s]\d{3}){1,6})(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
  comma: /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:[.'’\s]\d{3}){1,6})(?:,\d*)?|,\d+)(?:e[-+]?\d+)?$/i,
};
/** Also as programs spell it: `float('inf')`, `np.inf`, `INT_MAX` or `Integer.MAX_VALUE`. */
const INFINITY =
  /^\+?(∞|(\w+\.)?(inf|infty|(positive_?)?infinity|max_?(value|size|int)|(int|long|llong|dbl|flt)_max)|float\(['"]inf(inity)?['"]\))$/i;

function valueWith(mark: DecimalMark, cell: string): number {
  if (!SPELLINGS[mark].test(cell)) return Number.NaN;
  return Number(mark === 'point' ? cell.replace(/[,'’\s]/g, '') : cell.replace(/[.'’\s]/g, '').replace(',', '.'));
}

export function isNumeric(cell: string): boolean {
  return SPELLINGS.point.test(cell) || SPELLINGS.comma.test(cell) || INFINITY.test(cell);
}

/** Gives NaN for a cell that is no number. Where a cell reads in two ways, the table's other cells settle it. */
export function numberReader(source: Source, table: Rows): (cell: string, position: Position) => number {
  let mark = source.options.decimal;
  return (cell, position) => {
    if (/^\d+$/.test(cell)) return Number(cell);
    if (INFINITY.test(cell)) return Infinity;
    const point = valueWith('point', cell);
    const comma = valueWith('comma', cell);
    if (Number.isNaN(point)) return comma;
    if (Number.isNaN(comma) || point === comma) return point;
    // Spreadsheets separate with semicolons just where the decimal mark is a comma.
    mark ??= markShownBy(table) ?? (cell.includes('.') && table.separator !== ';' ? 'point' : undefined);
    if (mark) return mark === 'point' ? point : comma;
    const problem = `${describe(cell)} is ${point} with a decimal point but ${comma} with a decimal comma.`;
    const facts = { ...position, option: 'decimal', value: cell, choices: [...DECIMAL_MARKS] };
    throw source.ambiguity(`${problem} Choose point or comma with ${named('decimal')}.`, facts);
  };
}

function markShownBy(table: Rows): DecimalMark | undefined {
  const shown = new Set<DecimalMark>();
  table.walk(({ cells }) => {
    for (const cell of cells) {
      const fitsPoint = SPELLINGS.point.test(cell);
      if (fitsPoint !== SPELLINGS.comma.test(cell)) shown.add(fitsPoint ? 'point' : 'comma');
    }
  });
  return shown.size === 1 ? [...shown][0] : undefined;
}
