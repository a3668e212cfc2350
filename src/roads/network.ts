import { describe, WayfastError } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import type { TraceEvent } from '../core/types.js';
import type { Graph } from '../graph/graph.js';
import { type PreparedMap, type PrepareOptions, prepare } from '../prepared/index.js';
import { Draft } from './build/draft.js';
import { type Layout, layoutOf } from './build/road-data.js';
import type { Spot } from './build/snapper.js';
import { checkPosition } from './geo.js';
import { DEFAULT_SNAP_DISTANCE } from './names.js';
import { checkRoadOptions, ROAD_RULES, ROUTE_RULES, SNAP_RULES } from './options.js';
import { readGeoJson } from './read/geojson.js';
import { Input } from './read/input.js';
import { Planner } from './route/planner.js';
import { cutOff, found, tooFar } from './route/results.js';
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

/** The roads that one profile may use. It never changes, so neither can its answers go stale. */
export class RoadNetwork {
  readonly profile: RoadProfile;
  /** What costs are: seconds, metres, or those of a cost function. */
  readonly prefer: 'fastest' | 'shortest' | 'custom';
  readonly isPrepared: boolean;
  /** As in a GeoJSON `bbox`. */
  readonly bounds: readonly [west: number, south: number, east: number, north: number];
  readonly #layout: Layout;
  readonly #prepared: PreparedMap<Graph> | undefined;
  readonly #planner: Planner;

  private constructor(layout: Layout, prepared: PreparedMap<Graph> | undefined) {
    const { minX, minY, maxX, maxY } = layout.snapper.tree;
    this.profile = layout.profile;
    this.prefer = layout.prefer;
    this.isPrepared = prepared !== undefined;
    this.bounds = [minX, minY, maxX, maxY];
    this.#layout = layout;
    this.#prepared = prepared;
    this.#planner = new Planner(layout, (prepared ?? layout.graph).router);
  }

  /** @internal */
  static of(layout: Layout, prepared?: PreparedMap<Graph>): RoadNetwork {
    return new RoadNetwork(layout, prepared);
  }

  /** Makes a network of GeoJSON lines, which join wherever they share a position. For a file, use `readRoads`. */
  static fromGeoJSON(geojson: object, options: RoadOptions = {}): RoadNetwork {
    checkRoadOptions(options, ROAD_RULES, 'RoadNetwork.fromGeoJSON');
    const draft = new Draft(options);
    const input = new Input('The GeoJSON');
    readGeoJson(geojson, draft, input);
    return RoadNetwork.of(layoutOf(draft, input.name));
  }

  /** The cheapest route between the points on roads that are nearest to two positions. */
  route(from: Position, to: Position, options: RouteOptions = {}): Route {
    checkOptions(options, ROUTE_RULES, 'route');
    const { algorithm, trace, maxSnapDistance = DEFAULT_SNAP_DISTANCE } = options;
    const starts = this.#spotsNear(from, 'The start', maxSnapDistance);
    const goals = this.#spotsNear(to, 'The goal', maxSnapDistance);
    if (starts.length === 0) return tooFar(this.#layout, 'start', from, maxSnapDistance);
    if (goals.length === 0) return tooFar(this.#layout, 'goal', to, maxSnapDistance);

    const search = { algorithm, trace: trace && ((event: TraceEvent<number>) => trace(this.#located(event))) };
    const stats = { expanded: 0, generated: 0 };
    let areJoined = false;
    for (const start of starts) {
      for (const goal of goals) {
        if (!this.#planner.areJoined(start, goal)) continue;
        areJoined = true;
        const plan = this.#planner.plan(start, goal, search);
        stats.expanded += plan.stats.expanded;
        stats.generated += plan.stats.generated;
        if (plan.cost < Infinity) return found(this.#layout.links, plan, start, goal, stats);
      }
    }
    return cutOff(this.#layout, areJoined, stats);
  }

  /** `matrix(from, to)[i][j]` is the cost that `route(from[i], to[j])` would give, found in far less time. */
  matrix(from: readonly Position[], to: readonly Position[] = from, options: SnapOptions = {}): number[][] {
    checkOptions(options, SNAP_RULES, 'matrix');
    const { maxSnapDistance = DEFAULT_SNAP_DISTANCE } = options;
    const [starts, goals] = Object.entries({ from, to }).map(([name, positions]) => {
      if (!Array.isArray(positions)) {
        throw new WayfastError('invalid-point', `${name} is ${describe(positions)}. Give an array of positions.`);
      }
      return Array.from(positions, (position, index) =>
        this.#spotsNear(position, `${name}[${index}]`, maxSnapDistance),
      );
    });
    return this.#planner.costs(starts, goals);
  }

  /** The nearest point on a road, passing over a tiny island if the main network is near. Undefined if too far. */
  snap(position: Position, options: SnapOptions = {}): RoadPoint | undefined {
    checkOptions(options, SNAP_RULES, 'snap');
    const spot = this.#spotsNear(position, 'The position', options.maxSnapDistance ?? DEFAULT_SNAP_DISTANCE).at(-1);
    return spot && { position: spot.position, distance: spot.distance };
  }

  /** Every road, for drawing. */
  *lines(): Generator<RoadLine, void> {
    const { links } = this.#layout;
    for (let link = 0; link < links.count; link++) yield links.lineOf(link);
  }

  /** The same network with a contraction hierarchy, which gives the same costs much sooner. */
  prepare(options: Pick<PrepareOptions, 'onProgress'> = {}): RoadNetwork {
    return this.#prepared ? this : new RoadNetwork(this.#layout, prepare(this.#layout.graph, options));
  }

  /** The network as a `.wayfast` file, for `readRoads`. One that is not yet prepared is prepared for it. */
  toBuffer(): Uint8Array {
    return saveRoads(this.#layout, this.#prepared ?? prepare(this.#layout.graph));
  }

  #spotsNear(position: Position, subject: string, reach: number): Spot[] {
    checkPosition(position, subject);
    return this.#planner.spotsNear(position, reach);
  }

  #located(event: TraceEvent<number>): TraceEvent<Position> {
    const { links, nodePoints } = this.#layout;
    const parent = event.parent === undefined ? undefined : links.positionOf(nodePoints[event.parent]);
    return { ...event, node: links.positionOf(nodePoints[event.node]), parent };
  }
}
