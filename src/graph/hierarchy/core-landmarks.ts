/**
 * Chooses landmarks in a core that has no table, and works out the distance from each of them to each of its nodes.
 * Distances are sums of arcs rounded down to whole units, so they stay consistent and a node's fill one cache line.
 */
import type { Contraction } from './contraction.js';
import { CORE_LANDMARKS, type CoreLandmarks, type Progress } from './hierarchy.js';

const FARTHEST = 0xffff;

/** `nodes` are those left in the contraction, whose costs this rounds for good. */
export function chooseLandmarks(
  nodes: Int32Array,
  { witness, outgoing }: Contraction,
  progress: Progress,
): CoreLandmarks {
  /** -1 for a node that cannot be reached. */
  const costsFrom = (place: number): Float64Array => {
    witness.run(nodes[place], nodes.length, Infinity, Infinity);
    const costs = new Float64Array(nodes).map((node) => (witness.costs[node] < Infinity ? witness.costs[node] : -1));
    witness.clear();
    return costs;
  };
  const toNearest = costsFrom(placeOfLargest(new Float64Array(nodes).map((node) => outgoing.counts[node])));
  const unit = (2 * Math.max(toNearest[placeOfLargest(toNearest)], 0)) / FARTHEST || 1;
  for (let arc = 0; arc < outgoing.costs.length; arc++) outgoing.costs[arc] = Math.floor(outgoing.costs[arc] / unit);
  const distances = new Uint16Array(CORE_LANDMARKS * nodes.length);
  const toFarthest = new Float64Array(nodes.length).fill(1);
  for (let landmark = 0; landmark < CORE_LANDMARKS; landmark++) {
    // Each lies far from those before it and, since that serves best, at the edge of the graph.
    const costs = costsFrom(placeOfLargest(toNearest.map((cost, place) => cost * toFarthest[place] ** 4)));
    for (let place = 0; place < nodes.length; place++) {
      distances[CORE_LANDMARKS * place + landmark] = Math.min(Math.max(costs[place], 0), FARTHEST);
      toNearest[place] = landmark === 0 ? costs[place] : Math.min(toNearest[place], costs[place]);
      toFarthest[place] = Math.max(toFarthest[place], costs[place]);
    }
    progress(landmark / CORE_LANDMARKS);
  }
  return { distances, unit };
}

function placeOfLargest(values: Float64Array): number {
  let largest = 0;
  for (let place = 1; place < values.length; place++) if (values[place] > values[largest]) largest = place;
  return largest;
}
