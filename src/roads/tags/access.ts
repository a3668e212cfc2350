/** Who may use a way, and in which directions. */
import { HIGHWAYS, PROFILES, type Profile } from '../profiles.js';
import { classSpeed } from './speed.js';
import { type Direction, firstOf, highwayOf, metresIn, type Tags, valuesOf } from './values.js';

const LOCAL_GRANTS = ['destination', 'customers'];
const PUBLIC_GRANTS = ['yes', 'designated', 'official', 'permissive', 'public', 'dismount'];
const GRANTS = [...PUBLIC_GRANTS, ...LOCAL_GRANTS];
const REFUSALS = [
  'no',
  'private',
  'permit',
  'restricted',
  'military',
  'emergency',
  'agricultural',
  'forestry',
  'delivery',
  'psv',
  'bus',
  'taxi',
  'share_taxi',
  'minibus',
  'hov',
  'use_sidepath',
];
/** The values of `oneway` that close each direction. A reversible road is closed either way for part of each day. */
const CLOSED_BY = { forward: ['-1', 'reverse', 'reversible'], backward: ['yes', 'true', '1', 'reversible'] };
const ONEWAYS = [...CLOSED_BY.forward, ...CLOSED_BY.backward, 'no', 'false', '0', 'alternating'];
const CYCLEWAY_KEYS = ['cycleway', 'cycleway:left', 'cycleway:right', 'cycleway:both'];
const HEIGHT_KEYS = ['maxheight', 'maxheight:physical'];
const WIDTH_KEYS = ['maxwidth', 'maxwidth:physical', 'width', 'est_width'];

/** Whether an access tag lets the public through; undefined when it is missing or not understood. */
export function grants(tags: Tags, key: string): boolean | undefined {
  const values = valuesOf(tags, key);
  if (values.some((value) => GRANTS.includes(value))) return true;
  return values.some((value) => REFUSALS.includes(value)) ? false : undefined;
}

/** The most specific of the tags for a profile's own modes that is understood. */
function modeKey(tags: Tags, { accessKeys }: Profile, direction?: Direction): string | undefined {
  return accessKeys[direction ?? 'either'].find((key) => grants(tags, key) !== undefined);
}

function generalKey(tags: Tags, direction: Direction): string {
  const key = direction === 'forward' ? 'access:forward' : 'access:backward';
  return grants(tags, key) === undefined ? 'access' : key;
}

export function grantsMode(tags: Tags, profile: Profile, direction?: Direction): boolean | undefined {
  const key = modeKey(tags, profile, direction);
  return key === undefined ? undefined : grants(tags, key);
}

/** Whether an open road is closed to through traffic. Such signs are not meant for walkers. */
export function isLocal(tags: Tags, profile: Profile, direction: Direction): boolean {
  if (profile.name === 'foot') return false;
  const values = valuesOf(tags, modeKey(tags, profile, direction) ?? generalKey(tags, direction));
  return values.some((value) => LOCAL_GRANTS.includes(value)) && !values.some((value) => PUBLIC_GRANTS.includes(value));
}

/** Whether the profile's vehicle is low and narrow enough. */
export function fits(tags: Tags, { size }: Profile): boolean {
  const allow = (keys: readonly string[], metres: number): boolean =>
    keys.every((key) => (metresIn(tags, key) ?? Infinity) >= metres);
  return !size || (allow(HEIGHT_KEYS, size.height) && allow(WIDTH_KEYS, size.width));
}

export function isOnewayClear(tags: Tags): boolean {
  return valuesOf(tags, 'oneway').every((value) => value === '' || ONEWAYS.includes(value));
}

export function isRoundabout(tags: Tags): boolean {
  const junction = firstOf(tags, 'junction');
  return junction === 'roundabout' || junction === 'circular';
}

/** Whether a cycle lane runs against a one-way road's traffic. One that is `separate` is a way of its own. */
function hasContraflow(tags: Tags): boolean {
  const against = firstOf(tags, 'oneway') === '-1' ? 'yes' : '-1';
  return CYCLEWAY_KEYS.some((key) => {
    const lane = firstOf(tags, key);
    if (lane === 'separate' || lane === 'no') return false;
    return lane?.startsWith('opposite') || [against, 'no'].includes(firstOf(tags, `${key}:oneway`) ?? '');
  });
}

function isAgainstOneway(tags: Tags, profile: Profile, direction: Direction): boolean {
  const closes = (key: string): boolean => valuesOf(tags, key).some((value) => CLOSED_BY[direction].includes(value));
  for (const mode of profile.modes) {
    if (tags.has(`oneway:${mode}`)) return closes(`oneway:${mode}`);
    if (grants(tags, `${mode}:${direction}`) && mode === 'bicycle') return false;
  }
  if (profile.name === 'foot' || (profile.name === 'bike' && hasContraflow(tags))) return false;
  if (tags.get('oneway')) return closes('oneway');
  return direction === 'backward' && (isRoundabout(tags) || highwayOf(tags)?.startsWith('motorway') === true);
}

export function mayTravel(tags: Tags, profile: Profile, direction: Direction): boolean {
  if (profile.name !== 'foot' && firstOf(tags, 'smoothness') === 'impassable') return false;
  if (isAgainstOneway(tags, profile, direction) || !fits(tags, profile)) return false;
  // The general tag can close a road but not open one: access=yes on a footway does not invite cars.
  const general = grants(tags, generalKey(tags, direction)) ?? true;
  return grantsMode(tags, profile, direction) ?? (general && classSpeed(tags, profile) !== undefined);
}

/** Whether a bike may be walked where it may not be ridden: wherever walkers may go, unless bikes are banned by name. */
export function mayPush(tags: Tags, direction: Direction): boolean {
  if (!HIGHWAYS.has(highwayOf(tags) ?? '') || firstOf(tags, 'smoothness') === 'impassable') return false;
  const isBanned = grants(tags, 'bicycle') === false || grants(tags, 'access:bicycle') === false;
  return !isBanned && mayTravel(tags, PROFILES.foot, direction);
}
