import type { Searchable } from '../../core/engine.js';
import { checkOptions, MOVEMENT_RULES } from '../../core/options.js';
import { runWithin } from '../../core/slices.js';
import type { Budget, MovementOptions, Point, SearchStats } from '../../core/types.js';
import { CostField } from './cost-field.js';
import { movementFor } from './movement-for.js';

/** The way from every cell to the cheapest of some goals, always on the map as it is now. */
export interface FlowField {
  /** The cost to the cheapest goal; `Infinity` on a wall or with no route. */
  costAt(x: number, y: number): number;
  /** The next cell; undefined at a goal or with no route. */
  next(x: number, y: number): Point | undefined;
  /**
   * Builds or repairs a slice of the field, and says whether all of it is up to date. This is never needed: `costAt`
   * and `next` do whatever work their cell is still waiting for.
   */
  advance(budget?: Budget): boolean;
  /** The work done so far, repairs included. */
  readonly stats: SearchStats;
}

const EXPANSIONS_BETWEEN_CHECKS = 16;

/**
 * Makes one field for any number of units with the same goals. It is built as it is read, or by `advance`. Goals on
 * walls are skipped until they open. A field takes 17 bytes a cell.
 */
export function flowField(
  map: Searchable<Point>,
  goals: Point | readonly Point[],
  options: MovementOptions = {},
): FlowField {
  checkOptions(options, MOVEMENT_RULES, 'flowField');
  const movement = movementFor(map, options, 'flowField');
  const cells = [goals].flat().map((goal) => movement.shape.checkedPoint(goal, 'goal'));
  return new LazyField(new CostField(movement, cells));
}

class LazyField implements FlowField {
  constructor(private readonly field: CostField) {}

  get stats(): SearchStats {
    return { expanded: this.field.expanded, generated: this.field.generated };
  }

  costAt(x: number, y: number): number {
    return this.field.costs[this.settledCell(x, y)];
  }

  next(x: number, y: number): Point | undefined {
    const next = this.field.nextOf(this.settledCell(x, y));
    return next < 0 ? undefined : this.field.movement.shape.pointOf(next);
  }

  advance(budget: Budget = {}): boolean {
    this.field.catchUp();
    return runWithin(budget, this.field);
  }

  private settledCell(x: number, y: number): number {
    const { field } = this;
    const cell = field.movement.shape.checkedCell(x, y, 'point');
    field.catchUp();
    while (!field.isSettled(cell)) field.run(EXPANSIONS_BETWEEN_CHECKS);
    return cell;
  }
}
