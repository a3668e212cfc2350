/**
 * Grids, mazes, graphs, agents and state-space search. It has no dependencies, and runs in Node and in browsers.
 * @module wayfast
 */
export * from './agents/index.js';
export * from './core/index.js';
export * from './graph/index.js';
export * from './grid/fields/index.js';
export * from './grid/index.js';
export * from './maze/index.js';
export * from './paths/index.js';
export * from './prepared/index.js';
export * from './puzzles/index.js';
export * from './search/index.js';
