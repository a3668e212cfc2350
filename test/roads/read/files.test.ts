import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Graph, loadPrepared, prepare } from 'wayfast';
import { type RoadNetwork, type RoadSource, readRoads } from 'wayfast/roads';
import { fileBlock } from '../../../bench/support/osm-pbf.js';
import { at, type Extract, line, node, refusal, STEP, toPbf, toXml, turn, way } from '../maps.js';

const BIG = 2 ** 40;

//  4 - - 3      From 1 to 3, a car may not turn at 2, and the diagonal has a bollard.
//  |   / |
//  |  5  |
//  1 - - 2
const BLOCK: Extract = {
  nodes: [node(-1, -1, -1), node(2, 1, -1), node(BIG + 3, 1, 1), node(4, -1, 2), node(5, 0, 0, { barrier: 'bollard' })],
  ways: [
    way(-1, [-1, 2], { oneway: 'yes', name: 'Große Straße' }),
    way(BIG, [2, BIG + 3]),
    way(3, [-1, 4, BIG + 3, 99]),
    way(4, [-1, 5, BIG + 3]),
  ],
  relations: [turn(-1, 2, BIG, { restriction: 'no_left_turn' })],
};
const xml = toXml(BLOCK);
const pbf = toPbf(BLOCK);

function expectBlock(roads: RoadNetwork) {
  expect(roads.route(at(-1, -1), at(1, 1)).geometry?.coordinates).toEqual([at(-1, -1), at(-1, 2), at(1, 1)]);
}

async function* byteByByte(bytes: Uint8Array) {
  for (const byte of bytes) yield Uint8Array.of(byte);
}

describe('an extract gives the same route', () => {
  const lines = xml.split('\n');
  const positions = new Map(BLOCK.nodes.map(({ id, lon, lat }) => [`${id}`, `lat="${lat}" lon="${lon}"`]));
  const deleted = (mark: string) =>
    xml.replace(
      '</osm>',
      `<way id="9" ${mark}><nd ref="-1"/><nd ref="${BIG + 3}"/><tag k="highway" v="road"/></way></osm>`,
    );

  it.each<[string, () => RoadSource]>([
    ['as XML', () => xml],
    [
      'with single quotes, CRLF and a byte order mark',
      () => `\uFEFF${xml.replaceAll('"', "'").replaceAll('\n', '\r\n')}`,
    ],
    ['below blank lines', () => `\n  \n${xml}`],
    [
      'with its elements in reverse',
      () => [...lines.slice(0, 2), ...lines.slice(2, -1).reverse(), '</osm>'].join('\n'),
    ],
    ['with a way that an editor deleted', () => deleted('action="delete"')],
    ['with a way that is no longer visible', () => deleted('visible="false"')],
    [
      'with positions in its ways',
      () =>
        xml
          .replace(/<node[^>]*><\/node>/g, '')
          .replace(/<nd ref="(.*?)"/g, (nd, id) => `${nd} ${positions.get(id) ?? ''}`),
    ],
    ['gzipped', () => gzipSync(xml)],
    ['gzipped, a byte at a time', () => byteByByte(gzipSync(xml))],
    ['as PBF', () => pbf],
    ['as PBF, a byte at a time', () => byteByByte(pbf)],
    ['as PBF with plain nodes and no compression', () => toPbf(BLOCK, { dense: false, compress: false })],
    ['as PBF on another grid', () => toPbf(BLOCK, { granularity: 1000, offset: -5000 })],
    ['as PBF with a block of an unknown type', () => Buffer.concat([pbf, fileBlock('Index', Buffer.from('?'), false)])],
    ['as an ArrayBuffer', () => new Uint8Array(pbf).buffer],
    ['as a Blob', () => new Blob([pbf])],
    ['as a web stream', () => new Blob([gzipSync(pbf)]).stream()],
    ['as a Node stream', () => Readable.from([pbf])],
  ])('%s', async (_, source) => {
    expectBlock(await readRoads(source()));
  });
});

it('reprices the open ways of an extract with a cost function', async () => {
  const roads = await readRoads(pbf, { cost: ({ properties }) => (properties.name === 'Große Straße' ? 7 : 100) });
  expect(roads.matrix([at(-1, -1), at(1, -1)])).toEqual([
    [0, 7],
    [300, 0],
  ]);
});

it('refuses joinDistance for an extract', async () => {
  await expect(readRoads(pbf, { joinDistance: 2 })).rejects.toMatchObject({ code: 'unsupported-option' });
});

it('takes positions from the ways of a PBF, where one off the map stands for a missing node', async () => {
  const positions = [at(1, 2), at(3, 4), [214.7483647, 214.7483647]];
  const roads = await readRoads(toPbf({ nodes: [], ways: [{ ...way(1, [7, 8, 9]), ...{ positions } }] }));
  expect([...roads.lines()].map(({ coordinates }) => coordinates)).toEqual([positions.slice(0, 2)]);
});

it('cuts a way at a missing node', async () => {
  const roads = await readRoads(
    toXml({ nodes: [0, 1, 3, 4].map((id) => node(id, id, 0)), ways: [way(1, [0, 1, 2, 3, 4])] }),
  );
  expect([...roads.lines()].map(({ coordinates }) => coordinates)).toEqual([
    [at(0, 0), at(1, 0)],
    [at(3, 0), at(4, 0)],
  ]);
});

describe('a malformed file is refused, naming the place', () => {
  const flipped = (bytes: Uint8Array, index: number) => bytes.map((byte, i) => (i === index ? byte ^ 0x10 : byte));

  it.each<[RoadSource, RegExp]>([
    ['', /^a.osm: it is empty/],
    ['maps/andorra.osm.pbf', /looks like a path/],
    ['c Rome\np sp 2 1\n', /DIMACS/],
    ['BZh91AY', /bzip2/],
    [Buffer.from(`\uFEFF${xml}`, 'utf16le'), /UTF-16/],
    ['\x1b[31m', /begins with "\\u001b\[31m"/],
    ['<html></html>', /line 1: the document is "html"/],
    [xml.slice(0, -30), /line 12: the XML is damaged or cut short/],
    [xml.replace('lat="-0.001"', 'lat="47,1"'), /line 3: this <node> has lon="-0.001" and lat="47,1"/],
    [xml.replace('lat="-0.001"', ''), /line 3: .* no lat/],
    [xml.replace('ref="4"', 'ref=""'), /line 10: this <nd> has ref=""/],
    ['<!DOCTYPE osm [<!ENTITY a "b">]><osm><node id="&a;"/></osm>', /undefined entity/],
    [`<osm>${'<a>'.repeat(100)}`, /nested/],
    ['{"type": "FeatureCollection", "features": [', /the JSON is damaged or cut short/],
    [gzipSync(xml).subarray(0, -9), /compressed data is damaged or cut short/],
    [flipped(gzipSync(xml), gzipSync(xml).length - 6), /compressed data is damaged/],
    [pbf.subarray(0, -1), /byte \d+: this block is damaged or cut short/],
    [flipped(pbf, pbf.length - 2), /byte \d+: the compressed data is damaged/],
    [toPbf(BLOCK, { features: ['HistoricalInformation'] }), /"HistoricalInformation"/],
    [fileBlock('OSMHeader', Buffer.alloc(1), true, 6), /byte 0: this block is compressed with LZ4/],
    [prepare(Graph.fromEdges([[1, 2, 3]])).toBuffer(), /a prepared graph, not a road network/],
  ])('%#', async (source, message) => {
    await expect(readRoads(source, { name: 'a.osm' })).rejects.toMatchObject(refusal('invalid-file', message));
  });

  it('whichever byte of an uncompressed PBF is changed, if it cannot be read', async () => {
    const plain = toPbf(BLOCK, { compress: false });
    const outcomes = await Promise.allSettled(Array.from(plain, (_, index) => readRoads(flipped(plain, index))));
    const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason.name] : []));
    expect(new Set(errors)).toEqual(new Set(['WayfastError']));
  });

  it('or when it is no file at all', async () => {
    await expect(readRoads(line([]) as never)).rejects.toMatchObject(refusal('invalid-map', /RoadNetwork.fromGeoJSON/));
  });

  it("but a source's own error is passed on", async () => {
    async function* failing() {
      yield gzipSync(xml).subarray(0, 40);
      throw new Error('The line went dead.');
    }
    await expect(readRoads(failing())).rejects.toThrow('The line went dead.');
  });
});

describe('limits', () => {
  it.each([xml, pbf, JSON.stringify(line([0, 1, 2, 3, 4].map((x) => at(x, 0))))])(
    'count nodes (%#)',
    async (source) => {
      await expect(readRoads(source, { maxNodes: 4 })).rejects.toMatchObject(refusal('too-large', /limit of 4 nodes/));
      expect((await readRoads(source, { maxNodes: 6 })).bounds).toHaveLength(4);
    },
  );

  it('count bytes once decompressed', async () => {
    await expect(readRoads(gzipSync(xml), { maxBytes: 900 })).rejects.toMatchObject(refusal('too-large', /900 bytes/));
  });

  it('stop reading a source, and close it', async () => {
    async function* endless() {
      yield Buffer.from('<osm>');
      for (let id = 0; ; id++) yield Buffer.from(`<node id="${id}" lat="1" lon="1"/>`);
    }
    const source = Readable.from(endless());
    await expect(readRoads(source, { maxNodes: 100 })).rejects.toMatchObject({ code: 'too-large' });
    expect(source.destroyed).toBe(true);
  });

  it('refuse data that expands as no map does, having read little of it', async () => {
    const spaces = Buffer.alloc(34_000_000, ' ');
    const member = gzipSync(spaces);
    let membersRead = 0;
    async function* bomb() {
      yield gzipSync('<osm>');
      for (; membersRead < 100; membersRead++) yield member;
    }
    await expect(readRoads(bomb())).rejects.toMatchObject(refusal('too-large', /for each compressed byte/));
    expect(membersRead).toBeLessThan(10);
    await expect(readRoads(fileBlock('OSMHeader', spaces, true))).rejects.toMatchObject({ code: 'too-large' });
  });
});

describe('a saved network', () => {
  const save = async (options = {}) => (await readRoads(xml, options)).prepare().toBuffer();

  it('loads from any offset, from a stream and from shared memory', async () => {
    const bytes = await save();
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    for (const source of [
      Buffer.concat([Buffer.alloc(3), bytes]).subarray(3),
      gzipSync(bytes),
      byteByByte(bytes),
      shared,
    ]) {
      const roads = await readRoads(source);
      expectBlock(roads);
      expect(roads.toBuffer()).toEqual(bytes);
    }
  });

  it('remembers its profile, and refuses another', async () => {
    const bytes = await save({ profile: 'foot', prefer: 'shortest' });
    expect(await readRoads(bytes, { profile: 'foot' })).toMatchObject({
      profile: 'foot',
      prefer: 'shortest',
      isPrepared: true,
    });
    for (const options of [{ profile: 'car' }, { prefer: 'fastest' }, { cost: () => 1 }] as const) {
      await expect(readRoads(bytes, options)).rejects.toMatchObject(
        refusal('unsupported-option', /prepared for shortest routes with the foot/),
      );
    }
  });

  it('is refused when cut short or altered, and by loadPrepared', async () => {
    const bytes = await save();
    for (const source of [
      bytes.subarray(0, -8),
      bytes.map((byte, index) => (index === bytes.length - 99 ? ~byte : byte)),
    ]) {
      await expect(readRoads(source)).rejects.toMatchObject({ code: 'invalid-file' });
    }
    expect(() => loadPrepared(bytes)).toThrow(/road/);
  });

  it('reports progress as it is prepared', async () => {
    const fractions: number[] = [];
    (await readRoads(xml)).prepare({ onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions.at(-1)).toBe(1);
  });

  it('of version 1 opens in every release', async () => {
    // BLOCK, saved for the car profile. Never write this file again.
    const roads = await readRoads(
      readFileSync(new URL('../../fixtures/release-1/prepared/roads-v1.wayfast', import.meta.url)),
    );
    expectBlock(roads);
    expect(roads.route(at(-1, -1), at(1, -1)).properties.duration).toBeCloseTo((2 * STEP * 3.6) / 30, 6);
  });
});
