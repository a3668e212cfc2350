export { RoadNetwork } from './network.js';
export { readRoads } from './read/read.js';
export type * from './types.js';
