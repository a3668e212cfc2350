/** JPEG pictures, decoded by jpeg-js once their size is known to be within the limit. */
import jpeg from 'jpeg-js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { type Picture, readPicture } from './picture.js';
import { hasJpegSignature } from './signatures.js';

/** The decoder holds about 30 bytes for each pixel. */
const MAX_JPEG_PIXELS = 2 ** 24;
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];

export function readJpeg(source: Source): Reading {
  return readPicture(source, decodeJpeg(source));
}

export function decodeJpeg(source: Source): Picture {
  const { bytes } = source;
  if (!bytes || !hasJpegSignature(bytes)) throw source.error('this is not a JPEG file. Give the bytes of one.');
  const pixels = pixelCountOf(bytes);
  if (pixels > MAX_JPEG_PIXELS) {
    const problem = `a JPEG of ${pixels} pixels is past the limit of ${MAX_JPEG_PIXELS}. Scale it down, or save it as PNG.`;
    throw source.error(problem, { value: pixels }, 'too-large');
  }
  return decoded(source, bytes);
}

/** From the frame's header, or 0 if there is none. Each segment is 0xff, a marker and a length. */
function pixelCountOf(bytes: Uint8Array): number {
  const wordAt = (offset: number): number => 256 * bytes[offset] + bytes[offset + 1];
  for (let offset = 2; bytes[offset] === 0xff && offset + 9 <= bytes.length; offset += 2 + wordAt(offset + 2)) {
    if (FRAME_MARKERS.includes(bytes[offset + 1])) return wordAt(offset + 5) * wordAt(offset + 7);
  }
  return 0;
}

function decoded(source: Source, bytes: Uint8Array): Picture {
  try {
    const limits = { maxResolutionInMP: MAX_JPEG_PIXELS / 1e6, maxMemoryUsageInMB: 640 };
    const { width, height, data } = jpeg.decode(bytes, { useTArray: true, formatAsRGBA: false, ...limits });
    const walk: Picture['walk'] = (visit) => {
      for (let y = 0, at = 0; y < height; y++) {
        for (let x = 0; x < width; x++, at += 3) visit(x, y, data[at], data[at + 1], data[at + 2], 255);
      }
    };
    return { width, height, walk };
  } catch {
    throw source.error('this JPEG is damaged or cut short, or is of a rare kind. Save it again, or as a PNG.');
  }
}
