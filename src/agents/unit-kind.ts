import { type AgentMap, Edits } from './map.js';
import type { Destination } from './planning/destination.js';
import { type Client, EditJob, type Job } from './planning/jobs.js';
import type { Chore } from './planning/planner.js';
import { Shared } from './shared.js';

/** The units of one size and one table of costs, and what they share. It is freed with the last of them. */
export class UnitKind implements Chore {
  users = 0;
  readonly units = new Set<Client>();
  readonly destinations = new Shared<Destination<Client>>();
  /** The edits that its units have yet to be shown. */
  unreviewed = new Edits();

  constructor(
    readonly key: string,
    readonly map: AgentMap,
  ) {}

  begin(): Job {
    const edits = this.unreviewed;
    this.unreviewed = new Edits();
    return new EditJob(edits, [...this.units]);
  }
}
