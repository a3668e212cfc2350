import { describe, expect, it } from 'vitest';
import { chromiumPath, eventually } from '../support/browser.js';
import { usePlayground } from './playground.js';

const open = usePlayground();

async function stepping(options = {}) {
  const play = await open(options);
  await play.press('Step through');
  await play.figure('Step').toMatch(/^0 \/ [1-9]/);
  return play;
}

describe.skipIf(!chromiumPath)('Step through', () => {
  it('scrolls by keyboard to the last row of a long list', async () => {
    const play = await stepping();
    await play.press('To the end');
    await play.figure('CLOSED').toMatch(/^\d{3}$/);
    await play.control('Rows of CLOSED').press('End');
    const last = play.control('CLOSED').locator('tbody tr').last();
    await eventually(() => last.textContent()).toMatch(/^\(6, 11\)/);
    const [row, box] = [last, play.control('Rows of CLOSED')];
    await eventually(async () => (await row.boundingBox()).y - (await box.boundingBox()).y).toBeLessThan(180);
  });

  it('marks the node that a bidirectional search takes next, and explains a bound and a weight', async () => {
    const play = await stepping();
    await play.control('Algorithm').selectOption('bidirectional');
    await play.press('Step forward');
    await play.shows('[aria-label="Goal’s OPEN"] tr:has(.next) th').toMatch(/^\(34, 11\)/);
    await play.press('Step forward');
    await play.shows('.sentence').toContain('Take (34, 11) from the goal’s OPEN');
    await play.control('Algorithm').selectOption('astar');
    await play.control('Weight').fill('2');
    await play.shows('aside').toContain('f = g + 2 × h');
    await play.control('Weight').fill('1');
    await play.press('Textbook maze');
    await play.control('Algorithm').selectOption('idastar');
    await play.shows('aside').toContain('over the bound, 6.');
    await play.press('To the end');
    await play.shows('aside').toContain('over the bound, 8.');
  });

  it('numbers the axes and the exports as chosen, and names the search', async () => {
    const play = await stepping();
    await play.press('Textbook maze');
    await play.shows('.axes .y').toBe('4 | 3 | 2 | 1');
    await play.settled();
    await play.press('Share');
    const { name, bytes } = await play.download('Trace', 'JSON');
    const search = 'A* on Textbook maze, from (1, 1) to (4, 4) (f = g + h)';
    expect(name).toBe('textbook-maze-astar.trace.json');
    expect(JSON.parse(bytes)[0]).toMatchObject({ search, node: { x: 1, y: 1 }, open: [{ x: 1, y: 2 }] });
    for (const format of ['Table', 'Markdown', 'Graphviz', 'Posthoc']) {
      expect(String((await play.download('Trace', format)).bytes)).toContain('on Textbook maze, from (1, 1)');
    }
    await play.press('Close');
    await play.control('Count from (1, 1) at bottom left').uncheck();
    await play.shows('.axes .y').toBe('0 | 1 | 2 | 3');
  });

  it('keeps each view’s step until its map is replaced', async () => {
    const play = await stepping();
    await play.control('Step').fill('7');
    await play.press('Compare');
    await play.settled();
    await play.control('Step').fill('30');
    await play.press('Step through');
    await play.figure('Step').toMatch(/^7 /);
    await play.press('Compare');
    await play.figure('Step').toMatch(/^30 /);
    await play.press('Map');
    await play.press('Textbook maze');
    await play.press('Step through');
    await play.figure('Step').toBe('0 / 9');
  });

  it('shows the whole map above the sentence on a small phone', async () => {
    const play = await stepping({ viewport: { width: 360, height: 640 } });
    await play.control('Step').fill('9');
    await play.shows('.sentence').toContain('Take');
    const [map, sentence, buttons] = await Promise.all(
      ['canvas', '.sentence', '.transport'].map((part) => play.page.locator(part).boundingBox()),
    );
    expect(map.y).toBeGreaterThanOrEqual(0);
    expect(map.y + map.height).toBeLessThanOrEqual(sentence.y);
    expect(sentence.y + sentence.height).toBeLessThanOrEqual(buttons.y + 1);
    expect(buttons.y + buttons.height).toBeLessThanOrEqual(641);
  });
});

describe.skipIf(!chromiumPath)('the 8-puzzle', () => {
  it('reaches a typed goal, and keeps a typed board through stray clicks and a reload', async () => {
    const play = await open();
    const typed = () => eventually(() => play.control('Board').inputValue());
    await play.press('8-puzzle');
    await play.control('Board').fill('283/164');
    await play.page.locator('.readout').click();
    await typed().toBe('283/164');
    await play.control('Board').fill('283/164/7_5');
    await play.shows('.sentence').toContain('the board has 11 (odd) and the goal 0 (even)');
    await play.page.getByRole('textbox', { name: 'Goal' }).fill('123/8_4/765');
    await play.figure('Moves').toBe('5');
    await play.press('Tile 6');
    await play.shows('.sentence').toContain('You have slid the tiles to 283/1_4/765.');
    await play.press('Shuffle');
    await play.press('Back to 283/164/7_5');
    await play.press('Tile 7');
    await play.page.reload();
    await typed().toBe('283/164/7_5');
    await play.figure('Moves').toBe('5');
  });
});
