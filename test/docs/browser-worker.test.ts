import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { scratch } from '../cli/run.js';
import { chromiumPath, useBrowser } from '../support/browser.js';
import { root as project } from '../support/project.js';

const inProject = (path: string) => join(project, path);
const newPage = useBrowser();

it.skipIf(!chromiumPath)("runs the manual's browser worker in Chromium", async () => {
  const samples = readFileSync(inProject('docs/workers.md'), 'utf8').matchAll(/```js file=(\S+)\n([^`]|`(?!``))*/g);
  const root = scratch({
    'index.html': '<link rel="icon" href="data:,"><script type="module" src="./page.js"></script>',
    ...Object.fromEntries(Array.from(samples, ([block, name]) => [name, block.slice(block.indexOf('\n'))])),
  })();
  const alias = { wayfast: inProject('src/index.ts'), comlink: inProject('node_modules/comlink/dist/esm/comlink.mjs') };
  const config = { root, configFile: false, logLevel: 'error', resolve: { alias } } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());

  const page = await newPage();
  await page.goto(server.resolvedUrls?.local[0] as string);
  expect(await page.getByText('Costs').textContent()).toBe('Costs: 3 and 7');
  expect(page.workers()).toHaveLength(1);
});
