/**
 * The micromouse formats, in which each cell lists its own four walls and y counts upward from the bottom.
 * `.num` has a row `x y north east south west` for each cell; binary `.maz` has a byte, column after column.
 */
import { describe, WayfastError } from '../../core/errors.js';
import { Maze } from '../../maze/index.js';
import type { Source } from '../source.js';
import { type Row, tableOf } from '../table.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';
import { repeated } from '../writing.js';
import { withEnds } from './maze-ends.js';
import { belowTitle, walkBody } from './maze-table.js';

/** In the order of a row's fields and of a byte's bits. */
const SIDES = ['up', 'right', 'down', 'left'] as const;
const COMPASS = ['north', 'east', 'south', 'west'];
const NORTH = 0;
const EAST = 1;
const FIELDS = ['x', 'y', ...COMPASS];
const MAZ_SIDES = [16, 32];

/** A matrix of 0 and 1 cannot begin more than four rows with different pairs. */
export function looksLikeNum(sample: readonly Row[]): boolean {
  const rows = belowTitle(sample);
  const valid = rows.filter(({ cells }) => cells.length === 6 && /^\d+ \d+( [01]){4}$/.test(cells.join(' ')));
  const places = new Set(valid.map(({ cells }) => `${cells[0]} ${cells[1]}`));
  return places.size > 4 && places.size >= 0.85 * rows.length;
}

export function looksLikeMaz({ bytes, extension }: Source): boolean {
  if (!bytes) return false;
  const fits = extension === 'maz' || (MAZ_SIDES.includes(Math.sqrt(bytes.length)) && bytes.every((byte) => byte < 16));
  // Text holds no control character but tab and the line ends, and only UTF-16 begins with a byte this high.
  return fits && bytes[0] < 0xfe && bytes.some((byte) => byte < 32 && byte !== 9 && byte !== 10 && byte !== 13);
}

export function readNum(source: Source): Reading {
  const table = tableOf(source);
  let width = 0;
  let height = 0;
  walkBody(table, (row) => {
    const [x, y] = fieldsOf(source, row);
    width = Math.max(width, x + 1);
    height = Math.max(height, y + 1);
  });
  if (width === 0) throw source.error(`no row describes a cell. Each must be: ${FIELDS.join(' ')}.`);
  const maze = new Maze(width, height);
  const walls = new Uint8Array(width * height);
  const lines = new Int32Array(width * height);
  walkBody(table, (row) => {
    const [x, y, north, east, south, west] = fieldsOf(source, row);
    const cell = x * height + y;
    if (lines[cell]) throw source.error(`the cell ${x} ${y} is also on line ${lines[cell]}. Keep one.`, row);
    walls[cell] = north | (east << 1) | (south << 2) | (west << 3);
    lines[cell] = row.line;
  });
  const missing = lines.indexOf(0);
  if (missing >= 0) {
    const cell = `${Math.floor(missing / height)} ${missing % height}`;
    throw source.error(`the maze is ${width} x ${height}, but no row describes the cell ${cell}. Add it.`);
  }
  buildWalls(source, maze, walls, lines);
  return withEnds(source, maze);
}

function fieldsOf(source: Source, { cells, line }: Row): number[] {
  if (cells.length !== FIELDS.length) {
    throw source.error(`this row has ${counted(cells.length, 'value')}, but needs 6: ${FIELDS.join(' ')}.`, { line });
  }
  return cells.map((cell, index) => {
    if ((index < 2 ? /^\d+$/ : /^[01]$/).test(cell)) return Number(cell);
    const expected = index < 2 ? 'a whole number, 0 or more' : '1 for a wall or 0 for none';
    const message = `${FIELDS[index]} is ${describe(cell)}. It must be ${expected}.`;
    throw source.error(message, { line, column: index + 1, value: cell });
  });
}

export function readMaz(source: Source): Reading {
  const { bytes } = source;
  if (!bytes) throw source.error('a binary .maz must be given as bytes, not as a string.');
  const side = Math.sqrt(bytes.length);
  if (!MAZ_SIDES.includes(side)) {
    throw source.error(`a binary .maz has 256 bytes (1024 at half size), but this has ${bytes.length}.`);
  }
  const maze = new Maze(side, side);
  buildWalls(source, maze, bytes);
  return withEnds(source, maze);
}

/** `walls` runs up each column in turn. `lines` gives the line of each cell in a text file. */
function buildWalls(source: Source, maze: Maze, walls: Uint8Array, lines?: Int32Array): void {
  const { width, height } = maze;
  const has = (cell: number, side: number): boolean => ((walls[cell] >> side) & 1) === 1;
  const claim = (cell: number, side: number): string =>
    `the cell x ${Math.floor(cell / height)}, y ${cell % height} (${lines ? `line ${lines[cell]}` : `byte ${cell}`}) has ` +
    `${has(cell, side) ? 'a' : 'no'} wall to its ${COMPASS[side]}`;
  const checkAgreement = (cell: number, side: number, beyond: number): void => {
    if (has(cell, side) === has(beyond, side + 2)) return;
    const problem = `${claim(cell, side)}, but ${claim(beyond, side + 2)}.`;
    const fix = 'Make them agree. Here x and y count from 0 at the bottom left.';
    throw source.error(`${problem} ${fix}`, { line: lines?.[cell] });
  };
  for (let x = 0, cell = 0; x < width; x++) {
    for (let y = 0; y < height; y++, cell++) {
      if (y + 1 < height) checkAgreement(cell, NORTH, cell + 1);
      if (x + 1 < width) checkAgreement(cell, EAST, cell + height);
      for (let side = 0; side < SIDES.length; side++) maze.setWall(x, height - 1 - y, SIDES[side], has(cell, side));
    }
  }
}

function wallsOf(maze: Maze, x: number, y: number): number[] {
  return SIDES.map((side) => Number(maze.hasWall(x, maze.height - 1 - y, side)));
}

export function* writeNum(maze: Maze): Generator<string> {
  for (let x = 0; x < maze.width; x++) {
    yield repeated(maze.height, (y) => `${x} ${y} ${wallsOf(maze, x, y).join(' ')}`, '\n');
  }
}

export function writeMaz(maze: Maze): Uint8Array {
  const { width, height } = maze;
  if (width !== height || !MAZ_SIDES.includes(width)) {
    const problem = `A binary .maz holds a maze of 16 x 16 or 32 x 32, not ${width} x ${height}.`;
    throw new WayfastError('invalid-map', `${problem} Write it as num or as a drawing.`);
  }
  return Uint8Array.from({ length: width * height }, (_, cell) =>
    wallsOf(maze, Math.floor(cell / height), cell % height).reduce((bits, wall, side) => bits | (wall << side), 0),
  );
}
