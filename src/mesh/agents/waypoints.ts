/**
 * A shortest path touches corners and runs along walls, where rounding would catch a body. This pulls it tight again
 * through the same polygons, with each edge between them made a little shorter. It is the funnel algorithm.
 */
import type { Point } from '../../core/types.js';
import { between, distance, middleOf, side } from '../geometry.js';
import { placesAt, spotOn } from '../surface/places.js';
import { edgesAlong } from '../surface/sight.js';
import type { Position } from './plane.js';
import type { Walkable } from './walkable.js';

const CLEARANCE = 0.04;
/** The cosine of the angle within which two edges lie in one line. */
const IN_LINE = 0.9999;

/** The two ends of an edge that the way crosses, as seen by one who walks it. */
type Gate = readonly [left: Point, right: Point, face: number];

/** From a start in a polygon, along a path in the user's coordinates. The last is at the path's end. */
export function waypointsOf(ground: Walkable, polygon: number, start: Position, path: readonly Point[]): Position[] {
  const { surface, plane } = ground;
  const { owners } = surface.polygons;
  const entrances = entrancesAlong(ground, polygon, path);
  const crossed = entrances.map((edge): Gate => {
    const [left, right] = surface.polygons.endsOf(edge).map((end) => plane.fromUnits(end));
    const share = Math.min(1 / 3, CLEARANCE / distance(left, right));
    return [between(left, right, share), between(right, left, share), ground.faceOf(owners[edge])];
  });
  const gates = crossed.flatMap((gate, at) =>
    at + 1 < crossed.length ? [gate, ...gatesOffWall(ground, owners[entrances[at]], gate, crossed[at + 1])] : [gate],
  );
  const last = entrances.length > 0 ? owners[entrances[entrances.length - 1]] : polygon;
  const end = ground.inside(last, plane.fromUnits(spotOn(surface, path.at(-1), 'The goal')));
  gates.push([end, end, ground.faceOf(last)]);
  return [start, ...pullTight(start, gates).map(([point, face]) => ground.positionAt(face, point))];
}

/** Where the way comes into a polygon and leaves it along one line, it would scrape the wall between. These hold it off. */
function gatesOffWall(
  ground: Walkable,
  polygon: number,
  [left, right, face]: Gate,
  [nextLeft, nextRight]: Gate,
): Gate[] {
  const along = (right.x - left.x) * (nextLeft.x - nextRight.x) + (right.y - left.y) * (nextLeft.y - nextRight.y);
  if (along < IN_LINE * distance(left, right) * distance(nextLeft, nextRight)) return [];
  const middle = ground.plane.fromUnits(middleOf(ground.surface.polygons.ringOf(polygon)));
  const share = Math.min(0.5, (CLEARANCE * distance(left, right)) / Math.abs(side(left, right, middle)));
  return distance(left, nextLeft) < distance(right, nextRight)
    ? [left, nextLeft].map((end) => [between(end, middle, share), middle, face])
    : [right, nextRight].map((end) => [middle, between(end, middle, share), face]);
}

/** The edges by which a path enters polygon after polygon. It enters none twice. */
function entrancesAlong({ surface }: Walkable, first: number, path: readonly Point[]): number[] {
  const { owners } = surface.polygons;
  const spots = path.map((point) => spotOn(surface, point, 'A point'));
  const entrances: number[] = [];
  const countsByPolygon = new Map([[first, 0]]);
  let polygon = first;
  for (let at = 1; at < spots.length; at++) {
    for (const edge of edgesAlong(surface, [{ ...spots[at - 1], polygon }], placesAt(surface, spots[at])) ?? []) {
      polygon = owners[edge];
      const count = countsByPolygon.get(polygon);
      if (count === undefined) countsByPolygon.set(polygon, entrances.push(edge));
      else for (const undone of entrances.splice(count)) countsByPolygon.delete(owners[undone]);
    }
  }
  return entrances;
}

/** The bends of the shortest line through some gates, and its end. The last gate is a point. */
function pullTight(start: Point, gates: readonly Gate[]): [Point, number][] {
  const bends: [Point, number][] = [];
  let apex = start;
  // The gates that hold the funnel's two sides.
  let left = 0;
  let right = 0;
  for (let at = 1; at < gates.length; at++) {
    const [nextLeft, nextRight] = gates[at];
    const turnsLeft = side(apex, gates[left][0], nextRight) > 0;
    if (turnsLeft || side(apex, gates[right][1], nextLeft) < 0) {
      const bend = turnsLeft ? left : right;
      apex = gates[bend][turnsLeft ? 0 : 1];
      bends.push([apex, gates[bend][2]]);
      at = left = right = bend + 1;
      continue;
    }
    if (side(apex, gates[left][0], nextLeft) <= 0) left = at;
    if (side(apex, gates[right][1], nextRight) >= 0) right = at;
  }
  const [end, , face] = gates[gates.length - 1];
  return [...bends, [end, face]];
}
