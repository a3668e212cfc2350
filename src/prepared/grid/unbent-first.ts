/** Tries for an unbent way before it lets the grid's own engine search, with landmarks or without. */
import type { Task } from '../../core/engine.js';
import type { PathResult, Point, QueryOptions } from '../../core/types.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { GridEngine } from '../../grid/search/engine.js';
import type { IndexName } from '../preparation.js';
import type { Sections } from '../saved-file.js';
import { RouterTask } from './hierarchy-index.js';
import type { LandmarkIndex } from './landmark-index.js';
import { engineEffort, type GridIndex } from './trials.js';
import { UnbentWays } from './unbent-ways.js';

export class UnbentFirst implements GridIndex {
  readonly name: IndexName;
  private readonly view: QueryView;
  private readonly ways: UnbentWays;
  private readonly searcher: GridEngine | LandmarkIndex;

  constructor(
    movement: MovementCache,
    private readonly landmarks?: LandmarkIndex,
  ) {
    this.name = landmarks?.name ?? 'none';
    this.view = new QueryView(movement);
    this.ways = new UnbentWays(this.view);
    this.searcher = landmarks ?? new GridEngine(movement.terrain, { diagonal: movement.diagonal });
  }

  effortOf(result: PathResult): number {
    return this.landmarks?.effortOf(result) ?? engineEffort(result);
  }

  sections(): Sections {
    return this.landmarks?.sections() ?? {};
  }

  begin(from: Point, goals: readonly Point[], query: QueryOptions): Task<PathResult> | undefined {
    if (query.trace) return undefined;
    const { view } = this;
    const start = view.shape.checkedPoint(from, 'start');
    const goal = view.shape.checkedPoint(goals[0], 'goal');
    const way = goals.length === 1 && view.isOpen(start) && this.ways.between(start, goal);
    if (!way) return this.searcher.begin(from, goals, query);
    const { cost, corners } = way;
    const router = { expanded: corners.length - 1, generated: corners.length, cost: () => cost, route: () => corners };
    return new RouterTask(view, router, start, [goal], query);
  }
}
