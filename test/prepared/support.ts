import { loadPrepared } from 'wayfast';
import { MovementCache } from '../../src/grid/derived/movement-cache.js';
import { gridSections } from '../../src/prepared/grid/saved-grid.js';
import { writeSaved } from '../../src/prepared/saved-file.js';

/** A grid with the index that `build` makes, whether or not it would be chosen, after saving and loading. */
export function withIndex(grid, diagonal, build) {
  const movement = MovementCache.of(grid.terrain, { diagonal });
  movement.sync();
  const index = build(movement, () => {});
  return loadPrepared(writeSaved('grid', { ...gridSections(grid, diagonal), ...index.sections() }));
}
