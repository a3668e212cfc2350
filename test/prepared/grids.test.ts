import { describe, expect, it } from 'vitest';
import {
  createFinder,
  findPath,
  Grid,
  generateCave,
  generateMaze,
  isWalkable,
  loadPrepared,
  Maze,
  prepare,
} from 'wayfast';
import { MovementCache } from '../../src/grid/derived/movement-cache.js';
import { buildEveryCellIndex } from '../../src/prepared/grid/every-cell-index.js';
import { LandmarkIndex } from '../../src/prepared/grid/landmark-index.js';
import { buildSubgoalIndex } from '../../src/prepared/grid/subgoal-index.js';
import { UnbentFirst } from '../../src/prepared/grid/unbent-first.js';
import { expectError } from '../graph/support.js';
import {
  DIAGONAL_RULES,
  Dice,
  expandWaypoints,
  expectCost,
  forSeeds,
  randomMap,
  SHIFTED_LAYOUTS,
  UNIFORM,
  WEIGHTED,
} from '../support/grids.js';
import { cellsOf, keyOf, Oracle } from '../support/oracle.js';
import { withIndex } from './support.js';

/** Checks a prepared map's answers from one cell against the oracle's. */
function expectExact(dice, prepared, queries = 12) {
  const { map: grid, diagonal } = prepared;
  const oracle = new Oracle(grid, { diagonal });
  const finder = createFinder(prepared);
  const start = dice.place(grid);
  const costs = oracle.costsFrom(start);
  dice.times(queries, queries, () => {
    const goals = dice.times(1, dice.pick([1, 1, 3]), () => dice.place(grid));
    const best = Math.min(...goals.map((goal) => costs.get(keyOf(goal)) ?? Infinity));
    const output = grid.layout === 'square' ? dice.pick(['cells', 'waypoints']) : 'cells';
    const result = finder.find(start, goals, { output });
    expectCost(result.cost, best);
    expect(finder.cost(start, goals)).toBe(result.cost);
    if (best === Infinity) {
      expect(result.reason).toBe(findPath(grid, start, goals, { diagonal }).reason);
      return;
    }
    expect(result.path[0]).toEqual(start);
    expect(goals).toContainEqual(result.path.at(-1));
    expectCost(oracle.pathCost(output === 'cells' ? result.path : expandWaypoints(result.path)), best);
  });
}

/** A map of one cost, at times with slanting walls, whose steps make long lists of legs, and with thin walls. */
function evenMap(dice) {
  const { grid } = randomMap(dice, { largest: 20, palettes: UNIFORM });
  dice.times(0, 2, () => {
    const [from, to] = [dice.point(grid), dice.point(grid)];
    for (let share = 0; share <= 1; share += 1 / 32) {
      grid.setCost(
        Math.round(from.x + share * (to.x - from.x)),
        Math.round(from.y + share * (to.y - from.y)),
        Infinity,
      );
    }
  });
  dice.times(0, dice.pick([0, 10, 100]), () => {
    const { x, y } = dice.point(grid);
    grid.setThinWall(x, y, dice.pick(['right', 'down']));
  });
  return grid;
}

function scattered(dice, side, share) {
  return Grid.fromRows(Array(side).fill(Array(side).fill(0)), { cost: () => (dice.chance(share) ? Infinity : 1) });
}

function randomRule(dice, layout) {
  return /pointy|flat/.test(layout) ? 'never' : dice.pick(DIAGONAL_RULES);
}

describe('a prepared grid agrees with the oracle', () => {
  it.each(DIAGONAL_RULES)('by subgoals with labels, with diagonal %s', (diagonal) => {
    forSeeds(80, (dice) => {
      const prepared = prepare(evenMap(dice), { diagonal });
      const loaded = withIndex(prepared.map, diagonal, buildSubgoalIndex);
      expect(loaded.sections()).toHaveProperty(['labels.arrivals']);
      expectExact(dice, prepared);
      expectExact(dice, loaded, 24);
    });
  });

  it.each(DIAGONAL_RULES)('by subgoals with room for only some labels, with diagonal %s', (diagonal) => {
    let partial = 0;
    forSeeds(40, (dice) => {
      const limits = { work: Infinity, coreSize: 0, searchesCore: true, bytes: dice.between(0, 20_000) };
      const loaded = withIndex(evenMap(dice), diagonal, (movement, progress) =>
        buildSubgoalIndex(movement, progress, limits),
      );
      partial += Number(!('labels.arrivals' in loaded.sections()));
      expectExact(dice, loaded);
    });
    expect(partial).toBeGreaterThan(5);
  });

  it.each(DIAGONAL_RULES)('by subgoals with a core that is searched, with diagonal %s', (diagonal) => {
    let searched = 0;
    forSeeds(60, (dice) => {
      const limits = { work: Infinity, coreSize: dice.pick([1, 5, 20, 500]), searchesCore: true, bytes: Infinity };
      const loaded = withIndex(evenMap(dice), diagonal, (movement, progress) =>
        buildSubgoalIndex(movement, progress, limits),
      );
      searched += Number('core.landmarks' in loaded.sections());
      expectExact(dice, loaded, 24);
    });
    expect(searched).toBeGreaterThan(30);
  });

  it('by a hierarchy of every cell, with terrain, thin walls and one-way cells, in every layout', () => {
    forSeeds(120, (dice) => {
      const layout = dice.chance(0.5) ? 'square' : dice.pick(SHIFTED_LAYOUTS);
      const { grid } = randomMap(dice, { largest: 16, layout, sides: dice.chance(0.5) });
      const loaded = withIndex(grid, randomRule(dice, layout), buildEveryCellIndex);
      expect(loaded.index).toBe('hierarchy');
      expectExact(dice, loaded, 6);
    });
  });

  it('by landmarks, likewise', () => {
    forSeeds(80, (dice) => {
      const layout = dice.chance(0.6) ? 'square' : dice.pick(SHIFTED_LAYOUTS);
      const { grid } = randomMap(dice, { largest: 24, layout, sides: dice.chance(0.5), palettes: [[1], ...WEIGHTED] });
      const loaded = withIndex(grid, randomRule(dice, layout), LandmarkIndex.build);
      expect(loaded.index).toBe('landmarks');
      expectExact(dice, loaded, 6);
    });
  });

  it.each(DIAGONAL_RULES)('by unbent ways among scattered walls, with diagonal %s', (diagonal) => {
    forSeeds(40, (dice) => {
      const grid = dice.chance(0.5) ? evenMap(dice) : scattered(dice, 24, 0.06);
      const loaded = withIndex(grid, diagonal, (movement) => new UnbentFirst(movement));
      expect(loaded.index).toBe('none');
      expectExact(dice, loaded, 24);
    });
  });

  it('by whatever index it is given', () => {
    forSeeds(60, (dice) => {
      const layout = dice.chance(0.5) ? 'square' : dice.pick(SHIFTED_LAYOUTS);
      const { grid } = randomMap(dice, { largest: 10, layout, sides: dice.chance(0.5) });
      expectExact(dice, prepare(grid, { diagonal: randomRule(dice, layout) }), 6);
    });
  });
});

describe('a prepared grid', () => {
  const cave = () => generateCave(60, 60, { seed: 3 });

  it.each(DIAGONAL_RULES)('agrees with Dijkstra across a large cave, with diagonal %s', (diagonal) => {
    const dice = new Dice(2);
    const { map } = generateCave(100, 100, { seed: 2 });
    const [plain, finder] = [
      createFinder(map, { diagonal, algorithm: 'dijkstra' }),
      createFinder(prepare(map, { diagonal })),
    ];
    dice.times(150, 150, () => {
      const [from, to] = [dice.place(map), dice.place(map)];
      const { cost, path } = finder.find(from, to, { output: dice.pick(['waypoints', 'smooth']) });
      expectCost(cost, plain.cost(from, to));
      expect(isWalkable(map, path, { diagonal })).toBe(cost < Infinity);
    });
  });

  it.each(DIAGONAL_RULES)('goes straight along runs of more than 255 cells, with diagonal %s', (diagonal) => {
    const dice = new Dice(8);
    const grid = new Grid(600, 280);
    dice.times(12, 12, () => grid.setCost(dice.between(200, 400), dice.pick([0, 1, 270, 279]), Infinity));
    const [plain, finder] = [createFinder(grid, { diagonal }), createFinder(prepare(grid, { diagonal }))];
    dice.times(60, 60, () => {
      const [from, to] = [0, 590].map((x) => ({ x: x + dice.between(0, 9), y: dice.pick([0, 1, 270, 279]) }));
      const { cost, path } = finder.find(from, to);
      expectCost(cost, plain.cost(from, to));
      expect(isWalkable(grid, path, { diagonal })).toBe(true);
    });
  });

  it('draws a direct line past corners that are not in its way', () => {
    const grid = Grid.fromText(['.....#...', '.........', '.........', '..#......', '.........'].join('\n'));
    const { path } = findPath(prepare(grid, { diagonal: 'no-obstacles' }), { x: 0, y: 0 }, { x: 8, y: 4 });
    expect(path.map(({ y }) => y)).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4]);
  });

  it('gets landmarks when it is large and weighted, and no index where they would not pay', () => {
    const dice = new Dice(4);
    const grid = new Grid(390, 390);
    grid.setCost(0, 0, 2);
    const open = prepare(grid, { diagonal: 'always' });
    expect(loadPrepared(open.toBuffer()).index).toBe('none');
    expectCost(createFinder(open).cost({ x: 1, y: 1 }, { x: 4, y: 4 }), 3 * Math.SQRT2);
    for (const { x, y } of cellsOf(grid)) grid.setCost(x, y, dice.between(1, 9));
    const prepared = loadPrepared(prepare(grid, { diagonal: 'always' }).toBuffer());
    expect(prepared.index).toBe('landmarks');
    const [from, to] = [
      { x: 5, y: 30 },
      { x: 350, y: 370 },
    ];
    const [plain, guided] = [findPath(grid, from, to, { diagonal: 'always' }), findPath(prepared, from, to)];
    expectCost(guided.cost, plain.cost);
    expect(guided.stats.expanded).toBeLessThan(plain.stats.expanded / 2);
  });

  it('gets the same landmarks whatever was done to the map before', () => {
    const [edited, fresh] = [cave().map, cave().map];
    const { start, goal } = cave();
    const finder = createFinder(edited, { landmarks: true });
    for (const { x, y } of cellsOf(edited).filter(({ x, y }) => x === 30 && y > 0 && y < 59)) {
      const cost = edited.costAt(x, y);
      edited.setCost(x, y, 1);
      finder.cost(start, goal);
      edited.setCost(x, y, cost);
    }
    const [one, other] = [edited, fresh].map((map) => withIndex(map, 'never', LandmarkIndex.build).toBuffer());
    expect(Buffer.compare(one, other)).toBe(0);
  });

  it.each(DIAGONAL_RULES)('is exact where each end sees many scattered blocks, with diagonal %s', (diagonal) => {
    const dice = new Dice(6);
    const grid = new Grid(300, 300);
    dice.times(130, 130, () => {
      const corner = dice.point({ width: 297, height: 297 });
      for (const { x, y } of cellsOf({ width: 3, height: 3 })) grid.setCost(corner.x + x, corner.y + y, Infinity);
      grid.setThinWall(corner.x, corner.y + 3, 'right');
    });
    const [plain, finder] = [
      createFinder(grid, { diagonal }),
      createFinder(withIndex(grid, diagonal, buildSubgoalIndex)),
    ];
    dice.times(400, 400, () => {
      const [from, to] = [dice.place(grid), dice.place(grid)];
      const { cost, path } = finder.find(from, to, { output: 'waypoints' });
      expectCost(cost, plain.cost(from, to));
      expect(isWalkable(grid, path, { diagonal })).toBe(cost < Infinity);
    });
  });

  it('soon gives up on subgoals among a few scattered walls, and still searches far less', () => {
    const dice = new Dice(3);
    const grid = scattered(dice, 400, 0.01);
    const diagonal = 'no-obstacles';
    const movement = MovementCache.of(grid.terrain, { diagonal });
    movement.sync();
    let reached = 0;
    const index = buildSubgoalIndex(movement, (share) => {
      reached = share;
    });
    expect([index, reached < 0.25]).toEqual([undefined, true]);

    const finders = [
      createFinder(grid, { diagonal }),
      createFinder(loadPrepared(prepare(grid, { diagonal }).toBuffer())),
    ];
    const generated = [0, 0];
    dice.times(100, 100, () => {
      const [from, to] = [dice.place(grid), dice.place(grid)];
      const results = finders.map((finder) => finder.find(from, to));
      expectCost(results[1].cost, results[0].cost);
      for (const [side, { stats }] of results.entries()) generated[side] += stats.generated;
    });
    expect(generated[1]).toBeLessThan(generated[0] / 2);
  });

  it('gets subgoals in a cave', () => {
    for (const diagonal of DIAGONAL_RULES) expect(prepare(cave().map, { diagonal }).index).toBe('subgoals');
  });

  it('is saved whole: layout, costs, thin walls and one-way cells', () => {
    forSeeds(60, (dice) => {
      const layout = dice.pick(['square', ...SHIFTED_LAYOUTS]);
      const { grid } = randomMap(dice, { largest: 6, layout, sides: true });
      const diagonal = randomRule(dice, layout);
      const loaded = loadPrepared(prepare(grid, { diagonal }).toBuffer());
      const sides = layout === 'square' ? ['right', 'down', 'left', 'up'] : ['down-right', 'up-left', 'up-right'];
      const everything = (map) =>
        cellsOf(map).map(({ x, y }) => [
          map.costAt(x, y),
          map.oneWayAt(x, y),
          sides.map((side) => map.hasThinWall(x, y, side)),
        ]);
      expect([loaded.map.layout, loaded.diagonal, everything(loaded.map)]).toEqual([
        layout,
        diagonal,
        everything(grid),
      ]);
    });
  });

  it('may be a maze, with a gap in its outer wall', () => {
    const { map, start, goal } = generateMaze(30, 20, { loops: 0.1 });
    map.setWall(0, 0, 'left', false);
    const loaded = loadPrepared(prepare(map).toBuffer());
    expect(loaded.map).toBeInstanceOf(Maze);
    expect([loaded.map.hasWall(0, 0, 'left'), loaded.map.hasWall(0, 0, 'up')]).toEqual([false, true]);
    const { cost, path } = findPath(loaded, start, goal);
    expect([cost, path.length - 1, isWalkable(map, path)]).toEqual([findPath(map, start, goal).cost, cost, true]);
    expectError(() => prepare(map, { diagonal: 'always' }), 'unsupported-option', /maze/);
  });

  it('leaves to the grid the options that its index cannot honour', () => {
    const { map, start, goal } = cave();
    const prepared = prepare(map, { diagonal: 'no-obstacles' });
    const avoid = findPath(prepared, start, goal).path.slice(9, 12);
    const cases = [{ diagonal: 'never' }, { size: 2 }, { turnCost: 3 }, { costs: { 1: 4 } }, { algorithm: 'greedy' }];
    for (const options of [...cases, { avoid }, { maxExpansions: 2 }, { closest: true, maxCost: 9 }, { trace() {} }]) {
      expect(findPath(prepared, start, goal, options)).toEqual(
        findPath(map, start, goal, { diagonal: 'no-obstacles', ...options }),
      );
    }
  });

  it('stops at maxCost', () => {
    const { map, start, goal } = cave();
    const finder = createFinder(prepare(map));
    const cost = finder.cost(start, goal);
    expect(finder.find(start, goal, { maxCost: cost }).status).toBe('found');
    expect(finder.find(start, goal, { maxCost: cost - 1 })).toMatchObject({ status: 'stopped', reason: 'max-cost' });
  });

  it.each([
    ['a cost', (grid) => grid.setCost(1, 1, 7)],
    ['a thin wall', (grid) => grid.setThinWall(1, 1, 'up')],
    ['a one-way cell', (grid) => grid.setOneWay(1, 1, ['up'])],
  ])('is stale after %s is edited, loaded or not', (_, edit) => {
    const { map, start, goal } = cave();
    const prepared = prepare(map);
    for (const each of [loadPrepared(prepared.toBuffer()), prepared]) {
      const finder = createFinder(each);
      edit(each.map);
      expectError(() => finder.cost(start, goal), 'stale-index', /grid has been edited/);
    }
  });
});
