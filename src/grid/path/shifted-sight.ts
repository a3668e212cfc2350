/**
 * Whether a straight segment between the centres of hexagons or diamonds can be walked. Each crossing of an edge is a
 * step. The work is done on the shape's lattice, where centres are whole numbers, so it is exact: stretching the plane
 * does not change which side of a line a corner lies on.
 */
import type { QueryView } from '../derived/query-view.js';
import { clockwiseOf, directionOf, STEP_X, STEP_Y } from '../map/directions.js';
import type { Shape } from '../map/shape.js';

/**
 * A line along the edge between two hexagons needs a way through either of them. One that only touches a hexagon's
 * corner ignores that hexagon. Through the corner of diamonds, it follows the diagonal rule, as it does on squares.
 * It never crosses a seam, but a cell beyond one counts like any other where the line touches it.
 */
export function isInSight(view: QueryView, from: number, to: number): boolean {
  const { shape } = view;
  const across = shape.latticeX(to) - shape.latticeX(from);
  const down = shape.latticeY(to) - shape.latticeY(from);
  /** How far clockwise of the line a step takes a point. On the lattice an upright step is two units. */
  const drift = (direction: number): number =>
    (across * STEP_Y[direction] - down * STEP_X[direction]) * (direction < 4 ? 2 : 1);
  // The corner between two neighbours lies at the sum of the steps to them, divided by this.
  const cornerShare = shape.isHex ? 3 : 2;
  let offset = 0;
  const sideOfCorner = (one: number, other: number): number => cornerShare * offset + drift(one) + drift(other);
  let before = nextEdge(shape, 0);
  let edge = nextEdge(shape, before);
  for (let cell = from; cell !== to; ) {
    // The line leaves by the edge whose corners lie on its two sides, or through the second of those corners.
    let after = nextEdge(shape, edge);
    while (!(sideOfCorner(before, edge) < 0 && sideOfCorner(edge, after) >= 0)) {
      [before, edge, after] = [edge, after, nextEdge(shape, after)];
    }
    const meetsCorner = sideOfCorner(edge, after) === 0;
    const onward = drift(edge) + drift(after);
    if (meetsCorner && (!shape.isHex || onward === 0)) {
      if (!passesBetween(view, cell, edge, after)) return false;
      cell = shape.neighbour(shape.neighbour(cell, edge), after);
      offset += onward;
    } else {
      const direction = meetsCorner && onward < 0 ? after : edge;
      if (!canStep(view, cell, direction)) return false;
      cell = shape.neighbour(cell, direction);
      offset += drift(direction);
    }
  }
  return true;
}

/** The next direction clockwise in which a neighbour shares an edge. */
function nextEdge(shape: Shape, direction: number): number {
  const next = clockwiseOf(direction);
  return (shape.edges >> next) & 1 ? next : clockwiseOf(next);
}

function canStep(view: QueryView, cell: number, direction: number): boolean {
  return ((view.exits(cell) >> direction) & 1) === 1;
}

/** Whether a line may pass between two neighbours of a cell, to the cell beyond them. */
function passesBetween(view: QueryView, cell: number, one: number, other: number): boolean {
  const { shape, movement } = view;
  const goesRound = ([first, second]: number[]): boolean =>
    canStep(view, cell, first) && canStep(view, shape.neighbour(cell, first), second);
  // The map's outline zigzags, so a line down its side passes cells that are not there. They are not walls.
  const ways = [
    [one, other],
    [other, one],
  ].filter(([first]) => isOnMap(shape, shape.neighbour(cell, first)));
  if (shape.isHex || ways.length < 2) {
    if (ways.some(goesRound)) return true;
  } else if (movement.diagonal === 'never') {
    return ways.every(goesRound);
  }
  return !shape.isHex && canStep(view, cell, directionOf(STEP_X[one] + STEP_X[other], STEP_Y[one] + STEP_Y[other]));
}

function isOnMap(shape: Shape, cell: number): boolean {
  return shape.contains(shape.xOf(cell), shape.yOf(cell));
}
