/**
 * Carries a paused search on after the map has been edited. A repaired search has seen each step at the lowest cost
 * that it has had, so its answer is a lower bound for the map as it is now, and is right if the route still costs that.
 */
import { BestFirstSearch } from '../../core/best-first.js';
import { costOfSegment } from '../path/line-of-sight.js';
import { turningPoints } from '../path/output.js';
import type { Attempt } from './attempt.js';

/** Expands the cells round each edit again. False if the search cannot be repaired, and must start from scratch. */
export function repairSearch(attempt: Attempt, sinceVersion: number): boolean {
  const { search, problem, request } = attempt;
  const { shape, terrain, costRange } = request.view.movement;
  if (attempt.need !== 'repair' || costRange.lowest < request.scale || !(search instanceof BestFirstSearch))
    return false;
  const nodes: number[] = [];
  attempt.isRepaired = terrain.edits.replay(sinceVersion, (edited) => {
    for (const cell of shape.blockAround(edited)) nodes.push(...problem.nodesAt(cell));
  });
  search.revisit(nodes);
  return attempt.isRepaired;
}

/** What the attempt's route costs on the map as it is now. */
export function currentCostOf(attempt: Attempt): number {
  const { view, settings } = attempt.request;
  const turns = turningPoints(view.shape, attempt.corners());
  let cost = Math.max(0, turns.length - 2) * settings.turnCost;
  for (let index = 1; index < turns.length; index++) {
    const [from, to] = [turns[index - 1], turns[index]];
    cost += settings.algorithm === 'any-angle' ? costOfSegment(view, from, to) : view.costOfRun(from, to);
  }
  return cost;
}
