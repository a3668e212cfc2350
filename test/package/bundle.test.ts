import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { root, Scratch } from '../support/project.js';

const project = new Scratch().link();

it('bundles Grid and findPath in 30 kB, with no third-party code and no other kind of map', async () => {
  const program = `import { Grid, findPath } from 'wayfast';
    console.log(findPath(Grid.fromText('.#.\\n...'), { x: 0, y: 0 }, { x: 2, y: 0 }).cost);`;
  project.write('game.js', program);
  const input = realpathSync(join(project.folder, 'game.js'));
  const { output } = await build({
    root: project.folder,
    logLevel: 'error',
    build: { minify: true, modulePreload: false, rolldownOptions: { input, output: { entryFileNames: 'bundle.js' } } },
  });

  expect(output).toHaveLength(1);
  expect(gzipSync(output[0].code, { level: 9 }).length).toBeLessThanOrEqual(30_000);
  const isOurs = (id) => id === input || id.startsWith(realpathSync(join(root, 'dist')));
  expect(output[0].moduleIds.filter((id) => !isOurs(id))).toEqual([]);
  const isNeeded = (id) => id === input || /dist\/(core|search|grid)\/(?!fields)/.test(id);
  const included = Object.entries(output[0].modules).filter(([, { renderedLength }]) => renderedLength > 0);
  expect(included.map(([id]) => id).filter((id) => !isNeeded(id))).toEqual([]);
  expect(await project.run('node dist/bundle.js')).toBe('4\n');
});
