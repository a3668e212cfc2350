import { createReadStream, readFileSync, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { joined } from '../core/bytes.js';
import { badValue, type ErrorDetails, printable, WayfastError } from '../core/errors.js';
import { checkOptions } from '../core/options.js';
import type { LoadedMap, ReadMapOptions } from '../formats/index.js';
import { readMapLazily } from '../formats/lazy.js';
import { MAX_FILE_BYTES } from '../formats/names.js';
import { READ_RULES } from '../formats/options.js';
import { checkFileSize } from '../formats/source.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path.',
  ENOTDIR: 'there is no such file. Check the path.',
  EISDIR: 'this is a folder. Name a map file in it.',
  EACCES: 'permission to read it was denied.',
};

/**
 * Reads a map file in any supported format, with the tilesets, levels or positions that it refers to.
 * @param path - A path or a `file:` URL. The file may be gzipped, and may hold at most 256 MiB.
 * @param options - As for `readMap`. By default `name` is the path, and `readFile` reads from the map's folder.
 */
export async function loadMap(path: string | URL, options: ReadMapOptions = {}): Promise<LoadedMap> {
  checkOptions(options, READ_RULES, 'loadMap');
  if (typeof path !== 'string' && !(path instanceof URL && path.protocol === 'file:')) {
    throw badValue('unreadable-file', 'loadMap takes a path or a file: URL, not', path);
  }
  const file = typeof path === 'string' ? path : fileURLToPath(path);
  const { name = file, readFile = (relative) => readNeighbour(file, relative) } = options;
  return readMapLazily(await readWhole(file), { ...options, name, readFile });
}

/** A pipe has no size to check beforehand, so reading stops one byte past the limit, and `readMap` then refuses it. */
async function readWhole(path: string): Promise<Uint8Array> {
  try {
    checkFileSize((await stat(path)).size);
    return joined(await createReadStream(path, { highWaterMark: 2 ** 20, end: MAX_FILE_BYTES }).toArray());
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** The path comes from inside a map, so only an ordinary file is opened: a device or a pipe might never end. */
function readNeighbour(map: string, relative: string): Uint8Array | undefined {
  const path = resolve(dirname(map), relative);
  try {
    const status = statSync(path, { throwIfNoEntry: false });
    if (!status?.isFile()) return undefined;
    checkFileSize(status.size);
    return readFileSync(path);
  } catch (error) {
    throw unreadable(path, error, { file: relative, option: 'readFile' });
  }
}

function unreadable(path: string, cause: unknown, details: ErrorDetails = { file: path }): WayfastError {
  const { code = 'no reason given' } = cause as NodeJS.ErrnoException;
  const isTooLarge = cause instanceof WayfastError;
  const reason = isTooLarge ? cause.message : (REASONS[code] ?? `it could not be read (${code}).`);
  const message = `${printable(path)}: ${reason}`;
  return new WayfastError(isTooLarge ? cause.code : 'unreadable-file', message, { cause, details });
}
