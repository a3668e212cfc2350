import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { decode, encode } from 'fast-png';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findPath } from 'wayfast';
import { readMap } from 'wayfast/formats';
import { LIGHT } from '../../playground/src/canvas/palette.js';
import { scratch } from '../cli/run.js';
import { chromiumPath, eventually } from '../support/browser.js';
import { root, Scratch } from '../support/project.js';
import { hasSharedData, sharedPath } from '../support/shared-data.js';
import { fixture, MARSH, MARSH_COST, serve, usePlayground } from './playground.js';

const open = usePlayground();
const project = new Scratch().link();

const TILESET = `<tileset name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
  <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>`;

function tiled(tileset: string, layer = 'Rocks') {
  return `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">${tileset}
    <layer name="${layer}" width="3" height="2"><data encoding="csv">0,2,0,0,0,0</data></layer>
    <objectgroup name="Things"><object name="start" x="4" y="4"/><object name="goal" x="20" y="4"/>
    <object name="well" x="4" y="12"/></objectgroup></map>`;
}
const WITH_TILESET = tiled('<tileset firstgid="1" source="art/tiles.tsx"/>');

const LONG_NAME = 'Everything_that_the_player_cannot_walk_through_in_winter';

/** Each level is a cell wider than the one before. The nth layer fills the cell (n, 0). */
function ldtk(levels: string[], layers: string[]) {
  const layersOf = (width) =>
    layers.map((name, place) => ({
      __identifier: name,
      __type: 'IntGrid',
      __cWid: width,
      __cHei: 2,
      __gridSize: 8,
      layerDefUid: place,
      intGridCsv: Array.from({ length: 2 * width }, (_, cell) => Number(cell === place)),
    }));
  return JSON.stringify({
    jsonVersion: '1.5.3',
    defs: { layers: layers.map((identifier, uid) => ({ identifier, uid, intGridValues: [{ value: 1 }] })) },
    levels: levels.map((identifier, place) => ({ identifier, layerInstances: layersOf(place + 3) })),
  });
}

describe.skipIf(!chromiumPath)('opening files', () => {
  it('says what it inferred, and opens the formats whose decoders load late', async () => {
    const play = await open();
    const pick = async (...names: string[]) => {
      const choosing = play.page.waitForEvent('filechooser');
      await play.press('Open');
      await (await choosing).setFiles(names.map((name) => fixture(`brought/${name}`)));
    };
    await pick('course-maze.txt');
    await play.shows('.notice p').toMatch(/"A" as the start; "B" as a goal/);
    await play.figure('Cost').toBe('14');
    await pick('maze.jpg');
    await play.figure('Cost').toBe('130');
    await pick('lab.pgm', 'lab.yaml');
    await play.shows('.notice p').toMatch(/^Free cells were read as open/);
    await pick('weights.dot');
    await play.shows('.notice p').toMatch(/"weight" is the cost/);
  });

  it('opens a file from the picker, a picture, and a map with its tileset', async () => {
    const play = await open();
    const choosing = play.page.waitForEvent('filechooser');
    await play.press('Open');
    await (await choosing).setFiles(fixture('textbook-maze.txt'));
    await play.shows('hgroup').toBe('textbook-maze.txt4 × 4 maze · A*');
    await play.figure('Cost').toBe('8');

    const data = Uint8Array.from('010010010010', (white) => white * 255);
    await play.drop(['maze.png', encode({ width: 3, height: 4, channels: 1, data })]);
    await play.figure('Cost').toBe('3');

    await play.drop(['tiles.tsx', TILESET], ['level.tmx', WITH_TILESET]);
    await play.title().toBe('level.tmx');
    await play.figure('Cost').toBe('4');
    await play.control('Goal').selectOption({ label: 'well' });
    await play.figure('Cost').toBe('1');
  });

  it('asks for what a reader is missing or cannot tell', async () => {
    const play = await open();
    await play.drop(['level.tmx', WITH_TILESET]);
    await play.shows('dialog .message').toContain('“art/tiles.tsx” is missing. Drop it here');
    await play.figure('Cost').toBe(MARSH_COST);
    await play.drop(['tiles.tsx', TILESET]);
    await play.figure('Cost').toBe('4');

    await play.drop(['plain.tmx', tiled('<tileset firstgid="1" name="t" tilecount="2"/>', '&lt;b&gt;Rocks')]);
    await play.press('<b>Rocks');
    await play.page.locator('dialog').getByRole('button', { name: 'Open' }).click();
    await play.title().toBe('plain.tmx');
    await play.figure('Cost').toBe('4');

    await play.drop(['three.csv', '1,2,5\n2,1,5']);
    await play.shows('dialog .message').toContain('Say which with “Three columns”');
    await play.control('Three columns').selectOption('edges');
    await play.page.locator('dialog').getByRole('button', { name: 'Open' }).click();
    await play.figure('Cost').toBe('5');

    await play.drop(['sheet.csv', 'S,7,0,E\n0,0,0,0']);
    await play.control('Costs').fill('7=nothing');
    await play.page.keyboard.press('Enter');
    await play.shows('dialog [role=alert]').toContain('costs above 0');
    await play.control('Costs').fill('7=1.5');
    await play.page.keyboard.press('Enter');
    await play.figure('Cost').toBe('3.5');
    await play.press('Read it another way');
    await play.control('Costs').fill('7=wall');
    await play.page.keyboard.press('Enter');
    await play.figure('Cost').toBe('5');
  });

  it('offers the dialog for a character that is no cell, and warns of a choice that leaves no map', async () => {
    const play = await open();
    await play.drop(['level.txt', 'S?G\n...']);
    await play.press('Read it another way');
    await play.control('Open values').fill('?');
    await play.keys('Enter');
    await play.shows('[role=alert]').toBe('Read this way, level.txt has no walls or terrain at all.');
    await play.press('Read it another way');
    await play.control('Open values').fill('');
    await play.control('Wall values').fill('?');
    await play.keys('Enter');
    await play.figure('Cost').toBe('4');
    await play.shows('[role=alert]').toBe('');
  });

  it('reads a square table of costs as an adjacency matrix when asked', async () => {
    const play = await open();
    await play.openMap('1,7,2,9\n6,1,3,1\n2,4,1,5\n8,1,5,1', 'square.csv');
    await play.press('Read it another way');
    await play.control('Format').selectOption('adjacency');
    await play.page.locator('dialog').getByRole('button', { name: 'Open' }).click();
    await play.shows('hgroup p').toMatch(/^Graph/);
  });

  it('opens another map that is dropped on a question, and on the Share dialog', async () => {
    const play = await open();
    await play.drop(['level.tmx', WITH_TILESET]);
    await play.shows('dialog .message').toContain('is missing');
    await play.openMap('S.G');
    await play.shows('dialog').toBe('');
    await play.press('Share');
    await play.openMap('S..G', 'other.txt');
    await play.shows('dialog').toBe('');
  });

  it.skipIf(!hasSharedData)('offers an LDtk project’s values and levels by name, after its note has gone', async () => {
    const play = await open();
    const path = sharedPath('ldtk/Typical_2D_platformer_example.ldtk');
    const confirm = () => play.page.locator('dialog').getByRole('button', { name: 'Open' }).click();
    await play.drop(path);
    await play.press('dirt');
    await play.press('stone');
    expect(await play.control('Wall values').inputValue()).toBe('dirt, stone');
    await confirm();
    for (const level of ['Top', 'Bottom']) {
      await play.press('Dismiss');
      await play.press('Read it another way');
      await play.press(level);
      await confirm();
      const { map } = readMap(readFileSync(path), { level, walls: ['dirt', 'stone'] });
      await play.shows('hgroup p').toContain(`${map.width} × ${map.height} grid`);
      await play.shows('dialog').toBe('');
    }
  });

  it('offers all 30 levels of an LDtk project, and a layer with a long name', async () => {
    const play = await open();
    const confirm = () => play.page.locator('dialog').getByRole('button', { name: 'Open' }).click();
    const levels = Array.from({ length: 30 }, (_, level) => `Level_${level}`);
    await play.drop(['world.ldtk', ldtk(levels, ['Ferns', LONG_NAME])]);
    await play.shows('dialog .message').toContain('Choose “Wall layers”');
    await play.shows('dialog .suggestions button').toContain([...levels, 'Ferns', LONG_NAME].join(' | '));
    await play.press('Level_29');
    await play.press(LONG_NAME);
    await confirm();
    await play.shows('hgroup p').toContain('32 × 2 grid');
    await play.colourAt(play.at({ width: 32, height: 2 }, 1, 0)).toBe(LIGHT.wall);

    await play.press('Read it another way');
    await play.shows('dialog .suggestions button').toContain(levels.join(' | '));
    await play.control('Level').fill('Cellar');
    await confirm();
    await play.shows('dialog [role=alert]').toBe('world.ldtk: there is no level “Cellar”. Choose another “Level”.');
    await play.press('Level_24');
    await confirm();
    await play.shows('hgroup p').toContain('27 × 2 grid');
  });

  it('offers a Tiled layer whose long name holds commas and quotes', async () => {
    const play = await open();
    const name = 'Rocks, "boulders" and --walls (the option walls) of the far north';
    await play.drop(['plain.tmx', tiled('<tileset firstgid="1" name="t"/>', name.replaceAll('"', '&quot;'))]);
    await play.press(name);
    await play.page.locator('dialog').getByRole('button', { name: 'Open' }).click();
    await play.figure('Cost').toBe('4');
  });

  it('says how a graph was read, reads it another way, and gives code that reads it so too', async () => {
    const play = await open();
    const edges = 'from,to,cost\na,b,9\nb,a,2';
    await play.drop(['edges.csv', edges]);
    await play.shows('.notice').toContain('Each edge runs one way. For both ways, use “Edges run both ways”.');
    await play.figure('Cost').toBe('9');
    await play.press('Read it another way');
    await play.control('Edges run both ways').check();
    await play.page.locator('dialog').getByRole('button', { name: 'Open' }).click();
    await play.figure('Cost').toBe('2');
    await play.press('Share');
    project.write('edges.csv', edges);
    project.write('graph.js', await play.page.getByRole('textbox', { name: 'Code' }).inputValue());
    expect(await project.run('node graph.js')).toMatch(/^2 /);
  });

  it('shows a reader’s message as text, and leaves the scene as it was', async () => {
    const play = await open();
    const name = '<img src=x onerror=alert(1)>.txt';
    await play.drop([name, 'S..\n.?G']);
    await play.shows('[role=alert]').toContain(`${name}, line 2, column 2`);
    await play.drop(['new.scene.json', '{ "format": "wayfast-scene", "version": 3 }']);
    await play.shows('[role=alert]').toContain('is a version 3 scene');
    await play.page.evaluate(() => location.assign('#scene=eJwLSS0uAQ'));
    await play.shows('[role=alert]').toContain('The link is damaged or cut short');
    await play.figure('Cost').toBe(MARSH_COST);
    expect(await play.control('Undo').isDisabled()).toBe(true);
    await play.openMap('S.G', name);
    expect(await play.page.locator('main img').count()).toBe(0);

    await play.page.evaluate(() => location.assign('#scene=eJwLSS0uAQ'));
    await play.shows('[role=alert]').toContain('The link is damaged');
    await play.page.evaluate(
      (link) => location.assign(link),
      readFileSync(fixture('release-1/scenes/v1-maze.link.txt'), 'utf8'),
    );
    await play.figure('Step').toBe('6 / 9');
    await play.shows('[role=alert]').toBe('');
  });

  it.skipIf(!hasSharedData)('follows a drag and scrubs a search on a million cells', async () => {
    const path = sharedPath('movingai/street/Berlin_0_1024.map');
    const play = await open({ url: await serve(path) });
    const { map } = readMap(readFileSync(path));
    await play.page.locator('canvas').focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'g']) await play.page.keyboard.press(key);
    await play.figure('Cost').toBe('3');
    const [x, y] = (await play.page.locator('.cell-readout').textContent()).match(/\d+/g).map(Number);
    await play.hold(play.at(map, x, y), play.at(map, 750, 500));
    await play.figure('Expanded').toBe('–');
    await play.page.mouse.up();
    await play.figure('Expanded').toMatch(/\d,\d{3}/);
    const [toX, toY] = (await play.page.locator('.cell-readout').textContent()).match(/\d+/g).map(Number);
    const { cost } = findPath(map, { x, y: y - 3 }, { x: toX, y: toY }, { diagonal: 'no-obstacles' });
    expect((await play.numbers('Cost'))[0]).toBeCloseTo(cost, 1);

    await play.control('Algorithm').selectOption('dijkstra');
    await play.press('Step through');
    await play.figure('Step').toMatch(/^0 \/ \d{3},\d{3}$/);
    const unexplored = () => play.pixelsOf(LIGHT.ground);
    await eventually(unexplored).toBeGreaterThan(50_000);
    const atFirst = await unexplored();
    await play.press('To the end');
    await eventually(unexplored).toBeLessThan(atFirst - 30_000);
    await play.press('To the beginning');
    await eventually(unexplored).toBe(atFirst);
  });
});

describe.skipIf(!chromiumPath)('sharing', () => {
  it('saves the map, pictures, the trace and the scene', async () => {
    const play = await open();
    await play.openMap('S.#.\n.3..\n...G');
    await play.press('Share');
    const text = await play.download('Map', 'Text');
    expect([text.name, String(text.bytes)]).toEqual(['level.txt', 'S.#.\n.3..\n...G\n']);
    expect(decode((await play.download('Picture', 'PNG')).bytes).width).toBeGreaterThan(200);
    expect(String((await play.download('Picture', 'SVG')).bytes)).toContain('#e8590c');
    const steps = JSON.parse((await play.download('Trace', 'JSON')).bytes);
    expect([steps[0], steps.at(-1)]).toMatchObject([
      { node: { x: 0, y: 0 }, h: 5 },
      { node: { x: 3, y: 2 }, g: 5 },
    ]);
    const scene = await play.download('Everything', 'Scene file');
    await play.press('Close');
    await play.press('Hexagons');
    await play.drop([scene.name, scene.bytes]);
    await play.title().toBe('level.txt');
    await play.figure('Cost').toBe('5');
  });

  it('offers only the formats that hold the map, and saves it with an end on terrain', async () => {
    const play = await open();
    const formats = () => play.shows('dialog fieldset[aria-label=Map] button');
    await play.openMap('S3.G');
    await play.drag(play.at({ width: 4, height: 1 }, 0, 0), play.at({ width: 4, height: 1 }, 1, 0));
    await play.figure('Cost').toBe('2');
    await play.press('Share');
    await formats().toBe('Text');
    await play.shows('dialog fieldset[aria-label=Map] p').toContain('Text leaves out the start on terrain at (1, 0).');
    expect(String((await play.download('Map', 'Text')).bytes)).toBe('.3.G\n');
    for (const [name, text, offered] of [
      ['walls.txt', 'S#G', 'Text | Moving AI'],
      ['halves.csv', 'S,0.5,2,G', ''],
    ]) {
      await play.openMap(text, name);
      await play.press('Share');
      await play.control('Link to this scene').waitFor();
      await formats().toBe(offered);
    }
  });

  it('copies a link that restores the scene elsewhere, and code that gives the same cost', async () => {
    const play = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
    const copied = async (label) => {
      await play.press(label);
      await play.page.getByRole('button', { name: 'Copied' }).waitFor();
      return play.page.evaluate(() => navigator.clipboard.readText());
    };
    await play.control('Diagonals').selectOption('never');
    await play.click(play.at(MARSH, 5, 15));
    await play.press('Step through');
    await play.settled();
    await play.control('Step').fill('12');
    const [cost] = await play.numbers('Cost');
    await play.press('Share');
    const other = await open({ url: await copied('Copy link') });
    await other.figure('Cost').toBe(String(cost));
    await other.figure('Step').toMatch(/^12 \//);
    await other.colourAt(other.at(MARSH, 5, 15)).toBe(LIGHT.wall);
    project.write('copied.js', await copied('Copy code'));
    expect(Number.parseFloat(await project.run('node copied.js'))).toBe(cost);
  });

  it('gives code that runs for the game and the roads', async () => {
    const play = await open({ reducedMotion: 'reduce' });
    for (const [view, kind, label, file, output] of [
      ['Game', 'Map', 'Text', 'map.txt', /milliseconds/],
      ['Roads', 'Town', 'GeoJSON', 'town.geojson', /^53\d\d\.\d+ 3\d\d\./],
    ]) {
      await play.press(view);
      await play.settled();
      await play.press('Share');
      project.write(file, String((await play.download(kind, label)).bytes));
      project.write('view.js', await play.page.getByRole('textbox', { name: 'Code' }).inputValue());
      expect(await project.run('node view.js')).toMatch(output);
      expect(decode((await play.download('Picture', 'PNG')).bytes).width).toBeGreaterThan(700);
      await play.press('Close');
    }
  });

  it('loses nothing to a reload, and sets aside a kept scene that it cannot read', async () => {
    const play = await open();
    await play.openMap('S.G\n...');
    await play.click(play.at({ width: 3, height: 2 }, 1, 0));
    await play.control('Shade what it explored').uncheck();
    await play.page.reload();
    await play.figure('Cost').toBe('4');
    expect(await play.control('Shade what it explored').isChecked()).toBe(false);

    const newer = '{"format":"wayfast-scene","version":7}';
    await play.page.evaluate((text) => sessionStorage.setItem('wayfast.scene', text), newer);
    await play.page.reload();
    await play.shows('[role=alert]').toContain('is a version 7 scene');
    expect(await play.page.evaluate(() => localStorage.getItem('wayfast.unread-scene'))).toBe(newer);
  });

  it('keeps the scenes that links replace, across a reload', async () => {
    const play = await open();
    const url = play.page.url();
    const follow = async (name) => {
      await play.page.goto('about:blank');
      await play.page.goto(url + readFileSync(fixture(`release-1/scenes/${name}.link.txt`), 'utf8').trim());
    };
    await play.openMap('S...G', 'mine.txt');
    await follow('v1-maze');
    await play.shows('.notice p').toContain('The link replaced your scene, “mine.txt”.');
    await play.press('Bring it back');
    await play.title().toBe('mine.txt');

    await follow('v1-maze');
    await play.figure('Step').toBe('6 / 9');
    await follow('v1-maze');
    await play.figure('Step').toBe('6 / 9');
    await play.shows('.notice').toBe('');
    await play.page.reload();
    await play.press('Map');
    await play.press('mine.txt');
    await play.figure('Cost').toBe('4');
  });

  it('follows a link when the browser’s database is switched off, and says how to go back', async () => {
    const play = await open();
    await play.page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await play.openMap('S...G', 'mine.txt');
    await play.page.reload();
    await play.settled();
    await play.page.goto(play.page.url() + readFileSync(fixture('release-1/scenes/v1-maze.link.txt'), 'utf8').trim());
    await play.shows('.notice p').toContain('the browser could not keep it. Undo brings it back.');
    await play.keys('Control+z');
    await play.title().toBe('mine.txt');
  });

  it('warns when the browser cannot keep the scene', async () => {
    const play = await open();
    await play.page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          sessionStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {}
      }
    });
    await play.press('Hexagons');
    await play.shows('[role=alert]').toContain('a reload would lose this scene');
  });
});

describe.skipIf(!chromiumPath)('where it is served from', () => {
  it('opens on the file given to wayfast play, and keeps edits to it across a reload', async () => {
    const path = scratch({ 'level.tmx': WITH_TILESET.replace('art/', ''), 'tiles.tsx': TILESET });
    const play = await open({ url: await serve(path('level.tmx')) });
    await play.figure('Cost').toBe('4');
    await play.click(play.at({ width: 3, height: 2 }, 1, 0));
    await play.page.reload();
    await play.figure('Cost').toBe('2');

    writeFileSync(path('sheet.csv'), 'S,7,E\n0,0,0');
    await play.page.goto(await serve(path('sheet.csv'), '--tile-costs', '7=wall', '--layout', 'pointy-odd'));
    await play.shows('hgroup p').toContain('hexagons');
    await play.figure('Cost').toBe('3');
  });

  it('works as a static site in a folder of any server', async () => {
    const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
    const server = createServer(({ url }, response) => {
      if (!url.startsWith('/some/folder/')) return void response.writeHead(404).end();
      const file = join(root, 'dist/playground', url.slice('/some/folder/'.length) || 'index.html');
      response.writeHead(200, { 'Content-Type': types[extname(file)] ?? 'text/plain' }).end(readFileSync(file));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const play = await open({ url: `http://127.0.0.1:${server.address().port}/some/folder/` });
    await play.figure('Cost').toBe(MARSH_COST);
    await play.openMap('S..G');
    await eventually(() => play.numbers('Cost')).toEqual([3]);
  });
});
