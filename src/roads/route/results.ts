/** Turns paths into GeoJSON Features, and failures into words. */
import type { SearchStats } from '../../core/types.js';
import type { Links } from '../build/links.js';
import type { RoadData } from '../build/road-data.js';
import { isOnEarth } from '../geo.js';
import type { Position, Route, RouteProperties } from '../types.js';
import type { LanePath } from './planner.js';

export function found(links: Links, path: LanePath, snapDistances: [number, number], stats: SearchStats): Route {
  const coordinates: number[][] = [];
  let distance = 0;
  let duration = 0;
  for (const section of path.sections) {
    links.extend(coordinates, section);
    distance += links.lengthOf(section);
    duration += links.durationOf(section);
  }
  // A LineString has at least two positions.
  if (coordinates.length === 1) coordinates.push([...coordinates[0]]);
  return {
    type: 'Feature',
    properties: { status: 'found', distance, duration, cost: path.cost, snapDistances, stats },
    geometry: { type: 'LineString', coordinates },
  };
}

const NO_TOTALS = { status: 'unreachable', distance: Infinity, duration: Infinity, cost: Infinity } as const;

function unreachable(reason: NonNullable<RouteProperties['reason']>, message: string, stats: SearchStats): Route {
  return { type: 'Feature', properties: { ...NO_TOTALS, reason, message, stats }, geometry: null };
}

export function tooFarResult(data: RoadData, end: 'start' | 'goal', [lon, lat]: Position, reach: number): Route {
  const { snapper, profile } = data;
  const { minX, minY, maxX, maxY } = snapper.tree;
  const [west, south, east, north] = [minX, minY, maxX, maxY].map((degrees) => Number(degrees.toFixed(4)));
  const hint =
    isOnEarth(lat, lon) && snapper.nearest([lat, lon], reach)
      ? `Its coordinates may be swapped: longitude comes first, and ${lat},${lon} is near a road.`
      : `The roads lie between longitudes ${west} and ${east}, and latitudes ${south} and ${north}.`;
  const problem = `is more than ${reach.toLocaleString('en')} m from any road that is open to the ${profile} profile`;
  return unreachable(`${end}-too-far`, `The ${end} ${lon},${lat} ${problem}. ${hint}`, { expanded: 0, generated: 0 });
}

export function noRouteResult({ profile }: RoadData, areJoined: boolean, stats: SearchStats): Route {
  const blocked = 'One-way roads or turn restrictions block every way from the start to the goal.';
  if (areJoined) return unreachable('no-route', blocked, stats);
  const message = `The start and the goal are on separate networks: no road open to the ${profile} profile joins them.`;
  return unreachable('separate-networks', message, stats);
}
