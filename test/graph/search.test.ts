import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Graph, prepare } from 'wayfast';
import { Dice, expectCost, forSeeds } from '../support/grids.js';
import { costsFrom, distance, expectBest, expectError, expectWalk, lattice, randomGraph } from './support.js';

const EXACT = ['auto', 'astar', 'dijkstra', 'bidirectional', 'idastar'];
const INEXACT = ['greedy', 'bfs', 'dfs', 'cheapest-dfs', 'local-best-first'];

function randomQuery(dice, largest?) {
  const sample = randomGraph(dice, largest);
  const node = () => dice.pick(sample.nodes);
  return { sample, graph: sample.graph, start: node(), goals: dice.times(1, dice.pick([1, 3]), node), node };
}

describe('searches on random graphs', () => {
  it.each(EXACT)('%s finds the cheapest route, through edits and around avoided nodes', (algorithm) => {
    forSeeds(300, (dice) => {
      const { sample, graph, start, goals, node } = randomQuery(dice);
      const finder = createFinder(graph, { algorithm });
      for (let round = 0; round < 3; round++) {
        const avoid = dice.chance(0.3) ? dice.times(0, 2, node) : undefined;
        const result = finder.find(start, goals, { avoid });
        expectBest(sample, result, start, goals, avoid);
        expect(finder.cost(start, goals, { avoid })).toBe(result.cost);
        sample.edit();
      }
    });
  });

  it.each(INEXACT)('%s finds a route whenever there is one', (algorithm) => {
    forSeeds(200, (dice) => {
      const { sample, graph, start, goals } = randomQuery(dice);
      const result = findPath(graph, start, goals[0], { algorithm });
      expect(result.status === 'found').toBe(costsFrom(sample, start).get(goals[0]) < Infinity);
      if (result.status === 'found') expectWalk(sample, result);
    });
  });

  it('stays exact under every named heuristic, and within its weight', () => {
    forSeeds(400, (dice) => {
      const { sample, graph, start, goals } = randomQuery(dice, 30);
      const heuristic = graph.positionOf(start) && dice.pick(['manhattan', 'octile', 'euclidean', 'chebyshev', 'zero']);
      const exact = findPath(graph, start, goals, { heuristic });
      expectBest(sample, exact, start, goals);
      expect(findPath(graph, start, goals, { heuristic, weight: 1.5 }).cost).toBeLessThanOrEqual(exact.cost * 1.500001);
    });
  });

  it('stops at maxCost, prepared or not, only when the route is more expensive', () => {
    forSeeds(300, (dice) => {
      const { sample, graph, start, goals } = randomQuery(dice);
      const best = costsFrom(sample, start).get(goals[0]);
      if (best === Infinity || best === 0) return;
      const finder = dice.chance(0.3)
        ? createFinder(prepare(graph))
        : createFinder(graph, { algorithm: dice.pick(EXACT) });
      expectCost(finder.cost(start, goals[0], { maxCost: best }), best);
      const stopped = { status: 'stopped', reason: 'max-cost', path: [], edges: [], cost: Infinity };
      expect(finder.find(start, goals[0], { maxCost: best * 0.99 })).toMatchObject(stopped);
    });
  });

  it('with closest, goes to the nearest node within reach, the cheapest of any that tie', () => {
    forSeeds(500, (dice) => {
      const { sample, graph, start, goals, node } = randomQuery(dice);
      if (!graph.positionOf(start)) return;
      const [avoid, maxCost] = [dice.times(0, 1, node), dice.pick([Infinity, 2.05])];
      const costs = costsFrom(sample, start, avoid);
      const reached = sample.nodes.filter((id) => costs.get(id) <= maxCost && costs.get(id) < Infinity);
      const result = findPath(graph, start, goals[0], { closest: true, avoid, maxCost });
      expectWalk(sample, result);
      expect(result.status).toBe(reached.includes(goals[0]) ? 'found' : 'partial');
      if (result.status === 'found') return;
      const away = (id) => distance(graph.positionOf(id), graph.positionOf(goals[0]));
      const nearest = reached.filter((id) => away(id) <= Math.min(...reached.map(away)) * (1 + 1e-9));
      expect(nearest).toContain(result.path.at(-1));
      const sameSpot = nearest.filter(
        (id) => distance(graph.positionOf(id), graph.positionOf(result.path.at(-1))) === 0,
      );
      expectCost(result.cost, Math.min(...sameSpot.map((id) => costs.get(id))));
    });
  });

  it.each(EXACT)('%s answers for the graph as it is on return, whatever is edited between slices', (algorithm) => {
    forSeeds(300, (dice) => {
      const { sample, graph, start, goals } = randomQuery(dice, 20);
      const finder = createFinder(graph, { algorithm });
      const run = finder.start(start, goals);
      let result = run.advance({ expansions: 0 });
      while (!result) {
        dice.times(0, 2, sample.edit);
        if (dice.chance(0.3)) finder.cost(goals[0], start);
        result = run.advance({ expansions: dice.between(1, 3) });
      }
      expectBest(sample, result, start, goals);
    });
  });
});

describe('a search on streets', () => {
  it('is guided by positions whatever the unit of the costs', () => {
    for (const unit of [1e-6, 1, 1e6]) {
      const { graph } = lattice(20, () => unit);
      expect(findPath(graph, 0, 19).stats.expanded).toBe(19);
      expect(findPath(graph, 0, 19, { algorithm: 'dijkstra' }).stats.expanded).toBeGreaterThan(150);
    }
  });

  it('stays exact and quick where costs differ only slightly, or hugely', () => {
    const dice = new Dice(5);
    for (const price of [() => 1 + dice.fraction() / 1000, () => 10 ** dice.between(-6, 6)]) {
      const sample = lattice(30, price);
      const result = findPath(sample.graph, 0, 899);
      expectBest(sample, result, 0, [899]);
      expect(result.stats.expanded).toBeLessThan(3 * 900);
    }
  });

  it('is not begun again for an edit far from it', () => {
    const { graph } = lattice(20);
    const run = createFinder(graph).start(0, 19);
    let result = run.advance({ expansions: 1 });
    for (let slice = 1; !result; slice++) {
      graph.setCost(graph.edgeCount - 1, 1 + (slice % 2));
      result = run.advance({ expansions: 1 });
    }
    expect(result.stats.expanded).toBe(19);
  });

  it('is begun again when an edge that it has not met becomes cheap enough to make its estimates too high', () => {
    const positions = {
      start: { x: 0, y: 0 },
      goal: { x: 10, y: 0 },
      back: { x: -5, y: 0 },
      far: { x: -6, y: 0 },
      mid: { x: 5, y: 0 },
    };
    const edges = [
      ['far', 'goal', 16],
      ['start', 'mid', 5],
      ['mid', 'goal', 5],
      ['start', 'back', 5],
      ['back', 'far', 1],
    ];
    const graph = Graph.fromEdges(edges, { positions });
    const run = createFinder(graph).start('start', 'goal');
    expect(run.advance({ expansions: 1 })).toBeUndefined();
    graph.setCost(0, 1);
    expect(run.advance()).toMatchObject({ path: ['start', 'back', 'far', 'goal'], cost: 7 });
  });

  it('changes to a heap where buckets would expand the same nodes again and again', () => {
    // Most edges cost 1, so the buckets are too wide to order the chain of cheap detours.
    const diamonds = 16;
    const edges = Array.from({ length: 1000 }, () => ['elsewhere', 'nowhere', 1]);
    for (let node = 0; node < diamonds; node++) {
      const saving = 2 ** -(node + 8);
      edges.push([node, `detour ${node}`, 0], [`detour ${node}`, node + 1, 0], [node, node + 1, saving]);
    }
    edges.push([diamonds, 'goal', 1]);
    const { cost, stats } = findPath(Graph.fromEdges(edges), 0, 'goal');
    expect(cost).toBe(1);
    expect(stats.expanded).toBeLessThan(300);
  });

  it('ends although its first edge is edited before every slice', () => {
    const { graph } = lattice(20);
    const run = createFinder(graph).start(0, 19);
    let [result, slices] = [undefined, 0];
    while (!result && ++slices < 100) {
      graph.setCost(0, 1 + (slices % 2));
      result = run.advance({ expansions: 1 });
    }
    expect(result.cost).toBe(19 + (slices % 2));
  });

  it('stops at maxExpansions, with the best path so far if asked', () => {
    const { graph } = lattice(20);
    const stopped = { status: 'stopped', reason: 'max-expansions', stats: { expanded: 5 } };
    expect(findPath(graph, 0, 19, { maxExpansions: 5 })).toMatchObject(stopped);
    expect(findPath(graph, 0, 19, { maxExpansions: 5, closest: true }).path).toEqual([0, 1, 2, 3, 4, 5]);
    expectError(() => findPath(graph, 0, 19, { closest: true, algorithm: 'idastar' }), 'unsupported-option', /closest/);
  });

  it('says when every goal is avoided, and never avoids the start', () => {
    const { graph } = lattice(3);
    expect(findPath(graph, 0, 8, { avoid: [8] }).reason).toBe('goal-blocked');
    expect(findPath(graph, 0, 8, { avoid: [0] }).cost).toBe(4);
  });

  it('is traced by id', async () => {
    const events = [];
    await createFinder(lattice(3).graph).findAsync(0, 2, { trace: (event) => events.push(event) });
    expect(events.filter(({ type }) => type === 'expand' || type === 'goal')).toMatchObject([
      { type: 'expand', node: 0, parent: undefined, g: 0, h: 2, f: 2 },
      { type: 'expand', node: 1, parent: 0, g: 1, h: 1, f: 2 },
      { type: 'goal', node: 2, parent: 1, g: 2, h: 0, f: 2 },
    ]);
  });
});

describe('routes between terminals', () => {
  it.each(['auto', 'astar', 'dijkstra', 'bidirectional', 'prepared'])('%s adds their costs', (kind) => {
    forSeeds(300, (dice) => {
      const sample = randomGraph(dice, 25);
      const ids = sample.graph.nodes();
      const { router } = kind === 'prepared' ? prepare(sample.graph) : sample.graph;
      const terminals = () =>
        dice.times(1, 3, () => ({ node: dice.between(0, ids.length - 1), cost: dice.pick([0, 0, 0.5, 7]) }));
      const [froms, tos] = [dice.times(1, 2, terminals), dice.times(1, 2, terminals)];
      const best = (sources, targets) =>
        Math.min(
          ...sources.flatMap((source) => {
            const costs = costsFrom(sample, ids[source.node]);
            return targets.map((target) => source.cost + costs.get(ids[target.node]) + target.cost);
          }),
        );
      const expected = froms.flatMap((sources) => tos.map((targets) => best(sources, targets)));
      const matrix = router.matrix(froms, tos);
      for (const [place, cost] of expected.entries()) expectCost(matrix[place], cost);

      const events = [];
      const trace = dice.chance(0.5) ? (event) => events.push(event) : undefined;
      const route = router.route(froms[0], tos[0], { algorithm: kind === 'prepared' ? 'auto' : kind, trace });
      expectCost(route.cost, expected[0]);
      expect(events.every(({ node, parent = 0 }) => node < ids.length && parent < ids.length)).toBe(true);
      if (route.cost === Infinity) return;
      const [source, target] = [froms[0][route.source], tos[0][route.target]];
      expect([source.node, target.node]).toEqual([route.nodes[0], route.nodes.at(-1)]);
      const cost = route.edges.reduce((sum, edge) => sum + sample.edges[edge][2], 0);
      expectCost(source.cost + cost + target.cost, route.cost);
      expectWalk(sample, { path: route.nodes.map((node) => ids[node]), edges: route.edges, cost });
    });
  });
});
