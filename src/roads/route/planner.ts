/**
 * Finds paths between snapped points. A point part-way along a link leaves by the end of each of its open lanes, at the
 * cost of getting there, so one search of the junctions' graph finds the best of them all.
 */
import type { SearchStats } from '../../core/types.js';
import type { Router, RouteOptions as SearchOptions } from '../../graph/router.js';
import { turnCost, withoutPenalties } from '../build/edge-costs.js';
import { MAIN, TINY } from '../build/islands.js';
import { comesBefore, isEmpty, type LaneSection, type LinkPoint } from '../build/links.js';
import type { RoadData } from '../build/road-data.js';
import type { SnappedPoint } from '../build/snapper.js';
import type { Position } from '../types.js';
import { type LaneTerminal, RouteTree } from './tree.js';

/** How many metres further than a tiny island the main network may be, and still be taken instead. */
const MAIN_NETWORK_RANGE = 500;

/** In metres from a ferry's line. */
const ON_BOARD = 1;

/** With no route, its cost is Infinity. */
export interface LanePath {
  readonly cost: number;
  readonly sections: readonly LaneSection[];
}

/** A point, and its row or column in the router's matrix. */
type NumberedPoint = { readonly point: SnappedPoint; readonly index: number };

const NO_PATH: LanePath = { cost: Infinity, sections: [] };

export class Planner {
  private routeTree: RouteTree | undefined;
  /** The lane that each edge leads onto. */
  private readonly edgeLanes: Int32Array;

  constructor(
    readonly data: RoadData,
    private readonly router: Router,
  ) {
    const { firstEdges, graph } = data;
    this.edgeLanes = new Int32Array(graph.edgeCount);
    for (let lane = 0; lane + 1 < firstEdges.length; lane++) {
      for (let edge = firstEdges[lane]; edge < firstEdges[lane + 1]; edge++) this.edgeLanes[edge] = lane;
    }
  }

  get tree(): RouteTree {
    this.routeTree ??= new RouteTree(this.data, this.edgeLanes);
    return this.routeTree;
  }

  /** The nearest point within reach and, if that is on a tiny island, the main network's nearest to fall back on. */
  snapCandidates(position: Position, reach: number): SnappedPoint[] {
    const { snapper, islandKinds, links } = this.data;
    const nearest = this.nearestAshore(position, reach);
    if (!nearest) return [];
    if (nearest.places.some(({ link }) => islandKinds[link] !== TINY)) return [nearest];
    const mainReach = Math.min(reach, nearest.distance + MAIN_NETWORK_RANGE);
    const main = snapper.nearest(position, mainReach, (link) => islandKinds[link] === MAIN && !links.isFerry(link));
    return main ? [nearest, main] : [nearest];
  }

  /** Nobody boards a ferry that passes by, so its line counts only for a position that is on it, or near no road. */
  private nearestAshore(position: Position, reach: number): SnappedPoint | undefined {
    const { snapper, links } = this.data;
    const nearest = snapper.nearest(position, reach);
    if (!nearest || nearest.distance < ON_BOARD || !nearest.places.every(({ link }) => links.isFerry(link)))
      return nearest;
    return snapper.nearest(position, reach, (link) => !links.isFerry(link)) ?? nearest;
  }

  areJoined(from: SnappedPoint, to: SnappedPoint): boolean {
    const { components } = this.data;
    return from.places.some((start) => to.places.some((goal) => components[start.link] === components[goal.link]));
  }

  findPath(from: SnappedPoint, to: SnappedPoint, options: SearchOptions): LanePath & { readonly stats: SearchStats } {
    const { links, zonePenalty } = this.data;
    const [exits, entries] = [this.exitsFrom(from), this.entriesTo(to)];
    const { cost, edges, source, target, stats } = this.router.route(exits, entries, options);
    const direct = this.withinOneLink(from, to);
    if (direct.cost <= cost) return { ...direct, stats };
    const { edgeLanes } = this;
    const [first, last] = [exits[source].section, entries[target].section];
    // An end at a junction may lie on a lane that is not travelled at all, and no turn is made from or onto that.
    const sections = isEmpty(first) ? [] : [first];
    for (const edge of edges) sections.push(links.section(edgeLanes[edge]));
    if (sections.length === 0 || !isEmpty(last)) sections.push(last);
    return { cost: withoutPenalties(cost, zonePenalty), sections, stats };
  }

  /** Each start and goal is a list from `snapCandidates`. As for a route, the first pair that has a path counts. */
  costs(starts: readonly (readonly SnappedPoint[])[], goals: readonly (readonly SnappedPoint[])[]): number[][] {
    const exits = starts.flat().map((point) => this.exitsFrom(point));
    const entries = goals.flat().map((point) => this.entriesTo(point));
    const costs = this.router.matrix(exits, entries);
    const costBetween = (rows: NumberedPoint[], columns: NumberedPoint[]): number => {
      for (const row of rows) {
        for (const column of columns) {
          const viaJunctions = costs[row.index * entries.length + column.index];
          const cost = Math.min(viaJunctions, this.withinOneLink(row.point, column.point).cost);
          if (cost < Infinity) return withoutPenalties(cost, this.data.zonePenalty);
        }
      }
      return Infinity;
    };
    const numberedGoals = numbered(goals);
    return numbered(starts).map((rows) => numberedGoals.map((columns) => costBetween(rows, columns)));
  }

  exitsFrom(point: SnappedPoint): LaneTerminal[] {
    const { links, laneEnds } = this.data;
    const exits: LaneTerminal[] = [];
    for (const { lane, place } of this.openLanesAt(point)) {
      const section = links.section(lane, place);
      const cost = links.costOf(section);
      if (cost < Infinity) exits.push({ node: laneEnds[lane], cost, section });
    }
    return exits;
  }

  entriesTo(point: SnappedPoint): LaneTerminal[] {
    const { links, firstEdges, graph, detail, zonePenalty } = this.data;
    const entries: LaneTerminal[] = [];
    for (const { lane, place } of this.openLanesAt(point)) {
      const section = links.section(lane, undefined, place);
      const cost = links.costOf(section);
      for (let edge = firstEdges[lane]; edge < firstEdges[lane + 1] && cost < Infinity; edge++) {
        const node = graph.network.tails[edge];
        const turn = detail ? turnCost(links, detail.turns, detail.nodeLanes[node], lane, zonePenalty) : 0;
        entries.push({ node, cost: turn + cost, section });
      }
    }
    return entries;
  }

  /** The best way that passes no junction. */
  withinOneLink(from: SnappedPoint, to: SnappedPoint): LanePath {
    const { links } = this.data;
    let best = NO_PATH;
    for (const start of from.places) {
      for (const goal of to.places) {
        if (start.link !== goal.link) continue;
        for (const lane of [2 * start.link, 2 * start.link + 1]) {
          if (!links.isOpen(lane) || (lane & 1 ? comesBefore(start, goal) : comesBefore(goal, start))) continue;
          const section = links.section(lane, start, goal);
          const cost = links.costOf(section);
          if (cost < best.cost) best = { cost, sections: [section] };
        }
      }
    }
    return best;
  }

  openLanesAt({ places }: SnappedPoint): { lane: number; place: LinkPoint }[] {
    const lanes = [];
    for (const place of places) lanes.push({ lane: 2 * place.link, place }, { lane: 2 * place.link + 1, place });
    return lanes.filter(({ lane }) => this.data.laneEnds[lane] >= 0);
  }
}

function numbered(lists: readonly (readonly SnappedPoint[])[]): NumberedPoint[][] {
  let index = 0;
  return lists.map((points) => points.map((point) => ({ point, index: index++ })));
}
