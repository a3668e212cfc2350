/** Which cells of a mesh are open, and which are next to each other. Crowds and groups spread by these steps. */
import { cellsSurrounding, WIDEST_DOORWAY } from '../../agents/surround.js';
import type { Steps } from '../../search/problem.js';
import { distance } from '../geometry.js';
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

  private besides(cell: number): number[] {
    const { known, blocked } = this;
    if (this.version !== blocked.surface.version || known.size > MOST_CELLS_KEPT) known.clear();
    this.version = blocked.surface.version;
    const besides = known.get(cell) ?? this.neighboursIn(blocked, cell);
    known.set(cell, besides);
    return besides;
  }

  /** The cells of the eight squares round whose centres can be reached without leaving those squares. */
  private neighboursIn(ground: Walkable, cell: number): number[] {
    const { lattice } = this;
    const first = this.polygonIn(ground, cell);
    if (first === NO_POLYGON) return [];
    const square = lattice.squareOf(cell);
    const { polygons } = ground.around([first], square, 1.5);
    const near = polygons.flatMap((polygon) =>
      lattice.cellsOf(ground.faceOf(polygon), ground.surface.polygons.ringOf(polygon), square, 1),
    );
    return [...new Set(near)].filter((other) => other !== cell && polygons.includes(this.polygonIn(ground, other)));
  }

  private polygonIn(ground: Walkable, cell: number): number {
    const centre = this.lattice.centre(cell);
    return centre ? ground.polygonAt(centre.face, centre) : NO_POLYGON;
  }
}
