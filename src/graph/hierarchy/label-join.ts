/** Joins the two ends of a query by the hubs that their labels share, and follows labels back to steps. */

import { damagedIndex, type Hierarchy, type Labels } from './hierarchy.js';

/** What one end of a query reads: some nodes, the cost of reaching each, and a range of the entries of its label. */
export class LabelParts {
  count = 0;
  ranks = new Int32Array(64);
  costs = new Float64Array(64);
  firsts = new Int32Array(64);
  lasts = new Int32Array(64);
  /** The part that the latest join chose. */
  chosen = 0;

  /** Empties the list, and makes room for this many parts. */
  reset(most: number): void {
    this.count = 0;
    if (most <= this.ranks.length) return;
    this.ranks = new Int32Array(2 * most);
    this.costs = new Float64Array(2 * most);
    this.firsts = new Int32Array(2 * most);
    this.lasts = new Int32Array(2 * most);
  }
}

export class LabelJoin {
  readonly forward = new LabelParts();
  readonly backward = new LabelParts();
  /** The hub of the cheapest join. */
  private hub = -1;
  /** By rank: the cheapest way from one end to each hub, and the part that gave it. Infinity between joins. */
  private readonly toHubs: Float64Array;
  private readonly partOfHub: Int32Array;
  /** The hubs whose cost is set. */
  private readonly written: Int32Array;
  private readonly highestLabelled: number;

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly labels: Labels,
  ) {
    const nodeCount = hierarchy.rankOfNode.length;
    this.toHubs = new Float64Array(nodeCount).fill(Infinity);
    this.partOfHub = new Int32Array(nodeCount);
    this.written = new Int32Array(nodeCount + 1);
    this.highestLabelled = nodeCount - hierarchy.core.size - 1;
  }

  /** Where a node's hubs below the core begin among the entries. */
  firstEntryOf(rank: number): number {
    return this.labels.offsets[2 * (this.highestLabelled - rank) + 1];
  }

  /** Where they end, leaving out the last, which is the node itself. */
  lastEntryOf(rank: number): number {
    return this.labels.offsets[2 * (this.highestLabelled - rank) + 2] - 1;
  }

  /** The cost of the cheapest route by a hub. Each part's node is a hub too. */
  join(): number {
    const { forward, backward, toHubs, written } = this;
    // Writing hubs down takes longer than reading them, so it falls to the end with fewer parts.
    const isForwardShorter = forward.count <= backward.count;
    const writer = isForwardShorter ? forward : backward;
    const writtenCount = this.write(writer);
    const cost = this.read(isForwardShorter ? backward : forward);
    if (cost < Infinity) writer.chosen = this.partOfHub[this.hub];
    for (let place = 0; place < writtenCount; place++) toHubs[written[place]] = Infinity;
    return cost;
  }

  /** The steps from the node of the part that was chosen to the hub. */
  stepsToHub(parts: LabelParts): number[] {
    return this.stepsBetween(parts.ranks[parts.chosen], this.hub);
  }

  /** The steps from a labelled node to a node in its label. */
  stepsBetween(from: number, hub: number): number[] {
    const { up } = this.hierarchy;
    const steps: number[] = [];
    for (let rank = from; rank !== hub; ) {
      const arc = up.offsets[rank] + this.labels.firstArcs[this.entryFor(rank, hub)];
      steps.push(up.steps[arc]);
      rank = up.neighbours[arc];
    }
    return steps;
  }

  private write({ count, ranks, costs, firsts, lasts }: LabelParts): number {
    const { toHubs, partOfHub, written } = this;
    const { neighbours: hubs, costs: hubCosts } = this.labels;
    let writtenCount = 0;
    for (let part = 0; part < count; part++) {
      const costSoFar = costs[part];
      let hub = ranks[part];
      let cost = costSoFar;
      for (let entry = firsts[part], last = lasts[part]; ; entry++) {
        if (cost < toHubs[hub]) {
          written[writtenCount] = hub;
          writtenCount += Number(toHubs[hub] === Infinity);
          toHubs[hub] = cost;
          partOfHub[hub] = part;
        }
        if (entry >= last) break;
        hub = hubs[entry];
        cost = costSoFar + hubCosts[entry];
      }
    }
    return writtenCount;
  }

  private read(parts: LabelParts): number {
    const { toHubs } = this;
    const { neighbours: hubs, costs: hubCosts } = this.labels;
    const { count, ranks, costs, firsts, lasts } = parts;
    let best = Infinity;
    for (let part = 0; part < count; part++) {
      const rest = costs[part];
      let hub = ranks[part];
      let cost = toHubs[hub] + rest;
      for (let entry = firsts[part], last = lasts[part]; ; entry++) {
        if (cost < best) {
          best = cost;
          this.hub = hub;
          parts.chosen = part;
        }
        if (entry >= last) break;
        hub = hubs[entry];
        cost = toHubs[hub] + hubCosts[entry] + rest;
      }
    }
    return best;
  }

  private entryFor(rank: number, hub: number): number {
    if (rank > this.highestLabelled) throw damagedIndex();
    const { offsets, neighbours } = this.labels;
    const list = 2 * (this.highestLabelled - rank) + (hub > this.highestLabelled ? 0 : 1);
    for (let entry = offsets[list], last = offsets[list + 1]; entry < last; entry++) {
      if (neighbours[entry] === hub) return entry;
    }
    throw damagedIndex();
  }
}
