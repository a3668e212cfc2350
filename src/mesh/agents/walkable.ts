/**
 * A private copy of a mesh, for bodies to move over. What finders have cached about a mesh changes how long a search
 * takes, so sharing would let one player's own queries put a lockstep game out of step. Lengths are in the agents' plane.
 */
import type { Point } from '../../core/types.js';
import { WALL } from '../build/faces.js';
import { between, distance, lengthOf, middleOf, TOLERANCE } from '../geometry.js';
import type { Spot } from '../input.js';
import { nearestWithin } from '../surface/places.js';
import { type Obstacle, Surface } from '../surface/surface.js';
import type { Plane, Position } from './plane.js';

export const NO_POLYGON = -1;
/** Bodies and targets are kept this far inside their polygons, so that rounding cannot put them beyond a wall. */
const SKIN = 1e-5;
/** Two points at one place, as seen from above, are on the same floor if they differ in height by less than this. */
const SAME_FLOOR = 0.5;

/** How a straight walk ends. */
export interface Walk {
  readonly polygon: number;
  /** How much of it can be walked, from 0 to 1. */
  readonly share: number;
  /** The edge that stops it, if one does. */
  readonly wall: number | undefined;
}

export class Walkable {
  readonly surface: Surface;
  private readonly copied = new Map<number, Obstacle>();
  private sourceVersion = -1;

  constructor(
    private readonly source: Surface,
    readonly plane: Plane,
  ) {
    this.surface = new Surface(source.ground);
    this.sync();
  }

  /** Copies the edits to the user's mesh, and reports each. */
  sync(onEdit?: (obstacle: Obstacle, isRemoved: boolean) => void): void {
    const { source, surface, copied } = this;
    if (this.sourceVersion === source.version) return;
    this.sourceVersion = source.version;
    for (const [id, obstacle] of copied) {
      if (source.obstacles.has(id)) continue;
      copied.delete(id);
      surface.removeObstacle(id);
      onEdit?.(obstacle, true);
    }
    for (const [id, obstacle] of source.obstacles) {
      if (copied.has(id)) continue;
      copied.set(id, obstacle);
      surface.addObstacle(obstacle, id);
      onEdit?.(obstacle, false);
    }
  }

  faceOf(polygon: number): number {
    return this.surface.polygons.faces[polygon];
  }

  heightAt(face: number, point: Point): number {
    const { plane } = this;
    return (this.surface.ground.relief?.heightAt(face, plane.toUnits(point)) ?? 0) / plane.unitsPerCell;
  }

  positionAt(face: number, { x, y }: Point): Position {
    return { x, y, height: this.heightAt(face, { x, y }), face };
  }

  /** The nearest position that is safely inside a polygon. */
  positionIn(polygon: number, point: Point): Position {
    return this.positionAt(this.faceOf(polygon), this.inside(polygon, point));
  }

  /** The polygon of a face that holds a point, or `NO_POLYGON`. */
  polygonAt(face: number, point: Point): number {
    const { surface } = this;
    const inUnits = this.plane.toUnits(point);
    for (const polygon of surface.polygonsOf(face)) {
      if (surface.polygons.isFarFrom(polygon, inUnits)) continue;
      if (this.roomAround(polygon, point) >= 0) return polygon;
      const nearest = nearestWithin(surface.polygons.ringOf(polygon), inUnits);
      if (distance(nearest, inUnits) <= TOLERANCE) return polygon;
    }
    return NO_POLYGON;
  }

  holds(position: Position): boolean {
    return this.polygonAt(position.face, position) !== NO_POLYGON;
  }

  /** The nearest point that is safely inside a polygon. It is the point itself if that is. */
  inside(polygon: number, point: Point): Point {
    if (this.roomAround(polygon, point) > SKIN / 4) return point;
    const { plane } = this;
    const ring = this.surface.polygons.ringOf(polygon);
    const [nearest, middle] = [nearestWithin(ring, plane.toUnits(point)), middleOf(ring)];
    const share = Math.min(0.5, (SKIN * plane.unitsPerCell) / distance(nearest, middle));
    return plane.fromUnits(between(nearest, middle, share));
  }

  /** Half the side of the largest square round a point that fits in a polygon. It is negative outside. */
  roomAround(polygon: number, point: Point): number {
    const { plane } = this;
    const { starts, xs, ys, nexts } = this.surface.polygons;
    const x = plane.unitsX(point.x);
    const y = plane.unitsY(point.y);
    let room = Infinity;
    for (let edge = starts[polygon]; edge < starts[polygon + 1]; edge++) {
      const dx = xs[nexts[edge]] - xs[edge];
      const dy = ys[nexts[edge]] - ys[edge];
      room = Math.min(room, (dx * (y - ys[edge]) - dy * (x - xs[edge])) / (Math.abs(dx) + Math.abs(dy)));
    }
    return room / plane.unitsPerCell;
  }

  /** Follows a straight line from a point in a polygon. A vertex on the line counts as to its right, in every polygon. */
  walk(first: number, from: Point, to: Point): Walk {
    const { plane } = this;
    const { starts, xs, ys, nexts, twins, owners } = this.surface.polygons;
    const x = plane.unitsX(from.x);
    const y = plane.unitsY(from.y);
    const dx = plane.unitsX(to.x) - x;
    const dy = plane.unitsY(to.y) - y;
    if (dx === 0 && dy === 0) return { polygon: first, share: 1, wall: undefined };
    const isLeft = (edge: number): boolean => dx * (ys[edge] - y) - dy * (xs[edge] - x) > 0;
    for (let polygon = first; ; ) {
      let exit = starts[polygon];
      while (exit < starts[polygon + 1] && (isLeft(exit) || !isLeft(nexts[exit]))) exit += 1;
      if (exit === starts[polygon + 1]) return { polygon: first, share: 0, wall: undefined };
      const alongX = xs[nexts[exit]] - xs[exit];
      const alongY = ys[nexts[exit]] - ys[exit];
      const share = (alongY * (xs[exit] - x) - alongX * (ys[exit] - y)) / (alongY * dx - alongX * dy);
      if (share >= 1) return { polygon, share: 1, wall: undefined };
      if (twins[exit] === WALL) return { polygon, share: Math.max(0, share || 0), wall: exit };
      polygon = owners[twins[exit]];
    }
  }

  /** The polygon in which the straight walk to a spot ends, or `NO_POLYGON` if it is not clear or ends on another floor. */
  walkTo(first: number, from: Point, to: Spot): number {
    if (first === NO_POLYGON) return NO_POLYGON;
    const { polygon, share } = this.walk(first, from, to);
    const isThere = share === 1 && Math.abs(this.heightAt(this.faceOf(polygon), to) - to.height) < SAME_FLOOR;
    return isThere ? polygon : NO_POLYGON;
  }

  isInSight(from: Position, to: Spot): boolean {
    return this.walkTo(this.polygonAt(from.face, from), from, to) !== NO_POLYGON;
  }

  /** The way along an edge, of length 1. */
  directionOf(edge: number): Point {
    const [a, b] = this.surface.polygons.endsOf(edge);
    const length = lengthOf(b.x - a.x, b.y - a.y);
    return { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  }

  /** The polygons that can be reached from one without leaving a square, and whether a wall lies in it. */
  around(first: number, centre: Point, halfSide: number): { polygons: number[]; hasWall: boolean } {
    const { plane } = this;
    const { polygons: edges } = this.surface;
    const { starts, twins, owners } = edges;
    const inUnits = plane.toUnits(centre);
    const polygons = new Set([first]);
    let hasWall = false;
    for (const polygon of polygons) {
      for (let edge = starts[polygon]; edge < starts[polygon + 1]; edge++) {
        if (!entersSquare(edges, edge, edges.nexts[edge], inUnits, halfSide * plane.unitsPerCell)) continue;
        if (twins[edge] === WALL) hasWall = true;
        else polygons.add(owners[twins[edge]]);
      }
    }
    return { polygons: [...polygons], hasWall };
  }

  /** Likewise for faces, which take no account of obstacles. */
  facesAround(first: number, centre: Point, halfSide: number): number[] {
    const { plane, surface } = this;
    const { faces: edges } = surface.ground;
    const { starts, twins } = edges;
    const inUnits = plane.toUnits(centre);
    const faces = new Set([first]);
    for (const face of faces) {
      for (let edge = starts[face]; edge < starts[face + 1]; edge++) {
        const next = edge + 1 < starts[face + 1] ? edge + 1 : starts[face];
        if (twins[edge] === WALL || !entersSquare(edges, edge, next, inUnits, halfSide * plane.unitsPerCell)) continue;
        faces.add(surface.faceWith(twins[edge]));
      }
    }
    return [...faces];
  }
}

/** Whether the segment between the starts of two edges touches a square. In units. */
function entersSquare(
  { xs, ys }: { xs: Float64Array; ys: Float64Array },
  edge: number,
  next: number,
  centre: Point,
  halfSide: number,
): boolean {
  const dx = xs[next] - xs[edge];
  const dy = ys[next] - ys[edge];
  const x = xs[edge] + dx / 2 - centre.x;
  const y = ys[edge] + dy / 2 - centre.y;
  return (
    Math.abs(x) <= halfSide + Math.abs(dx) / 2 &&
    Math.abs(y) <= halfSide + Math.abs(dy) / 2 &&
    Math.abs(x * dy - y * dx) <= halfSide * (Math.abs(dx) + Math.abs(dy))
  );
}
