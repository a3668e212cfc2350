/** Which lanes meet at each junction, and how long it takes to turn from one onto another. */
import { groupIndexes } from '../../graph/columns.js';
import { checkGraphSize } from '../../graph/limits.js';
import { angleBetween } from '../geo.js';
import { type Delays, TRUNK_RANK } from '../profiles.js';
import { RAMP, RANK, ROUNDABOUT } from '../traits.js';
import type { JoinedLinks } from './join-links.js';
import type { Links } from './links.js';

const TENTHS = 10;
/** A change of direction of fewer degrees needs no braking. */
const STRAIGHT_ON = 30;
/** A turn of more degrees counts as one to the left, so that rounding does not choose its side. */
const REVERSAL = 179;

export class Turns {
  readonly junctionCount: number;
  /** How many pairs of lanes meet, open or not. */
  readonly count: number;
  private readonly firstLeaving: Int32Array;
  private readonly lanesLeaving: Int32Array;
  /** The delay from one lane to the next is at `rows[lane] + columns[next]`. */
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;

  constructor(
    /** The junction at which each lane begins. */
    readonly junctions: Int32Array,
    /** In tenths of a second. Empty if turns take no time. */
    readonly delays: Uint16Array,
  ) {
    this.junctionCount = junctions.reduce((most, junction) => Math.max(most, junction + 1), 0);
    const { starts, members } = groupIndexes(junctions, this.junctionCount);
    this.firstLeaving = starts;
    this.lanesLeaving = members;
    this.rows = new Int32Array(junctions.length);
    this.columns = new Int32Array(junctions.length);
    let count = 0;
    for (let place = 0; place < members.length; place++) {
      const lane = members[place];
      this.columns[lane] = place - starts[junctions[lane]];
      this.rows[lane ^ 1] = count;
      count += starts[junctions[lane] + 1] - starts[junctions[lane]];
    }
    this.count = count;
  }

  static build({ links, laneTails }: JoinedLinks, delays: Delays | undefined): Turns {
    const numbers = new Int32Array(laneTails.reduce((most, vertex) => Math.max(most, vertex + 1), 0)).fill(-1);
    let count = 0;
    const junctions = laneTails.map((vertex) => {
      if (numbers[vertex] < 0) numbers[vertex] = count++;
      return numbers[vertex];
    });
    const free = new Turns(junctions, new Uint16Array(0));
    if (!delays) return free;
    checkGraphSize(junctions.length, free.count);
    const table = new Uint16Array(free.count);
    for (let junction = 0; junction < count; junction++) {
      const arms = armsOf(links, free.leaving(junction));
      for (const from of arms) {
        for (const to of arms) {
          const seconds = links.arrays.waits[links.firstArc(from.lane) ^ 1] + secondsToTurn(from, to, arms, delays);
          table[free.rows[from.lane ^ 1] + free.columns[to.lane]] = Math.round(TENTHS * seconds);
        }
      }
    }
    return new Turns(junctions, table);
  }

  /** The lanes that begin at a junction, open or not. */
  leaving(junction: number): Int32Array {
    return this.lanesLeaving.subarray(this.firstLeaving[junction], this.firstLeaving[junction + 1]);
  }

  /** In seconds. */
  delay(lane: number, next: number): number {
    return this.delays.length > 0 ? this.delays[this.rows[lane] + this.columns[next]] / TENTHS : 0;
  }
}

/** A road as it is seen from a junction. */
interface Arm {
  readonly lane: number;
  readonly bearing: number;
  readonly traits: number;
  /** Whether traffic comes from it. */
  readonly isIncoming: boolean;
}

/** The most major first. */
function armsOf(links: Links, lanes: Int32Array): Arm[] {
  const arms = Array.from(lanes, (lane) => ({
    lane,
    bearing: links.bearingOf(lane),
    traits: links.arrays.traits[links.firstArc(lane)],
    isIncoming: links.isOpen(lane ^ 1),
  }));
  return arms.sort((one, other) => (other.traits & RANK) - (one.traits & RANK));
}

function secondsToTurn(from: Arm, to: Arm, arms: readonly Arm[], delays: Delays): number {
  if (from === to) return delays.uTurn;
  // A bend is no junction, and traffic that is on a roundabout has the right of way.
  if (arms.length === 2 || from.traits & ROUNDABOUT) return 0;
  const angle = angleBetween(from.bearing + 180, to.bearing);
  const isStraight = Math.abs(angle) < STRAIGHT_ON;
  const turning = isStraight
    ? 0
    : (Math.abs(angle) / 90) * (angle < 0 || angle > REVERSAL ? delays.left : delays.right);
  const rival = arms.find((arm) => arm.isIncoming && arm !== from && arm !== to);
  if (!rival) return turning;
  const [own, other] = [from.traits & RANK, rival.traits & RANK];
  const isMerge = (from.traits | rival.traits) & RAMP && Math.min(own, other) >= TRUNK_RANK;
  return isMerge || other < own ? turning : turning + (other > own ? delays.major : delays.equal);
}
