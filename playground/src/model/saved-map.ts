/** A board in a saved scene: a list of the values that occur, and each cell's place in that list. */
import { Board, beyond, checkBoardSize, OPPOSITE } from './board.js';
import { pack, unpack } from './packing.js';
import type { SavedMap } from './scene-schema.js';

const ALL_WALLS = 15;

/** Packing a large map takes a while, and most changes to a scene leave its map alone. */
const lastSaved = new WeakMap<Board, { readonly edits: number; readonly saved: SavedMap }>();

function bytesPerCell(valueCount: number): number {
  return valueCount <= 256 ? 1 : 4;
}

export function saveMap(board: Board): SavedMap {
  const known = lastSaved.get(board);
  if (known?.edits === board.edits.length) return known.saved;
  const { kind, width, height, layout, cells } = board;
  const placeOf = new Map<number, number>();
  const places = new Uint32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const value = cells[cell];
    if (value === cells[cell - 1]) places[cell] = places[cell - 1];
    else places[cell] = placeOf.get(value) ?? placeOf.set(value, placeOf.size).size - 1;
  }
  const values = Array.from(placeOf.keys(), (value) => (value === Infinity ? null : value));
  const bytes = new Uint8Array(bytesPerCell(values.length) === 1 ? places : places.buffer);
  const saved = { kind, width, height, layout, values, cells: pack(bytes) };
  lastSaved.set(board, { edits: board.edits.length, saved });
  return saved;
}

export async function restoreMap(saved: SavedMap, damaged: (problem: string) => Error): Promise<Board> {
  const { kind, width, height, layout } = saved;
  checkBoardSize(width, height);
  if (kind === 'maze' && layout !== 'square') throw damaged(`a maze cannot have the layout ${layout}`);
  const values = saved.values.map((value) => value ?? Infinity);
  const stray = values.find((value) => (kind === 'maze' ? (value & ALL_WALLS) !== value : value <= 0));
  if (stray !== undefined) throw damaged(`a cell of a ${kind} cannot be ${stray}`);

  const size = width * height * bytesPerCell(values.length);
  const bytes = await unpack(saved.cells, size);
  if (typeof bytes === 'string' || bytes.length !== size) throw damaged(`its cells are not a ${width} x ${height} map`);
  const places = size === width * height ? bytes : new Uint32Array(bytes.buffer);
  const cells = new Float64Array(places.length);
  for (let cell = 0; cell < cells.length; cell++) {
    if (places[cell] >= values.length) throw damaged(`cell ${cell} has no value`);
    cells[cell] = values[places[cell]];
  }

  const board = new Board({ kind, width, height, layout, cells });
  if (kind === 'maze' && !wallsAgree(board)) throw damaged('a wall of its maze is seen from one side only');
  lastSaved.set(board, { edits: 0, saved });
  return board;
}

function wallsAgree(board: Board): boolean {
  return board.cells.every((_, cell) =>
    (['right', 'down'] as const).every((side) => {
      const here = board.pointOf(cell);
      const there = beyond(here, side);
      return !board.contains(there) || board.hasWall(here, side) === board.hasWall(there, OPPOSITE[side]);
    }),
  );
}
