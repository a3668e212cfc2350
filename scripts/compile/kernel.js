/** Compiles the WebAssembly kernel with AssemblyScript, and writes it into the source as text. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import asc from 'assemblyscript/asc';
import { root } from '../steps.js';
import { spell } from './spelling.js';

const ASSEMBLY = 'src/grid/kernel/assembly';
const FLAGS =
  '-O3 --noAssert --enable simd --importMemory --zeroFilledMemory --use abort= --runtime stub --outFile kernel.wasm';
const ARRAYS = { Int8Array: 'i8, int', Uint8Array: 'u8, int', Int32Array: 'i32, int', Float64Array: 'f64, f64' };

/** Gives a portable file the kernel's own arrays and `Math`. No line moves, so that errors keep their places. */
function readFile(name) {
  if (!name.startsWith('src/')) return null;
  const source = readFileSync(join(root, name), 'utf8');
  if (/portable|whole-math/.test(name)) return source;
  const folder = `./${posix.relative(posix.dirname(name), ASSEMBLY) || '.'}`;
  return `import { int, lowestBit, nearestInt, NumberArray } from '${folder}/portable'; import * as Math from '${folder}/whole-math';${source}`
    .replace(/import [^;]*\/portable\.js';/, '')
    .replaceAll(".js';", "';")
    .replaceAll('// @inline', '@inline')
    .replace(/^((?:export )?const \w+ = )new (\w+Array)\((\w+)\)/gm, '$1changetype<$2>(memory.data(8 * $3))')
    .replace(/Int8Array\.of\((.*)\)/g, 'changetype<Int8Array>(memory.data<i8>([$1]))')
    .replace(/\b\w+\dArray\b/g, (type) => `NumberArray<${ARRAYS[type]}> `);
}

function writeFile(_name, binary) {
  const text = JSON.stringify(spell(binary));
  writeFileSync(
    join(root, ASSEMBLY, '../binary.ts'),
    `/** Written by the build. */\nexport const BINARY: string = ${text};\n`,
  );
}

const runtime = readFileSync(join(root, ASSEMBLY, 'runtime.ts'), 'utf8');
asc.libraryFiles['rt/stub'] = runtime.replaceAll('// @global', '@global');
const { error } = await asc.main([`${ASSEMBLY}/search.ts`, ...FLAGS.split(' ')], {
  stderr: process.stderr,
  readFile,
  writeFile,
});
if (error) throw error;
