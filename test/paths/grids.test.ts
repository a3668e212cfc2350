import { describe, expect, it } from 'vitest';
import { findPath, findPaths, Grid, generateMaze, isWalkable, Maze, prepare } from 'wayfast';
import { expectCost, forSeeds } from '../support/grids.js';
import { cellsOf, distanceRound, keyOf, Oracle } from '../support/oracle.js';
import { randomQuery, randomWorld } from '../support/worlds.js';
import { everyPath, expectCheapest } from './support.js';

const cellsIn = ({ path }) => path.map(keyOf).join(' ');
const CORNER = { x: 0, y: 0 };

/** Small enough to list every path, and seldom so small that there is only one. */
function smallWorld(dice) {
  for (;;) {
    const links = dice.chance(0.35) ? { wrap: undefined, portals: 0 } : { portals: dice.pick([0, 2, 4]) };
    const world = randomWorld(dice, { largest: 4, ...links });
    const { width, height, layout, wrap } = world.grid;
    const most = layout === 'square' && world.movement.diagonal === 'never' && !wrap ? 16 : 9;
    if (width * height <= most && (width * height > most / 2 || dice.chance(0.05))) return world;
  }
}

function costsOfEveryPath(oracle, start, ends) {
  const moves = new Map(cellsOf(oracle.grid).map((cell) => [keyOf(cell), oracle.movesFrom(cell)]));
  const movesFrom = (cell) => moves.get(keyOf(cell)).map((move) => [move, move.to]);
  const isGoal = (cell) => ends.some((end) => keyOf(end) === keyOf(cell));
  const costs = new Map();
  for (const path of oracle.costAt(start) < Infinity ? everyPath(start, isGoal, movesFrom, keyOf) : []) {
    const key = cellsIn({ path: [start, ...path.map(({ to }) => to)] });
    const headingBefore = (index) => path.slice(0, index).findLast(({ heading }) => heading)?.heading ?? '';
    const turnAt = (index) => oracle.turnCost(headingBefore(index), path[index].heading);
    const cost = path.reduce((sum, move, index) => sum + move.cost + turnAt(index), 0);
    costs.set(key, Math.min(cost, costs.get(key) ?? Infinity));
  }
  return costs;
}

describe('findPaths on a grid', () => {
  it('agrees with a list of every path', () => {
    forSeeds(600, (dice) => {
      const { grid, movement } = smallWorld(dice);
      const [start, goals] = [dice.place(grid), dice.times(1, dice.pick([1, 1, 3]), () => dice.place(grid))];
      const isFar = ({ from, to }) => distanceRound(grid, from, to) > 1.5;
      const canTurn = grid.portals().every(isFar) && (!grid.wrap || (grid.width === 3 && grid.height === 3));
      const options = {
        ...movement,
        ...randomQuery(dice, grid),
        turnCost: canTurn ? dice.pick([0, 0.3, 5]) : 0,
        closest: dice.chance(0.3),
        maxCost: dice.chance(0.2) ? dice.between(0, 8) : undefined,
        algorithm: dice.pick([undefined, undefined, 'astar', 'dijkstra', 'bidirectional']),
      };
      const count = dice.pick([1, 2, 5, 20, 100]);
      const oracle = new Oracle(grid, options, start);
      const best = findPath(grid, start, goals, options);
      const ends = best.status === 'partial' ? best.path.slice(-1) : oracle.endsFor(goals);

      const results = findPaths(grid, start, goals, { ...options, count });
      expectCheapest(results, cellsIn, costsOfEveryPath(oracle, start, ends), { ...options, count });
      for (const { status, reason } of results) expect([status, reason]).toEqual([best.status, best.reason]);
      for (const { path, portals, cost } of results.slice(0, 4)) expectCost(oracle.pathCost(path, portals), cost);
      if (results.length > 0 && grid.portals().length === 0) expect(results[0].path).toEqual(best.path);

      const output = grid.layout === 'square' ? dice.pick(['waypoints', 'smooth']) : 'waypoints';
      const shaped = findPaths(grid, start, goals, { ...options, count, output });
      const outline = ({ cost, path, portals }) => [cost, portals?.map((index) => path.slice(index, index + 2))];
      expect(shaped.map(outline)).toEqual(results.map(outline));
      for (const { path } of shaped) expect(isWalkable(grid, path, movement)).toBe(true);
    });
  });

  it('lists the portals of each path', () => {
    const grid = new Grid(5, 1);
    grid.addPortal({ x: 1, y: 0 }, { x: 4, y: 0 });
    const [byPortal, onFoot] = findPaths(grid, CORNER, { x: 4, y: 0 }, { count: 3 });
    expect([byPortal.cost, byPortal.portals, onFoot.cost, 'portals' in onFoot]).toEqual([2, [1], 4, false]);
  });

  it('refuses turnCost with a portal between neighbours, and on a map that wraps in two cells', () => {
    const stairs = new Grid(3, 3);
    stairs.addPortal(CORNER, { x: 1, y: 0 });
    const refusal = expect.objectContaining({ code: 'unsupported-option', details: { option: 'turnCost' } });
    for (const grid of [stairs, new Grid(2, 9, { wrap: 'x' })]) {
      expect(() => findPaths(grid, CORNER, { x: 1, y: 1 }, { count: 2, turnCost: 1 })).toThrow(refusal);
    }
  });

  it('leaves the map fit to search when extraCost throws part way', () => {
    const grid = new Grid(6, 6);
    const find = (extraCost) => findPaths(grid, CORNER, { x: 5, y: 2 }, { count: 4, extraCost });
    let calls = 0;
    const expected = find(() => 0 * calls++).map(cellsIn);
    for (let good = 0; good < calls; good += 7) {
      let left = good;
      expect(() => find(() => (left-- > 0 ? 0 : -1))).toThrow(/extraCost returned -1/);
      expect(find(() => 0).map(cellsIn)).toEqual(expected);
    }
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
