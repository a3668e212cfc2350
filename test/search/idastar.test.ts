import fc from 'fast-check';
import { expect, it } from 'vitest';
import { search } from 'wayfast';
import { scaledRuns } from '../support/grids.js';
import { spaceOf } from './naive.js';

/** A square of cells with eight moves from each, and the goal in the far corner. */
function field(side, costOf, share = () => 1) {
  return {
    start: 0,
    isGoal: (cell) => cell === side * side - 1,
    heuristic: (cell) => share(cell) * Math.hypot(side - 1 - (cell % side), side - 1 - Math.floor(cell / side)),
    *successors(cell) {
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) {
          const [x, y] = [(cell % side) + dx, Math.floor(cell / side) + dy];
          if (Math.min(x, y) < 0 || Math.max(x, y) >= side || (dx === 0 && dy === 0)) continue;
          yield [y * side + x, costOf(y * side + x) * Math.hypot(dx, dy)];
        }
      }
    },
  };
}

const noise = (seed) => (cell) => Math.abs(Math.sin(cell * 12.9898 + seed) * 43758.5453) % 1;

it("raises its bound as textbooks do, and starts each pass with the start's generation", () => {
  const edges = [
    [0, 1, 1],
    [0, 2, 2],
    [1, 3, 4],
    [2, 3, 2],
  ];
  const lines = [];
  search(spaceOf(edges, [3], [2, 1, 1, 0]), {
    algorithm: 'idastar',
    trace: ({ type, node, parent }) => {
      if (type === 'generate' && parent === undefined) lines.push('');
      if (type === 'expand' || type === 'goal') lines[lines.length - 1] += node;
    },
  });
  expect(lines).toEqual(['01', '012', '0123']);
});

it('stays exact when its bound runs ahead', () => {
  fc.assert(
    fc.property(fc.nat(1000), fc.boolean(), fc.constantFrom(1, 1.2), (seed, isInconsistent, weight) => {
      const space = field(24, (cell) => 1 + 5 * noise(seed)(cell), isInconsistent ? noise(seed + 1) : undefined);
      const optimum = search(space, { algorithm: 'dijkstra' }).cost;
      const { cost } = search(space, { algorithm: 'idastar', weight });
      expect(cost).toBeGreaterThan(optimum - 1e-9);
      expect(cost).toBeLessThan(optimum * weight + 1e-9);
    }),
    { seed: 3, numRuns: scaledRuns(12) },
  );
});

it.each([
  ['equal paths and no route', (cell) => (cell === 2499 ? Infinity : 1), 'unreachable'],
  ['a different f at every node', (cell) => 1 + 5 * noise(1)(cell), 'found'],
  ['costs of every size', (cell) => Math.exp(12 * noise(2)(cell)), 'found'],
])('expands each cell a few dozen times on a field with %s', (_, costOf, status) => {
  expect(search(field(50, costOf), { algorithm: 'idastar', maxExpansions: 60 * 2500 }).status).toBe(status);
});
