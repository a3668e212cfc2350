import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../support/project.js';

const DECODERS = ['jpeg-js', 'yaml', '@ts-graphviz/ast'];

it.each([
  ['spaced.txt', []],
  ['maze.jpg', ['jpeg-js']],
  ['lab.yaml --from 1,4 --to 7,4', ['yaml']],
  ['labels.gv --from A --to D', ['@ts-graphviz/ast']],
])('the built command loads only the decoder that %s needs', (args, needed) => {
  const { status, stderr } = spawnSync(
    process.execPath,
    [join(root, 'dist/cli/main.js'), 'solve', ...args.split(' ')],
    {
      cwd: join(root, 'test/fixtures/brought'),
      env: { ...process.env, NODE_DEBUG: 'esm' },
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    },
  );
  expect([status, DECODERS.filter((name) => stderr.includes(`node_modules/${name}/`))]).toEqual([0, needed]);
});
