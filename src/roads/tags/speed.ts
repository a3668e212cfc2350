/** How fast a profile travels on a way. */
import { HIGHWAYS, type Profile, WALKING_SPEED } from '../profiles.js';
import { type Direction, firstOf, highwayOf, speedIn, type Tags, valuesOf } from './values.js';

/** For a ferry with no `duration`. */
const FERRY_SPEED = 12;

/** A boat, or a train that carries cars. */
export function isFerry(tags: Tags): boolean {
  const route = firstOf(tags, 'route');
  return (route === 'ferry' || route === 'shuttle_train') && highwayOf(tags) === undefined;
}

/** The speed for a line's class, or undefined where the class is not for this profile. */
export function classSpeed(tags: Tags, profile: Profile, isCountry: boolean = false): number | undefined {
  if (profile.name !== 'car' && firstOf(tags, 'motorroad') === 'yes') return undefined;
  if (profile.name !== 'car' && firstOf(tags, 'route') === 'shuttle_train' && isFerry(tags)) return undefined;
  if (profile.name === 'car' && firstOf(tags, 'service') === 'emergency_access') return undefined;
  const classes = valuesOf(tags, isFerry(tags) ? 'ferry' : 'highway').filter((highway) => HIGHWAYS.has(highway));
  if (classes.length === 0) return highwayOf(tags) === 'platform' ? profile.speeds.platform : profile.unclassifiedSpeed;
  const speedOf = (highway: string): number =>
    (isCountry && profile.countrySpeeds?.[highway]) || profile.speeds[highway];
  // A line merged from several classes is as closed, or as slow, as the worst of them.
  return classes.reduce((slowest, highway) => Math.min(slowest, speedOf(highway) ?? 0), Infinity) || undefined;
}

/** The most that the state of the road allows. */
function surfaceSpeed(tags: Tags, { surfaceSpeeds }: Profile): number {
  let speed = Infinity;
  for (const key in surfaceSpeeds) {
    for (const value of valuesOf(tags, key)) {
      if (Object.hasOwn(surfaceSpeeds[key], value)) speed = Math.min(speed, surfaceSpeeds[key][value]);
    }
  }
  return speed;
}

/** Km/h in one direction, whether or not that direction is open. */
export function speedOn(tags: Tags, profile: Profile, direction: Direction, isCountry: boolean = false): number {
  if (isFerry(tags)) return FERRY_SPEED;
  if (profile.name === 'bike' && firstOf(tags, 'bicycle') === 'dismount') return WALKING_SPEED;
  const usual = classSpeed(tags, profile, isCountry) ?? profile.permittedSpeed;
  if (profile.name === 'foot') return usual;
  const limit = speedIn(tags, `maxspeed:${direction}`) ?? speedIn(tags, 'maxspeed') ?? usual;
  return Math.min(limit, profile.name === 'car' ? Infinity : usual, surfaceSpeed(tags, profile));
}
