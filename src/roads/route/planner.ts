/**
 * Plans between spots on a network. A spot part-way along a link leaves by the end of each of its open lanes, at the
 * cost of getting there, so one search of the junctions' graph finds the best of them all.
 */
import type { SearchStats } from '../../core/types.js';
import type { Router, RouteOptions as SearchOptions, Terminal } from '../../graph/router.js';
import { MAIN, TINY } from '../build/islands.js';
import { comesBefore, type Place, type Stretch } from '../build/links.js';
import type { Layout } from '../build/road-data.js';
import type { Spot } from '../build/snapper.js';
import { lastAtMost } from '../columns.js';
import type { Position } from '../types.js';

/** How many metres further than a tiny island the main network may be, and still be taken instead. */
const MAIN_IS_NEAR = 500;

interface Access extends Terminal {
  readonly stretch: Stretch;
}

/** With no route, its cost is Infinity. */
export interface Plan {
  readonly cost: number;
  readonly stretches: readonly Stretch[];
}

const NO_PLAN: Plan = { cost: Infinity, stretches: [] };

export class Planner {
  constructor(
    private readonly layout: Layout,
    private readonly router: Router,
  ) {}

  /** The nearest spot within reach and, if that is on a tiny island, the main network's nearest to fall back on. */
  spotsNear(position: Position, reach: number): Spot[] {
    const { snapper, standings } = this.layout;
    const nearest = snapper.nearest(position, reach);
    if (!nearest) return [];
    if (nearest.places.some(({ link }) => standings[link] !== TINY)) return [nearest];
    const mainReach = Math.min(reach, nearest.distance + MAIN_IS_NEAR);
    const main = snapper.nearest(position, mainReach, (link) => standings[link] === MAIN);
    return main ? [nearest, main] : [nearest];
  }

  areJoined(from: Spot, to: Spot): boolean {
    const { pieces } = this.layout;
    return from.places.some((start) => to.places.some((goal) => pieces[start.link] === pieces[goal.link]));
  }

  plan(from: Spot, to: Spot, options: SearchOptions): Plan & { readonly stats: SearchStats } {
    const { links, firstEdges } = this.layout;
    const [exits, entries] = [this.exitsFrom(from), this.entriesTo(to)];
    const { cost, edges, source, target, stats } = this.router.route(exits, entries, options);
    const direct = this.withinOneLink(from, to);
    if (direct.cost <= cost) return { ...direct, stats };
    const between = edges.map((edge) => links.stretch(lastAtMost(firstEdges, edge)));
    return { cost, stretches: [exits[source].stretch, ...between, entries[target].stretch], stats };
  }

  /** Each start and goal is a list from `spotsNear`. As for a route, the first pair of spots that has a way counts. */
  costs(starts: readonly (readonly Spot[])[], goals: readonly (readonly Spot[])[]): number[][] {
    const exits = starts.flat().map((spot) => this.exitsFrom(spot));
    const entries = goals.flat().map((spot) => this.entriesTo(spot));
    const costs = this.router.matrix(exits, entries);
    const [firstRows, firstColumns] = [offsetsOf(starts), offsetsOf(goals)];
    const costBetween = (start: number, goal: number): number => {
      for (let row = 0; row < starts[start].length; row++) {
        for (let column = 0; column < goals[goal].length; column++) {
          const cell = (firstRows[start] + row) * entries.length + firstColumns[goal] + column;
          const cost = Math.min(costs[cell], this.withinOneLink(starts[start][row], goals[goal][column]).cost);
          if (cost < Infinity) return cost;
        }
      }
      return Infinity;
    };
    return starts.map((_, start) => goals.map((__, goal) => costBetween(start, goal)));
  }

  private exitsFrom({ places }: Spot): Access[] {
    const { links, firstEdges, graph } = this.layout;
    const exits: Access[] = [];
    for (const place of places) {
      for (const lane of this.openLanes(place)) {
        const stretch = links.stretch(lane, place);
        exits.push({ node: graph.network.heads[firstEdges[lane]], cost: links.costOf(stretch), stretch });
      }
    }
    return exits;
  }

  private entriesTo({ places }: Spot): Access[] {
    const { links, firstEdges, graph } = this.layout;
    const entries: Access[] = [];
    for (const place of places) {
      for (const lane of this.openLanes(place)) {
        const stretch = links.stretch(lane, undefined, place);
        const cost = links.costOf(stretch);
        for (let edge = firstEdges[lane]; edge < firstEdges[lane + 1]; edge++) {
          entries.push({ node: graph.network.tails[edge], cost, stretch });
        }
      }
    }
    return entries;
  }

  /** The best way that passes no junction. */
  private withinOneLink(from: Spot, to: Spot): Plan {
    const { links } = this.layout;
    let best = NO_PLAN;
    for (const start of from.places) {
      for (const goal of to.places) {
        if (start.link !== goal.link) continue;
        for (const lane of this.openLanes(start)) {
          if (lane & 1 ? comesBefore(start, goal) : comesBefore(goal, start)) continue;
          const stretch = links.stretch(lane, start, goal);
          const cost = links.costOf(stretch);
          if (cost < best.cost) best = { cost, stretches: [stretch] };
        }
      }
    }
    return best;
  }

  private openLanes({ link }: Place): number[] {
    return [2 * link, 2 * link + 1].filter((lane) => this.layout.links.isOpen(lane));
  }
}

/** Where each list begins when they are laid end to end. */
function offsetsOf(lists: readonly (readonly Spot[])[]): number[] {
  const offsets = [0];
  for (const list of lists) offsets.push(offsets[offsets.length - 1] + list.length);
  return offsets;
}
