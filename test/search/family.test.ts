import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { search } from 'wayfast';
import { scaledRuns } from '../support/grids.js';
import { BEST_FIRST, costAlong, naiveTrace, problems, REAL_COSTS, spaceOf, WHOLE_COSTS } from './naive.js';

const RUNS = { seed: 3, numRuns: scaledRuns(300) };
const ANY_PROBLEM = fc.oneof(problems(WHOLE_COSTS), problems(REAL_COSTS));

function eventsOf(space, options) {
  const events = [];
  search(space, { ...options, trace: (event) => events.push(event) });
  return events;
}

describe('traces', () => {
  it.each([
    ...BEST_FIRST.map((algorithm) => [algorithm, {}]),
    ['astar', { pathmax: true }],
    ['astar', { weight: 2 }],
    ['local-best-first', { pathmax: true }],
  ])('%s %o matches a naive implementation event for event', (algorithm, options) => {
    const types = new Set();
    fc.assert(
      fc.property(problems(WHOLE_COSTS), ({ space }) => {
        const events = eventsOf(space, { algorithm, ...options }).map(({ priority, ...event }) => event);
        expect(events).toEqual(naiveTrace(space, algorithm, options));
        for (const { type } of events) types.add(type);
      }),
      RUNS,
    );
    expect(types.has('reopen')).toBe(algorithm === 'astar');
  });

  it.each([...BEST_FIRST, 'idastar'])('the priorities of %s say which node leaves OPEN next', (algorithm) => {
    fc.assert(
      fc.property(problems(WHOLE_COSTS), ({ space }) => {
        let open = [];
        for (const event of eventsOf(space, { algorithm })) {
          if (event.type === 'generate' && event.parent === undefined) open = [];
          const [first] = open.toSorted((a, b) => a.priority - b.priority || b.g - a.g);
          const wasOpen = open.some(({ node }) => node === event.node);
          open = open.filter(({ node }) => node !== event.node);
          if (event.type === 'expand' || event.type === 'goal') {
            expect(event.node).toBe(first.node);
          } else {
            expect(wasOpen).toBe(event.type === 'improve');
            open.unshift(event);
          }
        }
      }),
      RUNS,
    );
  });

  it('still has to reopen under pathmax, though f never falls along a path', () => {
    const edges = [
      [0, 1, 1],
      [0, 2, 3],
      [1, 2, 1],
      [2, 3, 5],
    ];
    const events = eventsOf(spaceOf(edges, [3], [0, 6, 0, 0]), { pathmax: true });
    expect(events.find(({ type }) => type === 'reopen')).toMatchObject({ node: 2, parent: 1, g: 2, h: 5, f: 7 });
    expect(events.at(-1)).toMatchObject({ type: 'goal', g: 7 });
  });
});

describe('answers', () => {
  it.each([
    ['astar', {}],
    ['astar', { pathmax: true }],
    ['astar', { weight: 1.5 }],
    ['dijkstra', {}],
    ['idastar', {}],
    ['idastar', { pathmax: true }],
    ['idastar', { weight: 1.5 }],
  ])('%s %o keeps its bound under inconsistent heuristics', (algorithm, options) => {
    fc.assert(
      fc.property(ANY_PROBLEM, ({ space, edges, optimum }) => {
        const { status, cost, path } = search(space, { algorithm, ...options });
        expect(status).toBe(optimum < Infinity ? 'found' : 'unreachable');
        if (status !== 'found') return;
        expect(cost).toBeLessThanOrEqual(optimum * (options.weight ?? 1) + 1e-9);
        expect(costAlong(path, edges)).toBeCloseTo(cost, 9);
        expect([path[0], space.isGoal(path.at(-1))]).toEqual([0, true]);
      }),
      RUNS,
    );
  });

  it.each([...BEST_FIRST, 'idastar'])('%s finds a route within maxCost whenever there is one', (algorithm) => {
    fc.assert(
      fc.property(ANY_PROBLEM, ({ space, optimum }) => {
        fc.pre(optimum > 0 && optimum < Infinity);
        expect(search(space, { algorithm, maxCost: optimum }).cost).toBeCloseTo(optimum, 9);
        expect(search(space, { algorithm, maxCost: optimum * 0.999 })).toMatchObject({ reason: 'max-cost' });
      }),
      { ...RUNS, numRuns: scaledRuns(100) },
    );
  });

  it.each([...BEST_FIRST, 'idastar'])('%s needs just the expansions that it reports', (algorithm) => {
    fc.assert(
      fc.property(ANY_PROBLEM, ({ space }) => {
        const result = search(space, { algorithm });
        const { expanded } = result.stats;
        fc.pre(expanded > 0);
        expect(search(space, { algorithm, maxExpansions: expanded })).toEqual(result);
        expect(search(space, { algorithm, maxExpansions: expanded - 1 })).toMatchObject({
          reason: 'max-expansions',
          stats: { expanded: expanded - 1 },
        });
      }),
      { ...RUNS, numRuns: scaledRuns(50) },
    );
  });

  it.each([...BEST_FIRST, 'idastar'])('%s follows a path of 30,000 steps', (algorithm) => {
    const line = { start: 0, isGoal: (n) => n === 30_000, successors: (n) => [[n + 1, 1]] };
    expect(search(line, { algorithm }).path).toHaveLength(30_001);
  });
});
