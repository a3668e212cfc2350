import Original from 'pathfinding';
import { describe, expect, it } from 'vitest';
import { WayfastError } from 'wayfast';
import PF, * as named from 'wayfast/compat/pathfinding';
import { forSeeds } from '../support/grids.js';

const MOVEMENTS = Object.values(Original.DiagonalMovement);
const FINDERS = Object.keys(Original).filter((name) => name.endsWith('Finder'));

function randomMatrix(dice, largest = 12) {
  const [width, walls] = [dice.between(1, largest), dice.pick([0, 0.1, 0.25, 0.4])];
  return dice.times(1, largest, () =>
    Array.from({ length: width }, () => (dice.chance(walls) ? dice.between(1, 3) : 0)),
  );
}

function randomEnds(dice, grid) {
  const [start, goal] = [dice.point(grid), dice.point(grid)];
  return [start.x, start.y, goal.x, goal.y];
}

/** Holds a path to the original's own idea of a legal step. */
function expectLegal(path, ends, grid, movement) {
  expect([...path[0], ...path.at(-1)]).toEqual(ends);
  for (let index = 1; index < path.length; index++) {
    const neighbours = grid.getNeighbors(grid.getNodeAt(...path[index - 1]), movement);
    expect(neighbours).toContain(grid.getNodeAt(...path[index]));
  }
}

function expectShortest(path, ends, grid, diagonalMovement, Judge = Original.DijkstraFinder) {
  const best = new Judge({ diagonalMovement }).findPath(...ends, grid.clone());
  if (best.length === 0) return expect(path).toEqual([]);
  expectLegal(path, ends, grid, diagonalMovement);
  if (Judge === Original.BreadthFirstFinder) expect(path).toHaveLength(best.length);
  else expect(Original.Util.pathLength(path)).toBeCloseTo(Original.Util.pathLength(best), 9);
}

describe('the surface', () => {
  it('has every name of the original, by default and named import', () => {
    const publicNames = (object) =>
      Object.keys(object).filter((name) => !name.startsWith('_') && name !== 'constructor');
    for (const name of Object.keys(Original)) {
      expect(named[name], name).toBeDefined();
      expect(PF[name]).toBe(named[name]);
      for (const key of publicNames(Original[name])) expect(PF[name]).toHaveProperty(key);
      const methods = publicNames(Original[name].prototype ?? {}).filter((key) => Original[name].prototype[key]?.call);
      for (const key of methods) expect(new PF[name]()).toHaveProperty(key);
    }
    expect(PF.DiagonalMovement).toMatchObject(Original.DiagonalMovement);
  });

  it('has the same heuristics', () => {
    forSeeds(50, (dice) => {
      const [dx, dy] = [dice.between(0, 99), dice.between(0, 99)];
      for (const [name, original] of Object.entries(Original.Heuristic)) {
        expect(PF.Heuristic[name](dx, dy)).toBe(original(dx, dy));
      }
    });
  });
});

describe.each(FINDERS)('%s', (name) => {
  const Judge = name.includes('Breadth') ? Original.BreadthFirstFinder : Original.DijkstraFinder;

  it('reads its options as the original does, and finds a shortest path each time on one grid', () => {
    forSeeds(120, (dice) => {
      const options = dice.pick([
        undefined,
        { diagonalMovement: dice.pick(MOVEMENTS), weight: dice.pick([undefined, 0.5, 3]) },
        { allowDiagonal: dice.chance(0.7), dontCrossCorners: dice.chance(0.5), unheardOf: true },
      ]);
      const heuristic = dice.pick(Object.values(PF.Heuristic));
      const movement = new Original[name](options).diagonalMovement ?? options?.diagonalMovement ?? 3;
      const finder = new PF[name](options && { ...options, heuristic });
      const matrix = randomMatrix(dice);
      const [grid, original] = [new PF.Grid(matrix), new Original.Grid(matrix)];
      dice.times(3, 3, () => {
        const ends = randomEnds(dice, grid);
        expectShortest(finder.findPath(...ends, grid), ends, original, movement, Judge);
      });
    });
  });

  it('finds a legal path with any heuristic of the program, exactly when there is one', () => {
    forSeeds(60, (dice) => {
      const diagonalMovement = dice.pick(MOVEMENTS);
      const finder = new PF[name]({ diagonalMovement, heuristic: (dx, dy) => 3 * dx + dy, weight: 2 });
      const original = new Original.Grid(randomMatrix(dice));
      const grid = dice.chance(0.5) ? original : Object.assign(new PF.Grid(0, 0), original.clone());
      const ends = randomEnds(dice, original);
      const path = finder.findPath(...ends, grid);
      if (new Original.AStarFinder({ diagonalMovement }).findPath(...ends, original.clone()).length > 0) {
        expectLegal(path, ends, original, diagonalMovement);
      } else expect(path).toEqual([]);
    });
  });
});

describe('Grid', () => {
  it('behaves as the original under any mix of clones, writes, reads and searches', () => {
    forSeeds(300, (dice) => {
      const matrix = randomMatrix(dice, 8);
      const [width, height] = [matrix[0].length, matrix.length];
      const given = dice.pick([[matrix], [width, height], [width, height, matrix]]);
      const pairs = [[new PF.Grid(...given), new Original.Grid(...given)]];
      const libraries = [PF, Original];
      dice.times(40, 40, () => {
        const pair = dice.pick(pairs);
        const [{ x, y }, walkable, movement] = [dice.point(pair[0]), dice.chance(0.6), dice.pick(MOVEMENTS)];
        const write = (edit) => () => pair.forEach(edit);
        const read = (look) => () => expect(JSON.stringify(look(pair[0]))).toBe(JSON.stringify(look(pair[1])));
        const find = () => {
          const ends = randomEnds(dice, pair[0]);
          const path = new PF.AStarFinder({ diagonalMovement: movement }).findPath(...ends, pair[0]);
          expectShortest(path, ends, pair[1], movement);
        };
        const setWalkable = write((grid) => grid.setWalkableAt(x, y, walkable));
        const clone = () => pairs.push(pair.map((grid) => grid.clone()));
        dice.pick([
          ...[find, find, find, clone, clone, setWalkable, setWalkable, setWalkable],
          write((grid) => Object.assign(grid.getNodeAt(x, y), { walkable })),
          write((grid, side) => grid.nodes[y].splice(x, 1, new libraries[side].Node(x, y, walkable))),
          write((grid) => Object.assign(grid.nodes, { [y]: matrix[y].map((_, x) => ({ x, y, walkable })) })),
          read((grid) => [grid.isWalkableAt(x - 1, y + 1), grid.isInside(x + 1, y - 1), grid.getNodeAt(x + 1, y)]),
          read((grid) => grid.getNeighbors({ x, y }, movement)),
          read((grid) => grid.clone()),
        ])();
      });
    });
  });

  it('keeps clones right once they have grown far apart', () => {
    const open = new PF.Grid(40, 40);
    const winding = open.clone();
    for (let y = 1; y < 39; y += 2)
      for (let x = 0; x < 39; x++) winding.setWalkableAt(y % 4 === 1 ? x : x + 1, y, false);
    const steps = [open, winding, open, winding.clone()].map((grid) =>
      new PF.AStarFinder().findPath(0, 0, 0, 38, grid),
    );
    expect(steps.map((path) => path.length - 1)).toEqual([38, 818, 38, 818]);
  });

  it('keeps like grids apart, though they share what was learnt', () => {
    const grids = [0, 1, 0].map((door) => Object.assign(new PF.Grid([[0, door, 0]]), { rows: 1, cells: 3 }));
    const lengths = [...grids, ...grids].map((grid) => new PF.AStarFinder().findPath(0, 0, 2, 0, grid).length);
    expect(lengths).toEqual([3, 0, 3, 3, 0, 3]);
  });

  it('sees a write to a node that was fetched before a search and a clone', () => {
    const grid = new PF.Grid(3, 1);
    const door = grid.nodes[0][1];
    const finder = new PF.AStarFinder();
    const copy = grid.clone();
    expect(finder.findPath(0, 0, 2, 0, grid)).toHaveLength(3);
    door.walkable = false;
    expect(finder.findPath(0, 0, 2, 0, grid)).toEqual([]);
    expect(finder.findPath(0, 0, 2, 0, copy)).toHaveLength(3);
  });

  it('follows rows that the program adds', () => {
    const grid = new PF.Grid(1, 1);
    grid.nodes.push([new PF.Node(0, 1)]);
    grid.height++;
    expect(new PF.AStarFinder().findPath(0, 0, 0, 1, grid)).toHaveLength(2);
  });

  it('obeys rules that the program puts in its place', () => {
    class Flooded extends PF.Grid {
      isWalkableAt(x, y) {
        return super.isWalkableAt(x, y) && !(x === 1 && y < 2);
      }
    }
    const flooded = new Flooded(3, 3);
    const path = new PF.AStarFinder().findPath(0, 0, 2, 0, flooded);
    expect(path).toHaveLength(7);
    expect(PF.Util.smoothenPath(flooded, path).join(' ')).toBe('0,0 0,2 2,2 2,0');

    const portal = new PF.Grid(9, 1);
    portal.getNeighbors = (node) => (node.x === 0 ? [portal.getNodeAt(8, 0)] : []);
    expect(new PF.AStarFinder().findPath(0, 0, 8, 0, portal).join(' ')).toBe('0,0 8,0');
  });
});

describe('options and bad input', () => {
  it('makes a jump point finder without new', () => {
    expect(PF.JumpPointFinder({}).findPath(0, 0, 2, 2, new PF.Grid(3, 3)).join(' ')).toBe('0,0 1,1 2,2');
  });

  it('reads the fields of a finder at each search', () => {
    const finder = new PF.AStarFinder();
    finder.diagonalMovement = PF.DiagonalMovement.Always;
    expect(finder.findPath(0, 0, 1, 1, new PF.Grid(2, 2))).toHaveLength(2);
  });

  it('marks nodes only when asked to track the search', () => {
    const finders = [
      new PF.IDAStarFinder({ trackRecursion: true, timeLimit: 60 }),
      new PF.JumpPointFinder({ trackJumpRecursion: true }),
      new PF.IDAStarFinder(),
    ];
    const marks = finders.map((finder) => {
      const grid = new PF.Grid(3, 1);
      finder.findPath(0, 0, 2, 0, grid);
      return grid.nodes[0][1].tested;
    });
    expect(marks).toEqual([true, true, undefined]);
  });

  it('gives up at the time limit', () => {
    const finder = new PF.IDAStarFinder({ timeLimit: Number.MIN_VALUE, heuristic: () => 0 });
    expect(finder.findPath(0, 0, 99, 99, new PF.Grid(100, 100))).toEqual([]);
  });

  it('takes numbers in strings, and finds no route to a goal beside the grid', () => {
    const grid = new PF.Grid('3', '2');
    grid.setWalkableAt('1', '0', false);
    expect(new PF.AStarFinder().findPath('0', '0', '2', '0', grid).join(' ')).toBe('0,0 0,1 1,1 2,1 2,0');
    expect(new PF.AStarFinder().findPath(0, 0, 3, 0, grid)).toEqual([]);
  });

  it.each([
    [() => new PF.Grid(2.5, 2), /2.5 x 2/],
    [() => new PF.Grid(1e5, 1e5), /limit/],
    [() => new PF.Grid([]), /Matrix size does not fit/],
    [() => new PF.Grid(3, 1, [[0, 0]]), /1 rows of 2 cells/],
    [() => new PF.Grid(2, 2).setWalkableAt(2, 0, false), /\(2, 0\) is outside/],
    [() => new PF.Grid(2, 2).getNodeAt(0, 2), /\(0, 2\) is outside/],
    [() => new PF.Grid(2, 2).isWalkableAt(0.5, 0), /Math.floor/],
    [() => new PF.AStarFinder().findPath(0, 0, 0.5, 1, new PF.Grid(2, 2)), /goal \(0.5, 1\)/],
    [() => new PF.AStarFinder().findPath(0, -1, 0, 1, new PF.Grid(2, 2)), /start \(0, -1\)/],
    [() => new PF.AStarFinder().findPath(0, 0, 0, 0, [[0]]), /new Grid\(matrix\)/],
    [() => new PF.AStarFinder({ diagonalMovement: 7 }).findPath(0, 0, 0, 0, new PF.Grid(1, 1)), /is 7/],
  ])('refuses %s', (call, message) => {
    expect(call).toThrow(WayfastError);
    expect(call).toThrow(message);
  });
});

describe('Util', () => {
  it('gives what the original gives', () => {
    forSeeds(400, (dice) => {
      const corners = dice.times(0, 5, () => [dice.between(-20, 20), dice.between(-20, 20)]);
      const cells = Original.Util.expandPath(corners);
      const chain = corners.reduce((parent, [x, y]) => ({ x, y, parent }), { x: 0, y: 0 });
      const calls = [
        ['expandPath', corners],
        ['pathLength', corners],
        ['compressPath', cells],
        ['interpolate', ...dice.times(4, 4, () => dice.between(-9, 9))],
        ['backtrace', chain],
        ['biBacktrace', chain, chain.parent ?? chain],
      ];
      for (const [name, ...given] of calls)
        expect(PF.Util[name](...given), name).toEqual(Original.Util[name](...given));
    });
  });

  it('smooths a path without lengthening it or touching a wall', () => {
    let shortened = 0;
    forSeeds(300, (dice) => {
      const grid = new PF.Grid(randomMatrix(dice, 16));
      const path = new PF.AStarFinder().findPath(...randomEnds(dice, grid), grid);
      const smooth = PF.Util.smoothenPath(grid, path);
      expect([smooth[0], smooth.at(-1)]).toEqual([path[0], path.at(-1)]);
      expect(PF.Util.pathLength(smooth)).toBeLessThanOrEqual(PF.Util.pathLength(path) + 1e-9);
      if (PF.Util.pathLength(smooth) < PF.Util.pathLength(path) - 0.1) shortened++;
      const isFree = ([x, y]) => grid.isWalkableAt(x, y) || (x === path[0][0] && y === path[0][1]);
      const crossed = smooth.slice(1).flatMap((to, leg) => {
        const along = (part) => smooth[leg].map((from, axis) => Math.round(from + ((to[axis] - from) * part) / 499));
        return Array.from({ length: 500 }, (_, part) => along(part));
      });
      expect([...crossed, ...PF.Util.expandPath(smooth)].filter((cell) => !isFree(cell))).toEqual([]);
    });
    expect(shortened).toBeGreaterThan(50);
  });
});

describe('Heap', () => {
  it('gives what the original gives under any sequence of calls', () => {
    forSeeds(200, (dice) => {
      const compare = dice.pick([undefined, (first, second) => second - first]);
      let heaps = [new PF.Heap(compare), new Original.Heap(compare)];
      dice.times(40, 40, () => {
        const names = ['push', 'insert', 'push', 'pop', 'pushpop', 'peek', 'top', 'front', 'has', 'size', 'empty'];
        const [name, item] = [dice.pick(heaps[1].empty() ? names : [...names, 'replace']), dice.between(0, 30)];
        const [ours, theirs] = heaps.map((heap) => heap[name](item));
        if (name !== 'push' && name !== 'insert') expect(ours, name).toBe(theirs);
        // The original's copy forgets its order.
        if (!compare && dice.chance(0.1)) heaps = heaps.map((heap) => heap.copy());
      });
      const items = heaps[0].toArray();
      for (const name of ['nlargest', 'nsmallest']) {
        expect(PF.Heap[name](items, 3)).toEqual(Original.Heap[name]([...items], 3));
      }
    });
  });

  it('reorders items whose keys have changed', () => {
    forSeeds(100, (dice) => {
      const heap = new PF.Heap((first, second) => first.key - second.key);
      const items = dice.times(1, 20, () => ({ key: dice.fraction() }));
      heap.nodes.push(...items);
      heap.heapify();
      dice.times(0, 9, () => heap.updateItem(Object.assign(dice.pick(items), { key: dice.fraction() })));
      expect(items.map(() => heap.pop())).toEqual(items.toSorted(heap.cmp));
    });
  });
});

it.each([
  [() => new PF.Grid(1, 1).setWalkableAt(2, 0, false), { value: { x: 2, y: 0 } }],
  [
    () => new PF.AStarFinder({ diagonalMovement: 9 }).findPath(0, 0, 0, 0, new PF.Grid(1, 1)),
    { option: 'diagonalMovement', value: 9 },
  ],
])('an error has its facts as data: %#', (act, details) => {
  expect(act).toThrow(expect.objectContaining({ details }));
});
