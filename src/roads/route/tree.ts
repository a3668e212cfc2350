/** Dijkstra's algorithm from one place, which adds up the length and time of each cheapest route as it goes. */
import { BinaryHeap } from '../../core/binary-heap.js';
import type { Terminal } from '../../graph/router.js';
import { turnCost } from '../build/edge-costs.js';
import { isEmpty, type LaneSection, laneOf } from '../build/links.js';
import type { RoadData } from '../build/road-data.js';

export interface LaneTerminal extends Terminal {
  readonly section: LaneSection;
}

/** The cheapest way onto a lane, with the turn onto it. */
export interface Arrival {
  readonly cost: number;
  readonly distance: number;
  readonly duration: number;
}

export class RouteTree {
  /** By node. */
  private readonly costs: Float64Array;
  private readonly distances: Float64Array;
  private readonly durations: Float64Array;
  /** The last lane travelled, or -1. */
  private readonly lanes: Int32Array;
  private readonly laneLengths: Float64Array;
  private readonly laneDurations: Float64Array;

  constructor(
    private readonly data: RoadData,
    private readonly edgeLanes: Int32Array,
  ) {
    const { graph, links } = data;
    this.costs = new Float64Array(graph.nodeCount);
    this.distances = new Float64Array(graph.nodeCount);
    this.durations = new Float64Array(graph.nodeCount);
    this.lanes = new Int32Array(graph.nodeCount);
    this.laneLengths = new Float64Array(2 * links.count);
    this.laneDurations = new Float64Array(2 * links.count);
    for (let lane = 0; lane < 2 * links.count; lane++) {
      const section = links.section(lane);
      this.laneLengths[lane] = links.lengthOf(section);
      this.laneDurations[lane] = links.durationOf(section);
    }
  }

  /** Searches until every route that is still open has taken more than `maxDuration`. */
  grow(exits: readonly LaneTerminal[], maxDuration: number = Infinity): void {
    const { costs, distances, durations, lanes, edgeLanes, data } = this;
    const { offsets, neighbours, costs: arcCosts, edges } = data.graph.network.outgoing;
    const isOpen = new Uint8Array(costs.length);
    const heap = new BinaryHeap();
    let openInTime = 0;
    const reach = (node: number, cost: number, distance: number, duration: number, lane: number): void => {
      openInTime += Number(duration <= maxDuration) - Number(isOpen[node] === 1 && durations[node] <= maxDuration);
      isOpen[node] = 1;
      costs[node] = cost;
      distances[node] = distance;
      durations[node] = duration;
      lanes[node] = lane;
      heap.push(node, cost);
    };
    costs.fill(Infinity);
    for (const { node, cost, section } of exits) {
      const lane = isEmpty(section) ? -1 : laneOf(section);
      if (cost < costs[node]) reach(node, cost, data.links.lengthOf(section), data.links.durationOf(section), lane);
    }
    while (openInTime > 0) {
      const node = heap.pop();
      if (!isOpen[node]) continue;
      isOpen[node] = 0;
      openInTime -= Number(durations[node] <= maxDuration);
      for (let arc = offsets[node]; arc < offsets[node + 1]; arc++) {
        const cost = costs[node] + arcCosts[arc];
        if (!(cost < costs[neighbours[arc]])) continue;
        const lane = edgeLanes[edges[arc]];
        const duration = durations[node] + this.delayAt(node, lane) + this.laneDurations[lane];
        reach(neighbours[arc], cost, distances[node] + this.laneLengths[lane], duration, lane);
      }
    }
  }

  /** With `stopsThere`, the route ends at the junction, so the turn takes no time. */
  onto(lane: number, stopsThere: boolean = false): Arrival | undefined {
    const { links, firstEdges, graph, detail, zonePenalty } = this.data;
    let best = -1;
    let cost = Infinity;
    for (let edge = firstEdges[lane]; edge < firstEdges[lane + 1]; edge++) {
      const node = graph.network.tails[edge];
      const turn = detail ? turnCost(links, detail.turns, detail.nodeLanes[node], lane, zonePenalty) : 0;
      if (this.costs[node] + turn >= cost) continue;
      best = node;
      cost = this.costs[node] + turn;
    }
    if (best < 0) return undefined;
    const duration = this.durations[best] + (stopsThere ? 0 : this.delayAt(best, lane));
    return { cost, distance: this.distances[best], duration };
  }

  private delayAt(node: number, next: number): number {
    return this.lanes[node] < 0 ? 0 : (this.data.detail?.turns.delay(this.lanes[node], next) ?? 0);
  }
}
