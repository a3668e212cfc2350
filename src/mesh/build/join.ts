/** Turns polygons made elsewhere into faces. They may wind either way, be concave or flat, and meet in T-junctions. */
import type { Point } from '../../core/types.js';
import { BoxIndex, isConvex, type Ring, shareAlong, TOLERANCE, twiceArea } from '../geometry.js';
import { type Faces, gatherFaces, WALL } from './faces.js';
import { mergeFaces } from './merge.js';
import { pointsAlong } from './snap.js';
import { trianglesOf } from './triangulate.js';

export interface PolygonList {
  readonly points: Ring;
  /** The points of each polygon. Where more than two share an edge, the earlier ones are joined. */
  readonly polygons: readonly (readonly number[])[];
  /** Pairs of points whose edge is a wall, even between two polygons. */
  readonly walls?: readonly (readonly [number, number])[];
  /** Of each point, in the units of `points`. */
  readonly heights?: readonly number[];
  /** How far from an edge a point may be and still be on it. */
  readonly reach?: number;
}

interface Piece {
  readonly corners: readonly number[];
  readonly source: number;
}

/** `sources` lists the polygons that each face was made from. */
export function joinPolygons(list: PolygonList): { faces: Faces; sources: number[][] } {
  const joiner = new Joiner(list);
  const upright = list.polygons.flatMap((corners, source) => {
    const area = twiceArea(joiner.ringOf(corners));
    return area === 0 ? [] : { corners: area > 0 ? corners : corners.toReversed(), source };
  });
  const pieces = joiner.withJunctions(upright).flatMap((piece) => joiner.convexParts(piece));
  const starts = pieces.flatMap(({ corners }) => corners);
  let edge = 0;
  const rings = pieces.map(({ corners }) => corners.map(() => edge++));
  const { faces, members } = mergeFaces(gatherFaces(rings, (at) => list.points[starts[at]], joiner.twinsOf(pieces)));
  return { faces, sources: members.map((group) => [...new Set(group.map((piece) => pieces[piece].source))]) };
}

class Joiner {
  private readonly walls: ReadonlySet<number>;

  constructor(private readonly list: PolygonList) {
    this.walls = new Set(list.walls?.flatMap(([a, b]) => [this.keyOf(a, b), this.keyOf(b, a)]));
  }

  ringOf(corners: readonly number[]): Point[] {
    return corners.map((corner) => this.list.points[corner]);
  }

  twinsOf(pieces: readonly Piece[]): number[] {
    const waiting = new Map<number, number>();
    const twins: number[] = [];
    forEachEdge(pieces, (from, to, edge) => {
      const twin = waiting.get(this.keyOf(to, from)) ?? WALL;
      const key = this.keyOf(from, to);
      twins.push(twin);
      if (twin !== WALL) {
        twins[twin] = edge;
        waiting.delete(this.keyOf(to, from));
      } else if (!waiting.has(key) && !this.walls.has(key)) waiting.set(key, edge);
    });
    return twins;
  }

  /** Splits each edge that has no twin where another such edge ends on it. */
  withJunctions(pieces: readonly Piece[]): readonly Piece[] {
    const { points, heights, reach = TOLERANCE } = this.list;
    const twins = this.twinsOf(pieces);
    const looseEdges = new Set<number>();
    const looseEnds = new Set<number>();
    forEachEdge(pieces, (from, to, edge) => {
      if (twins[edge] !== WALL || this.walls.has(this.keyOf(from, to))) return;
      looseEdges.add(this.keyOf(from, to));
      looseEnds.add(from).add(to);
    });
    if (looseEdges.size === 0) return pieces;
    const index = BoxIndex.ofPoints(points);
    const isLevel = (from: number, to: number, point: number): boolean => {
      if (!heights) return true;
      const share = shareAlong(points[from], points[to], points[point]);
      return Math.abs(heights[from] + (heights[to] - heights[from]) * share - heights[point]) <= reach;
    };
    return pieces.map(({ corners, source }) => ({
      source,
      corners: corners.flatMap((from, at) => {
        const to = corners[(at + 1) % corners.length];
        if (!looseEdges.has(this.keyOf(from, to))) return from;
        const isJunction = (point: number): boolean =>
          looseEnds.has(point) && !corners.includes(point) && isLevel(from, to, point);
        return [from, ...pointsAlong(points, index, from, to, reach).filter(isJunction)];
      }),
    }));
  }

  convexParts(piece: Piece): Piece[] {
    const ring = this.ringOf(piece.corners);
    if (isConvex(ring)) return [piece];
    return trianglesOf(ring).map((triangle) => ({
      corners: triangle.map((at) => piece.corners[at]),
      source: piece.source,
    }));
  }

  private keyOf(from: number, to: number): number {
    return from * this.list.points.length + to;
  }
}

function forEachEdge(pieces: readonly Piece[], visit: (from: number, to: number, edge: number) => void): void {
  let edge = 0;
  for (const { corners } of pieces) {
    for (let at = 0; at < corners.length; at++) visit(corners[at], corners[(at + 1) % corners.length], edge++);
  }
}
