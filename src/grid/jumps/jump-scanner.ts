/**
 * Finds the successors in jump point search. Of the many equal shortest paths it follows only those that take their
 * diagonal steps first. So a jump is a walk along a diagonal and then a straight scan, and either may be empty.
 * Without diagonals, walks are vertical and scans horizontal. Coordinates here count the map's border.
 */
import type { int } from '../../core/portable.js';
import { directionOf, firstOf, opposite, SLANTED, STEP_X, STEP_Y, VERTICAL } from '../map/directions.js';
import {
  END_BITS,
  HITS,
  IRREGULAR,
  LONG_RUN,
  RECORD,
  SIDE_BITS,
  STOP_BITS,
  SURROUNDINGS,
  sideOf,
  TERRAIN_RECORD,
  WAYS,
  WalkLayout,
  WORDS,
} from './layout.js';

/** A walk that has gone this far is queued at the end of its band, to go on only if the search comes to need it. */
const LONG_WALK: int = 32;
/** Each goal adds to every expansion, so with more than these, stepping is quicker than jumping. */
export const MOST_GOALS_FOR_JUMPS: int = 8;
/** From `waysOn`, when the ways must be worked out from the map itself. */
export const UNKNOWN: int = -1;

export const MOST_JUMPS: int = 8 * (LONG_WALK + 32) + 8 + MOST_GOALS_FOR_JUMPS;
/** For each jump of the latest expansion: 8 times the cell where it lands plus its last direction, and its length. */
export const landings: Int32Array = new Int32Array(MOST_JUMPS);
export const lengths: Float64Array = new Float64Array(MOST_JUMPS);
/** How far the latest expansion scanned from, in each direction that it walked. */
const walkLengths = new Int32Array(8);

// V8 compiles a module's own constants into the code, but looks an import or an export up each time.
const stepX = STEP_X;
const stepY = STEP_Y;
const listedLandings = landings;
const listedLengths = lengths;

export class JumpScanner {
  /** Whether the query avoids cells. Jumps then stop beside those too. */
  avoids: boolean = false;
  /** Whether the ways on from irregular cells are pruned by their costs. */
  prunesTerrain: boolean = false;
  private readonly layout: WalkLayout;
  private readonly walked: int;
  private readonly walkStep: number;

  /** `Tables` describes the arrays. */
  constructor(
    private readonly stride: int,
    rowCount: int,
    private readonly isFourWay: boolean,
    private readonly records: Uint8Array,
    private readonly walks: Int32Array,
    private readonly ways: Uint8Array,
    private readonly terrain: Uint8Array,
    private readonly hidden: Uint8Array,
    private readonly extents: Int32Array,
  ) {
    this.layout = new WalkLayout(stride, rowCount);
    this.walked = isFourWay ? VERTICAL : SLANTED;
    this.walkStep = isFourWay ? 1 : Math.SQRT2;
  }

  /** The directions in which to go on from a jump point, or `UNKNOWN`. */
  waysOn(cell: int, arrival: int): int {
    if (this.avoids && this.hidden[cell] !== 0) return UNKNOWN;
    const surroundings = this.records[cell * RECORD + SURROUNDINGS];
    if ((this.records[cell * RECORD + HITS] & IRREGULAR) === 0) return this.ways[(arrival << 8) | surroundings];
    if (!this.prunesTerrain) return surroundings & ~(1 << opposite(arrival));
    // The way back is never taken, so its bit says that the others are known.
    const ways = this.terrain[cell * TERRAIN_RECORD + WAYS + arrival];
    return ways === 0 ? UNKNOWN : ways ^ (1 << opposite(arrival));
  }

  /** Lists the jumps from a cell to jump points, and returns how many there are. */
  listJumps(from: int, x: int, y: int, ways: int): int {
    let count: int = 0;
    const scans = ways & ~this.walked & (this.avoids ? 15 : this.records[from * RECORD + HITS]);
    for (let rest = scans; rest !== 0; rest &= rest - 1) count = this.scan(count, from, firstOf(rest), 0);
    for (let rest = ways & this.walked; rest !== 0; rest &= rest - 1)
      count = this.walk(count, from, x, y, firstOf(rest));
    return count;
  }

  /** Adds the jump to a goal this far away, if a walk or scan of the latest `listJumps` passed over it. */
  listGoal(count: int, from: int, across: int, down: int, ways: int): int {
    const walked: int = this.isFourWay ? Math.abs(down) : Math.min(Math.abs(across), Math.abs(down));
    const walk = directionOf(this.isFourWay && walked > 0 ? 0 : across, down);
    if (((ways >> walk) & 1) === 0 || (walked > 0 && walked > walkLengths[walk])) return count;
    const restAcross = across - Math.imul(walked, stepX[walk]);
    const restDown = down - Math.imul(walked, stepY[walk]);
    const scanned = Math.abs(restAcross + restDown);
    const arrival = scanned === 0 ? walk : directionOf(restAcross, restDown);
    if (scanned > 0) {
      const corner = from + Math.imul(walked, this.offsetOf(walk));
      const run = this.runFrom(corner, arrival);
      if (scanned > run || (this.avoids && scanned > this.stepsToAvoided(corner, arrival, run))) return count;
    }
    return this.list(count, from + Math.imul(down, this.stride) + across, arrival, walked, scanned);
  }

  private walk(countSoFar: int, from: int, x: int, y: int, walk: int): int {
    const walks = this.walks;
    const layout = this.layout;
    const offset = this.offsetOf(walk);
    const oneSide = sideOf(walk, 0);
    const otherSide = sideOf(walk, 1);
    const firstRow = layout.rowAlong(walk, y) + 1;
    let word = layout.wordOf(walk, x + stepX[walk], firstRow);
    let skipped = firstRow & 31;
    let count = countSoFar;
    // Bit n of each word stands for the cell `first` + n steps along.
    let first: int = 1;
    while (true) {
      const ends = walks[word + END_BITS] >>> skipped;
      let last: int = firstOf(ends | (1 << (31 - skipped)));
      let isQueued =
        ends === 0 ? first + last >= LONG_WALK : ((walks[word + STOP_BITS] >>> (skipped + last)) & 1) !== 0;
      let oneHits = walks[word + SIDE_BITS] >>> skipped;
      let otherHits = walks[word + SIDE_BITS + 1] >>> skipped;
      for (let bit: int = 0; this.avoids && bit <= last; bit++) {
        const cellX = x + Math.imul(first + bit, stepX[walk]);
        const cellY = y + Math.imul(first + bit, stepY[walk]);
        const oneReach = this.lastAvoided(cellX, cellY, oneSide);
        const otherReach = this.lastAvoided(cellX, cellY, otherSide);
        oneHits |= ((0 - oneReach) >>> 31) << bit;
        otherHits |= ((0 - otherReach) >>> 31) << bit;
        if ((oneReach | otherReach) >= 0 && this.hidden[cellY * this.stride + cellX] !== 0) {
          last = bit;
          isQueued = true;
        }
      }
      // A queued cell makes its own scans.
      const scanning = (isQueued ? 1 << last : 2 << last) - 1;
      for (let rest = oneHits & scanning; rest !== 0; rest &= rest - 1) {
        const walked = first + firstOf(rest);
        count = this.scan(count, from + Math.imul(walked, offset), oneSide, walked);
      }
      for (let rest = otherHits & scanning; rest !== 0; rest &= rest - 1) {
        const walked = first + firstOf(rest);
        count = this.scan(count, from + Math.imul(walked, offset), otherSide, walked);
      }
      first += last;
      if (isQueued || ends !== 0) {
        walkLengths[walk] = isQueued ? first - 1 : first;
        return isQueued ? this.list(count, from + Math.imul(first, offset), walk, first, 0) : count;
      }
      first += 1;
      skipped = 0;
      word += (layout.lineCount + (stepX[walk] << 5)) * WORDS;
    }
  }

  private scan(count: int, corner: int, direction: int, walked: int): int {
    let run = this.runFrom(corner, direction);
    if (this.avoids) {
      const steps = this.stepsToAvoided(corner, direction, run);
      if (steps <= run) run = steps;
      else if (((this.records[corner * RECORD + HITS] >> direction) & 1) === 0) return count;
    }
    return this.list(count, corner + Math.imul(run, this.offsetOf(direction)), direction, walked, run);
  }

  private list(count: int, cell: int, arrival: int, walked: int, scanned: int): int {
    listedLandings[count] = (cell << 3) | arrival;
    listedLengths[count] = this.walkStep * walked + scanned;
    return count + 1;
  }

  private offsetOf(direction: int): int {
    // 0 times a negative step is -0, and one such product makes V8 work out every cell in floating point.
    return Math.imul(stepY[direction], this.stride) + stepX[direction];
  }

  private runFrom(cell: int, direction: int): int {
    let length: int = this.records[cell * RECORD + direction];
    for (let part = length; part === LONG_RUN; length += part - 1) {
      part = this.records[(cell + Math.imul(length - 1, this.offsetOf(direction))) * RECORD + direction];
    }
    return length;
  }

  /** How many steps lead to the last cell on this line that is beside an avoided one. Below 0 if there is none ahead. */
  private lastAvoided(x: int, y: int, direction: int): int {
    const along = Math.imul(x, stepX[direction]) + Math.imul(y, stepY[direction]);
    return this.extents[((direction & 1 ? x : y) << 2) | direction] - along;
  }

  /** How many steps lead to the first such cell; more than `run` if the run meets none. */
  private stepsToAvoided(cell: int, direction: int, run: int): int {
    const y: int = (cell / this.stride) | 0;
    const x = cell - y * this.stride;
    const last = Math.min(run, this.lastAvoided(x, y, direction));
    for (let steps: int = Math.max(1, 0 - this.lastAvoided(x, y, opposite(direction))); steps <= last; steps++) {
      if (this.hidden[cell + Math.imul(steps, this.offsetOf(direction))] !== 0) return steps;
    }
    return run + 1;
  }
}
