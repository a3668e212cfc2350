/** Finds the units that are near each other, in time and memory that grow with their number and not with the map. */
import { EMPTY, type Members } from './members.js';

/** The widest gap across which two units take notice of each other. */
export const AVOIDANCE_RANGE = 0.7;

/** Two units are on one floor if they differ in height by no more than their distance and a step, nor than a limit. */
const STEP_HEIGHT = 0.2;
const GREATEST_RISE = 1;
const FEWEST_BUCKETS = 256;
const BUCKETS_FOR_EACH = 4;
/** Keeps bucket numbers positive, so that dropping the fraction rounds them down. */
const ORIGIN = 1024;
/** In a heap, a unit heeds only a sample of those round it. A packed crowd has 5 in a bucket, and several may share one. */
const MOST_IN_BUCKET = 24;
const SAMPLE_OF_BUCKET = 6;
const MOST_FOUND = 512;
/** Each layer holds units up to this many times as wide as those of the one before. */
const LAYER_RATIO = 3;

/**
 * Units of about one size, sorted by the bucket in which they stand, so that a row of buckets is one stretch of `slots`.
 * The table wraps round, so it need not cover the map.
 */
class Layer {
  count = 0;
  largestRadius = 0;
  bucketsPerCell = 1;
  rowLength = 1;
  /** Where each bucket begins in `slots`. */
  starts = new Int32Array(1);
  slots = new Int32Array(0);
  /** The x and y of each of `slots`, side by side so that passing over distant units is quick. */
  places = new Float32Array(0);
  private buckets = new Int32Array(0);

  constructor(
    private readonly above: number,
    readonly upTo: number,
  ) {}

  rebuild({ role, x, y, radius }: Members, slotCount: number): void {
    if (slotCount > this.buckets.length || BUCKETS_FOR_EACH * this.count >= this.starts.length)
      this.makeRoom(slotCount);
    const { starts, slots, places, buckets, rowLength, bucketsPerCell, above, upTo } = this;
    const mask = starts.length - 2;
    starts.fill(0);
    for (let slot = 0; slot < slotCount; slot++) {
      buckets[slot] = -1;
      if (role[slot] === EMPTY || radius[slot] <= above || radius[slot] > upTo) continue;
      const row = (y[slot] * bucketsPerCell + ORIGIN) | 0;
      const bucket = (row * rowLength + ((x[slot] * bucketsPerCell + ORIGIN) | 0)) & mask;
      buckets[slot] = bucket;
      starts[bucket] += 1;
    }
    for (let bucket = 0, total = 0; bucket < starts.length; bucket++) {
      total += starts[bucket];
      starts[bucket] = total;
    }
    for (let slot = slotCount - 1; slot >= 0; slot--) {
      if (buckets[slot] < 0) continue;
      const at = --starts[buckets[slot]];
      slots[at] = slot;
      places[2 * at] = x[slot];
      places[2 * at + 1] = y[slot];
    }
  }

  private makeRoom(slotCount: number): void {
    let size = FEWEST_BUCKETS;
    while (size < BUCKETS_FOR_EACH * this.count) size *= 2;
    this.starts = new Int32Array(size + 1);
    this.rowLength = Math.floor(Math.sqrt(size)) | 1;
    this.slots = new Int32Array(2 * slotCount);
    this.places = new Float32Array(4 * slotCount);
    this.buckets = new Int32Array(2 * slotCount);
  }
}

export class Neighbours {
  /** What `find` found: how many, their slots, and the way to each. */
  count = 0;
  readonly found = new Int32Array(MOST_FOUND);
  readonly towardsX = new Float64Array(MOST_FOUND);
  readonly towardsY = new Float64Array(MOST_FOUND);
  /** Layers keep one large unit from making every small one look as far. */
  private readonly layers: Layer[] = [];
  private inUse: Layer[] = [];
  private readonly wraps: boolean;

  constructor(
    private readonly periodX: number,
    private readonly periodY: number,
    private readonly hasFloors: boolean,
  ) {
    this.wraps = periodX < Infinity || periodY < Infinity;
  }

  /** Counts a unit in, or with -1 out. */
  register(radius: number, change: 1 | -1): void {
    const { layers } = this;
    for (let upTo = layers.at(-1)?.upTo ?? 0; upTo < radius; upTo = layers[layers.length - 1].upTo) {
      layers.push(new Layer(upTo, upTo * LAYER_RATIO || 0.5));
    }
    const layer = layers.find(({ upTo }) => radius <= upTo) as Layer;
    layer.count += change;
    layer.largestRadius = Math.max(layer.largestRadius, radius);
  }

  rebuild(members: Members, slotCount: number): void {
    this.inUse = this.layers.filter((layer) => layer.count > 0);
    for (const layer of this.inUse) {
      layer.bucketsPerCell = 1 / (2 * layer.largestRadius + AVOIDANCE_RANGE);
      layer.rebuild(members, slotCount);
    }
  }

  /** Finds the units whose discs are less than `gap` from this one's. */
  find(members: Members, slot: number, gap: number): void {
    const { inUse } = this;
    this.count = 0;
    for (let index = 0; index < inUse.length; index++) {
      this.findIn(inUse[index], members, slot, gap, 0, 0);
      if (this.wraps) this.findAcrossSeams(inUse[index], members, slot, gap);
    }
    if (this.hasFloors) this.keepFloorOf(members, slot);
  }

  private keepFloorOf({ height }: Members, slot: number): void {
    const { found, towardsX, towardsY, count } = this;
    this.count = 0;
    for (let index = 0; index < count; index++) {
      const distance = Math.sqrt(towardsX[index] * towardsX[index] + towardsY[index] * towardsY[index]);
      if (Math.abs(height[found[index]] - height[slot]) > Math.min(distance + STEP_HEIGHT, GREATEST_RISE)) continue;
      found[this.count] = found[index];
      towardsX[this.count] = towardsX[index];
      towardsY[this.count] = towardsY[index];
      this.count += 1;
    }
  }

  private findAcrossSeams(layer: Layer, members: Members, slot: number, gap: number): void {
    const margin = members.radius[slot] + 2 * layer.largestRadius + gap + 1;
    const x = members.x[slot];
    const y = members.y[slot];
    const lastAcross = this.periodX < Infinity && x < margin ? 1 : 0;
    const lastDown = this.periodY < Infinity && y < margin ? 1 : 0;
    for (let down = y > this.periodY - margin ? -1 : 0; down <= lastDown; down++) {
      for (let across = x > this.periodX - margin ? -1 : 0; across <= lastAcross; across++) {
        if (across !== 0 || down !== 0) this.findIn(layer, members, slot, gap, across, down);
      }
    }
  }

  /** Looks round the unit's place, or its image some periods across and down. */
  private findIn(layer: Layer, members: Members, slot: number, gap: number, across: number, down: number): void {
    const { starts, slots, places, rowLength, bucketsPerCell } = layer;
    const { x, y, radius } = members;
    const { found, towardsX, towardsY } = this;
    const ownX = across === 0 ? x[slot] : x[slot] + across * this.periodX;
    const ownY = down === 0 ? y[slot] : y[slot] + down * this.periodY;
    const ownReach = radius[slot] + gap;
    const reach = ownReach + layer.largestRadius;
    const size = starts.length - 1;
    const left = ((ownX - reach) * bucketsPerCell + ORIGIN) | 0;
    const top = ((ownY - reach) * bucketsPerCell + ORIGIN) | 0;
    let columns = (((ownX + reach) * bucketsPerCell + ORIGIN) | 0) - left + 1;
    let rows = (((ownY + reach) * bucketsPerCell + ORIGIN) | 0) - top + 1;
    if (columns > rowLength || rows * rowLength > size) {
      // The look would meet itself round the back of the table, so it reads the table once.
      columns = size;
      rows = 1;
    }
    const squaredReach = reach * reach;
    let listed = this.count;
    for (let row = top; row < top + rows; row++) {
      const first = (row * rowLength + left) & (size - 1);
      const total = starts[size];
      const end = first + columns <= size ? starts[first + columns] : total + starts[first + columns - size];
      let at = starts[first];
      let stride = 1;
      if (end - at > MOST_IN_BUCKET * columns) {
        stride = ((end - at) / (SAMPLE_OF_BUCKET * columns)) | 0;
        at += slot % stride;
      }
      for (; at < end; at += stride) {
        const place = at < total ? at : at - total;
        const dx = places[2 * place] - ownX;
        const dy = places[2 * place + 1] - ownY;
        // Writing every candidate, and keeping only the near ones, spares a branch that cannot be predicted.
        found[listed] = slots[place];
        listed += +(dx * dx + dy * dy < squaredReach) & +(listed < MOST_FOUND - 1);
      }
    }
    // The units may have moved a little since they were sorted.
    let { count } = this;
    for (let index = count; index < listed; index++) {
      const other = found[index];
      const dx = x[other] - ownX;
      const dy = y[other] - ownY;
      const range = ownReach + radius[other];
      found[count] = other;
      towardsX[count] = dx;
      towardsY[count] = dy;
      count += +(dx * dx + dy * dy < range * range) & +(other !== slot);
    }
    this.count = count;
  }
}
