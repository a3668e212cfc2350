/** The steps of reading a map, and the readers that need no large decoder. */
import { checkOptions } from '../core/options.js';
import { loadPrepared } from '../prepared/index.js';
import { readLdtk } from './editors/ldtk/read-ldtk.js';
import { readTiled } from './editors/tiled/read-tiled.js';
import { readAdjacency } from './graphs/adjacency.js';
import { readAdjacencyList } from './graphs/adjacency-list.js';
import { readDimacs } from './graphs/dimacs.js';
import { readEdgeList } from './graphs/edge-list.js';
import { readGraphml } from './graphs/graphml.js';
import { readNodeLink } from './graphs/node-link.js';
import { readDrawing } from './mazes/drawing.js';
import { readLattice } from './mazes/lattice.js';
import { readMaz, readNum } from './mazes/micromouse.js';
import { type FormatOption, OPTION_FLAGS, optionsOf } from './names.js';
import { isChosen, named, READ_RULES } from './options.js';
import { readPng } from './pictures/png.js';
import { recognise } from './recognise.js';
import { Source } from './source.js';
import { readMapDat } from './text/map-dat.js';
import { readMatrix } from './text/matrix.js';
import { readMovingAi } from './text/moving-ai.js';
import { readTextMap } from './text/text-map.js';
import type { LoadedMap, MapFormat, Reading, ReadMapOptions } from './types.js';

export type Reader = (source: Source) => Reading;
export type HeavyFormat = 'dot' | 'jpeg' | 'ros';

export const LIGHT_READERS: Record<Exclude<MapFormat, HeavyFormat>, Reader> = {
  text: readTextMap,
  dat: readMapDat,
  movingai: readMovingAi,
  lattice: readLattice,
  drawing: readDrawing,
  num: readNum,
  maz: readMaz,
  dimacs: readDimacs,
  edges: readEdgeList,
  prepared: readPrepared,
  tiled: readTiled,
  ldtk: readLdtk,
  png: readPng,
  matrix: readMatrix,
  adjacency: readAdjacency,
  'adjacency-list': readAdjacencyList,
  graphml: readGraphml,
  'node-link': readNodeLink,
};

/** Finds the format, and checks that the options suit it. */
export function openFile(
  input: Uint8Array | ArrayBuffer | string,
  options: ReadMapOptions,
): { source: Source; format: MapFormat } {
  checkOptions(options, READ_RULES, 'readMap');
  const file = new Source(input, options);
  if (file.isBlank) throw file.error('the file is empty. A map needs at least one row.');
  const { source, format } = recognise(file);
  for (const option of Object.keys(OPTION_FLAGS) as FormatOption[]) {
    if (!isChosen(options, option) || optionsOf(format).includes(option)) continue;
    const message = `the format ${format} has no use for ${named(option)}. Leave it out.`;
    throw source.error(message, { option, value: options[option] }, 'unsupported-option');
  }
  return { source, format };
}

export function readWith(reader: Reader, source: Source, format: MapFormat): LoadedMap {
  const reading = source.at({}, () => reader(source));
  const { notes, choices } = source;
  return { format, goals: [], places: new Map(), ...reading, notes, ...(choices && { choices }) };
}

function readPrepared(source: Source): Reading {
  const { bytes } = source;
  if (!bytes) throw source.error('a prepared map must be given as bytes, not as a string.');
  const map = loadPrepared(bytes);
  return { map, diagonal: map.diagonal };
}
