import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createAgents, flowField, Grid, generateMaze, Maze } from 'wayfast';
import { addBlock, cellOf, checkClear, draw, FRAME, LOCKSTEP, runToRest, twoRooms } from './support.js';

function send(grid, from, to, options) {
  const agents = createAgents(grid, LOCKSTEP);
  const unit = agents.add(from, options);
  unit.moveTo(to);
  return { agents, unit };
}

describe('one unit', () => {
  it('walks a straight line at its speed, and is reported once', () => {
    const { agents, unit } = send(new Grid(30, 20), { x: 0, y: 0 }, { x: 24, y: 7 }, { speed: 5 });
    expect([unit.status, unit.target]).toEqual(['planning', { x: 24, y: 7 }]);
    agents.update(2);
    expect(unit.status).toBe('moving');
    expect([unit.x, unit.y]).toEqual([expect.closeTo(9.6), expect.closeTo(2.8)]);
    expect(unit.velocity).toEqual({ x: expect.closeTo(4.8), y: expect.closeTo(1.4) });
    expect(agents.update(2.9).arrived).toEqual([]);
    expect(agents.update(0.2).arrived).toEqual([unit]);
    unit.moveTo({ x: 24.2, y: 6.9 });
    expect(agents.update(2).arrived).toEqual([]);
    expect([unit.status, unit.x, unit.y, unit.velocity]).toEqual(['arrived', 24, 7, { x: 0, y: 0 }]);
  });

  it('keeps to the road, unless its own costs make the mud cheap', () => {
    const grid = draw('.999999.', '.999999.', '.999999.', '........');
    const cellsOfMud = (costs) => {
      const { agents, unit } = send(grid, { x: 0, y: 0 }, { x: 7, y: 0 }, { costs });
      let frames = 0;
      runToRest(agents, { watch: () => (frames += Number(grid.costAt(cellOf(unit).x, cellOf(unit).y) === 9)) });
      return frames * FRAME * unit.speed;
    };
    // A diagonal step may brush a corner of the mud.
    expect(cellsOfMud({})).toBeLessThan(0.25);
    expect(cellsOfMud({ 9: 1 })).toBeCloseTo(6, 0);
  });

  it('is slowed by cost only on request', () => {
    const secondsTaken = (slowedByCost) =>
      runToRest(send(draw('33333'), { x: 0, y: 0 }, { x: 4, y: 0 }, { slowedByCost }).agents).seconds;
    expect([secondsTaken(false), secondsTaken(true)]).toEqual([expect.closeTo(1, 1), expect.closeTo(3, 1)]);
  });

  it('takes the gap that fits its size', () => {
    const grid = draw('.......', '...#...', '...#...', '.......', '.......');
    const { agents, unit } = send(grid, { x: 0, y: 0 }, { x: 5, y: 0 }, { size: 2 });
    let lowest = 0;
    const watch = () => {
      checkClear(grid, unit);
      lowest = Math.max(lowest, cellOf(unit).y);
    };
    expect(runToRest(agents, { watch }).arrived).toEqual([unit]);
    expect(lowest).toBe(3);
  });

  it('does not squeeze between two corners', () => {
    const { agents, unit } = send(draw('.#', '#.'), { x: 0, y: 0 }, { x: 1, y: 1 });
    expect(agents.update(FRAME).noRoute).toEqual([unit]);
  });

  it('enters a cell that is open only at a corner', () => {
    const grid = new Grid(4, 4);
    grid.setOneWay(2, 2, ['down-right']);
    const { agents, unit } = send(grid, { x: 0, y: 0 }, { x: 2, y: 2 });
    const cells = new Set();
    runToRest(agents, { watch: () => cells.add(`${cellOf(unit).x},${cellOf(unit).y}`) });
    expect([...cells].slice(-2)).toEqual(['3,3', '2,2']);
  });

  it('runs through a maze in long frames at great speed', () => {
    const { map } = generateMaze(12, 12, { seed: 1 });
    const { agents, unit } = send(map, { x: 0, y: 0 }, { x: 11, y: 11 }, { speed: 1000 });
    expect(runToRest(agents, { frame: 1, limit: 2 }).arrived).toEqual([unit]);
  });

  it('takes no more than ten seconds of one frame', () => {
    const { agents, unit } = send(new Grid(100, 1), { x: 0, y: 0 }, { x: 99, y: 0 });
    agents.update(1e9);
    expect(unit.x).toBeCloseTo(40);
  });

  it('can be held, stopped and removed', () => {
    const { agents, unit } = send(new Grid(20, 1), { x: 0, y: 0 }, { x: 19, y: 0 });
    agents.update(1);
    unit.speed = 0;
    agents.update(1);
    expect([unit.x, unit.status]).toEqual([expect.closeTo(4), 'moving']);
    unit.speed = 2;
    agents.update(1);
    unit.stop();
    agents.update(1);
    expect([unit.x, unit.status, unit.target]).toEqual([expect.closeTo(6), 'idle', undefined]);
    const before = agents.units;
    expect([agents.remove(unit), agents.remove(unit), agents.units, before]).toEqual([true, false, [], [unit]]);
    expect(() => unit.moveTo({ x: 0, y: 0 })).toThrow('has been removed');
  });
});

describe.each([1, 3])('doors, with %i sent to one target', (count) => {
  const setUp = (grid) => {
    const agents = createAgents(grid, LOCKSTEP);
    const units = addBlock(agents, 2, 7, count, 1);
    for (const unit of units) unit.moveTo({ x: 28, y: 7 });
    return { agents, units };
  };

  it('turn units to another way when they shut', () => {
    const grid = twoRooms();
    grid.setCost(15, 0, 1);
    const { agents, units } = setUp(grid);
    agents.update(2);
    grid.setCost(15, 7, Infinity);
    const { arrived, noRoute } = runToRest(agents, { watch: () => units.map((unit) => checkClear(grid, unit)) });
    expect([arrived.length, noRoute.length]).toEqual([count, 0]);
  });

  it('strand units, which are reported once and go on when the way opens', () => {
    const grid = twoRooms();
    const { agents, units } = setUp(grid);
    agents.update(1);
    grid.setThinWall(15, 7, 'right');
    expect(runToRest(agents).noRoute).toHaveLength(count);
    grid.setCost(0, 0, 2);
    expect(agents.update(1).noRoute).toEqual([]);
    expect(units[0].status).toBe('no-route');
    grid.setThinWall(15, 7, 'right', false);
    expect(runToRest(agents).arrived).toHaveLength(count);
  });

  it('cannot keep a small budget from planning by flapping', () => {
    const grid = twoRooms();
    const { agents } = setUp(grid);
    agents.budget = { expansions: 5 };
    const watch = () => grid.setCost(27, 7, grid.costAt(27, 7) === 1 ? 9 : 1);
    expect(runToRest(agents, { watch }).arrived).toHaveLength(count);
  });
});

describe('a wall that appears on a unit', () => {
  it.each([
    [14.8, 14.15],
    [15.2, 15.85],
    [14.3, 14.15],
  ])('moves it from %f to the nearer side, %f', (x, expected) => {
    const grid = twoRooms();
    const agents = createAgents(grid);
    const unit = agents.add({ x, y: 7 });
    grid.setCost(15, 7, Infinity);
    agents.update(0);
    expect([unit.x, unit.y]).toEqual([expect.closeTo(expected), 7]);
  });

  it('lets it out of a map that was all wall once any cell opens', () => {
    const grid = draw('.###');
    const agents = createAgents(grid);
    const unit = agents.add({ x: 0, y: 0 });
    grid.setCost(0, 0, Infinity);
    agents.update(FRAME);
    grid.setCost(3, 0, 1);
    agents.update(FRAME);
    expect(cellOf(unit)).toEqual({ x: 3, y: 0 });
  });

  it('does not put it through a thin wall', () => {
    const grid = new Grid(4, 1);
    grid.setThinWall(2, 0, 'right');
    const agents = createAgents(grid);
    const unit = agents.add({ x: 2.1, y: 0 });
    grid.setCost(2, 0, Infinity);
    agents.update(0);
    expect(cellOf(unit)).toEqual({ x: 1, y: 0 });
  });
});

describe('planning', () => {
  const expansionsFor = (agents) => {
    const frames = [];
    runToRest(agents, { watch: ({ planning }) => frames.push(planning.expansions) });
    return frames;
  };

  it('shares one field among units with one target', () => {
    const grid = twoRooms();
    const agents = createAgents(grid, { budget: {} });
    for (const unit of addBlock(agents, 0, 0, 10, 10)) unit.moveTo({ x: 28, y: 7 });
    const field = flowField(grid, { x: 28, y: 7 }, { diagonal: 'no-obstacles' });
    field.advance();
    expect(agents.update(FRAME).planning.expansions).toBeLessThanOrEqual(field.stats.expanded);
    expect(agents.units.every((unit) => unit.status === 'moving')).toBe(true);
  });

  it('keeps searches and fields together within one budget', () => {
    const agents = createAgents(twoRooms(), { budget: { expansions: 20 } });
    for (const unit of addBlock(agents, 0, 0, 2, 10)) unit.moveTo({ x: 28, y: unit.x === 0 ? 14 : unit.y });
    expect(Math.max(...expansionsFor(agents))).toBe(20);
  });

  it('does some work however short the time', () => {
    const agents = createAgents(twoRooms(), { budget: { milliseconds: 0 } });
    for (const unit of addBlock(agents, 0, 0, 2, 1)) unit.moveTo({ x: 28, y: 7 });
    expect(expansionsFor(agents)[0]).toBe(32);
  });

  it.each([1, 4])('keeps %i chasing a target that moves faster than routes are made', (count) => {
    const grid = new Grid(60, 30);
    for (let x = 5; x < 55; x += 3) for (let y = x % 2; y < 30; y += 4) grid.setCost(x, y, x % 5 ? 3 : Infinity);
    const agents = createAgents(grid, { budget: { expansions: count === 1 ? 3 : 40 } });
    const units = Array.from({ length: count }, (_, index) => agents.add({ x: 0, y: index * 8 }));
    let [frames, framesStood] = [0, 0];
    for (; units.some((unit) => unit.x < 45) && frames < 1500; frames++) {
      for (const unit of units) unit.moveTo({ x: 59, y: Math.abs((frames % 58) - 29) });
      const before = units.map(({ x, y }) => ({ x, y }));
      agents.update(FRAME);
      if (units.some(({ x, y }, index) => x > 0 && x === before[index].x && y === before[index].y)) framesStood += 1;
    }
    expect(frames).toBeLessThan(1500);
    expect(framesStood).toBe(0);
  });

  it('gives paths to the groups for which there is no room for a field', () => {
    const agents = createAgents(new Grid(1100, 1000), { budget: {} });
    for (let group = 0; group < 6; group++) {
      for (const unit of addBlock(agents, 0, group * 5, 2, 1)) unit.moveTo({ x: 6, y: group * 5 });
    }
    // Clearing a field of this map counts as about 8,600 expansions.
    expect(Math.floor(agents.update(0).planning.expansions / 8600)).toBe(4);
    expect(runToRest(agents).arrived).toHaveLength(12);
  });

  it('uses no arithmetic that platforms may round differently', () => {
    const exact = /^Math\.(abs|ceil|floor|max|min|round|sqrt|SQRT2)$/;
    for (const folder of ['../../src/agents/', '../../src/grid/fields/'].map(
      (path) => new URL(path, import.meta.url),
    )) {
      const source = readdirSync(folder, { recursive: true })
        .filter((name) => name.endsWith('.ts'))
        .map((name) => readFileSync(new URL(name, folder), 'utf8'));
      const used = source.join('').match(/Math\.\w+| \*\* /g);
      expect(used.filter((name) => !exact.test(name))).toEqual([]);
    }
  });
});

describe('bad input', () => {
  const grid = draw('..#', '...');
  const origin = { x: 0, y: 0 };
  it.each([
    [() => createAgents(new Grid(2, 2, { layout: 'staggered-rows-odd' })), 'the layout staggered-rows-odd'],
    [() => createAgents('map'), 'createAgents takes a Grid'],
    [() => createAgents(grid, { diagonal: 'always' }), 'createAgents has no option "diagonal"'],
    [() => createAgents(grid, { budget: 2 }), 'such as { milliseconds: 2 }'],
    [() => createAgents(grid, { budget: { ms: 2 } }), 'has no option "ms"'],
    [() => createAgents(grid).add({ x: 2, y: 0 }), 'A unit of size 1 cannot stand at (2, 0)'],
    [() => createAgents(grid).add({ x: 1, y: 0 }, { size: 2 }), 'A unit of size 2 cannot stand at (1, 0)'],
    [() => createAgents(grid).add({ x: Number.NaN, y: 0 }), 'The position (NaN, 0)'],
    [() => createAgents(grid).add(origin, { speed: -1 }), 'The option speed is -1'],
    [() => createAgents(grid).add(origin, { size: 0.5 }), 'The option size is 0.5'],
    [() => createAgents(new Maze(2, 2)).add(origin).moveTo({ x: 64, y: 0 }), 'The target (64, 0) is off the map'],
    [() => createAgents(grid).add(origin).moveTo(undefined), 'The target is undefined'],
    [() => Object.assign(createAgents(grid).add(origin), { speed: undefined }), 'The option speed is'],
    [() => createAgents(grid).update(), 'update was given undefined'],
    [() => createAgents(grid).update(-1), 'update was given -1'],
  ])('is refused by name: %#', (act, message) => {
    expect(act).toThrow(message);
  });
});

it.each([
  [() => createAgents(draw('#')).add({ x: 0, y: 0 }), { value: { x: 0, y: 0 } }],
  [() => createAgents(draw('.')).update(-1), { value: -1 }],
])('an error has its facts as data: %#', (act, details) => {
  expect(act).toThrow(expect.objectContaining({ details }));
});
