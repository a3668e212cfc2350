/** Playwright drives only its own build of Firefox, so this uses Puppeteer, over WebDriver BiDi. */
import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { scratch } from '../cli/run.js';
import { eventually, PATIENCE_MS } from '../support/browser.js';
import { findBrowser } from '../support/browser-paths.js';
import { MARSH, MARSH_COST, onCanvas, serve } from './playground.js';

const executablePath = findBrowser('FIREFOX', ['firefox-esr', 'firefox']);

const LANE = JSON.stringify({
  type: 'Feature',
  properties: { name: 'Mill Lane' },
  geometry: {
    type: 'LineString',
    coordinates: [
      [0, 0],
      [0.01, 0.01],
    ],
  },
});

it.skipIf(!executablePath)('opens a file, edits, steps through, shares and reloads in Firefox', async () => {
  const url = await serve(scratch({ 'lane.geojson': LANE })('lane.geojson'));
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: PATIENCE_MS,
    defaultViewport: { width: 1100, height: 720 },
  });
  onTestFinished(() => browser.close(), PATIENCE_MS);
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  const shows = (selector) =>
    eventually(() => page.$$eval(selector, (all) => all.map((each) => each.textContent).join(' | ')));
  const press = (name) => page.locator(`::-p-xpath(//button[.="${name}" or @aria-label="${name}"])`).click();

  await page.goto(url);
  await shows('.directions li').toContain('on Mill Lane');
  await press('Map');
  await shows('[data-figure=Cost]').toBe(MARSH_COST);
  const box = await (await page.$('canvas')).boundingBox();
  const [from, to] = [onCanvas(box, MARSH, 6, 11), onCanvas(box, MARSH, 34, 14)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await shows('[data-figure=Cost]').toBe('3');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await shows('[data-figure=Cost]').toBe('4.41');

  await press('Step through');
  await shows('.sentence').toContain('The search begins');
  await press('Step forward');
  await shows('.sentence').toContain('Take (34, 14) from OPEN');
  await press('Share');
  const link = await page
    .locator('dialog input')
    .map((input) => input.value)
    .wait();

  await press('Close');
  await press('Hexagons');
  await shows('[data-figure=Cost]').toBe('22');
  await page.goto('about:blank');
  await page.goto(link);
  await shows('.sentence').toContain('Take (34, 14) from OPEN');
  await shows('.notice').toContain('The link replaced your scene');
  await press('Roads');
  await shows('.directions li').toContain('on Mill Lane');
  expect(faults).toEqual([]);
});
