import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Grid } from 'wayfast';
import { Dice, expectCost, forSeeds, randomMap } from '../../support/grids';

/** A corridor that winds from the top left to the bottom of the map. */
function winding(side) {
  const grid = new Grid(side, side);
  for (let y = 3; y < side - 1; y += 4) {
    for (let x = 0; x < side - 1; x++) grid.setCost(y % 8 === 3 ? x : x + 1, y, Infinity);
  }
  return { grid, from: { x: 0, y: 0 }, to: { x: side - 1, y: side - 1 } };
}

describe('a sliced search', () => {
  it('gives what a blocking one does, whatever runs between its slices', () => {
    forSeeds(30, (dice) => {
      const { grid } = randomMap(dice, { largest: 40 });
      const jobs = dice.times(2, 8, () => {
        const algorithm = dice.pick(['auto', 'astar', 'jps', 'bidirectional', 'greedy', 'any-angle']);
        const finder = createFinder(grid, { algorithm, diagonal: dice.pick(['never', 'always']) });
        const [from, to] = [dice.place(grid), dice.place(grid)];
        return { expected: finder.find(from, to), run: finder.start(from, to) };
      });
      while (jobs.length > 0) {
        const job = dice.pick(jobs);
        const result = job.run.advance({ expansions: dice.between(0, 20) });
        if (dice.chance(0.1)) findPath(grid, dice.place(grid), dice.place(grid));
        if (result) expect(result).toEqual(jobs.splice(jobs.indexOf(job), 1)[0].expected);
      }
    });
  });

  it('keeps to its budget, and repeats its result once done', () => {
    const { grid, from, to } = winding(40);
    const run = createFinder(grid, { algorithm: 'astar' }).start(from, to);
    expect(run.advance({ expansions: 7 })).toBeUndefined();
    expect(run.stats.expanded).toBe(7);
    expect(run.advance({ milliseconds: 0 })).toBeUndefined();
    expect(run.stats.expanded).toBeGreaterThan(7);
    const result = run.advance();
    expect(result.status).toBe('found');
    expect(run.advance({ expansions: 1 })).toBe(result);
  });

  it.each(['auto', 'astar', 'jps', 'dijkstra', 'bidirectional', 'any-angle'])(
    'by %s finishes within its budget though cells beside its route change on every frame',
    (algorithm) => {
      const { grid, from, to } = winding(41);
      const dice = new Dice(1);
      const run = createFinder(grid, { algorithm, diagonal: 'no-obstacles' }).start(from, to);
      let result = run.advance({ expansions: 2 });
      let frames = 1;
      for (; !result; frames++) {
        grid.setCost(dice.between(30, 40), 0, frames % 2 === 0 ? Infinity : dice.pick([1, 3]));
        result = run.advance({ expansions: 2 });
      }
      expect(result.stats.expanded).toBeLessThanOrEqual(2 * frames);
      expect(result.stats.expanded).toBeLessThan(3 * 41 * 41);
      expect(result.status).toBe('found');
    },
  );

  it('finishes even if its route is changed on every frame', () => {
    const { grid, from, to } = winding(41);
    const run = createFinder(grid).start(from, to);
    let result = run.advance({ expansions: 5 });
    for (let frame = 2; !result; frame++) {
      grid.setCost(40, 3, frame);
      result = run.advance({ expansions: 5 });
    }
    expectCost(result.cost, findPath(grid, from, to).cost);
  });

  it('starts again if its own listener edits the map', () => {
    const grid = new Grid(3, 2);
    const trace = ({ type }) => type === 'goal' && grid.setCost(1, 0, Infinity);
    expect(findPath(grid, { x: 0, y: 0 }, { x: 2, y: 0 }, { trace }).cost).toBe(4);
  });

  it('refuses a listener that never stops editing the map', () => {
    const grid = new Grid(3, 2);
    const trace = () => grid.setCost(1, 1, grid.costAt(1, 1) + 1);
    expect(() => findPath(grid, { x: 0, y: 0 }, { x: 2, y: 0 }, { trace })).toThrow(/keeps editing the map/);
  });

  it('leaves the finder usable when a listener throws', () => {
    const { grid, from, to } = winding(9);
    const finder = createFinder(grid);
    const expected = finder.find(from, to);
    expect(() => finder.find(from, to, { trace: () => JSON.parse('') })).toThrow(SyntaxError);
    expect(finder.find(from, to)).toEqual(expected);
  });
});

describe('findAsync', () => {
  it('answers for the map as it is when the search ends', async () => {
    const grid = new Grid(3, 2);
    const pending = createFinder(grid).findAsync({ x: 0, y: 0 }, { x: 2, y: 0 });
    grid.setCost(1, 0, Infinity);
    expect((await pending).cost).toBe(4);
  });

  it("rejects with the signal's reason, aborted before or during", async () => {
    const { grid, from, to } = winding(41);
    const finder = createFinder(grid);
    await expect(finder.findAsync(from, to, { signal: AbortSignal.abort('early') })).rejects.toBe('early');
    const controller = new AbortController();
    const pending = finder.findAsync(from, to, { signal: controller.signal });
    controller.abort('late');
    await expect(pending).rejects.toBe('late');
  });

  it('rejects bad input instead of throwing', async () => {
    const pending = createFinder(new Grid(2, 2)).findAsync({ x: 0, y: 0 }, { x: 2, y: 0 });
    await expect(pending).rejects.toMatchObject({ code: 'invalid-point' });
  });
});

describe('maxExpansions', () => {
  it.each(['auto', 'astar', 'jps', 'bidirectional', 'greedy', 'dfs', 'any-angle'])('stops %s there', (algorithm) => {
    const { grid, from, to } = winding(41);
    const finder = createFinder(grid, { algorithm });
    const needed = finder.find(from, to).stats.expanded;
    expect(finder.find(from, to, { maxExpansions: needed }).status).toBe('found');
    const stopped = { status: 'stopped', reason: 'max-expansions', path: [], cost: Infinity };
    expect(finder.find(from, to, { maxExpansions: 5 })).toMatchObject({ ...stopped, stats: { expanded: 5 } });
    const partial = finder.find(from, to, { maxExpansions: 5, closest: true });
    expect(partial).toMatchObject({ status: 'partial', reason: 'max-expansions' });
    expect(partial.path.length).toBeGreaterThan(1);
  });
});

describe('a walled-off goal', () => {
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 400, y: 400 },
  ];
  const setWall = (grid, cost) => {
    for (let y = 0; y < grid.height; y++) grid.setCost(300, y, cost);
  };

  it.each(['auto', 'astar', 'dijkstra', 'idastar'])('is answered by %s without a search', (algorithm) => {
    const grid = new Grid(512, 512);
    setWall(grid, Infinity);
    expect(findPath(grid, from, to, { algorithm })).toMatchObject({ reason: 'no-route', stats: { expanded: 0 } });
  });

  it('is noticed after an edit without flooding the map, and so is the door that opens', () => {
    const grid = new Grid(512, 512);
    const finder = createFinder(grid, { algorithm: 'astar' });
    expect(finder.cost(from, to)).toBe(800);
    setWall(grid, Infinity);
    expect(finder.find(from, to).stats.expanded).toBeLessThan(200);
    expect(finder.find(from, to)).toMatchObject({ reason: 'no-route', stats: { expanded: 0 } });
    grid.setCost(300, 7, 1);
    expect(finder.cost(from, to)).toBe(800);
  });
});
