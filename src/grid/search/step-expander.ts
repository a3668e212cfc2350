import type { Frontier } from '../../core/frontier.js';
import { HIGHEST_DIAGONAL_COST_TO_PRUNE, Pruning } from '../jumps/pruning.js';
import { firstOf, STEP_X, STEP_Y } from '../map/directions.js';
import { CellExpander } from './cell-expander.js';

/** Past this ratio of highest to lowest cost, buckets would be too coarse for the cheap steps. */
const WIDEST_COST_RATIO = 128;

/** A* over square cells, a step at a time. */
export class StepExpander extends CellExpander {
  /** A weighted search keeps its bound without reopening, if the heuristic is consistent. */
  private readonly reopens = this.weight === 1 || !this.request.settings.isConsistent;

  /** On uniform ground most steps repeat what the cell before offered, and need not be tried. */
  private readonly pruning =
    this.reopens &&
    this.request.view.movement.diagonalCost <= HIGHEST_DIAGONAL_COST_TO_PRUNE &&
    this.request.view.movement.costRange.isUniform &&
    this.request.view.isRegular
      ? Pruning.of(this.request.view.movement)
      : undefined;

  expand(frontier: Frontier, entry: number): void {
    const { shape, estimator, weight, pruning } = this;
    const { view } = this.request;
    const { terrain, moves, diagonalCost } = view.movement;
    const { costs } = terrain;
    const { offsets } = shape;
    const cell = frontier.nodes[entry];
    const costSoFar = frontier.costs[entry];
    const y = shape.yOf(cell);
    const x = cell - shape.cellAt(0, y);
    const isLinked = this.hasLinks && this.followLinks(frontier, entry);
    const exits =
      pruning && entry > 0 && !isLinked
        ? pruning.ways[(frontier.tags[entry] << 8) | pruning.surroundingsOf(terrain, cell, moves.legal[cell])]
        : view.exits(cell) & ~shape.seamAt(cell);
    for (let rest = exits; rest !== 0; rest &= rest - 1) {
      const direction = firstOf(rest);
      const next = cell + offsets[direction];
      const cost = costSoFar + (costs === undefined ? 1 : costs[next]) * (direction < 4 ? 1 : diagonalCost);
      if (frontier.improves(next, cost) && (this.reopens || !frontier.isClosed(next))) {
        const estimate = estimator.at(x + STEP_X[direction], y + STEP_Y[direction]);
        const added = frontier.add(next, entry, cost, cost + weight * estimate);
        frontier.tags[added] = direction;
      }
    }
  }

  protected fittingBucketWidth(): number {
    const { lowest, highest } = this.request.view.movement.costRange;
    return highest > lowest * WIDEST_COST_RATIO ? 0 : Math.max(lowest / 32, highest / 256);
  }
}
