/** The one list of each option's names, and of which options combine. The command line and the playground read it too. */
import type { Algorithm, DiagonalRule, HeuristicName, QueryOptions } from './types.js';

export type Output = NonNullable<QueryOptions['output']>;

export const DIAGONAL_RULES: readonly DiagonalRule[] = ['never', 'no-obstacles', 'at-most-one', 'always'];
export const HEURISTICS: readonly HeuristicName[] = ['manhattan', 'octile', 'euclidean', 'chebyshev', 'zero'];
export const HEX_HEURISTICS: readonly HeuristicName[] = ['euclidean', 'zero'];
export const OUTPUTS: readonly Output[] = ['cells', 'waypoints', 'smooth'];

/** An option that an algorithm takes, or `'exact'`: with a weight of 1, it finds a cheapest path of steps. */
type Trait = 'heuristic' | 'weight' | 'pathmax' | 'exact';

const TRAITS: Readonly<Record<Algorithm, readonly Trait[]>> = {
  auto: ['exact', 'heuristic', 'weight', 'pathmax'],
  astar: ['exact', 'heuristic', 'weight', 'pathmax'],
  jps: ['exact', 'heuristic', 'weight'],
  dijkstra: ['exact'],
  bidirectional: ['exact', 'heuristic'],
  greedy: ['heuristic'],
  bfs: [],
  dfs: [],
  'cheapest-dfs': [],
  'local-best-first': ['heuristic', 'pathmax'],
  idastar: ['exact', 'heuristic', 'weight', 'pathmax'],
  'any-angle': ['heuristic', 'weight'],
};

export const ALGORITHMS = Object.keys(TRAITS) as readonly Algorithm[];

export function hasTrait(algorithm: Algorithm, trait: Trait): boolean {
  return TRAITS[algorithm].includes(trait);
}

/** The algorithms that need more of a map than a state's successors, so `search` and `solvePuzzle` refuse them. */
export const MAP_ONLY_ALGORITHMS: readonly Algorithm[] = ['jps', 'any-angle', 'bidirectional'];
