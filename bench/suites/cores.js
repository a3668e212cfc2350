/** Queries a second through a pool of one thread and of more, beside a finder on the main thread. */
import { availableParallelism } from 'node:os';
import { createFinder } from '../../dist/index.js';
import { createPool } from '../../dist/node/index.js';
import {
  checkCost,
  geometricMean,
  gridMaps,
  gridOf,
  median,
  printTable,
  progress,
  readArguments,
  timeQueries,
} from '../support/index.js';

const ROUNDS = 3;
const ROUND_SECONDS = 0.7;
const MOVEMENT = { diagonal: 'no-obstacles' };
const THREAD_COUNTS = [...new Set([1, 2, Math.max(2, availableParallelism())])];

function* repeated(queries, count) {
  for (let index = 0; index < count; index++) yield queries[index % queries.length];
}

async function queriesPerSecond(pool, { name, queries }, count) {
  const start = performance.now();
  for await (const { query, result, error } of pool.findAll(repeated(queries, count), { path: false })) {
    if (error) throw error;
    checkCost(result.cost, query.length, name);
  }
  return (1000 * count) / (performance.now() - start);
}

const rows = [];
for (const map of gridMaps(readArguments())) {
  progress(map.name);
  const grid = gridOf(map);
  const finder = createFinder(grid, MOVEMENT);
  const microseconds = timeQueries(map.queries, {
    run: ({ from, to }) => finder.find(from, to, { output: 'waypoints' }),
    check: ({ cost }, { length }) => checkCost(cost, length, map.name),
  });
  const count = Math.ceil((ROUND_SECONDS * 1e6) / microseconds);
  const pools = await Promise.all(THREAD_COUNTS.map((workers) => createPool(grid, { ...MOVEMENT, workers })));
  // The pools take turns, so that a busy moment on the machine falls on them alike. The first round warms them up.
  const rates = pools.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, pool] of pools.entries())
      rates[index].push(await queriesPerSecond(pool, map, count * THREAD_COUNTS[index]));
  }
  await Promise.all(pools.map((pool) => pool.close()));
  const medians = rates.map((measured) => median(measured.slice(1)));
  rows.push([map.name, 1e6 / microseconds, ...medians, medians[1] / medians[0]]);
}
printTable(
  `Queries a second, on ${availableParallelism()} cores`,
  ['Map', 'No pool', ...THREAD_COUNTS.map((count) => `${count} thread${count === 1 ? '' : 's'}`), 'Two against one'],
  [...rows, ['Geometric mean', '', ...THREAD_COUNTS.map(() => ''), geometricMean(rows.map((row) => row.at(-1)))]],
);
