/** Any-angle searches on maps wider than the longest segment that the search follows. */
import { expect, it } from 'vitest';
import { createFinder, findPath, Grid } from 'wayfast';
import { Terrain } from '../../../src/grid/map/terrain';
import { DIAGONAL_RULES, Dice, expectCost, forSeeds } from '../../support/grids';
import { cellsOf, Oracle } from '../../support/oracle';
import { countCalls } from '../../support/work';

const ANY_ANGLE = { algorithm: 'any-angle', diagonal: 'no-obstacles' };

/** Each is given a map, its cells in the way of the straight line, and dice. It may return query options. */
const DETOURS = {
  'a wall': (grid, line) => build(grid, line),
  'a cup': (grid, line) => {
    const rim = line.at(-1);
    build(grid, [...line, ...line.slice(0, grid.width / 3).map(({ y }) => ({ x: rim.x - y, y: rim.y }))]);
  },
  'scattered walls': (grid, line, dice) =>
    build(grid, [...line, ...cellsOf(grid).filter(({ y }) => y > 0 && dice.chance(0.003))]),
  'patches of terrain': (grid, line) => {
    const patch = (coordinate) => Math.floor((3 * coordinate) / grid.width);
    for (const { x, y } of cellsOf(grid)) grid.setCost(x, y, 1 + ((patch(x) + 2 * patch(y)) % 3));
    build(grid, line);
  },
  'another cost in every cell': (grid, line, dice) => {
    for (const { x, y } of cellsOf(grid)) grid.setCost(x, y, 1 + dice.fraction() / 1000);
    build(grid, line);
  },
  'a thin wall': (grid, line) => {
    for (const { x, y } of line) grid.setThinWall(x, y, 'right');
  },
  'avoided cells': (_, line) => ({ avoid: line }),
};

function build(grid, walls) {
  for (const { x, y } of walls) grid.setCost(x, y, Infinity);
}

function lineAcross(side) {
  return Array.from({ length: side - side / 8 }, (_, y) => ({ x: side / 2, y }));
}

it.each(Object.keys(DETOURS))('reads cells in proportion to the map, with %s', (name) => {
  const [small, large] = [128, 256].map((side) => {
    const grid = new Grid(side, side);
    const query = DETOURS[name](grid, lineAcross(side), new Dice(1));
    const finder = createFinder(grid, ANY_ANGLE);
    const [from, to] = [side / 8, side - side / 8].map((x) => ({ x, y: 0 }));
    finder.cost(from, from);
    return countCalls([[Terrain, 'costAt']], () => expect(finder.find(from, to, query).status).toBe('found'));
  });
  expect(small).toBeGreaterThan(128 * 128);
  expect(large / small).toBeLessThan(4.8);
});

it('crosses open ground in one segment, however long', () => {
  forSeeds(20, (dice) => {
    const grid = new Grid(400, 400);
    const ends = [
      { x: 0, y: dice.between(0, 399) },
      { x: dice.between(1, 399), y: dice.between(0, 399) },
    ];
    const { path, cost } = findPath(grid, ...ends, ANY_ANGLE);
    expect(path).toEqual(ends);
    expectCost(cost, Math.hypot(ends[1].x, ends[1].y - ends[0].y));
  });
});

it('turns only at the end of a long wall, and is near the shortest', () => {
  const grid = new Grid(256, 256);
  build(grid, lineAcross(256));
  const { path, cost } = findPath(grid, { x: 28, y: 10 }, { x: 228, y: 10 }, ANY_ANGLE);
  for (const { x, y } of path.slice(1, -1)) expect(Math.hypot(x - 128, y - 224)).toBeLessThan(3);
  // A string pulled round the corners of the wall is shorter than any path through cell centres.
  expect(cost / (2 * Math.hypot(99.5, 213.5) + 1)).toBeLessThan(1.005);
});

it('gives long paths that can be walked and cost the sum of their segments, however it is sliced', () => {
  forSeeds(60, (dice) => {
    const grid = new Grid(dice.between(50, 110), dice.between(2, 12));
    const edit = () => {
      const { x, y } = dice.point(grid);
      if (x === 0) return;
      if (dice.chance(0.3)) grid.setThinWall(x, y, dice.pick(['right', 'down']));
      else grid.setCost(x, y, dice.pick([Infinity, 1, 1.1, 3]));
    };
    dice.times(0, 12, edit);
    const [from, to] = [0, grid.width - 1].map((x) => ({ x, y: dice.point(grid).y }));
    const diagonal = dice.pick(DIAGONAL_RULES);
    const query = {
      closest: true,
      avoid: dice.times(0, 2, () => dice.point(grid)),
      maxCost: dice.pick([45, Infinity]),
    };
    const finder = createFinder(grid, { algorithm: 'any-angle', diagonal });
    const run = finder.start(from, to, query);
    const edits = dice.pick([0, 1]);
    while (!run.advance({ expansions: 20 })) dice.times(0, edits, edit);
    const { path, cost, status } = run.advance();
    const oracle = new Oracle(grid, { diagonal, avoid: query.avoid }, from);
    expectCost(cost, oracle.weightedLength(path));
    expect(cost).toBeLessThanOrEqual(Math.min(query.maxCost * (1 + 1e-9), Number.MAX_VALUE));
    expect(status === 'found').toBe(query.maxCost === Infinity && oracle.cost(from, to) < Infinity);
    if (edits > 0) return;
    expect(finder.find(from, to, query)).toMatchObject({ path, cost });
    expect(finder.cost(from, to, query)).toBe(cost);
  });
});
