/** Drives real Chromium against pages served on this machine. Guard tests with `describe.skipIf(!chromiumPath)`. */
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { findBrowser } from './browser-paths.js';

export const chromiumPath = findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);

/** Without these the browser calls its maker's servers on its own account. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const NO_BROWSER =
  'Skipping browser tests: Chromium was not found. Install it (apt-get install chromium), or set CHROMIUM to its path.\n';
/** Only a failing test waits this long. */
export const PATIENCE_MS = 60_000;

/**
 * Call it at the top of a test file, and what it returns inside a test. Each page has storage of its own, and its test
 * fails if it throws, logs an error, or asks anything of a host other than 127.0.0.1.
 */
export function useBrowser(): (options?: BrowserContextOptions) => Promise<Page> {
  if (!chromiumPath) process.stderr.write(NO_BROWSER);
  let launching: Promise<Browser> | undefined;
  afterAll(async () => (await launching)?.close(), PATIENCE_MS);

  return async (options) => {
    launching ??= chromium.launch({ executablePath: chromiumPath, args: FLAGS });
    const context = await (await launching).newContext(options);
    const faults: string[] = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (event) => faults.push(`Uncaught: ${event.error().stack}`));
    context.on('console', (message) => message.type() === 'error' && faults.push(`Logged: ${message.text()}`));
    context.on('request', (request) => {
      if (!/^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(`Requested: ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    }, PATIENCE_MS);
    return context.newPage();
  };
}

/** Asks again until the assertion that follows holds: `await eventually(() => page.title()).toBe('Wayfast')`. */
export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });
}
