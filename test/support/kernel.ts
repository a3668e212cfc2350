import { MovementCache } from '../../src/grid/derived/movement-cache.js';
import { MOST_JUMPS } from '../../src/grid/jumps/layout.js';

export function tablesOf(grid, options = {}) {
  return MovementCache.of(grid.terrain, options).tables;
}

/** Gives a small map a kernel from its first search, by default with so few entries that long searches must move to a larger one. */
export function giveKernel(grid, options, entries = 30) {
  tablesOf(grid, options).setCapacity(MOST_JUMPS + entries);
}
