import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateCave, generateMaze, generateRooms } from 'wayfast';
import { scaledRuns } from '../support/grids.js';
import { cellsOf, distancesFrom, neighboursOf } from './oracle.js';

const RUNS = { seed: 3, numRuns: scaledRuns(40) };
const pictureOf = ({ map }) => JSON.stringify(cellsOf(map).map((cell) => neighboursOf(map, cell)));

function expectMaze({ map, start, goal }, loopCount) {
  const cells = cellsOf(map);
  expect([start, goal]).toEqual([
    { x: 0, y: map.height - 1 },
    { x: map.width - 1, y: 0 },
  ]);
  expect(cells.map(distancesFrom(map, start))).not.toContain(Infinity);
  expect(cells.flatMap((cell) => neighboursOf(map, cell)).length / 2).toBe(cells.length - 1 + loopCount);
}

describe.each(['backtracker', 'prim', 'kruskal', 'wilson'])('%s', (algorithm) => {
  it('joins all the cells, with just the loops asked for', () => {
    const side = fc.integer({ min: 1, max: 16 });
    fc.assert(
      fc.property(side, side, fc.nat(), fc.constantFrom(0, 0, 10, 50, 100), (width, height, seed, percent) => {
        const maze = generateMaze(width, height, { algorithm, seed, loops: percent / 100 });
        expectMaze(maze, Math.ceil(((width - 1) * (height - 1) * percent) / 100));
      }),
      RUNS,
    );
  });

  it('makes long thin mazes', () => {
    expectMaze(generateMaze(1, 10_000, { algorithm }), 0);
    expectMaze(generateMaze(3000, 3, { algorithm }), 0);
  });

  it('follows its seed', () => {
    const pictures = [0, 1, 2 ** 32, 1].map((seed) => pictureOf(generateMaze(8, 8, { algorithm, seed })));
    expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 1, 2, 1]);
  });
});

it("makes each of the 15 mazes of 3 x 2 cells equally often by Wilson's method", () => {
  const counts = new Map();
  for (let seed = 0; seed < 4500; seed++) {
    const picture = pictureOf(generateMaze(3, 2, { algorithm: 'wilson', seed }));
    counts.set(picture, (counts.get(picture) ?? 0) + 1);
  }
  expect(counts.size).toBe(15);
  // Three and a half standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 300)).toBeLessThan(59);
});

describe.each([generateCave, generateRooms])('%o', (generate) => {
  it('makes one walled region, whose start is as far as can be from its goal', () => {
    const side = fc.integer({ min: 5, max: 50 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const { map, start, goal } = generate(width, height, { seed });
        const open = cellsOf(map).filter(({ x, y }) => map.costAt(x, y) === 1);
        const distanceTo = distancesFrom(map, goal);
        expect(open).toEqual(expect.arrayContaining([start, goal]));
        expect(open.filter(({ x, y }) => x % (width - 1) === 0 || y % (height - 1) === 0)).toEqual([]);
        expect(Math.max(...open.map(distanceTo))).toBe(distanceTo(start));
        expect(distanceTo(start)).toBeGreaterThanOrEqual(2);
        expect(distanceTo(start)).toBeLessThan(Infinity);
      }),
      { ...RUNS, numRuns: scaledRuns(100) },
    );
  });

  it('follows its seed', () => {
    const pictures = [1, 2, 1].map((seed) => pictureOf(generate(30, 20, { seed })));
    expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 1, 0]);
  });
});

it.each([
  [() => generateMaze(5, 5, { loops: 2 }), 'invalid-option'],
  [() => generateMaze(5, 5, { seed: 1.5 }), 'invalid-option'],
  [() => generateMaze(5, 5, { algorithm: 'eller' }), 'invalid-option'],
  [() => generateMaze(1e5, 1e5), 'too-large'],
  [() => generateCave(1e5, 1e5), 'too-large'],
  [() => generateRooms(4, 30), 'invalid-map'],
  [() => generateCave(30, 30, { loops: 0.1 }), 'unknown-option'],
])('refuses bad input: %#', (call, code) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
