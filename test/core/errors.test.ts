import { expect, it } from 'vitest';
import { createFinder, findPath, Grid, WayfastError } from 'wayfast';

const ORIGIN = { x: 0, y: 0 };
const find = (options, grid = new Grid(2, 2)) => findPath(grid, ORIGIN, ORIGIN, options);

function detailsOf(action) {
  try {
    action();
  } catch (error) {
    return error.details;
  }
}

it.each([
  [
    () => find({ diagonal: 'yes' }),
    { option: 'diagonal', value: 'yes', choices: ['never', 'no-obstacles', 'at-most-one', 'always'] },
  ],
  [() => find({ weight: 0.5 }), { option: 'weight', value: 0.5 }],
  [() => new Grid(1, 1, { shape: 1 }), { option: 'shape', choices: expect.arrayContaining(['layout']) }],
  [() => createFinder(new Grid(1, 1), { algorithm: 'bfs', weight: 2 }), { option: 'weight' }],
  [() => find({ algorithm: 'jps' }, new Grid(2, 2, { layout: 'flat-odd' })), { option: 'layout', value: 'flat-odd' }],
  [() => Grid.fromText('..\n.x'), { line: 2, value: 'x' }],
  [() => new Grid(2, 2).setCost(0, 0, -1), { value: -1 }],
  [() => new Grid(2, 2).costAt(5, 0), { value: { x: 5, y: 0 } }],
  [() => new Grid(2, 2).setThinWall(0, 0, 'top'), { value: 'top', choices: ['right', 'down', 'left', 'up'] }],
  [() => find('fast'), { value: 'fast' }],
])('gives the facts of error %# as data', (action, details) => {
  expect(detailsOf(action)).toEqual(details);
});

it('has empty details, and keeps its cause, when made with none', () => {
  expect(new WayfastError('invalid-map', 'Bad.', { cause: 7 })).toMatchObject({ details: {}, cause: 7 });
});
