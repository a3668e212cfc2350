/** The bits of the byte that describes each direction of a segment. Saved files hold them, so they never change. */

/** The low bits hold how major the road is, from 0 for a path to 7 for a motorway. */
export const RANK = 7;
export const ROUNDABOUT = 8;
/** A slip road. */
export const RAMP = 16;
export const FERRY = 32;
/** Only for those who start or end on such roads. */
export const LOCAL = 64;
/** A bike must be pushed. */
export const PUSHED = 128;

/** Roads with no name are told apart by their numbers. */
export function haveSameName(one: { name: string; ref: string }, other: { name: string; ref: string }): boolean {
  return one.name === other.name && (one.name !== '' || one.ref === other.ref);
}
