/** Joins faces while they stay convex, longest edge first. A search then has fewer edges to cross. */
import { distance, isConvexAt } from '../geometry.js';
import { edgeLinks, type Faces, faceCount, gatherFaces, startOf } from './faces.js';

/** A search reads a face's vertices one by one, so a larger face would cost more than it saves. */
const MOST_VERTICES = 32;

/** `members` lists the old faces in each new one. */
export function mergeFaces(faces: Faces): { faces: Faces; members: number[][] } {
  const { starts, twins } = faces;
  const { owners, nexts } = edgeLinks(faces);
  const points = Array.from(twins, (_, edge) => startOf(faces, edge));
  const previous = new Int32Array(nexts.length);
  const lengths = new Float64Array(nexts.length);
  const shared: number[] = [];
  for (let edge = 0; edge < twins.length; edge++) {
    previous[nexts[edge]] = edge;
    lengths[edge] = distance(points[edge], points[nexts[edge]]);
    if (twins[edge] > edge) shared.push(edge);
  }
  const groups = Array.from({ length: faceCount(faces) }, (_, face) => ({
    members: [face],
    size: starts[face + 1] - starts[face],
    edge: starts[face],
  }));
  const staysConvex = (edge: number, twin: number): boolean =>
    isConvexAt(points[previous[edge]], points[edge], points[nexts[nexts[twin]]]);
  const bypass = (edge: number, twin: number): void => {
    nexts[previous[edge]] = nexts[twin];
    previous[nexts[twin]] = previous[edge];
  };
  for (const edge of shared.sort((a, b) => lengths[b] - lengths[a])) {
    const twin = twins[edge];
    const kept = groups[owners[edge]];
    const added = groups[owners[twin]];
    const size = kept.size + added.size - 2;
    if (kept === added || size > MOST_VERTICES || !staysConvex(edge, twin) || !staysConvex(twin, edge)) continue;
    bypass(edge, twin);
    bypass(twin, edge);
    kept.size = size;
    kept.edge = nexts[edge];
    kept.members.push(...added.members);
    for (const face of added.members) groups[face] = kept;
  }
  const merged = groups.filter(({ members }, face) => members[0] === face);
  const rings = merged.map(({ edge: first }) => {
    const ring = [first];
    for (let edge = nexts[first]; edge !== first; edge = nexts[edge]) ring.push(edge);
    return ring;
  });
  return { faces: gatherFaces(rings, (edge) => points[edge], twins), members: merged.map(({ members }) => members) };
}
