import { describe, expect, it } from 'vitest';
import { LIGHT } from '../../playground/src/canvas/palette.js';
import { COLOURS } from '../../src/render/index.js';
import { tmx, tmxLayer } from '../formats/support.js';
import { pixelsOf } from '../render/pixels.js';
import { chromiumPath } from '../support/browser.js';
import { usePlayground } from './playground.js';

const open = usePlayground();
const HALL = '...........\nS.........G\n...........';
const hall = { width: 11, height: 3 };
const STAIRS = tmx(`${tmxLayer('Walls', [0, 1, 0, 0, 1, 0])}<objectgroup>
  <object id="1" name="Start" x="8" y="8">
    <properties><property name="up" type="object" value="2"/></properties>
  </object>
  <object id="2" x="40" y="8"/><object id="3" name="Goal" x="40" y="24"/>
</objectgroup>`);

async function openHall(options?) {
  const play = await open({ reducedMotion: 'reduce', ...options });
  await play.openMap(HALL);
  await play.control('Shade what it explored').uncheck();
  await play.press('Portal');
  return play;
}

describe.skipIf(!chromiumPath)('portals and wrap', () => {
  it('are made by clicks or a drag, drawn with no line across the map, and undone', async () => {
    const play = await openHall();
    await play.click(play.at(hall, 2, 1));
    await play.shows('.tool-step').toContain('Now click the exit');
    await play.click(play.at(hall, 8, 1));
    await play.figure('Cost').toBe('5');
    await play.colourAt(play.at(hall, 1, 1)).toBe(LIGHT.path);
    await play.colourAt(play.at(hall, 5, 1)).toBe(LIGHT.ground);
    await play.colourAt(play.at(hall, 8.16, 1)).toBe(LIGHT.portal);
    await play.shows('.cell-readout').toContain('portal to (2, 1) for 1');
    await play.click(play.at(hall, 8, 1));
    await play.figure('Cost').toBe('10');

    await play.control('Two-way').uncheck();
    await play.control('Cost').fill('0');
    await play.drag(play.at(hall, 9, 1), play.at(hall, 1, 1));
    await play.shows('.cell-readout').toContain('portal from (9, 1) for 0');
    await play.drag(play.at(hall, 3, 1), play.at(hall, 7, 1));
    await play.figure('Cost').toBe('6');
    await play.control('Wrap left and right').check();
    await play.figure('Cost').toBe('1');
    await play.colourAt(play.at(hall, -0.4, 1)).toBe(LIGHT.path);
    await play.colourAt(play.at(hall, 5, 1)).toBe(LIGHT.ground);

    await play.page.setViewportSize({ width: 800, height: 600 });
    await play.colourAt(play.at(hall, 10.4, 1)).toBe(LIGHT.path);
    for (const cost of ['6', '10', '10', '5']) {
      await play.press('Undo');
      await play.figure('Cost').toBe(cost);
    }
    await play.press('Clear this map');
    await play.figure('Cost').toBe('10');
  });

  it('are made by keys', async () => {
    const play = await openHall();
    await play.page.locator('canvas').focus();
    const keys = ['Enter', 'Escape', 'ArrowRight', 'Enter', ...Array(8).fill('ArrowRight'), 'Enter'];
    for (const key of keys) await play.page.keyboard.press(key);
    await play.figure('Cost').toBe('3');
    await play.page.keyboard.press('Enter');
    await play.figure('Cost').toBe('10');
  });

  it('are made by touch on a phone', async () => {
    const play = await openHall({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
    await play.page.locator('canvas').scrollIntoViewIfNeeded();
    for (const column of [2, 10]) {
      const { x, y } = await play.at(hall, column, 1);
      await play.page.touchscreen.tap(x, y);
    }
    await play.figure('Cost').toBe('3');
    expect(await play.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const isCut = (labels) => labels.some((label) => label.scrollWidth > label.clientWidth);
    expect(await play.page.locator('.toolbar .segments span').evaluateAll(isCut)).toBe(false);

    // Here a mark is larger than its cell, and a tap on its tip must still find it.
    await play.press('Floors');
    await play.figure('Cost').toBe('47.9');
    await play.page.locator('canvas').scrollIntoViewIfNeeded();
    const tip = await play.at({ width: 29, height: 8 }, 8, 6.3);
    await play.page.touchscreen.tap(tip.x, tip.y);
    await play.figure('Cost').toBe('∞');
  });

  it('reach the other views, a picture, a trace and a link', async () => {
    const play = await openHall();
    await play.drag(play.at(hall, 2, 1), play.at(hall, 8, 1));
    await play.control('Wrap top and bottom').check();
    await play.press('Compare');
    await play.figure('Cost').toBe('5 | 5');
    await play.press('Step through');
    await play.figure('Cost').toBe('5');
    await play.press('Share');
    await play.shows('dialog').toContain('A text map cannot hold portals or wrap');
    expect(await play.page.getByRole('group', { name: 'Map', exact: true }).getByRole('button').count()).toBe(0);
    expect(pixelsOf((await play.download('Picture', 'PNG')).bytes).colours).toContain(COLOURS.portal);
    expect(String((await play.download('Trace', 'Table')).bytes)).toContain('(8, 1) via portal');

    const other = await open({ url: await play.control('Link to this scene').inputValue() });
    await other.figure('Cost').toBe('5');
    await other.shows('.key li').toContain('Portal | Wraps');
    await other.press('Textbook maze');
    await other.press('Map');
    await other.shows('aside').toContain('Only a grid can wrap or have portals');
    expect(await other.page.getByRole('button', { name: 'Portal' }).isDisabled()).toBe(true);
  });

  it('are read from an editor’s file once the user names the property', async () => {
    const play = await open();
    await play.openMap(STAIRS, 'stairs.tmx');
    await play.figure('Cost').toBe('∞');
    await play.page.getByRole('button', { name: 'Read it another way' }).first().click();
    await play.control('Portal property').fill('down');
    await play.page.keyboard.press('Enter');
    await play.press('up');
    await play.page.locator('dialog').getByRole('button', { name: 'Open', exact: true }).click();
    await play.figure('Cost').toBe('2');
  });
});
