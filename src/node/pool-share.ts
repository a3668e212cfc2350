/** Puts a map where a pool's threads can all read it, and gives the rules for a query's options. */
import { CREATE_ENGINE } from '../core/engine.js';
import { describe, WayfastError } from '../core/errors.js';
import { createFinder, type Searchable } from '../core/index.js';
import { QUERY_RULES, type Rules, unsupported } from '../core/options.js';
import { Graph } from '../graph/graph.js';
import { Grid } from '../grid/grid.js';
import { Maze } from '../maze/maze.js';
import type { NavMesh } from '../mesh/index.js';
import { gridSections } from '../prepared/grid/saved-grid.js';
import { PreparedMap } from '../prepared/prepared-map.js';
import { writeSaved } from '../prepared/saved-file.js';
import { graphSections } from '../prepared/saved-graph.js';
import type { WorkerData } from './pool-messages.js';
import type { PoolFinderOptions } from './pool-types.js';

export interface SharedMap {
  readonly workerData: WorkerData;
  readonly queryRules: Rules;
  /** Whether the map has been edited since the threads' copy was made. */
  isStale(): boolean;
}

export async function share(map: unknown, options: PoolFinderOptions): Promise<SharedMap> {
  const plain: unknown = map instanceof PreparedMap ? map.map : map;
  if (!(plain instanceof Graph || plain instanceof Grid || plain instanceof Maze)) {
    return CREATE_ENGINE in Object(map) ? shareMesh(map as NavMesh, options) : shareRoads(map, options);
  }
  if (typeof options.heuristic === 'function')
    throw unsupported('A pool', 'heuristic', 'Name a built-in one.', 'a heuristic function');
  // Refuses here, once, what every thread would refuse.
  createFinder(map as Searchable<unknown>, options);
  const { edits } = plain instanceof Graph ? plain.network : plain.terrain;
  const { version } = edits;
  const kind = map instanceof PreparedMap ? 'prepared' : plain instanceof Graph ? 'graph' : 'grid';
  const bytes = map instanceof PreparedMap ? map.toBuffer() : withoutIndex(plain);
  const links = map instanceof Grid && { wrap: map.wrap, portals: map.portals() };
  return {
    workerData: { bytes: inSharedMemory(bytes), kind, options, ...links },
    queryRules: QUERY_RULES,
    isStale: () => edits.version !== version,
  };
}

function withoutIndex(map: Graph | Grid | Maze): Uint8Array {
  return map instanceof Graph
    ? writeSaved('graph', graphSections(map))
    : writeSaved('grid', gridSections(map, 'never'));
}

function shareMesh(mesh: NavMesh, options: PoolFinderOptions): SharedMap {
  createFinder(mesh, options);
  const { version } = mesh.surface;
  return {
    workerData: { bytes: inSharedMemory(mesh.toBuffer()), kind: 'mesh', options },
    queryRules: QUERY_RULES,
    isStale: () => mesh.surface.version !== version,
  };
}

/** Road code is loaded only here, so that programs without roads start sooner. */
async function shareRoads(map: unknown, options: PoolFinderOptions): Promise<SharedMap> {
  const [{ RoadNetwork }, { ROUTE_RULES }] = await Promise.all([
    import('../roads/index.js'),
    import('../roads/options.js'),
  ]);
  if (!(map instanceof RoadNetwork)) {
    const expected = 'a Grid, Maze, Graph, NavMesh, prepared map or RoadNetwork';
    throw new WayfastError('invalid-map', `The map is ${describe(map)}, not ${expected}. From loadMap, give its map.`);
  }
  const [given] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (given) throw unsupported('A pool on a road network', given, 'Leave it out.');
  const workerData: WorkerData = { bytes: inSharedMemory(map.toBuffer()), kind: 'roads', options: {} };
  return { workerData, queryRules: ROUTE_RULES, isStale: () => false };
}

function inSharedMemory(bytes: Uint8Array): Uint8Array {
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}
