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
import { buildHierarchy } from '../../src/graph/hierarchy/build.js';
import { buildLabels } from '../../src/graph/hierarchy/labels.js';
import { MovementCache } from '../../src/grid/derived/movement-cache.js';
import { graphOfSubgoals } from '../../src/prepared/grid/cell-graph.js';
import { Landmarks } from '../../src/prepared/grid/landmarks.js';
import { writeSaved } from '../../src/prepared/saved-file.js';
import { hierarchySections } from '../../src/prepared/saved-hierarchy.js';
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

/** A few maps get no index, because it would not pay. */
function shareOf(chosen, index) {
  return chosen.filter((each) => each === index).length / chosen.length;
}

function randomRule(dice, layout) {
  return /pointy|flat/.test(layout) ? 'never' : dice.pick(DIAGONAL_RULES);
}

describe('a prepared grid agrees with the oracle', () => {
  it.each(DIAGONAL_RULES)('by subgoals on even ground, with diagonal %s', (diagonal) => {
    const chosen = [];
    forSeeds(60, (dice) => {
      const { grid } = randomMap(dice, { largest: 16, palettes: UNIFORM });
      if (dice.chance(0.3)) {
        dice.times(1, 30, () => {
          const { x, y } = dice.point(grid);
          grid.setThinWall(x, y, dice.pick(['right', 'down']));
        });
      }
      const prepared = prepare(grid, { diagonal });
      chosen.push(prepared.index);
      expectExact(dice, dice.chance(0.5) ? prepared : loadPrepared(prepared.toBuffer()));
    });
    expect(shareOf(chosen, 'subgoals')).toBeGreaterThan(0.9);
  });

  it('with terrain, thin walls and one-way cells, in every layout', () => {
    const chosen = [];
    forSeeds(120, (dice) => {
      const layout = dice.chance(0.5) ? 'square' : dice.pick(SHIFTED_LAYOUTS);
      const { grid } = randomMap(dice, { largest: 10, layout, sides: dice.chance(0.5) });
      const prepared = loadPrepared(prepare(grid, { diagonal: randomRule(dice, layout) }).toBuffer());
      chosen.push(prepared.index);
      expectExact(dice, prepared, 6);
    });
    expect(shareOf(chosen, 'hierarchy')).toBeGreaterThan(0.7);
  });

  it('where subgoals have a core, and room for only some labels', () => {
    forSeeds(60, (dice) => {
      const { grid } = randomMap(dice, { largest: 16, palettes: UNIFORM });
      const diagonal = dice.pick(DIAGONAL_RULES);
      const sections = prepare(grid, { diagonal }).sections();
      const graph = graphOfSubgoals(MovementCache.of(grid.terrain, { diagonal }), Infinity);
      const hierarchy = buildHierarchy(
        graph.cells.length,
        graph,
        { coreSize: dice.between(0, 12), work: Infinity },
        () => {},
      );
      const labels = buildLabels(hierarchy, dice.between(0, 8 * graph.cells.length), () => {});
      expectExact(
        dice,
        loadPrepared(writeSaved('grid', { ...sections, ...hierarchySections({ ...hierarchy, labels }) })),
      );
    });
  });

  it('by landmarks, which small maps are not given unasked', () => {
    forSeeds(80, (dice) => {
      const layout = dice.chance(0.6) ? 'square' : dice.pick(SHIFTED_LAYOUTS);
      const { grid } = randomMap(dice, { largest: 10, layout, sides: dice.chance(0.5), palettes: [[1], ...WEIGHTED] });
      const diagonal = randomRule(dice, layout);
      const origin = dice.point(grid);
      grid.setCost(origin.x, origin.y, 1);
      const sections = prepare(grid, { diagonal }).sections();
      const movement = MovementCache.of(grid.terrain, { diagonal });
      const landmarks = Landmarks.build(movement, movement.shape.checkedPoint(origin, 'origin'), () => {});
      const prepared = loadPrepared(writeSaved('grid', { ...sections, ...landmarks.sections() }));
      expect(prepared.index).toBe('landmarks');
      expectExact(dice, prepared, 6);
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

  it('gets landmarks when it is large and weighted, and no index where they would not pay', () => {
    const dice = new Dice(4);
    const grid = new Grid(390, 390);
    grid.setCost(0, 0, 2);
    const open = prepare(grid, { diagonal: 'always' });
    expect(loadPrepared(open.toBuffer()).index).toBe('none');
    expectCost(createFinder(open).cost({ x: 1, y: 1 }, { x: 4, y: 4 }), 3 * Math.SQRT2);
    for (const { x, y } of cellsOf(grid)) grid.setCost(x, y, dice.between(1, 9));
    const prepared = prepare(grid, { diagonal: 'always' });
    expect(prepared.index).toBe('landmarks');
    const [from, to] = [
      { x: 5, y: 30 },
      { x: 350, y: 370 },
    ];
    const [plain, guided] = [findPath(grid, from, to, { diagonal: 'always' }), findPath(prepared, from, to)];
    expectCost(guided.cost, plain.cost);
    expect(guided.stats.expanded).toBeLessThan(plain.stats.expanded / 2);
  });

  it('gets no subgoals where blocks lie scattered in the open, since each end would see too many', () => {
    const dice = new Dice(6);
    const grid = new Grid(200, 200);
    dice.times(60, 60, () => {
      const corner = dice.point({ width: 195, height: 195 });
      for (const { x, y } of cellsOf({ width: 5, height: 5 })) grid.setCost(corner.x + x, corner.y + y, Infinity);
    });
    expect(prepare(grid, { diagonal: 'no-obstacles' }).index).toBe('none');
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
