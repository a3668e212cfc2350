import type { QueryView } from '../derived/query-view.js';
import { costOfSegment } from './line-of-sight.js';

/** Lets a segment replace steps that lie exactly on it, whatever the rounding. */
const ROUNDING_MARGIN = 1 + 1e-12;

/** Pulls a path taut: replaces stretches of it by single segments wherever those can be walked and cost no more. */
export function smooth(view: QueryView, cells: readonly number[]): number[] {
  const kept = pull(view, cells);
  // A pull turns at the last cell in sight, which may be well past the corner, so each turn is slid back to it.
  for (let turn = 1; turn + 1 < kept.length; turn++) {
    const before = cells[kept[turn - 1]];
    const after = cells[kept[turn + 1]];
    const costVia = (index: number): number =>
      costOfSegment(view, before, cells[index]) + costOfSegment(view, cells[index], after);
    let least = costVia(kept[turn]);
    for (let leap = (kept[turn] - kept[turn - 1]) >> 1; leap > 0; ) {
      const cost = kept[turn] - leap > kept[turn - 1] ? costVia(kept[turn] - leap) : Infinity;
      if (cost * ROUNDING_MARGIN < least) {
        least = cost;
        kept[turn] -= leap;
      } else leap >>= 1;
    }
  }
  const turns = kept.map((index) => cells[index]);
  return pull(view, turns).map((index) => turns[index]);
}

/** The indexes of the points to keep. The reach of each segment is found by doubling and halving, not cell by cell. */
function pull(view: QueryView, points: readonly number[]): number[] {
  const last = points.length - 1;
  const legCosts = points.map((cell, index) => (index > 0 ? costOfSegment(view, points[index - 1], cell) : 0));
  const canSkip = (from: number, to: number): boolean => {
    let cost = 0;
    for (let leg = from + 1; leg <= to; leg++) cost += legCosts[leg];
    return costOfSegment(view, points[from], points[to]) <= Math.min(cost * ROUNDING_MARGIN, Number.MAX_VALUE);
  };
  if (last > 1 && canSkip(0, last)) return [0, last];
  const kept = [0];
  for (let from = 0; from < last; ) {
    let to = from + 1;
    let leap = 1;
    for (; to < last && canSkip(from, Math.min(last, to + leap)); leap *= 2) to = Math.min(last, to + leap);
    for (leap >>= 1; leap > 0; leap >>= 1) if (to + leap <= last && canSkip(from, to + leap)) to += leap;
    kept.push(to);
    from = to;
  }
  return kept;
}
