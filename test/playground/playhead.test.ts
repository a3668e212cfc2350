import { expect, it } from 'vitest';
import { findPath, Grid } from 'wayfast';
import { explainStep } from '../../playground/src/model/explain.js';
import { Playhead } from '../../playground/src/model/playhead.js';
import { ALGORITHMS } from '../../playground/src/model/settings.js';
import { buffersOf, MAX_EVENTS, Recorder } from '../../playground/src/model/trace.js';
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
        const { step, taken, open, openCount, closedCount } = dice.pick(steps);
        expect(playhead.seek(step).taken).toEqual(taken);
        expect(playhead.lists(4)).toMatchObject({ open, openCount, closedCount });
        const way = playhead.pathToTaken();
        expect(way.at(-1)).toBe(taken.node);
        expect(events.some(({ node, parent }) => node === way[0] && parent === undefined)).toBe(true);
      }
    });
  },
);

it('explains improvements, new passes, meetings and dead ends', () => {
  const sentences = (text, to, options) => {
    const { playhead } = record(Grid.fromText(text), { x: 0, y: 0 }, to, options);
    return Array.from({ length: playhead.length }, (_, step) =>
      explainStep(playhead.seek(step + 1), options.algorithm, String),
    );
  };
  expect(sentences('.9.\n..#', { x: 2, y: 0 }, { algorithm: 'dijkstra', diagonal: 'always' })[0]).toBe(
    'Take 0 from OPEN because it has the lowest g (0); expanding it adds 1, 3 and 4 to OPEN.',
  );
  expect(sentences('...\n.9.', { x: 1, y: 1 }, { algorithm: 'dijkstra', diagonal: 'always' })[1]).toContain(
    'finds a cheaper way to 4',
  );
  expect(sentences('.#.\n...', { x: 2, y: 0 }, { algorithm: 'idastar' })[1]).toMatch(
    /^Begin again with a higher bound/,
  );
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
