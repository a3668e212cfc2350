import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Grid } from 'wayfast';
import { NavMesh, readMesh } from 'wayfast/mesh';
import { forSeeds } from '../support/grids.js';
import { box, distance, VisibilityGraph } from './oracle.js';
import { at, errorOf, expectLength, lengthOf, randomEnd, randomObstacle } from './support.js';

const room = (...obstacles) => NavMesh.fromPolygons({ walkable: [box(0, 0, 10, 10)], obstacles });
const WALL = box(4, 0, 6, 8);
const [FROM, TO] = [at(1, 4), at(9, 4)];

describe('paths', () => {
  it('hold the ends as given, and only the corners between them', () => {
    expect(findPath(room(WALL), FROM, TO)).toMatchObject({
      status: 'found',
      path: [FROM, at(4, 8), at(6, 8), TO],
      cost: 12,
    });
    expect(findPath(room(WALL), at(1 / 3, 8), at(Math.PI * 3, 8)).path).toEqual([at(1 / 3, 8), at(Math.PI * 3, 8)]);
    expect(findPath(room(), FROM, FROM)).toMatchObject({ path: [FROM], cost: 0 });
  });

  it('do not pass between obstacles that touch, and say so without a search', () => {
    const result = findPath(room(box(0, 4, 5, 5), box(5, 5, 10, 6)), at(6, 4), at(4, 6));
    expect(result).toEqual({
      status: 'unreachable',
      reason: 'no-route',
      path: [],
      cost: Infinity,
      stats: { expanded: 0, generated: 0 },
    });
  });

  it('name the end that is off the mesh', () => {
    expect(findPath(room(WALL), at(5, 1), TO, { closest: true }).reason).toBe('start-blocked');
    expect(findPath(room(WALL), FROM, at(11, 1)).reason).toBe('goal-blocked');
    expect(findPath(room(box(-1, -1, 11, 11)), FROM, TO).reason).toBe('start-blocked');
  });

  it('go round all that a ring winds round, even one that crosses itself', () => {
    const mesh = room([at(2, 2), at(8, 8), at(8, 2), at(2, 8)]);
    expect([at(3, 5), at(7, 5), at(5, 3)].map((point) => mesh.contains(point))).toEqual([false, false, true]);
    expectLength(findPath(mesh, at(5, 3), at(5, 7)).cost, 6 + 2 * Math.sqrt(10));
    expect(room([at(5, 9), at(3, 1), at(9, 6), at(1, 6), at(7, 1)]).contains(at(5, 5))).toBe(false);
  });
});

it.each([50, 1e6, 1e12])('takes obstacles and points that reach %d from the mesh', (far) => {
  const obstacles = [
    [at(4, 8), at(4, -far), at(far, -far), at(far, -1), at(6, -1), at(6, 8)],
    box(-far, -far, -far / 2, far),
  ];
  const edited = room();
  for (const ring of obstacles) edited.addObstacle(ring);
  for (const mesh of [room(...obstacles), edited, readMesh(edited.toBuffer())]) {
    expect(findPath(mesh, FROM, TO).path).toEqual([FROM, at(4, 8), at(6, 8), TO]);
    expect(mesh.nearest(at(far, 4)).x).toBe(10);
  }
  expect(room(box(-far, -far, far, far)).polygons()).toEqual([]);
});

describe('closest', () => {
  it('ends at the nearest reachable point', () => {
    const split = room(box(4, 0, 6, 10));
    expect(findPath(split, FROM, TO, { closest: true })).toMatchObject({
      status: 'partial',
      reason: 'no-route',
      path: [FROM, at(4, 4)],
    });
    expect(findPath(room(WALL), FROM, at(5.5, 4), { closest: true })).toMatchObject({
      reason: 'goal-blocked',
      cost: 11,
    });
    expect(findPath(room(WALL), TO, at(5, 4), { closest: true }).path).toEqual([TO, at(6, 4)]);
    expect([split.nearest(at(5.5, 3)), split.nearest(at(-2, -2)), split.nearest(at(1 / 3, 1))]).toEqual([
      at(6, 3),
      at(0, 0),
      at(1 / 3, 1),
    ]);
  });

  it('is beaten by no reachable point', () => {
    forSeeds(25, (dice) => {
      const obstacles = dice.times(6, 14, () => randomObstacle(dice, 10));
      const [mesh, oracle] = [room(...obstacles), new VisibilityGraph(10, obstacles)];
      const [from, to] = [mesh.nearest(randomEnd(dice, 10)), randomEnd(dice, 13)];
      const { path, cost } = findPath(mesh, from, to, { closest: true });
      expect(findPath(mesh, from, path.at(-1)).cost).toBeLessThan(cost + 1e-7);
      for (const point of dice.times(60, 60, () => randomEnd(dice, 10))) {
        if (distance(point, to) < distance(path.at(-1), to) - 1e-7) expect(oracle.cost(from, point)).toBe(Infinity);
      }
    });
  });
});

describe('limits and slices', () => {
  it('stop a search', () => {
    const finder = createFinder(room(WALL));
    expect(finder.cost(FROM, TO, { maxCost: 12 })).toBe(12);
    expect(finder.find(FROM, TO, { maxCost: 11.999 })).toMatchObject({
      status: 'stopped',
      reason: 'max-cost',
      path: [],
    });
    expect(finder.find(FROM, TO, { maxExpansions: 1 })).toMatchObject({
      reason: 'max-expansions',
      stats: { expanded: 1 },
    });
    expect(finder.find(FROM, TO, { maxExpansions: 1, closest: true }).status).toBe('partial');
  });

  it('cut a path short with closest', () => {
    const { status, reason, path, cost } = findPath(room(), FROM, TO, { maxCost: 5, closest: true });
    expect([status, reason]).toEqual(['partial', 'max-cost']);
    expectLength(distance(path.at(-1), at(6, 4)), 0);
    expect(cost).toBeLessThanOrEqual(5);
  });

  it('give the same answers when searches take turns', () => {
    forSeeds(20, (dice) => {
      const finder = createFinder(room(...dice.times(4, 10, () => randomObstacle(dice, 10))));
      const queries = dice.times(4, 4, () => [randomEnd(dice, 10), randomEnd(dice, 10)]);
      const runs = queries.map(([from, to]) => finder.start(from, to));
      while (runs.map((run) => run.advance({ expansions: 1 })).includes(undefined));
      for (const [index, [from, to]] of queries.entries())
        expectLength(runs[index].advance().cost, finder.cost(from, to));
    });
  });

  it('stay exact while other queries add landmarks', () => {
    forSeeds(12, (dice) => {
      const finder = createFinder(room(...dice.times(10, 16, () => randomObstacle(dice, 10))));
      const ends = () => [randomEnd(dice, 10), randomEnd(dice, 10)];
      const paused = dice.times(250, 250, () => {
        const query = ends();
        const run = finder.start(...query);
        run.advance({ expansions: 3 });
        return { run, cost: finder.cost(...query) };
      });
      for (const { run, cost } of paused) expectLength(run.advance().cost, cost);
    });
  });

  it('answer for the mesh as it is at the end', async () => {
    const mesh = room(WALL);
    const finder = createFinder(mesh);
    const run = finder.start(FROM, TO);
    expect(run.advance({ expansions: 1 })).toBeUndefined();
    const door = mesh.addObstacle(box(4, 8, 5, 10));
    expect(run.advance().reason).toBe('no-route');
    const answer = finder.findAsync(FROM, TO);
    expect([mesh.removeObstacle(door), mesh.removeObstacle(door)]).toEqual([true, false]);
    expect((await answer).cost).toBe(12);
  });
});

it('traces each step, in the units of the map', () => {
  const events = [];
  const { stats, path } = findPath(room(WALL), FROM, TO, { trace: (event) => events.push(event) });
  expect(events[0]).toMatchObject({ type: 'generate', node: FROM, parent: undefined, g: 0, h: 8 });
  expect(events.at(-1)).toMatchObject({ type: 'goal', node: TO, parent: at(6, 8), g: lengthOf(path), h: 0 });
  expect(events.filter(({ type }) => type === 'expand')).toHaveLength(stats.expanded);
  for (const { node, parent, g } of events) if (parent?.x === FROM.x) expectLength(g, distance(FROM, node));
});

describe('bad input', () => {
  it.each([
    { algorithm: 'jps' },
    { algorithm: 'dijkstra' },
    { heuristic: 'manhattan' },
    { diagonal: 'always' },
    { diagonalCost: 1 },
    { size: 2 },
    { costs: { 1: 2 } },
    { turnCost: 1 },
    { landmarks: true },
    { pathmax: true },
    { output: 'cells' },
    { avoid: [] },
    { within: 1 },
    { extraCost: () => 0 },
  ])('refuses %o by name', (options) => {
    const error = errorOf(() => findPath(room(), FROM, TO, options));
    expect([error.code, error.details.option]).toEqual(['unsupported-option', Object.keys(options)[0]]);
  });

  it.each([
    ['invalid-map', 'obstacles[0] has a length of 2', () => room([FROM, TO])],
    ['invalid-point', 'obstacles[0][2] has the y NaN', () => room([FROM, TO, at(1, Number.NaN)])],
    ['invalid-map', 'walkable[0] is an object', () => NavMesh.fromPolygons({ walkable: WALL })],
    ['unknown-option', 'holes', () => NavMesh.fromPolygons({ walkable: [WALL], holes: [] })],
    ['invalid-option', 'radius', () => NavMesh.fromPolygons({ walkable: [WALL] }, { radius: -1 })],
    ['too-large', '2097152', () => room(new Array(2 ** 21 + 1))],
    ['invalid-map', 'wrap', () => NavMesh.fromGrid(new Grid(4, 4, { wrap: 'x' }))],
    ['invalid-point', 'The goal has the x "1"', () => findPath(room(), FROM, at('1', 1))],
    ['invalid-point', 'The point is null', () => room().contains(null)],
  ])('throws %s: %s', (code, words, action) => {
    expect(errorOf(action)).toMatchObject({ code, message: expect.stringContaining(words) });
  });
});
