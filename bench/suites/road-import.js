/** How reading and preparing a road network grow with its size, on generated extracts or a folder's own. */
import { readRoads } from '../../dist/roads/index.js';
import { checkCost, printTable, progress, readArguments, timeOnce, timeQueries } from '../support/index.js';
import { extracts, generateExtract, ROME_NODES, randomQueries } from '../support/road-extracts.js';

async function timeReading(bytes) {
  const start = performance.now();
  const value = await readRoads(bytes);
  return { value, milliseconds: performance.now() - start };
}

function costOf(roads, { from, to }, options) {
  return roads.route(from, to, options).properties.cost;
}

const { folder, queries: queryCount = 100 } = readArguments();
(await readRoads(generateExtract(ROME_NODES / 5).bytes)).prepare();
const rows = [];
for (const { name, bytes } of extracts(folder, [0.1, 1, 3, 10])) {
  progress(name);
  globalThis.gc();
  const read = await timeReading(bytes);
  const preparation = timeOnce(() => read.value.prepare());
  const ways = read.value.planner.data.detail.ways().ids.filter((_, index) => index % 1000 === 0);
  const change = timeOnce(() => preparation.value.withChanges(ways.map((way) => ({ way, speed: 5 }))));
  const saved = preparation.value.toBuffer();
  const load = await timeReading(saved);
  const queries = randomQueries(read.value, queryCount);
  for (const query of queries) query.cost = costOf(read.value, query, { algorithm: 'dijkstra' });
  const [unprepared, prepared] = [read.value, load.value].map((roads) =>
    timeQueries(queries, {
      run: (query) => costOf(roads, query),
      check: (cost, query) => checkCost(cost, query.cost, name, 1e-6),
    }),
  );
  const seconds = [read, preparation, change].map(({ milliseconds }) => milliseconds / 1000);
  rows.push([name, bytes.length / 1e6, ...seconds, saved.length / 1e6, load.milliseconds, unprepared, prepared]);
}
printTable(
  'Reading and preparing roads for a car, and routes with their geometry',
  [
    'Extract',
    'File, MB',
    'Read, s',
    'Prepare, s',
    'Change, s',
    'Saved, MB',
    'Load, ms',
    'Route, µs',
    'Prepared route, µs',
  ],
  rows,
);
