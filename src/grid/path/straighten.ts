/** Lays a path's steps along straight lines, where that costs nothing, so that it does not take its diagonals first. */
import type { Point } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { CellPoint } from '../map/cell-point.js';
import { directionOf, STEP_X, STEP_Y } from '../map/directions.js';

// V8 compiles a module's own constants into the code, but looks an import up each time.
const [stepX, stepY, Cell, directionFor] = [STEP_X, STEP_Y, CellPoint, directionOf];
const { abs } = Math;

/** Bounds the work on a long staircase that cannot be straightened. */
const MOST_RUNS = 256;

/**
 * Every cell of a path on squares, given its turning points. With `straighten`, a path of equal cost that looks direct.
 *
 * A line has steps of two kinds, mixed as evenly as they can be. Each pass of the loop tries one in place of some runs,
 * and then either writes it or halves their number. This is most of a quick query's time, so it is all in one function,
 * and the kind of each step is picked with a mask, since a branch there would often be mispredicted.
 */
export function cellsBetween(view: QueryView, turns: readonly Point[], straighten: boolean): Point[] {
  const { shape, movement, isRegular } = view;
  const { offsets } = shape;
  const { legal } = movement.moves;
  const { isUniform } = movement.costRange;
  const isFourWay = movement.diagonal === 'never';
  const runCount = turns.length - 1;
  // For each turn, the direction in which it is left and its place in the path.
  const directions: number[] = new Array(runCount);
  const places: number[] = new Array(runCount + 1);
  places[0] = 0;
  for (let run = 0; run < runCount; run++) {
    const across = turns[run + 1].x - turns[run].x;
    const down = turns[run + 1].y - turns[run].y;
    directions[run] = directionFor(across, down);
    places[run + 1] = places[run] + (abs(across) | abs(down));
  }
  const path: Point[] = new Array(places[runCount] + 1);
  for (let first = 0, runs = 0; first < runCount; ) {
    runs ||= straighten ? runsOfOneLine(directions, first, isFourWay) : 1;
    let { x, y } = turns[first];
    const length = places[first + runs] - places[first];
    let usual = directions[first];
    let other = usual;
    let otherCount = 0;
    if (runs > 1) {
      const width = abs(turns[first + runs].x - x);
      const height = abs(turns[first + runs].y - y);
      otherCount = (width + height - abs(width - height)) >> 1;
      const isUsualFirst = isFourWay ? (usual & 1) !== +(width > height) : usual < 4;
      usual = directions[first + +!isUsualFirst];
      other = directions[first + +isUsualFirst];
      let step = 0;
      let cost = 0;
      for (let cell = shape.cellAt(x, y), error = (length >> 1) - length; step < length; step++) {
        const isOther = ~(error + otherCount) >> 31;
        const direction = usual ^ ((usual ^ other) & isOther);
        if ((((isRegular ? legal[cell] : view.exits(cell)) >> direction) & 1) === 0) break;
        error = (error + otherCount - (length & isOther)) | 0;
        cell = (cell + offsets[direction]) | 0;
        if (!isUniform) cost += view.costOfEntering(cell, direction);
      }
      if (step < length || !(isUniform || abs(cost - costOfRuns(view, turns, first, runs)) <= cost * 1e-13)) {
        runs = (runs + 1) >> 1;
        continue;
      }
    }
    const usualX = stepX[usual];
    const usualY = stepY[usual];
    const changeX = stepX[other] - usualX;
    const changeY = stepY[other] - usualY;
    path[places[first]] = turns[first];
    for (
      let place = places[first] + 1, end = places[first + runs], error = (length >> 1) - length;
      place < end;
      place++
    ) {
      const isOther = ~(error + otherCount) >> 31;
      error = (error + otherCount - (length & isOther)) | 0;
      x = (x + usualX + (changeX & isOther)) | 0;
      y = (y + usualY + (changeY & isOther)) | 0;
      path[place] = new Cell(x, y);
    }
    first += runs;
    runs = 0;
  }
  path[places[runCount]] = turns[runCount];
  return path;
}

/** How many runs from this one on use only the two kinds of step of one line. */
function runsOfOneLine(directions: readonly number[], first: number, isFourWay: boolean): number {
  const most = Math.min(MOST_RUNS, directions.length - first);
  if (most === 1) return 1;
  const one = directions[first];
  const other = directions[first + 1];
  if (abs(stepX[one] - stepX[other]) !== (isFourWay ? 1 : 1 - abs(stepY[one] - stepY[other]))) return 1;
  let runs = 2;
  while (runs < most && directions[first + runs] === directions[first + runs - 2]) runs += 1;
  return runs;
}

function costOfRuns(view: QueryView, turns: readonly Point[], first: number, runs: number): number {
  const cellOf = ({ x, y }: Point): number => view.shape.cellAt(x, y);
  let cost = 0;
  for (let run = first; run < first + runs; run++) cost += view.costOfRun(cellOf(turns[run]), cellOf(turns[run + 1]));
  return cost;
}
