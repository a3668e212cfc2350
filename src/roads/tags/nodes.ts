/** What the tags of a node mean for those who pass it. */
import type { Profile } from '../profiles.js';
import { fits, grants, grantsMode } from './access.js';
import { firstOf, highwayOf, type Tags, valuesOf } from './values.js';

/** Whether this profile cannot pass a node. */
export function blocks(tags: Tags, profile: Profile): boolean {
  const kinds = valuesOf(tags, 'barrier');
  // The access tags of a crossing are for those who cross the road, not for those on it.
  const isCrossing = tags.has('crossing') || highwayOf(tags) === 'crossing' || tags.has('railway');
  if (kinds.length === 0 && (isCrossing || highwayOf(tags) === 'traffic_signals')) return false;
  if (!fits(tags, profile)) return true;
  const general = kinds.length > 0 && firstOf(tags, 'locked') === 'yes' ? false : grants(tags, 'access');
  const passes = (kind: string): boolean =>
    profile.passes.includes(kind) || (kind === 'bollard' && firstOf(tags, 'bollard') === 'rising');
  return !(grantsMode(tags, profile) ?? general ?? kinds.every(passes));
}

/** Who meets a traffic signal here: 1 for those who go along the way, 2 for those against it, or their sum. */
export function signalsAt(tags: Tags): number {
  if (highwayOf(tags) !== 'traffic_signals') return 0;
  const direction = firstOf(tags, 'traffic_signals:direction') ?? firstOf(tags, 'direction');
  return direction === 'forward' ? 1 : direction === 'backward' ? 2 : 3;
}
