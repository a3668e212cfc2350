/** Serves the built playground, and the one map that it is given, to this machine alone. */

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { readMapLazily } from '../../formats/lazy.js';
import { holdsRoads } from '../../formats/names.js';
import { WayfastError } from '../../index.js';
import { ROAD_FILE_NAME } from '../../roads/names.js';
import { addReaderFlags, type ReaderFlags, readerOptions } from '../files/maps.js';
import { isFile, nameOf, readCompanion, readInput } from '../files/read.js';
import { profileFlag, type RoadFlags } from '../files/roads.js';
import { FlagError, wholeFrom } from '../flags.js';
import { note, print } from '../terminal/output.js';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 7420;
const HIGHEST_PORT = 65_535;
const SITE = fileURLToPath(new URL('../../../dist/playground', import.meta.url));

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.md': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  // Isolation gives the page a finer clock to time searches by.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

interface Flags extends ReaderFlags, Pick<RoadFlags, 'profile'> {
  readonly port: number;
}

/** All that can be served, by address. A request is only ever looked up here, and never becomes a path. */
type Pages = Map<string, Uint8Array | string>;

export const EXAMPLES = {
  'wayfast play': 'open on a solved example',
  'wayfast play level.tmx --layer Walls': 'open your own map',
  'wayfast play monaco.osm.pbf --profile bike': 'watch searches on a street map',
};

export function command(): Command {
  const play = new Command('play')
    .summary('see, edit and compare searches in the browser')
    .description(`Serve the playground on ${HOST} until it is stopped with Ctrl+C.`)
    .argument('[file]', 'a map, graph, road file or saved scene to open; - for standard input')
    .option('--port <n>', '0 takes any free port', wholeFrom(0), DEFAULT_PORT)
    .addOption(profileFlag());
  return addReaderFlags(play).action(serve);
}

async function serve(file: string | undefined, flags: Flags): Promise<void> {
  const { port } = flags;
  if (port > HIGHEST_PORT) {
    throw new FlagError('port', `There is no port ${port}. Choose one up to ${HIGHEST_PORT}.`);
  }
  const pages = new Map([...sitePages(), ...(file === undefined ? [] : await givenPages(file, flags))]);
  const server = createServer((request, response) => answer(pages, request, response));
  await once(server.listen(port, HOST), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${cause.code})`;
    const fix = 'Choose another with --port, or any free one with --port 0.';
    throw new FlagError('port', `Port ${port} ${problem}. ${fix}`);
  });
  await print(`The playground is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
  note('Press Ctrl+C to stop.');
}

function sitePages(): Pages {
  if (!existsSync(SITE)) throw new WayfastError('unreadable-file', 'The playground is not built. Run npm run build.');
  const paths = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).filter((path) => isFile(join(SITE, path)));
  return new Map(paths.map((path) => [`/${path.replaceAll(sep, '/')}`, readFileSync(join(SITE, path))]));
}

async function givenPages(path: string, flags: Flags): Promise<Pages> {
  const files = await filesOf(path, flags);
  const options = { ...readerOptions(flags), layout: flags.layout, wrap: flags.wrap };
  const listed = [...files.keys()].map((name, index) => ({ name, address: `given/${index}` }));
  const hash = createHash('sha256').update(JSON.stringify([listed, options, flags.profile]));
  for (const bytes of files.values()) hash.update(bytes);
  const pages: Pages = new Map([...files.values()].map((bytes, index) => [`/${listed[index].address}`, bytes]));
  const given = { files: listed, options, profile: flags.profile, stamp: hash.digest('hex') };
  return pages.set('/given.json', JSON.stringify(given));
}

/** The file, then the tilesets, levels or positions that are part of it, by name. Reading it finds them. */
async function filesOf(path: string, flags: Flags): Promise<Map<string, Uint8Array>> {
  const bytes = await readInput(path);
  const files = new Map([[basename(nameOf(path)), bytes]]);
  const isScene = Buffer.from(bytes.subarray(0, 256)).includes('"wayfast-scene"');
  if (isScene || ROAD_FILE_NAME.test(path)) return files;
  function readFile(relative: string): Uint8Array | undefined {
    const companion = readCompanion(path, relative);
    if (companion) files.set(basename(relative), companion);
    return files.get(basename(relative));
  }
  try {
    await readMapLazily(bytes, { ...readerOptions(flags), name: nameOf(path), readFile });
  } catch (error) {
    // The page can ask the user for a and it reads roads too.
    const isForThePage =
      error instanceof WayfastError && (error.code === 'ambiguous-file' || holdsRoads(error.details));
    if (!isForThePage) throw error;
  }
  return files;
}

function answer(pages: Pages, { method, url = '', headers }: IncomingMessage, response: ServerResponse): void {
  const address = url.replace(/\?.*/s, '').replace(/^\/$/, '/index.html');
  const page = pages.get(address);
  const send = (status: number, type: string, body: Uint8Array | string): void => {
    response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
  };
  // Another site can point its own name at this address, but its requests then carry that name.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '')) send(403, 'text/plain', `Use ${HOST}.\n`);
  else if (method !== 'GET' && method !== 'HEAD') send(405, 'text/plain', 'The playground can only be read.\n');
  else if (page === undefined) send(404, 'text/plain', 'Not found.\n');
  else send(200, TYPES[extname(address)] ?? 'application/octet-stream', page);
}
