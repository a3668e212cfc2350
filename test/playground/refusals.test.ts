import { expect, it } from 'vitest';
import { choicesIn, wordReaderRefusal } from '../../playground/src/model/refusals.js';
import { readFiles } from '../../playground/src/workers/read-files.js';

/** As the page gets it from its worker. */
async function read(name, text, options = {}) {
  return structuredClone(await readFiles([new File([text], name)], options));
}

const TILED = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="t"/><layer name="Rocks" width="2" height="1"><data encoding="csv">0,2</data></layer></map>`;

it.each([
  [
    'a.csv',
    '1,2,5\n2,1,5',
    {},
    'a.csv: these columns of numbers may be a map or a list of edges. Say which with “Three',
  ],
  [
    'a.csv',
    'S,7,0,E\n0,0,0,0',
    {},
    'a.csv, line 1: the file does not say what “7” means. Fill in “Wall values”, “Open',
  ],
  ['a.csv', 'S,1,0,E\n0,,0,0', {}, 'a.csv, line 2: the file does not say what an empty cell means'],
  ['a.csv', 'S,-1,2,E\n1,1,1,1', { asCosts: true }, 'If it stands for a wall, add it to “Wall values”.'],
  ['a.csv', 'from;to;cost\na;b;1,500', {}, 'Choose a “Decimal mark”.'],
  ['a.csv', 'S,7,0,E', { tileCosts: { 7: Number.NaN } }, '“Costs” takes values with costs above 0'],
  ['a.txt', 'S..G', { asCosts: true }, 'a.txt: “Values are costs” does not apply to this kind of file.'],
  ['a.txt', 'S..G', { walls: ['x'] }, 'a.txt: “Wall values” names nothing in this file.'],
  ['a.txt', '4 3\n1 2\n2 3\n3 4', { tableAs: 'edges' }, 'Otherwise set “Format” to Edge list.'],
  ['a.scen', 'version 1\n0\ta.map\t1\t1\t0\t0\t0\t0\t0', {}, 'a.scen: this is a list of queries, not a map. Open'],
  ['a.obj', 'v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3', {}, 'a.obj: this is a 3D level, which the playground cannot'],
  ['a.tmx', TILED, {}, 'a.tmx: the file does not say where the walls are. Choose “Wall layers”'],
  ['a.tmx', TILED, { layers: ['Trees'] }, '“Trees” is not a layer that can be read. Choose other “Wall layers”.'],
  ['a.tmx', TILED.replace('name="t"', 'source="art/t.tsx"'), {}, 'The file “art/t.tsx” is missing. Drop it here'],
])('words a refusal without the library’s message, case %#', async (name, text, options, words) => {
  const { refusal } = await read(name, text, options);
  expect(wordReaderRefusal({ ...refusal, message: '' })).toContain(words);
});

it('shows the library’s message with fields in place of flags', async () => {
  const { refusal } = await read('a.txt', 'S..\n.?G');
  expect(wordReaderRefusal(refusal)).toMatch(/^a\.txt, line 2, column 2: .* “Wall values” or “Open values”\.$/);
});

it.each([
  ['a.csv', '0,1,0,0\n0,0,0,1', { walls: ['0', '1'] }, 'Read this way, a.csv is all wall.'],
  ['a.csv', 'S,1,0,0\n0,0,0,E', { walls: ['0', '1'] }, 'Read this way, a.csv is all wall.'],
  ['a.csv', '0,1,0,0\n0,0,0,1', { walls: ['7'] }, 'Read this way, a.csv has no walls or terrain at all.'],
  ['a.tmx', TILED.replace('0,2', '2,2'), { layers: ['Rocks'] }, 'Read this way, a.tmx is all wall.'],
  ['a.csv', '0,1,0,0\n0,0,0,1', { walls: ['1'] }, undefined],
  ['a.txt', 'S..G', {}, undefined],
])('warns of a choice that leaves all wall or no wall, case %#', async (name, text, options, warning) => {
  expect(await read(name, text, options)).toMatchObject({ kind: 'level', warning });
});

it('offers the formats that a file could be', () => {
  const details = { file: 'a.txt', option: 'format', choices: ['lattice', 'matrix'] };
  const refusal = { code: 'ambiguous-file', details, message: '' };
  expect(choicesIn(refusal)).toEqual({ format: ['lattice', 'matrix'] });
  expect(wordReaderRefusal(refusal)).toContain('Maze lattice or Matrix. Say which with “Format”.');
});

it('recognises roads under any name, and is not misled by a map’s own words', async () => {
  expect((await read('streets.json', '{ "type": "FeatureCollection", "features": [] }')).kind).toBe('network');
  expect((await read('a.tmx', TILED.replace('Rocks', 'wayfast/roads'))).kind).toBe('refusal');
});

it.each([
  ['0,1,0,0\n0,0,0,1', 'name the values with “Wall values” or “Open values”, and price them with “Costs”.'],
  ['from,to,cost\na,b,1', 'For both ways, use “Edges run both ways”.'],
])('has the reader’s notes name fields, not flags, case %#', async (text, words) => {
  expect((await read('a.csv', text)).notes.join(' ')).toContain(words);
});
