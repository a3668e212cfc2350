/** Reads a URL of OSRM's HTTP API, version 1. */
import polyline from '@googlemaps/polyline-codec';
import { describe } from '../../core/errors.js';
import { isOnEarth } from '../geo.js';
import { DEFAULT_SNAP_DISTANCE, SERVER_LIMITS } from '../names.js';
import type { Position } from '../types.js';

/** A request that is not answered, with OSRM's code for why. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export type Service = 'route' | 'nearest' | 'table' | 'trip';

export interface OsrmRequest {
  readonly service: Service;
  readonly positions: readonly Position[];
  /** For each position, in metres. */
  readonly radiuses: readonly number[];
  readonly options: ReadonlyMap<string, string>;
}

/** The form of an option's value, and the part of that form that can be honoured, if not all. */
type Grammar = Readonly<Record<string, readonly [form: RegExp, honoured?: RegExp]>>;

const NUMBER = '[+-]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:e[+-]?\\d+)?';
const whole = (form: string): RegExp => new RegExp(`^(?:${form})$`);
const listOf = (form: string, separator: string): RegExp => whole(`(?:${form})(?:${separator}(?:${form}))*`);
const [BOOLEAN, ANYTHING, NOTHING] = [whole('true|false'), /^/, /^;*$/];
const INDEXES = whole('all|\\d+(?:;\\d+)*');
const POSITION = whole(`${NUMBER},${NUMBER}`);

const GENERAL: Grammar = {
  radiuses: [listOf(`${NUMBER}|unlimited|`, ';')],
  bearings: [listOf('\\d+,\\d+|', ';'), listOf('\\d+,180|', ';')],
  approaches: [listOf('curb|opposite|unrestricted|', ';'), listOf('unrestricted|', ';')],
  exclude: [ANYTHING, NOTHING],
  // Hints only save a server time, so they may be ignored.
  hints: [ANYTHING],
  generate_hints: [BOOLEAN],
  snapping: [whole('default|any'), whole('default')],
  skip_waypoints: [BOOLEAN],
};
const SHAPE: Grammar = {
  steps: [BOOLEAN],
  geometries: [whole('polyline|polyline6|geojson')],
  overview: [whole('simplified|full|false|by_legs'), whole('simplified|full|false')],
  annotations: [
    listOf('true|false|nodes|datasources|distance|duration|weight|speed', ','),
    listOf('true|false|distance|duration|weight|speed', ','),
  ],
};
const GRAMMARS: Readonly<Record<Service, Grammar>> = {
  route: {
    ...GENERAL,
    ...SHAPE,
    // The API does not promise to find alternatives.
    alternatives: [whole('true|false|\\d+')],
    continue_straight: [whole('default|true|false')],
    waypoints: [INDEXES],
  },
  nearest: { ...GENERAL, number: [whole('\\d+')] },
  table: {
    ...GENERAL,
    sources: [INDEXES],
    destinations: [INDEXES],
    annotations: [listOf('duration|distance', ',')],
    scale_factor: [whole(NUMBER)],
    fallback_speed: [ANYTHING, NOTHING],
    fallback_coordinate: [whole('input|snapped')],
  },
  trip: { ...GENERAL, ...SHAPE, roundtrip: [BOOLEAN], source: [whole('any|first')], destination: [whole('any|last')] },
};

/** `target` is a path and its query, as in `/route/v1/driving/7.41,43.73;7.42,43.74?steps=true`. */
export function readRequest(target: string): OsrmRequest {
  // A polyline may hold a question mark of its own.
  const [, name, version, places, query] =
    /^\/([^/]+)\/([^/]+)\/[^/]+\/(polyline6?(?:\(|%28).*?(?:\)|%29)|[^?]+?)(?:\.json)?(?:\?(.*))?$/.exec(target) ?? [];
  if (!name) throw new Refusal('InvalidUrl', 'Ask for /SERVICE/v1/PROFILE/LON,LAT;LON,LAT.');
  if (!Object.hasOwn(GRAMMARS, name)) {
    throw new Refusal(
      'InvalidService',
      `There is no service ${describe(name)}. Use ${Object.keys(GRAMMARS).join(', ')}.`,
    );
  }
  if (version !== 'v1') throw new Refusal('InvalidVersion', `There is no version ${describe(version)}. Use v1.`);
  const service = name as Service;
  const positions = positionsIn(places);
  const options = new Map(new URLSearchParams(query));
  for (const [option, value] of options) checkOption(service, option, value);
  checkCount(service, positions.length);
  for (const option of ['radiuses', 'bearings', 'approaches', 'hints']) {
    if (!options.get(option) || options.get(option)?.split(';').length === positions.length) continue;
    throw new Refusal('InvalidOptions', `The option ${option} needs one entry for each coordinate.`);
  }
  const given = options.get('radiuses')?.split(';') ?? [];
  const radiuses = positions.map((_, index) =>
    given[index] === 'unlimited' ? Infinity : Number(given[index] || DEFAULT_SNAP_DISTANCE),
  );
  if (radiuses.some((radius) => radius < 0)) throw new Refusal('InvalidOptions', 'A radius must be 0 or more.');
  return { service, positions, radiuses, options };
}

export function cannotHonour(option: string, value: string | undefined): Refusal {
  return new Refusal('InvalidOptions', `This server cannot honour ${option}=${describe(value)}. Leave it out.`);
}

function checkOption(service: Service, option: string, value: string): void {
  const grammar = GRAMMARS[service];
  if (!Object.hasOwn(grammar, option)) {
    throw new Refusal(
      'InvalidQuery',
      `${service} has no option ${describe(option)}. It takes ${Object.keys(grammar).join(', ')}.`,
    );
  }
  const [form, honoured = form] = grammar[option];
  if (!form.test(value))
    throw new Refusal('InvalidQuery', `${describe(value)} is not a value of the option ${option}.`);
  if (!honoured.test(value)) throw cannotHonour(option, value);
}

function checkCount(service: Service, count: number): void {
  if (service === 'nearest' ? count !== 1 : count < 2) {
    throw new Refusal(
      'InvalidOptions',
      `${service} takes ${service === 'nearest' ? 'one coordinate' : 'two or more coordinates'}.`,
    );
  }
  const most = service === 'table' ? SERVER_LIMITS.tableCoordinates : SERVER_LIMITS.coordinates;
  if (count > most) throw new Refusal('TooBig', `${service} takes at most ${most} coordinates, not ${count}.`);
}

function positionsIn(encoded: string): Position[] {
  let text: string;
  try {
    text = decodeURIComponent(encoded);
  } catch {
    throw new Refusal('InvalidUrl', 'The coordinates have a bad percent escape.');
  }
  const [, six, line] = /^polyline(6?)\(([?-~]+)\)$/.exec(text) ?? [];
  const positions = line
    ? polyline.decode(line, six ? 6 : 5).map(([lat, lon]) => [lon, lat])
    : text.split(';').map((pair) => {
        if (POSITION.test(pair)) return pair.split(',').map(Number);
        throw new Refusal('InvalidQuery', `${describe(pair)} is not a coordinate. Write longitude,latitude.`);
      });
  const bad = positions.findIndex(([lon, lat]) => !isOnEarth(lon, lat));
  if (bad >= 0) throw new Refusal('InvalidValue', `Coordinate ${bad} is not on Earth. Longitude comes first.`);
  return positions;
}
