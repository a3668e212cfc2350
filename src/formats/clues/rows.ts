/** The tests that recognition makes on the first rows of a table. */
import { isEdgeHeader } from '../graphs/edge-columns.js';
import { isMark } from '../marks.js';
import { isNumeric } from '../numbers.js';
import { oncePerFile, type Source } from '../source.js';
import { isPercentComment, type Row, sampleOf, tableOf } from '../table.js';
import { isCellLike } from '../text/matrix-frame.js';
import { most } from './most.js';

export const firstRows: (source: Source) => Row[] = /* @__PURE__ */ oncePerFile((source) =>
  sampleOf(tableOf(source)).filter(({ cells }) => !isPercentComment(cells[0])),
);

export function hasEdgeHeader(source: Source): boolean {
  return firstRows(source).some((row) => isEdgeHeader(row) && !row.cells.every(isCellLike));
}

function numericRows(source: Source): Row[] {
  return firstRows(source).filter(({ cells }) => cells.some(isNumeric) && cells.length > 1);
}

export function namesNodes(source: Source): boolean {
  const rows = numericRows(source);
  return most(rows.length > 0 ? rows : firstRows(source), ({ cells }) => {
    const [from, to, cost] = cells;
    const hasName = [from, to].some((cell) => cell && !isCellLike(cell));
    if (cells.length === 2) return hasName && !cells.some(isNumeric);
    if (cells.length > 3) {
      // Names that hold the separator, or a comment after the cost. A matrix has at most one label in a row.
      const hasCost = isNumeric(cells[cells.length - 1]) || (isNumeric(cost) && cells[3].startsWith('#'));
      return hasCost && !isCellLike(from) && !isCellLike(to);
    }
    return cells.length === 3 && isNumeric(cost) && (hasName || (isMark(from) && isMark(to) && Number(cost) > 1));
  });
}

/** Whether there are two or three columns, of which the first two could be the ids of nodes. */
export function holdsIds(source: Source): boolean {
  const rows = numericRows(source);
  const isId = (cell: string): boolean => /^\d+(\.00?)?$/.test(cell);
  return rows.length > 0 && rows.every(({ cells }) => cells.length <= 3 && cells.slice(0, 2).every(isId));
}

export function isBinary(source: Source): boolean {
  return numericRows(source).every(({ cells }) => cells.every((cell) => cell === '0' || cell === '1'));
}

/** As edges, the rows would be no more than two pairs, or would join a node to itself. */
export function makesOddGraph(source: Source): boolean {
  const rows = numericRows(source);
  return rows.some(({ cells }) => (rows.length < 3 && cells.length < 3) || cells[0] === cells[1]);
}
