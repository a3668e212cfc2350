/** Lays a path's steps along straight lines, where that costs nothing, so that it does not take its diagonals first. */
import type { Point } from '../../core/types.js';
import type { QueryView } from '../derived/query-view.js';
import { CellPoint } from '../map/cell-point.js';
import { directionOf, STEP_X, STEP_Y } from '../map/directions.js';

// V8 compiles a module's own constants into the code, but looks an import up each time.
const [stepX, stepY, Cell] = [STEP_X, STEP_Y, CellPoint];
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
export function cellsBetween(view: QueryView, cells: readonly number[], straighten: boolean): Point[] {
  const { shape, movement, isRegular } = view;
  const { legal } = movement.moves;
  const { isUniform } = movement.costRange;
  const isFourWay = movement.diagonal === 'never';
  const turns = cells.map((cell) => shape.pointOf(cell));
  const runCount = turns.length - 1;
  // For each turn, the direction in which it is left and its place in the path.
  const directions: number[] = new Array(runCount);
  const places: number[] = new Array(runCount + 1);
  places[0] = 0;
  for (let run = 0; run < runCount; run++) {
    const across = turns[run + 1].x - turns[run].x;
    const down = turns[run + 1].y - turns[run].y;
    directions[run] = directionOf(across, down);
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
      otherCount = Math.min(width, height);
      const isUsualFirst = isFourWay ? (usual & 1) !== +(width > height) : usual < 4;
      usual = directions[first + +!isUsualFirst];
      other = directions[first + +isUsualFirst];
      let step = 0;
      let cost = 0;
      for (let cell = cells[first], error = (length >> 1) - length; step < length; step++) {
        const isOther = ~(error + otherCount) >> 31;
        const direction = usual ^ ((usual ^ other) & isOther);
        if ((((isRegular ? legal[cell] : view.exits(cell)) >> direction) & 1) === 0) break;
        error = (error + otherCount - (length & isOther)) | 0;
        cell = (cell + shape.offsets[direction]) | 0;
        if (!isUniform) cost += view.costOfEntering(cell, direction);
      }
      let costBefore = 0;
      for (let run = first; !isUniform && step === length && run < first + runs; run++) {
        costBefore += view.costOfRun(cells[run], cells[run + 1]);
      }
      if (step < length || !(abs(cost - costBefore) <= cost * 1e-13)) {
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
  const one = directions[first];
  const other = directions[first + 1] ?? one;
  if (abs(stepX[one] - stepX[other]) !== (isFourWay ? 1 : 1 - abs(stepY[one] - stepY[other]))) return 1;
  let runs = 2;
  while (runs < MOST_RUNS && directions[first + runs] === directions[first + runs - 2]) runs += 1;
  return runs;
}
