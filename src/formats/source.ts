/** A file being read: its bytes or text, the files beside it, and messages that name a place in it. */
import { describe, type ErrorCode, printable, WayfastError } from '../core/errors.js';
import { Grid, type Layout } from '../grid/index.js';
import { type Line, linesOf } from '../grid/map/text.js';
import { inflate, isGzip } from './decompress.js';
import type { ReadMapOptions } from './types.js';

export const MAX_FILE_BYTES = 2 ** 28;
const OPENING_BYTES = 64;

/** Both count from 1, as an editor does. */
export interface Position {
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

export class Source {
  readonly name: string;
  /** In lower case, without the dot, and looking past `.gz`. */
  readonly extension: string;
  /** Undefined when the caller gave text. */
  readonly bytes: Uint8Array | undefined;
  readonly notes: string[] = [];
  private decoded: string | undefined;

  constructor(
    input: Uint8Array | ArrayBuffer | string,
    readonly options: ReadMapOptions,
  ) {
    this.name = printable(options.name ?? 'The input');
    this.extension = /\.(\w+)$/.exec(this.name.replace(/\.gz$/i, ''))?.[1].toLowerCase() ?? '';
    if (typeof input === 'string') {
      checkFileSize(this.name, input.length);
      this.decoded = withoutFence(input.replace(/^\uFEFF/, ''));
    } else {
      const bytes = bytesOf(input);
      checkFileSize(this.name, bytes.length);
      this.bytes = isGzip(bytes) ? inflate(bytes, MAX_FILE_BYTES, this.name) : bytes;
    }
  }

  get text(): string {
    try {
      this.decoded ??= withoutFence(new TextDecoder('utf-8', { fatal: true }).decode(this.bytes));
    } catch {
      const mend = 'If it is text, save it as UTF-8. Save a spreadsheet as CSV UTF-8, and a picture as PNG.';
      throw this.fault(`this is neither UTF-8 text nor a binary map format. ${mend}`);
    }
    return this.decoded;
  }

  get isBlank(): boolean {
    // The opening comes first, because asking a binary file for its text throws.
    const opening = new TextDecoder().decode(this.bytes?.subarray(0, OPENING_BYTES));
    return opening.trim() === '' && this.text.trim() === '';
  }

  /** The lines that are not blank, without the white space around them. */
  *filledLines(): Generator<Line> {
    for (const { text, line } of linesOf(this.text)) {
      const trimmed = text.trim();
      if (trimmed) yield { text: trimmed, line };
    }
  }

  /** Another file, by its path from this one's folder. Undefined when it is missing. */
  neighbour(path: string): Source | undefined {
    const content = this.options.readFile?.(path);
    return content === undefined ? undefined : new Source(content, { name: path });
  }

  missing(kind: string, path: string, otherwise = ''): WayfastError {
    const mend = 'Keep it at that path from the map, or supply it with the map (the option readFile).';
    return this.fault(`the ${kind} "${printable(path)}" is missing. ${mend}${otherwise}`, {}, 'unreadable-file');
  }

  fault(message: string, position: Position = {}, code: ErrorCode = 'invalid-file'): WayfastError {
    return new WayfastError(code, `${this.placeOf(position)}: ${message}`);
  }

  ambiguity(message: string, position: Position = {}): WayfastError {
    return this.fault(message, position, 'ambiguous-file');
  }

  /** Adds this file and a position to the message of a check that knows of neither. */
  at<Value>(position: Position, check: () => Value): Value {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof WayfastError)) throw error;
      throw this.fault(error.message.replace(/^\w/, lowerCase), position, error.code);
    }
  }

  grid(width: number, height: number, position: Position = {}, layout?: Layout): Grid {
    return this.at(position, () => new Grid(width, height, { layout }));
  }

  private placeOf({ line, column }: Position): string {
    return `${this.name}${line ? `, line ${line}` : ''}${column ? `, column ${column}` : ''}`;
  }
}

export function checkFileSize(name: string, size: number, limit: number = MAX_FILE_BYTES): void {
  if (size <= limit) return;
  throw new WayfastError(
    'too-large',
    `${name}: ${size} bytes is past the limit of ${limit / 2 ** 20} MiB for such a file.`,
  );
}

/** Text copied from Markdown may bring its code fence along. The first line stays, so that lines keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^```.*/.exec(text);
  const end = text.trimEnd().length - '```'.length;
  return opening && end > opening[0].length && text.startsWith('```', end) ? text.slice(opening[0].length, end) : text;
}

function lowerCase(text: string): string {
  return text.toLowerCase();
}

function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new WayfastError('invalid-file', `A file's content must be a string or a Uint8Array, not ${describe(input)}.`);
}
