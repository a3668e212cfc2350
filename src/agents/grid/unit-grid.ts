import type { MovementOptions } from '../../core/types.js';
import { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { UnitTerrain } from '../../grid/derived/unit-terrain.js';
import { Terrain } from '../../grid/map/terrain.js';
import { Edits } from '../edits.js';
import type { Footprint } from '../map.js';

/**
 * A grid as one kind of unit meets it, with and without the units that block. Both are private copies. What finders have
 * cached about a map changes how long a search takes, so sharing would let one player's own queries put a lockstep game
 * out of step.
 */
export class UnitGrid {
  /** A body cannot squeeze between two corners, and goes round a single one. */
  readonly movement: MovementOptions;
  readonly terrain: Terrain;
  readonly view: QueryView;
  readonly withoutBlockers: QueryView;
  /** The footprints that are open for now. */
  lifted: readonly Footprint[] = [];
  private readonly copy: UnitTerrain;
  /** For each position, how many blocked cells a unit would cover there, and how many of those are lifted. */
  private readonly blocks = new Map<number, number>();
  private readonly lifts = new Map<number, number>();
  private version: number;
  private uncollected: Edits | undefined = undefined;

  constructor(
    source: Terrain,
    private readonly size: number,
    costs: NonNullable<MovementOptions['costs']>,
  ) {
    this.movement = source.shape.isSquare ? { diagonal: 'no-obstacles' } : {};
    this.copy = new UnitTerrain(source, size, costs);
    this.copy.sync();
    this.terrain = new Terrain(source.shape);
    this.view = new QueryView(MovementCache.of(this.terrain, this.movement));
    this.withoutBlockers = new QueryView(MovementCache.of(this.copy.terrain, this.movement));
    this.version = this.withoutBlockers.movement.sync();
    this.copyAll();
    this.view.movement.sync();
  }

  collectEdits(): Edits | undefined {
    this.sync();
    const edits = this.uncollected;
    this.uncollected = undefined;
    return edits;
  }

  sync(): void {
    this.copy.sync();
    const since = this.version;
    this.version = this.withoutBlockers.movement.sync();
    if (this.version !== since) {
      this.shareSides();
      if (!this.copy.terrain.edits.replay(since, (cell) => this.copyEdit(cell))) {
        this.copyAll();
        this.edits.isEverywhere = true;
      }
    }
    this.view.movement.sync();
  }

  isBlocked(position: number): boolean {
    return this.blocks.has(position);
  }

  /** It takes effect at the next `sync`. */
  block(footprint: Footprint, change: number): void {
    for (const position of this.count(this.blocks, footprint, change)) {
      if (this.withoutBlockers.isOpen(position)) this.record(position, change < 0);
    }
  }

  without<Result>(footprints: readonly Footprint[], work: () => Result): Result {
    this.lift(footprints, 1);
    this.lifted = footprints;
    const result = work();
    this.lifted = [];
    this.lift(footprints, -1);
    return result;
  }

  /** The positions that stay shut while some footprints are open. Undefined if none is open. */
  listStillShut(): number[] | undefined {
    return this.lifts.size > 0 ? [...this.blocks.keys()].filter((position) => this.isShut(position)) : undefined;
  }

  private lift(footprints: readonly Footprint[], change: number): void {
    for (const footprint of footprints) this.count(this.lifts, footprint, change);
    if (footprints.length > 0) this.view.movement.sync();
  }

  private isShut(position: number): boolean {
    return (this.blocks.get(position) ?? 0) > (this.lifts.get(position) ?? 0);
  }

  private get edits(): Edits {
    this.uncollected ??= new Edits();
    return this.uncollected;
  }

  /** Returns the positions in which a unit would cover a cell of the footprint. */
  private count(counts: Map<number, number>, footprint: Footprint, change: number): Set<number> {
    const { shape } = this.terrain;
    const positions = new Set<number>();
    for (const cell of footprint) {
      const { x, y } = shape.pointOf(cell);
      shape.forEachIn(x - this.size + 1, x, y - this.size + 1, y, (position) => positions.add(position));
    }
    for (const position of positions) {
      const count = (counts.get(position) ?? 0) + change;
      if (count === 0) counts.delete(position);
      else counts.set(position, count);
      this.copyCost(position);
    }
    return positions;
  }

  private copyCost(position: number): void {
    this.terrain.setCost(position, this.isShut(position) ? Infinity : this.copy.terrain.costAt(position));
  }

  private copyEdit(cell: number): void {
    const { terrain } = this;
    const before = terrain.costAt(cell);
    const cost = this.copy.terrain.costAt(cell);
    // An edit that leaves the cost alone, or may have, is to a thin wall, a one-way cell or a portal.
    const hasSides = terrain.thinWalls ?? terrain.barred ?? terrain.portals;
    this.copyCost(cell);
    if (terrain.costAt(cell) === before) terrain.edits.record(cell);
    this.record(cell, cost < before || (cost < Infinity && hasSides !== undefined));
  }

  private copyAll(): void {
    const { terrain, copy } = this;
    terrain.open.set(copy.terrain.open);
    terrain.costs = copy.terrain.costs?.slice();
    terrain.edits.recordAll();
    this.shareSides();
    for (const position of this.blocks.keys()) this.copyCost(position);
  }

  /** Blocking changes costs alone, so the rest need not be copied. */
  private shareSides(): void {
    const { terrain } = this;
    const bare = this.copy.terrain;
    terrain.thinWalls = bare.thinWalls;
    terrain.thinWallCount = bare.thinWallCount;
    terrain.barred = bare.barred;
    terrain.oneWayCount = bare.oneWayCount;
    terrain.portals = bare.portals;
  }

  private record(edited: number, mayOpen: boolean): void {
    const { edits } = this;
    for (const cell of this.terrain.cellsAffectedBy(edited)) edits.add(cell);
    if (mayOpen) edits.openings.add(edited);
  }
}
