/** `closest` with many goals. */
import { describe, expect, it } from 'vitest';
import { createFinder, Grid } from 'wayfast';
import { QueryView } from '../../../src/grid/derived/query-view';
import { Shape } from '../../../src/grid/map/shape';
import { expectCost, forSeeds, randomMap, SHIFTED_LAYOUTS } from '../../support/grids';
import { cellsOf, distanceBetween, keyOf, Oracle } from '../../support/oracle';
import { countCalls } from '../../support/work';

const ORIGIN = { x: 0, y: 0 };
const LOOKS = [
  [QueryView, 'isOpen'],
  [Shape, 'squaredSpan'],
];

function build(grid, isWall) {
  for (const { x, y } of cellsOf(grid)) if (isWall(x, y)) grid.setCost(x, y, Infinity);
}

/** Two columns, because a step on a staggered map may cross one. */
const divide = (grid) => build(grid, (x) => x >> 1 === grid.width >> 2);
const fillHalf = (grid) => build(grid, (x) => x >= grid.width >> 1);

/** Each puts the right of the map out of reach, and may return query options. */
const CASES = {
  'blocked goals': fillHalf,
  'walled-off goals': divide,
  'a small region': (grid) => build(grid, (x) => x >> 1 === grid.width >> 5),
  'stale regions': (grid) => {
    createFinder(grid).cost(ORIGIN, ORIGIN);
    for (let y = 0; y < grid.height; y++) {
      for (const x of [0, 1]) grid.setCost(grid.width / 2 + x, y, Infinity);
      createFinder(grid).cost(ORIGIN, ORIGIN);
    }
  },
  'a one-way cell': (grid) => {
    divide(grid);
    grid.setOneWay(5, 5, []);
  },
  avoid: (grid) => ({ avoid: cellsOf(grid).filter(({ x }) => x >> 1 === grid.width >> 2) }),
  maxCost: (grid) => ({ maxCost: grid.width / 2 }),
  maxExpansions: (grid) => {
    divide(grid);
    return { maxExpansions: (grid.width * grid.height) / 4 };
  },
};

function farGoals(name, side, layout) {
  const grid = new Grid(side, side, { layout });
  const query = { closest: true, ...CASES[name](grid) };
  const goals = cellsOf(grid).filter(({ x }) => x >= side - side / 32);
  const finder = createFinder(grid);
  finder.cost(ORIGIN, ORIGIN);
  return { grid, goals, start: () => finder.start(ORIGIN, goals, query) };
}

describe.each(['square', 'pointy-odd', 'staggered-columns-even'])('on a %s map', (layout) => {
  it.each(Object.keys(CASES))('work grows with the map and the goals, with %s', (name) => {
    const [small, large] = [96, 192].map((side) => {
      const run = farGoals(name, side, layout).start();
      return countCalls(LOOKS, () => expect(run.advance().status).toBe('partial'));
    });
    expect(large / small).toBeLessThan(4.8);
  });

  it.each(Object.keys(CASES))('no slice does much more than read the goals, with %s', (name) => {
    const { goals, start } = farGoals(name, 128, layout);
    const run = start();
    for (let isDone = false; !isDone; ) {
      const before = run.stats.expanded;
      const looks = countCalls(LOOKS, () => {
        isDone = run.advance({ expansions: 32 }) !== undefined;
      });
      expect(looks).toBeLessThan(4 * goals.length + 6000);
      expect(run.stats.expanded - before).toBeLessThanOrEqual(32);
    }
    const { path, cost, reason } = start().advance();
    expect(run.advance()).toMatchObject({ path, cost, reason });
  });
});

it('returns from a slice of time while it is still looking round the goals', () => {
  const run = farGoals('blocked goals', 128).start();
  expect(run.advance({ milliseconds: 0 })).toBeUndefined();
  expect(run.stats.expanded).toBe(0);
});

it('finishes though the map is edited after every slice', () => {
  const { grid, start } = farGoals('blocked goals', 128);
  const run = start();
  let frames = 1;
  for (; !run.advance({ expansions: 8 }) && frames < 100; frames++) grid.setCost(0, 127, 1 + frames);
  expect(frames).toBeLessThan(100);
  expect(run.advance()).toMatchObject({ cost: 63, reason: 'goal-blocked' });
});

it('looks at only a few cells for one goal beside a wall', () => {
  const grid = new Grid(512, 512);
  grid.setCost(3, 0, Infinity);
  const run = createFinder(grid).start(ORIGIN, { x: 3, y: 0 }, { closest: true });
  expect(countCalls(LOOKS, () => expect(run.advance({ expansions: 8 }).cost).toBe(2))).toBeLessThan(50);
});

it('ends at the cheapest of the nearest cells, however it is sliced and edited', () => {
  forSeeds(120, (dice) => {
    const layout = dice.pick(['square', dice.pick(SHIFTED_LAYOUTS)]);
    const { grid, edit } = randomMap(dice, { largest: 36, layout, sides: dice.chance(0.2) });
    const finder = createFinder(grid, { algorithm: dice.pick(['auto', 'astar', 'bidirectional']) });
    if (dice.chance(0.5)) finder.cost(ORIGIN, ORIGIN);
    dice.pick([divide, fillHalf])(grid);
    grid.setCost(0, 0, 1);
    const goals = dice.times(1, 300, () => ({
      ...dice.point(grid),
      x: dice.between((grid.width * 3) >> 2, grid.width - 1),
    }));
    const avoid = dice.pick([undefined, undefined, [dice.point(grid)]]);
    const maxCost = dice.pick([Infinity, Infinity, 12.345]);
    const run = finder.start(ORIGIN, goals, { closest: true, avoid, maxCost });
    const edits = dice.pick([0, 0, 1]);
    while (!run.advance({ expansions: dice.between(1, 30) })) dice.times(0, edits, edit);
    const { path, cost } = run.advance();

    const oracle = new Oracle(grid, { avoid }, ORIGIN);
    const costs = oracle.costsFrom(ORIGIN);
    const gap = (cell) => Math.min(...goals.map((goal) => distanceBetween(grid, cell, goal)));
    const reached = cellsOf(grid).filter((cell) => costs.get(keyOf(cell)) <= maxCost);
    const least = Math.min(...reached.map(gap));
    const nearest = reached.filter((cell) => gap(cell) < least + 1e-9);
    expectCost(cost, Math.min(...nearest.map((cell) => costs.get(keyOf(cell)))));
    if (reached.length === 0) return;
    expect(nearest).toContainEqual(path.at(-1));
    expectCost(cost, oracle.pathCost(path));
  });
});
