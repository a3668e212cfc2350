/** Opens road files for the commands that take them. */

import { statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { LoadedMap } from '../../formats/index.js';
import { holdsRoads } from '../../formats/names.js';
import { WayfastError } from '../../index.js';
import { type ReadRoadsOptions, type RoadNetwork, readRoads } from '../../roads/index.js';
import {
  DEFAULT_MAX_BYTES,
  DEFAULT_MAX_NODES,
  DEFAULT_SNAP_DISTANCE,
  ROAD_FILE_NAME,
  ROAD_PREFERENCES,
  ROAD_PROFILES,
} from '../../roads/names.js';
import { choice, FlagError, numberFrom, wholeFrom } from '../flags.js';
import { formatBytes } from '../terminal/figures.js';
import { type ReaderFlags, readerOptions, readMapFile } from './maps.js';
import { chunksOf, isFile, nameOf } from './read.js';

export type RoadFlags = Pick<
  ReadRoadsOptions,
  'profile' | 'prefer' | 'joinDistance' | 'turnDelays' | 'maxNodes' | 'maxBytes'
>;

const CHUNK_BYTES = 1 << 20;

export function profileFlag(): Option {
  return choice('--profile <name>', 'who travels on roads; by default car', ROAD_PROFILES);
}

export function addRoadFlags(command: Command): Command {
  return command
    .optionsGroup('Roads:')
    .addOption(profileFlag())
    .addOption(choice('--prefer <kind>', 'the best route; by default fastest', ROAD_PREFERENCES))
    .option('--join-distance <metres>', 'join GeoJSON lines that end this near to another', numberFrom(0))
    .option('--turn-delays', 'add time for turns and signals; the default for OpenStreetMap data')
    .option('--no-turn-delays', 'add none; the default for GeoJSON')
    .option(
      '--max-nodes <n>',
      `refuse a file with more nodes; by default ${DEFAULT_MAX_NODES / 1e6} million`,
      wholeFrom(0),
    )
    .option(
      '--max-bytes <n>',
      `refuse a file with more data, decompressed; by default ${DEFAULT_MAX_BYTES / 1e9} GB`,
      wholeFrom(0),
    );
}

export function snapFlag(): Option {
  const description = `how far from a road a position may be; by default ${DEFAULT_SNAP_DISTANCE}`;
  return new Option('--max-snap-distance <metres>', description).argParser(numberFrom(0));
}

/** Streams a file, or standard input for `-`. */
export async function readRoadFile(path: string, flags: RoadFlags): Promise<RoadNetwork> {
  const { profile, prefer, joinDistance, turnDelays, maxNodes, maxBytes = DEFAULT_MAX_BYTES } = flags;
  // A stream's length is known only once it has been read, which takes minutes for a file that is too large.
  if (isFile(path) && statSync(path).size > maxBytes) {
    const fix = 'Cut out a smaller area, or raise --max-bytes.';
    throw new FlagError('maxBytes', `${path} is larger than the limit of ${formatBytes(maxBytes)}. ${fix}`);
  }
  const options = { name: nameOf(path), profile, prefer, joinDistance, turnDelays, maxNodes, maxBytes };
  return readRoads(chunksOf(path, CHUNK_BYTES), options);
}

function anyGiven(values: readonly unknown[]): boolean {
  return values.some((value) => value !== undefined);
}

/** For commands that take every kind of map. A road file is recognised by its name, by a road flag, or else by its content. */
export async function readMapOrRoads(path: string, flags: ReaderFlags & RoadFlags): Promise<LoadedMap | RoadNetwork> {
  const { profile, prefer, joinDistance, turnDelays, maxNodes, maxBytes } = flags;
  const readAsRoads = (): Promise<RoadNetwork> => {
    if (!anyGiven([flags.layout, flags.wrap, ...Object.values(readerOptions(flags))])) return readRoadFile(path, flags);
    const fix = 'Leave out the flags for reading other maps.';
    throw new WayfastError('unsupported-option', `${nameOf(path)} is being read as a road network. ${fix}`);
  };
  if (anyGiven([profile, prefer, joinDistance, turnDelays, maxNodes, maxBytes]) || ROAD_FILE_NAME.test(path))
    return readAsRoads();
  try {
    return await readMapFile(path, flags);
  } catch (error) {
    if (!(error instanceof WayfastError && holdsRoads(error.details))) throw error;
    if (isFile(path)) return readAsRoads();
    const problem = `${nameOf(path)} holds roads, and a pipe cannot be read twice.`;
    throw new WayfastError('ambiguous-file', `${problem} Say so with --profile.`, {
      details: { option: 'profile', choices: ROAD_PROFILES },
    });
  }
}
