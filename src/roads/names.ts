/** The names, defaults and limits of road networks. The command line and the playground read them too. */
import type { RoadOptions, RoadProfile, RouteOptions } from './types.js';

export const ROAD_PROFILES: readonly RoadProfile[] = ['car', 'bike', 'foot'];
export const ROAD_PREFERENCES: readonly NonNullable<RoadOptions['prefer']>[] = ['fastest', 'shortest'];
export const ROAD_ALGORITHMS: readonly NonNullable<RouteOptions['algorithm']>[] = [
  'auto',
  'astar',
  'dijkstra',
  'bidirectional',
];

export const DEFAULT_MAX_NODES = 50_000_000;
export const DEFAULT_MAX_BYTES = 4_000_000_000;
/** In metres. */
export const DEFAULT_SNAP_DISTANCE = 2000;

/** Matches the names of files that can only hold roads. */
export const ROAD_FILE_NAME: RegExp = /\.(pbf|osm|geojson(l|s|seq)?)(\.gz)?$/i;

/** Up to this many stops, a trip's order is the best there is. */
export const MOST_EXACT_STOPS = 14;
export const MOST_TRIP_STOPS = 200;

/** The most that one request to `wayfast serve` may ask for. */
export const SERVER_LIMITS = { coordinates: 100, tableCoordinates: 500, tableCells: 10_000, nearest: 100 } as const;
