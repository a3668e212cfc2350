import { badValue } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import type { TraceEvent } from '../core/types.js';
import type { Graph } from '../graph/graph.js';
import { type PreparedMap, type PrepareOptions, prepare } from '../prepared/index.js';
import { buildRoadData, type RoadData } from './build/road-data.js';
import { RoadSegments } from './build/segments.js';
import type { SnappedPoint } from './build/snapper.js';
import { checkPosition } from './geo.js';
import { DEFAULT_SNAP_DISTANCE } from './names.js';
import { checkRoadOptions, ROAD_RULES, ROUTE_RULES, SNAP_RULES } from './options.js';
import { readGeoJson } from './read/geojson.js';
import { Input } from './read/input.js';
import { Planner } from './route/planner.js';
import { found, noRouteResult, tooFarResult } from './route/results.js';
import { saveRoads } from './saved.js';
import type {
  Position,
  RoadLine,
  RoadOptions,
  RoadPoint,
  RoadProfile,
  Route,
  RouteOptions,
  SnapOptions,
} from './types.js';

/** The roads that one profile may use. It never changes, so its answers never go out of date. */
export class RoadNetwork {
  /** Who travels on it. */
  readonly profile: RoadProfile;
  /** What costs are: seconds, metres, or those of a cost function. */
  readonly prefer: 'fastest' | 'shortest' | 'custom';
  /** Whether it has a contraction hierarchy, from `prepare` or from a saved file. */
  readonly isPrepared: boolean;
  /** The box around all roads, in degrees, as in a GeoJSON `bbox`. */
  readonly bounds: readonly [west: number, south: number, east: number, north: number];
  readonly #data: RoadData;
  readonly #prepared: PreparedMap<Graph> | undefined;
  readonly #planner: Planner;

  private constructor(data: RoadData, prepared: PreparedMap<Graph> | undefined) {
    const { minX, minY, maxX, maxY } = data.snapper.tree;
    this.profile = data.profile;
    this.prefer = data.prefer;
    this.isPrepared = prepared !== undefined;
    this.bounds = [minX, minY, maxX, maxY];
    this.#data = data;
    this.#prepared = prepared;
    this.#planner = new Planner(data, (prepared ?? data.graph).router);
  }

  /** @internal */
  static of(data: RoadData, prepared?: PreparedMap<Graph>): RoadNetwork {
    return new RoadNetwork(data, prepared);
  }

  /** Makes a network of GeoJSON lines, which join wherever they share a position. For a file, use `readRoads`. */
  static fromGeoJSON(geojson: object, options: RoadOptions = {}): RoadNetwork {
    checkRoadOptions(options, ROAD_RULES, 'RoadNetwork.fromGeoJSON');
    const segments = new RoadSegments(options);
    const input = new Input('The GeoJSON');
    readGeoJson(geojson, segments, input);
    return RoadNetwork.of(buildRoadData(segments, input));
  }

  /** The cheapest route between the points on roads that are nearest to two positions. */
  route(from: Position, to: Position, options: RouteOptions = {}): Route {
    checkOptions(options, ROUTE_RULES, 'route');
    const { algorithm, trace, maxSnapDistance = DEFAULT_SNAP_DISTANCE } = options;
    const starts = this.#snapCandidates(from, 'The start', options);
    const goals = this.#snapCandidates(to, 'The goal', options);
    if (starts.length === 0) return tooFarResult(this.#data, 'start', from, maxSnapDistance);
    if (goals.length === 0) return tooFarResult(this.#data, 'goal', to, maxSnapDistance);

    const search = { algorithm, trace: trace && ((event: TraceEvent<number>) => trace(this.#located(event))) };
    const stats = { expanded: 0, generated: 0 };
    let areJoined = false;
    for (const start of starts) {
      for (const goal of goals) {
        if (!this.#planner.areJoined(start, goal)) continue;
        areJoined = true;
        const path = this.#planner.findPath(start, goal, search);
        stats.expanded += path.stats.expanded;
        stats.generated += path.stats.generated;
        if (path.cost < Infinity) return found(this.#data.links, path, [start.distance, goal.distance], stats);
      }
    }
    return noRouteResult(this.#data, areJoined, stats);
  }

  /**
   * `matrix(from, to)[i][j]` is the cost that `route(from[i], to[j])` would give, found in far less time. `to` defaults
   * to `from`.
   */
  matrix(from: readonly Position[], to: readonly Position[] = from, options: SnapOptions = {}): number[][] {
    checkOptions(options, SNAP_RULES, 'matrix');
    const [starts, goals] = Object.entries({ from, to }).map(([name, positions]) => {
      if (!Array.isArray(positions))
        throw badValue('invalid-point', `${name} is`, positions, 'Give an array of positions.');
      return Array.from(positions, (position, index) => this.#snapCandidates(position, `${name}[${index}]`, options));
    });
    return this.#planner.costs(starts, goals);
  }

  /** The nearest point on a road, skipping a tiny island if the main network is near. Undefined if too far. */
  snap(position: Position, options: SnapOptions = {}): RoadPoint | undefined {
    checkOptions(options, SNAP_RULES, 'snap');
    const point = this.#snapCandidates(position, 'The position', options).at(-1);
    return point && { position: point.position, distance: point.distance };
  }

  /** Every road, for drawing. */
  *lines(): Generator<RoadLine, void> {
    const { links } = this.#data;
    for (let link = 0; link < links.count; link++) yield links.lineOf(link);
  }

  /** The same network with a contraction hierarchy, which gives the same costs much sooner. */
  prepare(options: Pick<PrepareOptions, 'onProgress'> = {}): RoadNetwork {
    return this.#prepared ? this : new RoadNetwork(this.#data, prepare(this.#data.graph, options));
  }

  /** The network as a `.wayfast` file, for `readRoads`. One that is not yet prepared is prepared for it. */
  toBuffer(): Uint8Array {
    return saveRoads(this.#data, this.#prepared ?? prepare(this.#data.graph));
  }

  #snapCandidates(position: Position, subject: string, options: SnapOptions): SnappedPoint[] {
    checkPosition(position, subject);
    return this.#planner.snapCandidates(position, options.maxSnapDistance ?? DEFAULT_SNAP_DISTANCE);
  }

  #located(event: TraceEvent<number>): TraceEvent<Position> {
    const { links, nodePoints } = this.#data;
    const parent = event.parent === undefined ? undefined : links.positionOf(nodePoints[event.parent]);
    return { ...event, node: links.positionOf(nodePoints[event.node]), parent };
  }
}
