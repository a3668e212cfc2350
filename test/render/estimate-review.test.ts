import { expect, it } from 'vitest';
import { findPath, Graph } from 'wayfast';
import { reviewEstimates } from '../../src/render/index.js';
import { forSeeds } from '../support/grids.js';

const NODES = [0, 1, 2, 3, 4, 5];

it('judges random tables as the definitions do, and exact searches stay exact under the admissible ones', () => {
  const verdicts = new Set();
  forSeeds(300, (dice) => {
    const edges = dice.times(4, 12, () => [dice.pick(NODES), dice.pick(NODES), dice.pick([0, 1, 2, 5])]);
    const directed = dice.pick([true, false]);
    const goals = dice.pick([[5], [4, 5]]);
    const arcs = directed ? edges : [...edges, ...edges.map(([from, to, cost]) => [to, from, cost])];
    const rest = NODES.map((node) => (goals.includes(node) ? 0 : Infinity));
    for (const _ of NODES) for (const [from, to, cost] of arcs) rest[from] = Math.min(rest[from], cost + rest[to]);
    const h = rest.map((cost) => dice.pick([0, 0, cost / 2, cost / 2, cost, cost, cost, cost + 1]));

    const isAdmissible = NODES.every((node) => h[node] <= rest[node]);
    const isConsistent = arcs.every(([from, to, cost]) => h[from] <= cost + h[to]);
    const graph = Graph.fromEdges(edges, { directed, nodes: NODES });
    const { verdict } = reviewEstimates(graph, goals, new Map(h.entries()));
    const ifAdmissible = isConsistent ? 'admissible and consistent' : 'admissible but not consistent';
    expect(verdict).toBe(isAdmissible ? ifAdmissible : 'neither admissible nor consistent');
    verdicts.add(verdict);
    for (const algorithm of isAdmissible ? ['astar', 'idastar', 'bidirectional'] : []) {
      expect(findPath(graph, 0, goals, { algorithm, heuristic: (node) => h[node] }).cost, algorithm).toBe(rest[0]);
    }
  });
  expect(verdicts.size).toBe(3);
});
