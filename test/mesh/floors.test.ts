import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findPath } from 'wayfast';
import { bakeNavMesh, NavMesh, readMesh, readObj } from 'wayfast/mesh';
import { forSeeds } from '../support/grids.js';
import { hasSharedData, sharedPath } from '../support/shared-data.js';
import { box, VisibilityGraph } from './oracle.js';
import { errorOf, expectLength, randomEnd } from './support.js';

const at = (x, y, z) => ({ x, y, z });

/** Two triangles that face up, and rise along x. */
function slab(x0, z0, x1, z1, y0, y1 = y0) {
  return [x0, y0, z0, x0, y0, z1, x1, y1, z1, x0, y0, z0, x1, y1, z1, x1, y1, z0];
}

/** A yard, a ramp out of its side to a landing, and a bridge from there back over the yard. They meet in T-junctions. */
const LEVEL = {
  positions: [slab(0, 0, 10, 10, 0), slab(10, 0, 18, 4, 0, 4), slab(18, 0, 22, 10, 4), slab(0, 6, 18, 10, 4)].flat(),
};

describe('fromTriangles', () => {
  it('climbs to the floor above, with a point wherever the slope changes', () => {
    const mesh = NavMesh.fromTriangles(LEVEL);
    const { path, cost } = findPath(mesh, at(7, 1, 8), at(7, 3, 8));
    expect(path).toEqual([at(7, 0, 8), at(10, 0, 4), at(18, 4, 4), at(18, 4, 6), at(7, 4, 8)]);
    expectLength(cost, 15 + Math.hypot(11, 2));
    expect(findPath(mesh, at(1, 0, 1), at(21, 4, 1)).path).toEqual([
      at(1, 0, 1),
      at(10, 0, 1),
      at(18, 4, 1),
      at(21, 4, 1),
    ]);
    expect([mesh.isClear(at(1, 0, 8), at(7, 4, 8)), mesh.isClear(at(1, 0, 1), at(21, 4, 1))]).toEqual([false, true]);
    expect(mesh.nearest(at(5, 3.5, 5))).toEqual(at(5, 4, 6));
    expect(readMesh(mesh.toBuffer()).polygons()).toEqual(mesh.polygons());
  });

  it.each([0, 4])('puts an obstacle at height %d on that floor alone', (y) => {
    const mesh = NavMesh.fromTriangles(LEVEL);
    mesh.addObstacle(box(4, 5, 6, 9).map((point) => at(point.x, y, point.y)));
    const isOpen = (height) => mesh.isClear(at(1, height, 8), at(9, height, 8));
    expect([isOpen(y), isOpen(4 - y)]).toEqual([false, true]);
    expect([mesh.contains(at(5, y, 8)), mesh.contains(at(5, 4 - y, 8))]).toEqual([false, true]);
    expect(findPath(mesh, at(1, y, 8), at(5, y, 8)).reason).toBe('goal-blocked');
    expect(findPath(mesh, at(1, y, 8), at(4.5, y, 8), { closest: true }).path.at(-1)).toEqual(at(4, y, 8));
  });

  it('winds up a spiral ramp, round a vertex with more than a full turn of floor', () => {
    const rim = (step) => [[4, 0, -4, 0][step % 4], step, [0, 4, 0, -4][step % 4]];
    const positions = [0, 1, 2, 3, 4, 5].flatMap((step) => [0, 3, 0, ...rim(step), ...rim(step + 1)]);
    expectLength(findPath(NavMesh.fromTriangles({ positions }), at(2, 0, 1), at(-2, 6, 1)).cost, 2 * Math.sqrt(5));
  });

  it('is shortest as seen from above, and stays on bumpy ground', () => {
    forSeeds(30, (dice) => {
      const heights = dice.times(49, 49, () => dice.between(0, 2) / 4);
      const positions = heights.flatMap((y, vertex) => [vertex % 7, y, Math.floor(vertex / 7)]);
      const corners = [...Array(36).keys()].map((cell) => cell + Math.floor(cell / 6));
      const triangles = corners.flatMap((first) => [
        [first, first + 1, first + 7],
        [first + 1, first + 7, first + 8],
      ]);
      const holes = triangles.filter(() => dice.chance(0.12));
      const mesh = NavMesh.fromTriangles({
        positions,
        indices: triangles.filter((one) => !holes.includes(one)).flat(),
      });
      const oracle = new VisibilityGraph(
        6,
        holes.map((hole) => hole.map((vertex) => ({ x: vertex % 7, y: Math.floor(vertex / 7) }))),
      );
      const heightAt = (x, z) => {
        const [column, row] = [x, z].map((value) => Math.min(Math.floor(value), 5));
        const [u, v, [a, b, c, d]] = [
          x - column,
          z - row,
          [0, 1, 7, 8].map((step) => heights[7 * row + column + step]),
        ];
        return u + v < 1 ? a + (b - a) * u + (c - a) * v : d + (c - d) * (1 - u) + (b - d) * (1 - v);
      };
      for (const [from, to] of dice.times(8, 8, () => [randomEnd(dice, 6), randomEnd(dice, 6)])) {
        const { path, cost } = findPath(mesh, at(from.x, 0, from.y), at(to.x, 0, to.y));
        expectLength(cost, oracle.cost(from, to));
        for (const [index, end] of path.slice(1).entries()) {
          const share = dice.fraction();
          const [x, y, z] = ['x', 'y', 'z'].map((axis) => end[axis] + (path[index][axis] - end[axis]) * share);
          expect(y).toBeCloseTo(heightAt(x, z), 5);
        }
      }
    });
  });

  it.each([
    ['indices[2] is 3', { positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], indices: [0, 1, 3] }],
    ['positions[1] is NaN', { positions: [0, Number.NaN, 0, 1, 0, 0, 0, 0, 1] }],
    ['positions has a length of 4', { positions: [0, 0, 0, 1] }],
  ])('says that %s', (words, triangles) => {
    expect(errorOf(() => NavMesh.fromTriangles(triangles)).message).toContain(words);
  });
});

it.each(['1 2 3 4 5 6', '6 5 4 \\\n 3 2 1'])('reads the concave face %j of an .obj file', async (face) => {
  const level = readObj(`v 8 0 4\nv 4 0 4\nv 4 0 8\nv 0 0 8\nv 0 0 0\nv 8 0 0\nf ${face}\n`);
  const path = findPath(NavMesh.fromTriangles(level), at(7, 0, 3), at(3, 0, 7)).path;
  expect(path).toEqual([at(7, 0, 3), at(4, 0, 4), at(3, 0, 7)]);
  // Only the second order faces up.
  const baking = bakeNavMesh(level).then(
    (mesh) => mesh.contains(at(5, 0, 5)),
    ({ code }) => code,
  );
  expect(await baking).toBe(face.startsWith('6') ? false : 'invalid-map');
});

describe('bakeNavMesh', () => {
  it('finds the ramp, if it is not too steep, and the way under the bridge, if it is high enough', async () => {
    const [from, to] = [at(5, 0, 8), at(5, 4, 8)];
    const { path, cost } = findPath(await bakeNavMesh(LEVEL, { radius: 0.4 }), from, to);
    expect(path[0].y).toBeCloseTo(0, 1);
    expect(Math.abs(path.at(-1).y - 4)).toBeLessThan(0.1);
    // The way with no radius, and with at most a metre more at each corner.
    const bare = Math.hypot(5, 4) + 10 + Math.hypot(13, 2);
    expect(cost).toBeGreaterThan(bare + 0.4);
    expect(cost).toBeLessThan(bare + 3);
    expect(findPath(await bakeNavMesh(LEVEL, { slope: 20 }), from, to).reason).toBe('no-route');
    expect((await bakeNavMesh(LEVEL, { height: 5 })).nearest(from).z).toBeLessThan(6.5);
  });

  it('takes stairs no higher than climb', async () => {
    const stairs = { positions: [0, 1, 2, 3].flatMap((step) => slab(2 * step, 0, 2 * step + 2, 4, 0.3 * step)) };
    const statusWith = async (climb) => findPath(await bakeNavMesh(stairs, { climb }), at(1, 0, 2), at(7, 1, 2)).status;
    expect([await statusWith(0.4), await statusWith(0.2)]).toEqual(['found', 'unreachable']);
  });

  it.each([0.17, 0.2, 0.3, 0.5])('takes steps of exactly climb, %d, and none a little higher', async (climb) => {
    const statusAt = async (rise) => {
      const positions = Float32Array.from([0, 1, 2, 3, 4].flatMap((step) => slab(step, 0, step + 1, 2, rise * step)));
      return findPath(await bakeNavMesh({ positions }, { climb }), at(0.5, 0, 1), at(4.5, 2, 1)).status;
    };
    expect([await statusAt(climb), await statusAt(climb + 0.03)]).toEqual(['found', 'unreachable']);
  });

  it.each([{ climb: 0 }, { climb: 0.2, radius: 0.5 }, { climb: 0.3, slope: 60, radius: 0.5 }])(
    'walks up the steepest slope with %o',
    async (body) => {
      const top = 3 * Math.tan((((body.slope ?? 45) - 1) * Math.PI) / 180);
      const positions = [slab(0, 0, 3, 3, 0), slab(3, 0, 6, 3, 0, top), slab(6, 0, 9, 3, top)].flat();
      expect(findPath(await bakeNavMesh({ positions }, body), at(1, 0, 1.5), at(8, top, 1.5)).cost).toBe(7);
    },
  );

  it('refuses a level with no floor, or too many cells', async () => {
    await expect(bakeNavMesh(LEVEL, { radius: 50 })).rejects.toMatchObject({ code: 'invalid-map' });
    await expect(bakeNavMesh(LEVEL, { cellSize: 1e-4 })).rejects.toMatchObject({ code: 'too-large' });
  });

  it.skipIf(!hasSharedData).each(['nav_test.obj', 'undulating.obj'])(
    'gives clear paths, as long both ways, in %s',
    async (name) => {
      const mesh = await bakeNavMesh(readObj(readFileSync(sharedPath('meshes', name))), { radius: 0.5, cellSize: 0.3 });
      const corners = mesh.polygons().flat();
      let found = 0;
      forSeeds(120, (dice) => {
        const [from, to] = [dice.pick(corners), dice.pick(corners)];
        const { path, cost } = findPath(mesh, from, to);
        expect(findPath(mesh, to, from).cost).toBeCloseTo(cost, 4);
        for (const [index, point] of path.slice(1).entries()) expect(mesh.isClear(path[index], point)).toBe(true);
        found += Number(path.length > 2);
      });
      expect(found).toBeGreaterThan(10);
    },
  );
});
