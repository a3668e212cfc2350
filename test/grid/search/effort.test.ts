/** Searches whose answers were right, but whose work or whose dependence on earlier queries was not. */
import { expect, it } from 'vitest';
import { createAgents, createFinder, findPath, Grid } from 'wayfast';
import { DIAGONAL_RULES, Dice, forSeeds, randomMap } from '../../support/grids';

const ORIGIN = { x: 0, y: 0 };

it.each([
  { weight: 3 },
  { weight: 3, algorithm: 'jps' },
  { weight: 3, algorithm: 'astar', maxCost: 1e9 },
  { weight: 3, algorithm: 'any-angle' },
  { algorithm: 'greedy', maxCost: 1e9 },
  { algorithm: 'dfs', maxCost: 1e9 },
])('does not search the map many times over with %j', (options) => {
  const dice = new Dice(3);
  const isWall = (x, y) => (x === 140 ? y > 0 : y > 2 && x > 1 && x < 138 && dice.chance(0.28));
  const grid = Grid.fromRows(Array(150).fill(Array(150).fill(0)), { cost: (_, x, y) => (isWall(x, y) ? Infinity : 1) });
  const result = findPath(grid, { x: 0, y: 149 }, { x: 149, y: 149 }, { diagonal: 'no-obstacles', ...options });
  expect(result.status).toBe('found');
  expect(result.stats.expanded).toBeLessThan(150 * 150);
});

it('gives the same path on an edited map as on a fresh copy of it', () => {
  forSeeds(300, (dice) => {
    const { grid, edit } = randomMap(dice, { largest: 30, sides: dice.chance(0.2) });
    const options = {
      diagonal: dice.pick(DIAGONAL_RULES),
      closest: true,
      maxExpansions: dice.pick([undefined, undefined, 20]),
      avoid: dice.pick([undefined, [dice.point(grid)]]),
    };
    for (let round = 0; round < 4; round++) {
      const [from, to] = [dice.place(grid), dice.point(grid)];
      const { stats, ...answer } = findPath(grid, from, to, options);
      expect(findPath(grid.clone(), from, to, options)).toMatchObject(answer);
      expect(answer.status === 'partial' && answer.path.at(-1)).not.toEqual(to);
      dice.times(10, 60, edit);
    }
  });
});

it('renews region labels a slice at a time, and then stops searching', () => {
  const grid = new Grid(256, 256);
  const finder = createFinder(grid, { algorithm: 'dijkstra' });
  finder.cost(ORIGIN, { x: 1, y: 0 });
  for (let y = 0; y < 256; y++) grid.setCost(200, y, Infinity);
  const run = finder.start(ORIGIN, { x: 255, y: 255 });
  let slices = 1;
  while (!run.advance({ expansions: 32 })) slices += 1;
  expect(run.advance()).toMatchObject({ reason: 'no-route' });
  expect(slices).toBeGreaterThan(100);
  expect(run.stats.expanded).toBeLessThan((200 * 256) / 10);
});

it('keeps labels right when the map is edited while they are being renewed', () => {
  forSeeds(40, (dice) => {
    const { grid, edit } = randomMap(dice, { largest: 50 });
    const finder = createFinder(grid, { algorithm: 'dijkstra' });
    for (let round = 0; round < 6; round++) {
      const [from, to] = [dice.place(grid), dice.place(grid)];
      const run = finder.start(from, to);
      while (!run.advance({ expansions: 8 })) edit();
      expect(run.advance().status).toBe(findPath(grid.clone(), from, to).status);
    }
  });
});

it.each(['auto', 'bidirectional', 'any-angle'])(
  '%s takes a route too expensive for a number as no route',
  (algorithm) => {
    const cost = (tile) => ({ '#': Infinity, m: Number.MAX_VALUE })[tile] ?? 1;
    const grid = Grid.fromRows(['.#.', 'm#m', 'mmm'], { cost });
    const result = findPath(grid, ORIGIN, { x: 2, y: 0 }, { algorithm, output: 'smooth' });
    expect(result).toMatchObject({ status: 'unreachable', path: [] });
  },
);

it('is guided towards many goals that surround it', () => {
  const goals = Array.from({ length: 40 }, (_, index) => ({
    x: Math.round(150 + 140 * Math.cos(index)),
    y: Math.round(150 + 140 * Math.sin(index)),
  }));
  const expanded = (algorithm) => findPath(new Grid(300, 300), { x: 150, y: 150 }, goals, { algorithm }).stats.expanded;
  expect(expanded('auto')).toBeLessThan(expanded('dijkstra') / 5);
});

it('finds the closest cell on a map a cell wide', () => {
  const grid = new Grid(1, 200_000);
  grid.setCost(0, 100_000, Infinity);
  const { path } = findPath(grid, ORIGIN, { x: 0, y: 199_999 }, { closest: true, output: 'waypoints' });
  expect(path).toEqual([ORIGIN, { x: 0, y: 99_999 }]);
});

it('keeps to its budget while a far cell grows cheaper on every frame', () => {
  const grid = new Grid(60, 60);
  const run = createFinder(grid, { algorithm: 'astar' }).start(ORIGIN, { x: 40, y: 40 });
  let frames = 1;
  while (!run.advance({ expansions: 10 })) grid.setCost(59, 0, 1 - frames++ / 1e4);
  expect(run.advance().cost).toBe(80);
  expect(run.stats.expanded).toBeLessThanOrEqual(10 * frames);
});

it('sends a few units far from their target off without waiting for a flow field', () => {
  const agents = createAgents(new Grid(600, 600), { budget: { expansions: 2000 } });
  const units = [0, 2].map((x) => agents.add({ x, y: 0 }));
  for (const unit of units) unit.moveTo({ x: 599, y: 599 });
  agents.update(1 / 60);
  expect(units.map((unit) => unit.status)).toEqual(['moving', 'moving']);
});

it('searches two small circles, not one large one, when it is bidirectional', () => {
  const ends = [
    { x: 40, y: 60 },
    { x: 80, y: 60 },
  ];
  const expanded = (algorithm) =>
    findPath(new Grid(120, 120), ...ends, { algorithm, heuristic: 'zero' }).stats.expanded;
  expect(expanded('bidirectional')).toBeLessThan(0.6 * expanded('dijkstra'));
});
