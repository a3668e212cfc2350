import { afterEach, expect, it, vi } from 'vitest';
import { createFinder, findPath, Grid, isWalkable } from 'wayfast';
import { KernelSearch } from '../../../src/grid/search/kernel-search.js';
import { DIAGONAL_RULES, expectCost, forSeeds, randomMap } from '../../support/grids';
import { giveKernel, tablesOf } from '../../support/kernel';

const ORIGIN = { x: 0, y: 0 };

afterEach(() => {
  vi.restoreAllMocks();
});

/** A search in slices never runs in the kernel. */
function inJavaScript(finder, ...query) {
  return finder.start(...query).advance({ expansions: 1e9 });
}

it.each(DIAGONAL_RULES)('gives the path and the counts that JavaScript does, with diagonal %s', (diagonal) => {
  const runs = vi.spyOn(KernelSearch.prototype, 'run');
  forSeeds(60, (dice) => {
    const { grid, edit } = randomMap(dice, { largest: 90, sides: dice.chance(0.3) });
    const options = { diagonal, algorithm: 'jps', size: dice.pick([1, 1, 1, 2]), landmarks: dice.chance(0.4) };
    const twin = grid.clone();
    giveKernel(grid, options);
    const [finder, twinFinder] = [grid, twin].map((map) => createFinder(map, options));
    const dijkstra = createFinder(grid.clone(), { diagonal, size: options.size, algorithm: 'dijkstra' });
    for (let round = 0; round < 8; round++) {
      const query = {
        avoid: dice.times(0, dice.pick([0, 3, 60]), () => dice.point(grid)),
        maxCost: dice.pick([undefined, undefined, 40]),
        maxExpansions: dice.pick([undefined, undefined, undefined, 30]),
      };
      const ends = [dice.place(grid), dice.place(grid)];
      const result = finder.find(...ends, query);
      expect(result).toEqual(inJavaScript(twinFinder, ...ends, query));
      if (result.reason !== 'max-expansions')
        expectCost(result.cost, dijkstra.cost(...ends, { ...query, maxExpansions: undefined }));
    }
    expect(tablesOf(twin, options).kernel).toBeUndefined();
    dice.times(1, 20, edit);
    const [from, to] = [dice.place(grid), dice.place(grid)];
    const { cost, path } = finder.find(from, to);
    expectCost(cost, findPath(grid.clone(), from, to, { diagonal, size: options.size, algorithm: 'dijkstra' }).cost);
    expect(isWalkable(grid, path, { diagonal, size: options.size })).toBe(cost < Infinity);
  });
  expect(runs.mock.calls.length).toBeGreaterThan(60);
});

it('serves a map only once it has been searched enough for its size', () => {
  const [large, small] = [new Grid(200, 200), new Grid(30, 30)];
  const search = (grid) => findPath(grid, ORIGIN, { x: 29, y: 29 }).cost;
  expect([search(large), search(small)]).toEqual([58, 58]);
  expect([large, small].map((grid) => tablesOf(grid).kernel !== undefined)).toEqual([true, false]);
  for (let round = 0; round < 1000; round++) search(small);
  expect(tablesOf(small).kernel).toBeDefined();
  expect(search(small)).toBe(58);
});

it('lets 20,000 small grids be alive at once, with few kernels among them', () => {
  const grids = Array.from({ length: 20_000 }, () => new Grid(14, 14));
  let total = 0;
  for (const grid of grids) {
    const finder = createFinder(grid);
    for (let round = 0; round < 30; round++) total += finder.cost(ORIGIN, { x: 13, y: 13 });
  }
  expect(total).toBe(20_000 * 30 * 26);
  expect(grids.filter((grid) => tablesOf(grid).kernel).length).toBeLessThan(5);
});

it('finishes in JavaScript when there is no memory for a larger kernel', () => {
  const grid = Grid.fromRows(Array(99).fill(Array(99).fill(0)), { cost: (_, x, y) => 1 + ((x * 7 + y * 13) % 5) });
  const goal = { x: 98, y: 98 };
  giveKernel(grid);
  findPath(grid, ORIGIN, { x: 1, y: 0 }, { algorithm: 'jps' });
  expect(tablesOf(grid).kernel).toBeDefined();
  vi.spyOn(WebAssembly, 'Memory').mockImplementation(function refuse() {
    throw new RangeError('Out of memory');
  });
  expect(findPath(grid, ORIGIN, goal)).toEqual(findPath(grid.clone(), ORIGIN, goal));
  expect(tablesOf(grid).kernel).toBeUndefined();
});
