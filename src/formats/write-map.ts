import { joined } from '../core/bytes.js';
import { badValue, WayfastError } from '../core/errors.js';
import { checkOptions, isObject, oneOf, type Rules, unsupported } from '../core/options.js';
import type { Point } from '../core/types.js';
import { Grid } from '../grid/index.js';
import { Maze } from '../maze/index.js';
import { writeDrawing } from './mazes/drawing.js';
import { writeLattice } from './mazes/lattice.js';
import { writeMaz, writeNum } from './mazes/micromouse.js';
import { MAX_FILE_BYTES, WRITABLE_FORMATS } from './names.js';
import { writeMovingAi } from './text/moving-ai.js';
import { writeTextMap } from './text/text-map.js';
import type { Ends, WritableFormat } from './types.js';

/** How to write a map. `'movingai'`, `'num'` and `'maz'` have no place for the ends, and leave them out. */
export interface WriteMapOptions {
  /** The format to write. Default `'text'` for a grid and `'drawing'` for a maze. */
  readonly format?: WritableFormat | undefined;
  /** The cell to mark `S`. Default none. */
  readonly start?: Point | undefined;
  /** The cells to mark `G`. Default none. A goal on the start is left out. */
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
  format: oneOf(Object.values(WRITABLE_FORMATS).flat()),
  start: [isObject, 'a point such as { x: 2, y: 0 }'],
  goals: [Array.isArray, 'a list of points'],
};

/** Writes a file that `readMap` reads back as the same map: UTF-8 text, or binary for `'maz'`. At most 256 MiB. */
export function writeMap(map: Grid | Maze, options: WriteMapOptions = {}): Uint8Array {
  checkOptions(options, WRITE_RULES, 'writeMap');
  if (!(map instanceof Grid || map instanceof Maze))
    throw badValue('invalid-map', 'writeMap takes a Grid or a Maze, not', map);
  const { shape, thinWallCount, oneWayCount } = map.terrain;
  if (options.start) shape.checkedPoint(options.start, 'start');
  for (const goal of options.goals ?? []) shape.checkedPoint(goal, 'goal');
  if (map instanceof Maze) return write(map, 'maze', MAZE_WRITERS, options);
  if (map.layout !== 'square' || thinWallCount > 0 || oneWayCount > 0) {
    const problem = 'The grid formats hold only square cells with no thin walls or one-way cells.';
    throw new WayfastError('invalid-map', `${problem} Keep this map in your own form, or in its editor's.`);
  }
  if (map.wrap || map.portals().length > 0) {
    const problem = `The grid formats cannot hold ${map.wrap ? 'wrap' : 'portals'}.`;
    throw new WayfastError('invalid-map', `${problem} Keep this map in your own form, or in its editor's.`, {
      details: map.wrap ? { option: 'wrap', value: map.wrap } : { option: 'portals' },
    });
  }
  return write(map, 'grid', GRID_WRITERS, options);
}

function write<Map>(map: Map, kind: 'grid' | 'maze', writers: Writers<Map>, options: WriteMapOptions): Uint8Array {
  const choices = [...WRITABLE_FORMATS[kind]];
  const { format = choices[0] } = options;
  const output = writers[format]?.(map, options);
  const fix = `Use one of ${choices.join(', ')}.`;
  if (!output) throw unsupported(`A ${kind}`, { option: 'format', value: format, choices }, fix);
  if (output instanceof Uint8Array) return output;
  const encoder = new TextEncoder();
  const lines: Uint8Array[] = [];
  let size = 0;
  for (const line of output) {
    size += line.length + 1;
    if (size > MAX_FILE_BYTES) {
      const problem = `As ${format}, this ${kind} is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB for a map file.`;
      throw new WayfastError('too-large', `${problem} Make it smaller.`);
    }
    lines.push(encoder.encode(`${line}\n`));
  }
  return joined(lines);
}
