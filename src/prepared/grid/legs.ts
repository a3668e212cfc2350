/** Finds the legs from any cell to subgoals. See subgoals.ts for the terms. */

import type { MovementCache } from '../../grid/derived/movement-cache.js';
import {
  anticlockwiseOf,
  clockwiseOf,
  directionOf,
  firstOf,
  HORIZONTAL,
  LEFT,
  RIGHT,
  SLANTED,
  UPRIGHT,
  VERTICAL,
} from '../../grid/map/directions.js';
import type { Shape } from '../../grid/map/shape.js';
import type { Steps } from '../../search/problem.js';
import { forcedArrivals } from './subgoals.js';

const NO_LIMIT = 2 ** 16;

/**
 * `'clear'` legs span a parallelogram with no wall or subgoal in it, and are enough to join subgoals to each other.
 * `'forced'` legs end only at a forced turn, as in jump point search. In open ground they are far fewer, since they
 * pass by the corners of a slanting wall, so they are the ones that join a query's ends to the subgoals.
 */
export type LegKind = 'clear' | 'forced';

export class Legs {
  /** For each cell: 256 times the number of its subgoal, plus the directions of arrival that end a leg there. */
  private readonly marks: Int32Array;
  /** For each cell and direction: twice the steps to the next cell that needs a look, plus 1; or twice those to a wall. */
  private readonly runs: Uint16Array;
  private readonly shape: Shape;
  private readonly legal: Uint8Array;
  private readonly isFourWay: boolean;
  private readonly scans: number;
  private readonly walks: number;
  private readonly scanCost: number;
  private readonly walkCost: number;

  /** Subgoals are numbered by their places in `cells`. */
  constructor(
    movement: MovementCache,
    cells: Int32Array,
    private readonly kind: LegKind,
  ) {
    this.shape = movement.shape;
    this.legal = movement.moves.legal;
    this.isFourWay = movement.diagonal === 'never';
    this.scans = this.isFourWay ? HORIZONTAL : UPRIGHT;
    this.walks = this.isFourWay ? VERTICAL : SLANTED;
    this.scanCost = movement.costRange.lowest;
    this.walkCost = this.scanCost * (this.isFourWay ? 1 : Math.SQRT2);
    const { cellCount } = this.shape;
    this.marks = new Int32Array(cellCount);
    for (const [subgoal, cell] of cells.entries()) {
      this.marks[cell] = (subgoal << 8) | (kind === 'clear' ? 0xff : forcedArrivals(movement, cell));
    }
    this.runs = new Uint16Array(8 * cellCount);
    for (const directions of [this.scans, this.walks]) {
      for (let rest = directions; rest !== 0; rest &= rest - 1) this.measure(firstOf(rest));
    }
  }

  /** Adds the subgoals at which a path from this cell may first stop: only itself, if it is one. */
  connect(cell: number, steps: Steps): void {
    if (this.marks[cell] === 0) this.leave(cell, steps);
    else steps.add(this.marks[cell] >> 8, 0);
  }

  /** Adds the subgoal at the end of each leg from a cell. */
  leave(origin: number, steps: Steps): void {
    const { marks, runs } = this;
    const moves = this.legal[origin];
    for (let rest = moves & this.scans; rest !== 0; rest &= rest - 1)
      this.scan(origin, firstOf(rest), 0, NO_LIMIT, steps);
    for (let rest = moves & this.walks; rest !== 0; rest &= rest - 1) {
      const direction = firstOf(rest);
      const offset = this.shape.offsets[direction];
      const one = this.isFourWay ? RIGHT : anticlockwiseOf(direction);
      const other = this.isFourWay ? LEFT : clockwiseOf(direction);
      let oneLimit = this.limitAfter(runs[8 * origin + one]);
      let otherLimit = this.limitAfter(runs[8 * origin + other]);
      for (let cell = origin, walked = 0; runs[8 * cell + direction] & 1; ) {
        walked += runs[8 * cell + direction] >> 1;
        cell = origin + walked * offset;
        if ((marks[cell] >> direction) & 1) {
          steps.add(marks[cell] >> 8, walked * this.walkCost);
          break;
        }
        oneLimit = this.scan(cell, one, walked, oneLimit, steps);
        otherLimit = this.scan(cell, other, walked, otherLimit, steps);
      }
    }
  }

  /** The cost of the leg from one cell to another; Infinity if a wall is in its way, and perhaps if a subgoal is. */
  costBetween(from: number, to: number): number {
    const { shape, legal, isFourWay } = this;
    const down = shape.yOf(to) - shape.yOf(from);
    const across = to - from - Math.imul(down, shape.stride);
    const walked = isFourWay ? Math.abs(down) : Math.min(Math.abs(across), Math.abs(down));
    const isWide = isFourWay || Math.abs(across) > Math.abs(down);
    const scanned = Math.abs(isWide ? across : down) - (isFourWay ? 0 : walked);
    const corner = this.cornerBetween(from, to);
    const scan = isWide ? directionOf(across, 0) : directionOf(0, down);
    if (scanned > 0 && scanned > this.runs[8 * corner + scan] >> 1) return Infinity;
    const walk = directionOf(isFourWay ? 0 : across, down);
    for (let cell = from; cell !== corner; cell += shape.offsets[walk]) {
      if (((legal[cell] >> walk) & 1) === 0) return Infinity;
    }
    return walked * this.walkCost + scanned * this.scanCost;
  }

  /** What the leg from one cell to another would cost with nothing in its way. */
  leastBetween(from: number, to: number): number {
    const { stride } = this.shape;
    const down = this.shape.yOf(to) - this.shape.yOf(from);
    const width = Math.abs(to - from - Math.imul(down, stride));
    const height = Math.abs(down);
    if (this.isFourWay) return (width + height) * this.scanCost;
    const scanned = Math.abs(width - height);
    return ((width + height - scanned) >> 1) * this.walkCost + scanned * this.scanCost;
  }

  /** Where the leg from one cell to another turns from its walk to its scan. */
  cornerBetween(from: number, to: number): number {
    const { stride } = this.shape;
    const down = this.shape.yOf(to) - this.shape.yOf(from);
    if (this.isFourWay) return from + Math.imul(down, stride);
    const across = to - from - Math.imul(down, stride);
    return from + Math.imul(Math.min(Math.abs(across), Math.abs(down)), Math.sign(down) * stride + Math.sign(across));
  }

  /** Returns the longest run that may still end a leg, farther along the same walk. */
  private scan(cell: number, side: number, walked: number, limit: number, steps: Steps): number {
    const run = this.runs[8 * cell + side];
    if (run > limit) return limit;
    if (run & 1) {
      const end = cell + (run >> 1) * this.shape.offsets[side];
      steps.add(this.marks[end] >> 8, walked * this.walkCost + (run >> 1) * this.scanCost);
    }
    return this.limitAfter(run);
  }

  private limitAfter(run: number): number {
    if (this.kind === 'forced') return NO_LIMIT;
    return run & 1 ? run - 2 : run + 1;
  }

  private measure(direction: number): void {
    const { runs, marks, legal, isFourWay } = this;
    const offset = this.shape.offsets[direction];
    const isWalk = ((this.walks >> direction) & 1) === 1;
    const one = isFourWay ? RIGHT : anticlockwiseOf(direction);
    const other = isFourWay ? LEFT : clockwiseOf(direction);
    // Clear legs must look from every cell of a walk, since a wall beside it hides what lies beyond.
    const alwaysLooks = isWalk && this.kind === 'clear';
    for (let place = 0; place < legal.length; place++) {
      const cell = offset < 0 ? place : legal.length - 1 - place;
      if (((legal[cell] >> direction) & 1) === 0) continue;
      const next = cell + offset;
      const seesAside = isWalk && ((runs[8 * next + one] | runs[8 * next + other]) & 1) === 1;
      const needsLook = alwaysLooks || seesAside || ((marks[next] >> direction) & 1) === 1;
      runs[8 * cell + direction] = needsLook ? 3 : runs[8 * next + direction] + 2;
    }
  }
}
