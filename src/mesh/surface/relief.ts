/** The heights of a 3D mesh. They are kept apart from its faces, so that bumpy ground can still be one face. */
import type { Point } from '../../core/types.js';
import { type Box, BoxIndex, boxOf, shareAtLine, side, TOLERANCE } from '../geometry.js';
import type { Spot } from '../input.js';

const VALUES_PER_TRIANGLE = 9;
/** A face with more triangles than this gets an index when it is first read. */
const MOST_TRIANGLES_SCANNED = 16;

export class Relief {
  private readonly indexes = new Map<number, BoxIndex>();

  constructor(
    /** Where each face's triangles begin in `values`, and then its length. */
    readonly starts: Int32Array,
    /** The x, y and height of each corner of each triangle, in units. */
    readonly values: Float64Array,
  ) {}

  /** From the corners of the triangles over each face, three by three. */
  static of(cornersByFace: readonly (readonly Spot[])[]): Relief {
    const starts = new Int32Array(cornersByFace.length + 1);
    const values: number[] = [];
    for (const [face, corners] of cornersByFace.entries()) {
      for (const { x, y, height } of corners) values.push(x, y, height);
      starts[face + 1] = values.length;
    }
    return new Relief(starts, Float64Array.from(values));
  }

  /** Whether every face has whole triangles, and at least one. */
  get isComplete(): boolean {
    const { starts } = this;
    return starts.every((start, face) => start % VALUES_PER_TRIANGLE === 0 && start !== starts[face + 1]);
  }

  /** By the triangle that the point is deepest in, since rounding may leave it just outside them all. */
  heightAt(face: number, point: Point): number {
    let deepest = -Infinity;
    let height = this.values[this.starts[face] + 2];
    for (const at of this.trianglesIn(face, boxOf([point], 2 * TOLERANCE))) {
      const [a, b, c] = this.triangleAt(at);
      const area = side(a, b, c);
      const towardsB = side(c, a, point) / area;
      const towardsC = side(a, b, point) / area;
      const depth = Math.min(1 - towardsB - towardsC, towardsB, towardsC);
      if (!(depth > deepest)) continue;
      deepest = depth;
      height = a.height + (b.height - a.height) * towardsB + (c.height - a.height) * towardsC;
    }
    return height;
  }

  /** How far along a segment it crosses the edges of a face's triangles, each from 0 to 1. */
  creasesAlong(face: number, from: Point, to: Point): number[] {
    const shares: number[] = [];
    for (const at of this.trianglesIn(face, boxOf([from, to], 2 * TOLERANCE))) {
      const corners = this.triangleAt(at);
      for (const [index, a] of corners.entries()) {
        const b = corners[(index + 1) % 3];
        if (side(from, to, a) * side(from, to, b) <= 0) shares.push(shareAtLine(from, to, a, b));
      }
    }
    return shares.filter((share) => !Number.isNaN(share));
  }

  /** Where in `values` those triangles of a face begin that may touch a box. At least one is listed. */
  private trianglesIn(face: number, box: Box): number[] {
    const { starts, indexes } = this;
    const count = (starts[face + 1] - starts[face]) / VALUES_PER_TRIANGLE;
    const startOf = (triangle: number): number => starts[face] + triangle * VALUES_PER_TRIANGLE;
    if (count <= MOST_TRIANGLES_SCANNED) {
      const all: number[] = [];
      for (let triangle = 0; triangle < count; triangle++) all.push(startOf(triangle));
      return all;
    }
    const index = indexes.get(face) ?? new BoxIndex(count, (triangle) => boxOf(this.triangleAt(startOf(triangle))));
    indexes.set(face, index);
    const touching = index.overlapping(box);
    return (touching.length > 0 ? touching : [index.nearest({ x: box[0], y: box[1] }, () => true) ?? 0]).map(startOf);
  }

  private triangleAt(first: number): Spot[] {
    const { values } = this;
    const cornerAt = (at: number): Spot => ({ x: values[at], y: values[at + 1], height: values[at + 2] });
    return [cornerAt(first), cornerAt(first + 3), cornerAt(first + 6)];
  }
}
