import { CHEAPER, type Frontier } from '../../core/frontier.js';
import { SLANTED, UPRIGHT } from '../map/directions.js';
import { costOfSegment } from '../path/line-of-sight.js';
import { smooth } from '../path/smooth.js';
import { CellExpander } from './cell-expander.js';

/** Reopening for every slightly straighter way would search the map many times over. */
const WORTH_REOPENING = 0.995;
/** How far a cell beside a wall looks for its successors. */
const SIGHT = 2;
/** A cell further than this from its parent does not pass that parent on. */
const LONGEST_SEGMENT = 24;

/**
 * Theta* (Nash, Daniel, Koenig and Felner 2007): a cell may take its neighbour's parent for its own, if the straight
 * segment from there is cheaper. As in Lazy Theta*, few segments are followed, here by skipping those already tried
 * and those that could not win even over the cheapest terrain.
 *
 * Among walls, what a cell can see is patchy, and neighbours alone miss the best places to turn. So a cell beside a
 * wall looks further.
 *
 * Following a segment takes time in proportion to its length, which would make a detour cubic. So the search keeps its
 * segments short, which bounds the work of an expansion on any terrain, and they are joined up once the route is known.
 */
export class AnyAngleExpander extends CellExpander {
  /** Whether a segment has been cut short. The route is then smoothed, and may cost less than the search found. */
  hasSplitSegments = false;

  expand(frontier: Frontier, entry: number): void {
    const { shape } = this;
    const { view } = this.request;
    const cell = frontier.nodes[entry];
    let anchor = frontier.parents[entry];
    // A segment from the far end of a link could be as long as the map.
    const isLinked = this.hasLinks && this.followLinks(frontier, entry);
    if (isLinked || (anchor >= 0 && shape.squaredDistance(frontier.nodes[anchor], cell) > LONGEST_SEGMENT ** 2)) {
      this.hasSplitSegments = true;
      anchor = -1;
    }
    const { x: cellX, y: cellY } = shape.pointOf(cell);
    const allExits = view.movement.diagonal === 'never' ? UPRIGHT : UPRIGHT | SLANTED;
    const sight = view.exits(cell) === allExits ? 1 : SIGHT;
    for (let y = Math.max(0, cellY - sight); y <= cellY + sight && y < shape.height; y++) {
      for (let x = Math.max(0, cellX - sight); x <= cellX + sight && x < shape.width; x++) {
        const next = shape.cellAt(x, y);
        if (!view.isOpen(next)) continue;
        if (anchor >= 0) this.tryFrom(frontier, anchor, next);
        this.tryFrom(frontier, entry, next);
      }
    }
  }

  override costOnFoot(from: number, to: number): number {
    return costOfSegment(this.request.view, from, to);
  }

  override cornersOf(route: number[]): number[] {
    return this.hasSplitSegments ? smooth(this.request.view, route) : route;
  }

  protected fittingBucketWidth(): number {
    return 0;
  }

  private tryFrom(frontier: Frontier, parent: number, next: number): void {
    const known = frontier.entryOf(next);
    if (known >= 0 && frontier.parents[known] === parent) return;
    const toBeat =
      known < 0 ? Infinity : frontier.costs[known] * (frontier.closed[known] ? WORTH_REOPENING / this.weight : CHEAPER);
    const from = frontier.nodes[parent];
    if (frontier.costs[parent] + this.request.scale * Math.sqrt(this.shape.squaredDistance(from, next)) >= toBeat)
      return;
    const cost = frontier.costs[parent] + costOfSegment(this.request.view, from, next);
    if (cost < toBeat) frontier.add(next, parent, cost, cost + this.weight * this.estimator.atCell(next));
  }
}
