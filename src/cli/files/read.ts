/** Reads the files that a command is given. The path `-` is standard input. */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../../formats/names.js';
import { type ErrorCode, WayfastError } from '../../index.js';
import { guardInput, reasonFor } from './guard.js';

/** What messages call a file. */
export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

export async function* chunksOf(path: string, chunkBytes?: number): AsyncGenerator<Uint8Array> {
  guardInput(path);
  try {
    yield* path === '-' ? process.stdin : createReadStream(path, { highWaterMark: chunkBytes });
  } catch (error) {
    throw unreadable(path, error);
  }
}

export async function readInput(path: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunksOf(path)) {
    length += chunk.length;
    checkSize(path, length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file that a map refers to, such as a tileset. Only an ordinary file will do: a pipe might never end. */
export function readCompanion(mapPath: string, relative: string): Uint8Array | undefined {
  const path = resolve(dirname(mapPath), relative);
  if (!isFile(path)) return undefined;
  guardInput(path);
  checkSize(path, statSync(path).size);
  try {
    return readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

function checkSize(file: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const message = `${nameOf(file)} is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB. Give a smaller file.`;
  throw new WayfastError('too-large', message, { details: { file } });
}

function unreadable(file: string, cause: unknown): WayfastError {
  const message = `Cannot read ${nameOf(file)}: ${reasonFor(cause)}.`;
  return new WayfastError('unreadable-file', message, { cause, details: { file } });
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A fault in a file, placed by its name and any line. */
export function fileError(
  file: string,
  line: number | undefined,
  problem: string,
  code: ErrorCode = 'invalid-file',
): WayfastError {
  return new WayfastError(code, `${nameOf(file)}${line ? `, line ${line}` : ''}: ${problem}`, {
    details: { file, line },
  });
}
