import { describe, expect, it } from 'vitest';
import { createAgents, Grid } from 'wayfast';
import { addBlock, distance, draw, FRAME, LOCKSTEP, placeOf, play, runToRest, tightestFit } from './support.js';

function fill(grid, left, top, width, height, cost) {
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) grid.setCost(x, y, cost);
}

/** Returns a watcher that fails if any unit outruns its own speed. */
function speedTrap(agents) {
  let last = agents.units.map(placeOf);
  return () => {
    for (const [index, unit] of agents.units.entries()) {
      expect(distance(unit, last[index])).toBeLessThanOrEqual(1.05 * unit.speed * FRAME);
    }
    last = agents.units.map(placeOf);
  };
}

function expectAtRest(agents) {
  const before = agents.units.map(placeOf);
  play(agents, 2);
  expect(agents.units.map(placeOf)).toEqual(before);
  expect(agents.units.filter(({ velocity }) => velocity.x !== 0 || velocity.y !== 0)).toEqual([]);
}

describe('on terrain', () => {
  it.each([false, true])('two units do not circle each other (slowed by cost: %s)', (slowedByCost) => {
    const agents = createAgents(draw('9.9..', '.9..9', '9....', '9....'), LOCKSTEP);
    agents.add({ x: 2, y: 1 }, { slowedByCost }).moveTo({ x: 0, y: 1 });
    agents.add({ x: 0, y: 3 }, { slowedByCost }).moveTo({ x: 0, y: 1 });
    expect(runToRest(agents, { limit: 3 }).arrived).toHaveLength(2);
  });

  it.each([20, 500])('a crowd does not push its own off a road into ground that costs %i', (swamp) => {
    const secondsWith = (cost) => {
      const grid = new Grid(50, 11);
      fill(grid, 12, 0, 26, 11, cost);
      fill(grid, 12, 5, 26, 1, 1);
      const agents = createAgents(grid, LOCKSTEP);
      for (const unit of addBlock(agents, 1, 3, 5, 5, { slowedByCost: true })) unit.moveTo({ x: 45, y: 5 });
      return runToRest(agents).seconds;
    };
    expect(secondsWith(swamp)).toBeLessThan(1.3 * secondsWith(Infinity));
  });
});

describe('the same order every frame', () => {
  it.each([
    ['the prey', (prey) => prey, false],
    ['a copy of its position', placeOf, false],
    ['prey that has arrived there itself', (prey) => prey, true],
  ])('brings a hunter to %s, which stays put', (_, aim, isSent) => {
    const agents = createAgents(new Grid(21, 21), LOCKSTEP);
    const [hunter, prey] = [agents.add({ x: 0, y: 10 }), agents.add({ x: 10, y: 10 })];
    if (isSent) prey.moveTo(prey);
    const watch = () => hunter.moveTo(aim(prey));
    watch();
    expect(runToRest(agents, { watch, limit: 2.5 }).arrived).toContain(hunter);
    expect(play(agents, 5, watch)).toEqual([]);
    expect([hunter.status, distance(hunter, prey) < 1]).toEqual(['arrived', true]);
    expect(distance(prey, { x: 10, y: 10 })).toBeLessThan(0.05);
  });

  it('does not shove prey that has been pushed off its first cell', () => {
    const agents = createAgents(new Grid(40, 1), LOCKSTEP);
    const [hunter, passer, prey] = [0, 8, 10].map((x) => agents.add({ x, y: 0 }));
    passer.moveTo({ x: 39, y: 0 });
    play(agents, 6);
    const place = placeOf(prey);
    play(agents, 8, () => hunter.moveTo(prey));
    expect([place.x > 11, hunter.status, placeOf(prey)]).toEqual([true, 'arrived', place]);
  });

  it('lets a unit take its cell once the one that stood there has gone', () => {
    const agents = createAgents(new Grid(9, 3), LOCKSTEP);
    const [unit, other] = [agents.add({ x: 0, y: 1 }), agents.add({ x: 5, y: 1 })];
    unit.moveTo({ x: 5, y: 1 });
    runToRest(agents);
    agents.remove(other);
    expect(play(agents, 1)).toEqual([]);
    expect([unit.status, placeOf(unit)]).toEqual(['arrived', { x: 5, y: 1 }]);
  });
});

describe('a cell of its own', () => {
  it('is where each unit of a mirrored block ends, reported once', () => {
    const agents = createAgents(new Grid(40, 16), LOCKSTEP);
    const units = addBlock(agents, 2, 3, 10, 10);
    for (const unit of units) unit.moveTo({ x: 39 - unit.x, y: unit.y });
    expect(runToRest(agents, { limit: 25 }).arrived).toHaveLength(100);
    expect(play(agents, 2)).toEqual([]);
    expect(units.map(placeOf)).toEqual(units.map((unit) => unit.target));
    expectAtRest(agents);
  });

  it.each([true, false])('is where a guard goes back to (ordered every frame: %s)', (isRepeated) => {
    const agents = createAgents(new Grid(30, 1), LOCKSTEP);
    const post = { x: 12, y: 0 };
    const guard = agents.add({ x: 11, y: 0 });
    guard.moveTo(post);
    for (const unit of addBlock(agents, 0, 0, 4, 1)) unit.moveTo({ x: 29, y: 0 });
    let furthest = 0;
    const watch = () => {
      if (isRepeated) guard.moveTo(post);
      furthest = Math.max(furthest, guard.x - post.x);
      if (guard.status === 'arrived') expect(distance(guard, post)).toBeLessThan(0.1);
    };
    expect(play(agents, 15, watch).filter((unit) => unit === guard)).toHaveLength(1);
    expect([furthest > 1, guard.status, placeOf(guard)]).toEqual([true, 'arrived', post]);
  });

  it('is taken back from a unit that is put on it', () => {
    const agents = createAgents(new Grid(9, 9), LOCKSTEP);
    const post = { x: 4, y: 4 };
    const guard = agents.add(post);
    guard.moveTo(post);
    agents.update(FRAME);
    const intruder = agents.add(post, { immovable: true });
    play(agents, 1);
    expect(distance(guard, post)).toBeGreaterThan(0.8);
    intruder.immovable = false;
    expect(play(agents, 3)).toEqual([]);
    expect([guard.status, placeOf(guard)]).toEqual(['arrived', post]);
  });

  it('is no cause to fight, even for units too large to share the space', () => {
    const agents = createAgents(new Grid(20, 9), LOCKSTEP);
    const units = [0, 1, 2].map((index) => agents.add({ x: 0, y: 3 * index }, { size: 3 }));
    for (const [index, unit] of units.entries()) unit.moveTo({ x: 12 + index, y: 3 });
    play(agents, 15);
    expect(units.map(placeOf)).toEqual(units.map((unit) => unit.target));
    expectAtRest(agents);
  });
});

it.each([20, 39])('a quick unit sent to %i does not hurry a slow one along a corridor', (x) => {
  const agents = createAgents(new Grid(60, 1), LOCKSTEP);
  agents.add({ x: 3, y: 0 }, { speed: 0.5 }).moveTo({ x: 50, y: 0 });
  const quick = agents.add({ x: 0, y: 0 }, { speed: 8 });
  quick.moveTo({ x, y: 0 });
  play(agents, 8, speedTrap(agents));
  expect(quick.status).toBe('arrived');
});

describe.each([1, 4])('a shorter way, for %i', (count) => {
  it.each([
    ['a gate', (grid) => grid.setCost(8, 2, 1)],
    ['a thin wall', (grid) => grid.setThinWall(8, 4, 'right', false)],
    ['a ford', (grid) => grid.setCost(8, 6, 1)],
    ['a portal', (grid) => grid.addPortal({ x: 4, y: 9 }, { x: 12, y: 2 })],
    ['a guard', (_, guard) => guard.teleport({ x: 0, y: 0 })],
  ])('is taken when %s changes', (_, open) => {
    const grid = new Grid(20, 60);
    fill(grid, 8, 0, 1, 59, Infinity);
    for (const [y, cost] of Object.entries({ 4: 1, 6: 900, 8: 1 })) grid.setCost(8, Number(y), cost);
    grid.setThinWall(8, 4, 'right');
    const agents = createAgents(grid, LOCKSTEP);
    const guard = agents.add({ x: 8, y: 8 }, { immovable: true });
    for (const unit of addBlock(agents, 2, 2, count, 1)) unit.moveTo({ x: 14, y: 2 });
    agents.update(1);
    open(grid, guard);
    expect(runToRest(agents, { limit: 4.5 }).arrived).toHaveLength(count);
  });
});

describe('a crowd at a room', () => {
  const MIDDLE = { x: 24, y: 12 };
  const isInside = ({ x, y }) => Math.abs(x - MIDDLE.x) < 3.5 && Math.abs(y - MIDDLE.y) < 3.5;
  const gather = (rows, doorWidth = 1) => {
    const grid = new Grid(40, 25);
    fill(grid, 20, 8, 9, 9, Infinity);
    fill(grid, 21, 9, 7, 7, 1);
    fill(grid, 20, 12, 1, doorWidth, 1);
    const agents = createAgents(grid, LOCKSTEP);
    for (const unit of addBlock(agents, 1, 2, 10, rows)) unit.moveTo(MIDDLE);
    runToRest(agents, { frame: 1 / 50 });
    return { grid, agents };
  };

  it.each([1, 3])('fills the room before any stops outside a door %i wide', (doorWidth) => {
    expect(
      gather(5, doorWidth)
        .agents.units.map(placeOf)
        .filter((place) => !isInside(place)),
    ).toEqual([]);
  });

  it.each([true, false])('has no route once it is shut out (ordered again: %s)', (isRepeated) => {
    const { grid, agents } = gather(12);
    play(agents, 3);
    grid.setCost(20, 12, Infinity);
    if (isRepeated) for (const unit of agents.units) unit.moveTo(MIDDLE);
    runToRest(agents);
    expect(agents.units.filter((unit) => !isInside(unit)).length).toBeGreaterThan(20);
    for (const unit of agents.units) expect(unit.status).toBe(isInside(unit) ? 'arrived' : 'no-route');
  });
});

it.each([true, false])('the last of a crowd that has gone close in (ordered again: %s)', (isRepeated) => {
  const agents = createAgents(new Grid(50, 30), LOCKSTEP);
  const point = { x: 35, y: 15 };
  for (const unit of addBlock(agents, 0, 5, 10, 20)) unit.moveTo(point);
  runToRest(agents, { frame: 1 / 50 });
  const nearestFirst = agents.units.toSorted((one, other) => distance(one, point) - distance(other, point));
  for (const unit of nearestFirst.slice(0, -3)) agents.remove(unit);
  expect(distance(agents.units[0], point)).toBeGreaterThan(5);
  if (isRepeated) for (const unit of agents.units) unit.moveTo(point);
  else play(agents, 0.5);
  expect(runToRest(agents, { limit: 4 }).arrived).toEqual([]);
  for (const unit of agents.units) expect(distance(unit, point)).toBeLessThan(2);
});

describe('units come to rest', () => {
  it('in two crowds that overlap', () => {
    const agents = createAgents(new Grid(40, 24), LOCKSTEP);
    for (const [index, unit] of addBlock(agents, 0, 6, 8, 10).entries()) unit.moveTo({ x: 28 + (index % 2), y: 12 });
    play(agents, 40);
    expect(agents.units.every((unit) => unit.status === 'arrived')).toBe(true);
    expectAtRest(agents);
  });

  it.each([
    [30, 10],
    [60, 10],
    [200, 60],
  ])('in a room of 16 cells that holds %i, within %i seconds', (count, seconds) => {
    const agents = createAgents(new Grid(4, 4));
    for (let index = 0; index < count; index++) agents.add({ x: 1, y: 1 });
    play(agents, seconds);
    expectAtRest(agents);
  });
});

describe('immovable units', () => {
  it('still plug a way while their own search takes many frames', () => {
    const grid = new Grid(60, 41);
    fill(grid, 3, 0, 1, 41, Infinity);
    grid.setCost(3, 20, 1);
    for (let x = 8; x < 58; x += 4) fill(grid, x, x % 8 ? 0 : 1, 1, 40, Infinity);
    const agents = createAgents(grid, { budget: { expansions: 1 } });
    const guard = agents.add({ x: 3, y: 20 }, { immovable: true });
    const thief = agents.add({ x: 2, y: 20 });
    guard.moveTo({ x: 59, y: 0 });
    agents.update(FRAME);
    thief.moveTo({ x: 4, y: 20 }, { priority: 1 });
    play(agents, 0.1);
    expect([guard.status, thief.status]).toEqual(['planning', 'no-route']);
    runToRest(agents, { frame: 0.1, limit: 200 });
    expect([guard, thief].map(placeOf)).toEqual([guard.target, thief.target]);
  });

  it('leave room at once for a unit that is put where they were', () => {
    const agents = createAgents(new Grid(9, 9), LOCKSTEP);
    const other = agents.add({ x: 0, y: 0 });
    const guard = agents.add({ x: 4, y: 4 }, { immovable: true });
    agents.update(FRAME);
    guard.teleport({ x: 7, y: 7 });
    other.teleport({ x: 4, y: 4 });
    expect([placeOf(other), distance(agents.add(guard), guard) > 0.8]).toEqual([{ x: 4, y: 4 }, true]);
  });

  it('make no neighbour jump when they stop in a crowd', () => {
    const agents = createAgents(new Grid(30, 15), LOCKSTEP);
    const point = { x: 20, y: 7 };
    for (const unit of addBlock(agents, 10, 4, 6, 6)) unit.moveTo(point);
    const tank = agents.add({ x: 0, y: 7 }, { size: 2, immovable: true });
    runToRest(agents);
    tank.moveTo({ x: 28, y: 7 });
    const trap = speedTrap(agents);
    play(agents, 10, () => {
      if (tank.x > 19.5) tank.stop();
      trap();
    });
    expect([tank.status, tightestFit(agents.units) > 0.8]).toEqual(['idle', true]);
  });
});

describe('a unit that rests on the target', () => {
  it('is found when the one that came before it has gone', () => {
    const agents = createAgents(new Grid(12, 1), LOCKSTEP);
    const place = { x: 8, y: 0 };
    const [first, prey] = [agents.add(place), agents.add(place)];
    agents.remove(first);
    agents.add({ x: 0, y: 0 }).moveTo(place);
    runToRest(agents);
    expect(placeOf(prey)).toEqual(place);
  });

  it('is not pushed aside because it covers the target with another cell than its first', () => {
    const agents = createAgents(new Grid(20, 9), LOCKSTEP);
    const giant = agents.add({ x: 10, y: 3 }, { size: 3 });
    agents.add({ x: 0, y: 4 }).moveTo({ x: 11, y: 4 });
    expect(runToRest(agents, { limit: 4 }).arrived).toHaveLength(1);
    expect(distance(giant, { x: 10, y: 3 })).toBeLessThan(0.05);
  });
});

it('an urgent unit learns of an edit ahead of a long queue', () => {
  const grid = new Grid(100, 100);
  fill(grid, 5, 0, 1, 100, Infinity);
  grid.setCost(5, 0, 1);
  const agents = createAgents(grid, { budget: { expansions: 20 } });
  const urgent = agents.add({ x: 0, y: 90 });
  urgent.moveTo({ x: 9, y: 90 }, { priority: 1 });
  play(agents, 0.2);
  const queue = addBlock(agents, 10, 0, 30, 30);
  for (const unit of queue) unit.moveTo({ x: unit.x + 50, y: 99 - unit.y });
  grid.setCost(5, 0, Infinity);
  play(agents, 0.3);
  expect([urgent.status, queue.at(-1).status]).toEqual(['no-route', 'planning']);
});

it('a follower that is cut off is reported once, however its leader moves', () => {
  const agents = createAgents(draw('..#..........'), LOCKSTEP);
  const [follower, leader] = [agents.add({ x: 0, y: 0 }), agents.add({ x: 3, y: 0 })];
  follower.follow(leader);
  leader.moveTo({ x: 12, y: 0 });
  expect(runToRest(agents).noRoute).toEqual([follower]);
});

it('a crowd that fills a range does not rest on top of itself', () => {
  const agents = createAgents(new Grid(30, 20), LOCKSTEP);
  for (const unit of addBlock(agents, 2, 8, 5, 6)) unit.moveTo({ x: 24, y: 10 }, { within: 3 });
  play(agents, 40);
  expectAtRest(agents);
  expect(tightestFit(agents.units)).toBeGreaterThan(0.8);
});
