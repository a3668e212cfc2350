import type { Polygons } from './polygons.js';

export const MOST_LANDMARKS = 16;

/** The distance to every corner from a few far-flung ones. By the triangle inequality, they bound any other distance. */
export class Landmarks {
  readonly corners: number[] = [];
  /** Where each corner's row of `distances` begins. */
  rows = new Int32Array(0);
  /** A row has a place for each landmark. Infinity where there is no route, or no such landmark yet. */
  distances = new Float64Array(0);
  /** The nodes that searches have generated, less what has been spent on landmarks. */
  credit = 0;

  constructor(private readonly polygons: Polygons) {}

  /** `costs` has the distance from the landmark to each other corner. */
  add(landmark: number, costs: Float64Array): void {
    const { corners, edgeCount } = this.polygons;
    const all: number[] = [];
    for (let edge = 0; edge < edgeCount; edge++) if (corners[edge] === edge) all.push(edge);
    if (this.corners.length === 0) {
      this.rows = new Int32Array(edgeCount);
      for (const [rank, corner] of all.entries()) this.rows[corner] = MOST_LANDMARKS * rank;
      this.distances = new Float64Array(MOST_LANDMARKS * all.length).fill(Infinity);
    }
    const column = this.corners.push(landmark) - 1;
    for (const corner of all) this.distances[this.rows[corner] + column] = corner === landmark ? 0 : costs[corner];
  }

  isAt(corner: number): boolean {
    return this.corners.includes(corner);
  }

  distanceToNearest(corner: number): number {
    let least = Infinity;
    for (let at = 0; at < this.corners.length; at++) least = Math.min(least, this.distances[this.rows[corner] + at]);
    return least;
  }
}
