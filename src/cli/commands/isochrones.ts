import type { Command } from 'commander';
import { toJson } from '../../render/index.js';
import type { Position } from '../../roads/index.js';
import { snapFlag } from '../files/roads.js';
import { commaList, numberFrom } from '../flags.js';
import { addQueryFlags, openRoads, position, type QueryFlags, roadCommand } from '../roads/flags.js';
import { note, print } from '../terminal/output.js';

interface Flags extends QueryFlags {
  readonly from: Position;
  readonly durations: number[];
}

export const EXAMPLES = {
  'wayfast isochrones town.osm.pbf --from 9.51,47.14 --durations 300,600 --profile foot': 'walks of 5 and 10 minutes',
};

export function command(): Command {
  const isochrones = roadCommand('isochrones')
    .summary('outline what can be reached in a time on a street map')
    .description('Print a GeoJSON FeatureCollection with the area that is reached within each time.')
    .requiredOption('--from <lon,lat>', 'the start, longitude first', position)
    .requiredOption('--durations <seconds>', 'the times, such as 300,600', (text, earlier: number[] = []) => [
      ...earlier,
      ...commaList(text).map(numberFrom(0)),
    ]);
  return addQueryFlags(isochrones).addOption(snapFlag()).action(printAreas);
}

async function printAreas(file: string, flags: Flags): Promise<void> {
  const { from, durations, maxSnapDistance } = flags;
  const roads = await openRoads(file, flags);
  await print(toJson(roads.isochrones(from, durations, { maxSnapDistance })));
  const { geometry, properties } = roads.route(from, from, { maxSnapDistance });
  if (geometry) return;
  note(`Nothing is reached. ${properties.message}`);
  process.exitCode = 1;
}
