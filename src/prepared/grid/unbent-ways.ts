/**
 * Looks depth first for a way made only of the walks and scans that open ground would take, in any order. Nothing can
 * be cheaper. Among a few scattered walls most queries have one, and there no other index helps. The map must suit
 * subgoals; see subgoals.ts for the terms.
 */
import type { QueryView } from '../../grid/derived/query-view.js';
import { cornerOf } from './direct-ways.js';

/** For each step of the way, how many may be taken back. Showing that there is no way could take a whole parallelogram. */
const RETREATS_PER_STEP = 1;
const LAST_SEARCH = 0xffff;

export interface UnbentWay {
  readonly cost: number;
  /** Cells joined by straight runs of steps. */
  readonly corners: number[];
}

export class UnbentWays {
  /** For each cell, the latest search that found it to be a dead end. */
  private readonly deadEnds: Uint16Array;
  private search = 0;
  /** The direction of each step so far. */
  private readonly trail: Uint8Array;

  constructor(private readonly view: QueryView) {
    const { cellCount, width, height } = view.shape;
    this.deadEnds = new Uint16Array(cellCount);
    this.trail = new Uint8Array(width + height);
  }

  /** Undefined if none is soon found. */
  between(start: number, goal: number): UnbentWay | undefined {
    const { shape, movement } = this.view;
    const corner = cornerOf(shape, movement.diagonal === 'never', start, goal);
    const walk = shape.directionBetween(start, corner);
    const scan = shape.directionBetween(corner, goal);
    const walks = walk < 0 ? 0 : ((corner - start) / shape.offsets[walk]) | 0;
    const scans = scan < 0 ? 0 : ((goal - corner) / shape.offsets[scan]) | 0;
    const cost = movement.costRange.lowest * (walks * (movement.diagonal === 'never' ? 1 : Math.SQRT2) + scans);
    if (this.isClear(start, walk, walks) && this.isClear(corner, scan, scans)) {
      return { cost, corners: [start, corner, goal] };
    }
    if (walks === 0 || scans === 0 || !this.layTrail(start, walk, walks, scan, scans)) return undefined;
    return { cost, corners: this.cornersOfTrail(start, walks + scans) };
  }

  private isClear(from: number, direction: number, length: number): boolean {
    const { shape, moves } = this.view.movement;
    for (let cell = from, step = 0; step < length; step++, cell += shape.offsets[direction]) {
      if (((moves.legal[cell] >> direction) & 1) === 0) return false;
    }
    return true;
  }

  private layTrail(start: number, walk: number, walks: number, scan: number, scans: number): boolean {
    const { deadEnds, trail } = this;
    const { legal } = this.view.movement.moves;
    const walkOffset = this.view.shape.offsets[walk];
    const scanOffset = this.view.shape.offsets[scan];
    const search = this.nextSearch();
    // The shares of the walks and of the scans that are left, times `walks * scans`.
    let walkShare = walks * scans;
    let scanShare = walkShare;
    let isWalking = true;
    let farthestDeadEnd = 0;
    let retreats = RETREATS_PER_STEP * (walks + scans);
    for (let cell = start, steps = 0; steps < walks + scans; ) {
      let canWalk = walkShare > 0 && ((legal[cell] >> walk) & 1) === 1;
      let canScan = scanShare > 0 && ((legal[cell] >> scan) & 1) === 1;
      if (steps < farthestDeadEnd) {
        canWalk &&= deadEnds[cell + walkOffset] !== search;
        canScan &&= deadEnds[cell + scanOffset] !== search;
      }
      let change = 1;
      if (canWalk || canScan) {
        // It keeps its direction, for few turns, but not until that kind of step runs short: dodging a wall takes both.
        isWalking = canWalk && (!canScan || (isWalking ? 2 * walkShare > scanShare : walkShare > 2 * scanShare));
        trail[steps++] = isWalking ? walk : scan;
      } else {
        if (steps === 0 || --retreats < 0) return false;
        deadEnds[cell] = search;
        farthestDeadEnd = Math.max(farthestDeadEnd, steps);
        isWalking = trail[--steps] === walk;
        change = -1;
      }
      cell += change * (isWalking ? walkOffset : scanOffset);
      if (isWalking) walkShare -= change * scans;
      else scanShare -= change * walks;
    }
    return true;
  }

  private cornersOfTrail(start: number, length: number): number[] {
    const { trail } = this;
    const { offsets } = this.view.shape;
    const corners = [start];
    for (let cell = start, step = 0; step < length; step++) {
      cell += offsets[trail[step]];
      if (step + 1 === length || trail[step + 1] !== trail[step]) corners.push(cell);
    }
    return corners;
  }

  private nextSearch(): number {
    if (this.search === LAST_SEARCH) {
      this.deadEnds.fill(0);
      this.search = 0;
    }
    return ++this.search;
  }
}
