/**
 * Finds the successors in jump point search. Of the many equal shortest paths it follows only those that take their
 * diagonal steps first. So a jump is a walk along a diagonal and then a straight scan, and either may be empty.
 * Without diagonals, walks are vertical and scans horizontal. Coordinates here count the map's border.
 */
import type { int } from '../../core/portable.js';
import { directionOf, firstOf, opposite, SLANTED, STEP_X, STEP_Y, VERTICAL } from '../map/directions.js';
import {
  BAND,
  HITS,
  IRREGULAR,
  LINKED,
  LONG_RUN,
  LONG_WALK,
  landings,
  lengths,
  RECORD,
  rowAlong,
  SURROUNDINGS,
  sideOf,
  TERRAIN_RECORD,
  UNKNOWN,
  WAYS,
  wordOf,
} from './layout.js';

/** How far the latest expansion scanned from, in each direction that it walked. */
const walkLengths = new Int32Array(8);

export class JumpScanner {
  /** Whether the query avoids cells. Jumps then stop beside those too. */
  private avoids: boolean = false;
  /** A run this long may not be the whole answer. */
  private shortestChecked: int = LONG_RUN;
  /** Whether the ways on from irregular cells are pruned by their costs. */
  private prunesTerrain: boolean = false;
  /** No less than the longest of `walkLengths`. */
  farthest: int = 0;
  /** The hits that `stopAtAvoided` adds. */
  private avoidedHits: int = 0;
  private readonly offsets: Int32Array = new Int32Array(8);
  private readonly walked: int;
  private readonly walkStep: number;

  /** `Tables` describes the arrays. */
  constructor(
    private readonly stride: int,
    private readonly rowCount: int,
    private readonly isFourWay: boolean,
    diagonalCost: number,
    private readonly records: Uint8Array,
    private readonly walks: Int32Array,
    private readonly ways: Uint8Array,
    private readonly terrain: Uint8Array,
    private readonly hidden: Uint8Array,
    private readonly extents: Int32Array,
  ) {
    for (let direction = 0; direction < 8; direction++)
      this.offsets[direction] = STEP_Y[direction] * stride + STEP_X[direction];
    this.walked = isFourWay ? VERTICAL : SLANTED;
    this.walkStep = isFourWay ? 1 : diagonalCost;
  }

  configure(avoids: boolean, prunesTerrain: boolean): void {
    this.avoids = avoids;
    this.shortestChecked = avoids ? 0 : LONG_RUN;
    this.prunesTerrain = prunesTerrain;
  }

  /** The directions in which to go on from a jump point, or `UNKNOWN`. */
  // @inline
  waysOn(cell: int, arrival: int): int {
    const hidden: int = this.avoids ? this.hidden[cell] : 0;
    const surroundings = this.records[cell * RECORD + SURROUNDINGS];
    if (this.records[cell * RECORD + HITS] < IRREGULAR) return this.ways[(arrival << 8) | (surroundings & ~hidden)];
    if (hidden !== 0 || this.records[cell * RECORD + HITS] >= LINKED) return UNKNOWN;
    if (!this.prunesTerrain) return surroundings & ~(1 << opposite(arrival));
    // The way back is never taken, so its bit says that the others are known.
    const ways = this.terrain[cell * TERRAIN_RECORD + WAYS + arrival];
    return ways === 0 ? UNKNOWN : ways ^ (1 << opposite(arrival));
  }

  /** Lists the jumps from a cell to jump points, and returns how many there are. */
  // @inline
  listJumps(from: int, x: int, y: int, ways: int): int {
    let count: int = 0;
    const scans = ways & ~this.walked & (this.avoids ? 15 : this.records[from * RECORD + HITS]);
    for (let rest = scans; rest !== 0; rest &= rest - 1) count = this.scan(count, from, firstOf(rest), 0);
    this.farthest = 0;
    for (let rest = ways & this.walked; rest !== 0; rest &= rest - 1)
      count = this.walk(count, from, x, y, firstOf(rest));
    return count;
  }

  /** Adds the jump to a goal this far away, if a walk or scan of the latest `listJumps` passed over it. */
  // @inline
  listGoal(count: int, from: int, across: int, down: int, ways: int): int {
    const walked: int = this.isFourWay ? Math.abs(down) : Math.min(Math.abs(across), Math.abs(down));
    if (walked > this.farthest) return count;
    const walk = directionOf(this.isFourWay && walked > 0 ? 0 : across, down);
    if (((ways >> walk) & 1) === 0 || (walked > 0 && walked > walkLengths[walk])) return count;
    const restAcross = across - Math.imul(walked, STEP_X[walk]);
    const restDown = down - Math.imul(walked, STEP_Y[walk]);
    const scanned = Math.abs(restAcross + restDown);
    const arrival = scanned === 0 ? walk : directionOf(restAcross, restDown);
    const corner = from + Math.imul(walked, this.offsets[walk]);
    if (scanned > 0 && scanned > Math.abs(this.fullRunFrom(corner, arrival))) return count;
    return this.list(count, corner, walked, arrival, scanned);
  }

  // @inline
  private walk(countSoFar: int, from: int, x: int, y: int, walk: int): int {
    const offset = this.offsets[walk];
    const row = rowAlong(y, STEP_Y[walk], this.rowCount) + 1;
    let word = wordOf(walk, x + STEP_X[walk], row, STEP_X[walk], this.stride);
    let skipped = 2 * (row & (BAND - 1));
    let count = countSoFar;
    // The lowest two bits of each word stand for the cell this many steps along.
    let walked: int = 1;
    while (true) {
      let ends = (this.walks[word] >>> skipped) | 0;
      let hits = (this.walks[word + 1] >>> skipped) | 0;
      let lastBit = firstOf(ends | (1 << (30 - skipped)));
      if (this.avoids) {
        ends |= this.stopAtAvoided(
          x + Math.imul(walked, STEP_X[walk]),
          y + Math.imul(walked, STEP_Y[walk]),
          walk,
          lastBit,
        );
        hits |= this.avoidedHits;
        lastBit = firstOf(ends | (1 << lastBit));
      }
      if (ends === 0) ends = (((LONG_WALK - BAND - 1 - walked) >> 31) & 3) << lastBit;
      // A walk that stops at a jump point leaves the scans from there to it.
      const stops = (ends >> (lastBit + 1)) & 1;
      for (let rest = hits & ~((stops * 3 - 4) << lastBit); rest !== 0; rest &= rest - 1) {
        const steps = walked + (firstOf(rest) >> 1);
        count = this.scan(count, from + Math.imul(steps, offset), sideOf(walk, firstOf(rest) & 1), steps);
      }
      walked += lastBit >> 1;
      if (ends !== 0) {
        walkLengths[walk] = walked - stops;
        this.farthest |= walked;
        return stops === 0 ? count : this.list(count, from + Math.imul(walked, offset), walked, walk, 0);
      }
      walked += 1;
      skipped = 0;
      word += 8 * (this.stride + 2 * BAND) + Math.imul(2 * BAND, STEP_X[walk]);
    }
  }

  // @inline
  private scan(count: int, corner: int, direction: int, walked: int): int {
    let run: int = this.records[corner * RECORD + direction];
    if (run >= this.shortestChecked) run = this.fullRunFrom(corner, direction);
    return run > 0 ? this.list(count, corner, walked, direction, run) : count;
  }

  // @inline
  private list(count: int, corner: int, walked: int, arrival: int, scanned: int): int {
    // 0 times a negative step is -0, and one such product makes V8 work out every cell in floating point.
    landings[count] = ((corner + Math.imul(scanned, this.offsets[arrival])) << 3) | arrival;
    lengths[count] = this.walkStep * walked + scanned;
    return count + 1;
  }

  /** The steps to the next jump point, avoided cells considered; or minus the steps to a wall. */
  private fullRunFrom(cell: int, direction: int): int {
    const offset = this.offsets[direction];
    let run: int = this.records[cell * RECORD + direction];
    for (let part = run; part === LONG_RUN; run += part - 1) {
      part = this.records[(cell + Math.imul(run - 1, offset)) * RECORD + direction];
    }
    if (this.avoids) {
      const y: int = (cell / this.stride) | 0;
      const x = cell - y * this.stride;
      const last = Math.min(run, this.lastAvoided(x, y, direction));
      for (let steps: int = Math.max(1, 0 - this.lastAvoided(x, y, opposite(direction))); steps <= last; steps++) {
        if (this.hidden[cell + Math.imul(steps, offset)] !== 0) return steps;
      }
    }
    return (this.records[cell * RECORD + HITS] >> direction) & 1 ? run : 0 - run;
  }

  /** The bits to add to a walk's two words, from this cell on, so that it stops and scans for avoided cells too. */
  private stopAtAvoided(firstX: int, firstY: int, walk: int, lastBit: int): int {
    this.avoidedHits = 0;
    for (let bit: int = 0, x = firstX, y = firstY; bit <= lastBit; bit += 2, x += STEP_X[walk], y += STEP_Y[walk]) {
      const oneReach = this.lastAvoided(x, y, sideOf(walk, 0));
      const otherReach = this.lastAvoided(x, y, sideOf(walk, 1));
      if ((oneReach | otherReach) >= 0 && this.hidden[y * this.stride + x] !== 0) return 3 << bit;
      this.avoidedHits |= ((~oneReach >>> 31) | ((~otherReach >>> 31) << 1)) << bit;
    }
    return 0;
  }

  /** How many steps lead to the last cell on this line that is beside an avoided one. Below 0 if there is none ahead. */
  // @inline
  private lastAvoided(x: int, y: int, direction: int): int {
    const along = Math.imul(x, STEP_X[direction]) + Math.imul(y, STEP_Y[direction]);
    return this.extents[((direction & 1 ? x : y) << 2) | direction] - along;
  }
}
