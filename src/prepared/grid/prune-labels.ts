/**
 * A query reads a subgoal's label only after a leg into it. If the cell before the subgoal has a shorter way to some
 * hub, no path that arrives by that step goes on to that hub. So each entry notes the directions of arrival that it
 * serves. Most serve none and are dropped, and the steps of a slanting wall are left with hardly any.
 */
import type { Labels, Progress } from '../../graph/hierarchy/hierarchy.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { firstOf, opposite, STEP_X, STEP_Y } from '../../grid/map/directions.js';
import { DirectWays } from './direct-ways.js';
import { LegList, type Legs } from './legs.js';
import { headingsByMoves } from './subgoals.js';

/** Well clear of rounding, and far less than any two costs on a grid can differ by. */
const SHORTER = 1 - 1e-11;

export interface PrunedLabels {
  readonly labels: Labels;
  /** For each entry, a bit for each direction of arrival that it serves. */
  readonly arrivals: Uint8Array;
}

/** `legs` numbers the subgoals by rank. Every one must have a label, and there must be no core. */
export function pruneLabels(movement: MovementCache, legs: Legs, labels: Labels, progress: Progress): PrunedLabels {
  const pruner = new Pruner(movement, legs, labels);
  for (let rank = 0; rank < legs.cells.length; rank++) {
    pruner.prune(rank, legs.cells[rank]);
    progress(rank / legs.cells.length);
  }
  return withoutUnused(labels, pruner.arrivals);
}

class Pruner {
  readonly arrivals: Uint8Array;
  /** For each subgoal, the headings after which some entry may still be of use. */
  private readonly liveHeadings: Uint16Array;
  private readonly headingsWithin: Uint16Array;
  /** By rank: the cheapest way from one cell to each of its hubs, which `reached` lists. */
  private readonly toHubs: Float64Array;
  private readonly reached: Int32Array;
  private readonly direct: DirectWays;
  private readonly list = new LegList();

  constructor(
    private readonly movement: MovementCache,
    private readonly legs: Legs,
    private readonly labels: Labels,
  ) {
    const count = labels.offsets.length >> 1;
    this.arrivals = new Uint8Array(labels.costs.length).fill(0xff);
    this.liveHeadings = new Uint16Array(count).fill(0xffff);
    this.direct = new DirectWays(movement);
    this.headingsWithin = headingsByMoves(movement);
    this.toHubs = new Float64Array(count).fill(Infinity);
    this.reached = new Int32Array(count);
  }

  prune(rank: number, cell: number): void {
    const { arrivals, toHubs, reached } = this;
    const { shape, moves, costRange } = this.movement;
    const { neighbours: hubs, costs } = this.labels;
    const [first, last] = [this.firstEntryOf(rank), this.firstEntryOf(rank - 1) - 1];
    let possible = 0;
    for (let sides = moves.legal[cell]; sides !== 0; sides &= sides - 1) {
      const arrival = opposite(firstOf(sides));
      const step = costRange.lowest * this.movement.lengthOf(arrival);
      const before = shape.neighbour(cell, firstOf(sides));
      const reachedCount = this.reachHubs(before);
      for (let entry = first; entry < last; entry++) {
        if (this.reachesBelow(before, hubs[entry], (step + costs[entry]) * SHORTER)) arrivals[entry] &= ~(1 << arrival);
      }
      for (let place = 0; place < reachedCount; place++) toHubs[reached[place]] = Infinity;
      possible |= 1 << arrival;
    }
    this.liveHeadings[rank] = 0;
    for (let entry = first; entry < last; entry++) {
      arrivals[entry] &= possible;
      this.liveHeadings[rank] |= this.headingsWithin[arrivals[entry]];
    }
  }

  private reachHubs(cell: number): number {
    const { list, toHubs, reached, liveHeadings } = this;
    const { neighbours: hubs, costs } = this.labels;
    let reachedCount = 0;
    list.count = 0;
    this.legs.leave(cell, list);
    for (let leg = 0; leg < list.count; leg++) {
      const rank = list.subgoals[leg];
      const end = this.firstEntryOf(rank - 1);
      // The last entry is the subgoal itself.
      const first = (liveHeadings[rank] >> list.headings[leg]) & 1 ? this.firstEntryOf(rank) : end - 1;
      for (let entry = first; entry < end; entry++) {
        const cost = list.costs[leg] + costs[entry];
        if (!(cost < toHubs[hubs[entry]])) continue;
        if (toHubs[hubs[entry]] === Infinity) reached[reachedCount++] = hubs[entry];
        toHubs[hubs[entry]] = cost;
      }
    }
    return reachedCount;
  }

  private reachesBelow(from: number, hub: number, limit: number): boolean {
    const { toHubs } = this;
    const { neighbours: hubs, costs } = this.labels;
    for (let entry = this.firstEntryOf(hub - 1) - 1, first = this.firstEntryOf(hub); entry >= first; entry--) {
      if (toHubs[hubs[entry]] + costs[entry] < limit) return true;
    }
    // Labels know only the ways that can bend at the hub.
    const to = this.legs.cells[hub];
    return this.direct.costBetween(from, to) < limit || this.direct.costBetween(to, from) < limit;
  }

  private firstEntryOf(rank: number): number {
    const { offsets } = this.labels;
    return offsets[offsets.length - 3 - 2 * rank];
  }
}

function withoutUnused(labels: Labels, arrivals: Uint8Array): PrunedLabels {
  const offsets = new Int32Array(labels.offsets.length);
  const kept = new Int32Array(arrivals.length);
  let count = 0;
  for (let list = 1; list < offsets.length; list += 2) {
    const first = count;
    const own = labels.offsets[list + 1] - 1;
    for (let entry = labels.offsets[list]; entry < own; entry++) if (arrivals[entry] !== 0) kept[count++] = entry;
    sortByArrival(kept.subarray(first, count), arrivals);
    kept[count++] = own;
    offsets[list] = first;
    offsets[list + 1] = count;
  }
  const select = <Values extends Uint8Array | Uint16Array | Int32Array | Float64Array>(values: Values): Values => {
    const selected = values.slice(0, count) as Values;
    for (let place = 0; place < count; place++) selected[place] = values[kept[place]];
    return selected;
  };
  const { neighbours, costs, firstArcs } = labels;
  return {
    labels: { offsets, neighbours: select(neighbours), costs: select(costs), firstArcs: select(firstArcs) },
    arrivals: select(arrivals),
  };
}

/** For each set of directions, the angle of their sum. */
const ANGLES = new Float64Array(256).map((_, directions) => {
  const sum = (steps: Int8Array): number =>
    steps.reduce((total, step, bit) => total + step * ((directions >> bit) & 1), 0);
  return Math.round(1000 * Math.atan2(sum(STEP_Y), sum(STEP_X)));
});

/** Round the compass from its widest gap, so that the entries which one heading needs lie together. */
function sortByArrival(entries: Int32Array, arrivals: Uint8Array): void {
  const angleAt = (place: number): number => ANGLES[arrivals[entries[place]]];
  entries.sort((one, other) => ANGLES[arrivals[one]] - ANGLES[arrivals[other]] || one - other);
  let first = 0;
  let widest = angleAt(0) + 2000 * Math.PI - angleAt(entries.length - 1);
  for (let place = 1; place < entries.length; place++) {
    if (angleAt(place) - angleAt(place - 1) > widest) [first, widest] = [place, angleAt(place) - angleAt(place - 1)];
  }
  const before = entries.slice(0, first);
  entries.copyWithin(0, first);
  entries.set(before, entries.length - first);
}
