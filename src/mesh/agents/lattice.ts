/**
 * Lays squares over a mesh, each with room for one unit, so that crowds and groups can count and share out the ground.
 * Routes do not use them. A cell is a part of a square that hangs together, so floors above one another, and the two sides
 * of a wall that was built with the mesh, are different cells. Its number is made of the square's and that of its lowest
 * face, and needs no table.
 */
import type { Geometry, Target } from '../../agents/map.js';
import { badValue } from '../../core/errors.js';
import type { Point } from '../../core/types.js';
import { clipToBox } from '../build/clip.js';
import { faceCount, ringOf } from '../build/faces.js';
import { boxOf, distance, middleOf, type Ring, TOLERANCE, twiceArea } from '../geometry.js';
import type { Spot } from '../input.js';
import { nearestWithin, placesNear, spotOn } from '../surface/places.js';
import type { Surface } from '../surface/surface.js';
import { Plane, type Position } from './plane.js';
import { NO_POLYGON, Walkable } from './walkable.js';

/** A unit's radius, in cells. */
export const RADIUS = 0.35;
/** Half the side of a square, and enough that a point on its edge is in it. */
const HALF_SIDE = 0.5 + 1e-6;
/** The crowd holds positions in 32 bits. */
const MOST_CELLS_ACROSS = 2 ** 17;
/** A target's key tells the quarters of a cell apart. Two units in one quarter always overlap. */
const QUARTERS = 4;
const MOST_CENTRES_KEPT = 100_000;
const LEAST_AREA = 1e-9;

export interface MeshTarget extends Target {
  /** Undefined for the centre of the cell. */
  readonly position?: Position;
}

export class Lattice implements Geometry {
  readonly periodX = Infinity;
  readonly periodY = Infinity;
  readonly cellLength: number;
  readonly hasFloors: boolean;
  readonly plane: Plane;
  /** The mesh without blocking units. */
  readonly bare: Walkable;
  private readonly columns: number;
  private readonly rows: number;
  private readonly faceCount: number;
  private readonly centres = new Map<number, Position | undefined>();

  constructor(source: Surface, radius: number) {
    const { faces, scale, relief } = source.ground;
    const corners = Array.from(faces.xs, (x, edge) => ({ x, y: faces.ys[edge] }));
    const [left, top, right, bottom] = corners.length > 0 ? boxOf(corners) : [0, 0, 0, 0];
    this.cellLength = radius / RADIUS;
    this.hasFloors = relief !== undefined;
    const side = this.cellLength * scale;
    this.plane = new Plane({ x: left + side / 2, y: top + side / 2 }, side, scale, this.hasFloors);
    this.columns = Math.floor((right - left) / side) + 1;
    this.rows = Math.floor((bottom - top) / side) + 1;
    this.faceCount = Math.max(1, faceCount(faces));
    const most = Math.min(MOST_CELLS_ACROSS, Math.sqrt(Number.MAX_SAFE_INTEGER / QUARTERS / this.faceCount));
    if (Math.max(this.columns, this.rows) > most) {
      const least = (RADIUS * Math.max(right - left, bottom - top)) / scale / (most - 1);
      const fix = `That is too small for so wide a mesh. Give createAgents a radius of over ${least.toPrecision(2)}.`;
      throw badValue('too-large', 'The units have a radius of', radius, fix);
    }
    this.bare = new Walkable(source, this.plane);
  }

  /** Catches up with the user's mesh. */
  sync(): void {
    this.bare.sync(() => this.centres.clear());
  }

  /** The middle of a cell's square. */
  squareOf(cell: number): Point {
    const square = Math.floor(cell / this.faceCount);
    return { x: square % this.columns, y: Math.floor(square / this.columns) };
  }

  cellAt(face: number, { x, y }: Point): number {
    const column = Math.max(0, Math.min(Math.round(x), this.columns - 1));
    const row = Math.max(0, Math.min(Math.round(y), this.rows - 1));
    const faces = this.bare.facesAround(face, { x: column, y: row }, HALF_SIDE);
    return (row * this.columns + column) * this.faceCount + faces.reduce((a, b) => Math.min(a, b));
  }

  /** The cells of a face, or of a piece of it, in the squares at most this many from a point, across and down. */
  cellsOf(face: number, piece: Ring, { x, y }: Point, reach: number): number[] {
    const ring = piece.map((corner) => this.plane.fromUnits(corner));
    const [left, top, right, bottom] = boxOf(ring).map(Math.round);
    const cells: number[] = [];
    for (let row = Math.max(top, Math.ceil(y - reach)); row <= Math.min(bottom, y + reach); row++) {
      for (let column = Math.max(left, Math.ceil(x - reach)); column <= Math.min(right, x + reach); column++) {
        const square = { x: column, y: row };
        if (twiceArea(clipToSquare(ring, square)) > LEAST_AREA) cells.push(this.cellAt(face, square));
      }
    }
    return cells;
  }

  /** The middle of the cell's square if that is on the mesh, and otherwise of its largest piece. Undefined if it has none. */
  centre(cell: number): Position | undefined {
    const { centres } = this;
    if (centres.size > MOST_CENTRES_KEPT) centres.clear();
    if (!centres.has(cell)) centres.set(cell, this.findCentre(cell));
    return centres.get(cell);
  }

  /** The centre of any cell, open or not. */
  positionOf(cell: number): Position {
    return this.centre(cell) ?? this.bare.positionAt(cell % this.faceCount, this.squareOf(cell));
  }

  pointOf(cell: number): Point {
    return this.plane.toUser(this.positionOf(cell));
  }

  squaredDistance(from: number, to: number): number {
    const [a, b] = [this.squareOf(from), this.squareOf(to)];
    const rise = this.hasFloors ? this.positionOf(to).height - this.positionOf(from).height : 0;
    return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y) + rise * rise;
  }

  targetAt(point: Point, role: string): MeshTarget {
    const { bare, plane } = this;
    this.sync();
    const inUnits = spotOn(bare.surface, point, `The ${role}`);
    const spot = plane.fromUnits(inUnits);
    const position = this.onFloor(spot);
    if (position) return this.targetFor(position, point);
    const [nearest] = placesNear(bare.surface, [inUnits], () => true);
    return this.targetFor({ ...spot, face: nearest ? bare.faceOf(nearest.polygon) : 0 }, point);
  }

  centreOf(cell: number): MeshTarget {
    return { cell, key: cell * QUARTERS };
  }

  /** It has a `point` only if that is on the mesh. */
  targetBeside({ cell, position }: MeshTarget, offset: Point): MeshTarget {
    const from = this.positionOf(cell);
    const { x, y } = position ?? this.squareOf(cell);
    const spot = { x: x + offset.x, y: y + offset.y, height: from.height };
    const beside = this.onFloor(spot);
    if (beside && this.bare.holds(beside)) return this.targetFor(beside);
    return this.centreOf(this.cellAt(beside?.face ?? from.face, spot));
  }

  snap(point: Point): Point {
    return point;
  }

  hasRoomAt(cell: number): boolean {
    return distance(this.positionOf(cell), this.squareOf(cell)) <= 1 - 2 * RADIUS;
  }

  /** It leaves out the squares that the mesh does not reach. */
  cellsWithin(cell: number, reach: number): number[] {
    const { plane } = this;
    const { index, ground } = this.bare.surface;
    const square = this.squareOf(cell);
    const faces = reach < 1 ? [] : index.around(plane.toUnits(square), (reach + HALF_SIDE) * plane.unitsPerCell);
    const cells = new Set([
      cell,
      ...faces.flatMap((face) => this.cellsOf(face, ringOf(ground.faces, face), square, reach)),
    ]);
    return [...cells].filter((other) => this.squaredDistance(cell, other) <= reach * reach);
  }

  /** The spot on the floor nearest in height, and inside its polygon unless an obstacle is there. Undefined off the mesh. */
  onFloor(spot: Spot): Position | undefined {
    const { bare } = this;
    const { index, ground } = bare.surface;
    const inUnits = this.plane.toUnits(spot);
    let best: Position | undefined;
    let least = Infinity;
    for (const face of index.around(inUnits, TOLERANCE)) {
      if (distance(nearestWithin(ringOf(ground.faces, face), inUnits), inUnits) > TOLERANCE) continue;
      const polygon = bare.polygonAt(face, spot);
      const position = bare.positionAt(face, polygon === NO_POLYGON ? spot : bare.inside(polygon, spot));
      // On the edge of an obstacle, the open side wins.
      const gap = Math.abs(position.height - spot.height) + (polygon === NO_POLYGON ? RADIUS : 0);
      if (gap >= least) continue;
      best = position;
      least = gap;
    }
    return best;
  }

  targetFor(position: Position, given?: Point): MeshTarget {
    const cell = this.cellAt(position.face, position);
    const { x, y } = this.squareOf(cell);
    const quarter = (position.x > x ? 1 : 0) + (position.y > y ? 2 : 0);
    return { cell, key: cell * QUARTERS + quarter, point: this.plane.toUser(position, given), position };
  }

  private findCentre(cell: number): Position | undefined {
    const { bare, plane } = this;
    const { surface } = bare;
    const square = this.squareOf(cell);
    const faces = bare.facesAround(cell % this.faceCount, square, HALF_SIDE);
    for (const face of faces) {
      const polygon = bare.polygonAt(face, square);
      if (polygon !== NO_POLYGON) return bare.positionIn(polygon, square);
    }
    let centre: Position | undefined;
    let largest = LEAST_AREA;
    for (const polygon of faces.flatMap((face) => surface.polygonsOf(face))) {
      const ring = surface.polygons.ringOf(polygon).map((corner) => plane.fromUnits(corner));
      const piece = clipToSquare(ring, square);
      if (twiceArea(piece) <= largest) continue;
      largest = twiceArea(piece);
      centre = bare.positionAt(bare.faceOf(polygon), middleOf(piece));
    }
    return centre;
  }
}

function clipToSquare(ring: Ring, { x, y }: Point): Ring {
  return clipToBox(ring, [x - 0.5, y - 0.5, x + 0.5, y + 0.5]);
}
