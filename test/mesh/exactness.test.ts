import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Grid } from 'wayfast';
import { NavMesh, readMesh } from 'wayfast/mesh';
import { forSeeds } from '../support/grids.js';
import { hasSharedData, sharedPath } from '../support/shared-data.js';
import { box, distanceToSegment, sidesOf, VisibilityGraph } from './oracle.js';
import { at, expectAgreement, expectLength, randomEnd, randomObstacle } from './support.js';

const SIZE = 9;
const SQUARE = box(0, 0, SIZE, SIZE);

describe('against a visibility graph', () => {
  it('agrees among obstacles that touch, overlap and cross the edge', () => {
    forSeeds(150, (dice) => {
      const obstacles = dice.times(0, 12, () => randomObstacle(dice, SIZE));
      const hub = at(dice.between(1, SIZE - 1), dice.between(1, SIZE - 1));
      const fan = sidesOf(SQUARE).map(([a, b]) => (dice.chance(0.5) ? [a, b, hub] : [hub, b, a]));
      const walkable = dice.pick([[SQUARE], fan, [box(0, 0, 6, SIZE), box(3, 0, SIZE, SIZE).reverse()]]);
      expectAgreement(dice, NavMesh.fromPolygons({ walkable, obstacles }), SIZE, obstacles);
    });
  });

  it('agrees on grids, with thin walls', () => {
    forSeeds(60, (dice) => {
      const grid = new Grid(SIZE, SIZE);
      const obstacles = dice.times(0, 25, () => {
        const { x, y } = dice.point(grid);
        const kind = dice.pick(['cell', 'cell', 'up', 'left']);
        if (kind === 'cell') grid.setCost(x, y, Infinity);
        else grid.setThinWall(x, y, kind);
        return kind === 'cell' ? box(x, y, x + 1, y + 1) : [at(x, y), kind === 'up' ? at(x + 1, y) : at(x, y + 1)];
      });
      expectAgreement(dice, NavMesh.fromGrid(grid), SIZE, obstacles);
    });
  });

  it('agrees as obstacles come and go, and after saving', () => {
    forSeeds(60, (dice) => {
      const fixed = dice.times(0, 6, () => randomObstacle(dice, SIZE));
      let mesh = NavMesh.fromPolygons({ walkable: [SQUARE], obstacles: fixed });
      const added = new Map();
      for (let round = 0; round < 4; round++) {
        for (const ring of dice.times(1, 3, () => randomObstacle(dice, SIZE))) added.set(mesh.addObstacle(ring), ring);
        if (dice.chance(0.2)) mesh = readMesh(mesh.toBuffer());
        if (dice.chance(0.5)) mesh.contains(at(0, 0));
        for (const id of added.keys()) if (dice.chance(0.2)) expect(mesh.removeObstacle(id)).toBe(added.delete(id));
        expectAgreement(dice, mesh, SIZE, [...fixed, ...added.values()], 5);
      }
    });
  });

  it('agrees on a map that is turned, scaled and moved far away, so that nothing touches exactly', () => {
    forSeeds(60, (dice) => {
      const [angle, scale, shift] = [dice.fraction() * 7, dice.pick([0.001, 1, 777]), dice.pick([0, 1000])];
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const move = ({ x, y }) => at((x * cos - y * sin + shift) * scale, (x * sin + y * cos - shift) * scale);
      const obstacles = dice.times(0, 10, () => randomObstacle(dice, SIZE));
      const moved = obstacles.map((ring) => ring.map(move));
      const mesh = NavMesh.fromPolygons({ walkable: [SQUARE.map(move)], obstacles: moved.splice(dice.between(0, 5)) });
      for (const ring of moved) mesh.addObstacle(ring);
      const oracle = new VisibilityGraph(SIZE, obstacles);
      for (const [from, to] of dice.times(8, 8, () => [randomEnd(dice, SIZE), randomEnd(dice, SIZE)])) {
        expectLength(findPath(mesh, move(from), move(to)).cost / scale, oracle.cost(from, to));
      }
    });
  });

  it('agrees once a mesh has learnt its sightlines and landmarks, and after an edit', () => {
    const work = { learnt: 0, plain: 0 };
    forSeeds(30, (dice) => {
      const obstacles = dice.times(5, 14, () => randomObstacle(dice, SIZE));
      const mesh = NavMesh.fromPolygons({ walkable: [SQUARE], obstacles });
      for (let round = 0; round < 2; round++) {
        for (let query = 0; query < 250; query++) {
          const [from, ...goals] = dice.times(2, 3, () => randomEnd(dice, SIZE));
          // A search with a limit of expansions uses cones alone.
          const plain = findPath(mesh, from, goals, { maxExpansions: 1e9 });
          const learnt = findPath(mesh, from, goals);
          expectLength(learnt.cost, plain.cost);
          work.learnt += learnt.stats.expanded;
          work.plain += plain.stats.expanded;
        }
        expectAgreement(dice, mesh, SIZE, obstacles);
        obstacles.push(randomObstacle(dice, SIZE));
        mesh.addObstacle(obstacles.at(-1));
      }
    });
    expect(work.learnt).toBeLessThan(work.plain);
  });

  it('agrees with cones alone once a mesh of thin walls has learnt, by use or as it is built', () => {
    const check = (size, queries) => (dice) => {
      const grid = new Grid(size, size);
      for (const { x, y } of dice.times((size * size) / 4, (size * size) / 2, () => dice.point(grid))) {
        if (dice.chance(0.15)) grid.setCost(x, y, Infinity);
        else grid.setThinWall(x, y, dice.pick(['up', 'left']));
      }
      const mesh = NavMesh.fromGrid(grid);
      const work = { learnt: 0, plain: 0 };
      for (let query = 0; query < queries; query++) {
        const [from, ...goals] = dice.times(2, 3, () => randomEnd(dice, size));
        const [plain, learnt] = [{ maxExpansions: 1e9 }, {}].map((options) => findPath(mesh, from, goals, options));
        expectLength(learnt.cost, plain.cost);
        work.learnt += learnt.stats.expanded;
        work.plain += plain.stats.expanded;
      }
      return work;
    };
    forSeeds(20, check(8, 200));
    forSeeds(2, (dice) => {
      const { learnt, plain } = check(48, 40)(dice);
      expect(learnt).toBeLessThan(plain / 2);
    });
  });

  it('takes the cheapest of several goals, and keeps within a weight', () => {
    forSeeds(40, (dice) => {
      const obstacles = dice.times(4, 10, () => randomObstacle(dice, SIZE));
      const mesh = NavMesh.fromPolygons({ walkable: [SQUARE], obstacles });
      const oracle = new VisibilityGraph(SIZE, obstacles);
      const [from, ...goals] = dice.times(3, 5, () => randomEnd(dice, SIZE));
      const expected = Math.min(...goals.map((goal) => oracle.cost(from, goal)));
      expectLength(findPath(mesh, from, goals).cost, expected);
      expectLength(findPath(mesh, from, goals, { trace: () => {} }).cost, expected);
      expect(findPath(mesh, from, goals, { weight: 1.5 }).cost).toBeLessThanOrEqual(1.5 * expected + 1e-7);
    });
  });
});

it('covers what a ring winds round, however it crosses or doubles back, built in or added', () => {
  const windsRound = (ring, { x, y }) =>
    sidesOf(ring).reduce((sum, [a, b]) => {
      const isCrossed = a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
      return isCrossed ? sum + Math.sign(b.y - a.y) : sum;
    }, 0) !== 0;
  const check = (dice, obstacles) => {
    const built = NavMesh.fromPolygons({ walkable: [SQUARE], obstacles });
    const edited = NavMesh.fromPolygons({ walkable: [SQUARE] });
    for (const ring of obstacles) edited.addObstacle(ring);
    for (const point of dice.times(60, 60, () => at(SIZE * dice.fraction(), SIZE * dice.fraction()))) {
      const isOpen = !obstacles.some((ring) => windsRound(ring, point));
      expect([built.contains(point), edited.contains(point)]).toEqual([isOpen, isOpen]);
    }
  };
  forSeeds(5, (dice) => check(dice, [[at(4, 4), at(4, 8), at(-1, 8), at(2, 8)]]));
  forSeeds(80, (dice) => {
    const corner = () => at(2 * dice.between(0, 5), 2 * dice.between(0, 4));
    check(
      dice,
      dice.times(1, 3, () => dice.times(3, 6, corner)),
    );
  });
});

it('gives no radius to a ring with no area, even where rounding bends it', () => {
  const mesh = NavMesh.fromPolygons({ walkable: [SQUARE] }, { radius: 0.5 });
  mesh.addObstacle([1, 2, 5].map((step) => at(1 + step * Math.cos(1), 1 + step * Math.sin(1))));
  expect(mesh.polygons()).toHaveLength(1);
});

it('keeps a radius from every obstacle, built in or added, and no more than 2% further', () => {
  forSeeds(40, (dice) => {
    const radius = dice.pick([0.05, 0.25, 0.5, 0.73]);
    const obstacles = dice.times(1, 6, () => randomObstacle(dice, SIZE));
    const mesh = NavMesh.fromPolygons({ walkable: [SQUARE], obstacles: obstacles.slice(2) }, { radius });
    for (const ring of obstacles.slice(0, 2)) mesh.addObstacle(ring);
    const bare = NavMesh.fromPolygons({ walkable: [SQUARE], obstacles });
    const walls = [SQUARE, ...obstacles].flatMap(sidesOf);
    const roomAt = (point) => Math.min(...walls.map(([a, b]) => distanceToSegment(point, a, b)));
    for (const [from, to] of dice.times(20, 20, () => [randomEnd(dice, SIZE), randomEnd(dice, SIZE)])) {
      if (bare.contains(from) && roomAt(from) > 1.02 * radius) expect(mesh.contains(from)).toBe(true);
      const { path } = findPath(mesh, from, to);
      for (const [index, point] of path.slice(1).entries()) {
        expect(bare.isClear(path[index], point)).toBe(true);
        const gaps = walls.map(([corner]) => distanceToSegment(corner, path[index], point));
        expect(Math.min(roomAt(point), ...gaps)).toBeGreaterThan(radius - 1e-9);
      }
    }
  });
});

describe.skipIf(!hasSharedData)('public meshes', () => {
  const read = (name) => readFileSync(sharedPath('meshes', name), 'utf8');

  it('gives all 2,000 published lengths on the Iron Harvest map', () => {
    const finder = createFinder(readMesh(read('scene_mp_2p_01.mesh')));
    const rows = read('scene_mp_2p_01.mesh.scen').trim().split('\n').slice(1);
    expect(rows).toHaveLength(2000);
    for (const row of rows) {
      const [fromX, fromY, toX, toY, length] = row.split('\t').slice(4).map(Number);
      expect(finder.cost(at(fromX, fromY), at(toX, toY)) / length).toBeCloseTo(1, 7);
    }
  });

  it('gives the same lengths on two meshes of one arena', () => {
    const [triangles, merged] = ['arena.mesh', 'arena-merged.mesh'].map((name) => readMesh(read(name)));
    forSeeds(200, (dice) => {
      const [from, to] = [triangles.nearest(randomEnd(dice, 49)), triangles.nearest(randomEnd(dice, 49))];
      expect(findPath(merged, from, to).cost).toBeCloseTo(findPath(triangles, from, to).cost, 7);
    });
  });
});
