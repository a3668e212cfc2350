/**
 * Carries cones of sight over the polygons. A cone is all that can be seen from a root through one edge. Its sides are
 * directions through vertices, never computed points, so every decision is exact.
 */
import { WALL } from '../build/faces.js';
import { cross } from '../geometry.js';
import type { Polygons } from './polygons.js';

export const NO_EDGE = -1;

export abstract class Sweep {
  // The root, the direction in which a path reached it, and the cone in hand. V8 would box them as arguments.
  protected rootX = 0.5;
  protected rootY = 0.5;
  protected aheadX = 0.5;
  protected aheadY = 0.5;
  protected rightX = 0.5;
  protected rightY = 0.5;
  protected leftX = 0.5;
  protected leftY = 0.5;

  constructor(
    protected readonly polygons: Polygons,
    private readonly keepsEveryCone: boolean,
  ) {}

  /** Called with each polygon that is seen: all of it, or the part within the cone in hand. */
  protected abstract enter(polygon: number, isWhole: boolean): void;
  /** Called with each edge whose start is seen. */
  protected abstract reachVertex(edge: number): void;
  protected abstract isWorthCrossing(edge: number): boolean;
  /** Keeps the cone in hand for later. */
  protected abstract addCone(entrance: number): void;

  /** Whether a path from the root could bend round the corner at the start of this edge, and not run into its obstacle. */
  protected grazes(edge: number): boolean {
    const { xs, ys, nexts, corners, wallsBefore } = this.polygons;
    const before = wallsBefore[corners[edge]];
    const after = nexts[corners[edge]];
    if (before === WALL) return true;
    const x = xs[edge];
    const y = ys[edge];
    const dx = x - this.rootX;
    const dy = y - this.rootY;
    // Rounding can make these 0, but cannot change their signs.
    return (dx * (ys[before] - y) - dy * (xs[before] - x)) * (dx * (ys[after] - y) - dy * (xs[after] - x)) >= 0;
  }

  protected storeCone(values: Float64Array, at: number): void {
    values[at] = this.rightX;
    values[at + 1] = this.rightY;
    values[at + 2] = this.leftX;
    values[at + 3] = this.leftY;
  }

  protected loadCone(values: Float64Array, at: number): void {
    this.rightX = values[at];
    this.rightY = values[at + 1];
    this.leftX = values[at + 2];
    this.leftY = values[at + 3];
  }

  /**
   * Carries the cone in hand across the polygon that it enters by this edge. If it goes on through one edge only, that
   * edge is returned with the narrowed cone in hand, which spares the queue an entry.
   */
  protected carryCone(entrance: number): number {
    const { xs, ys, nexts, owners } = this.polygons;
    const { rootX, rootY, rightX, rightY, leftX, leftY } = this;
    this.enter(owners[entrance], false);
    let waiting = NO_EDGE;
    let mustQueue = this.keepsEveryCone;
    let fromX = rightX;
    let fromY = rightY;
    // The far edges come from right to left.
    for (let edge = nexts[entrance]; edge !== entrance; edge = nexts[edge]) {
      const end = nexts[edge];
      const dx = xs[end] - rootX;
      const dy = ys[end] - rootY;
      const pastRight = cross(rightX, rightY, dx, dy);
      if (pastRight < 0) continue;
      const pastLeft = cross(leftX, leftY, dx, dy);
      if (pastLeft <= 0 && end !== entrance) this.reachVertex(end);
      if (pastRight === 0) continue;
      if (this.isWorthCrossing(edge)) {
        if (waiting !== NO_EDGE) {
          this.addCone(waiting);
          mustQueue = true;
        }
        waiting = this.polygons.twins[edge];
        this.rightX = fromX;
        this.rightY = fromY;
        this.leftX = pastLeft < 0 ? dx : leftX;
        this.leftY = pastLeft < 0 ? dy : leftY;
      }
      if (pastLeft >= 0) {
        if (pastLeft === 0) this.reachVerticesOnLeftSide(end, entrance, dx, dy);
        break;
      }
      fromX = dx;
      fromY = dy;
    }
    if (waiting === NO_EDGE || !mustQueue) return waiting;
    this.addCone(waiting);
    return NO_EDGE;
  }

  /**
   * Looks into the root's shadow, if it has one on this hand: 1 for the left and -1 for the right. The root is the start
   * of the edge `first`, in the polygon through which the path arrived.
   */
  protected turn(first: number, hand: number): void {
    const { polygons, rootX, rootY, aheadX, aheadY } = this;
    const { xs, ys, nexts, twins, owners } = polygons;
    let isInShadow = false;
    for (let spoke = first; spoke !== WALL; ) {
      const border = hand > 0 ? polygons.previous(spoke) : spoke;
      const next = twins[border] === WALL || hand > 0 ? twins[border] : nexts[twins[border]];
      if (isInShadow) this.lookRound(owners[spoke], 0);
      else {
        const far = hand > 0 ? border : nexts[spoke];
        const dx = xs[far] - rootX;
        const dy = ys[far] - rootY;
        const past = hand * cross(aheadX, aheadY, dx, dy);
        isInShadow = past > 0 || (past === 0 && aheadX * dx + aheadY * dy > 0);
        if (past > 0) this.lookRound(owners[spoke], hand);
        // A wall runs straight ahead. The shadow has no width, but the path may follow it.
        else if (isInShadow && next === WALL) this.lookRound(owners[spoke], 0);
      }
      spoke = next;
    }
  }

  /** Looks across a polygon that holds the root: at all of it, or with `hand` at what is on that side of straight ahead. */
  protected lookRound(polygon: number, hand: number): void {
    const { xs, ys, nexts, starts, twins } = this.polygons;
    const { rootX, rootY, aheadX, aheadY } = this;
    this.enter(polygon, true);
    for (let edge = starts[polygon]; edge < starts[polygon + 1]; edge++) {
      const fromX = xs[edge] - rootX;
      const fromY = ys[edge] - rootY;
      if (fromX === 0 && fromY === 0) continue;
      const toX = xs[nexts[edge]] - rootX;
      const toY = ys[nexts[edge]] - rootY;
      const fromPast = hand === 0 ? 1 : hand * cross(aheadX, aheadY, fromX, fromY);
      const toPast = hand === 0 ? 1 : hand * cross(aheadX, aheadY, toX, toY);
      if (fromPast >= 0) this.reachVertex(edge);
      if ((fromPast <= 0 && toPast <= 0) || !this.isWorthCrossing(edge) || (toX === 0 && toY === 0)) continue;
      if (cross(fromX, fromY, toX, toY) <= 0) continue;
      this.rightX = fromPast < 0 ? aheadX : fromX;
      this.rightY = fromPast < 0 ? aheadY : fromY;
      this.leftX = toPast < 0 ? aheadX : toX;
      this.leftY = toPast < 0 ? aheadY : toY;
      this.addCone(twins[edge]);
    }
  }

  /** The polygon's edges may run back along the cone's side. */
  private reachVerticesOnLeftSide(first: number, entrance: number, dx: number, dy: number): void {
    const { xs, ys, nexts } = this.polygons;
    for (let edge = first; edge !== entrance && nexts[edge] !== entrance; edge = nexts[edge]) {
      if (cross(dx, dy, xs[nexts[edge]] - this.rootX, ys[nexts[edge]] - this.rootY) !== 0) return;
      this.reachVertex(nexts[edge]);
    }
  }
}
