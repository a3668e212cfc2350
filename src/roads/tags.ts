/** What OpenStreetMap's tags mean for a profile. */
import { HIGHWAYS, type Profile, WALKING_SPEED } from './profiles.js';

export type Tags = ReadonlyMap<string, string>;

/** Km/h along a line and against it; 0 where that direction is closed. */
export type Speeds = readonly [forward: number, backward: number];

type Direction = 'forward' | 'backward';

const GRANTS = ['yes', 'designated', 'official', 'permissive', 'public', 'destination', 'customers', 'dismount'];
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
  'hov',
  'use_sidepath',
];
/** The values of `oneway` that close each direction. A reversible road is closed either way for part of each day. */
const CLOSED_BY = { forward: ['-1', 'reverse', 'reversible'], backward: ['yes', 'true', '1', 'reversible'] };
const ONEWAYS = [...CLOSED_BY.forward, ...CLOSED_BY.backward, 'no', 'false', '0', 'alternating'];
const CYCLEWAY_KEYS = ['cycleway', 'cycleway:left', 'cycleway:right', 'cycleway:both'];
const KMH_PER_UNIT: Readonly<Record<string, number>> = { mph: 1.609344, knots: 1.852 };
const SPEED = /^(?:[a-z]{2}:zone:?)?(\d+(?:[.,]\d+)?) *(mph|knots|km\/h|kmh|kph)?$/;
const NO_VALUES: readonly string[] = [];

/** A tag may hold several values, parted by semicolons. */
function valuesOf(tags: Tags, key: string): readonly string[] {
  const text = tags.get(key);
  return text ? text.split(';').map((value) => value.trim().toLowerCase()) : NO_VALUES;
}

function firstOf(tags: Tags, key: string): string | undefined {
  return valuesOf(tags, key)[0];
}

/** Whether an access tag lets the public through; undefined when it is missing or not understood. */
function grants(tags: Tags, key: string): boolean | undefined {
  const values = valuesOf(tags, key);
  if (values.some((value) => GRANTS.includes(value))) return true;
  return values.some((value) => REFUSALS.includes(value)) ? false : undefined;
}

function grantsMode(tags: Tags, { modes }: Profile, direction?: Direction): boolean | undefined {
  for (const mode of modes) {
    const granted = (direction && grants(tags, `${mode}:${direction}`)) ?? grants(tags, mode);
    if (granted !== undefined) return granted;
  }
  return undefined;
}

export function isOnewayClear(tags: Tags): boolean {
  return valuesOf(tags, 'oneway').every((value) => value === '' || ONEWAYS.includes(value));
}

/** Whether a cycle lane runs against a one-way road's traffic. */
function hasContraflow(tags: Tags): boolean {
  const against = firstOf(tags, 'oneway') === '-1' ? 'yes' : '-1';
  return CYCLEWAY_KEYS.some(
    (key) =>
      firstOf(tags, key)?.startsWith('opposite') || [against, 'no'].includes(firstOf(tags, `${key}:oneway`) ?? ''),
  );
}

function onewayValues(tags: Tags, profile: Profile): readonly string[] {
  for (const mode of profile.modes) if (tags.has(`oneway:${mode}`)) return valuesOf(tags, `oneway:${mode}`);
  if (profile.name === 'foot') return NO_VALUES;
  if (profile.name === 'bike' && hasContraflow(tags)) return NO_VALUES;
  if (tags.get('oneway')) return valuesOf(tags, 'oneway');
  const junction = firstOf(tags, 'junction');
  const isImplied = junction === 'roundabout' || junction === 'circular' || highwayOf(tags)?.startsWith('motorway');
  return isImplied ? ['yes'] : NO_VALUES;
}

/** The lowest limit that a tag gives, in km/h. */
function speedLimit(tags: Tags, key: string): number | undefined {
  let lowest: number | undefined;
  for (const value of valuesOf(tags, key)) {
    const [, number = '', unit = ''] = SPEED.exec(value) ?? [];
    const limit = value === 'walk' ? WALKING_SPEED : Number(number.replace(',', '.')) * (KMH_PER_UNIT[unit] ?? 1);
    if (limit > 0 && limit < (lowest ?? Infinity)) lowest = limit;
  }
  return lowest;
}

export function highwayOf(tags: Tags): string | undefined {
  return firstOf(tags, 'highway');
}

/** The speed for a line's class, or undefined where the class is not for this profile. */
function classSpeed(tags: Tags, profile: Profile): number | undefined {
  if (profile.name !== 'car' && firstOf(tags, 'motorroad') === 'yes') return undefined;
  if (profile.name === 'car' && firstOf(tags, 'service') === 'emergency_access') return undefined;
  const classes = valuesOf(tags, 'highway').filter((highway) => HIGHWAYS.has(highway));
  if (classes.length === 0) return profile.unclassifiedSpeed;
  // A line merged from several classes is as closed, or as slow, as the worst of them.
  return classes.reduce((slowest, highway) => Math.min(slowest, profile.speeds[highway] ?? 0), Infinity) || undefined;
}

/** Km/h in one direction, whether or not that direction is open. */
export function speedOn(tags: Tags, profile: Profile, direction: Direction): number {
  if (profile.name === 'bike' && firstOf(tags, 'bicycle') === 'dismount') return WALKING_SPEED;
  const usual = classSpeed(tags, profile) ?? profile.permittedSpeed;
  if (profile.name === 'foot') return usual;
  const limit = speedLimit(tags, `maxspeed:${direction}`) ?? speedLimit(tags, 'maxspeed') ?? usual;
  return profile.name === 'car' ? limit : Math.min(limit, usual);
}

export function openSpeeds(tags: Tags, profile: Profile): Speeds {
  const oneway = onewayValues(tags, profile);
  const speedIfOpen = (direction: Direction): number => {
    if (oneway.some((value) => CLOSED_BY[direction].includes(value))) return 0;
    // The general tag can close a road but not open one: access=yes on a footway does not invite cars.
    const general = grants(tags, `access:${direction}`) ?? grants(tags, 'access') ?? true;
    const isOpen = grantsMode(tags, profile, direction) ?? (general && classSpeed(tags, profile) !== undefined);
    return isOpen ? speedOn(tags, profile, direction) : 0;
  };
  return [speedIfOpen('forward'), speedIfOpen('backward')];
}

/** Whether a node is a barrier that this profile cannot pass. */
export function blocks(tags: Tags, profile: Profile): boolean {
  const kinds = valuesOf(tags, 'barrier');
  if (kinds.length === 0) return false;
  const general = firstOf(tags, 'locked') === 'yes' ? false : grants(tags, 'access');
  return !(grantsMode(tags, profile) ?? general ?? kinds.every((kind) => profile.passes.includes(kind)));
}

/** Whether a relation forbids the turn that it names, or all others; undefined when it does not bind this profile. */
export function restrictionKind(tags: Tags, profile: Profile): 'no' | 'only' | undefined {
  const { modes } = profile;
  const type = firstOf(tags, 'type');
  const isForMode = modes.some((mode) => type === `restriction:${mode}`);
  if (type !== 'restriction' && !isForMode) return undefined;
  if (valuesOf(tags, 'except').some((mode) => modes.includes(mode))) return undefined;
  const keys = modes.map((mode) => `restriction:${mode}`);
  if (isForMode || profile.name !== 'foot') keys.push('restriction');
  const value = keys.map((key) => firstOf(tags, key)).find(Boolean);
  // A ban on turning at a red light leaves the turn open.
  if (value === undefined || value.endsWith('_on_red')) return undefined;
  if (value.startsWith('only_')) return 'only';
  return value.startsWith('no_') ? 'no' : undefined;
}
