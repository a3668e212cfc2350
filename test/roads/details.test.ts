import { expect, it } from 'vitest';
import { RoadNetwork, readRoads } from 'wayfast/roads';
import { node, toXml, way } from './maps.js';

const XML = toXml({ nodes: [node(1, 0, 0), node(2, 1, 0)], ways: [way(1, [1, 2])] });
const file = 'town.osm';
const read = (source, options?) => readRoads(source, { name: file, ...options });
const saved = async () => (await read(XML)).toBuffer();

it.each([
  ['a bad node', () => read('<osm>\n\n<node id="x"/></osm>'), { file, line: 3 }],
  ['damaged XML', () => read('<osm>\n</way>'), { file, line: 2 }],
  ['a file with no name', () => readRoads('<osm>\n</way>'), { line: 2 }],
  ['no roads', () => read('<osm/>'), { file, option: 'profile', value: 'car' }],
  ['too many nodes', () => read(XML, { maxNodes: 1 }), { file, option: 'maxNodes' }],
  ['too many bytes', () => read(XML, { maxBytes: 9 }), { file, option: 'maxBytes' }],
  ['a bad cost', () => read(XML, { cost: () => -1 }), { option: 'cost', value: -1 }],
  ['another profile', async () => read(await saved(), { profile: 'bike' }), { file, option: 'profile', value: 'bike' }],
  ['a bad position', async () => (await read(XML)).snap([0, 91]), { value: [0, 91] }],
  [
    'an unknown profile',
    async () => RoadNetwork.fromGeoJSON({}, { profile: 'boat' }),
    { option: 'profile', value: 'boat', choices: ['car', 'bike', 'foot'] },
  ],
])('the error for %s has its facts as data', async (_, act, details) => {
  expect((await act().catch((error) => error)).details).toStrictEqual(details);
});
