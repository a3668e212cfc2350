/**
 * One half of a hierarchy's search: all that can be reached by going up from some nodes, as far as the core.
 * Arcs only lead to higher ranks, so taking nodes in order of rank settles each once, and OPEN is a set of bits.
 */
import type { Hierarchy, Labels, RankedArcs } from './hierarchy.js';

export class UpwardSearch {
  /** By rank. Infinity for a node not reached. */
  readonly costs: Float64Array;
  /** By rank. Where the search began, `~n` for the nth start. */
  readonly parents: Int32Array;
  /** The ranks reached, rising. Those from `firstLabelled` on have labels, up to those in the core. */
  readonly reached: number[] = [];
  count = 0;
  firstLabelled = 0;
  firstEntrance = 0;
  readonly lowestLabelled: number;
  private readonly lowestInCore: number;
  private readonly opposite: RankedArcs;
  private readonly labels: Labels | undefined;
  /** A bit for each rank in OPEN, and a bit for each word of those that is not empty. */
  private readonly open: Int32Array;
  private readonly openWords: Int32Array;

  /** `arcs` are the hierarchy's `up` or its `down`. */
  constructor(
    { rankOfNode, up, down, core, labels }: Hierarchy,
    readonly arcs: RankedArcs,
  ) {
    const nodeCount = rankOfNode.length;
    this.opposite = arcs === up ? down : up;
    this.labels = labels;
    this.lowestInCore = nodeCount - core.size;
    this.lowestLabelled = this.lowestInCore - (labels ? labels.offsets.length >> 1 : 0);
    this.costs = new Float64Array(nodeCount).fill(Infinity);
    this.parents = new Int32Array(nodeCount);
    this.open = new Int32Array((nodeCount >> 5) + 1);
    this.openWords = new Int32Array((nodeCount >> 10) + 1);
  }

  clear(): void {
    for (let place = 0; place < this.count; place++) this.costs[this.reached[place]] = Infinity;
    this.count = 0;
  }

  /** Notes a way to a node, if it is the cheapest so far. With a parent below 0, the search may begin there. */
  offer(rank: number, parent: number, cost: number): void {
    if (!(cost < this.costs[rank])) return;
    this.costs[rank] = cost;
    this.parents[rank] = parent;
    this.open[rank >> 5] |= 1 << rank;
    this.openWords[rank >> 10] |= 1 << (rank >> 5);
  }

  run(): void {
    const { open, openWords, reached, labels, lowestInCore, lowestLabelled } = this;
    let count = 0;
    this.firstLabelled = 0;
    this.firstEntrance = 0;
    for (let group = 0; group < openWords.length; group++) {
      while (openWords[group] !== 0) {
        const word = (group << 5) + lowestBit(openWords[group]);
        while (open[word] !== 0) {
          const rank = (word << 5) + lowestBit(open[word]);
          open[word] ^= 1 << rank;
          reached[count++] = rank;
          if (rank >= lowestInCore) continue;
          this.firstEntrance = count;
          if (labels !== undefined && rank >= lowestLabelled) {
            this.expand(rank, labels, 2 * (lowestInCore - 1 - rank));
          } else {
            this.firstLabelled = count;
            if (!this.isStalled(rank)) this.expand(rank, this.arcs, rank);
          }
        }
        openWords[group] ^= 1 << word;
      }
    }
    this.count = count;
  }

  /** A node that is cheaper to reach from above lies on no cheapest way up. */
  private isStalled(rank: number): boolean {
    const { offsets, neighbours, costs } = this.opposite;
    const costSoFar = this.costs[rank];
    for (let arc = offsets[rank], last = offsets[rank + 1]; arc < last; arc++) {
      if (this.costs[neighbours[arc]] + costs[arc] < costSoFar) return true;
    }
    return false;
  }

  private expand(rank: number, { offsets, neighbours, costs }: RankedArcs | Labels, list: number): void {
    const costSoFar = this.costs[rank];
    for (let arc = offsets[list], last = offsets[list + 1]; arc < last; arc++) {
      this.offer(neighbours[arc], rank, costSoFar + costs[arc]);
    }
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
