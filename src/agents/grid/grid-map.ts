import type { Searchable } from '../../core/engine.js';
import { WayfastError } from '../../core/errors.js';
import { unsupported } from '../../core/options.js';
import type { Point } from '../../core/types.js';
import type { QueryView } from '../../grid/derived/query-view.js';
import { CostField } from '../../grid/fields/cost-field.js';
import { anticlockwiseOf, clockwiseOf, firstOf } from '../../grid/map/directions.js';
import { terrainOf } from '../../grid/path/walkable.js';
import { GridEngine } from '../../grid/search/engine.js';
import { EditHistory, type Edits } from '../edits.js';
import type { AgentMap, Answer, Body, Footprint, Level, PathSearch, Route, SearchOptions, Target } from '../map.js';
import { cellsSurrounding, WIDEST_DOORWAY } from '../surround.js';
import { GridGeometry, NO_DIRECTION } from './geometry.js';
import { HEX_RADIUS, HexBody, isHexDoorway } from './hex-body.js';
import { FieldRoute, PathRoute } from './routes.js';
import { CLEARANCE, SquareBody } from './square-body.js';
import type { StepMap } from './stepping.js';
import { UnitGrid } from './unit-grid.js';

/** Throws unless the map is made of squares or hexagons. */
export function gridLevel(map: Searchable<Point>): Level {
  const terrain = terrainOf(map, 'createAgents');
  const { isSquare, isHex, layout } = terrain.shape;
  if (!isSquare && !isHex) {
    throw unsupported(
      'createAgents',
      { option: 'layout', value: layout },
      'Move units by flowField or findPath there.',
    );
  }
  const geometry = new GridGeometry(terrain.shape);
  const createMap: Level['createMap'] = (size, costs = {}) => {
    if (isHex && size > 1) throw unsupported(`The layout ${layout}`, 'size', 'A unit covers one hexagon.');
    return new GridMap(geometry, new UnitGrid(terrain, size, costs), size);
  };
  return { geometry, createMap };
}

class GridMap implements StepMap {
  readonly view: QueryView;
  readonly radius: number;
  readonly middle: number;
  readonly searchesBesideBlockers = false;
  readonly history = new EditHistory();
  readonly fields: NonNullable<AgentMap['fields']>;
  private readonly engine: GridEngine;
  private readonly engineWithoutBlockers: GridEngine;

  constructor(
    readonly geometry: GridGeometry,
    private readonly unitGrid: UnitGrid,
    readonly size: number,
  ) {
    this.view = unitGrid.view;
    this.radius = geometry.shape.isHex ? HEX_RADIUS : size / 2 - CLEARANCE;
    this.middle = (size - 1) / 2;
    this.fields = {
      cellCount: geometry.shape.cellCount,
      create: (goals) => new FieldRoute(this, new CostField(this.view.movement, goals), goals),
    };
    this.engine = new GridEngine(unitGrid.terrain, unitGrid.movement);
    this.engineWithoutBlockers = new GridEngine(unitGrid.withoutBlockers.movement.terrain, unitGrid.movement);
  }

  get userRadius(): number {
    return this.radius;
  }

  get leastPrice(): number {
    return this.unitGrid.terrain.portals ? 0 : this.view.movement.costRange.lowest;
  }

  collectEdits(): Edits | undefined {
    const edits = this.unitGrid.collectEdits();
    if (edits) this.history.add(edits);
    return edits;
  }

  costAt(cell: number): number {
    const { unitGrid } = this;
    // A unit that stands on a blocked cell still pays what the ground costs.
    return (unitGrid.terrain.open[cell] === 1 ? unitGrid.terrain : unitGrid.withoutBlockers.movement.terrain).costAt(
      cell,
    );
  }

  stepLength(from: number, to: number): number {
    const direction = this.geometry.directionOfStep(from, to, this.view.exits(from));
    return direction === NO_DIRECTION ? Infinity : this.view.movement.lengthOf(direction);
  }

  stepWidth(from: number, to: number): number {
    const { shape, moves } = this.view.movement;
    if (shape.isHex) return isHexDoorway(moves.legal[to], shape) ? 1 : Infinity;
    const step = this.geometry.directionOfStep(from, to, moves.legal[from]);
    if (step < 4) return this.widthAhead(from, step);
    return Math.min(this.widthAhead(from, clockwiseOf(step)), this.widthAhead(from, anticlockwiseOf(step)));
  }

  /** Counts the straight steps that can be taken side by side with this one. */
  private widthAhead(from: number, ahead: number): number {
    const { shape, moves } = this.view.movement;
    let width = 1;
    for (const turn of [clockwiseOf, anticlockwiseOf]) {
      for (let cell = from; (moves.legal[cell] >> turn(ahead)) & 1; cell = shape.neighbour(cell, turn(turn(ahead)))) {
        if (++width > WIDEST_DOORWAY) return Infinity;
      }
    }
    return width;
  }

  portalCost(from: number, to: number): number {
    const cost = this.unitGrid.terrain.portals?.exits.get(from)?.get(to);
    return cost !== undefined && this.view.isOpen(from) && this.view.isOpen(to) ? cost : Infinity;
  }

  cellsUnder(position: number): number[] {
    if (this.size === 1) return [position];
    const { shape } = this.geometry;
    const { x, y } = shape.pointOf(position);
    const cells: number[] = [];
    shape.forEachIn(x, x + this.size - 1, y, y + this.size - 1, (cell) => cells.push(cell));
    return cells;
  }

  targetOver(body: Body): Target {
    return this.geometry.centreOf(this.cellOver(body));
  }

  openCellsNear(centre: number): number[] {
    const { geometry } = this;
    let open: number[] = [];
    for (let distance = 0, count = 0; open.length === 0; distance = 2 * distance + 1) {
      const near = geometry.cellsWithin(centre, distance);
      if (near.length === count) break;
      count = near.length;
      open = near.filter((cell) => this.view.isOpen(cell));
    }
    const nearest = open.reduce((least, cell) => Math.min(least, geometry.squaredDistance(cell, centre)), Infinity);
    return open.filter((cell) => geometry.squaredDistance(cell, centre) === nearest);
  }

  private cellOver(body: Body): number {
    const { geometry, unitGrid } = this;
    const shift = body.map.middle - this.middle;
    if (shift === 0) return body.cell;
    const centred = geometry.cellAt(geometry.xOf(body.cell) + shift, geometry.yOf(body.cell) + shift);
    if (unitGrid.withoutBlockers.isOpen(centred)) return centred;
    const open = geometry.cellsWithin(centred, this.size - 1).filter((cell) => unitGrid.withoutBlockers.isOpen(cell));
    const distanceOf = (cell: number): number => geometry.squaredDistance(cell, centred);
    const overlapping = open.filter((cell) => this.cellsUnder(cell).includes(body.cell));
    return overlapping.sort((one, other) => distanceOf(one) - distanceOf(other))[0] ?? centred;
  }

  block(footprint: Footprint, change: number): void {
    this.unitGrid.block(footprint, change);
  }

  without<Result>(footprints: readonly Footprint[], work: () => Result): Result {
    return this.unitGrid.without(footprints, work);
  }

  cellsAroundBlockers(start: number): number[] {
    const { unitGrid } = this;
    const { shape } = this.geometry;
    if (this.view.isOpen(start)) return [];
    const neighboursOf = (cell: number): number[] => {
      const cells: number[] = [];
      for (let rest = unitGrid.withoutBlockers.entrances(cell) & shape.edges; rest !== 0; rest &= rest - 1) {
        cells.push(shape.neighbour(cell, firstOf(rest)));
      }
      return cells;
    };
    return cellsSurrounding(start, neighboursOf, (cell) => unitGrid.isBlocked(cell));
  }

  placeBody(position: Point): Body {
    const { geometry, unitGrid } = this;
    const cell = geometry.cellNear(position, 'position');
    unitGrid.sync();
    if (!unitGrid.withoutBlockers.isOpen(cell)) {
      const fault = `A unit of size ${this.size} cannot stand at (${position.x}, ${position.y}).`;
      const fix = 'Choose a place where every cell that it covers is open to it.';
      throw new WayfastError('invalid-point', `${fault} ${fix}`, { details: { value: position } });
    }
    const { x, y } = geometry.placeOf(position, cell);
    return new (geometry.shape.isHex ? HexBody : SquareBody)(this, geometry, unitGrid, cell, x, y);
  }

  routeToCentre({ cell }: Body): Route {
    return new PathRoute(this, [cell]);
  }

  beginSearch(_body: Body, from: number, goals: readonly number[], options: SearchOptions): PathSearch {
    const { shape } = this.geometry;
    const points = goals.map((goal) => shape.pointOf(goal));
    // The footprints are shut again before the search ends, so it avoids the other blockers on the map that has none.
    const avoid = this.unitGrid.listStillShut()?.map((position) => shape.pointOf(position));
    const engine = avoid ? this.engineWithoutBlockers : this.engine;
    return new GridSearch(engine.begin(shape.pointOf(from), points, { ...options, avoid }), this, this.unitGrid.lifted);
  }
}

class GridSearch implements PathSearch {
  constructor(
    private readonly task: ReturnType<GridEngine['begin']>,
    private readonly map: GridMap,
    private readonly lifted: readonly Footprint[],
  ) {}

  get expanded(): number {
    return this.task.stats.expanded;
  }

  run(expansions: number): boolean {
    return this.task.run(expansions);
  }

  finish(): Answer | undefined {
    const { map } = this;
    const path = this.task.result().path.map(({ x, y }) => map.geometry.shape.cellAt(x, y));
    if (path.length === 0) return undefined;
    return { route: map.without(this.lifted, () => new PathRoute(map, path)), end: path[path.length - 1] };
  }
}
