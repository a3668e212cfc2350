import type { Searchable } from '../../core/engine.js';
import { describe, WayfastError } from '../../core/errors.js';
import { checkOptions, isObject, MOVEMENT_RULES, type Rules } from '../../core/options.js';
import { runWithin } from '../../core/slices.js';
import type { Budget, MovementOptions, Point, SearchStats } from '../../core/types.js';
import { CostField } from './cost-field.js';
import { movementFor } from './movement-for.js';

/** The way from every cell to the cheapest of some goals, always on the map as it is now. */
export interface FlowField {
  /** The cost to the cheapest goal, with that goal's own cost; `Infinity` on a wall or with no route. */
  costAt(x: number, y: number): number;
  /** The next cell, which may be a portal's exit; undefined at the cheapest goal or with no route. */
  next(x: number, y: number): Point | undefined;
  /**
   * Builds or repairs a slice of the field, and says whether all of it is up to date. This is never needed: `costAt`
   * and `next` do whatever work their cell is still waiting for.
   */
  advance(budget?: Budget): boolean;
  /** The work done so far, repairs included. */
  readonly stats: SearchStats;
}

/** The options of `flowField`. */
export interface FlowFieldOptions extends MovementOptions {
  /**
   * A finite number for each goal, added to the cost of reaching it. It may be below 0. A route passes over one goal if
   * another is cheaper in all. Costs hold about 12 digits, so a step is lost beside a number 10^12 times as large.
   * Default 0 for each.
   */
  readonly goalCosts?: ArrayLike<number> | undefined;
}

const FIELD_RULES: Rules = {
  ...MOVEMENT_RULES,
  goalCosts: [(costs) => isObject(costs) && 'length' in costs, 'an array of numbers'],
};
const EXPANSIONS_BETWEEN_CHECKS = 16;

/**
 * Makes one field for any number of units with the same goals. It is built as it is read, or by `advance`. Goals on
 * walls are skipped until they open. A field takes 17 bytes a cell.
 */
export function flowField(
  map: Searchable<Point>,
  goals: Point | readonly Point[],
  options: FlowFieldOptions = {},
): FlowField {
  checkOptions(options, FIELD_RULES, 'flowField');
  const movement = movementFor(map, options, 'flowField');
  const cells = [goals].flat().map((goal) => movement.shape.checkedPoint(goal, 'goal'));
  const goalCosts = options.goalCosts && checkedGoalCosts(options.goalCosts, cells.length);
  return new LazyField(new CostField(movement, cells, goalCosts));
}

function checkedGoalCosts(given: ArrayLike<number>, goalCount: number): number[] {
  const refusal = (message: string, value: unknown): WayfastError =>
    new WayfastError('invalid-option', message, { details: { option: 'goalCosts', value } });
  if (given.length !== goalCount) {
    throw refusal(
      `goalCosts has a length of ${describe(given.length)}. Give one cost for each of the ${goalCount} goals.`,
      given,
    );
  }
  return Array.from(given, (cost, index) => {
    if (Number.isFinite(cost)) return cost;
    throw refusal(`goalCosts[${index}] is ${describe(cost)}. It must be a finite number.`, cost);
  });
}

class LazyField implements FlowField {
  constructor(private readonly field: CostField) {}

  get stats(): SearchStats {
    return { expanded: this.field.expanded, generated: this.field.generated };
  }

  costAt(x: number, y: number): number {
    return this.field.costOf(this.settledCell(x, y));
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
