/** Measures on the Earth, taken as a sphere. */
import { describe, WayfastError } from '../core/errors.js';
import type { Position } from './types.js';

const MEAN_RADIUS = 6_371_008.8;
export const RADIANS_PER_DEGREE = Math.PI / 180;
export const METRES_PER_DEGREE = MEAN_RADIUS * RADIANS_PER_DEGREE;
export const KMH_PER_METRE_A_SECOND = 3.6;

/** The great-circle distance, by the haversine formula. */
export function metresBetween(fromLon: number, fromLat: number, toLon: number, toLat: number): number {
  const northing = Math.sin(((toLat - fromLat) * RADIANS_PER_DEGREE) / 2);
  const easting = Math.sin(((toLon - fromLon) * RADIANS_PER_DEGREE) / 2);
  const lonScale = Math.cos(fromLat * RADIANS_PER_DEGREE) * Math.cos(toLat * RADIANS_PER_DEGREE);
  return 2 * MEAN_RADIUS * Math.asin(Math.sqrt(Math.min(1, northing * northing + lonScale * easting * easting)));
}

/** Degrees clockwise from north, from -180 to 180. It is meant for points that are close together. */
export function bearingBetween(fromLon: number, fromLat: number, toLon: number, toLat: number): number {
  return Math.atan2((toLon - fromLon) * Math.cos(fromLat * RADIANS_PER_DEGREE), toLat - fromLat) / RADIANS_PER_DEGREE;
}

/** Degrees to the right from one bearing to another, from -180 to 180. */
export function angleBetween(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

export function isOnEarth(lon: number, lat: number): boolean {
  return Math.abs(lon) <= 180 && Math.abs(lat) <= 90;
}

/** What is wrong with a position, as the end of a sentence about it; undefined when nothing is. */
export function faultIn(position: unknown): string | undefined {
  if (!Array.isArray(position)) return `is ${describe(position)}. Give [longitude, latitude].`;
  const [lon, lat, height] = position;
  const isNumeric = Number.isFinite(lon) && Number.isFinite(lat) && Number.isFinite(height ?? 0);
  if (isNumeric && isOnEarth(lon, lat)) return undefined;
  const shown = `[${position.slice(0, 3).map(describe).join(', ')}]`;
  if (!isNumeric) return `is ${shown}. Give [longitude, latitude] as numbers.`;
  const fix = isOnEarth(lat, lon)
    ? 'The two may be swapped: longitude comes first.'
    : 'Convert projected coordinates to degrees (WGS 84) first.';
  return `is ${shown}, but longitude runs from -180 to 180 and latitude from -90 to 90. ${fix}`;
}

export function checkPosition(position: Position, subject: string): void {
  const fault = faultIn(position);
  if (fault) throw new WayfastError('invalid-point', `${subject} ${fault}`, { details: { value: position } });
}
