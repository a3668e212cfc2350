import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Graph, loadPrepared, prepare } from 'wayfast';
import { loadMap } from 'wayfast/node';
import { expectBest, expectError, lattice, randomGraph } from '../graph/support.js';
import { Dice, forSeeds } from '../support/grids.js';
import { hasSharedData, sharedPath } from '../support/shared-data.js';

describe('a prepared graph', () => {
  it('agrees with the oracle on random graphs, before and after saving', () => {
    forSeeds(400, (dice) => {
      const sample = randomGraph(dice, 60);
      const prepared = prepare(sample.graph);
      expect(prepared.index).toBe('hierarchy');
      const [fresh, loaded] = [createFinder(prepared), createFinder(loadPrepared(prepared.toBuffer()))];
      dice.times(5, 5, () => {
        const [start, goals] = [dice.pick(sample.nodes), dice.times(1, 2, () => dice.pick(sample.nodes))];
        const result = fresh.find(start, goals);
        expectBest(sample, result, start, goals);
        expect(loaded.find(start, goals)).toEqual(result);
        expect(fresh.cost(start, goals)).toBe(result.cost);
      });
    });
  });

  it('agrees on streets, where many routes tie, and looks at few nodes', () => {
    const dice = new Dice(1);
    const sample = lattice(30, () => dice.pick([0, 1, 1, 2]));
    const finder = createFinder(prepare(sample.graph));
    dice.times(40, 40, () => {
      const [start, goal] = [dice.pick(sample.nodes), dice.pick(sample.nodes)];
      const result = finder.find(start, goal);
      expectBest(sample, result, start, [goal]);
      expect(result.stats.expanded).toBeLessThan(100);
    });
  });

  it('copes with a hub of many edges', () => {
    const edges = Array.from({ length: 50_000 }, (_, leaf) => [0, leaf + 1, leaf + 1]);
    const prepared = prepare(Graph.fromEdges(edges, { directed: false }));
    expect(prepared.index).toBe('hierarchy');
    expect(findPath(prepared, 7, 50_000)).toMatchObject({ path: [7, 0, 50_000], cost: 50_007 });
  });

  it('is mostly table when every node is joined to every other', () => {
    const dice = new Dice(3);
    const nodes = dice.times(150, 150, (_, node) => node);
    const edges = nodes.flatMap((from) => nodes.map((to) => [from, to, dice.between(1, 99)]));
    const prepared = prepare(Graph.fromEdges(edges));
    expect(prepared.index).toBe('hierarchy');
    for (const from of [0, 70])
      expectBest({ nodes, edges, directed: true }, findPath(prepared, from, 149), from, [149]);
  });

  it('has no index when it is too dense to contract and too large for a table', () => {
    const [count, degree] = [2600, 1001];
    const tails = new Int32Array(count * degree).map((_, edge) => edge / degree);
    const heads = tails.map((tail, edge) => (tail + 1 + (edge % degree)) % count);
    const costs = new Float64Array(tails.length).fill(1);
    const prepared = prepare(Graph.fromArrays({ ids: { first: 0, count }, tails, heads, costs, directed: true }));
    expect(prepared.index).toBe('none');
    expect(findPath(loadPrepared(prepared.toBuffer()), 0, 1500).cost).toBe(2);
  });

  it('may have no nodes', () => {
    expect(loadPrepared(prepare(Graph.fromEdges([])).toBuffer()).map.nodeCount).toBe(0);
  });

  it('leaves to the graph the options that its index cannot honour', () => {
    const { graph } = lattice(6);
    const prepared = prepare(graph);
    for (const options of [{ avoid: [1, 7] }, { algorithm: 'bfs' }, { maxExpansions: 3, closest: true }]) {
      expect(findPath(prepared, 0, 35, options)).toEqual(findPath(graph, 0, 35, options));
    }
  });

  it('traces both halves of its search, even if the listener searches too', () => {
    const finder = createFinder(prepare(lattice(10).graph));
    const events = [];
    const result = finder.find(0, 99, { trace: (event) => events.push(event) && finder.cost(3, 4) });
    expect(result).toEqual(finder.find(0, 99));
    expect(events.filter(({ type }) => type === 'expand')).toHaveLength(result.stats.expanded);
    expect(events[0]).toMatchObject({ node: 0, g: 0 });
    expect(events.find(({ backward }) => backward)).toMatchObject({ node: 99, g: 0 });
    expect(events.at(-1)).toMatchObject({ type: 'goal', node: 99, g: 18 });
  });

  it('reports its progress from 0 to 1', () => {
    const reported = [];
    prepare(lattice(30).graph, { onProgress: (fraction) => reported.push(fraction) });
    expect([reported[0], reported.at(-1)]).toEqual([0, 1]);
    expect(reported).toEqual([...new Set(reported)].sort((one, other) => one - other));
    expect(reported.length).toBeGreaterThan(30);
    expect(reported.length).toBeLessThan(103);
  });

  it('is stale once its graph is edited, even in a search already begun', async () => {
    const { graph } = lattice(4);
    const prepared = prepare(graph);
    const finder = createFinder(prepared);
    const [run, pending] = [finder.start(0, 15), finder.findAsync(0, 15)];
    graph.setCost(0, 1);
    expect(finder.cost(0, 15)).toBe(6);
    graph.setCost(0, 9);
    const actions = [() => finder.cost(0, 15), () => finder.find(0, 15, { avoid: [] }), () => run.advance()];
    for (const action of [...actions, () => prepared.toBuffer()]) expectError(action, 'stale-index', /prepare again/);
    await expect(pending).rejects.toMatchObject({ code: 'stale-index' });
  });

  it('refuses what is not a map, and options for grids', () => {
    const { graph } = lattice(2);
    expectError(() => prepare([]), 'invalid-map', /an array/);
    expectError(() => prepare(prepare(graph)), 'invalid-map', /prepared already/);
    expectError(() => prepare(graph, { diagonal: 'always' }), 'unsupported-option', /diagonal/);
    expectError(() => prepare(graph, { progress() {} }), 'unknown-option', /onProgress/);
  });
});

describe.skipIf(!hasSharedData)('the streets of Amsterdam', () => {
  it('give the answers that RoutingKit gives', async () => {
    const { map } = await loadMap(sharedPath('roads/dimacs/amsterdam.gr.gz'));
    const text = readFileSync(sharedPath('roads/dimacs/amsterdam.answers.tsv'), 'utf8');
    const rows = text
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split('\t').map(Number));
    const finder = createFinder(prepare(map));
    const costOf = ({ edges }) => edges.reduce((sum, edge) => sum + map.edgeAt(edge).cost, 0);
    expect(rows.map(([from, to]) => [from, to, costOf(finder.find(from, to))])).toEqual(rows);
    for (const [from, to, cost] of rows.slice(0, 30)) expect(findPath(map, from, to).cost).toBe(cost);
  });
});
