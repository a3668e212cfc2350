/** Finds where a ramp leads. */
import { type Links, laneOf } from '../build/links.js';
import type { RoadDetail } from '../build/road-data.js';
import { RAMP, ROUNDABOUT } from '../traits.js';
import { isNamed, type Road, type Stretch, stretchesOf } from './stretches.js';

/** How far past a ramp's end to look for a road with a name. */
const REACH_METRES = 500;

/** The first named road after the ramp at `path[index]`. */
export function roadAfterRamp(
  links: Links,
  detail: RoadDetail,
  path: readonly Stretch[],
  index: number,
): Road | undefined {
  let metres = 0;
  for (const stretch of onwardFrom(links, detail, path, index)) {
    if (stretch.traits & (RAMP | ROUNDABOUT)) continue;
    if (isNamed(stretch)) return stretch;
    metres += links.lengthOf(stretch.section);
    if (metres > REACH_METRES) break;
  }
  return undefined;
}

/** The rest of the path. If it ends on a ramp, the ramp is followed on until it ends or divides. */
function* onwardFrom(links: Links, detail: RoadDetail, path: readonly Stretch[], index: number): Generator<Stretch> {
  for (let place = index; place < path.length; place++) yield path[place];
  const { turns } = detail;
  const isRamp = (lane: number): boolean => (links.arrays.traits[links.firstArc(lane)] & RAMP) !== 0;
  const { section, traits } = path[path.length - 1];
  if (!(traits & RAMP)) return;
  const lanes = new Set([laneOf(section)]);
  for (const lane of lanes) {
    const rest = lanes.size > 1 ? undefined : section.backward ? section.low : section.high;
    const stretches = stretchesOf(links, detail, [links.section(lane, rest)]);
    yield* stretches;
    if (!(stretches[stretches.length - 1].traits & RAMP)) return;
    const exits = turns.leaving(turns.junctions[lane ^ 1]).filter((exit) => exit !== (lane ^ 1) && links.isOpen(exit));
    const next = exits.length === 1 ? exits[0] : exits.find((exit) => !isRamp(exit));
    if (next !== undefined) lanes.add(next);
  }
}
