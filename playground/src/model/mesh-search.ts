/**
 * A search on a mesh, ready to be played. A mesh's nodes have no names and several may stand on one point, so this does
 * not use a `Playhead`.
 */
import type { PathResult, Point, TraceEvent } from 'wayfast';
import type { Ring } from './mesh-level.js';

/** A point that the search has seen from the start or from a corner. */
export interface Sighting extends Pick<TraceEvent<Point>, 'node' | 'g' | 'h'> {
  readonly from: Sighting | undefined;
  /** The step that put it in OPEN. */
  readonly opened: number;
  /** The step at which it left OPEN, because it was taken or a shorter way replaced it. */
  left: number;
}

export interface MeshAnswer {
  readonly polygons: readonly Ring[];
  readonly result: PathResult;
  readonly milliseconds: number;
  readonly sightings: readonly Sighting[];
  /** The one that each step takes from OPEN. */
  readonly taken: readonly Sighting[];
}

export function sightingsOf(events: readonly TraceEvent<Point>[]): Pick<MeshAnswer, 'sightings' | 'taken'> {
  const sightings: Sighting[] = [];
  const taken: Sighting[] = [];
  const byPlace = new Map<string, Sighting[]>();
  const at = ({ x, y }: Point): Sighting[] => {
    const key = `${x} ${y}`;
    if (!byPlace.has(key)) byPlace.set(key, []);
    return byPlace.get(key) as Sighting[];
  };
  for (const { type, node, parent, g, h } of events) {
    const open = at(node).filter(({ left }) => left === Infinity);
    if (type === 'expand' || type === 'goal') {
      const sighting = open.find((each) => each.g === g) ?? (at(node).findLast((each) => each.g === g) as Sighting);
      sighting.left = Math.min(sighting.left, taken.push(sighting));
      continue;
    }
    if (type === 'improve') for (const longer of open) if (longer.g > g) longer.left = taken.length;
    const from = parent && at(parent).reduce((best, other) => (other.g < best.g ? other : best));
    const sighting = { node, g, h, from, opened: taken.length, left: Infinity };
    sightings.push(sighting);
    at(node).push(sighting);
  }
  return { sightings, taken };
}

/** From a sighting back to the start. */
export function wayBack(sighting: Sighting | undefined): Point[] {
  return sighting ? [sighting.node, ...wayBack(sighting.from)] : [];
}
