/**
 * Heuristics from positions. No edge costs less for its length than the cheapest one does, so any distance times that
 * rate is admissible and consistent, whatever the units of the costs and of the positions.
 */

import { NEVER_BUILT } from '../core/edit-log.js';
import { PointTree } from '../core/point-tree.js';
import type { HeuristicName } from '../core/types.js';
import type { Network } from './network.js';
import type { Terminal } from './router.js';

type Metric = (across: number, down: number) => number;

const METRICS: Readonly<Record<HeuristicName, Metric>> = {
  manhattan: (across, down) => across + down,
  octile: (across, down) => Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down),
  euclidean: (across, down) => Math.sqrt(across * across + down * down),
  chebyshev: (across, down) => Math.max(across, down),
  zero: () => 0,
};

export class Estimator {
  private readonly metric: Metric;
  private lowestRate = Infinity;
  private version = NEVER_BUILT;

  constructor(
    private readonly network: Network,
    name: HeuristicName,
  ) {
    this.metric = METRICS[name];
  }

  /** No edge costs less than this for each unit of its length. It is 0 where positions say nothing. */
  get rate(): number {
    const { edits, costs, positions } = this.network;
    if (positions && this.version !== edits.version) {
      if (!edits.replay(this.version, (edge) => this.allowFor(edge))) {
        this.lowestRate = Infinity;
        for (let edge = 0; edge < costs.length; edge++) this.allowFor(edge);
      }
      this.version = edits.version;
    }
    return this.lowestRate < Infinity ? this.lowestRate : 0;
  }

  distance(from: number, to: number): number {
    const { positions } = this.network;
    if (!positions) return 0;
    const across = Math.abs(positions[2 * from] - positions[2 * to]);
    return this.metric(across, Math.abs(positions[2 * from + 1] - positions[2 * to + 1]));
  }

  /** Measures from a node to the nearest target. */
  toNearest(targets: readonly Terminal[]): (from: number) => number {
    const { positions } = this.network;
    if (!positions) return () => 0;
    const points = targets.map(({ node }) => ({ x: positions[2 * node], y: positions[2 * node + 1] }));
    const tree = new PointTree(points, this.metric);
    return (from) => tree.distanceFrom(positions[2 * from], positions[2 * from + 1], Infinity);
  }

  private allowFor(edge: number): void {
    const { tails, heads, costs } = this.network;
    const rate = costs[edge] / this.distance(tails[edge], heads[edge]);
    if (rate < this.lowestRate) this.lowestRate = rate;
  }
}
