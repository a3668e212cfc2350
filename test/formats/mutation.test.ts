/** Whatever is done to a file, its reader returns a map that can be searched, or throws `WayfastError`. */
import { deflateSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { findPath, generateMaze, WayfastError } from 'wayfast';
import { readMap, readScenario, writeMap } from 'wayfast/formats';
import { MAP_FORMATS } from '../../src/formats/names.js';
import { forSeeds } from '../support/grids.js';
import { chunk, fixture, ldtk, ldtkLayer, pictureOf, png, TMX_TILESET, tmx, tmxLayer } from './support.js';

const maze = (format, side = 3) => writeMap(generateMaze(side, side).map, { format, start: { x: 1, y: 1 } });
const tiles = Buffer.from(Uint32Array.of(1, 2, 3, 4, 0, 1).buffer);
const packed = (compression, bytes) =>
  `<layer><data encoding="base64" compression="${compression}">${Buffer.from(bytes).toString('base64')}</data></layer>`;
const OBJECTS = `<objectgroup name="Walls" offsetx="2"><object name="Start" x="3" y="4" width="9" height="9" rotation="5"/>
  <object x="20" y="4"><polygon points="0,0 9,0 0,9"/></object></objectgroup>`;
const ENTITIES = [{ __identifier: 'Player', __pivot: [0.5, 1], px: [8, 16], width: 16, height: 16 }];
const INTERLACED = { type: 3, depth: 2, interlaced: true, chunks: [chunk('PLTE', [0, 0, 0, 255, 255, 255])] };

const SAMPLES = [
  ['text', 'Level 1\nS.#█\n.3#E\n'],
  ['text', gzipSync('S.#.\n.3#E\n')],
  ['dat', fixture('map.dat')],
  ['movingai', 'type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n'],
  ['lattice', maze('lattice')],
  ['lattice', maze('lattice-c')],
  ['drawing', maze('drawing')],
  ['num', maze('num')],
  ['maz', maze('maz', 16)],
  ['dimacs', 'c roads\np sp 3 2\na 1 2 5\na 2 3 7\n'],
  ['edges', 'Roads\nfrom;to;cost\n"a";b;2,5\nb;c;1\n'],
  ['edges', 'a b 2\nb c 1\n'],
  ['edges', "a b {'weight': 2, 'at': [1, 2]}\nb c {}\n"],
  ['edges', 'Roads\n4 3\n1 2 5\n2 3 6\n3 4 7\n1 4\nEND OF INPUT\n'],
  ['text', 'X = wall\n  0123\n0 S.X.\n1 .XX.\n2 ...G\n'],
  ['text', '+-----+\n| S.# |\n| ..G |\n+-----+\n\n# = wall\nDrawn by me\n'],
  ['matrix', '+---+---+\n| S | # |\n+---+---+\n|   | G |\n+---+---+\n'],
  ['adjacency', ',a,b,c\nb,2\nc,999,3\nd,9,0,4\n'],
  ['adjacency-list', 'a: b, c\nb: c\nc: [a]\n'],
  ['matrix', 'Title,,,\n,A,B,C\n1,S,2.5,"1,000"\n2,#,1,E\n'],
  ['matrix', '{"grid": [[0, 1, 0], ["S", 0, "E"]]}'],
  ['png', pictureOf(['#.##', '#..#', '##.#'])],
  [
    'png',
    png(
      [
        [[0], [1], [1]],
        [[1], [1], [0]],
      ],
      INTERLACED,
    ),
  ],
  [
    'tiled',
    tmx(TMX_TILESET + tmxLayer('A', [1, 2, 3, 4, 0, 1]) + OBJECTS, { orientation: 'hexagonal', hexsidelength: 8 }),
  ],
  [
    'tiled',
    tmx(
      TMX_TILESET + packed('zlib', deflateSync(tiles)) + packed('zstd', [40, 181, 47, 253, 0, 0, 193, 0, 0, ...tiles]),
    ),
  ],
  [
    'tiled',
    JSON.stringify({
      ...{ infinite: true, width: 2, height: 1, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, tiles: [{ id: 0, properties: [{ name: 'cost', value: 2 }] }] }],
      layers: [
        {
          type: 'group',
          layers: [{ type: 'tilelayer', chunks: [{ x: -1, y: 0, width: 2, height: 1, data: [1, 2] }] }],
        },
      ],
    }),
  ],
  [
    'ldtk',
    ldtk([{ identifier: 'A', layerInstances: [ldtkLayer('B', [1, 0, 0, 0, 0, 1], { entityInstances: ENTITIES })] }], {
      B: ['walls'],
    }),
  ],
];

const BROUGHT = {
  text: ['spaced.txt', 'emoji.txt', 'corner.lay', 'notes.md'],
  matrix: ['table.md', 'sized.txt'],
  adjacency: ['named-gaps.csv', 'five-nodes.txt'],
  edges: ['two-counts.txt', 'ways-closed.csv', 'gephi-table.csv', 'arrows.txt', 'out.ferries'],
  graphml: ['yed.graphml'],
  dot: ['weights.dot'],
  'node-link': ['node-link.json'],
  jpeg: ['maze.jpg'],
  ros: ['lab.pgm', 'lab.yaml'],
  tiled: [
    'tall-tile.tmx',
    'tree-trunk.tmx',
    'slanted-wall.tmx',
    'class-property.tmx',
    'shifted-layer.tmx',
    'old-shapes.json',
  ],
  ldtk: ['tagged-tiles.ldtk'],
};
for (const [format, names] of Object.entries(BROUGHT)) {
  for (const name of names) SAMPLES.push([format, fixture(`brought/${name}`)]);
}
const readFile = (path) => (path === 'lab.pgm' ? fixture('brought/lab.pgm') : undefined);

const SIGNS = [...',;\t\n "[]{}<>/-.#+|0134SE\0\u001b'];
const VALUES = ['0', '-1', '1.5', '99999999999', '1e308', '1e-320', 'null', '[]', '{}', '""', '"__proto__"', 'NaN'];

function mutated(dice, original) {
  let text = Buffer.from(original).toString('latin1');
  dice.times(1, 3, () => {
    const at = dice.between(0, text.length);
    const span = dice.between(1, 12);
    const value = dice.pick([...text.matchAll(/\d+|"\w+"|\[[^[\]]*\]/g), Object.assign([''], { index: 0 })]);
    text = dice.pick([
      () => text.slice(0, at),
      () => text.slice(0, at) + text.slice(at + span),
      () => text.slice(0, at + span) + text.slice(at),
      () => text.slice(0, at) + dice.pick(SIGNS) + text.slice(at),
      () => text.slice(0, at) + String.fromCharCode(dice.between(0, 255)) + text.slice(at + 1),
      () => text.slice(0, value.index) + dice.pick(VALUES) + text.slice(value.index + value[0].length),
      () => text.slice(0, value.index) + dice.pick(VALUES) + text.slice(value.index + value[0].length),
    ])();
  });
  return Buffer.from(text, 'latin1');
}

function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof WayfastError)) throw error;
    expect(error.message).toMatch(/^(sample|lab\.pgm)\P{Cc}*$/u);
    expect(error.details.file).toBeDefined();
    expect(error.message).not.toMatch(/undefined|\[object/);
    return undefined;
  }
}

it.each(SAMPLES)('a mutated %s file (%#) gives a map or a WayfastError', (format, sample) => {
  expect(readMap(sample, { readFile }).format).toBe(format);
  forSeeds(250, (dice) => {
    const options = {
      name: 'sample',
      readFile,
      format: dice.pick([undefined, undefined, format, format, dice.pick(MAP_FORMATS)]),
    };
    const loaded = attempt(() => readMap(mutated(dice, sample), options));
    if (loaded?.start) expect(findPath(loaded.map, loaded.start, [loaded.start, ...loaded.goals]).status).toBeDefined();
  });
});

it('a mutated scenario gives queries or a WayfastError', () => {
  forSeeds(250, (dice) => {
    const queries = attempt(() =>
      readScenario(mutated(dice, 'version 1\n0 a.map 4 3 0 1 2 0 2.41\n'), { name: 'sample' }),
    );
    for (const { from, length } of queries ?? []) expect(from.x + from.y + length).toBeGreaterThanOrEqual(0);
  });
});
