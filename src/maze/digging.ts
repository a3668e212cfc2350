/** What caves and rooms share: a byte array of rock, indexed by `y * width + x`, whose border is never dug. */
import { WayfastError } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import type { Point } from '../core/types.js';
import { Grid } from '../grid/grid.js';
import { checkSize } from '../grid/map/shape.js';
import { GENERATOR_RULES, type GeneratedMap, type GeneratorOptions } from './generate-maze.js';
import { Random } from './random.js';

const SHORTEST_SIDE = 5;
const ROCK = 0;
export const FLOOR = 1;

export function checkedRandom(width: number, height: number, options: GeneratorOptions, caller: string): Random {
  checkOptions(options, GENERATOR_RULES, caller);
  checkSize(width, height);
  if (Math.min(width, height) < SHORTEST_SIDE) {
    const fault = `A map of ${width} x ${height} is too small for a cave or rooms.`;
    throw new WayfastError('invalid-map', `${fault} Make each side ${SHORTEST_SIDE} or more.`);
  }
  return new Random(options.seed ?? 1);
}

/** Lists in `order` the floor that a cell can reach, nearest first, and turns it to rock. Returns how much there was. */
function flood(cells: Uint8Array, width: number, origin: number, order: Int32Array): number {
  const offsets = [1, width, -1, -width];
  let count = 1;
  order[0] = origin;
  cells[origin] = ROCK;
  for (let index = 0; index < count; index++) {
    for (const offset of offsets) {
      const next = order[index] + offset;
      if (cells[next] === ROCK) continue;
      cells[next] = ROCK;
      order[count++] = next;
    }
  }
  return count;
}

/** Its cells, in order of distance from the first. */
export function largestRegion(cells: Uint8Array, width: number): Int32Array {
  const unvisited = cells.slice();
  const order = new Int32Array(cells.length);
  let largest = order.subarray(0, 0);
  for (let cell = 0, used = 0; cell < cells.length; cell++) {
    if (unvisited[cell] === ROCK) continue;
    const count = flood(unvisited, width, cell, order.subarray(used));
    if (count > largest.length) largest = order.subarray(used, used + count);
    used += count;
  }
  return largest;
}

/** A grid with only this region open. The goal is the region's far end, and the start is the cell farthest from it. */
export function levelOf(region: Int32Array, cells: Uint8Array, width: number): GeneratedMap<Grid> {
  const pointOf = (cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });
  const goal = region[region.length - 1];
  const rest = cells.slice();
  const start = region[flood(rest, width, goal, region) - 1];
  const map = new Grid(width, cells.length / width);
  for (let y = 0, cell = 0; y < map.height; y++) {
    for (let x = 0; x < width; x++, cell++)
      if (cells[cell] === ROCK || rest[cell] === FLOOR) map.setCost(x, y, Infinity);
  }
  return { map, start: pointOf(start), goal: pointOf(goal) };
}
