/** A query as `findPaths` sees it, on any kind of map. */
import type { Workspace } from '../core/frontier.js';
import type { PathResult } from '../core/types.js';
import type { Steps } from '../search/problem.js';

/** A path. `moves[i]` leads from `states[i]` to the next state, and `costs[i]` is the cost as far as `states[i]`. */
export interface Route {
  readonly states: number[];
  readonly moves: number[];
  readonly costs: number[];
}

/**
 * Searches run over states. A path may not visit a place twice, and with `turnCost` a place has a state for each
 * heading. Cutting a loop out of a path must never make it cost more.
 */
export interface Space {
  readonly workspace: Workspace;
  readonly start: number;
  readonly goals: readonly number[];
  isGoal(state: number): boolean;
  placeOf(state: number): number;
  /** Adds to an empty list. A step that costs Infinity cannot be taken. */
  successors(state: number, steps: Steps): void;
  predecessors(state: number, steps: Steps): void;
  /** Names one of a state's successors. Two paths differ if their moves do. */
  moveOf(state: number, steps: Steps, step: number): number;
}

/** A space, and how its routes are told to the user. */
export interface MapSpace<Node> extends Space {
  placeAt(node: Node): number;
  /** The fields of a result that describe its path. */
  describe(route: Route): Pick<PathResult<Node>, 'path' | 'portals'>;
}
