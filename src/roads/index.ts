/**
 * Routes on OpenStreetMap and GeoJSON data, in Node and in browsers.
 * @module wayfast/roads
 */
export { RoadNetwork } from './network.js';
export { readRoads } from './read/read.js';
export type * from './types.js';
