import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Grid, isWalkable } from 'wayfast';
import { DIAGONAL_RULES, expectCost, forSeeds } from '../../support/grids';
import { giveKernel } from '../../support/kernel';
import { cellsOf } from '../../support/oracle';

const SIDES = ['right', 'down', 'left', 'up', 'down-right', 'down-left', 'up-left', 'up-right'];

describe.each(DIAGONAL_RULES)('with diagonal %s', (diagonal) => {
  it('long jumps stop at scattered thin walls, one-way cells, terrain and avoided cells', () => {
    forSeeds(25, (dice) => {
      const grid = new Grid(
        ...dice.pick([
          [600, 7],
          [7, 600],
          [110, 110],
          [40, 70],
        ]),
      );
      // Each is laid in a short line, so that it often stands in the way.
      const line = () => {
        const [{ x, y }, [across, down]] = [
          dice.point(grid),
          dice.pick([
            [1, 0],
            [0, 1],
            [1, 1],
          ]),
        ];
        return dice.times(1, 25, (_, step) => ({
          x: (x + step * across) % grid.width,
          y: (y + step * down) % grid.height,
        }));
      };
      const edit = () => {
        const [side, cost, kind] = [dice.between(0, 3), dice.pick([Infinity, Infinity, 1, 3]), dice.between(0, 2)];
        const enterFrom = dice.chance(0.2) ? undefined : SIDES.filter(() => dice.chance(0.5));
        for (const { x, y } of line()) {
          if (kind === 0) grid.setCost(x, y, cost);
          else if (kind === 1) grid.setThinWall(x, y, SIDES[side], cost !== 1);
          else grid.setOneWay(x, y, enterFrom);
        }
      };
      if (dice.chance(0.5)) giveKernel(grid, { diagonal });
      const [jumps, dijkstra] = ['jps', 'dijkstra'].map((algorithm) => createFinder(grid, { algorithm, diagonal }));
      for (let round = 0; round < 14; round++) {
        const query = [dice.place(grid), dice.place(grid), { avoid: dice.times(0, 6, line).flat() }];
        const { cost, path } = jumps.find(...query);
        expectCost(cost, dijkstra.cost(...query));
        expect(isWalkable(grid, path, { diagonal })).toBe(cost < Infinity);
        const avoided = new Set(query[2].avoid.map(({ x, y }) => `${x},${y}`));
        expect(path.slice(1).filter(({ x, y }) => avoided.has(`${x},${y}`))).toEqual([]);
        edit();
      }
    });
  });

  it.each([
    ['a thin wall', (grid) => grid.setThinWall(5, 190, 'up')],
    ['a one-way cell', (grid) => grid.setOneWay(5, 190, ['up'])],
    ['an expensive cell', (grid) => grid.setCost(5, 190, 1000)],
    ['an avoided cell', () => ({ avoid: [{ x: 5, y: 190 }] })],
  ])('%s in a far corner adds next to nothing to a search', (_, change) => {
    const grid = new Grid(200, 200);
    for (const { y } of cellsOf({ width: 1, height: 120 })) grid.setCost(150, y, Infinity);
    const expanded = (query) =>
      findPath(grid, { x: 100, y: 9 }, { x: 190, y: 9 }, { diagonal, ...query }).stats.expanded;
    const before = expanded();
    expect(expanded(change(grid))).toBeLessThan(before + 5);
    expect(before).toBeLessThan(30);
  });
});

it('keeps the avoided cells of searches apart while they take turns', () => {
  const grid = new Grid(60, 3);
  const wall = (x, ...rows) => ({ avoid: rows.map((y) => ({ x, y })) });
  const finder = createFinder(grid, { algorithm: 'jps' });
  const queries = [wall(20, 0, 1), wall(40, 0), wall(30, 0, 1, 2), {}];
  const runs = queries.map((query) => finder.start({ x: 0, y: 0 }, { x: 59, y: 0 }, query));
  while (runs.filter((run) => !run.advance({ expansions: 1 })).length > 0);
  expect(runs.map((run) => run.advance().cost)).toEqual([63, 61, Infinity, 59]);
});
