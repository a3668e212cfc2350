/**
 * Grids as games have them: terrain, thin walls, avoided cells, edits and many unit types. `--baseline PATH` names the
 * `dist` folder of another build of Wayfast to compare with.
 */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as current from '../../dist/index.js';
import { runOtherSearches, withTerrain } from '../grids/contests.js';
import { printByMap } from '../grids/tables.js';
import {
  checkCost,
  evenlySpaced,
  gridMaps,
  median,
  openCells,
  readArguments,
  timeOnce,
  timeSideBySide,
} from '../support/index.js';

const options = readArguments({ baseline: { type: 'string' } });
if (!options.baseline) {
  console.error('Give --baseline with the dist folder of another build of Wayfast.');
  process.exit(2);
}
const baseline = await import(pathToFileURL(resolve(options.baseline, 'index.js')));

const diagonal = 'no-obstacles';
const output = 'waypoints';
const FIRST_QUERY_TURNS = 5;

/** `search(finder, query, grid)` is timed, and its cost is checked against A*'s. */
function contender(library, makeGrid, search, finderOptions) {
  const [grid, copy] = [makeGrid(library), makeGrid(current)];
  const finder = library.createFinder(grid, { diagonal, ...finderOptions });
  const astar = current.createFinder(copy, { diagonal, algorithm: 'astar' });
  return {
    run: (query) => search(finder, query, grid),
    check: ({ cost }, query) => checkCost(cost, search(astar, query, copy).cost, 'A search', 1e-6),
  };
}

/** Building tables would use up the usual warm-up. Set-up is timed apart, under the first query. */
function timeWhenBuilt(queries, contenders) {
  for (const { run } of Object.values(contenders)) queries.forEach(run);
  return timeSideBySide(queries, contenders);
}

function againstBaseline(queries, makeGrid, search) {
  return timeWhenBuilt(queries, {
    plain: contender(current, makeGrid, search),
    landmarks: contender(current, makeGrid, search, { landmarks: true }),
    baseline: contender(baseline, makeGrid, search),
  });
}

const find = (finder, { from, to }) => finder.find(from, to, { output });

function terrain(map) {
  const tiles = withTerrain(map);
  const makeGrid = ({ Grid }) => Grid.fromRows(tiles, { cost: (tile) => tile || Infinity });
  return againstBaseline(evenlySpaced(map.queries, 25), makeGrid, find);
}

function edits(map) {
  const doors = openCells(map, map.queries.length, 1);
  const queries = map.queries.map((query, index) => ({ ...query, door: doors[index] }));
  return againstBaseline(
    queries,
    ({ Grid }) => Grid.fromRows(map.rows),
    (finder, query, grid) => {
      grid.setCost(query.door.x, query.door.y, Infinity);
      const result = find(finder, query);
      grid.setCost(query.door.x, query.door.y, 1);
      return result;
    },
  );
}

function specialCells(map) {
  const plainGrid = ({ Grid }) => Grid.fromRows(map.rows);
  const withSides = (library) => {
    const grid = plainGrid(library);
    for (const [index, { x, y }] of openCells(map, 30, 2).entries()) {
      if (index % 2 === 0) grid.setThinWall(x, y, 'right');
      else grid.setOneWay(x, y, ['left']);
    }
    return grid;
  };
  const queries = map.queries.map((query, index) => ({ ...query, avoid: openCells(map, 40, 3 + index) }));
  return timeWhenBuilt(queries, {
    sides: contender(current, withSides, find),
    avoid: contender(current, plainGrid, (finder, { from, to, avoid }) => finder.find(from, to, { output, avoid })),
    plain: contender(current, plainGrid, find),
  });
}

function firstQuery({ rows, queries }) {
  const { from, to } = queries[queries.length >> 1];
  const time = (library, finderOptions) => {
    const finder = library.createFinder(library.Grid.fromRows(rows), { diagonal, ...finderOptions });
    globalThis.gc();
    return timeOnce(() => finder.find(from, to)).milliseconds;
  };
  const turns = Array.from({ length: FIRST_QUERY_TURNS }, () => [time(baseline), time(current)]);
  const [before, plain] = [0, 1].map((column) => median(turns.map((turn) => turn[column])));
  return { baseline: before, plain, landmarks: time(current, { landmarks: true }) };
}

const AGAINST_BASELINE = {
  Baseline: (times) => times.baseline,
  Default: (times) => times.plain,
  'Times as fast': (times) => times.baseline / times.plain,
  Landmarks: (times) => times.landmarks,
};
const WITH_LANDMARKS = { ...AGAINST_BASELINE, 'Times as fast ': (times) => times.baseline / times.landmarks };
const AGAINST_PLAIN = {
  Plain: (times) => times.plain,
  '30 thin walls and one-way cells': (times) => times.plain / times.sides,
  '40 avoided cells': (times) => times.plain / times.avoid,
};

runOtherSearches();
await printByMap('Terrain (µs a query)', WITH_LANDMARKS, gridMaps(options), terrain);
await printByMap('A cell blocked before each query and opened after it (µs)', WITH_LANDMARKS, gridMaps(options), edits);
await printByMap('Speed as a share of the plain map’s (µs a query)', AGAINST_PLAIN, gridMaps(options), specialCells);
await printByMap('The first query on a new map (ms)', AGAINST_BASELINE, gridMaps(options), firstQuery);
