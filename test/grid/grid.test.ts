import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Grid, isWalkable, WayfastError } from 'wayfast';

const ORIGIN = { x: 0, y: 0 };

describe('Grid', () => {
  it('reads text and rows alike', () => {
    const costsOf = (grid) => [0, 1].map((y) => [0, 1, 2].map((x) => grid.costAt(x, y)));
    const expected = [
      [1, Infinity, 3],
      [1, 1, 1],
    ];
    expect(costsOf(Grid.fromText('.#3\n .'))).toEqual(expected);
    expect(costsOf(Grid.fromRows(['gwm', 'ggg'], { cost: (tile) => ({ g: 1, m: 3 })[tile] ?? Infinity }))).toEqual(
      expected,
    );
    expect(costsOf(Grid.fromRows([Uint8Array.of(0, 1, 0), [0, 0, 0]]))).toEqual([
      [1, Infinity, 1],
      [1, 1, 1],
    ]);
  });

  it('is cloned whole, and edited apart from its clone', () => {
    const grid = Grid.fromText('.3.');
    grid.setThinWall(0, 0, 'right');
    grid.setOneWay(2, 0, ['up', 'left']);
    const copy = grid.clone();
    grid.setCost(1, 0, 5);
    grid.setThinWall(1, 0, 'left', false);
    grid.setOneWay(2, 0, undefined);
    expect([copy.costAt(1, 0), copy.hasThinWall(1, 0, 'left'), copy.oneWayAt(2, 0)]).toEqual([3, true, ['left', 'up']]);
    expect([grid.costAt(1, 0), grid.hasThinWall(0, 0, 'right'), grid.oneWayAt(2, 0)]).toEqual([5, false, undefined]);
  });

  it('gives plain data, with one cell and no cost when the start is the goal', () => {
    const result = findPath(new Grid(2, 2), ORIGIN, ORIGIN);
    expect(structuredClone(result)).toStrictEqual({
      status: 'found',
      path: [ORIGIN],
      cost: 0,
      stats: { expanded: 0, generated: 1 },
    });
  });

  it('follows the map from uniform to weighted and back', () => {
    const grid = new Grid(100, 3);
    const finder = createFinder(grid);
    const across = () => finder.cost({ x: 0, y: 1 }, { x: 99, y: 1 });
    expect(across()).toBe(99);
    for (let x = 0; x < 100; x++) grid.setCost(x, 0, 0.5);
    expect(across()).toBe(51);
    for (let x = 0; x < 100; x++) grid.setCost(x, 0, 1);
    expect(across()).toBe(99);
  });

  it('stays right after more edits than it can recall', () => {
    const grid = new Grid(60, 3);
    const finder = createFinder(grid, { size: 2 });
    expect(finder.cost(ORIGIN, { x: 58, y: 0 })).toBe(58);
    grid.setCost(30, 0, Infinity);
    for (let edit = 0; edit < 1000; edit++) grid.setCost(0, 2, 2 - (edit % 2));
    expect(finder.cost(ORIGIN, { x: 58, y: 0 })).toBe(60);
  });

  it.each([5e-324, 1e-300, 1e300])('is exact where a cell costs %d', (cost) => {
    const grid = Grid.fromRows(
      ['..#.', '....'].map((row) => row.padEnd(40, '.')),
      { cost: (tile) => (tile === '#' ? Infinity : cost) },
    );
    expect(findPath(grid, ORIGIN, { x: 39, y: 0 }).cost / cost).toBeCloseTo(41, 9);
  });

  it('lets a boat and a tank share one map', () => {
    const grid = Grid.fromText(['2222', '2..2'].join('\n'));
    const [from, to] = [
      { x: 0, y: 1 },
      { x: 3, y: 1 },
    ];
    expect(findPath(grid, from, to).cost).toBe(4);
    expect(findPath(grid, from, to, { costs: { 1: Infinity, 2: 1 } }).cost).toBe(5);
  });

  it('traces textbook A*, trying right, down, left and up', () => {
    const events = [];
    const trace = ({ type, node, g, h, f }) => events.push(`${type} ${node.x},${node.y} ${g}+${h}=${f}`);
    findPath(new Grid(2, 2), ORIGIN, { x: 1, y: 1 }, { trace });
    expect(events).toEqual([
      'generate 0,0 0+2=2',
      'expand 0,0 0+2=2',
      'generate 1,0 1+1=2',
      'generate 0,1 1+1=2',
      'expand 0,1 1+1=2',
      'generate 1,1 2+0=2',
      'goal 1,1 2+0=2',
    ]);
  });
});

describe('bad input', () => {
  const grid = new Grid(3, 2);
  const hexes = new Grid(3, 2, { layout: 'pointy-odd' });
  const find = (options, map = grid) => findPath(map, ORIGIN, { x: 2, y: 1 }, options);

  it.each([
    ['invalid-point', /goal \(1, 0.5\) is not a cell.*Math.floor/, () => findPath(grid, ORIGIN, { x: 1, y: 0.5 })],
    ['invalid-point', /start \(3, 0\) is off the map.*0 to 2/, () => findPath(grid, { x: 3, y: 0 }, ORIGIN)],
    ['invalid-point', /\(NaN, 0\)/, () => grid.costAt(NaN, 0)],
    ['invalid-point', /start is an array/, () => findPath(grid, [0, 0], ORIGIN)],
    ['invalid-point', /goal is undefined/, () => findPath(grid, ORIGIN, undefined)],
    ['invalid-point', /goals is empty/, () => findPath(grid, ORIGIN, [])],
    ['invalid-point', /path is an object/, () => isWalkable(grid, find())],
    ['invalid-cost', /\(1, 0\) cannot be 0/, () => grid.setCost(1, 0, 0)],
    ['invalid-cost', /cannot be -1/, () => grid.setCost(1, 0, -1)],
    ['invalid-cost', /cannot be NaN/, () => grid.setCost(1, 0, NaN)],
    ['invalid-cost', /cannot be "2"/, () => grid.setCost(1, 0, '2')],
    ['invalid-cost', /\(0, 0\) cannot be undefined/, () => Grid.fromRows([[7]], { cost: () => undefined })],
    ['invalid-map', /rows\[1\] has 1 cells but rows\[0\] has 2/, () => Grid.fromRows([[0, 0], [0]])],
    ['invalid-map', /rows\[0\]\[1\] is 2/, () => Grid.fromRows([[0, 2]])],
    ['invalid-map', /array of rows/, () => Grid.fromRows([])],
    ['invalid-cost', /be "\\u009b31m"/, () => grid.setCost(1, 0, '\u009b31m')],
    ['invalid-map', /0 x 4/, () => new Grid(0, 4)],
    ['invalid-map', /Grid.fromRows/, () => createFinder([[0]])],
    ['too-large', /8193 x 8192/, () => new Grid(8193, 8192)],
    ['unknown-option', /"allowDiagonal".*diagonal/, () => find({ allowDiagonal: true })],
    [
      'unknown-option',
      /createFinder has no option "closest". Give it to each query/,
      () => createFinder(grid, { closest: true }),
    ],
    ['unknown-option', /"ms"/, () => createFinder(grid).start(ORIGIN, ORIGIN).advance({ ms: 2 })],
    ['invalid-option', /diagonal is true.*no-obstacles/, () => find({ diagonal: true })],
    ['invalid-option', /weight is 0.5/, () => find({ weight: 0.5 })],
    ['invalid-option', /size is 1.5/, () => find({ size: 1.5 })],
    ['invalid-option', /costs is an object/, () => find({ costs: { 1: 0 } })],
    ['invalid-option', /heuristic returned NaN for \(0, 0\)/, () => find({ heuristic: () => NaN })],
    ['invalid-option', /"up" must be one of/, () => hexes.setThinWall(0, 0, 'up')],
    ['unsupported-option', /dijkstra cannot honour weight/, () => find({ algorithm: 'dijkstra', weight: 2 })],
    ['unsupported-option', /bfs cannot honour heuristic/, () => find({ algorithm: 'bfs', heuristic: 'octile' })],
    ['unsupported-option', /jps cannot honour turnCost/, () => find({ algorithm: 'jps', turnCost: 1 })],
    ['unsupported-option', /any-angle cannot honour turnCost/, () => find({ algorithm: 'any-angle', turnCost: 1 })],
    ['unsupported-option', /cannot honour diagonal/, () => find({ diagonal: 'always' }, hexes)],
    ['unsupported-option', /cannot honour size/, () => find({ size: 2 }, hexes)],
    ['unsupported-option', /cannot honour output smooth/, () => find({ output: 'smooth' }, hexes)],
  ])('throws %s: %s', (code, message, act) => {
    expect(act).toThrow(WayfastError);
    expect(act).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  });
});
