import type { Frontier } from '../../core/frontier.js';
import type { TraceableExpander } from '../../core/trace.js';
import { Steps } from '../../search/problem.js';
import type { Shape } from '../map/shape.js';
import type { Estimator } from './estimator.js';
import type { SearchRequest } from './request.js';

/** What the A* variants whose nodes are cells have in common. */
export abstract class CellExpander implements TraceableExpander {
  readonly goal: number;
  readonly priorityPerCost: number;
  protected readonly defersFarEntries: boolean = false;
  protected readonly request: SearchRequest;
  protected readonly shape: Shape;
  protected readonly estimator: Estimator;
  protected readonly weight: number;
  protected readonly hasLinks: boolean;

  constructor(request: SearchRequest) {
    this.request = request;
    this.goal = request.goal;
    this.shape = request.view.shape;
    this.estimator = request.estimator;
    this.weight = request.settings.weight;
    this.hasLinks = request.view.hasLinks;
    this.priorityPerCost = request.limits.exhaustive ? Infinity : this.weight;
  }

  abstract expand(frontier: Frontier, entry: number): void;

  /** How wide OPEN's buckets should be, or 0 for a heap. */
  protected abstract fittingBucketWidth(): number;

  /** The route as cells, each joined to the next by a straight run of steps or, at any angle, a segment. */
  cornersOf(route: number[]): number[] {
    return route;
  }

  /** What this search would pay to go from a node to its child without a link. Undefined if that is a single step. */
  costOnFoot?(from: number, to: number): number;

  /** The links from a cell. Most have none. */
  linksFrom(cell: number): Steps | undefined {
    const { view } = this.request;
    const ways = view.linksAt(cell);
    if (ways === 0) return undefined;
    const links = new Steps();
    view.stepsFrom(cell, links, ways);
    return links;
  }

  /** Queues the far end of each link from an entry, and says whether its cell is at a portal or a seam. */
  protected followLinks(frontier: Frontier, entry: number): boolean {
    const links = this.linksFrom(frontier.nodes[entry]);
    for (let link = 0; links && link < links.count; link++) {
      const next = links.nodes[link];
      const cost = frontier.costs[entry] + links.costs[link];
      if (frontier.improves(next, cost))
        frontier.add(next, entry, cost, cost + this.weight * this.estimator.atCell(next));
    }
    return links !== undefined;
  }

  isGoal(cell: number): boolean {
    return this.request.isTarget(cell);
  }

  /** 0 for a heap. Buckets need priorities that never fall, and costs whose reciprocals and sums are finite. */
  get bucketWidth(): number {
    const { settings, trace } = this.request;
    const width = settings.isConsistent && this.weight === 1 && !trace ? this.fittingBucketWidth() : 0;
    return width > 1e-100 && width < 1e100 ? width : 0;
  }

  seed(frontier: Frontier): void {
    const { start } = this.request;
    const { bucketWidth } = this;
    const priority = this.weight * this.estimator.atCell(start);
    if (bucketWidth > 0) frontier.useBuckets(bucketWidth, priority, this.defersFarEntries);
    frontier.add(start, -1, 0, priority);
  }

  scoresOf(frontier: Frontier, entry: number): { h: number; f: number } {
    return { h: this.estimator.atCell(frontier.nodes[entry]), f: frontier.priorities[entry] };
  }
}
