import type { Command } from 'commander';
import type { Position } from '../../roads/index.js';
import { MOST_EXACT_STOPS, MOST_TRIP_STOPS } from '../../roads/names.js';
import { snapFlag } from '../files/roads.js';
import { addQueryFlags, positions, roadCommand } from '../roads/flags.js';
import { addReportFlags, type ReportFlags, reportRoute } from '../roads/report.js';

interface Flags extends ReportFlags {
  readonly stop: Position[];
  readonly roundTrip?: boolean;
}

export const EXAMPLES = {
  'wayfast trip town.wayfast --stop 9.51,47.14 --stop 9.53,47.16 --stop 9.52,47.15': 'a round of deliveries',
};

export function command(): Command {
  const trip = roadCommand('trip')
    .summary('visit stops on a street map in the best order')
    .description(`Find the best order for up to ${MOST_EXACT_STOPS} stops, or a good one for up to ${MOST_TRIP_STOPS}.`)
    .requiredOption('--stop <lon,lat>', 'a stop; repeat it for each. The first, number 0, is the start', positions)
    .option('--round-trip', 'end back at the first stop; the default')
    .option('--no-round-trip', 'end at whichever stop is best');
  return addQueryFlags(addReportFlags(trip)).addOption(snapFlag()).action(findTrip);
}

function findTrip(file: string, flags: Flags): Promise<void> {
  const { stop, roundTrip, steps, maxSnapDistance } = flags;
  return reportRoute(file, flags, stop, (roads) => roads.trip(stop, { roundTrip, steps, maxSnapDistance }));
}
