/**
 * Keeps units apart. Of any two, the one with less of its route left has right of way, and any that walks has it over
 * one that stands. The other holds back and is pushed aside. That is a total order, and the first in it is never
 * pushed and never quite stopped, so a crowd cannot lock: where there is no room to give way, bodies overlap instead.
 */

/** The widest gap across which two units take notice of each other. */
export const AVOIDANCE_RANGE = 0.7;
/** The gap that a unit keeps from one with right of way. */
const PREFERRED_GAP = 0.05;
/** The overlap at which one with right of way would stop. With none, it could never press a crowd aside. */
const MAX_OVERLAP = 0.2;
/** Within this gap, units count as touching. */
const TOUCHING = 0.2;
/** A unit closes a gap no faster than it would in this many seconds. */
const SECONDS_TO_CLOSE = 0.08;
/** An overlap is undone over this many seconds. Near the length of a step, a packed crowd would quiver. */
const SECONDS_TO_PART = 0.033;
const SECONDS_AVERAGED = 0.1;
/** The share of its speed that a unit with right of way keeps, whoever is in front. */
const LEAST_PACE = 0.2;
/** How hard a unit steers round one in its way, as a share of its speed. */
const SWERVE = 0.8;
/** A unit that stands is pushed no further than this, as along a corridor. After that it only steps aside. */
const FURTHEST_PUSHED = 3;
/** Slower than this, in cells a second, a unit is at rest. */
const STILL = 0.01;

/** One unit as the crowd sees it during one step. Velocities are in cells a second. */
export class CrowdMember {
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  moveX = 0;
  moveY = 0;
  /** Whether it touches a unit that has arrived at its own target. */
  hasMetCrowd = false;
  /** The cell to which it was sent. */
  target = 0;
  hasArrived = false;
  private speed = 0;
  /** Infinity for one that stands. */
  private costLeft = Infinity;
  /** The direction of its waypoint, of length 1. */
  private headingX = 0;
  private headingY = 0;
  private distanceToWaypoint = 0;
  /** The velocity wanted, less what would run into units with right of way. */
  private goingX = 0;
  private goingY = 0;
  /** The share of that velocity left after slowing for the others. */
  private pace = 1;
  /** To the right of its heading, as a share of its speed. */
  private swerve = 0;
  private pushX = 0;
  private pushY = 0;
  /** Its own speed, or that of a faster unit that pushes it. */
  private topSpeed = 0;
  /** How far it has been pushed since it last walked. */
  private pushedX = 0;
  private pushedY = 0;
  /** Swerving beside a wall could hold a unit against it for good. */
  private hasRoom = false;

  constructor(readonly radius: number) {}

  get isWalking(): boolean {
    return this.costLeft < Infinity;
  }

  /** Begins a step. */
  stand(x: number, y: number, speed: number): void {
    this.x = x;
    this.y = y;
    this.speed = speed;
    this.topSpeed = speed;
    this.hasMetCrowd = false;
    this.costLeft = Infinity;
    this.pushX = 0;
    this.pushY = 0;
  }

  /** Sets out for a point that lies (dx, dy) away. */
  walk(dx: number, dy: number, costLeft: number, hasRoom: boolean): void {
    this.hasRoom = hasRoom;
    this.costLeft = Math.min(costLeft, Number.MAX_VALUE);
    this.distanceToWaypoint = Math.sqrt(dx * dx + dy * dy);
    this.headingX = dx === 0 ? 0 : dx / this.distanceToWaypoint;
    this.headingY = dy === 0 ? 0 : dy / this.distanceToWaypoint;
    this.goingX = this.headingX * this.speed;
    this.goingY = this.headingY * this.speed;
    this.pace = 1;
    this.swerve = 0;
  }

  /** Lets two members react to each other. This one wins a tie. (towardsX, towardsY) is the direction of the other. */
  meet(other: CrowdMember, towardsX: number, towardsY: number, distance: number): void {
    const gap = distance - this.radius - other.radius;
    const givesWay = other.costLeft < this.costLeft;
    if (this.isWalking) this.avoid(other, towardsX, towardsY, distance, givesWay);
    if (other.isWalking) other.avoid(this, -towardsX, -towardsY, distance, !givesWay);
    if (gap > TOUCHING) return;
    if (this.target === other.target) {
      this.hasMetCrowd ||= other.hasArrived;
      other.hasMetCrowd ||= this.hasArrived;
    }
    if (givesWay) this.makeWay(other, -towardsX, -towardsY, gap);
    else if (this.isWalking) other.makeWay(this, towardsX, towardsY, gap);
    else if (gap < 0) {
      this.push(towardsX, towardsY, gap / 2 / SECONDS_TO_PART);
      other.push(towardsX, towardsY, -gap / 2 / SECONDS_TO_PART);
    }
  }

  /** Adds up the effects of its neighbours in `moveX` and `moveY`. */
  computeMove(seconds: number): void {
    const pushShare = shareWithin(this.pushX, this.pushY, this.radius / seconds);
    let x = this.pushX * pushShare;
    let y = this.pushY * pushShare;
    if (this.isWalking) {
      const sideways = Math.max(-1, Math.min(1, this.swerve)) * this.speed;
      const walkX = this.goingX * this.pace - this.headingY * sideways;
      const walkY = this.goingY * this.pace + this.headingX * sideways;
      const share = shareWithin(walkX, walkY, Math.min(this.speed, this.distanceToWaypoint / seconds));
      x += walkX * share;
      y += walkY * share;
    }
    const isStill = !this.isWalking && x * x + y * y < STILL * STILL;
    const time = isStill ? 0 : shareWithin(x, y, this.topSpeed) * seconds;
    this.moveX = x * time;
    this.moveY = y * time;
  }

  /** Records the move that the walls allowed, and says whether the unit is still moving. */
  recordMove(dx: number, dy: number, seconds: number): boolean {
    this.velocityX = (this.velocityX * SECONDS_AVERAGED + dx) / (SECONDS_AVERAGED + seconds);
    this.velocityY = (this.velocityY * SECONDS_AVERAGED + dy) / (SECONDS_AVERAGED + seconds);
    this.pushedX = this.isWalking ? 0 : this.pushedX + dx;
    this.pushedY = this.isWalking ? 0 : this.pushedY + dy;
    if (this.isWalking || dx !== 0 || dy !== 0 || Math.abs(this.velocityX) + Math.abs(this.velocityY) > STILL) {
      return true;
    }
    this.velocityX = 0;
    this.velocityY = 0;
    return false;
  }

  private avoid(other: CrowdMember, towardsX: number, towardsY: number, distance: number, givesWay: boolean): void {
    const { headingX, headingY } = this;
    const touch = this.radius + other.radius;
    const gap = distance - touch;
    const approach = this.goingX * towardsX + this.goingY * towardsY;
    const retreat = other.velocityX * towardsX + other.velocityY * towardsY;
    const room = givesWay ? gap - PREFERRED_GAP : gap + MAX_OVERLAP;
    const allowed = Math.max(0, retreat) + Math.max(0, room) / SECONDS_TO_CLOSE;
    if (approach > allowed) {
      if (givesWay) {
        this.goingX -= towardsX * (approach - allowed);
        this.goingY -= towardsY * (approach - allowed);
      } else this.pace = Math.min(this.pace, Math.max(LEAST_PACE, allowed / approach));
    }
    const toTheRight = (headingX * towardsY - headingY * towardsX) * distance;
    const isInTheWay =
      headingX * towardsX + headingY * towardsY > 0 &&
      Math.abs(toTheRight) < touch &&
      distance < this.distanceToWaypoint;
    const lag = 1 - (other.velocityX * headingX + other.velocityY * headingY) / this.speed;
    if (!isInTheWay || lag < 0.1 || !this.hasRoom) return;
    const urgency = Math.min(1, lag) * Math.min(1, 1 - gap / AVOIDANCE_RANGE) * (1 - Math.abs(toTheRight) / touch);
    this.swerve += (toTheRight > 0 ? -SWERVE : SWERVE) * urgency;
  }

  /** Backs away from one with right of way, and steps out of its line so as not to be pushed along in front of it. */
  private makeWay(leader: CrowdMember, awayX: number, awayY: number, gap: number): void {
    const { headingX, headingY } = leader;
    this.topSpeed = Math.max(this.topSpeed, leader.speed);
    const canBePushed = this.pushedX * this.pushedX + this.pushedY * this.pushedY < FURTHEST_PUSHED * FURTHEST_PUSHED;
    if (gap < 0 && canBePushed) this.push(awayX, awayY, -gap / SECONDS_TO_PART);
    const inFront = headingX * awayX + headingY * awayY;
    if (inFront <= 0 || (this.isWalking && this.headingX * headingX + this.headingY * headingY > 0)) return;
    const side = headingX * awayY - headingY * awayX > 0 ? 1 : -1;
    this.push(-headingY * side, headingX * side, inFront * leader.speed * Math.min(1, 1 - gap / TOUCHING));
  }

  private push(directionX: number, directionY: number, speed: number): void {
    this.pushX += directionX * speed;
    this.pushY += directionY * speed;
  }
}

/** What a vector must be multiplied by to be no longer than a limit. */
function shareWithin(x: number, y: number, limit: number): number {
  const length = Math.sqrt(x * x + y * y);
  return length > limit ? limit / length : 1;
}
