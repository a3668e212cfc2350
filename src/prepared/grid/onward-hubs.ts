/** Picks out the parts of labels that are worth reading after the legs from a cell. See prune-labels.ts for why. */
import type { LabelJoin, LabelParts } from '../../graph/hierarchy/label-join.js';
import type { LegList } from './legs.js';
import { HEADINGS } from './subgoals.js';

const RECORD = 2 * HEADINGS;
const FIRST_RANGE = 2;

export class OnwardHubs {
  /** For each subgoal, the headings after which any entry is read. Most have none, and this is all that they touch. */
  private readonly liveHeadings: Uint16Array;
  /** For each subgoal and heading, the first entry to read and the one after the last. */
  private readonly ranges: Int32Array;

  /** `arrivals` has each entry's directions of arrival; without it all are read. `headingsWithin` is by such a set. */
  constructor(count: number, hubs: LabelJoin, arrivals: Uint8Array | undefined, headingsWithin: Uint16Array) {
    const liveHeadings = new Uint16Array(count);
    const ranges = new Int32Array(FIRST_RANGE + RECORD * count);
    for (let rank = 0; rank < count; rank++) {
      for (let entry = hubs.firstEntryOf(rank), last = hubs.lastEntryOf(rank); entry < last; entry++) {
        const headings = headingsWithin[arrivals ? arrivals[entry] : 0xff];
        for (let rest = headings; rest !== 0; rest &= rest - 1) {
          const heading = 31 - Math.clz32(rest & -rest);
          const range = RECORD * rank + 2 * heading + FIRST_RANGE;
          if (((liveHeadings[rank] >> heading) & 1) === 0) ranges[range] = entry;
          ranges[range + 1] = entry + 1;
        }
        liveHeadings[rank] |= headings;
      }
    }
    this.liveHeadings = liveHeadings;
    this.ranges = ranges;
  }

  /** Replaces `parts` by those after the legs whose bounds are within a limit. Returns how many entries they have. */
  list({ count, subgoals, headings, costs, bounds }: LegList, limit: number, parts: LabelParts): number {
    const { liveHeadings, ranges } = this;
    parts.reset(count);
    const { ranks, firsts, lasts, costs: partCosts } = parts;
    let entries = 0;
    let part = 0;
    for (let leg = 0; leg < count; leg++) {
      if (bounds[leg] > limit) continue;
      const rank = subgoals[leg];
      const heading = headings[leg];
      // With nothing to read, this picks the empty range at 0, and has no branch to mispredict.
      const range = (RECORD * rank + 2 * heading + FIRST_RANGE) & ((liveHeadings[rank] << (31 - heading)) >> 31);
      const first = ranges[range];
      const last = ranges[range + 1];
      ranks[part] = rank;
      firsts[part] = first;
      lasts[part] = last;
      partCosts[part++] = costs[leg];
      entries += last - first;
    }
    parts.count = part;
    return entries + part;
  }
}
