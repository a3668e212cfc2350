import { WayfastError } from '../../core/errors.js';
import { DEFAULT_MAX_BYTES, DEFAULT_MAX_NODES } from '../names.js';

/** Maps compress about 10 to 1. Anything that passes this ratio is refused long before it reaches `maxBytes`. */
const LARGEST_RATIO = 200;
const BYTES_AT_ANY_RATIO = 16_000_000;

export const CUT_IT = 'Cut out a smaller area, for example with osmium extract';

/** The file being read: its name for messages, and the limits that it must keep to. */
export class Input {
  constructor(
    readonly name: string,
    private readonly maxNodes = DEFAULT_MAX_NODES,
    private readonly maxBytes = DEFAULT_MAX_BYTES,
  ) {}

  invalid(problem: string, place?: string, cause?: unknown): WayfastError {
    return new WayfastError('invalid-file', `${this.name}${place ? `, ${place}` : ''}: ${problem}`, { cause });
  }

  checkNodes(count: number): void {
    if (count > this.maxNodes) throw this.tooLarge(this.maxNodes, 'nodes', `${CUT_IT}, or raise maxNodes`);
  }

  checkBytes(count: number, compressed = count): void {
    if (count > this.maxBytes) throw this.tooLarge(this.maxBytes, 'bytes of data', `${CUT_IT}, or raise maxBytes`);
    if (count > BYTES_AT_ANY_RATIO && count > compressed * LARGEST_RATIO) {
      const mend = 'No real map compresses so well; if you trust it, decompress it first';
      throw this.tooLarge(LARGEST_RATIO, 'bytes of data for each compressed byte', mend);
    }
  }

  tooLarge(limit: number, things: string, mend: string): WayfastError {
    const most = limit.toLocaleString('en');
    return new WayfastError('too-large', `${this.name} has more than the limit of ${most} ${things}. ${mend}.`);
  }
}
