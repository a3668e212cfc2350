/** A release's surface is all that a program or a script may name. `api/released/` keeps one for each release. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../steps.js';
import { commandSurface } from './commands.js';
import { optionSurface } from './options.js';
import { typeSurface } from './types.js';

const RECORDS = join(root, 'api/released');

/** Words that flags take and that no type of the library lists. */
const FLAG_WORDS = ['all', '1=wall', '1=inf', '1=infinity'];

/** Maps each name in the built package to its values. */
async function surfaceOf(folder) {
  const { name, exports, bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const [declarations, modules, surface] = [{}, {}, new Map()];
  for (const [subpath, target] of Object.entries(exports)) {
    const [entry, file] = [subpath.replace('.', name), join(folder, target)];
    if (!existsSync(file)) continue;
    surface.set(`entry ${entry}`, new Set());
    if (!file.endsWith('.js')) continue;
    declarations[entry] = file.replace(/js$/, 'd.ts');
    modules[entry] = await import(pathToFileURL(file));
    surface.set(`entry ${entry}`, new Set(Object.keys(modules[entry])));
  }
  const types = typeSurface(declarations);
  const words = [...new Set([...types.values()].flatMap((values) => [...values])), ...FLAG_WORDS];
  const commands = await commandSurface(join(folder, bin[name]), words.filter(isWord));
  return new Map([...surface, ...types, ...(await optionSurface(modules, types)), ...commands]);
}

function isWord(value) {
  return Number.isNaN(Number(value));
}

/** One sentence for each thing that a release had and the built project lacks. */
export async function findRemovals() {
  const surface = await surfaceOf(root);
  return readdirSync(RECORDS).flatMap((file) => {
    const record = Object.entries(JSON.parse(readFileSync(join(RECORDS, file), 'utf8')));
    const gone = record.map(([name]) => name).filter((name) => !surface.has(name));
    const outermost = gone.filter((name) => !gone.some((other) => isPartOf(name, other)));
    const lostValues = record.flatMap(([name, values]) =>
      values.filter((value) => surface.get(name)?.has(value) === false).map((value) => `${name} has lost ${value}`),
    );
    return [...outermost.map((name) => `${name} is gone`), ...lostValues].map((loss) => `${file}: ${loss}.`);
  });
}

function isPartOf(name, whole) {
  return name.startsWith(whole) && /^[.( ]/.test(name.slice(whole.length));
}

/** Refuses to replace a record, so that recording cannot hide a removal. */
export async function recordRelease(number, folder) {
  const surface = await surfaceOf(folder);
  const lines = [...surface].map(([name, values]) => `  "${name}": ${JSON.stringify([...values].sort())}`);
  writeFileSync(join(RECORDS, `release-${number}.json`), `{\n${lines.sort().join(',\n')}\n}\n`, { flag: 'wx' });
}
