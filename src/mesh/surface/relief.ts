/** The heights of a 3D mesh. They are kept apart from its faces, so that bumpy ground can still be one face. */
import type { Point } from '../../core/types.js';
import { shareAtLine, side } from '../geometry.js';
import type { Spot } from '../input.js';

const VALUES_PER_TRIANGLE = 9;

export class Relief {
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
    for (let at = this.starts[face]; at < this.starts[face + 1]; at += VALUES_PER_TRIANGLE) {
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
    for (let at = this.starts[face]; at < this.starts[face + 1]; at += VALUES_PER_TRIANGLE) {
      const corners = this.triangleAt(at);
      for (const [index, a] of corners.entries()) {
        const b = corners[(index + 1) % 3];
        if (side(from, to, a) * side(from, to, b) <= 0) shares.push(shareAtLine(from, to, a, b));
      }
    }
    return shares.filter((share) => !Number.isNaN(share));
  }

  private triangleAt(first: number): Spot[] {
    const { values } = this;
    return [first, first + 3, first + 6].map((at) => ({ x: values[at], y: values[at + 1], height: values[at + 2] }));
  }
}
