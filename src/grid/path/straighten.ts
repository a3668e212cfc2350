/** Lays a path's steps along straight lines, where that costs nothing, so that it does not take its diagonals first. */
import type { Point } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { anticlockwiseOf, clockwiseOf, directionOf, firstOf, STEP_X, STEP_Y } from '../map/directions.js';

/** The fewest steps across a displacement. They are of two kinds, mixed as evenly as they can be. */
class Line {
  readonly length: number;
  private readonly usual: number;
  private readonly other: number;
  private readonly otherCount: number;
  private error: number;

  constructor(from: Point, to: Point, isFourWay: boolean) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const isWide = Math.abs(dx) > Math.abs(dy);
    this.otherCount = Math.abs(isWide ? dy : dx);
    this.length = Math.abs(isWide ? dx : dy) + (isFourWay ? this.otherCount : 0);
    this.usual = isWide ? directionOf(dx, 0) : directionOf(0, dy);
    this.other = !isFourWay ? directionOf(dx, dy) : isWide ? directionOf(0, dy) : directionOf(dx, 0);
    this.error = this.length >> 1;
  }

  nextDirection(): number {
    this.error += this.otherCount;
    if (this.error < this.length) return this.usual;
    this.error -= this.length;
    return this.other;
  }
}

/** Every cell of a path on squares, given its turning points. With `straighten`, a path of equal cost that looks direct. */
export function cellsBetween(view: QueryView, turns: readonly number[], straighten: boolean): Point[] {
  const isFourWay = view.movement.diagonal === 'never';
  const points = turns.map((cell) => view.shape.pointOf(cell));
  const path = [points[0]];
  for (let first = 0; first < turns.length - 1; ) {
    let runs = straighten ? runsOfOneLine(points, first, isFourWay) : 1;
    while (runs > 1 && !isFree(view, turns, first, runs, new Line(points[first], points[first + runs], isFourWay))) {
      runs = (runs + 1) >> 1;
    }
    const line = new Line(points[first], points[first + runs], isFourWay);
    let { x, y } = points[first];
    for (let step = 0; step < line.length; step++) {
      const direction = line.nextDirection();
      x += STEP_X[direction];
      y += STEP_Y[direction];
      path.push({ x, y });
    }
    first += runs;
  }
  return path;
}

/** Bounds the work on a long staircase that cannot be straightened. */
const MOST_RUNS = 256;

/** How many runs from this turn on use only the two kinds of step of one line. */
function runsOfOneLine(points: readonly Point[], first: number, isFourWay: boolean): number {
  let used = 0;
  let runs = 0;
  for (; runs < MOST_RUNS && first + runs + 1 < points.length; runs++) {
    const from = points[first + runs];
    const to = points[first + runs + 1];
    const direction = directionOf(to.x - from.x, to.y - from.y);
    const isBeside =
      isFourWay || firstOf(used) === clockwiseOf(direction) || firstOf(used) === anticlockwiseOf(direction);
    if (runs === 1 ? !isBeside : runs > 1 && ((used >> direction) & 1) === 0) break;
    used |= 1 << direction;
  }
  return runs;
}

/** Whether a line can be walked, and costs what the runs that it would replace do. */
function isFree(view: QueryView, turns: readonly number[], first: number, runs: number, line: Line): boolean {
  const { isUniform } = view.movement.costRange;
  let cell = turns[first];
  let cost = 0;
  for (let step = 0; step < line.length; step++) {
    const direction = line.nextDirection();
    if (((view.exits(cell) >> direction) & 1) === 0) return false;
    cell += view.shape.offsets[direction];
    if (!isUniform) cost += view.costOfEntering(cell, direction);
  }
  if (isUniform) return true;
  let costBefore = 0;
  for (let run = first; run < first + runs; run++) costBefore += view.costOfRun(turns[run], turns[run + 1]);
  return Math.abs(cost - costBefore) <= cost * 1e-13;
}
