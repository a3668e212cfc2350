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

export class DistanceFlood {
  /** Indexes into the distances, for those that have fallen since their neighbours were last looked at. */
  readonly queue = new BinaryHeap();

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
      if (landmarks[index] === distance) this.expand((index - landmark) / LANDMARK_COUNT, 1 << landmark, scale);
    }
    return left;
  }

  /** Passes a cell's distances on to its neighbours, for the landmarks whose bits are set. */
  expand(cell: number, wanted: number, scale: number): void {
    const { shape, terrain, moves, tables } = this.movement;
    const { landmarks } = tables.arrays;
    const cost = terrain.costAt(cell);
    for (let rest = moves.legal[cell]; rest !== 0; rest &= rest - 1) {
      const next = shape.neighbour(cell, firstOf(rest));
      const lower = Math.min(cost, terrain.costAt(next));
      // The same both ways. Over a whole path it falls short by no more than half the difference of the ends' costs.
      const price = lower * shape.lengthOf(firstOf(rest)) + Math.abs(cost - terrain.costAt(next)) / 2;
      const step = Math.min(price * scale * ROUNDING_MARGIN, UNREACHED) | 0;
      for (let bits = wanted; bits !== 0; bits &= bits - 1) {
        const known = landmarks[cell * LANDMARK_COUNT + firstOf(bits)];
        const index = next * LANDMARK_COUNT + firstOf(bits);
        const distance = Math.min(known + step, UNREACHED - 1);
        if (known !== UNREACHED && distance < landmarks[index]) this.lower(index, distance);
      }
    }
  }

  lower(index: number, distance: number): void {
    this.movement.tables.arrays.landmarks[index] = distance;
    this.queue.push(index, distance);
  }
}
