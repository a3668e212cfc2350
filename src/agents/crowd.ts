/** Finds the units that are near each other, in time and memory that grow with their number and not with the map. */
import { AVOIDANCE_RANGE, type CrowdMember } from './crowd-member.js';

const BUCKET_WIDTH = 1.4;
const FEWEST_BUCKETS_ACROSS = 16;
/** Eight directions in which to separate units: four straight, then four diagonal. */
const APART_X = [1, 0, -1, 0, 1, -1, -1, 1];
const APART_Y = [0, 1, 0, -1, 1, 1, -1, -1];

export class Crowd {
  /** Lists of members by where they stand. The table wraps round at its edges, so it need not cover the map. */
  private heads = new Int32Array(0);
  private links = new Int32Array(0);
  /** The x, y and radius of each member, side by side so that passing over distant ones is quick. */
  private discs = new Float64Array(0);
  private across = 0;

  /** Has each near pair meet once. The members must come smallest first: each looks only for those before it. */
  meetNeighbours(members: readonly CrowdMember[]): void {
    if (members.length > this.links.length) this.makeRoom(members.length);
    const { heads, links, discs, across } = this;
    const wrap = across - 1;
    heads.fill(-1);
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      const { x, y, radius } = member;
      const reach = 2 * radius + AVOIDANCE_RANGE;
      const left = bucketOf(x - reach);
      const top = bucketOf(y - reach);
      const right = Math.min(bucketOf(x + reach), left + wrap);
      const bottom = Math.min(bucketOf(y + reach), top + wrap);
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          for (let other = heads[(row & wrap) * across + (column & wrap)]; other >= 0; other = links[other]) {
            const dx = x - discs[3 * other];
            const dy = y - discs[3 * other + 1];
            const range = radius + discs[3 * other + 2] + AVOIDANCE_RANGE;
            const squared = dx * dx + dy * dy;
            if (squared >= range * range) continue;
            const distance = Math.sqrt(squared);
            if (distance > 0) members[other].meet(member, dx / distance, dy / distance, distance);
            else separateOnSameSpot(members[other], member, (index + 3 * other) & 7);
          }
        }
      }
      const bucket = (bucketOf(y) & wrap) * across + (bucketOf(x) & wrap);
      links[index] = heads[bucket];
      heads[bucket] = index;
      discs[3 * index] = x;
      discs[3 * index + 1] = y;
      discs[3 * index + 2] = radius;
    }
  }

  private makeRoom(count: number): void {
    this.across = FEWEST_BUCKETS_ACROSS;
    while (this.across * this.across < 4 * count) this.across *= 2;
    this.heads = new Int32Array(this.across * this.across);
    this.links = new Int32Array(this.heads.length / 4);
    this.discs = new Float64Array(3 * this.links.length);
  }
}

function bucketOf(coordinate: number): number {
  return Math.floor(coordinate / BUCKET_WIDTH) | 0;
}

/** Two on the very same spot have no direction between them, so they are given one. */
function separateOnSameSpot(one: CrowdMember, other: CrowdMember, direction: number): void {
  const length = direction < 4 ? 1 : Math.SQRT2;
  one.meet(other, APART_X[direction] / length, APART_Y[direction] / length, 0);
}
