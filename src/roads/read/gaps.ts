/** Joins the loose ends of lines that were drawn by hand to the positions that they nearly reach. */
import Flatbush from 'flatbush';
import type { Draft, Line } from '../build/draft.js';
import { METRES_PER_DEGREE, metresBetween, RADIANS_PER_DEGREE } from '../geo.js';

/** A line, and the draft's vertices along it. */
export interface Stroke {
  readonly line: Line;
  readonly vertices: readonly number[];
}

/** Each stroke whose end touches nothing is extended to the nearest position of another, or to its own other end. */
export function closeGaps(draft: Draft, strokes: readonly Stroke[], reach: number): void {
  const [lons, lats, heights] = [draft.lons.values, draft.lats.values, draft.heights.values];
  const uses = new Int32Array(lons.length);
  const owners = new Int32Array(lons.length);
  strokes.forEach(({ vertices }, stroke) => {
    vertices.forEach((vertex, index) => {
      if (vertex !== vertices[index - 1]) uses[vertex] += 1;
      owners[vertex] = stroke;
    });
  });
  const tree = new Flatbush(lons.length);
  for (let vertex = 0; vertex < lons.length; vertex++) tree.add(lons[vertex], lats[vertex]);
  tree.finish();

  const nearestTo = (end: number, otherEnd: number): number => {
    if (uses[end] > 1) return end;
    const [lon, lat] = [lons[end], lats[end]];
    const latReach = reach / METRES_PER_DEGREE;
    const lonReach = latReach / Math.cos(lat * RADIANS_PER_DEGREE);
    let [nearest, least] = [end, reach];
    for (const vertex of tree.search(lon - lonReach, lat - latReach, lon + lonReach, lat + latReach)) {
      if (uses[vertex] === 0 || (owners[vertex] === owners[end] && vertex !== otherEnd)) continue;
      const rise = (heights[vertex] || 0) - (heights[end] || 0);
      const distance = Math.hypot(metresBetween(lon, lat, lons[vertex], lats[vertex]), rise);
      if (distance <= least) [nearest, least] = [vertex, distance];
    }
    return nearest;
  };
  for (const { line, vertices } of strokes) {
    const [first, last] = [vertices[0], vertices[vertices.length - 1]];
    // The two ends of a single short segment are no ring.
    const canClose = vertices.length > 2;
    draft.addSegment(nearestTo(first, canClose ? last : -1), first, line);
    draft.addSegment(last, nearestTo(last, canClose ? first : -1), line);
  }
}
