/**
 * The shape of a network. A link is a road from one junction to the next, and link `l` has two lanes: `2l` runs the way
 * that its points are stored, and `2l + 1` against it. A segment is numbered by its first point.
 */
import { lastAtMost } from '../../graph/columns.js';
import { bearingBetween, KMH_PER_METRE_A_SECOND } from '../geo.js';
import { FERRY, LOCAL } from '../traits.js';
import type { RoadLine } from '../types.js';
import { toPosition } from './segments.js';

/** A lane's direction is taken over this many metres, so that a kink at a junction does not decide it. */
const BEARING_REACH = 10;

interface LinkArrays {
  /** Where each link's points begin, and last of all where they end. */
  readonly firstPoints: Int32Array;
  /** Longitude and latitude in turn. */
  readonly points: Float64Array;
  /** NaN for a point that has none; empty if none has any. */
  readonly heights: Float64Array;
  /** Metres, for each segment. */
  readonly lengths: Float64Array;
  /** Two for each segment, forward and back; Infinity where closed. */
  readonly durations: Float64Array;
  /** `durations` itself, where the fastest route is wanted. */
  readonly costs: Float64Array;
  /** Two for each segment, as in traits.ts. */
  readonly traits: Uint8Array;
  /** Two for each segment: the seconds at a signal at its end. */
  readonly waits: Uint8Array;
  /** For each segment, its place among the network's ways. */
  readonly segmentWays: Int32Array;
}

/** A class, because V8 can end up converting every literal whose `fraction` is 0 or 1, which doubles a route's time. */
export class LinkPoint {
  constructor(
    readonly link: number,
    readonly segment: number,
    readonly fraction: number,
  ) {}
}

/** Part or all of a lane. `low` is the end that comes first in the link, whichever way the lane runs. */
export interface LaneSection {
  readonly backward: 0 | 1;
  readonly low: LinkPoint;
  readonly high: LinkPoint;
}

export function comesBefore(one: LinkPoint, other: LinkPoint): boolean {
  return one.segment < other.segment || (one.segment === other.segment && one.fraction < other.fraction);
}

export function isEmpty({ low, high }: LaneSection): boolean {
  return !comesBefore(low, high);
}

export function laneOf({ low, backward }: LaneSection): number {
  return 2 * low.link + backward;
}

export class Links {
  readonly count: number;
  /** Whole links' and lanes' totals, noted when first asked for, since routes are mostly made of those. 0 until then. */
  private readonly linkLengths: Float64Array;
  private readonly laneDurations: Float64Array;

  constructor(readonly arrays: LinkArrays) {
    this.count = arrays.firstPoints.length - 1;
    this.linkLengths = new Float64Array(this.count);
    this.laneDurations = new Float64Array(2 * this.count);
  }

  linkOf(point: number): number {
    return lastAtMost(this.arrays.firstPoints, point);
  }

  /** Whether any of a lane is open. Only `withChanges` closes a part of one. */
  isOpen(lane: number): boolean {
    const { firstPoints, costs } = this.arrays;
    for (let segment = firstPoints[lane >> 1]; segment < firstPoints[(lane >> 1) + 1] - 1; segment++) {
      if (costs[2 * segment + (lane & 1)] < Infinity) return true;
    }
    return false;
  }

  /** Where a lane's first segment is, in the arrays that have two values for each. Its last is `firstArc(lane ^ 1) ^ 1`. */
  firstArc(lane: number): number {
    return 2 * this.startOf(lane) - (lane & 1);
  }

  /** Whether a lane is closed to through traffic, which it is all along or not at all. */
  isLocal(lane: number): boolean {
    return (this.arrays.traits[this.firstArc(lane)] & LOCAL) !== 0;
  }

  isFerry(link: number): boolean {
    return (this.arrays.traits[this.firstArc(2 * link)] & FERRY) !== 0;
  }

  /** The direction in which a lane sets out. */
  bearingOf(lane: number): number {
    const { points, lengths } = this.arrays;
    const [start, end, step] = [this.startOf(lane), this.startOf(lane ^ 1), lane & 1 ? -1 : 1];
    let point = start;
    for (let metres = 0; metres < BEARING_REACH && point !== end; point += step) metres += lengths[point - (lane & 1)];
    return bearingBetween(points[2 * start], points[2 * start + 1], points[2 * point], points[2 * point + 1]);
  }

  /** The point at which a lane begins. */
  startOf(lane: number): number {
    return this.arrays.firstPoints[(lane >> 1) + (lane & 1)] - (lane & 1);
  }

  /** The lane between two points, or from its beginning or to its end where one is left out. */
  section(lane: number, from?: LinkPoint, to?: LinkPoint): LaneSection {
    const { firstPoints } = this.arrays;
    const link = lane >> 1;
    const backward = lane & 1 ? 1 : 0;
    return {
      backward,
      low: (backward ? to : from) ?? new LinkPoint(link, firstPoints[link], 0),
      high: (backward ? from : to) ?? new LinkPoint(link, firstPoints[link + 1] - 2, 1),
    };
  }

  lengthOf(section: LaneSection): number {
    const { link } = section.low;
    if (!this.isWhole(section)) return total(section, this.arrays.lengths, 1, 0);
    this.linkLengths[link] ||= total(section, this.arrays.lengths, 1, 0);
    return this.linkLengths[link];
  }

  durationOf(section: LaneSection): number {
    const lane = laneOf(section);
    if (!this.isWhole(section)) return this.timeAlong(section);
    this.laneDurations[lane] ||= this.timeAlong(section);
    return this.laneDurations[lane];
  }

  costOf(section: LaneSection): number {
    const { costs, durations } = this.arrays;
    return costs === durations ? this.durationOf(section) : total(section, costs, 2, section.backward);
  }

  positionOf(point: number): number[] {
    const { points, heights } = this.arrays;
    return toPosition(points[2 * point], points[2 * point + 1], heights.length > 0 ? heights[point] : Number.NaN);
  }

  positionAt({ segment, fraction }: LinkPoint): number[] {
    if (fraction === 0 || fraction === 1) return this.positionOf(segment + fraction);
    const from = this.positionOf(segment);
    const to = this.positionOf(segment + 1);
    return from.slice(0, to.length).map((start, axis) => start + fraction * (to[axis] - start));
  }

  /** Adds a section's positions to a line in the order of travel, leaving out any that repeats the one before. */
  extend(line: number[][], { backward, low, high }: LaneSection, isJoined: boolean = false): void {
    // Within a route, a section begins where the one before it ended.
    if (!isJoined) append(line, this.positionAt(backward ? high : low));
    for (let step = 0; step < high.segment - low.segment; step++) {
      append(line, this.positionOf(backward ? high.segment - step : low.segment + 1 + step));
    }
    append(line, this.positionAt(backward ? low : high));
  }

  /** The open parts of a link. */
  *linesOf(link: number): Generator<RoadLine, void> {
    const { firstPoints, durations } = this.arrays;
    const [forward, backward] = [this.isOpen(2 * link), this.isOpen(2 * link + 1)];
    const direction = forward ? 0 : 1;
    const end = firstPoints[link + 1] - 1;
    for (let first = firstPoints[link], last = first; first < end; first = ++last) {
      while (last < end && durations[2 * last + direction] < Infinity) last += 1;
      if (last === first) continue;
      const [low, high] = [new LinkPoint(link, first, 0), new LinkPoint(link, last - 1, 1)];
      const section: LaneSection = { backward: direction, low, high };
      const coordinates: number[][] = [];
      this.extend(coordinates, section);
      const speed = (KMH_PER_METRE_A_SECOND * this.lengthOf(section)) / total(section, durations, 2, direction) || 0;
      yield { coordinates, speed, oneWay: forward !== backward };
    }
  }

  private isWhole({ low, high }: LaneSection): boolean {
    const { firstPoints } = this.arrays;
    const isFromStart = low.fraction === 0 && low.segment === firstPoints[low.link];
    return isFromStart && high.fraction === 1 && high.segment === firstPoints[low.link + 1] - 2;
  }

  /** A signal at either end of a section is not passed. One at a junction is a part of the turn's delay. */
  private timeAlong(section: LaneSection): number {
    const { waits, durations } = this.arrays;
    const { backward, low, high } = section;
    let waiting = 0;
    for (let segment = low.segment; segment < high.segment; segment++) waiting += waits[2 * segment + 3 * backward];
    return total(section, durations, 2, backward) + waiting;
  }
}

function total({ low, high }: LaneSection, values: Float64Array, stride: number, offset: number): number {
  let sum = 0;
  for (let segment = low.segment; segment <= high.segment; segment++) {
    const share = (segment === high.segment ? high.fraction : 1) - (segment === low.segment ? low.fraction : 0);
    if (share > 0) sum += share * values[stride * segment + offset];
  }
  return sum;
}

function append(line: number[][], position: number[]): void {
  const last = line.length > 0 ? line[line.length - 1] : undefined;
  if (!last || last[0] !== position[0] || last[1] !== position[1] || last[2] !== position[2]) line.push(position);
}
