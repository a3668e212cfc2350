import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Graph, Grid, isWalkable, Maze, prepare } from 'wayfast';

const at = (x, y = 0) => ({ x, y });
const refusal = (code, option) =>
  expect.objectContaining({ code, ...(option && { details: expect.objectContaining({ option }) }) });

describe('portals', () => {
  it('take one that lies behind the start', () => {
    const grid = new Grid(60, 1);
    grid.setCost(58, 0, 9);
    grid.addPortal(at(0), at(58), { cost: 3 });
    expect(findPath(grid, at(2), at(59))).toMatchObject({
      path: [2, 1, 0, 58, 59].map((x) => at(x)),
      cost: 6,
      portals: [2],
    });
    expect(findPath(grid, at(57), at(2))).not.toHaveProperty('portals');
  });

  it('are listed, replaced, removed one way at a time and cloned', () => {
    const grid = new Grid(5, 1, { wrap: 'y' });
    grid.addPortal(at(0), at(4), { twoWay: true });
    grid.addPortal(at(0), at(4), { cost: 2 });
    const copy = grid.clone();
    expect([grid.removePortal(at(4), at(0)), grid.removePortal(at(4), at(0))]).toEqual([true, false]);
    expect(grid.portals()).toEqual([{ from: at(0), to: at(4), cost: 2 }]);
    expect([copy.wrap, copy.portals().map(({ cost }) => cost)]).toEqual(['y', [2, 1]]);
  });

  it('know at once that there is no route against a one-way portal, or through a shut one', () => {
    const grid = new Grid(201, 100);
    for (let y = 0; y < 100; y++) grid.setCost(100, y, Infinity);
    grid.addPortal(at(5, 5), at(150, 50));
    const noRoute = { reason: 'no-route', stats: { expanded: 0 } };
    expect(findPath(grid, at(0), at(200)).status).toBe('found');
    expect(findPath(grid, at(200), at(0))).toMatchObject(noRoute);
    expect(findPath(grid, at(0), at(200), { avoid: [at(150, 50)] })).toMatchObject(noRoute);
    grid.removePortal(at(5, 5), at(150, 50));
    expect(findPath(grid, at(0), at(200))).toMatchObject(noRoute);
  });

  it('keep the heading, so going in and out again saves no turn', () => {
    const grid = Grid.fromText('...#.\n##.##\n##.##');
    grid.addPortal(at(2), at(4), { twoWay: true });
    expect(findPath(grid, at(0), at(2, 2), { turnCost: 3 })).toMatchObject({ cost: 7, path: { length: 5 } });
  });

  it('may be many at one cell', () => {
    const grid = new Grid(300, 300);
    for (let index = 0; index < 3000; index++) grid.addPortal(at(0), at(index % 300, 290 + Math.floor(index / 300)));
    expect(findPath(grid, at(3), at(299, 299))).toMatchObject({ cost: 4, portals: [3] });
  });

  it('are walkable only forwards, and while both ends are open', () => {
    const grid = Grid.fromText('.#.');
    grid.addPortal(at(0), at(2));
    expect([isWalkable(grid, [at(0), at(2)]), isWalkable(grid, [at(2), at(0)])]).toEqual([true, false]);
    grid.setCost(2, 0, Infinity);
    expect(isWalkable(grid, [at(0), at(2)])).toBe(false);
  });

  it.each([
    [at(1), { cost: -1 }, 'invalid-cost'],
    [at(1), { cost: Number.NaN }, 'invalid-cost'],
    [at(1), { cost: Infinity }, 'invalid-cost'],
    [at(1), { cost: '2' }, 'invalid-cost'],
    [at(1), { twoWay: 1 }, 'invalid-option'],
    [at(1), { both: true }, 'unknown-option'],
    [at(2), { twoWay: true }, 'invalid-point'],
    [undefined, {}, 'invalid-point'],
  ])('refuse %j with %j, and change nothing', (to, options, code) => {
    const grid = new Grid(2, 1);
    expect(() => grid.addPortal(at(0), to, options)).toThrow(refusal(code));
    expect(grid.portals()).toEqual([]);
  });
});

describe('wrap', () => {
  it('lists both sides of the seam in every output', () => {
    const grid = Grid.fromRows([new Array(40).fill(0)], { wrap: 'x' });
    for (const output of ['waypoints', 'smooth']) {
      expect(findPath(grid, at(3), at(36), { output })).toMatchObject({
        cost: 7,
        path: [3, 0, 39, 36].map((x) => at(x)),
      });
    }
  });

  it.each([{ output: 'waypoints' }, { output: 'smooth' }, { algorithm: 'any-angle' }])(
    'does not let a walk across the map pass for a step over the seam, with %j',
    (options) => {
      const grid = new Grid(5, 1, { wrap: 'x' });
      grid.setThinWall(0, 0, 'left');
      expect(findPath(grid, at(0), at(4), options).path).toEqual([0, 1, 2, 3, 4].map((x) => at(x)));
    },
  );

  it('is no longer walkable once the seam is walled', () => {
    const grid = new Grid(10, 3, { wrap: 'x' });
    const { path } = findPath(grid, at(1, 1), at(8, 1));
    grid.setThinWall(0, 1, 'left');
    expect(isWalkable(grid, path)).toBe(false);
  });

  it('is refused with a bad value, or an odd number of shifted lines', () => {
    expect(() => Grid.fromText('..', { wrap: true })).toThrow(refusal('invalid-option', 'wrap'));
    expect(() => new Grid(4, 3, { layout: 'pointy-odd', wrap: 'y' })).toThrow(refusal('unsupported-option', 'wrap'));
    expect(() => new Grid(3, 4, { layout: 'flat-odd', wrap: 'both' })).toThrow(refusal('unsupported-option', 'wrap'));
    expect(new Grid(3, 3, { layout: 'pointy-odd', wrap: 'x' }).wrap).toBe('x');
  });
});

describe('with other parts', () => {
  const linked = () => {
    const grid = new Grid(30, 30, { wrap: 'x' });
    grid.addPortal(at(28, 0), at(15, 29), { cost: 2 });
    return grid;
  };

  it('prepare refuses both by name, and a new portal makes an index stale', () => {
    expect(() => prepare(linked())).toThrow(refusal('unsupported-option', 'portals'));
    expect(() => prepare(new Grid(4, 4, { wrap: 'x' }))).toThrow(refusal('unsupported-option', 'wrap'));
    const prepared = prepare(new Grid(9, 9), { diagonal: 'always' });
    expect(findPath(prepared, at(0), at(8, 8), { diagonalCost: 1, within: 1.5, extraCost: () => 1 }).cost).toBe(14);
    prepared.map.addPortal(at(0), at(8));
    expect(() => findPath(prepared, at(0), at(8))).toThrow(refusal('stale-index'));
  });

  it('a maze takes within and extraCost', () => {
    expect(findPath(new Maze(9, 1), at(0), at(8), { within: 2, extraCost: () => 1 }).cost).toBe(12);
  });

  it.each([{ within: 1 }, { extraCost: () => 0 }, { diagonalCost: 1 }])('a graph refuses %j', (options) => {
    const graph = Graph.fromEdges([['a', 'b', 1]]);
    expect(() => findPath(graph, 'a', 'b', options)).toThrow(refusal('unsupported-option', Object.keys(options)[0]));
  });
});

describe('the costs of one query', () => {
  it.each([-1, Number.NaN, undefined, '1', null])(
    'refuses an extra cost of %j, and the finder goes on working',
    (extra) => {
      const finder = createFinder(new Grid(4, 4));
      expect(() => finder.find(at(0), at(3), { extraCost: () => extra })).toThrow(refusal('invalid-cost', 'extraCost'));
      expect(finder.cost(at(0), at(3))).toBe(3);
    },
  );

  it('does not smooth through what extraCost keeps a path out of', () => {
    const grid = new Grid(11, 9);
    const extraCost = (_, { x, y }) => (x === 5 && y < 7 ? 50 : 0);
    const { path } = findPath(grid, at(0), at(10), { diagonal: 'no-obstacles', extraCost, output: 'smooth' });
    for (let y = 0; y < 7; y++) grid.setCost(5, y, Infinity);
    expect(isWalkable(grid, path, { diagonal: 'always' })).toBe(true);
  });

  it.each([{ within: -1 }, { within: Number.NaN }, { diagonalCost: 0.9 }, { diagonalCost: 2.1 }, { extraCost: 1 }])(
    'refuses %j',
    (options) => {
      expect(() => findPath(new Grid(2, 2), at(0), at(1), options)).toThrow(
        refusal('invalid-option', Object.keys(options)[0]),
      );
    },
  );

  it('refuses diagonalCost where steps have no diagonals to price', () => {
    const refused = refusal('unsupported-option', 'diagonalCost');
    expect(() => createFinder(new Grid(2, 2), { algorithm: 'any-angle', diagonalCost: 1 })).toThrow(refused);
    expect(() => createFinder(new Grid(2, 2, { layout: 'flat-odd' }), { diagonalCost: 1 })).toThrow(refused);
  });

  it('does not smooth past the corner of a forbidden cell, either way', () => {
    const options = { output: 'smooth', extraCost: (_, { x, y }) => (x === 0 && y === 1 ? Infinity : 0) };
    expect(findPath(new Grid(2, 2), at(0), at(1, 1), options).path).toEqual([at(0), at(1), at(1, 1)]);
    expect(findPath(new Grid(2, 2), at(1, 1), at(0), options).path).toEqual([at(1, 1), at(1), at(0)]);
  });

  it.each([2, 4, 9, 100])('heads straight for a range of %i on open ground', (within) => {
    for (const diagonal of ['never', 'no-obstacles']) {
      const { status, stats } = findPath(new Grid(512, 512), at(0), at(500, 300), { within, diagonal });
      expect([status, stats.expanded < 2000]).toEqual(['found', true]);
    }
  });

  it('stays put within any distance', () => {
    expect(findPath(new Grid(9, 9), at(0), at(8, 8), { within: Infinity })).toMatchObject({ cost: 0, path: [at(0)] });
  });

  it.each([
    [12, {}],
    [40, {}],
    [12, { extraCost: () => 0 }],
    [12, { algorithm: 'astar' }],
  ])('walks %i cells straight where a diagonal is one move, with %j', (length, options) => {
    for (const [from, to] of [
      [at(0, 20), at(length, 20)],
      [at(20, length), at(20, 0)],
    ]) {
      const movement = { diagonal: 'always', diagonalCost: 1, output: 'waypoints' };
      expect(findPath(new Grid(41, 41), from, to, { ...movement, ...options }).path).toEqual([from, to]);
    }
  });
});
