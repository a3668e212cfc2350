import { checkOptions } from '../core/options.js';
import { loadPrepared } from '../prepared/index.js';
import { readDimacs } from './graphs/dimacs.js';
import { readDrawing } from './mazes/drawing.js';
import { readEdgeList } from './graphs/edge-list.js';
import { readLattice } from './mazes/lattice.js';
import { readLdtk } from './editors/ldtk.js';
import { readMapDat } from './text/map-dat.js';
import { readMatrix } from './text/matrix.js';
import { readMaz, readNum } from './mazes/micromouse.js';
import { readMovingAi } from './text/moving-ai.js';
import { named, READ_RULES, uselessChoice } from './options.js';
import { readPng } from './pictures/png.js';
import { recognise } from './recognise.js';
import { Source } from './source.js';
import { readTextMap } from './text/text-map.js';
import { readTiled } from './editors/tiled/read-tiled.js';
import type { LoadedMap, MapFormat, Reading, ReadMapOptions } from './types.js';

const READERS: Record<MapFormat, (source: Source) => Reading> = {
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
};

/** Reads a map in any supported format, gzipped or not, and recognises which it is. */
export function readMap(input: Uint8Array | ArrayBuffer | string, options: ReadMapOptions = {}): LoadedMap {
  checkOptions(options, READ_RULES, 'readMap');
  const source = new Source(input, options);
  if (source.isBlank) throw source.fault('the file is empty. A map needs at least one row.');
  const format = options.format ?? recognise(source);
  const useless = uselessChoice(options, format);
  if (useless) {
    throw source.fault(
      `the format ${format} has no use for ${named(useless)}. Leave it out.`,
      {},
      'unsupported-option',
    );
  }
  const reading = READERS[format](source);
  return { format, goals: [], places: new Map(), ...reading, notes: source.notes };
}

function readPrepared(source: Source): Reading {
  const { bytes } = source;
  if (!bytes) throw source.fault('a prepared map must be given as bytes, not as a string.');
  const map = source.at({}, () => loadPrepared(bytes));
  return { map, diagonal: map.diagonal };
}
