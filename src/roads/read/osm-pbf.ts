/**
 * Reads OpenStreetMap PBF one block at a time. Each block is a four-byte length, a header of that length, and a blob
 * of the size that the header gives. Field numbers are those of the format's fileformat.proto and osmformat.proto.
 */
import { PbfReader } from 'pbf';
import { describe, WayfastError } from '../../core/errors.js';
import { DAMAGED_DATA, inflate } from '../../io/inflate.js';
import type { ByteStream } from './byte-stream.js';
import type { Input } from './input.js';
import type { ElementSink } from './osm-elements.js';
import { PrimitiveBlock } from './osm-pbf-block.js';

/** The format's own limits. */
const LARGEST_HEADER = 64 * 1024;
const LARGEST_BLOB = 32 * 1024 * 1024;

const KNOWN_FEATURES = ['OsmSchema-V0.6', 'DenseNodes'];
const OTHER_COMPRESSIONS: Readonly<Record<number, string>> = { 4: 'LZMA', 5: 'bzip2', 6: 'LZ4', 7: 'Zstandard' };
const DAMAGED = 'this block is damaged or cut short. Download or export the file again.';

class PbfFile {
  private place = '';
  private unpackedBytes = 0;

  constructor(
    private readonly bytes: ByteStream,
    private readonly input: Input,
  ) {}

  async read(sink: ElementSink): Promise<void> {
    while ((await this.bytes.peek(1)).length > 0) {
      this.place = `byte ${this.bytes.offset}`;
      const prefix = await this.take(4, 4);
      const header = await this.take(new DataView(prefix.buffer, prefix.byteOffset).getUint32(0), LARGEST_HEADER);
      const { type, size } = this.decode(() => readBlobHeader(header));
      const blob = await this.take(size, LARGEST_BLOB);
      // The format asks readers to pass over other types of block.
      if (type !== 'OSMHeader' && type !== 'OSMData') continue;
      const block = this.unpack(blob);
      this.decode(() => (type === 'OSMData' ? new PrimitiveBlock(block, sink).read() : this.checkFeatures(block)));
    }
  }

  private async take(count: number, most: number): Promise<Uint8Array> {
    const bytes = count <= most ? await this.bytes.take(count) : undefined;
    if (bytes?.length !== count) throw this.input.invalid(DAMAGED, this.place);
    return bytes;
  }

  private decode<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (cause) {
      throw cause instanceof WayfastError ? cause : this.input.invalid(DAMAGED, this.place, cause);
    }
  }

  private unpack(blob: Uint8Array): Uint8Array {
    const { input, place } = this;
    const { field, data } = this.decode(() => readBlob(blob));
    if (field in OTHER_COMPRESSIONS) {
      const fix = 'Rewrite the file with zlib, which osmium cat does by default.';
      throw input.invalid(`this block is compressed with ${OTHER_COMPRESSIONS[field]}. ${fix}`, place);
    }
    const block = field === 3 ? this.inflate(data) : data;
    this.unpackedBytes += block.length;
    input.checkBytes(this.unpackedBytes, this.bytes.offset);
    return block;
  }

  private inflate(data: Uint8Array): Uint8Array {
    try {
      return inflate(data, LARGEST_BLOB);
    } catch (cause) {
      if ((cause as WayfastError).code !== 'too-large') throw this.input.invalid(DAMAGED_DATA, this.place, cause);
      throw this.input.tooLarge(LARGEST_BLOB, 'bytes in one block', 'Export it again');
    }
  }

  private checkFeatures(headerBlock: Uint8Array): void {
    const pbf = new PbfReader(headerBlock);
    for (let field = pbf.nextField(); field; field = pbf.nextField()) {
      if (field !== 4) continue;
      const feature = pbf.readString();
      if (KNOWN_FEATURES.includes(feature)) continue;
      const fix = 'Use an ordinary extract; osmium time-filter makes one from a history file.';
      throw this.input.invalid(`it needs a reader that knows ${describe(feature)}. ${fix}`);
    }
  }
}

function readBlobHeader(bytes: Uint8Array): { type: string; size: number } {
  const pbf = new PbfReader(bytes);
  const header = { type: '', size: Infinity };
  for (let field = pbf.nextField(); field; field = pbf.nextField()) {
    if (field === 1) header.type = pbf.readString();
    else if (field === 3) header.size = pbf.readVarint();
  }
  if (!/^[\x20-\x7e]+$/.test(header.type)) throw new RangeError('A block has no readable type.');
  return header;
}

/** The number of the field that holds the data says how it is compressed: 1 not at all, and 3 with zlib. */
function readBlob(bytes: Uint8Array): { field: number; data: Uint8Array } {
  const pbf = new PbfReader(bytes);
  for (let field = pbf.nextField(); field; field = pbf.nextField()) {
    if (field === 1 || field === 3 || field in OTHER_COMPRESSIONS) return { field, data: pbf.readBytes() };
  }
  throw new RangeError('A blob has no data.');
}

export function readOsmPbf(bytes: ByteStream, sink: ElementSink, input: Input): Promise<void> {
  return new PbfFile(bytes, input).read(sink);
}
