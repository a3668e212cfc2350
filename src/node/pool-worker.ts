/** Runs in each of a pool's threads. */
import { Tinypool } from 'tinypool';
import { WayfastError } from '../core/errors.js';
import { createFinder, type Point, type Searchable } from '../core/index.js';
import type { Grid } from '../grid/index.js';
import { readGrid } from '../prepared/grid/saved-grid.js';
import { loadPrepared } from '../prepared/load.js';
import { readSaved } from '../prepared/saved-file.js';
import { readGraph } from '../prepared/saved-graph.js';
import type { Position } from '../roads/index.js';
import type { Outcome, Reply, Request, WorkerData } from './pool-messages.js';

type Find = (from: unknown, to: unknown, request: Request) => unknown;

let opening: Promise<Find> | undefined;

async function open({ bytes, kind, options: finderOptions, wrap, portals = [] }: WorkerData): Promise<Find> {
  if (kind === 'roads' || kind === 'osrm') {
    const roads = await (await import('../roads/index.js')).readRoads(bytes, { maxBytes: Infinity });
    if (kind === 'osrm') {
      const { answerOsrm } = await import('../roads/osrm/services.js');
      return (target) => answerOsrm(roads, target as string);
    }
    return (from, to, { options, path }) => {
      const route = roads.route(from as Position, to as Position, options);
      return path ? route : { ...route, geometry: null };
    };
  }
  if (kind === 'mesh') {
    const finder = createFinder((await import('../mesh/index.js')).readMesh(bytes), finderOptions);
    return (from, to, { options, path }) => {
      const result = finder.find(from as Point, to as Point, options);
      return path ? result : { ...result, path: [] };
    };
  }
  const map =
    kind === 'prepared'
      ? loadPrepared(bytes)
      : kind === 'graph'
        ? readGraph(readSaved(bytes))
        : readGrid(readSaved(bytes), wrap).map;
  for (const { from, to, cost } of portals) (map as Grid).addPortal(from, to, { cost });
  const finder = createFinder(map as unknown as Searchable<unknown>, finderOptions);
  const isGrid = 'width' in ('map' in map ? map.map : map);
  return (from, to, { options, path }) => {
    if (path) return finder.find(from, to, options);
    // Waypoints are the least that a grid's search can build.
    const { portals: _indexesInPath, ...result } = finder.find(
      from,
      to,
      isGrid ? { ...options, output: 'waypoints' } : options,
    );
    return isGrid ? { ...result, path: [] } : { ...result, path: [], edges: [] };
  };
}

export default async function answer(request: Request): Promise<Reply> {
  opening ??= open(Tinypool.workerData);
  const find = await opening;
  const start = performance.now();
  const outcomes = request.queries.map(({ from, to }): Outcome => {
    try {
      return { result: find(from, to, request) };
    } catch (error) {
      if (!(error instanceof WayfastError)) return { error: error as Error };
      return { code: error.code, message: error.message, details: error.details };
    }
  });
  return { outcomes, milliseconds: performance.now() - start };
}
