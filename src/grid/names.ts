/** The names and limits of grids. The command line and the playground read them too. */

/**
 * Pointy hexagons stand in rows, and the odd or even rows are shifted right by half a cell. Flat ones stand in columns,
 * shifted down. Staggered cells are the diamonds of a staggered isometric map, shifted in the same two ways.
 */
export type Layout = 'square' | `${'pointy' | 'flat' | 'staggered-rows' | 'staggered-columns'}-${'odd' | 'even'}`;

export const LAYOUTS: readonly Layout[] = [
  'square',
  ...(['pointy', 'flat', 'staggered-rows', 'staggered-columns'] as const).flatMap(
    (kind) => [`${kind}-odd`, `${kind}-even`] as const,
  ),
];

/** Which opposite edges of a map are neighbours: left and right, top and bottom, or both pairs. */
export type Wrap = 'x' | 'y' | 'both';

export const WRAPS: readonly Wrap[] = ['x', 'y', 'both'];

/** An edge or corner of a cell, as seen on the screen. */
export type Side = 'right' | 'down' | 'left' | 'up' | 'down-right' | 'down-left' | 'up-left' | 'up-right';

/** In the order of their directions. */
export const SIDES: readonly Side[] = ['right', 'down', 'left', 'up', 'down-right', 'down-left', 'up-left', 'up-right'];

export const MAX_CELLS = 2 ** 26;
