/**
 * Keeps an estimate admissible and consistent among portals. It is Dijkstra's algorithm run backwards from the goal over
 * the portals alone, with estimates for the walks between them. Each entrance that lowers the estimate is a shortcut.
 */
import type { Point } from '../../core/types.js';
import { MOST_SHORTCUTS } from '../kernel/protocol.js';

/** A box round some entrances on the lattice, and no more than it costs to go on from there to a goal. */
export interface Shortcut {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly rest: number;
}

/** A portal's ends on the lattice, and the estimate at each. */
export interface EstimatedPortal {
  readonly entrance: Point;
  readonly exit: Point;
  readonly cost: number;
  atEntrance: number;
  atExit: number;
}

export function findShortcuts(
  all: EstimatedPortal[],
  via: (box: Shortcut, x: number, y: number) => number,
): Shortcut[] {
  const shortcuts: Shortcut[] = [];
  for (let portals = all; shortcuts.length < MOST_SHORTCUTS; ) {
    let best: Point | undefined;
    let rest = Infinity;
    for (const { entrance, cost, atEntrance, atExit } of portals) {
      if (cost + atExit >= Math.min(rest, atEntrance)) continue;
      best = entrance;
      rest = cost + atExit;
    }
    if (!best) break;
    // No later shortcut costs less than this one.
    portals = portals.filter(({ atEntrance }) => atEntrance > rest);
    const isLast = shortcuts.length === MOST_SHORTCUTS - 1;
    const box = boxAround(isLast ? portals.map(({ entrance }) => entrance) : [best], rest);
    shortcuts.push(box);
    for (const portal of portals) {
      portal.atEntrance = Math.min(portal.atEntrance, via(box, portal.entrance.x, portal.entrance.y));
      portal.atExit = Math.min(portal.atExit, via(box, portal.exit.x, portal.exit.y));
    }
  }
  return shortcuts;
}

function boxAround(points: readonly Point[], rest: number): Shortcut {
  const box = { left: Infinity, right: 0, top: Infinity, bottom: 0, rest };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}
