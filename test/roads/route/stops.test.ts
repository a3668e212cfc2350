import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RoadNetwork } from 'wayfast/roads';
import { bestOrder } from '../../../src/roads/route/order.js';
import { scaledRuns } from '../../support/grids.js';
import { at, collection, lattice, line, refusal, STEP } from '../maps.js';

const town = RoadNetwork.fromGeoJSON(lattice(8), { turnDelays: true });

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) => permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

describe('a route with stops', () => {
  it('has the routes between them as its legs', () => {
    const stops = [at(0.5, 0), at(5, 2.5), at(5, 2.5), at(1, 6)];
    const { properties, geometry } = town.route(stops[0], stops[3], { via: stops.slice(1, 3) });
    const legs = stops.slice(1).map((stop, index) => town.route(stops[index], stop).properties);
    expect(properties.legs).toEqual(legs.map(({ distance, duration }) => ({ distance, duration })));
    expect(properties.cost).toBeCloseTo(legs[0].cost + legs[2].cost, 9);
    expect(geometry?.coordinates).toContainEqual(at(5, 2.5));
  });

  it('says which stop is too far', () => {
    expect(town.route(at(0, 0), at(1, 1), { via: [[5, 6]] }).properties).toMatchObject({
      reason: 'stop-too-far',
      message: expect.stringMatching(/^The stop 5,6 /),
    });
  });
});

describe('a trip', () => {
  it('takes the order that trying every order finds', () => {
    const cost = fc.oneof({ arbitrary: fc.nat(50), weight: 6 }, fc.constant(Infinity));
    const matrices = fc.integer({ min: 2, max: 7 }).chain((size) => {
      const length = { minLength: size, maxLength: size };
      return fc.array(fc.array(cost, length), length);
    });
    fc.assert(
      fc.property(matrices, fc.constantFrom('first', 'any', 'last'), (costs, end) => {
        const totalOf = (order: number[]) =>
          [...order.slice(1), ...(end === 'first' ? [0] : [])].reduce(
            (sum, stop, place) => sum + costs[order[place]][stop],
            0,
          );
        const orders = permutations([...costs.keys()].slice(1))
          .map((rest) => [0, ...rest])
          .filter((order) => end !== 'last' || order.at(-1) === costs.length - 1);
        const order = bestOrder(costs, end);
        expect(orders).toContainEqual(order);
        expect(totalOf(order)).toBe(Math.min(...orders.map(totalOf)));
      }),
      { seed: 6, numRuns: scaledRuns(150) },
    );
  });

  it('comes within 3% of the shortest way round 64 crossings', () => {
    const stops = Array.from({ length: 64 }, (_, index) => (index * 27) % 64).map((spot) => at(spot % 8, spot >> 3));
    const { properties } = RoadNetwork.fromGeoJSON(lattice(8)).prepare().trip(stops);
    expect(properties.order?.toSorted((one, other) => one - other)).toEqual([...stops.keys()]);
    expect(properties.distance / STEP).toBeLessThan(64 * 1.03);
  });

  it('returns to the first stop, unless told not to', () => {
    const stops = [at(0, 0), at(6, 0), at(2, 0)];
    expect(town.trip(stops).properties.legs).toHaveLength(3);
    expect(town.trip(stops, { roundTrip: false }).properties).toMatchObject({
      order: [0, 2, 1],
      distance: expect.closeTo(6 * STEP),
    });
    expect(town.trip([at(1, 1)], { roundTrip: false }).properties).toMatchObject({ order: [0], distance: 0 });
  });
});

describe('isochrones', () => {
  const holds = (polygons: number[][][][], [x, y]: number[]) =>
    polygons.flat().reduce((isInside, ring) => {
      const crossed = ring.slice(1).filter(([x2, y2], index) => {
        const [x1, y1] = ring[index];
        return y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
      });
      return isInside !== (crossed.length % 2 === 1);
    }, false);

  it.each(['fastest', 'shortest'] as const)(
    'hold the places that %s routes reach in time, and not those far beyond',
    (prefer) => {
      const roads = RoadNetwork.fromGeoJSON(lattice(8), { prefer, turnDelays: prefer === 'fastest' });
      const start = at(2.3, 3);
      const places = [...Array(8 * 36).keys()].flatMap((spot) => [
        at(spot % 8, (spot >> 3) / 5),
        at((spot >> 3) / 5, spot % 8),
      ]);
      const [times] = roads.table([start], places).durations;
      const { features } = roads.isochrones(start, [70, 20, 45]);
      expect(features.map(({ properties }) => properties.duration)).toEqual([70, 20, 45]);
      for (const { properties, geometry } of features) {
        const held = times.filter((_, place) => holds(geometry.coordinates, places[place]));
        expect(held.filter((time) => time <= properties.duration)).toEqual(
          times.filter((time) => time <= properties.duration),
        );
        expect(Math.max(...held)).toBeLessThan(1.3 * properties.duration);
      }
      const [outer, , inner] = features.map(({ geometry }) => geometry.coordinates);
      expect(inner.flat(2).filter((corner) => !holds(outer, corner))).toEqual([]);
      const [[ring]] = outer;
      expect(ring.at(-1)).toEqual(ring[0]);
      expect(
        ring.slice(1).reduce((area, [x, y], index) => area + ring[index][0] * y - x * ring[index][1], 0),
      ).toBeGreaterThan(0);
    },
  );
});

describe('changes', () => {
  const pieces = collection(...[0, 1, 2].map((id) => ({ ...line([at(id, 0), at(id + 1, 0)]), id })));

  it('close one of several ways between two junctions, and leave the original as it was', () => {
    const roads = RoadNetwork.fromGeoJSON(pieces).prepare();
    const changed = roads.withChanges([{ way: 1, closed: true }]);
    expect(changed.isPrepared).toBe(true);
    expect([roads, changed].map((each) => each.route(at(0, 0), at(3, 0)).properties.status)).toEqual([
      'found',
      'unreachable',
    ]);
    expect(changed.route(at(2, 0), at(3, 0)).properties.distance).toBeCloseTo(STEP, 6);
    expect(changed.snap(at(1.2, 0))?.position).toEqual(at(1, 0));
    expect([...changed.lines()].map(({ coordinates }) => coordinates)).toEqual([
      [at(0, 0), at(1, 0)],
      [at(2, 0), at(3, 0)],
    ]);
    expect(() => changed.withChanges([{ way: 1, closed: false }])).toThrow(/before it was closed/);
  });

  it('give a prepared network the costs of a plain search, change after change', () => {
    const ids = [...Array(8).keys()].flatMap((index) => [`e${index}`, `n${index}`]);
    const change = fc.tuple(fc.constantFrom(...ids), fc.constantFrom({ closed: true }, { speed: 4 }, { speed: 90 }));
    const places = [...Array(12).keys()].map((spot) => at((spot * 5) % 8, ((spot * 3) % 7) + 0.4));
    const prepared = town.prepare();
    fc.assert(
      fc.property(fc.array(change, { minLength: 1, maxLength: 5 }), (drawn) => {
        const changes = drawn.map(([way, effect]) => ({ way, ...effect }));
        const expected = town.withChanges(changes).matrix(places).flat();
        const actual = changes
          .reduce((roads, one) => roads.withChanges([one]), prepared)
          .matrix(places)
          .flat();
        expect(actual).toEqual(expected.map((cost) => expect.closeTo(cost, 6)));
      }),
      { seed: 6, numRuns: scaledRuns(30) },
    );
  });
});

it.each<[string, () => unknown, RegExp]>([
  ['invalid-point', () => town.route([0, 0], [0, 0], { via: [0, 0] as never }), /via\[0\] is 0/],
  ['invalid-point', () => town.trip([]), /at least one/],
  ['too-large', () => town.trip(Array(201).fill([0, 0])), /limit of 200/],
  ['invalid-option', () => town.isochrones([0, 0], [0]), /seconds above 0/],
  ['invalid-option', () => town.withChanges([{ way: 'x', closed: true }]), /has the id "x"/],
  ['invalid-option', () => town.withChanges([{ way: 'e1' }]), /closed or speed/],
  ['invalid-option', () => town.withChanges([{ way: 'e1', speed: 0 }]), /speed is 0/],
  ['unknown-option', () => town.withChanges([{ way: 'e1', shut: true } as never]), /"shut"/],
  [
    'unsupported-option',
    () => RoadNetwork.fromGeoJSON(lattice(2), { cost: () => 1 }).withChanges([{ way: 'e1', speed: 5 }]),
    /cost function/,
  ],
])('refuses bad input with %s (%#)', (code, act, message) => {
  expect(act).toThrow(expect.objectContaining(refusal(code, message)));
});
