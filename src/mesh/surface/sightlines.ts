/**
 * The corners that each corner sees in its shadows: a visibility graph, learnt one corner at a time as searches come to
 * it again. A mesh that is edited often learns little, and so wastes little.
 */
import { grown } from '../../core/arrays.js';
import type { Point } from '../../core/types.js';
import { WALL } from '../build/faces.js';
import { cross, lengthOf } from '../geometry.js';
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
  /** Those of a shadow run from its wall outwards. */
  lines = new Float64Array(0);
  /** Three for each corner: where the lines in its left shadow begin, where those in its right begin, and their end. */
  bounds = new Int32Array(0);
  private length = 0;
  private readonly visits: Uint8Array;
  private cones = new Float64Array(0);
  private conesEnd = 0;
  private budget = 0;
  /** An edge at each corner that the root sees and could bend round. A corner between two cones may come twice. */
  seen = new Int32Array(16);
  seenCount = 0;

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

  /** Learns every corner now, or as many as looking across this many polygons allows. */
  learnAll(budget: number): void {
    const { corners, edgeCount } = this.polygons;
    for (let edge = 0, left = budget; edge < edgeCount && left > 0; edge++) {
      if (corners[edge] !== edge) continue;
      this.visits[edge] = this.record(edge) ? LEARNT : NOT_WORTH_LEARNING;
      left -= MOST_POLYGONS_SEEN - this.budget;
    }
  }

  /**
   * Puts in `seen` the corners from which a shortest path may run straight to a place. False if it sees too much, counted
   * with the places looked from since the first.
   */
  lookFrom(place: Point & { readonly polygon: number }, isFirst: boolean): boolean {
    if (isFirst) this.budget = MOST_POLYGONS_SEEN;
    this.standAt(place.x, place.y);
    this.lookRound(place.polygon, 0);
    return this.carryAll();
  }

  protected enter(): void {
    this.budget -= 1;
  }

  protected reachVertex(edge: number): void {
    const corner = this.polygons.corners[edge];
    // A path from a landmark may leave it in any direction.
    if (corner === NO_CORNER || !(this.grazes(edge) || this.landmarks.isAt(corner))) return;
    if (this.seenCount === this.seen.length) this.seen = grown(this.seen, 2 * this.seenCount);
    this.seen[this.seenCount++] = edge;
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
      this.standAt(xs[corner], ys[corner]);
      this.aheadX = xs[corner] - xs[behind];
      this.aheadY = ys[corner] - ys[behind];
      this.turn(hand > 0 ? corner : nexts[before], hand);
      if (!this.carryAll()) return false;
      this.addLines(hand);
      this.bounds[3 * corner + (hand > 0 ? 1 : 2)] = this.length;
    }
    return true;
  }

  private addLines(hand: number): void {
    const { rootX, rootY, aheadX, aheadY } = this;
    const { xs, ys, corners } = this.polygons;
    const end = this.length + this.seenCount * VALUES_PER_LINE;
    if (end > this.lines.length) this.lines = grown(this.lines, Math.ceil(1.5 * end));
    const { lines } = this;
    // At the end of a thin wall a shadow is half a turn wide, and its two sides are in line.
    const wallFirst = (a: number, b: number): number =>
      hand * cross(xs[a] - rootX, ys[a] - rootY, xs[b] - rootX, ys[b] - rootY) ||
      aheadX * (xs[a] - xs[b]) + aheadY * (ys[a] - ys[b]);
    for (const edge of this.seen.subarray(0, this.seenCount).sort(wallFirst)) {
      const dx = xs[edge] - rootX;
      const dy = ys[edge] - rootY;
      lines[this.length++] = dx;
      lines[this.length++] = dy;
      lines[this.length++] = lengthOf(dx, dy);
      lines[this.length++] = corners[edge];
      lines[this.length++] = edge;
    }
  }

  private standAt(x: number, y: number): void {
    this.rootX = x;
    this.rootY = y;
    this.conesEnd = 0;
    this.seenCount = 0;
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
