/** Makes a level of dropped files, or says what has to be asked first. */
import { Graph, Grid, type GridOptions, type Maze, PreparedMap, WayfastError } from 'wayfast';
import type { LoadedMap, MapFormat } from 'wayfast/formats';
import { readMapLazily } from '../../../src/formats/lazy.js';
import { holdsRoads, MAX_FILE_BYTES, optionsOf } from '../../../src/formats/names.js';
import { cellGeometry, linksOf } from '../../../src/render/index.js';
import { ROAD_FILE_NAME } from '../../../src/roads/names.js';
import { checkBoardSize, dataOf, mapOf } from '../model/board.js';
import { MAX_PORTALS } from '../model/links.js';
import { FIELD_LABELS } from '../model/reader-fields.js';
import { type Choices, isQuestion, type Refusal, refusalOf } from '../model/refusals.js';
import { type Level, MAX_GOALS, type OpenOptions } from '../model/scene.js';
import { formatList } from '../model/words.js';
import { chooseEnds } from './choose-ends.js';

/** Which of several dropped files to read: a kind that refers to other files, else any map, else any file. */
const RANKS = [
  /\.(tmx|tmj|ldtk|gr|ya?ml)(\.gz)?$/i,
  /^(?!.*\.(tsx|tsj|tx|tj|ldtkl|co|pgm|png|jpe?g|scen)(\.gz)?$)/is,
  /^/,
];

const FORMATS_OF_GUESSED_WALLS: readonly MapFormat[] = ['tiled', 'ldtk', 'png', 'jpeg', 'ros'];

interface FileFacts {
  readonly notes: string[];
  /** The file's format, if it is one that can be read in other ways. */
  readonly formatWithOptions: MapFormat | undefined;
  readonly choices: Choices;
}

export type Reading =
  | ({ readonly kind: 'level'; readonly level: Level; readonly warning: string | undefined } & FileFacts)
  | ({ readonly kind: 'network'; readonly name: string } & FileFacts)
  | { readonly kind: 'refusal'; readonly refusal: Refusal };

export async function readFiles(files: readonly File[], options: OpenOptions): Promise<Reading> {
  const candidates = RANKS.map((rank) => files.filter(({ name }) => rank.test(name))).find(({ length }) => length > 0);
  const refusals: Refusal[] = [];
  // A Tiled map and its tileset may both be .json, and only reading them tells which is which.
  for (const file of candidates ?? []) {
    try {
      return await readOne(file, files, options);
    } catch (error) {
      if (!(error instanceof WayfastError)) throw error;
      const refusal = refusalOf(error);
      if (isQuestion(refusal)) return { kind: 'refusal', refusal };
      refusals.push(refusal);
    }
  }
  return { kind: 'refusal', refusal: refusals[0] };
}

async function readOne(file: File, files: readonly File[], options: OpenOptions): Promise<Reading> {
  const { name } = file;
  const loaded = await loadWithNeighbours(file, files, { ...options, labels: FIELD_LABELS });
  const map = loaded && plainMap(loaded.map);
  const notes = [...(loaded?.notes ?? [])];
  if (loaded?.unused.length) notes.push(`${name} does not use ${formatList(loaded.unused)}.`);
  const formatWithOptions = loaded && optionsOf(loaded.format).length > 0 ? loaded.format : undefined;
  const facts = { notes, formatWithOptions, choices: loaded?.choices ?? {} };
  if (!loaded || !map || map instanceof Graph) return { kind: 'network', name, ...facts };

  checkBoardSize(map.width, map.height);
  if (['prepared', 'tiled'].includes(loaded.format) && map instanceof Grid) checkPlainCells(map, name);
  const diagonal = loaded.diagonal ?? 'never';
  if (loaded.goals.length > MAX_GOALS) {
    throw new WayfastError('too-large', `${name} marks more than ${MAX_GOALS} goals, the most that a scene holds.`);
  }
  const links = linksOf(map);
  if (links.portals.length > MAX_PORTALS) {
    throw new WayfastError('too-large', `${name} has more than ${MAX_PORTALS} portals, the most that a scene holds.`);
  }
  const ends = chooseEnds(map, loaded, diagonal);
  if (!loaded.start || loaded.goals.length === 0) {
    notes.push('The file does not mark both ends. Drag S and G to choose.');
  }
  const level = { name, data: dataOf(map), links, ...ends, diagonal, places: loaded.places };
  return { kind: 'level', level, warning: warningFor(level, loaded.format, options), ...facts };
}

/** A map that is all wall or all open has probably been read the wrong way, unless it was plainly drawn so. */
function warningFor({ name, data, start, goals }: Level, format: MapFormat, options: OpenOptions): string | undefined {
  const isChosen = optionsOf(format).some((option) => Object.keys(options[option] ?? {}).length > 0);
  if (data.kind === 'maze' || !(isChosen || options.asCosts || FORMATS_OF_GUESSED_WALLS.includes(format)))
    return undefined;
  // A marked end is open whatever the choice.
  const ends = new Set([start, ...goals].map(({ x, y }) => y * data.width + x));
  const isAll = (cost: number): boolean => data.cells.every((each, cell) => each === cost || ends.has(cell));
  if (isAll(1) && !data.cells.includes(Infinity)) return `Read this way, ${name} has no walls or terrain at all.`;
  return isAll(Infinity) ? `Read this way, ${name} is all wall.` : undefined;
}

/** Undefined for a road network. A browser knows no folders, so the files that a map names are found by name alone. */
export async function loadWithNeighbours(
  file: File,
  files: readonly File[],
  { layout, wrap, ...options }: OpenOptions,
): Promise<(LoadedMap & { readonly unused: string[] }) | undefined> {
  if (ROAD_FILE_NAME.test(file.name)) return undefined;
  if (files.reduce((size, other) => size + other.size, 0) > MAX_FILE_BYTES) {
    throw new WayfastError('too-large', `${file.name} is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB for a map.`);
  }
  const contents = new Map<string, Uint8Array>();
  for (const other of files) contents.set(other.name, new Uint8Array(await other.arrayBuffer()));
  const unused = new Set(contents.keys());
  const readFile = (path: string): Uint8Array | undefined => {
    const name = path.replace(/^.*[\\/]/s, '');
    unused.delete(name);
    return contents.get(name);
  };
  try {
    const loaded = await readMapLazily(readFile(file.name) ?? '', { ...options, name: file.name, readFile });
    return { ...reshaped(loaded, { layout, wrap }), unused: [...unused] };
  } catch (error) {
    // The map reader recognises a road network whatever its file is called.
    if (error instanceof WayfastError && holdsRoads(error.details)) return undefined;
    throw error;
  }
}

function reshaped(loaded: LoadedMap, options: GridOptions): LoadedMap {
  const { map } = loaded;
  if (!options.layout && !options.wrap) return loaded;
  if (!(map instanceof Grid)) {
    throw new WayfastError('unsupported-option', 'Only a plain grid can be given another layout, or be made to wrap.');
  }
  const { layout = map.layout, wrap = map.wrap } = options;
  if (layout !== map.layout && map.layout !== 'square') {
    throw new WayfastError('unsupported-option', 'Only a plain grid of squares can be given another layout.');
  }
  checkPlainCells(map, 'The map');
  const grid = mapOf({ ...dataOf(map), layout }, { portals: map.portals(), wrap });
  return { ...loaded, map: grid, diagonal: layout === map.layout ? loaded.diagonal : undefined };
}

export function plainMap(map: LoadedMap['map']): Grid | Maze | Graph {
  return map instanceof PreparedMap ? map.map : map;
}

/** Only a prepared grid or a Tiled map can bring thin walls or one-way cells, and showing it without them would give wrong paths. */
function checkPlainCells(grid: Grid, name: string): void {
  const { sides } = cellGeometry(grid);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!grid.oneWayAt(x, y) && !sides.some((side) => grid.hasThinWall(x, y, side))) continue;
      const problem = `${name} has a thin wall or a one-way cell at (${x}, ${y}), which the playground cannot show on a grid.`;
      throw new WayfastError('invalid-map', `${problem} Use wayfast solve.`);
    }
  }
}
