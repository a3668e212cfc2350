import { describe, expect, it } from 'vitest';
import { findPath, findPaths, Grid, generateMaze, isWalkable, Maze, prepare } from 'wayfast';
import { DIAGONAL_RULES, forSeeds, randomMap, SHIFTED_LAYOUTS } from '../support/grids.js';
import { cellsOf, keyOf, Oracle } from '../support/oracle.js';
import { everyPath, expectCheapest } from './support.js';

const cellsIn = ({ path }) => path.map(keyOf).join(' ');
const CORNER = { x: 0, y: 0 };

/** Small enough to list every path, and seldom so small that there is only one. */
function smallMap(dice, options) {
  for (;;) {
    const sample = randomMap(dice, options);
    if (sample.grid.width + sample.grid.height >= 2 * options.largest - 1 || dice.chance(0.02)) return sample;
  }
}

function costsOfEveryPath(grid, start, isGoal, options) {
  const oracle = new Oracle(grid, options, start);
  const cells = cellsOf(grid);
  const moves = new Map(
    cells.map((cell) => [
      keyOf(cell),
      cells.filter((next) => oracle.stepCost(cell, next) < Infinity).map((next) => [next, next]),
    ]),
  );
  const paths = everyPath(start, isGoal, (cell) => moves.get(keyOf(cell)), keyOf).map((rest) => [start, ...rest]);
  return new Map(paths.map((path) => [cellsIn({ path }), oracle.pathCost(path)]));
}

describe('findPaths on a grid', () => {
  it('agrees with a list of every path', () => {
    forSeeds(500, (dice) => {
      const layout = dice.chance(0.3) ? dice.pick(SHIFTED_LAYOUTS) : 'square';
      const diagonal = /pointy|flat/.test(layout) ? 'never' : dice.pick(['never', ...DIAGONAL_RULES]);
      const largest = diagonal === 'never' && layout === 'square' ? 4 : 3;
      const { grid, palette } = smallMap(dice, { largest, layout, sides: dice.chance(0.4) });
      const [start, goals] = [dice.place(grid), dice.times(1, dice.pick([1, 1, 3]), () => dice.place(grid))];
      const movement = {
        diagonal,
        size: layout === 'square' && dice.chance(0.1) ? 2 : 1,
        costs: dice.chance(0.2) ? { [palette[0]]: 4 } : undefined,
      };
      const options = {
        ...movement,
        turnCost: dice.pick([0, 0, 0.3, 5]),
        avoid: dice.chance(0.3) ? [dice.point(grid)] : undefined,
        closest: dice.chance(0.3),
        maxCost: dice.chance(0.2) ? dice.between(0, 8) : undefined,
        algorithm: dice.pick([undefined, undefined, 'astar', 'dijkstra', 'bidirectional']),
      };
      const count = dice.pick([1, 2, 5, 20, 1000]);
      const best = findPath(grid, start, goals, options);
      const ends = (best.status === 'partial' ? best.path.slice(-1) : goals).map(keyOf);
      const costs = costsOfEveryPath(grid, start, (cell) => ends.includes(keyOf(cell)), options);

      const results = findPaths(grid, start, goals, { ...options, count });
      expectCheapest(results, cellsIn, costs, { ...options, count });
      for (const { status, reason } of results) expect([status, reason]).toEqual([best.status, best.reason]);
      if (results.length > 0) expect(results[0]).toEqual({ ...best, stats: results[0].stats });

      const output = layout === 'square' ? dice.pick(['waypoints', 'smooth']) : 'waypoints';
      const shaped = findPaths(grid, start, goals, { ...options, count, output });
      expect(shaped.map(({ cost }) => cost)).toEqual(results.map(({ cost }) => cost));
      for (const { path } of shaped) expect(isWalkable(grid, path, movement)).toBe(true);
    });
  });

  it('counts the 184 ways across a square of 4 x 4 cells, or of a maze with no walls', () => {
    for (const map of [new Grid(4, 4), new Maze(4, 4), prepare(new Grid(4, 4))]) {
      const results = findPaths(map, CORNER, { x: 3, y: 3 }, { count: 500 });
      expect(new Set(results.map(cellsIn)).size).toBe(184);
      expect(results.filter(({ cost }) => cost === 6)).toHaveLength(20);
    }
  });

  it('finds the only path through a perfect maze', () => {
    const maze = generateMaze(20, 20, { seed: 1 }).map;
    const goal = { x: 19, y: 19 };
    expect(findPaths(maze, CORNER, goal, { count: 3 })).toEqual([findPath(maze, CORNER, goal)]);
  });

  it('moves as a prepared grid was prepared to', () => {
    const prepared = prepare(new Grid(2, 2), { diagonal: 'always' });
    const costs = (options) => findPaths(prepared, CORNER, { x: 1, y: 1 }, options).map(({ cost }) => cost);
    expect(costs({ count: 3 })).toEqual([Math.SQRT2, 2, 2]);
    expect(costs({ count: 3, diagonal: 'never' })).toEqual([2, 2]);
  });

  it('does not explore the ties on an open map again for each path', () => {
    const results = findPaths(new Grid(200, 200), CORNER, { x: 199, y: 120 }, { count: 10, diagonal: 'always' });
    expect(new Set(results.map(({ cost }) => cost)).size).toBe(1);
    expect(results[9].stats.expanded).toBeLessThan(200 * 200 + 10 * 200);
  });

  it('refuses a smooth path over hexagons, even with no route', () => {
    const grid = Grid.fromText('.#.', { layout: 'pointy-odd' });
    expect(() => findPaths(grid, CORNER, { x: 2, y: 0 }, { count: 2, output: 'smooth' })).toThrow(/output smooth/);
  });
});
