/**
 * A crowd chases a moving target over a strategy game's level while doors open and shut. On Linux, `--busy` leaves out
 * the time that other programs take.
 */
import { readFileSync } from 'node:fs';
import EasyStar from 'easystarjs';
import { createAgents, createFinder, flowField, Grid } from '../../dist/index.js';
import {
  checkCost,
  percentile,
  printTable,
  progress,
  readArguments,
  seededRandom,
  stopClockWhilePaused,
  timeSideBySide,
} from '../support/index.js';

const LEVEL = readFileSync(new URL('../rts-level.txt', import.meta.url), 'utf8');
const MOVEMENT = { diagonal: 'no-obstacles' };
const FRAME = 1 / 60;
const FRAMES = 2000;
const MOST_FRAMES_TO_GATHER = 20_000;
const FRAMES_BETWEEN_DOORS = 40;
/** The target comes to another cell this often: 15 cells a second, which nothing catches for long. */
const FRAMES_A_TARGET_STEP = 4;
/** Where the three roads pass through the two long walls. */
const DOORS = [42, 86].flatMap((x) => [[20, 21], [64], [108, 109]].map((rows) => rows.map((y) => ({ x, y }))));

/** Open cells from which the middle of the level can be reached. */
function pickPlaces(grid, count, random) {
  const field = flowField(grid, { x: 60, y: 64 }, MOVEMENT);
  const places = [];
  while (places.length < count) {
    const [x, y] = [Math.floor(random() * grid.width), Math.floor(random() * grid.height)];
    if (field.costAt(x, y) < Infinity) places.push({ x, y });
  }
  return places;
}

/** The target's cell on each of its steps: a tour of random places. */
function planTour(grid) {
  const random = seededRandom(2);
  const tour = pickPlaces(grid, 1, random);
  const finder = createFinder(grid, MOVEMENT);
  while (tour.length < FRAMES / FRAMES_A_TARGET_STEP) {
    tour.push(...finder.find(tour.at(-1), pickPlaces(grid, 1, random)).path.slice(1));
  }
  return tour;
}

function checkClearOfWalls(grid, { x, y, radius }) {
  for (let row = Math.floor(y); row <= Math.ceil(y); row++) {
    for (let column = Math.floor(x); column <= Math.ceil(x); column++) {
      const distance = Math.hypot(Math.max(0, Math.abs(x - column) - 0.5), Math.max(0, Math.abs(y - row) - 0.5));
      // Off the map, costAt throws.
      if (distance < radius - 1e-9 && grid.costAt(column, row) === Infinity) {
        throw new Error(`The unit at (${x}, ${y}) overlaps the wall (${column}, ${row}).`);
      }
    }
  }
}

function chase(count, frames) {
  const grid = Grid.fromText(LEVEL);
  const tour = planTour(grid);
  const random = seededRandom(1);
  const agents = createAgents(grid, { budget: { milliseconds: 2 } });
  const units = pickPlaces(grid, count, seededRandom(3)).map((place) =>
    agents.add(place, { speed: 8, slowedByCost: true }),
  );
  const planning = [];
  const updates = [];
  const step = () => {
    const start = performance.now();
    const report = agents.update(FRAME);
    updates.push(performance.now() - start);
    planning.push(report.planning.milliseconds);
    for (const unit of units) checkClearOfWalls(grid, unit);
  };
  let target;
  for (let frame = 0; frame < frames; frame++) {
    if (frame % FRAMES_BETWEEN_DOORS === 0) {
      const door = DOORS[Math.floor(random() * DOORS.length)];
      for (const { x, y } of door) grid.setCost(x, y, grid.costAt(x, y) === 1 ? Infinity : 1);
    }
    target = tour[Math.floor(frame / FRAMES_A_TARGET_STEP)];
    for (const unit of units) unit.moveTo(target);
    step();
  }
  return { grid, units, target, step, planning: [...planning], updates: [...updates] };
}

/** Lets the units run on with the target and the doors still, and checks where each ends. */
function gather({ grid, units, target, step }) {
  const field = flowField(grid, target, MOVEMENT);
  const hasRoute = ({ x, y }) => field.costAt(Math.round(x), Math.round(y)) < Infinity;
  const isDone = (unit) => unit.status === (hasRoute(unit) ? 'arrived' : 'no-route');
  let frames = 0;
  for (; !units.every(isDone); frames++) {
    if (frames === MOST_FRAMES_TO_GATHER) throw new Error('Some units with a route did not arrive.');
    step();
  }
  const arrived = units.filter(hasRoute);
  const furthest = Math.max(...arrived.map(({ x, y }) => Math.hypot(x - target.x, y - target.y)));
  return [arrived.length, units.length - arrived.length, frames, furthest];
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function reportChase() {
  progress('warming up');
  chase(500, 300);
  const runs = [500, 5000].map((count) => {
    progress(`${count} units`);
    globalThis.gc();
    return chase(count, FRAMES);
  });
  printTable(
    `Milliseconds a frame over ${FRAMES} frames, with 2 ms for planning; no unit touched a wall`,
    ['Units', 'Planning, mean', '99th percentile', 'Worst', 'Whole update, mean', '99th percentile', 'Ratio of means'],
    runs.map(({ units, planning, updates }) => [
      units.length,
      mean(planning),
      percentile(planning, 0.99),
      percentile(planning, 1),
      mean(updates),
      percentile(updates, 0.99),
      mean(updates) / mean(runs[0].updates),
    ]),
  );
  printTable(
    'Once the target stops',
    ['Arrived', 'Shut out, and told so', 'Frames taken', 'Furthest from the target, in cells'],
    [gather(runs[0])],
  );
}

function routesByField(grid, starts, goal) {
  const field = flowField(grid, goal, MOVEMENT);
  return starts.map((start) => {
    const route = [];
    for (let cell = start; cell; cell = field.next(cell.x, cell.y)) route.push(cell);
    return route;
  });
}

function easyStarOn(grid) {
  const easyStar = new EasyStar.js();
  const tileAt = (x, y) => (grid.costAt(x, y) < Infinity ? grid.costAt(x, y) : 0);
  easyStar.setGrid(
    Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => tileAt(x, y))),
  );
  easyStar.setAcceptableTiles([1, 2, 6]);
  for (const cost of [1, 2, 6]) easyStar.setTileCost(cost, cost);
  easyStar.enableDiagonals();
  easyStar.disableCornerCutting();
  easyStar.enableSync();
  return (starts, goal) =>
    starts.map((start) => {
      let route;
      easyStar.findPath(start.x, start.y, goal.x, goal.y, (path) => {
        route = path.length > 0 ? path : [start];
      });
      easyStar.calculate();
      return route;
    });
}

function reportRoutes() {
  progress('routes');
  const grid = Grid.fromText(LEVEL);
  const starts = pickPlaces(grid, 500, seededRandom(3));
  const goals = pickPlaces(grid, 4, seededRandom(4));
  const finder = createFinder(grid, MOVEMENT);
  const stepCost = (from, to) => grid.costAt(to.x, to.y) * Math.hypot(to.x - from.x, to.y - from.y);
  const costOf = (route) => route.slice(1).reduce((sum, cell, index) => sum + stepCost(route[index], cell), 0);
  const cheapest = { wayfast: 0, easystarjs: 0 };
  const counter = (name) => (routes, goal) => {
    cheapest[name] += routes.filter((route) => Math.abs(costOf(route) - finder.cost(route[0], goal)) < 1e-9).length;
  };
  const routesByEasyStar = easyStarOn(grid);
  const microseconds = timeSideBySide(
    goals,
    {
      wayfast: { run: (goal) => routesByField(grid, starts, goal), check: counter('wayfast') },
      easystarjs: { run: (goal) => routesByEasyStar(starts, goal), check: counter('easystarjs') },
    },
    12_000,
  );
  const total = starts.length * goals.length;
  checkCost(cheapest.wayfast, total, 'The number of cheapest routes', 0);
  printTable(
    'Every cell of the routes of 500 units to a new goal',
    ['Library', 'Milliseconds', 'Cheapest routes, %', 'Ratio'],
    Object.entries(microseconds).map(([name, time]) => [
      name,
      time / 1000,
      (100 * cheapest[name]) / total,
      time / microseconds.wayfast,
    ]),
  );
}

reportRoutes();
if (readArguments({ busy: { type: 'boolean' } }).busy) stopClockWhilePaused();
reportChase();
