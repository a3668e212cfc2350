/**
 * What each step reads and writes about the units, in flat arrays with a slot for each. Most units in most steps need
 * nothing else, and ten thousand of them fit in the processor's cache. Speeds are in cells a second.
 */

/** Roles, in order of right of way. A unit insists when it has long made no progress, and then heeds nobody. */
export const INSISTING = 1;
export const WALKING_IMMOVABLE = 2;
export const WALKING = 3;
/** It was pushed from where it had arrived, and goes back. */
export const RETURNING = 4;
/** It stands, and only a unit on its way somewhere may push it. */
export const POSTED = 5;
export const STANDING = 6;
/** It is a wall on the map, so the crowd need not heed it. */
export const BLOCKING = 7;
export const EMPTY = 0;

/** Flags. */
export const IMMOVABLE = 1;
export const ARRIVED = 2;
/** Swerving beside a wall could hold a unit against it. */
export const HAS_ROOM = 4;
/** It is about to arrive, so its listener is called after every step. */
export const WATCHED = 8;

export const NOBODY = -1;

export class Members {
  readonly role: Uint8Array;
  readonly flags: Uint8Array;
  /** The middle of the disc. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radius: Float64Array;
  readonly speed: Float64Array;
  /** Averaged over the last few steps. */
  readonly velocityX: Float64Array;
  readonly velocityY: Float64Array;
  /** Four for each: the left, right, top and bottom of the box in which it meets no wall and no other cell. */
  readonly freeBox: Float64Array;
  readonly cell: Int32Array;
  /** The point that it walks at, its direction, of length 1, and its distance. */
  readonly aimX: Float64Array;
  readonly aimY: Float64Array;
  readonly headingX: Float64Array;
  readonly headingY: Float64Array;
  readonly distance: Float64Array;
  /** The cost of its route from that point on, the cost of each cell of the way there, and the two together. */
  readonly costBeyond: Float64Array;
  readonly price: Float64Array;
  readonly costLeft: Float64Array;
  /** The least cost that it has had left, and how far it could have walked since then. */
  readonly leastCostLeft: Float64Array;
  readonly stall: Float64Array;
  /** How far it has been pushed from where it stood. */
  readonly pushedX: Float64Array;
  readonly pushedY: Float64Array;
  /** From 0 to 1: how readily it yields to other standing units. */
  readonly mobility: Float64Array;
  /** Units that gather at one place have the same number. */
  readonly gathering: Int32Array;
  /** The slot of the unit that it follows, or that stands on its target. It never pushes that one. */
  readonly host: Int32Array;
  /** When its listener is next due. */
  readonly due: Float64Array;

  constructor(
    readonly capacity: number,
    smaller?: Members,
  ) {
    const numbers = (): Float64Array => new Float64Array(capacity);
    this.role = new Uint8Array(capacity);
    this.flags = new Uint8Array(capacity);
    this.x = numbers();
    this.y = numbers();
    this.radius = numbers();
    this.speed = numbers();
    this.velocityX = numbers();
    this.velocityY = numbers();
    this.freeBox = new Float64Array(4 * capacity);
    this.cell = new Int32Array(capacity);
    this.aimX = numbers();
    this.aimY = numbers();
    this.headingX = numbers();
    this.headingY = numbers();
    this.distance = numbers();
    this.costBeyond = numbers();
    this.price = numbers();
    this.costLeft = numbers();
    this.leastCostLeft = numbers();
    this.stall = numbers();
    this.pushedX = numbers();
    this.pushedY = numbers();
    this.mobility = numbers();
    this.gathering = new Int32Array(capacity);
    this.host = new Int32Array(capacity);
    this.due = numbers();
    const columns = Object.values(this);
    for (const [index, column] of Object.values(smaller ?? {}).entries()) {
      if (ArrayBuffer.isView(column)) columns[index].set(column);
    }
  }
}
