/**
 * Reads and writes map files, in Node and in browsers.
 * @module wayfast/formats
 */
export { type Estimates, readEstimates } from './graphs/estimates.js';
export { readMap } from './read-map.js';
export { readScenario, type ScenarioQuery } from './text/scenario.js';
export type { LoadedMap, MapChoices, MapFormat, ReadMapOptions, WritableFormat } from './types.js';
export { type WriteMapOptions, writeMap } from './write-map.js';
