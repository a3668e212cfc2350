import type { Polygons } from './polygons.js';

export const MOST_LANDMARKS = 16;
/** It is the same over a whole region, so a bound that is worked out from it is weak but still true. */
const UNKNOWN = -1;

/** The distance to every corner from a few far-flung ones. By the triangle inequality, they bound any other distance. */
export class Landmarks {
  readonly corners: number[] = [];
  /** Where each corner's row of `distances` begins. */
  rows = new Int32Array(0);
  /** A row has a place for each landmark. `UNKNOWN` where there is no route, or no such landmark yet. */
  distances = new Float64Array(0);
  /** The nodes that searches have generated, less what has been spent on landmarks. */
  credit = 0;

  private readonly marks: Uint8Array;

  constructor(private readonly polygons: Polygons) {
    this.marks = new Uint8Array(polygons.edgeCount);
  }

  /** `costs` has the distance from the landmark to each other corner. */
  add(landmark: number, costs: Float64Array): void {
    const { corners, edgeCount } = this.polygons;
    const all: number[] = [];
    for (let edge = 0; edge < edgeCount; edge++) if (corners[edge] === edge) all.push(edge);
    if (this.corners.length === 0) {
      this.rows = new Int32Array(edgeCount);
      for (const [rank, corner] of all.entries()) this.rows[corner] = MOST_LANDMARKS * rank;
      this.distances = new Float64Array(MOST_LANDMARKS * all.length).fill(UNKNOWN);
    }
    // A paused search goes on with the table that it measured its goals by.
    this.distances = this.distances.slice();
    this.marks[landmark] = 1;
    const column = this.corners.push(landmark) - 1;
    for (const corner of all) if (costs[corner] < Infinity) this.distances[this.rows[corner] + column] = costs[corner];
    this.distances[this.rows[landmark] + column] = 0;
  }

  isAt(corner: number): boolean {
    return this.marks[corner] === 1;
  }

  distanceToNearest(corner: number): number {
    let least = Infinity;
    for (let at = 0; at < this.corners.length; at++) {
      const distance = this.distances[this.rows[corner] + at];
      if (distance !== UNKNOWN) least = Math.min(least, distance);
    }
    return least;
  }
}
