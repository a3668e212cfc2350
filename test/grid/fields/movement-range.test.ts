import { describe, expect, it } from 'vitest';
import { Grid, movementRange } from 'wayfast';
import { expectCost, forSeeds } from '../../support/grids.js';
import { keyOf, Oracle } from '../../support/oracle.js';
import { randomCase } from './cases.js';

describe('movementRange', () => {
  it('lists the cells within a cost, cheapest first', () => {
    const grid = Grid.fromText(['.2..', '#9#.'].join('\n'));
    expect(movementRange(grid, { x: 0, y: 0 }, 3)).toEqual([
      { x: 0, y: 0, cost: 0 },
      { x: 1, y: 0, cost: 2 },
      { x: 2, y: 0, cost: 3 },
    ]);
    expect(movementRange(grid, { x: 0, y: 1 }, 3)).toEqual([]);
  });

  it('keeps a cell that costs the limit on paper', () => {
    const grid = Grid.fromRows([[0, 0, 0, 0, 0]], { cost: () => 0.1 });
    expect(movementRange(grid, { x: 0, y: 0 }, 0.3)).toHaveLength(4);
  });

  it('agrees with the oracle, before and after edits', () => {
    forSeeds(150, (dice) => {
      const { grid, edit, options: movement } = randomCase(dice);
      for (let round = 0; round < 2; round++) {
        const from = dice.place(grid);
        const maxCost = dice.pick([0, 1, 3, 7.5, 20, Infinity]);
        const options = { ...movement, avoid: dice.times(0, 2, () => dice.point(grid)) };
        const costs = new Oracle(grid, options, from).costsFrom(from);
        const range = movementRange(grid, from, maxCost, options);
        const within = [...costs.keys()].filter((key) => costs.get(key) <= maxCost + 1e-12);
        expect(range.map(keyOf).sort()).toEqual(within.sort());
        for (const [index, cell] of range.entries()) {
          expectCost(cell.cost, costs.get(keyOf(cell)));
          expect(cell.cost + 1e-8).toBeGreaterThan(range[index - 1]?.cost ?? 0);
        }
        dice.times(1, 4, edit);
      }
    });
  });

  it('refuses bad input by name', () => {
    const grid = new Grid(3, 3);
    expect(() => movementRange(grid, { x: 0, y: 0 }, -1)).toThrow('The maxCost of a range is -1');
    expect(() => movementRange(grid, { x: 0, y: 0 })).toThrow('The maxCost of a range is undefined');
    expect(() => movementRange(grid, { x: 0, y: 9 }, 1)).toThrow('The start (0, 9) is off the map');
    expect(() => movementRange(grid, { x: 0, y: 0 }, 1, { closest: true })).toThrow('has no option "closest"');
  });
});
