/** Seeded random maps and queries that mix portals, wrap and the costs of one query with everything else. */
import { DIAGONAL_RULES, randomMap, SHIFTED_LAYOUTS } from './grids.js';

export function randomWorld(dice, { largest = 10, layouts = true, ...rest } = {}) {
  const layout = layouts && dice.chance(0.25) ? dice.pick(SHIFTED_LAYOUTS) : undefined;
  const wrap = dice.pick([undefined, undefined, 'x', 'y', 'both']);
  const portals = dice.pick([0, 2, 6, 40]);
  const world = randomMap(dice, { largest, layout, wrap, portals, sides: dice.chance(0.3), ...rest });
  const isHex = /pointy|flat/.test(world.grid.layout);
  const movement = {
    diagonal: isHex ? undefined : dice.pick(DIAGONAL_RULES),
    diagonalCost: isHex ? undefined : dice.pick([undefined, undefined, 1, 1, 1.2, 1.5, 1.99, 2]),
    size: !layout && dice.chance(0.2) ? dice.between(2, 3) : undefined,
    costs: dice.chance(0.15) ? { [dice.pick(world.palette)]: dice.pick([0.5, 4, Infinity]) } : undefined,
  };
  return { ...world, movement };
}

/** A cost that depends on both ends of a move, and forbids some. */
export function randomExtraCost(dice) {
  const table = dice.times(7, 7, () => dice.pick([0, 0, 0, 0.25, 2, 9, Infinity]));
  return (from, to) => table[(from.x + 3 * from.y + 5 * to.x + 2 * to.y) % table.length];
}

export function randomQuery(dice, grid) {
  return {
    avoid: dice.chance(0.25) ? dice.times(1, 5, () => dice.point(grid)) : undefined,
    extraCost: dice.chance(0.25) ? randomExtraCost(dice) : undefined,
    within: dice.chance(0.25) ? dice.pick([0, 0.5, 1, Math.SQRT2, Math.sqrt(3), 2, 2.5, 4]) : undefined,
  };
}
