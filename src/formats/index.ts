export { readMap } from './read-map.js';
export { readScenario, type ScenarioQuery } from './text/scenario.js';
export type { LoadedMap, MapFormat, ReadMapOptions } from './types.js';
export { type WritableFormat, type WriteMapOptions, writeMap } from './write-map.js';
