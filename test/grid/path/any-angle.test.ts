import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Grid, isWalkable } from 'wayfast';
import { DIAGONAL_RULES, expectCost, forSeeds, randomMap, UNIFORM } from '../../support/grids';
import { Oracle } from '../../support/oracle';

function randomQuery(dice, mapOptions = {}) {
  const { grid, palette, edit } = randomMap(dice, { largest: 11, sides: dice.chance(0.3), ...mapOptions });
  const movement = {
    diagonal: dice.pick(DIAGONAL_RULES),
    size: dice.pick([1, 1, 1, 2]),
    costs: dice.chance(0.2) ? { [dice.pick(palette)]: dice.pick([0.5, Infinity]) } : undefined,
  };
  const avoid = dice.chance(0.2) ? dice.times(1, 4, () => dice.point(grid)) : undefined;
  const start = dice.place(grid);
  const options = { ...movement, avoid, closest: dice.chance(0.3) };
  return { grid, edit, movement, options, start, goal: dice.place(grid), oracle: new Oracle(grid, options, start) };
}

describe('line of sight', () => {
  it('agrees with clipping the segment to every cell', () => {
    forSeeds(600, (dice) => {
      const { grid, movement, start, goal } = randomQuery(dice);
      const expected = new Oracle(grid, movement);
      const isClear = expected.costAt(start) < Infinity && expected.segmentCost(start, goal) < Infinity;
      expect(isWalkable(grid, [start, goal], movement)).toBe(isClear);
    });
  });

  it.each([
    ['never', false, false],
    ['no-obstacles', false, false],
    ['at-most-one', true, false],
    ['always', true, true],
  ])('under %s touches one corner: %s, and squeezes between two: %s', (diagonal, pastOne, betweenTwo) => {
    const segment = [
      { x: 0, y: 0 },
      { x: 3, y: 1 },
    ];
    expect(isWalkable(Grid.fromText('..#.\n....'), segment, { diagonal })).toBe(pastOne);
    expect(isWalkable(Grid.fromText('..#.\n.#..'), segment, { diagonal })).toBe(betweenTwo);
  });

  it('sees a door shut on a path found earlier', () => {
    const grid = Grid.fromText('.#.\n...\n.#.');
    const { path } = findPath(grid, { x: 0, y: 0 }, { x: 2, y: 2 }, { output: 'waypoints' });
    expect(isWalkable(grid, path)).toBe(true);
    grid.setCost(1, 1, Infinity);
    expect(isWalkable(grid, path)).toBe(false);
    expect(isWalkable(grid, [])).toBe(false);
  });
});

describe('smoothing', () => {
  it('keeps the ends and the cost, stays out of walls and never makes a path more expensive', () => {
    forSeeds(500, (dice) => {
      const { grid, options, start, goal, oracle } = randomQuery(dice);
      const turnCost = dice.pick([0, 0, 0, 2]);
      const cells = findPath(grid, start, goal, { ...options, turnCost });
      const smooth = findPath(grid, start, goal, { ...options, turnCost, output: 'smooth' });
      expect({ ...smooth, path: [smooth.path[0], smooth.path.at(-1)] }).toEqual({
        ...cells,
        path: [cells.path[0], cells.path.at(-1)],
      });
      expect(oracle.weightedLength(smooth.path)).toBeLessThanOrEqual(oracle.weightedLength(cells.path) * (1 + 1e-9));
    });
  });

  it('crosses open ground in one segment, but keeps to the road through mud', () => {
    const [from, to] = [
      { x: 0, y: 0 },
      { x: 4, y: 2 },
    ];
    expect(findPath(new Grid(5, 3), from, to, { output: 'smooth' }).path).toEqual([from, to]);
    const road = Grid.fromText(['.....', '9999.', '9999.'].join('\n'));
    expect(findPath(road, from, to, { output: 'smooth' }).path).toEqual([from, { x: 4, y: 0 }, to]);
  });
});

describe('any-angle search', () => {
  it('finds a legal path whenever there is a route, and costs its weighted length', () => {
    forSeeds(500, (dice) => {
      const { grid, edit, options, start, goal, oracle } = randomQuery(dice);
      const { avoid, closest, ...movement } = options;
      const run = createFinder(grid, { ...movement, algorithm: 'any-angle' }).start(start, goal, { avoid, closest });
      const editsBetweenSlices = dice.pick([0, 1]);
      let result = run.advance({ expansions: 3 });
      for (; !result; result = run.advance({ expansions: 3 })) dice.times(0, editsBetweenSlices, edit);
      expect(result.status === 'found').toBe(oracle.cost(start, goal) < Infinity);
      if (result.path.length > 0) expectCost(result.cost, oracle.weightedLength(result.path));
    });
  });

  it('gives the cells that it crosses as legal steps', () => {
    forSeeds(200, (dice) => {
      const { grid, options, start, goal, oracle } = randomQuery(dice);
      const { path, cost } = findPath(grid, start, goal, { ...options, algorithm: 'any-angle', output: 'cells' });
      expect(path.length > 0 && oracle.pathCost(path) < Infinity).toBe(cost < Infinity);
    });
  });

  it.each([
    ['uniform', UNIFORM],
    ['weighted', [[1, 1, 2, 6]]],
  ])('averages within one percent of the shortest chain of segments on %s maps', (_, palettes) => {
    const excesses = [];
    forSeeds(25, (dice) => {
      const palette = dice.pick(palettes);
      const noise = () => (dice.chance(0.2) ? Infinity : dice.pick(palette));
      const grid = Grid.fromRows(Array(12).fill(Array(12).fill(0)), { cost: noise });
      const [start, goal, diagonal] = [dice.place(grid), dice.place(grid), dice.pick(DIAGONAL_RULES)];
      const shortest = new Oracle(grid, { diagonal }).anyAngleCost(start, goal);
      if (shortest === 0 || shortest === Infinity) return;
      excesses.push(findPath(grid, start, goal, { diagonal, algorithm: 'any-angle' }).cost / shortest - 1);
    });
    expect(Math.min(...excesses)).toBeGreaterThan(-1e-9);
    expect(excesses.reduce((sum, excess) => sum + excess) / excesses.length).toBeLessThan(0.01);
  });
});

describe('a path of cells', () => {
  it.each(['never', 'no-obstacles'])('keeps to the straight line over open ground, with diagonal %s', (diagonal) => {
    forSeeds(40, (dice) => {
      const grid = new Grid(200, 200);
      const [from, to] = [dice.point(grid), dice.point(grid)];
      const [across, down] = [to.x - from.x, to.y - from.y];
      const { path } = findPath(grid, from, to, { diagonal, algorithm: dice.pick(['auto', 'astar']) });
      const offLine = path.map(({ x, y }) => Math.abs((x - from.x) * down - (y - from.y) * across));
      expect(Math.max(...offLine)).toBeLessThanOrEqual(Math.hypot(across, down));
    });
  });
});
