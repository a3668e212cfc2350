export { Grid, type GridOptions, type Portal, type PortalOptions } from './grid.js';
export type { Layout, Side, Wrap } from './names.js';
export { isWalkable } from './path/walkable.js';
