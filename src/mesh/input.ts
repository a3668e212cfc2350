/** Checks the points, rings and triangles that users give. */
import { badValue } from '../core/errors.js';
import { isObject } from '../core/options.js';
import type { Point } from '../core/types.js';
import { COORDINATE_WORDS, checkCount, isCoordinate } from './limits.js';
import type { Point3, Triangles } from './types.js';

/** A point as seen from above, and its height. In 2D the height is 0. */
export interface Spot extends Point {
  readonly height: number;
}

export function spotOf(point: unknown, is3D: boolean, role: string): Spot {
  const fix = is3D ? 'Give { x, y, z }, with y up.' : 'Give { x, y }.';
  if (!isObject(point) || Array.isArray(point)) throw badValue('invalid-point', `${role} is`, point, fix);
  const { x, y, z } = point as Point3;
  if (isCoordinate(x) && isCoordinate(y)) {
    if (!is3D) return { x, y, height: 0 };
    if (isCoordinate(z)) return { x, y: z, height: y };
  }
  const [axis, value] = !isCoordinate(x) ? ['x', x] : !isCoordinate(y) ? ['y', y] : ['z', z];
  throw badValue('invalid-point', `${role} has the ${axis}`, value, `It must be ${COORDINATE_WORDS}. ${fix}`);
}

export function checkedRing(ring: unknown, is3D: boolean, name: string): Spot[] {
  const fix = 'A ring is an array of three or more points.';
  if (!Array.isArray(ring)) throw badValue('invalid-map', `${name} is`, ring, fix);
  if (ring.length < 3) throw badValue('invalid-map', `${name} has a length of`, ring.length, fix);
  checkCount(ring.length, 'vertices');
  return Array.from(ring, (point, index) => spotOf(point, is3D, `${name}[${index}]`));
}

export function checkedRings(rings: unknown, name: string): Spot[][] {
  if (!Array.isArray(rings)) throw badValue('invalid-map', `${name} is`, rings, 'Give an array of rings.');
  return Array.from(rings, (ring, index) => checkedRing(ring, false, `${name}[${index}]`));
}

export function checkedTriangles(triangles: Triangles): { positions: Float64Array; indices: Int32Array } {
  if (!isObject(triangles)) {
    throw badValue('invalid-map', 'The triangles are', triangles, 'Give { positions, indices }.');
  }
  const { positions } = triangles;
  checkTriples(positions, 'positions', 'vertices');
  const count = positions.length / 3;
  const indices = triangles.indices ?? Int32Array.from({ length: count }, (_, index) => index);
  checkTriples(indices, 'indices', 'triangles');
  for (let at = 0; at < positions.length; at++) {
    if (isCoordinate(positions[at])) continue;
    throw badValue('invalid-map', `positions[${at}] is`, positions[at], `It must be ${COORDINATE_WORDS}.`);
  }
  for (let at = 0; at < indices.length; at++) {
    if (Number.isInteger(indices[at]) && indices[at] >= 0 && indices[at] < count) continue;
    throw badValue('invalid-map', `indices[${at}] is`, indices[at], `It must be a whole number below ${count}.`);
  }
  return { positions: Float64Array.from(positions), indices: Int32Array.from(indices) };
}

function checkTriples(values: ArrayLike<number>, name: string, items: string): void {
  const fix = `Give a flat array, with three numbers for each of the ${items}.`;
  if (!isObject(values) || !Number.isInteger(values.length)) throw badValue('invalid-map', `${name} is`, values, fix);
  if (values.length % 3 !== 0 || values.length <= 0) {
    throw badValue('invalid-map', `${name} has a length of`, values.length, fix);
  }
  checkCount(values.length / 3, items);
}
