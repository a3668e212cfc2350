import type { Point } from '../core/types.js';

/** A point in 3D, with y up. */
export interface Point3 extends Point {
  /** The first axis of the ground. */
  readonly x: number;
  /** The height. */
  readonly y: number;
  /** The second axis of the ground. */
  readonly z: number;
}

/**
 * An area in 2D: the union of `walkable` less the union of `obstacles`. A ring is a list of three or more corners.
 * Rings may wind either way, overlap and touch. A ring that crosses itself covers every point that it winds round.
 */
export interface MeshPolygons {
  /** The rings that a body may walk in. */
  readonly walkable: readonly (readonly Point[])[];
  /** The rings that it may not enter. Default none. */
  readonly obstacles?: readonly (readonly Point[])[] | undefined;
}

/** Triangles in flat arrays, as in three.js, with y up. */
export interface Triangles {
  /** The x, y and z of each vertex. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle, counted from 0. By default, each three vertices in turn are a triangle. */
  readonly indices?: ArrayLike<number> | undefined;
}

/** The body that a mesh is made for. */
export interface MeshOptions {
  /** No point of a path is nearer than this to an obstacle or the edge. A gap must be wider than twice it. Default 0. */
  readonly radius?: number | undefined;
}
