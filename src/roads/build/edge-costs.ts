/**
 * Prices the graph's edges. Entering a zone of destination-only roads adds a penalty that is more than any route costs,
 * so a search enters as few zones as it can, and is otherwise the cheapest. The penalties are taken off its answer.
 */
import type { Links } from './links.js';
import type { Turns } from './turns.js';

/** `lane` is -1 at a node that several lanes share. Those are public, and pay nothing to turn. */
export function turnCost(links: Links, turns: Turns, lane: number, next: number, zonePenalty: number): number {
  const delay = lane >= 0 && links.arrays.costs === links.arrays.durations ? turns.delay(lane, next) : 0;
  return zonePenalty > 0 && links.isLocal(next) && (lane < 0 || !links.isLocal(lane)) ? delay + zonePenalty : delay;
}

export function withoutPenalties(cost: number, zonePenalty: number): number {
  return zonePenalty > 0 && cost < Infinity ? cost % zonePenalty : cost;
}

/** The penalty is a power of two, so that taking it off is exact. It is 0 in a network with no such zone. */
export function priceEdges(
  links: Links,
  turns: Turns,
  nodeLanes: Int32Array,
  firstEdges: Int32Array,
  tails: Int32Array,
): { costs: Float64Array; zonePenalty: number } {
  const costs = new Float64Array(tails.length);
  const localLanes: number[] = [];
  let total = 1;
  for (let lane = 0; lane < 2 * links.count; lane++) {
    if (links.isLocal(lane)) localLanes.push(lane);
    const cost = links.costOf(links.section(lane));
    if (cost < Infinity) total += cost;
    for (let edge = firstEdges[lane]; edge < firstEdges[lane + 1]; edge++) {
      costs[edge] = cost + turnCost(links, turns, nodeLanes[tails[edge]], lane, 0);
      if (cost < Infinity) total += costs[edge];
    }
  }
  const zonePenalty = localLanes.length > 0 ? 2 ** Math.ceil(Math.log2(2 * total)) : 0;
  for (const lane of localLanes) {
    const cost = links.costOf(links.section(lane));
    for (let edge = firstEdges[lane]; edge < firstEdges[lane + 1]; edge++) {
      costs[edge] = cost + turnCost(links, turns, nodeLanes[tails[edge]], lane, zonePenalty);
    }
  }
  return { costs, zonePenalty };
}
