/**
 * A shortest path that reaches a subgoal goes on round the corner or straight ahead, so most of that subgoal's label is
 * of no use to it. Labels are sorted by the bearing of the first leg towards each hub, and only some bearings are read.
 */
import type { Hierarchy, Labels } from '../../graph/hierarchy/hierarchy.js';
import type { LabelJoin, LabelParts } from '../../graph/hierarchy/label-join.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { firstOf } from '../../grid/map/directions.js';
import type { LegList } from './legs.js';
import { FIRST_WEDGE, HEADINGS, shortestExits, wedgesOf } from './subgoals.js';

/** Bearings count clockwise from the right. Even ones are the eight directions, and odd ones lie between. */
const BEARINGS = 16;
const DIRECTION_OF_BEARING = Int8Array.of(0, 4, 1, 5, 2, 6, 3, 7, 0);
/** A node's record: the bearings to read after each heading, and then where each bearing's entries begin. */
const FIRST_ENTRIES = HEADINGS;
const RECORD = HEADINGS + BEARINGS + 1;

/** The bearing of the first leg of each step. `ends` has the cell at which each step along an edge arrives. */
export function bearingsOfSteps({ shape }: MovementCache, ends: Int32Array, hierarchy: Hierarchy): Uint8Array {
  const { halves, edgeCount } = hierarchy;
  const bearings = new Uint8Array(2 * edgeCount + halves.length);
  for (let step = 0; step < 2 * edgeCount; step++) {
    const [from, to] = [ends[step ^ 1], ends[step]];
    const eighths = (4 / Math.PI) * Math.atan2(shape.yOf(to) - shape.yOf(from), shape.xOf(to) - shape.xOf(from));
    bearings[step] = (Math.floor(eighths + 1e-9) + Math.ceil(eighths - 1e-9)) & (BEARINGS - 1);
  }
  for (let half = 0; half < halves.length; half++) bearings[2 * edgeCount + half] = bearings[halves[half] ^ (half & 1)];
  return bearings;
}

export class OnwardHubs {
  private readonly records: Int32Array;

  /** Every node must have a label. */
  constructor(movement: MovementCache, cellOfRank: Int32Array, ends: Int32Array, hierarchy: Hierarchy, hubs: LabelJoin) {
    const { up } = hierarchy;
    const { firstArcs } = hierarchy.labels as Labels;
    const { walks, scans } = wedgesOf(movement);
    const bearingOfStep = bearingsOfSteps(movement, ends, hierarchy);
    const bearingsWithin = bearingsByMoves(movement.diagonal === 'never');
    const records = new Int32Array(RECORD * cellOfRank.length);
    const exits = new Uint8Array(HEADINGS);
    for (let rank = 0; rank < cellOfRank.length; rank++) {
      const record = RECORD * rank;
      const last = hubs.lastEntryOf(rank);
      let entry = hubs.firstEntryOf(rank);
      let inUse = 0;
      for (let bearing = 0; bearing < BEARINGS; bearing++) {
        records[record + FIRST_ENTRIES + bearing] = entry;
        for (; entry < last && bearingOfStep[up.steps[up.offsets[rank] + firstArcs[entry]]] === bearing; entry++) {
          inUse |= 1 << bearing;
        }
      }
      records[record + FIRST_ENTRIES + BEARINGS] = last;
      if (entry < last) {
        // Release 1 did not sort its labels, so all of such a one is read.
        records.fill(2 ** BEARINGS - 1, record, record + HEADINGS);
        continue;
      }
      for (let arrival = 0; arrival < FIRST_WEDGE; arrival++) {
        exits[arrival] = shortestExits(movement, cellOfRank[rank], arrival);
      }
      for (let wedge = 0; wedge < walks.length; wedge++) {
        exits[FIRST_WEDGE + wedge] = exits[walks[wedge]] & exits[scans[wedge]];
      }
      for (let heading = 0; heading < HEADINGS; heading++) {
        const onward = bearingsWithin[exits[heading]];
        records[record + heading] = onward & inUse ? onward : 0;
      }
    }
    this.records = records;
  }

  /** Adds the parts of labels that are worth reading after some legs. */
  list({ count, subgoals, headings, costs }: LegList, parts: LabelParts): void {
    const { records } = this;
    for (let leg = 0; leg < count; leg++) {
      const rank = subgoals[leg];
      const firstEntries = RECORD * rank + FIRST_ENTRIES;
      let bearings = records[RECORD * rank + headings[leg]];
      if (bearings === 0) {
        const part = parts.add(rank, 0, 0);
        parts.costs[part] = costs[leg];
      }
      while (bearings !== 0) {
        // Adding the lowest bit carries through one run of neighbouring bearings.
        const carried = bearings + (bearings & -bearings);
        const part = parts.add(rank, records[firstEntries + firstOf(bearings)], records[firstEntries + firstOf(carried)]);
        parts.costs[part] = costs[leg];
        bearings &= carried;
      }
    }
  }
}

/** For each set of moves, the bearings of the legs that use no others. */
function bearingsByMoves(isFourWay: boolean): Uint16Array {
  const span = isFourWay ? 4 : 2;
  return new Uint16Array(256).map((_, moves) => {
    let bearings = 0;
    for (let bearing = 0; bearing < BEARINGS; bearing++) {
      const before = DIRECTION_OF_BEARING[(Math.floor(bearing / span) * span) / 2];
      const after = DIRECTION_OF_BEARING[(Math.ceil(bearing / span) * span) / 2];
      bearings |= ((moves >> before) & (moves >> after) & 1) << bearing;
    }
    return bearings;
  });
}
