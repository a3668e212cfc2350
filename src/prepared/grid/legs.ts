/** Finds the legs from any cell to subgoals, at the price of a few look-ups each. See subgoals.ts for the terms. */

import { grown } from '../../core/arrays.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { directionOf } from '../../grid/map/directions.js';
import type { Shape } from '../../grid/map/shape.js';
import { FIRST_WEDGE, HEADINGS, stoppingWedges, type Wedges, wedgesOf } from './subgoals.js';

const { imul } = Math;

/** The legs that leave some cell. */
export class LegList {
  count = 0;
  subgoals = new Int32Array(64);
  headings = new Uint8Array(64);
  costs = new Float64Array(64);

  /** Adds a leg, and returns the place for its cost, which V8 would box if it were passed in. */
  add(subgoal: number, heading: number): number {
    if (this.count === this.costs.length) this.grow();
    this.subgoals[this.count] = subgoal;
    this.headings[this.count] = heading;
    return this.count++;
  }

  private grow(): void {
    this.subgoals = grown(this.subgoals, 2 * this.count);
    this.headings = grown(this.headings, 2 * this.count);
    this.costs = grown(this.costs, 2 * this.count);
  }
}

/**
 * A leg in a wedge spans a parallelogram with no wall in it, and no other subgoal that stops that wedge. So each such
 * leg from a cell has a longer walk and a shorter scan than the one before, and the rest of them are just the legs from
 * the end of its walk. That makes them a linked list, of which each cell holds one link.
 */
export class Legs {
  /** For each cell: 256 times the number of its subgoal, plus the wedges that it stops. */
  private readonly marks: Int32Array;
  /**
   * For each cell and heading. For a ray: twice the steps to the next subgoal, plus 1, or twice those to a wall. For a
   * wedge: the walk of its first leg, or 0.
   */
  private readonly table: Uint16Array;
  private readonly shape: Shape;
  private readonly wedges: Wedges;
  private readonly isFourWay: boolean;
  private readonly scanCost: number;
  private readonly walkCost: number;

  /** Subgoals are numbered by their places in `cells`. */
  constructor(movement: MovementCache, cells: Int32Array) {
    this.shape = movement.shape;
    this.wedges = wedgesOf(movement);
    this.isFourWay = movement.diagonal === 'never';
    this.scanCost = movement.costRange.lowest;
    this.walkCost = this.scanCost * (this.isFourWay ? 1 : Math.SQRT2);
    const { legal } = movement.moves;
    this.marks = new Int32Array(legal.length);
    this.table = new Uint16Array(HEADINGS * legal.length);
    for (const [subgoal, cell] of cells.entries()) this.marks[cell] = ((subgoal + 1) << 8) | stoppingWedges(movement, cell);
    for (let direction = 0; direction < (this.isFourWay ? 4 : 8); direction++) this.measureRays(legal, direction);
    const scanLengths = new Uint16Array(legal.length);
    for (let wedge = 0; wedge < this.wedges.walks.length; wedge++) this.linkLegs(legal, wedge, scanLengths);
  }

  /** Adds each leg from a cell to a list. */
  leave(origin: number, legs: LegList): void {
    const { marks, table, scanCost, walkCost } = this;
    const { offsets } = this.shape;
    const { walks, scans } = this.wedges;
    for (let direction = 0; direction < FIRST_WEDGE; direction++) {
      const ray = table[HEADINGS * origin + direction];
      if ((ray & 1) === 0) continue;
      const leg = legs.add((marks[origin + imul(ray >> 1, offsets[direction])] >> 8) - 1, direction);
      legs.costs[leg] = (ray >> 1) * (direction < 4 ? scanCost : walkCost);
    }
    for (let wedge = 0; wedge < walks.length; wedge++) {
      const heading = FIRST_WEDGE + wedge;
      const scan = scans[wedge];
      let corner = origin;
      let walked = 0;
      for (let link = table[HEADINGS * corner + heading]; link > 0; link = table[HEADINGS * corner + heading]) {
        walked += link;
        corner += imul(link, offsets[walks[wedge]]);
        let scanned = 0;
        let end = corner;
        do {
          scanned += table[HEADINGS * end + scan] >> 1;
          end = corner + imul(scanned, offsets[scan]);
        } while (((marks[end] >> wedge) & 1) === 0);
        const leg = legs.add((marks[end] >> 8) - 1, heading);
        legs.costs[leg] = walked * walkCost + scanned * scanCost;
      }
    }
  }

  /** The cost of a walk and then a scan from one cell to another; Infinity if a wall is in the way. */
  costBetween(from: number, to: number): number {
    const { shape, isFourWay } = this;
    const down = shape.yOf(to) - shape.yOf(from);
    const across = to - from - imul(down, shape.stride);
    const walked = isFourWay ? Math.abs(down) : Math.min(Math.abs(across), Math.abs(down));
    const isWide = isFourWay || Math.abs(across) > Math.abs(down);
    const scanned = Math.abs(isWide ? across : down) - (isFourWay ? 0 : walked);
    const walk = directionOf(isFourWay ? 0 : across, down);
    if (!this.isClear(from, walk, walked)) return Infinity;
    const corner = walked === 0 ? from : from + imul(walked, shape.offsets[walk]);
    if (!this.isClear(corner, isWide ? directionOf(across, 0) : directionOf(0, down), scanned)) return Infinity;
    return walked * this.walkCost + scanned * this.scanCost;
  }

  /** Where the leg from one cell to another turns from its walk to its scan. */
  cornerBetween(from: number, to: number): number {
    const { stride } = this.shape;
    const down = this.shape.yOf(to) - this.shape.yOf(from);
    if (this.isFourWay) return from + imul(down, stride);
    const across = to - from - imul(down, stride);
    return from + imul(Math.min(Math.abs(across), Math.abs(down)), Math.sign(down) * stride + Math.sign(across));
  }

  /** Whether a leg with this heading may begin or end at a subgoal. */
  stopsAt(cell: number, heading: number): boolean {
    return heading < FIRST_WEDGE || ((this.marks[cell] >> (heading - FIRST_WEDGE)) & 1) === 1;
  }

  private isClear(from: number, direction: number, length: number): boolean {
    for (let gone = 0; gone < length; ) {
      const steps = this.table[HEADINGS * (from + imul(gone, this.shape.offsets[direction])) + direction] >> 1;
      if (steps === 0) return false;
      gone += steps;
    }
    return true;
  }

  private measureRays(legal: Uint8Array, direction: number): void {
    const { table, marks } = this;
    const offset = this.shape.offsets[direction];
    for (let place = 0; place < legal.length; place++) {
      const cell = offset < 0 ? place : legal.length - 1 - place;
      if (((legal[cell] >> direction) & 1) === 0) continue;
      table[HEADINGS * cell + direction] = marks[cell + offset] !== 0 ? 3 : table[HEADINGS * (cell + offset) + direction] + 2;
    }
  }

  /** `scanLengths` is room for each cell's scan: twice the steps to a subgoal that stops it, or twice those to a wall plus 1. */
  private linkLegs(legal: Uint8Array, wedge: number, scanLengths: Uint16Array): void {
    const { table, marks } = this;
    const heading = FIRST_WEDGE + wedge;
    const [walk, scan] = [this.wedges.walks[wedge], this.wedges.scans[wedge]];
    const [walkOffset, scanOffset] = [this.shape.offsets[walk], this.shape.offsets[scan]];
    for (let place = 0; place < legal.length; place++) {
      const cell = scanOffset < 0 ? place : legal.length - 1 - place;
      if (((legal[cell] >> scan) & 1) === 0) scanLengths[cell] = 1;
      else scanLengths[cell] = (marks[cell + scanOffset] >> wedge) & 1 ? 2 : scanLengths[cell + scanOffset] + 2;
    }
    for (let place = 0; place < legal.length; place++) {
      const cell = walkOffset < 0 ? place : legal.length - 1 - place;
      if (((legal[cell] >> walk) & 1) === 0 || (marks[cell + walkOffset] >> wedge) & 1) continue;
      let walked = 1;
      let corner = cell + walkOffset;
      while (scanLengths[corner] & 1 || scanLengths[corner] >= scanLengths[cell]) {
        const link = table[HEADINGS * corner + heading];
        walked = link === 0 ? 0 : walked + link;
        if (link === 0) break;
        corner += imul(link, walkOffset);
      }
      table[HEADINGS * cell + heading] = walked;
    }
  }
}
