/** Unpacks gzip and zlib data and verifies its checksums. Output comes in chunks, so that a limit can stop it early. */
import { Inflate } from 'pako';
import { joined } from '../core/bytes.js';
import { WayfastError } from '../core/errors.js';

export const DAMAGED_DATA = 'the compressed data is damaged or cut short. Save or download the file again.';

type OnChunk = (chunk: Uint8Array) => void;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * Returns a function that takes the data piece by piece, and returns false if it is damaged.
 * @param raw - Whether the data is bare deflate, with no header or checksum.
 */
export function inflater(onData: OnChunk, raw = false): (piece: Uint8Array, isLast: boolean) => boolean {
  let stream: Inflate | undefined;
  return (piece, isLast) => {
    // A gzip file may hold several streams, and one may end just where a piece does. Zeros after it are padding.
    if (!stream || (stream.ended && piece[0])) stream = Object.assign(new Inflate({ raw }), { onData });
    return stream.push(piece, isLast);
  };
}

/** Collects the output of any decoder. One that returns false found damage. The caller adds the file to an error. */
export function unpackWithin(limit: number, decode: (onChunk: OnChunk) => unknown): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const outcome = decode((chunk) => {
    size += chunk.length;
    if (size > limit) throw unpacksTooLarge(limit);
    chunks.push(chunk);
  });
  if (outcome === false) throw new WayfastError('invalid-file', DAMAGED_DATA);
  return chunks;
}

export function inflate(bytes: Uint8Array, limit: number): Uint8Array {
  return joined(unpackWithin(limit, (onChunk) => inflater(onChunk)(bytes, true)));
}

export function unpacksTooLarge(limit: number): WayfastError {
  return new WayfastError('too-large', `the compressed data unpacks to more than the ${limit} bytes allowed.`);
}
