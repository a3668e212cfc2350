import { type ErrorCode, type ErrorDetails, WayfastError } from '../../core/errors.js';
import { DEFAULT_MAX_BYTES, DEFAULT_MAX_NODES } from '../names.js';
import type { ReadRoadsOptions } from '../types.js';

/** Maps compress about 10 to 1. Anything that passes this ratio is refused long before it reaches `maxBytes`. */
const LARGEST_RATIO = 200;
const BYTES_AT_ANY_RATIO = 16_000_000;

export const CUT_SMALLER_AREA = 'Cut out a smaller area, for example with osmium extract';

/** The file being read: its name for messages, and the limits that it must keep to. */
export class Input {
  readonly name: string;

  /** `subject` is what messages call a file that has no name. */
  constructor(
    subject: string,
    private readonly options: ReadRoadsOptions = {},
  ) {
    this.name = options.name ?? subject;
  }

  /** An error whose details name the file, if it has a name. */
  error(code: ErrorCode, message: string, details: ErrorDetails = {}, cause?: unknown): WayfastError {
    const file = this.options.name;
    return new WayfastError(code, message, { cause, details: file === undefined ? details : { ...details, file } });
  }

  /** `place` is a line number, or words for another kind of place. */
  invalid(problem: string, place?: string | number, cause?: unknown): WayfastError {
    const [words, details] = typeof place === 'number' ? [`line ${place}`, { line: place }] : [place, {}];
    return this.error('invalid-file', `${this.name}${words ? `, ${words}` : ''}: ${problem}`, details, cause);
  }

  checkNodes(count: number): void {
    const { maxNodes = DEFAULT_MAX_NODES } = this.options;
    if (count > maxNodes) throw this.tooLarge(maxNodes, 'nodes', CUT_SMALLER_AREA, 'maxNodes');
  }

  checkBytes(count: number, compressed = count): void {
    const { maxBytes = DEFAULT_MAX_BYTES } = this.options;
    if (count > maxBytes) throw this.tooLarge(maxBytes, 'bytes of data', CUT_SMALLER_AREA, 'maxBytes');
    if (count > BYTES_AT_ANY_RATIO && count > compressed * LARGEST_RATIO) {
      const fix = 'No real map compresses so well; if you trust it, decompress it first';
      throw this.tooLarge(LARGEST_RATIO, 'bytes of data for each compressed byte', fix);
    }
  }

  /** `option` is the one that raises the limit, if any does. */
  tooLarge(limit: number, things: string, fix: string, option?: string): WayfastError {
    const fault = `${this.name} has more than the limit of ${limit.toLocaleString('en')} ${things}.`;
    return this.error('too-large', `${fault} ${fix}${option ? `, or raise ${option}` : ''}.`, option ? { option } : {});
  }
}
