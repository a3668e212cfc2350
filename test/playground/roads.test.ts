import { createReadStream, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Graph, prepare } from 'wayfast';
import { readRoads } from 'wayfast/roads';
import { LIGHT } from '../../playground/src/canvas/palette.js';
import { firstScene } from '../../playground/src/model/examples.js';
import { writeScene } from '../../playground/src/model/scene-file.js';
import { scratch } from '../cli/run.js';
import { chromiumPath, eventually } from '../support/browser.js';
import { hasSharedData, sharedPath } from '../support/shared-data.js';
import { usePlayground } from './playground.js';

const open = usePlayground();

function street(properties, ...coordinates) {
  return JSON.stringify({ type: 'Feature', properties, geometry: { type: 'LineString', coordinates } });
}

/** It runs from the bottom left of its drawing to the top right, 1.57 km in all. */
const LANE = street({ name: '<b>Lane</b>' }, [0, 0], [0.01, 0.01]);

/** Where a share of the way across and up a square drawing is on the page. */
async function onSquare(play, across, up) {
  return play.at({ width: 1000, height: 1000 }, across * 1000, (1 - up) * 1000);
}

async function openLane(play) {
  await play.drop(['lane.geojson', LANE]);
  await play.figure('Distance').toBe('1.57 km');
}

describe.skipIf(!chromiumPath)('Roads', () => {
  async function savedRoute(play) {
    await play.settled();
    await play.press('Share');
    const route = JSON.parse((await play.download('Route', 'GeoJSON')).bytes);
    await play.press('Close');
    return route;
  }

  it('plays three searches between two clicks in the town', async () => {
    const play = await open();
    await play.press('Roads');
    await play.figure('Distance').toMatch(/ km$/);
    const before = await savedRoute(play);
    const [dijkstra, astar, prepared] = await play.numbers('Expanded');
    expect([dijkstra > astar, astar > 5 * prepared, prepared > 0]).toEqual([true, true, true]);

    await play.control('Speed').selectOption('0.1');
    await play.click({ x: 250, y: 460 });
    await play.shows('.sentence').toBe('Now click the goal.');
    await play.click({ x: 560, y: 260 });
    await play.figure('Step').toMatch(/^[1-9]/);
    await play.press('Pause');
    await play.press('To the beginning');
    await eventually(() => play.pixelsOf(LIGHT.astar)).toBe(0);
    await play.press('To the end');
    await eventually(() => play.pixelsOf(LIGHT.astar)).toBeGreaterThan(100);
    const drive = await savedRoute(play);
    const [from, to] = [drive.geometry.coordinates[0], drive.geometry.coordinates.at(-1)];
    expect([from[0] < to[0], from[1] < to[1]]).toEqual([true, true]);
    expect(drive.properties.distance).not.toBe(before.properties.distance);
    await play.control('Travel').selectOption('foot');
    expect((await savedRoute(play)).properties.duration).toBeGreaterThan(3 * drive.properties.duration);
  });

  it('lists directions through a stop, draws isochrones, and keeps both across a reload', async () => {
    const play = await open();
    await play.press('Roads');
    await play.shows('.directions li').toMatch(/^Head \w+ on (Street|Avenue) \d+ .* \| Arrive at your destination/);
    await play.press('Add a stop');
    await play.click({ x: 250, y: 460 });
    await play.shows('.directions li').toMatch(/Arrive at stop 1/);
    expect((await savedRoute(play)).properties.legs).toHaveLength(2);
    const before = await play.pixelsOf(LIGHT.start);
    await play.control('Isochrones').check();
    await eventually(() => play.pixelsOf(LIGHT.start)).toBeGreaterThan(before + 50);
    await play.page.reload();
    await play.shows('aside').toMatch(/within \d+ min, .*Arrive at stop 1/);
    await play.press('Clear stops');
    await play.shows('.directions li').not.toMatch(/stop 1/);
  });

  it('shows a street name as text', async () => {
    const play = await open();
    await openLane(play);
    await play.shows('.directions li').toMatch(/on <b>Lane<\/b>/);
  });

  it.skipIf(!hasSharedData)(
    'routes on a dropped extract as the library does, and keeps it across a reload',
    async () => {
      const play = await open();
      const path = sharedPath('roads/osm/bautzen.osm');
      await play.drop(path);
      await play.title().toBe('bautzen.osm');
      const { geometry, properties } = await savedRoute(play);
      const roads = await readRoads(createReadStream(path));
      const own = roads.route(geometry.coordinates[0], geometry.coordinates.at(-1));
      expect(properties.duration).toBeCloseTo(own.properties.duration, 3);

      await play.drop(['broken.osm', '<osm><node id=']);
      await play.shows('[role=alert]').toContain('broken.osm');
      await play.page.reload();
      expect((await savedRoute(play)).properties.duration).toBe(properties.duration);
    },
  );

  it('shows graphs, with or without positions, and prepared ones', async () => {
    const play = await open();
    await play.drop(['edges.csv', 'from,to,cost\n<i>a</i>,b,2\nb,<i>a</i>,2']);
    await play.figure('Cost').toBe('2');
    await play.shows('hgroup p').toContain('<i>a</i>');
    await play.drop(['two.co', 'p aux sp co 2\nv 1 0 0\nv 2 7 0\n'], ['two.gr', 'p sp 2 1\na 1 2 7\n']);
    await play.shows('hgroup p').toBe('Graph · from 1 to 2');
    await play.figure('Cost').toBe('7');
    const ring = Graph.fromEdges(
      Array.from({ length: 40 }, (_, node) => [node, (node + 1) % 40, 5]),
      { directed: false },
    );
    await play.drop(['ring.wayfast', prepare(ring).toBuffer()]);
    await play.title().toBe('ring.wayfast');
    await play.settled();
    const [from, to] = (await play.page.locator('hgroup p').textContent()).match(/\d+/g).map(Number);
    await play.figure('Cost').toBe(String(5 * Math.min(Math.abs(from - to), 40 - Math.abs(from - to))));
  });

  it('says how far a click is from the road, and when it is too far', async () => {
    const play = await open();
    await openLane(play);
    await play.click(onSquare(play, 0.25, 0.25));
    await play.click(onSquare(play, 1, 0));
    await play.shows('.sentence').toMatch(/^The route keeps to the roads, 7[89]\d m from the goal\.$/);
    await play.figure('Distance').toMatch(/^39\d m$/);

    await play.drop(['long.geojson', street({}, [0, 0], [0.1, 0.1])]);
    await play.figure('Distance').toBe('15.7 km');
    await play.drag(onSquare(play, 0, 0), onSquare(play, 0, 1));
    await play.control('Isochrones').check();
    await play.shows('.problem').toBe('The start is over 2 km from any road for cars. Drag it nearer.');
    await play.settled();
  });

  it('takes a click on S as the start, removes a stop that is clicked, and gives each search’s cost', async () => {
    const play = await open();
    await openLane(play);
    await play.click(onSquare(play, 0.01, 0.01));
    await play.shows('.sentence').toBe('Now click the goal.');
    await play.click(onSquare(play, 0.5, 0.5));
    await play.figure('Distance').toMatch(/^78\d m$/);
    const seconds = Math.round((await savedRoute(play)).properties.duration);
    const cost = `${seconds} s`;
    await play.figure('Route cost').toBe([cost, cost, cost].join(' | '));

    await play.press('Add a stop');
    await play.click(onSquare(play, 1, 1));
    await play.figure('Distance').toMatch(/^2.3\d km$/);
    await play.click(onSquare(play, 1, 1));
    await play.figure('Distance').toMatch(/^78\d m$/);
    await play.press('Undo');
    await play.figure('Distance').toMatch(/^2.3\d km$/);

    await play.page.locator('canvas').press('Enter');
    await play.shows('.sentence').toBe('Now click the goal.');
    await play.keys('Escape');
    await play.shows('.sentence').toMatch(/^Click a start/);
  });

  it('keeps the ends for the same file, and not for another of the same name and size', async () => {
    const play = await open();
    await openLane(play);
    await play.drag(onSquare(play, 1, 1), onSquare(play, 0.5, 0.5));
    await play.figure('Distance').toMatch(/^78\d m$/);
    await play.drop(['lane.geojson', LANE.replaceAll('0.01', '0.02')]);
    await play.figure('Distance').toBe('3.15 km');
    await play.press('Undo');
    await play.figure('Distance').toMatch(/^78\d m$/);
    await play.press('Map');
    await play.drop(['lane.geojson', LANE]);
    await play.figure('Distance').toMatch(/^78\d m$/);
  });

  it('keeps a file that has gone from the disk', async () => {
    const play = await open();
    const path = scratch({ 'lane.geojson': LANE })('lane.geojson');
    const choosing = play.page.waitForEvent('filechooser');
    await play.press('Open');
    await (await choosing).setFiles(path);
    await play.figure('Distance').toBe('1.57 km');
    await play.settled();
    rmSync(path);
    await play.control('Travel').selectOption('foot');
    await play.figure('Route cost').toMatch(/^(18 min 5\d s( \| |$)){3}/);
    await play.page.reload();
    await play.figure('Duration').toBe('19 min');
  });

  it('finds a file that release 1 kept, which has no fingerprint', async () => {
    const play = await open();
    const scene = writeScene({
      scene: { ...firstScene(), roads: { file: 'lane.geojson', profile: 'car' } },
      view: 'roads',
    });
    await play.page.evaluate(
      async ([scene, text]) => {
        const opening = indexedDB.open('keyval-store');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const writing = opening.result.transaction('keyval', 'readwrite');
        const source = { name: 'lane.geojson', files: [new File([text], 'lane.geojson')], options: {} };
        writing.objectStore('keyval').put(source, 'wayfast.network');
        await new Promise((resolve) => (writing.oncomplete = resolve));
        sessionStorage.setItem('wayfast.scene', scene);
      },
      [scene, LANE],
    );
    await play.page.reload();
    await play.figure('Distance').toBe('1.57 km');
  });

  it('shows no route while a scene’s file is missing, and the scene’s own once it is opened', async () => {
    const play = await open();
    await openLane(play);
    await play.drag(onSquare(play, 1, 1), onSquare(play, 0.5, 0.5));
    await play.press('Share');
    const link = await play.control('Link to this scene').inputValue();

    const other = await open();
    await other.drop(['lane.geojson', street({}, [5, 5], [5.01, 5.01])]);
    await other.figure('Distance').toMatch(/ km$/);
    await other.page.goto(link);
    await other.shows('.stage').toContain('in lane.geojson, which the browser does not have');
    await other.shows('.readout dd, [data-figure="Route cost"], .directions li').toBe('– | – | – | – | –');
    await other.drop(['lane.geojson', `${LANE}\n`]);
    await other.figure('Distance').toMatch(/^78\d m$/);
  });

  it('offers the profiles that fit a file with no road for cars', async () => {
    const play = await open();
    await play.drop(['paths.geojson', street({ highway: 'footway', bicycle: 'no' }, [0, 0], [0.01, 0.01])]);
    await play.shows('.stage p').toBe('paths.geojson has no roads for cars. Travel another way:');
    await play.shows('.stage button').toBe('On foot');
    await play.press('On foot');
    await play.figure('Duration').toBe('19 min');

    await play.drop(['empty.osm', '<osm></osm>']);
    await play.shows('[role=alert]').toContain('empty.osm holds no roads or paths.');
    await play.figure('Duration').toBe('19 min');
  });
});
