import { describe, expect, it } from 'vitest';
import { LIGHT } from '../../playground/src/canvas/palette.js';
import { chromiumPath, eventually } from '../support/browser.js';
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
