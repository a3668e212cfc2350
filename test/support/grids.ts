/** Seeded random maps and queries for property tests. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { Grid } from 'wayfast';

export const DIAGONAL_RULES = ['never', 'no-obstacles', 'at-most-one', 'always'];
export const SHIFTED_LAYOUTS = ['pointy', 'flat', 'staggered-rows', 'staggered-columns'].flatMap((kind) => [
  `${kind}-odd`,
  `${kind}-even`,
]);
export const UNIFORM = [[1], [1], [0.25], [3]];
export const WEIGHTED = [
  [1, 1, 1, 2, 6],
  [0.1, 0.35, 1, 1.5],
  [1, 1, 1, 1, 1, 9],
  [0.001, 1, 5000],
];

const UPRIGHT = ['right', 'down', 'left', 'up'];
const SLANTED = ['down-right', 'down-left', 'up-left', 'up-right'];

/** Draws from a seed. A failing test prints the seed, which is all it takes to repeat it. */
export class Dice {
  constructor(seed) {
    this.state = seed;
  }

  fraction() {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick(choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  times(least, most, make) {
    return Array.from({ length: this.between(least, most) }, make);
  }

  point({ width, height }) {
    return { x: this.between(0, width - 1), y: this.between(0, height - 1) };
  }

  /** Usually an open cell, since most of interest starts from one. */
  place(grid) {
    let point = this.point(grid);
    for (let tries = 0; tries < 2 && grid.costAt(point.x, point.y) === Infinity; tries++) point = this.point(grid);
    return point;
  }
}

/** How many cases a property test tries. `WAYFAST_RUNS=20` makes it twenty times as many. */
export function scaledRuns(runs) {
  return runs * Number(process.env.WAYFAST_RUNS ?? 1);
}

/** Runs a check on this many seeds. */
export function forSeeds(runs, check) {
  const numRuns = scaledRuns(runs);
  const property = fc.property(fc.noBias(fc.noShrink(fc.integer())), (seed) => {
    check(new Dice(seed));
  });
  fc.assert(property, { seed: 20261225, numRuns });
}

/** A map, and a function that makes one more random edit of the same kind. */
export function randomMap(
  dice,
  { largest = 12, palettes = [...UNIFORM, ...WEIGHTED], layout, sides = false, wrap, portals = 0 } = {},
) {
  // Shifted lines wrap only in even numbers.
  const side = () => (wrap && layout ? 2 * dice.between(1, largest >> 1) : dice.between(1, largest));
  const grid = new Grid(side(), side(), { layout, wrap });
  const palette = dice.pick(palettes);
  const walls = dice.pick([0, 0.05, 0.15, 0.3, 0.4]);
  const paint = ({ x, y }) => grid.setCost(x, y, dice.chance(walls) ? Infinity : dice.pick(palette));
  const alongLines = { pointy: ['left', 'right'], flat: ['up', 'down'] }[grid.layout.split('-')[0]];
  const edges = grid.layout === 'square' ? UPRIGHT : [...SLANTED, ...(alongLines ?? [])];
  const editSides = ({ x, y }) => {
    const enterFrom = (alongLines ? edges : [...UPRIGHT, ...SLANTED]).filter(() => dice.chance(0.5));
    if (dice.chance(0.6)) grid.setThinWall(x, y, dice.pick(edges), dice.chance(0.7));
    else grid.setOneWay(x, y, dice.chance(0.7) ? enterFrom : undefined);
  };
  for (let y = 0; y < grid.height; y++) for (let x = 0; x < grid.width; x++) paint({ x, y });
  // Patches, as real maps have, on top of the noise.
  dice.times(0, 3, () => {
    const [{ x: left, y: top }, cost, side] = [dice.point(grid), dice.pick(palette), dice.between(2, largest)];
    for (let y = top; y < Math.min(grid.height, top + side); y++) {
      for (let x = left; x < Math.min(grid.width, left + side); x++) grid.setCost(x, y, cost);
    }
  });
  if (sides) dice.times(0, (grid.width * grid.height) >> 2, () => editSides(dice.point(grid)));
  const highestPortalCost = portals > 0 && dice.chance(0.15) ? 1e6 : 900;
  const addPortal = () => {
    const from = dice.place(grid);
    const beside = { x: Math.min(grid.width - 1, from.x + 1), y: from.y };
    const cost = dice.pick([0, 0, 0.5, 1, 1, 3, 20, highestPortalCost]) * palette[0];
    grid.addPortal(from, dice.chance(0.15) ? beside : dice.place(grid), { cost, twoWay: dice.chance(0.4) });
  };
  const editPortals = () => {
    const portal = dice.pick(grid.portals());
    if (!portal || dice.chance(0.3)) addPortal();
    else if (dice.chance(0.5)) grid.removePortal(portal.from, portal.to);
    else {
      const { x, y } = dice.pick([portal.from, portal.to]);
      grid.setCost(x, y, grid.costAt(x, y) < Infinity ? Infinity : dice.pick(palette));
    }
  };
  if (portals > 0) dice.times(1, portals, addPortal);
  const edit = () => {
    if (portals > 0 && dice.chance(0.5)) return editPortals();
    const { x, y } = dice.point(grid);
    if (sides && dice.chance(0.4)) editSides({ x, y });
    else grid.setCost(x, y, dice.chance(0.5) ? Infinity : dice.pick(palette));
  };
  return { grid, palette, edit };
}

export function expectCost(actual, expected) {
  if (expected === Infinity || expected === 0) expect(actual).toBe(expected);
  else expect(Math.abs(actual / expected - 1), `${actual} should be ${expected}`).toBeLessThan(1e-9);
}

/** Every cell of a path given by its turning points. */
export function expandWaypoints(waypoints) {
  const cells = waypoints.slice(0, 1);
  for (const to of waypoints.slice(1)) {
    const from = cells.at(-1);
    const [across, down] = [to.x - from.x, to.y - from.y];
    expect(across === 0 || down === 0 || Math.abs(across) === Math.abs(down)).toBe(true);
    for (let step = 1; step <= Math.max(Math.abs(across), Math.abs(down)); step++) {
      cells.push({ x: from.x + step * Math.sign(across), y: from.y + step * Math.sign(down) });
    }
  }
  return cells;
}
