/** Follows a straight line over the polygons. */
import type { Point } from '../../core/types.js';
import { WALL } from '../build/faces.js';
import {
  between,
  distance,
  distanceToSegment,
  endsTouch,
  segmentsCross,
  shareAlong,
  shareAtLine,
  TOLERANCE,
} from '../geometry.js';
import type { Spot } from '../input.js';
import type { Place } from './places.js';
import type { Relief } from './relief.js';
import type { Surface } from './surface.js';

/** A smaller change of slope than this is noise, such as that of 32-bit vertices. */
const SLOPE_NOISE = 1e-6;

/**
 * The edges through which a straight walk enters polygon after polygon, or undefined if it is not clear. Each list holds
 * the places of one point. Crossing every open edge that the line touches takes it round a vertex with no special case.
 */
export function edgesAlong(surface: Surface, from: readonly Place[], to: readonly Place[]): number[] | undefined {
  const { polygons } = surface;
  const { twins, owners } = polygons;
  if (to.length === 0) return undefined;
  const entrances = new Map(from.map(({ polygon }) => [polygon, WALL]));
  for (const [polygon, entrance] of entrances) {
    if (to.some((place) => place.polygon === polygon)) {
      const edges: number[] = [];
      for (let edge = entrance; edge !== WALL; edge = entrances.get(owners[twins[edge]]) as number) edges.push(edge);
      return edges.reverse();
    }
    for (const edge of polygons.edgesOf(polygon)) {
      if (twins[edge] === WALL || entrances.has(owners[twins[edge]])) continue;
      const [a, b] = polygons.endsOf(edge);
      if (segmentsCross(a, b, from[0], to[0]) || endsTouch(a, b, from[0], to[0])) {
        entrances.set(owners[twins[edge]], twins[edge]);
      }
    }
  }
  return undefined;
}

/** The points strictly between two places at which the slope of the straight walk changes. */
export function slopeChanges(surface: Surface, relief: Relief, from: Place, to: Place): Spot[] {
  const { polygons } = surface;
  const edges = edgesAlong(surface, [from], [to]) ?? [];
  const spots: Spot[] = [from];
  let polygon = from.polygon;
  let entered = 0;
  for (const edge of [...edges, WALL]) {
    const left = edge === WALL ? 1 : Math.max(entered, shareAtEdge(from, to, ...polygons.endsOf(edge)));
    const face = polygons.faces[polygon];
    const creases = relief.creasesAlong(face, from, to).filter((share) => share > entered && share < left);
    for (const share of [...creases.sort((a, b) => a - b), left]) {
      const point = between(from, to, share);
      if (Math.min(distance(point, spots.at(-1) as Spot), distance(point, to)) <= TOLERANCE) continue;
      spots.push({ ...point, height: relief.heightAt(face, point) });
    }
    polygon = polygons.owners[edge];
    entered = left;
  }
  spots.push(to);
  const kept = [spots[0]];
  for (let at = 1; at + 1 < spots.length; at++) {
    const [before, spot, after] = [kept.at(-1) as Spot, spots[at], spots[at + 1]];
    const [behind, ahead] = [distance(before, spot), distance(spot, after)];
    const level = before.height + ((after.height - before.height) * behind) / (behind + ahead);
    if (Math.abs(spot.height - level) > TOLERANCE + SLOPE_NOISE * Math.min(behind, ahead)) kept.push(spot);
  }
  return kept.slice(1);
}

/** How far along the walk it first touches an edge. */
function shareAtEdge(from: Point, to: Point, a: Point, b: Point): number {
  const touching = [a, b].filter((end) => distanceToSegment(from, to, end) <= TOLERANCE);
  if (touching.length > 0) return Math.min(...touching.map((end) => shareAlong(from, to, end)));
  if (distanceToSegment(a, b, from) <= TOLERANCE) return 0;
  return shareAtLine(from, to, a, b) || 1;
}
