/** Writes a journey as OSRM's Route object. */
import polyline from '@googlemaps/polyline-codec';
import { isEmpty, type LaneSection, LinkPoint, type Links } from '../build/links.js';
import { detailFor, type RoadData } from '../build/road-data.js';
import { type Maneuver, maneuversOf } from '../directions/maneuvers.js';
import { totalsAfter } from '../directions/steps.js';
import type { Stretch } from '../directions/stretches.js';
import type { Leg } from '../route/journey.js';
import { lineAlong, totalsOf } from '../route/results.js';
import { FERRY, PUSHED } from '../traits.js';
import type { Position } from '../types.js';
import type { OsrmRequest } from './request.js';

type Options = OsrmRequest['options'];

const WEIGHT_NAMES = { fastest: 'duration', shortest: 'distance', custom: 'custom' };
const MODES = { car: 'driving', bike: 'cycling', foot: 'walking' };

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

export function locationOf([lon, lat]: Position): [number, number] {
  return [Math.round(lon * 1e6) / 1e6, Math.round(lat * 1e6) / 1e6];
}

export function routeJson(data: RoadData, legs: readonly Leg[], options: Options): object {
  const totals = legs.map(({ sections, cost }) => ({ ...totalsOf(data, sections), weight: cost }));
  const sum = (key: keyof (typeof totals)[0]): number => tenths(totals.reduce((total, leg) => total + leg[key], 0));
  return {
    ...(options.get('overview') !== 'false' && { geometry: geometryOf(lineAlong(data, legs), options) }),
    legs: legs.map((leg, index) => {
      const { distance, duration, weight } = totals[index];
      return {
        distance: tenths(distance),
        duration: tenths(duration),
        weight: tenths(weight),
        ...legDetails(data, leg, options),
      };
    }),
    distance: sum('distance'),
    duration: sum('duration'),
    weight: sum('weight'),
    weight_name: WEIGHT_NAMES[data.prefer],
  };
}

function geometryOf(line: readonly Position[], options: Options): object | string {
  const form = options.get('geometries');
  if (form === 'geojson') return { type: 'LineString', coordinates: line.map(locationOf) };
  return polyline.encode(
    line.map(([lon, lat]) => [lat, lon]),
    form === 'polyline6' ? 6 : 5,
  );
}

function legDetails(data: RoadData, leg: Leg, options: Options): object {
  const maneuvers = options.get('steps') === 'true' ? maneuversOf(data.links, detailFor(data, 'steps'), leg) : [];
  const wanted =
    options
      .get('annotations')
      ?.split(',')
      .filter((name) => name !== 'false') ?? [];
  return {
    summary: summaryOf(data.links, maneuvers),
    steps: maneuvers.map((maneuver) => stepJson(data, maneuver, options)),
    ...(wanted.length > 0 && { annotation: annotationOf(data.links, leg.sections, wanted) }),
  };
}

/** The two roads that are followed furthest, in the order of travel. */
function summaryOf(links: Links, maneuvers: readonly Maneuver[]): string {
  const lengths = new Map<string, number>();
  for (const { name, ref, section } of maneuvers.flatMap(({ stretches }) => stretches)) {
    if (name || ref) lengths.set(name || ref, (lengths.get(name || ref) ?? 0) + links.lengthOf(section));
  }
  const longest = [...lengths].sort((one, other) => other[1] - one[1]).slice(0, 2);
  return [...lengths.keys()].filter((name) => longest.some(([long]) => long === name)).join(', ');
}

function compass(bearing: number): number {
  return (Math.round(bearing) + 360) % 360;
}

function stepJson(data: RoadData, maneuver: Maneuver, options: Options): object {
  const { links, profile, prefer } = data;
  const { type, modifier, exit, road, before, stretches, position } = maneuver;
  const { distance, duration } = totalsAfter(links, maneuver);
  const sections = stretches.map(({ section }) => section);
  const location = locationOf(position);
  const next: Stretch | undefined = stretches[0];
  return {
    geometry: geometryOf(next ? lineAlong(data, [{ sections }]) : [position, position], options),
    maneuver: {
      location,
      bearing_before: before ? compass(before.endBearing) : 0,
      bearing_after: next ? compass(next.bearing) : 0,
      type,
      ...(before && next && { modifier }),
      ...(exit !== undefined && { exit }),
    },
    mode: road.traits & FERRY ? 'ferry' : road.traits & PUSHED ? 'pushing bike' : MODES[profile],
    driving_side: 'right',
    name: road.name,
    ...(road.ref && { ref: road.ref }),
    intersections: [{ location, ...armsAt(before, next) }],
    distance: tenths(distance),
    duration: tenths(duration),
    weight: tenths(prefer === 'fastest' ? duration : sections.reduce((sum, section) => sum + links.costOf(section), 0)),
  };
}

/** The road in, the road out, and the others that may be entered, clockwise from north. */
function armsAt(before: Stretch | undefined, next: Stretch | undefined): object {
  const arms = [
    ...(before ? [{ bearing: compass(before.endBearing + 180), role: 'in' }] : []),
    ...(next ? [{ bearing: compass(next.bearing), role: 'out' }] : []),
    ...(next?.others.map(({ bearing }) => ({ bearing: compass(bearing), role: 'other' })) ?? []),
  ].sort((one, other) => one.bearing - other.bearing);
  return {
    bearings: arms.map(({ bearing }) => bearing),
    entry: arms.map(({ role }) => role !== 'in' || !next),
    ...(before && { in: arms.findIndex(({ role }) => role === 'in') }),
    ...(next && { out: arms.findIndex(({ role }) => role === 'out') }),
  };
}

/** A value for each segment of a leg's line. As in OSRM, turns are left out of them. */
function annotationOf(links: Links, sections: readonly LaneSection[], wanted: readonly string[]): object {
  const travelled = sections
    .flatMap(({ backward, low, high }) => {
      const pieces = Array.from({ length: high.segment - low.segment + 1 }, (_, step): LaneSection => {
        const segment = low.segment + step;
        const at = (fraction: number): LinkPoint => new LinkPoint(low.link, segment, fraction);
        return { backward, low: step === 0 ? low : at(0), high: segment === high.segment ? high : at(1) };
      });
      return backward ? pieces.reverse() : pieces;
    })
    .filter((piece) => !isEmpty(piece) && links.lengthOf(piece) > 0);
  const pieces = travelled.length > 0 ? travelled : sections.slice(0, 1);
  const measures: Record<string, (piece: LaneSection) => number> = {
    distance: (piece) => links.lengthOf(piece),
    duration: (piece) => links.durationOf(piece),
    weight: (piece) => links.costOf(piece),
    speed: (piece) => tenths(links.lengthOf(piece) / links.durationOf(piece) || 0),
  };
  const names = wanted.includes('true') ? Object.keys(measures) : wanted;
  return Object.fromEntries(names.map((name) => [name, pieces.map(measures[name])]));
}
