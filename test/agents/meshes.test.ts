import { describe, expect, it } from 'vitest';
import { createAgents, createFinder, findPath, Grid } from 'wayfast';
import { NavMesh } from 'wayfast/mesh';
import { box, VisibilityGraph } from '../mesh/oracle.js';
import { at, errorOf, randomEnd, randomObstacle } from '../mesh/support.js';
import { Dice, forSeeds } from '../support/grids.js';
import { addBlock, distance, FRAME, isBusy, LOCKSTEP, placeOf, play, runToRest, tightestFit } from './support.js';

const yard = (obstacles = [], radius = 0.4) =>
  NavMesh.fromPolygons({ walkable: [box(0, 0, 30, 20)], obstacles }, { radius });
/** A wall down the middle, with a door from y = 9 to 10.5. */
const WALL = [box(14, -1, 15, 9), box(14, 10.5, 15, 21)];
const DOOR = box(14, 9, 15, 10.5);

/** Returns a watcher that fails if a unit leaves the mesh or outruns its own speed, and adds up how far each walks. */
function watcherOf(mesh, units, frame = FRAME) {
  const last = units.map(placeOf);
  const watch = () => {
    for (const [index, unit] of units.entries()) {
      const step = distance(unit, last[index]);
      if (!mesh.contains(unit)) throw new Error(`(${unit.x}, ${unit.y}) is off the mesh.`);
      if (step > 1.05 * unit.speed * frame) throw new Error(`A unit jumps to (${unit.x}, ${unit.y}).`);
      watch.walked[index] += step;
      last[index] = placeOf(unit);
    }
  };
  watch.walked = units.map(() => 0);
  return watch;
}

describe('on a 2D mesh', () => {
  it.each([0.01, 1, 32])('a unit walks the shortest way to the very point, at a scale of %d', (scale) => {
    const scaled = ({ x, y }) => at(x * scale, y * scale);
    const polygons = { walkable: [box(0, 0, 30, 20).map(scaled)], obstacles: WALL.map((ring) => ring.map(scaled)) };
    const mesh = NavMesh.fromPolygons(polygons, { radius: 0.4 * scale });
    const agents = createAgents(mesh, LOCKSTEP);
    const [from, to] = [at(10.1, 2.3), at(18.7, 1.9)].map(scaled);
    const unit = agents.add(from, { speed: 5 * scale });
    unit.moveTo(to);
    expect([placeOf(unit), unit.z, unit.target, unit.radius]).toEqual([from, undefined, to, 0.4 * scale]);
    const watch = watcherOf(mesh, [unit]);
    play(agents, 1, watch);
    expect(Math.hypot(unit.velocity.x, unit.velocity.y) / unit.speed).toBeCloseTo(1, 2);
    const { seconds, arrived } = runToRest(agents, { watch });
    expect([arrived, placeOf(unit)]).toEqual([[unit], to]);
    expect(((1 + seconds) * unit.speed) / findPath(mesh, from, to).cost).toBeLessThan(1.03);
  });

  it('a crowd files through a door, gathers and comes to rest', () => {
    const mesh = yard(WALL);
    const agents = createAgents(mesh, LOCKSTEP);
    const units = addBlock(agents, 2, 5, 6, 8);
    for (const unit of units) unit.moveTo(at(22.2, 9.3));
    expect(runToRest(agents, { limit: 25, watch: watcherOf(mesh, units) }).arrived).toHaveLength(48);
    play(agents, 8);
    const places = units.map(placeOf);
    play(agents, 2);
    expect(units.map(placeOf)).toEqual(places);
    const packedRadius = 0.4 * Math.sqrt(units.length);
    expect(Math.max(...units.map((unit) => distance(unit, unit.target)))).toBeLessThan(2 * packedRadius);
    expect(tightestFit(units)).toBeGreaterThan(0.9);
  });

  it('units that are sent 1 apart each get their own point', () => {
    const agents = createAgents(yard([], 0.5), LOCKSTEP);
    const units = addBlock(agents, 2, 5, 4, 4);
    for (const unit of units) unit.moveTo(at(28 - unit.x, unit.y));
    runToRest(agents);
    play(agents, 2);
    expect(units.map(placeOf)).toEqual(units.map(({ target }) => target));
  });

  it('a unit has no route while an obstacle shuts the door, and a unit under a new one steps clear', () => {
    const mesh = yard(WALL);
    const agents = createAgents(mesh, LOCKSTEP);
    const [unit, idler] = [agents.add(at(2, 2)), agents.add(at(14.2, 9.7))];
    unit.moveTo(at(25, 18));
    play(agents, 0.5);
    const door = mesh.addObstacle(DOOR);
    expect(runToRest(agents, { limit: 0.1 }).noRoute).toEqual([unit]);
    expect([mesh.contains(idler), idler.x < 14]).toEqual([true, true]);
    mesh.removeObstacle(door);
    expect(runToRest(agents).arrived).toEqual([unit]);
  });

  it('a unit takes a shorter way when one opens', () => {
    const mesh = yard([box(14, 3, 15, 18)]);
    const gate = mesh.addObstacle(box(14, 0, 15, 3));
    const agents = createAgents(mesh, LOCKSTEP);
    agents.add(at(11, 2)).moveTo(at(18, 2));
    play(agents, 0.5);
    mesh.removeObstacle(gate);
    expect(runToRest(agents, { limit: 2.5 }).arrived).toHaveLength(1);
  });

  it('closest goes as near as it can, and on when the way opens', () => {
    const mesh = yard([], 0);
    const crate = mesh.addObstacle(box(10, 10, 10.4, 10.4));
    const agents = createAgents(mesh, LOCKSTEP);
    const [unit, other] = [agents.add(at(2, 2)), agents.add(at(2, 18))];
    unit.moveTo(at(10.1, 10.2), { closest: true });
    other.moveTo(at(-5, 3));
    expect(runToRest(agents)).toMatchObject({ arrived: [unit], noRoute: [other] });
    expect(distance(unit, at(10, 10.2))).toBeLessThan(1e-3);
    mesh.removeObstacle(crate);
    expect([play(agents, 1), placeOf(unit)]).toEqual([[unit], at(10.1, 10.2)]);
  });

  it('within stops at the near side of a building, and of several targets the nearest on foot is chosen', () => {
    const agents = createAgents(yard([box(10, 8, 14, 12), box(3, 15, 4, 19.9)]), LOCKSTEP);
    const [archer, worker] = [agents.add(at(22, 10)), agents.add(at(2, 19))];
    archer.moveTo(at(11, 10), { within: 5 });
    worker.moveTo([at(5, 19), at(2, 12)]);
    expect(runToRest(agents, { limit: 2 }).arrived).toHaveLength(2);
    expect(distance(archer, at(11, 10))).toBeLessThanOrEqual(5);
    expect([archer.x > 15.5, placeOf(worker), worker.target]).toEqual([true, at(2, 12), at(2, 12)]);
  });

  it.each([undefined, 3])('a follower keeps within %s of its leader', (within) => {
    const mesh = yard(WALL);
    const agents = createAgents(mesh, LOCKSTEP);
    const [leader, dog] = [agents.add(at(8, 3)), agents.add(at(2, 17), { speed: 6 })];
    dog.follow(leader, { within });
    leader.moveTo(at(26.3, 3.1));
    play(agents, 12, watcherOf(mesh, [leader, dog]));
    expect([dog.status, placeOf(leader)]).toEqual(['arrived', at(26.3, 3.1)]);
    expect(distance(dog, leader)).toBeLessThanOrEqual(within ?? 1.25);
  });

  it('a hunter that is sent to its prey each frame stops beside it', () => {
    const agents = createAgents(yard(), LOCKSTEP);
    const [hunter, prey] = [agents.add(at(1, 10)), agents.add(at(10.3, 10.2))];
    expect(play(agents, 5, () => hunter.moveTo(prey))).toEqual([hunter]);
    expect([distance(hunter, prey) < 1.2, distance(prey, at(10.3, 10.2)) < 0.05]).toEqual([true, true]);
  });

  it('an immovable unit plugs a door, is walked round, and obeys its own orders', () => {
    const agents = createAgents(yard(WALL), LOCKSTEP);
    const [guard, thief, visitor] = [at(14.5, 9.75), at(2, 2), at(2, 15)].map((place) => agents.add(place));
    guard.immovable = true;
    thief.moveTo(at(25, 9.75));
    visitor.moveTo(guard);
    expect(runToRest(agents)).toMatchObject({ noRoute: [thief], arrived: [visitor] });
    expect([placeOf(guard), distance(visitor, guard) < 2]).toEqual([at(14.5, 9.75), true]);
    guard.moveTo(at(20, 9.75));
    runToRest(agents, { watch: () => expect(thief.x < 17 || distance(thief, guard) > 0.79).toBe(true) });
    expect([placeOf(guard), placeOf(thief)]).toEqual([at(20, 9.75), at(25, 9.75)]);
  });

  it('a group keeps its very shape where that fits, and otherwise gets a place each', () => {
    const mesh = yard(WALL);
    const agents = createAgents(mesh, LOCKSTEP);
    const units = addBlock(agents, 2, 2, 3, 3);
    agents.moveGroup(units, at(22.5, 12.25));
    runToRest(agents);
    play(agents, 1);
    for (const [index, unit] of units.entries()) {
      expect(distance(unit, at(21.5 + (index % 3), 11.25 + Math.floor(index / 3)))).toBeLessThan(1e-9);
    }
    agents.moveGroup(units, at(15.5, 1));
    runToRest(agents);
    play(agents, 1);
    expect(units.filter((unit) => unit.x < 15 || distance(unit, unit.target) > 1e-9)).toEqual([]);
    expect(tightestFit(units)).toBeGreaterThanOrEqual(1);
  });

  it('a thin wall is not walked through', () => {
    const grid = new Grid(6, 4);
    for (let y = 0; y < 3; y++) grid.setThinWall(2, y, 'right');
    const agents = createAgents(NavMesh.fromGrid(grid), LOCKSTEP);
    const unit = agents.add(at(2.9, 0.5));
    unit.moveTo(at(3.1, 0.5));
    expect(runToRest(agents).seconds).toBeCloseTo(5 / 4, 1);
  });

  it.each([1, 5])('a point where two obstacles touch is reached from the side at x = %i', (x) => {
    const agents = createAgents(yard([box(2, 0, 3, 4), box(3, 4, 4, 20)], 0), LOCKSTEP);
    const unit = agents.add(at(x, x === 1 ? 6 : 2));
    unit.moveTo(at(3, 4));
    expect([runToRest(agents, { limit: 1 }).arrived, placeOf(unit)]).toEqual([[unit], at(3, 4)]);
  });

  it('a group that is sent into a building forms beside it', () => {
    const agents = createAgents(yard([box(12, 6, 20, 14)]), LOCKSTEP);
    agents.moveGroup(addBlock(agents, 2, 2, 3, 2), at(14, 10));
    expect(runToRest(agents).arrived).toHaveLength(6);
    expect(agents.units.filter((unit) => distance(unit, at(12, 10)) > 3)).toEqual([]);
  });

  it('a group takes an order that differs only a little', () => {
    const agents = createAgents(yard(), LOCKSTEP);
    const unit = agents.add(at(2, 2));
    for (const point of [at(10.05, 10.05), at(10.1, 10.1)]) {
      agents.moveGroup([unit], point);
      runToRest(agents);
      expect(distance(unit, point)).toBeLessThan(1e-9);
    }
  });

  it('a thin obstacle parts followers and targets that lie close to it', () => {
    const mesh = yard([], 0);
    mesh.addObstacle(box(20.25, -1, 20.35, 21));
    const agents = createAgents(mesh, LOCKSTEP);
    const [leader, near, far, chooser] = [at(20.1, 10.5), at(15, 10), at(25, 10), at(15, 3)].map((place) =>
      agents.add(place),
    );
    for (const unit of [near, far]) unit.follow(leader);
    chooser.moveTo([at(20.4, 3.3), at(20.2, 3.3)]);
    expect(runToRest(agents).noRoute).toEqual([far]);
    expect([near.status, placeOf(chooser), chooser.target]).toEqual(['arrived', at(20.2, 3.3), at(20.2, 3.3)]);
  });

  it('an obstacle on the start of a search under way does not leave the unit without a route', () => {
    const mesh = yard(WALL, 0);
    const agents = createAgents(mesh, { budget: { expansions: 1 } });
    const unit = agents.add(at(2.4, 2.5));
    unit.moveTo(at(25, 2));
    agents.update(FRAME);
    mesh.addObstacle(box(1, 1, 2.45, 4));
    expect(runToRest(agents)).toMatchObject({ arrived: [unit], noRoute: [] });
  });

  it('within finds a narrow way into the range', () => {
    const walkable = [box(0, 0, 5, 40), box(4, 21.4, 12.6, 21.6), box(19, 19, 21, 21)];
    const agents = createAgents(NavMesh.fromPolygons({ walkable }), LOCKSTEP);
    const unit = agents.add(at(2, 15));
    unit.moveTo(at(20, 20), { within: 10 });
    expect(runToRest(agents, { limit: 4 }).arrived).toEqual([unit]);
    expect(distance(unit, at(20, 20))).toBeCloseTo(10, 0);
  });

  it('a unit goes round a corner whose wall lies in line with the edges that it crosses', () => {
    const grid = Grid.fromText(
      ['.#..........', '..#.#..#..#.', '...#.##.....', '........#...', ...Array(6).fill('.'.repeat(12))].join('\n'),
    );
    const agents = createAgents(NavMesh.fromGrid(grid, { radius: 0.4 }), LOCKSTEP);
    agents.add(at(6.5, 1.5), { speed: 2 }).moveTo(at(0.5, 9.5));
    agents.update(FRAME);
    runToRest(agents, { limit: 10, watch: ({ planning }) => expect(planning.expansions).toBe(0) });
  });

  it.each([
    ['moveTo', (unit, tower) => unit.moveTo(tower)],
    ['follow', (unit, tower) => unit.follow(tower)],
  ])('%s brings units right up to an immovable one', (_, order) => {
    const agents = createAgents(yard(), LOCKSTEP);
    const tower = agents.add(at(20, 10), { immovable: true });
    const [first, ...rest] = addBlock(agents, 2, 8, 3, 4);
    order(first, tower);
    runToRest(agents);
    expect(distance(first, tower)).toBeLessThan(1.05);
    for (const unit of rest) order(unit, tower);
    play(agents, 30);
    expect(rest.filter((unit) => unit.status !== 'arrived' || distance(unit, tower) > 4)).toEqual([]);
    expect(tightestFit(agents.units)).toBeGreaterThan(0.8);
  });

  it('a unit that stopped beside an immovable one takes its point when that has gone', () => {
    const agents = createAgents(yard(), LOCKSTEP);
    const [tower, unit] = [agents.add(at(10, 10), { immovable: true }), agents.add(at(2, 10))];
    unit.moveTo(at(10.2, 10));
    runToRest(agents);
    agents.remove(tower);
    expect([play(agents, 1), placeOf(unit)]).toEqual([[], at(10.2, 10)]);
  });

  it('a crate does not put a unit through a wall', () => {
    const mesh = yard([box(14, -1, 14.1, 21)], 0);
    const agents = createAgents(mesh, LOCKSTEP);
    const unit = agents.add(at(13.9, 10));
    mesh.addObstacle(box(11, 7, 14, 13.5));
    agents.update(FRAME);
    expect([mesh.contains(unit), unit.x < 14]).toEqual([true, true]);
  });

  it('a group from one spawn point gets a place each', () => {
    const agents = createAgents(yard(), LOCKSTEP);
    agents.moveGroup(
      Array.from({ length: 6 }, () => agents.add(at(2, 2))),
      at(10, 10),
    );
    runToRest(agents);
    expect(tightestFit(agents.units)).toBeGreaterThanOrEqual(1);
  });

  it('refuses what a mesh cannot honour', () => {
    const agents = createAgents(yard(WALL));
    const faults = [
      () => agents.add(at(14.5, 2)),
      () => agents.add(at(2, 2)).teleport(at(-1, 2)),
      () => agents.add(at(2, 2)).moveTo(at(Number.NaN, 2)),
      () => agents.add(at(2, 2), { size: 2 }),
      () => agents.add(at(2, 2), { costs: { 1: 2 } }),
      () => createAgents(new Grid(2, 2), { radius: 1 }),
      () => createAgents(yard(), { radius: 0 }),
      () => createAgents(yard(), { radius: 1e-6 }),
    ];
    expect(faults.map((fault) => errorOf(fault).code).join(' ')).toBe(
      'invalid-point invalid-point invalid-point unsupported-option unsupported-option unsupported-option invalid-option too-large',
    );
  });
});

describe('on a 3D mesh', () => {
  const point = (x, y, z) => ({ x, y, z });
  const pointOf = ({ x, y, z }) => ({ x, y, z });
  const slab = (x0, z0, x1, z1, y0, y1 = y0) =>
    [
      [x0, y0, z0],
      [x0, y0, z1],
      [x1, y1, z1],
      [x0, y0, z0],
      [x1, y1, z1],
      [x1, y1, z0],
    ].flat();
  /** A yard, a ramp to a landing, and a bridge from there back over the yard. */
  const level = () =>
    NavMesh.fromTriangles({
      positions: [
        slab(0, 0, 10, 10, 0),
        slab(10, 0, 18, 4, 0, 4),
        slab(18, 0, 22, 10, 4),
        slab(0, 6, 18, 10, 4),
      ].flat(),
    });

  it('a unit climbs to the floor above, on the ground all the way', () => {
    const mesh = level();
    const agents = createAgents(mesh, LOCKSTEP);
    const unit = agents.add(point(7, 1, 8));
    unit.moveTo(point(7, 3, 8));
    expect([pointOf(unit), unit.target]).toEqual([point(7, 0, 8), point(7, 4, 8)]);
    const { seconds } = runToRest(agents, { watch: () => expect(mesh.nearest(unit).y).toBeCloseTo(unit.y, 6) });
    expect(pointOf(unit)).toEqual(point(7, 4, 8));
    expect((4 * seconds) / (15 + Math.hypot(11, 2))).toBeCloseTo(1, 1);
  });

  it('units on different floors ignore each other', () => {
    const agents = createAgents(level(), LOCKSTEP);
    const [below, above] = [agents.add(point(1, 0, 8)), agents.add(point(5, 4, 8))];
    agents.add(point(3, 4, 8), { immovable: true });
    below.moveTo(point(5, 0, 8));
    expect(runToRest(agents).seconds).toBeCloseTo(1, 1);
    expect([below, above].map(pointOf)).toEqual([point(5, 0, 8), point(5, 4, 8)]);
    below.follow(above, { within: 2 });
    runToRest(agents);
    expect(below.y).toBe(4);
  });

  it('a group and a crowd stay on the floor that they are sent to', () => {
    const agents = createAgents(level(), LOCKSTEP);
    const units = Array.from({ length: 24 }, (_, index) => agents.add(point(1 + (index % 4), 0, 1 + (index >> 2))));
    agents.moveGroup(units.slice(0, 12), point(3, 4, 7));
    for (const unit of units.slice(12)) unit.moveTo(point(9, 4, 8));
    expect(runToRest(agents).arrived).toHaveLength(24);
    expect(units.filter(({ x, y }) => y !== 4 || x > 12)).toEqual([]);
  });
});

describe('on random meshes', () => {
  const SIZE = 12;
  const randomMesh = (dice, radius) => {
    const obstacles = dice.times(0, 10, () => randomObstacle(dice, SIZE));
    return { obstacles, mesh: NavMesh.fromPolygons({ walkable: [box(0, 0, SIZE, SIZE)], obstacles }, { radius }) };
  };
  const placesOn = (dice, mesh, most) =>
    dice
      .times(1, most, () => at(dice.between(1, 1199) / 100.01, dice.between(1, 1199) / 100.03))
      .filter((place) => mesh.contains(place));

  it('a unit alone arrives if the oracle finds a route, by about the shortest', () => {
    forSeeds(150, (dice) => {
      const { mesh, obstacles } = randomMesh(dice, 0);
      const [from] = placesOn(dice, mesh, 3);
      if (!from) return;
      const to = randomEnd(dice, SIZE);
      const agents = createAgents(mesh, { budget: { expansions: dice.pick([5, 5000]) } });
      const unit = agents.add(from, { speed: dice.pick([2, 4, 30]) });
      unit.moveTo(to);
      const watch = watcherOf(mesh, [unit], 1 / 50);
      const cost = new VisibilityGraph(SIZE, obstacles).cost(from, to);
      runToRest(agents, { frame: 1 / 50, limit: 30, watch });
      expect([unit.status, placeOf(unit)]).toEqual(cost < Infinity ? ['arrived', to] : ['no-route', from]);
      if (cost < Infinity) expect(watch.walked[0]).toBeGreaterThan(cost - 0.5);
      expect(watch.walked[0]).toBeLessThan(1.02 * cost + 0.7);
    });
  });

  it('every unit of opposing crowds arrives in time if it has a route', () => {
    forSeeds(40, (dice) => {
      const { mesh } = randomMesh(dice, dice.pick([0, 0.2, 0.4]));
      const agents = createAgents(mesh, { budget: { expansions: dice.pick([100, 5000]) } });
      const rallies = dice.times(2, 3, () => randomEnd(dice, SIZE));
      const units = placesOn(dice, mesh, 40).map((place) => agents.add(place, { speed: dice.pick([2, 4, 8]) }));
      for (const unit of units) unit.moveTo(dice.pick(rallies));
      const costs = units.map((unit) => createFinder(mesh).cost(unit, unit.target));
      const limit = 3 + Math.max(0, ...costs.filter(Number.isFinite)) + units.length;
      const { arrived } = runToRest(agents, { frame: 1 / 50, limit, watch: watcherOf(mesh, units, 1 / 50) });
      expect(units.map(({ status }) => status)).toEqual(
        costs.map((cost) => (cost < Infinity ? 'arrived' : 'no-route')),
      );
      expect(arrived).toHaveLength(costs.filter(Number.isFinite).length);
    });
  });

  const playGame = (dice, afterFrame) => {
    const { mesh } = randomMesh(dice, dice.pick([0, 0.3]));
    const agents = createAgents(mesh, { budget: { expansions: dice.pick([7, 60, 5000]) } });
    for (const place of placesOn(dice, mesh, 12)) agents.add(place, { speed: dice.pick([2, 4, 30]) });
    const anywhere = () => randomEnd(dice, SIZE);
    const orders = [
      (unit) => unit.moveTo(anywhere(), { priority: dice.pick([0, 1]), within: dice.pick([0, 0, 0.2, 1.5]) }),
      (unit) => unit.moveTo([anywhere(), anywhere()], { closest: dice.chance(0.5) }),
      (unit, other) => unit !== other && unit.follow(other, { within: dice.pick([undefined, 3]) }),
      (unit, other) => mesh.contains(other) && unit.teleport(other),
      (unit) => Object.assign(unit, { immovable: dice.chance(0.5) }),
      (unit) => unit.stop(),
      (unit) => dice.chance(0.2) && agents.remove(unit),
      () => agents.moveGroup(agents.units.slice(dice.between(0, 3)), anywhere(), { closest: dice.chance(0.5) }),
      () => mesh.addObstacle(randomObstacle(dice, SIZE)),
      () => mesh.removeObstacle(dice.between(1, 3)),
    ];
    for (let frame = 0; frame < 40 && agents.units.length > 0; frame++) {
      dice.pick(orders)(dice.pick(agents.units), dice.pick(agents.units));
      const report = agents.update(dice.pick([0, 1 / 60, 0.1, 0.5]));
      afterFrame(agents, report, mesh);
    }
    return { mesh, agents };
  };

  it('every order keeps units on the mesh, and ends with no route only where there is none', () => {
    forSeeds(80, (dice) => {
      const { mesh, agents } = playGame(dice, ({ units }, _, ground) => {
        expect(units.filter((unit) => !ground.contains(unit)).map(placeOf)).toEqual([]);
      });
      runToRest(agents, { frame: 0.1, limit: 90 });
      for (const unit of agents.units) unit.immovable = false;
      for (let frame = 0; frame < 300; frame++) agents.update(0.1);
      expect(agents.units.filter(isBusy)).toEqual([]);
      for (const unit of agents.units.filter(({ status }) => status === 'no-route')) {
        expect(findPath(mesh, unit, unit.target).status).not.toBe('found');
      }
    });
  });

  it('repeats to the bit, whatever the game reads or searches', () => {
    forSeeds(30, (dice) => {
      const record = (isRead) => {
        const frames = [];
        const { agents } = playGame(new Dice(dice.state), ({ units }, { planning, arrived }, mesh) => {
          frames.push(planning.expansions, arrived.length);
          if (isRead) for (const unit of units) findPath(mesh, unit, unit.target ?? at(1, 1));
        });
        return [frames, agents.units.map((unit) => [unit.x, unit.y, unit.velocity, unit.status, unit.target])];
      };
      expect(record(true)).toEqual(record(false));
    });
  });
});
