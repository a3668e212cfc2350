import { CREATE_ENGINE, type Searchable } from '../../core/engine.js';
import type { MovementOptions, Point } from '../../core/types.js';
import { MovementCache } from '../derived/movement-cache.js';
import { terrainOf } from '../path/walkable.js';

/** The movement cache of a user's map, for a way of moving that the map's own finders would accept. */
export function movementFor(map: Searchable<Point>, options: MovementOptions, caller: string): MovementCache {
  const terrain = terrainOf(map, caller);
  // The engine is made only for what it refuses, such as diagonal steps in a maze.
  map[CREATE_ENGINE](options);
  return MovementCache.of(terrain, options);
}
