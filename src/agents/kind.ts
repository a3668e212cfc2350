import type { MovementOptions } from '../core/types.js';
import { MovementCache } from '../grid/derived/movement-cache.js';
import { QueryView } from '../grid/derived/query-view.js';
import { UnitTerrain } from '../grid/derived/unit-terrain.js';
import type { Terrain } from '../grid/map/terrain.js';
import { GridEngine } from '../grid/search/engine.js';

/** A body cannot squeeze between two corners, and goes round a single one. */
const MOVEMENT: MovementOptions = { diagonal: 'no-obstacles' };

/**
 * The map as units of one size and one table of costs meet it. It is a private copy: what finders have learnt about a
 * map changes how long a search takes, so sharing would let one player's own queries put a lockstep game out of step.
 */
export class Kind {
  readonly movement: MovementCache;
  readonly view: QueryView;
  readonly engine: GridEngine;
  /** The cells at and around the latest edits; undefined after more than can be listed. */
  edited: Set<number> | undefined;
  /** The version of the copy that the units have been told of. */
  version: number;
  private readonly copy: UnitTerrain;

  constructor(
    source: Terrain,
    readonly size: number,
    costs: NonNullable<MovementOptions['costs']>,
  ) {
    this.copy = new UnitTerrain(source, size, costs);
    this.movement = MovementCache.of(this.copy.terrain, MOVEMENT);
    this.view = new QueryView(this.movement);
    this.engine = new GridEngine(this.copy.terrain, MOVEMENT);
    this.version = this.sync();
  }

  sync(): number {
    this.copy.sync();
    return this.movement.sync();
  }

  /** Says whether the map has changed for this kind since the last call, and notes where in `edited`. */
  collectEdits(): boolean {
    const since = this.version;
    this.version = this.sync();
    if (this.version === since) return false;
    const edited = new Set<number>();
    const isListed = this.movement.terrain.edits.replay(since, (centre) => {
      for (const cell of this.movement.shape.blockAround(centre)) edited.add(cell);
    });
    this.edited = isListed ? edited : undefined;
    return true;
  }

  /** The steps out of a cell that can be taken back. A unit that is jostled only along these never loses its route. */
  twoWayExits(cell: number): number {
    const { movement, view } = this;
    return movement.terrain.oneWayCount === 0 ? movement.moves.legal[cell] : view.exits(cell) & view.entrances(cell);
  }
}
