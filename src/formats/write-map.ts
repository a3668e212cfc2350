import { joined } from '../core/bytes.js';
import { describe, WayfastError } from '../core/errors.js';
import { checkOptions, oneOf, type Rules, unsupported } from '../core/options.js';
import type { Point } from '../core/types.js';
import { Grid } from '../grid/index.js';
import { Maze } from '../maze/index.js';
import { writeDrawing } from './mazes/drawing.js';
import { writeLattice } from './mazes/lattice.js';
import { writeMaz, writeNum } from './mazes/micromouse.js';
import { writeMovingAi } from './text/moving-ai.js';
import { MAX_FILE_BYTES } from './source.js';
import { writeTextMap } from './text/text-map.js';
import type { Ends } from './types.js';

/** `'text'` and `'movingai'` are for grids, and the rest for mazes. */
export type WritableFormat =
  'text' | 'movingai' | 'drawing' | 'drawing-o' | 'lattice' | 'lattice-c' | 'lattice-json' | 'num' | 'maz';

/** How to write a map. `'movingai'`, `'num'` and `'maz'` have no place for the ends, and leave them out. */
export interface WriteMapOptions {
  /** Default `'text'` for a grid and `'drawing'` for a maze. */
  readonly format?: WritableFormat | undefined;
  readonly start?: Point | undefined;
  readonly goals?: readonly Point[] | undefined;
}

/** Each gives lines of text, or bytes. */
type Writers<Map> = Partial<Record<WritableFormat, (map: Map, ends: Ends) => Iterable<string> | Uint8Array>>;

const GRID_WRITERS: Writers<Grid> = { text: writeTextMap, movingai: writeMovingAi };

const MAZE_WRITERS: Writers<Maze> = {
  drawing: (maze, ends) => writeDrawing(maze, ends, '+'),
  'drawing-o': (maze, ends) => writeDrawing(maze, ends, 'o'),
  lattice: (maze, ends) => writeLattice(maze, ends, 'plain'),
  'lattice-c': (maze, ends) => writeLattice(maze, ends, 'c'),
  'lattice-json': (maze, ends) => writeLattice(maze, ends, 'json'),
  num: writeNum,
  maz: writeMaz,
};

const WRITE_RULES: Rules = {
  format: oneOf(Object.keys({ ...GRID_WRITERS, ...MAZE_WRITERS })),
  start: [(value) => typeof value === 'object' && value !== null, 'a point such as { x: 2, y: 0 }'],
  goals: [Array.isArray, 'a list of points'],
};

/** Writes a file that `readMap` reads back as the same map: UTF-8 text, but for `'maz'`. */
export function writeMap(map: Grid | Maze, options: WriteMapOptions = {}): Uint8Array {
  checkOptions(options, WRITE_RULES, 'writeMap');
  if (!(map instanceof Grid || map instanceof Maze)) {
    throw new WayfastError('invalid-map', `writeMap takes a Grid or a Maze, not ${describe(map)}.`);
  }
  const { shape, thinWallCount, oneWayCount } = map.terrain;
  if (options.start) shape.checkedPoint(options.start, 'start');
  for (const goal of options.goals ?? []) shape.checkedPoint(goal, 'goal');
  if (map instanceof Maze) return write(map, 'maze', MAZE_WRITERS, options.format ?? 'drawing', options);
  if (map.layout !== 'square' || thinWallCount > 0 || oneWayCount > 0) {
    const fault = 'The grid formats hold only square cells with no thin walls or one-way cells.';
    throw new WayfastError('invalid-map', `${fault} Keep this map in your own form, or in its editor's.`);
  }
  return write(map, 'grid', GRID_WRITERS, options.format ?? 'text', options);
}

function write<Map>(map: Map, kind: string, writers: Writers<Map>, format: WritableFormat, ends: Ends): Uint8Array {
  const output = writers[format]?.(map, ends);
  if (!output)
    throw unsupported(
      `A ${kind}`,
      { option: 'format', value: format },
      `Use one of ${Object.keys(writers).join(', ')}.`,
    );
  if (output instanceof Uint8Array) return output;
  const encoder = new TextEncoder();
  const lines: Uint8Array[] = [];
  let size = 0;
  for (const line of output) {
    size += line.length + 1;
    if (size > MAX_FILE_BYTES) {
      const fault = `As ${format}, this ${kind} is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB for a map file.`;
      throw new WayfastError('too-large', `${fault} Make it smaller.`);
    }
    lines.push(encoder.encode(`${line}\n`));
  }
  return joined(lines);
}
