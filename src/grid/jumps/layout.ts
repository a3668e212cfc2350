/** How the jump table's arrays are laid out. `JumpTable` writes them and `JumpScanner` reads them. */
import type { int } from '../../core/portable.js';

/**
 * A cell's record is this many bytes, so that one cache line serves both finding a jump point and expanding it. It
 * begins with four runs: the steps that a straight scan can take before a wall, or up to a jump point.
 */
export const RECORD: int = 16;
/** The length noted for any run at least this long. Go one cell less far, and look again. */
export const LONG_RUN: int = 255;
/** The record's byte with a bit for each run that ends at a jump point, `IRREGULAR` and `LINKED`. */
export const HITS: int = 4;
/** Set where another cost, a thin wall or a one-way cell is within a step. Every jump stops at such a cell. */
export const IRREGULAR: int = 16;
/** Set at a portal's ends and along a seam. Every jump stops there too, and the map is asked for the ways on. */
export const LINKED: int = 32;
/** The byte that `Pruning.ways` is looked up by; in an irregular cell, its exits. */
export const SURROUNDINGS: int = 5;
/** The byte with the directions of arrival for which the cell is a jump point. */
export const STOPS: int = 6;
/** The byte with the directions in which a walk cannot pass through the cell. */
export const ENDS: int = 7;
/** The last eight bytes are the kernel's: the cell's latest entry, and a link to the jumps that it has kept. */
export const SLOT: int = 8;
export const KEPT_JUMPS: int = 12;

/** A map that has irregular cells has a second record for each: its cost, and the ways on for each arrival. */
export const TERRAIN_RECORD: int = 16;
export const WAYS: int = 8;

/**
 * Walks are read a band of 16 rows at a time, from two words that have two bits for each cell. The first word says where
 * the walk ends, and whether at a jump point. The second says whether a scan to each side finds one. Distances along
 * walks would be as quick to read, but an edit could change those over a whole area, and these only along six lines.
 */
export const BAND: int = 16;
// V8 compiles a module's own constants into the code, but looks an export up each time.
const ROWS = BAND;

/** How many words the walks in all four directions take. */
export function walkWordCount(stride: int, rowCount: int): int {
  return 8 * ((rowCount >> 4) + 1) * (stride + 2 * BAND);
}

/** Rows are counted along the walk, so that its bits always rise. A cell's bits are at twice this within its band. */
// @inline
export function rowAlong(y: int, stepY: int, rowCount: int): int {
  return (y ^ (stepY >> 1)) + (rowCount & (stepY >> 1));
}

/** The first of a cell's two words. */
// @inline
export function wordOf(walk: int, x: int, row: int, stepX: int, stride: int): int {
  const line = x + ROWS - Math.imul(stepX, row & (ROWS - 1));
  return (Math.imul(((row >> 4) << 2) | (walk & 3), stride + 2 * ROWS) + line) << 1;
}

/** The direction of a walk's scans to side 0 or side 1. */
// @inline
export function sideOf(walk: int, side: int): int {
  return (walk + 1 - side * (2 - (walk >> 2))) & 3;
}

/** A walk that has gone this far is queued at the end of its band, to go on only if the search comes to need it. */
export const LONG_WALK: int = 32;
/** Each goal adds to every expansion, so with more than these, stepping is quicker than jumping. */
export const MOST_GOALS_FOR_JUMPS: int = 64;
export const MOST_JUMPS: int = 8 * (LONG_WALK + BAND) + 8 + MOST_GOALS_FOR_JUMPS;

/** For each jump of the latest expansion: 8 times the cell where it lands plus its last direction, and its length. */
export const landings = new Int32Array(MOST_JUMPS);
export const lengths = new Float64Array(MOST_JUMPS);
/** From `waysOn`, when the ways must be worked out from the map itself. */
export const UNKNOWN: int = -1;
