/**
 * Landmarks (Goldberg and Harrelson 2005). If one cell is much farther from a landmark than another, the way between
 * them costs at least the difference. Distances are whole numbers, summed from steps that are rounded down.
 *
 * After an edit, only distances that must fall are repaired. Those that could rise leave the estimate loose, so the
 * landmarks are then rebuilt one at a time, with a share of the work that searches do.
 */
import { NEVER_BUILT } from '../../core/edit-log.js';
import type { MovementCache } from '../derived/movement-cache.js';
import { LANDMARK_COUNT } from '../kernel/protocol.js';
import { DistanceFlood, UNREACHED } from './distance-flood.js';
import { fittingScale, isSaturated } from './scale.js';

/** A search pays for rebuilding one cell for every this many nodes, or for fewer if its estimate was far too low. */
const NODES_PER_CELL = 256;
const NODES_PER_CELL_WHEN_LOOSE = 16;
const LOOSE = 1.3;

/** Work that pauses after every few expansions, or after looking at as many cells as would take that long. */
type Job<Result = void> = Generator<void, Result>;
const EXPANSIONS_PER_PAUSE = 16;
const CELLS_PER_PAUSE = 128;

const FIRST_UNITS_PER_STEP = 8;
const MOST_TRIALS = 8;

const built = new WeakMap<MovementCache, Landmarks>();

export class Landmarks {
  /** Whole units of distance for each unit of cost. */
  scale = 1;
  /** The landmark that is being rebuilt and must not be read, or -1. */
  skipped = -1;
  /** Goes up whenever distances rise, which a paused search must not see. */
  generation = 0;
  version = NEVER_BUILT;
  private job: Job | undefined = undefined;
  /** A bit for each landmark whose distances are complete, and for the one that is being flooded. */
  complete = 0;
  private flooding = 0;
  isBuilt = false;
  /** How many landmarks have yet to be rebuilt since the latest edit. */
  private looseCount = 0;
  private credit = 0;
  private repairCredit = 0;
  /** Enough for a door to be repaired at once. On a map that keeps opening up, searches go without rather than wait. */
  private readonly mostRepairCredit: number;
  private readonly repairs: DistanceFlood;
  private readonly flood: DistanceFlood;

  static of(movement: MovementCache): Landmarks {
    if (!built.has(movement)) built.set(movement, new Landmarks(movement));
    return built.get(movement) as Landmarks;
  }

  private constructor(private readonly movement: MovementCache) {
    this.mostRepairCredit = this.repairCredit = (LANDMARK_COUNT * movement.shape.cellCount) / 2;
    this.repairs = new DistanceFlood(movement);
    this.flood = new DistanceFlood(movement);
  }

  /** No way from one cell to another costs less than this. */
  between(cell: number, goal: number): number {
    const { tables, terrain } = this.movement;
    const { landmarks } = tables.arrays;
    let widest = 0;
    for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
      const gap = Math.abs(landmarks[cell * LANDMARK_COUNT + landmark] - landmarks[goal * LANDMARK_COUNT + landmark]);
      if (gap > widest && landmark !== this.skipped) widest = gap;
    }
    return (1 / this.scale) * widest + (terrain.costAt(goal) - terrain.costAt(cell)) / 2;
  }

  /** Builds and repairs for up to about this many expansions, and says whether the landmarks can be used. */
  update(expansions: number): boolean {
    const { edits } = this.movement.terrain;
    if (!edits.replay(this.version, (cell) => this.repairAround(cell))) this.job = this.startAgain();
    this.version = edits.version;
    const affordable = Math.min(expansions, this.repairCredit);
    const spent = affordable - this.repairs.run(affordable, this.scale);
    this.repairCredit -= spent;
    let left = this.repairs.queue.size === 0 ? expansions - spent : 0;
    for (; this.job && left > 0 && (!this.isBuilt || this.credit > 0); left -= EXPANSIONS_PER_PAUSE) {
      if (this.isBuilt) this.credit -= EXPANSIONS_PER_PAUSE;
      if (this.job.next().done) this.job = undefined;
    }
    return this.isBuilt && this.repairs.queue.size === 0;
  }

  /** Called after each search that asked for them, ready or not. */
  noteSearch(generated: number, cost: number, estimate: number): void {
    this.repairCredit = Math.min(this.repairCredit + generated / NODES_PER_CELL_WHEN_LOOSE, this.mostRepairCredit);
    if (!this.job) this.credit = 0;
    else this.credit += generated / (cost > estimate * LOOSE ? NODES_PER_CELL_WHEN_LOOSE : NODES_PER_CELL);
  }

  private repairAround(edited: number): void {
    const { shape, terrain } = this.movement;
    // A new wall lowers nothing, unless a thin wall beside it was taken down.
    for (const cell of terrain.open[edited] === 1 || terrain.thinWalls ? shape.blockAround(edited) : []) {
      for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        if ((this.complete >> landmark) & 1) this.repairs.expand(cell, landmark, this.scale);
        else if ((this.flooding >> landmark) & 1) this.flood.expand(cell, landmark, this.scale);
      }
    }
    this.looseCount = LANDMARK_COUNT;
    this.job ??= this.tighten();
  }

  private startAgain(): Job {
    this.movement.tables.reserve({ landmarks: this.movement.shape.cellCount * LANDMARK_COUNT });
    this.isBuilt = false;
    this.complete = this.flooding = this.looseCount = this.repairs.queue.size = this.flood.queue.size = 0;
    return this.build();
  }

  private *build(): Job {
    const lowest = Math.min(this.movement.costRange.lowest, Number.MAX_VALUE);
    let mean = Infinity;
    for (let trial = 0; trial < MOST_TRIALS && isSaturated(mean); trial++) {
      this.scale = FIRST_UNITS_PER_STEP / 8 ** trial / lowest;
      yield* this.place(0);
      mean = this.flood.meanDistance;
    }
    this.scale = fittingScale(this.scale, mean, lowest);
    for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) yield* this.place(landmark);
    this.isBuilt = true;
    yield* this.tighten();
  }

  private *tighten(): Job {
    for (let landmark = 0; this.looseCount > 0; landmark = (landmark + 1) % LANDMARK_COUNT) {
      yield;
      this.looseCount -= 1;
      yield* this.place(landmark);
    }
  }

  /** Each region gets a landmark of its own, at the cell that is farthest from its other landmarks. */
  private *place(landmark: number): Job {
    const { flood } = this;
    this.skipped = landmark;
    this.generation += 1;
    this.complete &= ~(1 << landmark);
    const farthest = new Map<number, { cell: number; distance: number }>();
    for (let first = 0; first < this.movement.shape.cellCount; first += CELLS_PER_PAUSE) {
      this.clear(landmark, first, farthest);
      yield;
    }
    this.flooding = 1 << landmark;
    flood.meanDistance = flood.expanded = 1;
    for (const { cell } of farthest.values()) flood.lower(cell * LANDMARK_COUNT + landmark, 0);
    while (flood.run(EXPANSIONS_PER_PAUSE, this.scale) === 0) yield;
    this.complete |= this.flooding;
    this.flooding = 0;
    this.skipped = -1;
  }

  /** Forgets some cells' distances to a landmark, and notes any that is the farthest so far in its region. */
  private clear(landmark: number, first: number, farthest: Map<number, { cell: number; distance: number }>): void {
    const { terrain, regions, tables } = this.movement;
    const { landmarks } = tables.arrays;
    const end = Math.min(first + CELLS_PER_PAUSE, terrain.open.length);
    for (let cell = first; cell < end; cell++) {
      landmarks[cell * LANDMARK_COUNT + landmark] = UNREACHED;
      if (terrain.open[cell] === 0) continue;
      let distance = UNREACHED;
      for (let other = 0; other < LANDMARK_COUNT; other++) {
        if ((this.complete >> other) & 1) distance = Math.min(distance, landmarks[cell * LANDMARK_COUNT + other]);
      }
      const region = regions.regionOf(cell);
      if (distance > (farthest.get(region)?.distance ?? -1)) farthest.set(region, { cell, distance });
    }
  }
}

/** Makes the next update build them from scratch. */
export function discardLandmarks(landmarks: Landmarks): void {
  landmarks.version = NEVER_BUILT;
}

/** In place of building a map's landmarks, takes a copy of distances that are consistent on the map as it is now. */
export function adoptLandmarks(movement: MovementCache, distances: Uint16Array, scale: number): void {
  const landmarks = Landmarks.of(movement);
  movement.tables.reserve({ landmarks: distances.length });
  movement.tables.arrays.landmarks.set(distances);
  landmarks.scale = scale;
  landmarks.version = movement.terrain.edits.version;
  landmarks.complete = 2 ** LANDMARK_COUNT - 1;
  landmarks.isBuilt = true;
}
