export { Grid, type GridOptions } from './grid.js';
export type { Layout, Side } from './names.js';
export { isWalkable } from './path/walkable.js';
