import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { RoadNetwork, readRoads } from 'wayfast/roads';
import { at, collection, lattice, line, node, readExtract, refusal, STEP, way } from '../maps.js';

const network = (...features: unknown[]) => RoadNetwork.fromGeoJSON(collection(...features));
const road = (name: string, points: number[][], tags = {}) =>
  line(
    points.map(([x, y]) => at(x, y)),
    { highway: 'residential', name, ...tags },
  );
const told = (roads: RoadNetwork, from: number[], to: number[], via?: number[][]) =>
  roads
    .route(from, to, { steps: true, via })
    .properties.steps?.map(({ type, modifier, instruction }) => `${type}/${modifier ?? ''}: ${instruction}`);

it('names each turn, and passes bends and side streets in silence', () => {
  const roads = network(
    road('Mill Lane', [
      [0, 0],
      [1, 0],
      [1, 1],
      [2, 1],
      [3, 1],
    ]),
    road('Side Street', [
      [2, 1],
      [2, 0],
    ]),
    road(
      'High Street',
      [
        [3, 0],
        [3, 1],
        [3, 2],
        [3, 3],
      ],
      { ref: 'B 7' },
    ),
    road('Oak Road', [
      [3, 2],
      [4, 2],
    ]),
    road('Elm Road', [
      [4, 2],
      [5, 2],
    ]),
  );
  expect(told(roads, at(0, 0), at(5, 2))).toEqual([
    'depart/: Head east on Mill Lane',
    'end of road/left: At the end of the road, turn left onto High Street (B 7)',
    'turn/right: Turn right onto Oak Road',
    'new name/straight: Continue onto Elm Road',
    'arrive/: Arrive at your destination',
  ]);
  const { steps = [] } = roads.route(at(0, 0), at(5, 2), { steps: true }).properties;
  expect(steps.map(({ distance }) => Math.round(distance / STEP))).toEqual([4, 1, 1, 1, 0]);
  expect(steps.map(({ position }) => position)).toEqual([at(0, 0), at(3, 1), at(3, 2), at(4, 2), at(5, 2)]);
});

it('counts the exits of a roundabout, but not the roads that only lead in', () => {
  const roads = network(
    road(
      '',
      [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ],
      { junction: 'roundabout' },
    ),
    road('South', [
      [0, -3],
      [0, -1],
    ]),
    road('East', [
      [1, 0],
      [3, 0],
    ]),
    road(
      'North',
      [
        [0, 3],
        [0, 1],
      ],
      { oneway: 'yes' },
    ),
    road('West', [
      [-1, 0],
      [-3, 0],
    ]),
  );
  expect(roads.route(at(0, -3), at(-3, 0), { steps: true }).properties.steps?.slice(1)).toMatchObject([
    { type: 'roundabout', exit: 2, name: 'West', instruction: 'At the roundabout, take the 2nd exit onto West' },
    { type: 'arrive' },
  ]);
  expect(told(roads, at(0.5, -0.5), at(3, 0))?.[1]).toBe(
    'exit roundabout/slight right: Leave the roundabout onto East',
  );
});

it('tells of exits, merges and forks', () => {
  const [motorway, link] = [{ highway: 'motorway' }, { highway: 'motorway_link' }];
  const roads = network(
    road(
      'A',
      [
        [0, 0],
        [0, 4],
        [0, 20],
      ],
      motorway,
    ),
    road(
      '',
      [
        [0, 4],
        [1, 8],
        [2, 12],
      ],
      link,
    ),
    road(
      'B',
      [
        [2, 6],
        [2, 12],
        [2, 16],
      ],
      motorway,
    ),
    road(
      'C',
      [
        [2, 16],
        [1.5, 20],
      ],
      motorway,
    ),
    road(
      'D',
      [
        [2, 16],
        [3, 20],
      ],
      motorway,
    ),
  );
  expect(told(roads, at(0, 0), at(1.5, 20))?.slice(1, -1)).toEqual([
    'off ramp/slight right: Take the exit on the right towards B',
    'merge/slight right: Merge right onto B',
    'fork/slight left: Keep left onto C',
  ]);
  expect(told(roads, at(0, 0), at(0, 20))).toHaveLength(2);
});

it('tells of a ferry, and of pushing a bike', async () => {
  const ways = [
    way(1, [1, 2]),
    { id: 2, nodes: [2, 3], tags: { route: 'ferry' } },
    way(3, [3, 4]),
    way(4, [4, 5], { highway: 'footway' }),
  ];
  const roads = await readExtract({ nodes: [1, 2, 3, 4, 5].map((id) => node(id, id, 0)), ways }, { profile: 'bike' });
  expect(told(roads, at(1, 0), at(5, 0))?.slice(1, -1)).toEqual([
    'notification/straight: Take the ferry',
    'notification/straight: Leave the ferry',
    'notification/straight: Continue, pushing your bike',
  ]);
});

it('arrives at each stop, and may turn round there', () => {
  expect(
    told(
      network(
        road('A', [
          [0, 0],
          [4, 0],
        ]),
      ),
      at(0, 0),
      at(1, 0),
      [at(3, 0)],
    ),
  ).toEqual([
    'depart/: Head east on A',
    'arrive/straight: Arrive at stop 1',
    'depart/uturn: Head west on A',
    'arrive/: Arrive at your destination',
  ]);
});

it('adds up to the route, with its turn delays, and survives saving', async () => {
  const roads = await readRoads(RoadNetwork.fromGeoJSON(lattice(5), { turnDelays: true }).toBuffer());
  const { steps = [], distance, duration } = roads.route(at(0.5, 0), at(3, 3.5), { steps: true }).properties;
  expect(steps.map(({ name }) => name)).toEqual(['East 0', 'North 3', 'North 3']);
  expect(steps.reduce((sum, step) => sum + step.distance, 0)).toBeCloseTo(distance, 6);
  expect(steps.reduce((sum, step) => sum + step.duration, 0)).toBeCloseTo(duration, 6);
  expect(duration).toBeGreaterThan((distance * 3.6) / 30 + 5);
});

it('asks for a file of version 1 to be prepared again for what it lacks, even once it is saved anew', async () => {
  const old = await readRoads(
    readFileSync(new URL('../../fixtures/release-1/prepared/roads-v1.wayfast', import.meta.url)),
  );
  const [{ coordinates }] = old.lines();
  const again = expect.objectContaining(refusal('unsupported-option', /Prepare the original file again/));
  for (const roads of [old, await readRoads(old.toBuffer())]) {
    expect(() => roads.route(coordinates[0], coordinates[1], { steps: true })).toThrow(again);
    expect(() => roads.withChanges([{ way: 1, closed: true }])).toThrow(again);
    expect(roads.table(coordinates).durations[0][1]).toBe(
      old.route(coordinates[0], coordinates[1]).properties.duration,
    );
    expect(roads.isochrones(coordinates[0], [10]).features[0].geometry.coordinates).toHaveLength(1);
  }
});

it('gives no direction for the centimetres by which an end misses its junction', () => {
  const roads = RoadNetwork.fromGeoJSON(lattice(4));
  const { steps = [], distance } = roads.route(at(1, 1.002), at(2, 0.998), { steps: true }).properties;
  expect(steps.map(({ instruction }) => instruction)).toEqual(['Head east on East 1', 'Arrive at your destination']);
  expect(steps[0].distance).toBeCloseTo(distance, 6);
  expect(roads.route(at(1, 1.02), at(2, 0.98), { steps: true }).properties.steps).toHaveLength(4);
});
