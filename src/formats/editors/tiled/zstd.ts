/** Zstandard within a size limit. Tiled writes one frame with no dictionary, and nothing else is accepted. */
import { Decompress } from 'fzstd';
import { joined } from '../../../core/bytes.js';
import { WayfastError } from '../../../core/errors.js';
import { DAMAGED_DATA, unpacksTooLarge, unpackWithin } from '../../../io/inflate.js';

const MAGIC = 0xfd2fb528;
const DESCRIPTOR = 4;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const HAS_DICTIONARY = 0x03;
const SMALLEST_WINDOW_LOG = 10;
const BLOCK_HEADER = 3;
const REPEATED_BYTE_BLOCK = 1;

export function unzstd(bytes: Uint8Array, limit: number): Uint8Array {
  try {
    return joined(unpackWithin(limit, (add) => new Decompress(add).push(withSmallWindow(bytes, limit), true)));
  } catch (cause) {
    throw cause instanceof WayfastError ? cause : new WayfastError('invalid-file', DAMAGED_DATA, { cause });
  }
}

/**
 * The decoder allocates whatever window a frame's header asks for, up to 2 GB. No frame needs one larger than its
 * output, so the header is lowered to that (RFC 8878, section 3.1.1).
 */
function withSmallWindow(frame: Uint8Array, limit: number): Uint8Array {
  const numberAt = (start: number, length: number): number =>
    frame.subarray(start, start + length).reduceRight((number, byte) => number * 256 + byte, 0);
  const descriptor = frame[DESCRIPTOR];
  const isSingleSegment = (descriptor & SINGLE_SEGMENT) !== 0;
  const sizeLength = descriptor >> 6 ? 1 << (descriptor >> 6) : Number(isSingleSegment);
  const sizeStart = DESCRIPTOR + (isSingleSegment ? 1 : 2);
  let end = sizeStart + sizeLength;
  for (let isLast = false; !isLast && end < frame.length; ) {
    const header = numberAt(end, BLOCK_HEADER);
    isLast = (header & 1) === 1;
    end += BLOCK_HEADER + (((header >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : header >> 3);
  }
  if (descriptor & HAS_CHECKSUM) end += 4;
  if (numberAt(0, 4) !== MAGIC || descriptor & HAS_DICTIONARY || end !== frame.length)
    throw new RangeError('Not one frame.');
  if (numberAt(sizeStart, sizeLength) > limit) throw unpacksTooLarge(limit);
  // A single segment's window is its stated size.
  if (isSingleSegment) return frame;
  const neededLog = Math.max(SMALLEST_WINDOW_LOG, Math.ceil(Math.log2(limit)));
  return frame.with(DESCRIPTOR + 1, Math.min(frame[DESCRIPTOR + 1], (neededLog - SMALLEST_WINDOW_LOG) << 3));
}
