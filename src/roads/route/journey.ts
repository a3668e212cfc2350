/** Finds the legs of a route through some stops. */
import type { SearchStats } from '../../core/types.js';
import type { RouteOptions as SearchOptions } from '../../graph/router.js';
import type { SnappedPoint } from '../build/snapper.js';
import type { LanePath, Planner } from './planner.js';

export interface Leg extends LanePath {
  readonly start: SnappedPoint;
  readonly goal: SnappedPoint;
}

export interface Journey {
  /** Those that were found, up to the first that has no route. */
  readonly legs: readonly Leg[];
  /** Why the next leg has no route. */
  readonly failure: 'separate-networks' | 'no-route' | undefined;
  readonly stats: SearchStats;
}

/** Each stop is a list from `snapCandidates`. Of each leg's pairs of candidates, the first that has a path counts. */
export function planJourney(
  planner: Planner,
  stops: readonly (readonly SnappedPoint[])[],
  search: SearchOptions = {},
): Journey {
  const stats = { expanded: 0, generated: 0 };
  const findLeg = (starts: readonly SnappedPoint[], goals: readonly SnappedPoint[]): Leg | Journey['failure'] => {
    let failure: Journey['failure'] = 'separate-networks';
    for (const start of starts) {
      for (const goal of goals) {
        if (!planner.areJoined(start, goal)) continue;
        failure = 'no-route';
        const path = planner.findPath(start, goal, search);
        stats.expanded += path.stats.expanded;
        stats.generated += path.stats.generated;
        if (path.cost < Infinity) return { cost: path.cost, sections: path.sections, start, goal };
      }
    }
    return failure;
  };
  const legs: Leg[] = [];
  for (let stop = 1; stop < stops.length; stop++) {
    const leg = findLeg(stops[stop - 1], stops[stop]);
    if (typeof leg !== 'object') return { legs, failure: leg, stats };
    legs.push(leg);
  }
  return { legs, failure: undefined, stats };
}
