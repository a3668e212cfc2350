import { describe, expect, it } from 'vitest';
import { findPath } from 'wayfast';
import { NavMesh } from 'wayfast/mesh';
import { Camera } from '../../playground/src/canvas/camera.js';
import { meshCode } from '../../playground/src/model/code.js';
import { firstScene } from '../../playground/src/model/examples.js';
import { EXAMPLE_LEVEL, FLOOR, FLOOR_SIZE } from '../../playground/src/model/mesh-level.js';
import { sightingsOf, wayBack } from '../../playground/src/model/mesh-search.js';
import { readScene, writeLink, writeScene } from '../../playground/src/model/scene-file.js';
import { chromiumPath } from '../support/browser.js';
import { usePlayground } from './playground.js';

const open = usePlayground();
const ENDS = [
  { x: 10, y: 20 },
  { x: 50, y: 20 },
];
const BARE = { scene: { ...firstScene(), mesh: { obstacles: [], ends: ENDS, radius: 0 } }, view: 'mesh' };

async function at({ page }, x, y) {
  const box = await page.locator('canvas').boundingBox();
  const point = new Camera(FLOOR_SIZE, 200).viewport(box).toScreen({ x, y });
  return { x: box.x + point.x, y: box.y + point.y };
}

it.each([0, 0.8, 2])('plays a search with the radius %d to the path that it finds', (radius) => {
  const mesh = NavMesh.fromPolygons({ walkable: [FLOOR], obstacles: EXAMPLE_LEVEL.obstacles }, { radius });
  const events = [];
  const { path, stats } = findPath(mesh, ...EXAMPLE_LEVEL.ends, { trace: (event) => events.push(event) });
  const { taken } = sightingsOf(events);
  expect(taken).toHaveLength(stats.expanded + 1);
  expect(wayBack(taken.at(-1)).reverse()).toEqual(path);
  for (const [index, { opened, left }] of taken.entries())
    expect([opened <= index, left <= index + 1]).toEqual([true, true]);
});

it('saves the level in a version 2 scene, and refuses a ring of two points', async () => {
  const text = writeScene(BARE);
  expect([JSON.parse(text).version, (await readScene(text, 'It')).scene.mesh]).toEqual([2, BARE.scene.mesh]);
  const damaged = text.replace('"obstacles":[]', `"obstacles":[${JSON.stringify(ENDS)}]`);
  await expect(readScene(damaged, 'It')).rejects.toThrow('mesh.obstacles.0');
});

it('pins the example in a scene of the untouched view', async () => {
  const text = writeScene({ scene: { ...BARE.scene, mesh: undefined }, view: 'mesh' });
  expect((await readScene(text, 'It')).scene.mesh).toEqual(EXAMPLE_LEVEL);
});

it('gives code that finds the same path', () => {
  const body = meshCode(EXAMPLE_LEVEL).text.replace(/^import .*/gm, '');
  const logged = [];
  new Function('findPath', 'NavMesh', 'console', body)(findPath, NavMesh, { log: (cost) => logged.push(cost) });
  expect(logged).toEqual([expect.closeTo(59.46, 2)]);
});

describe.skipIf(!chromiumPath)('Mesh', () => {
  it('loads only when opened, and follows the pointer, the radius and playback', async () => {
    const play = await open();
    const meshWorkers = () => play.page.workers().filter((worker) => worker.url().includes('mesh'));
    expect(meshWorkers()).toHaveLength(0);
    await play.page.evaluate((hash) => location.assign(hash), writeLink(BARE));
    await play.figure('Cost').toBe('40');
    expect(meshWorkers()).toHaveLength(1);
    await play.drag(at(play, 22, 11), at(play, 38, 41));
    await play.figure('Cost').toBe('46');
    await play.press('Move');
    await play.drag(at(play, 30, 30), at(play, 30, 24));
    await play.figure('Cost').toBe('52.88');
    await play.control('Radius').fill('3');
    await play.shows('.problem').toMatch(/wide enough/);
    await play.press('Undo');
    await play.press('To the beginning');
    await play.press('Step forward');
    await play.shows('.sentence').toBe('Look out from the start.');
    await play.drag(at(play, 50, 20), at(play, 15, 20));
    await play.figure('Cost').toBe('5');
    await play.page.reload();
    await play.figure('Cost').toBe('5');
  });

  it('undoes in one step the carrying of an obstacle with Shift held', async () => {
    const play = await open({ hash: writeLink(BARE) });
    await play.drag(at(play, 22, 11), at(play, 38, 41));
    await play.figure('Cost').toBe('46');
    await play.page.mouse.move(...Object.values(await at(play, 30, 20)));
    await play.control('Mesh').focus();
    await play.page.keyboard.down('Shift');
    await play.keys(Array(3).fill('ArrowUp'));
    await play.page.keyboard.up('Shift');
    await play.keys('Shift+ArrowUp', 'Control+z');
    await play.figure('Cost').toBe('49.94');
    await play.keys('Control+z');
    await play.figure('Cost').toBe('46');
  });

  it('works by touch and by keys on a phone', async () => {
    const play = await open({
      hash: writeLink(BARE),
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      isMobile: true,
    });
    const { touchscreen, keyboard } = play.page;
    const keys = async (...all) => {
      for (const key of all.flat()) await keyboard.press(key);
    };
    await play.press('Polygon');
    for (const [x, y] of [
      [30, 5],
      [20, 39],
      [40, 39],
      [30, 5],
    ]) {
      const point = await at(play, x, y);
      await touchscreen.tap(point.x, point.y);
    }
    await play.figure('Cost').toSatisfy((cost) => Math.abs(cost - 50) < 0.5);
    await play.press('Box');
    await play.control('Mesh').focus();
    await keys(Array(9).fill('ArrowDown'), 'Delete');
    await play.figure('Cost').toBe('40');
    await keys('s', 'ArrowRight', 'ArrowUp', 'Enter', 'ArrowRight', Array(4).fill('ArrowDown'), 'Enter');
    await keys('Shift+ArrowDown', 'ArrowRight', Array(4).fill('ArrowUp'), 'g');
    await play.figure('Cost').toBe('3');
    await play.shows('.readout hgroup p').toMatch(/^1 obstacle /);
    expect(await play.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
