import { describe, expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { expectRefusal, ldtk, ldtkLayer, rowsOf, rowsRead } from '../support.js';

const level = (identifier, ...layerInstances) => ({ identifier, layerInstances });
const TOP = ldtkLayer('Ground', [1, 0, 0, 0, 0, 0]);
const BOTTOM = ldtkLayer('Ground', [0, 0, 0, 0, 0, 1]);
const MIXED = ldtk([level('Cave', ldtkLayer('Terrain', [1, 2, 3, 0, 0, 0]))], {
  Terrain: ['walls', 'water', 'ladder'],
});

describe('levels', () => {
  it('reads the first, says so, and reads another by name', () => {
    const project = ldtk([level('Top', TOP), level('Bottom', BOTTOM)]);
    const loaded = readMap(project);
    expect([loaded.format, rowsOf(loaded.map)]).toEqual(['ldtk', ['#..', '...']]);
    expect(loaded.notes[0]).toMatch(/"Top", "Bottom" with --level/);
    expect(rowsRead(project, { level: 'bottom' })).toEqual(['...', '..#']);
    expectRefusal(project, { level: 'Attic' }, 'invalid-option', /no level "Attic". The levels are "Top", "Bottom"/);
  });

  it('finds them in worlds, in their own files, and alone', () => {
    const alone = JSON.stringify(level('Top', TOP));
    const split = ldtk([{ identifier: 'Top', layerInstances: null, externalRelPath: 'game/Top.ldtkl' }]);
    const worlds = JSON.stringify({ jsonVersion: '1.5.3', levels: [], worlds: [{ levels: [level('Top', TOP)] }] });
    const readFile = (path) => (path === 'game/Top.ldtkl' ? alone : undefined);
    for (const text of [alone, split, worlds]) expect(rowsRead(text, { readFile })).toEqual(['#..', '...']);
    expectRefusal(split, {}, 'unreadable-file', /the level file "game\/Top.ldtkl" is missing/);
  });
});

describe('layers and values', () => {
  it('prefers a collision layer, and otherwise asks', () => {
    const project = (name) => ldtk([level('A', TOP, { ...BOTTOM, __identifier: name })]);
    expect(rowsRead(project('Collisions'))).toEqual(['...', '..#']);
    expectRefusal(project('Roof'), {}, 'ambiguous-file', /"Ground", "Roof" may hold the walls. Choose with --layer/);
    expect(rowsRead(project('Roof'), { layers: ['ground', 'Roof'] })).toEqual(['#..', '..#']);
  });

  it('asks which values are walls', () => {
    expectRefusal(MIXED, {}, 'ambiguous-file', /1 \("walls"\), 2 \("water"\), 3 \("ladder"\).*--walls/);
    expectRefusal(ldtk([level('A', TOP)], { Ground: ['floor'] }), {}, 'ambiguous-file', /1 \("floor"\)/);
  });

  it.each([
    [{ layers: ['Terrain'] }, ['###', '...']],
    [{ walls: ['walls', 2] }, ['##.', '...']],
    [{ open: ['ladder'] }, ['##.', '###']],
    [{ tileCosts: { water: 4, ladder: 2 } }, ['#42', '...']],
    [{ walls: [1], asCosts: true }, ['#23', '...']],
  ])('follows %j', (options, rows) => expect(rowsRead(MIXED, options)).toEqual(rows));

  it.each([
    [[ldtkLayer('A', [1])], /"A" is 3 x 2 but has 1 value/],
    [[ldtkLayer('A', [0, 0, 0, 0, 0, -1])], /a value of the layer "A" is -1/],
    [[ldtkLayer('A', [], { __type: 'Tiles' })], /no IntGrid layer, only "A"/],
    [[ldtkLayer('A', [], { __cWid: undefined })], /__cWid of the level "L" is missing/],
  ])('refuses %j', (layers, message) => expectRefusal(ldtk([level('L', ...layers)]), {}, 'invalid-file', message));

  it('refuses a layer past the limit', () => {
    expectRefusal(ldtk([level('L', ldtkLayer('A', [], { __cWid: 1e5, __cHei: 1e5 }))]), {}, 'too-large', /limit/);
  });
});

describe('entities', () => {
  it('stand in the cell that holds their middle, whatever their pivot and their layer', () => {
    const entityInstances = [
      { __identifier: 'Player', __pivot: [0.5, 1], px: [8, 32], width: 16, height: 24 },
      { __identifier: 'Exit', __pivot: [0, 0], px: [24, 0], width: 8, height: 8 },
      { __identifier: 'Chest', __pivot: [0, 0], px: [8, 16], width: 8, height: 8 },
    ];
    const entities = ldtkLayer('Things', [], {
      __type: 'Entities',
      __gridSize: 8,
      __pxTotalOffsetX: 6,
      entityInstances,
    });
    const loaded = readMap(ldtk([level('A', entities, TOP)]));
    expect([loaded.start, loaded.goals, loaded.places.get('Chest')]).toEqual([
      { x: 0, y: 1 },
      [{ x: 2, y: 0 }],
      { x: 1, y: 1 },
    ]);
  });
});
