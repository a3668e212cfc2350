import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Grid, isWalkable } from 'wayfast';
import { DIAGONAL_RULES, expandWaypoints, expectCost, forSeeds, randomMap, SHIFTED_LAYOUTS } from '../../support/grids';
import { giveKernel } from '../../support/kernel';
import { cellsOf, distanceBetween, keyOf, Oracle } from '../../support/oracle';

const EXACT = ['auto', 'astar', 'jps', 'dijkstra', 'bidirectional', 'idastar'];
const INEXACT = ['greedy', 'bfs', 'dfs', 'cheapest-dfs', 'local-best-first'];

/** Holds a result against the Contract, for the map as it is now. */
function checkResult(result, grid, start, goals, options) {
  const oracle = new Oracle(grid, options, start);
  const { maxCost = Infinity, weight = 1, closest, algorithm } = options;
  const isExact = !INEXACT.includes(algorithm);
  const costs = oracle.costsFrom(start);
  const costTo = (cell) => costs.get(keyOf(cell)) ?? Infinity;
  const optimum = Math.min(...goals.map(costTo));
  const isWithinReach = (cost) => cost < Infinity && cost <= maxCost * (1 + 1e-12);
  const goalsBlocked = goals.every((goal) => oracle.costAt(goal) === Infinity);
  const reasons = optimum < Infinity ? [] : [goalsBlocked ? 'goal-blocked' : 'no-route'];
  if (maxCost < Infinity) reasons.push('max-cost');

  if (oracle.costAt(start) === Infinity) {
    expect(result).toMatchObject({ status: 'unreachable', reason: 'start-blocked', path: [], cost: Infinity });
    return;
  }
  if (!isWithinReach(optimum) && !closest) {
    expect(reasons).toContain(result.reason);
    expect(result).toMatchObject({
      status: result.reason === 'max-cost' ? 'stopped' : 'unreachable',
      path: [],
      cost: Infinity,
    });
    return;
  }
  const cells = options.output === 'waypoints' ? expandWaypoints(result.path) : result.path;
  const end = cells.at(-1);
  expect(result.status).toBe(isWithinReach(optimum) ? 'found' : 'partial');
  expect(cells[0]).toEqual(start);
  expectCost(result.cost, oracle.pathCost(cells));
  expect(isWithinReach(result.cost)).toBe(true);
  expect(isWalkable(grid, result.path, { diagonal: options.diagonal, size: options.size, costs: options.costs })).toBe(
    true,
  );
  let best = optimum;
  if (result.status === 'found') {
    expect(goals).toContainEqual(end);
    expect(result).not.toHaveProperty('reason');
  } else {
    const gap = (cell) => Math.min(...goals.map((goal) => distanceBetween(grid, cell, goal)));
    const reachable = cellsOf(grid).filter((cell) => isWithinReach(costTo(cell)));
    const least = Math.min(...reachable.map(gap));
    expect(gap(end)).toBeCloseTo(least, 9);
    expect(reasons).toContain(result.reason);
    best = Math.min(...reachable.filter((cell) => gap(cell) < least + 1e-9).map(costTo));
  }
  if (isExact && weight === 1) expectCost(result.cost, best);
  else if (isExact) expect(result.cost).toBeLessThanOrEqual(best * weight * (1 + 1e-9));
}

/** A map and every option that the algorithm can honour on it, each present or not by chance. */
function randomCombination(dice, algorithm) {
  const jumps = algorithm === 'jps';
  const layout = !jumps && dice.chance(0.25) ? dice.pick(SHIFTED_LAYOUTS) : 'square';
  const sometimes = (allowed, make) => (allowed && dice.chance(0.3) ? make() : undefined);
  const map = randomMap(dice, {
    largest: 9,
    layout,
    sides: dice.chance(0.3),
  });
  const finder = {
    algorithm,
    diagonal: /pointy|flat/.test(layout) ? undefined : dice.pick(DIAGONAL_RULES),
    size: sometimes(layout === 'square', () => dice.between(2, 3)),
    costs: sometimes(true, () => ({ [dice.pick(map.palette)]: dice.pick([0.5, 4, Infinity]) })),
    turnCost: sometimes(!jumps, () => dice.pick([0.01, 1, 7])),
    landmarks: sometimes(!['dijkstra', 'bfs', 'dfs', 'cheapest-dfs'].includes(algorithm), () => true),
    weight: sometimes(['auto', 'astar', 'jps', 'idastar'].includes(algorithm), () => dice.pick([1.1, 2, 5])),
  };
  const query = {
    output: sometimes(layout === 'square', () => 'waypoints'),
    closest: sometimes(true, () => true),
    avoid: sometimes(true, () => dice.times(0, 6, () => dice.point(map.grid))),
    maxCost: sometimes(true, () => dice.between(0, 12) * map.palette[0]),
    trace: sometimes(dice.chance(0.4), () => () => {}),
  };
  if (dice.chance(0.5)) giveKernel(map.grid, finder);
  const goals = dice.times(1, dice.pick([1, 1, 3, 20]), () => dice.place(map.grid));
  return { ...map, finder, query, start: dice.place(map.grid), goals };
}

describe.each([...EXACT, ...INEXACT])('%s', (algorithm) => {
  it.each(DIAGONAL_RULES)('agrees with the oracle between edits, with diagonal %s', (diagonal) => {
    forSeeds(algorithm === 'auto' || algorithm === 'jps' ? 40 : 10, (dice) => {
      const { grid, edit } = randomMap(dice, { largest: algorithm === 'idastar' ? 9 : 18 });
      if (dice.chance(0.5)) giveKernel(grid, { diagonal });
      const finder = createFinder(grid, { algorithm, diagonal });
      for (let round = 0; round < 3; round++) {
        const [start, goal, output] = [dice.place(grid), dice.place(grid), dice.pick(['cells', 'waypoints'])];
        const result = finder.find(start, goal, { output });
        checkResult(result, grid, start, [goal], { algorithm, diagonal, output });
        expect(finder.cost(start, goal)).toBe(result.cost);
        dice.times(0, 6, edit);
      }
    });
  });

  it('agrees with the oracle under any combination of options', () => {
    forSeeds(algorithm === 'auto' ? 400 : 100, (dice) => {
      const { grid, edit, finder, query, start, goals } = randomCombination(dice, algorithm);
      const options = { ...finder, ...query };
      checkResult(findPath(grid, start, goals, options), grid, start, goals, options);
      dice.times(1, 5, edit);
      checkResult(findPath(grid, start, goals, options), grid, start, goals, options);
    });
  });

  it('is right for the map as it is on return, however it was edited between slices', () => {
    forSeeds(algorithm === 'auto' ? 600 : 100, (dice) => {
      const { grid, edit, finder, query, start, goals } = randomCombination(dice, algorithm);
      const run = createFinder(grid, finder).start(start, goals, query);
      let result = run.advance({ expansions: dice.between(0, 3) });
      while (!result) {
        dice.times(0, 2, edit);
        result = run.advance({ expansions: dice.between(1, 4) });
      }
      checkResult(result, grid, start, goals, { ...finder, ...query });
    });
  });
});

describe.each(['auto', 'astar', 'jps', 'bidirectional'])('%s with a chosen heuristic', (algorithm) => {
  it('stays exact under any admissible one, consistent or not', () => {
    forSeeds(100, (dice) => {
      const { grid } = randomMap(dice, { largest: 9 });
      const [start, goal, diagonal] = [dice.place(grid), dice.place(grid), dice.pick(DIAGONAL_RULES)];
      const exact = createFinder(grid, { diagonal, algorithm: 'dijkstra' });
      const shares = cellsOf(grid).map(() => dice.pick([0, 0.5, 1]));
      // It searches the same map from inside the search.
      const erratic = (point, to) => Math.min(1e9, exact.cost(point, to)) * shares[point.y * grid.width + point.x];
      const heuristic = dice.pick([erratic, erratic, 'octile', 'euclidean', 'chebyshev', 'zero']);
      const options = { algorithm, diagonal, heuristic };
      checkResult(findPath(grid, start, goal, options), grid, start, [goal], options);
    });
  });
});

describe.each(DIAGONAL_RULES)('on maps too large for the oracle, with diagonal %s', (diagonal) => {
  function compareBetweenEdits(dice, grid, edit) {
    const [plain, ...fast] = ['dijkstra', 'auto', 'jps'].map((algorithm) =>
      createFinder(grid, { algorithm, diagonal }),
    );
    for (let round = 0; round < 10; round++) {
      const [start, goal] = [dice.place(grid), dice.place(grid)];
      const optimum = plain.cost(start, goal);
      for (const finder of fast) {
        const { cost, path } = finder.find(start, goal);
        expectCost(cost, optimum);
        expect(isWalkable(grid, path, { diagonal })).toBe(optimum < Infinity);
      }
      edit();
    }
  }

  it('jumps cost what Dijkstra does', () => {
    forSeeds(40, (dice) => {
      const { grid, edit } = randomMap(dice, { largest: 70 });
      compareBetweenEdits(dice, grid, () => dice.times(0, 30, edit));
    });
  });

  it('so do long jumps, and walks that are cut short', () => {
    forSeeds(6, (dice) => {
      const grid = new Grid(
        ...dice.pick([
          [2300, 9],
          [9, 2300],
          [150, 150],
        ]),
      );
      const palette = dice.pick([
        [Infinity, Infinity, 1],
        [Infinity, 1, 0.5, 3],
      ]);
      compareBetweenEdits(dice, grid, () => {
        const [corner, cost] = [dice.point(grid), dice.pick(palette)];
        for (const { x, y } of cellsOf({ width: dice.between(1, 7), height: dice.between(1, 7) })) {
          grid.setCost((corner.x + x) % grid.width, (corner.y + y) % grid.height, cost);
        }
      });
    });
  });
});
