import { describe, expect, it } from 'vitest';
import { createAgents, Grid } from 'wayfast';
import { addBlock, cellOf, distance, FRAME, LOCKSTEP, placeOf, play, runToRest, twoRooms } from './support.js';

function send(grid, from, to, options) {
  const agents = createAgents(grid, LOCKSTEP);
  const unit = agents.add(from, options);
  unit.moveTo(to);
  return { agents, unit };
}

describe.each(['pointy-odd', 'pointy-even', 'flat-odd', 'flat-even'])('on %s hexagons', (layout) => {
  const turn = (along, across) => (layout.startsWith('pointy') ? { x: along, y: across } : { x: across, y: along });

  it('a unit walks a straight line at its speed, and its coordinates never jump', () => {
    const { agents, unit } = send(new Grid(20, 20, { layout }), turn(2, 2), turn(8, 14));
    let last = placeOf(unit);
    const watch = () => {
      expect(distance(unit, last)).toBeLessThan(1.5 * unit.speed * FRAME);
      last = placeOf(unit);
    };
    // 6 along a line and 12 lines across are 12 apart.
    expect(runToRest(agents, { watch }).seconds).toBeCloseTo(3, 1);
    expect(last).toEqual(turn(8, 14));
  });

  it('a unit stands where it is put, between centres too', () => {
    const unit = createAgents(new Grid(6, 6, { layout })).add({ x: 2.4, y: 3.45 });
    expect(placeOf(unit)).toEqual({ x: expect.closeTo(2.4), y: expect.closeTo(3.45) });
  });

  it('a crowd files through a gap of one hexagon', () => {
    const grid = new Grid(20, 20, { layout });
    for (let along = 0; along < 20; along++)
      grid.setCost(turn(along, 9).x, turn(along, 9).y, along === 9 ? 1 : Infinity);
    const agents = createAgents(grid, LOCKSTEP);
    for (const unit of addBlock(agents, 1, 1, 6, 5)) unit.moveTo({ x: 15, y: 15 });
    const watch = () => {
      for (const { x, y } of agents.units.map(cellOf)) expect(grid.costAt(x, y)).toBe(1);
    };
    expect(runToRest(agents, { watch, limit: 15 }).arrived).toHaveLength(30);
    for (const unit of agents.units) expect(distance(unit, unit.target)).toBeLessThan(4.5);
  });

  it('a group keeps its shape when it moves an odd number of lines', () => {
    const agents = createAgents(new Grid(20, 20, { layout }), LOCKSTEP);
    const units = [2, 3, 4].map((along) => agents.add(turn(along, 2)));
    agents.moveGroup(units, turn(10, 9));
    runToRest(agents);
    expect(units.map(placeOf)).toEqual([9, 10, 11].map((along) => turn(along, 9)));
  });

  it('a large unit is refused', () => {
    const add = () => createAgents(new Grid(6, 6, { layout })).add({ x: 1, y: 1 }, { size: 2 });
    expect(add).toThrow(expect.objectContaining({ code: 'unsupported-option', details: { option: 'size' } }));
  });
});

describe.each([1, 20])('a portal, with %i sent through', (count) => {
  const setUp = (cost) => {
    const grid = twoRooms();
    grid.setCost(15, 7, Infinity);
    grid.addPortal({ x: 8, y: 2 }, { x: 22, y: 12 }, { cost });
    const agents = createAgents(grid, LOCKSTEP);
    addBlock(agents, 0, 0, Math.min(count, 4), Math.ceil(count / 4));
    for (const unit of agents.units) unit.moveTo({ x: 27, y: 5 });
    return { grid, agents };
  };

  it.each([0, 3])('that costs %i is entered at one end and left at the other', (cost) => {
    const { agents } = setUp(cost);
    let last = agents.units.map(placeOf);
    let jumps = 0;
    const watch = () => {
      for (const [index, unit] of agents.units.entries()) {
        if (distance(unit, last[index]) < 1) continue;
        jumps += 1;
        expect([cellOf(last[index]), cellOf(unit)]).toEqual([
          { x: 8, y: 2 },
          { x: 22, y: 12 },
        ]);
      }
      last = agents.units.map(placeOf);
    };
    expect(runToRest(agents, { watch, limit: 12 }).arrived).toHaveLength(count);
    expect(jumps).toBe(count);
  });

  it.each([
    ['removed', (grid) => grid.removePortal({ x: 8, y: 2 }, { x: 22, y: 12 })],
    ['walled up at its far end', (grid) => grid.setCost(22, 12, Infinity)],
  ])('is no route once it is %s', (_, shut) => {
    const { grid, agents } = setUp(1);
    agents.update(0.3);
    shut(grid);
    expect(runToRest(agents, { limit: 0.1 }).noRoute).toHaveLength(count);
  });
});

it('a unit that only walks over an entrance stays on its way', () => {
  const grid = new Grid(9, 3);
  grid.addPortal({ x: 4, y: 1 }, { x: 0, y: 0 }, { cost: 0 });
  const { agents } = send(grid, { x: 0, y: 1 }, { x: 8, y: 1 });
  expect(runToRest(agents).seconds).toBeCloseTo(2, 1);
});

describe('on a map that wraps', () => {
  it.each([1, 3])('a unit of size %i takes the shorter way round, and is always on the map', (size) => {
    const grid = new Grid(30, 20, { wrap: 'both' });
    const { agents, unit } = send(grid, { x: 26, y: 2 }, { x: 4, y: 16 }, { size });
    const watch = () => expect(grid.costAt(cellOf(unit).x, cellOf(unit).y)).toBe(1);
    expect(runToRest(agents, { watch }).seconds).toBeCloseTo(2.5, 1);
    expect(placeOf(unit)).toEqual({ x: 4, y: 16 });
  });

  it('units keep apart across the seam', () => {
    const agents = createAgents(new Grid(10, 10, { wrap: 'both' }));
    const [one, other] = [agents.add({ x: -0.4, y: -0.4 }), agents.add({ x: 9.4, y: 9.4 })];
    play(agents, 2);
    expect(distance({ x: one.x + 10, y: one.y + 10 }, other)).toBeGreaterThan(0.69);
  });

  it('a range, a leader and a group all reach across the seam', () => {
    const agents = createAgents(new Grid(30, 9, { wrap: 'x' }), LOCKSTEP);
    const [archer, follower, leader] = [28, 29, 1].map((x) => agents.add({ x, y: 0 }));
    archer.moveTo({ x: 1, y: 0 }, { within: 3 });
    follower.follow(leader, { within: 2 });
    expect(agents.update(FRAME).arrived).toEqual([archer, follower]);
    const row = [29, 0, 1].map((x) => agents.add({ x, y: 5 }));
    agents.moveGroup(row, { x: 29, y: 7 });
    expect(row.map((unit) => unit.target.x)).toEqual([28, 29, 0]);
  });
});
