/**
 * Carries a paused search on after the map has been edited. A repaired search has seen each step at the lowest cost
 * that it has had, so its answer is a lower bound for the map as it is now, and is right if the route still costs that.
 */
import { BestFirstSearch } from '../../core/best-first.js';
import { Steps } from '../../search/problem.js';
import { costOfSegment } from '../path/line-of-sight.js';
import type { Attempt } from './attempt.js';

/** Expands the cells round each edit again. False if the search cannot be repaired, and must start from scratch. */
export function repairSearch(attempt: Attempt, sinceVersion: number): boolean {
  const { search, problem, request } = attempt;
  const { terrain, costRange } = request.view.movement;
  const isEstimateSound = costRange.lowest >= request.scale && request.estimator.portals === terrain.portals?.list;
  if (attempt.need !== 'repair' || !isEstimateSound || !(search instanceof BestFirstSearch)) return false;
  const nodes: number[] = [];
  attempt.isRepaired = terrain.edits.replay(sinceVersion, (edited) => {
    for (const cell of terrain.cellsAffectedBy(edited)) nodes.push(...problem.nodesAt(cell));
  });
  search.revisit(nodes);
  return attempt.isRepaired;
}

/** What the attempt's route costs on the map as it is now. */
export function currentCostOf(attempt: Attempt): number {
  const { view, settings } = attempt.request;
  let cost = 0;
  if (settings.algorithm === 'any-angle') {
    let last = -1;
    for (const { link, cells } of attempt.legs()) {
      for (const [index, cell] of cells.entries()) {
        if (last >= 0) cost += index === 0 ? view.costOfMove(last, cell, link) : costOfSegment(view, last, cell);
        last = cell;
      }
    }
    return cost;
  }
  const { route, problem } = attempt;
  const steps = new Steps();
  for (let index = 1; index < route.length; index++) {
    steps.count = 0;
    problem.successors(route[index - 1], steps);
    cost += steps.costTo(route[index]);
  }
  return cost;
}
