/** Reads the values of OpenStreetMap tags: lists, speeds, lengths and durations. */
import { WALKING_SPEED } from '../profiles.js';

export type Tags = ReadonlyMap<string, string>;
export type Direction = 'forward' | 'backward';

const KMH_PER_UNIT: Readonly<Record<string, number>> = { mph: 1.609344, knots: 1.852 };
const SPEED = /^(?:[a-z]{2}:zone:?)?(\d+(?:[.,]\d+)?) *(mph|knots|km\/h|kmh|kph)?$/;
const METRES_PER_UNIT: Readonly<Record<string, number>> = { cm: 0.01, ft: 0.3048, feet: 0.3048, "'": 0.3048 };
const LENGTH = /^(\d+(?:[.,]\d+)?) *(m|metres|meters|cm|ft|feet|')?(?: *(\d+(?:\.\d+)?) *(?:"|''|in))?$/;
const METRES_PER_INCH = 0.0254;
const CLOCK_DURATION = /^\d+(:\d+){0,2}$/;
const ISO_DURATION = /^p(?:(\d+)d)?(?:t(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?)?$/;
const NO_VALUES: readonly string[] = [];

/** A tag may hold several values, parted by semicolons. */
export function valuesOf(tags: Tags, key: string): readonly string[] {
  const text = tags.get(key);
  return text ? text.split(';').map((value) => value.trim().toLowerCase()) : NO_VALUES;
}

export function firstOf(tags: Tags, key: string): string | undefined {
  return valuesOf(tags, key)[0];
}

/** Platforms and piers are walked on, though they are seldom tagged as highways. */
export function highwayOf(tags: Tags): string | undefined {
  const highway = firstOf(tags, 'highway');
  if (highway !== undefined) return highway;
  const isPlatform = tags.get('railway') === 'platform' || tags.get('public_transport') === 'platform';
  return isPlatform || tags.get('man_made') === 'pier' ? 'platform' : undefined;
}

function lowestOf(tags: Tags, key: string, read: (value: string) => number): number | undefined {
  let lowest: number | undefined;
  for (const value of valuesOf(tags, key)) {
    const number = read(value);
    if (number > 0 && number < (lowest ?? Infinity)) lowest = number;
  }
  return lowest;
}

/** The lowest speed that a tag gives, in km/h. */
export function speedIn(tags: Tags, key: string): number | undefined {
  return lowestOf(tags, key, (value) => {
    const [, number = '', unit = ''] = SPEED.exec(value) ?? [];
    return value === 'walk' ? WALKING_SPEED : Number(number.replace(',', '.')) * (KMH_PER_UNIT[unit] ?? 1);
  });
}

/** The lowest length that a tag gives, in metres. */
export function metresIn(tags: Tags, key: string): number | undefined {
  return lowestOf(tags, key, (value) => {
    const [, number = '', unit = '', inches = 0] = LENGTH.exec(value) ?? [];
    return Number(number.replace(',', '.')) * (METRES_PER_UNIT[unit] ?? 1) + Number(inches) * METRES_PER_INCH;
  });
}

/** Reads minutes, `hh:mm`, `hh:mm:ss` or ISO 8601's `PT1H30M`. */
export function secondsIn(tags: Tags, key: string): number | undefined {
  return lowestOf(tags, key, (value) => {
    const parts = CLOCK_DURATION.test(value) ? value.split(':') : [];
    const clock = parts.length === 1 ? [0, 0, ...parts] : [0, ...parts];
    const [days = 0, hours = 0, minutes = 0, seconds = 0] = ISO_DURATION.exec(value)?.slice(1) ?? clock;
    return ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds);
  });
}
