import { expect, it } from 'vitest';
import { PointTree } from '../../src/core/point-tree';
import { forSeeds } from '../support/grids';

const METRICS = [
  (across, down) => across * across + down * down,
  (across, down) => across + down,
  (across, down) => Math.max(across, down),
  () => 0,
];

it('finds the distance that measuring to every point does', () => {
  forSeeds(300, (dice) => {
    const coordinate = dice.pick([
      () => dice.between(-9, 9),
      () => dice.fraction(),
      () => 1 + dice.between(0, 2) * Number.EPSILON,
      () => dice.pick([-1, 1]) * 2 ** dice.between(-400, 400),
    ]);
    const point = () => ({ x: coordinate(), y: coordinate() });
    const [points, metric] = [dice.times(1, 60, point), dice.pick(METRICS)];
    const tree = new PointTree(points, metric);
    for (const { x, y } of dice.times(5, 5, point)) {
      const least = Math.min(...points.map((other) => metric(Math.abs(other.x - x), Math.abs(other.y - y))));
      const limit = dice.pick([Infinity, least, least / 2, least * 2]);
      expect(Math.min(tree.distanceFrom(x, y, limit), limit)).toBe(Math.min(least, limit));
    }
  });
});
