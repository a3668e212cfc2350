/** The HTTP server behind `wayfast serve`. This thread only passes requests to workers, so it always responds. */
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { WayfastError } from '../core/errors.js';
import type { RoadNetwork } from '../roads/index.js';
import type { OsrmAnswer } from '../roads/osrm/services.js';
import { share } from './pool-share.js';
import { Threads } from './pool-threads.js';

export interface RoadServer {
  readonly url: string;
  /** Takes no more requests, and resolves once those that are open have been answered. */
  close(): Promise<void>;
}

/**
 * These can take a second, so they have threads of their own and never keep a plain route waiting: tables, trips, more
 * than five coordinates or a long polyline of them, several nearest points, and snapping from any distance.
 */
const SLOW_REQUESTS = [
  /^\/(table|trip)\//,
  /^(?:[^?;]*;){5}/,
  /^[^?]*polyline[^?]{100}/,
  /[?&]number=(?!1(&|$))|unlimited/,
];
/** For each thread. Beyond it, requests are turned away rather than kept in memory. */
const MOST_WAITING = 256;
/** Room for the longest URL that the limits on coordinates allow. */
const LONGEST_HEADER = 64 * 1024;
/** How long closing waits for a client that never finishes its request. */
const GRACE_MILLISECONDS = 20_000;

export async function serveRoads(roads: RoadNetwork, host: string, port: number, workers: number): Promise<RoadServer> {
  const { workerData } = await share(roads, {});
  const [quick, slow] = [workers, Math.ceil(workers / 2)].map((count) => ({
    threads: new Threads(count, { ...workerData, kind: 'osrm' }),
    waiting: 0,
  }));
  let isClosing = false;

  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(cors({ allowMethods: ['GET'] }));
  app.get('*', async (context) => {
    const target = context.env.incoming.url ?? '';
    const queue = SLOW_REQUESTS.some((pattern) => pattern.test(target)) ? slow : quick;
    if (queue.waiting >= MOST_WAITING * queue.threads.count) {
      return context.json({ code: 'TooBusy', message: 'Too many requests are waiting. Try again soon.' }, 503);
    }
    queue.waiting += 1;
    const [outcome] = await queue.threads
      .answer({ queries: [{ from: target, to: undefined }], options: {}, path: true })
      .finally(() => {
        queue.waiting -= 1;
      });
    if (!('result' in outcome)) throw 'error' in outcome ? outcome.error : new Error(outcome.message);
    const { status, body } = outcome.result as OsrmAnswer;
    if (isClosing) context.header('Connection', 'close');
    return context.body(body, status, { 'Content-Type': 'application/json; charset=UTF-8' });
  });
  app.notFound((context) => context.json({ code: 'InvalidUrl', message: 'Use GET.' }, 405, { Allow: 'GET' }));
  app.onError((error, context) => {
    console.error('wayfast: a request failed.', error);
    return context.json({ code: 'InternalError', message: 'The server failed to answer.' }, 500);
  });

  const server = createAdaptorServer({ fetch: app.fetch, serverOptions: { maxHeaderSize: LONGEST_HEADER } }) as Server;
  const closeThreads = (): Promise<unknown> => Promise.all([quick.threads.close(), slow.threads.close()]);
  try {
    await Promise.all([quick.threads.start(), slow.threads.start()]);
    await listen(server, host, port);
  } catch (error) {
    await closeThreads();
    throw error;
  }
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      isClosing = true;
      const timer = setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timer);
      await closeThreads();
    },
  };
}

async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const [option, value] = code === 'EADDRINUSE' || code === 'EACCES' ? ['port', port] : ['host', host];
    const message = `Cannot listen on ${host}, port ${port} (${code}). Choose another ${option}.`;
    throw new WayfastError('invalid-option', message, { cause, details: { option, value } });
  }
}
