import { describe, expect, it } from 'vitest';
import type { TraceEvent } from 'wayfast';
import { type Position, RoadNetwork } from 'wayfast/roads';
import { at, collection, line, refusal, STEP } from '../maps.js';

const network = (...features: unknown[]) => RoadNetwork.fromGeoJSON(collection(...features));
const steps = (roads: RoadNetwork, from: Position, to: Position) =>
  Number((roads.route(from, to).properties.distance / STEP).toFixed(4));

describe('a route', () => {
  const bend = network(line([at(0, 0), at(4, 0), at(4, 4)], { maxspeed: 36 }));

  it('is a GeoJSON Feature that starts and ends part-way along segments', () => {
    const route = bend.route(at(1, -1), at(6, 2));
    const near = (value: number) => expect.closeTo(value, 4);
    expect(route).toEqual({
      type: 'Feature',
      geometry: { type: 'LineString', coordinates: [at(1, 0), at(4, 0), at(4, 2)] },
      properties: {
        status: 'found',
        distance: near(5 * STEP),
        duration: near(0.5 * STEP),
        cost: near(0.5 * STEP),
        snapDistances: [near(STEP), near(2 * STEP)],
        stats: { expanded: expect.any(Number), generated: expect.any(Number) },
      },
    });
    expect(structuredClone(route)).toEqual(route);
  });

  it('from a position to itself is a line of no length', () => {
    const { geometry, properties } = bend.route(at(2, 0), at(2, 0));
    expect([geometry?.coordinates, properties.distance]).toEqual([[at(2, 0), at(2, 0)], 0]);
  });

  it('goes round the block to a spot just behind it on a one-way road', () => {
    const ring = network(line([at(0, 0), at(4, 0), at(4, 4), at(0, 4), at(0, 0)], { oneway: true }));
    expect([steps(ring, at(1, 0), at(3, 0)), steps(ring, at(3, 0), at(1, 0))]).toEqual([2, 14]);
  });

  it('uses either of two one-way lines that are drawn over each other', () => {
    const pair = network(line([at(0, 0), at(4, 0)], { oneway: 'yes' }), line([at(4, 0), at(0, 0)], { oneway: 'yes' }));
    expect([steps(pair, at(1, 0), at(3, 0)), steps(pair, at(3, 0), at(1, 0))]).toEqual([2, 2]);
  });

  it('is the fastest or the shortest, as asked', () => {
    const lines = collection(
      line([at(0, 0), at(4, 0)], { highway: 'living_street' }),
      line([at(0, 0), at(0, 1), at(4, 1), at(4, 0)], { highway: 'primary' }),
    );
    const [fastest, shortest] = (['fastest', 'shortest'] as const).map((prefer) =>
      RoadNetwork.fromGeoJSON(lines, { prefer }),
    );
    expect([steps(fastest, at(0, 0), at(4, 0)), steps(shortest, at(0, 0), at(4, 0))]).toEqual([6, 4]);
    expect(shortest.route(at(0, 0), at(4, 0)).properties.duration).toBeCloseTo(4 * STEP * 0.36, 6);
  });

  it.each(['auto', 'astar', 'dijkstra', 'bidirectional'] as const)('is traced by positions with %s', (algorithm) => {
    const streets = [0, 1, 2, 3].flatMap((i) => [[0, 1, 2, 3].map((j) => at(i, j)), [0, 1, 2, 3].map((j) => at(j, i))]);
    const roads = network(...streets.map((street) => line(street))).prepare();
    const events: TraceEvent<Position>[] = [];
    const { properties } = roads.route(at(0, 0.5), at(3, 2.5), { algorithm, trace: (event) => events.push(event) });
    expect(properties.distance).toBeCloseTo(5 * STEP, 3);
    expect(events.filter(({ type }) => type === 'expand').length).toBeGreaterThan(2);
    for (const { node, parent = node } of events)
      expect(streets.flat()).toEqual(expect.arrayContaining([node, parent]));
    expect(events.some(({ backward }) => backward)).toBe(algorithm === 'auto' || algorithm === 'bidirectional');
  });

  it('is traced in seconds through a destination-only zone', () => {
    const road = (from: number, tags = {}) => line([at(from, 0), at(from + 1, 0)], { highway: 'residential', ...tags });
    const roads = network(road(0), road(1, { access: 'destination' }), road(2), road(3));
    const scores: number[] = [];
    const { cost } = roads.route(at(0.5, 0), at(3.5, 0), {
      algorithm: 'dijkstra',
      trace: ({ g, f }) => scores.push(g, f),
    }).properties;
    expect(Math.max(...scores)).toBeGreaterThan(cost / 2);
    expect(Math.max(...scores)).toBeLessThan(2 * cost);
  });
});

it('a ferry that passes by is not boarded', () => {
  const roads = network(line([at(0, 0), at(20, 0)]), line([at(0, 0), at(0, 2), at(20, 2)], { route: 'ferry' }));
  expect([steps(roads, at(5, 1.5), at(15, 0)), steps(roads, at(5, 2), at(15, 0))]).toEqual([10, 22]);
});

describe('islands', () => {
  const main = line([at(0, 0), at(20, 0)]);
  const carPark = (y: number) => line([at(5, y), at(6, y)]);

  it('are passed over when tiny and near the main network', () => {
    const roads = network(main, carPark(1));
    expect(roads.snap(at(5, 1))).toEqual({ position: at(5, 0), distance: expect.closeTo(STEP, 6) });
    expect([steps(roads, at(5, 1), at(15, 0)), steps(roads, at(15, 0), at(5, 1))]).toEqual([10, 10]);
  });

  it('include ferry lines that join no road, however long', () => {
    const roads = network(main, line([at(0, 2), at(90, 2)], { route: 'ferry' }));
    expect(steps(roads, at(5, 2), at(15, 0))).toBe(10);
  });

  it('are used when both ends are on one', () => {
    expect(network(main, carPark(1)).route(at(5, 1), at(6, 1)).geometry?.coordinates).toEqual([at(5, 1), at(6, 1)]);
  });

  it('include a one-way dead end, which can be a goal but not a start', () => {
    const roads = network(main, line([at(20, 0), at(20, 1)], { oneway: 'yes' }));
    expect([steps(roads, at(0, 0), at(20, 1)), steps(roads, at(20, 1), at(0, 0))]).toEqual([21, 20]);
  });

  it('are separate networks when far away, or large', () => {
    const far = network(main, carPark(8)).route(at(5, 8), at(15, 0));
    const large = network(main, line([at(0, 1), at(15, 1)])).route(at(5, 1), at(15, 0));
    for (const { geometry, properties } of [far, large]) {
      expect(geometry).toBeNull();
      expect(properties).toMatchObject({ status: 'unreachable', reason: 'separate-networks', distance: Infinity });
    }
  });
});

describe('with no route', () => {
  const roads = network(
    line(
      [
        [9.5, 47.1],
        [9.6, 47.1],
      ],
      { oneway: 'yes' },
    ),
  );

  it('blames one-way roads', () => {
    expect(roads.route([9.6, 47.1], [9.5, 47.1]).properties).toMatchObject({ reason: 'no-route', cost: Infinity });
  });

  it('says which end is too far, and where the roads are', () => {
    const { reason, message } = roads.route([9.5, 47.1], [9.5, 47.2]).properties;
    expect(reason).toBe('goal-too-far');
    expect(message).toMatch(/^The goal 9.5,47.2 is more than 2,000 m .* longitudes 9.5 and 9.6/);
    expect(roads.snap([9.5, 47.2])).toBeUndefined();
    expect(roads.matrix([[9.5, 47.2]], [[9.6, 47.1]])).toEqual([[Infinity]]);
  });

  it('hints at swapped coordinates where that fits', () => {
    const { reason, message } = roads.route([47.1, 9.5], [9.6, 47.1]).properties;
    expect([reason, message]).toEqual(['start-too-far', expect.stringMatching(/swapped.* 9.5,47.1 is near a road/)]);
  });

  it('reaches as far as it is told to', () => {
    for (const position of [
      [9.5, 47.2],
      [-170, -50],
      [0, 90],
    ]) {
      expect(roads.snap(position, { maxSnapDistance: Infinity })?.position[1]).toBe(47.1);
    }
    expect(roads.snap([9.5, 47.1], { maxSnapDistance: 0 })).toEqual({ position: [9.5, 47.1], distance: 0 });
  });
});

it('lists its roads from junction to junction, one-way ones in their direction', () => {
  const roads = network(line([at(0, 0), at(1, 0)], { oneway: -1 }), line([at(1, 0), at(1, 2)], { oneway: -1 }));
  expect([...roads.lines()]).toEqual([
    { coordinates: [at(1, 2), at(1, 0), at(0, 0)], speed: expect.closeTo(50), oneWay: true },
  ]);
  expect(roads.bounds).toEqual([0, 0, 0.001, 0.002]);
});

it.each<[string, (roads: RoadNetwork) => unknown, RegExp]>([
  [
    'invalid-point',
    (roads) => roads.route({ x: 0, y: 0 } as never, [0, 0]),
    /The start is an object. Give \[longitude/,
  ],
  ['invalid-point', (roads) => roads.route([0, 0], ['1', 2] as never), /The goal is \["1", 2\]/],
  ['invalid-point', (roads) => roads.route([Number.NaN, 0], [0, 0]), /\[NaN, 0\]/],
  ['invalid-point', (roads) => roads.snap([35.7, 139.7]), /swapped/],
  ['invalid-point', (roads) => roads.matrix([[0, 0]], [[0, 0], [1]]), /to\[1\] is \[1\]/],
  ['invalid-point', (roads) => roads.matrix(undefined as never), /from is undefined/],
  ['unknown-option', (roads) => roads.route([0, 0], [0, 0], { profile: 'bike' } as never), /"profile"/],
  ['invalid-option', (roads) => roads.route([0, 0], [0, 0], { algorithm: 'jps' } as never), /one of auto, astar/],
  ['invalid-option', (roads) => roads.snap([0, 0], { maxSnapDistance: -1 }), /maxSnapDistance is -1/],
])('refuses a bad query with %s (%#)', (code, act, message) => {
  expect(() => act(network(line([at(0, 0), at(1, 0)])))).toThrow(expect.objectContaining(refusal(code, message)));
});
