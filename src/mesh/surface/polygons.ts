/**
 * What a search reads: a mesh's faces as they are now, with the pieces of those that obstacles have cut. The layout is
 * that of `Faces`, but polygons come and go, and a new one takes the place of an old one with as many edges.
 */
import { grown } from '../../core/arrays.js';
import type { Point } from '../../core/types.js';
import { edgeLinks, type Faces, faceCount, ringOf, startOf, WALL } from '../build/faces.js';
import { cross, TOLERANCE } from '../geometry.js';

export const NO_CORNER = -1;
/** Far more than the error in a sum of angles. */
const ANGLE_MARGIN = 0.01;

export class Polygons implements Faces {
  count: number;
  starts: Int32Array;
  xs: Float64Array;
  ys: Float64Array;
  twins: Int32Array;
  owners: Int32Array;
  nexts: Int32Array;
  /** The face that each polygon is, or is a piece of. */
  faces: Int32Array;
  /**
   * A corner is a vertex with more than half a turn of floor round it, and only there can a shortest path bend. It is
   * named by the wall that starts at it. This has the corner at the start of each edge, or `NO_CORNER`.
   */
  corners: Int32Array;
  /** For a corner, the wall that ends at it. `WALL` where a spiral ramp gives it more than a full turn. */
  wallsBefore: Int32Array;
  private readonly unusedBySize = new Map<number, number[]>();

  constructor(faces: Faces) {
    const { owners, nexts } = edgeLinks(faces);
    this.count = faceCount(faces);
    this.starts = faces.starts.slice();
    this.xs = faces.xs.slice();
    this.ys = faces.ys.slice();
    this.twins = faces.twins.slice();
    this.owners = owners;
    this.nexts = nexts;
    this.faces = Int32Array.from({ length: this.count }, (_, face) => face);
    this.corners = new Int32Array(nexts.length).fill(NO_CORNER);
    this.wallsBefore = new Int32Array(nexts.length);
    for (let edge = 0; edge < nexts.length; edge++) if (this.twins[edge] === WALL) this.markCorner(edge);
  }

  get edgeCount(): number {
    return this.starts[this.count];
  }

  edgesOf(polygon: number): number[] {
    const edges: number[] = [];
    for (let edge = this.starts[polygon]; edge < this.starts[polygon + 1]; edge++) edges.push(edge);
    return edges;
  }

  ringOf(polygon: number): Point[] {
    return ringOf(this, polygon);
  }

  endsOf(edge: number): [Point, Point] {
    return [startOf(this, edge), startOf(this, this.nexts[edge])];
  }

  previous(edge: number): number {
    const polygon = this.owners[edge];
    return (edge > this.starts[polygon] ? edge : this.starts[polygon + 1]) - 1;
  }

  /** Whether a point is within a polygon and on none of its edges. */
  surrounds(polygon: number, { x, y }: Point): boolean {
    const { xs, ys, nexts, starts } = this;
    for (let edge = starts[polygon]; edge < starts[polygon + 1]; edge++) {
      if (cross(xs[nexts[edge]] - xs[edge], ys[nexts[edge]] - ys[edge], x - xs[edge], y - ys[edge]) <= 0) return false;
    }
    return true;
  }

  /** A quick test. If it is true, the point does not touch the polygon. */
  isFarFrom(polygon: number, { x, y }: Point): boolean {
    const { xs, ys, nexts, starts } = this;
    for (let edge = starts[polygon]; edge < starts[polygon + 1]; edge++) {
      const dx = xs[nexts[edge]] - xs[edge];
      const dy = ys[nexts[edge]] - ys[edge];
      if (dy * (x - xs[edge]) - dx * (y - ys[edge]) > 2 * TOLERANCE * (Math.abs(dx) + Math.abs(dy))) return true;
    }
    return false;
  }

  link(edge: number, twin: number): void {
    this.twins[edge] = twin;
    this.twins[twin] = edge;
  }

  /** Adds the pieces of a face, joined only to each other. */
  add(pieces: Faces, face: number): number[] {
    const added: number[] = [];
    const copies: number[] = [];
    for (let piece = 0; piece < faceCount(pieces); piece++) {
      const first = pieces.starts[piece];
      const size = pieces.starts[piece + 1] - first;
      const polygon = this.unusedBySize.get(size)?.pop() ?? this.append(size);
      added.push(polygon);
      this.faces[polygon] = face;
      for (const [at, edge] of this.edgesOf(polygon).entries()) {
        copies.push(edge);
        this.xs[edge] = pieces.xs[first + at];
        this.ys[edge] = pieces.ys[first + at];
      }
    }
    for (const [edge, copy] of copies.entries()) this.twins[copy] = copies[pieces.twins[edge]] ?? WALL;
    return added;
  }

  remove(polygon: number): void {
    const edges = this.edgesOf(polygon);
    for (const edge of edges) {
      if (this.twins[edge] !== WALL) this.twins[this.twins[edge]] = WALL;
      this.twins[edge] = WALL;
      this.corners[edge] = NO_CORNER;
    }
    if (!this.unusedBySize.has(edges.length)) this.unusedBySize.set(edges.length, []);
    this.unusedBySize.get(edges.length)?.push(polygon);
  }

  /** Looks again at the vertex where an edge starts. */
  markCorner(edge: number): void {
    const { twins, nexts, xs, ys } = this;
    let wall = edge;
    while (twins[wall] !== WALL) {
      wall = nexts[twins[wall]];
      if (wall === edge) break;
    }
    const [x, y] = [xs[edge], ys[edge]];
    const fan: number[] = [];
    let angle = 0;
    let before: number;
    let spoke = wall;
    do {
      fan.push(spoke);
      before = this.previous(spoke);
      const [ax, ay, bx, by] = [xs[nexts[spoke]] - x, ys[nexts[spoke]] - y, xs[before] - x, ys[before] - y];
      angle += Math.atan2(Math.abs(ax * by - ay * bx), ax * bx + ay * by);
      spoke = twins[before];
    } while (spoke !== WALL && spoke !== wall);
    const isReflex =
      Math.abs(angle - Math.PI) > ANGLE_MARGIN
        ? angle > Math.PI
        : cross(xs[nexts[wall]] - x, ys[nexts[wall]] - y, xs[before] - x, ys[before] - y) < 0;
    for (const member of fan) this.corners[member] = spoke === WALL && isReflex ? wall : NO_CORNER;
    this.wallsBefore[wall] = angle > 2 * Math.PI + 1e-9 ? WALL : before;
  }

  private append(size: number): number {
    const first = this.edgeCount;
    const polygon = this.count++;
    if (this.count >= this.starts.length) {
      this.starts = grown(this.starts, 2 * this.count);
      this.faces = grown(this.faces, 2 * this.count);
    }
    if (first + size > this.xs.length) {
      const capacity = Math.ceil(1.5 * (first + size));
      this.xs = grown(this.xs, capacity);
      this.ys = grown(this.ys, capacity);
      this.twins = grown(this.twins, capacity);
      this.owners = grown(this.owners, capacity);
      this.nexts = grown(this.nexts, capacity);
      this.corners = grown(this.corners, capacity);
      this.wallsBefore = grown(this.wallsBefore, capacity);
    }
    this.starts[polygon + 1] = first + size;
    for (let at = 0; at < size; at++) {
      this.owners[first + at] = polygon;
      this.nexts[first + at] = first + ((at + 1) % size);
    }
    return polygon;
  }
}
