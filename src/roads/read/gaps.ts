/** Joins the loose ends of lines that were drawn by hand to the positions that they nearly reach. */
import Flatbush from 'flatbush';
import type { Line, RoadSegments } from '../build/segments.js';
import { METRES_PER_DEGREE, metresBetween, RADIANS_PER_DEGREE } from '../geo.js';

/** A line, and the vertices along it. */
export interface Polyline {
  readonly line: Line;
  readonly vertices: readonly number[];
}

/** Each line whose end touches nothing is extended to the nearest position of another, or to its own other end. */
export function closeGaps(segments: RoadSegments, polylines: readonly Polyline[], reach: number): void {
  const [lons, lats, heights] = [segments.lons.values, segments.lats.values, segments.heights.values];
  const uses = new Int32Array(lons.length);
  const owners = new Int32Array(lons.length);
  polylines.forEach(({ vertices }, polyline) => {
    vertices.forEach((vertex, index) => {
      if (vertex !== vertices[index - 1]) uses[vertex] += 1;
      owners[vertex] = polyline;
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
  for (const { line, vertices } of polylines) {
    const [first, last] = [vertices[0], vertices[vertices.length - 1]];
    // The two ends of a single short segment are no ring.
    const canClose = vertices.length > 2;
    segments.addSegment(nearestTo(first, canClose ? last : -1), first, line);
    segments.addSegment(last, nearestTo(last, canClose ? first : -1), line);
  }
}
