import type { Limits } from '../../core/search.js';
import type { Algorithm, QueryOptions } from '../../core/types.js';
import type { Method } from '../../search/problem.js';
import type { QueryView } from '../derived/query-view.js';
import type { Landmarks } from '../landmarks/landmarks.js';
import { Estimator, type Heuristic } from './estimator.js';

/** A finder's options, with their defaults filled in. */
export interface Settings {
  readonly algorithm: Algorithm;
  readonly heuristic: Heuristic;
  /** Whether the heuristic is known never to fall by more than a step costs. */
  readonly isConsistent: boolean;
  readonly weight: number;
  readonly pathmax: boolean;
  readonly turnCost: number;
  readonly landmarks: boolean;
  /** Keep to the textbook's order of moves and ties, as a maze does. */
  readonly textbook: boolean;
}

/** One attempt at a query: where from, where to, and how far to try. */
export class SearchRequest {
  readonly estimator: Estimator;
  /** The only target, or -1. */
  readonly goal: number;
  private readonly targetSet: Set<number> | undefined;

  constructor(
    readonly view: QueryView,
    readonly settings: Settings,
    readonly start: number,
    readonly targets: readonly number[],
    /** No more than the map's cheapest cost. */
    readonly scale: number,
    readonly limits: Limits & Pick<Method, 'exhaustive'>,
    readonly trace: QueryOptions['trace'],
    /** Whether the search will run to its end with no other between its slices. */
    readonly isBlocking: boolean,
    landmarks: Landmarks | undefined,
  ) {
    const { movement } = view;
    this.estimator = new Estimator(
      movement,
      targets,
      settings.heuristic,
      scale,
      movement.terrain.portals?.list,
      landmarks,
    );
    this.goal = targets.length === 1 ? targets[0] : -1;
    this.targetSet = this.goal < 0 ? new Set(targets) : undefined;
  }

  hasTargets(cells: readonly number[]): boolean {
    return cells.length === this.targets.length && cells.every((cell) => this.isTarget(cell));
  }

  isTarget(cell: number): boolean {
    return this.targetSet ? this.targetSet.has(cell) : cell === this.goal;
  }
}
