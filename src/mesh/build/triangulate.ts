/** Fills the part of a drawing that its rings wind round with a constrained Delaunay triangulation. */
import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import type { Point } from '../../core/types.js';
import { boxOf, type Ring } from '../geometry.js';
import { type Faces, faceCount, gatherFaces, ringOf, WALL } from './faces.js';
import { mergeFaces } from './merge.js';
import { Drawing, type Segment, snap } from './snap.js';

const nextOf = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);

export function convexFaces(drawing: Drawing): Faces {
  return mergeFaces(triangulate(drawing)).faces;
}

export function triangulate(drawing: Drawing, isInside = (winding: number): boolean => winding > 0): Faces {
  snap(drawing);
  const { points, segments } = usedPart(drawing);
  if (segments.length === 0) return gatherFaces([], (edge) => points[edge], []);
  // A frame keeps every segment off the hull, and gives the flood a place that is surely outside.
  const [minX, minY, maxX, maxY] = boxOf(points);
  const [left, bottom, right, top] = boxOf(points, maxX - minX + maxY - minY);
  points.push({ x: left, y: bottom }, { x: right, y: bottom }, { x: right, y: top }, { x: left, y: top });
  // Delaunator takes y to point down.
  const mesh = Delaunator.from(
    points,
    ({ x }) => x,
    ({ y }) => -y,
  );
  new Constrainautor(mesh).constrainAll(segments.map(({ from, to }) => [from, to]));

  const { triangles, halfedges } = mesh;
  const keyOf = (from: number, to: number): number => Math.min(from, to) * points.length + Math.max(from, to);
  const byEnds = new Map(segments.map((segment) => [keyOf(segment.from, segment.to), segment]));
  const twins = Int32Array.from(halfedges);
  const windings = new Map([[Math.floor(halfedges.indexOf(-1) / 3), 0]]);
  const inside: number[][] = [];
  for (const [triangle, winding] of windings) {
    const edges = [3 * triangle, 3 * triangle + 1, 3 * triangle + 2];
    if (isInside(winding)) inside.push(edges);
    for (const edge of edges) {
      const segment = byEnds.get(keyOf(triangles[edge], triangles[nextOf(edge)]));
      if (segment?.isWall) twins[edge] = WALL;
      const beyond = Math.floor(halfedges[edge] / 3);
      if (beyond < 0 || windings.has(beyond)) continue;
      const fall = !segment ? 0 : segment.from === triangles[edge] ? segment.winding : -segment.winding;
      windings.set(beyond, winding - fall);
    }
  }
  return gatherFaces(inside, (edge) => points[triangles[edge]], twins);
}

/**
 * Splits an anticlockwise ring into triangles, each as three indexes into it. A ring that crosses itself has no vertex at
 * the crossing, and loses the triangles there.
 */
export function trianglesOf(ring: Ring): number[][] {
  const indexes = new Map(ring.map(({ x, y }, at) => [`${x} ${y}`, at]));
  const triangles = triangulate(new Drawing().addRing(ring));
  return Array.from({ length: faceCount(triangles) }, (_, triangle) =>
    ringOf(triangles, triangle).flatMap(({ x, y }) => indexes.get(`${x} ${y}`) ?? []),
  ).filter((corners) => corners.length === 3);
}

function usedPart(drawing: Drawing): { points: Point[]; segments: Segment[] } {
  const points: Point[] = [];
  const numbers = new Int32Array(drawing.points.length).fill(-1);
  const numberOf = (point: number): number => {
    if (numbers[point] < 0) numbers[point] = points.push(drawing.points[point]) - 1;
    return numbers[point];
  };
  const segments = drawing.segments.map(({ from, to, winding, isWall }) => ({
    from: numberOf(from),
    to: numberOf(to),
    winding,
    isWall,
  }));
  return { points, segments };
}
