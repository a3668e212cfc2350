/** Portals, wrap, `diagonalCost`, `extraCost` and `within`, alone and together, against the oracle. */
import { describe, expect, it } from 'vitest';
import { createFinder, findPath, isWalkable } from 'wayfast';
import { expandWaypoints, expectCost, forSeeds } from '../../support/grids.js';
import { giveKernel, tablesOf } from '../../support/kernel.js';
import { cellsOf, distanceRound, keyOf, Oracle } from '../../support/oracle.js';
import { randomQuery, randomWorld } from '../../support/worlds.js';

function randomCase(dice, options) {
  const world = randomWorld(dice, options);
  const { grid } = world;
  const goals = dice.times(1, dice.pick([1, 1, 3, 20]), () => dice.place(grid));
  return { ...world, from: dice.place(grid), goals, query: randomQuery(dice, grid) };
}

function expectPath(result, oracle, from, goals) {
  if (result.cost === Infinity) return expect(result.path).toEqual([]);
  expect(result.path[0]).toEqual(from);
  expect(oracle.endsFor(goals).map(keyOf)).toContain(keyOf(result.path.at(-1)));
  expectCost(oracle.pathCost(result.path, result.portals), result.cost);
}

function expectCheapest(result, oracle, from, goals) {
  expectCost(result.cost, oracle.cost(from, goals));
  expectPath(result, oracle, from, goals);
}

describe('exact searches', () => {
  it.each(['auto', 'astar', 'jps', 'dijkstra', 'bidirectional', 'idastar'])(
    '%s finds the cheapest path, also after edits',
    (algorithm) => {
      forSeeds(250, (dice) => {
        const { grid, movement, from, goals, query, edit } = randomCase(dice, { layouts: algorithm !== 'jps' });
        const turnCost = algorithm !== 'jps' && dice.chance(0.2) ? 0.7 : 0;
        const landmarks = algorithm !== 'dijkstra' && dice.chance(0.3);
        const heuristic = !landmarks && algorithm !== 'dijkstra' && dice.chance(0.2) ? 'euclidean' : undefined;
        const finder = createFinder(grid, { ...movement, algorithm, turnCost, landmarks, heuristic });
        for (let round = 0; round < 3; round++) {
          const oracle = new Oracle(grid, { ...movement, ...query, turnCost }, from);
          expectCheapest(finder.find(from, goals, query), oracle, from, goals);
          dice.times(1, 3, edit);
        }
      });
    },
  );

  it('jumps to the same path in the kernel as in slices, on larger maps', () => {
    let kernels = 0;
    forSeeds(150, (dice) => {
      const { grid, movement, edit } = randomWorld(dice, {
        largest: 30,
        layouts: false,
        wrap: dice.pick([undefined, undefined, 'both']),
      });
      const options = { ...movement, size: 1, algorithm: 'jps', landmarks: dice.chance(0.3) };
      const finder = createFinder(grid, options);
      giveKernel(grid, options);
      for (let round = 0; round < 2; round++) {
        const from = dice.place(grid);
        const avoid = dice.chance(0.3) ? dice.times(1, 12, () => dice.point(grid)) : undefined;
        const oracle = new Oracle(grid, { ...options, avoid }, from);
        const costs = oracle.costsFrom(from);
        for (const to of dice.times(8, 8, () => dice.place(grid))) {
          const result = finder.find(from, to, { avoid });
          expectCost(result.cost, costs.get(keyOf(to)) ?? Infinity);
          expectPath(result, oracle, from, to);
          if (options.landmarks) continue;
          const { path, portals } = finder.start(from, to, { avoid }).advance({ expansions: 1e6 });
          expect({ path, portals }).toEqual({ path: result.path, portals: result.portals });
        }
        dice.times(1, 4, edit);
      }
      if (grid.portals().length > 0 && tablesOf(grid, options).searchesSinceEdit > 0) kernels += 1;
    });
    expect(kernels).toBeGreaterThan(20);
  });

  it('answers for the map as it is at the last slice', () => {
    forSeeds(400, (dice) => {
      const { grid, movement, from, goals, query, edit } = randomCase(dice, { largest: 14 });
      const options = { ...movement, turnCost: dice.pick([0, 0, 0, 1]) };
      const run = createFinder(grid, options).start(from, goals, query);
      let result = run.advance({ expansions: 2 });
      while (!result) {
        if (dice.chance(0.5)) edit();
        result = run.advance({ expansions: 2 });
      }
      expectCheapest(result, new Oracle(grid, { ...options, ...query }, from), from, goals);
    });
  });

  it('never lets f fall along a trace, so the estimate is consistent', () => {
    forSeeds(300, (dice) => {
      const { grid, movement, from, goals, query } = randomCase(dice, { largest: 16 });
      let last = 0;
      const trace = ({ type, f }) => {
        if (type !== 'expand') return;
        expect(f).toBeGreaterThanOrEqual(last * (1 - 1e-9));
        last = f;
      };
      findPath(grid, from, goals, { ...movement, ...query, trace, landmarks: dice.chance(0.3) });
    });
  });
});

describe('inexact searches', () => {
  it('give a path of the cost that they report, whenever there is one', () => {
    forSeeds(500, (dice) => {
      const { grid, movement, from, goals, query } = randomCase(dice);
      const method = dice.pick([
        ...['bfs', 'dfs', 'greedy', 'cheapest-dfs', 'local-best-first'].map((algorithm) => ({ algorithm })),
        { weight: 2 },
        { heuristic: () => 3 },
      ]);
      const oracle = new Oracle(grid, { ...movement, ...query }, from);
      const result = findPath(grid, from, goals, { ...movement, ...query, ...method });
      const least = oracle.cost(from, goals);
      expect(result.cost < Infinity).toBe(least < Infinity);
      if (method.weight) expect(result.cost).toBeLessThanOrEqual(2 * least * (1 + 1e-9));
      expectPath(result, oracle, from, goals);
    });
  });
});

describe('closest', () => {
  it('ends at the cheapest of the reachable cells nearest a goal, the shorter way round', () => {
    forSeeds(600, (dice) => {
      const { grid, movement, from, query, edit } = randomCase(dice);
      const goals = dice.times(1, 3, () => dice.point(grid));
      const finder = createFinder(grid, movement);
      for (let round = 0; round < 2; round++, edit()) {
        const oracle = new Oracle(grid, { ...movement, ...query }, from);
        const result = finder.find(from, goals, { ...query, closest: true });
        const costs = oracle.costsFrom(from);
        if (costs.size === 0 || oracle.cost(from, goals) < Infinity) {
          expectCheapest(result, oracle, from, goals);
          expect(result.status).not.toBe('partial');
          continue;
        }
        const gapOf = (cell) => Math.min(...goals.map((goal) => distanceRound(grid, cell, goal)));
        const reached = cellsOf(grid).filter((cell) => costs.has(keyOf(cell)));
        const least = Math.min(...reached.map(gapOf));
        const nearest = reached.filter((cell) => gapOf(cell) < least + 1e-9);
        expect(result.status).toBe('partial');
        expect(nearest).toContainEqual(result.path.at(-1));
        expectCost(result.cost, Math.min(...nearest.map((cell) => costs.get(keyOf(cell)))));
        expectCost(oracle.pathCost(result.path, result.portals), result.cost);
      }
    });
  });
});

describe('outputs', () => {
  const endsOfPortals = ({ path, portals = [] }) => portals.map((index) => path.slice(index, index + 2));

  it('list both ends of the same portals, and can be walked', () => {
    forSeeds(400, (dice) => {
      const { grid, movement, from, goals, query } = randomCase(dice, { largest: 20 });
      const finder = createFinder(grid, movement);
      const cells = finder.find(from, goals, query);
      for (const output of grid.layout === 'square' ? ['cells', 'waypoints', 'smooth'] : ['cells', 'waypoints']) {
        const result = finder.find(from, goals, { ...query, output });
        expect(result.cost).toBe(cells.cost);
        expect(endsOfPortals(result)).toEqual(endsOfPortals(cells));
        expect(isWalkable(grid, result.path, movement)).toBe(cells.cost < Infinity);
      }
    });
  });

  it('give waypoints that cost as much as the cells', () => {
    forSeeds(300, (dice) => {
      const { grid, movement, from, goals, query } = randomCase(dice, { largest: 20, layouts: false, wrap: undefined });
      const { path, cost, portals = [] } = findPath(grid, from, goals, { ...movement, ...query, output: 'waypoints' });
      if (cost === Infinity) return;
      const legs = [-1, ...portals].map((last, leg) =>
        expandWaypoints(path.slice(last + 1, (portals[leg] ?? Infinity) + 1)),
      );
      const entrances = portals.map((_, leg) => legs.slice(0, leg + 1).flat().length - 1);
      expectCost(new Oracle(grid, { ...movement, ...query }, from).pathCost(legs.flat(), entrances), cost);
    });
  });

  it('never cost more smoothed or at any angle, where a segment crosses no seam', () => {
    forSeeds(300, (dice) => {
      const { grid, movement: given, from, goals } = randomCase(dice, { largest: 16, layouts: false });
      const movement = { ...given, diagonalCost: undefined };
      const oracle = new Oracle(grid, movement, from);
      const lengthOf = ({ path, portals = [] }) =>
        path.slice(1).reduce((sum, to, index) => {
          const isPortal = portals.includes(index);
          const asMove = oracle.pathCost([path[index], to], isPortal ? [0] : []);
          return (
            sum + (isPortal ? asMove : Math.min(grid.wrap ? asMove : Infinity, oracle.segmentCost(path[index], to)))
          );
        }, 0);
      const smoothed = findPath(grid, from, goals, { ...movement, output: 'smooth' });
      const direct = findPath(grid, from, goals, { ...movement, algorithm: 'any-angle' });
      expect(direct.status).toBe(smoothed.status);
      if (direct.status !== 'found') return;
      expect(lengthOf(direct)).toBeLessThan(Infinity);
      expect(lengthOf(smoothed)).toBeLessThan(Infinity);
      if (!grid.wrap) expectCost(direct.cost, lengthOf(direct));
      // A segment is priced between centres, so on terrain half of each end cell counts differently.
      if (cellsOf(grid).every((cell) => [1, Infinity].includes(oracle.costAt(cell)))) {
        expect(lengthOf(smoothed)).toBeLessThanOrEqual(smoothed.cost * (1 + 1e-9));
      }
    });
  });
});
