import type { SearchStats, TraceEvent } from '../core/types.js';

/** Longitude and latitude in degrees, and perhaps a height in metres, as in GeoJSON. */
export type Position = readonly number[];

/** Who travels, which decides the roads that are open and the speed on each. */
export type RoadProfile = 'car' | 'bike' | 'foot';

/** The part of a road between two neighbouring positions of a line, in one direction. */
export interface RoadSegment {
  /** Where it begins. */
  readonly from: Position;
  /** Where it ends. */
  readonly to: Position;
  /** True when `from` comes after `to` in the line. */
  readonly backward: boolean;
  /** The length in metres. */
  readonly distance: number;
  /** The travel time in seconds, at the profile's speed. */
  readonly duration: number;
  /** The GeoJSON feature's properties, or the OpenStreetMap way's tags. */
  readonly properties: Readonly<Record<string, unknown>>;
}

/** How lines become a network. */
export interface RoadOptions {
  /** Who travels. Default `'car'`. */
  readonly profile?: RoadProfile | undefined;
  /** Whether costs are seconds (`'fastest'`, the default) or metres (`'shortest'`). */
  readonly prefer?: 'fastest' | 'shortest' | undefined;
  /** Costs of your own, in place of `prefer`: 0 or more, or `Infinity` to close that direction. */
  readonly cost?: ((segment: RoadSegment) => number) | undefined;
  /** For GeoJSON: a line's loose end joins another line's nearest position within this many metres. Default 0. */
  readonly joinDistance?: number | undefined;
}

/** How a file is read. */
export interface ReadRoadsOptions extends RoadOptions {
  /** The file's name, for an error's message and its `details.file`. */
  readonly name?: string | undefined;
  /** A file with more nodes is refused. Default 50,000,000. */
  readonly maxNodes?: number | undefined;
  /** A file with more bytes, once decompressed, is refused. Default 4 GB. */
  readonly maxBytes?: number | undefined;
}

/** A file's contents. A string is the text itself, not a path. */
export type RoadSource =
  string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

/** How a position is moved onto the network. */
export interface SnapOptions {
  /** A position further than this many metres from every road has no route. Default 2,000. */
  readonly maxSnapDistance?: number | undefined;
}

/** The options of one route. */
export interface RouteOptions extends SnapOptions {
  /** Each is exact. `'auto'`, the default, uses a prepared network's hierarchy; the others never do. */
  readonly algorithm?: 'auto' | 'astar' | 'dijkstra' | 'bidirectional' | undefined;
  /** Is called with each step of the search. Its nodes are the positions of junctions. */
  readonly trace?: ((event: TraceEvent<Position>) => void) | undefined;
}

/** A position on a road. */
export interface RoadPoint {
  /** Where it is. */
  readonly position: Position;
  /** Metres from the position that was asked for. */
  readonly distance: number;
}

/** A road from one junction to the next. */
export interface RoadLine {
  /** Its shape. The positions are in the direction of travel, if the road is one-way. */
  readonly coordinates: Position[];
  /** The mean speed in km/h. */
  readonly speed: number;
  /** Whether it is open in only one direction. */
  readonly oneWay: boolean;
}

/** The answer to a query: a GeoJSON Feature, as plain data. */
export interface Route {
  /** Always `'Feature'`. */
  readonly type: 'Feature';
  /** The route's length, time and cost, or the reason why there is none. */
  readonly properties: RouteProperties;
  /** The route as a GeoJSON LineString, from start to goal. Null when there is no route. */
  readonly geometry: {
    /** Always `'LineString'`. */
    readonly type: 'LineString';
    /** Every position along the route, longitude first. */
    readonly coordinates: number[][];
  } | null;
}

/** What is known of a route. Its distance, duration and cost are `Infinity` when there is none. */
export interface RouteProperties {
  /** Whether there is a route. */
  readonly status: 'found' | 'unreachable';
  /** The length in metres. */
  readonly distance: number;
  /** The travel time in seconds. */
  readonly duration: number;
  /** What was minimised: its duration, its distance or the cost function's total. */
  readonly cost: number;
  /** How many metres the start and the goal were moved to reach a road. */
  readonly snapDistances?: readonly [number, number];
  /**
   * Why there is no route.
   *
   * - `'start-too-far'`, `'goal-too-far'`: no open road is within `maxSnapDistance`. The message says if swapping
   *   longitude and latitude would find one.
   * - `'separate-networks'`: no open road joins the two ends.
   * - `'no-route'`: they are joined, but one-way roads or turn restrictions block every way.
   */
  readonly reason?: 'start-too-far' | 'goal-too-far' | 'separate-networks' | 'no-route';
  /** The reason, in words for people. */
  readonly message?: string;
  /** How much work the search did. */
  readonly stats: SearchStats;
}
