/**
 * Decodes a PNG with fast-png. That library unpacks without a limit, misreads interlaced pictures of under 8 bits and
 * returns raw samples, so this file checks the size first, hands over each interlaced pass alone, and makes RGBA.
 */
import { type DecodedPng, decode } from 'fast-png';
import { deflate } from 'pako';
import { joined } from '../../core/bytes.js';
import { printable, WayfastError } from '../../core/errors.js';
import { checkSize } from '../../grid/map/shape.js';
import { inflater, unpackWithin } from '../../io/inflate.js';
import type { Picture, PixelVisitor } from './picture.js';

const SIGNATURE_LENGTH = 8;
/** The others say nothing of the pixels, and some hold compressed data of any size. */
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
/** A chunk is its length, its type, its data and a checksum. */
const CHUNK_DATA = 8;
const CHUNK_FRAME = 12;
const HEADER = { width: 8, height: 12, depth: 16, colourType: 17, interlace: 20, length: 25 };
const INDEXED = 3;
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

/** The caller adds the file to an error. */
export function decodePng(bytes: Uint8Array): Picture {
  const [header, ...chunks] = chunksOf(bytes);
  const [width, height] = [viewOf(header).getUint32(HEADER.width), viewOf(header).getUint32(HEADER.height)];
  checkSize(width, height);
  const isInterlaced = header[HEADER.interlace] === 1;
  const isIndexed = header[HEADER.colourType] === INDEXED;
  const bitsPerPixel = header[HEADER.depth] * CHANNELS_BY_TYPE[header[HEADER.colourType]];
  if (!(bitsPerPixel > 0 && bitsPerPixel <= 64)) throw damaged();
  let size = 0;
  const passes = (isInterlaced ? ADAM7 : [[0, 0, 1, 1]]).flatMap((pattern) => {
    const [columns, rows] = [width, height].map((side, axis) => Math.ceil((side - pattern[axis]) / pattern[axis + 2]));
    if (columns <= 0 || rows <= 0) return [];
    const start = size;
    // Each row begins with a byte that names its filter.
    size += rows * (1 + Math.ceil((columns * bitsPerPixel) / 8));
    return { pattern, columns, rows, start, end: size };
  });
  const unpacked = unpack(chunks, size, isInterlaced);
  // fast-png refuses a transparent colour in a picture of under three pixels, so it is applied here.
  const key = isIndexed ? undefined : chunks.find((chunk) => typeOf(chunk) === 'tRNS');
  const samples = key?.subarray(CHUNK_DATA, -4) ?? [];
  const clear = [0, 2, 4].map((at) => 256 * samples[at] + samples[at + 1]);
  const others = chunks.filter((chunk) => chunk !== key && !(isInterlaced && typeOf(chunk) === 'IDAT'));
  const walk = (visit: PixelVisitor): void => {
    for (const { pattern, columns, rows, start, end } of passes) {
      const opening = isInterlaced ? plainPass(header, columns, rows, unpacked.subarray(start, end)) : [header];
      const image = decoded(joined([bytes.subarray(0, SIGNATURE_LENGTH), ...opening, ...others]), !isInterlaced);
      walkPixels(image, isIndexed ? undefined : clear, pattern, visit);
    }
  };
  return { width, height, walk };
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function typeOf(chunk: Uint8Array): string {
  return String.fromCharCode(...chunk.subarray(4, CHUNK_DATA));
}

function damaged(detail = ''): WayfastError {
  return new WayfastError('invalid-file', `this PNG is damaged or cut short${detail}. Save it again.`);
}

function chunksOf(bytes: Uint8Array): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  for (let offset = SIGNATURE_LENGTH, type = ''; type !== 'IEND'; ) {
    const length = offset + CHUNK_FRAME > bytes.length ? Infinity : CHUNK_FRAME + viewOf(bytes).getUint32(offset);
    const chunk = bytes.subarray(offset, offset + length);
    type = typeOf(chunk);
    // A second header could claim a size that was never checked.
    const isInPlace = chunks.length === 0 ? type === 'IHDR' && length === HEADER.length : type !== 'IHDR';
    if (chunk.length < length || !isInPlace) throw damaged();
    if (NEEDED_CHUNKS.includes(type)) chunks.push(chunk);
    offset += length;
  }
  return chunks;
}

/** Checks that the pixel data unpacks to exactly `size`. Only an interlaced picture needs the result. */
function unpack(chunks: readonly Uint8Array[], size: number, isInterlaced: boolean): Uint8Array {
  const zlib = joined(chunks.flatMap((chunk) => (typeOf(chunk) === 'IDAT' ? [chunk.subarray(CHUNK_DATA, -4)] : [])));
  // fast-png verifies the chunks' checksums of a plain picture, so that of zlib is skipped with its header.
  const parts = unpackWithin(size, (add) => inflater(add, !isInterlaced)(zlib.subarray(isInterlaced ? 0 : 2), true));
  if (parts.reduce((total, part) => total + part.length, 0) < size) throw damaged();
  return joined(isInterlaced ? parts : []);
}

/** The header and data chunks that make one interlaced pass a plain picture. */
function plainPass(header: Uint8Array, width: number, height: number, rows: Uint8Array): Uint8Array[] {
  const plain = Uint8Array.from(header).with(HEADER.interlace, 0);
  viewOf(plain).setUint32(HEADER.width, width);
  viewOf(plain).setUint32(HEADER.height, height);
  const data = joined([new TextEncoder().encode('0000IDAT'), deflate(rows, { level: 0 }), new Uint8Array(4)]);
  viewOf(data).setUint32(0, data.length - CHUNK_FRAME);
  return [plain, data];
}

function decoded(png: Uint8Array, checkCrc: boolean): DecodedPng {
  try {
    return decode(png, { checkCrc });
  } catch (error) {
    throw damaged(` (${printable((error as Error).message)})`);
  }
}

/** `clear` holds the samples of the one transparent colour, if any. It is undefined for an indexed picture. */
function walkPixels(image: DecodedPng, clear: number[] | undefined, pattern: number[], visit: PixelVisitor): void {
  const { data, width, height, depth, channels, palette = [] } = image;
  const [left, top, across, down] = pattern;
  const largest = 2 ** depth - 1;
  const scale = 255 / largest;
  const colours = channels < 3 ? 1 : 3;
  // Below 8 bits, samples come packed into bytes, the leftmost in the highest bits.
  const sampleAt = (row: number, index: number): number =>
    depth >= 8
      ? data[row + index]
      : (data[row + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & largest;
  for (let row = 0, y = top; row < data.length; row += data.length / height, y += down) {
    for (let index = 0, x = left; index < width * channels; index += channels, x += across) {
      const first = sampleAt(row, index);
      if (!clear) {
        const colour = palette[first];
        if (!colour) throw damaged(` (the pixel (${x}, ${y}) is not in the palette)`);
        visit(x, y, colour[0], colour[1], colour[2], colour[3] ?? 255);
        continue;
      }
      const green = colours === 3 ? sampleAt(row, index + 1) : first;
      const blue = colours === 3 ? sampleAt(row, index + 2) : first;
      const isClear = clear[0] === first && (colours === 1 || (clear[1] === green && clear[2] === blue));
      const alpha = channels > colours ? sampleAt(row, index + colours) : isClear ? 0 : largest;
      visit(x, y, first * scale, green * scale, blue * scale, alpha * scale);
    }
  }
}
