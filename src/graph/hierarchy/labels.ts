/**
 * Hub labels (Abraham and others, 2010): the outcome of a node's search, worked out beforehand and cut down to the nodes
 * that matter. Where routes tie as often as on a grid, few of them do. The graph must be undirected, its costs above 0.
 */
import { grown } from '../../core/arrays.js';
import { CHEAPER } from '../../core/frontier.js';
import type { Hierarchy, Labels, Progress } from './hierarchy.js';

/** Labels nodes from the core downwards, until all have one or `mostHubs` are used. */
export function buildLabels(hierarchy: Hierarchy, mostHubs: number, progress: Progress): Labels {
  const labeller = new Labeller(hierarchy);
  const { lowestInCore, offsets } = labeller;
  let count = 0;
  for (; count < lowestInCore && offsets[2 * count] < mostHubs; count++) {
    labeller.label(lowestInCore - 1 - count);
    progress(Math.max(count / lowestInCore, offsets[2 * count] / mostHubs));
  }
  return {
    offsets: offsets.slice(0, 2 * count + 1),
    neighbours: labeller.hubs.slice(0, offsets[2 * count]),
    costs: labeller.hubCosts.slice(0, offsets[2 * count]),
    firstArcs: new Uint16Array(labeller.firstArcs.subarray(0, offsets[2 * count])),
  };
}

class Labeller {
  readonly lowestInCore: number;
  readonly offsets: Int32Array;
  hubs = new Int32Array(16);
  hubCosts = new Float64Array(16);
  firstArcs = new Int32Array(16);
  /** By rank: the cheapest way up from the node being labelled, and which of its arcs that takes. */
  private readonly costs: Float64Array;
  private readonly arcs: Uint16Array;

  constructor(private readonly hierarchy: Hierarchy) {
    const nodeCount = hierarchy.rankOfNode.length;
    this.lowestInCore = nodeCount - hierarchy.core.size;
    this.offsets = new Int32Array(2 * this.lowestInCore + 1);
    this.costs = new Float64Array(nodeCount).fill(Infinity);
    this.arcs = new Uint16Array(nodeCount);
  }

  label(rank: number): void {
    const { costs, lowestInCore } = this;
    const candidates = this.gather(rank);
    const inCore = candidates.filter((hub) => hub >= lowestInCore).sort((one, other) => costs[one] - costs[other]);
    const entrances: number[] = [];
    for (const hub of inCore) if (!this.isBehindEntrance(hub, entrances)) entrances.push(hub);
    const hubs = candidates.filter((hub) => hub < lowestInCore && !this.isBehindHigherHub(hub));
    costs[rank] = 0;
    hubs.push(rank);
    this.store(2 * (lowestInCore - 1 - rank), entrances);
    this.store(2 * (lowestInCore - 1 - rank) + 1, hubs);
    costs[rank] = Infinity;
    for (const hub of candidates) costs[hub] = Infinity;
  }

  private store(list: number, hubs: readonly number[]): void {
    let end = this.offsets[list];
    if (end + hubs.length > this.hubs.length) {
      const length = Math.ceil(1.5 * (end + hubs.length));
      this.hubs = grown(this.hubs, length);
      this.hubCosts = grown(this.hubCosts, length);
      this.firstArcs = grown(this.firstArcs, length);
    }
    for (const hub of hubs) {
      this.hubs[end] = hub;
      this.hubCosts[end] = this.costs[hub];
      this.firstArcs[end++] = this.arcs[hub];
    }
    this.offsets[list + 1] = end;
  }

  /** A node's higher neighbours, and their hubs. */
  private gather(rank: number): number[] {
    const { costs, arcs, offsets, hubs, hubCosts, lowestInCore } = this;
    const { up } = this.hierarchy;
    const candidates: number[] = [];
    const offer = (hub: number, cost: number, arc: number): void => {
      if (cost >= costs[hub]) return;
      if (costs[hub] === Infinity) candidates.push(hub);
      costs[hub] = cost;
      arcs[hub] = arc - up.offsets[rank];
    };
    for (let arc = up.offsets[rank]; arc < up.offsets[rank + 1]; arc++) {
      const neighbour = up.neighbours[arc];
      if (neighbour >= lowestInCore) {
        offer(neighbour, up.costs[arc], arc);
        continue;
      }
      const list = 2 * (lowestInCore - 1 - neighbour);
      for (let entry = offsets[list]; entry < offsets[list + 2]; entry++) {
        offer(hubs[entry], up.costs[arc] + hubCosts[entry], arc);
      }
    }
    return candidates;
  }

  private isBehindEntrance(hub: number, entrances: readonly number[]): boolean {
    const { costs, lowestInCore } = this;
    const { size, costs: table } = this.hierarchy.core;
    const asCheap = costs[hub] / CHEAPER;
    for (const entrance of entrances) {
      if (costs[entrance] + table[(entrance - lowestInCore) * size + hub - lowestInCore] <= asCheap) return true;
    }
    return false;
  }

  private isBehindHigherHub(hub: number): boolean {
    const { costs, offsets, hubs, hubCosts } = this;
    const asCheap = costs[hub] / CHEAPER;
    const list = 2 * (this.lowestInCore - 1 - hub);
    // The last entry is the hub itself.
    for (let entry = offsets[list]; entry < offsets[list + 2] - 1; entry++) {
      if (costs[hubs[entry]] + hubCosts[entry] <= asCheap) return true;
    }
    return false;
  }
}
