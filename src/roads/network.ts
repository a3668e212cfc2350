import { badValue, describe, WayfastError } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import type { TraceEvent } from '../core/types.js';
import type { Graph } from '../graph/graph.js';
import type { RouteOptions as SearchOptions } from '../graph/router.js';
import { prepareGraphAgain } from '../prepared/graph-index.js';
import { PreparedMap, type PrepareOptions, prepare } from '../prepared/index.js';
import { withChanges } from './build/changes.js';
import { withoutPenalties } from './build/edge-costs.js';
import { buildRoadData, detailFor, type RoadData } from './build/road-data.js';
import { RoadSegments } from './build/segments.js';
import type { SnappedPoint } from './build/snapper.js';
import { checkPosition } from './geo.js';
import { DEFAULT_SNAP_DISTANCE, MOST_TRIP_STOPS } from './names.js';
import { checkRoadOptions, ROAD_RULES, ROUTE_RULES, SNAP_RULES, TRIP_RULES } from './options.js';
import { readGeoJson } from './read/geojson.js';
import { Input } from './read/input.js';
import { findIsochrones } from './route/isochrones.js';
import { planJourney } from './route/journey.js';
import { bestOrder } from './route/order.js';
import { Planner } from './route/planner.js';
import { type Extras, found, noRouteResult, tooFarResult } from './route/results.js';
import { findTable } from './route/table.js';
import { saveRoads } from './saved.js';
import type {
  Isochrones,
  Position,
  RoadChange,
  RoadLine,
  RoadOptions,
  RoadPoint,
  RoadProfile,
  RoadTable,
  Route,
  RouteOptions,
  SnapOptions,
  TripOptions,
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

  /** @internal */
  get planner(): Planner {
    return this.#planner;
  }

  /** Makes a network of GeoJSON lines, which join wherever they share a position. For a file, use `readRoads`. */
  static fromGeoJSON(geojson: object, options: RoadOptions = {}): RoadNetwork {
    checkRoadOptions(options, ROAD_RULES, 'RoadNetwork.fromGeoJSON');
    const segments = new RoadSegments(options, 'geojson');
    const input = new Input('The GeoJSON');
    readGeoJson(geojson, segments, input);
    return RoadNetwork.of(buildRoadData(segments, input));
  }

  /** The cheapest route between the points on roads that are nearest to two positions. */
  route(from: Position, to: Position, options: RouteOptions = {}): Route {
    checkOptions(options, ROUTE_RULES, 'route');
    const { algorithm, trace, via, steps } = options;
    const stops = [
      this.#snapCandidates(from, 'The start', options),
      ...(via ? this.#snapAll(via, 'via', options) : []),
      this.#snapCandidates(to, 'The goal', options),
    ];
    const search = { algorithm, trace: trace && ((event: TraceEvent<number>) => trace(this.#located(event))) };
    return this.#through([from, ...(via ?? []), to], stops, options, { legs: via !== undefined, steps }, search);
  }

  /**
   * The route that visits every stop in the cheapest order, from the first. The order is the best there is for up to 14
   * stops, and a good one for up to 200. More throw `'too-large'`.
   */
  trip(stops: readonly Position[], options: TripOptions = {}): Route {
    checkOptions(options, TRIP_RULES, 'trip');
    const { roundTrip = true, steps } = options;
    if (Array.isArray(stops) && stops.length > MOST_TRIP_STOPS) {
      const message = `A trip of ${stops.length} stops is past the limit of ${MOST_TRIP_STOPS}. Split it into several.`;
      throw new WayfastError('too-large', message, { details: { value: stops.length } });
    }
    const snapped = this.#snapAll(stops, 'stops', options);
    if (stops.length === 0) throw badValue('invalid-point', 'The number of stops is', 0, 'Give at least one position.');
    const order = bestOrder(this.#planner.costs(snapped, snapped), roundTrip ? 'first' : 'any');
    const visits = roundTrip || order.length === 1 ? [...order, 0] : order;
    const [positions, points] = [visits.map((stop) => stops[stop]), visits.map((stop) => snapped[stop])];
    return this.#through(positions, points, options, { legs: true, steps, order });
  }

  /**
   * `matrix(from, to)[i][j]` is the cost that `route(from[i], to[j])` would give, found in far less time. `to` defaults
   * to `from`.
   */
  matrix(from: readonly Position[], to: readonly Position[] = from, options: SnapOptions = {}): number[][] {
    checkOptions(options, SNAP_RULES, 'matrix');
    return this.#planner.costs(this.#snapAll(from, 'from', options), this.#snapAll(to, 'to', options));
  }

  /** The duration and the distance of the route between each pair, in rows as in `matrix`. `to` defaults to `from`. */
  table(from: readonly Position[], to: readonly Position[] = from, options: SnapOptions = {}): RoadTable {
    checkOptions(options, SNAP_RULES, 'table');
    return findTable(
      this.#planner,
      this.#snapAll(from, 'from', options),
      this.#snapAll(to, 'to', options),
      this.isPrepared,
    );
  }

  /**
   * The areas that routes from a position reach within each of some times, in seconds. The features are in the order of
   * the times, and each area holds those of shorter times. They have no polygons if the position is too far from a road.
   */
  isochrones(from: Position, durations: readonly number[], options: SnapOptions = {}): Isochrones {
    checkOptions(options, SNAP_RULES, 'isochrones');
    const fix = 'Give an array of seconds above 0, such as [300, 600].';
    const refusal = (subject: string, value: unknown): WayfastError =>
      new WayfastError('invalid-option', `${subject} ${describe(value)}. ${fix}`, {
        details: { option: 'durations', value },
      });
    if (!Array.isArray(durations)) throw refusal('The durations are', durations);
    for (const seconds of durations)
      if (!(Number.isFinite(seconds) && seconds > 0)) throw refusal('A duration is', seconds);
    const starts = this.#snapCandidates(from, 'The start', options);
    return { type: 'FeatureCollection', features: findIsochrones(this.#planner, starts, durations) };
  }

  /**
   * Another network, with some ways closed or at other speeds. It is prepared if this one is, in less time than `prepare`
   * takes. An id that is on none of this network's roads throws `'invalid-option'`.
   */
  withChanges(changes: readonly RoadChange[]): RoadNetwork {
    const data = withChanges(this.#data, changes);
    return new RoadNetwork(
      data,
      this.#prepared && new PreparedMap(data.graph, prepareGraphAgain(data.graph, this.#prepared)),
    );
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
    for (let link = 0; link < links.count; link++) yield* links.linesOf(link);
  }

  /** The same network with a contraction hierarchy, which gives the same costs much sooner. */
  prepare(options: Pick<PrepareOptions, 'onProgress'> = {}): RoadNetwork {
    return this.#prepared ? this : new RoadNetwork(this.#data, prepare(this.#data.graph, options));
  }

  /** The network as a `.wayfast` file, for `readRoads`. One that is not yet prepared is prepared for it. */
  toBuffer(): Uint8Array {
    return saveRoads(this.#data, this.#prepared ?? prepare(this.#data.graph));
  }

  #through(
    positions: readonly Position[],
    stops: readonly (readonly SnappedPoint[])[],
    { maxSnapDistance = DEFAULT_SNAP_DISTANCE }: SnapOptions,
    extras: Extras,
    search?: SearchOptions,
  ): Route {
    if (extras.steps) detailFor(this.#data, 'steps');
    const far = stops.findIndex((candidates) => candidates.length === 0);
    if (far >= 0) {
      const end = far === 0 ? 'start' : far === stops.length - 1 && !extras.order ? 'goal' : 'stop';
      return tooFarResult(this.#data, end, positions[far], maxSnapDistance);
    }
    const journey = planJourney(this.#planner, stops, search);
    return journey.failure ? noRouteResult(this.#data, journey, positions) : found(this.#data, journey, extras);
  }

  #snapAll(positions: readonly Position[], name: string, options: SnapOptions): SnappedPoint[][] {
    if (!Array.isArray(positions))
      throw badValue('invalid-point', `${name} is`, positions, 'Give an array of positions.');
    return Array.from(positions, (position, index) => this.#snapCandidates(position, `${name}[${index}]`, options));
  }

  #snapCandidates(position: Position, subject: string, options: SnapOptions): SnappedPoint[] {
    checkPosition(position, subject);
    return this.#planner.snapCandidates(position, options.maxSnapDistance ?? DEFAULT_SNAP_DISTANCE);
  }

  #located(event: TraceEvent<number>): TraceEvent<Position> {
    const { links, nodePoints, zonePenalty } = this.#data;
    const parent = event.parent === undefined ? undefined : links.positionOf(nodePoints[event.parent]);
    const [g, f, priority] = [event.g, event.f, event.priority].map((score) => withoutPenalties(score, zonePenalty));
    return { ...event, g, f, priority, node: links.positionOf(nodePoints[event.node]), parent };
  }
}
