/**
 * Stops a command from writing over a file that it reads, or writing two outputs to one file. Every read and write
 * passes through here. Files are compared by device and inode, so links and other spellings of a path are caught.
 */
import { accessSync, type BigIntStats, constants, fstatSync, lstatSync, readlinkSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { WayfastError } from '../../index.js';
import { flagFor } from '../flags.js';

/** The options, in any command, that name a file to write. */
const OUTPUT_OPTIONS = ['out', 'traceOut'];
const STANDARD_INPUT = 0;
const STANDARD_OUTPUT = 1;

/** By a file's identity: the path of each input so far, and the flag that names each output. */
const inputs = new Map<string, string>();
const outputs = new Map<string, string>();

/** Runs before each command, so that a bad output is refused before anything is read or written. */
export function guardOutputs(options: Readonly<Record<string, string | undefined>>): void {
  inputs.clear();
  outputs.clear();
  for (const option of OUTPUT_OPTIONS) {
    const path = options[option];
    if (path !== undefined) addOutput(checkOutput(path), `${flagFor(option)} ${path}`);
  }
  // `--out /dev/stdout` asks for standard output, so the two are one output.
  if (OUTPUT_OPTIONS.some((option) => /^\/dev\/(stdout|fd\/1)$/.test(options[option] ?? ''))) return;
  addOutput(identityOf(fstatSync(STANDARD_OUTPUT, { bigint: true })), 'standard output');
}

function addOutput(identity: string | undefined, name: string): void {
  if (identity === undefined) return;
  const other = outputs.get(identity);
  if (other) throw new WayfastError('invalid-option', `${other} and ${name} are the same file. Give each its own.`);
  outputs.set(identity, name);
}

/** Call it before reading a file. It throws if the file is one of the outputs. */
export function guardInput(path: string): void {
  let identity: string | undefined;
  try {
    identity = identityOf(
      path === '-' ? fstatSync(STANDARD_INPUT, { bigint: true }) : statSync(path, { bigint: true }),
    );
  } catch {
    // The read that follows will say what is wrong.
  }
  if (identity === undefined) return;
  const output = outputs.get(identity);
  if (output) throw overwriting(output, path);
  inputs.set(identity, path);
}

/** Throws unless the file can be written and has not been read. Returns its identity, even if it does not exist yet. */
export function checkOutput(path: string): string | undefined {
  let identity: string | undefined;
  try {
    const existing = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (existing?.isDirectory() || path.endsWith('/')) throw new Error('it is a folder');
    if (path === '') throw new Error('the name is empty');
    if (existing) accessSync(path, constants.W_OK);
    if (existing && !existing.isFile()) return undefined;
    const target = followLinks(path);
    accessSync(dirname(target), constants.W_OK);
    const folder = statSync(dirname(target), { bigint: true });
    identity = identityOf(existing) ?? `${folder.dev}:${folder.ino}/${basename(target)}`;
  } catch (error) {
    throw unwritable(path, error);
  }
  const input = inputs.get(identity);
  if (input) throw overwriting(path, input);
  return identity;
}

/** Undefined for a pipe, a terminal or a device: writing to one destroys nothing. */
function identityOf(stats: BigIntStats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Where a write to `path` lands. Unlike `realpath`, it follows a link to a file that does not exist yet. */
export function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const link = readlinkSync(path);
  return followLinks(isAbsolute(link) ? link : beside(path, link));
}

/** `join` would shorten `link/..`, which the file system reads as the parent of the link's target. */
export function beside(path: string, name: string): string {
  return dirname(path) + sep + name;
}

function overwriting(output: string, file: string): WayfastError {
  const input = file === '-' ? 'the file on standard input' : file;
  const message = `Cannot write ${output}: it would change ${input}, which this command reads. Choose another file.`;
  return new WayfastError('invalid-option', message, { details: { file } });
}

export function unwritable(file: string, cause: unknown): WayfastError {
  const message = `Cannot write ${file}: ${reasonFor(cause)}. Choose another name or folder.`;
  return new WayfastError('invalid-option', message, { cause, details: { file } });
}

/** The system's words for why a file could not be read or written. */
export function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
