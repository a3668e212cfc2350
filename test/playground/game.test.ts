import { describe, expect, it } from 'vitest';
import { LIGHT } from '../../playground/src/canvas/palette.js';
import { Arena } from '../../playground/src/model/arena.js';
import { firstScene } from '../../playground/src/model/examples.js';
import { readScene, writeScene } from '../../playground/src/model/scene-file.js';
import { chromiumPath, eventually } from '../support/browser.js';
import { PHONE, usePlayground } from './playground.js';

const open = usePlayground();
const PAUSED = { reducedMotion: 'reduce' } as const;

async function openGame(options = {}) {
  const play = await open(options);
  await play.press('Game');
  await play.figure('Planning').toMatch(/ ms$/);
  return {
    play,
    at: (x, y) => play.at({ width: 57, height: 37 }, x, y, { largestCell: 60 }),
    count: (status) => eventually(async () => (await play.numbers(status))[0]),
    hint: () => play.shows('.tool-step'),
    keys: (...keys) => play.keys(...keys),
  };
}

const times = (count, key) => Array(count).fill(key);

describe('the level', () => {
  const settings = { agents: 20, field: false, shut: [] };

  it('fits a building beside a wall, keeps it out of doorways, and gives back the mud under it', () => {
    const arena = new Arena();
    const sites = [
      { x: 5, y: 9 },
      { x: 1, y: 1 },
      { x: 14, y: 3 },
      { x: -4, y: 3 },
    ].map((cell) => arena.siteAt(cell));
    expect(sites).toEqual([{ x: 4, y: 8 }, { x: 1, y: 1 }, undefined, undefined]);
    arena.match({ ...settings, buildings: [{ x: 6, y: 18 }] });
    expect([arena.grid.costAt(7, 19), arena.siteAt({ x: 9, y: 19 })]).toEqual([Infinity, { x: 9, y: 18 }]);
    arena.match(settings);
    expect(arena.grid.costAt(7, 19)).toBe(6);
  });

  it("leaves out a scene's buildings that overlap, cover a door or are off the map", () => {
    const arena = new Arena();
    arena.match({
      ...settings,
      buildings: [
        { x: 1, y: 1 },
        { x: 2, y: 2 },
        { x: 13, y: 2 },
        { x: 900, y: 1 },
      ],
    });
    expect([arena.buildings, arena.grid.costAt(14, 3)]).toEqual([[{ x: 1, y: 1 }], 1]);
  });

  it('walks a group to places of their own while the rest chase the target', () => {
    const arena = new Arena();
    arena.agents.budget = {};
    arena.match(settings);
    const { units } = arena.agents;
    for (const [index, unit] of units.entries()) unit.teleport({ x: 30 + (index % 4), y: 14 + (index >> 2) });
    arena.send(units.slice(0, 8), { x: 49, y: 15 });
    for (let second = 0; second < 15; second++) arena.advance(1);
    expect(units.map(({ x, status }) => [x > 42, status])).toEqual(units.map((_, index) => [index < 8, 'arrived']));
    expect(new Set(units.slice(0, 8).map(({ target }) => `${target.x},${target.y}`)).size).toBe(8);
  });

  it('is saved with its buildings as version 2, which a reader of version 1 refuses', async () => {
    const game = { ...settings, buildings: [{ x: 1, y: 1 }] };
    const text = writeScene({ scene: { ...firstScene(), game }, view: 'game' });
    expect([JSON.parse(text).version, (await readScene(text, 'file')).scene.game]).toEqual([2, game]);
  });
});

describe.skipIf(!chromiumPath)('Game', () => {
  it('fetches its script only when it is opened', async () => {
    const play = await open();
    const fetched = () =>
      play.page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    expect(await fetched()).not.toContain('/game-');
    await play.press('Game');
    await eventually(fetched).toContain('/game-');
  });

  it('has a crowd chase the pointer while doors open and shut', async () => {
    const { play, at, count } = await openGame();
    await play.shows('hgroup p').toContain('400 agents');
    await play.figure('Planning').toMatch(/^\d+\.\d\d ms$/);
    await count('Moving').toBeGreaterThan(200);
    await play.control('Agents').fill('100');

    const corner = await at(3, 3);
    await play.page.mouse.move(corner.x, corner.y);
    await play.colourAt({ x: corner.x - 8, y: corner.y }).toBe(LIGHT.goal);
    await play.press('Shut all');
    await play.figure('Doors').toBe('17 of 17 shut.');
    await count('No route').toBeGreaterThan(20);
    await play.colourAt(at(14, 3)).toBe(LIGHT.path);
    await play.click(at(14, 3));
    await play.figure('Doors').toBe('16 of 17 shut.');
    await play.press('Open all');
    await count('No route').toBe(0);
    await count('Arrived').toBeGreaterThan(0);

    await play.control('Pause').check();
    const withField = await play.pixelsOf(LIGHT.ground);
    await play.control('Show the flow field').uncheck();
    await eventually(() => play.pixelsOf(LIGHT.ground)).toBeGreaterThan(withField * 1.1);
  });

  it('keeps its figures right while paused', async () => {
    const { play, count } = await openGame(PAUSED);
    const total = () =>
      eventually(async () =>
        (await Promise.all(['Moving', 'Arrived', 'No route'].map((name) => play.numbers(name))))
          .flat()
          .reduce((sum, each) => sum + each),
      );
    await total().toBe(400);
    await play.control('Agents').fill('150');
    await total().toBe(150);
    await play.press('Shut all');
    await count('No route').toBeGreaterThan(100);
    await play.press('Open all');
    await count('No route').toBe(0);
    await total().toBe(150);
  });

  it('selects with a box or a click, and sends the selection as a group', async () => {
    const { play, at, count, hint } = await openGame(PAUSED);
    await play.press('Open all');
    await play.press('Select');
    await play.drag(at(0, 0), at(56, 36));
    await hint().toMatch(/^400 selected/);
    await play.control('Agents').fill('50');
    await hint().toMatch(/^50 selected/);

    await play.click(at(20, 20));
    await play.control('Pause').uncheck();
    await count('Arrived').toBe(50);
    await play.colourAt(at(20, 20)).toBe(LIGHT.start);
    await play.press('Select none');
    await play.colourAt(at(20, 20)).toBe(LIGHT.astar);
    await play.click(at(20, 20));
    await hint().toMatch(/^1 selected/);
    await play.click(at(7, 9));
    await play.colourAt(at(7, 9)).toBe(LIGHT.start);

    await play.control('Pause').check();
    await play.press('Call all back to the target');
    await count('Moving').toBe(50);
  });

  it.each([
    ['mouse', {}, 0.4, 1],
    ['finger', { ...PHONE, deviceScaleFactor: 3 }, 1.4, 2],
  ])('leaves the floor beside a door to orders from a %s', async (pointer, screen, onDoor, onFloor) => {
    const { play, at, count } = await openGame({ ...screen, ...PAUSED });
    const tap = (x, y) => (pointer === 'mouse' ? play.click(at(x, y)) : play.touch([at(x, y)]));
    await play.press('Shut all');
    await play.press('Select all');
    await play.page.evaluate(() => scrollTo(0, 0));
    await count('No route').toBeGreaterThan(300);
    // An order marks each unit's place in the colour of the selection.
    const before = await play.pixelsOf(LIGHT.start);
    await tap(14 + onFloor, 3);
    await eventually(() => play.pixelsOf(LIGHT.start)).toBeGreaterThan(before + 20);
    await play.figure('Doors').toBe('17 of 17 shut.');
    await tap(14 + onDoor, 3);
    await play.figure('Doors').toBe('16 of 17 shut.');
    await tap(14, 4.6);
    await play.figure('Doors').toBe('17 of 17 shut.');
  });

  it('places and removes buildings, which block the crowd, are undone, and outlast a reload', async () => {
    const { play, at, count } = await openGame(PAUSED);
    await play.press('Open all');
    await play.press('Build');
    // These two plug the doors of the top left room.
    await play.click(at(12, 3));
    await play.click(at(8, 10));
    await count('No route').toBeGreaterThan(5);
    await play.click(at(12, 3));
    await count('No route').toBe(0);
    await play.press('Undo');
    await count('No route').toBeGreaterThan(5);
    await play.page.reload();
    await play.settled();
    await play.colourAt(at(12, 3)).toBe(LIGHT.portal);
  });

  it('is played with the keys alone', async () => {
    const { play, at, count, hint, keys } = await openGame(PAUSED);
    const choose = async (tool) => {
      await play.page.getByRole('button', { name: tool, exact: true }).press('Enter');
      await play.page.locator('canvas').focus();
    };
    await choose('Lead');
    await keys('Enter');
    await play.figure('Doors').toBe('2 of 17 shut.');
    await choose('Build');
    await keys(times(3, 'ArrowDown'), 'Enter');
    await play.colourAt(at(36, 21)).toBe(LIGHT.portal);

    await choose('Select');
    await keys(times(7, 'Shift+ArrowLeft'), times(8, 'Shift+ArrowUp'));
    await hint().toMatch(/^\d\d? selected/);
    await keys('Escape');
    await hint().toMatch(/^Click an agent/);
    await play.control('Agents').fill('50');
    await play.press('Shut all');
    await play.page.locator('canvas').focus();
    await keys('a', times(2, 'ArrowRight'), times(6, 'ArrowUp'), 'Enter');
    await hint().toMatch(/^50 selected/);
    await play.press('Open all');
    await play.control('Pause').uncheck();
    await count('Arrived').toBe(50);
    await play.colourAt(at(31, 7)).toBe(LIGHT.start);
  });

  it('works by touch at phone width, where a finger may miss a door and slide', async () => {
    const { play, at, hint } = await openGame({ ...PHONE, ...PAUSED });
    const swipe = (from, to) => play.touch([from], [to]);
    const door = await at(14, 3);
    await swipe({ x: door.x + 20, y: door.y }, { x: door.x + 20, y: door.y + 8 });
    await play.colourAt({ x: door.x, y: door.y + 1.5 }).toBe(LIGHT.path);
    await play.figure('Doors').toBe('4 of 17 shut.');

    await play.press('Select');
    await swipe(await at(0, 0), await at(56, 36));
    await hint().toMatch(/^400 selected/);
    await play.press('Build');
    await swipe(await at(20, 8), await at(20, 8));
    await play.colourAt(at(20, 8)).toBe(LIGHT.portal);

    // The first finger of a pinch must not remove the building that it lands on.
    const [first, second] = [await at(20, 8), await at(40, 8)];
    await play.touch([first], [first, second]);
    await play.press('Undo');
    await play.colourAt(at(20, 8)).not.toBe(LIGHT.portal);
  });
});
