import { NEVER_BUILT } from '../../core/edit-log.js';
import { Workspace } from '../../core/frontier.js';
import { unsupported } from '../../core/options.js';
import type { DiagonalRule, MovementOptions } from '../../core/types.js';
import { Tables } from '../kernel/tables.js';
import type { Shape } from '../map/shape.js';
import type { Terrain } from '../map/terrain.js';
import { AvoidedCells } from './avoided-cells.js';
import { CostRange } from './cost-range.js';
import { Moves } from './moves.js';
import { RecentlyUsed } from './recently-used.js';
import { Regions } from './regions.js';
import { UnitTerrain } from './unit-terrain.js';

/** Finders keep their own cache alive. For `findPath`, a map starts with room for about this many cells' worth. */
const CELLS_CACHED = 2 ** 24;
const FEWEST_CACHED = 16;
const MOST_CACHED_AT_FIRST = 256;
const cachesByMap = new WeakMap<Terrain, RecentlyUsed<MovementCache>>();

/** All that is worked out from a map for one way of moving over it. Call `sync` before reading any of it. */
export class MovementCache {
  readonly shape: Shape;
  /** The map as this unit meets it. */
  readonly terrain: Terrain;
  readonly moves: Moves;
  readonly costRange: CostRange;
  readonly tables: Tables;
  readonly avoided: AvoidedCells;
  /** The directions to list first. Ties go to the last, so where diagonals cost no more, paths would otherwise zigzag. */
  readonly early: number;
  /**
   * The objects of the latest search of each kind. When a full collection finds no instance of a class, V8 throws away
   * the code that it optimised for it, and the next queries run up to ten times slower.
   */
  readonly keptAlive = new Map<unknown, unknown>();
  private readonly unit: UnitTerrain | undefined;
  private builtRegions: Regions | undefined = undefined;
  private headingWorkspace: Workspace | undefined = undefined;
  private version = NEVER_BUILT;

  /** The cache that everything moving this way on this map shares. */
  static of(source: Terrain, options: MovementOptions): MovementCache {
    const { diagonal = 'never', size = 1, costs, diagonalCost = Math.SQRT2 } = options;
    const isUsual = size === 1 && !costs && diagonalCost === Math.SQRT2;
    const key = isUsual ? diagonal : `${diagonal} ${diagonalCost} ${size} ${Object.entries(costs ?? {})}`;
    let caches = cachesByMap.get(source);
    if (!caches) {
      caches = new RecentlyUsed(
        Math.max(FEWEST_CACHED, Math.min(MOST_CACHED_AT_FIRST, CELLS_CACHED / source.open.length)),
      );
      cachesByMap.set(source, caches);
    }
    return (
      caches.get(key) ??
      caches.add(key, new MovementCache(source, diagonal, diagonalCost, size, costs, caches.any?.workspace))
    );
  }

  private constructor(
    source: Terrain,
    readonly diagonal: DiagonalRule,
    readonly diagonalCost: number,
    readonly size: number,
    costs: MovementOptions['costs'],
    readonly workspace: Workspace = new Workspace(source.open.length),
  ) {
    this.shape = source.shape;
    if (size > 1 && !this.shape.isSquare) throw unsupported(`The layout ${this.shape.layout}`, 'size');
    const diagonalOption = diagonal !== 'never' ? 'diagonal' : diagonalCost !== Math.SQRT2 && 'diagonalCost';
    if (diagonalOption && this.shape.isHex) {
      throw unsupported('A hexagonal map', diagonalOption, 'All six neighbours share an edge, so leave it out.');
    }
    this.early = diagonalCost === 1 ? this.shape.corners : 0;
    this.unit = size > 1 || costs ? new UnitTerrain(source, size, costs ?? {}) : undefined;
    this.terrain = this.unit?.terrain ?? source;
    this.moves = new Moves(this.terrain, diagonal);
    this.costRange = new CostRange(this.terrain);
    this.tables = new Tables(this.shape, diagonal === 'never', diagonalCost);
    this.avoided = new AvoidedCells(this.shape, this.tables);
  }

  get regions(): Regions {
    this.builtRegions ??= new Regions(this.shape, this.moves.legal);
    return this.builtRegions;
  }

  /** For searches whose nodes are a cell and a heading: one of eight, or none. */
  get workspaceWithHeadings(): Workspace {
    this.headingWorkspace ??= new Workspace(this.shape.cellCount * 9);
    return this.headingWorkspace;
  }

  /** The length of a step: 1 across an edge, more across a corner. */
  lengthOf(direction: number): number {
    return (this.shape.corners >> direction) & 1 ? this.diagonalCost : 1;
  }

  /** Catches up with the map's edits, and returns the version of `terrain` that it now matches. */
  sync(): number {
    this.unit?.sync();
    const { edits } = this.terrain;
    if (this.version !== edits.version) this.catchUp();
    this.version = edits.version;
    return this.version;
  }

  private catchUp(): void {
    if (this.terrain.edits.replay(this.version, (cell) => this.updateAround(cell))) return;
    this.moves.rebuild();
    this.costRange.rebuild();
    this.builtRegions = undefined;
  }

  private updateAround(edited: number): void {
    this.costRange.update(edited);
    const { legal } = this.moves;
    for (const cell of this.shape.blockAround(edited)) {
      const before = legal[cell];
      legal[cell] = this.moves.compute(cell, 0);
      this.builtRegions?.update(cell, before);
    }
  }
}
