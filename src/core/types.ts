/** A cell: x is the column, y the row, and (0, 0) the top-left cell. */
export interface Point {
  /** The column, counted from 0 at the left. */
  readonly x: number;
  /** The row, counted from 0 at the top. */
  readonly y: number;
}

/**
 * When a diagonal step is allowed. It passes between two side cells.
 *
 * - `'never'`: there are no diagonal steps.
 * - `'no-obstacles'`: both side cells must be open.
 * - `'at-most-one'`: one may be a wall.
 * - `'always'`: both may be walls.
 *
 * No rule passes between two thin walls.
 */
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
  /** When the unit may step diagonally. Default `'never'`. */
  readonly diagonal?: DiagonalRule | undefined;
  /**
   * The unit covers `size` x `size` cells, and pays the highest cost among them. Its position is its top-left cell. It
   * may not overhang the map or straddle a thin wall. An edit takes time in proportion to `size` cubed. Square cells
   * only. Default 1.
   */
  readonly size?: number | undefined;
  /**
   * What this unit pays in place of each grid cost, such as `{ 6: 2, 9: Infinity }`. Costs left out stay as they are,
   * and walls stay walls.
   */
  readonly costs?: Readonly<Record<number, number>> | undefined;
  /**
   * What a diagonal step costs, times the cost of the cell entered: from 1 to 2. Use 1 where a diagonal is one move. It
   * does not turn diagonal steps on, and cannot be combined with `'any-angle'`. Default the square root of 2.
   */
  readonly diagonalCost?: number | undefined;
}

/** What holds for every query of one finder. */
export interface FinderOptions<Node = Point> extends MovementOptions {
  /** The search method. Default `'auto'`, the fastest exact one. */
  readonly algorithm?: Algorithm | undefined;
  /**
   * The estimate of the cost to the goal. The default fits the movement rule. A name is scaled by the map's cheapest
   * cost, and a function is used as given. The path is cheapest only if it never overestimates.
   * On a graph, a function that takes only the node guides only the forward half of `bidirectional`.
   */
  readonly heuristic?: HeuristicName | ((node: Node, goal: Node) => number) | undefined;
  /** 1 (the default) or more. The search is faster, and the cost is at most `weight` times the optimum. */
  readonly weight?: number | undefined;
  /** Raises a child's h to its parent's h less the step's cost, so that f never falls along a path. Default false. */
  readonly pathmax?: boolean | undefined;
  /**
   * Added for each change of heading. The first step is free, and a portal keeps the heading. The search stays
   * exact, and visits up to eight states for each cell. Default 0.
   */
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
  /**
   * The shape of the path. It never changes `cost`.
   *
   * - `'cells'` (default): every cell. Steps are spread along the straight line where that is free, except with
   *   `turnCost` or `trace`.
   * - `'waypoints'`: the ends and the turns, joined by straight or diagonal runs.
   * - `'smooth'`: segments at any angle. One never enters a wall, and touches a corner only where `diagonal` allows
   *   cutting it. Its length, weighted by the cells crossed, is never above the cells' cost.
   *
   * With `'any-angle'`, the default is waypoints and `cost` is that weighted length.
   */
  readonly output?: 'cells' | 'waypoints' | 'smooth' | undefined;
  /**
   * With no route, go to the reachable cell nearest a goal in a straight line. Ties go to the cheapest. Under `maxCost`
   * or `maxExpansions`, go to the nearest cell reached. Default false.
   */
  readonly closest?: boolean | undefined;
  /** Blocked for this query alone. Cells under the unit at its start are ignored. */
  readonly avoid?: Iterable<Node> | undefined;
  /**
   * For a grid: succeed at the cheapest open cell whose centre is at most this far from a goal's, in a straight line.
   * Walls do not block that line, and the goal may be a wall. Default 0.
   */
  readonly within?: number | undefined;
  /**
   * For a grid: added to each step and each portal, for this query alone. It returns 0 or more, or `Infinity` to forbid
   * the move. It may be asked about a move more than once, and must then give the same answer.
   */
  readonly extraCost?: ((from: Node, to: Node) => number) | undefined;
  /** Give up on routes that cost more than this. Default no limit. */
  readonly maxCost?: number | undefined;
  /** Give up after expanding this many nodes. Default no limit. */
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
  /**
   * - `'found'`: the path reaches a goal.
   * - `'partial'`: with `closest`, the path ends as near a goal as possible.
   * - `'unreachable'`: there is no route.
   * - `'stopped'`: the search reached a limit.
   */
  readonly status: 'found' | 'partial' | 'unreachable' | 'stopped';
  /** Includes both ends, or one node if they are the same. Empty unless the status is `'found'` or `'partial'`. */
  readonly path: Node[];
  /** The index in `path` of each portal's entrance; its exit comes next. Present only if the path takes a portal. */
  readonly portals?: number[];
  /** The total cost of the steps. `Infinity` when the path is empty. */
  readonly cost: number;
  /**
   * Why the goal was not reached. `'max-cost'` and `'max-expansions'` go with `'stopped'`, and the rest with
   * `'unreachable'`. A `'partial'` result may have any but `'start-blocked'`.
   */
  readonly reason?: 'start-blocked' | 'goal-blocked' | 'no-route' | 'max-cost' | 'max-expansions';
  /** The work that the search did. Earlier queries on the map can change it. */
  readonly stats: SearchStats;
}

/** One step of a search. */
export interface TraceEvent<Node = Point> {
  /**
   * `'expand'` and `'goal'` take the node from OPEN. `'generate'` puts a new node in OPEN, `'improve'` gives a node in
   * OPEN a cheaper way, and `'reopen'` moves a node from CLOSED back to OPEN.
   */
  readonly type: 'expand' | 'generate' | 'improve' | 'reopen' | 'goal';
  /** A point, id or state. For `'goal'` in a bidirectional search, it is where the two halves meet. */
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
  /** Set on IDA*'s events for the start: the highest f that this pass allows. */
  readonly bound?: number;
}

/** How much one call may do. With both, it stops at whichever comes first. */
export interface Budget {
  /** The time to spend. Default no limit. */
  readonly milliseconds?: number | undefined;
  /** The nodes to expand. Unlike time, this gives the same slices on every run. Default no limit. */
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
  /** Finds a path from `from` to `to`, or to the cheapest of several goals. Goals on walls are skipped. */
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
