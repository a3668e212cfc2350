import { expect, it, vi } from 'vitest';
import { findPath, Grid } from 'wayfast';
import { Moves } from '../../../src/grid/derived/moves.js';
import { RecentlyUsed } from '../../../src/grid/derived/recently-used.js';

it.each([
  [40, 1],
  [300, 2],
])('reads the map no more for %i unit types after %i round(s) of calls', (types, rounds) => {
  const grid = new Grid(8, 8);
  const round = () => {
    for (let type = 1; type <= types; type++) {
      const options = { size: 1 + (type % 2), costs: { 1: type } };
      expect(findPath(grid, { x: 0, y: 0 }, { x: 5, y: 0 }, options).cost).toBe(5 * type);
    }
  };
  for (let done = 0; done < rounds; done++) round();
  const rebuild = vi.spyOn(Moves.prototype, 'rebuild');
  round();
  expect(rebuild).not.toHaveBeenCalled();
  rebuild.mockRestore();
});

it('keeps only a few values whose keys never come again, and one that is in steady use', () => {
  const cache = new RecentlyUsed(4);
  cache.add('steady', 0);
  for (let key = 0; key < 100; key++) {
    cache.add(`${key}`, key);
    expect(cache.get('steady')).toBe(0);
  }
  expect([96, 97, 98, 99].map((key) => cache.get(`${key}`))).toEqual([undefined, 97, 98, 99]);
});
