import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createFinder, Graph, PreparedMap, prepare } from 'wayfast';
import { prepareGraphAgain } from '../../src/prepared/graph-index.js';
import { scaledRuns } from '../support/grids.js';

const SIDE = 9;
const NODES = [...Array(SIDE * SIDE).keys()];
const STREETS = NODES.flatMap((node) => [node % SIDE > 0 ? node - 1 : -1, node - SIDE].map((other) => [node, other]))
  .filter(([, other]) => other >= 0)
  .flatMap((ends) => [ends, ends.toReversed()]);
/** Few values, so that many routes tie. */
const cost = fc.constantFrom(0, 1, 1, 2, 3, 20, Infinity);

it('prepares a graph again for new costs, round after round, and gives the costs of Floyd and Warshall', () => {
  const costs = fc.array(cost, { minLength: STREETS.length, maxLength: STREETS.length });
  const rounds = fc.array(fc.array(fc.tuple(fc.nat(STREETS.length - 1), cost), { maxLength: 6 }), {
    minLength: 3,
    maxLength: 3,
  });
  fc.assert(
    fc.property(costs, rounds, (first, changes) => {
      const current = [...first];
      const graphNow = () =>
        Graph.fromEdges(
          STREETS.map(([from, to], edge) => [from, to, current[edge]] as const),
          { nodes: NODES },
        );
      let prepared = prepare(graphNow());
      for (const round of changes) {
        for (const [edge, value] of round) current[edge] = value;
        const graph = graphNow();
        prepared = new PreparedMap(graph, prepareGraphAgain(graph, prepared));
        const least = NODES.map((from) => NODES.map((to): number => (from === to ? 0 : Infinity)));
        for (const [edge, [from, to]] of STREETS.entries()) least[from][to] = current[edge];
        for (const via of NODES) {
          for (const row of least) for (const to of NODES) row[to] = Math.min(row[to], row[via] + least[via][to]);
        }
        const finder = createFinder(prepared);
        expect(prepared.index).toBe('hierarchy');
        expect(NODES.map((from) => NODES.map((to) => finder.cost(from, to))).join()).toBe(least.join());
      }
    }),
    { seed: 6, numRuns: scaledRuns(60) },
  );
});
