/** The rows of a table of whole numbers that describes a maze. */
import { isMark } from '../marks.js';
import { filledPart, type Row, type Table } from '../table.js';

/** Whether a row above the numbers is a title or a heading. */
export function isTitle(cells: readonly string[]): boolean {
  return cells.filter((cell) => /^\d+$/.test(cell) || isMark(cell)).length <= cells.length / 2;
}

/** Visits the rows below any title, skipping empty ones. */
export function walkBody(table: Table, visit: (row: Row, index: number) => void): void {
  let index = 0;
  table.walk(({ cells: padded, line }) => {
    const cells = filledPart(padded);
    if (cells.length > 0 && (index > 0 || !isTitle(cells))) visit({ cells, line }, index++);
  });
}
