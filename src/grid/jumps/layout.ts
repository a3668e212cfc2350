/** How the jump table's arrays are laid out. `JumpTable` writes them and `JumpScanner` reads them. */
import type { int } from '../../core/portable.js';
import { STEP_X, STEP_Y } from '../map/directions.js';

/**
 * A cell's record is this many bytes, so that one cache line serves both finding a jump point and expanding it. It
 * begins with four runs: the steps that a straight scan can take before a wall, or up to a jump point.
 */
export const RECORD: int = 12;
/** The length noted for any run at least this long. Go one cell less far, and look again. */
export const LONG_RUN: int = 255;
/** The record's byte with a bit for each run that ends at a jump point, and `IRREGULAR`. */
export const HITS: int = 4;
/** Set where another cost, a thin wall or a one-way cell is within a step. Every jump stops at such a cell. */
export const IRREGULAR: int = 16;
/** The byte that `Pruning.ways` is looked up by; in an irregular cell, its exits. */
export const SURROUNDINGS: int = 5;
/** The byte with the directions of arrival for which the cell is a jump point. */
export const STOPS: int = 6;
/** The byte with the directions in which a walk cannot pass through the cell. */
export const ENDS: int = 7;
/** The last four bytes are the kernel's, for the cell's latest entry. */
export const SLOT: int = 8;

/** On a weighted map each cell has a second record: its cost, and then the ways on for each direction of arrival. */
export const TERRAIN_RECORD: int = 16;
export const WAYS: int = 8;

/**
 * Walks are read 32 cells at a time, from four words that have a bit for each cell: where the walk ends, where it ends
 * at a jump point, and where a scan to each side finds one. Distances along walks would be quicker to read, but one
 * edit could change them over a whole area, where it changes these only along three rows and three columns.
 */
export const END_BITS: int = 0;
export const STOP_BITS: int = 1;
export const SIDE_BITS: int = 2;
export const WORDS: int = 4;

export class WalkLayout {
  /** The lines of one direction that cross a band of 32 rows. */
  readonly lineCount: int;
  readonly bandCount: int;

  constructor(
    readonly stride: int,
    readonly rowCount: int,
  ) {
    this.lineCount = stride + 31;
    this.bandCount = (rowCount + 31) >> 5;
  }

  /** Rows are counted along the walk, so that its bits always rise. The low five bits of this are the cell's bit. */
  rowAlong(walk: int, y: int): int {
    return STEP_Y[walk] > 0 ? y : this.rowCount - 1 - y;
  }

  /** The first of the cell's four words. */
  wordOf(walk: int, x: int, row: int): int {
    const line = STEP_X[walk] > 0 ? x + 31 - (row & 31) : x - Math.imul(STEP_X[walk], row & 31);
    return (((walk & 3) * this.bandCount + (row >> 5)) * this.lineCount + line) * WORDS;
  }
}

/** The direction of a walk's first scan, or of its second. */
export function sideOf(walk: int, side: int): int {
  return side === 0 ? (walk < 4 ? walk + 3 : walk) & 3 : (walk + 1) & 3;
}
