import { describe, expect, it, vi } from 'vitest';
import { createFinder, findPath, Graph, Grid, generateMaze } from 'wayfast';
import { MovementCache } from '../../../src/grid/derived/movement-cache.js';
import { DistanceFlood } from '../../../src/grid/landmarks/distance-flood.js';
import { Landmarks } from '../../../src/grid/landmarks/landmarks.js';
import { DIAGONAL_RULES, Dice, expectCost, forSeeds, randomMap, SHIFTED_LAYOUTS } from '../../support/grids';
import { giveKernel } from '../../support/kernel';
import { cellsOf, keyOf, Oracle } from '../../support/oracle';

const ORIGIN = { x: 0, y: 0 };

function randomSetting(dice, largest) {
  const layout = dice.chance(0.75) ? 'square' : dice.pick(SHIFTED_LAYOUTS);
  const map = randomMap(dice, { largest, layout, sides: dice.chance(0.3) });
  const movement = {
    diagonal: /pointy|flat/.test(layout) ? 'never' : dice.pick(DIAGONAL_RULES),
    size: layout === 'square' ? dice.pick([1, 1, 2]) : 1,
    costs: dice.pick([undefined, undefined, { [map.palette[0]]: 2.7 }]),
  };
  const lower = () => {
    const { x, y } = dice.point(map.grid);
    map.grid.setCost(x, y, Math.min(map.grid.costAt(x, y), 9) * dice.pick([0.9, 0.3, 0.01]));
  };
  return { grid: map.grid, movement, edit: () => dice.pick([map.edit, map.edit, lower])() };
}

/** A wall across the map with a door in the middle, and a gap at the far end. */
function walledMap(side) {
  const grid = new Grid(side, side);
  for (let y = 0; y < side - 1; y++) grid.setCost(side / 2, y, Infinity);
  return { grid, door: [side / 2, 5], from: { x: side / 4, y: 5 }, to: { x: (side * 3) / 4, y: 5 } };
}

describe('under openings, closings and costs that fall', () => {
  it('never estimates more than the oracle’s cost, at any stage of building or rebuilding', () => {
    let checked = 0;
    forSeeds(150, (dice) => {
      const { grid, movement, edit } = randomSetting(dice, 11);
      const cache = MovementCache.of(grid.terrain, movement);
      const cellOf = ({ x, y }) => cache.shape.cellAt(x, y);
      for (let round = 0; round < 12; round++) {
        dice.times(0, 4, edit);
        cache.sync();
        Landmarks.of(cache).noteSearch(dice.between(0, 9000), 2, 1);
        if (!Landmarks.of(cache).update(dice.pick([40, 400, Infinity]))) continue;
        const start = dice.place(grid);
        const oracle = new Oracle(grid, movement, start);
        if (oracle.costAt(start) === Infinity) continue;
        const costs = oracle.costsFrom(start);
        const isTooHigh = (cell) =>
          Landmarks.of(cache).between(cellOf(start), cellOf(cell)) > costs.get(keyOf(cell)) * (1 + 1e-12);
        expect(cellsOf(grid).filter(isTooHigh)).toEqual([]);
        checked += 1;
      }
    });
    expect(checked).toBeGreaterThan(500);
  });

  it('gives Dijkstra’s costs on larger maps, with other searches paused meanwhile', () => {
    forSeeds(50, (dice) => {
      const { grid, movement, edit } = randomSetting(dice, 45);
      if (dice.chance(0.5)) giveKernel(grid, movement);
      const algorithm = dice.pick(['auto', 'auto', 'astar', 'bidirectional']);
      const finder = createFinder(grid, { ...movement, algorithm, landmarks: true });
      const dijkstra = createFinder(grid, { ...movement, algorithm: 'dijkstra' });
      for (let round = 0; round < 12; round++) {
        const [ends, others] = dice.times(2, 2, () => [dice.place(grid), dice.times(1, 2, () => dice.place(grid))]);
        const run = finder.start(...ends);
        while (!run.advance({ expansions: 60 })) expectCost(finder.cost(...others), dijkstra.cost(...others));
        expectCost(run.advance().cost, dijkstra.cost(...ends));
        expectCost(finder.cost(...ends), dijkstra.cost(...ends));
        dice.times(0, 12, edit);
      }
    });
  });
});

it('expands far fewer cells round a wall, and repairs its estimate when a door opens', () => {
  const { grid, door, from, to } = walledMap(80);
  const search = (landmarks) => findPath(grid, from, to, { algorithm: 'astar', landmarks });
  expect(search(true).stats.expanded).toBeLessThan(search(false).stats.expanded / 10);
  grid.setCost(...door, 1);
  expect(search(true).cost).toBe(40);
});

it('leaves a large repair to the next long search', () => {
  const { grid, door, from, to } = walledMap(80);
  const finder = createFinder(grid, { landmarks: true });
  finder.cost(from, to);
  grid.setCost(...door, 1);
  const expand = vi.spyOn(DistanceFlood.prototype, 'expand');
  expect(finder.cost(ORIGIN, { x: 2, y: 0 })).toBe(2);
  expect(expand.mock.calls.length).toBeLessThan(100);
  expect(finder.cost(from, to)).toBe(40);
  expect(expand.mock.calls.length).toBeGreaterThan(1000);
  expand.mockRestore();
});

it('spends a bounded share on repairs when every edit shortens half the map’s distances', () => {
  const { grid, from, to } = walledMap(80);
  const finder = createFinder(grid, { landmarks: true });
  finder.cost(from, to);
  const expand = vi.spyOn(DistanceFlood.prototype, 'expand');
  for (let y = 78; y >= 5; y--) {
    grid.setCost(40, y, 1);
    expect(finder.cost(from, to)).toBe(40 + 2 * (y - 5));
  }
  expect(expand.mock.calls.length).toBeLessThan(8 * 80 * 80);
  expand.mockRestore();
});

it('grows tight again after a door has closed, a little with each search', () => {
  const { grid, door, from, to } = walledMap(80);
  grid.setCost(...door, 1);
  const finder = createFinder(grid, { algorithm: 'astar', landmarks: true });
  finder.cost(from, to);
  grid.setCost(...door, Infinity);
  const expanded = Array.from({ length: 400 }, () => finder.find(from, to).stats.expanded);
  expect(expanded[1]).toBe(expanded[0]);
  expect(expanded.at(-1)).toBeLessThan(expanded[0] / 3);
});

it('builds within the budgets of sliced searches, which do not wait for it', () => {
  const { grid, from, to } = walledMap(80);
  const finder = createFinder(grid, { algorithm: 'astar', landmarks: true });
  const expanded = Array.from({ length: 30 }, () => {
    const run = finder.start(from, to);
    while (!run.advance({ expansions: 100 }));
    return run.stats.expanded;
  });
  expect(expanded[0]).toBe(findPath(grid, from, to, { algorithm: 'astar' }).stats.expanded);
  expect(expanded.at(-1)).toBeLessThan(expanded[0] / 10);
});

it('helps on every island, on rough terrain, and where distances are too long for 16 bits at full precision', () => {
  const dice = new Dice(5);
  const islands = Grid.fromRows(Array(90).fill(Array(181).fill(0)), {
    cost: (_, x) => (x === 90 ? Infinity : dice.between(1, 9)),
  });
  const { map: maze, start, goal } = generateMaze(250, 250, { seed: 1 });
  for (const [map, from, to] of [
    [islands, ORIGIN, { x: 80, y: 80 }],
    [islands, { x: 95, y: 80 }, { x: 175, y: 3 }],
    [maze, start, goal],
  ]) {
    const [plain, guided] = [false, true].map((landmarks) => findPath(map, from, to, { landmarks }));
    expectCost(guided.cost, plain.cost);
    expect(guided.stats.expanded).toBeLessThan(0.6 * plain.stats.expanded);
  }
});

it('copes with a map that starts as all walls', () => {
  const grid = Grid.fromText('###');
  const finder = createFinder(grid, { landmarks: true });
  expect(finder.find(ORIGIN, { x: 2, y: 0 }).reason).toBe('start-blocked');
  for (const x of [0, 1, 2]) grid.setCost(x, 0, 2);
  expect(finder.cost(ORIGIN, { x: 2, y: 0 })).toBe(4);
});

it.each([
  [new Grid(2, 2), { algorithm: 'dijkstra' }, 'landmarks'],
  [new Grid(2, 2), { algorithm: 'any-angle' }, 'landmarks'],
  [new Grid(2, 2), { heuristic: 'zero' }, 'heuristic'],
  [Graph.fromEdges([[0, 1, 1]]), {}, 'landmarks'],
])('refuses a combination that it cannot serve (%#)', (map, options, option) => {
  expect(() => createFinder(map, { ...options, landmarks: true })).toThrow(
    expect.objectContaining({ code: 'unsupported-option', details: { option } }),
  );
});
