import { expect, it } from 'vitest';
import { exerciseIn } from '../../playground/src/workers/exercise-files.js';

const EDGES = 'from,to,cost\nS,Iași,1\nIași,G,3';
const SHOWN = { edges: EDGES, estimates: 'S,0\nIași,0\nG,0', isTwoWay: true };
const files = (...contents) => contents.map((content, index) => new File([content], `${index}.csv`));

it.each(['node,h\nS,4\nIași,3\nG,0', 'S 4\nIași 3\nG 0', '{"S": 4, "Iași": 3, "G": 0}', 'S,4\nG,0'])(
  'tells the edges from the estimates %j',
  async (estimates) => {
    const typed = { edges: EDGES, estimates, isTwoWay: false };
    expect(await exerciseIn(files(EDGES, estimates))).toEqual(typed);
    expect(await exerciseIn(files(estimates, EDGES))).toEqual(typed);
  },
);

it('takes one file only for an exercise that is shown', async () => {
  const estimates = 'S,4\nIași,3\nG,0';
  expect(await exerciseIn(files(EDGES))).toBeUndefined();
  expect(await exerciseIn(files('A,B,2'), SHOWN)).toEqual({ edges: 'A,B,2', estimates: '', isTwoWay: false });
  expect(await exerciseIn(files(`\uFEFF${estimates}`), SHOWN)).toEqual({ ...SHOWN, estimates });
});

it.each([
  ['a map', ['S.#\n..G']],
  ['a matrix', ['0,1,0,0\n0,0,0,1']],
  ['an empty file', ['']],
  ['bytes', [new Uint8Array([0x89, 0, 0, 1, 0xff])]],
  ['a graph with its positions', ['p sp 2 1\na 1 2 5', 'p aux sp co 2\nv 1 0 0\nv 2 3 4']],
  ['a large graph', [Array.from({ length: 99 }, (_, node) => `n${node},n${node + 1},1`).join('\n')]],
])('leaves %s to the other views', async (_, contents) => {
  expect(await exerciseIn(files(...contents), SHOWN)).toBeUndefined();
});
