/** Every loop-free path, by trying them all. */
import { expect } from 'vitest';
import { expectCost } from '../support/grids.js';

/** `movesFrom(node)` gives `[name, next node]` pairs. Each path is a list of names, and ends at its first goal. */
export function everyPath(start, isGoal, movesFrom, keyOf = String) {
  const paths = [];
  const visited = new Set();
  const visit = (node, names) => {
    if (isGoal(node)) return void paths.push(names);
    visited.add(keyOf(node));
    for (const [name, next] of movesFrom(node)) if (!visited.has(keyOf(next))) visit(next, [...names, name]);
    visited.delete(keyOf(node));
  };
  visit(start, []);
  return paths;
}

/** `costs` has the cost of every path, by its key. The results must be different ones, and the cheapest. */
export function expectCheapest(results, keyOf, costs, { count, maxCost = Infinity }) {
  const cheapest = [...costs.values()].filter((cost) => cost < Infinity && cost <= maxCost * (1 + 1e-12));
  cheapest.sort((one, other) => one - other);
  expect(results).toHaveLength(Math.min(count, cheapest.length));
  expect(new Set(results.map(keyOf)).size).toBe(results.length);
  for (const [rank, result] of results.entries()) {
    expectCost(result.cost, cheapest[rank]);
    expectCost(result.cost, costs.get(keyOf(result)));
    expect(result.cost).toBeGreaterThanOrEqual(results[rank - 1]?.cost ?? 0);
  }
}
