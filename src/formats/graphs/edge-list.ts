/** Graphs as a table with an edge in each row: from, to and cost, or columns that a header names. */
import { filledPart } from '../../io/csv.js';
import { isNumeric, numberReader } from '../numbers.js';
import { keepsReading } from '../options.js';
import type { Source } from '../source.js';
import { isPercentComment, type Row, type Rows, sampleOf, tableOf } from '../table.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';
import { arrowTable, readsArrows } from './arrows.js';
import { GraphBuilder, invalidCost } from './builder.js';
import { costFieldOf } from './cost-field.js';
import { checkFirstEdge } from './counts.js';
import { directionsOf } from './directions.js';
import { type Columns, columnsOf } from './edge-columns.js';
import { isNetworkx, networkxTable } from './networkx.js';

/** The first line of a KONECT file. Its rows may end in a timestamp. */
const KONECT_HEADER = /^%\s*(sym|asym)\b/;
const SKIPPED_COMMENTS = 'Lines that begin with % were skipped.';

export function readEdgeList(source: Source): Reading {
  const tableIn = isNetworkx(source) ? networkxTable : readsArrows(source) ? arrowTable : plainTable;
  const { table, columns: found } = tableIn(source);
  const columns = found.header || tableIn === networkxTable ? found : withChosenCost(source, found);
  const numberOf = numberReader(source, table);
  const graph = new GraphBuilder(source);
  const directions = directionsOf(source, table, columns);
  const saysSymmetric = KONECT_HEADER.exec(source.firstLines[0])?.[1] === 'sym';
  const isSymmetric = saysSymmetric && !keepsReading(source.options);
  const nodeOf = ({ cells, line }: Row, column: number): string => {
    if (cells[column]) return cells[column];
    throw source.error('a node is missing. An edge needs both of its ends.', { line, column: column + 1 });
  };
  /** Negative for a direction that is closed, which only a table with a cost for each direction may have. */
  const costOf = ({ cells, line }: Row, column: number): number => {
    if (column < 0) return 1;
    const position = { line, column: column + 1 };
    const cell = cells[column] ?? '';
    const cost = !cell && column === directions.reverseCost ? -1 : numberOf(cell, position);
    if (cost >= 0 || (cost < 0 && directions.reverseCost >= 0)) return cost;
    throw invalidCost(source, cell, position);
  };
  table.walk((row) => {
    const filled = row.cells.findLastIndex(Boolean) + 1;
    if (row.line < columns.firstLine || filled === 0 || /^#( |$)/.test(row.cells[0])) return;
    // Files joined end to end repeat their header.
    if (columns.header?.cells.every((cell, column) => cell === row.cells[column])) return;
    if (filled > columns.count) {
      const problem = `this row has ${counted(filled, 'cell')}, but the table has ${columns.count} columns.`;
      throw source.error(`${problem} Quote any value that holds the separator.`, row);
    }
    const way = isSymmetric ? 'both' : directions.wayOf(row);
    const from = nodeOf(row, way === 'back' ? columns.to : columns.from);
    const to = nodeOf(row, way === 'back' ? columns.from : columns.to);
    const cost = costOf(row, columns.cost);
    if (cost >= 0) graph.addEdge(from, to, cost, way === 'both', row);
    else for (const id of [from, to]) graph.addNode(id, row);
    const reverseCost = directions.reverseCost < 0 ? -1 : costOf(row, directions.reverseCost);
    if (reverseCost >= 0) graph.addEdge(to, from, reverseCost, false, row);
  });
  if (graph.edgeCount === 0) throw source.error('the table has no edges. Give a row for each: from, to, cost.');
  if (columns.cost < 0 && source.options.costField === undefined)
    source.notes.push('No column gives a cost, so every edge costs 1.');
  if (isSymmetric) source.notes.push('The first line says "sym", so each edge runs both ways.');
  else if (!directions.areGiven) graph.noteOneWay();
  const map = graph.build();
  if (!columns.header && !source.says.counts && tableIn === plainTable) checkFirstEdge(source, map, columns);
  return { map };
}

/** A table that names no columns leaves one choice to the user: to have no costs. Any other is refused. */
function withChosenCost(source: Source, columns: Columns): Columns {
  if (source.options.costField === undefined) return columns;
  costFieldOf(source, { kind: 'column', names: [], likely: [] });
  return { ...columns, cost: -1 };
}

function plainTable(source: Source): { table: Rows; columns: Columns } {
  const table = withoutComments(source, tableOf(source));
  return { table, columns: columnsOf(source, table) };
}

/** Between spaces, as in the files of graph tools, `#` begins a comment anywhere but in an id such as `#12`. */
function withoutComments(source: Source, table: Rows): Rows {
  const { separator, walk } = table;
  const width = KONECT_HEADER.test(source.firstLines[0]) ? 3 : undefined;
  const isEdge = width ? () => false : percentEdgeTest(source, table);
  const cut = (row: Row): Row => {
    const { cells, line } = row;
    if (cells[0]?.[0] === '%' && isPercentComment(cells[0]) && !isEdge(filledPart(cells))) {
      if (!source.notes.includes(SKIPPED_COMMENTS)) source.notes.push(SKIPPED_COMMENTS);
      return { cells: [], line };
    }
    const comment = separator === ' ' ? cells.findIndex((cell) => /^#(?!\d+$)/.test(cell)) : -1;
    return comment < 0 && !width ? row : { cells: cells.slice(0, comment < 0 ? width : comment), line };
  };
  return { separator, walk: (visit) => walk((row) => visit(cut(row))) };
}

/** A node may be called `%`. Its row is shaped like the others, and the format is given or no space follows the sign. */
function percentEdgeTest(source: Source, table: Rows): (cells: readonly string[]) => boolean {
  const width = sampleOf(table).findLast(({ cells }) => !isPercentComment(cells[0]))?.cells.length;
  const isLiteral = keepsReading(source.options);
  return (cells) =>
    cells.length === (width ?? cells.length) &&
    (cells.length === 2 || cells.some(isNumeric)) &&
    (isLiteral || (!/\s/.test(table.separator) && !/\s/.test(cells[0])));
}
