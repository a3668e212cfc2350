import type { Footprint } from '../../agents/map.js';
import { toUnits } from '../geometry.js';
import type { Obstacle } from '../surface/surface.js';
import { RADIUS } from './lattice.js';
import type { Walkable } from './walkable.js';

/** A blocking unit is an octagon that keeps other bodies from overlapping it, and covers the middle of its own square. */
const REACH = 2 * RADIUS + 0.01;
const HALF_OCTAGON = [
  [1, 1 - Math.SQRT2],
  [1, Math.SQRT2 - 1],
  [Math.SQRT2 - 1, 1],
  [1 - Math.SQRT2, 1],
];

/** Puts blocking units on a mesh as obstacles. */
export class BlockerObstacles {
  /** They are negative, unlike the ids of the user's obstacles. Several units may have one footprint. */
  private readonly idsByFootprint = new Map<string, number[]>();
  private lastId = 0;

  constructor(private readonly ground: Walkable) {}

  /** Adds a footprint's obstacle, or with -1 takes it away, and returns it. */
  change(footprint: Footprint, change: 1 | -1): Obstacle {
    const { ground, idsByFootprint } = this;
    const [x, y, face] = footprint;
    const ring = [1, -1].flatMap((sign) =>
      HALF_OCTAGON.map(([dx, dy]) => ({ x: x + sign * REACH * dx, y: y + sign * REACH * dy })),
    );
    const obstacle = {
      area: [ring.map((corner) => toUnits(ground.plane.toUnits(corner), 1))],
      faces: ground.facesAround(face, { x, y }, 1.01 * REACH),
    };
    const key = `${footprint}`;
    const ids = idsByFootprint.get(key) ?? [];
    if (change > 0) ids.push(ground.surface.addObstacle(obstacle, --this.lastId));
    else ground.surface.removeObstacle(ids.pop() ?? 0);
    if (ids.length > 0) idsByFootprint.set(key, ids);
    else idsByFootprint.delete(key);
    return obstacle;
  }
}
