/** A query on a hierarchy: search upwards from both ends, join the searches, and retrace the way found. */
import type { SearchStats } from '../../core/types.js';
import { CoreSearch } from './core-search.js';
import { damagedIndex, type Hierarchy, type RankedArcs } from './hierarchy.js';
import { LabelJoin, type LabelParts } from './label-join.js';
import { UpwardSearch } from './upward-search.js';

export interface Walk {
  /** Which start of each search the route uses. */
  readonly source: number;
  readonly target: number;
  /** The node at which it begins, and its steps. */
  readonly first: number;
  readonly steps: number[];
}

const BY_HUB = -1;

export class HierarchySearch {
  readonly forward: UpwardSearch;
  readonly backward: UpwardSearch;
  readonly lowestInCore: number;
  readonly hubs: LabelJoin | undefined;
  private readonly coreSearch: CoreSearch | undefined;
  /** The ranks at which the cheapest route leaves the forward search and joins the backward one; or `BY_HUB`. */
  private exit = 0;
  private entry = 0;

  constructor(readonly hierarchy: Hierarchy) {
    this.lowestInCore = hierarchy.rankOfNode.length - hierarchy.core.size;
    this.forward = new UpwardSearch(hierarchy, hierarchy.up);
    this.backward = new UpwardSearch(hierarchy, hierarchy.down);
    this.hubs = hierarchy.labels && new LabelJoin(hierarchy, hierarchy.labels);
    this.coreSearch = hierarchy.core.landmarks && new CoreSearch(hierarchy, hierarchy.core.landmarks);
  }

  get stats(): SearchStats {
    const { forward, backward, coreSearch } = this;
    return {
      expanded: forward.firstEntrance + backward.firstEntrance + (coreSearch?.expanded ?? 0),
      generated: forward.count + backward.count + (coreSearch?.generated ?? 0),
    };
  }

  /** The cost of the cheapest route, once both searches have run: by a hub, by a node they share, or across the core. */
  join(): number {
    const { forward, backward, lowestInCore } = this;
    const { size, costs: table } = this.hierarchy.core;
    let best = this.hubs ? this.joinLabels(this.hubs) : Infinity;
    this.exit = BY_HUB;
    for (let place = 0; place < forward.firstLabelled; place++) {
      const rank = forward.reached[place];
      const cost = forward.costs[rank] + backward.costs[rank];
      if (cost < best) {
        best = cost;
        this.exit = rank;
        this.entry = rank;
      }
    }
    if (this.coreSearch) return this.searchCore(this.coreSearch, best);
    const { reached, costs, firstEntrance, count } = backward;
    for (let place = forward.firstEntrance; place < forward.count; place++) {
      const exit = forward.reached[place];
      const costSoFar = forward.costs[exit];
      if (costSoFar >= best) continue;
      const row = (exit - lowestInCore) * size - lowestInCore;
      for (let other = firstEntrance; other < count; other++) {
        const entry = reached[other];
        const cost = costSoFar + table[row + entry] + costs[entry];
        if (cost < best) {
          best = cost;
          this.exit = exit;
          this.entry = entry;
        }
      }
    }
    return best;
  }

  /** The route that `join` found, with its shortcuts, and with the last step first. */
  packed(): Walk {
    const { forward, backward } = this;
    const hubs = this.exit === BY_HUB ? this.hubs : undefined;
    const exit = hubs ? hubs.forward.ranks[hubs.forward.chosen] : this.exit;
    const entry = hubs ? hubs.backward.ranks[hubs.backward.chosen] : this.entry;
    // Both ascents are gathered last step first, so the whole makes a stack with the route's first step on top.
    const backwardAscent = hubs ? hubs.stepsToHub(hubs.backward).reverse() : [];
    const last = this.retrace(backward, entry, backwardAscent);
    const packed = backwardAscent.reverse().map((step) => step ^ 1);
    if (hubs) packed.push(...hubs.stepsToHub(hubs.forward).reverse());
    else this.retraceCore(exit, entry, packed);
    const first = this.retrace(forward, exit, packed);
    return {
      source: ~forward.parents[first],
      target: ~backward.parents[last],
      first: this.hierarchy.nodeOfRank[first],
      steps: packed,
    };
  }

  private searchCore(coreSearch: CoreSearch, toBeat: number): number {
    const cost = coreSearch.cross(this.forward, this.backward, toBeat);
    if (cost < toBeat) {
      this.exit = this.entry = coreSearch.last;
      while (coreSearch.before(this.exit) >= 0) this.exit = coreSearch.before(this.exit);
    }
    return cost;
  }

  private joinLabels(hubs: LabelJoin): number {
    listLabels(this.forward, hubs, hubs.forward);
    listLabels(this.backward, hubs, hubs.backward);
    return hubs.join();
  }

  /** Adds the steps by which an upward search reached a node, last first, and returns the rank at which they began. */
  private retrace({ parents, arcs, lowestLabelled }: UpwardSearch, end: number, steps: number[]): number {
    let rank = end;
    for (; parents[rank] >= 0; rank = parents[rank]) {
      const parent = parents[rank];
      if (this.hubs && parent >= lowestLabelled) steps.push(...this.hubs.stepsBetween(parent, rank).reverse());
      else steps.push(stepBetween(arcs, parent, rank));
    }
    return rank;
  }

  private retraceCore(from: number, to: number, steps: number[]): void {
    const { lowestInCore } = this;
    const { up, core } = this.hierarchy;
    const row = (from - lowestInCore) * core.size - lowestInCore;
    for (let rank = to, hops = 0; rank !== from; hops++) {
      if (hops === core.size) throw damagedIndex();
      const previous = this.coreSearch?.before(rank) ?? lowestInCore + core.previous[row + rank];
      steps.push(stepBetween(up, previous, rank));
      rank = previous;
    }
  }
}

function listLabels(upward: UpwardSearch, hubs: LabelJoin, parts: LabelParts): void {
  parts.reset(upward.count);
  for (let place = upward.firstLabelled; place < upward.firstEntrance; place++) {
    const rank = upward.reached[place];
    const part = parts.count++;
    parts.ranks[part] = rank;
    parts.firsts[part] = hubs.firstEntryOf(rank);
    parts.lasts[part] = hubs.lastEntryOf(rank);
    parts.costs[part] = upward.costs[rank];
  }
}

function stepBetween({ offsets, neighbours, steps }: RankedArcs, rank: number, neighbour: number): number {
  for (let arc = offsets[rank]; arc < offsets[rank + 1]; arc++) if (neighbours[arc] === neighbour) return steps[arc];
  throw damagedIndex();
}
