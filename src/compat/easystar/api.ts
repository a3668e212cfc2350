/** Every name that the `easystarjs` package has. */
export { js } from './easystar.js';
export type { Direction } from './rules.js';

/** Entry from above, for `setDirectionalCondition`. */
export const TOP = 'TOP';
/** Entry from the top right, for `setDirectionalCondition`. */
export const TOP_RIGHT = 'TOP_RIGHT';
/** Entry from the right, for `setDirectionalCondition`. */
export const RIGHT = 'RIGHT';
/** Entry from the bottom right, for `setDirectionalCondition`. */
export const BOTTOM_RIGHT = 'BOTTOM_RIGHT';
/** Entry from below, for `setDirectionalCondition`. */
export const BOTTOM = 'BOTTOM';
/** Entry from the bottom left, for `setDirectionalCondition`. */
export const BOTTOM_LEFT = 'BOTTOM_LEFT';
/** Entry from the left, for `setDirectionalCondition`. */
export const LEFT = 'LEFT';
/** Entry from the top left, for `setDirectionalCondition`. */
export const TOP_LEFT = 'TOP_LEFT';
