/** Answers a grid's queries from a contraction hierarchy, whether its nodes are subgoals or all the cells. */
import type { Task } from '../../core/engine.js';
import { costCeiling, failure } from '../../core/search.js';
import type { PathResult, Point, QueryOptions, SearchStats } from '../../core/types.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { pathOfRuns } from '../../grid/path/output.js';
import type { Sections } from '../saved-file.js';
import type { GridIndex } from './trials.js';

/** Answers one query at a time. Its counts and its route are those of the latest cost. */
export interface CellRouter extends SearchStats {
  cost(start: number, goals: readonly number[]): number;
  /** Cells joined by straight runs of steps. On squares a cell may come twice in a row. */
  route(start: number, goals: readonly number[]): number[];
  effortOf: GridIndex['effortOf'];
}

export class HierarchyIndex implements GridIndex {
  private readonly view: QueryView;

  constructor(
    readonly name: 'subgoals' | 'hierarchy',
    movement: MovementCache,
    private readonly router: CellRouter,
    private readonly saved: Sections,
  ) {
    this.view = new QueryView(movement);
  }

  effortOf(result: PathResult): number {
    return this.router.effortOf(result);
  }

  sections(): Sections {
    return this.saved;
  }

  begin(from: Point, goals: readonly Point[], query: QueryOptions): Task<PathResult> | undefined {
    const { view } = this;
    const { shape } = view;
    if (query.trace || (query.output === 'smooth' && !shape.isSquare)) return undefined;
    const start = shape.checkedPoint(from, 'start');
    const openGoals: number[] = [];
    for (const goal of goals) {
      const cell = shape.checkedPoint(goal, 'goal');
      if (view.isOpen(cell)) openGoals.push(cell);
    }
    if (!view.isOpen(start) || openGoals.length === 0) return undefined;
    return new RouterTask(view, this.router, start, openGoals, query);
  }
}

/** It takes microseconds, so it ends in its first slice. */
export class RouterTask implements Task<PathResult> {
  private lowestCost = Infinity;
  private expanded = 0;
  private generated = 0;

  constructor(
    private readonly view: QueryView,
    private readonly router: Omit<CellRouter, 'effortOf'>,
    private readonly start: number,
    private readonly goals: readonly number[],
    private readonly query: QueryOptions,
  ) {}

  get stats(): SearchStats {
    return { expanded: this.expanded, generated: this.generated };
  }

  run(): boolean {
    const { router } = this;
    this.lowestCost = router.cost(this.start, this.goals);
    this.expanded = router.expanded;
    this.generated = router.generated;
    return true;
  }

  result(): PathResult {
    const { stats } = this;
    const cost = this.cost();
    if (cost === Infinity) return failure(this.lowestCost < cost ? 'max-cost' : 'no-route', stats);
    const path = pathOfRuns(this.view, this.router.route(this.start, this.goals), this.query.output ?? 'cells', true);
    return { status: 'found', path, cost, stats };
  }

  cost(): number {
    return this.lowestCost <= costCeiling(this.query.maxCost ?? Infinity) ? this.lowestCost : Infinity;
  }
}
