import { DIAGONAL_RULES, randomMap, SHIFTED_LAYOUTS } from '../../support/grids.js';

/** A map of any layout, with any way of moving that the layout allows. */
export function randomCase(dice, settings = {}) {
  const layout = dice.chance(0.6) ? 'square' : dice.pick(SHIFTED_LAYOUTS);
  const map = randomMap(dice, { largest: 8, layout, sides: dice.chance(0.5), ...settings });
  const options = {
    diagonal: /pointy|flat/.test(layout) ? undefined : dice.pick(DIAGONAL_RULES),
    size: layout === 'square' ? dice.pick([1, 1, 1, 2, 3]) : undefined,
    costs: dice.chance(0.3) ? { [dice.pick(map.palette)]: dice.pick([0.5, 4, Infinity]) } : undefined,
  };
  return { ...map, options };
}
