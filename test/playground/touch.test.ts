import { describe, it } from 'vitest';
import { LIGHT } from '../../playground/src/canvas/palette.js';
import { chromiumPath, eventually } from '../support/browser.js';
import { MARSH, MARSH_COST, PHONE, usePlayground } from './playground.js';

const open = usePlayground();

function isMapInView(play) {
  return eventually(async () => {
    const { y, height } = await play.page.locator('canvas').boundingBox();
    return y >= 0 && y + height <= play.page.viewportSize().height + 1;
  });
}

describe.skipIf(!chromiumPath)('a finger on a phone', () => {
  it('taps, paints and pinches', async () => {
    const play = await open(PHONE);
    const at = (x, y) => play.at({ width: 7, height: 3 }, x, y);
    await play.openMap('.......\nS.....G\n.......');
    await play.touch([at(3, 1)]);
    await play.figure('Cost').toBe('8');
    await play.touch([at(5, 0)], [at(5, 2)]);
    await play.figure('Cost').toBe('∞');
    await play.press('Undo');

    // The first finger of a pinch lands on the map as a stroke would, and must leave no wall behind.
    await play.touch([at(3, 0)], [at(3, 0), at(3, 2)], [at(3, -1.2), at(3, 3.2)]);
    await play.colourAt(at(3.9, 1)).toBe(LIGHT.wall);
    await play.press('Undo');
    await play.figure('Cost').toBe('6');
  });

  it('drags S from beside it, and paints beside it with a tap that slides', async () => {
    const play = await open(PHONE);
    const at = (x, y) => play.at(MARSH, x, y);
    await play.touch([at(7.4, 11)], [at(7.4, 11.8)]);
    await play.figure('Cost').toBe(MARSH_COST);
    await play.touch([at(6, 12.4)], [at(34, 15.4)]);
    await play.figure('Cost').toBe('3');
    await play.colourAt(at(7, 11)).toBe(LIGHT.wall);
  });

  it.each([
    [360, 740],
    [844, 390],
  ])('is shown a new map on a screen of %i by %i', async (width, height) => {
    const play = await open({ ...PHONE, viewport: { width, height } });
    for (const name of ['Generate', 'Hexagons', 'Clear this map']) {
      const button = play.page.getByRole('button', { name });
      await button.evaluate((element) => element.scrollIntoView());
      await isMapInView(play).toBe(false);
      await button.tap();
      await isMapInView(play).toBe(true);
    }
  });

  it('chooses a route and adds a stop', async () => {
    const play = await open(PHONE);
    const at = (x, y) => play.at({ width: 100, height: 70 }, x, y);
    await play.press('Roads');
    await play.settled();
    await play.touch([at(30, 50)], [at(31, 51)]);
    await play.shows('.sentence').toBe('Now click the goal.');
    await play.touch([at(60, 20)]);
    await play.settled();
    await play.page.evaluate(() => scrollTo(0, 500));
    await play.page.getByRole('button', { name: 'Add a stop' }).tap();
    await isMapInView(play).toBe(true);
    await play.touch([at(60, 50)]);
    await play.shows('.directions li').toContain('Arrive at stop 1');
  });
});
