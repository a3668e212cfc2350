/**
 * Large crowds: the time of a whole `update`, beside Detour's crowd and, with `--baseline PATH`, another build's `dist`.
 * It also checks the planning budget under edits, and two crowds that are awkward to index. `--only PART` runs one part,
 * and on Linux `--busy` leaves out of the budget the time that other programs take.
 */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as wayfast from '../../dist/index.js';
import { detourCrowd } from '../crowds/detour.js';
import { countOverlaps, FRAME, levelOf, meshCrowd, wayfastCrowd } from '../crowds/scenes.js';
import {
  percentile,
  printTable,
  progress,
  readArguments,
  seededRandom,
  stopClockWhilePaused,
} from '../support/index.js';

const WARM_UP_FRAMES = 60;
const FRAMES = 300;
const FRAMES_A_TURN = 10;
const BUDGET = 2;

const { baseline, only, busy } = readArguments({
  busy: { type: 'boolean' },
  baseline: { type: 'string' },
  only: { type: 'string' },
});
const other = baseline && (await import(pathToFileURL(resolve(baseline, 'index.js'))));
const builds = { wayfast, ...(other && { baseline: other }) };

/** The crowds take turns, so that a busy moment on the machine falls on them alike. Returns milliseconds a frame. */
function race(crowds, frames, afterTurn) {
  const totals = crowds.map(() => 0);
  for (let frame = 0; frame < frames; frame += FRAMES_A_TURN) {
    for (const [index, crowd] of crowds.entries()) {
      const start = process.cpuUsage();
      for (let turn = 0; turn < FRAMES_A_TURN; turn++) crowd.update();
      const { user, system } = process.cpuUsage(start);
      totals[index] += (user + system) / 1000;
      afterTurn?.(crowd, index);
    }
  }
  return totals.map((total) => total / frames);
}

/** For each crowd: milliseconds a frame, the cells that a unit gains, and the overlapping pairs for each 100 units. */
function walk(level, crowds) {
  race(crowds, WARM_UP_FRAMES);
  const before = crowds.map((crowd) => level.distanceLeft(crowd.places()));
  const overlaps = crowds.map(() => 0);
  const times = race(crowds, FRAMES, (crowd, index) => {
    overlaps[index] += (100 * countOverlaps(crowd.places())) / level.orders.length / (FRAMES / FRAMES_A_TURN);
  });
  return crowds.map((crowd, index) => [
    times[index],
    before[index] - level.distanceLeft(crowd.places()),
    overlaps[index],
  ]);
}

function reportWalking() {
  const scenes = [
    ['Spread out, 8 targets', { count: 2500, side: 200, targets: 8 }],
    ['Spread out, 8 targets', { count: 10_000, side: 400, targets: 8 }],
    ['Spread out, a target each', { count: 10_000, side: 400, targets: 10_000 }],
    ['Dense streams that cross, 4 targets', { count: 10_000, side: 160, targets: 4 }],
    ['Shoulder to shoulder, 1 target', { count: 10_000, side: 400, targets: 1, isBlock: true }],
  ];
  const rows = scenes.flatMap(([name, scene]) => {
    progress(`${scene.count} units: ${name}`);
    const level = levelOf(scene);
    const crowds = Object.values(builds).map((build) => wayfastCrowd(build, level));
    const results = walk(level, crowds);
    return Object.keys(builds).map((build, at) => [
      name,
      scene.count,
      build,
      ...results[at],
      results[at][0] / results[0][0],
    ]);
  });
  printWalking('Walking among buildings', rows);
}

async function reportDetour() {
  progress('Detour');
  const level = levelOf({ count: 1000, side: 128, targets: 8 });
  const results = walk(level, [wayfastCrowd(wayfast, level), meshCrowd(level), await detourCrowd(level)]);
  const rowOf = (name, at) => ['Spread out, 8 targets', 1000, name, ...results[at], results[at][0] / results[0][0]];
  printWalking("Beside Detour's crowd", ['wayfast', 'wayfast on a mesh', 'recast-navigation'].map(rowOf));
}

function printWalking(title, rows) {
  const headings = ['Crowd', 'Units', 'Library', 'ms a frame', 'Cells gained', 'Overlaps a 100 units', 'Ratio'];
  printTable(`${title}, ${FRAMES} frames`, headings, rows);
}

/** The milliseconds of planning in each frame, while a 4 x 4 building goes up every tenth frame. */
function planAmidBuildings({ agents, grid, mesh }, { side }, frames) {
  const random = seededRandom(5);
  const build = (left, top) => {
    mesh?.addObstacle([0, 1, 3, 2].map((corner) => ({ x: left + 4 * (corner & 1), y: top + 4 * (corner >> 1) })));
    for (let cell = 0; cell < 16; cell++) grid?.setCost(left + (cell & 3), top + (cell >> 2), Infinity);
  };
  agents.budget = { milliseconds: BUDGET };
  return Array.from({ length: frames }, (_, frame) => {
    const [left, top] = [random(), random()].map((share) => Math.floor(share * (side - 4)));
    if (frame % 10 === 0) build(left, top);
    return agents.update(FRAME).planning.milliseconds;
  });
}

function reportBuildings() {
  if (busy) stopClockWhilePaused();
  const makers = Object.entries(builds).map(([name, build]) => [name, (level) => wayfastCrowd(build, level)]);
  const runs = [
    ...[8, 1000].flatMap((targets) => makers.map((maker) => [...maker, { side: 512, targets }])),
    ['wayfast on a mesh', meshCrowd, { side: 256, targets: 1000 }],
  ];
  const rows = runs.map(([name, make, { side, targets }]) => {
    progress(`buildings: ${name}, ${targets} targets`);
    const level = levelOf({ count: 1000, side, targets });
    planAmidBuildings(make(level), level, FRAMES);
    const crowd = make(level);
    globalThis.gc();
    const times = planAmidBuildings(crowd, level, 1000);
    return [name, side, targets, percentile(times, 0.9), percentile(times, 0.99), percentile(times, 0.99) / BUDGET];
  });
  printTable(
    `Milliseconds of planning for 1,000 routes, with a building every tenth frame and a budget of ${BUDGET}`,
    ['Library', 'Side', 'Targets', '90th percentile', '99th percentile', 'Times the budget'],
    rows,
  );
}

function reportAwkward() {
  progress('awkward crowds');
  const level = levelOf({ count: 2000, side: 180, targets: 8 });
  const idle = { ...level, orders: level.orders.map(({ from }) => ({ from })) };
  const heap = { ...level, orders: level.orders.map(() => ({ from: level.orders[0].from })) };
  const [usual, withRunner] = [level, level].map((scene) => wayfastCrowd(wayfast, scene));
  const runner = withRunner.agents.add(level.orders[0].from, { speed: 1000 });
  const keptRunning = {
    update() {
      if (runner.status !== 'moving') runner.moveTo(level.orders[Math.floor(runner.x + runner.y)].from);
      withRunner.update();
    },
  };
  race(
    [idle, heap, level].map((scene) => wayfastCrowd(wayfast, scene)),
    WARM_UP_FRAMES,
  );
  const running = race([usual, keptRunning], FRAMES);
  const heaped = race(
    [idle, heap].map((scene) => wayfastCrowd(wayfast, scene)),
    FRAMES,
  );
  printTable(
    'Milliseconds a frame for 2,000 units',
    ['Crowd', 'Usual', 'Awkward', 'Ratio'],
    [
      ['Walking, with one more at 1,000 cells a second', ...running, running[1] / running[0]],
      ['Idle, all added on one cell', ...heaped, heaped[1] / heaped[0]],
    ],
  );
}

const parts = { walking: reportWalking, detour: reportDetour, buildings: reportBuildings, awkward: reportAwkward };
if (only && !parts[only])
  throw new Error(`--only is ${JSON.stringify(only)}. It must be one of ${Object.keys(parts)}.`);
for (const report of only ? [parts[only]] : Object.values(parts)) await report();
