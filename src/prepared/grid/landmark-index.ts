/** The index `'landmarks'`: those of the finder option, built beforehand and saved with the map. */
import type { Task } from '../../core/engine.js';
import type { PathResult, Point, QueryOptions } from '../../core/types.js';
import type { Progress } from '../../graph/hierarchy/hierarchy.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { LANDMARK_COUNT } from '../../grid/kernel/protocol.js';
import { priceOfStep, UNREACHED } from '../../grid/landmarks/distance-flood.js';
import { adoptLandmarks, discardLandmarks, Landmarks } from '../../grid/landmarks/landmarks.js';
import { firstOf } from '../../grid/map/directions.js';
import { GridEngine } from '../../grid/search/engine.js';
import type { SavedFile, Sections } from '../saved-file.js';
import { engineEffort, type GridIndex } from './trials.js';

/** Reading the landmarks makes each node take this much longer. */
const EFFORT_OF_A_NODE = 1.4;
/** For progress: building is about as long as expanding every cell this many times. */
const PASSES = 1.25 * (LANDMARK_COUNT + 1);
const SLICES = 100;

export class LandmarkIndex implements GridIndex {
  readonly name = 'landmarks';
  private readonly engine: GridEngine;

  private constructor(private readonly movement: MovementCache) {
    this.engine = new GridEngine(movement.terrain, { diagonal: movement.diagonal, landmarks: true });
  }

  static build(movement: MovementCache, progress: Progress): LandmarkIndex {
    const { shape } = movement;
    const landmarks = Landmarks.of(movement);
    // Any that a finder has built may have been repaired since, and would then depend on the map's past.
    discardLandmarks(landmarks);
    const slice = Math.ceil((PASSES * shape.cellCount) / SLICES);
    for (let done = 1; !landmarks.update(slice); done++) progress(Math.min(done / SLICES, 1));
    return new LandmarkIndex(movement);
  }

  /** Undefined if the file holds none. */
  static read(movement: MovementCache, file: SavedFile): LandmarkIndex | undefined {
    // Release 1 saved costs of another kind, which the engine cannot use.
    if (file.has('landmarks.costs')) return LandmarkIndex.build(movement, () => {});
    if (!file.has('landmarks.distances')) return undefined;
    const distances = file.uint16('landmarks.distances', LANDMARK_COUNT * movement.shape.cellCount);
    const [scale] = file.costs('landmarks.scale', 1);
    if (!(1 / scale < Infinity && scale < Infinity)) throw file.damaged('landmarks.scale');
    if (!isConsistent(movement, distances, scale)) throw file.damaged('landmarks.distances');
    adoptLandmarks(movement, distances, scale);
    return new LandmarkIndex(movement);
  }

  effortOf(result: PathResult): number {
    return EFFORT_OF_A_NODE * engineEffort(result);
  }

  sections(): Sections {
    const { tables } = this.movement;
    const landmarks = Landmarks.of(this.movement);
    return { 'landmarks.distances': tables.arrays.landmarks, 'landmarks.scale': Float64Array.of(landmarks.scale) };
  }

  begin(from: Point, goals: readonly Point[], query: QueryOptions): Task<PathResult> | undefined {
    return query.trace ? undefined : this.engine.begin(from, goals, query);
  }
}

/** Whether no distance is more than a step from its neighbour's. The search relies on that to end. */
function isConsistent(movement: MovementCache, distances: Uint16Array, scale: number): boolean {
  const { shape, moves, terrain } = movement;
  for (let cell = 0; cell < shape.cellCount; cell++) {
    // One of each two opposite directions is enough.
    for (let rest = moves.legal[cell] & 0x33; rest !== 0; rest &= rest - 1) {
      const next = shape.neighbour(cell, firstOf(rest));
      const price = scale * priceOfStep(terrain.costAt(cell), terrain.costAt(next), movement.lengthOf(firstOf(rest)));
      // A flood adds the price to a distance before rounding down, and that sum may round up to a whole number.
      const step = (Math.min(price, UNREACHED) + 1e-9) | 0;
      let slack = 0;
      for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        const gap = distances[LANDMARK_COUNT * cell + landmark] - distances[LANDMARK_COUNT * next + landmark];
        slack |= (step - gap) | (step + gap);
      }
      if (slack < 0) return false;
    }
  }
  return true;
}
