import type { Workspace } from '../core/frontier.js';
import type { Output } from '../core/names.js';
import { unsupported } from '../core/options.js';
import type { FinderOptions, PathResult, Point, QueryOptions } from '../core/types.js';
import { MovementCache } from '../grid/derived/movement-cache.js';
import { QueryView } from '../grid/derived/query-view.js';
import type { Terrain } from '../grid/map/terrain.js';
import { joinLegs, legsOf } from '../grid/path/legs.js';
import { pathOfRuns } from '../grid/path/output.js';
import { CellProblem, HeadingProblem } from '../grid/search/problems.js';
import { SearchRequest, type Settings } from '../grid/search/request.js';
import { cellsWithin } from '../grid/search/within.js';
import type { ReversedProblem, Steps } from '../search/problem.js';
import type { MapSpace, Route } from './space.js';

const NO_ESTIMATE: Settings = {
  algorithm: 'dijkstra',
  heuristic: 'zero',
  isConsistent: true,
  weight: 1,
  pathmax: false,
  turnCost: 0,
  landmarks: false,
  textbook: true,
};
const NO_LIMITS = { maxCost: Infinity, maxExpansions: Infinity, exhaustive: false };

/** The problem that the grid's textbook searches solve. A place is a cell, and so is a move. The points have been checked. */
export class GridSpace implements MapSpace<Point> {
  readonly workspace: Workspace;
  readonly start: number;
  readonly goals: readonly number[];
  private readonly view: QueryView;
  private readonly output: Output;
  private readonly problem: CellProblem;
  private readonly reversed: ReversedProblem;

  constructor(terrain: Terrain, from: Point, goals: readonly Point[], options: FinderOptions & QueryOptions) {
    const { turnCost = 0, output = 'cells', within } = options;
    const movement = MovementCache.of(terrain, options);
    movement.sync();
    const start = movement.shape.cellAt(from.x, from.y);
    const view = QueryView.of(movement, options, start);
    this.view = view;
    this.output = output;
    const cells = goals.map((goal) => this.placeAt(goal));
    const targets = within ? cellsWithin(view, cells, within, start) : cells;
    const settings = { ...NO_ESTIMATE, turnCost };
    const request = new SearchRequest(view, settings, start, targets, 0, NO_LIMITS, undefined, true, undefined);
    this.problem = new (turnCost > 0 ? HeadingProblem : CellProblem)(request);
    this.reversed = this.problem.reversed();
    this.workspace = this.problem.workspace;
    this.start = this.problem.start;
    this.goals = this.reversed.goals;
  }

  isGoal(state: number): boolean {
    return this.problem.isGoal(state);
  }

  placeOf(state: number): number {
    return this.problem.cellOf(state);
  }

  placeAt({ x, y }: Point): number {
    return this.view.shape.cellAt(x, y);
  }

  successors(state: number, steps: Steps): void {
    this.problem.successors(state, steps);
  }

  predecessors(state: number, steps: Steps): void {
    this.reversed.predecessors(state, steps);
  }

  moveOf(_state: number, steps: Steps, step: number): number {
    return this.placeOf(steps.nodes[step]);
  }

  /** The steps are not spread along straight lines, which would turn different paths into the same one. */
  describe({ states }: Route): Pick<PathResult, 'path' | 'portals'> {
    const { view, problem, output } = this;
    if (states.length === 0) return { path: [] };
    const cells = states.map((state) => this.placeOf(state));
    const legs = legsOf(cells, (index) => problem.linkBetween(states[index - 1], states[index]));
    const portals: number[] = [];
    const path = joinLegs(legs, (leg) => pathOfRuns(view, leg, output, false), portals);
    return portals.length > 0 ? { path, portals } : { path };
  }
}

/** Refuses the maps on which a `turnCost` would give one list of cells several costs. */
export function checkTurning({ portals, shape }: Terrain): void {
  if (portals?.list.some(({ from, to }) => shape.blockAround(from).includes(to, 1))) {
    const subject = 'On a map with a portal between neighbouring cells, findPaths';
    throw unsupported(subject, 'turnCost', 'The portal and the step join the same cells.');
  }
  const narrowest = 2 * shape.border + 1;
  if ((shape.wrapsX && shape.width < narrowest) || (shape.wrapsY && shape.height < narrowest)) {
    const subject = `On a map that wraps in fewer than ${narrowest} cells, findPaths`;
    throw unsupported(subject, 'turnCost', 'Steps with different headings join the same cells.');
  }
}
