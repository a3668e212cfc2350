/** `node test/releases/record-answers.js N [PACKAGE]` records what a built package answers for release N's files. */
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { answersFor, libraryFiles } from './answers.js';

const [release, built = '.'] = process.argv.slice(2);
const folder = fileURLToPath(new URL(`../fixtures/release-${release}`, import.meta.url));
const library = {};
for (const entry of ['.', 'formats', 'roads']) {
  Object.assign(library, await import(pathToFileURL(resolve(built, 'dist', entry, 'index.js'))));
}

const entries = [];
for (const file of libraryFiles(folder)) {
  const answers = Object.entries(await answersFor(library, join(folder, file)));
  const fields = answers.map(([name, value]) => `    "${name}": ${JSON.stringify(value)}`);
  entries.push(`  "${file}": {\n${fields.join(',\n')}\n  }`);
}
// A release's answers are written once.
writeFileSync(join(folder, 'answers.json'), `{\n${entries.join(',\n')}\n}\n`, { flag: 'wx' });
