/**
 * Looks for the order of modules in which `Grid` and `findPath` gzip best, and writes it to `compile/module-order.json`.
 * Gzip sees only 32 kB back, so like code should lie together. Any order is correct, and a stale one only costs bytes.
 */
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, minifySync } from 'vite';
import { seededRandom } from '../bench/support/numbers.js';
import { root } from './steps.js';

const TRIES = Number(process.argv[2] ?? 3000);
const MOST_MOVED = 5;
/** At first, a move may cost this many bytes and still be kept, so that the search does not stick. */
const FIRST_TOLERANCE = 6;
const ENTRY = '\0entry';
const dist = join(root, 'dist');

/** The bundle's modules in their present order, each with its code and all that it imports. The entry is the last. */
async function readModules() {
  const imports = new Map();
  const program = `import { Grid, findPath } from ${JSON.stringify(join(dist, 'index.js'))}; console.log(Grid, findPath);`;
  const plugin = {
    resolveId: (id) => (id === ENTRY ? id : undefined),
    load: (id) => (id === ENTRY ? program : undefined),
    moduleParsed: ({ id, importedIds }) => void imports.set(id, importedIds),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [plugin],
    build: { write: false, minify: false, modulePreload: false, rolldownOptions: { input: ENTRY } },
  });
  const needsOf = (id, found = new Set()) => {
    for (const next of imports.get(id)) if (!found.has(next)) needsOf(next, found.add(next));
    return found;
  };
  const { moduleIds, modules } = output[0];
  return moduleIds.filter((id) => modules[id]?.code).map((id) => ({ id, code: modules[id].code, needs: needsOf(id) }));
}

/** As a bundler lays them out: each after its imports. */
function afterImports(modules) {
  const placed = new Set();
  const place = (module) => {
    if (placed.has(module)) return;
    for (const other of modules) if (module.needs.has(other.id)) place(other);
    placed.add(module);
  };
  modules.forEach(place);
  return [...placed];
}

function sizeOf(modules) {
  const minified = minifySync('bundle.mjs', modules.map(({ code }) => code).join('\n'), { module: true });
  return gzipSync(minified.code, { level: 9 }).length;
}

const random = seededRandom(1);
const below = (limit) => Math.floor(random() * limit);
let order = await readModules();
const sizeBefore = sizeOf(order);
for (let tried = 0, size = sizeBefore; tried < TRIES; tried++) {
  const others = [...order];
  const moved = others.splice(below(others.length), 1 + below(MOST_MOVED));
  const candidate = afterImports(others.toSpliced(below(others.length + 1), 0, ...moved));
  const candidateSize = sizeOf(candidate);
  if (candidateSize <= size + FIRST_TOLERANCE * random() * (1 - tried / TRIES))
    [order, size] = [candidate, candidateSize];
}
const paths = order.slice(0, -1).map(({ id }) => relative(dist, id).replaceAll('\\', '/'));
writeFileSync(join(root, 'scripts/compile/module-order.json'), `${JSON.stringify(paths, undefined, 2)}\n`);
console.log(`From ${sizeBefore} bytes to ${sizeOf(order)}. Build again to use the new order.`);
