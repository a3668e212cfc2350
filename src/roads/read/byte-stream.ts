/** A file's bytes as they arrive, from any kind of source, so that readers hold only the part that they are at. */
import { joined } from '../../core/bytes.js';
import { describe, WayfastError } from '../../core/errors.js';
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

function fails(work: Promise<void>): Promise<boolean> {
  return work.then(
    () => false,
    () => true,
  );
}

/** Not every browser can iterate a stream by itself. */
async function* readAll(stream: ReadableStream<Uint8Array>): Chunks {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // Cancelling a failed stream only repeats the error that is already on its way.
    await fails(reader.cancel());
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
  const mend = 'For GeoJSON that is already parsed, use RoadNetwork.fromGeoJSON.';
  return new WayfastError(
    'invalid-map',
    `readRoads takes text, bytes or a stream of bytes, not ${describe(value)}. ${mend}`,
  );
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

/** The rest of a stream, decompressed by the platform, which also verifies the checksum. */
export async function* decompressed(
  bytes: ByteStream,
  format: 'gzip' | 'deflate',
  input: Input,
  place?: string,
): Chunks {
  const { readable, writable } = new DecompressionStream(format);
  const writer = writable.getWriter();
  let sourceError: unknown;
  // Piping would let Node read a gigabyte ahead. The writer's own errors also reach the reader, and are reported there.
  const feed = async (): Promise<void> => {
    for await (const piece of bytes.pieces()) {
      // A copy, because shared memory is not accepted.
      if (await fails(writer.write(new Uint8Array(piece)))) return;
    }
    await fails(writer.close());
  };
  feed().catch((error: unknown) => {
    sourceError = error;
    return fails(writer.abort(error));
  });
  let length = 0;
  try {
    for await (const chunk of readAll(readable)) {
      length += chunk.length;
      input.checkBytes(length, bytes.offset);
      yield chunk;
    }
  } catch (cause) {
    if (sourceError || cause instanceof WayfastError) throw sourceError ?? cause;
    throw input.invalid('the compressed data is damaged or cut short. Download or export it again.', place, cause);
  }
}
