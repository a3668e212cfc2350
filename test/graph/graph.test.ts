import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Graph, prepare } from 'wayfast';
import { expectError } from './support.js';

const triangle = (options?) =>
  Graph.fromEdges(
    [
      ['a', 'b', 2],
      ['b', 'c', 2],
      ['a', 'c', 5],
    ],
    options,
  );

describe('a graph', () => {
  it('gives the path and the edges used, as plain data', () => {
    const result = findPath(triangle(), 'a', 'c');
    expect(result).toMatchObject({ status: 'found', path: ['a', 'b', 'c'], edges: [0, 1], cost: 4 });
    expect(structuredClone(result)).toEqual(result);
  });

  it('is directed unless told otherwise', () => {
    expect(findPath(triangle(), 'c', 'a')).toMatchObject({ status: 'unreachable', reason: 'no-route', edges: [] });
    expect(findPath(triangle({ directed: false }), 'c', 'a').edges).toEqual([1, 0]);
  });

  it('is seen as it is now by its finders', () => {
    const graph = triangle();
    const finder = createFinder(graph);
    expect(finder.cost('a', 'c')).toBe(4);
    graph.setCost(1, Infinity);
    expect(finder.find('a', 'c').edges).toEqual([2]);
    expect(graph.edgeAt(1)).toEqual({ from: 'b', to: 'c', cost: Infinity });
    graph.setCost(1, 0);
    expect(finder.cost('a', 'c')).toBe(2);
  });

  it('keeps numbers and strings apart, and takes any string as an id', () => {
    const graph = Graph.fromEdges(
      new Set([
        [1, '1', 1],
        ['1', '__proto__', 1],
      ]),
      { nodes: [''] },
    );
    expect(graph.nodes()).toEqual(['', 1, '1', '__proto__']);
    expect(findPath(graph, 1, '__proto__').path).toEqual([1, '1', '__proto__']);
    expect([graph.hasNode(''), graph.hasNode(2), graph.nodeCount, graph.edgeCount]).toEqual([true, false, 4, 2]);
  });

  it('takes positions from an object or a Map', () => {
    const positions = { a: { x: 0, y: 0 }, b: { x: 1, y: 2 }, c: { x: 3, y: 0 } };
    expect(triangle({ positions }).positionOf('b')).toEqual({ x: 1, y: 2 });
    expect(triangle({ positions: new Map(Object.entries(positions)) }).positionOf('c')).toEqual({ x: 3, y: 0 });
    expect(triangle().positionOf('b')).toBeUndefined();
  });
});

describe('bad input', () => {
  it.each([-1, Number.NaN, '2', undefined])('names the edge with a cost of %s', (cost) => {
    const edges = [
      ['a', 'b', 1],
      ['b', 'c', cost],
    ];
    expectError(() => Graph.fromEdges(edges), 'invalid-cost', /edge 1, from "b" to "c"/);
    expectError(() => triangle().setCost(1, cost), 'invalid-cost', /edge 1, from "b" to "c"/);
  });

  it.each([
    [() => Graph.fromEdges('a b 1'), 'invalid-map', /list of edges/],
    [() => Graph.fromEdges([{ from: 'a', to: 'b' }]), 'invalid-map', /edges\[0\] is an object/],
    [() => Graph.fromEdges([['a', null, 1]]), 'invalid-map', /edges\[0\] has the id null/],
    [() => Graph.fromEdges([], { nodes: [1, Number.NaN] }), 'invalid-map', /nodes\[1\] has the id NaN/],
    [() => Graph.fromEdges([], { undirected: true }), 'unknown-option', /undirected/],
    [() => Graph.fromEdges(new Array(2 ** 26 + 1)), 'too-large', /limit of 67108864 edges/],
    [() => triangle({ positions: { a: { x: 0, y: 0 } } }), 'invalid-point', /node "b" is undefined/],
    [() => triangle({ positions: { a: { x: 0, y: Number.NaN } } }), 'invalid-point', /node "a" is \(0, NaN\)/],
    [() => triangle().setCost(3, 1), 'invalid-option', /no edge 3/],
    [() => findPath(triangle(), 'a', 'z'), 'unknown-node', /goal "z"/],
    [() => findPath(triangle(), 'a', 'c', { avoid: ['z'] }), 'unknown-node', /avoided node "z"/],
    [() => findPath(Graph.fromEdges([[1, 2, 1]]), '1', 2), 'unknown-node', /start "1".*use the number 1/],
    [() => findPath(Graph.fromEdges([[1, 2, 1]]), 0, 2), 'unknown-node', /from 1 to 2/],
    [() => findPath(triangle(), 'a', 'c', { heuristic: () => -1 }), 'invalid-option', /returned -1 for "a"/],
  ])('%# is refused with its place', (action, code, message) => expectError(action, code, message));

  it.each([
    [{ diagonal: 'always' }, /diagonal/],
    [{ size: 2 }, /size/],
    [{ turnCost: 1 }, /turnCost/],
    [{ costs: { 1: 2 } }, /costs/],
    [{ output: 'smooth' }, /output smooth/],
    [{ algorithm: 'jps' }, /jps/],
    [{ algorithm: 'any-angle' }, /any-angle/],
    [{ heuristic: 'euclidean' }, /without positions.*euclidean/],
    [{ closest: true }, /without positions.*closest/],
  ])('%j is refused by name, prepared or not', (options, message) => {
    for (const map of [triangle(), prepare(triangle())]) {
      expectError(() => findPath(map, 'a', 'c', options), 'unsupported-option', message);
    }
  });
});

describe('faults reported in other pathfinders', () => {
  const reports = JSON.parse(readFileSync(new URL('../fixtures/reports.json', import.meta.url), 'utf8'));

  it.each(reports.filter((report) => report.edges))('$kind', ({ edges, options, start, goal, expect: expected }) => {
    const { directed, coords, blockedEdges = [] } = options;
    const positions = coords && new Map(Object.entries(coords).map(([id, [x, y]]) => [id, { x, y }]));
    const graph = Graph.fromEdges(edges, { directed, positions });
    for (const edge of blockedEdges) graph.setCost(edge, Infinity);
    for (const map of [graph, prepare(graph)]) {
      expect(findPath(map, start, goal)).toMatchObject({ cost: expected.cost, path: expected.examplePath });
    }
  });
});

it.each([
  [() => Graph.fromEdges([['a', 'b', -1]]), { value: -1 }],
  [() => Graph.fromEdges([['a', null, 1]]), { value: null }],
  [() => Graph.fromEdges([['a', 'a', 1]], { positions: { a: 'here' } }), { option: 'positions', value: 'here' }],
  [() => findPath(Graph.fromEdges([['a', 'b', 1]]), 'a', 'c'), { value: 'c' }],
  [
    () => findPath(Graph.fromEdges([['a', 'b', 1]]), 'a', 'b', { output: 'smooth' }),
    { option: 'output', value: 'smooth' },
  ],
])('an error has its facts as data: %#', (act, details) => {
  expect(act).toThrow(expect.objectContaining({ details }));
});
