/** The kinds of planning job, each done a slice at a time while its units walk on. */
import type { Point } from '../../core/types.js';
import type { Edits } from '../edits.js';
import { type Answer, type Footprint, NO_CELL, type PathSearch, type SharedRoute } from '../map.js';
import type { Walker } from '../walker.js';
import type { Destination } from './destination.js';

/** A unit as the planner sees it. */
export interface Traveller {
  readonly walker: Walker;
  readonly destination: Destination<Traveller> | undefined;
  readonly priority: number;
  readonly wantsRoute: boolean;
  /** What it blocks, if it does. */
  readonly footprint: Footprint | undefined;
  /** The number of the last job that has answered it, or that a new start has made void. Earlier ones come too late. */
  lastJob: number;
  /** Whether a shared field cannot serve it. */
  searchesAlone: boolean;
  requestRoute(): void;
  cancelRequest(): void;
  /** The destination may no longer be its own. */
  takeRoute(answer: Answer, destination: Destination<Traveller>): void;
  takeNoRoute(destination: Destination<Traveller>): void;
  /** It waits for the next route standing still. */
  dropRoute(): void;
  /** Steps out from among blocking units. */
  leaveFor(exit: number): void;
  reviewEdits(edits: Edits): void;
}

export interface Job {
  readonly expanded: number;
  /** Expands up to this many nodes, or does a little other work. Says whether the job is done. */
  run(expansions: number): boolean;
}

const EXPANSIONS_BETWEEN_CHECKS = 32;
const UNITS_IN_A_SLICE = 16;
const MOST_EXITS_TRIED = 8;

/**
 * Builds or repairs a field until it reaches each of some units. Edits made meanwhile are left for the next job, so
 * that a door that keeps opening and closing cannot keep this one from ending.
 */
export class FieldJob implements Job {
  private served = 0;
  private readonly version: number;

  constructor(
    private readonly number: number,
    private readonly route: SharedRoute,
    private readonly destination: Destination<Traveller>,
    private readonly units: readonly Traveller[],
  ) {
    route.users += 1;
    route.field.catchUp();
    this.version = route.map.history.version;
  }

  get expanded(): number {
    return this.route.field.expanded;
  }

  run(expansions: number): boolean {
    const { field } = this.route;
    const limit = field.expanded + expansions;
    const pause = this.served + UNITS_IN_A_SLICE;
    while (this.served < this.units.length) {
      const unit = this.units[this.served];
      if (this.served === pause) return false;
      if (!unit.wantsRoute || unit.lastJob >= this.number) this.served += 1;
      else if (field.isSettled(unit.walker.cell)) this.serve(unit);
      else if (field.expanded < limit) field.run(Math.min(EXPANSIONS_BETWEEN_CHECKS, limit - field.expanded));
      else return false;
    }
    this.route.users -= 1;
    return true;
  }

  private serve(unit: Traveller): void {
    const { route, destination } = this;
    const { cell } = unit.walker;
    const hasRoute = route.costAt(cell) < Infinity && !unit.footprint;
    this.served += 1;
    unit.lastJob = this.number;
    // Units leave the queue one by one, since taking thousands out at once would overrun the budget.
    if (unit.destination === destination) unit.cancelRequest();
    if (hasRoute)
      unit.takeRoute({ route, end: destination.targets.length > 1 ? route.endFrom(cell) : NO_CELL }, destination);
    if (this.version !== route.map.history.version || unit.footprint) unit.requestRoute();
    else if (!hasRoute && !destination.closest) unit.takeNoRoute(destination);
    else if (!hasRoute) {
      unit.searchesAlone = true;
      unit.requestRoute();
    }
  }
}

/** One search for one unit. */
export class PathJob implements Job {
  expanded = 0;
  private search: PathSearch;
  private earlierExpanded = 0;
  private readonly cellsEntered: number[] = [];
  /** A blocking unit stands in a wall of its own making, which its search must not see. */
  private readonly ownFootprints: readonly Footprint[];
  private readonly version: number;
  /** If another blocking unit covers this one's cell, searches begin at the ways out instead, nearest first. */
  private exits: number[] = [];
  private readonly start: Point;

  constructor(
    private readonly number: number,
    private readonly unit: Traveller,
    private readonly destination: Destination<Traveller>,
  ) {
    const { map, body, cell } = unit.walker;
    this.ownFootprints = unit.footprint ? [unit.footprint] : [];
    this.version = map.history.version;
    this.start = { x: body.x, y: body.y };
    this.search = map.without(this.ownFootprints, () => {
      const exits = body.isFree ? [] : map.cellsAroundBlockers(cell);
      this.exits = exits.sort((one, other) => body.distanceTo(one) - body.distanceTo(other)).slice(0, MOST_EXITS_TRIED);
      return this.beginSearch();
    });
    unit.walker.cellsEntered = this.cellsEntered;
  }

  run(expansions: number): boolean {
    const { unit, search, destination } = this;
    const isWanted = unit.wantsRoute && unit.lastJob < this.number;
    const isDone = !isWanted || search.run(expansions);
    // A search that needs no expansions still takes time.
    this.expanded = this.earlierExpanded + Math.max(1, search.expanded);
    if (!isDone) return false;
    const answer = isWanted ? search.finish() : undefined;
    if (isWanted && !answer && this.exits.length > 1) {
      this.exits.shift();
      this.earlierExpanded = this.expanded;
      this.search = destination.map.without(this.ownFootprints, () => this.beginSearch());
      return false;
    }
    if (unit.walker.cellsEntered === this.cellsEntered) unit.walker.cellsEntered = undefined;
    if (isWanted) this.serve(answer);
    return true;
  }

  private beginSearch(): PathSearch {
    const { destination, exits } = this;
    const { body } = this.unit.walker;
    return destination.beginSearch(body, exits[0] ?? body.cell);
  }

  private serve(answer: Answer | undefined): void {
    const route = answer?.route;
    const { unit, cellsEntered, destination } = this;
    unit.lastJob = this.number;
    const [exit] = this.exits;
    if (route && exit !== undefined && unit.walker.fullSpeed > 0) unit.leaveFor(exit);
    for (const cell of cellsEntered) route?.visit(cell);
    route?.rejoin();
    const { body } = unit.walker;
    const isEdited = this.version !== destination.map.history.version;
    // An edit may have shut in the place where it began, and not the one to which it has moved.
    const hasLeft = cellsEntered.length > 0 || (isEdited && (body.x !== this.start.x || body.y !== this.start.y));
    const isCaught = exit !== undefined && unit.walker.fullSpeed === 0;
    if (answer && (isCaught || answer.route.costFrom(body) < Infinity)) unit.takeRoute(answer, destination);
    else if (!hasLeft) {
      unit.takeNoRoute(destination);
      // A blocking unit's search saw the other blockers as they were when it began.
      if (this.ownFootprints.length > 0 && isEdited) unit.requestRoute();
    } else {
      // The answer is for where the unit was. It stands still this time, so that the next one holds.
      unit.dropRoute();
      unit.requestRoute();
    }
  }
}

/** Shows the latest edits to each unit of a kind, so that those whose routes suffer or could gain ask for new ones. */
export class EditJob implements Job {
  readonly expanded = 0;
  private shown = 0;

  constructor(
    private readonly edits: Edits,
    private readonly units: readonly Traveller[],
  ) {}

  run(): boolean {
    const end = Math.min(this.shown + UNITS_IN_A_SLICE, this.units.length);
    while (this.shown < end) this.units[this.shown++].reviewEdits(this.edits);
    return end === this.units.length;
  }
}
