import { expect } from 'vitest';
import { createFinder } from 'wayfast';
import { box, distance, misses, VisibilityGraph } from './oracle.js';

export const at = (x, y) => ({ x, y });

/** Boxes, triangles and slivers on whole numbers, so that many touch, overlap or cross the edge. */
export function randomObstacle(dice, size) {
  const corner = () => at(dice.between(-1, size), dice.between(-1, size));
  const a = corner();
  const near = () => at(a.x + dice.between(-3, 3), a.y + dice.between(-3, 3));
  const [b, c] = [dice.chance(0.2) ? corner() : near(), near()];
  if ((b.x - a.x) * (c.y - a.y) === (b.y - a.y) * (c.x - a.x)) return box(a.x, a.y, a.x + 1, a.y + 2);
  if (dice.chance(0.6)) return [a, b, c];
  const ring = box(a.x, a.y, a.x + dice.between(1, 3), a.y + dice.between(1, 3));
  return dice.chance(0.5) ? ring : ring.reverse();
}

export function randomEnd(dice, size) {
  const parts = dice.pick([1, 1, 2, 3, 1000]);
  return at(dice.between(0, size * parts) / parts, dice.between(0, size * parts) / parts);
}

export function expectLength(actual, expected) {
  if (expected === Infinity) expect(actual).toBe(Infinity);
  else expect(Math.abs(actual - expected)).toBeLessThan(1e-7);
}

export function lengthOf(path) {
  return path.slice(1).reduce((sum, point, index) => sum + distance(path[index], point), 0);
}

/** Checks random queries, and the ray test and `contains` with them, on a square map with these obstacles. */
export function expectAgreement(dice, mesh, size, obstacles, queries = 8) {
  const oracle = new VisibilityGraph(size, obstacles);
  const finder = createFinder(mesh);
  for (let query = 0; query < queries; query++) {
    const [from, to] = [randomEnd(dice, size), randomEnd(dice, size)];
    const expected = oracle.cost(from, to);
    const { path, cost } = finder.find(from, to);
    expectLength(cost, expected);
    expect(mesh.contains(from)).toBe(oracle.endsAt(from).length > 0);
    if (expected < Infinity) expectLength(lengthOf(path), cost);
    const isStraight = expected < distance(from, to) + 1e-12;
    if (isStraight || expected > distance(from, to) + 1e-9) expect(mesh.isClear(from, to)).toBe(isStraight);
    for (const [index, point] of path.slice(1).entries()) {
      expect(mesh.isClear(path[index], point)).toBe(true);
      expect(obstacles.every((ring) => misses(ring, path[index], point, -1e-7))).toBe(true);
    }
  }
}

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
