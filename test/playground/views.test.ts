import { createReadStream } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Graph, prepare } from 'wayfast';
import { readRoads } from 'wayfast/roads';
import { LIGHT } from '../../playground/src/canvas/palette.js';
import { chromiumPath, eventually } from '../support/browser.js';
import { hasSharedData, sharedPath } from '../support/shared-data.js';
import { MARSH_COST, usePlayground } from './playground.js';

const open = usePlayground();

function rowsOf(play, list) {
  return eventually(async () =>
    (await play.control(list).locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ')),
  );
}

describe.skipIf(!chromiumPath)('Step through', () => {
  it('takes the textbook maze in the textbook’s order, forwards and back', async () => {
    const play = await open();
    await play.press('Step through');
    await play.press('Textbook maze');
    await play.shows('.sentence').toBe('The search begins with (1, 1) in OPEN and nothing in CLOSED.');
    for (const node of ['1, 1', '1, 2', '1, 3', '2, 3', '2, 4', '3, 4', '3, 3', '4, 3', '4, 4']) {
      await play.press('Step forward');
      await play.shows('.sentence').toContain(`Take (${node}) from OPEN`);
    }
    await play.shows('.sentence').toContain('it is the goal, reached at a cost of 8.');
    const maze = { width: 4, height: 4 };
    await play.colourAt(play.at(maze, 3, 0.5)).toBe(LIGHT.path);

    await play.control('Step').fill('7');
    await play.press('Step back');
    await play.figure('Step').toBe('6 / 9');
    await play
      .shows('.sentence')
      .toBe('Take (3, 4) from OPEN because it has the lowest f (6); expanding it adds (3, 3) to OPEN.');
    await rowsOf(play, 'OPEN').toEqual(['(3, 3)new 6 2 8', '(1, 4) 5 3 8', '(2, 2) 4 4 8']);
    await rowsOf(play, 'CLOSED').toEqual([
      '(3, 4)current 5 1 6',
      '(2, 4) 4 2 6',
      '(2, 3) 3 3 6',
      '(1, 3) 2 4 6',
      '(1, 2) 1 5 6',
      '(1, 1) 0 6 6',
    ]);
    await play.colourAt(play.at(maze, 3, 0.7)).toBe(LIGHT.ground);
    await play.colourAt(play.at(maze, 2.25, 1)).not.toBe(LIGHT.ground);
  });

  it('plays, pauses, and writes scores on cells only when they are large', async () => {
    const play = await open();
    await play.page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      globalThis.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        globalThis.written.add(text);
        fillText.call(this, text, ...rest);
      };
    });
    const scoresWritten = () =>
      play.page.evaluate(() => [...globalThis.written].filter((text) => /^[ghf] /.test(text)));
    await play.press('Step through');
    await play.control('Speed').selectOption('0.1');
    await play.press('Play');
    await play.figure('Step').not.toMatch(/^0 /);
    await play.press('Pause');
    await play.control('Speed').selectOption('4');
    await play.press('Play');
    await play.shows('.sentence').toContain(`reached at a cost of ${MARSH_COST}`);
    expect(await scoresWritten()).toEqual([]);
    await play.press('Textbook maze');
    await eventually(scoresWritten).toEqual(expect.arrayContaining(['g 0', 'h 6', 'f 6']));
  });

  it('solves the 8-puzzle, and shows the search behind the solution', async () => {
    const play = await open();
    const board = () => eventually(() => play.page.locator('.tiles').getAttribute('aria-label'));
    await play.press('8-puzzle');
    await play.figure('Moves').toBe('20');
    await board().toBe('Board 724/5_6/831');
    await play.press('To the end');
    await board().toBe('Board 123/456/78_');
    await play.press('Tile 8');
    await play.press('Start from here');
    await play.figure('Moves').toBe('1');
    await play.press('The search');
    await play.press('Step forward');
    await play.shows('.sentence').toContain('Take 123/456/7_8 from OPEN because it has the lowest f (1)');
    await rowsOf(play, 'OPEN').toContain('123/456/78_new 1 0 1');
    await play.page.reload();
    await play.shows('.sentence').toContain('Take 123/456/7_8 from OPEN');
  });

  it('solves a puzzle that is typed in, and says when none of its moves can', async () => {
    const play = await open();
    await play.press('8-puzzle');
    await play.control('Board').fill('');
    await play.control('Board').pressSequentially('1, 2, 3, 4, 5, 6, 0, 7');
    await play.shows('aside').toContain('Type each of 1 to 8 once');
    await play.figure('Moves').toBe('20');
    await play.control('Board').pressSequentially(', 8');
    await play.figure('Moves').toBe('2');
    expect(await play.control('Board').inputValue()).toBe('1, 2, 3, 4, 5, 6, 0, 7, 8');
    await play.control('Board').fill('213/456/78_');
    await play.shows('.sentence').toMatch(/^No moves turn .* the board has 1 \(odd\) and the goal 0 \(even\)/);
  });
});

describe.skipIf(!chromiumPath)('Compare', () => {
  it('plays two searches in step, with the cost, expansions and time of each', async () => {
    const play = await open();
    await play.press('Compare');
    await play.figure('Cost').toBe(`${MARSH_COST} | ${MARSH_COST}`);
    await play.figure('Time').toMatch(/^[\d.]+ [µm]?s \| [\d.]+ [µm]?s$/);
    const [astar, dijkstra] = await play.numbers('Expanded');
    expect(astar).toBeLessThan(dijkstra / 2);
    await play.shows('.sentence').toMatch(/^A\* expands \d+% as many nodes as Dijkstra, and their paths cost the same/);
    await play.control('Step').fill('100');
    await play.shows('hgroup p').toBe('Search A · at step 100 | Search B · at step 100');
    await play.control('Step').fill('600');
    await play.shows('hgroup p').toBe('Search A · finished | Search B · at step 600');
    await play.control('Search B').getByLabel('Algorithm').selectOption('greedy');
    await play.shows('.sentence').toMatch(/^Greedy best-first expands .*, but its path costs [\d.]+ more/);
  });
});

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
    await play.shows('[aria-label=Directions]').toMatch(/within \d+ min, .*Arrive at stop 1/);
    await play.press('Clear stops');
    await play.shows('.directions li').not.toMatch(/stop 1/);
  });

  it('shows a street name as text', async () => {
    const play = await open();
    const street = {
      type: 'Feature',
      properties: { name: '<b>Lane</b>' },
      geometry: {
        type: 'LineString',
        coordinates: [
          [0, 0],
          [0.01, 0.01],
        ],
      },
    };
    await play.drop(['lane.geojson', JSON.stringify(street)]);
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
});
