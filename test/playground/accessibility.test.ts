import { AxeBuilder } from '@axe-core/playwright';
import { describe, expect, it } from 'vitest';
import { VIEWS } from '../../playground/src/model/scene.js';
import { chromiumPath } from '../support/browser.js';
import { PHONE, usePlayground } from './playground.js';

const open = usePlayground();

/** What axe-core finds with its default rules, and a page that scrolls sideways. */
async function faultsOf({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > page.viewportSize().width ? [...faults, `The page is ${width} pixels wide`] : faults;
}

describe.skipIf(!chromiumPath).each([
  ['a light desktop', { colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
])('accessibility on %s', (_, screen) => {
  it('has no fault in any view', async () => {
    const play = await open({ ...screen, reducedMotion: 'reduce' });
    const tabs = await play.page.locator('nav button').all();
    expect(tabs).toHaveLength(VIEWS.length);
    for (const [index, tab] of tabs.entries()) {
      await tab.click();
      await play.settled();
      expect.soft(await faultsOf(play), VIEWS[index]).toEqual([]);
    }
  });

  it('has no fault in the dialogs and messages', async () => {
    const play = await open(screen);
    await play.openMap('..#..\n..#.G\nS.#..');
    await play.drop(['bad.txt', 'S..\n.?G']);
    await play.shows('.problem, [role=alert]').toMatch(/not a cell.*No route/);
    expect.soft(await faultsOf(play), 'messages').toEqual([]);
    for (const button of ['Read it another way', 'Share']) {
      await play.press(button);
      await play.page.locator('dialog').waitFor();
      expect.soft(await faultsOf(play), button).toEqual([]);
      await play.keys('Escape');
    }
  });
});
