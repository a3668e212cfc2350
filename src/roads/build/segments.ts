/**
 * A network as the readers gather it: vertices, and the segments between them that the profile can use.
 * Segment `s` has two arcs: `2s` runs from its first vertex to its second, and `2s + 1` back.
 */
import { describe, WayfastError } from '../../core/errors.js';
import { doubles, integers } from '../../graph/columns.js';
import { KMH_PER_METRE_A_SECOND, metresBetween } from '../geo.js';
import { PROFILES, type Profile } from '../profiles.js';
import type { Speeds } from '../tags.js';
import type { Position, RoadOptions, RoadSegment } from '../types.js';

/** What the segments of one way or feature share. */
export interface Line {
  readonly speeds: Speeds;
  readonly properties: RoadSegment['properties'];
  /** Where the line is in its file, for messages. */
  place(): string;
}

/** The turns from one arc onto some that leave its end: either forbidden, or the only ones allowed. */
export interface Restriction {
  readonly kind: 'no' | 'only';
  readonly from: number;
  readonly to: readonly number[];
}

export class RoadSegments {
  readonly profile: Profile;
  readonly lons = doubles();
  readonly lats = doubles();
  /** NaN for a vertex that has none. */
  readonly heights = doubles();
  /** The vertex that each arc leaves. It reaches `tails[arc ^ 1]`. */
  readonly tails = integers();
  readonly lengths = doubles();
  /** For each arc. Both are Infinity where it is closed. */
  readonly durations = doubles();
  readonly costs = doubles();
  readonly restrictions: Restriction[] = [];
  readonly barriers = new Set<number>();

  constructor(readonly options: RoadOptions) {
    this.profile = PROFILES[options.profile ?? 'car'];
  }

  addVertex(lon: number, lat: number, height = Number.NaN): number {
    this.lons.push(lon);
    this.lats.push(lat);
    this.heights.push(height);
    return this.lons.length - 1;
  }

  addSegment(from: number, to: number, line: Line): void {
    if (from === to) return;
    const { lons, lats } = this;
    const length = metresBetween(lons.at(from), lats.at(from), lons.at(to), lats.at(to));
    const forward = this.costOf(from, to, length, line, false);
    const backward = this.costOf(to, from, length, line, true);
    if (forward === Infinity && backward === Infinity) return;
    this.lengths.push(length);
    this.addArc(from, forward, secondsFor(length, line.speeds[0]));
    this.addArc(to, backward, secondsFor(length, line.speeds[1]));
  }

  isOpen(arc: number): boolean {
    return this.costs.at(arc) < Infinity;
  }

  private addArc(tail: number, cost: number, duration: number): void {
    // Each road that reaches a barrier ends at a vertex of its own, so that none leads on to another.
    const { lons, lats, heights } = this;
    this.tails.push(this.barriers.has(tail) ? this.addVertex(lons.at(tail), lats.at(tail), heights.at(tail)) : tail);
    this.costs.push(cost);
    this.durations.push(cost < Infinity ? duration : Infinity);
  }

  private costOf(from: number, to: number, distance: number, line: Line, backward: boolean): number {
    const speed = line.speeds[backward ? 1 : 0];
    if (speed === 0) return Infinity;
    const duration = secondsFor(distance, speed);
    const { cost: costFunction, prefer } = this.options;
    if (!costFunction) return prefer === 'shortest' ? distance : duration;
    const { properties } = line;
    const segment = { from: this.positionOf(from), to: this.positionOf(to), backward, distance, duration, properties };
    const cost: unknown = costFunction(segment);
    if (typeof cost === 'number' && cost >= 0) return cost;
    const place = `${line.place()}, from [${segment.from.join(', ')}] to [${segment.to.join(', ')}]`;
    const fix = 'Return a number, 0 or more, or Infinity to close that direction.';
    const message = `The cost function gave ${describe(cost)} for ${place}. ${fix}`;
    throw new WayfastError('invalid-cost', message, { details: { option: 'cost', value: cost } });
  }

  private positionOf(vertex: number): Position {
    return toPosition(this.lons.at(vertex), this.lats.at(vertex), this.heights.at(vertex));
  }
}

export function toPosition(lon: number, lat: number, height: number): number[] {
  return Number.isNaN(height) ? [lon, lat] : [lon, lat, height];
}

function secondsFor(metres: number, speed: number): number {
  return (metres * KMH_PER_METRE_A_SECOND) / speed;
}
