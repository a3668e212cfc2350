/** Makes the entry point name the engine's modules in an order that gzips well. `scripts/order-modules.js` finds it. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../steps.js';

export function orderModules(dist) {
  const order = JSON.parse(readFileSync(join(root, 'scripts/compile/module-order.json'), 'utf8'));
  const lines = order.filter((path) => existsSync(join(dist, path))).map((path) => `export {} from './${path}';\n`);
  const entry = join(dist, 'index.js');
  writeFileSync(entry, lines.join('') + readFileSync(entry, 'utf8'));
}
