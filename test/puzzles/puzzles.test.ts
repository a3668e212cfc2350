import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solvePuzzle } from 'wayfast';
import { cellsOf } from '../../src/puzzles/board.js';
import { namedEstimator } from '../../src/puzzles/heuristics.js';
import { TileIdaStar } from '../../src/puzzles/idastar.js';
import { PatternEstimator } from '../../src/puzzles/patterns.js';
import { scaledRuns } from '../support/grids.js';
import { hasSharedData, sharedPath } from '../support/shared-data.js';

const HEURISTICS = ['misplaced', 'manhattan', 'linear-conflict'] as const;
const SLIDES = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };
const BLANK_FIRST = [...Array(16).keys()];
const SAMPLE = [8, 1, 3, 4, 0, 2, 7, 6, 5];
const shuffled = (size) => fc.shuffledSubarray(BLANK_FIRST.slice(0, size), { minLength: size });

/** The board after a tile slides into the blank; undefined if no tile can slide that way. */
function slid(board, direction) {
  const side = Math.sqrt(board.length);
  const blank = board.indexOf(0);
  const [x, y] = [(blank % side) - SLIDES[direction][0], Math.floor(blank / side) - SLIDES[direction][1]];
  if (Math.min(x, y) < 0 || Math.max(x, y) >= side) return undefined;
  return board.with(blank, board[y * side + x]).with(y * side + x, 0);
}

/** Every board that can reach the goal, with its number of moves. */
function breadthFirst(goal) {
  const moves = new Map([[goal.join(), 0]]);
  const queue = [goal];
  for (const board of queue) {
    const count = moves.get(board.join()) + 1;
    for (const direction in SLIDES) {
      const next = slid(board, direction);
      if (!next || moves.has(next.join())) continue;
      moves.set(next.join(), count);
      queue.push(next);
    }
  }
  return moves;
}

function expectSolution({ path, moves, cost }, start, goal) {
  expect([path[0], path.at(-1), moves.length, path.length]).toEqual([start, goal, cost, cost + 1]);
  for (const [index, { tile, direction }] of moves.entries()) {
    expect(slid(path[index], direction)).toEqual(path[index + 1]);
    expect(path[index + 1].indexOf(0)).toBe(path[index].indexOf(tile));
  }
}

describe('8-puzzles', () => {
  it('agrees with breadth-first search, whose distances no heuristic exceeds', () => {
    const goal = [1, 2, 3, 8, 0, 4, 7, 6, 5];
    const exact = breadthFirst(goal);
    const estimators = HEURISTICS.map((name) => namedEstimator(name, cellsOf(goal)));
    const faults = [...exact].filter(([key, moves]) => {
      const board = key.split(',').map(Number);
      const [misplaced, manhattan, conflict] = estimators.map((estimator) => estimator.reset(board));
      return misplaced > manhattan || manhattan > conflict || conflict > moves;
    });
    expect([exact.size, faults]).toEqual([181_440, []]);
    const methods = fc.constantFrom(
      {},
      { heuristic: 'manhattan' },
      { algorithm: 'astar' },
      { algorithm: 'idastar', trace() {} },
    );
    fc.assert(
      fc.property(shuffled(9), methods, (board, options) => {
        const result = solvePuzzle(board, { goal, ...options });
        expect(result.cost).toBe(exact.get(board.join()) ?? Infinity);
        if (result.status === 'found') expectSolution(result, board, goal);
        else expect(result).toMatchObject({ status: 'unreachable', moves: [], stats: { expanded: 0 } });
      }),
      { seed: 3, numRuns: scaledRuns(120) },
    );
  }, 30_000);

  it.each([
    ['misplaced', 2],
    ['manhattan', 4],
    ['linear-conflict', 8],
  ])('estimates a reversed row by %s as %i', (name, estimate) => {
    expect(namedEstimator(name, cellsOf([1, 2, 3, 4, 5, 6, 7, 8, 0])).reset([3, 2, 1, 4, 5, 6, 7, 8, 0])).toBe(
      estimate,
    );
  });

  it('puts the blank last by default, and takes any list', () => {
    expect(solvePuzzle(Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 0, 8)).moves).toEqual([{ tile: 8, direction: 'left' }]);
    expect(solvePuzzle([1, 2, 3, 4, 5, 6, 7, 8, 0])).toMatchObject({ status: 'found', cost: 0, moves: [] });
  });

  it('traces boards', () => {
    const events = [];
    solvePuzzle(SAMPLE, { heuristic: 'manhattan', trace: (event) => events.push(event) });
    expect(events[0]).toMatchObject({ type: 'generate', node: SAMPLE, g: 0, h: 10 });
    expect(events.at(-1)).toMatchObject({ type: 'goal', g: 14 });
  });

  it.each(['auto', 'astar'])('%s honours limits', (algorithm) => {
    expect(solvePuzzle(SAMPLE, { algorithm, maxCost: 14 }).cost).toBe(14);
    expect(solvePuzzle(SAMPLE, { algorithm, maxCost: 13 }).reason).toBe('max-cost');
    expect(solvePuzzle(SAMPLE, { algorithm, maxExpansions: 5 })).toMatchObject({
      status: 'stopped',
      stats: { expanded: 5 },
    });
  });
});

describe('15-puzzles', () => {
  it.each(BLANK_FIRST)(
    'pattern databases are exact for a goal with its blank in cell %i',
    (blank) => {
      const walks = fc.array(fc.constantFrom(...Object.keys(SLIDES)), { minLength: 120, maxLength: 120 });
      fc.assert(
        fc.property(shuffled(16), walks, (tiles, walk) => {
          const goal = tiles.with(tiles.indexOf(0), tiles[blank]).with(blank, 0);
          const board = walk.reduce((before, direction) => slid(before, direction) ?? before, goal);
          const idaStar = new TileIdaStar(board);
          idaStar.run(new PatternEstimator(cellsOf(goal)), { maxCost: Infinity, maxExpansions: Infinity });
          expect(idaStar.route).toHaveLength(solvePuzzle(board, { goal, heuristic: 'manhattan' }).cost);
        }),
        { seed: blank, numRuns: scaledRuns(3) },
      );
    },
    30_000,
  );

  it("recognises Loyd's swapped 14 and 15 at once", () => {
    const board = [...BLANK_FIRST.slice(1, 14), 15, 14, 0];
    expect(solvePuzzle(board)).toMatchObject({ status: 'unreachable', reason: 'no-route', stats: { expanded: 0 } });
  });

  it.skipIf(!hasSharedData).each([1, 2, 12, 55, 79])(
    "solves Korf's board %i at its published length",
    (id) => {
      const [, tiles, optimal] = readFileSync(sharedPath('puzzles/korf100.tsv'), 'utf8').split('\n')[id].split('\t');
      const board = tiles.split(' ').map(Number);
      const result = solvePuzzle(board, { goal: BLANK_FIRST });
      expect(result.cost).toBe(Number(optimal));
      expectSolution(result, board, BLANK_FIRST);
    },
    30_000,
  );
});

it.each([
  [[1, 2, 0], {}, 'The board has 3 tiles.'],
  ['123456780', {}, 'The board is "123456780".'],
  [null, {}, 'The board is null.'],
  [SAMPLE.with(4, 9), {}, 'The board has 9 in place 5.'],
  [SAMPLE.with(0, 1), {}, 'The board has 1 in places 1 and 2, and no 8.'],
  [SAMPLE, { goal: BLANK_FIRST }, 'The board has 9 tiles but the goal has 16.'],
  [SAMPLE, { heuristic: 'octile' }, 'one of misplaced, manhattan, linear-conflict'],
  [SAMPLE, { algorithm: 'bfs', heuristic: 'manhattan' }, 'The algorithm bfs cannot honour heuristic.'],
  [SAMPLE, { algorithm: 'jps' }, 'A puzzle cannot honour the algorithm jps.'],
])('refuses %j with %j', (board, options, message) => {
  expect(() => solvePuzzle(board, options)).toThrow(message);
});

it.each([
  [() => solvePuzzle([1, 0]), { value: [1, 0] }],
  [() => solvePuzzle([1, 2, 3, 4, 5, 6, 7, 8, 0], { goal: [0] }), { option: 'goal', value: [0] }],
])('an error has its facts as data: %#', (act, details) => {
  expect(act).toThrow(expect.objectContaining({ details }));
});
