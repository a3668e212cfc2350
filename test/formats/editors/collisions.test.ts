import { describe, expect, it } from 'vitest';
import { findPath } from 'wayfast';
import { readMap } from 'wayfast/formats';
import { forSeeds } from '../../support/grids.js';
import { expectRefusal, fixture, ldtk, ldtkLayer, rowsRead, tmx, tmxLayer, tmxProperty } from '../support.js';

const tileset = (tile, attributes = '') => `<tileset firstgid="1" name="t" ${attributes}>${tile}</tileset>`;
const ONE_TILE = tmxLayer('Ground', [0, 1, 0, 0, 0, 0]);

describe('a Tiled map', () => {
  it.each([
    '<tile id="0" type="Wall"/>',
    `<tile id="0">${tmxProperty('isSolid', true)}</tile>`,
    `<tile id="0">${tmxProperty('terrain', 'Obstacle')}</tile>`,
    `<tile id="0">${tmxProperty('Passable', 'Blocked')}</tile>`,
    '<tile id="0"><properties><property name="solid" value="false"/><property name="wall" value="true"/></properties></tile>',
    `<tile id="0" type="Wall"/><tile id="1">${tmxProperty('cost', 0)}</tile><tile id="2">${tmxProperty('solid', 'Half')}</tile>`,
  ])('has a wall in %s', (tile) => expect(rowsRead(tmx(tileset(tile) + ONE_TILE))).toEqual(['.#.', '...']));

  it("reads a class's members from JSON", () => {
    const map = JSON.parse(fixture('brought/old-shapes.json'));
    map.tilesets[0].tiles = [{ id: 2, properties: [{ name: 'physics', type: 'class', value: { body: { cost: 4 } } }] }];
    expect(rowsRead(JSON.stringify(map))[0]).toBe('..4..');
  });

  it('asks about an enum value that may not be a wall', () => {
    const text = tmx(tileset(`<tile id="0">${tmxProperty('collision', 'Water')}</tile>`) + ONE_TILE);
    expectRefusal(text, {}, 'ambiguous-file', /"collision" of tile 0 .* is "Water".*--walls.*--format tiled/);
    expect([{ walls: [1] }, { format: 'tiled' }].map((options) => rowsRead(text, options)[0])).toEqual(['.#.', '...']);
  });

  // A tile of 2 x 3 cells, solid in its top right corner, on the map's bottom left cell.
  const LARGE =
    '<tile id="0"><image width="32" height="48"/><objectgroup><object x="16" width="16" height="16"/></objectgroup></tile>';
  const standing = (flips) => tmxLayer('A', [0, 0, 0, 0, 0, 0, 1 + flips, 0, 0]);
  it.each([
    ['as drawn', tileset(LARGE) + standing(0), '.#. ... ...'],
    ['flipped across', tileset(LARGE) + standing(0x80000000), '#.. ... ...'],
    ['flipped down', tileset(LARGE) + standing(0x40000000), '... ... .#.'],
    ['turned clockwise', tileset(LARGE) + standing(0xa0000000), '... ... ..#'],
    ['with an offset', tileset(`<tileoffset x="16" y="16"/>${LARGE}`) + standing(0), '... ..# ...'],
    ['shrunk to the grid', tileset(LARGE, 'tilerendersize="grid"') + standing(0), '... ... #..'],
    [
      'as a wide object',
      `${tileset(LARGE)}<objectgroup><object gid="1" x="-16" y="48" width="64" height="48"/></objectgroup>`,
      '.## ... ...',
    ],
    [
      'as a turned object',
      `${tileset(LARGE)}<objectgroup><object gid="1" width="32" height="48" rotation="90"/></objectgroup>`,
      '... ..# ...',
    ],
  ])("blocks where a large tile's shape lies, %s", (_, body, rows) => {
    expect(rowsRead(tmx(body, { height: 3 })).join(' ')).toBe(rows);
  });

  it('rounds the ends of a capsule, and takes a caption for no wall', () => {
    const objects =
      '<object width="96" height="64"><capsule/></object><object width="9" height="9"><text>Hi</text></object>';
    const text = tmx(`<objectgroup name="Walls">${objects}</objectgroup>`, {
      width: 6,
      height: 4,
      orientation: 'oblique',
    });
    expect(rowsRead(text)).toEqual(['.####.', '######', '######', '.####.']);
  });

  it("moves tiles by their groups' offsets, but not by one that all share", () => {
    const moved = (layer) => `<group offsetx="16" offsety="14">${layer}</group>`;
    const walls = tmxLayer('Walls', [1, 0, 1, 0, 0, 0]);
    expect(rowsRead(tmx(ONE_TILE + moved(walls)))).toEqual(['...', '.#.']);
    expect(rowsRead(tmx(moved(ONE_TILE + walls)))).toEqual(['#.#', '...']);
  });

  it.each([
    [{}, 192],
    [{ orientation: 'isometric' }, 192],
    [{ orientation: 'staggered' }, 104],
    [{ orientation: 'hexagonal', hexsidelength: 8 }, 148],
  ])('lets no route through a thin, slanted wall when it is %j', (attributes, height) => {
    forSeeds(150, (dice) => {
      const [top, bottom, width] = [dice.between(50, 140), dice.between(50, 140), dice.between(1, 150) / 10];
      const points = `${top},-9 ${top + width},-9 ${bottom + width},${height + 9} ${bottom},${height + 9}`;
      const wall = `<objectgroup name="Walls"><object><polygon points="${points}"/></object></objectgroup>`;
      const { map } = readMap(tmx(wall, { width: 12, height: 12, ...attributes }));
      expect(findPath(map, { x: 0, y: 5 }, { x: 11, y: 5 })).toMatchObject({
        status: 'unreachable',
        reason: 'no-route',
      });
    });
  });
});

describe('an LDtk level', () => {
  const tiles = (name, more) =>
    ldtkLayer(name, [], {
      __type: 'Tiles',
      __tilesetDefUid: 3,
      gridTiles: [
        { px: [0, 0], t: 1 },
        { px: [0, 0], t: 5 },
        { px: [16, 0], t: 2 },
      ],
      ...more,
    });
  const project = (layerInstances, names) => {
    const file = JSON.parse(ldtk([{ identifier: 'A', layerInstances }], names));
    const enumTags = [
      { enumValueId: 'Mud', tileIds: [1, 2] },
      { enumValueId: 'Solid', tileIds: [1] },
    ];
    return JSON.stringify({ ...file, defs: { ...file.defs, tilesets: [{ uid: 3, enumTags }] } });
  };
  const ENTITY = { __identifier: 'Wall', __pivot: [0.5, 1], px: [32, 32], width: 32, height: 16 };
  const EMPTY = ldtkLayer('Collisions', [0, 0, 0, 0, 0, 0]);

  it.each([
    ['tags', [tiles('Land')], {}, '#.. ...'],
    ['priced tags', [tiles('Land')], { tileCosts: { mud: 3 } }, '#3. ...'],
    ['a chosen layer', [tiles('Land')], { layers: ['land'] }, '##. ...'],
    ['a layer of walls', [tiles('Walls', { __tilesetDefUid: 9 })], {}, '##. ...'],
    ['tags beside an IntGrid, with an offset', [tiles('Land', { __pxTotalOffsetY: 16 }), EMPTY], {}, '... #..'],
    ['larger tiles', [tiles('Land', { __gridSize: 32, gridTiles: [{ px: [0, 0], t: 1 }] }), EMPTY], {}, '##. ##.'],
    ['an entity', [{ ...EMPTY, entityInstances: [ENTITY] }], {}, '... .##'],
  ])('takes walls from %s', (_, layers, options, rows) =>
    expect(rowsRead(project(layers), options).join(' ')).toBe(rows),
  );

  it('takes walls from a group of values', () => {
    const file = JSON.parse(project([ldtkLayer('Land', [1, 2, 0, 0, 0, 0])], { Land: ['dirt', 'stone'] }));
    for (const value of file.defs.layers[0].intGridValues) value.groupUid = 1;
    file.defs.layers[0].intGridValuesGroups = [{ uid: 1, identifier: 'walls' }];
    expect(rowsRead(JSON.stringify(file))).toEqual(['##.', '...']);
  });

  it('asks which tile layer holds the walls when nothing tells', () => {
    expectRefusal(
      project([tiles('Land', { __tilesetDefUid: 9 })]),
      {},
      'ambiguous-file',
      /"Land" may hold the walls.*--layer/,
    );
  });
});

describe('what is not on a layer of walls', () => {
  const WALLS = [1, 0, 0, 0, 0, 0];
  const level = (...more) => ldtk([{ identifier: 'A', layerInstances: [ldtkLayer('Walls', WALLS), ...more] }]);

  it.each([
    ['Crate', { __tags: ['solid'] }, '##.'],
    ['Crate', { fieldInstances: [{ __identifier: 'isSolid', __value: true }] }, '##.'],
    ['Crate', { fieldInstances: [{ __identifier: 'walkable', __value: false }] }, '##.'],
    ['Crate', { __tags: ['solid'], fieldInstances: [{ __identifier: 'solid', __value: false }] }, '#..'],
    ['Crate', {}, '#..'],
    ['Player', { __tags: ['solid'] }, '#..'],
  ])('the LDtk entity %s with %j', (name, more, row) => {
    const entity = { __identifier: name, px: [16, 0], width: 16, height: 16, ...more };
    const layer = ldtkLayer('Things', [], { __type: 'Entities', entityInstances: [entity] });
    expect(rowsRead(level(layer))).toEqual([row, '...']);
  });

  it.each([
    ['Upper walls', [0, 1, 0, 0, 0, 0], true],
    ['Water', [0, 1, 0, 0, 0, 0], true],
    ['Upper walls', WALLS, false],
    ['Street', [0, 1, 0, 0, 0, 0], false],
  ])('the layer %s with %j is mentioned: %s', (name, values, isMentioned) => {
    for (const file of [level(ldtkLayer(name, values)), tmx(tmxLayer('Walls', WALLS) + tmxLayer(name, values))])
      expect(readMap(file).notes.join().includes(`not read as walls: "${name}"`)).toBe(isMentioned);
  });

  it.each([
    ['0,0 48,0 48,32 0,32 0,0', ['...', '...']],
    ['1,-1 0,33', ['...', '...']],
    ['0,0 24,0 24,32', ['.#.', '.#.']],
  ])("a Tiled polyline along %s blocks nothing at the map's edge", (points, rows) => {
    const line = `<objectgroup name="Walls"><object x="0" y="0"><polyline points="${points}"/></object></objectgroup>`;
    expect(rowsRead(tmx(line))).toEqual(rows);
  });
});
