/** What the user can choose about a search, and which of those choices apply to a map and an algorithm. */
import type { Algorithm, DiagonalRule, FinderOptions, HeuristicName, PuzzleHeuristic, QueryOptions } from 'wayfast';
import { HEURISTICS, HEX_HEURISTICS, hasTrait } from '../../../src/core/names.js';
import type { Board } from './board.js';

export interface Method {
  readonly algorithm: Algorithm;
  readonly heuristic: HeuristicName | 'default';
  readonly weight: number;
}

export interface Movement {
  readonly diagonal: DiagonalRule;
  readonly size: number;
  readonly smooth: boolean;
}

/** Options that survive being sent to a worker. */
export interface SearchOptions {
  readonly finder: FinderOptions & { readonly heuristic?: HeuristicName | undefined };
  readonly query: Pick<QueryOptions, 'output' | 'maxExpansions'>;
}

interface AlgorithmFacts {
  readonly name: string;
  readonly about: string;
  /** Why a node is the one to leave OPEN. */
  readonly rule: string;
}

export const MAX_WEIGHT = 5;
export const MAX_UNIT_SIZE = 5;
/** IDA* can take longer than anyone would wait on an open map. */
const DEEPENING_LIMIT = 1_000_000;

export const ALGORITHMS: Readonly<Record<Algorithm, AlgorithmFacts>> = {
  astar: {
    name: 'A*',
    about: 'Adds the cost so far to an estimate of the rest. Finds a cheapest path.',
    rule: 'it has the lowest f',
  },
  dijkstra: {
    name: 'Dijkstra',
    about: 'Spreads out evenly by cost, with no sense of direction. Finds a cheapest path.',
    rule: 'it has the lowest g',
  },
  jps: {
    name: 'Jump point search',
    about: 'A* that jumps along straight lines and stops only where it may need to turn. Finds a cheapest path.',
    rule: 'it is the jump point with the lowest f',
  },
  bidirectional: {
    name: 'Bidirectional',
    about: 'Searches from both ends until the two meet. Finds a cheapest path.',
    rule: 'it is that side’s turn and it has the lowest f',
  },
  'any-angle': {
    name: 'Any angle',
    about: 'Joins cells that can see each other by straight lines.',
    rule: 'it has the lowest f',
  },
  greedy: {
    name: 'Greedy best-first',
    about: 'Always heads for whatever looks nearest the goal. Quick, but its path may be expensive.',
    rule: 'it has the lowest h',
  },
  bfs: {
    name: 'Breadth-first',
    about: 'Finds the fewest steps, whatever they cost.',
    rule: 'it has waited longest',
  },
  dfs: {
    name: 'Depth-first',
    about: 'Follows one branch until it ends, then backs up. Its path may be very long.',
    rule: 'it is the first of the newest',
  },
  'cheapest-dfs': {
    name: 'Cheapest-first depth-first',
    about: 'Depth-first, trying the cheapest step first.',
    rule: 'it is the cheapest of the newest',
  },
  'local-best-first': {
    name: 'Local best-first',
    about: 'Depth-first, trying the most promising step first.',
    rule: 'it has the lowest f of the newest',
  },
  idastar: {
    name: 'IDA*',
    about: 'Depth-first passes under a rising bound on f. Finds a cheapest path, and repeats much work.',
    rule: 'it is the newest within the bound',
  },
  auto: {
    name: 'Automatic',
    about: 'The fastest exact method for this map. When watched, it is shown as A*.',
    rule: 'it has the lowest f',
  },
};

export const HEURISTIC_LABELS: Readonly<Record<Method['heuristic'], string>> = {
  default: 'Best fit',
  manhattan: 'Manhattan',
  octile: 'Octile',
  euclidean: 'Euclidean',
  chebyshev: 'Chebyshev',
  zero: 'Zero',
};

export const DIAGONAL_LABELS: Readonly<Record<DiagonalRule, string>> = {
  never: 'Never',
  'no-obstacles': 'Not past corners',
  'at-most-one': 'Past one corner',
  always: 'Always',
};

export const PUZZLE_ALGORITHMS = ['astar', 'idastar', 'greedy', 'bfs'] as const satisfies readonly Algorithm[];

export const PUZZLE_HEURISTICS: Readonly<Record<PuzzleHeuristic, string>> = {
  misplaced: 'Misplaced tiles',
  manhattan: 'Manhattan',
  'linear-conflict': 'Linear conflict',
};

export function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

export function heuristicsFor(board: Board): Method['heuristic'][] {
  return ['default', ...(board.isHex ? HEX_HEURISTICS : HEURISTICS)];
}

export function appliesTo(board: Board): Readonly<Record<keyof Movement, boolean>> {
  const isSquare = board.layout === 'square';
  return { diagonal: board.kind === 'grid' && !board.isHex, size: isSquare, smooth: isSquare };
}

/** Leaves out what is at its default, and what the controls show as not applying. */
export function optionsFor(board: Board, method: Method, movement: Movement): SearchOptions {
  const { algorithm, heuristic, weight } = method;
  const { diagonal, size, smooth } = movement;
  const usesHeuristic = hasTrait(algorithm, 'heuristic') && heuristicsFor(board).includes(heuristic);
  const applies = appliesTo(board);
  return {
    finder: {
      ...(algorithm !== 'auto' && { algorithm }),
      ...(usesHeuristic && heuristic !== 'default' && { heuristic }),
      ...(hasTrait(algorithm, 'weight') && weight > 1 && { weight }),
      ...(applies.diagonal && diagonal !== 'never' && { diagonal }),
      ...(applies.size && size > 1 && { size }),
    },
    query: {
      ...(applies.smooth && smooth && { output: 'smooth' }),
      ...(algorithm === 'idastar' && { maxExpansions: DEEPENING_LIMIT }),
    },
  };
}

/** Options that give the same cost, and much sooner if these ask for an exact textbook search. */
export function quickestEqual(options: SearchOptions): SearchOptions {
  const { algorithm = 'auto', ...finder } = options.finder;
  const isExact = hasTrait(algorithm, 'exact') && !finder.heuristic && !finder.weight && !options.query.maxExpansions;
  // Jump point search is already quick, and replacing it would hide its refusal of hexagons.
  return isExact && algorithm !== 'jps' ? { ...options, finder } : options;
}
