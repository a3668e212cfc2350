import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { RoadNetwork, type RoadOptions, type RoadSegment, readRoads } from 'wayfast/roads';
import { at, collection, line, refusal, STEP } from '../maps.js';

interface Report {
  kind: string;
  edges: [string, string, number][];
  options: { directed: boolean; coords: Record<string, number[]> };
  start: string;
  goal: string;
  expect: { cost: number; examplePath: string[] };
}

const reports: Report[] = JSON.parse(readFileSync(new URL('../../fixtures/reports.json', import.meta.url), 'utf8'));
const steps = (geojson: object, options: RoadOptions = {}) =>
  Math.round(RoadNetwork.fromGeoJSON(geojson, options).route(at(0, 0), at(2, 0)).properties.distance / STEP);
const [west, east] = [
  [at(0, 0), at(1, 0)],
  [at(1, 0), at(2, 0)],
];
const detour = line([at(0, 0), at(0, 1), at(2, 1), at(2, 0)], { highway: 'residential' });

describe('faults that users reported in other routers', () => {
  it.each(reports.filter(({ options }) => options?.coords))(
    '$kind',
    async ({ edges, options, start, goal, expect: right }) => {
      const { coords, directed } = options;
      const roads = RoadNetwork.fromGeoJSON(
        collection(...edges.map(([from, to, cost]) => line([coords[from], coords[to]], { cost }))),
        {
          cost: ({ properties, backward }) => (backward && directed ? Infinity : (properties.cost as number)),
        },
      );
      for (const network of [roads, await readRoads(roads.toBuffer())]) {
        const { properties, geometry } = network.route(coords[start], coords[goal]);
        expect(properties.cost).toBeCloseTo(right.cost, 9);
        expect(geometry?.coordinates).toEqual(right.examplePath.map((name) => coords[name]));
        expect(network.route(coords[goal], coords[start]).properties.status).toBe(directed ? 'unreachable' : 'found');
      }
    },
  );
});

describe('GeoJSON', () => {
  const geometry = (type: string, coordinates: unknown) => ({ type, coordinates });

  it.each([
    ['a bare geometry', geometry('LineString', [...west, ...east])],
    ['one Feature with null properties', line([...west, ...east], null)],
    ['a MultiLineString', geometry('MultiLineString', [west, east])],
    [
      'a GeometryCollection',
      { type: 'GeometryCollection', geometries: [geometry('LineString', west), geometry('LineString', east)] },
    ],
    [
      'other geometries, and none',
      collection(line(west), line([]), { type: 'Feature', geometry: null }, geometry('Polygon', []), line(east)),
    ],
    ['rounding noise', collection(line(west), line([[0.001 + 1e-13, -1e-13], at(2, 0)]))],
    ['a fourth number, and a height of 0 beside none', collection(line(west), line(east.map((p) => [...p, 0, 7])))],
    [
      'a highway property that is no OpenStreetMap tag',
      collection(line(west, { highway: 'A1' }), line(east, { highway: 9 })),
    ],
  ])('may be or hold %s', (_, geojson) => {
    expect(steps(geojson)).toBe(2);
  });

  it('does not join lines that only cross', () => {
    expect(steps(collection(line([at(0, 0), at(2, 2)]), line([at(0, 2), at(2, 0)])))).toBe(Infinity);
  });

  it('has gaps closed up to joinDistance, in the direction of the line and on one level', () => {
    // The gap is 1.1 m wide.
    const gapped = (properties = {}, height = 0) =>
      collection(line(west, properties), line([[...at(1.01, 0), height], at(2, 0)], properties), detour);
    expect([0, 1, 1.2].map((joinDistance) => steps(gapped(), { joinDistance }))).toEqual([4, 4, 2]);
    expect([{ oneway: 'yes' }, { oneway: '-1' }].map((tags) => steps(gapped(tags), { joinDistance: 2 }))).toEqual([
      2, 4,
    ]);
    expect(steps(gapped({}, 5), { joinDistance: 2 })).toBe(4);
    const ring = line([at(0, 0), at(0, 5), at(2, 5), at(2, 0), at(0.01, 0)]);
    expect([0, 2].map((joinDistance) => steps(ring, { joinDistance }))).toEqual([12, 2]);
  });

  it('keeps levels apart, and tells them by the height asked for', () => {
    const [ground, bridge] = [0, 8].map((height) => [at(0, 0), at(1, 0)].map((position) => [...position, height]));
    const roads = RoadNetwork.fromGeoJSON(collection(line(ground), line(bridge), line([ground[1], bridge[1]])));
    expect(roads.route(ground[0], bridge[0]).geometry?.coordinates).toEqual([...ground, bridge[1], bridge[0]]);
  });

  it.each([
    [{ highway: 'footway' }, 4],
    [{ highway: 'construction' }, 4],
    [{ waterway: 'river' }, 4],
    [{ ONEWAY: -1 }, 4],
    [{ access: false }, 4],
    [{ highway: 'road', other_tags: '"name"=>"A \\"B\\"","oneway"=>"-1"' }, 4],
    [{ tags: { highway: 'footway' } }, 4],
    [{ fclass: 'footway', oneway: 'B' }, 4],
    [{ fclass: 'track_grade2', oneway: 'F' }, 2],
    [{ fclass: 'primary', oneway: 'T' }, 4],
    [{ oneway: 'FT' }, 2],
    [{ oneway: 'TF' }, 4],
    [{ highway: ['residential', 'steps'] }, 4],
    [{ highway: "['residential', 'steps']" }, 4],
    [{ highway: ['residential', 'service'] }, 2],
    [{ oneway: null, highway: '' }, 2],
    [{ name: 'Link' }, 2],
  ])('has its properties read as tags: %j', (properties, expected) => {
    expect(steps(collection(line([...west, ...east], properties), detour), { prefer: 'shortest' })).toBe(expected);
  });

  it('has barriers as points', () => {
    const bollard = { type: 'Feature', properties: { barrier: 'bollard' }, geometry: geometry('Point', at(1, 0)) };
    const geojson = collection(line([...west, ...east]), detour, bollard);
    expect([steps(geojson), steps(geojson, { profile: 'bike' })]).toEqual([4, 2]);
  });

  it.each([
    [{ type: 'Topology' }, /whose type is "Topology", not GeoJSON/],
    [collection(line(west), line(east, { oneway: 'T' })), /features\[1\]: oneway is "T", which names no direction/],
    [{ elements: [] }, /Overpass/],
    [collection(line(west), null), /features\[1\]: this is null/],
    [{ type: 'FeatureCollection' }, /"features" holds undefined/],
    [collection(line(west), line([at(0, 0)])), /features\[1\]: a line has only one position/],
    [collection(line([at(0, 0), ['1', 2]])), /features\[0\]: the position at index 1 is \["1", 2\]/],
    [collection(line([at(0, 0), [35.7, 139.7]])), /swapped/],
    [collection(line([at(0, 0), [500_000, 4_649_776]])), /Convert projected/],
    [Array.from({ length: 20 }).reduce((inner) => collection(inner), line(west)), /nested/],
  ])('is refused when malformed (%#)', (geojson, message) => {
    expect(() => RoadNetwork.fromGeoJSON(geojson as object)).toThrow(
      expect.objectContaining(refusal('invalid-file', message)),
    );
  });

  it('is refused when it has no road', () => {
    const act = () => RoadNetwork.fromGeoJSON(line(west, { highway: 'steps' }));
    expect(act).toThrow(expect.objectContaining(refusal('invalid-map', /no road that is open to the car profile/)));
  });
});

describe('a cost function', () => {
  it('is asked about each direction of each segment, whatever the tags', () => {
    const asked: RoadSegment[] = [];
    const properties = { highway: 'footway', oneway: 'yes' };
    const roads = RoadNetwork.fromGeoJSON(line(west, properties), { cost: (segment) => asked.push(segment) });
    const measures = { distance: expect.closeTo(STEP, 6), duration: expect.closeTo(STEP * 0.36, 6), properties };
    expect(asked).toEqual([
      { from: west[0], to: west[1], backward: false, ...measures },
      { from: west[1], to: west[0], backward: true, ...measures },
    ]);
    expect(roads.matrix([at(0, 0), at(0.5, 0)])).toEqual([
      [0, 0.5],
      [1, 0],
    ]);
  });

  it('may give 0', () => {
    expect(
      steps(collection(line(west), line(east), detour), { cost: ({ properties }) => (properties.highway ? 0 : 1) }),
    ).toBe(4);
  });

  it.each([-1, Number.NaN, undefined, '3'])('may not give %s', (cost) => {
    const act = () => RoadNetwork.fromGeoJSON(collection(line(west)), { cost: () => cost as number });
    expect(act).toThrow(
      expect.objectContaining(refusal('invalid-cost', /for features\[0\], from \[0, 0\] to \[0.001, 0\]/)),
    );
  });

  it('cannot go with prefer', () => {
    expect(() => RoadNetwork.fromGeoJSON(line(west), { cost: () => 1, prefer: 'shortest' })).toThrow(
      /cannot honour prefer/,
    );
  });
});
