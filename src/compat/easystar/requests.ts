/** The paths that have been asked for, worked through in order within a budget. */
import type { Point, SearchRun } from '../../index.js';
import { searchDirectly } from './direct-search.js';
import { Mirror } from './mirror.js';
import type { Rules } from './rules.js';

export interface Request {
  readonly start: Point;
  readonly goal: Point;
  readonly deliver: (path: Point[] | null) => void;
}

interface Job extends Request {
  search?: { readonly mirror: Mirror; readonly run: SearchRun };
  attempts: number;
}

/** After this many the budget is set aside, or a map that changes every frame would never let a search stand. */
const ATTEMPTS_WITHIN_BUDGET = 2;

/** Making a mirror costs about as much as one direct expansion for this many cells. */
const CELLS_PER_EXPANSION = 16;

/** Shared, so that an id never names a request of another instance. */
let lastId = 0;

export class Requests {
  private readonly jobs = new Map<number, Job>();
  private mirror: Mirror | undefined;
  /** What direct searches have expanded since a mirror was last made. */
  private expandedDirectly = 0;

  constructor(private readonly rules: Rules) {}

  add(request: Request): number {
    this.jobs.set(++lastId, { ...request, attempts: 0 });
    return lastId;
  }

  cancel(id: number): boolean {
    return this.jobs.delete(Number(id));
  }

  /** Expands about this many nodes. Requests that a callback adds are served in the same call. */
  advance(expansions: number): void {
    const budget = { expansions };
    for (const [id, job] of this.jobs) {
      const path = this.work(job, budget);
      if (path === undefined) return;
      this.jobs.delete(id);
      job.deliver(path);
    }
  }

  /** The path, null for none, or undefined when the budget ran out first. */
  private work(job: Job, budget: { expansions: number }): Point[] | null | undefined {
    const { rules } = this;
    while (budget.expansions > 0 || job.attempts > ATTEMPTS_WITHIN_BUDGET) {
      if (!job.search) {
        const isOnGrid = [job.start, job.goal].every(({ x, y }) => x < rules.width && y < rules.height);
        if (!isOnGrid) return null;
        if (!this.mirror?.fits) {
          const path = this.tryWithoutMirror(job, budget);
          if (path !== undefined) return path;
          this.mirror = new Mirror(rules);
          this.expandedDirectly = 0;
        }
        job.search = { mirror: this.mirror, run: this.mirror.begin(job.start, job.goal) };
        job.attempts++;
      }
      const { mirror, run } = job.search;
      const expandedBefore = run.stats.expanded;
      const result = run.advance(job.attempts > ATTEMPTS_WITHIN_BUDGET ? {} : budget);
      if (!result) return undefined;
      budget.expansions -= Math.max(1, result.stats.expanded - expandedBefore);
      if (mirror.confirms(result, job.goal)) return result.status === 'found' ? result.path : null;
      job.search = undefined;
    }
    return undefined;
  }

  /**
   * Some programs make an instance, or change the acceptable tiles, for each short query. So a mirror is made only
   * once the searches that it would have served have cost as much as it does.
   */
  private tryWithoutMirror({ start, goal }: Job, budget: { expansions: number }): Point[] | null | undefined {
    const { rules } = this;
    const allowance = Math.ceil((rules.width * rules.height) / CELLS_PER_EXPANSION) - this.expandedDirectly;
    const limit = Math.max(0, Math.min(allowance, budget.expansions));
    const { status, path, stats } = searchDirectly(rules, start, goal, limit);
    this.expandedDirectly += stats.expanded;
    budget.expansions -= stats.expanded;
    if (status === 'stopped') return undefined;
    return status === 'found' ? path : null;
  }
}
