import { describe, expect, it } from 'vitest';
import { findPath, findPaths, Graph, prepare } from 'wayfast';
import { expectError, expectWalk, lattice, randomGraph } from '../graph/support.js';
import { Dice, forSeeds } from '../support/grids.js';
import { everyPath, expectCheapest } from './support.js';

const edgesOf = ({ edges }) => edges.join();

function costsOfEveryPath({ edges, directed }, start, goals, avoid = []) {
  const movesFrom = (node) =>
    edges.flatMap(([from, to, cost], edge) => {
      const next = from === node ? to : !directed && to === node ? from : undefined;
      return next === undefined || cost === Infinity || avoid.includes(next) ? [] : [[edge, next]];
    });
  const paths = everyPath(start, (node) => goals.includes(node), movesFrom);
  return new Map(paths.map((path) => [path.join(), path.reduce((sum, edge) => sum + edges[edge][2], 0)]));
}

describe('findPaths on a graph', () => {
  it('agrees with a list of every path', () => {
    forSeeds(1500, (dice) => {
      const sample = randomGraph(dice, 9);
      const { graph, nodes } = sample;
      dice.times(0, 2, sample.edit);
      const [start, goals] = [dice.pick(nodes), dice.times(1, dice.pick([1, 1, 3]), () => dice.pick(nodes))];
      const avoid = dice.chance(0.3) ? dice.times(1, 2, () => dice.pick(nodes)) : undefined;
      const costs = costsOfEveryPath(sample, start, goals, avoid);
      const options = {
        count: dice.pick([1, 2, 3, 7, 1000]),
        algorithm: dice.pick([undefined, undefined, 'astar', 'dijkstra', 'bidirectional']),
        maxCost: dice.chance(0.3) ? dice.pick([0, ...costs.values()]) : undefined,
      };
      const map = dice.chance(0.2) ? prepare(graph) : graph;
      const results = findPaths(map, start, goals, { ...options, avoid: avoid?.values() });
      expectCheapest(results, edgesOf, costs, options);
      for (const result of results) {
        expect([result.status, result.path[0]]).toEqual(['found', start]);
        expectWalk(sample, result);
      }
    });
  });

  it('tells parallel edges apart, and ignores loops that cost nothing', () => {
    const edges = [...'ab ab bb bc cb bd'.split(' ')].map(([from, to], edge) => [from, to, edge === 0 ? 2 : 0]);
    expect(findPaths(Graph.fromEdges(edges), 'a', 'd', { count: 5 })).toMatchObject([
      { path: ['a', 'b', 'd'], edges: [1, 5], cost: 0 },
      { path: ['a', 'b', 'd'], edges: [0, 5], cost: 2 },
    ]);
  });

  it('finds an alternative of 50,000 steps beside a single edge, past as many dead ends', () => {
    const length = 50_000;
    const edges = [[0, length, 1]];
    for (let node = 0; node < length; node++) edges.push([node, node + 1, 1], [node, -node - 1, 0]);
    const results = findPaths(Graph.fromEdges(edges, { directed: false }), 0, length, { count: 3 });
    expect(results.map(({ cost, path }) => [cost, path.length])).toEqual([
      [1, 2],
      [length, length + 1],
    ]);
  });

  it('does little more work for ten paths than one search of the whole graph', () => {
    const dice = new Dice(1);
    const { graph } = lattice(100, () => 1 + dice.fraction());
    const results = findPaths(graph, 0, 9999, { count: 10, algorithm: 'dijkstra' });
    expect(results[9].stats.expanded - results[0].stats.expanded).toBeLessThan(1.5 * graph.nodeCount);
    expect(findPaths(graph, 5050, 5052, { count: 10 })[9].stats.expanded).toBeLessThan(500);
  });

  it('does not search the same dead end again from each node of a path', () => {
    // Every node of the chain leads into a field from which the only way out is back to the start.
    const { edges: streets } = lattice(40);
    const edges = [...streets, ...streets.map(([from, to]) => [to, from, 1]), [1599, 'n0', 1], ['n0', 'n300', 9000]];
    for (let node = 0; node < 300; node++) edges.push([`n${node}`, `n${node + 1}`, 1], [`n${node}`, 0, 1]);
    const results = findPaths(Graph.fromEdges(edges), 'n0', 'n300', { count: 3 });
    expect(results.map(({ cost }) => cost)).toEqual([300, 9000]);
    expect(results[1].stats.expanded).toBeLessThan(10_000);
  });

  it('ends with a stopped result when maxExpansions runs out, after paths that are right', () => {
    const dice = new Dice(2);
    const { graph } = lattice(5, () => 1 + dice.fraction());
    const all = findPaths(graph, 0, 24, { count: 8 });
    const lengths = new Set();
    for (let maxExpansions = 0; maxExpansions <= all[7].stats.expanded; maxExpansions++) {
      const results = findPaths(graph, 0, 24, { count: 8, maxExpansions });
      const found = results.filter(({ status }) => status === 'found');
      expect(found.map(edgesOf)).toEqual(all.slice(0, found.length).map(edgesOf));
      const stopped = { status: 'stopped', reason: 'max-expansions', path: [], edges: [], cost: Infinity };
      expect(results.slice(found.length)).toMatchObject(found.length < 8 ? [stopped] : []);
      expect(results.at(-1).stats.expanded).toBeLessThanOrEqual(maxExpansions);
      lengths.add(found.length);
    }
    expect([...lengths]).toEqual(expect.arrayContaining([0, 1, 8]));
  });

  it('goes by several ways to the closest node', () => {
    const positions = { a: { x: 0, y: 0 }, b: { x: 1, y: 1 }, c: { x: 2, y: 0 }, d: { x: 3, y: 0 } };
    const edges = ['ab', 'bc', 'ac'].map(([from, to]) => [from, to, 1]);
    const graph = Graph.fromEdges(edges, { positions, nodes: ['d'] });
    expect(findPaths(graph, 'a', 'd', { count: 3 })).toEqual([]);
    expect(findPaths(graph, 'a', 'd', { count: 3, closest: true })).toMatchObject([
      { status: 'partial', reason: 'no-route', path: ['a', 'c'] },
      { status: 'partial', reason: 'no-route', path: ['a', 'b', 'c'] },
    ]);
  });

  it('stays exact under a weight, and under a heuristic that overestimates', () => {
    const graph = Graph.fromEdges(['ab1', 'bd1', 'ac2', 'cd2', 'ad9'].map(([from, to, cost]) => [from, to, +cost]));
    const costs = (options) => findPaths(graph, 'a', 'd', { count: 3, ...options }).map(({ cost }) => cost);
    const weighted = { weight: 50, heuristic: (id) => (id === 'b' ? 1 : 0) };
    expect(findPath(graph, 'a', 'd', weighted).cost).toBe(4);
    expect(costs({ ...weighted, count: 1 })).toEqual([2]);
    expect(costs({ heuristic: (id) => (id === 'd' ? 0 : 99) })).toEqual([2, 4, 9]);
    expect(costs({ heuristic: (id) => (id === 'b' ? 99 : 0), count: 1 })).toEqual([2]);
  });

  it('refuses what it cannot honour, by name', () => {
    const { graph } = lattice(3);
    const find = (options) => () => findPaths(graph, 0, 8, { count: 2, ...options });
    for (const count of [0, 1.5, -1, '2', 100_001, Infinity]) {
      expectError(find({ count }), 'invalid-option', /count .* from 1 to 100000/);
    }
    expectError(find({ k: 2 }), 'unknown-option', /findPaths has no option "k"/);
    for (const options of [
      { algorithm: 'greedy' },
      { algorithm: 'jps' },
      { trace: () => {} },
      { closest: true, maxExpansions: 9 },
      { weight: 2, algorithm: 'dijkstra' },
      { output: 'smooth' },
      { turnCost: 1 },
    ]) {
      const details = expect.objectContaining({ option: Object.keys(options)[0] });
      expect(find(options)).toThrow(expect.objectContaining({ code: 'unsupported-option', details }));
    }
    expectError(() => findPaths(graph, 0, 99), 'unknown-node', /goal 99/);
    expectError(() => findPaths(graph, 0, []), 'invalid-point', /empty/);
    expectError(() => findPaths({}, 0, 1), 'invalid-map', /not a Grid/);
    const prepared = prepare(graph);
    graph.setCost(0, 5);
    expectError(() => findPaths(prepared, 0, 8, { count: 2 }), 'stale-index', /edited/);
  });
});
