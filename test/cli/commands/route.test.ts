import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { node, STEP, toPbf, toXml, way } from '../../roads/maps.js';
import { scratch, wayfast } from '../run.js';

const TOWN = {
  nodes: [node(1, -10, 0), node(2, 0, 0), node(3, 0, 10), node(4, 1, -1)],
  ways: [way(1, [1, 2, 3], { oneway: 'yes' }), way(2, [1, 3], { highway: 'footway' }), way(3, [2, 4])],
};
const ENDS = ['--from', '-0.01,0', '--to', '0,0.01'];
const town = () => scratch({ 'town.osm.pbf': toPbf(TOWN) });

it('prints the distance and duration, and how far an end was moved', async () => {
  const { status, stdout } = await wayfast([
    'route',
    town()('town.osm.pbf'),
    '--from',
    '[-0.01, 0]',
    '--to',
    '0 0.011',
  ]);
  expect(status).toBe(0);
  expect(stdout.split('\n')).toEqual([
    'Route     fastest by car',
    'Distance  2.22 km',
    'Duration  4 min 30 s',
    'From      -0.01,0',
    'To        0,0.01 (111 m from the position given)',
    '',
  ]);
});

it('prints a Feature, reading standard input with the profile asked for', async () => {
  const { stdout } = await wayfast(['route', '-', ...ENDS, '--profile', 'foot', '--json'], { stdin: toXml(TOWN) });
  expect(JSON.parse(stdout)).toMatchObject({
    type: 'Feature',
    geometry: {
      type: 'LineString',
      coordinates: [
        [-0.01, 0],
        [0, 0.01],
      ],
    },
    properties: {
      distance: expect.closeTo(Math.SQRT2 * 10 * STEP, 3),
      duration: expect.closeTo(Math.SQRT2 * 7.2 * STEP, 3),
    },
  });
});

it('exits with 1 and says why when there is no route', async () => {
  const args = ['route', town()('town.osm.pbf'), '--from', '0,0.01', '--to', '-0.01,0', '--json'];
  const { status, stdout, stderr } = await wayfast(args);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^No route. One-way roads/)]);
  expect(JSON.parse(stdout)).toMatchObject({ geometry: null, properties: { distance: null, reason: 'no-route' } });
});

it('takes a prepared file, with the profile that it was prepared for', async () => {
  const path = town();
  const prepare = ['prepare', path('town.osm.pbf'), '--profile', 'foot', '-o', path('town.wayfast')];
  expect((await wayfast([...prepare, '--walls', '1'])).stderr).toMatch(/road network. Leave out/);
  expect((await wayfast(prepare)).status).toBe(0);
  expect((await wayfast(['route', path('town.wayfast'), ...ENDS])).stdout).toMatch(/on foot\nDistance {2}1.57 km/);
  const { status, stderr } = await wayfast(['route', path('town.wayfast'), ...ENDS, '--profile', 'car']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/prepared for .* foot/)]);
});

it('draws the route with north up, over the other roads', async () => {
  const path = town();
  for (const picture of ['a.png', 'a.svg'])
    await wayfast(['route', path('town.osm.pbf'), ...ENDS, '--out', path(picture)]);
  const { width, data, palette = [] } = decode(readFileSync(path('a.png')));
  const colourAt = (x: number, y: number) => Buffer.from(palette[data[y * width + x]]).toString('hex');
  expect([colourAt(200, 1200), colourAt(700, 1200), colourAt(1200, 700), colourAt(700, 700)]).toEqual([
    '0b8a66',
    'e8590c',
    'e8590c',
    'f6f4ee',
  ]);
  expect(colourAt(1250, 1250)).not.toBe('f6f4ee');
  expect(readFileSync(path('a.svg'), 'utf8')).toMatch(/<svg[\s\S]*#e8590c/);
});

it.each([
  [['missing.osm', ...ENDS], /Cannot read missing.osm: no such file/],
  [['-', '--from', '9,5,47,1', '--to', '0,0'], /longitude,latitude in degrees/],
  [['-', '--from', '35,139', '--to', '0,0'], /swapped/],
  [['-', '--from', '0,0'], /--to/],
  [['-', ...ENDS, '--out', 'a.gif'], /.png or .svg/],
  [['-', ...ENDS, '--max-nodes', '2'], /limit of 2 nodes.*\nThe flag for this is --max-nodes/],
  [['package.json', ...ENDS, '--max-bytes', '10'], /larger than the limit of 10 bytes/],
])('exits with 2 for %j', async (args, message) => {
  const { status, stdout, stderr } = await wayfast(['route', ...args], { stdin: toXml(TOWN) });
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
});

const NAMED = {
  ...TOWN,
  ways: [way(1, [1, 2], { name: 'Mill\u001b[2J Lane' }), way(4, [2, 3], { name: 'High Street' }), way(2, [1, 3])],
};
const named = () => scratch({ 'town.osm.pbf': toPbf(NAMED) })('town.osm.pbf');

it('prints directions round a closed way, and keeps names from controlling the terminal', async () => {
  const { stdout } = await wayfast(['route', named(), ...ENDS, '--steps', '--close', '2']);
  expect(stdout.split('\n').slice(6)).toEqual([
    expect.stringMatching(/^1. Head east on Mill.+ Lane \(1.11 km\)$/),
    '2. Turn left onto High Street (1.11 km)',
    '3. Arrive at your destination',
    '',
  ]);
  expect(stdout).not.toContain('\u001b');
});

it('lists the legs of a route with stops, at the speeds given', async () => {
  const { stdout } = await wayfast(['route', named(), ...ENDS, '--via', '0,0', '--speed', '1=60', '--no-turn-delays']);
  expect(stdout).toMatch(/Leg 1 +1.11 km, 1 min 7 s\nLeg 2 +1.11 km, 2 min 13 s\n$/);
});

it('orders the stops of a trip', async () => {
  const stops = ['-0.01,0', '0,0.01', '0,0'].flatMap((stop) => ['--stop', stop]);
  expect((await wayfast(['trip', named(), ...stops, '--no-round-trip'])).stdout).toMatch(/Order +0, 2, 1\n/);
});

it.each([
  ['route', ['--from', '-0.01,0', '--via', '-0.005,-0.001', '--via', '0,0.005', '--to', '0,0.01']],
  ['trip', ['--no-round-trip', ...['-0.01,0', '0,0.005', '0,0.01', '-0.005,-0.001'].flatMap((at) => ['--stop', at])]],
])('marks the stops of a %s on its line, numbered in the order of travel', async (command, flags) => {
  const picture = scratch({})('stops.svg');
  await wayfast([command, named(), ...flags, '--close', '2', '--out', picture]);
  const marks = /<circle cx="(\d+)" cy="(\d+)" r="13".*\n<path .* d="(.*)"/g;
  const stops = [...readFileSync(picture, 'utf8').matchAll(marks)];
  // The figure 1 is a line through two points, and 2 through six.
  expect(stops.map(([, x, y, figure]) => [x, y, figure.split(' ').length])).toEqual([
    ['700', '1200', 2],
    ['1200', '700', 6],
  ]);
});

it('prints a table as CSV, and leaves a pair with no route blank', async () => {
  const { status, stdout } = await wayfast(['table', named(), '--from', '0,0', '--to', '0,0.01', '--to', '5,5']);
  expect([status, stdout]).toEqual([1, 'from,to,duration,distance\n0,0,133.4,1112.0\n0,1,,\n']);
});

it('prints isochrones, and says when the start is off the map', async () => {
  const { stdout } = await wayfast(['isochrones', named(), '--from', '0,0', '--durations', '30,60']);
  expect(JSON.parse(stdout).features).toMatchObject([30, 60].map((duration) => ({ properties: { duration } })));
  const far = await wayfast(['isochrones', named(), '--from', '5,5', '--durations', '30']);
  expect([far.status, far.stderr]).toEqual([1, expect.stringMatching(/more than 2,000 m/)]);
});
