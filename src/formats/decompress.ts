/** Decompression that stops as soon as its output passes a limit, so that a small file cannot fill the memory. */
import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate';
import { joined } from '../core/bytes.js';
import { WayfastError } from '../core/errors.js';

/** Deflate expands at most about a thousandfold, so one slice overshoots a limit by 16 MB at worst. */
const SLICE_BYTES = 16_384;
const GZIP_TRAILER = 8;
const ZLIB_TRAILER = 4;

/** A gzip file may be several streams end to end, each closed by its own checksum. */
interface StreamEnd {
  readonly packed: number;
  readonly unpacked: number;
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Streams gzip or zlib data to `onChunk`, without checking its checksums. */
export function inflateChunks(bytes: Uint8Array, limit: number, onChunk: (chunk: Uint8Array) => void): StreamEnd[] {
  const ends: StreamEnd[] = [];
  const ready: Uint8Array[] = [];
  const inflater = isGzip(bytes) ? new Gunzip() : new Unzlib();
  let total = 0;
  inflater.ondata = (chunk) => {
    ready.push(chunk);
    total += chunk.length;
  };
  if (inflater instanceof Gunzip) inflater.onmember = (packed) => ends.push({ packed, unpacked: total });
  for (let offset = 0; offset < bytes.length; ) {
    // A zlib stream's closing checksum must not be split, so the last slice takes in any short remainder.
    const end = offset + 2 * SLICE_BYTES > bytes.length ? bytes.length : offset + SLICE_BYTES;
    try {
      inflater.push(bytes.subarray(offset, end), end === bytes.length);
    } catch (cause) {
      throw damaged(cause);
    }
    offset = end;
    if (total > limit) throw unpacksTooLarge(limit);
    for (const chunk of ready.splice(0)) onChunk(chunk);
  }
  return [...ends, { packed: bytes.length, unpacked: total }];
}

export function inflate(bytes: Uint8Array, limit: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  const ends = inflateChunks(bytes, limit, (chunk) => chunks.push(chunk));
  const whole = joined(chunks.splice(0));
  // fflate works out checksums only when it packs, so the data is stored again and the two trailers are compared.
  const [pack, trailerLength] = isGzip(bytes) ? [gzipSync, GZIP_TRAILER] : [zlibSync, ZLIB_TRAILER];
  for (const [index, { packed, unpacked }] of ends.entries()) {
    const trailer = pack(whole.subarray(ends[index - 1]?.unpacked, unpacked), { level: 0 }).subarray(-trailerLength);
    if (trailer.some((byte, place) => byte !== bytes[packed - trailerLength + place])) throw damaged();
  }
  return whole;
}

export function damaged(cause?: unknown): WayfastError {
  const message = `the compressed data is damaged or cut short. Save or download the file again.`;
  return new WayfastError('invalid-file', message, { cause });
}

export function unpacksTooLarge(limit: number): WayfastError {
  return new WayfastError('too-large', `the compressed data unpacks to more than the ${limit} bytes allowed.`);
}
