/** Works on a copy of the project with nothing installed or built, so that the `dist` of other tests is left alone. */
import { cpSync, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { manifest, root, Scratch, tsc } from '../support/project.js';

vi.setConfig({ testTimeout: 600_000 });

const NOT_IN_A_CLONE = ['.git', '.cache', 'node_modules', 'dist'];
const MAP = 'S#E\n...\n';
const ENTRY_POINTS = {
  wayfast: 'findPath',
  'wayfast/formats': 'readMap',
  'wayfast/roads': 'RoadNetwork',
  'wayfast/mesh': 'NavMesh',
  'wayfast/node': 'loadMap',
  'wayfast/compat/pathfinding': 'AStarFinder',
  'wayfast/compat/easystar': 'js',
};

const clone = new Scratch();

beforeAll(async () => {
  cpSync(root, clone.folder, {
    recursive: true,
    filter: (path) => path === root || !NOT_IN_A_CLONE.includes(basename(path)),
  });
  const settings = '-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await clone.run(`git init -q && git add -A && git ${settings} commit -q --no-verify -m Copy`);
});

describe('a fresh clone', () => {
  it('installs and builds for npm start, off standard output, and reads files from where the user stands', async () => {
    clone.write('docs/level.txt', MAP);
    const output = await clone.run('npm start --prefer-offline --silent -- solve level.txt --json', { within: 'docs' });
    expect(JSON.parse(output)).toMatchObject({ status: 'found', cost: 4 });
  });

  it('solves the built-in example when given nothing, and passes on the exit status', async () => {
    expect(await clone.run('npm start')).toMatch(/cost/i);
    await clone.run('npm start -- solve missing.txt', { status: 2 });
  });

  it('builds again after a change, and leaves no stale file', async () => {
    clone.write('dist/stale.js', '');
    clone.write('src/fresh.ts', 'export {};\n');
    await clone.run('npm run build');
    expect(['stale', 'fresh'].filter((name) => existsSync(join(clone.folder, `dist/${name}.js`)))).toEqual(['fresh']);
  });
});

describe.each([
  ['npm pack', async () => join(clone.folder, (await clone.run('npm pack --silent')).trim())],
  ['a git URL', () => `git+${pathToFileURL(clone.folder)}`],
])('installed from %s', (_, locate) => {
  const project = new Scratch();

  beforeAll(async () => {
    project.write('package.json', '{ "private": true }');
    await project.run(`npm install --prefer-offline --no-audit --no-fund "${await locate()}"`);
  }, 600_000);

  it('offers each entry point by import and by require, with types', async () => {
    const exported = Object.keys(manifest.exports).filter((path) => !path.endsWith('.json'));
    expect(exported.map((path) => path.replace('.', 'wayfast'))).toEqual(Object.keys(ENTRY_POINTS));
    const program = [
      ...Object.entries(ENTRY_POINTS).map(([entry, name]) => `import { ${name} } from '${entry}';`),
      "import { Grid } from 'wayfast';",
      'const cost: number = findPath(new Grid(3, 1), { x: 0, y: 0 }, { x: 2, y: 0 }).cost;',
      `console.log(cost, [${Object.values(ENTRY_POINTS)}].every((value) => typeof value === 'function'));`,
    ].join('\n');
    project.write('imports.mts', program);
    project.write('requires.cts', program);
    await project.run(`node "${tsc}" --strict --module node20 --target es2022 imports.mts requires.cts`);
    expect(await project.run('node imports.mjs && node requires.cjs')).toBe('2 true\n2 true\n');
  });

  it('offers the command and the playground', async () => {
    project.write('level.txt', MAP);
    expect(JSON.parse(await project.run('node_modules/.bin/wayfast solve level.txt --json')).cost).toBe(4);
    expect(existsSync(join(project.folder, 'node_modules/wayfast/dist/playground/index.html'))).toBe(true);
  });
});
