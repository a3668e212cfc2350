import type { Point } from '../core/types.js';
import { Gathering } from './gathering.js';
import { type AgentMap, type Answer, type Body, isSameTarget, NO_CELL, type Target } from './map.js';
import { Destination } from './planning/destination.js';
import type { Shared } from './shared.js';

/** A leader may be this far from the centre of its cell. */
const CELL_SLACK = 0.75;

/** Where one unit has been sent. It keeps the unit's share in the destination that it plans for and the crowd that it joins. */
export class Order<Member> {
  destination: Destination<Member> | undefined = undefined;
  targets: readonly Target[] = [];
  /** Of several targets, it is known once there is a route. */
  gathering: Gathering | undefined = undefined;
  /** Whether the unit goes, or has gone, only as near as it can get. */
  fallsShort = false;
  private isCounted = false;
  private chosen: Target | undefined = undefined;

  constructor(
    private readonly member: Member,
    private readonly map: AgentMap,
    private readonly destinations: Shared<Destination<Member>>,
    private readonly gatherings: Shared<Gathering>,
  ) {}

  /** In the user's coordinates. Of several, the one chosen. */
  get target(): Point | undefined {
    const { destination, gathering } = this;
    if (!destination) return undefined;
    const { cell, point } = this.targetIn(
      gathering ? destination.nearestTarget(gathering.centre) : destination.targets[0],
    );
    return point ? { ...point } : this.map.geometry.pointOf(cell);
  }

  /** Whether the unit has been reported, and counts towards its crowd. That holds while it goes back after a push. */
  get hasArrived(): boolean {
    return this.isCounted;
  }

  set hasArrived(hasArrived: boolean) {
    if (hasArrived !== this.isCounted) this.gathering?.count(this.map.size, hasArrived ? 1 : -1);
    this.isCounted = hasArrived;
  }

  /** Says whether that is a change. With `isRough`, a target that has hardly moved is none. */
  aimAt(targets: readonly Target[], within: number, closest: boolean, isRough = false, isFollowing = false): boolean {
    const { destinations, map, destination } = this;
    const before = this.targets;
    const isSame = (target: Target, index: number): boolean =>
      isRough ? target.key === before[index].key : isSameTarget(target, before[index]);
    const hasSameTerms = destination?.within === within && destination.closest === closest;
    if (hasSameTerms && targets.length === before.length && targets.every(isSame)) return false;
    const cells = targets.map(({ cell }) => cell);
    const key = cells.length === 1 && within === 0 && !closest ? cells[0] : `${cells} ${within} ${closest}`;
    this.clear();
    this.targets = targets;
    this.chosen = undefined;
    this.destination = destinations.join(destinations.get(key) ?? new Destination(key, map, cells, within, closest));
    if (targets.length === 1) this.gatherAt(targets[0], within, isFollowing);
    return true;
  }

  /** Says whether the leader has moved enough to need another route. */
  aimAtLeader(leader: Body, isWalking: boolean, reach: number): boolean {
    // Routes lead to cells, so the range shrinks by as much as the leader may be off the centre of its own.
    const offCentre = isWalking ? CELL_SLACK : Math.ceil(4 * leader.offCentre) / 4;
    const within = reach - offCentre - (leader.map.size === this.map.size ? 0 : CELL_SLACK);
    return this.aimAt([this.map.targetOver(leader)], within < 1 ? 0 : within, false, isWalking, true);
  }

  /**
   * Settles on the target at the end of a route, or on that end itself if it falls short. `from` is the unit's cell.
   * False, with nothing changed, if the unit is at rest short of its target and that end is no nearer.
   */
  settleOn(destination: Destination<Member>, from: number, answer: Answer, isAtRest: boolean): boolean {
    const { gathering, hasArrived, fallsShort } = this;
    const { end, isShort } = answer;
    const target = end === NO_CELL ? destination.nearestTarget(from) : isShort ? undefined : destination.targetAt(end);
    const isNoNearer =
      fallsShort &&
      target === undefined &&
      gathering !== undefined &&
      destination.distanceFrom(end) >= destination.distanceFrom(gathering.centre);
    if (isNoNearer && isAtRest) return false;
    this.fallsShort = target === undefined;
    this.chosen = answer.target;
    if (target === undefined) this.gatherAt(this.map.geometry.centreOf(end), 0, false);
    else this.gatherAt(this.targetIn(target), destination.within, false);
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

  private targetIn(cell: number): Target {
    if (this.chosen?.cell === cell) return this.chosen;
    return this.targets.find((target) => target.cell === cell) ?? this.map.geometry.centreOf(cell);
  }

  /** Followers gather apart, so that their leader keeps a cell of its own. */
  private gatherAt(target: Target, within: number, isFollowing: boolean): void {
    const { gatherings } = this;
    const place = isFollowing ? -1 - target.key : target.key;
    const key = within === 0 ? place : `${place} ${within}`;
    if (key === this.gathering?.key) return;
    this.leaveGathering();
    this.gathering = gatherings.join(gatherings.get(key) ?? new Gathering(key, gatherings.made, target.cell, within));
  }

  private leaveGathering(): void {
    if (!this.gathering) return;
    this.hasArrived = false;
    this.gatherings.leave(this.gathering);
    this.gathering = undefined;
  }
}
