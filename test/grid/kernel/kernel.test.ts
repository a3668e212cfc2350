import { afterEach, expect, it, vi } from 'vitest';
import { createFinder, findPath, Grid, isWalkable } from 'wayfast';
import { loadMap } from 'wayfast/node';
import { KernelSearch } from '../../../src/grid/search/kernel-search.js';
import { DIAGONAL_RULES, expectCost, forSeeds, randomMap } from '../../support/grids';
import { giveKernel, tablesOf } from '../../support/kernel';
import { hasSharedData, sharedPath } from '../../support/shared-data.js';

const ORIGIN = { x: 0, y: 0 };

afterEach(() => {
  vi.restoreAllMocks();
});

/** The count of kernels starts from 0 in a new copy of the library. */
async function newCopy() {
  vi.resetModules();
  return [await import('wayfast'), await import('../../support/kernel')];
}

/** A search in slices never runs in the kernel. */
function inJavaScript(finder, ...query) {
  return finder.start(...query).advance({ expansions: 1e9 });
}

it.each(DIAGONAL_RULES)('gives the path and the counts that JavaScript does, with diagonal %s', (diagonal) => {
  const runs = vi.spyOn(KernelSearch.prototype, 'run');
  forSeeds(30, (dice) => {
    const { grid, edit } = randomMap(dice, { largest: 60, sides: dice.chance(0.3) });
    const movement = { diagonal, size: dice.pick([1, 1, 1, 2]) };
    const options = { ...movement, algorithm: dice.pick(['jps', 'auto']), landmarks: dice.chance(0.4) };
    giveKernel(grid, movement, dice.pick([30, 5000]));
    const finder = createFinder(grid, options);
    for (let edits = 0; edits < 2; edits++) {
      const twin = grid.clone();
      const twinFinder = createFinder(twin, options);
      const dijkstra = createFinder(twin, { ...movement, algorithm: 'dijkstra' });
      // A short blocking search would go without landmarks that are not built yet, where a sliced one builds them.
      for (const each of [finder, twinFinder]) inJavaScript(each, ORIGIN, ORIGIN);
      // Enough searches between edits for the kernel to keep its jumps, and to use them.
      for (let round = 0; round < 16; round++) {
        const ends = [dice.place(grid), dice.place(grid)];
        const onRoute = inJavaScript(twinFinder, ...ends).path.filter(() => dice.chance(0.05));
        const avoid = dice.pick([[], [], onRoute, dice.times(0, 60, () => dice.point(grid))]);
        // Goals that are avoided make the query ask about more cells than its search avoids.
        ends[1] = [ends[1], ...avoid.slice(0, dice.pick([0, 4]))];
        const query = { avoid, maxCost: dice.pick([undefined, undefined, 40]) };
        const limited = { ...query, maxExpansions: dice.pick([undefined, undefined, undefined, 30]) };
        const result = finder.find(...ends, limited);
        // Repaired landmarks are not those of a new map, so they may lead to another path.
        if (edits === 0 || !options.landmarks)
          expect(result.path).toEqual(inJavaScript(twinFinder, ...ends, limited).path);
        if (edits === 0) expect(result).toEqual(inJavaScript(twinFinder, ...ends, limited));
        if (result.reason !== 'max-expansions') expectCost(result.cost, dijkstra.cost(...ends, query));
        expect(isWalkable(grid, result.path, movement)).toBe(result.cost < Infinity);
      }
      expect(tablesOf(twin, movement).kernel).toBeUndefined();
      dice.times(1, 20, edit);
    }
  });
  expect(runs.mock.calls.length).toBeGreaterThan(100);
});

it('serves a map only once it has been searched enough for its size', async () => {
  const [library, support] = await newCopy();
  const [large, small] = [new library.Grid(200, 200), new library.Grid(30, 30)];
  const search = (grid) => library.findPath(grid, ORIGIN, { x: 29, y: 29 }).cost;
  expect([search(large), search(small)]).toEqual([58, 58]);
  expect([large, small].map((grid) => support.tablesOf(grid).kernel !== undefined)).toEqual([true, false]);
  for (let round = 0; round < 100; round++) search(small);
  expect(support.tablesOf(small).kernel).toBeDefined();
  expect(search(small)).toBe(58);
});

it('lets 20,000 small grids be alive at once, with few kernels among them', async () => {
  const [library, support] = await newCopy();
  const grids = Array.from({ length: 20_000 }, () => new library.Grid(24, 24));
  let total = 0;
  for (const [index, grid] of grids.entries()) {
    const finder = library.createFinder(grid);
    for (let round = 0; round < (index < 200 ? 300 : 1); round++) total += finder.cost(ORIGIN, { x: 13, y: 13 });
  }
  expect(total).toBe((200 * 300 + 19_800) * 26);
  const kernelCount = grids.filter((grid) => support.tablesOf(grid).kernel).length;
  expect(kernelCount).toBeGreaterThan(0);
  expect(kernelCount).toBeLessThan(40);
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

it.skipIf(!hasSharedData)('does not copy the tables of a huge map for one long search', async () => {
  const { map, start, goals } = await loadMap(sharedPath('mazes', 'png', 'perfect4k.png'));
  expect([findPath(map, start, goals).cost, tablesOf(map).kernel]).toEqual([62_544, undefined]);
});
