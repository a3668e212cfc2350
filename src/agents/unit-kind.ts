import { Edits } from './edits.js';
import type { AgentMap } from './map.js';
import type { Destination } from './planning/destination.js';
import { EditJob, type Job, type Traveller } from './planning/jobs.js';
import type { Chore, Planner } from './planning/planner.js';
import { Shared } from './shared.js';

/** The edits that some units have yet to be shown. */
class EditReview implements Chore {
  private unreviewed = new Edits();

  constructor(private readonly listUnits: () => Traveller[]) {}

  include(edits: Edits): this {
    this.unreviewed.include(edits);
    return this;
  }

  begin(): Job {
    const edits = this.unreviewed;
    this.unreviewed = new Edits();
    return new EditJob(edits, this.listUnits());
  }
}

/** The units of one size and one table of costs, and what they share. It is freed with the last of them. */
export class UnitKind {
  users = 0;
  readonly units = new Set<Traveller>();
  /** Those whose order has a priority above 0. */
  readonly urgentUnits = new Set<Traveller>();
  readonly destinations = new Shared<Destination<Traveller>>();
  private readonly review = new EditReview(() => [...this.units]);
  private readonly urgentReview = new EditReview(() => [...this.urgentUnits]);

  constructor(
    readonly key: string,
    readonly map: AgentMap,
  ) {}

  /** Urgent units are shown the edits ahead of the queue too, so that their new routes keep their priority. */
  scheduleReview(edits: Edits, planner: Planner): void {
    let highest = 0;
    for (const { priority } of this.urgentUnits) highest = Math.max(highest, priority);
    if (highest > 0) planner.schedule(this.urgentReview.include(edits), highest);
    planner.schedule(this.review.include(edits), 0);
  }

  release(planner: Planner): void {
    planner.forget([this.review, this.urgentReview], this.map);
  }
}
