/** Which lanes meet at each junction, and how long it takes to turn from one onto another. */
import { groupIndexes } from '../../graph/columns.js';
import { checkGraphSize } from '../../graph/limits.js';
import { junctionOf, secondsToTurn } from './delays.js';
import type { JoinedLinks } from './join-links.js';
import type { RoadSegments } from './segments.js';

const TENTHS = 10;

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

  static build({ links, laneTails }: JoinedLinks, segments: RoadSegments): Turns {
    const { delays } = segments;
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
      const here = junctionOf(free.leaving(junction), links, segments);
      for (const from of here.arms) {
        for (const to of here.arms) {
          const seconds = links.arrays.waits[links.firstArc(from.lane) ^ 1] + secondsToTurn(from, to, here, delays);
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
