/** A file being read: its bytes or text, the files beside it, and messages that name a place in it. */
import { badValue, type ErrorCode, type ErrorDetails, printable, WayfastError } from '../core/errors.js';
import { type Line, linesOf } from '../grid/map/text.js';
import { inflate, isGzip } from '../io/inflate.js';
import { codeBlocksOf } from './markdown.js';
import { MAX_FILE_BYTES } from './names.js';
import type { MapChoices, ReadMapOptions } from './types.js';

const OPENING_BYTES = 64;
export const SAMPLE_LINES = 40;

/** Both count from 1, as an editor does. */
export interface Position {
  readonly line?: number;
  readonly column?: number;
}

/** What an error is about. `part` names a part of the file that has no line, such as a layer. */
type Facts = Position & Omit<ErrorDetails, 'line'> & { readonly part?: string };

/** What a file says about its own rows. */
export interface Statements {
  /** From a cell to the usual character with its meaning: `#`, `.`, `S` or `G`. */
  readonly legend?: ReadonlyMap<string, string>;
  /** What the numbers above the rows gave. */
  readonly counts?: 'size' | 'edges';
}

/** The errors that already name their file, so that `at` leaves them alone. */
const located = /* @__PURE__ */ new WeakSet<WayfastError>();

export class Source {
  /** As messages show it. */
  readonly name: string;
  /** In lower case, without the dot, and looking past `.gz`. */
  readonly extension: string;
  /** Undefined when the caller gave text. */
  readonly bytes: Uint8Array | undefined;
  readonly notes: string[] = [];
  readonly says: Statements = {};
  choices: MapChoices | undefined;
  private decoded: string | undefined;
  private sample: string[] | undefined;

  constructor(
    input: Uint8Array | ArrayBuffer | string,
    readonly options: ReadMapOptions,
  ) {
    this.name = printable(options.name ?? 'The input');
    this.extension = /\.(\w+)$/.exec(this.name.replace(/\.gz$/i, ''))?.[1].toLowerCase() ?? '';
    const content = typeof input === 'string' ? input : bytesOf(input);
    this.at({}, () => checkFileSize(content.length));
    if (typeof content === 'string') this.decoded = this.withoutFence(content.replace(/^\uFEFF/, ''));
    else this.bytes = isGzip(content) ? this.at({}, () => inflate(content, MAX_FILE_BYTES)) : content;
  }

  get text(): string {
    this.decoded ??= this.withoutFence(this.decode());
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

  /** The first of `filledLines`, for recognition. */
  get firstLines(): readonly string[] {
    if (this.sample) return this.sample;
    this.sample = [];
    for (const { text } of this.filledLines()) if (this.sample.push(text) === SAMPLE_LINES) break;
    return this.sample;
  }

  /** This file, with only a part of its text. */
  withText(text: string): Source {
    return Object.assign(new Source('', this.options), { decoded: text, notes: this.notes, says: this.says });
  }

  /** Another file, by its path from this one's folder. Undefined when it is missing. */
  neighbour(path: string): Source | undefined {
    const content = this.options.readFile?.(path);
    return content === undefined ? undefined : new Source(content, { name: path });
  }

  /** Records names that an option could take for this file, and returns all that it now has. */
  offer(option: keyof MapChoices, names: readonly (string | null | undefined)[]): string[] {
    const all = [...new Set([...(this.choices?.[option] ?? []), ...names])].filter(Boolean) as string[];
    if (all.length > 0) this.choices = { ...this.choices, [option]: all };
    return all;
  }

  missing(kind: string, file: string, otherwise = ''): WayfastError {
    const fix = 'Keep it at that path from the map, or supply it with the map (the option readFile).';
    const message = `the ${kind} "${printable(file)}" is missing. ${fix}${otherwise}`;
    return this.error(message, { file, option: 'readFile' }, 'unreadable-file');
  }

  error(message: string, facts: Facts = {}, code: ErrorCode = 'invalid-file'): WayfastError {
    const { file = this.options.name, line, column, part, option, value, choices } = facts;
    const place = [this.name, line && `line ${line}`, column && `column ${column}`, part && `in ${part}`];
    const offered = Object.keys(this.choices ?? {}).some((name) => name !== option) ? this.choices : undefined;
    const all = Object.entries({ file, line: line || undefined, option, value, choices, offered });
    const details = Object.fromEntries(all.filter(([, fact]) => fact !== undefined));
    const error = new WayfastError(code, `${place.filter(Boolean).join(', ')}: ${message}`, { details });
    located.add(error);
    return error;
  }

  ambiguity(message: string, facts: Facts = {}): WayfastError {
    return this.error(message, facts, 'ambiguous-file');
  }

  /** Adds this file and a position to the error of a check that knows of neither. */
  at<Value>(facts: Facts, check: () => Value): Value {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof WayfastError) || located.has(error) || error.details.file) throw error;
      throw this.error(error.message, { ...error.details, ...facts }, error.code);
    }
  }

  private decode(): string {
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(this.bytes);
    } catch {
      const fix = 'If it is text, save it as UTF-8. Save a spreadsheet as CSV UTF-8, and a picture as PNG.';
      throw this.error(`this is neither UTF-8 text nor a binary map format. ${fix}`);
    }
  }

  private withoutFence(saved: string): string {
    // Windows writes this when a program adds a line end of its own.
    const text = saved.replaceAll('\r\r\n', '\n');
    const { walls = [], open = [] } = this.options;
    const [block, other] = codeBlocksOf(text, /^(md|markdown)$/.test(this.extension), [...walls, ...open]);
    if (other) {
      const problem = `this code block or the one on line ${block.line} may be the map. Keep only one.`;
      throw this.ambiguity(problem, { line: other.line });
    }
    if (block && !block.isAlone) this.notes.push(`Only the code block on line ${block.line} was read.`);
    return block?.text ?? text;
  }
}

/** Remembers what `compute` gives for each file, because several clues and then a reader may ask for it. */
export function oncePerFile<Value>(compute: (source: Source) => Value): (source: Source) => Value {
  const known = new WeakMap<Source, Value>();
  return (source) => known.get(source) ?? (known.set(source, compute(source)).get(source) as Value);
}

/** The caller adds the file to the error. */
export function checkFileSize(size: number, limit: number = MAX_FILE_BYTES): void {
  if (size <= limit) return;
  const shown = limit < 2 ** 20 ? `${limit / 2 ** 10} KiB` : `${limit / 2 ** 20} MiB`;
  throw new WayfastError('too-large', `${size} bytes is past the limit of ${shown} for such a file.`);
}

function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw badValue('invalid-file', "A file's content must be a string or a Uint8Array, not", input);
}
