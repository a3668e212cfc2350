/** What portals and wrapping cost a search: the same queries on the same map, with them and without. */
import { createFinder, Grid } from '../../dist/index.js';
import { runOtherSearches } from '../grids/contests.js';
import { printByMap } from '../grids/tables.js';
import { checkCost, gridMaps, openCells, readArguments, timeSideBySide } from '../support/index.js';

const options = readArguments();
const diagonal = 'no-obstacles';
const CHECKED_EVERY = 10;

function contender({ rows, queries }, wrap, addPortals) {
  const grid = Grid.fromRows(rows, { wrap });
  addPortals?.(grid);
  const finder = createFinder(grid, { diagonal });
  const dijkstra = createFinder(grid, { diagonal, algorithm: 'dijkstra' });
  const run = ({ from, to }) => finder.find(from, to, { output: 'waypoints' });
  queries.forEach(run);
  const check = ({ cost }, query) => {
    if (queries.indexOf(query) % CHECKED_EVERY === 0)
      checkCost(cost, dijkstra.cost(query.from, query.to), 'A search', 1e-6);
  };
  return { run, check };
}

function contest(map) {
  const ends = openCells(map, 20, 4);
  const tenPortals = (portalOptions) => (grid) => {
    for (let index = 0; index < 10; index++) grid.addPortal(ends[index], ends[index + 10], portalOptions);
  };
  return timeSideBySide(map.queries, {
    plain: contender(map),
    oneWay: contender(map, undefined, tenPortals()),
    twoWay: contender(map, undefined, tenPortals({ twoWay: true })),
    costly: contender(map, undefined, tenPortals({ twoWay: true, cost: 200 })),
    wrapped: contender(map, 'both'),
  });
}

const COLUMNS = {
  'Plain, µs': (times) => times.plain,
  'Ten portals': (times) => times.oneWay / times.plain,
  'Two-way': (times) => times.twoWay / times.plain,
  'Two-way, costing 200': (times) => times.costly / times.plain,
  Wrapped: (times) => times.wrapped / times.plain,
};

runOtherSearches();
await printByMap('Time as a multiple of the plain map’s', COLUMNS, gridMaps(options), contest);
