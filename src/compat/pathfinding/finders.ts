/**
 * The ten finders. They differ in their answers only where a program could rely on it; otherwise each runs the
 * fastest exact search, whose path is never longer than the one its namesake would find.
 */
import { type Algorithm, createFinder, type Point, search, type TraceEvent, WayfastError } from '../../index.js';
import { checkedPoint } from '../points.js';
import { type Grid, isPlain, type Node, toWayfastGrid } from './grid.js';
import { DiagonalMovement, Heuristic, ruleOf } from './movement.js';
import { expandPath } from './util.js';

/** The options of every finder. One that a finder has no use for is ignored. */
export interface FinderOptions extends Heuristic {
  /** When a diagonal step is allowed. Default `Never`. */
  diagonalMovement?: DiagonalMovement | undefined;
  /** The older way to choose `diagonalMovement`, with `dontCrossCorners`. */
  allowDiagonal?: boolean | undefined;
  /** With `allowDiagonal`, forbids a diagonal step past the corner of a wall. */
  dontCrossCorners?: boolean | undefined;
  /** Multiplies a heuristic of your own. */
  weight?: number | undefined;
}

/** The options of `IDAStarFinder`. */
export interface IDAStarFinderOptions extends FinderOptions {
  /** Sets `tested` on each node that the search looks at. */
  trackRecursion?: boolean | undefined;
  /** Seconds after which the search gives up and returns `[]`. */
  timeLimit?: number | undefined;
}

/** The options of `JumpPointFinder`. */
export interface JumpPointFinderOptions extends FinderOptions {
  /** Sets `tested` on each node that the search looks at. */
  trackJumpRecursion?: boolean | undefined;
}

/** What every finder can do. */
export interface Finder {
  /** Every cell as `[x, y]`, both ends included, or `[]` with no route. */
  findPath(startX: number, startY: number, endX: number, endY: number, grid: Grid): number[][];
}

type Estimate = (point: Point) => number;

const BUILT_IN = new Set(Object.values(Heuristic));

/** Finds a shortest path. Its fields are read at each search. */
export class AStarFinder implements Finder {
  /** When a diagonal step is allowed. */
  diagonalMovement: DiagonalMovement;
  /** As given in the options. Only the constructor reads it. */
  allowDiagonal: boolean | undefined;
  /** As given in the options. Only the constructor reads it. */
  dontCrossCorners: boolean | undefined;
  /** By default Manhattan distance, or octile distance with diagonal steps. */
  heuristic: (dx: number, dy: number) => number;
  /** Multiplies a heuristic of your own. Default 1. */
  weight: number;
  /** @internal */
  timeLimit: number | undefined;
  /** @internal */
  marksNodes: boolean | undefined;

  /** Makes a finder, which can be used on any number of grids. */
  constructor(options?: FinderOptions | null) {
    const { diagonalMovement, allowDiagonal, dontCrossCorners, heuristic, weight } = options ?? {};
    const whenAllowed = dontCrossCorners ? DiagonalMovement.OnlyWhenNoObstacles : DiagonalMovement.IfAtMostOneObstacle;
    this.diagonalMovement = diagonalMovement || (allowDiagonal ? whenAllowed : DiagonalMovement.Never);
    this.allowDiagonal = allowDiagonal;
    this.dontCrossCorners = dontCrossCorners;
    this.heuristic =
      heuristic || (this.diagonalMovement === DiagonalMovement.Never ? Heuristic.manhattan : Heuristic.octile);
    this.weight = weight || 1;
  }

  /** Every cell as `[x, y]`, both ends included, or `[]` with no route. */
  findPath(startX: number, startY: number, endX: number, endY: number, grid: Grid): number[][] {
    if (typeof grid?.getNeighbors !== 'function') {
      throw new WayfastError('invalid-map', 'The fifth argument of findPath must be a Grid. Use new Grid(matrix).');
    }
    const { width, height } = grid;
    const start = checkedPoint('start', startX, startY, width, height);
    // The original throws for a goal above or below the grid, but finds no route to one beside it.
    if ((endX < 0 || endX >= width) && grid.isInside(0, endY)) return [];
    const goal = checkedPoint('goal', endX, endY, width, height);
    const estimate: Estimate = ({ x, y }) => this.weight * this.heuristic(Math.abs(x - goal.x), Math.abs(y - goal.y));
    const algorithm = this.chooseAlgorithm();
    // Only the program's own heuristic is passed on. Its grid may have portals, which make a built-in one too high.
    const heuristic = algorithm === 'astar' || algorithm === 'greedy' ? estimate : undefined;
    if (!isPlain(grid)) return this.askNeighbours(grid, start, goal, algorithm, heuristic);

    const diagonal = ruleOf(this.diagonalMovement);
    const finder = createFinder(toWayfastGrid(grid, start), { diagonal, algorithm, heuristic });
    const mark = ({ node }: TraceEvent): unknown => Object.assign(grid.getNodeAt(node.x, node.y), { tested: true });
    const run = finder.start(start, goal, { output: 'waypoints', trace: this.marksNodes ? mark : undefined });
    const seconds = this.timeLimit ?? 0;
    const turns = pairsOf(run.advance({ milliseconds: seconds > 0 ? 1000 * seconds : undefined })?.path ?? []);
    return turns.length < 2 ? turns : expandPath(turns);
  }

  /** @internal */
  chooseAlgorithm(): Algorithm {
    return BUILT_IN.has(this.heuristic) ? 'auto' : 'astar';
  }

  /** Searches by the grid's own `getNeighbors`. */
  private askNeighbours(grid: Grid, start: Point, goal: Point, algorithm: Algorithm, heuristic?: Estimate): number[][] {
    const goalNode = grid.getNodeAt(goal.x, goal.y);
    const stepsFrom = (node: Node): [Node, number][] =>
      grid
        .getNeighbors(node, this.diagonalMovement)
        .map((next) => [next, next.x === node.x || next.y === node.y ? 1 : Math.SQRT2]);
    const problem = {
      start: grid.getNodeAt(start.x, start.y),
      isGoal: (node: Node): boolean => node === goalNode,
      successors: stepsFrom,
      ...(heuristic && { heuristic }),
    };
    return pairsOf(search(problem, { algorithm: algorithm === 'auto' ? 'astar' : algorithm }).path);
  }
}

/** Finds a shortest path, or with a heuristic of your own, follows it greedily. */
export class BestFirstFinder extends AStarFinder {
  /** @internal */
  override chooseAlgorithm(): Algorithm {
    return BUILT_IN.has(this.heuristic) ? 'auto' : 'greedy';
  }
}

/** Finds a path of the fewest steps; a diagonal step counts as one. */
export class BreadthFirstFinder extends AStarFinder {
  /** @internal */
  override chooseAlgorithm(): Algorithm {
    return this.diagonalMovement === DiagonalMovement.Never ? 'auto' : 'bfs';
  }
}

/** Finds a shortest path, whatever heuristic it is given. */
export class DijkstraFinder extends AStarFinder {
  /** @internal */
  override chooseAlgorithm(): Algorithm {
    return 'auto';
  }
}

/** The same as `AStarFinder`. */
export class BiAStarFinder extends AStarFinder {}
/** The same as `BestFirstFinder`. */
export class BiBestFirstFinder extends BestFirstFinder {}
/** The same as `BreadthFirstFinder`. */
export class BiBreadthFirstFinder extends BreadthFirstFinder {}
/** The same as `DijkstraFinder`. */
export class BiDijkstraFinder extends DijkstraFinder {}

/** An `AStarFinder` that can be given a time limit. */
export class IDAStarFinder extends AStarFinder {
  /** Makes a finder, by default with no time limit. */
  constructor(options?: IDAStarFinderOptions | null) {
    super(options);
    this.timeLimit = options?.timeLimit || Infinity;
    this.marksNodes = options?.trackRecursion;
  }
}

/** A finder made by `JumpPointFinder`. */
export interface JumpPointFinder extends Finder {}

/** Works with or without `new`. By default it moves diagonally past at most one obstacle. */
export const JumpPointFinder = makeJumpPointFinder as {
  (options?: JumpPointFinderOptions | null): JumpPointFinder;
  /** Makes a jump point finder. */
  new (options?: JumpPointFinderOptions | null): JumpPointFinder;
};

function makeJumpPointFinder(options?: JumpPointFinderOptions | null): JumpPointFinder {
  const diagonalMovement = options?.diagonalMovement || DiagonalMovement.IfAtMostOneObstacle;
  const finder = new AStarFinder({ diagonalMovement, heuristic: options?.heuristic });
  finder.marksNodes = options?.trackJumpRecursion;
  return finder;
}

function pairsOf(points: readonly Point[]): number[][] {
  return points.map(({ x, y }) => [x, y]);
}
