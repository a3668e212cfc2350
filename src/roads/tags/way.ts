/** All that a network keeps of one way's or feature's tags. */
import { PROFILES, type Profile, rankOf } from '../profiles.js';
import { FERRY, LOCAL, PUSHED, RAMP, ROUNDABOUT } from '../traits.js';
import { isLocal, isRoundabout, mayPush, mayTravel } from './access.js';
import { isFerry, speedOn } from './speed.js';
import { type Direction, firstOf, highwayOf, secondsIn, type Tags } from './values.js';

/** A value along a line, and one against it. */
export type Pair = readonly [forward: number, backward: number];

export interface WayFacts {
  /** Km/h; 0 where that direction is closed. */
  readonly speeds: Pair;
  /** The same in the country. */
  readonly countrySpeeds: Pair;
  /** As in traits.ts. */
  readonly traits: Pair;
  /** A ferry's time from end to end, which takes the place of its speeds. */
  readonly seconds: number | undefined;
  readonly name: string;
  /** Its road number, such as A 7. */
  readonly ref: string;
}

/** With `isAllOpen`, the tags give speeds and names but close nothing. */
export function factsOf(tags: Tags, profile: Profile, isAllOpen: boolean = false): WayFacts {
  const highway = highwayOf(tags) ?? '';
  const kind = isFerry(tags) ? FERRY : isRoundabout(tags) ? ROUNDABOUT : highway.endsWith('_link') ? RAMP : 0;
  const shared = rankOf(highway) | kind;
  const travel = (direction: Direction): [speed: number, traits: number] => {
    if (isAllOpen) return [speedOn(tags, profile, direction), shared];
    if (mayTravel(tags, profile, direction)) {
      const isPushed = profile.name === 'bike' && kind !== FERRY && firstOf(tags, 'bicycle') === 'dismount';
      const traits = shared | (isLocal(tags, profile, direction) ? LOCAL : 0) | (isPushed ? PUSHED : 0);
      return [speedOn(tags, profile, direction), traits];
    }
    if (profile.name !== 'bike' || !mayPush(tags, direction)) return [0, shared];
    return [speedOn(tags, PROFILES.foot, direction), shared | PUSHED];
  };
  const [forward, backward] = [travel('forward'), travel('backward')];
  const speeds: Pair = [forward[0], backward[0]];
  const inCountry = (speed: number, direction: Direction): number => speed && speedOn(tags, profile, direction, true);
  return {
    speeds,
    countrySpeeds: profile.countrySpeeds ? [inCountry(speeds[0], 'forward'), inCountry(speeds[1], 'backward')] : speeds,
    traits: [forward[1], backward[1]],
    seconds: kind === FERRY ? secondsIn(tags, 'duration') : undefined,
    // A pavement or a cycle track goes by the name of its street.
    name: tags.get('name') ?? tags.get('is_sidepath:of:name') ?? tags.get('street:name') ?? '',
    ref: tags.get('ref') ?? '',
  };
}
