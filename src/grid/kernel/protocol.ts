/** What the kernel and its callers agree on. */
import type { int } from '../../core/portable.js';

/** How a run of the kernel ends. */
export const PAUSED: int = 0;
export const FOUND: int = 1;
export const NO_ROUTE: int = 2;
export const OVER_COST: int = 3;
export const OUT_OF_ROOM: int = 4;

/** A cell's 16-bit distances to this many landmarks fill one SIMD vector. */
export const LANDMARK_COUNT: int = 8;

/** An estimate follows this many portals one by one, and the last stands for all the others. */
export const MOST_SHORTCUTS: int = 16;

/** For each entry that the kernel has room for: the bytes that it takes, and those set aside for kept jumps. */
export const ENTRY_BYTES: int = 28;
export const CACHE_BYTES_PER_ENTRY: int = 64;
