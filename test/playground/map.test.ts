import { describe, expect, it } from 'vitest';
import { findPath, Grid, generateCave } from 'wayfast';
import { DARK, LIGHT } from '../../playground/src/canvas/palette.js';
import { mix } from '../../src/render/index.js';
import { chromiumPath, eventually } from '../support/browser.js';
import { MARSH, MARSH_COST, usePlayground } from './playground.js';

const open = usePlayground();
const ROOM = '.......\nS.....G\n.......';
const room = { width: 7, height: 3 };

describe.skipIf(!chromiumPath)('the Map view', () => {
  it('opens on a solved example, in either theme', async () => {
    const play = await open({ colorScheme: 'dark' });
    await play.figure('Cost').toBe(MARSH_COST);
    await play.colourAt(play.at(MARSH, 12, 8)).toBe(DARK.wall);
    await play.press('Use the light theme');
    await play.colourAt(play.at(MARSH, 12, 8)).toBe(LIGHT.wall);
    await play.colourAt(play.at(MARSH, 10, 16)).toBe(LIGHT.path);
    await play.page.reload();
    await play.settled();
    await play.colourAt(play.at(MARSH, 12, 8)).toBe(LIGHT.wall);
  });

  it('paints walls and terrain, and undoes and redoes each stroke whole', async () => {
    const play = await open();
    await play.openMap(ROOM);
    await play.figure('Cost').toBe('6');
    await play.drag(play.at(room, 3, 0), play.at(room, 3, 1));
    await play.figure('Cost').toBe('8');
    await play.colourAt(play.at(room, 3, 0)).toBe(LIGHT.wall);
    await play.click(play.at(room, 3, 2));
    await play.figure('Cost').toBe('∞');
    await play.shows('.problem').toContain('No route');
    await play.press('Terrain');
    await play.control('Cost').fill('4');
    await play.click(play.at(room, 3, 2));
    await play.figure('Cost').toBe('11');
    await play.press('Erase');
    await play.click(play.at(room, 3, 1));
    await play.figure('Cost').toBe('6');
    for (const cost of ['11', '∞', '8', '6']) {
      await play.page.keyboard.press('Control+z');
      await play.figure('Cost').toBe(cost);
    }
    await play.press('Redo');
    await play.figure('Cost').toBe('8');
    await play.press('Clear this map');
    await play.figure('Cost').toBe('6');
  });

  it('goes to the view where an undone or redone change can be seen', async () => {
    const play = await open({ reducedMotion: 'reduce' });
    await play.openMap(ROOM);
    await play.click(play.at(room, 3, 1));
    await play.press('Game');
    await play.press('Shut all');
    await play.press('8-puzzle');
    await play.page.keyboard.press('Control+z');
    await play.figure('Doors').toBe('3 of 17 shut.');
    await play.page.keyboard.press('Control+z');
    await play.figure('Cost').toBe('6');
    await play.press('Compare');
    await play.page.keyboard.press('Control+Shift+z');
    await play.figure('Cost').toBe('8 | 8');
  });

  it('draws expensive terrain that an undo brings back, and drops the notes of a file that is undone', async () => {
    const play = await open();
    const sheet = { width: 4, height: 2 };
    await play.openMap('1,1,1,1\n500,1,1,1', 'sheet.csv');
    await play.control('Shade what it explored').uncheck();
    await play.press('Erase');
    await play.click(play.at(sheet, 0, 1));
    await play.press('8-puzzle');
    await play.press('Map');
    await play.press('Undo');
    await play.colourAt(play.at(sheet, -0.3, 1.3)).toBe(mix(LIGHT.ground, LIGHT.expensiveGround, 0.8));

    await play.openMap('...');
    await play.shows('.notice').toContain('does not mark both ends');
    await play.press('Undo');
    await play.shows('.notice').toBe('');
  });

  it('follows an end while it is dragged, and takes the cheapest of several goals', async () => {
    const play = await open();
    await play.openMap(ROOM);
    await play.hold(play.at(room, 0, 1), play.at(room, 2, 1));
    await play.figure('Cost').toBe('4');
    await play.page.mouse.up();
    await play.drag(play.at(room, 6, 1), play.at(room, 6, 0));
    await play.figure('Cost').toBe('5');
    await play.press('Goals');
    await play.click(play.at(room, 1, 2));
    await play.figure('Cost').toBe('2');
    await play.click(play.at(room, 1, 2));
    await play.figure('Cost').toBe('5');
  });

  it('passes each choice to the library, and shows its refusals', async () => {
    const text = 'S.......\n........\n####.#..\n........\n.G......\n........';
    const play = await open();
    await play.control('Weight').fill('5');
    await eventually(async () => (await play.numbers('Cost'))[0]).toBeGreaterThan(Number(MARSH_COST));
    await play.press('Undo');
    await play.figure('Cost').toBe(MARSH_COST);
    await play.openMap(text);
    const agreesWith = async (options) => {
      const { cost } = findPath(Grid.fromText(text), { x: 0, y: 0 }, { x: 1, y: 4 }, options);
      await play.figure('Cost').toBe(String(Number(cost.toFixed(2))));
      await play.settled();
      return (await play.numbers('Expanded'))[0];
    };
    const informed = await agreesWith({});
    await play.control('Heuristic').selectOption('zero');
    expect(await agreesWith({})).toBeGreaterThan(informed);
    await play.control('Heuristic').selectOption('default');
    await play.control('Algorithm').selectOption('dijkstra');
    expect(await play.control('Weight').isDisabled()).toBe(true);
    await play.control('Diagonals').selectOption('always');
    await agreesWith({ diagonal: 'always' });
    await play.control('Unit size').fill('2');
    await agreesWith({ diagonal: 'always', size: 2 });

    await play.openMap('S....\n.....\n....G', 'open.txt');
    await play.control('Smooth the path').check();
    await play.colourAt(play.at({ width: 5, height: 3 }, 1, 0.5)).toBe(LIGHT.path);
    await play.press('Hexagons');
    await play.control('Algorithm').selectOption('jps');
    await play.shows('.problem').toBe('Jump point search cannot honour the layout pointy-odd. Use Automatic.');
  });

  it('generates caves, rooms and mazes that are solved', async () => {
    const play = await open();
    await play.press('Generate');
    await play.title().toMatch(/^Cave, seed \d+$/);
    const seed = Number(/\d+/.exec(await play.page.locator('.readout h2').textContent()));
    const { map, start, goal } = generateCave(64, 40, { seed });
    const { cost } = findPath(map, start, goal, { diagonal: 'no-obstacles' });
    await play.figure('Cost').toBe(String(Number(cost.toFixed(2))));
    for (const [kind, name] of Object.entries({ rooms: 'Rooms', wilson: 'Maze' })) {
      await play.control('Kind').selectOption(kind);
      await play.press('Generate');
      await play.title().toContain(name);
      await play.figure('Cost').toMatch(/^[\d.]+$/);
    }
  });

  it('edits a maze as walls and a hex map as hexagons', async () => {
    const play = await open();
    const maze = { width: 4, height: 4 };
    await play.press('Textbook maze');
    await play.figure('Cost').toBe('8');
    await play.colourAt(play.at(maze, 2.5, 0)).toBe(LIGHT.wall);
    await play.click(play.at(maze, 2.45, 0));
    await play.figure('Cost').toBe('6');
    await play.drag(play.at(maze, 2.48, 0), play.at(maze, 2.48, 3));
    await play.figure('Cost').toBe('∞');

    const hexagons = { width: 22, height: 16, layout: 'pointy-odd' };
    await play.press('Hexagons');
    await play.figure('Cost').toBe('22');
    for (const [x, y] of [
      [2, 7],
      [4, 7],
      [3, 8],
      [4, 8],
    ])
      await play.click(play.at(hexagons, x, y));
    await play.figure('Cost').toBe('∞');
  });

  it('pans and zooms about the pointer', async () => {
    const play = await open();
    const { mouse } = play.page;
    const [here, there] = [await play.at(MARSH, 8, 5), await play.at(MARSH, 12, 5)];
    const cellUnder = async ({ x, y }) => {
      await mouse.move(x, y);
      return (await play.page.locator('.cell-readout').textContent()).split(' · ')[0];
    };
    expect(await cellUnder(here)).toBe('(8, 5)');
    await mouse.wheel(0, -350);
    await eventually(() => cellUnder(there)).toBe('(10, 5)');
    expect(await cellUnder(here)).toBe('(8, 5)');
    await play.press('Pan');
    await play.drag(here, there);
    await eventually(() => cellUnder({ ...there, x: there.x + 1 })).toBe('(8, 5)');
    await play.press('Show the whole map');
    expect(await cellUnder(there)).toBe('(12, 5)');
  });

  it('works by keyboard alone', async () => {
    const play = await open();
    await play.openMap(ROOM);
    await play.page.locator('canvas').focus();
    await play.keys('ArrowRight', 's');
    await play.figure('Cost').toBe('5');
    await play.keys('ArrowRight', 'Enter');
    await play.figure('Cost').toBe('7');
    await play.shows('.cell-readout').toBe('(2, 1) · wall');
    await play.keys('ArrowDown', 'g');
    await play.figure('Cost').toBe('2');
  });

  it.each([
    [360, 680],
    [844, 390],
  ])('shows both compared searches whole above the buttons on a phone of %i by %i', async (width, height) => {
    const play = await open({ viewport: { width, height }, hasTouch: true, isMobile: true });
    await play.press('Compare');
    await play.page.locator('.panes').evaluate((panes) => panes.scrollIntoView());
    const buttons = await play.control('Playback').boundingBox();
    expect(buttons.y + buttons.height).toBeLessThanOrEqual(height + 1);
    for (const canvas of await play.page.locator('canvas').all()) {
      const box = await canvas.boundingBox();
      expect([box.y >= 0, box.height > 150, box.y + box.height <= buttons.y]).toEqual([true, true, true]);
    }
  });

  it('shows a step’s sentence above the buttons on a short phone', async () => {
    const play = await open({ viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true });
    await play.press('Step through');
    await play.shows('.sentence').toContain('The search begins');
    const sentence = await play.page.locator('.sentence span').boundingBox();
    expect(sentence.y + sentence.height).toBeLessThan((await play.control('Playback').boundingBox()).y);
  });

  it('keeps the zoom buttons off the map, where they could hide an end', async () => {
    const play = await open({ reducedMotion: 'reduce' });
    for (const view of ['Map', 'Compare', 'Game', 'Roads']) {
      await play.press(view);
      await play.settled();
      const map = await play.page.locator('canvas').last().boundingBox();
      await play.page.getByRole('button', { name: 'Zoom in' }).click({ trial: true });
      expect((await play.page.locator('.zoom').last().boundingBox()).y).toBeGreaterThanOrEqual(map.y + map.height);
    }
  });

  it('leaves the sliders of a tool room to move in a small window', async () => {
    const play = await open({ viewport: { width: 850, height: 600 } });
    await play.press('Terrain');
    for (const name of ['Cost', 'Brush']) expect((await play.control(name).boundingBox()).width).toBeGreaterThan(60);
  });

  it('keeps what it says off the map, and the map still while it says it', async () => {
    const play = await open();
    await play.openMap(ROOM);
    const map = () => play.page.locator('canvas').boundingBox();
    const before = await map();
    await play.drag(play.at(room, 3, 0), play.at(room, 3, 2));
    await play.shows('.problem').toContain('No route');
    expect(await map()).toEqual(before);
    await play.drop(['empty.txt', '']);
    await play.shows('[role=alert]').toContain('empty');
    await play.keys('ArrowLeft');
    const { x, y, width, height } = await map();
    for (const overlay of ['.problem', '.notice', '.keys', '.cell-readout']) {
      const box = await play.page.locator(overlay).boundingBox();
      expect(box.y + box.height <= y || box.y >= y + height || box.x >= x + width, overlay).toBe(true);
    }
  });

  it('draws the route of the search that it shades, and shows terrain through the shading', async () => {
    const play = await open();
    await play.colourAt(play.at(MARSH, 34, 14)).toBe(LIGHT.path);
    await play.colourAt(play.at(MARSH, 33, 15)).not.toBe(LIGHT.path);

    // The first is in CLOSED and the second in OPEN. Terrain is more red than blue, and shading the other way round.
    for (const [x, y] of [
      [17, 14],
      [18, 12],
    ]) {
      const isWarm = (colour) => colour >> 16 > (colour & 0xff) + 40;
      await play.colourAt(play.at(MARSH, x + 0.25, y)).toSatisfy(isWarm);
      await play.colourAt(play.at(MARSH, x + 0.42, y)).not.toSatisfy(isWarm);
    }
  });
});
