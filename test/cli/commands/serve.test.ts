/** The built command, since its workers run from `dist`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import polyline from '@googlemaps/polyline-codec';
import { OSRM } from '@routingjs/osrm';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { RoadNetwork } from 'wayfast/roads';
import { at, collection, lattice, line } from '../../roads/maps.js';
import { chromiumPath, useBrowser } from '../../support/browser.js';
import { root } from '../../support/project.js';

const TOWN = collection(...lattice(6).features, line([at(100, 100), at(101, 100)]));
const roads = RoadNetwork.fromGeoJSON(TOWN, { turnDelays: true });
const [A, B, C] = [at(0.5, 0), at(3, 3.5), at(1, 0.5)];
const expected = roads.route(A, B).properties;
const near = (value: number) => expect.closeTo(value, 0);

async function start(...args: string[]) {
  const command = [
    join(root, 'dist/cli/main.js'),
    'serve',
    '-',
    '--port',
    '0',
    '--workers',
    '1',
    '--turn-delays',
    ...args,
  ];
  const child = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'ignore'] });
  child.stdin.end(JSON.stringify(TOWN));
  const exit = once(child, 'exit').then(([status]) => status);
  const text = await Promise.race([once(child.stdout, 'data').then(String), exit.then(() => '')]);
  return { url: /http\S+/.exec(text)?.[0] ?? '', child, exit };
}

let server: Awaited<ReturnType<typeof start>>;
beforeAll(async () => {
  server = await start();
});
afterAll(() => void server.child.kill());

const path = (service: string, stops: number[][], query = '') => `/${service}/v1/driving/${stops.join(';')}?${query}`;
const ask = async (target: string) => (await fetch(server.url + target)).json();

it("gives the library's route, in each form of geometry", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const line = roads.route(A, B).geometry?.coordinates ?? [];
  const [five, six, json] = await Promise.all(
    ['polyline', 'polyline6', 'geojson'].map((form) => ask(path('route', [A, B], `geometries=${form}`))),
  );
  expect(json).toMatchObject({
    code: 'Ok',
    routes: [{ distance: near(expected.distance), duration: near(expected.duration), geometry: { coordinates: line } }],
    waypoints: [
      { name: 'East 0', location: A },
      { name: 'North 3', location: B },
    ],
  });
  const flipped = line.map((position) => position.toReversed());
  expect([polyline.decode(five.routes[0].geometry), polyline.decode(six.routes[0].geometry, 6)]).toEqual([
    flipped,
    flipped,
  ]);
  const encoded = await ask(`/route/v1/driving/polyline(${encodeURIComponent(five.routes[0].geometry)}).json`);
  expect(encoded.routes[0].legs).toHaveLength(line.length - 1);
});

it('gives steps, and an annotation for each segment', async () => {
  const [{ legs, geometry }] = (await ask(path('route', [A, B], 'steps=true&annotations=true&geometries=geojson')))
    .routes;
  expect(legs[0].summary).toBe('East 0, North 3');
  expect(legs[0].steps[1]).toMatchObject({
    name: 'North 3',
    mode: 'driving',
    maneuver: { type: 'turn', modifier: 'left', bearing_before: 90, bearing_after: 0, location: at(3, 0) },
    intersections: [{ bearings: [0, 90, 270], entry: [true, true, false], in: 2, out: 0 }],
  });
  expect(legs[0].annotation.distance).toHaveLength(geometry.coordinates.length - 1);
});

it('gives tables, with null where there is no route', async () => {
  expect(
    await ask(path('table', [A, B, at(100, 100)], 'sources=0&destinations=1;2&annotations=duration,distance')),
  ).toMatchObject({
    durations: [[near(expected.duration), null]],
    distances: [[near(expected.distance), null]],
  });
});

it('gives the nearest roads, nearest first', async () => {
  const { waypoints } = await ask(path('nearest', [at(1.2, 1.4)], 'number=2'));
  expect(waypoints).toMatchObject([{ name: 'North 1' }, { name: 'East 1' }]);
});

it.each([
  ['roundtrip=false&source=first', [0, 2, 1], 2],
  ['roundtrip=false&source=first&destination=last', [0, 1, 2], 2],
  ['roundtrip=false&destination=last', [1, 0, 2], 2],
  ['source=first&destination=last', [0, 1, 2], 3],
])('orders a trip with %s', async (query, places, legCount) => {
  const { waypoints, trips } = await ask(path('trip', [at(1, 0), at(0, 0), at(1.5, 0)], query));
  expect(waypoints).toMatchObject(places.map((place) => ({ waypoint_index: place })));
  expect(trips[0].legs).toHaveLength(legCount);
});

it.each([
  ['InvalidUrl', '/'],
  ['InvalidUrl', '/route/v1/driving/%zz'],
  ['InvalidService', path('match', [A, B])],
  ['InvalidVersion', '/route/v2/driving/0,0;0,0'],
  ['InvalidQuery', '/route/v1/driving/0,0;here'],
  ['InvalidQuery', path('route', [A, B], 'steps=yes')],
  ['InvalidQuery', path('route', [A, B], 'constructor=1')],
  ['InvalidValue', path('route', [A, [0, 91]])],
  ['InvalidOptions', path('route', [A])],
  ['InvalidOptions', path('route', [A, B], 'exclude=toll')],
  ['InvalidOptions', path('route', [A, B], 'bearings=90,10;')],
  ['InvalidOptions', path('route', [A, B], 'radiuses=5')],
  ['InvalidOptions', path('route', [A, C, B], 'continue_straight=true')],
  ['InvalidOptions', path('table', [A, B], 'sources=2')],
  ['NoSegment', path('route', [A, at(1.5, 1.5)], 'radiuses=;5')],
  ['NoRoute', path('route', [A, at(100, 100)])],
  ['NoTrips', path('trip', [A, at(100, 100)])],
  ['TooBig', path('route', Array(101).fill(A))],
  ['TooBig', path('table', Array(101).fill(A))],
])('refuses with %s (%#)', async (code, target) => {
  const response = await fetch(server.url + target);
  expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([400, '*']);
  expect(await response.json()).toEqual({ code, message: expect.any(String) });
});

it('serves @routingjs/osrm', async () => {
  const client = new OSRM({ baseUrl: server.url });
  const places = [A, B].map(([lon, lat]) => [lat, lon] as [number, number]);
  const { directions } = await client.directions(places, 'driving', { steps: true });
  expect(directions[0].feature.properties).toMatchObject({ distance: near(expected.distance) });
  expect((await client.matrix(places, 'driving')).durations[0][1]).toEqual(near(expected.duration));
});

describe.skipIf(!chromiumPath)('in a browser', () => {
  const newPage = useBrowser();

  it('serves Leaflet Routing Machine', async () => {
    const page = await newPage();
    // A page from another origin, so that the browser applies CORS.
    const site = createServer((_, response) =>
      response.setHeader('Content-Type', 'text/html').end('<div id="map"></div>'),
    );
    await once(site.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void site.close());
    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
    for (const script of ['leaflet/dist/leaflet.js', 'leaflet-routing-machine/dist/leaflet-routing-machine.js']) {
      await page.addScriptTag({ path: join(root, 'node_modules', script) });
    }
    const options = { serviceUrl: `${server.url}/route/v1`, waypoints: [A, C, B].map((stop) => stop.toReversed()) };
    await page.evaluate(
      `void L.Routing.control({ ...${JSON.stringify(options)}, createMarker: () => null }).addTo(L.map('map'))`,
    );
    expect(await page.locator('.leaflet-routing-alt').innerText()).toMatch(/Head east on East 0[\s\S]*onto North 1/);
  });
});

it('finishes an open request after SIGTERM, and refuses a port that is taken', async () => {
  const { url, child, exit } = await start();
  const { port } = new URL(url);
  expect(await (await start('--port', port)).exit).toBe(2);
  const socket = connect(Number(port), '127.0.0.1');
  await new Promise((resolve) => socket.write(`GET ${path('route', [A, B])} HTTP/1.1\r\nHost: localhost\r\n`, resolve));
  // Once another request has been answered, the server has read the start of this one.
  await fetch(url);
  child.kill('SIGTERM');
  await expect
    .poll(() =>
      fetch(url).then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed');
  socket.write('\r\n');
  expect((await socket.toArray()).join('')).toMatch(/^HTTP\/1.1 200[\s\S]*"code":"Ok"/);
  expect(await exit).toBe(0);
});
