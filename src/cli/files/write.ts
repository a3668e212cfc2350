/** Writes the files that a command makes. */

import { statSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { PictureFormat } from '../../render/index.js';
import { FlagError } from '../flags.js';
import { inChunks } from '../terminal/output.js';
import { beside, checkOutput, followLinks, unwritable } from './guard.js';

/** Writes bytes or lines to a temporary file and then renames it, so that a killed run leaves the old file whole. */
export async function writeWhole(path: string, content: Uint8Array | string | Iterable<string>): Promise<void> {
  checkOutput(path);
  const data = content instanceof Uint8Array ? content : inChunks(content);
  let temporary: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming would replace a pipe or a device instead of writing to it.
    if (existing && !existing.isFile()) return await writeFile(path, data);
    const target = followLinks(path);
    // The target's name may already be as long as the file system allows, so it is no part of this one.
    temporary = beside(target, `.wayfast-${Math.random().toString(36).slice(2)}`);
    await writeFile(temporary, data, { flag: 'wx', flush: true, mode: existing?.mode });
    await rename(temporary, target);
  } catch (error) {
    // The first error is the one to report.
    if (temporary) await rm(temporary).catch(() => undefined);
    throw (error as NodeJS.ErrnoException).syscall ? unwritable(path, error) : error;
  }
}

export function pictureFormat(path: string): PictureFormat {
  const extension = extname(path).slice(1).toLowerCase();
  if (extension === 'png' || extension === 'svg') return extension;
  throw new FlagError('out', `--out ${path}: a picture's name must end in .png or .svg.`);
}
