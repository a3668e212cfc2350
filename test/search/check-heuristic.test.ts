import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkHeuristic } from 'wayfast';
import { scaledRuns } from '../support/grids.js';
import { costAlong, costsToGoal, problems, spaceOf, WHOLE_COSTS } from './naive.js';

it('agrees with the definitions, and gives real counter-examples', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(problems(WHOLE_COSTS), fc.constantFrom(0.01, 1, 2), fc.nat(60), (problem, scale, raised) => {
      const { size, edges, goals } = problem;
      const h = problem.estimates.map((estimate, node) => Math.floor(estimate * scale) + Number(node === raised));
      const exact = costsToGoal(size, edges, goals);
      const fromStart = costsToGoal(
        size,
        edges.map(([from, to, cost]) => [to, from, cost]),
        [0],
      );
      const reached = [...h.keys()].filter((node) => fromStart[node] < Infinity);

      const { overestimate, inconsistency, ...report } = checkHeuristic(spaceOf(edges, goals, h));
      const neverFalls = edges.every(([from, to, cost]) => !reached.includes(from) || h[from] <= cost + h[to]);
      expect(report).toEqual({
        admissible: reached.every((node) => h[node] <= exact[node]),
        consistent: neverFalls && reached.every((node) => !goals.includes(node) || h[node] === 0),
        complete: true,
        states: reached.length,
      });
      expect([!overestimate, !inconsistency]).toEqual([report.admissible, neverFalls]);
      if (overestimate) {
        const { state, estimate, cost, path } = overestimate;
        expect([state, estimate, cost, cost]).toEqual([path[0], h[state], exact[state], costAlong(path, edges)]);
        expect(goals).toContain(path.at(-1));
        expect(estimate).toBeGreaterThan(cost);
      }
      if (inconsistency) {
        expect(edges).toContainEqual([inconsistency.from, inconsistency.to, inconsistency.cost]);
        expect(inconsistency.fromEstimate).toBeGreaterThan(inconsistency.cost + inconsistency.toEstimate);
      }
      verdicts.add(`${report.admissible} ${report.consistent}`);
    }),
    { seed: 3, numRuns: scaledRuns(300) },
  );
  expect(verdicts.size).toBe(3);
});

it('checks part of an endless space, and says that it was only part', () => {
  const line = { start: 0, isGoal: (n) => n === 10, successors: (n) => [[n + 1, 1]] };
  const check = (heuristic) => checkHeuristic({ ...line, heuristic }, { maxStates: 50 });
  expect(check((n) => Math.abs(10 - n))).toEqual({ admissible: true, consistent: true, complete: false, states: 50 });
  expect(check((n) => 2 * Math.abs(10 - n)).overestimate).toEqual({ state: 9, estimate: 2, cost: 1, path: [9, 10] });
});

it('does not take rounding for a fault', () => {
  const successors = (n) => (n > 0 ? [[n - 1, 0.1]] : []);
  expect(checkHeuristic({ start: 500, isGoal: (n) => n === 0, successors, heuristic: (n) => n * 0.1 }).consistent).toBe(
    true,
  );
});
