import { describe, expect, it } from 'vitest';
import { createAgents, Grid } from 'wayfast';
import { addBlock, cellOf, distance, draw, FRAME, LOCKSTEP, placeOf, play, runToRest, twoRooms } from './support.js';

const EAST = { x: 26, y: 7 };

describe('moveTo', () => {
  it.each([1, 5])('takes %i to the cheapest of several targets', (count) => {
    const grid = new Grid(30, 9);
    for (let y = 0; y < 9; y++) grid.setCost(8, y, 50);
    const agents = createAgents(grid, LOCKSTEP);
    const units = addBlock(agents, 10, 2, 1, count);
    const targets = [6, 25].map((x) => ({ x, y: 4 }));
    for (const unit of units) unit.moveTo(targets);
    expect(runToRest(agents).arrived).toHaveLength(count);
    for (const unit of units) expect([unit.target, distance(unit, targets[1]) < 2]).toEqual([targets[1], true]);
  });

  it('stops as soon as it is within range, even of a wall', () => {
    const grid = new Grid(30, 9);
    grid.setCost(20, 4, Infinity);
    const agents = createAgents(grid, LOCKSTEP);
    const unit = agents.add({ x: 0, y: 4 });
    unit.moveTo({ x: 20, y: 4 }, { within: 3.5 });
    expect(runToRest(agents).arrived).toEqual([unit]);
    expect(distance(unit, unit.target)).toBeLessThanOrEqual(3.5);
    expect(distance(unit, unit.target)).toBeGreaterThan(3.4);
  });

  it('brings a whole crowd within a range that holds it', () => {
    const agents = createAgents(twoRooms(), LOCKSTEP);
    const units = addBlock(agents, 1, 4, 5, 6);
    for (const unit of units) unit.moveTo(EAST, { within: 4 });
    const watch = () => expect(units.some((unit) => unit.status === 'arrived' && distance(unit, EAST) > 4)).toBe(false);
    expect(runToRest(agents, { watch }).arrived).toHaveLength(30);
    expect(play(agents, 15, watch)).toEqual([]);
    for (const unit of units) expect([unit.status, distance(unit, EAST) <= 4]).toEqual(['arrived', true]);
  });

  it.each([1, 3])('takes %i as near as they can get with closest, and on when a way opens', (count) => {
    const grid = twoRooms();
    grid.setCost(15, 7, Infinity);
    const agents = createAgents(grid, LOCKSTEP);
    const units = addBlock(agents, 2, 2, count, 1);
    for (const unit of units) unit.moveTo(EAST, { closest: true });
    expect(runToRest(agents)).toMatchObject({ arrived: { length: count }, noRoute: [] });
    for (const unit of units) expect([unit.target, distance(unit, { x: 14, y: 7 }) < 2]).toEqual([EAST, true]);
    grid.setCost(0, 0, 0.5);
    expect(play(agents, 1)).toEqual([]);
    grid.setCost(15, 7, 1);
    expect(runToRest(agents).arrived).toHaveLength(count);
    for (const unit of units) expect(distance(unit, EAST)).toBeLessThan(2);
  });

  it('plans a higher priority at once, ahead of a long queue and the search under way', () => {
    const grid = new Grid(100, 100);
    for (let cell = 0; cell < 10_000; cell += 7) grid.setCost(cell % 100, Math.floor(cell / 100), 3);
    const agents = createAgents(grid, { budget: { expansions: 40 } });
    const units = addBlock(agents, 0, 0, 40, 25);
    for (const unit of units) unit.moveTo({ x: 99 - unit.x, y: 99 - unit.y });
    agents.update(FRAME);
    expect(units[0].status).toBe('planning');
    units[999].moveTo({ x: 44, y: 26 }, { priority: 1 });
    agents.update(FRAME);
    expect(units.filter((unit) => unit.status === 'moving')).toEqual([units[999]]);
  });

  it('does not keep an urgent unit waiting for the field of a crowd with the same target', () => {
    const agents = createAgents(new Grid(100, 100), { budget: { expansions: 100 } });
    const units = addBlock(agents, 0, 0, 10, 10);
    for (const unit of units) unit.moveTo({ x: 99, y: 99 });
    agents.update(FRAME);
    units[50].moveTo({ x: 99, y: 99 }, { priority: 1 });
    agents.update(FRAME);
    expect(units.filter((unit) => unit.status === 'moving')).toHaveLength(1);
    expect(units[50].status).toBe('moving');
  });

  it('does not let an overtaken search undo the urgent order', () => {
    const agents = createAgents(twoRooms(), { budget: { expansions: 1 } });
    const unit = agents.add({ x: 2, y: 2 });
    unit.moveTo({ x: 28, y: 1 });
    agents.update(FRAME);
    expect(unit.status).toBe('planning');
    unit.moveTo({ x: 2, y: 12 }, { priority: 5 });
    runToRest(agents, { watch: () => expect(unit.x).toBe(2) });
    expect(unit.y).toBe(12);
  });
});

describe('follow', () => {
  it('walks at the pace of a slower leader, without stopping', () => {
    const agents = createAgents(new Grid(60, 9), LOCKSTEP);
    const leader = agents.add({ x: 8, y: 4 }, { speed: 2 });
    const follower = agents.add({ x: 1, y: 4 }, { speed: 6 });
    leader.moveTo({ x: 58, y: 4 });
    follower.follow(leader, { within: 3 });
    expect(play(agents, 5)).toEqual([follower]);
    let last = placeOf(follower);
    const arrivedAgain = play(agents, 10, () => {
      expect(distance(follower, last) / FRAME).toBeCloseTo(2, 0);
      expect(follower.status).toBe('arrived');
      last = placeOf(follower);
    });
    expect(arrivedAgain).toEqual([]);
  });

  const setUp = (options, leaderOptions, followerOptions) => {
    const agents = createAgents(twoRooms(), LOCKSTEP);
    const leader = agents.add({ x: 10, y: 3 }, leaderOptions);
    const follower = agents.add({ x: 1, y: 10 }, followerOptions);
    follower.follow(leader, options);
    return { agents, leader, follower };
  };

  it.each([{}, { immovable: true }, { size: 3 }])('ends touching a leader %j, which stays put', (options) => {
    const { agents, leader, follower } = setUp({}, options);
    expect(runToRest(agents).arrived).toEqual([follower]);
    expect(play(agents, 3)).toEqual([]);
    expect(placeOf(leader)).toEqual({ x: 10, y: 3 });
    const middle = { x: 10 + (leader.size - 1) / 2, y: 3 + (leader.size - 1) / 2 };
    expect(distance(follower, middle) - leader.radius - follower.radius).toBeLessThan(0.35);
  });

  it('is arrived only while it is near enough', () => {
    const { agents, leader, follower } = setUp({ within: 3 }, { speed: 3 });
    runToRest(agents);
    expect(distance(follower, leader)).toBeGreaterThan(2.5);
    leader.moveTo(EAST);
    const watch = () => expect(follower.status !== 'arrived' || distance(follower, leader) <= 3).toBe(true);
    runToRest(agents, { watch, limit: 8 });
    expect([follower.status, placeOf(leader)]).toEqual(['arrived', EAST]);
  });

  it('is reported once while it keeps pace, and again after it has been left behind', () => {
    const agents = createAgents(new Grid(60, 5), LOCKSTEP);
    const [follower, leader] = [agents.add({ x: 0, y: 2 }), agents.add({ x: 3, y: 2 }, { speed: 2 })];
    follower.follow(leader);
    leader.moveTo({ x: 59, y: 2 });
    expect(play(agents, 8)).toHaveLength(1);
    leader.teleport({ x: 30, y: 2 });
    expect(play(agents, 8)).toHaveLength(1);
    expect(distance(follower, leader)).toBeLessThan(1.3);
  });

  it('lets a pack gather without pushing its leader', () => {
    const agents = createAgents(twoRooms(), LOCKSTEP);
    const leader = agents.add(EAST);
    for (const unit of addBlock(agents, 1, 4, 5, 5)) unit.follow(leader);
    runToRest(agents);
    play(agents, 10);
    expect(placeOf(leader)).toEqual(EAST);
    for (const unit of agents.units.slice(1))
      expect([unit.status, distance(unit, EAST) < 4]).toEqual(['arrived', true]);
  });

  it('does not count a touch through a thin wall', () => {
    const grid = new Grid(2, 1);
    grid.setThinWall(0, 0, 'right');
    const agents = createAgents(grid);
    const follower = agents.add({ x: 0.1, y: 0 });
    follower.follow(agents.add({ x: 0.9, y: 0 }));
    expect(runToRest(agents).noRoute).toEqual([follower]);
  });

  it('ends with another order, or when the leader is removed', () => {
    const { agents, leader, follower } = setUp();
    agents.update(1);
    follower.moveTo({ x: 0, y: 0 });
    runToRest(agents);
    expect(placeOf(follower)).toEqual({ x: 0, y: 0 });
    follower.follow(leader);
    agents.remove(leader);
    agents.update(FRAME);
    expect([follower.status, follower.target, placeOf(leader)]).toEqual(['idle', undefined, { x: 10, y: 3 }]);
  });
});

describe('teleport', () => {
  it('moves a unit at once, and it goes on from there', () => {
    const grid = twoRooms();
    grid.setCost(15, 7, Infinity);
    const agents = createAgents(grid, LOCKSTEP);
    const unit = agents.add({ x: 2, y: 2 });
    unit.moveTo(EAST);
    expect(runToRest(agents).noRoute).toEqual([unit]);
    unit.teleport({ x: 20.25, y: 7 });
    expect(placeOf(unit)).toEqual({ x: 20.25, y: 7 });
    expect(runToRest(agents, { limit: 1.6 }).arrived).toEqual([unit]);
  });

  it('changes nothing when it is refused', () => {
    const agents = createAgents(twoRooms(), LOCKSTEP);
    const unit = agents.add({ x: 2, y: 7 });
    unit.moveTo(EAST);
    agents.update(1);
    const before = [placeOf(unit), unit.status];
    expect(() => unit.teleport({ x: 15, y: 0 })).toThrow(expect.objectContaining({ code: 'invalid-point' }));
    expect([placeOf(unit), unit.status]).toEqual(before);
  });
});

describe.each([{ immovable: true }, { speed: 0 }])('a unit with %j', (options) => {
  it('stays while twenty get by', () => {
    const agents = createAgents(new Grid(31, 15), LOCKSTEP);
    const post = agents.add({ x: 15.2, y: 7 }, options);
    const units = addBlock(agents, 1, 5, 4, 5);
    for (const unit of units) unit.moveTo(EAST);
    const watch = () => expect(Math.min(...units.map((unit) => distance(unit, post)))).toBeGreaterThan(0.6);
    expect(runToRest(agents, { limit: 10, watch }).arrived).toHaveLength(20);
    expect(placeOf(post)).toEqual({ x: 15.2, y: 7 });
  });

  it.each([
    ['is removed', (agents, guard) => agents.remove(guard)],
    ['is teleported', (_, guard) => guard.teleport({ x: 0, y: 0 })],
    ['may be pushed again', (_, guard) => Object.assign(guard, { immovable: false, speed: 4 })],
    ['walks off', (_, guard) => Object.assign(guard, { speed: 4 }).moveTo({ x: 30, y: 0 })],
  ])('plugs a door until it %s', (_, open) => {
    const agents = createAgents(twoRooms(), LOCKSTEP);
    const guard = agents.add({ x: 15, y: 7 }, options);
    const unit = agents.add({ x: 2, y: 2 }, { costs: { 5: 2 } });
    unit.moveTo(EAST);
    expect(runToRest(agents).noRoute).toEqual([unit]);
    open(agents, guard);
    expect(runToRest(agents).arrived).toContain(unit);
  });

  it('is a target that others stop beside', () => {
    const agents = createAgents(twoRooms(), LOCKSTEP);
    const tower = agents.add(EAST, options);
    const units = addBlock(agents, 1, 5, 3, 3);
    for (const unit of units) unit.moveTo(tower);
    expect(runToRest(agents).arrived).toHaveLength(9);
    for (const unit of units) expect(distance(unit, tower)).toBeLessThan(3);
  });

  it('plugs its door even while it has no route of its own, and then planning rests', () => {
    const agents = createAgents(draw('.....#.'), LOCKSTEP);
    const [unit, guard] = [agents.add({ x: 0, y: 0 }), agents.add({ x: 2, y: 0 }, options)];
    guard.moveTo({ x: 6, y: 0 });
    unit.moveTo({ x: 4, y: 0 });
    expect(runToRest(agents).noRoute).toEqual([guard, unit]);
    play(agents, 1);
    expect(agents.update(FRAME).planning.expansions).toBe(0);
  });
});

it('lets one of two immovable units on a cell leave, by the side that has a route', () => {
  const agents = createAgents(draw('.....#.'), LOCKSTEP);
  const units = [0, 1].map(() => agents.add({ x: 2, y: 0 }, { immovable: true }));
  for (const unit of units) unit.moveTo({ x: 6, y: 0 });
  expect(runToRest(agents).noRoute).toEqual(units);
  units[0].moveTo({ x: 0, y: 0 });
  expect(runToRest(agents).arrived).toEqual([units[0]]);
  expect(placeOf(units[1])).toEqual({ x: 2, y: 0 });
});

it('brings a crowd of immovable units to one point', () => {
  const agents = createAgents(twoRooms(), LOCKSTEP);
  const units = addBlock(agents, 1, 5, 3, 4, { immovable: true });
  for (const unit of units) unit.moveTo(EAST);
  expect(runToRest(agents).arrived).toHaveLength(12);
  for (const unit of units) expect(distance(unit, EAST)).toBeLessThan(5);
});

describe('moveGroup', () => {
  const send = (grid, make, point) => {
    const agents = createAgents(grid, LOCKSTEP);
    const units = make(agents);
    agents.moveGroup(units, point);
    const { arrived } = runToRest(agents, { watch: () => agents.moveGroup(units, point) });
    expect(arrived).toHaveLength(units.length);
    for (const unit of units) expect(placeOf(unit)).toEqual(unit.target);
    expect(new Set(units.map(({ x, y }) => `${x} ${y}`)).size).toBe(units.length);
    return units;
  };

  it('keeps the shape of a group, though the order is repeated', () => {
    const wedge = [0, 1, 2, 1, 0].map((x, y) => ({ x: 2 + x, y: 1 + 2 * y }));
    const units = send(twoRooms(), (agents) => wedge.map((place) => agents.add(place)), { x: 24, y: 7 });
    expect(units.map(placeOf)).toEqual(wedge.map(({ x, y }) => ({ x: x + 21, y: y + 2 })));
  });

  it('gives two groups that are sent to one point different cells', () => {
    const agents = createAgents(new Grid(40, 20), LOCKSTEP);
    for (const top of [1, 15]) agents.moveGroup(addBlock(agents, 1, top, 3, 3), { x: 30, y: 10 });
    expect(new Set(agents.units.map(({ target }) => `${target.x} ${target.y}`)).size).toBe(18);
    runToRest(agents);
    for (const unit of agents.units) expect(placeOf(unit)).toEqual(unit.target);
  });

  it('keeps the shapes of two groups that swap places', () => {
    const agents = createAgents(new Grid(40, 20), LOCKSTEP);
    const [west, east] = [4, 29].map((left) => addBlock(agents, left, 9, 3, 3));
    play(agents, 1);
    const [westPlaces, eastPlaces] = [west.map(placeOf), east.map(placeOf)];
    agents.moveGroup(west, { x: 30, y: 10 });
    agents.moveGroup(east, { x: 5, y: 10 });
    runToRest(agents);
    expect([west.map(placeOf), east.map(placeOf)]).toEqual([eastPlaces, westPlaces]);
  });

  it('finds other places for units whose own are built on', () => {
    const grid = new Grid(40, 20);
    const agents = createAgents(grid, LOCKSTEP);
    const units = addBlock(agents, 1, 9, 3, 3);
    agents.moveGroup(units, { x: 30, y: 10 });
    play(agents, 1);
    for (const y of [9, 10, 11]) grid.setCost(31, y, Infinity);
    const { arrived, noRoute } = runToRest(agents);
    expect([arrived.length, noRoute.length]).toEqual([9, 0]);
    for (const unit of units) expect(placeOf(unit)).toEqual(unit.target);
  });

  it('gives no place in a swamp beside the point', () => {
    const grid = new Grid(40, 20);
    for (let y = 0; y < 20; y++) for (let x = 31; x < 40; x++) grid.setCost(x, y, 20);
    const units = send(grid, (agents) => addBlock(agents, 1, 8, 5, 5), { x: 30, y: 10 });
    expect(units.filter(({ x }) => x > 30)).toEqual([]);
  });

  it('keeps every place on the side of a wall where the point is', () => {
    const units = send(twoRooms(), (agents) => addBlock(agents, 1, 1, 7, 3), { x: 16, y: 1 });
    for (const unit of units) expect([unit.x > 15, distance(unit, { x: 16, y: 1 }) < 7]).toEqual([true, true]);
  });

  it('closes up a scattered group', () => {
    const corners = [0, 29].flatMap((x) => [0, 29].map((y) => ({ x, y })));
    const units = send(new Grid(30, 30), (agents) => corners.map((place) => agents.add(place)), { x: 9, y: 9 });
    for (const unit of units) expect(distance(unit, { x: 9, y: 9 })).toBeLessThan(3);
  });

  it('gives large units room, round a point that is a wall', () => {
    const grid = new Grid(30, 20);
    grid.setCost(20, 10, Infinity);
    const make = (agents) => [1, 3, 1, 2, 2].map((size) => agents.add({ x: 2, y: 2 }, { size }));
    const covered = send(grid, make, { x: 20, y: 10 }).flatMap(({ x, y, size }) =>
      Array.from({ length: size * size }, (_, index) => `${x + (index % size)} ${y + Math.floor(index / size)}`),
    );
    expect(new Set(covered).size).toBe(19);
  });

  it('leaves the cells of other units to them', () => {
    const agents = createAgents(new Grid(20, 9), LOCKSTEP);
    const bystander = agents.add({ x: 15, y: 4 });
    const units = addBlock(agents, 0, 3, 3, 3);
    agents.moveGroup(units, bystander);
    expect(units.map((unit) => unit.target)).not.toContainEqual(cellOf(bystander));
  });
});

describe('a bad order', () => {
  const origin = { x: 0, y: 0 };
  it.each([
    [(unit) => unit.moveTo(origin, { range: 2 }), 'unknown-option'],
    [(unit) => unit.moveTo(origin, { within: -1 }), 'invalid-option'],
    [(unit) => unit.moveTo(origin, { priority: Number.NaN }), 'invalid-option'],
    [(unit) => unit.moveTo([]), 'invalid-point'],
    [(unit) => unit.moveTo([origin, { x: 9, y: 0 }]), 'invalid-point'],
    [(unit) => unit.follow(unit), 'unknown-node'],
    [(unit) => unit.follow(origin), 'unknown-node'],
    [(unit) => unit.follow(createAgents(new Grid(2, 2)).add(origin)), 'unknown-node'],
    [(unit, agents) => unit.follow(agents.add(origin), { closest: true }), 'unknown-option'],
    [(unit) => Object.assign(unit, { immovable: 1 }), 'invalid-option'],
    [(unit, agents) => agents.moveGroup([unit, origin], origin), 'unknown-node'],
    [(unit, agents) => agents.moveGroup(unit, origin), 'invalid-option'],
    [(unit, agents) => agents.moveGroup([unit], { x: -3, y: 0 }), 'invalid-point'],
    [(unit, agents) => agents.moveGroup([unit], origin, { within: 1 }), 'unknown-option'],
  ])('is refused, and the last one stands: %#', (act, code) => {
    const agents = createAgents(new Grid(4, 4));
    const unit = agents.add(origin);
    unit.moveTo({ x: 3, y: 3 });
    expect(() => act(unit, agents)).toThrow(expect.objectContaining({ code }));
    expect(runToRest(agents).arrived).toEqual([unit]);
    expect(placeOf(unit)).toEqual({ x: 3, y: 3 });
  });
});
