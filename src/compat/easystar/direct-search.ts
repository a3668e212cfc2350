/** A plain A* on the program's own tiles. It is slower than a search of the mirror, but needs no setting up. */
import { type PathResult, type Point, search } from '../../index.js';
import { cheapestOf, type Rules, WAYS_IN } from './rules.js';

export function searchDirectly(rules: Rules, start: Point, goal: Point, maxExpansions: number): PathResult {
  const { tiles, width, height, diagonal } = rules;
  const costsByTile = rules.costsByTile();
  const cheapest = Math.min(cheapestOf(costsByTile), rules.cheapestPoint);
  const isAcceptable = (x: number, y: number): boolean => x < width && y < height && costsByTile.has(tiles[y]?.[x]);
  const ways = WAYS_IN.filter(({ dx, dy }) => diagonal !== 'never' || dx === 0 || dy === 0);

  const successors = (from: Point): [Point, number][] => {
    const steps: [Point, number][] = [];
    for (const way of ways) {
      const to = { x: from.x - way.dx, y: from.y - way.dy };
      if (!isAcceptable(to.x, to.y) || rules.isAvoided(to.x, to.y) || !rules.allows(to.x, to.y, way, isAcceptable))
        continue;
      const cost = rules.costAt(to.x, to.y, costsByTile.get(tiles[to.y][to.x]));
      steps.push([to, way.dx === 0 || way.dy === 0 ? cost : cost * Math.SQRT2]);
    }
    return steps;
  };
  const heuristic = ({ x, y }: Point): number => {
    const [across, down] = [Math.abs(x - goal.x), Math.abs(y - goal.y)];
    return cheapest * (across + down - (diagonal === 'never' ? 0 : (2 - Math.SQRT2) * Math.min(across, down)));
  };
  const key = ({ x, y }: Point): number => y * width + x;
  return search({ start, isGoal: (cell) => key(cell) === key(goal), successors, heuristic, key }, { maxExpansions });
}
