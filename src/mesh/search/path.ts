/** Builds paths, in units, from a search's entries. */
import type { Frontier } from '../../core/frontier.js';
import { between, distance, distanceToSegment, TOLERANCE } from '../geometry.js';
import type { Spot } from '../input.js';
import { gapBetween, heightIn, type Place } from '../surface/places.js';
import { slopeChanges } from '../surface/sight.js';
import type { Surface } from '../surface/surface.js';
import type { MeshExpander } from './expander.js';

export function placeOfEntry(surface: Surface, expander: MeshExpander, entry: number): Place {
  const { x, y, polygon } = expander.placeOf(entry);
  return { x, y, height: heightIn(surface, polygon, { x, y }), polygon };
}

/** The ends and the bends of the way to an entry. A corner that it only grazes is left out. */
export function bendsTo(surface: Surface, frontier: Frontier, expander: MeshExpander, last: number): Place[] {
  const bends: Place[] = [];
  for (let entry = last; entry >= 0; entry = frontier.parents[entry]) {
    const place = placeOfEntry(surface, expander, entry);
    const count = bends.length;
    if (count > 1 && distanceToSegment(bends[count - 2], place, bends[count - 1]) <= TOLERANCE / 2) bends.pop();
    bends.push(place);
  }
  return bends.length === 2 && gapBetween(bends[0], bends[1]) <= TOLERANCE ? [bends[1]] : bends.reverse();
}

export function withSlopeChanges(surface: Surface, bends: readonly Place[]): readonly Spot[] {
  const { relief } = surface.ground;
  if (!relief) return bends;
  return bends.flatMap((bend, at) => (at > 0 ? [...slopeChanges(surface, relief, bends[at - 1], bend), bend] : bend));
}

/** The first part of a path, up to a length. */
export function shortened(path: readonly Spot[], length: number): readonly Spot[] {
  let left = length;
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [path[at - 1], path[at]];
    const step = distance(from, to);
    if (left <= TOLERANCE) return path.slice(0, at);
    if (step > left) {
      // One unit short, so that rounding the point cannot take it past the length.
      const share = (left - 1) / step;
      return [
        ...path.slice(0, at),
        { ...between(from, to, share), height: from.height + (to.height - from.height) * share },
      ];
    }
    left -= step;
  }
  return path;
}
