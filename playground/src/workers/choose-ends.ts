import { createFinder, type DiagonalRule, Grid, type Maze, type Point } from 'wayfast';
import type { Ends } from '../model/scene.js';

/** Where to look for an open cell, as shares of the way through the map's cells. One may land in a small pocket. */
const PROBES = [0.5, 0.27, 0.73, 0.11, 0.89];

/** Fills in the ends that a file does not mark, with cells that are far apart and joined by a route. */
export function chooseEnds(
  map: Grid | Maze,
  marked: { readonly start?: Point | undefined; readonly goals: readonly Point[] },
  diagonal: DiagonalRule,
): Ends {
  const { start, goals } = marked;
  if (start && goals.length > 0) return { start, goals };
  const finder = createFinder(map, diagonal === 'never' ? {} : { diagonal });
  const nearest = (from: Point, to: Point): Point =>
    finder.find(from, to, { closest: true, output: 'waypoints' }).path.at(-1) ?? from;
  const corners = [0.06, 0.94].map((share) => ({
    x: Math.floor(map.width * share),
    y: Math.floor(map.height * share),
  }));
  const known = start ?? goals.at(0);
  const pairs = known
    ? corners.map((corner) => [known, nearest(known, corner)])
    : PROBES.map((share) => openCellFrom(map, share)).map((seed) => corners.map((corner) => nearest(seed, corner)));
  const apart = ([one, other]: Point[]): number => Math.hypot(one.x - other.x, one.y - other.y);
  const [one, other] = pairs.reduce((best, pair) => (apart(pair) > apart(best) ? pair : best));
  return goals.length > 0 ? { start: other, goals } : { start: one, goals: [other] };
}

function openCellFrom(map: Grid | Maze, share: number): Point {
  const { width, height } = map;
  const first = Math.floor(height * share) * width + Math.floor(width * share);
  for (let offset = 0; offset < width * height; offset++) {
    const cell = (first + offset) % (width * height);
    const point = { x: cell % width, y: Math.floor(cell / width) };
    if (!(map instanceof Grid) || map.costAt(point.x, point.y) < Infinity) return point;
  }
  return { x: 0, y: 0 };
}
