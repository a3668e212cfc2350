/** Which search answers a request. */
import type { Algorithm } from '../../core/types.js';
import { MOST_GOALS_FOR_JUMPS } from '../jumps/layout.js';
import { HIGHEST_DIAGONAL_COST_TO_PRUNE } from '../jumps/pruning.js';
import type { Shape } from '../map/shape.js';
import type { SearchRequest } from './request.js';

/**
 * What a search is chosen for: to be the quickest, on a first try or after that used up its expansions; to visit every
 * cell that it can reach; or to be repaired after edits, which also takes a queue that any cost fits in.
 */
export type Need = 'first-try' | 'speed' | 'every-cell' | 'repair';

export interface Method {
  readonly algorithm: Exclude<Algorithm, 'auto'>;
  /** A tuned expander, or the one that serves any kind of map. */
  readonly expander: 'jumps' | 'steps' | 'segments' | 'textbook';
  /** After this many expansions another method would do better. */
  readonly allowance?: number;
}

/** These do not spread from the start a cell at a time. A* does, and gives the same costs. */
export const SKIPS_CELLS: readonly Algorithm[] = ['jps', 'bidirectional', 'idastar'];

/** A goal this near is tried by A* first: it is usually found in a few steps, with no jump table to bring up to date. */
const NEAR = 15;
const EXPANSIONS_WHEN_NEAR = 64;

const JUMPS: Method = { algorithm: 'jps', expander: 'jumps' };

/** Each line is a row of a table, and the first that fits decides. */
export function chooseMethod(request: SearchRequest, need: Need): Method {
  const { view, settings, targets, limits, trace } = request;
  const { algorithm, weight } = settings;
  const isTextbook = settings.textbook || trace !== undefined || settings.pathmax || settings.turnCost > 0;
  const { diagonalCost } = view.movement;
  const hasOwnSteps = !view.shape.isSquare || view.extraCost !== undefined;
  const expander = isTextbook || need === 'repair' || hasOwnSteps || diagonalCost === 1 ? 'textbook' : 'steps';
  const astar: Method = { algorithm: 'astar', expander };
  const maySkip = need === 'first-try' || need === 'speed';

  if (algorithm === 'any-angle') return { algorithm, expander: 'segments' };
  if (algorithm === 'astar' || algorithm === 'dijkstra') return { algorithm, expander };
  if (!maySkip && (algorithm === 'auto' || SKIPS_CELLS.includes(algorithm))) return astar;
  if (algorithm !== 'auto' && algorithm !== 'jps') return { algorithm, expander: 'textbook' };
  if (targets.length > MOST_GOALS_FOR_JUMPS || hasOwnSteps || diagonalCost > HIGHEST_DIAGONAL_COST_TO_PRUNE)
    return astar;
  // Only on a cheapest route do the costs show whether a jump or a link led from one cell to the next.
  if (view.hasLinks && (weight > 1 || !settings.isConsistent || limits.exhaustive)) return astar;
  if (algorithm === 'auto') {
    if (isTextbook || limits.exhaustive) return astar;
    if (need === 'first-try' && isNear(view.shape, request.start, targets))
      return { algorithm: 'astar', expander, allowance: EXPANSIONS_WHEN_NEAR };
  }
  if (weight === 1 || trace) return JUMPS;
  // Jumps must reopen, and a weighted search that does not head straight for its goal then does so endlessly.
  const distance = Math.sqrt(view.shape.squaredDistance(request.start, targets[0]));
  return { ...JUMPS, allowance: EXPANSIONS_WHEN_NEAR + 2 * Math.ceil(distance) };
}

export function isNear(shape: Shape, start: number, targets: readonly number[]): boolean {
  return targets.some((target) => shape.squaredDistance(start, target) <= NEAR * NEAR);
}
