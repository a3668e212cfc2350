/** Reads the files that a command is given. The path `-` is standard input. */
import { createReadStream, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { WayfastError } from '../../index.js';

const MOST_BYTES_READ = 2 ** 28;

/** What messages call a file. */
export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

export async function* chunksOf(path: string, chunkBytes?: number): AsyncGenerator<Uint8Array> {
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
    if (length > MOST_BYTES_READ) {
      throw new WayfastError('too-large', `${nameOf(path)} is past the limit of 256 MiB. Give a smaller file.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function unreadable(path: string, cause: unknown): WayfastError {
  return new WayfastError('unreadable-file', `Cannot read ${nameOf(path)}: ${reasonFor(cause)}.`, { cause });
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
