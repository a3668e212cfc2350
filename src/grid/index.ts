export { Grid, type GridOptions } from './grid.js';
export type { Side } from './map/directions.js';
export type { Layout } from './names.js';
export { isWalkable } from './path/walkable.js';
