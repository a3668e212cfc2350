/**
 * The corners that each corner sees in its shadows: a visibility graph, learnt one corner at a time as searches come to
 * it again. A mesh that is edited often learns little, and so wastes little.
 */
import { grown } from '../../core/arrays.js';
import type { Point } from '../../core/types.js';
import { startOf, WALL } from '../build/faces.js';
import { lengthOf } from '../geometry.js';
import { Landmarks } from './landmarks.js';
import { NO_CORNER, type Polygons } from './polygons.js';
import { NO_EDGE, Sweep } from './sweep.js';

/** The x and y from one corner to the other, their distance, the other corner, and the edge at which it is seen. */
export const VALUES_PER_LINE = 5;
const VISITS_BEFORE_LEARNING = 1;
const LEARNT = 254;
const NOT_WORTH_LEARNING = 255;
/** A view over more polygons than this is left to cones. That keeps memory in proportion to the mesh. */
const MOST_POLYGONS_SEEN = 1000;
const VALUES_PER_CONE = 5;

export class Sightlines extends Sweep {
  readonly landmarks: Landmarks;
  lines = new Float64Array(0);
  /** Three for each corner: where the lines in its left shadow begin, where those in its right begin, and their end. */
  bounds = new Int32Array(0);
  private length = 0;
  private readonly visits: Uint8Array;
  private cones = new Float64Array(0);
  private conesEnd = 0;
  private budget = 0;
  /** An edge at each corner that the root sees. A corner between two cones may come twice. */
  private seen: number[] = [];

  constructor(polygons: Polygons) {
    super(polygons, false);
    this.landmarks = new Landmarks(polygons);
    this.visits = new Uint8Array(polygons.edgeCount);
  }

  /** Counts a search's visit to a corner, and says whether its lines are known. */
  learn(corner: number): boolean {
    const { visits } = this;
    if (visits[corner] < VISITS_BEFORE_LEARNING) visits[corner] += 1;
    else if (visits[corner] < LEARNT) visits[corner] = this.record(corner) ? LEARNT : NOT_WORTH_LEARNING;
    return visits[corner] === LEARNT;
  }

  /** The corners from which a shortest path may run straight to each place. Undefined if they see too much. */
  viewsFrom(places: readonly (Point & { readonly polygon: number })[]): number[][] | undefined {
    const views: number[][] = [];
    this.budget = MOST_POLYGONS_SEEN;
    for (const place of places) {
      this.standAt(place);
      this.lookRound(place.polygon, 0);
      if (!this.carryAll()) return undefined;
      const { corners } = this.polygons;
      const view: number[] = [];
      for (const edge of this.seen) {
        // A path from a landmark may leave it in any direction.
        if (this.grazes(edge) || this.landmarks.isAt(corners[edge])) view.push(corners[edge]);
      }
      views.push(view);
    }
    return views;
  }

  protected enter(): void {
    this.budget -= 1;
  }

  protected reachVertex(edge: number): void {
    if (this.polygons.corners[edge] !== NO_CORNER) this.seen.push(edge);
  }

  protected isWorthCrossing(edge: number): boolean {
    return this.polygons.twins[edge] !== WALL;
  }

  protected addCone(entrance: number): void {
    if (this.conesEnd === this.cones.length) this.cones = grown(this.cones, 2 * this.conesEnd + 16 * VALUES_PER_CONE);
    this.cones[this.conesEnd] = entrance;
    this.storeCone(this.cones, this.conesEnd + 1);
    this.conesEnd += VALUES_PER_CONE;
  }

  private record(corner: number): boolean {
    const { xs, ys, nexts, wallsBefore, edgeCount } = this.polygons;
    const before = wallsBefore[corner];
    if (before === WALL) return false;
    if (this.bounds.length === 0) this.bounds = new Int32Array(3 * edgeCount);
    this.budget = MOST_POLYGONS_SEEN;
    this.bounds[3 * corner] = this.length;
    for (const hand of [1, -1]) {
      // A path that arrives along one wall has the widest shadow towards the other.
      const behind = hand > 0 ? nexts[corner] : before;
      this.standAt(startOf(this.polygons, corner));
      this.aheadX = xs[corner] - xs[behind];
      this.aheadY = ys[corner] - ys[behind];
      this.turn(hand > 0 ? corner : nexts[before], hand);
      if (!this.carryAll()) return false;
      for (const edge of this.seen) if (this.grazes(edge)) this.addLine(this.polygons.corners[edge], edge);
      this.bounds[3 * corner + (hand > 0 ? 1 : 2)] = this.length;
    }
    return true;
  }

  private addLine(corner: number, edge: number): void {
    if (this.length === this.lines.length) this.lines = grown(this.lines, 2 * this.length + 64 * VALUES_PER_LINE);
    const dx = this.polygons.xs[corner] - this.rootX;
    const dy = this.polygons.ys[corner] - this.rootY;
    this.lines.set([dx, dy, lengthOf(dx, dy), corner, edge], this.length);
    this.length += VALUES_PER_LINE;
  }

  private standAt({ x, y }: Point): void {
    this.rootX = x;
    this.rootY = y;
    this.conesEnd = 0;
    this.seen = [];
  }

  /** Whether every cone came to an end within the budget. */
  private carryAll(): boolean {
    while (this.conesEnd > 0 && this.budget > 0) {
      this.conesEnd -= VALUES_PER_CONE;
      this.loadCone(this.cones, this.conesEnd + 1);
      for (let edge = this.cones[this.conesEnd] | 0; edge !== NO_EDGE; ) edge = this.carryCone(edge);
    }
    return this.budget > 0;
  }
}
