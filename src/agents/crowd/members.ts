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
/** It stands, and only a unit on its way somewhere else may push it. */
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
/** It is about to arrive, or any push may undo its arrival. So its walker is told of every move. */
export const WATCHED = 8;

/** What a walking unit saw when it last looked round. */
export const UNKNOWN: number = 0;
export const HEMMED_IN = 1;
export const HINDERED = 2;
export const CLEAR = 3;

export const NOBODY = -1;

export class Members {
  readonly role: Uint8Array;
  readonly flags: Uint8Array;
  /** The middle of the disc. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** As it was when the unit last left its free box. */
  readonly height: Float32Array;
  readonly radius: Float32Array;
  readonly speed: Float64Array;
  /** Averaged over the last few steps. */
  readonly velocityX: Float32Array;
  readonly velocityY: Float32Array;
  /** Four for each: the left, right, top and bottom of the box in which it meets no wall and no other cell. */
  readonly freeBox: Float64Array;
  readonly cell: Float64Array;
  /** The point that it walks at, its direction, of length 1, and its distance. */
  readonly aimX: Float64Array;
  readonly aimY: Float64Array;
  readonly headingX: Float32Array;
  readonly headingY: Float32Array;
  readonly distance: Float32Array;
  /** Three for each: the x and y of its direction when it chose that point, and how near it must come to choose another. */
  readonly line: Float32Array;
  /** What it saw when it last looked round, and the velocity that it chose. */
  readonly outlook: Uint8Array;
  readonly chosenX: Float32Array;
  readonly chosenY: Float32Array;
  /** The cost of its route from that point on, the cost of each cell of the way there, and the two together. */
  readonly costBeyond: Float64Array;
  readonly price: Float64Array;
  readonly costLeft: Float64Array;
  /** The least cost that it has had left, and how far it could have walked since then. */
  readonly leastCostLeft: Float64Array;
  readonly stall: Float32Array;
  /** How far it has been pushed from where it stood. */
  readonly pushedX: Float32Array;
  readonly pushedY: Float32Array;
  /** The furthest that it has been pushed, across and down together. */
  readonly headway: Float32Array;
  /** How long other standing units have pushed it about, in seconds. */
  readonly unrest: Float32Array;
  /** Units that gather at one place have the same number. */
  readonly gathering: Int32Array;
  /** The slot of the unit that it follows, or that stands on its target. It never pushes that one. */
  readonly host: Int32Array;
  /** When its walker is next due. */
  readonly due: Float64Array;

  constructor(
    readonly capacity: number,
    smaller?: Members,
  ) {
    const numbers = (): Float64Array => new Float64Array(capacity);
    const rough = (): Float32Array => new Float32Array(capacity);
    this.role = new Uint8Array(capacity);
    this.flags = new Uint8Array(capacity);
    this.x = numbers();
    this.y = numbers();
    this.height = rough();
    this.radius = rough();
    this.speed = numbers();
    this.velocityX = rough();
    this.velocityY = rough();
    this.freeBox = new Float64Array(4 * capacity);
    this.cell = numbers();
    this.aimX = numbers();
    this.aimY = numbers();
    this.headingX = rough();
    this.headingY = rough();
    this.distance = rough();
    this.line = new Float32Array(3 * capacity);
    this.outlook = new Uint8Array(capacity);
    this.chosenX = rough();
    this.chosenY = rough();
    this.costBeyond = numbers();
    this.price = numbers();
    this.costLeft = numbers();
    this.leastCostLeft = numbers();
    this.stall = rough();
    this.pushedX = rough();
    this.pushedY = rough();
    this.headway = rough();
    this.unrest = rough();
    this.gathering = new Int32Array(capacity);
    this.host = new Int32Array(capacity);
    this.due = numbers();
    const columns = Object.values(this);
    for (const [index, column] of Object.values(smaller ?? {}).entries()) {
      if (ArrayBuffer.isView(column)) columns[index].set(column);
    }
  }
}
