/** One query on a mesh. It may be paused, and the mesh edited meanwhile; its answer is for the mesh as it is then. */
import { BestFirstSearch } from '../../core/best-first.js';
import type { Task } from '../../core/engine.js';
import { costCeiling, failure, type Reason } from '../../core/search.js';
import { type Listener, traced } from '../../core/trace.js';
import type { PathResult, Point, QueryOptions, SearchStats } from '../../core/types.js';
import { between, distance, lengthOf, TOLERANCE } from '../geometry.js';
import type { Spot } from '../input.js';
import { gapBetween, type Place, placesAt, placesNear, pointFor, spotOn } from '../surface/places.js';
import type { Surface } from '../surface/surface.js';
import type { Point3 } from '../types.js';
import { Cones } from './cones.js';
import { MeshExpander } from './expander.js';
import { bendsTo, placeOfEntry, shortened, withSlopeChanges } from './path.js';
import { addLandmarkIfEarned } from './survey.js';

/** After this many restarts a search runs to its end, so that endless edits cannot keep it from an answer. */
const MOST_RESTARTS = 8;

/** An end of the query, in units and as it was given. */
interface End extends Spot {
  readonly given: Point;
}

interface Attempt {
  readonly search: BestFirstSearch;
  readonly expander: MeshExpander;
}

export class MeshTask implements Task<PathResult> {
  private readonly start: End;
  private readonly goals: End[] = [];
  private attempt: Attempt | undefined = undefined;
  /** Why no goal is reached. With `closest`, the search may still be under way to another place. */
  private reason: Reason | undefined = undefined;
  private version = -1;
  private restarts = -1;
  private abandoned: SearchStats = { expanded: 0, generated: 0 };

  constructor(
    private readonly surface: Surface,
    from: Point,
    goals: readonly Point[],
    private readonly query: QueryOptions,
    private readonly weight: number,
  ) {
    const endAt = (point: Point, role: string): End => {
      const { x, y, height } = spotOn(surface, point, role);
      return { x, y, height, given: { x: point.x, y: point.y, z: (point as Point3).z } as Point3 };
    };
    this.start = endAt(from, 'The start');
    // `map` makes another kind of array once it is compiled, and all that reads it would then be compiled again.
    for (const goal of goals) this.goals.push(endAt(goal, 'The goal'));
  }

  get stats(): SearchStats {
    const { expanded = 0, generated = 0 } = this.attempt?.search ?? {};
    return { expanded: this.abandoned.expanded + expanded, generated: this.abandoned.generated + generated };
  }

  run(expansions: number): boolean {
    const { surface } = this;
    if (this.version !== surface.version) this.restart(expansions === Infinity);
    if (!this.attempt) return true;
    surface.readers += 1;
    try {
      const ending = this.attempt.search.run(this.restarts < MOST_RESTARTS ? expansions : Infinity);
      if (ending !== undefined && ending !== 'goal') this.reason = ending;
      return ending !== undefined;
    } finally {
      surface.readers -= 1;
    }
  }

  result(): PathResult {
    const { stats, attempt, query, surface } = this;
    if (!attempt) return failure(this.reason ?? 'no-route', stats);
    surface.readers += 1;
    const path = attempt.search.last >= 0 || query.closest ? this.pathOf(attempt) : [];
    surface.sightlines.landmarks.credit += stats.generated;
    surface.readers -= 1;
    attempt.search.release();
    const cost = this.lengthOf(path);
    const { reason } = this;
    if (path.length === 0 || (!query.closest && cost > costCeiling(query.maxCost ?? Infinity))) {
      return failure(reason ?? 'max-cost', stats);
    }
    return reason ? { status: 'partial', path, cost, reason, stats } : { status: 'found', path, cost, stats };
  }

  /** The search's own sum is of rounded ends, and would differ from `find`'s in its last digits. */
  cost(): number {
    return this.result().cost;
  }

  /** A search that runs in slices must not stop to add a landmark. */
  private restart(mayAddLandmark: boolean): void {
    const { surface, query, weight } = this;
    const { closest = false, maxCost = Infinity, maxExpansions = Infinity, trace } = query;
    this.abandoned = this.stats;
    this.attempt?.search.release();
    this.attempt = undefined;
    this.version = surface.version;
    this.restarts += 1;
    const starts = placesAt(surface, this.start);
    const goals = this.goalsFrom(starts);
    if (goals.length === 0) return;
    const { polygons, regions, ground } = surface;
    const keepsEveryCone = trace !== undefined || (closest && Math.min(maxCost, maxExpansions) < Infinity);
    const sightlines = keepsEveryCone || maxExpansions < Infinity ? undefined : surface.sightlines;
    if (sightlines && mayAddLandmark) addLandmarkIfEarned(surface, goals[0].polygon);
    const frontier = surface.workspace.frontier();
    const problem = { polygons, regions, sightlines, starts, goals, weight, isExhaustive: closest, keepsEveryCone };
    const expander = new MeshExpander(frontier, problem);
    const search: BestFirstSearch = new BestFirstSearch(frontier, traced(expander, trace && this.listenerFor(trace)), {
      maxCost: maxCost * ground.scale + 2 * TOLERANCE,
      maxExpansions: maxExpansions - this.abandoned.expanded,
    });
    this.attempt = { search, expander };
    if (!trace) Cones.of(frontier).latestTask = this;
  }

  /** The places to search for. It also sets `reason`. */
  private goalsFrom(starts: readonly Place[]): Place[] {
    const { surface } = this;
    const { labels } = surface.regions;
    const isReachable = (polygon: number): boolean => starts.some((start) => labels[start.polygon] === labels[polygon]);
    const places: Place[] = [];
    for (const goal of this.goals) places.push(...placesAt(surface, goal));
    const reachable = places.filter(({ polygon }) => isReachable(polygon));
    this.reason = undefined;
    if (reachable.length > 0) return reachable;
    this.reason = starts.length === 0 ? 'start-blocked' : places.length === 0 ? 'goal-blocked' : 'no-route';
    return this.query.closest && starts.length > 0 ? placesNear(surface, this.goals, isReachable) : [];
  }

  private pathOf({ search, expander }: Attempt): Point[] {
    const { surface, start } = this;
    const hasArrived = search.last >= 0;
    const budget = (this.query.maxCost ?? Infinity) * surface.ground.scale;
    const last = hasArrived ? search.last : this.closestEntry({ search, expander }, budget);
    const whole = withSlopeChanges(surface, bendsTo(surface, search.frontier, expander, last));
    const spots = hasArrived ? whole : shortened(whole, budget);
    const goal = this.reason ? undefined : this.goals.find((end) => distance(end, spots.at(-1) as Spot) <= TOLERANCE);
    const path = [pointFor(surface, spots[0], start.given)];
    for (let at = 1; at < spots.length; at++)
      path.push(pointFor(surface, spots[at], at === spots.length - 1 ? goal?.given : undefined));
    return path;
  }

  /** The entry on the way to which a path within the budget comes nearest to a goal. */
  private closestEntry({ search, expander }: Attempt, budget: number): number {
    const { count, parents, costs } = search.frontier;
    let best = 0;
    let least = Infinity;
    for (let entry = 0; entry < count; entry++) {
      const root = parents[entry] < 0 ? entry : parents[entry];
      if (costs[root] > budget) continue;
      const [from, to] = [root, entry].map((end) => placeOfEntry(this.surface, expander, end));
      const share = Math.min((budget - costs[root]) / distance(from, to) || 0, 1);
      const reached = { ...between(from, to, share), height: from.height + (to.height - from.height) * share };
      for (const goal of this.goals) {
        if (gapBetween(reached, goal) >= least - TOLERANCE) continue;
        least = gapBetween(reached, goal);
        best = entry;
      }
    }
    return best;
  }

  private lengthOf(path: readonly Point[]): number {
    let length = path.length > 0 ? 0 : Infinity;
    for (let at = 1; at < path.length; at++) {
      const from = path[at - 1] as Point3;
      const to = path[at] as Point3;
      length += lengthOf(to.x - from.x, this.surface.ground.relief ? to.z - from.z : to.y - from.y);
    }
    return length;
  }

  /** The tracer names nodes and scores entries in units. This restates its events in the user's terms. */
  private listenerFor(trace: NonNullable<QueryOptions['trace']>): Listener<number> {
    const { surface, weight } = this;
    const { scale } = surface.ground;
    const pointAt = (entry: number): Point =>
      pointFor(surface, placeOfEntry(surface, (this.attempt as Attempt).expander, entry));
    return {
      nameOf: (node) => (this.attempt as Attempt).search.frontier.entryOf(node),
      onEvent: ({ type, node, h, f, priority }) => {
        const root = (this.attempt as Attempt).search.frontier.parents[node];
        const scores = { g: (f - weight * h) / scale, h: h / scale, f: f / scale, priority: priority / scale };
        trace({ type, node: pointAt(node), parent: root < 0 ? undefined : pointAt(root), ...scores });
      },
    };
  }
}
