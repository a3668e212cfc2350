/** Turns paths into GeoJSON Features, and failures into words. */
import type { SearchStats } from '../../core/types.js';
import { type LaneSection, laneOf } from '../build/links.js';
import { detailFor, type RoadData } from '../build/road-data.js';
import { stepsOf } from '../directions/steps.js';
import { isOnEarth } from '../geo.js';
import type { Position, Route, RouteLeg, RouteProperties } from '../types.js';
import type { Journey } from './journey.js';
import type { LanePath } from './planner.js';

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

export interface Extras {
  readonly legs: boolean;
  readonly steps: boolean | undefined;
  readonly order?: number[];
}

export function totalsOf({ links, detail }: RoadData, sections: readonly LaneSection[]): RouteLeg {
  let distance = 0;
  let duration = 0;
  for (let index = 0; index < sections.length; index++) {
    distance += links.lengthOf(sections[index]);
    duration += links.durationOf(sections[index]);
    if (detail && index > 0) duration += detail.turns.delay(laneOf(sections[index - 1]), laneOf(sections[index]));
  }
  return { distance, duration };
}

export function lineAlong({ links }: RoadData, paths: readonly Pick<LanePath, 'sections'>[]): number[][] {
  const coordinates: number[][] = [];
  for (const { sections } of paths) {
    for (let index = 0; index < sections.length; index++) links.extend(coordinates, sections[index], index > 0);
  }
  // A LineString has at least two positions.
  if (coordinates.length === 1) coordinates.push([...coordinates[0]]);
  return coordinates;
}

/** `extras` are the properties that only some routes have. */
export function found(data: RoadData, { legs, stats }: Journey, extras: Extras): Route {
  const totals = legs.map(({ sections }) => totalsOf(data, sections));
  const properties: Writable<RouteProperties> = {
    status: 'found',
    distance: totals.reduce((sum, { distance }) => sum + distance, 0),
    duration: totals.reduce((sum, { duration }) => sum + duration, 0),
    cost: legs.reduce((sum, { cost }) => sum + cost, 0),
    snapDistances: [legs[0].start.distance, legs[legs.length - 1].goal.distance],
    stats,
  };
  if (extras.order) properties.order = extras.order;
  if (extras.legs) properties.legs = totals;
  if (extras.steps) properties.steps = stepsOf(data.links, detailFor(data, 'steps'), legs);
  const coordinates = lineAlong(data, legs);
  return { type: 'Feature', properties, geometry: { type: 'LineString', coordinates } };
}

const NO_TOTALS = { status: 'unreachable', distance: Infinity, duration: Infinity, cost: Infinity } as const;

function unreachable(reason: NonNullable<RouteProperties['reason']>, message: string, stats: SearchStats): Route {
  return { type: 'Feature', properties: { ...NO_TOTALS, reason, message, stats }, geometry: null };
}

export function tooFarResult(
  data: RoadData,
  end: 'start' | 'stop' | 'goal',
  [lon, lat]: Position,
  reach: number,
): Route {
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

/** `stops` are the route's positions, in the order of travel. */
export function noRouteResult(
  { profile }: RoadData,
  { legs, failure, stats }: Journey,
  stops: readonly Position[],
): Route {
  const [from, to] = ['start', 'goal'].map((end, side) =>
    stops.length > 2 ? `stop ${stops[legs.length + side].slice(0, 2).join(',')}` : end,
  );
  const blocked = `One-way roads, turn restrictions or closures block every way from the ${from} to the ${to}.`;
  if (failure === 'no-route') return unreachable(failure, blocked, stats);
  const message = `The ${from} and the ${to} are on separate networks: no road open to the ${profile} profile joins them.`;
  return unreachable('separate-networks', message, stats);
}
