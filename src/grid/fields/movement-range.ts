import { BestFirstSearch, type Expander } from '../../core/best-first.js';
import type { Searchable } from '../../core/engine.js';
import { badValue } from '../../core/errors.js';
import type { Frontier } from '../../core/frontier.js';
import { BOOLEAN, checkOptions, LIMIT, MOVEMENT_RULES, QUERY_RULES, type Rules } from '../../core/options.js';
import { costCeiling } from '../../core/search.js';
import type { MovementOptions, Point, QueryOptions } from '../../core/types.js';
import { Steps } from '../../search/problem.js';
import { QueryView } from '../derived/query-view.js';
import { movementFor } from './movement-for.js';

/** A cell, and the least that it costs to get there. */
export interface RangeCell extends Point {
  /** The cost of the cheapest path to this cell. */
  readonly cost: number;
  /** With `paths`, the cell before this one on that path. The first cell has none. */
  readonly previous?: Point;
}

/** The options of `movementRange`. */
export interface RangeOptions extends MovementOptions, Pick<QueryOptions, 'avoid' | 'extraCost'> {
  /** Gives each cell but the first its `previous`. Default false. */
  readonly paths?: boolean | undefined;
}

const RANGE_RULES: Rules = {
  ...MOVEMENT_RULES,
  avoid: QUERY_RULES.avoid,
  extraCost: QUERY_RULES.extraCost,
  paths: BOOLEAN,
};

/** Every cell that can be reached for `maxCost` or less, cheapest first. Empty if `from` is blocked. */
export function movementRange(
  map: Searchable<Point>,
  from: Point,
  maxCost: number,
  options: RangeOptions = {},
): RangeCell[] {
  checkOptions(options, RANGE_RULES, 'movementRange');
  const [isLimit, expected] = LIMIT;
  if (!isLimit(maxCost)) {
    throw badValue('invalid-cost', 'The maxCost of a range is', maxCost, `It must be ${expected}.`);
  }
  const movement = movementFor(map, options, 'movementRange');
  const { shape } = movement;
  const start = shape.checkedPoint(from, 'start');
  movement.sync();
  const view = QueryView.of(movement, options, start);
  if (!view.isOpen(start)) return [];
  const expander = new RangeExpander(view, start, costCeiling(maxCost), options.paths ?? false);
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
    private readonly ceiling: number,
    private readonly hasPaths: boolean,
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
    const costSoFar = frontier.costs[entry];
    this.range.push(this.rangeCellOf(frontier, entry));
    view.stepsFrom(cell, steps);
    for (let step = 0; step < steps.count; step++) {
      const next = steps.nodes[step];
      const cost = costSoFar + steps.costs[step];
      if (cost > this.ceiling) continue;
      if (frontier.improves(next, cost) && !frontier.isClosed(next)) frontier.add(next, entry, cost, cost);
      else if (this.hasPaths) this.preferShorter(frontier, entry, next, cost);
    }
  }

  private rangeCellOf({ nodes, costs, parents }: Frontier, entry: number): RangeCell {
    const { shape } = this.view;
    const y = shape.yOf(nodes[entry]);
    const x = nodes[entry] - shape.cellAt(0, y);
    const cost = costs[entry];
    return this.hasPaths && entry > 0 ? { x, y, cost, previous: shape.pointOf(nodes[parents[entry]]) } : { x, y, cost };
  }

  /** Of two last moves that tie, keeps the shorter. Where a diagonal costs no more, paths would otherwise zigzag. */
  private preferShorter(frontier: Frontier, entry: number, next: number, cost: number): void {
    const { shape } = this.view;
    const { nodes, parents } = frontier;
    const known = frontier.entryOf(next);
    if (frontier.isClosed(next) || cost > frontier.costs[known]) return;
    if (shape.squaredDistance(nodes[entry], next) < shape.squaredDistance(nodes[parents[known]], next))
      parents[known] = entry;
  }
}
