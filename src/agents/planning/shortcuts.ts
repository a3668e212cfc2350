/** Judges, without a search, whether edits may have opened a much shorter way. */
import type { Edits } from '../edits.js';
import type { Walker } from '../walker.js';
import type { Destination } from './destination.js';
import type { Traveller } from './jobs.js';

/** A new way is looked for if it may cost less than this share of the old, by at least this many cells. */
const SHORTCUT_SHARE = 0.9;
const LEAST_SHORTCUT = 2;
const MOST_OPENINGS_TRIED = 64;

export function mayGainBy(edits: Edits, walker: Walker, destination: Destination<Traveller>): boolean {
  if (!edits.mayOpen) return false;
  if (edits.isEverywhere || edits.openings.size > MOST_OPENINGS_TRIED) return true;
  const { map, cell, costLeft } = walker;
  for (const opening of edits.openings) {
    const length = Math.sqrt(map.geometry.squaredDistance(cell, opening)) + destination.distanceFrom(opening);
    if (map.leastPrice * (length - destination.within + LEAST_SHORTCUT) < SHORTCUT_SHARE * costLeft) return true;
  }
  return false;
}
