/** One unit's order, and how far it has got with it. */
import { AT_CENTRE, type Guest, isThere, mayJoinCrowd, mayStayInCrowd, RANGE_MARGIN } from './arrival.js';
import { NOBODY } from './crowd/members.js';
import { Gathering } from './gathering.js';
import type { Kind } from './kind.js';
import { type Body, type Edits, NO_CELL } from './map.js';
import { Destination } from './planning/destination.js';
import type { Client } from './planning/jobs.js';
import { PathRoute, type Route } from './routes.js';
import type { Agent, AgentStatus } from './types.js';
import { Walker } from './walker.js';
import type { World } from './world.js';

/** How often a unit that has arrived checks that it is still there. */
const SECONDS_BETWEEN_REVIEWS = 0.4;
/** After going back this often, a unit keeps its place against others that stand. So every crowd comes to rest. */
const RETURNS_BEFORE_POSTING = 3;
/** A new way is looked for if it may cost less than this share of the old, by at least this many cells. */
const SHORTCUT_SHARE = 0.9;
const LEAST_SHORTCUT = 2;
const MOST_OPENINGS_TRIED = 64;
/** A leader may be this far from the centre of its cell. */
const CELL_SLACK = 0.75;

export class Journey implements Client, Guest {
  readonly walker: Walker<Journey>;
  status: AgentStatus = 'idle';
  destination: Destination<Client> | undefined = undefined;
  /** Of several targets, it is known once there is a route. */
  gathering: Gathering | undefined = undefined;
  priority = 0;
  leader: Journey | undefined = undefined;
  reach = 0;
  host: Journey | undefined = undefined;
  footprint: readonly number[] | undefined = undefined;
  answeredBy = 0;
  searchesAlone = false;
  isRemoved = false;
  /** Whether it has been reported, and counts towards its crowd. That holds while it goes back after a push. */
  private hasArrived = false;
  private returns = 0;
  /** Whether it goes, or has gone, only as near as it can get. */
  private fallsShort = false;
  private occupied = NO_CELL;
  private departuresSeen = 0;

  constructor(
    readonly world: World<Journey>,
    readonly kind: Kind,
    readonly agent: Agent,
    body: Body,
    speed: number,
    slowedByCost: boolean,
  ) {
    this.walker = new Walker<Journey>(world.crowd, body, this, speed, slowedByCost);
    this.halt('idle');
  }

  get target(): number | undefined {
    const { destination, gathering } = this;
    if (!destination || !gathering) return destination?.targets[0];
    return this.fallsShort ? destination.nearestTarget(gathering.centre) : gathering.centre;
  }

  get wantsRoute(): boolean {
    return this.destination !== undefined && (this.status !== 'arrived' || this.fallsShort);
  }

  /** Whether no other unit may move it. */
  get isFixed(): boolean {
    return this.walker.isImmovable || this.walker.fullSpeed === 0;
  }

  get mustBlock(): boolean {
    return this.isFixed && !this.isRemoved && (this.status !== 'moving' || this.walker.fullSpeed === 0);
  }

  get isAboutToArrive(): boolean {
    const { gathering } = this;
    if (!gathering || this.leader) return this.leader !== undefined;
    const range = gathering.within + 1;
    return (
      gathering.within > 0 && this.world.geometry.squaredDistance(this.walker.cell, gathering.centre) < range * range
    );
  }

  goTo(targets: readonly number[], within: number, closest: boolean, priority: number): void {
    const wasFollowing = this.leader !== undefined;
    this.setLeader(undefined, 0);
    this.setPriority(priority);
    if (this.setDestination(targets, within, closest) || wasFollowing) this.setOut();
    else if (this.status === 'arrived' && this.departuresSeen !== this.gathering?.departures) this.review();
  }

  follow(leader: Journey, reach: number, priority: number): void {
    this.setPriority(priority);
    if (leader === this.leader && reach === this.reach) return;
    this.setLeader(leader, reach);
    this.aimAtLeader(leader);
    this.setOut();
  }

  /** Keeps up with its leader. */
  track(): void {
    const { leader } = this;
    if (!leader || leader.isRemoved) {
      this.stop();
      return;
    }
    const hasMoved = this.aimAtLeader(leader);
    if (this.status !== 'arrived') {
      if (hasMoved) this.setOut();
    } else if (hasMoved || leader.walker.isWalking) {
      if (!this.isStillThere) this.setOut();
      else if (hasMoved) this.countArrival(true);
    }
  }

  stop(): void {
    this.setLeader(undefined, 0);
    this.world.planner.cancel(this);
    this.leaveDestination();
    this.answeredBy = this.world.planner.jobCount + 0.5;
    this.halt('idle');
  }

  teleport(body: Body): void {
    body.escapeWalls(!this.isFixed);
    this.answeredBy = this.world.planner.jobCount + 0.5;
    this.walker.stand();
    this.walker.replaceBody(body);
    this.halt(this.destination ? 'planning' : 'idle');
    if (this.destination) this.setOut();
  }

  requestRoute(): void {
    this.world.planner.request(this);
  }

  lostRoute(): void {
    this.requestRoute();
  }

  dropRoute(): void {
    if (this.status === 'moving') this.halt('planning');
  }

  takeRoute(route: Route, destination: Destination<Client>, end: number): void {
    const isCurrent = destination === this.destination;
    if (
      isCurrent &&
      (destination.targets.length > 1 || destination.closest) &&
      !this.chooseGathering(destination, end)
    ) {
      return;
    }
    if (!isCurrent && this.status === 'arrived') return;
    this.walk(route);
    if (isCurrent) this.arriveIfThere(0);
  }

  takeNoRoute(destination: Destination<Client>): void {
    if (destination !== this.destination || this.status === 'no-route' || this.status === 'arrived') return;
    if (this.arriveIfThere(0)) return;
    this.countArrival(false);
    this.halt('no-route');
    this.world.withoutRoute.add(this);
  }

  leaveBlockers(): void {
    const { walker } = this;
    if (walker.fullSpeed === 0 || walker.map.view.isOpen(walker.cell) || this.status === 'arrived') return;
    walker.escapeWalls(true);
    this.world.changedBlockers.add(this);
  }

  /** Reacts at once to edits at or beside its cell. */
  escapeWalls(): void {
    const { walker } = this;
    const { x, y } = walker.body;
    const isWalking = this.status === 'moving' && walker.fullSpeed > 0;
    if (walker.escapeWalls(!this.isFixed || isWalking) && this.wantsRoute) this.requestRoute();
    if (walker.body.x === x && walker.body.y === y) return;
    if (this.footprint) this.world.changedBlockers.add(this);
    if (this.status === 'arrived') walker.wakeIn(0);
  }

  reviewEdits(edits: Edits): void {
    const { destination, status } = this;
    const { route } = this.walker;
    if (!destination) return;
    if (status === 'arrived') this.review();
    if (status === 'no-route' || this.fallsShort ? edits.mayOpen : route && this.mayGainBy(edits, destination)) {
      this.requestRoute();
    } else if (route && !route.survives(edits)) this.requestRoute();
  }

  enteredCell(): void {
    if (this.occupied !== NO_CELL) this.vacate();
    if (this.walker.isOnLastLeg) this.findHost();
  }

  checkArrival(hasMetCrowd: boolean): void {
    const { gathering, walker } = this;
    if (!gathering || this.status !== 'moving') return;
    if (this.arriveIfThere(this.leader || this.hasArrived ? RANGE_MARGIN : 0)) return;
    // Nothing would pack immovable units together afterwards, so each walks to a goal.
    if (hasMetCrowd && !this.isFixed && mayJoinCrowd(this, gathering, this.world.crowd)) this.arrive();
    else if (walker.route?.endsAt(walker.cell) && walker.body.distanceTo(walker.cell) < AT_CENTRE) this.requestRoute();
  }

  review(): void {
    const { gathering, walker } = this;
    if (this.status !== 'arrived' || !gathering) return;
    this.departuresSeen = gathering.departures;
    this.findHost();
    if (this.isStillThere) {
      this.rest();
      return;
    }
    this.returns += 1;
    walker.isReturning = true;
    if (!this.leader && !this.footprint && gathering.isGoal(walker.map, walker.cell)) {
      this.walk(new PathRoute(walker.map, [walker.cell]));
      return;
    }
    this.halt('planning');
    this.requestRoute();
  }

  private get isStillThere(): boolean {
    const { gathering } = this;
    if (!gathering) return false;
    if (isThere(this, gathering, 0)) return true;
    // A blocking unit is part of the wall that the crowd stands round, so only its leader's leaving can move it on.
    if (this.footprint) return this.hasArrived && !this.leader?.walker.isWalking;
    return mayStayInCrowd(this, gathering, this.world.crowd);
  }

  /** Begins a new order. It keeps to any route that it has until the next is ready. */
  private setOut(): void {
    this.countArrival(false);
    this.returns = 0;
    this.walker.isReturning = false;
    if (this.walker.route) this.walker.refresh();
    else this.halt('planning');
    this.requestRoute();
  }

  private walk(route: Route): void {
    this.setStatus('moving');
    this.findHost();
    this.walker.follow(route);
  }

  private arriveIfThere(margin: number): boolean {
    if (!this.gathering || !isThere(this, this.gathering, margin)) return false;
    const { walker } = this;
    if (walker.body.distanceTo(walker.cell) < AT_CENTRE) walker.jumpTo(walker.cell);
    this.arrive();
    return true;
  }

  private arrive(): void {
    if (!this.hasArrived) this.world.arrived.add(this);
    this.countArrival(true);
    this.departuresSeen = this.gathering?.departures ?? 0;
    this.halt('arrived');
    this.rest();
  }

  private rest(): void {
    const { walker, gathering } = this;
    const hasOwnCell = gathering?.arrivals === 1 && walker.body.distanceTo(walker.cell) < AT_CENTRE;
    walker.isArrived = true;
    walker.isPosted = hasOwnCell || this.returns >= RETURNS_BEFORE_POSTING;
    walker.refresh();
    walker.wakeIn(SECONDS_BETWEEN_REVIEWS);
  }

  private halt(status: Exclude<AgentStatus, 'moving'>): void {
    this.setStatus(status);
    this.walker.stand();
    const { occupants } = this.world;
    const { cell } = this.walker;
    if (status === 'planning' || this.isRemoved || occupants.has(cell)) return;
    occupants.set(cell, this);
    this.occupied = cell;
  }

  private setStatus(status: AgentStatus): void {
    this.status = status;
    this.vacate();
    if (this.isFixed || this.footprint) this.world.changedBlockers.add(this);
  }

  private vacate(): void {
    if (this.occupied !== NO_CELL) this.world.occupants.delete(this.occupied);
    this.occupied = NO_CELL;
  }

  private findHost(): void {
    const { gathering } = this;
    const occupant = gathering?.within === 0 ? this.world.occupants.get(gathering.centre) : undefined;
    this.host = this.leader ?? (occupant?.gathering === gathering ? undefined : occupant);
    this.world.crowd.members.host[this.walker.slot] = this.host?.walker.slot ?? NOBODY;
  }

  private countArrival(hasArrived: boolean): void {
    if (hasArrived !== this.hasArrived) this.gathering?.count(this.walker.map.size, hasArrived ? 1 : -1);
    this.hasArrived = hasArrived;
  }

  private mayGainBy(edits: Edits, destination: Destination<Client>): boolean {
    if (!edits.mayOpen) return false;
    if (edits.isEverywhere || edits.openings.size > MOST_OPENINGS_TRIED) return true;
    const { map, cell, costLeft } = this.walker;
    for (const opening of edits.openings) {
      const length = Math.sqrt(map.geometry.squaredDistance(cell, opening)) + destination.distanceFrom(opening);
      if (map.leastPrice * (length - destination.within + LEAST_SHORTCUT) < SHORTCUT_SHARE * costLeft) return true;
    }
    return false;
  }

  /** Joins the crowd at the end of a route. False if the unit has arrived already, and that end is no nearer. */
  private chooseGathering(destination: Destination<Client>, end: number): boolean {
    const { gathering, hasArrived } = this;
    const target = end === NO_CELL ? destination.nearestTarget(this.walker.cell) : destination.targetAt(end);
    const isNoBetter =
      this.fallsShort &&
      target === undefined &&
      gathering !== undefined &&
      destination.distanceFrom(end) >= destination.distanceFrom(gathering.centre);
    if (isNoBetter && this.status === 'arrived') return false;
    const wasShort = this.fallsShort;
    this.fallsShort = target === undefined;
    this.setGathering(target ?? end, target === undefined ? 0 : destination.within);
    this.countArrival(hasArrived && (isNoBetter || !wasShort));
    this.walker.isReturning = this.hasArrived;
    return true;
  }

  /** Says whether the leader has moved enough to need another route. */
  private aimAtLeader(leader: Journey): boolean {
    const { map } = this.walker;
    const { body, isWalking } = leader.walker;
    const cell = map.cellOver(body);
    // Routes lead to cells, so the range shrinks by as much as the leader may be off the centre of its own.
    const offCentre = isWalking ? CELL_SLACK : Math.ceil(4 * body.distanceTo(body.cell)) / 4;
    const within = this.reach - offCentre - (body.map.size === map.size ? 0 : CELL_SLACK);
    const range = within < 1 ? 0 : within;
    if (this.destination?.targets[0] === cell && this.gathering?.key === this.gatheringKey(cell, range)) return false;
    if (!this.setDestination([cell], range, false)) this.setGathering(cell, range);
    return true;
  }

  private setLeader(leader: Journey | undefined, reach: number): void {
    if (leader) this.world.followers.add(this);
    else if (this.leader) {
      this.world.followers.delete(this);
      this.leaveDestination();
    }
    this.leader = leader;
    this.reach = reach;
  }

  private setPriority(priority: number): void {
    if (priority === this.priority) return;
    const wasWaiting = this.world.planner.cancel(this);
    this.priority = priority;
    if (wasWaiting || this.status === 'planning') this.requestRoute();
  }

  /** Says whether it is another than before. */
  private setDestination(targets: readonly number[], within: number, closest: boolean): boolean {
    const { destinations, map } = this.kind;
    const key = targets.length === 1 && within === 0 && !closest ? targets[0] : `${targets} ${within} ${closest}`;
    if (key === this.destination?.key) return false;
    this.leaveDestination();
    this.destination = destinations.join(destinations.get(key) ?? new Destination(key, map, targets, within, closest));
    if (targets.length === 1) this.setGathering(targets[0], within);
    return true;
  }

  private leaveDestination(): void {
    const { destination } = this;
    if (!destination) return;
    destination.waiting.delete(this);
    this.kind.destinations.leave(destination);
    this.leaveGathering();
    this.destination = undefined;
    this.fallsShort = false;
    this.searchesAlone = false;
    this.host = undefined;
    this.world.crowd.members.host[this.walker.slot] = NOBODY;
  }

  /** Followers gather apart, so that their leader keeps a cell of its own. */
  private gatheringKey(centre: number, within: number): string | number {
    const place = this.leader ? -centre : centre;
    return within === 0 ? place : `${place} ${within}`;
  }

  private setGathering(centre: number, within: number): void {
    const { world } = this;
    const key = this.gatheringKey(centre, within);
    if (key === this.gathering?.key) return;
    this.leaveGathering();
    const gathering = world.gatherings.get(key) ?? new Gathering(key, ++world.gatheringCount | 0, centre, within);
    this.gathering = world.gatherings.join(gathering);
    world.crowd.members.gathering[this.walker.slot] = gathering.id;
    this.findHost();
  }

  private leaveGathering(): void {
    if (!this.gathering) return;
    this.countArrival(false);
    this.world.gatherings.leave(this.gathering);
    this.gathering = undefined;
  }
}
