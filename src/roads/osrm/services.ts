/** Answers the requests of OSRM's HTTP API. It knows nothing of HTTP itself, so that it can run in a worker. */
import { WayfastError } from '../../core/errors.js';
import type { SnappedPoint } from '../build/snapper.js';
import { SERVER_LIMITS } from '../names.js';
import type { RoadNetwork } from '../network.js';
import { type Leg, planJourney } from '../route/journey.js';
import { bestOrder } from '../route/order.js';
import type { Planner } from '../route/planner.js';
import { findTable, type Stops } from '../route/table.js';
import { cannotHonour, type OsrmRequest, Refusal, readRequest } from './request.js';
import { locationOf, routeJson, tenths } from './route-json.js';

export interface OsrmAnswer {
  readonly status: 200 | 400;
  /** JSON. */
  readonly body: string;
}

/** For each position of the request, its list from `snapCandidates`. */

const SERVICES = { route, nearest, table, trip };
const WAYPOINT_KEYS = ['waypoints', 'sources', 'destinations'];

export function answerOsrm({ planner }: RoadNetwork, target: string): OsrmAnswer {
  try {
    const request = readRequest(target);
    const stops = request.positions.map((position, index) => {
      const candidates = planner.snapCandidates(position, request.radiuses[index]);
      if (candidates.length > 0) return candidates;
      throw new Refusal('NoSegment', `No road is within ${request.radiuses[index]} m of coordinate ${index}.`);
    });
    const answer: Record<string, unknown> = { code: 'Ok', ...SERVICES[request.service](planner, request, stops) };
    if (request.options.get('skip_waypoints') === 'true') for (const key of WAYPOINT_KEYS) answer[key] = undefined;
    return { status: 200, body: JSON.stringify(answer) };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof WayfastError)) throw error;
    const code = error instanceof Refusal ? error.code : 'InvalidOptions';
    return { status: 400, body: JSON.stringify({ code, message: error.message }) };
  }
}

function waypointAt({ data: { links, detail } }: Planner, { position, distance, places }: SnappedPoint): object {
  const name = detail?.ways().names[links.arrays.segmentWays[places[0].segment]] ?? '';
  return { name, location: locationOf(position), distance, hint: '' };
}

function legsThrough(planner: Planner, stops: Stops, code: string): readonly Leg[] {
  const { legs, failure } = planJourney(planner, stops);
  if (failure) throw new Refusal(code, 'No route joins these coordinates.');
  return legs;
}

function route(planner: Planner, { options }: OsrmRequest, stops: Stops): object {
  if (options.get('continue_straight') === 'true' && stops.length > 2) throw cannotHonour('continue_straight', 'true');
  const chosen = options.get('waypoints');
  if (chosen !== undefined && chosen !== [...stops.keys()].join(';')) throw cannotHonour('waypoints', chosen);
  const legs = legsThrough(planner, stops, 'NoRoute');
  const points = [legs[0].start, ...legs.map(({ goal }) => goal)];
  return {
    routes: [routeJson(planner.data, legs, options)],
    waypoints: points.map((point) => waypointAt(planner, point)),
  };
}

/** One point on each of the nearest roads. */
function nearest(planner: Planner, { options, positions, radiuses }: OsrmRequest): object {
  const count = Number(options.get('number') ?? 1);
  if (count < 1) throw new Refusal('InvalidOptions', 'The option number must be 1 or more.');
  if (count > SERVER_LIMITS.nearest)
    throw new Refusal('TooBig', `nearest gives at most ${SERVER_LIMITS.nearest} points.`);
  const seen = new Set<number>();
  const waypoints: object[] = [];
  while (waypoints.length < count) {
    const point = planner.data.snapper.nearest(positions[0], radiuses[0], (link) => !seen.has(link));
    if (!point) break;
    for (const { link } of point.places) seen.add(link);
    waypoints.push(waypointAt(planner, point));
  }
  return { waypoints };
}

function table(planner: Planner, { options }: OsrmRequest, stops: Stops): object {
  const [starts, goals] = ['sources', 'destinations'].map((option) => {
    const indexes = options.get(option) ?? 'all';
    const chosen = indexes === 'all' ? stops : indexes.split(';').map((index) => stops[Number(index)]);
    if (chosen.every(Boolean)) return chosen;
    throw new Refusal('InvalidOptions', `The option ${option} takes indexes from 0 to ${stops.length - 1}.`);
  });
  if (starts.length * goals.length > SERVER_LIMITS.tableCells) {
    throw new Refusal(
      'TooBig',
      `A table has at most ${SERVER_LIMITS.tableCells} cells, not ${starts.length * goals.length}.`,
    );
  }
  const scale = Number(options.get('scale_factor') ?? 1);
  if (!(scale > 0 && scale < Infinity)) throw new Refusal('InvalidOptions', 'The option scale_factor must be above 0.');
  const { durations, distances } = findTable(planner, starts, goals, true);
  const wanted = options.get('annotations') ?? 'duration';
  // JSON writes Infinity as null, which is how OSRM says that there is no route.
  const scaled = (rows: number[][], factor: number): number[][] =>
    rows.map((row) => row.map((value) => tenths(factor * value)));
  const waypointsAt = (list: Stops): object[] => list.map(([point]) => waypointAt(planner, point));
  return {
    ...(wanted.includes('duration') && { durations: scaled(durations, scale) }),
    ...(wanted.includes('distance') && { distances: scaled(distances, 1) }),
    sources: waypointsAt(starts),
    destinations: waypointsAt(goals),
  };
}

function trip(planner: Planner, { options }: OsrmRequest, stops: Stops): object {
  const isRound = options.get('roundtrip') !== 'false';
  const order = tripOrder(
    planner.costs(stops, stops),
    isRound,
    options.get('source') === 'first',
    options.get('destination') === 'last',
  );
  const legs = legsThrough(
    planner,
    (isRound ? [...order, order[0]] : order).map((stop) => stops[stop]),
    'NoTrips',
  );
  const waypoints = stops.map((_, stop) => {
    const place = order.indexOf(stop);
    return {
      ...waypointAt(planner, legs[place]?.start ?? legs[place - 1].goal),
      waypoint_index: place,
      trips_index: 0,
    };
  });
  return { trips: [routeJson(planner.data, legs, options)], waypoints };
}

function tripOrder(costs: number[][], isRound: boolean, startsFirst: boolean, endsLast: boolean): number[] {
  if (startsFirst) return bestOrder(costs, endsLast ? 'last' : isRound ? 'first' : 'any');
  if (isRound) {
    const order = bestOrder(costs, 'first');
    const cut = endsLast ? order.indexOf(costs.length - 1) + 1 : 0;
    return [...order.slice(cut), ...order.slice(0, cut)];
  }
  // An extra first stop, from which all others are free, lets the trip start anywhere.
  const padded = [new Array(costs.length + 1).fill(0), ...costs.map((row) => [0, ...row])];
  return bestOrder(padded, endsLast ? 'last' : 'any')
    .slice(1)
    .map((stop) => stop - 1);
}
