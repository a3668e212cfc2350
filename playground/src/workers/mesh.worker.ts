/** The worker that builds and searches the Mesh view's level. Nothing else loads `wayfast/mesh`. */
import { expose } from 'comlink';
import { createFinder, type Point, type TraceEvent } from 'wayfast';
import { NavMesh } from 'wayfast/mesh';
import { FLOOR, type MeshSettings } from '../model/mesh-level.js';
import { type MeshAnswer, sightingsOf } from '../model/mesh-search.js';
import { bestTimes } from './timing.js';

/** Short enough for a drag. The first search gets longer, because its code is not yet compiled. */
const TIMING_BUDGET_MS = 8;
const FIRST_BUDGET_MS = 80;

let built: { readonly key: string; readonly mesh: NavMesh } | undefined;

const api = {
  solve({ obstacles, radius, ends: [start, goal] }: MeshSettings): MeshAnswer {
    const budget = built ? TIMING_BUDGET_MS : FIRST_BUDGET_MS;
    const key = JSON.stringify([obstacles, radius]);
    if (built?.key !== key) built = { key, mesh: NavMesh.fromPolygons({ walkable: [FLOOR], obstacles }, { radius }) };
    const finder = createFinder(built.mesh);
    const events: TraceEvent<Point>[] = [];
    const result = finder.find(start, goal, { trace: (event) => events.push(event) });
    const [milliseconds] = bestTimes([() => finder.find(start, goal)], budget);
    return { polygons: built.mesh.polygons(), result, milliseconds, ...sightingsOf(events) };
  },
};

export type MeshWorker = typeof api;

expose(api);
