/** What the commands that query roads share: the file, positions, and changes to the network. */
import { Command, InvalidArgumentError } from 'commander';
import type { Position, RoadChange, RoadNetwork, SnapOptions } from '../../roads/index.js';
import { addRoadFlags, type RoadFlags, readRoadFile } from '../files/roads.js';
import { commaList, toNumber } from '../flags.js';
import { partsOfPoint } from '../search/places.js';

export interface QueryFlags extends RoadFlags, SnapOptions {
  readonly close?: readonly string[];
  readonly speed?: readonly RoadChange[];
}

export function roadCommand(name: string): Command {
  return new Command(name).argument(
    '<file>',
    'OpenStreetMap PBF or XML, GeoJSON lines or a prepared .wayfast file; - for standard input',
  );
}

export function addQueryFlags(command: Command): Command {
  return addRoadFlags(command)
    .option('--close <ways>', 'close the ways or features with these ids, such as 4211,4212', commaList)
    .option('--speed <way=kmh>', 'give ways other speeds, such as 4211=10,4212=25', speeds);
}

export async function openRoads(file: string, flags: QueryFlags): Promise<RoadNetwork> {
  const roads = await readRoadFile(file, flags);
  const changes = [...(flags.speed ?? []), ...(flags.close ?? []).map((way) => ({ way, closed: true }))];
  return changes.length > 0 ? roads.withChanges(changes) : roads;
}

export function position(text: string): Position {
  const numbers = partsOfPoint(text);
  if (
    [2, 3].includes(numbers.length) &&
    numbers.every((number) => /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(number))
  ) {
    return numbers.map(Number);
  }
  throw new InvalidArgumentError('Write longitude,latitude in degrees with decimal points, such as 7.4197,43.7311.');
}

/** For a flag that may be given more than once. */
export function positions(text: string, earlier: readonly Position[] = []): Position[] {
  return [...earlier, position(text)];
}

function speeds(text: string, earlier: readonly RoadChange[] = []): RoadChange[] {
  const changes = commaList(text).map((entry) => {
    const [, way, speed = ''] = /^(.+?)\s*=([^=]+)$/.exec(entry) ?? [];
    if (toNumber(speed) > 0) return { way, speed: toNumber(speed) };
    throw new InvalidArgumentError(`Write "${entry}" as WAY=KMH, where the speed is above 0.`);
  });
  return [...earlier, ...changes];
}
