/**
 * Checks that four things hold little memory, and fails if one passes its target. Garbage is collected before each
 * reading. Maze pictures are those in a folder (or in its `mazes/png`); with no folder, one is generated.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { decode } from 'fast-png';
import PF from '../../dist/compat/pathfinding/index.js';
import { readMap } from '../../dist/formats/index.js';
import { createAgents, createFinder, findPath, Grid } from '../../dist/index.js';
import { mazePicture, printTable, progress, readArguments } from '../support/index.js';

const MIB = 2 ** 20;
const MAZE_ROOMS = 500;

/** Array buffers are freed only after the collection that finds them, so it takes two. */
async function bytesInUse() {
  for (let round = 0; round < 2; round++) {
    globalThis.gc();
    await setImmediate();
  }
  const { arrayBuffers, heapUsed } = process.memoryUsage();
  return { buffers: arrayBuffers, all: arrayBuffers + heapUsed };
}

/** The bytes that what `make` returns keeps alive. Checking it afterwards keeps it from being collected. */
async function bytesHeld(make, isRight) {
  const before = await bytesInUse();
  const value = make();
  const after = await bytesInUse();
  if (!isRight(value)) throw new Error('What was measured gave a wrong answer.');
  return { buffers: after.buffers - before.buffers, all: after.all - before.all };
}

async function clones() {
  const grid = new PF.Grid(1000, 1000);
  const { all } = await bytesHeld(
    () => Array.from({ length: 500 }, () => grid.clone()),
    (copies) => copies.every((copy) => copy.isWalkableAt(999, 999)),
  );
  return ['500 clones of a 1000 x 1000 PF.Grid: buffers and heap', all, 1_000_000];
}

async function pausedSearches() {
  const finder = createFinder(new Grid(1024, 1024), { algorithm: 'dijkstra' });
  finder.cost({ x: 0, y: 0 }, { x: 1, y: 1 });
  const pausedFrom = (_, x) => {
    const run = finder.start({ x, y: 0 }, { x: 1023, y: 1023 });
    run.advance({ expansions: 100 });
    return run;
  };
  const { buffers } = await bytesHeld(
    () => Array.from({ length: 100 }, pausedFrom),
    (runs) => runs.every((run) => run.stats.expanded === 100),
  );
  return ['100 paused searches on 1024 x 1024: buffers', buffers, 4 * MIB];
}

async function kindsOfUnit() {
  const agents = createAgents(new Grid(240, 240));
  const addAndRemove = (_, kind) => {
    const unit = agents.add({ x: 0, y: 0 }, { costs: { 1: 2 + kind } });
    unit.moveTo({ x: 239, y: 100 });
    agents.update(0.1);
    agents.remove(unit);
    return unit;
  };
  addAndRemove(undefined, 200);
  const { all } = await bytesHeld(
    () => Array.from({ length: 200 }, addAndRemove),
    (units) => units.length === 200 && agents.units.length === 0,
  );
  return ['Units of 200 kinds, added to 240 x 240 and removed: buffers and heap', all, 4 * MIB];
}

/** The target is 32 bytes a pixel, and 4 MiB. */
async function solvedPicture(name, bytes) {
  progress(name);
  const { width, height } = decode(bytes);
  const solve = () => {
    const { map, start, goals } = readMap(bytes, { name });
    return { map, result: findPath(map, start, goals) };
  };
  const { buffers } = await bytesHeld(solve, ({ result }) => result.status === 'found');
  return [`${name}, read and solved: buffers`, buffers, 32 * width * height + 4 * MIB];
}

function generatedPicture() {
  const side = 2 * MAZE_ROOMS + 1;
  return [`generated ${side} x ${side}.png`, mazePicture(MAZE_ROOMS, { seed: 1 })];
}

function picturesIn(top) {
  const folder = [join(top, 'mazes/png'), top].find(existsSync);
  const names = readdirSync(folder).filter((name) => name.endsWith('.png'));
  if (names.length === 0) throw new Error(`There is no PNG file in ${folder}.`);
  return names.map((name) => [name, readFileSync(join(folder, name))]);
}

const { folder } = readArguments();
const rows = [await clones(), await pausedSearches(), await kindsOfUnit()];
for (const picture of folder ? picturesIn(folder) : [generatedPicture()]) rows.push(await solvedPicture(...picture));
printTable(
  'Memory held after a collection',
  ['Case', 'kB', 'Target, kB', 'Met'],
  rows.map(([name, bytes, target]) => [name, bytes / 1000, target / 1000, bytes < target ? 'yes' : 'NO']),
);
if (rows.some(([, bytes, target]) => bytes >= target)) process.exitCode = 1;
