/** What the tags of a turn restriction mean for a profile. */
import type { Profile } from '../profiles.js';
import { firstOf, type Tags, valuesOf } from './values.js';

export interface TurnSign {
  /** Whether it forbids the turn that it names, or all others. */
  readonly kind: 'no' | 'only';
  /** The turn that it shows, in degrees to the right. Undefined for signs such as `no_entry`. */
  readonly angle: number | undefined;
  /** The role that several ways may have: `from` for `no_entry`, and `to` for `no_exit`. */
  readonly repeatedRole: string | undefined;
}

const ANGLES: ReadonlyMap<string, number> = new Map([
  ['left_turn', -90],
  ['straight_on', 0],
  ['right_turn', 90],
  ['u_turn', 180],
]);

/** Undefined when a relation does not bind this profile. */
export function signOf(tags: Tags, profile: Profile): TurnSign | undefined {
  const { modes } = profile;
  const type = firstOf(tags, 'type');
  const isForMode = modes.some((mode) => type === `restriction:${mode}`);
  if (type !== 'restriction' && !isForMode) return undefined;
  if (valuesOf(tags, 'except').some((mode) => modes.includes(mode))) return undefined;
  const keys = modes.map((mode) => `restriction:${mode}`);
  if (isForMode || profile.name !== 'foot') keys.push('restriction');
  const value = keys.map((key) => firstOf(tags, key)).find(Boolean) ?? '';
  const [, kind, turn] = /^(no|only)_(.*)$/.exec(value) ?? [];
  // A ban on turning at a red light leaves the turn open.
  if (!kind || value.endsWith('_on_red')) return undefined;
  return {
    kind: kind as TurnSign['kind'],
    angle: ANGLES.get(turn),
    repeatedRole: turn === 'entry' ? 'from' : turn === 'exit' ? 'to' : undefined,
  };
}
