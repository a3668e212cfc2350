/**
 * Lowers cells' distances to landmarks until none is more than a step above its neighbour's. That is all that an
 * admissible and consistent estimate needs, so walls and higher costs break nothing. Building and repairing are both
 * this one job. It keeps a distance for each cell and no entries, since it visits the whole map eight times over.
 */
import { BinaryHeap } from '../../core/binary-heap.js';
import type { MovementCache } from '../derived/movement-cache.js';
import { LANDMARK_COUNT } from '../kernel/protocol.js';
import { firstOf } from '../map/directions.js';

/** The distance of a cell that has not been reached. One that is too far to count gets one less. */
export const UNREACHED = 0xffff;
/** Keeps a product that is whole on paper from being rounded down. */
const ROUNDING_MARGIN = 1 + 1e-13;

/** The same both ways. Over a whole path it falls short by no more than half the difference of the ends' costs. */
export function priceOfStep(cost: number, nextCost: number, length: number): number {
  return (Math.min(cost, nextCost) * length + Math.abs(cost - nextCost) / 2) * ROUNDING_MARGIN;
}

export class DistanceFlood {
  /** Indexes into the distances, for those that have fallen since their neighbours were last looked at. */
  readonly queue = new BinaryHeap();
  /** Of the cells expanded since these two were last set. */
  meanDistance = 0.5;
  expanded = 0;

  constructor(private readonly movement: MovementCache) {}

  /** Expands up to this many cells, and returns how many of those are left unused. */
  run(expansions: number, scale: number): number {
    const { queue } = this;
    const { landmarks } = this.movement.tables.arrays;
    let left = expansions;
    for (; left > 0 && queue.size > 0; left--) {
      const distance = queue.lowestPriority;
      const index = queue.pop();
      const landmark = index % LANDMARK_COUNT;
      if (landmarks[index] !== distance) continue;
      this.meanDistance += (distance - this.meanDistance) / ++this.expanded;
      this.expand((index - landmark) / LANDMARK_COUNT, landmark, scale);
    }
    return left;
  }

  /** Passes a cell's distance to a landmark on to its neighbours. */
  expand(cell: number, landmark: number, scale: number): void {
    const { shape, terrain, moves, tables } = this.movement;
    const { landmarks } = tables.arrays;
    const known = landmarks[cell * LANDMARK_COUNT + landmark];
    const cost = terrain.costAt(cell);
    for (let rest = known === UNREACHED ? 0 : moves.legal[cell]; rest !== 0; rest &= rest - 1) {
      const next = shape.neighbour(cell, firstOf(rest));
      const index = next * LANDMARK_COUNT + landmark;
      if (landmarks[index] <= known) continue;
      const distance = known + scale * priceOfStep(cost, terrain.costAt(next), this.movement.lengthOf(firstOf(rest)));
      const whole = distance < UNREACHED ? distance | 0 : UNREACHED - 1;
      if (whole < landmarks[index]) this.lower(index, whole);
    }
  }

  lower(index: number, distance: number): void {
    this.movement.tables.arrays.landmarks[index] = distance;
    this.queue.push(index, distance);
  }
}
