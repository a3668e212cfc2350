/** The two kinds of planning job, each done a slice at a time while its units walk on. */
import type { Task } from '../core/engine.js';
import type { PathResult } from '../core/types.js';
import { type FieldRoute, PathRoute } from './routes.js';
import type { RouteService, Unit } from './unit.js';

export interface Job {
  readonly expanded: number;
  /** Expands up to this many nodes, and says whether the job is done. */
  run(expansions: number): boolean;
  deliver(planner: RouteService): void;
}

const EXPANSIONS_BETWEEN_CHECKS = 32;

/**
 * Builds or repairs a field until it reaches each of some units. Edits made meanwhile are left for the next job, so
 * that a door that keeps opening and closing cannot keep this one from ending.
 */
export class FieldJob implements Job {
  private reached = 0;
  private readonly version: number;

  constructor(
    private readonly route: FieldRoute,
    private readonly units: readonly Unit[],
  ) {
    route.field.catchUp();
    this.version = route.map.version;
  }

  get expanded(): number {
    return this.route.field.expanded;
  }

  run(expansions: number): boolean {
    const { field } = this.route;
    const limit = field.expanded + expansions;
    while (this.reached < this.units.length) {
      const unit = this.units[this.reached];
      if (!unit.wantsRoute || field.isSettled(unit.body.cell)) this.reached += 1;
      else if (field.expanded < limit) field.run(Math.min(EXPANSIONS_BETWEEN_CHECKS, limit - field.expanded));
      else return false;
    }
    return true;
  }

  deliver(planner: RouteService): void {
    const { route } = this;
    const isFresh = this.version === route.map.version;
    for (const unit of this.units) {
      if (!unit.wantsRoute) continue;
      const { cell } = unit.body;
      const hasRoute = route.costAt(cell) < Infinity;
      if (hasRoute) unit.follow(route);
      if (!isFresh || !route.field.isSettled(cell)) planner.request(unit);
      else if (!hasRoute) planner.reportNoRoute(unit, route.target);
    }
  }
}

/** One search for one unit. */
export class PathJob implements Job {
  private readonly task: Task<PathResult>;
  private readonly cellsEntered: number[] = [];

  constructor(
    private readonly unit: Unit,
    private readonly target: number,
  ) {
    this.task = unit.body.map.beginSearch(unit.body.cell, target);
    unit.cellsEntered = this.cellsEntered;
  }

  get expanded(): number {
    return this.task.stats.expanded;
  }

  run(expansions: number): boolean {
    return !this.unit.wantsRoute || this.task.run(expansions);
  }

  deliver(planner: RouteService): void {
    const { unit, cellsEntered } = this;
    unit.cellsEntered = undefined;
    if (!unit.wantsRoute) return;
    const { map } = unit.body;
    const path = this.task.result().path.map((point) => map.cellNear(point, 'point'));
    const route = path.length > 0 ? new PathRoute(map, path) : undefined;
    for (const cell of cellsEntered) route?.visit(cell);
    if (route && route.costAt(unit.body.cell) < Infinity) unit.follow(route);
    else if (cellsEntered.length === 0) planner.reportNoRoute(unit, this.target);
    else {
      // The answer is for where the unit was. It stands still this time, so that the next one holds.
      if (unit.status === 'moving') unit.halt('planning');
      planner.request(unit);
    }
  }
}
