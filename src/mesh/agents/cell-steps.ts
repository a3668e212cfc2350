/** Which cells of a mesh are open, and which are next to each other. Crowds and groups spread by these steps. */
import { cellsSurrounding, WIDEST_DOORWAY } from '../../agents/surround.js';
import type { Point } from '../../core/types.js';
import type { Steps } from '../../search/problem.js';
import { distance } from '../geometry.js';
import type { Spot } from '../input.js';
import { placesNear } from '../surface/places.js';
import { type Lattice, RADIUS } from './lattice.js';
import { NO_POLYGON, type Walkable } from './walkable.js';

const MOST_CELLS_KEPT = 50_000;

export class CellSteps {
  private readonly known = new Map<number, number[]>();
  private version = -1;

  constructor(
    private readonly lattice: Lattice,
    private readonly blocked: Walkable,
  ) {}

  isOpen(cell: number): boolean {
    return this.polygonIn(this.blocked, cell) !== NO_POLYGON;
  }

  stepsInto(cell: number, steps: Steps): void {
    steps.count = 0;
    for (const beside of this.besides(cell)) steps.add(beside, this.lengthOf(beside, cell));
  }

  lengthOf(from: number, to: number): number {
    return distance(this.lattice.squareOf(from), this.lattice.squareOf(to));
  }

  /** The cells that could stand side by side across a step. */
  widthOf(from: number, to: number): number {
    const { blocked, lattice } = this;
    const [start, end] = [lattice.squareOf(from), lattice.squareOf(to)];
    const centre = lattice.positionOf(to);
    const polygon = this.polygonIn(blocked, to);
    if (polygon === NO_POLYGON) return 0;
    const room = (dx: number, dy: number): number =>
      WIDEST_DOORWAY *
      blocked.walk(polygon, centre, { x: centre.x + WIDEST_DOORWAY * dx, y: centre.y + WIDEST_DOORWAY * dy }).share;
    const across = start.y === end.y ? Infinity : room(1, 0) + room(-1, 0);
    const down = start.x === end.x ? Infinity : room(0, 1) + room(0, -1);
    const width = Math.max(1, Math.round(Math.min(across, down) + 2 * RADIUS));
    return width > WIDEST_DOORWAY ? Infinity : width;
  }

  /** The open cells round the blocking units that stand on a cell. None if it is open, or a real wall. */
  aroundBlockers(start: number): number[] {
    if (this.isOpen(start)) return [];
    return cellsSurrounding(
      start,
      (cell) => this.neighboursIn(this.lattice.bare, cell),
      (cell) => !this.isOpen(cell),
    );
  }

  /** An open cell beside each of the free places that are nearest a spot. */
  openCellsNear(spot: Spot): number[] {
    const { blocked } = this;
    const { surface, plane } = blocked;
    return placesNear(surface, [plane.spotInUnits(spot)], () => true).flatMap(
      (place) => this.openCellBeside(place.polygon, plane.fromUnits(place)) ?? [],
    );
  }

  /** The open cell whose centre is nearest a point in a polygon, among those round it. */
  openCellBeside(polygon: number, point: Point): number | undefined {
    const gapTo = (cell: number): number => distance(point, this.lattice.positionOf(cell));
    const square = { x: Math.round(point.x), y: Math.round(point.y) };
    return this.cellsRound(this.blocked, polygon, square).sort((one, other) => gapTo(one) - gapTo(other))[0];
  }

  private besides(cell: number): number[] {
    const { known, blocked } = this;
    if (this.version !== blocked.surface.version || known.size > MOST_CELLS_KEPT) known.clear();
    this.version = blocked.surface.version;
    const besides = known.get(cell) ?? this.neighboursIn(blocked, cell);
    known.set(cell, besides);
    return besides;
  }

  private neighboursIn(ground: Walkable, cell: number): number[] {
    const first = this.polygonIn(ground, cell);
    if (first === NO_POLYGON) return [];
    return this.cellsRound(ground, first, this.lattice.squareOf(cell)).filter((other) => other !== cell);
  }

  /** The cells of a square and the eight round it whose centres can be reached from a polygon without leaving those. */
  private cellsRound(ground: Walkable, first: number, square: Point): number[] {
    const { polygons } = ground.around(first, square, 1.5);
    const near = polygons.flatMap((polygon) =>
      this.lattice.cellsOf(ground.faceOf(polygon), ground.surface.polygons.ringOf(polygon), square, 1),
    );
    return [...new Set(near)].filter((cell) => polygons.includes(this.polygonIn(ground, cell)));
  }

  private polygonIn(ground: Walkable, cell: number): number {
    const centre = this.lattice.centre(cell);
    return centre ? ground.polygonAt(centre.face, centre) : NO_POLYGON;
  }
}
