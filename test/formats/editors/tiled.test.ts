import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { findPath } from 'wayfast';
import { readMap } from 'wayfast/formats';
import { expectRefusal, rowsOf, rowsRead, TMX_TILES, TMX_TILESET, tmx, tmxLayer, tmxProperty } from '../support.js';

/** The wall is flipped in all four ways. */
const IDS = [1, 2 + 0xf0000000, 3, 0, 1, 4];
const ROWS = ['.#5', '..2'];
const BYTES = Buffer.from(Uint32Array.from(IDS).buffer);
const GROUND = tmxLayer('Ground', IDS);

/** A Zstandard frame of one stored block. The window byte 0xa0 asks for a gigabyte. */
const zstd = (bytes, header = [0x20, bytes.length]) =>
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header, 1 | (bytes.length << 3), 0, 0, ...bytes]);
const packed = (compression, bytes) =>
  tmx(`${TMX_TILESET}<layer name="Ground"><data encoding="base64" compression="${compression}">
    ${bytes.toString('base64')}
  </data></layer>`);
const json = (layer, tileset) =>
  JSON.stringify({
    width: 3,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    layers: [{ type: 'tilelayer', ...layer }],
    tilesets: [{ firstgid: 1, ...tileset }],
  });
const JSON_TILES = [
  ['collides', true],
  ['cost', 5],
  ['cost', 2],
].map(([name, value], index) => ({ id: index + 1, properties: [{ name, value }] }));

describe('encodings', () => {
  const files = {
    'art/a.tsx': `<tileset name="a">${TMX_TILES}</tileset>`,
    'a.tsj': JSON.stringify({ tiles: JSON_TILES }),
  };

  it.each([
    ['CSV', tmx(TMX_TILESET + GROUND)],
    [
      'XML',
      tmx(
        `${TMX_TILESET}<layer><data>${IDS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data></layer>`,
      ),
    ],
    ['Base64', packed('', BYTES)],
    ['gzip', packed('gzip', gzipSync(BYTES))],
    ['zlib', packed('zlib', deflateSync(BYTES))],
    ['Zstandard', packed('zstd', zstd(BYTES))],
    ['Zstandard with a huge window', packed('zstd', zstd(BYTES, [0, 0xa0]))],
    ['JSON', json({ data: IDS }, { tiles: JSON_TILES })],
    [
      'JSON before 1.2',
      json(
        { data: IDS },
        { tiles: { 1: {} }, tileproperties: { 1: { collides: true }, 2: { cost: 5 }, 3: { cost: '2' } } },
      ),
    ],
    ['JSON with an XML tileset', json({ data: BYTES.toString('base64'), encoding: 'base64' }, { source: 'art/a.tsx' })],
    ['XML with a JSON tileset', tmx(`<tileset firstgid="1" source="a.tsj"/>${GROUND}`)],
    ['groups', tmx(`${TMX_TILESET}<group name="a"><imagelayer/><group name="b">${GROUND}</group></group>`)],
    [
      'a second tileset',
      tmx(`<tileset firstgid="1"/><tileset firstgid="11" source="a.tsj"/>${tmxLayer('A', [2, 12, 13, 0, 3, 14])}`),
    ],
  ])('reads %s', (_, text) => {
    const loaded = readMap(text, { readFile: (path) => files[path] });
    expect([loaded.format, rowsOf(loaded.map)]).toEqual(['tiled', ROWS]);
  });

  it.each([
    [packed('gzip', gzipSync(Buffer.alloc(2 ** 24))), 'too-large', /in the layer "Ground": .* the 24 bytes allowed/],
    [packed('zstd', zstd(BYTES, [0xa0, 0, 0, 0, 0x40])), 'too-large', /the 24 bytes allowed/],
    [packed('zstd', Buffer.concat([zstd(BYTES), zstd([], [0, 0xa0])])), 'invalid-file', /damaged/],
    [packed('zlib', deflateSync(BYTES, { level: 0 }).fill(9, 7, 8)), 'invalid-file', /damaged or cut short/],
    [packed('zlib', deflateSync(BYTES.subarray(4))), 'invalid-file', /has 5 tiles where 3 x 2 are expected/],
    [packed('lzma', BYTES), 'invalid-file', /compression of layer 1 is "lzma"/],
    [packed('', '*'), 'invalid-file', /not valid Base64/],
    [tmx(tmxLayer('A', '1,1,x,1,1,1')), 'invalid-file', /line 3: the layer "A" holds "x"/],
    [tmx(GROUND, { width: 100_000, height: 100_000 }), 'too-large', /100000 x 100000/],
    [tmx(GROUND.repeat(5), { width: 8192, height: 8192 }), 'too-large', /layers and shapes together/],
    [tmx(`${'<group>'.repeat(999)}${'</group>'.repeat(999)}`), 'too-large', /nested/],
    [tmx('<layer>'), 'invalid-file', /line 4, column \d+: this is not valid XML/],
    [tmx(GROUND, { orientation: 'round' }), 'invalid-file', /orientation of the map is "round"/],
    ['{"tilewidth": 16,\n]', 'invalid-file', /line 2: this is not valid JSON/],
    [files['art/a.tsx'], 'invalid-file', /holds a "tileset", not a Tiled map/],
    [
      tmx(`<tileset firstgid="1" source="a.tsx"/>${GROUND}`),
      'unreadable-file',
      /the tileset "a.tsx" is missing.*--layer/,
    ],
    [tmx(TMX_TILESET.replace('"5"', '"-5"') + GROUND), 'invalid-cost', /tile 2 of the tileset "tiles" is "-5"/],
  ])('refuses a bad file (%#)', (text, code, message) => expectRefusal(text, {}, code, message));
});

describe('walls and costs', () => {
  const LAYERS = tmxLayer('Floor', [5, 5, 6, 7, 8, 0]) + tmxLayer('Trees', [9, 0, 0, 0, 0, 0]);

  it('keeps a wall under anything, and takes the topmost cost', () => {
    expect(rowsRead(tmx(TMX_TILESET + GROUND + tmxLayer('Top', [0, 4, 4, 2, 0, 1])))).toEqual(['.#2', '#.2']);
  });

  it('takes them from a collision layer, a group, a layer property or a collision shape', () => {
    const trees = tmxLayer('Trees', [9, 0, 0, 0, 0, 0]);
    const bodies = [
      trees.replace('Trees', 'Collision'),
      `<group name="walls">${trees}</group>`,
      trees.replace('<data', `${tmxProperty('walkable', false)}<data`),
      `<tileset firstgid="1"><tile id="8"><objectgroup><object width="4" height="4"/></objectgroup></tile></tileset>${trees}`,
    ];
    for (const body of bodies) expect(rowsRead(tmx(body))).toEqual(['#..', '...']);
  });

  it('lists the layers, their tiles and the flags when the file does not tell', () => {
    expectRefusal(
      tmx(LAYERS),
      {},
      'ambiguous-file',
      /--layer.*--walls.*"Floor" \(tile ids 5-8\), "Trees" \(tile ids 9\)/,
    );
    expectRefusal(tmx(LAYERS), { layers: ['Rocks'] }, 'invalid-option', /"Rocks" is not a layer.*"Floor", "Trees"/);
  });

  it.each([
    [{ layers: ['trees'] }, ['#..', '...']],
    [{ walls: ['5', 8] }, ['##.', '.#.']],
    [{ walls: [0] }, ['...', '..#']],
    [{ walls: ['5-9'], layers: ['Trees'] }, ['#..', '...']],
    [{ open: ['5-6'], tileCosts: { 7: 3 } }, ['#..', '3##']],
  ])('follows %j', (options, rows) => expect(rowsRead(tmx(LAYERS), options)).toEqual(rows));

  it("lets the user's walls replace the file's, and the user's costs add to them", () => {
    const text = tmx(TMX_TILESET + GROUND);
    expect(rowsRead(text, { walls: ['mud'] })).toEqual(['..#', '..2']);
    expect(rowsRead(text, { tileCosts: { mud: 9 } })).toEqual(['.#9', '..2']);
  });

  it.each([
    ['a box', '<object x="16" y="0" width="32" height="32"/>', ['.##.', '.##.', '....', '....']],
    ['a turned box', '<object x="32" y="0" width="48" height="16" rotation="90"/>', ['.#..', '.#..', '.#..', '....']],
    ['a thin box', '<object x="16" y="30" width="32" height="2"/>', ['....', '.##.', '....', '....']],
    ['an ellipse', '<object width="64" height="64"><ellipse/></object>', ['.##.', '####', '####', '.##.']],
    ['a polygon', '<object x="16"><polygon points="0,0 50,0 0,50"/></object>', ['.###', '.##.', '.#..', '....']],
    ['a line', '<object x="8" y="8"><polyline points="0,0 0,32 99,32"/></object>', ['#...', '#...', '####', '....']],
    ['a tile', '<object gid="1" x="16" y="32" width="16" height="16"/>', ['....', '.#..', '....', '....']],
    ['a template', '<object template="rock.tx" x="48" y="48"/>', ['....', '....', '....', '...#']],
  ])('draws %s on a collision layer', (_, object, rows) => {
    const readFile = () => '<template><object name="Rock" width="16" height="16"/></template>';
    const text = tmx(`<objectgroup name="Collisions">${object}</objectgroup>`, { width: 4, height: 4 });
    expect(rowsRead(text, { readFile })).toEqual(rows);
  });
});

describe('tile objects', () => {
  const files = {
    'art/tiles.tsx': `<tileset name="tiles">${TMX_TILES}<tile id="4" type="Player"/></tileset>`,
    'things/tree.tx':
      '<template><tileset firstgid="1" source="../art/tiles.tsx"/><object gid="2" width="16" height="16"/></template>',
  };
  const objects =
    '<object template="things/tree.tx" x="16" y="16"/><object gid="15" x="32" y="32" width="16" height="16"/>';
  const text = tmx(`<tileset firstgid="11" source="art/tiles.tsx"/><objectgroup>${objects}</objectgroup>`);
  const read = () => readMap(text, { readFile: (path) => files[path] });

  it("have the properties of their template's tile", () => expect(rowsOf(read().map)).toEqual(['.#.', '...']));
  it("have their tile's class", () => expect(read().start).toEqual({ x: 2, y: 1 }));
});

describe('infinite maps', () => {
  const infinite = (chunks, attributes) => {
    const data = chunks.map(([x, y, ids]) => `<chunk x="${x}" y="${y}" width="2" height="2">${ids}</chunk>`).join('');
    const start = '<objectgroup><object name="Start" x="8" y="8"/></objectgroup>';
    return readMap(tmx(TMX_TILESET + tmxLayer('A', data) + start, { infinite: 1, ...attributes }));
  };

  it("keeps the editor's coordinates, and closes what lies outside the painted part", () => {
    expect(
      rowsOf(
        infinite([
          [2, 0, [0, 0, 1, 3]],
          [4, 0, [0, 0, 0, 0]],
        ]).map,
      ),
    ).toEqual(['####', '##.5']);
  });

  it('shifts a map that reaches below zero or lies far out, and says by how much', () => {
    const loaded = infinite([
      [-2, -2, [0, 0, 0, 2]],
      [0, 0, [1, 0, 0, 0]],
    ]);
    expect([rowsOf(loaded.map), loaded.origin, loaded.start]).toEqual([['#.', '..'], { x: -1, y: -1 }, { x: 1, y: 1 }]);
    expect(loaded.notes).toContainEqual(expect.stringContaining("Tiled's (-1, -1)"));
    expect(infinite([[90_000, 90_000, [2, 1, 1, 1]]]).origin).toEqual({ x: 90_000, y: 90_000 });
  });

  it('keeps the same rows shifted when it moves by an odd number', () => {
    const hexagons = { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd' };
    expect(infinite([[0, -2, [0, 0, 2, 1]]], hexagons).map.layout).toBe('pointy-even');
    expect(infinite([[0, -2, [2, 1, 1, 1]]], hexagons).map.layout).toBe('pointy-odd');
  });
});

describe('orientations', () => {
  const SIZE = { width: 5, height: 5, tilewidth: 32, tileheight: 16 };
  const read = (objects, attributes) =>
    readMap(
      tmx(`${tmxLayer('Walls', Array(25).fill(0))}<objectgroup>${objects}</objectgroup>`, { ...SIZE, ...attributes }),
    );

  // The middle cell's neighbours, and the pixel at the centre of the cell (1, 1), as Tiled draws them.
  it.each([
    [{ orientation: 'orthogonal' }, '2,1 1,2 3,2 2,3', [48, 24]],
    [{ orientation: 'isometric' }, '2,1 1,2 3,2 2,3', [24, 24]],
    [{ orientation: 'staggered', staggeraxis: 'y', staggerindex: 'odd' }, '1,1 2,1 1,3 2,3', [64, 16]],
    [{ orientation: 'staggered', staggeraxis: 'y', staggerindex: 'even' }, '2,1 3,1 2,3 3,3', [48, 16]],
    [{ orientation: 'staggered', staggeraxis: 'x', staggerindex: 'odd' }, '1,1 3,1 1,2 3,2', [32, 32]],
    [
      { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', hexsidelength: 8 },
      '1,1 2,1 1,2 3,2 1,3 2,3',
      [64, 20],
    ],
    [
      { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'even', hexsidelength: 16 },
      '2,1 1,2 3,2 1,3 2,3 3,3',
      [40, 24],
    ],
  ])('%j has its true neighbours and places its objects', (attributes, neighbours, [x, y]) => {
    const nudges = [
      [-6, 0],
      [6, 0],
      [0, -6],
      [0, 6],
    ];
    const objects = nudges.map(([across, down]) => `<object name="Goal" x="${x + across}" y="${y + down}"/>`);
    const { map, goals } = read(objects.join(''), attributes);
    const cells = Array.from({ length: 25 }, (_, index) => ({ x: index % 5, y: Math.floor(index / 5) }));
    const near = cells.filter((cell) => findPath(map, { x: 2, y: 2 }, cell).cost === 1);
    expect(near.map((cell) => `${cell.x},${cell.y}`).join(' ')).toBe(neighbours);
    expect(goals).toEqual(nudges.map(() => ({ x: 1, y: 1 })));
  });

  it('gives every named object a place, and takes the ends from names or classes', () => {
    const loaded = read(`
      <object name="Spawn Point" x="40" y="20"/><object name="Door" type="exit" x="64" y="0" width="96" height="48"/>
      <object name="Chest" gid="1" x="0" y="80" width="32" height="16"/><object name="Lost" x="-5" y="0"/>`);
    expect([loaded.start, loaded.goals]).toEqual([{ x: 1, y: 1 }, [{ x: 3, y: 1 }]]);
    expect([...loaded.places.keys()]).toEqual(['Spawn Point', 'Door', 'exit', 'Chest']);
    expect(loaded.places.get('Chest')).toEqual({ x: 0, y: 4 });
  });
});
