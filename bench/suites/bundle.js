/** The size of a minified bundle that imports only `Grid` and `findPath`. It exits 1 while that is over the target. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { printTable } from '../support/index.js';

const TARGET_BYTES = 30_000;

const folder = new URL('../../.cache/', import.meta.url);
const input = fileURLToPath(new URL('bundle-entry.js', folder));
mkdirSync(folder, { recursive: true });
writeFileSync(input, "import { Grid, findPath } from '../dist/index.js';\nconsole.log(Grid, findPath);\n");
const { output } = await build({
  configFile: false,
  logLevel: 'error',
  build: { write: false, minify: true, modulePreload: false, rolldownOptions: { input } },
});

const { code } = output[0];
const gzipped = gzipSync(code, { level: 9 }).length;
printTable(
  'Grid and findPath, kB',
  ['Minified', 'Gzipped', 'Target'],
  [[code.length / 1000, gzipped / 1000, TARGET_BYTES / 1000]],
);
if (gzipped > TARGET_BYTES) process.exitCode = 1;
