/** Writes the files that a command makes. */
import { accessSync, constants, realpathSync, type Stats, statSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { WayfastError } from '../../index.js';
import type { PictureFormat } from '../../render/index.js';
import { inChunks } from '../terminal/output.js';
import { isFile, reasonFor } from './read.js';

/** Refuses, before any long work, a place that cannot be written or that holds the input. */
export function checkOutput(path: string, input?: string): void {
  let target: Stats | undefined;
  try {
    target = statSync(path, { throwIfNoEntry: false });
    accessSync(target ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw unwritable(path, reasonFor(error));
  }
  if (target?.isDirectory()) throw unwritable(path, 'it is a folder');
  if (target && input !== undefined && isFile(input) && realpathSync(input) === realpathSync(path)) {
    throw unwritable(path, 'it is the file being read');
  }
}

/** Writes bytes, or lines, beside the file and then renames them, so that a killed run leaves the old file whole. */
export async function writeWhole(path: string, content: Uint8Array | string | Iterable<string>): Promise<void> {
  const data = content instanceof Uint8Array ? content : inChunks(content);
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming would replace a pipe or a device instead of writing to it.
    if (existing && !existing.isFile()) return await writeFile(path, data);
    const target = existing ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.part`;
    await writeFile(draft, data, { flag: 'wx', flush: true, mode: existing?.mode });
    await rename(draft, target);
  } catch (error) {
    if (draft) await rm(draft, { force: true });
    throw (error as NodeJS.ErrnoException).syscall ? unwritable(path, reasonFor(error)) : error;
  }
}

export function pictureFormat(path: string): PictureFormat {
  const extension = extname(path).slice(1).toLowerCase();
  if (extension === 'png' || extension === 'svg') return extension;
  throw new WayfastError('invalid-option', `--out ${path}: a picture's name must end in .png or .svg.`);
}

function unwritable(path: string, reason: string): WayfastError {
  return new WayfastError('invalid-option', `Cannot write ${path}: ${reason}. Choose another place.`);
}
