/**
 * For each cell and each scanned direction, how far a straight run goes before it meets a wall or a jump point: a cell
 * from which some shortest path must turn, or where the terrain changes.
 */

import { NEVER_BUILT } from '../../core/edit-log.js';
import { HORIZONTAL, SLANTED, UPRIGHT, VERTICAL } from '../map/directions.js';
import type { Terrain } from '../map/terrain.js';
import type { Pruning } from './pruning.js';

/** The length noted for any run at least this long. Go one cell less far, and look again. */
const LONG_RUN = 255;

/** The sign that a walk in this direction passes through a cell without stopping. */
export function passingSign(direction: number): number {
  return 16 << (direction & 3);
}

export class JumpTable {
  /** Four lengths a cell. */
  private readonly runs: Uint8Array;
  /**
   * A bit for each run that ends at a jump point, and the four passing signs. This byte is all that a walk reads of
   * most cells, and a map's worth of them stays in the processor's cache.
   */
  readonly signs: Uint8Array;
  unevenCount = 0;
  /** 1 for a cell with an open neighbour of another cost. Undefined while the map has had only one cost. */
  private uneven: Uint8Array | undefined = undefined;
  /** The ways on from uneven cells, by cell and arrival, noted when first needed. 0 is also "not yet known". */
  private unevenWays: Uint8Array | undefined = undefined;
  private version = NEVER_BUILT;

  constructor(
    private readonly terrain: Terrain,
    private readonly moves: Uint8Array,
    readonly pruning: Pruning,
  ) {
    this.runs = new Uint8Array(moves.length * 4);
    this.signs = new Uint8Array(moves.length);
  }

  /** Catches up with the map's edits. The moves must have done so already. */
  sync(): void {
    const { edits, costs } = this.terrain;
    if (this.version === edits.version) return;
    if (costs) this.uneven ??= new Uint8Array(costs.length);
    if (!edits.replay(this.version, (cell) => this.updateAround(cell))) this.rebuild();
    this.version = edits.version;
  }

  /** How many steps a scan can take before a wall, or up to a jump point. */
  runFrom(cell: number, direction: number): number {
    let length = this.runs[cell * 4 + direction];
    for (let part = length; part === LONG_RUN; length += part - 1) {
      part = this.runs[(cell + (length - 1) * this.terrain.shape.offsets[direction]) * 4 + direction];
    }
    return length;
  }

  /** The ways on from a jump point. They may include scans that a wall stops at once. */
  waysOn(cell: number, arrival: number): number {
    const { waysByDiagonals } = this.pruning;
    if (this.uneven === undefined || this.uneven[cell] === 0) {
      // The signs are about to be read anyway, so using them spares a cache miss.
      if (waysByDiagonals !== undefined) return waysByDiagonals[arrival * 16 + (this.signs[cell] >> 4)];
      return this.pruning.onEvenTerrain(cell, arrival);
    }
    this.unevenWays ??= new Uint8Array(this.moves.length * 8);
    this.unevenWays[cell * 8 + arrival] ||= this.pruning.onAnyTerrain(cell, arrival);
    return this.unevenWays[cell * 8 + arrival];
  }

  isJumpPoint(cell: number, arrival: number): boolean {
    if (this.uneven !== undefined && this.uneven[cell] === 1) return true;
    const mayBeForced = this.pruning.cutsCorners || ((this.pruning.walked >> arrival) & 1) === 0;
    return mayBeForced && this.pruning.forcedTurns(cell, arrival) !== 0;
  }

  private rebuild(): void {
    const last = this.moves.length - 1;
    this.unevenWays = undefined;
    this.signCells(0, last);
    for (let direction = 0; direction < 4; direction++) {
      // Each run is one longer than the next cell's, so the far end comes first.
      const isForwards = this.terrain.shape.offsets[direction] > 0;
      this.measureRuns(direction, isForwards ? last : 0, isForwards ? -1 : 1, last + 1);
    }
  }

  private updateAround(edited: number): void {
    const { shape } = this.terrain;
    for (let row = -2; row <= 2; row++) {
      const middle = edited + row * shape.stride;
      if (Math.abs(row) < 2) this.signCells(middle - 1, middle + 1);
      // The ways on from a cell depend on the moves of its neighbours too.
      this.unevenWays?.fill(0, Math.max(0, middle - 2) * 8, Math.max(0, middle + 3) * 8);
    }
    for (let direction = 0; direction < 4; direction++) {
      const ahead = shape.offsets[direction];
      const aside = shape.offsets[(direction + 1) & 3];
      // Three cells of each line may have new moves, and the one behind them may have a new jump point ahead.
      for (let line = -1; line <= 1; line++) this.measureRuns(direction, edited + ahead + line * aside, -ahead, 4);
    }
  }

  private signCells(first: number, last: number): void {
    const { moves, signs, uneven, pruning } = this;
    const { walked, cutsCorners } = pruning;
    for (let cell = first; cell <= last; cell++) {
      const walks = moves[cell] & walked;
      let passing = (walks | (walks << 4)) & 0xf0;
      if (uneven !== undefined) {
        const isUneven = this.bordersOtherCost(cell);
        this.unevenCount += Number(isUneven) - uneven[cell];
        uneven[cell] = Number(isUneven);
        if (isUneven) passing = 0;
      }
      for (let direction = 4; direction < 8 && cutsCorners; direction++) {
        if (pruning.forcedTurns(cell, direction) !== 0) passing &= ~passingSign(direction);
      }
      signs[cell] = (signs[cell] & 0x0f) | passing;
    }
  }

  private bordersOtherCost(cell: number): boolean {
    const { open, costs, shape } = this.terrain;
    for (let direction = 0; direction < 8 && costs !== undefined && open[cell] === 1; direction++) {
      const neighbour = cell + shape.offsets[direction];
      if (open[neighbour] === 1 && costs[neighbour] !== costs[cell]) return true;
    }
    return false;
  }

  /** Works out runs, each from the next cell's. After the first `doubtful` cells, it stops at one that is unchanged. */
  private measureRuns(direction: number, first: number, step: number, doubtful: number): void {
    const { runs, signs, moves, uneven, pruning } = this;
    const bit = 1 << direction;
    if (pruning.walked & bit) return;
    const offset = this.terrain.shape.offsets[direction];
    // Without terrain or cut corners, a jump point is just a cell with a side open that was shut one cell back.
    const sideways = direction & 1 ? HORIZONTAL : VERTICAL;
    const isPlain = uneven === undefined && !pruning.cutsCorners;
    for (let cell = first, done = 0; cell >= 0 && cell < moves.length; cell += step, done++) {
      let length = 0;
      let ending = 0;
      if (moves[cell] & bit) {
        const next = cell + offset;
        const stopsAtNext = isPlain
          ? (moves[next] & ~moves[cell] & sideways) !== 0
          : (uneven !== undefined || moves[next] !== (UPRIGHT | SLANTED)) && this.isJumpPoint(next, direction);
        const lengthAhead = runs[next * 4 + direction];
        length = stopsAtNext ? 1 : lengthAhead === LONG_RUN ? LONG_RUN : lengthAhead + 1;
        ending = stopsAtNext ? bit : signs[next] & bit;
      }
      if (done >= doubtful && runs[cell * 4 + direction] === length && (signs[cell] & bit) === ending) return;
      runs[cell * 4 + direction] = length;
      signs[cell] = (signs[cell] & ~bit) | ending;
    }
  }
}
