import { expect, it } from 'vitest';
import { findPath, Grid } from 'wayfast';
import { explainStep } from '../../playground/src/model/explain.js';
import { Playhead } from '../../playground/src/model/playhead.js';
import { ALGORITHMS } from '../../playground/src/model/settings.js';
import { buffersOf, eventAt, MAX_EVENTS, Recorder } from '../../playground/src/model/trace.js';
import { traceSteps } from '../../src/render/index.js';
import { DIAGONAL_RULES, forSeeds } from '../support/grids.js';

function record(grid, from, to, options) {
  const numberOf = ({ x, y }) => y * grid.width + x;
  const recorder = new Recorder(numberOf);
  const events = [];
  const trace = (event) => {
    recorder.record(event);
    events.push({ ...event, node: numberOf(event.node), parent: event.parent && numberOf(event.parent) });
  };
  const result = findPath(grid, from, to, { ...options, trace });
  return { result, events, playhead: new Playhead(recorder.finish(grid.width * grid.height)) };
}

it.each(Object.keys(ALGORITHMS))(
  'shows at any step of %s, in any order, what a replay from the start shows',
  (algorithm) => {
    forSeeds(40, (dice) => {
      const costs = algorithm === 'jps' ? [1, 1, 1, Infinity] : [1, 1, 3, Infinity];
      const rows = dice.times(2, 5, () => Array.from({ length: 5 }, () => dice.pick(costs)));
      const grid = Grid.fromRows(rows, { cost: (cost) => cost });
      const options = { algorithm, diagonal: dice.pick(DIAGONAL_RULES) };
      const { events, playhead } = record(grid, dice.place(grid), dice.place(grid), options);
      const steps = [...traceSteps(events, { listLimit: 4 })];
      expect(playhead.length).toBe(steps.length);
      for (let jump = 0; jump < steps.length && jump < 20; jump++) {
        const { step, taken, open, closed, openCount, closedCount } = dice.pick(steps);
        expect(playhead.seek(step).taken).toEqual(taken);
        const lists = playhead.lists();
        const whole = (numbers) => numbers.map((event) => eventAt(playhead.trace, event));
        for (const [half, waiting] of lists.open.entries()) {
          const expected = open.filter(({ backward = false }) => Number(backward) === half);
          expect(whole(waiting.slice(0, expected.length))).toEqual(expected);
        }
        expect(whole(lists.closed.slice(0, 4)).reverse()).toEqual(closed);
        expect([lists.open.flat().length, lists.closed.length]).toEqual([openCount, closedCount]);
        const way = playhead.pathToTaken();
        expect(way.at(-1)).toBe(taken.node);
        expect(events.some(({ node, parent }) => node === way[0] && parent === undefined)).toBe(true);
      }
    });
  },
);

it('lists first, in its half and in an export, the node that a bidirectional search takes next', () => {
  let dropped = 0;
  forSeeds(60, (dice) => {
    const rows = dice.times(6, 9, () => Array.from({ length: 9 }, () => dice.pick([1, 1, 2, 5, Infinity])));
    const grid = Grid.fromRows(rows, { cost: (cost) => cost });
    const options = { algorithm: 'bidirectional', diagonal: dice.pick(DIAGONAL_RULES) };
    const { events, playhead } = record(grid, dice.place(grid), dice.place(grid), options);
    const steps = [...traceSteps(events)];
    for (const { step, taken } of steps.filter(({ taken }) => taken.type === 'expand')) {
      const lists = playhead.seek(step - 1).lists();
      const { node, g, backward } = taken;
      expect(lists.open[backward ? 1 : 0][0]).toBe(lists.next);
      expect(eventAt(playhead.trace, lists.next)).toMatchObject({ node, g });
      if (step > 1) expect(steps[step - 2].open[0]).toEqual(eventAt(playhead.trace, lists.next));
      dropped += lists.dropped;
    }
  });
  expect(dropped).toBeGreaterThan(0);
});

it('explains improvements, new passes, meetings and dead ends', () => {
  const sentences = (text, to, options) => {
    const { playhead } = record(Grid.fromText(text), { x: 0, y: 0 }, to, options);
    return Array.from({ length: playhead.length }, (_, step) => explainStep(playhead.seek(step + 1), options, String));
  };
  expect(sentences('.9.\n..#', { x: 2, y: 0 }, { algorithm: 'dijkstra', diagonal: 'always' })[0]).toBe(
    'Take 0 from OPEN because it has the lowest g (0); expanding it adds 1, 3 and 4 to OPEN.',
  );
  expect(sentences('...\n.9.', { x: 1, y: 1 }, { algorithm: 'dijkstra', diagonal: 'always' })[1]).toContain(
    'finds a cheaper way to 4',
  );
  expect(sentences('.#.\n...', { x: 2, y: 0 }, { algorithm: 'idastar' })[1]).toMatch(
    /^Begin again with a higher bound on f, 4,/,
  );
  expect(sentences('.#.\n...', { x: 2, y: 0 }, { algorithm: 'idastar' })[0]).toContain(
    '(f = 2 ≤ 2); expanding it finds nothing new within the bound of 2.',
  );
  expect(sentences('...', { x: 2, y: 0 }, { algorithm: 'astar', weight: 2.5 })[1]).toContain('(1 + 2.5 × 1 = 3.5)');
  expect(sentences('.....', { x: 4, y: 0 }, { algorithm: 'bidirectional' }).at(-1)).toMatch(/^The two searches meet/);
  expect(sentences('.#.', { x: 2, y: 0 }, { algorithm: 'astar' })[0]).toMatch(
    /finds nothing new, and the search ends there/,
  );
});

it('stops recording at its limit, near 100 MB', () => {
  const recorder = new Recorder((node) => node);
  const event = { type: 'expand', node: 0, parent: 0, g: 0, h: 0, f: 0, priority: 0 };
  for (let count = 0; count < MAX_EVENTS + 10; count++) recorder.record(event);
  const trace = recorder.finish(1);
  expect([trace.isCut, trace.nodes.length]).toEqual([true, MAX_EVENTS]);
  expect(buffersOf(trace).reduce((bytes, buffer) => bytes + buffer.byteLength, 0)).toBeLessThan(105e6);
});
