import type { Searchable, Task } from '../../core/engine.js';
import { unsupported } from '../../core/options.js';
import type { MovementOptions, PathResult, Point } from '../../core/types.js';
import { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { UnitTerrain } from '../../grid/derived/unit-terrain.js';
import { CostField } from '../../grid/fields/cost-field.js';
import type { Shape } from '../../grid/map/shape.js';
import { terrainOf } from '../../grid/path/walkable.js';
import { GridEngine } from '../../grid/search/engine.js';
import type { AgentMap, Body, Field, MapFactory } from '../map.js';
import { directionOfStep, GridBody } from './grid-body.js';

/** A body cannot squeeze between two corners, and goes round a single one. */
const MOVEMENT: MovementOptions = { diagonal: 'no-obstacles' };

/** Throws unless the map is made of square cells. */
export function gridMapFactory(map: Searchable<Point>): MapFactory {
  const terrain = terrainOf(map, 'createAgents');
  const { isSquare, layout } = terrain.shape;
  if (isSquare) return (size, costs) => new GridMap(new UnitTerrain(terrain, size, costs), size);
  throw unsupported('createAgents', { option: 'layout', value: layout }, 'Move units by flowField or findPath there.');
}

/**
 * It works on a private copy of the grid. What finders have cached about a map changes how long a search takes, so
 * sharing would let one player's own queries put a lockstep game out of step.
 */
class GridMap implements AgentMap {
  readonly shape: Shape;
  readonly view: QueryView;
  edited: Set<number> | undefined;
  version: number;
  private readonly engine: GridEngine;

  constructor(
    private readonly copy: UnitTerrain,
    readonly size: number,
  ) {
    this.shape = copy.terrain.shape;
    this.view = new QueryView(MovementCache.of(copy.terrain, MOVEMENT));
    this.engine = new GridEngine(copy.terrain, MOVEMENT);
    this.version = this.sync();
  }

  get lowestCost(): number {
    return this.view.movement.costRange.lowest;
  }

  collectEdits(): boolean {
    const since = this.version;
    this.version = this.sync();
    if (this.version === since) return false;
    const edited = new Set<number>();
    const isListed = this.copy.terrain.edits.replay(since, (centre) => {
      for (const cell of this.shape.blockAround(centre)) edited.add(cell);
    });
    this.edited = isListed ? edited : undefined;
    return true;
  }

  costAt(cell: number): number {
    return this.copy.terrain.costAt(cell);
  }

  canStep(from: number, to: number): boolean {
    return ((this.view.exits(from) >> directionOfStep(this.shape, from, to)) & 1) === 1;
  }

  stepLength(from: number, to: number): number {
    const apart = Math.abs(to - from);
    return apart === 1 || apart === this.shape.stride ? 1 : Math.SQRT2;
  }

  cellNear(point: Point, role: string): number {
    if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) return this.shape.checkedPoint(point, role);
    return this.shape.checkedCell(Math.round(point.x), Math.round(point.y), role);
  }

  placeBody(position: Point): Body | undefined {
    const cell = this.cellNear(position, 'position');
    this.sync();
    return this.view.isOpen(cell) ? new GridBody(this, this.view, position.x, position.y) : undefined;
  }

  createField(target: number): Field {
    return new CostField(this.view.movement, [target]);
  }

  beginSearch(from: number, to: number): Task<PathResult> {
    return this.engine.begin(this.shape.pointOf(from), [this.shape.pointOf(to)], {});
  }

  private sync(): number {
    this.copy.sync();
    return this.view.movement.sync();
  }
}
