/** A query on a grid's hierarchy. It takes microseconds, so it ends in its first slice. */
import { costCeiling, type Ending, type Search } from '../../core/search.js';
import type { SearchStats } from '../../core/types.js';

/** Answers one query at a time. Its counts and its route are those of the latest cost. */
export interface CellRouter extends SearchStats {
  cost(start: number, goals: readonly number[]): number;
  /** Cells joined by straight runs of steps. On squares a cell may come twice in a row. */
  route(start: number, goals: readonly number[]): number[];
}

export class CellSearch implements Search {
  cost = Infinity;
  expanded = 0;
  generated = 0;

  constructor(
    private readonly router: CellRouter,
    private readonly start: number,
    private readonly goals: readonly number[],
    private readonly maxCost: number,
  ) {}

  run(): Ending {
    const { router } = this;
    this.cost = router.cost(this.start, this.goals);
    this.expanded = router.expanded;
    this.generated = router.generated;
    if (this.cost === Infinity) return 'no-route';
    return this.cost > costCeiling(this.maxCost) ? 'max-cost' : 'goal';
  }

  route(): number[] {
    return this.router.route(this.start, this.goals);
  }

  release(): void {}
}
