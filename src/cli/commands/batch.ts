import { Command } from 'commander';
import { Graph, Grid, type PathResult, type Searchable, WayfastError } from '../../index.js';
import { createPool, type Pool } from '../../node/index.js';
import { RoadNetwork, type Route } from '../../roads/index.js';
import { cellEnds, nodeEnds, POSITION_ENDS } from '../batch/ends.js';
import { type Ends, openQueries } from '../batch/queries.js';
import { type Answer, csvReport, factsOf, jsonReport, type Report } from '../batch/report.js';
import { guardInput } from '../files/guard.js';
import { addReaderFlags, plainMap, type ReaderFlags } from '../files/maps.js';
import { addRoadFlags, type RoadFlags, readMapOrRoads, snapFlag } from '../files/roads.js';
import { refuseFlags, wholeFrom } from '../flags.js';
import { addSearchFlags, finderOptions, queryOptions, type SearchFlags } from '../search/search-flags.js';
import { formatCount, formatDuration } from '../terminal/figures.js';
import { note, write } from '../terminal/output.js';

interface Flags extends ReaderFlags, RoadFlags, SearchFlags {
  readonly maxSnapDistance?: number;
  readonly workers?: number;
  readonly json?: boolean;
  readonly path?: boolean;
}

type AnyPool = Pool<unknown, unknown, PathResult<unknown> | Route, object>;

/** A map's threads, and how to ask them. */
interface Job {
  readonly ends: Ends;
  readonly options: object;
  readonly hasPortals?: boolean;
  start(): Promise<AnyPool>;
}

const WRITE_LENGTH = 1 << 16;

export const EXAMPLES = {
  'wayfast batch level.txt queries.csv --diagonal no-obstacles > costs.csv': 'the cost of each query',
  'wayfast batch town.wayfast trips.csv --json --path': 'a GeoJSON Feature on each line',
};

export function command(): Command {
  const batch = new Command('batch')
    .summary('answer a file of queries on every core')
    .description('Answer many queries on one map. Results are printed as they come, in order, one line for each query.')
    .argument('<map>', 'any map, graph, road network or prepared file')
    .argument(
      '<queries>',
      'CSV with from_x,from_y,to_x,to_y; from,to; or from_lon,from_lat,to_lon,to_lat; - for standard input',
    )
    .option('--workers <n>', 'threads; by default one for each core', wholeFrom(1))
    .option('--path', 'give each path as well as its cost')
    .option('--json', 'print a JSON object on each line, in place of CSV');
  return addRoadFlags(addReaderFlags(addSearchFlags(batch)))
    .addOption(snapFlag())
    .action(answerAll);
}

async function answerAll(mapFile: string, queryFile: string, flags: Flags): Promise<void> {
  if (mapFile === '-' && queryFile === '-') {
    throw new WayfastError('invalid-option', 'Only one of the map and the queries can come from standard input.');
  }
  // Reading the map may take minutes, so the queries are checked against the outputs first.
  guardInput(queryFile);
  const { ends, options, hasPortals = false, start } = await jobFor(mapFile, flags);
  const { otherNames, queries } = await openQueries(queryFile, ends);
  const { path = false } = flags;
  const pool = await start();
  try {
    const began = performance.now();
    const report = flags.json
      ? jsonReport(otherNames)
      : csvReport(ends, otherNames, { path, portals: path && hasPortals });
    const counts = await printAnswers(pool.findAll(queries, { ...options, path }), report);
    const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
    const tally = [...counts].map(
      ([status, count]) => `, ${formatCount(count)} ${status === 'error' ? 'in error' : status}`,
    );
    note(`${formatCount(total, 'row')} in ${formatDuration(performance.now() - began)}${tally.join('')}.`);
    process.exitCode = counts.has('error') ? 2 : (counts.get('found') ?? 0) < total ? 1 : 0;
  } finally {
    await pool.close();
  }
}

async function jobFor(file: string, flags: Flags): Promise<Job> {
  const { workers, maxSnapDistance } = flags;
  const loaded = await readMapOrRoads(file, flags);
  if (loaded instanceof RoadNetwork) {
    const { algorithm, ...unusable } = { ...finderOptions(flags), ...queryOptions(flags) };
    refuseFlags(unusable, 'a road network');
    return {
      ends: POSITION_ENDS,
      options: { algorithm, maxSnapDistance },
      start: () => createPool(loaded, { workers }),
    };
  }
  refuseFlags({ maxSnapDistance }, 'a map without roads');
  const map = plainMap(loaded);
  const options = { workers, ...finderOptions(flags, loaded.diagonal) };
  return {
    ends: map instanceof Graph ? nodeEnds(map) : cellEnds(loaded.places),
    options: queryOptions(flags),
    hasPortals: map instanceof Grid && map.portals().length > 0,
    start: () => createPool(loaded.map as Searchable<unknown>, options),
  };
}

/** Returns how many answers had each status. It goes only as fast as the reader of the output, and stops with it. */
async function printAnswers(answers: AsyncIterable<Answer>, report: Report): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  let text = report.header ? `${report.header}\n` : '';
  let writing = Promise.resolve(true);
  let isDue = false;
  const flush = (): Promise<boolean> => {
    if (text) writing = write(text);
    text = '';
    isDue = false;
    return writing;
  };
  try {
    for await (const given of answers) {
      const { query } = given;
      const answer = query.fault ? { query, error: query.fault } : given;
      // A flag that the map cannot honour would fail every row, so it ends the run.
      if (answer.error instanceof WayfastError && answer.error.code.endsWith('-option')) throw answer.error;
      const { status } = factsOf(answer);
      counts.set(status, (counts.get(status) ?? 0) + 1);
      text += `${report.lineFor(answer)}\n`;
      if (!(await (text.length < WRITE_LENGTH ? writing : flush()))) break;
      // Lines that are ready together are written together, as soon as there is a pause.
      if (!isDue) setImmediate(flush);
      isDue = true;
    }
  } finally {
    await flush();
  }
  return counts;
}
