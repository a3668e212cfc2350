/**
 * Loads maps from disk, and answers queries on worker threads.
 * @module wayfast/node
 */
export { loadMap } from './load-map.js';
export { createPool } from './pool.js';
export type * from './pool-types.js';
