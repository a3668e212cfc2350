import { describe, expect, it } from 'vitest';
import { createAgents, Grid } from 'wayfast';
import { Dice, forSeeds, randomMap } from '../support/grids.js';
import { cellsOf, centreOf, distanceRound, folded, keyOf, Oracle } from '../support/oracle.js';
import { cellOf, checkClear, distance, isBusy, middleOf, placeOf, runToRest } from './support.js';

const PALETTES = [[1], [1, 1, 1, 2, 6], [1, 1, 9], [0.5, 1, 1.5]];
const HEXAGONS = ['pointy-odd', 'pointy-even', 'flat-odd', 'flat-even'];
const STEP = 1 / 50;

const movementOf = (grid, options) => ({ ...options, diagonal: grid.layout === 'square' ? 'no-obstacles' : 'never' });

/** Terrain and rocks, cut in two by a wall with doors. */
function twoSides(dice) {
  const grid = new Grid(dice.between(12, 22), dice.between(6, 12));
  const [palette, rocks, wall] = [dice.pick(PALETTES), dice.pick([0, 0.05, 0.15]), grid.width >> 1];
  for (const { x, y } of cellsOf(grid))
    grid.setCost(x, y, x === wall || dice.chance(rocks) ? Infinity : dice.pick(palette));
  dice.times(1, 2, () => {
    const [top, width] = [dice.between(0, grid.height - 3), dice.between(1, 3)];
    for (let y = top; y < top + width; y++) for (const x of [wall - 1, wall, wall + 1]) grid.setCost(x, y, 1);
  });
  return grid;
}

/** The gap between two bodies on squares. */
function gapBetween(one, other) {
  const [from, to] = [middleOf(one), middleOf(other)];
  return Math.hypot(from.x - to.x, from.y - to.y) - one.radius - other.radius;
}

/** Whether the straight line between two bodies crosses no wall. */
function isInSight(grid, one, other) {
  const [from, to] = [middleOf(one), middleOf(other)];
  return Array.from({ length: 16 }, (_, step) => step / 16).every((share) => {
    const { x, y } = cellOf({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    return grid.costAt(x, y) < Infinity;
  });
}

/** Whether a unit is in range of its target, or units with no wall between them reach from it to one on the target. */
function isReallyThere(grid, unit, within, units) {
  const { target } = unit;
  if (distance(unit, target) <= within) return true;
  const crowd = new Set([unit]);
  for (const member of crowd) {
    for (const other of units) if (gapBetween(member, other) < 0.7 && isInSight(grid, member, other)) crowd.add(other);
  }
  const covers = (member) => distance(middleOf(member), target) <= Math.SQRT1_2 * member.size;
  const isJostled = (member) => distance(member, target) <= within + 0.75 * member.size;
  return crowd.size > 1 && [...crowd].some((member) => covers(member) || isJostled(member));
}

/** Where a unit is among regular hexagons that lie 1 apart. */
function inPlane(grid, { x, y }) {
  const isPointy = grid.layout.startsWith('pointy');
  const line = isPointy ? y : x;
  const share = line - Math.floor(line);
  const [before, after] = [0, 1].map((step) =>
    centreOf(grid, isPointy ? { x, y: Math.floor(y) + step } : { x: Math.floor(x) + step, y }),
  );
  return { x: before.x + share * (after.x - before.x), y: before.y + share * (after.y - before.y) };
}

/** Throws if a disc reaches over a side of a hexagon that has a wall beyond it or on it. */
function checkClearOfHexagons(grid, unit, oracle) {
  const place = inPlane(grid, unit);
  for (const cell of [cellOf(unit), ...oracle.around(cellOf(unit))]) {
    for (const next of oracle.around(cell).filter((other) => oracle.sharesEdge(cell, other))) {
      if (oracle.costAt(cell) === Infinity || (oracle.costAt(next) < Infinity && !oracle.isWalled(cell, next)))
        continue;
      const [from, to] = [centreOf(grid, cell), centreOf(grid, next)];
      const [x, y] = [place.x - (from.x + to.x) / 2, place.y - (from.y + to.y) / 2];
      const across = x * (to.x - from.x) + y * (to.y - from.y);
      const beyondEnd = Math.max(0, Math.abs(x * (to.y - from.y) - y * (to.x - from.x)) - 1 / Math.sqrt(12));
      // A point that would round to a wall is reported up to this far from where the body is.
      if (Math.hypot(across, beyondEnd) < unit.radius - 0.03) throw new Error(`(${unit.x}, ${unit.y}) is in a wall.`);
    }
  }
}

/** Plays until nothing has moved, been busy or been planned for over a second. Returns the number of arrivals. */
function settle(agents, limit) {
  let arrivals = 0;
  for (let seconds = 0, quiet = 0; quiet < 4; seconds += 0.3) {
    if (seconds > limit) throw new Error('The units do not come to rest.');
    const places = JSON.stringify(agents.units.map(placeOf));
    const { arrived, planning } = agents.update(0.3);
    const isStill = JSON.stringify(agents.units.map(placeOf)) === places;
    arrivals += arrived.length;
    quiet = isStill && planning.expansions === 0 && !agents.units.some(isBusy) ? quiet + 1 : 0;
  }
  return arrivals;
}

describe('every unit with a route', () => {
  it('arrives in time through doors, terrain and opposing streams of mixed sizes, and then all are at rest', () => {
    forSeeds(40, (dice) => {
      const grid = twoSides(dice);
      const agents = createAgents(grid, { budget: { expansions: dice.pick([200, 5000]) } });
      const open = cellsOf(grid).filter(({ x, y }) => grid.costAt(x, y) < Infinity);
      const sideOf = ({ x }) => Number(x >= grid.width / 2);
      const across = (place) => dice.pick(open.filter((cell) => sideOf(cell) !== sideOf(place)));
      const rallies = [across({ x: 0 }), across({ x: grid.width })];
      const posts = dice.times(0, 2, () => dice.pick(open)).filter((post) => !rallies.includes(post));
      const guards = posts.map((post) => agents.add(post, dice.pick([{ immovable: true }, { speed: 0 }])));
      const walled = grid.clone();
      for (const { x, y } of posts) walled.setCost(x, y, Infinity);
      const slowedByCost = dice.chance(0.5);
      const troops = dice
        .times(2, 40, () => ({ place: dice.pick(open), size: dice.pick([1, 1, 1, 1, 2, 3]) }))
        .map((troop) => ({ ...troop, oracle: new Oracle(walled, movementOf(grid, { size: troop.size })) }))
        .map((troop) => ({ ...troop, target: dice.chance(0.7) ? rallies[sideOf(troop.place)] : across(troop.place) }))
        .filter(({ oracle, place, target }) => oracle.costAt(place) + oracle.costAt(target) < Infinity)
        .map(({ oracle, place, size, target }) => {
          const unit = agents.add(place, { size, slowedByCost, speed: dice.pick([2, 4, 4, 8]) });
          const within = dice.pick([0, 0, 0, 2]);
          unit.moveTo(target, { within });
          const costs = oracle.costsFrom(place);
          const inRange = open.filter((cell) => distanceRound(grid, cell, target) <= within);
          return { unit, within, cost: Math.min(...inRange.map((cell) => costs.get(keyOf(cell)) ?? Infinity)) };
        });
      const routed = troops.filter(({ cost }) => cost < Infinity);
      // A route is at most twice as long as it costs. Each unit may wait for every other at a door.
      const alone = Math.max(0, ...routed.map(({ unit, cost }) => (cost * (slowedByCost ? 1 : 2)) / unit.speed));
      const limit = 3 + 2 * alone + routed.length * (slowedByCost ? 2 : 1);
      const watch = () => {
        for (const { unit } of troops) checkClear(walled, unit);
      };
      const { arrived, noRoute } = runToRest(agents, { frame: STEP, limit, watch });
      expect(new Set(arrived)).toEqual(new Set(routed.map(({ unit }) => unit)));
      expect([arrived.length, noRoute.length]).toEqual([routed.length, troops.length - routed.length]);

      expect(settle(agents, 60)).toBe(0);
      expect(guards.map(placeOf)).toEqual(posts);
      for (const { unit, within } of routed) {
        expect([unit.status, isReallyThere(grid, unit, within, agents.units)]).toEqual(['arrived', true]);
      }
    });
  });

  it('arrives, and no other, on hexagons, through portals and across seams', () => {
    forSeeds(80, (dice) => {
      const { grid } = anyMap(dice);
      const agents = createAgents(grid, { budget: { expansions: dice.pick([30, 5000]) } });
      const rally = dice.place(grid);
      const troops = addTroops(dice, grid, agents);
      for (const { unit } of troops) unit.moveTo(dice.chance(0.6) ? rally : dice.place(grid));
      const costs = troops.map(
        ({ oracle, place, unit }) => oracle.costsFrom(place).get(keyOf(unit.target)) ?? Infinity,
      );
      const limit =
        10 + 2 * troops.length + Math.max(0, ...costs.filter(Number.isFinite).map((cost) => Math.min(cost, 100)));
      const watch = () => {
        for (const { unit, oracle } of troops) {
          if (oracle.costAt(cellOf(unit)) === Infinity) throw new Error(`(${unit.x}, ${unit.y}) is in a wall.`);
          expect(folded(grid, cellOf(unit))).toEqual(cellOf(unit));
        }
      };
      const checkBodies = () => {
        for (const { unit, oracle } of grid.layout === 'square' ? [] : troops) checkClearOfHexagons(grid, unit, oracle);
      };
      let frames = 0;
      runToRest(agents, { frame: 0.1, limit, watch: () => (frames++ % 4 ? watch() : checkBodies()) });
      expect(troops.map(({ unit }) => unit.status)).toEqual(
        costs.map((cost) => (cost < Infinity ? 'arrived' : 'no-route')),
      );
    });
  });
});

function anyMap(dice) {
  return randomMap(dice, {
    largest: 10,
    palettes: PALETTES,
    layout: dice.chance(0.5) ? dice.pick(HEXAGONS) : undefined,
    wrap: dice.pick([undefined, 'x', 'y', 'both']),
    portals: dice.pick([0, 3]),
    sides: dice.chance(0.4),
  });
}

function addTroops(dice, grid, agents) {
  return dice
    .times(1, 10, () => ({ place: dice.place(grid), size: grid.layout === 'square' ? dice.pick([1, 1, 2]) : 1 }))
    .map((troop) => ({ ...troop, oracle: new Oracle(grid, movementOf(grid, { size: troop.size })) }))
    .filter(({ oracle, place }) => oracle.costAt(place) < Infinity)
    .map((troop) => ({ ...troop, unit: agents.add(troop.place, { size: troop.size, speed: dice.pick([2, 4, 30]) }) }));
}

describe('every order, at random, on every kind of map', () => {
  const playGame = (dice, afterFrame) => {
    const { grid, edit } = anyMap(dice);
    const agents = createAgents(grid, { budget: { expansions: dice.pick([7, 60, 5000]) } });
    const troops = addTroops(dice, grid, agents);
    const priority = () => dice.pick([0, 0, 1, -1]);
    const orders = [
      (unit) => unit.moveTo(dice.place(grid), { priority: priority(), within: dice.pick([0, 0, 1.5]) }),
      (unit) => unit.moveTo([dice.place(grid), dice.place(grid)], { closest: dice.chance(0.5) }),
      (unit, other) =>
        unit !== other && unit.follow(other, { within: dice.pick([undefined, 3]), priority: priority() }),
      (unit, other) => other.size >= unit.size && canStand(other) && unit.teleport(cellOf(other)),
      (unit) => Object.assign(unit, { immovable: dice.chance(0.5) }),
      (unit) => Object.assign(unit, { speed: dice.pick([0, 4, 9]) }),
      (unit) => unit.stop(),
      (unit) => dice.chance(0.2) && agents.remove(unit),
      () => agents.moveGroup(agents.units.slice(dice.between(0, 3)), dice.place(grid), { closest: dice.chance(0.5) }),
      () => {
        const targets = dice.times(1, 2, () => dice.place(grid));
        const options = { closest: dice.chance(0.5), within: dice.pick([0, 0, 2]) };
        for (const unit of agents.units) unit.moveTo(targets, options);
      },
    ];
    const canStand = (other) => troops.find(({ unit }) => unit === other).oracle.costAt(cellOf(other)) < Infinity;
    for (let frame = 0; frame < 40 && agents.units.length > 0; frame++) {
      if (dice.chance(0.2)) edit();
      dice.times(
        0,
        2,
        () => agents.units.length > 0 && dice.pick(orders)(dice.pick(agents.units), dice.pick(agents.units)),
      );
      afterFrame?.(agents, agents.update(dice.pick([0, 1 / 60, 0.1, 0.5])), grid);
    }
    return { grid, agents, troops: troops.filter(({ unit }) => agents.units.includes(unit)) };
  };

  it('ends with every unit at rest, nothing left to plan, and no route only where there is none', () => {
    forSeeds(80, (dice) => {
      const { grid, agents, troops } = playGame(dice);
      for (const unit of agents.units) unit.speed ||= 4;
      settle(agents, 90);
      for (const unit of agents.units) unit.immovable = false;
      settle(agents, 90);
      for (const { unit, size } of troops.filter((troop) => troop.unit.status === 'no-route')) {
        // On hexagons, a unit's coordinates may round to the cell beside its own.
        if (grid.layout !== 'square') continue;
        expect(new Oracle(grid, movementOf(grid, { size })).costsFrom(cellOf(unit)).has(keyOf(unit.target))).toBe(
          false,
        );
      }
    });
  });

  it('repeats to the bit, whatever the game reads from the units', () => {
    forSeeds(40, (dice) => {
      const record = (isRead) => {
        const frames = [];
        const { agents } = playGame(new Dice(dice.state), ({ units }, { planning, arrived }) => {
          frames.push(planning.expansions, arrived.length);
          if (isRead) for (const unit of units) expect([unit.x + unit.y, unit.velocity.x]).not.toContain(Number.NaN);
        });
        return [frames, agents.units.map((unit) => [unit.x, unit.y, unit.velocity, unit.status, unit.target])];
      };
      expect(record(true)).toEqual(record(false));
    });
  });
});
