import type { SearchStats, TraceEvent } from '../core/types.js';

/** Longitude and latitude in degrees, and perhaps a height in metres, as in GeoJSON. */
export type Position = readonly number[];

/** Who travels, which decides the roads that are open and the speed on each. */
export type RoadProfile = 'car' | 'bike' | 'foot';

/** An OpenStreetMap way's id, or a GeoJSON feature's `id`. */
export type WayId = number | string;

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
  /**
   * Adds time for turns, junctions and traffic signals to durations, and so to the costs of `'fastest'`. Default true for
   * OpenStreetMap data, and false for GeoJSON.
   */
  readonly turnDelays?: boolean | undefined;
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
  /** Stops to make on the way, in order. The route may turn round at each. Adds `legs` to the result. */
  readonly via?: readonly Position[] | undefined;
  /** Adds turn-by-turn `steps` to the result. Default false. */
  readonly steps?: boolean | undefined;
}

/** The options of `trip`. */
export interface TripOptions extends SnapOptions, Pick<RouteOptions, 'steps'> {
  /** Whether it ends back at the first stop. If not, it may end at any stop. Default true. */
  readonly roundTrip?: boolean | undefined;
}

/** A closure or a speed, for both directions of one way. */
export interface RoadChange {
  /** Which way. Ids are compared as text. */
  readonly way: WayId;
  /** Whether it is closed. False cannot open a way that is closed already. */
  readonly closed?: boolean | undefined;
  /** Its speed in km/h, 0.01 or more. */
  readonly speed?: number | undefined;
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
   * - `'start-too-far'`, `'stop-too-far'`, `'goal-too-far'`: no open road is within `maxSnapDistance`. The message says
   *   if swapping longitude and latitude would find one.
   * - `'separate-networks'`: no open road joins the two ends.
   * - `'no-route'`: they are joined, but one-way roads, turn restrictions or closures block every way.
   */
  readonly reason?: 'start-too-far' | 'stop-too-far' | 'goal-too-far' | 'separate-networks' | 'no-route';
  /** The reason, in words for people. */
  readonly message?: string;
  /** With `via`, and on a trip: the part from each stop to the next. */
  readonly legs?: RouteLeg[];
  /** With `steps`: the directions. Those of each leg run from `'depart'` to `'arrive'`. */
  readonly steps?: RouteStep[];
  /** On a trip: the stops' indexes, in the order in which they are visited. */
  readonly order?: number[];
  /** How much work the search did. */
  readonly stats: SearchStats;
}

/** The part of a route between two stops. */
export interface RouteLeg {
  /** The length in metres. */
  readonly distance: number;
  /** The travel time in seconds. */
  readonly duration: number;
}

/** The kind of a step, in OSRM's words. A `'notification'` is a change to or from a ferry, or pushing a bike. */
export type StepType =
  | 'depart'
  | 'arrive'
  | 'turn'
  | 'continue'
  | 'new name'
  | 'end of road'
  | 'fork'
  | 'merge'
  | 'on ramp'
  | 'off ramp'
  | 'roundabout'
  | 'exit roundabout'
  | 'notification';

/** The change of direction at a step, in OSRM's words. */
export type StepModifier =
  'straight' | 'slight right' | 'right' | 'sharp right' | 'uturn' | 'sharp left' | 'left' | 'slight left';

/** One direction, and the travel from there to the next. */
export interface RouteStep {
  /** What to do. */
  readonly type: StepType;
  /** Which way. Only a route's first and last steps have none. */
  readonly modifier?: StepModifier;
  /** On a `'roundabout'` that the route leaves: which exit to take, from 1. */
  readonly exit?: number;
  /** The name of the road that it leads onto, or `''`. It is the map's own text, so escape it in HTML. */
  readonly name: string;
  /** The direction in English, with the road's name and number. */
  readonly instruction: string;
  /** Metres to the next step. */
  readonly distance: number;
  /** Seconds to the next step. */
  readonly duration: number;
  /** Where it is done. */
  readonly position: Position;
}

/** A row for each start, and a column for each goal. A pair with no route has `Infinity`. */
export interface RoadTable {
  /** In seconds. */
  readonly durations: number[][];
  /** In metres. */
  readonly distances: number[][];
}

/** The area that is reached within some time, as a GeoJSON Feature. */
export interface Isochrone {
  /** Always `'Feature'`. */
  readonly type: 'Feature';
  /** Which time it is for. */
  readonly properties: {
    /** In seconds. */
    readonly duration: number;
  };
  /** The area. */
  readonly geometry: {
    /** Always `'MultiPolygon'`. */
    readonly type: 'MultiPolygon';
    /** Each polygon is an outer ring and then its holes. */
    readonly coordinates: number[][][][];
  };
}

/** A GeoJSON FeatureCollection of nested areas. */
export interface Isochrones {
  /** Always `'FeatureCollection'`. */
  readonly type: 'FeatureCollection';
  /** One for each time. */
  readonly features: Isochrone[];
}
