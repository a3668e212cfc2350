import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { SERVER_LIMITS } from '../../roads/names.js';
import { wholeFrom } from '../flags.js';
import { addQueryFlags, openRoads, type QueryFlags, roadCommand } from '../roads/flags.js';
import { print } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

interface Flags extends QueryFlags {
  readonly port: number;
  readonly host: string;
  readonly workers?: number;
}

export const EXAMPLES = {
  'wayfast serve monaco.osm.pbf': 'then open /route/v1/driving/7.4197,43.7311;7.4277,43.7396',
  'wayfast serve town.wayfast --port 8080 --workers 4': 'start at once, from a file made by wayfast prepare',
};

export function command(): Command {
  const { coordinates, tableCells } = SERVER_LIMITS;
  const serve = roadCommand('serve')
    .summary("answer OSRM's HTTP API for a street map")
    .description(
      `Serve route, table, nearest and trip. A route or trip has up to ${coordinates} coordinates, and a table ${tableCells} cells.`,
    )
    .option('--port <n>', 'the port; 0 takes any that is free', wholeFrom(0, 65_535), 5000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--workers <n>', 'threads for routes; by default one for each core', wholeFrom(1, 256));
  return addQueryFlags(serve).action(start);
}

async function start(file: string, flags: Flags): Promise<void> {
  const { host, port, workers = availableParallelism() } = flags;
  const [roads, { serveRoads }] = await Promise.all([openRoads(file, flags), import('../../node/road-server.js')]);
  const prepared = withProgress('Preparing', (onProgress) => roads.prepare({ onProgress }));
  // Node would take an empty host to mean every address.
  const server = await serveRoads(prepared, host || '127.0.0.1', port, workers);
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => server.close());
  await print(`Serving ${roads.profile} routes at ${server.url}`);
}
