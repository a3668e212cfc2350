import type { Point } from '../../core/types.js';

/**
 * Makes a plain object, as `{ x, y }` does. V8 gives all those literals one layout, and once any in the program has held
 * a fraction it boxes both numbers of every one. Paths then take nearly twice as long to write. These have their own.
 */
export const CellPoint = function (this: { x: number; y: number }, x: number, y: number): void {
  this.x = x;
  this.y = y;
} as unknown as new (
  x: number,
  y: number,
) => Point;
CellPoint.prototype = Object.prototype;
// One is held, for the reason given at `MovementCache.keptAlive`.
Object.assign(CellPoint, [new CellPoint(0, 0)]);
