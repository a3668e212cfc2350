import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createFinder, findPath, generateMaze, Maze } from 'wayfast';
import { BEST_FIRST, naiveTrace } from '../search/naive.js';
import { scaledRuns } from '../support/grids.js';
import { cellsOf, distancesFrom, isWalkable, neighboursOf, STEPS } from './oracle.js';

const RUNS = { seed: 3, numRuns: scaledRuns(100) };
const POINT = fc.record({ x: fc.nat(7), y: fc.nat(5) }, { noNullPrototype: true });
const EDITS = fc.array(fc.tuple(POINT, fc.constantFrom(...Object.keys(STEPS)), fc.boolean()), { size: 'medium' });

function edit(maze, edits) {
  for (const [{ x, y }, side, present] of edits) maze.setWall(x, y, side, present);
  return maze;
}

describe('walls', () => {
  it('stand round the outside at first, and are seen from both sides', () => {
    const maze = new Maze(2, 2);
    const wallsOf = (x, y) => Object.keys(STEPS).filter((side) => maze.hasWall(x, y, side));
    expect([wallsOf(0, 0), wallsOf(1, 1)]).toEqual([
      ['left', 'up'],
      ['right', 'down'],
    ]);
    maze.setWall(0, 0, 'right');
    expect(wallsOf(1, 0)).toEqual(['right', 'left', 'up']);
  });

  it('are copied by clone, gaps in the outside too', () => {
    const maze = new Maze(2, 1);
    maze.setWall(0, 0, 'left', false);
    const copy = maze.clone();
    maze.setWall(0, 0, 'right');
    expect([copy.hasWall(0, 0, 'left'), copy.hasWall(0, 0, 'right')]).toEqual([false, false]);
    expect(findPath(copy, { x: 0, y: 0 }, { x: 1, y: 0 }).cost).toBe(1);
  });

  it.each([
    [() => new Maze(0, 3), 'cannot be 0 x 3'],
    [() => new Maze(2, 2).setWall(2, 0, 'up'), '(2, 0) is off the map'],
    [() => new Maze(2, 2).hasWall(0, 0, 'north'), 'must be one of right, down, left, up'],
    [
      () => createFinder(new Maze(2, 2), { diagonal: 'always' }),
      'A maze cannot honour diagonal. Its moves are right, down, left and up',
    ],
  ])('refuses bad input: %#', (call, message) => {
    expect(call).toThrow(message);
  });
});

describe('searching', () => {
  it.each(['auto', 'astar', 'dijkstra', 'bfs', 'bidirectional', 'idastar'])(
    '%s is exact as walls change',
    (algorithm) => {
      const maze = new Maze(8, 6);
      const finder = createFinder(maze, { algorithm });
      const statuses = new Set();
      fc.assert(
        fc.property(EDITS, POINT, fc.array(POINT, { minLength: 1, maxLength: 3 }), (edits, start, goals) => {
          edit(maze, edits);
          const { cost, path, status } = finder.find(start, goals);
          expect(cost).toBe(Math.min(...goals.map(distancesFrom(maze, start))));
          expect([isWalkable(maze, path), path.length]).toEqual([true, cost < Infinity ? cost + 1 : 0]);
          statuses.add(status);
        }),
        RUNS,
      );
      expect(statuses).toEqual(new Set(['found', 'unreachable']));
    },
  );

  it.each(BEST_FIRST)('%s takes the same steps as a naive implementation, traced or not', (algorithm) => {
    fc.assert(
      fc.property(EDITS, POINT, POINT, (edits, start, goal) => {
        const maze = edit(new Maze(8, 6), edits);
        const events = [];
        const result = findPath(maze, start, goal, {
          algorithm,
          trace: ({ priority, ...event }) => events.push(event),
        });
        const space = {
          start,
          isGoal: ({ x, y }) => x === goal.x && y === goal.y,
          successors: (cell) => neighboursOf(maze, cell).map((next) => [next, 1]),
          heuristic: ({ x, y }) => Math.abs(x - goal.x) + Math.abs(y - goal.y),
        };
        expect(events).toEqual(naiveTrace(space, algorithm));
        expect(findPath(maze, start, goal, { algorithm }).path).toEqual(result.path);
      }),
      { ...RUNS, numRuns: scaledRuns(40) },
    );
  });

  it('gives the same answers from IDA* searches that take turns', () => {
    const { map, start } = generateMaze(12, 12, { loops: 0.3 });
    const finder = createFinder(map, { algorithm: 'idastar' });
    const goals = cellsOf(map).slice(0, 12);
    const runs = goals.map((goal) => finder.start(start, goal));
    while (runs.map((run) => run.advance({ expansions: 3 })).includes(undefined));
    expect(runs.map((run) => run.advance())).toEqual(goals.map((goal) => finder.find(start, goal)));
  });
});
