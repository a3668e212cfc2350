/** A cell: x is the column, y the row, and (0, 0) the top-left cell. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** When a diagonal step is allowed, by the two cells that it passes between. */
export type DiagonalRule = 'never' | 'no-obstacles' | 'at-most-one' | 'always';

/** `'auto'` is the fastest exact method for the map and the query. */
export type Algorithm =
  | 'auto'
  | 'astar'
  | 'jps'
  | 'dijkstra'
  | 'bidirectional'
  | 'greedy'
  | 'bfs'
  | 'dfs'
  | 'cheapest-dfs'
  | 'local-best-first'
  | 'idastar'
  | 'any-angle';

/** A built-in distance estimate. It is scaled by the map's cheapest cost. */
export type HeuristicName = 'manhattan' | 'octile' | 'euclidean' | 'chebyshev' | 'zero';

/** How a unit moves over a grid. */
export interface MovementOptions {
  /** Default `'never'`. */
  readonly diagonal?: DiagonalRule | undefined;
  /** The unit covers `size` x `size` cells from its top-left one, and pays the highest cost among them. Default 1. */
  readonly size?: number | undefined;
  /** What this unit pays in place of each grid cost: `{ 6: 2, 9: Infinity }`. Costs left out stay as they are. */
  readonly costs?: Readonly<Record<number, number>> | undefined;
}

/** What holds for every query of one finder. */
export interface FinderOptions<Node = Point> extends MovementOptions {
  /** Default `'auto'`. */
  readonly algorithm?: Algorithm | undefined;
  /** The default fits the movement rule. A function is used as given; exactness needs it to be admissible. */
  readonly heuristic?: HeuristicName | ((node: Node, goal: Node) => number) | undefined;
  /** 1 or more. The search is quicker, and the cost is at most `weight` times the optimum. */
  readonly weight?: number | undefined;
  /** Raises a child's h to its parent's h less the step's cost, so that f never falls along a path. */
  readonly pathmax?: boolean | undefined;
  /** Added for each change of heading. The first step is free. */
  readonly turnCost?: number | undefined;
  /**
   * For a grid: spend 16 bytes a cell, and time in the first search, on a better estimate that makes searches quicker.
   * The grid may still be edited. Costs are the same, but the path may be another of equal cost. It cannot be combined
   * with `heuristic`, `'any-angle'` or an algorithm that uses no estimate. Default false.
   */
  readonly landmarks?: boolean | undefined;
}

/** What holds for one query. */
export interface QueryOptions<Node = Point> {
  /** Every cell (the default), the ends and turning points, or straight segments at any angle. */
  readonly output?: 'cells' | 'waypoints' | 'smooth' | undefined;
  /** With no route, go to the reachable cell nearest the goal in a straight line. */
  readonly closest?: boolean | undefined;
  /** Blocked for this query alone. Never applies to the start. */
  readonly avoid?: Iterable<Node> | undefined;
  /** Give up on routes that cost more than this. */
  readonly maxCost?: number | undefined;
  /** Give up after expanding this many nodes. */
  readonly maxExpansions?: number | undefined;
  /** Called with each step of the search. A traced `'auto'` runs textbook A*. */
  readonly trace?: ((event: TraceEvent<Node>) => void) | undefined;
}

/** The work that a search did. */
export interface SearchStats {
  /** Nodes whose successors were looked at. The goal is not one of them. */
  readonly expanded: number;
  /** Times that a node was put in OPEN. */
  readonly generated: number;
}

/** The answer of every search, as plain data. */
export interface PathResult<Node = Point> {
  readonly status: 'found' | 'partial' | 'unreachable' | 'stopped';
  /** Both ends included. Empty unless the status is `'found'` or `'partial'`. */
  readonly path: Node[];
  /** `Infinity` when the path is empty. */
  readonly cost: number;
  /** Why the goal was not reached. */
  readonly reason?: 'start-blocked' | 'goal-blocked' | 'no-route' | 'max-cost' | 'max-expansions';
  readonly stats: SearchStats;
}

/** One step of a search. */
export interface TraceEvent<Node = Point> {
  /**
   * `'expand'` and `'goal'` take the node from OPEN. `'generate'` puts a new node in OPEN, `'improve'` gives a node in
   * OPEN a cheaper way, and `'reopen'` moves a node from CLOSED back to OPEN.
   */
  readonly type: 'expand' | 'generate' | 'improve' | 'reopen' | 'goal';
  readonly node: Node;
  /** Undefined where the search begins. Generating such a node again starts that search from scratch, as IDA* does. */
  readonly parent: Node | undefined;
  /** The cost of the way to the node. */
  readonly g: number;
  /** The estimate of the rest; 0 for algorithms that use none. */
  readonly h: number;
  /** What the algorithm judges the node by: g + h for A*, g for Dijkstra, h for greedy, depth for `bfs` and `dfs`. */
  readonly f: number;
  /** The node's place in OPEN: the lowest leaves first; ties go to the larger g, then to the one added last. */
  readonly priority: number;
  /** Set in the half of a bidirectional search that runs from the goal. */
  readonly backward?: true;
}

/** How much one call may do. With both, it stops at whichever comes first. */
export interface Budget {
  readonly milliseconds?: number | undefined;
  /** Unlike time, this gives the same slices on every run. */
  readonly expansions?: number | undefined;
}

/** A search that runs a slice at a time. To cancel it, drop it. */
export interface SearchRun<Result = PathResult> {
  /** The result, or undefined until the search is done. With no budget, it runs to the end. */
  advance(budget?: Budget): Result | undefined;
  /** The work done so far. */
  readonly stats: SearchStats;
}

/** Answers queries on one map, always as the map is now. Given several goals, the cheapest wins. */
export interface Finder<Node = Point, Result = PathResult<Node>> {
  find(from: Node, to: Node | readonly Node[], options?: QueryOptions<Node>): Result;
  /** The cost that `find` would give, without building the path. */
  cost(from: Node, to: Node | readonly Node[], options?: QueryOptions<Node>): number;
  /** Begins a search that the caller advances. */
  start(from: Node, to: Node | readonly Node[], options?: QueryOptions<Node>): SearchRun<Result>;
  /** Searches in short slices between other tasks. An abort rejects with the signal's reason. */
  findAsync(
    from: Node,
    to: Node | readonly Node[],
    options?: QueryOptions<Node> & { readonly signal?: AbortSignal | undefined },
  ): Promise<Result>;
}
