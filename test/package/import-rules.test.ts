/** A rule that cannot fail protects nothing, so each is broken here on purpose. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import rules from '../../.dependency-cruiser.js';
import { root, Scratch } from '../support/project.js';

const BREACHES = [
  ['no-circle', 'src/maze/circle.ts', './circle.js'],
  ['no-unresolved-import', 'src/cli/unresolved.ts', './missing.js'],
  ['no-later-layer', 'src/core/later.ts', '../grid/inner.js'],
  ['no-folder-outside-the-layers', 'src/extras/stray.ts', '../grid/inner.js'],
  ['no-source-from-outside', 'src/node/outside.ts', '../../examples/fine.js'],
  ['no-own-entry-point', 'src/graph/entry.ts', '../index.js'],
  ['no-node-in-browser-code', 'src/formats/files.ts', 'node:fs'],
  ['no-node-in-browser-code', 'playground/src/files.ts', 'node:fs'],
  ['no-third-party-in-main-entry', 'src/grid/packed.ts', 'pako'],
  ['no-undeclared-package', 'src/formats/undeclared.ts', 'fast-check'],
  ['public-api-only', 'src/compat/inner.ts', '../grid/inner.js'],
  ['public-api-only', 'src/cli/inner.ts', '../grid/inner.js'],
  ['no-unresolved-import', 'playground/src/unlisted.ts', 'wayfast/grid'],
  ['public-api-only', 'playground/src/inner.ts', '../../src/grid/index.js'],
  ['public-api-only', 'examples/inner.js', '../src/grid/index.ts'],
];

const project = new Scratch().link('pako', 'fast-check');

it('reports each breach of the import rules, and nothing else', async () => {
  for (const file of ['.dependency-cruiser.js', 'package.json', 'tsconfig.json']) {
    cpSync(join(root, file), join(project.folder, file));
  }
  for (const file of ['dist/index.js', 'src/index.ts', 'src/grid/index.ts', 'src/grid/inner.ts'])
    project.write(file, 'export {};');
  project.write('examples/fine.js', "import 'wayfast'; import 'node:fs';");
  project.write('src/formats/fine.ts', "import 'pako'; import '../grid/inner.js';");
  for (const [, file, imported] of BREACHES) project.write(file, `import '${imported}';`);

  const depcruise = join(root, 'node_modules/.bin/depcruise');
  const { summary } = JSON.parse(await project.run(`"${depcruise}" src playground examples --output-type json`));
  const found = summary.violations.map(({ rule, from }) => `${rule.name} ${from}`);
  expect(found.sort()).toEqual(BREACHES.map(([name, file]) => `${name} ${file}`).sort());
  expect(new Set(rules.forbidden.map(({ name }) => name))).toEqual(new Set(BREACHES.map(([name]) => name)));
});
