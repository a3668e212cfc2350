/** How far one unit has got with its order: the steps from planning to moving to arrived, and back. */
import { type ArrivingUnit, isThere, mayJoinCrowd, mayStayInCrowd, RANGE_MARGIN } from './arrival.js';
import type { Blocker } from './blockers.js';
import { NOBODY } from './crowd/members.js';
import type { Edits } from './edits.js';
import { Following } from './following.js';
import type { Gathering } from './gathering.js';
import type { Group, Member } from './group.js';
import { type Answer, AT_CENTRE, type Body, type Footprint, type Route, type Target } from './map.js';
import { Order } from './order.js';
import type { Destination } from './planning/destination.js';
import type { Traveller } from './planning/jobs.js';
import { mayGainBy } from './planning/shortcuts.js';
import { Post } from './post.js';
import type { Agent, AgentStatus } from './types.js';
import type { UnitKind } from './unit-kind.js';
import { Walker } from './walker.js';
import type { World } from './world.js';

/** How often a unit that has arrived checks that it is still there. */
const SECONDS_BETWEEN_REVIEWS = 0.4;
/** A standing unit that is pushed into another cell holds that one after this long. */
const SECONDS_TO_OCCUPY = 0.2;

interface Terms {
  readonly within: number;
  readonly closest: boolean;
  readonly priority: number;
}

export class Journey implements Blocker, Traveller, ArrivingUnit, Member {
  readonly walker: Walker<Journey>;
  readonly order: Order<Traveller>;
  status: AgentStatus = 'idle';
  priority = 0;
  following: Following<Journey> | undefined = undefined;
  footprint: Footprint | undefined = undefined;
  group: Group | undefined = undefined;
  orderCount = 0;
  lastJob = 0;
  searchesAlone = false;
  isRemoved = false;
  private readonly post = new Post();
  private departuresSeen = 0;

  constructor(
    readonly world: World<Journey>,
    readonly kind: UnitKind,
    readonly agent: Agent,
    body: Body,
    speed: number,
    slowedByCost: boolean,
  ) {
    this.order = new Order<Traveller>(this, kind.map, kind.destinations, world.gatherings);
    this.walker = new Walker<Journey>(world.crowd, body, this, speed, slowedByCost);
    this.halt('idle');
  }

  get destination(): Destination<Traveller> | undefined {
    return this.order.destination;
  }

  get gathering(): Gathering | undefined {
    return this.order.gathering;
  }

  get leader(): Journey | undefined {
    return this.following?.leader;
  }

  get host(): Journey | undefined {
    const { members, walkers } = this.world.crowd;
    return members.host[this.walker.slot] === NOBODY ? undefined : walkers[members.host[this.walker.slot]]?.owner;
  }

  get reach(): number {
    return this.following?.reach ?? 0;
  }

  get wantsRoute(): boolean {
    return this.destination !== undefined && (this.status !== 'arrived' || this.order.fallsShort);
  }

  /** Whether no other unit may move it. */
  get isFixed(): boolean {
    return this.walker.isImmovable || this.walker.fullSpeed === 0;
  }

  get mustBlock(): boolean {
    return this.isFixed && !this.isRemoved && (this.status !== 'moving' || this.walker.fullSpeed === 0);
  }

  get isNearRange(): boolean {
    const { gathering } = this;
    if (!gathering || this.leader) return this.leader !== undefined;
    const range = gathering.within + 1;
    return (
      gathering.within > 0 && this.world.geometry.squaredDistance(this.walker.cell, gathering.centre) < range * range
    );
  }

  goTo(targets: readonly Target[], { within, closest, priority }: Terms, group?: Group): void {
    if (this.group !== group) this.group?.leave(this);
    this.setFollowing(undefined);
    this.setPriority(priority);
    if (this.order.aimAt(targets, within, closest, this.host !== undefined)) {
      this.orderCount += 1;
      this.setOut();
    } else if (this.status === 'arrived' && this.departuresSeen !== this.gathering?.departures) this.review();
  }

  redirect(place: Target): void {
    if (this.order.aimAt([place], 0, this.destination?.closest ?? false)) this.setOut();
  }

  follow(leader: Journey, reach: number, priority: number): void {
    this.setPriority(priority);
    if (leader === this.leader && reach === this.reach) return;
    this.group?.leave(this);
    this.orderCount += 1;
    this.setFollowing(new Following(this.walker, leader, reach));
    this.order.aimAtLeader(leader.walker.body, leader.walker.isWalking, reach);
    this.setOut();
  }

  /** Keeps up with its leader. */
  track(): void {
    const { following } = this;
    if (!following || following.leader.isRemoved) {
      this.stop();
      return;
    }
    const { body, isWalking } = following.leader.walker;
    const hasMoved = this.order.aimAtLeader(body, isWalking, following.routeReach);
    if (hasMoved) this.publishOrder();
    if (this.status !== 'arrived') {
      if (hasMoved && this.status === 'no-route') this.requestRoute();
      else if (hasMoved) this.setOut();
      const mayKeepPace = this.status === 'moving' && (isWalking || following.isKeepingPace);
      const isNear = mayKeepPace && this.gathering !== undefined && isThere(this, this.gathering, 0);
      if (following.keepPace(isNear, this.world.crowd.now)) this.world.arrived.add(this);
    } else if (hasMoved || isWalking) {
      following.lastNearAt = this.world.crowd.now;
      if (!this.isStillThere) this.setOut();
      else if (hasMoved) this.order.hasArrived = true;
    }
  }

  stop(): void {
    this.group?.leave(this);
    if (this.destination || this.isRemoved) this.orderCount += 1;
    this.setFollowing(undefined);
    this.cancelRequest();
    this.order.clear();
    this.publishOrder();
    this.lastJob = this.world.planner.jobCount;
    this.halt('idle');
  }

  retire(): void {
    this.isRemoved = true;
    this.stop();
    this.kind.units.delete(this);
    this.kind.urgentUnits.delete(this);
    this.world.gliding.delete(this.walker);
    this.world.crowd.remove(this.walker.slot);
  }

  teleport(body: Body): void {
    body.escapeWalls(!this.isFixed);
    this.lastJob = this.world.planner.jobCount;
    this.walker.stand();
    this.walker.replaceBody(body);
    this.halt(this.destination ? 'planning' : 'idle');
    if (this.destination) this.setOut();
  }

  requestRoute(): void {
    this.world.planner.request(this);
  }

  cancelRequest(): void {
    this.world.planner.cancel(this);
  }

  dropRoute(): void {
    if (this.status === 'moving') this.halt('planning');
  }

  takeRoute(answer: Answer, destination: Destination<Traveller>): void {
    const isCurrent = destination === this.destination;
    if (
      isCurrent &&
      (destination.targets.length > 1 || destination.closest || answer.isShort || this.order.fallsShort)
    ) {
      if (!this.order.settleOn(destination, this.walker.cell, answer, this.status === 'arrived')) return;
      this.walker.isReturning = this.order.hasArrived;
      this.publishOrder();
    }
    if (!isCurrent && this.status === 'arrived') return;
    this.walk(answer.route);
    if (isCurrent && !this.following?.mustKeepWalking) this.arriveIfThere(0);
  }

  takeNoRoute(destination: Destination<Traveller>): void {
    if (destination !== this.destination || this.status === 'arrived') return;
    if (this.group?.replace(this) || this.status === 'no-route' || this.arriveIfThere(0)) return;
    this.order.hasArrived = false;
    this.halt('no-route');
    this.world.withoutRoute.add(this);
  }

  leaveFor(exit: number): void {
    this.walker.glideTo(exit);
    this.world.gliding.add(this.walker);
    this.world.blockers.noteChange(this);
  }

  /** Reacts at once to edits at or beside its cell. */
  escapeWalls(): void {
    const { walker } = this;
    const { x, y } = walker.body;
    const isWalking = this.status === 'moving' && walker.fullSpeed > 0;
    if (walker.escapeWalls(!this.isFixed || isWalking) && this.wantsRoute) this.requestRoute();
    if (walker.body.x === x && walker.body.y === y) return;
    this.world.gliding.add(walker);
    if (this.footprint) this.world.blockers.noteChange(this);
    if (this.status === 'arrived') walker.wakeIn(0);
  }

  reviewEdits(edits: Edits): void {
    const { destination, status, walker } = this;
    const { route } = walker;
    if (!destination) return;
    if (status === 'arrived') this.review();
    if (
      status === 'no-route' || this.order.fallsShort ? edits.mayOpen : route && mayGainBy(edits, walker, destination)
    ) {
      this.requestRoute();
    } else if (route && !route.survives(edits, walker.body)) this.requestRoute();
  }

  enteredCell(): void {
    this.world.occupancy.delete(this);
    if (this.walker.route) this.findHost();
    else this.walker.wakeIn(this.status === 'arrived' ? 0 : SECONDS_TO_OCCUPY);
  }

  checkArrival(hasMetCrowd: boolean): void {
    const { gathering, walker } = this;
    if (!gathering || this.status !== 'moving') return;
    if (!this.following?.mustKeepWalking && this.arriveIfThere(this.leader || this.order.hasArrived ? RANGE_MARGIN : 0))
      return;
    // Nothing would pack immovable units together afterwards, so each walks to a goal.
    if (hasMetCrowd && !this.isFixed && mayJoinCrowd(this, gathering, this.world.crowd)) this.arrive();
    else if (walker.route?.isAtEnd(walker.body)) {
      // The end of a route may count as part of another cell, which a body learns only when it slides.
      walker.slide(0, 0);
      if (this.following?.mustKeepWalking || !this.arriveIfThere(0)) this.requestRoute();
    }
  }

  review(): void {
    const { gathering, walker } = this;
    this.occupy();
    if (this.status !== 'arrived' || !gathering) return;
    this.departuresSeen = gathering.departures;
    this.findHost();
    if (this.isStillThere) {
      this.rest();
      return;
    }
    this.post.returns += 1;
    walker.isReturning = true;
    const { body } = walker;
    const route = !this.leader && body.isFree && gathering.isGoal(body) && walker.map.routeToCentre(body);
    if (route) {
      this.walk(route);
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
    if (this.footprint) return this.order.hasArrived && !this.leader?.walker.isWalking;
    return mayStayInCrowd(this, gathering, this.world.crowd);
  }

  /** Begins a new order. It keeps to any route that it has until the next is ready. */
  private setOut(): void {
    this.order.hasArrived = false;
    this.post.reset();
    this.searchesAlone = false;
    this.publishOrder();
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
    if (!this.order.hasArrived && !this.following?.wasNear(this.world.crowd.now)) this.world.arrived.add(this);
    this.order.hasArrived = true;
    this.group?.settle();
    this.departuresSeen = this.gathering?.departures ?? 0;
    this.halt('arrived');
    this.rest();
  }

  private rest(): void {
    const { walker } = this;
    walker.isArrived = true;
    walker.isPosted = this.post.claim(walker, this.gathering);
    walker.refresh();
    walker.wakeIn(SECONDS_BETWEEN_REVIEWS);
  }

  private halt(status: Exclude<AgentStatus, 'moving'>): void {
    this.setStatus(status);
    if (this.following) this.following.isKeepingPace = false;
    this.walker.stand();
    this.occupy();
  }

  private occupy(): void {
    const { occupancy } = this.world;
    if (this.status === 'planning' || this.status === 'moving' || this.isRemoved || occupancy.has(this)) return;
    occupancy.add(this, this.walker.map.cellsUnder(this.walker.cell));
  }

  private setStatus(status: AgentStatus): void {
    this.status = status;
    this.world.occupancy.delete(this);
    if (this.isFixed || this.footprint) this.world.blockers.noteChange(this);
  }

  /** Tells the crowd whom the unit is to join. */
  private publishOrder(): void {
    const { gathering, walker } = this;
    walker.body.setTargets(this.order.targets);
    this.world.crowd.members.gathering[walker.slot] = gathering?.id ?? NOBODY;
    walker.hasRange = this.leader !== undefined || (gathering?.within ?? 0) > 0;
    this.findHost();
  }

  private findHost(): void {
    const { walker, world } = this;
    const host = this.leader ?? this.post.hostFor<Journey>(this, world.occupancy);
    world.crowd.members.host[walker.slot] = host?.walker.slot ?? NOBODY;
  }

  private setFollowing(following: Following<Journey> | undefined): void {
    if (!following && !this.following) return;
    if (following) this.world.followers.add(this);
    else this.world.followers.delete(this);
    this.order.clear();
    this.following = following;
    this.walker.limitSpeed(Infinity);
  }

  private setPriority(priority: number): void {
    if (priority === this.priority) return;
    const wasWaiting = this.world.planner.cancel(this);
    this.priority = priority;
    if (priority > 0) this.kind.urgentUnits.add(this);
    else this.kind.urgentUnits.delete(this);
    if (wasWaiting || this.status === 'planning') this.requestRoute();
  }
}
