/** A file's bytes as they arrive, from any kind of source, so that readers hold only the part that they are at. */
import { joined } from '../../core/bytes.js';
import { badValue, type WayfastError } from '../../core/errors.js';
import { DAMAGED_DATA, inflater } from '../../io/inflate.js';
import type { RoadSource } from '../types.js';
import type { Input } from './input.js';

const PIECE_BYTES = 65_536;

type Chunks = AsyncIterable<Uint8Array>;

export class ByteStream {
  /** How many bytes have been taken. */
  offset = 0;
  private waiting: Uint8Array = new Uint8Array(0);
  private readonly chunks: AsyncIterator<Uint8Array>;

  constructor(chunks: Chunks) {
    this.chunks = chunks[Symbol.asyncIterator]();
  }

  /** The next bytes, left in place. There are fewer only at the end. */
  async peek(count: number): Promise<Uint8Array> {
    const parts = this.waiting.length > 0 ? [this.waiting] : [];
    for (let length = this.waiting.length; length < count; ) {
      const next = await this.chunks.next();
      if (next.done) break;
      parts.push(next.value);
      length += next.value.length;
    }
    this.waiting = joined(parts);
    return this.waiting.subarray(0, count);
  }

  async take(count: number): Promise<Uint8Array> {
    const bytes = await this.peek(count);
    this.waiting = this.waiting.subarray(bytes.length);
    this.offset += bytes.length;
    return bytes;
  }

  /** The rest, in pieces small enough that none decompresses to very much. */
  async *pieces(): AsyncGenerator<Uint8Array> {
    for (let piece = await this.take(PIECE_BYTES); piece.length > 0; piece = await this.take(PIECE_BYTES)) yield piece;
  }

  /** Lets go of the source, which closes a file that was not read to its end. */
  async close(): Promise<void> {
    await this.chunks.return?.();
  }
}

/** Not every browser can iterate a stream by itself. */
async function* readAll(stream: ReadableStream<Uint8Array>): Chunks {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // Cancelling a failed stream only repeats the error that is already on its way.
    await reader.cancel().catch(() => {});
  }
}

function partsOf(source: RoadSource, input: Input): Iterable<Uint8Array> | Chunks {
  if (typeof source === 'string') return [new TextEncoder().encode(source)];
  if (source instanceof Uint8Array) return [source];
  if (source instanceof ArrayBuffer) return [new Uint8Array(source)];
  if (source instanceof ReadableStream) return readAll(source);
  if (source instanceof Blob) {
    input.checkBytes(source.size);
    return readAll(source.stream());
  }
  if (typeof source?.[Symbol.asyncIterator] === 'function') return source;
  throw notBytes(source);
}

function notBytes(value: unknown): WayfastError {
  const fix = 'For GeoJSON that is already parsed, use RoadNetwork.fromGeoJSON.';
  return badValue('invalid-map', 'readRoads takes text, bytes or a stream of bytes, not', value, fix);
}

export async function* chunksOf(source: RoadSource, input: Input): Chunks {
  let length = 0;
  for await (const chunk of partsOf(source, input)) {
    if (!(chunk instanceof Uint8Array)) throw notBytes(chunk);
    length += chunk.length;
    input.checkBytes(length);
    yield chunk;
  }
}

/** The rest of a gzipped stream, decompressed. */
export async function* gunzipped(bytes: ByteStream, input: Input): Chunks {
  const ready: Uint8Array[] = [];
  let length = 0;
  const push = inflater((chunk) => {
    length += chunk.length;
    input.checkBytes(length, bytes.offset);
    ready.push(chunk);
  });
  for (let isLast = false; !isLast; ) {
    const piece = await bytes.take(PIECE_BYTES);
    isLast = piece.length < PIECE_BYTES;
    if (!push(piece, isLast)) throw input.invalid(DAMAGED_DATA);
    yield* ready.splice(0);
  }
}
