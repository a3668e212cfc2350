/** Finds the roads that are reached within each of some times, and outlines the area round them. */
import { TINY } from '../build/islands.js';
import type { LaneSection, Links } from '../build/links.js';
import type { SnappedPoint } from '../build/snapper.js';
import type { Isochrone } from '../types.js';
import { Area, type Stroke } from './area.js';
import type { Planner } from './planner.js';

/** A section, and the time at which it is entered. */
type Entered = readonly [section: LaneSection, seconds: number];

export function findIsochrones(
  planner: Planner,
  starts: readonly SnappedPoint[],
  durations: readonly number[],
): Isochrone[] {
  const { links, snapper, islandKinds } = planner.data;
  // A route to a cut-off road ends at the main network beside it, so such a road makes no hole.
  const isMapped = (link: number): boolean => islandKinds[link] !== TINY;
  const rising = [...new Set(durations)].sort((one, other) => one - other);
  const entered = sectionsEntered(planner, starts, rising.at(-1) ?? 0);
  const outlines = new Map<number, number[][][][]>();
  let inner: Area | undefined;
  for (const duration of starts.length > 0 ? rising : []) {
    const reached: Stroke[] = starts.map(({ position: [lon, lat] }) => [lon, lat, lon, lat]);
    for (const [section, seconds] of entered) addReached(reached, links, section, duration - seconds);
    inner = new Area(reached, (box) => snapper.strokesIn(box, isMapped), inner);
    outlines.set(duration, inner.outline());
  }
  return durations.map((duration) => ({
    type: 'Feature',
    properties: { duration },
    geometry: { type: 'MultiPolygon', coordinates: outlines.get(duration) ?? [] },
  }));
}

function sectionsEntered(planner: Planner, starts: readonly SnappedPoint[], longest: number): Entered[] {
  const { tree, data } = planner;
  const entered = starts
    .flatMap((start) => planner.openLanesAt(start))
    .map(({ lane, place }): Entered => [data.links.section(lane, place), 0]);
  tree.grow(
    starts.flatMap((start) => planner.exitsFrom(start)),
    longest,
  );
  for (let lane = 0; lane < 2 * data.links.count; lane++) {
    const duration = tree.onto(lane)?.duration ?? Infinity;
    if (duration <= longest) entered.push([data.links.section(lane), duration]);
  }
  return entered;
}

/** Adds as much of a section as is travelled in some seconds. */
function addReached(strokes: Stroke[], links: Links, { backward, low, high }: LaneSection, seconds: number): void {
  const { points, durations, waits } = links.arrays;
  let left = seconds;
  for (let step = 0; step <= high.segment - low.segment && left > 0; step++) {
    const segment = backward ? high.segment - step : low.segment + step;
    const ends = [segment === low.segment ? low.fraction : 0, segment === high.segment ? high.fraction : 1];
    const [from, to] = backward ? ends.reverse() : ends;
    const needed = from === to ? 0 : Math.abs(to - from) * durations[2 * segment + backward];
    const stop = needed <= left ? to : from + ((to - from) * left) / needed;
    const at = (fraction: number, axis: number): number =>
      points[2 * segment + axis] + fraction * (points[2 * segment + 2 + axis] - points[2 * segment + axis]);
    strokes.push([at(from, 0), at(from, 1), at(stop, 0), at(stop, 1)]);
    left -= needed + waits[2 * segment + backward];
  }
}
