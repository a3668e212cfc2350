import { describe, expect, it } from 'vitest';
import { flowField, Grid, Maze } from 'wayfast';
import { expectCost, forSeeds } from '../../support/grids.js';
import { cellsOf, keyOf, Oracle } from '../../support/oracle.js';
import { randomCase } from './cases.js';

/** Bellman and Ford's relaxation over the oracle's steps. */
function costsTo(oracle, goals) {
  const cells = cellsOf(oracle.grid);
  const costs = new Map(cells.map((cell) => [keyOf(cell), Infinity]));
  for (const goal of goals) if (oracle.costAt(goal) < Infinity) costs.set(keyOf(goal), 0);
  const steps = cells
    .flatMap((from) => oracle.around(from).map((to) => [keyOf(from), keyOf(to), oracle.stepCost(from, to)]))
    .filter(([, , cost]) => cost < Infinity);
  for (let changed = true; changed; ) {
    changed = false;
    for (const [from, to, cost] of steps) {
      if (costs.get(to) + cost >= costs.get(from)) continue;
      costs.set(from, costs.get(to) + cost);
      changed = true;
    }
  }
  return costs;
}

function expectRight(field, oracle, goals, cells) {
  const costs = costsTo(oracle, goals);
  for (const cell of cells) {
    const expected = costs.get(keyOf(cell));
    const next = field.next(cell.x, cell.y);
    expectCost(field.costAt(cell.x, cell.y), expected);
    if (expected === 0 || expected === Infinity) expect(next).toBeUndefined();
    else expectCost(oracle.stepCost(cell, next) + costs.get(keyOf(next)), expected);
  }
}

function workOf(field, action) {
  const before = field.stats.expanded;
  action();
  return field.stats.expanded - before;
}

describe('flowField', () => {
  it('leads round mud to the cheapest goal, and skips a goal on a wall', () => {
    const grid = Grid.fromText(['.9.#', '....'].join('\n'));
    const field = flowField(grid, [
      { x: 2, y: 0 },
      { x: 3, y: 0 },
    ]);
    expect([field.costAt(0, 0), field.next(0, 0)]).toEqual([4, { x: 0, y: 1 }]);
    expect([field.costAt(2, 0), field.next(2, 0)]).toEqual([0, undefined]);
    expect([field.costAt(3, 0), field.next(3, 0)]).toEqual([Infinity, undefined]);
    grid.setCost(3, 0, 1);
    expect(field.costAt(3, 1)).toBe(1);
  });

  it('follows the walls of a maze', () => {
    const maze = new Maze(2, 2);
    const field = flowField(maze, { x: 1, y: 0 });
    expect(field.costAt(0, 0)).toBe(1);
    maze.setWall(0, 0, 'right');
    expect([field.costAt(0, 0), field.next(0, 0)]).toEqual([3, { x: 0, y: 1 }]);
    expect(() => flowField(maze, { x: 1, y: 0 }, { diagonal: 'always' })).toThrow('A maze cannot honour diagonal');
  });

  it('agrees with the oracle through any mix of edits, slices and reads', () => {
    forSeeds(120, (dice) => {
      const { grid, edit, options } = randomCase(dice);
      const goals = dice.times(dice.chance(0.05) ? 0 : 1, 3, () => dice.place(grid));
      const field = flowField(grid, goals, options);
      const oracle = new Oracle(grid, options);
      for (let round = 0; round < 3; round++) {
        dice.times(0, 8, () => (dice.chance(0.5) ? edit() : field.advance({ expansions: dice.between(0, 12) })));
        const some = dice.times(1, 3, () => dice.point(grid));
        expectRight(field, oracle, goals, round === 2 || dice.chance(0.3) ? cellsOf(grid) : some);
      }
    });
  });

  it('matches a fresh field after hundreds of edits, few or many at a time', () => {
    forSeeds(25, (dice) => {
      const { grid, edit, options } = randomCase(dice, { largest: 30 });
      const goal = dice.place(grid);
      const field = flowField(grid, goal, options);
      for (let round = 0; round < 40; round++) {
        dice.times(1, dice.chance(0.1) ? 900 : 4, edit);
        field.advance({ expansions: dice.between(0, 200) });
        const { x, y } = dice.point(grid);
        expectCost(field.costAt(x, y), flowField(grid, goal, options).costAt(x, y));
      }
    });
  });

  it('never leads in a circle where steps are too cheap to change a sum', () => {
    forSeeds(60, (dice) => {
      const { grid, edit, options } = randomCase(dice, { palettes: [[1e-20, 1e-20, 1e-20, 1e9]] });
      const goal = dice.place(grid);
      const field = flowField(grid, goal, options);
      field.advance();
      dice.times(1, 6, edit);
      const costs = costsTo(new Oracle(grid, options), [goal]);
      for (const cell of cellsOf(grid)) {
        const next = field.next(cell.x, cell.y);
        expectCost(field.costAt(cell.x, cell.y), costs.get(keyOf(cell)));
        if (next) expect(field.costAt(next.x, next.y)).toBeLessThan(field.costAt(cell.x, cell.y));
      }
    });
  });

  it('keeps each slice within its budget, and leaves nothing for the reads', () => {
    const field = flowField(new Grid(60, 60), { x: 3, y: 3 });
    let slices = 1;
    for (; !field.advance({ expansions: 100 }); slices++) expect(field.stats.expanded).toBe(slices * 100);
    expect(slices).toBeGreaterThanOrEqual(36);
    expect(workOf(field, () => expect(field.costAt(59, 59)).toBe(112))).toBe(0);
  });

  it('finishes in slices of no time at all, while the map is edited between them', () => {
    const grid = new Grid(40, 40);
    const field = flowField(grid, { x: 0, y: 0 });
    let slices = 0;
    while (!field.advance({ milliseconds: 0 }) && slices < 500) grid.setCost(20, 20, ++slices % 2 ? Infinity : 1);
    expect(slices).toBeLessThan(500);
  });

  it('repairs only the cells whose cost changes', () => {
    const grid = new Grid(200, 200);
    const field = flowField(grid, { x: 0, y: 0 }, { diagonal: 'no-obstacles' });
    const costs = () => cellsOf(grid).map(({ x, y }) => field.costAt(x, y));
    for (const cost of [Infinity, 1, 7]) {
      const before = costs();
      grid.setCost(90, 40, cost);
      const work = workOf(field, () => field.advance());
      const changed = costs().filter((after, index) => Math.abs(after - before[index]) > 1e-9).length;
      expect(changed).toBeLessThan(10);
      expect(work).toBeLessThanOrEqual(2 * changed);
    }
  });

  it('builds no more than a read needs', () => {
    const field = flowField(new Grid(300, 300), { x: 0, y: 0 });
    expect(workOf(field, () => field.costAt(5, 5))).toBeLessThan(1000);
  });

  it('refuses bad input by name', () => {
    const grid = new Grid(3, 3);
    const goal = { x: 0, y: 0 };
    expect(() => flowField(grid, { x: 3, y: 0 })).toThrow('The goal (3, 0) is off the map');
    expect(() => flowField(grid, undefined)).toThrow('The goal is undefined');
    expect(() => flowField([[0]], goal)).toThrow('flowField takes a Grid');
    expect(() => flowField(grid, goal, { turnCost: 1 })).toThrow('flowField has no option "turnCost"');
    expect(() => flowField(grid, goal).next(0.5, 0)).toThrow('is not a cell');
    expect(() => flowField(grid, goal).advance({ ms: 2 })).toThrow('advance has no option "ms"');
    expect(() => flowField(new Grid(3, 3, { layout: 'flat-odd' }), goal, { size: 2 })).toThrow('cannot honour size');
  });
});
