/**
 * How long maps take to read, and the memory in which a large maze picture is solved. Given the folder of public data,
 * the picture is perfect4k.png; otherwise it is a generated one of the same size.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encode } from 'fast-png';
import { readMap, writeMap } from '../../dist/formats/index.js';
import { findPath, generateCave, generateMaze } from '../../dist/index.js';
import { loadMap } from '../../dist/node/index.js';
import { checkCost, mazePicture, printTable, progress, readArguments, timeOnce } from '../support/index.js';

const SIDES = [500, 2000];
const MAZE_SIDE = 2000;

function cellsOf(grid, open, wall) {
  const row = (y) => Array.from({ length: grid.width }, (_, x) => (grid.costAt(x, y) === 1 ? open : wall));
  return Array.from({ length: grid.height }, (_, y) => row(y));
}

function tiledOf(grid) {
  const layers = [{ type: 'tilelayer', name: 'Walls', data: cellsOf(grid, 0, 1).flat() }];
  return JSON.stringify({ width: grid.width, height: grid.height, tilewidth: 8, tileheight: 8, layers });
}

function pngOf(grid) {
  const data = Uint8Array.from(cellsOf(grid, 255, 0).flat());
  return encode({ width: grid.width, height: grid.height, channels: 1, data });
}

const WRITERS = {
  text: [generateCave, writeMap],
  movingai: [generateCave, (grid) => writeMap(grid, { format: 'movingai' })],
  csv: [generateCave, (grid) => cellsOf(grid, 0, 1).join('\n')],
  tiled: [generateCave, tiledOf],
  png: [generateCave, pngOf],
  drawing: [generateMaze, writeMap],
  lattice: [generateMaze, (maze) => writeMap(maze, { format: 'lattice' })],
};

function nanosecondsACell(format, side) {
  progress(`${format} ${side}`);
  const [generate, write] = WRITERS[format];
  const { map, start, goal } = generate(side, side);
  const file = write(map);
  const { value, milliseconds } = timeOnce(() => readMap(file));
  checkCost(findPath(value.map, start, goal).cost, findPath(map, start, goal).cost, format);
  return (milliseconds * 1e6) / side ** 2;
}

async function solvePicture(path) {
  const bytesBefore = process.memoryUsage.rss();
  const began = performance.now();
  const { map, start, goals } = await loadMap(path);
  const reading = performance.now() - began;
  const solved = timeOnce(() => findPath(map, start, goals));
  if (solved.value.status !== 'found') throw new Error(`${path} was not solved.`);
  const cells = map.width * map.height;
  return [cells, reading, solved.milliseconds, (process.resourceUsage().maxRSS * 1024 - bytesBefore) / cells];
}

/** In a process of its own, so that the peak of that process's memory is the picture's. */
function solvePictureApart(path) {
  progress(path);
  return JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), '--picture', path]));
}

const { folder, picture } = readArguments({ picture: { type: 'string' } });
if (picture) {
  console.log(JSON.stringify(await solvePicture(picture)));
} else {
  const scratch = mkdtempSync(join(tmpdir(), 'wayfast-'));
  const path = folder ? join(folder, 'mazes/png/perfect4k.png') : join(scratch, 'maze.png');
  if (!folder) writeFileSync(path, mazePicture(MAZE_SIDE, { algorithm: 'kruskal' }));
  const figures = solvePictureApart(path);
  rmSync(scratch, { recursive: true });
  printTable('A maze picture', ['Cells', 'Reading, ms', 'Solving, ms', 'Peak bytes a cell'], [figures]);

  const rows = Object.keys(WRITERS).map((format) => {
    nanosecondsACell(format, SIDES[0]);
    const times = SIDES.map((side) => nanosecondsACell(format, side));
    return [format, ...times, times.at(-1) / times[0]];
  });
  printTable('Reading: nanoseconds a cell', ['Format', ...SIDES.map((side) => `${side} x ${side}`), 'Ratio'], rows);
}
