import type { Searchable } from '../../core/engine.js';
import { describe, WayfastError } from '../../core/errors.js';
import { checkOptions, LIMIT, MOVEMENT_RULES, QUERY_RULES } from '../../core/options.js';
import { costCeiling } from '../../core/search.js';
import type { MovementOptions, Point, QueryOptions } from '../../core/types.js';
import { QueryView } from '../derived/query-view.js';
import { firstOf } from '../map/directions.js';
import { movementFor } from './movement-for.js';

/** A cell, and the least that it costs to get there. */
export interface RangeCell extends Point {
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
    throw new WayfastError('invalid-cost', `The maxCost of a range is ${describe(maxCost)}. It must be ${expected}.`);
  }
  const movement = movementFor(map, options, 'movementRange');
  const { shape } = movement;
  const start = shape.checkedPoint(from, 'start');
  const avoid = Array.from(options.avoid ?? [], (point) => shape.checkedPoint(point, 'cell to avoid'));
  movement.sync();
  const view = new QueryView(movement, avoid, start);
  return view.isOpen(start) ? flood(view, start, costCeiling(maxCost)) : [];
}

function flood(view: QueryView, start: number, ceiling: number): RangeCell[] {
  const { shape } = view;
  const range: RangeCell[] = [];
  const frontier = view.movement.workspace.frontier();
  frontier.resume();
  frontier.add(start, -1, 0, 0);
  for (let entry = frontier.pop(); entry >= 0; entry = frontier.pop()) {
    const cell = frontier.nodes[entry];
    const costSoFar = frontier.costs[entry];
    range.push({ x: shape.xOf(cell), y: shape.yOf(cell), cost: costSoFar });
    for (let rest = view.exits(cell); rest !== 0; rest &= rest - 1) {
      const direction = firstOf(rest);
      const next = shape.neighbour(cell, direction);
      const cost = costSoFar + view.costOfEntering(next, direction);
      const isWanted = cost <= ceiling && frontier.improves(next, cost) && !frontier.isClosed(next);
      if (isWanted) frontier.add(next, entry, cost, cost);
    }
  }
  frontier.pause();
  frontier.release();
  return range;
}
