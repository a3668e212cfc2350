/** Flow fields and ranges with portals, wrap and the costs of goals and steps, against the oracle. */
import { expect, it } from 'vitest';
import { flowField, Grid, movementRange } from 'wayfast';
import { expectCost, forSeeds } from '../../support/grids.js';
import { cellsOf, keyOf, Oracle } from '../../support/oracle.js';
import { randomQuery, randomWorld } from '../../support/worlds.js';

/** Bellman and Ford's method. */
function costsToGoals(oracle, goals, goalCosts) {
  const cells = cellsOf(oracle.grid).filter((cell) => oracle.costAt(cell) < Infinity);
  const ownCost = (cell) => Math.min(...goalCosts.filter((_, index) => keyOf(goals[index]) === keyOf(cell)));
  const costs = new Map(cells.map((cell) => [keyOf(cell), ownCost(cell)]));
  const moves = cells.flatMap((cell) => oracle.movesFrom(cell).map(({ to, cost }) => [keyOf(cell), keyOf(to), cost]));
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const [from, to, cost] of moves) {
      if (!(cost + costs.get(to) < costs.get(from))) continue;
      costs.set(from, cost + costs.get(to));
      hasChanged = true;
    }
  }
  return { costs, ownCost };
}

const cheapestMove = (oracle, from, to) => Math.min(oracle.pathCost([from, to]), oracle.pathCost([from, to], [0]));

it('a flow field has the cheapest costs and leads to a goal, also after edits', () => {
  forSeeds(300, (dice) => {
    const { grid, movement, edit } = randomWorld(dice, { largest: 8 });
    const goals = dice.times(1, 4, () => dice.place(grid));
    const goalCosts = goals.map(() => dice.pick([0, 0, 0, -20, -3, 2.5, 7]));
    const field = flowField(grid, goals, { ...movement, goalCosts });
    for (let round = 0; round < 4; round++) {
      const oracle = new Oracle(grid, movement);
      const { costs, ownCost } = costsToGoals(oracle, goals, goalCosts);
      for (const cell of cellsOf(grid)) {
        const expected = costs.get(keyOf(cell)) ?? Infinity;
        expect(field.costAt(cell.x, cell.y)).toBeCloseTo(expected, 6);
      }
      let cell = dice.place(grid);
      const expected = costs.get(keyOf(cell)) ?? Infinity;
      let cost = 0;
      for (let next = field.next(cell.x, cell.y), moves = 0; next; next = field.next(cell.x, cell.y)) {
        expect(++moves).toBeLessThan(costs.size);
        cost += cheapestMove(oracle, cell, next);
        cell = next;
      }
      if (expected < Infinity) expect(cost + ownCost(cell)).toBeCloseTo(expected, 6);
      dice.times(1, 3, edit);
      if (dice.chance(0.3)) {
        field.advance({ expansions: 3 });
        edit();
      }
    }
  });
});

it('takes goal costs in a typed array', () => {
  const goals = [0, 2].map((x) => ({ x, y: 0 }));
  expect(flowField(new Grid(3, 1), goals, { goalCosts: Float32Array.of(0, -5) }).costAt(0, 0)).toBe(-3);
});

it('free portals leave whole costs whole', () => {
  const grid = Grid.fromText('....#..');
  grid.addPortal({ x: 5, y: 0 }, { x: 3, y: 0 }, { cost: 0 });
  expect(flowField(grid, { x: 0, y: 0 }).costAt(6, 0)).toBe(4);
});

it('free portals do not keep up a cost whose goal has gone', () => {
  const grid = Grid.fromText('.#.#.');
  const [goal, middle, far] = [0, 2, 4].map((x) => ({ x, y: 0 }));
  grid.addPortal(middle, goal, { cost: 0 });
  grid.addPortal(middle, far, { cost: 0, twoWay: true });
  const field = flowField(grid, goal);
  expect([field.costAt(4, 0), field.next(4, 0), field.next(2, 0)]).toEqual([0, middle, goal]);
  grid.setCost(0, 0, Infinity);
  expect(field.costAt(4, 0)).toBe(Infinity);
});

it.each([[[0]], [[0, Number.NaN]], [[0, Infinity]], [[0, '1']], [new Array(2)], [5]])(
  'refuses the goal costs %j',
  (goalCosts) => {
    const goals = [0, 1].map((x) => ({ x, y: 0 }));
    expect(() => flowField(new Grid(2, 1), goals, { goalCosts })).toThrow(
      expect.objectContaining({ code: 'invalid-option', details: expect.objectContaining({ option: 'goalCosts' }) }),
    );
  },
);

it('a range has each cell within the cost, and a cheapest path back from it', () => {
  forSeeds(400, (dice) => {
    const { grid, movement } = randomWorld(dice);
    const from = dice.place(grid);
    const { avoid, extraCost } = randomQuery(dice, grid);
    const options = { ...movement, avoid, extraCost };
    const maxCost = dice.pick([0, 2.01, 6.03, Infinity]);
    const oracle = new Oracle(grid, options, from);
    const expected = new Map([...oracle.costsFrom(from)].filter(([, cost]) => cost <= maxCost));
    const range = movementRange(grid, from, maxCost, { ...options, paths: true });
    expect(range.map(keyOf).sort()).toEqual([...expected.keys()].sort());
    expect(range.map(({ x, y, cost }) => ({ x, y, cost }))).toStrictEqual(movementRange(grid, from, maxCost, options));
    for (const [index, cell] of range.entries()) {
      expectCost(cell.cost, expected.get(keyOf(cell)));
      expect('previous' in cell).toBe(index > 0);
      if (index === 0) continue;
      const before = range.slice(0, index).find((other) => keyOf(other) === keyOf(cell.previous));
      expectCost(before.cost + cheapestMove(oracle, cell.previous, cell), cell.cost);
    }
  });
});

it('neither zigzags where a diagonal is one move', () => {
  const grid = new Grid(9, 9);
  const movement = { diagonal: 'always', diagonalCost: 1 };
  const field = flowField(grid, { x: 0, y: 4 }, movement);
  const range = movementRange(grid, { x: 0, y: 4 }, 8, { ...movement, paths: true });
  for (let x = 1; x < 9; x++) {
    expect(field.next(x, 4)).toEqual({ x: x - 1, y: 4 });
    expect(range.find((cell) => cell.x === x && cell.y === 4).previous).toEqual({ x: x - 1, y: 4 });
  }
});
