import type { AgentMap, Body, PathSearch } from '../map.js';

/** Beside a blocking unit, cells that are no more than this much further than the nearest will do. */
const RING_WIDTH = 0.5;

/** What an order asks the planner for. Units of one kind with the same order share it. */
export class Destination<Member> {
  users = 0;
  /** Those that wait for a route. */
  readonly waiting = new Set<Member>();

  constructor(
    readonly key: string | number,
    readonly map: AgentMap,
    readonly targets: readonly number[],
    readonly within: number,
    readonly closest: boolean,
  ) {}

  /** The cells at which a route may end. Some may be walls. */
  listGoals(): number[] {
    const { map, within } = this;
    return this.targets.flatMap((target) => this.ringOf(target) ?? map.geometry.cellsWithin(target, within));
  }

  beginSearch(body: Body, from: number): PathSearch {
    const { map, targets, within, closest } = this;
    if (!map.searchesBesideBlockers && targets.some((target) => this.ringOf(target)))
      return map.beginSearch(body, from, this.listGoals(), { within: 0, closest });
    return map.beginSearch(body, from, targets, { within, closest });
  }

  /** The target that a route to this cell reaches; undefined if it reaches none. */
  targetAt(end: number): number | undefined {
    const { map, targets } = this;
    const nearest = this.nearestTarget(end);
    if (this.distance(end, nearest) <= this.within) return nearest;
    return targets.find((target) => map.cellsAroundBlockers(target).includes(end));
  }

  nearestTarget(cell: number): number {
    return this.targets.reduce((best, next) => (this.distance(cell, next) < this.distance(cell, best) ? next : best));
  }

  distanceFrom(cell: number): number {
    return this.distance(cell, this.nearestTarget(cell));
  }

  private distance(from: number, to: number): number {
    return Math.sqrt(this.map.geometry.squaredDistance(from, to));
  }

  /** Where to stand if blocking units cover all that is in range of a target. A crowd may go further round them. */
  private ringOf(target: number): number[] | undefined {
    const ring = this.map.cellsAroundBlockers(target);
    const nearest = ring.reduce((least, cell) => Math.min(least, this.distance(cell, target)), Infinity);
    if (ring.length === 0 || nearest <= this.within) return undefined;
    const furthest = nearest + RING_WIDTH * (1 + Math.sqrt(Math.max(0, this.users - 1)));
    return ring.filter((cell) => this.distance(cell, target) <= furthest);
  }
}
