import { expect, it } from 'vitest';
import { RoadNetwork } from 'wayfast/roads';
import { at, collection, line } from '../maps.js';

const place = (text: string) => at(...(text.split(',').map(Number) as [number, number]));
/** `points` are written as `x,y x,y`, in units of 111 m. */
const road = (name: string, points: string, tags = {}) =>
  line(points.split(' ').map(place), { highway: 'residential', name, ...tags });
const [ONE_WAY, SERVICE] = [{ oneway: 'yes' }, { highway: 'service' }];
const [MOTORWAY, RAMP] = [{ highway: 'motorway' }, { highway: 'motorway_link' }];

/** The instructions between setting out and arriving. */
function told(roads: unknown[], from: string, to: string, options = {}) {
  const network = RoadNetwork.fromGeoJSON(collection(...roads), options);
  const { steps = [], distance } = network.route(place(from), place(to), { steps: true }).properties;
  expect(steps.reduce((sum, step) => sum + step.distance, 0)).toBeCloseTo(distance, 6);
  return steps.slice(1, -1).map(({ instruction }) => instruction);
}

it.each([
  ['a service road ahead', road('', '2,0 4,0', SERVICE), 'Turn right'],
  ['a service road opposite', road('', '2,0 2,2', SERVICE), 'Turn right'],
  ['no entry ahead', road('C', '4,0 2,0', ONE_WAY), 'Turn right'],
  ['no entry opposite', road('C', '2,2 2,0', ONE_WAY), 'At the end of the road, turn right'],
])('gives the side of a turn with %s', (_, arm, turn) => {
  const turnOnto = (name: string) => told([road('A', '0,0 2,0'), road(name, '2,0 2,-2'), arm], '0,0', '2,-2');
  expect([turnOnto('B'), turnOnto('')]).toEqual([[`${turn} onto B`], [turn]]);
});

it('gives the side where the name changes at a corner, whose other arms the profile may not have', () => {
  expect(told([road('A', '0,0 2,0'), road('B', '2,0 2,2')], '0,0', '2,2')).toEqual(['Turn left onto B']);
  const pushed = [road('A', '0,0 2,0'), road('', '2,0 2,2', { highway: 'footway' })];
  expect(told(pushed, '0,0', '2,2', { profile: 'bike' })).toEqual(['Turn left, pushing your bike']);
});

it('gives the side of a slight turn onto a new name only at a junction', () => {
  const roads = [road('A', '0,0 2,0'), road('B', '2,0 4,1')];
  expect(told(roads, '0,0', '4,1')).toEqual(['Continue onto B']);
  expect(told([...roads, road('C', '2,0 2,-2')], '0,0', '4,1')).toEqual(['Bear left onto B']);
});

it('does not say that a road ends where it goes on as a one-way street', () => {
  const roads = [road('A', '0,0 2,0'), road('A', '4,0 2,0', ONE_WAY), road('B', '2,2 2,0 2,-2')];
  expect(told(roads, '0,0', '2,2')).toEqual(['Turn left onto B']);
});

it.each([
  ['A', 'Turn left to stay on A'],
  ['', 'Turn left'],
])('tells of a corner in the road "%s" only if another goes straight on', (name, turn) => {
  const past = (drive: string) => told([road(name, '0,0 2,0 2,2'), road('', drive, SERVICE)], '0,0', '2,2');
  expect([past('2,0 4,0'), past('2,0 2,-2')]).toEqual([[turn], []]);
});

it('makes one U-turn of the two turns across a divided road, but not of those round a block', () => {
  const across = (gap: number) => {
    const sides = [road('A', '0,0 2,0 4,0', ONE_WAY), road('A', `4,${gap} 2,${gap} 0,${gap}`, ONE_WAY)];
    return told([...sides, road('', `2,0 2,${gap}`)], '0,0', `0,${gap}`);
  };
  expect(across(0.1)).toEqual(['Make a U-turn on A']);
  expect(across(1)).toEqual(['Turn left', 'At the end of the road, turn left onto A']);
});

it('tells of a turn onto a ramp, and where it leads even if the route ends on it', () => {
  const roads = [
    road('A', '0,0 2,0'),
    road('', '2,0 4,0', SERVICE),
    road('', '2,0 2,2 3,3 5,3.5', RAMP),
    road('', '2,4 3,3', RAMP),
    road('', '0,5 5,3.5 9,3.5', { ...MOTORWAY, ref: 'I 95' }),
  ];
  for (const goal of ['9,3.5', '2,1'])
    expect(told(roads, '0,0', goal)[0]).toBe('Take the ramp on the left towards I 95');
});

it('names the road that the route joins, at an exit and where its ramp divides', () => {
  const roads = [
    road('M', '0,0 4,0 20,0', MOTORWAY),
    road('M', '4,0 8,-1', RAMP),
    road('', '8,-1 12,-1.5', RAMP),
    road('', '8,-1 12,-3', RAMP),
    road('B', '12,-1.5 16,-1.5'),
    road('C', '12,-3 16,-4'),
  ];
  expect(told(roads, '0,0', '16,-4').slice(0, 2)).toEqual([
    'Take the exit on the right towards C',
    'Keep right towards C',
  ]);
  expect(told(roads, '0,0', '16,-1.5')[1]).toBe('Keep left towards B');
  expect(told(roads, '0,0', '6,-0.5')).toEqual(['Take the exit on the right onto M']);
});

it('finds no road after ramps that run in a ring', () => {
  const roads = [
    road('M', '0,0 4,0 20,0', MOTORWAY),
    road('', '4,0 8,-1', RAMP),
    road('', '8,-1 9,-2 8,-3 8,-1', RAMP),
  ];
  expect(told(roads, '0,0', '6,-0.5')).toEqual(['Take the exit on the right']);
});

it('says to stay on a road at a fork', () => {
  const numbered = { ...MOTORWAY, ref: 'I 95' };
  const roads = [road('', '0,0 4,0 8,1', numbered), road('', '4,0 8,-1', numbered)];
  expect(told(roads, '0,0', '8,1')).toEqual(['Keep left to stay on I 95']);
});

it('passes short bridges in silence, unless the route ends on one', () => {
  const roads = [
    road('A', '0,0 2,0'),
    road('Old Bridge', '2,0 2.3,0'),
    road('A', '2.3,0 4,0'),
    road('New Bridge', '4,0 4.4,0'),
    road('B', '4.4,0 6,0'),
  ];
  expect(told(roads, '0,0', '6,0')).toEqual(['Continue onto B']);
  expect(told(roads, '0,0', '4.2,0')).toEqual(['Continue onto New Bridge']);
});
