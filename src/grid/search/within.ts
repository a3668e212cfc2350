import { costCeiling } from '../../core/search.js';
import type { QueryView } from '../derived/query-view.js';
import { Nearest } from './closest.js';

/** Longer than any step. */
const RIM = 1.5;

/**
 * The cells at which a path can first come within a distance of a goal: the start, or else those on the rim and the
 * portals' exits. The goals are listed too, so that an open one never counts as blocked.
 */
export function cellsWithin(view: QueryView, goals: readonly number[], distance: number, start: number): number[] {
  const { shape, terrain } = view.movement;
  const nearest = new Nearest(shape, goals);
  const outer = costCeiling(distance ** 2);
  if (nearest.measure(start) <= outer) return [start];
  const inner = Math.max(0, distance - RIM) ** 2;
  const cells = new Set(goals);
  for (const { to } of terrain.portals?.list ?? []) if (nearest.measure(to) <= outer) cells.add(to);
  const look = (cell: number): void => {
    const squared = nearest.measure(cell);
    if (squared >= inner && squared <= outer) cells.add(cell);
  };
  const reach = Math.floor(Math.sqrt(outer / shape.squaredSpacing));
  if (goals.length * (2 * reach + 1) ** 2 > shape.cellCount) shape.forEachIn(0, shape.width, 0, shape.height, look);
  else {
    for (const goal of goals) {
      const { x, y } = shape.pointOf(goal);
      shape.forEachIn(x - reach, x + reach, y - reach, y + reach, look);
    }
  }
  return [...cells];
}
