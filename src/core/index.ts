export type { Searchable } from './engine.js';
export { type ErrorCode, type ErrorDetails, WayfastError } from './errors.js';
export { createFinder, findPath } from './finder.js';
export type * from './types.js';
