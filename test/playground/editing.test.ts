import { describe, expect, it } from 'vitest';
import { chromiumPath, eventually } from '../support/browser.js';
import { MARSH, usePlayground } from './playground.js';

const open = usePlayground();

/** The map as the Share dialog saves it. */
async function mapText(play) {
  await play.press('Share');
  const { bytes } = await play.download('Map', 'Text');
  await play.press('Close');
  return String(bytes).trim().split('\n');
}

async function holdingShift(play, ...arrows) {
  await play.page.keyboard.down('Shift');
  await play.keys(arrows.map((way) => `Arrow${way}`));
  await play.page.keyboard.up('Shift');
}

describe.skipIf(!chromiumPath)('editing a map', () => {
  it('paints one stroke with Shift and the arrows, as a drag does', async () => {
    const play = await open();
    const canvas = play.page.locator('canvas');
    await play.openMap('S..#...\n.......\n......G');
    await canvas.press('ArrowRight');
    await holdingShift(play, 'Right', 'Right', 'Right', 'Left', 'Right');
    // Shift was let go, but the stroke goes on from its own wall.
    await holdingShift(play, 'Down');
    expect(await mapText(play)).toEqual(['S####..', '....#..', '......G']);
    await canvas.press('ArrowUp');
    await holdingShift(play, 'Left', 'Left');
    expect(await mapText(play)).toEqual(['S#.....', '....#..', '......G']);
    await play.keys('Control+z', 'Control+z', 'Control+z');
    expect(await mapText(play)).toEqual(['S..#...', '.......', '......G']);

    await play.control('Brush').fill('3');
    await canvas.press('ArrowDown');
    await holdingShift(play, 'Right', 'Right');
    expect(await mapText(play)).toEqual(['S#####.', '.#####.', '.#####G']);
  });

  it('uses the tool for a press beside an end, and keeps ends on cells of their own', async () => {
    const play = await open({ viewport: { width: 900, height: 600 } });
    const around = async () => (await mapText(play)).slice(10, 13).map((row) => row.slice(5, 9));
    await play.drag(play.at(MARSH, 7, 11), play.at(MARSH, 8, 11));
    await play.click(play.at(MARSH, 6, 10.4));
    expect(await around()).toEqual(['.#..', '.S##', '....']);

    await play.press('Goals');
    await play.click(play.at(MARSH, 6, 12));
    await play.click(play.at(MARSH, 6, 11));
    await play.click(play.at(MARSH, 8, 12));
    await play.page.locator('canvas').focus();
    await play.keys('ArrowLeft', 'ArrowLeft', 'g', 's', 'ArrowUp', 'g');
    await play.drag(play.at(MARSH, 6, 12), play.at(MARSH, 6, 11));
    expect(await around()).toEqual(['.#..', '.S##', '.G.G']);
  });

  it('begins a portal with a click on S, and changes a maze’s wall beside S', async () => {
    const play = await open();
    await play.press('Portal');
    await play.click(play.at(MARSH, 6, 11));
    await play.click(play.at(MARSH, 34, 11));
    await play.figure('Cost').toBe('1');

    await play.openMap(`+${'--+'.repeat(20)}\n|S${' '.repeat(57)}G|\n+${'--+'.repeat(20)}`);
    await play.press('Wall');
    await eventually(() => play.numbers('Cost')).toEqual([19]);
    await play.click(play.at({ width: 20, height: 1 }, 0.45, 0));
    await play.figure('Cost').toBe('∞');
  });
});
