import type { Command } from 'commander';
import { toJson } from '../../render/index.js';
import type { Position } from '../../roads/index.js';
import { snapFlag } from '../files/roads.js';
import { addQueryFlags, openRoads, positions, type QueryFlags, roadCommand } from '../roads/flags.js';
import { print } from '../terminal/output.js';

interface Flags extends QueryFlags {
  readonly from: Position[];
  readonly to?: Position[];
  readonly json?: boolean;
}

export const EXAMPLES = {
  'wayfast table town.wayfast --from 9.51,47.14 --from 9.53,47.16 --to 9.52,47.15': 'which depot is nearer?',
};

export function command(): Command {
  const table = roadCommand('table')
    .summary('list travel times and distances on a street map')
    .description('Print CSV with the seconds and metres from each start to each goal. Both are numbered from 0.')
    .requiredOption('--from <lon,lat>', 'a start; repeat it for more', positions)
    .option('--to <lon,lat>', 'a goal; repeat it for more. By default the starts', positions)
    .option('--json', 'print { durations, distances }, with a row for each start');
  return addQueryFlags(table).addOption(snapFlag()).action(printTable);
}

async function printTable(file: string, flags: Flags): Promise<void> {
  const { from, to, maxSnapDistance } = flags;
  const table = (await openRoads(file, flags)).table(from, to, { maxSnapDistance });
  const cell = (value: number): string => (value < Infinity ? value.toFixed(1) : '');
  const rows = table.durations.flatMap((row, start) =>
    row.map((duration, goal) => [start, goal, cell(duration), cell(table.distances[start][goal])].join()),
  );
  await print(flags.json ? toJson(table) : ['from,to,duration,distance', ...rows]);
  if (table.durations.some((row) => row.includes(Infinity))) process.exitCode = 1;
}
