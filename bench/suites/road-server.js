/** Requests a second and latency of `wayfast serve`, on a folder's extracts or a generated one. The client shares the machine. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { fileURLToPath } from 'node:url';
import { readRoads } from '../../dist/roads/index.js';
import { checkCost, printTable, progress, readArguments } from '../support/index.js';
import { extracts, randomQueries } from '../support/road-extracts.js';

const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const CONNECTIONS = 16;
const agent = new Agent({ keepAlive: true });

async function ask(url) {
  const [response] = await once(get(url, { agent }), 'response');
  return JSON.parse(Buffer.concat(await response.toArray()));
}

async function measure(url, queries, options) {
  const waiting = queries.values();
  const times = [];
  const client = async () => {
    for (const { from, to, duration } of waiting) {
      const sent = performance.now();
      const { routes } = await ask(`${url}/route/v1/driving/${from};${to}?${options}`);
      times.push(performance.now() - sent);
      checkCost(routes[0].duration, Math.round(10 * duration) / 10, url, 1e-3);
    }
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  const rate = (1000 * queries.length) / (performance.now() - start);
  times.sort((one, other) => one - other);
  return [rate, times[times.length >> 1], times[Math.floor(0.99 * times.length)]];
}

const { folder, queries: queryCount = 3000 } = readArguments();
const rows = [];
for (const { name, bytes } of extracts(folder, [0.1])) {
  progress(name);
  const roads = (await readRoads(bytes)).prepare();
  const queries = randomQueries(roads, queryCount)
    .map((query) => ({ ...query, duration: roads.route(query.from, query.to).properties.duration }))
    .filter(({ duration }) => duration < Infinity);
  const server = spawn(process.execPath, [COMMAND, 'serve', '-', '--port', '0'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  try {
    server.stdin.end(roads.toBuffer());
    const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
    await measure(url, queries, 'steps=true');
    for (const options of ['overview=full', 'steps=true'])
      rows.push([name, options, ...(await measure(url, queries, options))]);
  } finally {
    server.kill();
  }
}
printTable(
  `Routes over ${CONNECTIONS} connections`,
  ['Extract', 'Options', 'Requests a second', 'Median, ms', '99th percentile, ms'],
  rows,
);
