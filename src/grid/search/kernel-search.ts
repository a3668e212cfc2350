import { costCeiling, type Ending, type Search } from '../../core/search.js';
import type { Kernel } from '../kernel/kernel.js';
import { FOUND, NO_ROUTE, OUT_OF_ROOM, PAUSED } from '../kernel/protocol.js';
import type { JumpExpander } from './jump-expander.js';
import type { SearchRequest } from './request.js';

/** The kernel counts in 32 bits. */
const LARGEST_COUNT = 2 ** 30;

/**
 * The search that a `JumpExpander` would make, run by the map's kernel. A kernel holds one search at a time, so this
 * serves only queries that run to their end with no call to the user's code.
 */
export class KernelSearch implements Search {
  expanded = 0;
  generated = 0;
  cost = Infinity;
  /** Undefined if a larger one could not be had. The search is then void. */
  kernel: Kernel | undefined;

  constructor(
    private readonly request: SearchRequest,
    private readonly expander: JumpExpander,
  ) {
    this.kernel = this.begin();
  }

  run(expansions: number): Ending | undefined {
    const { view, limits } = this.request;
    const limit = Math.min(this.expanded + expansions, limits.maxExpansions, LARGEST_COUNT);
    // Between two runs, the query may have marked more cells than this search avoids.
    view.markAvoided();
    for (let { kernel } = this; kernel; kernel = this.kernel = this.begin()) {
      const ending = kernel.run(limit);
      if (ending === OUT_OF_ROOM) {
        view.movement.tables.requestLargerKernel();
        continue;
      }
      this.expanded = kernel.expandedCount();
      this.generated = kernel.generatedCount();
      if (ending === PAUSED) return this.expanded < limits.maxExpansions ? undefined : 'max-expansions';
      if (ending !== FOUND) return ending === NO_ROUTE ? 'no-route' : 'max-cost';
      this.cost = kernel.routeCost();
      return 'goal';
    }
    return undefined;
  }

  /** The kernel gives the route only once. */
  route(): number[] {
    const kernel = this.kernel as Kernel;
    const cells: number[] = [];
    for (let cell = kernel.retrace(); cell >= 0; cell = kernel.retrace()) cells.push(cell);
    return cells.reverse();
  }

  release(): void {}

  /** Answers the kernel, where its tables do not know the ways on from an entry. */
  waysOn(cell: number, arrival: number, entry: number): number {
    const links = this.expander.linksFrom(cell);
    for (let link = 0; links && link < links.count; link++) {
      const next = links.nodes[link];
      this.kernel?.offer(entry, next, links.costs[link], this.request.estimator.atCell(next));
    }
    return this.expander.waysOn(cell, arrival);
  }

  private begin(): Kernel | undefined {
    const { request, expander } = this;
    const { view, start, goal, estimator, limits } = request;
    const { tables, costRange } = view.movement;
    const { landmarks } = estimator;
    const avoids = view.markAvoided();
    tables.reserve();
    tables.search = this;
    tables.kernel?.begin(
      start,
      goal,
      avoids,
      expander.prunesTerrain,
      Math.min(tables.searchesSinceEdit++, LARGEST_COUNT),
      costRange.isUniform ? costRange.lowest : 0,
      expander.bucketWidth,
      estimator.atCell(start),
      costCeiling(limits.maxCost),
      estimator.perSum,
      estimator.perDifference,
      landmarks ? 1 / landmarks.scale : 0,
      landmarks?.skipped ?? -1,
    );
    view.avoided?.every((cell) => tables.kernel?.watch(cell));
    for (const box of estimator.shortcuts)
      tables.kernel?.addShortcut(box.left, box.right, box.top, box.bottom, box.rest);
    return tables.kernel;
  }
}
