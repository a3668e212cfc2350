import type { Answer, PathSearch, SearchOptions } from '../../agents/map.js';
import type { Point } from '../../core/types.js';
import { MeshTask } from '../search/task.js';
import { gapBetween } from '../surface/places.js';
import type { MeshTarget } from './lattice.js';
import type { MeshBody } from './mesh-body.js';
import { MeshRoute } from './mesh-route.js';
import type { Position } from './plane.js';
import { NO_POLYGON } from './walkable.js';
import { waypointsOf } from './waypoints.js';

/** A range is searched for by its middle and by points round its rim, in these directions and their turns by right angles. */
const RIM_DIRECTIONS = [
  [1, 0],
  [12 / 13, 5 / 13],
  [21 / 29, 20 / 29],
  [5 / 13, 12 / 13],
].flatMap(([x, y]) => [
  { x, y },
  { x: -y, y: x },
  { x: -x, y: -y },
  { x: y, y: -x },
]);
/** The rim lies this far inside the range, since a unit that catches up must come a little way in. */
const RIM_MARGIN = 0.3;
/** Further than a goal is moved to be safely inside its polygon. */
const SAME_POINT = 1e-4;

interface Goal {
  readonly cell: number;
  readonly position: Position;
  /** The user's own point, if it is one. */
  readonly point: Point | undefined;
}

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
    this.goals = cells.map((cell) => ({
      cell,
      position: body.goalIn(cell),
      point: body.targets.find((target) => target.cell === cell)?.point,
    }));
    const ends = this.goals.flatMap((goal) =>
      this.endsFor(goal).map((end) => plane.toUser(end, end === goal.position ? goal.point : undefined)),
    );
    const closest = options.closest || options.within > 0;
    this.task = new MeshTask(blocked.surface, plane.toUser(start), ends, { closest }, 1);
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
    const isShort = !isOnGoal && gapTo(goal) > options.within;
    if (isShort && status === 'partial' && !options.closest) return undefined;
    const cell = isShort ? geometry.cellAt(end.face, end) : goal.cell;
    const point = isOnGoal && goal.point && geometry.plane.toUser(end, goal.point);
    const routeEnd = { ...geometry.centreOf(cell), position: end, ...(point && { point }) };
    // The unit may have had another order since the search began.
    if (body.targets === this.targets) body.routeEnd = isShort || isOnGoal ? routeEnd : undefined;
    return { route: new MeshRoute(waypoints), end: cell, isShort };
  }

  private endsFor({ cell, position }: Goal): Position[] {
    const { body, options } = this;
    const { geometry, view } = body.map;
    const reach = options.within - RIM_MARGIN;
    // A blocking unit may cover the goal and leave the centre of its cell free.
    const isCovered = geometry.bare.polygonAt(position.face, position) !== NO_POLYGON && !body.canStandAt(cell);
    const middle = isCovered && view.isOpen(cell) ? geometry.positionOf(cell) : position;
    if (!(reach > 0)) return [middle];
    if (gapBetween(this.start, position) <= reach) return [this.start];
    const rim = RIM_DIRECTIONS.flatMap(
      ({ x, y }) => geometry.onFloor({ ...position, x: position.x + x * reach, y: position.y + y * reach }) ?? [],
    );
    return [middle, ...rim.filter((point) => gapBetween(point, position) < reach + SAME_POINT)];
  }
}
