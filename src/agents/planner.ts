/**
 * Finds routes in the order in which they were asked for, one job at a time. A job that has begun is finished even if
 * its target moves on: a slightly old route is worth having, and starting again on every move might give none at all.
 */
import { type Destination, Destinations } from './destination.js';
import { FieldJob, type Job, PathJob } from './jobs.js';
import { FieldRoute } from './routes.js';
import type { RouteService, Unit } from './unit.js';

/** Fields are as large as the map. Once they hold this many cells in all, further groups get a path for each unit. */
const MOST_CELLS_IN_FIELDS = 1 << 22;
const FIELDS_ALWAYS_ALLOWED = 4;
/** A few units far from their target set off much sooner on a search each than by waiting for a field. */
const CELLS_FLOODED_FOR_A_PATH = 10_000;

export class Planner implements RouteService {
  readonly destinations = new Destinations<Unit>();
  /** The expansions made so far. */
  spent = 0;
  /** The units found to have no route, for the caller to take. */
  readonly withoutRoute: Unit[] = [];
  private readonly waiting = new Set<Unit>();
  private readonly fields: FieldRoute[] = [];
  private job: Job | undefined;

  request(unit: Unit): void {
    this.waiting.add(unit);
  }

  /** Makes up to this many expansions, and says whether no unit is left waiting. */
  run(expansions: number): boolean {
    const limit = this.spent + expansions;
    while (this.spent < limit) {
      this.job ??= this.nextJob();
      const { job } = this;
      if (!job) return true;
      const before = job.expanded;
      const isDone = job.run(limit - this.spent);
      // A job that needs no expansions still takes time.
      this.spent += Math.max(1, job.expanded - before);
      if (!isDone) continue;
      this.job = undefined;
      job.deliver(this);
    }
    return false;
  }

  reportNoRoute(unit: Unit, target: number): void {
    if (unit.destination?.cell !== target || unit.status === 'no-route') return;
    unit.halt('no-route');
    this.withoutRoute.push(unit);
  }

  private nextJob(): Job | undefined {
    const { waiting } = this;
    for (const unit of waiting) {
      const { destination } = unit;
      waiting.delete(unit);
      if (!destination || !unit.wantsRoute) continue;
      const field = this.fieldFor(destination, unit.body.cell);
      if (!field) return new PathJob(unit, destination.cell);
      const others = [...destination.units].filter((other) => waiting.delete(other));
      return new FieldJob(field, [unit, ...others]);
    }
    return undefined;
  }

  private fieldFor({ map, cell, units }: Destination<Unit>, from: number): FieldRoute | undefined {
    if (units.size < 2) return undefined;
    const { fields } = this;
    const ready = fields.find((field) => field.map === map && field.target === cell);
    if (ready) return ready;
    const cellsToFlood = Math.min(map.shape.cellCount, 3 * map.shape.squaredDistance(from, cell));
    if (cellsToFlood > units.size * CELLS_FLOODED_FOR_A_PATH) return undefined;
    const spare = fields.find(
      (field) => field.map === map && field.followers === 0 && !this.destinations.has(map, field.target),
    );
    spare?.retarget(cell);
    if (spare) return spare;
    const most = Math.max(FIELDS_ALWAYS_ALLOWED, MOST_CELLS_IN_FIELDS / map.shape.cellCount);
    const slot = fields.length < most ? fields.length : fields.findIndex((field) => field.followers === 0);
    if (slot < 0) return undefined;
    fields[slot] = new FieldRoute(map, cell);
    return fields[slot];
  }
}
