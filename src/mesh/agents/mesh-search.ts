import type { Answer, PathSearch, SearchOptions } from '../../agents/map.js';
import { MeshTask } from '../search/task.js';
import { gapBetween } from '../surface/places.js';
import type { MeshTarget } from './lattice.js';
import type { MeshBody } from './mesh-body.js';
import { MeshRoute } from './mesh-route.js';
import type { Position } from './plane.js';
import { waysBeside, waysIntoRange } from './range.js';
import { NO_POLYGON } from './walkable.js';
import { waypointsOf } from './waypoints.js';

/** Further than a goal is moved to be safely inside its polygon. */
const SAME_POINT = 1e-4;

type Goal = MeshTarget & { readonly position: Position };

/** One search for one body. */
export class MeshSearch implements PathSearch {
  private readonly goals: readonly Goal[];
  private readonly targets: readonly MeshTarget[];
  private readonly task: MeshTask;
  /** What it found, if it had to finish early. */
  private early: { readonly answer: Answer | undefined } | undefined = undefined;

  constructor(
    private readonly body: MeshBody,
    private readonly start: Position,
    cells: readonly number[],
    private readonly options: SearchOptions,
  ) {
    const { blocked, geometry } = body.map;
    const { plane } = geometry;
    this.targets = body.targets;
    this.goals = [...new Set(cells)].flatMap((cell) => {
      const own = body.targets.filter((target) => target.cell === cell);
      return (own.length > 0 ? own : [geometry.centreOf(cell)]).map((goal) => ({
        position: geometry.positionOf(cell),
        ...goal,
      }));
    });
    const ends = this.goals.flatMap((goal) =>
      this.endsFor(goal).map((end) => plane.toUser(end, end === goal.position ? goal.point : undefined)),
    );
    this.task = new MeshTask(blocked.surface, plane.toUser(start), ends, { closest: options.closest }, 1);
  }

  get expanded(): number {
    return this.task.stats.expanded;
  }

  run(expansions: number): boolean {
    return this.early !== undefined || this.task.run(expansions);
  }

  /** Runs to the end at once, on the mesh as it is now. */
  hurry(): void {
    this.task.run(Number.MAX_SAFE_INTEGER);
    this.early = { answer: this.finish() };
  }

  finish(): Answer | undefined {
    if (this.early) return this.early.answer;
    const { body, start, options } = this;
    const { blocked, geometry } = body.map;
    const { path, status } = this.task.result();
    const polygon = blocked.polygonAt(start.face, start);
    if (path.length === 0 || polygon === NO_POLYGON) return undefined;
    const waypoints = waypointsOf(blocked, polygon, start, path);
    const end = waypoints[waypoints.length - 1];
    const gapTo = ({ position }: Goal): number => gapBetween(position, end);
    const goal = this.goals.reduce((nearest, next) => (gapTo(next) < gapTo(nearest) ? next : nearest));
    const isOnGoal = status === 'found' && gapTo(goal) < SAME_POINT;
    const isInRange = isOnGoal || gapTo(goal) <= options.within;
    const coveredGoal = !isInRange && status === 'found' && this.isCovered(goal.position) ? goal.position : undefined;
    const isShort = !isInRange && !coveredGoal;
    const cell = isShort ? geometry.cellAt(end.face, end) : goal.cell;
    const point = isOnGoal && goal.point && geometry.plane.toUser(end, goal.point);
    const routeEnd = { ...geometry.centreOf(cell), position: end, coveredGoal, ...(point && { point }) };
    // The unit may have had another order since the search began.
    if (body.targets === this.targets) body.routeEnd = isInRange && !isOnGoal ? goal : routeEnd;
    return { route: new MeshRoute(waypoints), end: cell, target: isShort ? undefined : goal, isShort };
  }

  private endsFor({ position }: Goal): Position[] {
    const { start, body, options } = this;
    const waysIn = options.within > 0 ? waysIntoRange(body.map, start, position, options.within) : [];
    if (waysIn.length > 0) return waysIn;
    const beside = this.isCovered(position) ? waysBeside(body.map, start, position) : [];
    return beside.length > 0 ? beside : [position];
  }

  private isCovered(position: Position): boolean {
    const { blocked, geometry } = this.body.map;
    return !blocked.holds(position) && geometry.bare.holds(position);
  }
}
