/**
 * Prepared grids against the unprepared engine. `--diagonal RULE` changes the rule; `--terrain` adds patches of cost.
 * `--sgch PATH` also times every cell of the path against that binary of SGCH-JPD, on all but the random maps.
 */
import { createFinder, Grid, loadPrepared, prepare } from '../../dist/index.js';
import { withTerrain } from '../grids/contests.js';
import { againstSgch } from '../grids/sgch.js';
import {
  checkCost,
  geometricMean,
  gridMaps,
  gridOf,
  median,
  pathLength,
  printTable,
  progress,
  readArguments,
  timeOnce,
  timeSideBySide,
} from '../support/index.js';

const WAYPOINTS = { output: 'waypoints' };
const given = readArguments({ diagonal: { type: 'string' }, terrain: { type: 'boolean' }, sgch: { type: 'string' } });
const { diagonal = 'no-obstacles', terrain, sgch } = given;
if (sgch && (!given.folder || terrain || diagonal !== 'no-obstacles')) {
  console.error('--sgch needs a folder of Moving AI maps, and cannot go with --terrain or another diagonal rule.');
  process.exit(2);
}

function measure(map) {
  progress(map.name);
  const grid = terrain ? Grid.fromRows(withTerrain(map), { cost: (tile) => tile || Infinity }) : gridOf(map);
  const { value: built, milliseconds: preparing } = timeOnce(() => prepare(grid, { diagonal }));
  const bytes = built.toBuffer();
  const { value: loaded, milliseconds: loading } = timeOnce(() => loadPrepared(bytes));
  const [plain, prepared] = [createFinder(grid, { diagonal }), createFinder(loaded)];
  // The lengths that come with a map hold only for its own rule.
  const astar = (terrain || diagonal !== 'no-obstacles') && createFinder(grid, { diagonal, algorithm: 'astar' });
  const queries = map.queries.map((query) => (astar ? { ...query, length: astar.cost(query.from, query.to) } : query));
  const costing = (finder) => ({
    run: ({ from, to }) => finder.cost(from, to),
    check: (cost, { length }) => checkCost(cost, length, map.name),
  });
  const finding = (finder) => ({
    run: ({ from, to }) => finder.find(from, to, WAYPOINTS),
    check: ({ cost, path }, { length }) => checkCost(terrain ? cost : pathLength(path), length, map.name),
  });
  const cost = timeSideBySide(queries, { plain: costing(plain), prepared: costing(prepared) });
  const find = timeSideBySide(queries, { plain: finding(plain), prepared: finding(prepared) });
  // SGCH-JPD takes minutes to prepare a random map.
  const [peer, ours] = sgch && !map.name.startsWith('random') ? againstSgch(sgch, prepared, map) : [];
  return {
    cells: peer && [map.name, median(peer), median(ours), median(peer) / median(ours), peer[0] / ours[0]],
    times: [map.name, ...[cost, find].flatMap((times) => [times.plain, times.prepared, times.plain / times.prepared])],
    preparing: [map.name, built.index, preparing / 1000, bytes.length / 1e6, loading],
  };
}

const results = Array.from(gridMaps(given), measure);
const rows = results.map((result) => result.times);
const withMeans = (table) => [
  ...table,
  table[0].map((_, column) => (column === 0 ? 'Geometric mean' : geometricMean(table.map((row) => row[column])))),
];
printTable(
  `Prepared grids, diagonal ${diagonal}${terrain ? ', with terrain' : ''} (µs a query)`,
  ['Map', 'cost', 'Prepared', 'Ratio', 'find (waypoints)', 'Prepared', 'Ratio'],
  withMeans(rows),
);
printTable(
  'Preparing grids',
  ['Map', 'Index', 'Seconds', 'File (MB)', 'Loading (ms)'],
  results.map((result) => result.preparing),
);
const againstPeer = results.map((result) => result.cells).filter(Boolean);
if (againstPeer.length > 0) {
  printTable(
    'Every cell, against SGCH-JPD (µs a query, the median batch)',
    ['Map', 'SGCH-JPD', 'Wayfast', 'Times as fast', 'In their best batches'],
    withMeans(againstPeer),
  );
}
