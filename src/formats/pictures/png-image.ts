/** Decodes a PNG with fast-png, after checking what it would unpack, and gives its pixels one by one. */
import { type DecodedPng, decode } from 'fast-png';
import { zlibSync } from 'fflate';
import { joined } from '../../core/bytes.js';
import { printable, type WayfastError } from '../../core/errors.js';
import { checkSize } from '../../grid/map/shape.js';
import { damaged, inflate, inflateChunks } from '../decompress.js';
import type { Source } from '../source.js';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** The others say nothing of the pixels, and some hold compressed data of any size. */
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
/** A chunk is its length, its type, its data and a checksum. */
const CHUNK_DATA = 8;
const CHUNK_FRAME = 12;
const HEADER_LENGTH = 13;
const INTERLACE_BYTE = CHUNK_DATA + 12;
const PALETTE_TYPE = 3;
const CHANNELS_BY_TYPE = [1, 0, 3, 1, 2, 0, 4];

/** The first column and row of each of the seven interlaced passes, and its steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Chunk {
  readonly type: string;
  readonly bytes: Uint8Array;
}

interface Pass {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
  readonly width: number;
  readonly height: number;
  /** Unpacked, with each row's filter byte. */
  readonly size: number;
}

interface Colours {
  readonly isIndexed: boolean;
  /** The samples of the one colour that is transparent, in a picture with neither palette nor alpha. */
  readonly clear: readonly number[];
}

type PixelVisitor = (x: number, y: number, red: number, green: number, blue: number, alpha: number) => void;

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Visits every pixel once, in no set order, with channels from 0 to 255. */
  walk(visit: PixelVisitor): void;
}

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

export function pictureOf(source: Source): Picture {
  const chunks = chunksOf(source);
  const header = viewOf(chunks[0].bytes.subarray(CHUNK_DATA));
  const width = header.getUint32(0);
  const height = header.getUint32(4);
  source.at({}, () => checkSize(width, height));
  const colourType = header.getUint8(9);
  const bitsPerPixel = header.getUint8(8) * (CHANNELS_BY_TYPE[colourType] ?? 0);
  const hasPalette = chunks.some(({ type }) => type === 'PLTE');
  if (!(bitsPerPixel > 0 && bitsPerPixel <= 64) || (colourType === PALETTE_TYPE && !hasPalette)) throw broken(source);
  const isInterlaced = chunks[0].bytes[INTERLACE_BYTE] === 1;
  const passes = passesOf(width, height, bitsPerPixel, isInterlaced ? ADAM7 : [[0, 0, 1, 1]]);
  const unpacked = source.at({}, () => unpack(chunks, passes, isInterlaced));
  const isIndexed = colourType === PALETTE_TYPE;
  // fast-png refuses a transparent colour in a picture of under three pixels, as an interlaced pass may be.
  const key = isIndexed ? undefined : chunks.find(({ type }) => type === 'tRNS');
  const colours: Colours = { isIndexed, clear: key ? samplesOf(key) : [] };
  const kept = chunks.filter((chunk) => chunk !== key);
  const walk = (visit: PixelVisitor): void => {
    let offset = 0;
    for (const pass of passes) {
      const parts = isInterlaced ? passAsPng(kept, pass, unpacked.subarray(offset, offset + pass.size)) : kept;
      walkPixels(source, decoded(source, parts, !isInterlaced), colours, pass, visit);
      offset += pass.size;
    }
  };
  return { width, height, walk };
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function samplesOf({ bytes }: Chunk): number[] {
  const count = Math.min((bytes.length - CHUNK_FRAME) >> 1, 3);
  return Array.from({ length: count }, (_, index) => viewOf(bytes).getUint16(CHUNK_DATA + 2 * index));
}

function broken(source: Source, detail = ''): WayfastError {
  return source.error(`this PNG is damaged or cut short${detail && ` (${printable(detail)})`}. Save it again.`);
}

function chunksOf(source: Source): Chunk[] {
  const { bytes } = source;
  if (!bytes || !isPng(bytes))
    throw source.error('this is not a PNG file. Save the picture as PNG, and give its bytes.');
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let offset = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = offset + CHUNK_FRAME > bytes.length ? Infinity : offset + CHUNK_FRAME + view.getUint32(offset);
    if (end > bytes.length) throw broken(source);
    const type = String.fromCharCode(...bytes.subarray(offset + 4, offset + CHUNK_DATA));
    // A second header could claim a size that was never checked.
    if ((type === 'IHDR') !== (offset === SIGNATURE.length)) throw broken(source);
    if (NEEDED_CHUNKS.includes(type)) chunks.push({ type, bytes: bytes.subarray(offset, end) });
    offset = end;
  }
  if (chunks[0].bytes.length !== CHUNK_FRAME + HEADER_LENGTH) throw broken(source);
  return chunks;
}

function passesOf(fullWidth: number, fullHeight: number, bitsPerPixel: number, patterns: number[][]): Pass[] {
  return patterns.flatMap(([left, top, across, down]) => {
    const width = Math.ceil((fullWidth - left) / across);
    const height = Math.ceil((fullHeight - top) / down);
    const size = height * (1 + Math.ceil((width * bitsPerPixel) / 8));
    return width > 0 && height > 0 ? [{ left, top, across, down, width, height, size }] : [];
  });
}

/** Checks that the pixel data unpacks to just the size that the header implies, and returns it if asked to. */
function unpack(chunks: readonly Chunk[], passes: readonly Pass[], keep: boolean): Uint8Array {
  const packed = joined(
    chunks.filter(({ type }) => type === 'IDAT').map(({ bytes }) => bytes.subarray(CHUNK_DATA, -4)),
  );
  const expected = passes.reduce((total, pass) => total + pass.size, 0);
  const kept = keep ? inflate(packed, expected) : new Uint8Array(0);
  const size = keep ? kept.length : inflateChunks(packed, expected, () => {}).at(-1)?.unpacked;
  if (size !== expected) throw damaged();
  return kept;
}

/** fast-png misreads interlaced pictures of under 8 bits, so each pass goes to it as a plain picture of its own. */
function passAsPng(chunks: readonly Chunk[], pass: Pass, rows: Uint8Array): Chunk[] {
  const header = Uint8Array.from(chunks[0].bytes);
  viewOf(header).setUint32(CHUNK_DATA, pass.width);
  viewOf(header).setUint32(CHUNK_DATA + 4, pass.height);
  header[INTERLACE_BYTE] = 0;
  const stored = zlibSync(rows, { level: 0 });
  const data = joined([new TextEncoder().encode('0000IDAT'), stored, new Uint8Array(4)]);
  viewOf(data).setUint32(0, stored.length);
  const others = chunks.slice(1).filter(({ type }) => type !== 'IDAT');
  return [{ type: 'IHDR', bytes: header }, { type: 'IDAT', bytes: data }, ...others];
}

function decoded(source: Source, chunks: readonly Chunk[], checkCrc: boolean): DecodedPng {
  try {
    return decode(joined([SIGNATURE, ...chunks.map(({ bytes }) => bytes)]), { checkCrc });
  } catch (error) {
    throw broken(source, (error as Error).message);
  }
}

function walkPixels(
  source: Source,
  image: DecodedPng,
  { isIndexed, clear }: Colours,
  pass: Pass,
  visit: PixelVisitor,
): void {
  const { data, depth, channels, palette = [] } = image;
  const largest = 2 ** depth - 1;
  const scale = 255 / largest;
  const rowLength = data.length / pass.height;
  const colours = channels < 3 ? 1 : 3;
  // Below 8 bits, samples come packed into bytes, the leftmost in the highest bits.
  const sampleAt = (row: number, index: number): number =>
    depth >= 8
      ? data[row + index]
      : (data[row + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & largest;
  for (let line = 0; line < pass.height; line++) {
    const row = line * rowLength;
    const y = pass.top + line * pass.down;
    for (let column = 0; column < pass.width; column++) {
      const x = pass.left + column * pass.across;
      const first = sampleAt(row, column * channels);
      if (isIndexed) {
        const colour = palette[first];
        if (!colour) throw broken(source, `the pixel (${x}, ${y}) is not in the palette`);
        visit(x, y, colour[0], colour[1], colour[2], colour[3] ?? 255);
        continue;
      }
      const green = colours === 3 ? sampleAt(row, column * channels + 1) : first;
      const blue = colours === 3 ? sampleAt(row, column * channels + 2) : first;
      const isClear = clear[0] === first && (colours === 1 || (clear[1] === green && clear[2] === blue));
      const alpha = channels > colours ? sampleAt(row, column * channels + colours) : isClear ? 0 : largest;
      visit(x, y, first * scale, green * scale, blue * scale, alpha * scale);
    }
  }
}
