import { BestFirstSearch, type Expander } from '../../core/best-first.js';
import type { Searchable } from '../../core/engine.js';
import { badValue } from '../../core/errors.js';
import type { Frontier } from '../../core/frontier.js';
import { checkOptions, LIMIT, MOVEMENT_RULES, QUERY_RULES } from '../../core/options.js';
import type { MovementOptions, Point, QueryOptions } from '../../core/types.js';
import { Steps } from '../../search/problem.js';
import { QueryView } from '../derived/query-view.js';
import { movementFor } from './movement-for.js';

/** A cell, and the least that it costs to get there. */
export interface RangeCell extends Point {
  /** The cost of the cheapest path to this cell. */
  readonly cost: number;
}

/** Every cell that can be reached for `maxCost` or less, cheapest first. Empty if `from` is blocked. */
export function movementRange(
  map: Searchable<Point>,
  from: Point,
  maxCost: number,
  options: MovementOptions & Pick<QueryOptions, 'avoid'> = {},
): RangeCell[] {
  checkOptions(options, { ...MOVEMENT_RULES, avoid: QUERY_RULES.avoid }, 'movementRange');
  const [isLimit, expected] = LIMIT;
  if (!isLimit(maxCost)) {
    throw badValue('invalid-cost', 'The maxCost of a range is', maxCost, `It must be ${expected}.`);
  }
  const movement = movementFor(map, options, 'movementRange');
  const { shape } = movement;
  const start = shape.checkedPoint(from, 'start');
  movement.sync();
  const view = QueryView.avoiding(movement, options.avoid, start);
  if (!view.isOpen(start)) return [];
  const expander = new RangeExpander(view, start);
  const search = new BestFirstSearch(movement.workspace.frontier(), expander, { maxCost, maxExpansions: Infinity });
  search.run(Infinity);
  search.release();
  return expander.range;
}

/** Dijkstra's algorithm with no goal. It lists each cell that it expands. */
class RangeExpander implements Expander {
  readonly goal = -1;
  readonly priorityPerCost = 1;
  readonly range: RangeCell[] = [];
  private readonly steps = new Steps();

  constructor(
    private readonly view: QueryView,
    private readonly start: number,
  ) {}

  isGoal(): boolean {
    return false;
  }

  seed(frontier: Frontier): void {
    frontier.add(this.start, -1, 0, 0);
  }

  expand(frontier: Frontier, entry: number): void {
    const { view, steps } = this;
    const cell = frontier.nodes[entry];
    this.range.push({ x: view.shape.xOf(cell), y: view.shape.yOf(cell), cost: frontier.costs[entry] });
    view.stepsFrom(cell, steps);
    for (let step = 0; step < steps.count; step++) {
      const next = steps.nodes[step];
      const cost = frontier.costs[entry] + steps.costs[step];
      if (frontier.improves(next, cost) && !frontier.isClosed(next)) frontier.add(next, entry, cost, cost);
    }
  }
}
