/** A road network or a graph as the page sees it: lines to draw, and what each search explored. */
import type { NodeId, Point } from 'wayfast';
import type { Isochrone, RoadNetwork, RoadProfile, Route, RouteStep } from 'wayfast/roads';
import type { OpenOptions } from './scene.js';

export const SEARCH_KINDS = ['dijkstra', 'astar', 'prepared'] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export interface NetworkSource {
  /** Which of the files is the network. */
  readonly name: string;
  readonly files: readonly File[];
  readonly options: OpenOptions;
  /** Set once the files have been copied from the disk. */
  readonly fingerprint?: string;
}

/** A road file that has no road for the chosen profile has no drawing, and lists the profiles that it does fit. */
export interface OpenedNetwork {
  readonly drawing?: Drawing;
  readonly fitting?: readonly RoadProfile[];
}

/** From a network's own coordinates, which run upwards, to those of its drawing. */
export interface Projection {
  readonly left: number;
  readonly top: number;
  readonly scaleX: number;
  readonly scaleY: number;
}

/** x and y of both ends of each segment, in the drawing's coordinates. */
export type Segments = Float32Array;

/** On a small graph: a node's name, or an edge's cost and, if it is one-way, where it leads. */
export interface Label {
  readonly of: 'node' | 'edge';
  readonly text: string;
  readonly at: Point;
  /** The direction in which the text stands from there, clear of the edges: radians anticlockwise from the right. */
  readonly bearing: number;
  readonly towards?: Point | undefined;
}

export interface Drawing {
  /** A sketch is a graph whose file gives no positions. */
  readonly kind: 'roads' | 'graph' | 'sketch';
  /** Set where the file has already decided it. */
  readonly fixedProfile: RoadProfile | undefined;
  /** What a route's cost is. A graph's is custom. */
  readonly prefer: RoadNetwork['prefer'];
  readonly width: number;
  readonly height: number;
  readonly projection: Projection;
  readonly streets: Segments;
  readonly highways: Segments;
  readonly labels: readonly Label[];
  readonly suggestedEnds: readonly [Point, Point];
}

export interface NetworkRoute {
  /** In the network's own coordinates; empty when there is no route. */
  readonly path: Point[];
  readonly cost: number;
  readonly expanded: number;
  /** On roads. */
  readonly route?: Route;
  /** On a graph: the nodes nearest the two ends. */
  readonly nodes?: readonly [NodeId, NodeId];
}

export interface Exploration {
  readonly cost: number;
  readonly expanded: number;
  readonly milliseconds: number;
  /** The path to each node taken from OPEN, in order. */
  readonly segments: Segments;
  /** How many segments have been drawn after each step, from step 0. */
  readonly drawnAfter: Int32Array;
}

export interface RouteQuery {
  readonly ends: readonly [Point, Point];
  readonly stops: readonly Point[] | undefined;
  readonly isochrones: boolean | undefined;
}

/** What only roads have. */
export interface RouteGuide {
  /** Undefined for a prepared file that holds no names. */
  readonly steps: readonly RouteStep[] | undefined;
  readonly areas: readonly Isochrone[];
}

/** A point that the user chose, and the place on the network that the route uses for it. */
export interface Snap {
  readonly chosen: Point;
  readonly used: Point;
  /** On roads. */
  readonly metres?: number;
}

export interface RouteSearches {
  /** For the start, each stop and the goal. Undefined where no route reaches it. */
  readonly snaps: readonly (Snap | undefined)[];
  readonly guide: RouteGuide | undefined;
  readonly journey: NetworkRoute;
  readonly explorations: Partial<Record<SearchKind, Exploration>>;
}

export function project({ left, top, scaleX, scaleY }: Projection, { x, y }: Point): Point {
  return { x: (x - left) * scaleX, y: (top - y) * scaleY };
}

export function isOnDrawing({ projection, width, height }: Drawing, point: Point): boolean {
  const { x, y } = project(projection, point);
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

export function unproject({ left, top, scaleX, scaleY }: Projection, { x, y }: Point): Point {
  return { x: left + x / scaleX, y: top - y / scaleY };
}
