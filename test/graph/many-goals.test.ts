import { expect, it } from 'vitest';
import { findPath } from 'wayfast';
import { PointTree } from '../../src/core/point-tree';
import { Estimator } from '../../src/graph/estimates';
import { forSeeds } from '../support/grids';
import { countCalls } from '../support/work';
import { costsFrom, distance, expectBest, lattice, randomGraph } from './support';

const MEASUREMENTS = [
  [Estimator, 'distance'],
  [PointTree, 'distanceFrom'],
];

it('with closest, does not measure from every node to every goal', () => {
  const [small, large] = [64, 128].map((side) => {
    const { graph, nodes } = lattice(side);
    const avoid = nodes.filter((node) => node % side === side / 2);
    const goals = nodes.filter((node) => node % side >= side - side / 16);
    return countCalls(MEASUREMENTS, () => {
      expect(findPath(graph, 0, goals, { closest: true, avoid }).path.at(-1)).toBe(side / 2 - 1);
    });
  });
  expect(large / small).toBeLessThan(5);
});

it('finds the cheapest of many goals under each heuristic', () => {
  forSeeds(100, (dice) => {
    const sample = randomGraph(dice, 80);
    const [start, ...goals] = dice.times(18, 30, () => dice.pick(sample.nodes));
    const named = dice.pick(['euclidean', 'manhattan', 'octile', 'chebyshev']);
    const heuristic = sample.graph.positionOf(start) ? named : undefined;
    expectBest(sample, findPath(sample.graph, start, goals, { algorithm: 'astar', heuristic }), start, goals);
  });
});

it('with closest, ends at the node nearest any of many goals', () => {
  forSeeds(100, (dice) => {
    const sample = randomGraph(dice, 80);
    const { graph, nodes, positions } = sample;
    const costs = costsFrom(sample, nodes[0]);
    const goals = nodes.filter((id) => costs.get(id) === Infinity && dice.chance(0.7));
    if (goals.length === 0 || !graph.positionOf(nodes[0])) return;
    const gap = (id) => Math.min(...goals.map((goal) => distance(positions.get(id), positions.get(goal))));
    const least = Math.min(...nodes.filter((id) => costs.get(id) < Infinity).map(gap));
    expect(gap(findPath(graph, nodes[0], goals, { closest: true }).path.at(-1))).toBeCloseTo(least, 6);
  });
});
