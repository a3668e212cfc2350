/** Joins two searches by the hubs that their labelled nodes share, and follows labels back to steps. */

import { damagedIndex, type Hierarchy, type Labels } from './hierarchy.js';
import type { UpwardSearch } from './upward-search.js';

export class LabelJoin {
  /** The hub of the cheapest join. */
  hub = -1;
  /** By rank: the cheapest way from one of the searches to each hub. Infinity between joins. */
  private readonly toHubs: Float64Array;
  private readonly highestLabelled: number;
  /** The other search, and its node whose label has the hub. */
  private reader: UpwardSearch | undefined = undefined;
  private readersExit = -1;

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly labels: Labels,
  ) {
    this.toHubs = new Float64Array(hierarchy.rankOfNode.length).fill(Infinity);
    this.highestLabelled = hierarchy.rankOfNode.length - hierarchy.core.size - 1;
  }

  join(forward: UpwardSearch, backward: UpwardSearch): number {
    const { toHubs } = this;
    const { offsets, neighbours: hubs, costs } = this.labels;
    // Writing hubs down takes several times as long as reading them, so it falls to the search with fewer labels.
    const isForwardShorter =
      forward.firstEntrance - forward.firstLabelled <= backward.firstEntrance - backward.firstLabelled;
    const writer = isForwardShorter ? forward : backward;
    const reader = isForwardShorter ? backward : forward;
    for (let place = writer.firstLabelled; place < writer.firstEntrance; place++) {
      const rank = writer.reached[place];
      const costSoFar = writer.costs[rank];
      const list = this.hubListOf(rank);
      for (let entry = offsets[list], last = offsets[list + 1]; entry < last; entry++) {
        const cost = costSoFar + costs[entry];
        if (cost < toHubs[hubs[entry]]) toHubs[hubs[entry]] = cost;
      }
    }
    let best = Infinity;
    for (let place = reader.firstLabelled; place < reader.firstEntrance; place++) {
      const rank = reader.reached[place];
      const rest = reader.costs[rank];
      const list = this.hubListOf(rank);
      for (let entry = offsets[list], last = offsets[list + 1]; entry < last; entry++) {
        const cost = toHubs[hubs[entry]] + costs[entry] + rest;
        if (cost < best) {
          best = cost;
          this.hub = hubs[entry];
          this.readersExit = rank;
        }
      }
    }
    for (let place = writer.firstLabelled; place < writer.firstEntrance; place++) {
      const list = this.hubListOf(writer.reached[place]);
      for (let entry = offsets[list], last = offsets[list + 1]; entry < last; entry++) toHubs[hubs[entry]] = Infinity;
    }
    this.reader = reader;
    return best;
  }

  /** The node of an upward search from which the hub is cheapest. */
  exitOf(upward: UpwardSearch): number {
    if (upward === this.reader) return this.readersExit;
    let exit = -1;
    let best = Infinity;
    for (let place = upward.firstLabelled; place < upward.firstEntrance; place++) {
      const rank = upward.reached[place];
      const entry = this.entryFor(rank, this.hub);
      if (entry >= 0 && upward.costs[rank] + this.labels.costs[entry] < best) {
        best = upward.costs[rank] + this.labels.costs[entry];
        exit = rank;
      }
    }
    return exit;
  }

  /** The steps from a labelled node to a node in its label. */
  stepsBetween(from: number, hub: number): number[] {
    const { up } = this.hierarchy;
    const steps: number[] = [];
    for (let rank = from; rank !== hub; ) {
      const entry = rank > this.highestLabelled ? -1 : this.entryFor(rank, hub);
      if (entry < 0) throw damagedIndex();
      const arc = up.offsets[rank] + this.labels.firstArcs[entry];
      steps.push(up.steps[arc]);
      rank = up.neighbours[arc];
    }
    return steps;
  }

  private hubListOf(rank: number): number {
    return 2 * (this.highestLabelled - rank) + 1;
  }

  private entryFor(rank: number, hub: number): number {
    const { offsets, neighbours } = this.labels;
    const list = this.hubListOf(rank) - (hub > this.highestLabelled ? 1 : 0);
    for (let entry = offsets[list]; entry < offsets[list + 1]; entry++) if (neighbours[entry] === hub) return entry;
    return -1;
  }
}
