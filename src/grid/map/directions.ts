/** The eight directions, numbered in the order in which moves are tried. A set of them is a byte. */
import { type int, lowestBit } from '../../core/portable.js';

export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;
export const UP_LEFT = 6;
export const STEP_X = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1);
export const STEP_Y = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);

export const VERTICAL: int = (1 << UP) | (1 << DOWN);
export const UPRIGHT = 0x0f;
export const SLANTED = 0xf0;

/** Where a move may be a portal, that counts as a ninth direction. */
export const PORTAL = 8;
export const PORTALS: int = 1 << PORTAL;

export function opposite(direction: int): int {
  return direction ^ 2;
}

/** The direction 45 degrees clockwise of this one. */
export function clockwiseOf(direction: int): int {
  return direction < 4 ? direction + 4 : (direction + 1) & 3;
}

/** The direction 45 degrees anticlockwise of this one. */
export function anticlockwiseOf(direction: int): int {
  return direction < 4 ? ((direction + 3) & 3) + 4 : direction - 4;
}

/** The first direction in a set that is not empty. */
export { lowestBit as firstOf };

const BY_SIGNS = Int8Array.of(6, 3, 7, 2, -1, 0, 5, 1, 4);

/** The direction with the signs of this displacement; -1 for none at all. */
export function directionOf(dx: int, dy: int): int {
  return BY_SIGNS[Math.sign(dy) * 3 + Math.sign(dx) + 4];
}
