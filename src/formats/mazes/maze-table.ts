/** The rows of a table of whole numbers that describes a maze. */

import { filledPart } from '../../io/csv.js';
import { isMark } from '../marks.js';
import type { Row, Table } from '../table.js';

/** Whether a row above the numbers is a title or a heading. */
function isTitle(cells: readonly string[]): boolean {
  return cells.filter((cell) => /^\d+$/.test(cell) || isMark(cell)).length <= cells.length / 2;
}

export function belowTitle(rows: readonly Row[]): Row[] {
  return rows.slice(rows.findIndex(({ cells }) => !isTitle(cells)));
}

/** Visits the rows below any title, skipping empty ones. */
export function walkBody(table: Table, visit: (row: Row, index: number) => void): void {
  let index = 0;
  table.walk(({ cells: padded, line }) => {
    const cells = filledPart(padded);
    if (cells.length > 0 && (index > 0 || !isTitle(cells))) visit({ cells, line }, index++);
  });
}
