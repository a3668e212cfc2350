/**
 * Lays a path's steps along straight lines, where that costs nothing, so that it does not take its diagonals first.
 * A line has steps of two kinds, mixed as evenly as they can be. Which kind comes next is worked out with a mask, since
 * a branch there would often be mispredicted.
 */
import type { Point } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { directionOf } from '../map/directions.js';

const { abs, max, min } = Math;

/** Bounds the work on a long staircase that cannot be straightened. */
const MOST_RUNS = 256;

/** Every cell of a path on squares, given its turning points. With `straighten`, a path of equal cost that looks direct. */
export function cellsBetween(view: QueryView, turns: readonly Point[], straighten: boolean): Point[] {
  const isFourWay = view.movement.diagonal === 'never';
  let count = 1;
  for (let turn = 1; turn < turns.length; turn++) count += stepsBetween(turns[turn - 1], turns[turn], isFourWay);
  const path: Point[] = new Array(count);
  path[0] = turns[0];
  count = 1;
  for (let first = 0; first < turns.length - 1; ) {
    let runs = straighten ? runsOfOneLine(turns, first, isFourWay) : 1;
    while (runs > 1 && !isFree(view, turns, first, first + runs, isFourWay)) runs = (runs + 1) >> 1;
    count = draw(path, count, turns[first], turns[first + runs], isFourWay);
    first += runs;
  }
  return path;
}

function stepsBetween(from: Point, to: Point, isFourWay: boolean): number {
  const width = abs(to.x - from.x);
  const height = abs(to.y - from.y);
  return isFourWay ? width + height : max(width, height);
}

function sign(whole: number): number {
  return (whole >> 31) | (-whole >>> 31);
}

/** Writes the cells after `from` into a path that has `count` so far, and returns the new count. */
function draw(path: Point[], count: number, from: Point, to: Point, isFourWay: boolean): number {
  let { x, y } = from;
  const across = sign(to.x - x);
  const down = sign(to.y - y);
  const length = stepsBetween(from, to, isFourWay);
  const otherCount = min(abs(to.x - x), abs(to.y - y));
  const isWide = abs(to.x - x) > otherCount;
  const usualX = isWide ? across : 0;
  const usualY = isWide ? 0 : down;
  const changeX = across - usualX - (isFourWay ? usualX : 0);
  const changeY = down - usualY - (isFourWay ? usualY : 0);
  for (let step = 1, error = length >> 1; step < length; step++) {
    const isOther = (length - 1 - error - otherCount) >> 31;
    error += otherCount - (length & isOther);
    x += usualX + (changeX & isOther);
    y += usualY + (changeY & isOther);
    path[count++] = { x, y };
  }
  path[count] = to;
  return count + 1;
}

/** How many runs from this turn on use only the two kinds of step of one line. */
function runsOfOneLine(turns: readonly Point[], first: number, isFourWay: boolean): number {
  const most = min(MOST_RUNS, turns.length - 1 - first);
  let [lastX, lastY, xBefore, yBefore] = [0, 0, 0, 0];
  let runs = 0;
  for (; runs < most; runs++) {
    const x = sign(turns[first + runs + 1].x - turns[first + runs].x);
    const y = sign(turns[first + runs + 1].y - turns[first + runs].y);
    const isBeside = isFourWay ? x !== -lastX : abs(x - lastX) + abs(y - lastY) === 1;
    if (runs === 1 ? !isBeside : runs > 1 && (x !== xBefore || y !== yBefore)) break;
    xBefore = lastX;
    yBefore = lastY;
    lastX = x;
    lastY = y;
  }
  return runs;
}

/** Whether the line between two turns can be walked, and costs what the runs that it would replace do. */
function isFree(view: QueryView, turns: readonly Point[], first: number, last: number, isFourWay: boolean): boolean {
  const { shape, movement } = view;
  const { offsets } = shape;
  const { isUniform } = movement.costRange;
  const from = turns[first];
  const across = turns[last].x - from.x;
  const down = turns[last].y - from.y;
  const length = stepsBetween(from, turns[last], isFourWay);
  const otherCount = min(abs(across), abs(down));
  const isWide = abs(across) > otherCount;
  const usual = isWide ? directionOf(across, 0) : directionOf(0, down);
  const change = directionOf(isFourWay && isWide ? 0 : across, isFourWay && !isWide ? 0 : down) - usual;
  let cell = shape.cellAt(from.x, from.y);
  let cost = 0;
  for (let step = 0, error = length >> 1; step < length; step++) {
    const isOther = (length - 1 - error - otherCount) >> 31;
    error += otherCount - (length & isOther);
    const direction = usual + (change & isOther);
    if (((view.exits(cell) >> direction) & 1) === 0) return false;
    cell += offsets[direction];
    if (!isUniform) cost += view.costOfEntering(cell, direction);
  }
  return isUniform || abs(cost - costOfRuns(view, turns, first, last)) <= cost * 1e-13;
}

function costOfRuns(view: QueryView, turns: readonly Point[], first: number, last: number): number {
  const cellOf = ({ x, y }: Point): number => view.shape.cellAt(x, y);
  let cost = 0;
  for (let run = first; run < last; run++) cost += view.costOfRun(cellOf(turns[run]), cellOf(turns[run + 1]));
  return cost;
}
