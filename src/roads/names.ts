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
export const ROAD_FILE_NAME: RegExp = /\.(pbf|osm|geojson)(\.gz)?$/i;
