import type { Point } from '../../core/types.js';

export const WALL = -1;

/**
 * Convex polygons that meet edge to edge. A face's edges are numbered in a run, anticlockwise, and each holds the
 * point at which it starts. Vertices have no numbers, so floors above one another, and the two sides of a point where
 * obstacles touch, are apart unless an edge joins them.
 */
export interface Faces {
  /** Each face's first edge, and then the number of edges. */
  readonly starts: Int32Array;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** The same edge in the face beyond it, or `WALL`. */
  readonly twins: Int32Array;
}

export function faceCount({ starts }: Faces): number {
  return starts.length - 1;
}

export function startOf({ xs, ys }: Pick<Faces, 'xs' | 'ys'>, edge: number): Point {
  return { x: xs[edge], y: ys[edge] };
}

export function ringOf(faces: Faces, face: number): Point[] {
  const ring: Point[] = [];
  for (let edge = faces.starts[face]; edge < faces.starts[face + 1]; edge++) ring.push(startOf(faces, edge));
  return ring;
}

/** For each edge, its face and the next edge of that face. */
export function edgeLinks({ starts, twins }: Faces): { owners: Int32Array; nexts: Int32Array } {
  const owners = new Int32Array(twins.length);
  const nexts = new Int32Array(twins.length);
  for (let face = 0; face + 1 < starts.length; face++) {
    for (let edge = starts[face]; edge < starts[face + 1]; edge++) {
      owners[edge] = face;
      nexts[edge] = edge + 1 < starts[face + 1] ? edge + 1 : starts[face];
    }
  }
  return { owners, nexts };
}

/** Copies rings of edges into faces of their own. An edge whose twin is left out becomes a wall. */
export function gatherFaces(
  rings: readonly (readonly number[])[],
  pointAt: (edge: number) => Point,
  twins: ArrayLike<number>,
): Faces {
  const renumbered = new Int32Array(twins.length).fill(WALL);
  const starts = new Int32Array(rings.length + 1);
  let count = 0;
  for (let face = 0; face < rings.length; face++) {
    for (const edge of rings[face]) renumbered[edge] = count++;
    starts[face + 1] = count;
  }
  const faces = { starts, xs: new Float64Array(count), ys: new Float64Array(count), twins: new Int32Array(count) };
  for (let edge = 0; edge < twins.length; edge++) {
    const copy = renumbered[edge];
    if (copy === WALL) continue;
    const { x, y } = pointAt(edge);
    faces.xs[copy] = x;
    faces.ys[copy] = y;
    faces.twins[copy] = twins[edge] === WALL ? WALL : renumbered[twins[edge]];
  }
  return faces;
}

/** The rings that the walls form, each with the walkable side on its left. */
export function wallRings(faces: Faces): Point[][] {
  const { twins } = faces;
  const { nexts } = edgeLinks(faces);
  const seen = new Uint8Array(twins.length);
  const rings: Point[][] = [];
  for (let first = 0; first < twins.length; first++) {
    if (twins[first] !== WALL || seen[first]) continue;
    const ring: Point[] = [];
    for (let edge = first; !seen[edge]; ) {
      seen[edge] = 1;
      ring.push(startOf(faces, edge));
      edge = nexts[edge];
      while (twins[edge] !== WALL) edge = nexts[twins[edge]];
    }
    rings.push(ring);
  }
  return rings;
}
