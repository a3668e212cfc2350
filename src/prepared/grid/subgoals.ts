/**
 * Subgoals (Uras, Koenig and Hernández, 2013), for squares that all cost the same. A turn is forced if it can neither be
 * cut short nor made with its two steps in the other order, and a subgoal is a cell in which some turn is forced.
 *
 * A shortest path can be rearranged into legs between subgoals. A leg is a ray, or it lies in a wedge between two
 * neighbouring directions: a walk and then a scan, which may be mixed in any order. Walks are diagonal and scans
 * straight or, without diagonals, walks are vertical and scans horizontal.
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

/** The length of a ray is held in 15 bits. */
const LONGEST_SIDE = 2 ** 15;

/** A leg's heading is the direction of its ray, or this plus the number of its wedge. */
export const FIRST_WEDGE = 8;
export const HEADINGS = 16;

/** The two directions of each wedge. The wedge half the list away is its opposite. */
export interface Wedges {
  readonly walks: Int8Array;
  readonly scans: Int8Array;
}

const OCTANTS: Wedges = { walks: Int8Array.of(4, 4, 5, 5, 6, 6, 7, 7), scans: Int8Array.of(0, 1, 1, 2, 2, 3, 3, 0) };
const QUADRANTS: Wedges = { walks: Int8Array.of(1, 1, 3, 3), scans: Int8Array.of(0, 2, 2, 0) };

export function wedgesOf({ diagonal }: MovementCache): Wedges {
  return diagonal === 'never' ? QUADRANTS : OCTANTS;
}

/** For each set of moves, the headings of the legs that use no others. */
export function headingsByMoves(movement: MovementCache): Uint16Array {
  const { walks, scans } = wedgesOf(movement);
  return new Uint16Array(256).map((_, moves) =>
    walks.reduce(
      (headings, walk, wedge) => headings | (((moves >> walk) & (moves >> scans[wedge]) & 1) << (FIRST_WEDGE + wedge)),
      moves,
    ),
  );
}

export function suitsSubgoals({ shape, costRange, terrain }: MovementCache): boolean {
  const isSmallEnough = Math.max(shape.width, shape.height) <= LONGEST_SIDE;
  return shape.isSquare && isSmallEnough && costRange.isUniform && terrain.oneWayCount === 0;
}

export function findSubgoals(movement: MovementCache): Int32Array {
  const cells: number[] = [];
  const { legal } = movement.moves;
  const everyMove = movement.diagonal === 'never' ? 0x0f : 0xff;
  const { offsets } = movement.shape;
  for (let cell = 0; cell < legal.length; cell++) {
    if (legal[cell] === 0) continue;
    // Where it and its four nearest neighbours have every move, any turn can be changed.
    let shared = legal[cell];
    for (let side = 0; side < 4; side++) shared &= legal[cell + offsets[side]];
    if (shared === everyMove) continue;
    let forced = 0;
    for (let arrival = 0; arrival < 8; arrival++) forced |= forcedExits(movement, cell, arrival);
    if (forced !== 0) cells.push(cell);
  }
  return Int32Array.from(cells);
}

/**
 * The wedges in which a leg must stop at a subgoal: those in which a path can bend round it. A corner that points at
 * the leg is passed over, and that leaves out most of the legs between the steps of two slanting walls.
 */
export function stoppingWedges(movement: MovementCache, cell: number): number {
  const { walks, scans } = wedgesOf(movement);
  let wedges = 0;
  for (let wedge = 0; wedge < walks.length; wedge++) {
    const [walk, scan] = [walks[wedge], scans[wedge]];
    const [afterWalk, afterScan] = [forcedExits(movement, cell, walk), forcedExits(movement, cell, scan)];
    const bendsWithin = ((afterWalk >> scan) | (afterScan >> walk)) & 1;
    const bendsAway =
      (afterWalk | afterScan) & shortestExits(movement, cell, walk) & shortestExits(movement, cell, scan);
    if (bendsWithin || bendsAway) wedges |= (1 << wedge) | (1 << (wedge ^ (walks.length >> 1)));
  }
  return wedges;
}

/** The ways on, after a step into a cell, that make no turn which could be cut short. None if that step is not legal. */
function shortestExits({ moves, shape }: MovementCache, cell: number, arrival: number): number {
  const { legal } = moves;
  const back = opposite(arrival);
  if (((legal[cell] >> back) & 1) === 0) return 0;
  const from = cell + shape.offsets[back];
  let exits = legal[cell] & ~(1 << back);
  for (let rest = exits; rest !== 0; rest &= rest - 1) {
    const exit = firstOf(rest);
    if (exit === arrival || isGentle(arrival, exit)) continue;
    // A sharp turn is cut short by one step, or by two straight ones.
    const across = STEP_X[arrival] + STEP_X[exit];
    const down = STEP_Y[arrival] + STEP_Y[exit];
    const cut = directionOf(across, down);
    const lastFrom = Math.abs(across) === 2 || Math.abs(down) === 2 ? from + shape.offsets[cut] : from;
    exits &= ~((((legal[from] & legal[lastFrom]) >> cut) & 1) << exit);
  }
  return exits;
}

function forcedExits(movement: MovementCache, cell: number, arrival: number): number {
  const { moves, shape, diagonal } = movement;
  const { legal } = moves;
  const from = cell - shape.offsets[arrival];
  let exits = shortestExits(movement, cell, arrival) & ~(1 << arrival);
  for (let rest = exits; rest !== 0; rest &= rest - 1) {
    const exit = firstOf(rest);
    if (diagonal !== 'never' && !isGentle(arrival, exit)) continue;
    exits &= ~(((legal[from] >> exit) & (legal[from + shape.offsets[exit]] >> arrival) & 1) << exit);
  }
  return exits;
}

function isGentle(first: number, second: number): boolean {
  return second === clockwiseOf(first) || second === anticlockwiseOf(first);
}
