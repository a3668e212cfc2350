import { Gathering } from './gathering.js';
import { type AgentMap, type Body, NO_CELL } from './map.js';
import { Destination } from './planning/destination.js';
import type { Shared } from './shared.js';

/** A leader may be this far from the centre of its cell. */
const CELL_SLACK = 0.75;

/** Where one unit has been sent. It keeps the unit's share in the destination that it plans for and the crowd that it joins. */
export class Order<Member> {
  destination: Destination<Member> | undefined = undefined;
  /** Of several targets, it is known once there is a route. */
  gathering: Gathering | undefined = undefined;
  /** Whether the unit goes, or has gone, only as near as it can get. */
  fallsShort = false;
  private isCounted = false;

  constructor(
    private readonly member: Member,
    private readonly map: AgentMap,
    private readonly destinations: Shared<Destination<Member>>,
    private readonly gatherings: Shared<Gathering>,
  ) {}

  get target(): number | undefined {
    const { destination, gathering } = this;
    if (!destination || !gathering) return destination?.targets[0];
    return this.fallsShort ? destination.nearestTarget(gathering.centre) : gathering.centre;
  }

  /** Whether the unit has been reported, and counts towards its crowd. That holds while it goes back after a push. */
  get hasArrived(): boolean {
    return this.isCounted;
  }

  set hasArrived(hasArrived: boolean) {
    if (hasArrived !== this.isCounted) this.gathering?.count(this.map.size, hasArrived ? 1 : -1);
    this.isCounted = hasArrived;
  }

  /** Says whether that is a change. */
  aimAt(targets: readonly number[], within: number, closest: boolean, isFollowing = false): boolean {
    const { destinations, map } = this;
    const key = targets.length === 1 && within === 0 && !closest ? targets[0] : `${targets} ${within} ${closest}`;
    if (key === this.destination?.key) return false;
    this.clear();
    this.destination = destinations.join(destinations.get(key) ?? new Destination(key, map, targets, within, closest));
    if (targets.length === 1) this.gatherAt(targets[0], within, isFollowing);
    return true;
  }

  /** Says whether the leader has moved enough to need another route. */
  aimAtLeader(leader: Body, isWalking: boolean, reach: number): boolean {
    // Routes lead to cells, so the range shrinks by as much as the leader may be off the centre of its own.
    const offCentre = isWalking ? CELL_SLACK : Math.ceil(4 * leader.distanceTo(leader.cell)) / 4;
    const within = reach - offCentre - (leader.map.size === this.map.size ? 0 : CELL_SLACK);
    return this.aimAt([this.map.cellOver(leader)], within < 1 ? 0 : within, false, true);
  }

  /**
   * Settles on the target at the end of a route, or on that end itself if it falls short. `from` is the unit's cell.
   * False, with nothing changed, if the unit is at rest short of its target and that end is no nearer.
   */
  settleOn(destination: Destination<Member>, from: number, end: number, isAtRest: boolean): boolean {
    const { gathering, hasArrived, fallsShort } = this;
    const target = end === NO_CELL ? destination.nearestTarget(from) : destination.targetAt(end);
    const isNoNearer =
      fallsShort &&
      target === undefined &&
      gathering !== undefined &&
      destination.distanceFrom(end) >= destination.distanceFrom(gathering.centre);
    if (isNoNearer && isAtRest) return false;
    this.fallsShort = target === undefined;
    this.gatherAt(target ?? end, target === undefined ? 0 : destination.within, false);
    this.hasArrived = hasArrived && (isNoNearer || !fallsShort);
    return true;
  }

  clear(): void {
    const { destination } = this;
    if (!destination) return;
    destination.waiting.delete(this.member);
    this.destinations.leave(destination);
    this.leaveGathering();
    this.destination = undefined;
    this.fallsShort = false;
  }

  /** Followers gather apart, so that their leader keeps a cell of its own. */
  private gatherAt(centre: number, within: number, isFollowing: boolean): void {
    const { gatherings } = this;
    const place = isFollowing ? -centre : centre;
    const key = within === 0 ? place : `${place} ${within}`;
    if (key === this.gathering?.key) return;
    this.leaveGathering();
    this.gathering = gatherings.join(gatherings.get(key) ?? new Gathering(key, gatherings.made, centre, within));
  }

  private leaveGathering(): void {
    if (!this.gathering) return;
    this.hasArrived = false;
    this.gatherings.leave(this.gathering);
    this.gathering = undefined;
  }
}
