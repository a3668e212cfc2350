/** Files of the kinds that courses, games and robot projects have, each with its right answer. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { wayfast } from '../run.js';

const pathOf = (name) => fileURLToPath(new URL(`../../fixtures/brought/${name}`, import.meta.url));
const CASES = JSON.parse(readFileSync(pathOf('cases.json'), 'utf8'));

it.each(CASES)('$kind ($args.1)', async ({ args: [command, file, ...flags], expect: { refused, exit, ...result } }) => {
  const given = flags.map((flag, index) => (flags[index - 1] === '--estimates' ? pathOf(flag) : flag));
  const { status, stdout, stderr } = await wayfast([command, command === 'puzzle' ? file : pathOf(file), ...given]);
  if (refused) expect([status, stdout + stderr]).toEqual([2, expect.stringMatching(refused)]);
  else if (exit !== undefined) expect(status, stderr).toBe(exit);
  else {
    expect(JSON.parse(stdout), stderr).toMatchObject(result);
    // What was inferred takes one line. A puzzle and a plain map leave nothing to infer.
    expect(stderr).toMatch(command === 'puzzle' || file === 'padded.txt.gz' ? /^$/ : /^.+\n$/);
  }
});

it.each([
  ['three-nodes.csv', '1', '2', 'adjacency', 2],
  ['three-nodes.csv', '1', '2', 'edges', 11],
  ['counts-and-source.txt', '5', '4', 'edges', 5],
  ['ways.csv', '1', '4', 'edges', 20],
  ['ways-closed.csv', '1', '4', 'edges', 9],
  ['spaced.txt', '0,0', '8,0', 'text', 12],
  ['speck-far.png', '3,6', '31,12', 'png', 46],
])('reads %s from %s to %s as --format %s says', async (file, from, to, format, cost) => {
  const { stdout } = await wayfast(['solve', pathOf(file), '--from', from, '--to', to, '--format', format, '--json']);
  expect(JSON.parse(stdout).cost).toBe(cost);
});

it('takes a square of numbers for an adjacency matrix when the ends are nodes', async () => {
  const { stdout, stderr } = await wayfast([
    'solve',
    pathOf('trailing-commas.txt'),
    '--from',
    '3',
    '--to',
    '1',
    '--json',
  ]);
  expect([JSON.parse(stdout).cost, stderr]).toEqual([3, expect.stringMatching(/adjacency matrix.*numbered from 0/)]);
});
