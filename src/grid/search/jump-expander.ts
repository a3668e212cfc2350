/** Jump point search on the shared loop. `JumpScanner` lists each node's jumps, and this prices and queues them. */
import type { Frontier } from '../../core/frontier.js';
import type { Point } from '../../core/types.js';
import { JumpTable } from '../jumps/jump-table.js';
import { landings, lengths, UNKNOWN } from '../jumps/layout.js';
import { CellExpander } from './cell-expander.js';

/**
 * Past these ratios to the lowest cost, entries would go round the ring of buckets too many times. The second is for
 * the cost at the query's ends, which stands for the ground that it will cross.
 */
const WIDEST_COST_RATIO = 4096;
const WIDEST_RATIO_AT_ENDS = 16;
const WIDEST_RATIO_OF_PORTALS = 2 ** 16;

export class JumpExpander extends CellExpander {
  private readonly table = JumpTable.of(this.request.view.movement);
  private readonly callsUser = typeof this.request.settings.heuristic === 'function';
  private goals: Point[] | undefined = undefined;
  readonly prunesTerrain = this.table.prunesTerrain;
  protected override readonly defersFarEntries = true;

  expand(frontier: Frontier, entry: number): void {
    const { view } = this.request;
    const goals = this.goals ?? this.listGoals();
    if (this.hasLinks) this.followLinks(frontier, entry);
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
    const takesEveryWay = arrival < 0 || view.hiddenFrom(cell) !== 0 || view.linksAt(cell) !== 0;
    return takesEveryWay ? view.exits(cell) & ~view.shape.seamAt(cell) : this.table.priceWays(cell, arrival);
  }

  override costOnFoot(from: number, to: number): number {
    const { view } = this.request;
    const [, corner] = this.cornersOf([from, to]);
    return view.costOfRun(from, corner) + view.costOfRun(corner, to);
  }

  /** The route with the corner put back wherever a jump was a walk and then a scan. */
  override cornersOf(route: readonly number[]): number[] {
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
    const { view, start, targets } = this.request;
    const { terrain, costRange } = view.movement;
    const { lowest, highest } = costRange;
    const atEnds = Math.min(terrain.costAt(start), terrain.costAt(targets[0]));
    const byPortals = (terrain.portals?.highestCost ?? 0) / WIDEST_RATIO_OF_PORTALS;
    return Math.max(highest / WIDEST_COST_RATIO, atEnds / WIDEST_RATIO_AT_ENDS, byPortals) > lowest ? 0 : lowest / 4;
  }

  private listGoals(): Point[] {
    this.goals = this.request.targets.map((cell) => this.shape.pointOf(cell));
    return this.goals;
  }
}
