/**
 * Subgoals (Uras, Koenig and Hernández, 2013), for squares that all cost the same. A turn is forced if it can neither be
 * cut short nor made with its two steps in the other order, and a subgoal is a cell in which some turn is forced.
 * Between subgoals a shortest path can be rearranged into one leg: a walk and then a scan. Walks are diagonal and scans
 * upright or, without diagonals, walks are vertical and scans horizontal.
 */

import type { MovementCache } from '../../grid/derived/movement-cache.js';
import {
  anticlockwiseOf,
  clockwiseOf,
  directionOf,
  firstOf,
  opposite,
  STEP_X,
  STEP_Y,
} from '../../grid/map/directions.js';

/** The length of a scan is held in 15 bits. */
const LONGEST_SIDE = 2 ** 15;

export function suitsSubgoals({ shape, costRange, terrain }: MovementCache): boolean {
  const isSmallEnough = Math.max(shape.width, shape.height) <= LONGEST_SIDE;
  return shape.isSquare && isSmallEnough && costRange.isUniform && terrain.oneWayCount === 0;
}

export function findSubgoals(movement: MovementCache): Int32Array {
  const cells: number[] = [];
  // Every forced turn shows in one of its two senses.
  for (let cell = 0; cell < movement.shape.cellCount; cell++)
    if (forcedArrivals(movement, cell) !== 0) cells.push(cell);
  return Int32Array.from(cells);
}

/** The directions of arrival after which a turn is forced, other than the turn from a walk to a scan. */
export function forcedArrivals(movement: MovementCache, cell: number): number {
  const moves = movement.moves.legal[cell];
  let arrivals = 0;
  for (let sides = moves; sides !== 0; sides &= sides - 1) {
    const arrival = opposite(firstOf(sides));
    const from = cell + movement.shape.offsets[firstOf(sides)];
    for (let exits = moves & ~(1 << arrival) & ~(1 << firstOf(sides)); exits !== 0; exits &= exits - 1) {
      if (isForced(movement, from, arrival, firstOf(exits))) arrivals |= 1 << arrival;
    }
  }
  return arrivals;
}

function isForced({ moves, shape, diagonal }: MovementCache, from: number, first: number, second: number): boolean {
  const { legal } = moves;
  if (diagonal === 'never' || second === clockwiseOf(first) || second === anticlockwiseOf(first)) {
    const isWalkFirst = diagonal === 'never' ? STEP_X[first] === 0 : first >= 4;
    return !isWalkFirst && ((legal[from] >> second) & (legal[from + shape.offsets[second]] >> first) & 1) === 0;
  }
  // A sharper turn is cut short by one step, or by two upright ones.
  const across = STEP_X[first] + STEP_X[second];
  const down = STEP_Y[first] + STEP_Y[second];
  const cut = directionOf(across, down);
  const lastFrom = Math.abs(across) === 2 || Math.abs(down) === 2 ? from + shape.offsets[cut] : from;
  return (((legal[from] & legal[lastFrom]) >> cut) & 1) === 0;
}
