import type { Frontier } from '../../core/frontier.js';
import type { TraceableExpander } from '../../core/trace.js';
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

  constructor(request: SearchRequest) {
    this.request = request;
    this.goal = request.goal;
    this.shape = request.view.shape;
    this.estimator = request.estimator;
    this.weight = request.settings.weight;
    this.priorityPerCost = request.limits.exhaustive ? Infinity : this.weight;
  }

  abstract expand(frontier: Frontier, entry: number): void;

  /** How wide OPEN's buckets should be, or 0 for a heap. */
  protected abstract fittingBucketWidth(): number;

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
