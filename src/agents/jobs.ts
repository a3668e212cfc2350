/** The two pieces of planning, each done a slice at a time while its units walk on. */
import type { Task } from '../core/engine.js';
import type { PathResult } from '../core/types.js';
import { type SharedField, Trail } from './guides.js';
import type { Office, Unit } from './unit.js';

export interface Job {
  readonly expanded: number;
  /** Expands up to this many nodes, and says whether the job is done. */
  run(expansions: number): boolean;
  deliver(office: Office): void;
}

const EXPANSIONS_BETWEEN_CHECKS = 32;

/**
 * Builds or repairs a field until it reaches each of some units. Edits made meanwhile are left for the next job, so
 * that a flapping door cannot keep this one from ending.
 */
export class FieldJob implements Job {
  private reached = 0;
  private readonly version: number;

  constructor(
    private readonly guide: SharedField,
    private readonly units: readonly Unit[],
  ) {
    guide.field.catchUp();
    this.version = guide.kind.version;
  }

  get expanded(): number {
    return this.guide.field.expanded;
  }

  run(expansions: number): boolean {
    const { field } = this.guide;
    const limit = field.expanded + expansions;
    while (this.reached < this.units.length) {
      const unit = this.units[this.reached];
      if (!unit.wantsRoute || field.isSettled(unit.body.cell)) this.reached += 1;
      else if (field.expanded < limit) field.run(Math.min(EXPANSIONS_BETWEEN_CHECKS, limit - field.expanded));
      else return false;
    }
    return true;
  }

  deliver(office: Office): void {
    const { guide } = this;
    const isFresh = this.version === guide.kind.version;
    for (const unit of this.units) {
      if (!unit.wantsRoute) continue;
      const { cell } = unit.body;
      const hasRoute = guide.costAt(cell) < Infinity;
      if (hasRoute) unit.follow(guide);
      if (!isFresh || !guide.field.isSettled(cell)) office.request(unit);
      else if (!hasRoute) office.strand(unit, guide.target);
    }
  }
}

/** One search for one unit. */
export class PathJob implements Job {
  private readonly task: Task<PathResult>;
  private readonly footsteps: number[] = [];

  constructor(
    private readonly unit: Unit,
    private readonly target: number,
  ) {
    const { kind, cell } = unit.body;
    const { shape } = kind.movement;
    this.task = kind.engine.begin(shape.pointOf(cell), [shape.pointOf(target)], {});
    unit.footsteps = this.footsteps;
  }

  get expanded(): number {
    return this.task.stats.expanded;
  }

  run(expansions: number): boolean {
    return !this.unit.wantsRoute || this.task.run(expansions);
  }

  deliver(office: Office): void {
    const { unit, footsteps } = this;
    unit.footsteps = undefined;
    if (!unit.wantsRoute) return;
    const { view } = unit.body.kind;
    const path = this.task.result().path.map(({ x, y }) => view.shape.cellAt(x, y));
    const trail = path.length > 0 ? new Trail(view, path) : undefined;
    for (const cell of footsteps) trail?.visit(cell);
    if (trail && trail.costAt(unit.body.cell) < Infinity) unit.follow(trail);
    else if (footsteps.length === 0) office.strand(unit, this.target);
    else {
      // The answer is for where the unit was. It stands still this time, so that the next one holds.
      if (unit.status === 'moving') unit.halt('planning');
      office.request(unit);
    }
  }
}
