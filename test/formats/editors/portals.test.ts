import { describe, expect, it } from 'vitest';
import { Grid } from 'wayfast';
import { readMap, writeMap } from 'wayfast/formats';
import { errorOf, ldtkLayer, tmx, tmxLayer } from '../support.js';

const portalsOf = ({ map }) =>
  map
    .portals()
    .map(({ from, to, cost }) => `${from.x},${from.y} > ${to.x},${to.y} for ${cost}`)
    .sort();
const refusal = (text, portals, more = {}) => errorOf(() => readMap(text, { portals, ...more }));

describe('Tiled', () => {
  const link = (value, name = 'Leads To') => ({ name, type: 'object', value });
  const price = (value) => ({ name: 'portal_cost', type: 'float', value });
  const object = (id, x, y, ...properties) => ({ id, x: 16 * x + 8, y: 16 * y + 8, properties });
  const WALLS = [0, 1, 0, 0, 1, 0];

  const tag = (kind, { value, ...rest }) => {
    const attributes = Object.entries(rest).map(([name, text]) => `${name}="${text}"`);
    if (!Array.isArray(value)) return `<${kind} ${attributes.join(' ')} value="${value}"/>`;
    return `<${kind} ${attributes.join(' ')}>${value.map((item) => tag('item', item)).join('')}</${kind}>`;
  };
  const objectTag = ({ id, x, y, properties }) =>
    `<object id="${id}" x="${x}" y="${y}"><properties>${properties.map((each) => tag('property', each)).join('')}</properties></object>`;
  const xml = (...objects) =>
    tmx(tmxLayer('Walls', WALLS) + objects.map((each) => `<objectgroup>${objectTag(each)}</objectgroup>`).join(''));
  const json = (...objects) => {
    const layers = [
      { type: 'tilelayer', name: 'Walls', data: WALLS },
      { type: 'objectgroup', objects },
    ];
    return JSON.stringify({ width: 3, height: 2, tilewidth: 16, tileheight: 16, layers, tilesets: [] });
  };

  describe.each([
    ['XML', xml],
    ['JSON', json],
  ])('in %s', (_, write) => {
    const read = (...objects) => readMap(write(...objects), { portals: 'leads_to' });

    it('makes a one-way portal of each reference, with its own cost', () => {
      const objects = [object(1, 0, 0, link(2), price(0)), object(2, 2, 1, link(1)), object(3, 0, 1, link(0))];
      const loaded = read(...objects, object(4, 2, 0, link(1, 'opens')));
      expect(portalsOf(loaded)).toEqual(['0,0 > 2,1 for 0', '2,1 > 0,0 for 1']);
      expect(loaded.notes).toContain('"leads_to" gives 2 one-way portals.');
      expect(portalsOf(readMap(write(...objects)))).toEqual([]);
    });

    it('reads a list, and keeps the cheaper of two portals between the same cells', () => {
      const list = { name: 'Leads To', type: 'list', value: [2, 3].map((value) => ({ type: 'object', value })) };
      const ends = [object(2, 2, 0), object(3, 2, 1)];
      const loaded = read(object(1, 0, 0, list, price(2.5)), ...ends, object(4, 0, 0, link(2), price(7)));
      expect(portalsOf(loaded)).toEqual(['0,0 > 2,0 for 2.5', '0,0 > 2,1 for 2.5']);
    });

    it('says when an end is on a wall', () => {
      expect(read(object(1, 0, 0, link(2)), object(2, 1, 0)).notes.join()).toMatch(/are shut: the object 2\./);
    });

    it('offers the properties that refer to objects, and the ids that a dangling reference could have', () => {
      const text = write(object(1, 0, 0, link(9), price(2)), object(2, 2, 0, link(1, 'opens')));
      expect(refusal(text, 'door')).toMatchObject({
        code: 'invalid-option',
        details: { option: 'portals', value: 'door', choices: ['Leads To', 'opens'] },
      });
      expect(refusal(text, 'Leads To')).toMatchObject({
        code: 'invalid-file',
        message: expect.stringContaining('the object 1 leads to the id "9"'),
        details: { value: '9', choices: ['1', '2'] },
      });
    });

    it.each([
      [object(2, 3, 0), 'invalid-file', /the object 2 is an end of a portal, but lies off the map/],
      [object(2, 2, 0, link(1), price(-1)), 'invalid-cost', /portalCost of the object 2 is "?-1/],
      [object(2, 2, 0, link(1), price('')), 'invalid-cost', /portalCost of the object 2 is ""/],
      [object(2, 2, 0, { name: 'leads to', type: 'string', value: 'Attic' }), 'invalid-file', /the type object/],
    ])('refuses a bad object, case %#', (bad, code, message) => {
      const error = refusal(write(object(1, 0, 0, link(2)), bad), 'Leads To');
      expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
    });
  });

  it('takes the cost from a template', () => {
    const text = json({ ...object(1, 0, 0, link(2)), template: 'stairs.tj' }, object(2, 2, 0));
    const readFile = () => JSON.stringify({ object: { properties: [link(0), price(4)] } });
    expect(portalsOf(readMap(text, { portals: 'Leads To', readFile }))).toEqual(['0,0 > 2,0 for 4']);
  });
});

describe('LDtk', () => {
  const to = (entityIid, levelIid = 'cellar') => ({ entityIid, levelIid, layerIid: 'layer', worldIid: 'world' });
  const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });
  const entity = (iid, x, y, ...fieldInstances) => ({
    __identifier: 'Stairs',
    iid,
    px: [16 * x, 16 * y],
    fieldInstances,
  });
  const level = (iid, ...entityInstances) => ({
    identifier: iid.toUpperCase(),
    iid,
    layerInstances: [
      ldtkLayer('Things', [], { __type: 'Entities', entityInstances }),
      ldtkLayer('Walls', [0, 1, 0, 0, 1, 0]),
    ],
  });
  const defs = { layers: [], entities: [{ fieldDefs: [{ identifier: 'Target', __type: 'EntityRef' }] }] };
  const project = (...entities) =>
    JSON.stringify({ jsonVersion: '1.5.3', defs, levels: [level('cellar', ...entities), level('attic')] });

  it('reads single references and arrays, and skips empty ones', () => {
    const text = project(
      entity('a', 0, 0, field('Target', 'Array<EntityRef>', [to('b'), null, to('c')]), field('PortalCost', 'Int', 3)),
      entity('b', 2, 0, field('Target', 'EntityRef', to('a')), field('PortalCost', 'Int', null)),
      entity('c', 2, 1, field('Target', 'EntityRef', null), field('Opens', 'EntityRef', to('a'))),
    );
    expect(portalsOf(readMap(text, { portals: 'target' }))).toEqual([
      '0,0 > 2,0 for 3',
      '0,0 > 2,1 for 3',
      '2,0 > 0,0 for 1',
    ]);
    expect(portalsOf(readMap(text, { portals: 'target', level: 'attic' }))).toEqual([]);
    expect(refusal(text, 'PortalCost').details).toMatchObject({ option: 'portals', choices: ['Target', 'Opens'] });
  });

  it('leaves out a reference into another level, and says so', () => {
    const stairs = entity('a', 0, 0, field('Target', 'EntityRef', to('z', 'attic')));
    for (const [text, name] of [
      [project(stairs), 'ATTIC'],
      [JSON.stringify(level('cellar', stairs)), 'attic'],
    ]) {
      const loaded = readMap(text, { portals: 'Target' });
      expect([portalsOf(loaded), loaded.notes.at(-1)]).toEqual([
        [],
        expect.stringContaining(`1 reference into other levels: "${name}"`),
      ]);
    }
  });

  it.each(['cellar', 'a deleted level'])('refuses a dangling reference into %s', (levelIid) => {
    const text = project(entity('a', 0, 0, field('Target', 'EntityRef', to('z', levelIid))), entity('b', 2, 0));
    expect(refusal(text, 'Target')).toMatchObject({
      code: 'invalid-file',
      details: { value: 'z', choices: ['a', 'b'] },
    });
  });
});

it('refuses the option for a format that has no objects', () => {
  expect(refusal('S.G', 'target')).toMatchObject({ code: 'unsupported-option', details: { option: 'portals' } });
});

it.each(['text', 'movingai'] as const)('does not write portals or wrap as %s', (format) => {
  const grid = new Grid(3, 3);
  grid.addPortal({ x: 0, y: 0 }, { x: 2, y: 2 });
  expect(errorOf(() => writeMap(grid, { format })).details).toEqual({ option: 'portals' });
  const round = new Grid(3, 3, { wrap: 'y' });
  expect(errorOf(() => writeMap(round, { format })).details).toEqual({ option: 'wrap', value: 'y' });
});
