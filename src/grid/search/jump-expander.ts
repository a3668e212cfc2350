/** Jump point search on the shared loop. `JumpScanner` lists each node's jumps, and this prices and queues them. */
import type { Frontier } from '../../core/frontier.js';
import { landings, lengths, UNKNOWN } from '../jumps/layout.js';
import { CellExpander } from './cell-expander.js';

/** Past this ratio of highest to lowest cost, entries would go round the ring of buckets too many times. */
const WIDEST_COST_RATIO = 4096;

export class JumpExpander extends CellExpander {
  private readonly table = this.request.view.movement.jumps;
  private readonly callsUser = typeof this.request.settings.heuristic === 'function';
  private readonly goals = this.request.targets.map((cell) => this.shape.pointOf(cell));
  readonly prunesTerrain = this.table.prunesTerrain;
  protected override readonly defersFarEntries = true;

  expand(frontier: Frontier, entry: number): void {
    const { view } = this.request;
    const { goals } = this;
    const { stride } = this.shape;
    const from = frontier.nodes[entry];
    // The scanner's coordinates count the border, which is one cell wide.
    const y = (from / stride) | 0;
    const x = from - y * stride;
    const avoids = view.markAvoided();
    const { scanner } = this.table;
    scanner.configure(avoids, this.prunesTerrain);
    const arrival = entry === 0 ? -1 : frontier.tags[entry];
    let ways = arrival < 0 ? UNKNOWN : scanner.waysOn(from, arrival);
    if (ways === UNKNOWN) ways = this.waysOn(from, arrival);
    let count = scanner.listJumps(from, x, y, ways);
    for (let index = 0; index < goals.length; index++) {
      count = scanner.listGoal(count, from, goals[index].x + 1 - x, goals[index].y + 1 - y, ways);
    }
    // A user's heuristic may itself search, which would overwrite the lists.
    const jumpLandings = this.callsUser ? landings.slice(0, count) : landings;
    const jumpLengths = this.callsUser ? lengths.slice(0, count) : lengths;
    const { costs } = view.movement.terrain;
    const costSoFar = frontier.costs[entry];
    for (let jump = 0; jump < count; jump++) {
      const cell = jumpLandings[jump] >> 3;
      // A jump ends where the terrain changes, so every cell that it enters costs what the last one does.
      const cost = costSoFar + jumpLengths[jump] * (costs === undefined ? 1 : costs[cell]);
      if (!frontier.improves(cell, cost)) continue;
      const row = (cell / stride) | 0;
      const added = frontier.add(
        cell,
        entry,
        cost,
        cost + this.weight * this.estimator.at(cell - row * stride - 1, row - 1),
      );
      frontier.tags[added] = jumpLandings[jump] & 7;
    }
  }

  /** The ways on where the scanner does not know them. At the start, `arrival` is -1. */
  waysOn(cell: number, arrival: number): number {
    const { view } = this.request;
    return arrival < 0 || view.hiddenFrom(cell) !== 0 ? view.exits(cell) : this.table.priceWays(cell, arrival);
  }

  /** The route with the corner put back wherever a jump was a walk and then a scan. */
  cornersOf(route: readonly number[]): number[] {
    const { shape } = this;
    const isFourWay = this.request.view.movement.diagonal === 'never';
    const corners = [route[0]];
    for (let index = 1; index < route.length; index++) {
      const from = route[index - 1];
      const down = shape.yOf(route[index]) - shape.yOf(from);
      const across = route[index] - from - Math.imul(down, shape.stride);
      const walked = isFourWay ? Math.abs(down) : Math.min(Math.abs(across), Math.abs(down));
      const corner = from + Math.imul(walked, Math.sign(down) * shape.stride + (isFourWay ? 0 : Math.sign(across)));
      if (corner !== from && corner !== route[index]) corners.push(corner);
      corners.push(route[index]);
    }
    return corners;
  }

  protected fittingBucketWidth(): number {
    const { lowest, highest } = this.request.view.movement.costRange;
    return highest > lowest * WIDEST_COST_RATIO ? 0 : lowest / 4;
  }
}
