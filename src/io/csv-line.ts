/** Writes a row of CSV in which users' text stays text. */
import Papa from 'papaparse';
import { printable } from '../core/errors.js';

/** A spreadsheet would run these as formulas. A plain number, negative or not, is harmless. */
const FORMULA = /^(?![-+]?\d+(\.\d+)?(e[-+]?\d+)?$)\s*[=+\-@]/i;
/** Where the list separator is another, a spreadsheet splits an unquoted cell there, and a formula could follow. */
const OTHER_SEPARATORS = /[;|]/;

export function csvLine(values: readonly unknown[]): string {
  return values.map(csvCell).join(',');
}

function csvCell(value: unknown): string {
  if (typeof value !== 'string') return Number.isFinite(value) ? String(value) : '';
  if (/^\w*$/.test(value)) return value;
  const cell = printable(value);
  return Papa.unparse([[cell]], { escapeFormulae: FORMULA, quotes: OTHER_SEPARATORS.test(cell) });
}
