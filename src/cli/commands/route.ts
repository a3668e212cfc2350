import type { Command } from 'commander';
import type { Position, RouteOptions } from '../../roads/index.js';
import { ROAD_ALGORITHMS } from '../../roads/names.js';
import { snapFlag } from '../files/roads.js';
import { choice } from '../flags.js';
import { addQueryFlags, position, positions, roadCommand } from '../roads/flags.js';
import { addReportFlags, type ReportFlags, reportRoute } from '../roads/report.js';

interface Flags extends ReportFlags, Pick<RouteOptions, 'algorithm' | 'via'> {
  readonly from: Position;
  readonly to: Position;
}

export const EXAMPLES = {
  'wayfast route monaco.osm.pbf --from 7.4197,43.7311 --to 7.4277,43.7396 --steps': 'the fastest drive, turn by turn',
  'wayfast route town.geojson --from 9.51,47.14 --to 9.53,47.16 --profile foot --out walk.png': 'draw a walk',
  'wayfast route town.wayfast --from 9.51,47.14 --to 9.53,47.16 --json': 'use a file from wayfast prepare',
};

export function command(): Command {
  const route = roadCommand('route')
    .summary('find a route on a street map')
    .description('Find the best route between two positions, each moved to the nearest road that the profile may use.')
    .requiredOption('--from <lon,lat>', 'the start, longitude first', position)
    .requiredOption('--to <lon,lat>', 'the goal', position)
    .option('--via <lon,lat>', 'a stop on the way; repeat it for more', positions);
  return addQueryFlags(addReportFlags(route))
    .addOption(snapFlag())
    .addOption(choice('--algorithm <name>', 'each is exact; by default auto', ROAD_ALGORITHMS))
    .action(findRoute);
}

function findRoute(file: string, flags: Flags): Promise<void> {
  const { from, to, algorithm, maxSnapDistance, via, steps } = flags;
  return reportRoute(file, flags, [from, ...(via ?? []), to], (roads) =>
    roads.route(from, to, { algorithm, maxSnapDistance, via, steps }),
  );
}
