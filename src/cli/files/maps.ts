/** Reads the map that a command is given, as its flags say. */

import type { Command } from 'commander';
import type { LoadedMap, ReadMapOptions } from '../../formats/index.js';
import { readMapLazily } from '../../formats/lazy.js';
import { DECIMAL_MARKS, MAP_FORMATS } from '../../formats/names.js';
import { LAYOUTS, WRAPS } from '../../grid/names.js';
import { type Graph, Grid, type Layout, type Maze, PreparedMap, type Wrap } from '../../index.js';
import { loadMap } from '../../node/index.js';
import { choice, commaList, costTable, FlagError, repeated } from '../flags.js';
import { partsOfPoint } from '../search/places.js';
import { noteChoices } from '../terminal/errors.js';
import { note } from '../terminal/output.js';
import { guardInput } from './guard.js';
import { nameOf, readCompanion, readInput } from './read.js';

/** A message shortens only lists of names that have more characters than this. */
const SHORT_LIST_LENGTH = 40;

export interface ReaderFlags
  extends Omit<
    ReadMapOptions,
    'name' | 'readFile' | 'layers' | 'directed' | 'tableAs' | 'endsAre' | 'ownEnds' | 'query' | 'startIn'
  > {
  /** If it looks like a point, a table is read as cells. Otherwise it is read as a list of edges. */
  readonly from?: string;
  readonly to?: readonly string[];
  readonly coords?: 'screen' | 'cartesian';
  readonly layer?: string[];
  readonly undirected?: boolean;
  readonly layout?: Layout;
  readonly wrap?: Wrap;
}

export function addReaderFlags(command: Command): Command {
  return command
    .optionsGroup('Reading the map:')
    .addOption(choice('--format <name>', 'by default, detected from the file', MAP_FORMATS))
    .option('--layer <name>', 'a Tiled or LDtk layer to read; may be repeated', repeated)
    .option('--level <name>', 'the LDtk level')
    .option('--walls <values>', 'the characters, values or tile ids that are walls, such as 1,5,10-20', commaList)
    .option('--open <values>', 'the only characters, values or tile ids that are not walls', commaList)
    .option('--tile-costs <table>', 'what values or tile ids cost, such as 3=2.5,7=4', costTable)
    .option('--as-costs', "a table's numbers or a picture's shades are costs")
    .option('--portals <name>', 'the Tiled property or LDtk field by which an object leads to another')
    .option('--cost-field <name>', "the column or attribute that holds a graph's costs, or none")
    .addOption(choice('--decimal <mark>', "a spreadsheet's decimal mark", DECIMAL_MARKS))
    .option('--undirected', "a graph's edges run both ways")
    .addOption(choice('--layout <name>', 'treat the cells as hexagons or diamonds', LAYOUTS))
    .addOption(choice('--wrap <axes>', "make a grid's opposite edges neighbours", WRAPS));
}

export function readerOptions(flags: ReaderFlags): ReadMapOptions {
  const { format, layer: layers, level, walls, open, tileCosts, asCosts, portals } = flags;
  const { costField, decimal, undirected, from } = flags;
  const endsAre = from === undefined ? undefined : /\d\s*[,; ]\s*-?\d/.test(from) ? 'cells' : 'nodes';
  const directed = undirected && false;
  return { format, endsAre, layers, level, walls, open, tileCosts, asCosts, portals, costField, decimal, directed };
}

function endsGiven({ from, to }: ReaderFlags): ReadMapOptions['ownEnds'] {
  if (from === undefined) return to && 'goal';
  return to ? 'both' : 'start';
}

/** Reads a file, or standard input for `-`, and prints what the reader assumed. */
export async function readMapFile(path: string, flags: ReaderFlags): Promise<LoadedMap> {
  const options = {
    ...readerOptions(flags),
    ownEnds: endsGiven(flags),
    query: [flags.from, flags.to?.[0]],
    startIn: startGiven(flags),
  };
  guardInput(path);
  const loaded =
    path === '-'
      ? await readMapLazily(await readInput(path), { ...options, name: nameOf(path) })
      : await loadMap(path, { ...options, readFile: (relative) => readCompanion(path, relative) });
  if (loaded.notes.length > 0) note(loaded.notes.join(' '));
  const { level: levels = [] } = loaded.choices ?? {};
  if (flags.level === undefined && levels.join().length > SHORT_LIST_LENGTH) noteChoices('--level', levels);
  return reshaped(loaded, flags);
}

function startGiven({ from, coords }: ReaderFlags): ReadMapOptions['startIn'] {
  if (from === undefined) return undefined;
  const [x, y] = partsOfPoint(from).map(Number);
  return (height) => (coords === 'cartesian' ? { x: x - 1, y: height - y } : { x, y });
}

/** A grid's shape is fixed when it is made, so `--layout` and `--wrap` copy it. */
export function reshaped(loaded: LoadedMap, flags: ReaderFlags): LoadedMap {
  const { map } = loaded;
  const { wrap } = flags;
  const layout = map instanceof Grid && map.layout === flags.layout ? undefined : flags.layout;
  if (!layout && !wrap) return loaded;
  if (layout && !(map instanceof Grid && map.layout === 'square')) {
    throw new FlagError('layout', '--layout reshapes only a plain grid of squares. Leave it out.');
  }
  if (!(map instanceof Grid)) {
    throw new FlagError('wrap', '--wrap is for a plain grid, not a maze, a graph or a prepared file. Leave it out.');
  }
  const grid = new Grid(map.width, map.height, { layout: layout ?? map.layout, wrap });
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      grid.setCost(x, y, map.costAt(x, y));
      const sides = map.oneWayAt(x, y);
      if (sides) grid.setOneWay(x, y, sides);
    }
  }
  for (const { from, to, cost } of map.portals()) grid.addPortal(from, to, { cost });
  return { ...loaded, map: grid, ...(layout && { diagonal: undefined, pixels: undefined }) };
}

/** The map itself, without the index of a prepared file. */
export function plainMap({ map }: LoadedMap): Grid | Maze | Graph {
  return map instanceof PreparedMap ? map.map : map;
}
