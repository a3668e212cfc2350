/** Turns plans into GeoJSON Features, and failures into words. */
import type { SearchStats } from '../../core/types.js';
import type { Links } from '../build/links.js';
import type { Layout } from '../build/road-data.js';
import type { Spot } from '../build/snapper.js';
import { isOnEarth } from '../geo.js';
import type { Position, Route, RouteProperties } from '../types.js';
import type { Plan } from './planner.js';

export function found(links: Links, { cost, stretches }: Plan, from: Spot, to: Spot, stats: SearchStats): Route {
  const coordinates: number[][] = [];
  let distance = 0;
  let duration = 0;
  for (const stretch of stretches) {
    links.extend(coordinates, stretch);
    distance += links.lengthOf(stretch);
    duration += links.durationOf(stretch);
  }
  // A LineString has at least two positions.
  if (coordinates.length === 1) coordinates.push([...coordinates[0]]);
  return {
    type: 'Feature',
    properties: { status: 'found', distance, duration, cost, snapDistances: [from.distance, to.distance], stats },
    geometry: { type: 'LineString', coordinates },
  };
}

function unreachable(reason: NonNullable<RouteProperties['reason']>, message: string, stats: SearchStats): Route {
  return {
    type: 'Feature',
    properties: {
      status: 'unreachable',
      distance: Infinity,
      duration: Infinity,
      cost: Infinity,
      reason,
      message,
      stats,
    },
    geometry: null,
  };
}

export function tooFar(
  { snapper, profile }: Layout,
  end: 'start' | 'goal',
  [lon, lat]: Position,
  reach: number,
): Route {
  const { minX, minY, maxX, maxY } = snapper.tree;
  const [west, south, east, north] = [minX, minY, maxX, maxY].map((degrees) => Number(degrees.toFixed(4)));
  const hint =
    isOnEarth(lat, lon) && snapper.nearest([lat, lon], reach)
      ? `Its coordinates may be swapped: longitude comes first, and ${lat},${lon} is near a road.`
      : `The roads lie between longitudes ${west} and ${east}, and latitudes ${south} and ${north}.`;
  const problem = `is more than ${reach.toLocaleString('en')} m from any road that is open to the ${profile} profile`;
  return unreachable(`${end}-too-far`, `The ${end} ${lon},${lat} ${problem}. ${hint}`, { expanded: 0, generated: 0 });
}

export function cutOff({ profile }: Layout, areJoined: boolean, stats: SearchStats): Route {
  if (areJoined) {
    return unreachable(
      'no-route',
      'One-way roads or turn restrictions bar every way from the start to the goal.',
      stats,
    );
  }
  const message = `The start and the goal are on separate networks: no road open to the ${profile} profile joins them.`;
  return unreachable('separate-networks', message, stats);
}
