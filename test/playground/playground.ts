/** The built playground, served by the real command and used as a person would use it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import { Camera } from '../../playground/src/canvas/camera.js';
import { cellGeometry } from '../../src/render/index.js';
import { eventually, useBrowser } from '../support/browser.js';
import { root } from '../support/project.js';

export const MARSH = { width: 42, height: 26 };
export const MARSH_COST = '42.49';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const fixture = (name: string) => join(root, 'test/fixtures', name);

async function start(args: readonly string[]) {
  const command = [join(root, 'dist/cli/main.js'), 'play', '--port', '0', ...args];
  const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(child, 'exit').then(([status]) => Promise.reject(new Error(`play exited with ${status}`)));
  const [line] = await Promise.race([once(child.stdout, 'data'), ended]);
  return { url: /http\S+/.exec(line)[0], stop: () => void child.kill() };
}

/** Runs `wayfast play` until the test ends, and gives its address. */
export async function serve(...args: string[]) {
  const { url, stop } = await start(args);
  onTestFinished(stop);
  return url;
}

/** Call it at the top of a test file. What it returns opens a fresh playground. */
export function usePlayground() {
  const newPage = useBrowser();
  let shared: ReturnType<typeof start> | undefined;
  afterAll(async () => (await shared)?.stop());
  return async ({ url = '', hash = '', ...options }: BrowserContextOptions & { url?: string; hash?: string } = {}) => {
    if (!url) shared ??= start([]);
    const page = await newPage({ viewport: { width: 1100, height: 720 }, ...options });
    await page.goto((url || (await shared).url) + hash);
    const playground = new Playground(page);
    await playground.settled();
    return playground;
  };
}

export function onCanvas(box, map, x: number, y: number, largestCell = 150) {
  const geometry = cellGeometry(map);
  const point = new Camera(geometry, largestCell).viewport(box).toScreen(geometry.centre(x, y));
  return { x: box.x + point.x, y: box.y + point.y };
}

export class Playground {
  constructor(readonly page: Page) {}

  settled() {
    return this.page.locator('body:not(:has(.notice.busy)) .workspace[aria-busy=false]').waitFor();
  }

  async press(name: string) {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  control(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  shows(selector: string) {
    return eventually(async () => (await this.page.locator(selector).allTextContents()).join(' | '));
  }

  figure(name: string) {
    return this.shows(`[data-figure="${name}"]`);
  }

  title() {
    return this.shows('.readout h2');
  }

  async numbers(name: string) {
    const texts = await this.page.locator(`[data-figure="${name}"]`).allTextContents();
    return texts.map((text) => Number.parseFloat(text.replaceAll(',', '')));
  }

  /** Each is a path, or a name and a content. */
  async drop(...files: (string | [string, string | Uint8Array])[]) {
    const contents = files.map((file) => {
      const [name, content] = typeof file === 'string' ? [basename(file), readFileSync(file)] : file;
      return [name, Buffer.from(content).toString('base64')];
    });
    const dataTransfer = await this.page.evaluateHandle((all) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of all) {
        transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      }
      return transfer;
    }, contents);
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  async openMap(text: string, name = 'level.txt') {
    await this.drop([name, text]);
    await this.title().toBe(name);
    await this.settled();
  }

  /** Where a cell's centre is on the page while the whole map is in view. Fractions reach the edges of square cells. */
  async at(map, x: number, y: number, { canvas = 0, largestCell = 150 } = {}) {
    return onCanvas(await this.page.locator('canvas').nth(canvas).boundingBox(), map, x, y, largestCell);
  }

  async click(point) {
    const { x, y } = await point;
    await this.page.mouse.click(x, y);
  }

  /** Leaves the button down. */
  async hold(from, to) {
    const [one, other] = [await from, await to];
    await this.page.mouse.move(one.x, one.y);
    await this.page.mouse.down();
    await this.page.mouse.move(other.x, other.y, { steps: 2 });
  }

  async drag(from, to) {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  async keys(...keys: (string | string[])[]) {
    for (const key of keys.flat()) await this.page.keyboard.press(key);
  }

  /** One touch event for each list of the fingers that are down, and then they all lift. */
  async touch(...moments: unknown[][]) {
    const screen = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of moments.entries()) {
      const type = fingers.length === moments[index - 1]?.length ? 'touchMove' : 'touchStart';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: await Promise.all(fingers) });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** The canvas's colour at a point of the page, as `0xrrggbb`. */
  colourAt(point) {
    return eventually(async () =>
      this.page.evaluate(
        ({ x, y }) => {
          const canvas = document.elementFromPoint(x, y) as HTMLCanvasElement;
          const { left, top } = canvas.getBoundingClientRect();
          const [red, green, blue] = canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data;
          return (red << 16) | (green << 8) | blue;
        },
        await point,
      ),
    );
  }

  /** How many of the first canvas's pixels have just this colour. */
  pixelsOf(colour: number) {
    return this.page.evaluate((wanted) => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === wanted && data[at + 3] === 255) count++;
      }
      return count;
    }, colour);
  }

  /** From the Share dialog, which must be open. */
  async download(kind: string, label: string) {
    const saving = this.page.waitForEvent('download');
    await this.page.getByRole('group', { name: kind, exact: true }).getByRole('button', { name: label }).click();
    const file = await saving;
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
}
