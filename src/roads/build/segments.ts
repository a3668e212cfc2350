/**
 * A network as the readers gather it: vertices, and the segments between them that the profile can use.
 * Segment `s` has two arcs: `2s` runs from its first vertex to its second, and `2s + 1` back.
 */
import { describe, WayfastError } from '../../core/errors.js';
import { doubles, integers } from '../../graph/columns.js';
import { bearingBetween, KMH_PER_METRE_A_SECOND, metresBetween } from '../geo.js';
import { type Delays, PROFILES, type Profile, STREET_RANK } from '../profiles.js';
import type { WayFacts } from '../tags/way.js';
import { FERRY, LOCAL, RANK } from '../traits.js';
import type { Position, RoadOptions, RoadSegment, WayId } from '../types.js';
import { StreetDensity } from './density.js';

/** What the segments of one way or feature share. */
export interface Line extends Pick<WayFacts, 'speeds' | 'traits'> {
  /** Its place in `ways`. */
  readonly way: number;
  readonly properties: RoadSegment['properties'];
  /** Where the line is in its file, for messages. */
  place(): string;
}

/** The turns onto some arcs, for those who have come along a path of arcs: either forbidden, or the only ones allowed. */
export interface Restriction {
  readonly kind: 'no' | 'only';
  readonly path: readonly number[];
  readonly to: readonly number[];
}

/** The ways or features that a network was made of. */
export interface Ways {
  /** Null for a feature that has none. */
  readonly ids: (WayId | null)[];
  readonly names: string[];
  readonly refs: string[];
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
  readonly traits = integers();
  /** For each segment, its place in `ways`. */
  readonly segmentWays = integers();
  readonly ways: Ways = { ids: [], names: [], refs: [] };
  readonly restrictions: Restriction[] = [];
  readonly barriers = new Set<number>();
  /** By vertex, as `signalsAt` gives them. */
  readonly signals = new Map<number, number>();
  /** Only OpenStreetMap's streets are added. Other data may hold just some of a town's roads. */
  readonly density = new StreetDensity();
  /** Undefined where turns and signals take no time. */
  readonly delays: Delays | undefined;

  constructor(
    readonly options: RoadOptions,
    source: 'osm' | 'geojson',
  ) {
    this.profile = PROFILES[options.profile ?? 'car'];
    this.delays = (options.turnDelays ?? source === 'osm') ? this.profile.delays : undefined;
  }

  addVertex(lon: number, lat: number, height = Number.NaN): number {
    this.lons.push(lon);
    this.lats.push(lat);
    this.heights.push(height);
    return this.lons.length - 1;
  }

  /** Counts a way towards the density of streets. All are counted before any is added. */
  noteStreet({ traits }: WayFacts, vertices: readonly number[]): void {
    const { density, lons, lats } = this;
    if (!this.profile.countrySpeeds || (traits[0] & RANK) < STREET_RANK || traits[0] & FERRY) return;
    for (let index = 1; index < vertices.length; index++) {
      const [from, to] = [vertices[index - 1], vertices[index]];
      if (from >= 0 && to >= 0) density.addStreet(lons.at(from), lats.at(from), lons.at(to), lats.at(to));
    }
  }

  /** Notes a way, which runs through these lists of vertices, and gives what its segments will share. */
  addWay(id: WayId | null, facts: WayFacts, parts: readonly (readonly number[])[]): Omit<Line, 'properties' | 'place'> {
    const { ids, names, refs } = this.ways;
    const { seconds, traits } = facts;
    const speeds = this.speedsAlong(facts, parts[0]);
    names.push(facts.name);
    refs.push(facts.ref);
    const metres = seconds ? parts.reduce((sum, vertices) => sum + this.lengthAlong(vertices), 0) : 0;
    const timed = (speed: number): number =>
      speed && seconds && metres ? (KMH_PER_METRE_A_SECOND * metres) / seconds : speed;
    // A cost function sees the tags, and sets its own price on destination-only roads.
    const kept = this.options.cost ? ~LOCAL : ~0;
    return {
      way: ids.push(id) - 1,
      speeds: [timed(speeds[0]), timed(speeds[1])],
      traits: [traits[0] & kept, traits[1] & kept],
    };
  }

  /** A vertex of -1 is missing from the file. The line is cut there, rather than joined across the gap. */
  addLine(vertices: readonly number[], line: Line): void {
    for (let index = 1; index < vertices.length; index++) {
      if (vertices[index - 1] >= 0 && vertices[index] >= 0) this.addSegment(vertices[index - 1], vertices[index], line);
    }
  }

  addSegment(from: number, to: number, line: Line): void {
    if (from === to) return;
    const length = this.metresBetween(from, to);
    const forward = this.costOf(from, to, length, line, false);
    const backward = this.costOf(to, from, length, line, true);
    if (forward === Infinity && backward === Infinity) return;
    this.lengths.push(length);
    this.segmentWays.push(line.way);
    this.traits.push(line.traits[0]);
    this.traits.push(line.traits[1]);
    this.addArc(from, forward, secondsFor(length, line.speeds[0]));
    this.addArc(to, backward, secondsFor(length, line.speeds[1]));
  }

  isOpen(arc: number): boolean {
    return this.costs.at(arc) < Infinity;
  }

  /** Seconds at the signal that an arc leads to, if there is one. */
  waitAfter(arc: number): number {
    const { delays, signals } = this;
    return delays && (signals.get(this.tails.at(arc ^ 1)) ?? 0) & (1 << (arc & 1)) ? delays.signal : 0;
  }

  bearingOf(arc: number): number {
    const { lons, lats } = this;
    const [from, to] = [this.tails.at(arc), this.tails.at(arc ^ 1)];
    return bearingBetween(lons.at(from), lats.at(from), lons.at(to), lats.at(to));
  }

  /** Between a way's speeds in town and in the country, by how built-up its vertices are on average. */
  private speedsAlong({ speeds, countrySpeeds }: WayFacts, vertices: readonly number[]): readonly number[] {
    const { density, lons, lats } = this;
    if (!density.isKnown) return speeds;
    const known = vertices.filter((vertex) => vertex >= 0);
    const town = known.reduce((sum, at) => sum + density.townShareAt(lons.at(at), lats.at(at)), 0) / known.length;
    return speeds.map((speed, backward) => speed + (1 - town) * (countrySpeeds[backward] - speed));
  }

  private metresBetween(from: number, to: number): number {
    const { lons, lats } = this;
    return metresBetween(lons.at(from), lats.at(from), lons.at(to), lats.at(to));
  }

  private lengthAlong(vertices: readonly number[]): number {
    const known = vertices.filter((vertex) => vertex >= 0);
    return known.slice(1).reduce((sum, vertex, index) => sum + this.metresBetween(known[index], vertex), 0);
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

export function secondsFor(metres: number, speed: number): number {
  return (metres * KMH_PER_METRE_A_SECOND) / speed;
}
