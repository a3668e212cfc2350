/** Compiles the WebAssembly kernel with AssemblyScript, and writes it into the source as text. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import asc from 'assemblyscript/asc';
import { root } from '../steps.js';

const ASSEMBLY = 'src/grid/kernel/assembly';
const FLAGS =
  '-O3 --noAssert --enable simd --importMemory --zeroFilledMemory --use abort= --runtime stub --outFile kernel.wasm';
const ARRAYS = { Int8Array: 'i8, int', Uint8Array: 'u8, int', Int32Array: 'i32, int', Float64Array: 'f64, f64' };
/** Those that need no escape in a string, most common first. */
const CHARACTERS = 'tei.snr,=()hoa lu{};c:d&0f1[]m+p>-?gw<|x!ybv*M2/AO3546Tjk8IDCNzPUEFR_LSWGH^97VXqBQYZ#%JK';
const UNUSED = '@';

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

/**
 * Spells each byte as one character, or `~` and one. The text begins with the spellings of all 256, in order. The most
 * common bytes get the characters that are most common in minified code, so that gzip can use one code for both.
 */
function spell(binary) {
  const counts = new Map();
  for (const byte of binary) counts.set(byte, (counts.get(byte) ?? 0) + 1);
  const ranked = [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one));
  const marks = ['', '~', '~~'].flatMap((prefix) => [...CHARACTERS].map((character) => prefix + character));
  const spellings = Array.from({ length: 256 }, (_, byte) => marks[ranked.indexOf(byte)] ?? UNUSED);
  return [...spellings, ...Array.from(binary, (byte) => spellings[byte])].join('');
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
