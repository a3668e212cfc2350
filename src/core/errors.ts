/** The kinds of bad input. A code keeps its meaning from release to release; messages may be reworded. */
export type ErrorCode =
  | 'invalid-point'
  | 'invalid-cost'
  | 'invalid-map'
  | 'invalid-option'
  | 'unknown-option'
  | 'unsupported-option'
  | 'unknown-node'
  | 'invalid-file'
  | 'ambiguous-file'
  | 'unreadable-file'
  | 'too-large'
  | 'stale-index';

/** The facts that an error's message puts into words. Each is present only where it applies. */
export interface ErrorDetails {
  /** The option that is wrong, or that would settle the question. */
  readonly option?: string;
  /** The value that was refused. */
  readonly value?: unknown;
  /** Every value that would be accepted, uncut. For an unknown option, the names of the known ones. */
  readonly choices?: readonly string[];
  /** The file that is wrong or missing. */
  readonly file?: string;
  /** The line of that file, counted from 1. */
  readonly line?: number;
  /** From `readMap`: the file's `LoadedMap.choices` so far, by option. Present if they cover more than `option`. */
  readonly offered?: Readonly<Record<string, readonly string[] | undefined>>;
}

/** Thrown for bad input. The message names the value, the place and the fix. */
export class WayfastError extends Error {
  /** Always `'WayfastError'`. */
  override readonly name = 'WayfastError';
  /** The kind of bad input. */
  readonly code: ErrorCode;
  /** The message's facts as data. Read these in a program, because messages may be reworded. */
  readonly details: ErrorDetails;

  /** Makes an error of the given kind. */
  constructor(
    code: ErrorCode,
    message: string,
    options?: { readonly cause?: unknown; readonly details?: ErrorDetails },
  ) {
    super(message, options);
    this.code = code;
    this.details = options?.details ?? {};
  }
}

/** Text with the characters that a terminal would obey written as escapes. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const LONGEST_QUOTE = 40;

/** A user's value as it should stand in a message: short, and with control characters escaped. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    return printable(JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value));
  }
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The error for a refused value. The message is `subject`, the value, and then `fix` as a sentence of its own. */
export function badValue(code: ErrorCode, subject: string, value: unknown, fix?: string): WayfastError {
  return new WayfastError(code, `${subject} ${describe(value)}.${fix ? ` ${fix}` : ''}`, { details: { value } });
}
