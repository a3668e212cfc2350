/** The textbook lattice: 3 is a cell, 1 a passage between two cells, 0 a wall between them, and 4 filler. */
import { describe } from '../../core/errors.js';
import { Maze } from '../../maze/index.js';
import { isMark, Marks } from '../marks.js';
import type { Source } from '../source.js';
import { type Row, type Table, tableOf } from '../table.js';
import type { Ends, Reading } from '../types.js';
import { counted } from '../wording.js';
import { lettersFor, repeated } from '../writing.js';
import { areAssumedEnds, withEnds } from './maze-ends.js';
import { belowTitle, walkBody } from './maze-table.js';

/** By how many of a place's coordinates are odd. */
const EXPECTED = [
  'a cell belongs here: 3, or S or G to mark an end',
  'a way between two cells belongs here: 1 for a passage or 0 for a wall',
  'filler belongs here: 4',
];

function fits(value: string, column: number, row: number): boolean {
  const oddCoordinates = (column % 2) + (row % 2);
  if (oddCoordinates === 0) return value === '3' || isMark(value);
  return oddCoordinates === 1 ? value === '0' || value === '1' : value === '4';
}

/** A few mistakes are allowed, so that they are reported as a lattice's. */
export function looksLikeLattice(sample: readonly Row[]): boolean {
  const rows = belowTitle(sample);
  const verdicts = rows.flatMap(({ cells }, row) =>
    cells.slice(0, 99).map((value, column) => fits(value, column, row)),
  );
  const hasCell = rows.some(({ cells }) => cells.includes('3') || cells.includes('4'));
  return hasCell && verdicts.length >= 3 && verdicts.filter(Boolean).length >= 0.85 * verdicts.length;
}

export function readLattice(source: Source): Reading {
  const table = tableOf(source);
  const map = emptyMazeFor(source, table);
  const marks = new Marks(source);
  walkBody(table, ({ cells, line }, row) => {
    for (let column = 0; column < cells.length; column++) {
      const value = cells[column];
      if (!fits(value, column, row)) {
        const expected = EXPECTED[(column % 2) + (row % 2)];
        throw source.error(`this is ${describe(value)}, but ${expected}.`, { line, column: column + 1, value });
      }
      if (value === '0') map.setWall(column >> 1, row >> 1, column % 2 ? 'right' : 'down');
      else if (value > '4') marks.take(value, column / 2, row / 2, { line, column: column + 1 });
    }
  });
  return withEnds(source, map, marks.ends);
}

function emptyMazeFor(source: Source, table: Table): Maze {
  let columns = 0;
  let rows = 0;
  let firstLine = 0;
  walkBody(table, ({ cells, line }) => {
    columns ||= cells.length;
    firstLine ||= line;
    rows += 1;
    if (cells.length === columns) return;
    const problem = `this row has ${counted(cells.length, 'value')} but line ${firstLine} has ${columns}.`;
    throw source.error(`${problem} Make every row the same length.`, { line });
  });
  if (columns % 2 === 0 || rows % 2 === 0) {
    const problem = `the lattice has ${counted(columns, 'column')} and ${counted(rows, 'row')}, but both must be odd.`;
    throw source.error(`${problem} It begins and ends with cells: a 4 x 4 maze is a 7 x 7 lattice.`);
  }
  return new Maze((columns + 1) / 2, (rows + 1) / 2);
}

export function* writeLattice(maze: Maze, ends: Ends, style: 'plain' | 'c' | 'json'): Generator<string> {
  const letterAt = lettersFor(areAssumedEnds(maze, ends) ? {} : ends, maze.width);
  const quote = { plain: '', c: "'", json: '"' }[style];
  const valueAt = (column: number, row: number): string => {
    if (column % 2 && row % 2) return '4';
    if (column % 2 || row % 2) return maze.hasWall(column >> 1, row >> 1, column % 2 ? 'right' : 'down') ? '0' : '1';
    const letter = letterAt(column / 2, row / 2);
    return letter ? `${quote}${letter}${quote}` : '3';
  };
  const columns = 2 * maze.width - 1;
  const rows = 2 * maze.height - 1;
  const [opening, closing] = style === 'c' ? '{}' : '[]';
  if (style !== 'plain') yield style === 'c' ? `int maze[${rows}][${columns}] = {` : '[';
  for (let row = 0; row < rows; row++) {
    const values = repeated(columns, (column) => valueAt(column, row), style === 'plain' ? ' ' : ',');
    yield style === 'plain' ? values : `  ${opening}${values}${closing}${row < rows - 1 ? ',' : ''}`;
  }
  if (style !== 'plain') yield style === 'c' ? '};' : ']';
}
