import { describe, expect, it } from 'vitest';
import { Camera } from '../../playground/src/canvas/camera.js';
import { scratch, wayfast } from '../cli/run.js';
import { chromiumPath, eventually } from '../support/browser.js';
import { Scratch } from '../support/project.js';
import { usePlayground } from './playground.js';

const open = usePlayground();
const project = new Scratch().link();

async function openGraph(options = {}) {
  const play = await open(options);
  await play.press('Graph');
  await play.shows('.route').toBe('S → A → B → D → G costs 10.');
  return play;
}

async function onSheet(play, x: number, y: number) {
  const box = await play.page.locator('canvas').boundingBox();
  const point = new Camera({ width: 100, height: 62 }, 16).viewport(box).toScreen({ x, y });
  return { x: box.x + point.x, y: box.y + point.y };
}

describe.skipIf(!chromiumPath)('the Graph view', () => {
  it('steps through its example with g, h and f on the nodes, and compares two searches', async () => {
    const play = await openGraph();
    await play.page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      globalThis.written = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        globalThis.written.push(text);
        fillText.call(this, text, ...rest);
      };
    });
    await play.control('Step').fill('2');
    await play
      .shows('.sentence')
      .toBe(
        'Take A from OPEN because it has the lowest f (9); expanding it adds D to OPEN and finds a cheaper way to B.',
      );
    await eventually(() => play.page.evaluate(() => globalThis.written.join())).toContain('B,f 9,g 4,h 5');
    await play.shows('[aria-label=OPEN] tbody th').toBe('Bcheaper | C | Dnew');
    await play.press('Two searches');
    await play.figure('Cost').toBe('10 | 11');
    await play.shows('.route').toContain('S → B → D → G costs 11, but the cheapest route costs 10.');
    await play.press('Inadmissible');
    await play.shows('.fault').toContain('h(A) = 12, but A → B → D → G costs only 7');
  });

  it('takes a typed graph, and shares it as a link, as files that the command reads, and as code', async () => {
    const play = await openGraph();
    await play.press('Type a graph');
    await play.control('Edges').fill('Start, <b>Mill</b>, 2\n<b>Mill</b>, Goal, 3\nStart, Goal, 9');
    await play.control('Estimates').fill('Start 4\nGoal 0');
    await play.press('Use this graph');
    await play.shows('.refusal').toContain('no estimate for "<b>Mill</b>"');
    await play.press('Close');
    await play.press('Type a graph');
    await play.control('Estimates').fill('Start 4\nGoal 0\n<b>Mill</b> 3');
    await play.press('Use this graph');
    const route = 'Start → <b>Mill</b> → Goal costs 5.';
    await play.shows('.route').toBe(route);

    await play.press('Share');
    const file = async (kind, label) => String((await play.download(kind, label)).bytes);
    expect(await file('Route', 'CSV')).toBe('node,cost,g\nStart,0,0\n<b>Mill</b>,2,2\nGoal,3,5\n');
    const path = scratch({ 'e.csv': await file('Graph', 'Edges'), 'h.csv': await file('Graph', 'Estimates') });
    const flags = ['--from', 'Start', '--to', 'Goal', '--trace-format', 'markdown'];
    const { stdout } = await wayfast(['solve', path('e.csv'), '--estimates', path('h.csv'), ...flags]);
    expect(await file('Trace', 'Markdown')).toBe(`A\\* on My graph, from Start to Goal (f = g + h)\n\n${stdout}`);
    project.write('shared.js', await play.page.locator('textarea[aria-label=Code]').inputValue());
    expect(await project.run('node shared.js')).toBe("5 [ 'Start', '<b>Mill</b>', 'Goal' ]\n");
    const other = await open({ url: await play.control('Link to this scene').inputValue() });
    await other.shows('.route').toBe(route);
  });

  it('opens dropped edges and estimates, and offers to run the edges both ways', async () => {
    const play = await open();
    await play.drop(['h.txt', 'S 4\nA 3'], ['edges.csv', 'S,A,1\nG,A,3\nS,G,9']);
    await play.shows('.refusal').toContain('no estimate for "G"');
    await play.control('Estimates').fill('S 4\nA 3\nG 0');
    await play.press('Use this graph');
    await play.shows('.route').toBe('S → G costs 9.');
    await play.press('Run both ways');
    await play.shows('.route').toBe('S → A → G costs 4.');
    await play.drop(['other.csv', 'node,h\nS,4\nA,7\nG,0']);
    await play.shows('.fault').toContain('h(A) = 7, but A → G costs only 3');
  });

  it('is drawn with a pointer, and each gesture is one undo', async () => {
    const play = await openGraph();
    await play.press('Draw a new one');
    await play.shows('.route').toBe('No route.');
    await play.drag(onSheet(play, 9, 31), onSheet(play, 50, 10));
    await play.control('Cost').fill('2,5');
    await play.drag(onSheet(play, 50, 10), onSheet(play, 91, 31));
    await play.shows('.route').toBe('S → A → G costs 3.5.');
    await play.click(onSheet(play, 50, 10));
    await play.control('h').fill('4');
    await play.shows('.fault').toContain('h(A) = 4, but A → G costs only 1');
    await play.control('Name').fill('G');
    await play.shows('.part-fields').toContain('a name that no other node has');
    await play.press('Remove the node');
    await play.shows('.route').toBe('No route.');
    await play.press('Undo');
    await play.page.reload();
    await play.shows('.route').toBe('S → A → G costs 3.5.');
  });

  it('undoes a held key or a typed name in one step', async () => {
    const play = await openGraph();
    await play.press('Edit');
    await play.click(onSheet(play, 37, 7));
    await play.control('Name').pressSequentially('BC');
    await play.shows('.route').toMatch(/^S → (ABC|BCA) → B/);
    await play.control('Graph drawing').focus();
    for (let repeat = 0; repeat < 4; repeat++) await play.page.keyboard.down('ArrowLeft');
    await play.page.keyboard.up('ArrowLeft');
    await play.keys('ArrowDown', 'Control+z', 'Control+z');
    await play.shows('.route').toMatch(/^S → (ABC|BCA) → B/);
    await play.keys('Control+z');
    await play.shows('.route').toBe('S → A → B → D → G costs 10.');
  });

  it('heads a weighted trace with its formula', async () => {
    const play = await openGraph();
    await play.control('Weight').fill('2');
    await play.press('Share');
    expect(String((await play.download('Trace', 'Markdown')).bytes)).toContain('f=g+2h');
  });

  it('is built with the keyboard, and takes a finger on a phone', async () => {
    const play = await openGraph({ viewport: { width: 360, height: 640 }, hasTouch: true });
    const enter = (name) => play.page.getByRole('button', { name, exact: true }).press('Enter');
    await enter('Draw a new one');
    await play.control('Selected').selectOption({ label: 'S' });
    await enter('G');
    await eventually(() => play.control('Cost').evaluate((field) => field === document.activeElement)).toBe(true);
    await play.page.keyboard.type('7');
    await play.shows('.route').toBe('S → G costs 7.');
    await play.control('Graph drawing').press('Delete');
    await play.shows('.route').toBe('No route.');
    await play.page.evaluate(() => scrollTo(0, 0));
    const { x, y } = await onSheet(play, 50, 20);
    await play.page.touchscreen.tap(x, y);
    await eventually(() => play.control('Name').inputValue()).toBe('A');
    expect(await play.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
